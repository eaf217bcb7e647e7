//! How a strategy writes the move that it returns.

use super::protocol::{Returned, StandIn};
use piskvorky::notation::Named;
use piskvorky::rules::Board;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerForm {
    Number,
    /// A number as a string.
    Text,
    /// A row from the top, and a column.
    Pair,
}

impl AnswerForm {
    pub fn of(returned: &Returned) -> Option<AnswerForm> {
        match returned {
            Returned::Number(_) => Some(AnswerForm::Number),
            Returned::Digits(_) => Some(AnswerForm::Text),
            Returned::Pair(..) => Some(AnswerForm::Pair),
            Returned::Other(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbering {
    pub first: i64,
    pub form: AnswerForm,
}

impl Numbering {
    /// As the engine numbers moves.
    pub const PLAIN: Numbering = Numbering { first: 0, form: AnswerForm::Number };

    pub fn value(self, board: Board, mv: i64) -> Value {
        let (row, col) = Named::Move(mv).row_and_col(board);
        let [number, row, col] = [mv, row, col].map(|it| it.saturating_add(self.first));
        match self.form {
            AnswerForm::Number => number.into(),
            AnswerForm::Text => number.to_string().into(),
            AnswerForm::Pair => json!({ "tuple": [row, col] }),
        }
    }

    /// The move from 0, which may be off the board; `None` for an answer in another form.
    pub fn read(self, board: Board, returned: &Returned) -> Option<i64> {
        let from_zero = |number: i64| number.saturating_sub(self.first);
        match (self.form, returned) {
            (AnswerForm::Number | AnswerForm::Text, &Returned::Number(number))
            | (AnswerForm::Text, &Returned::Digits(number)) => Some(from_zero(number)),
            (AnswerForm::Pair, &Returned::Pair(row, col)) => {
                match Named::cell(board, from_zero(row), from_zero(col)) {
                    Named::Move(mv) => Some(mv),
                    Named::Beside { .. } => None,
                }
            }
            _ => None,
        }
    }

    /// A script that needs to know nothing of how the game holds its board.
    pub fn script(self, board: Board, moves: &[i64], first_typed: i64) -> StandIn {
        StandIn {
            answers: moves.iter().map(|&mv| self.value(board, mv)).collect(),
            columns: (0..board.moves()).map(|mv| self.value(board, mv as i64)).collect(),
            top_cells: None,
            rows: board.depth(),
            first_answer: self.first,
            first_typed,
            questions: 0,
        }
    }
}
