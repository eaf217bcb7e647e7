//! How a submission's game shows a position to its strategy, and numbers the answer.

use super::numbering::{AnswerForm, Numbering};
use super::protocol::{Call, StandIn};
use piskvorky::assignment::Assignment;
use piskvorky::notation::Notation;
use piskvorky::rules::{Board, Cell, Position, Side};
use serde_json::Value;

/// Where each cell lies in the state.
#[derive(Clone, Debug, PartialEq)]
pub enum StateShape {
    /// One list, or one string, perhaps with unused items at its ends.
    Row {
        before: Vec<Value>,
        after: Vec<Value>,
        as_text: bool,
    },
    Grid {
        top_first: bool,
        by_columns: bool,
    },
}

/// What an empty cell holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Blank {
    Same(Value),
    /// The number of its move.
    Numbered(Numbering),
}

/// Where the board is to be found when the strategy is called.
#[derive(Clone, Debug, PartialEq)]
pub enum StatePlace {
    /// In that argument, at that JSON pointer.
    Argument(usize, String),
    /// In that variable of the game.
    Nearby(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct StateLayout {
    pub shape: StateShape,
    pub blank: Blank,
    /// By starter, then by side.
    pub marks: [[Value; 2]; 2],
    pub place: StatePlace,
    pub answers: Numbering,
    /// How the human types a move.
    pub typed: Notation,
}

impl StatePlace {
    pub fn find<'a>(&self, call: &'a Call) -> Option<&'a Value> {
        match self {
            StatePlace::Argument(index, pointer) => call.arguments.get(*index)?.pointer(pointer),
            StatePlace::Nearby(name) => call.nearby.get(name),
        }
    }
}

impl Blank {
    pub fn at(&self, board: Board, mv: usize) -> Value {
        match self {
            Blank::Same(value) => value.clone(),
            Blank::Numbered(numbering) => numbering.value(board, mv as i64),
        }
    }
}

impl StateShape {
    pub fn path(&self, board: Board, cell: Cell) -> Vec<usize> {
        match *self {
            StateShape::Row { ref before, .. } => vec![before.len() + board.move_to(cell)],
            StateShape::Grid { top_first, by_columns } => {
                let row = if top_first { board.rows - 1 - cell.row } else { cell.row };
                if by_columns { vec![cell.col, row] } else { vec![row, cell.col] }
            }
        }
    }

    pub fn read(&self, state: &Value, board: Board, cell: Cell) -> Option<Value> {
        let path = self.path(board, cell);
        match state.as_str() {
            Some(text) => text.chars().nth(path[0]).map(|mark| mark.to_string().into()),
            None => path.iter().try_fold(state, |list, &index| list.get(index)).cloned(),
        }
    }

    fn build(&self, board: Board, content: impl Fn(Cell) -> Value) -> Value {
        match *self {
            StateShape::Row { ref before, ref after, as_text } => {
                let cells = (0..board.moves()).map(|mv| content(board.last_cell_of(mv)));
                let items = before.iter().cloned().chain(cells).chain(after.iter().cloned());
                let text = |item: Value| item.as_str().unwrap_or_default().to_owned();
                if as_text { items.map(text).collect::<String>().into() } else { items.collect() }
            }
            StateShape::Grid { top_first, by_columns } => {
                let at = |col, index| {
                    content(Cell {
                        col,
                        row: if top_first { board.rows - 1 - index } else { index },
                    })
                };
                let row = |index| (0..board.cols).map(|col| at(col, index)).collect::<Value>();
                let column = |col| (0..board.rows).map(|index| at(col, index)).collect::<Value>();
                match by_columns {
                    true => (0..board.cols).map(column).collect(),
                    false => (0..board.rows).map(row).collect(),
                }
            }
        }
    }
}

impl StateLayout {
    /// The state as an assignment that demands the functions describes it.
    pub fn specified(assignment: &Assignment) -> StateLayout {
        let (drawing, first) = (&assignment.drawing, assignment.rules.first_number);
        let marks = [drawing.human, drawing.computer].map(|mark| Value::from(mark.to_string()));
        StateLayout {
            shape: match assignment.default_board().size().len() == 1 {
                true => StateShape::Row { before: Vec::new(), after: Vec::new(), as_text: false },
                false => StateShape::Grid { top_first: true, by_columns: false },
            },
            blank: Blank::Same(drawing.empty.to_string().into()),
            marks: [marks.clone(), marks],
            place: StatePlace::Argument(0, String::new()),
            answers: Numbering { first, form: AnswerForm::Number },
            typed: assignment.notation(),
        }
    }

    pub fn state(&self, position: &Position) -> Value {
        self.state_with(position, &self.marks[position.starter() as usize])
    }

    fn state_with(&self, position: &Position, marks: &[Value; 2]) -> Value {
        self.shape.build(position.board(), |cell| match position.owner(cell) {
            Some(side) => marks[side as usize].clone(),
            None => self.blank.at(position.board(), position.board().move_to(cell)),
        })
    }

    /// The marks of the human's seat and the computer's, with the side to move in the latter.
    pub fn seats(&self, position: &Position) -> &[Value; 2] {
        let started = position.starter() == position.to_move();
        &self.marks[if started { Side::Computer } else { Side::Human } as usize]
    }

    /// The state with the side to move in the computer's seat.
    pub fn state_for_mover(&self, position: &Position) -> Value {
        let mut marks = self.seats(position).clone();
        if position.to_move() == Side::Human {
            marks.reverse();
        }
        self.state_with(position, &marks)
    }

    /// Whether the game held that position when it made the call.
    pub fn fits(&self, position: &Position, call: &Call) -> bool {
        self.place.find(call) == Some(&self.state(position))
    }

    pub fn script(&self, board: Board, columns: &[i64]) -> StandIn {
        let top_cell =
            |mv| (self.shape.path(board, board.last_cell_of(mv)), self.blank.at(board, mv));
        // The host can compare a cell only with a plain value.
        let top_cells = match &self.place {
            StatePlace::Argument(index, pointer)
                if pointer.is_empty() && !self.blank.at(board, 0).is_object() =>
            {
                Some((*index, (0..board.moves()).map(top_cell).collect()))
            }
            _ => None,
        };
        StandIn { top_cells, ..self.answers.script(board, columns, self.typed.first_number) }
    }
}
