//! A question as a helper's arguments, and whether what came back is right.

use super::questions::{Question, Right};
use crate::record::python::{HelperCall, Returned};
use piskvorky::assignment::{Assignment, CellValue, Helper, PythonBoard, Shape, Takes};
use piskvorky::rules::{Board, Cell, Position, Side};
use serde_json::Value;

/// How a board is put into lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Lists {
    pub shape: Shape,
    pub empty: CellValue,
    /// By side.
    pub marks: [CellValue; 2],
}

/// How one function is called.
#[derive(Clone, Copy, Debug)]
pub struct Calling<'a> {
    pub lists: &'a Lists,
    pub takes: &'a [Takes],
    pub first_number: i64,
}

fn json(value: &CellValue) -> Value {
    match value {
        CellValue::Number(number) => (*number).into(),
        CellValue::Text(text) => text.as_str().into(),
    }
}

impl Lists {
    pub fn of(assignment: &Assignment) -> Lists {
        Lists {
            shape: assignment.python.board.shape,
            empty: assignment.cell_value(None),
            marks: Side::BOTH.map(|side| assignment.cell_value(Some(side))),
        }
    }

    /// As an assignment file states it, without the values that are the drawn marks.
    pub fn as_stated(&self, assignment: &Assignment) -> PythonBoard {
        let stated = |value: &CellValue, owner| {
            (*value != assignment.cell_value(owner)).then(|| value.clone())
        };
        let mut board = assignment.python.board.clone();
        (board.shape, board.empty) = (self.shape, stated(&self.empty, None));
        [board.human, board.computer] =
            Side::BOTH.map(|side| stated(&self.marks[side as usize], Some(side)));
        board
    }

    fn value(&self, owner: Option<Side>) -> Value {
        json(owner.map_or(&self.empty, |side| &self.marks[side as usize]))
    }

    pub fn board(&self, position: &Position) -> Value {
        self.build(position.board(), |cell| position.owner(cell))
    }

    pub fn marked(&self, position: &Position, at: Cell, side: Side) -> Value {
        self.build(position.board(), |it| if it == at { Some(side) } else { position.owner(it) })
    }

    fn build(&self, board: Board, owner: impl Fn(Cell) -> Option<Side>) -> Value {
        let at = |col, row| self.value(owner(Cell { col, row }));
        let row = |row| (0..board.cols).map(move |col| at(col, row));
        let from_top = || (0..board.rows).rev();
        match self.shape {
            Shape::RowsFromFloor => (0..board.rows).map(|it| Value::from_iter(row(it))).collect(),
            Shape::Columns => (0..board.cols)
                .map(|col| Value::from_iter(from_top().map(|row| at(col, row))))
                .collect(),
            Shape::Flat => from_top().flat_map(row).collect(),
            _ => from_top().map(|it| Value::from_iter(row(it))).collect(),
        }
    }
}

impl<'a> Calling<'a> {
    pub fn of(helper: &'a Helper, lists: &'a Lists, assignment: &Assignment) -> Calling<'a> {
        let first_number = helper.first_number.unwrap_or(assignment.rules.first_number);
        Calling { lists, takes: &helper.takes, first_number }
    }

    pub fn arguments(&self, question: &Question) -> Vec<Value> {
        let Question { position, side, spot, .. } = question;
        let row = match self.lists.shape {
            Shape::RowsFromFloor => position.board().rows as i64 - 1 - spot.row,
            _ => spot.row,
        };
        let argument = |takes: &Takes| match takes {
            Takes::Board => self.lists.board(position),
            Takes::Mark => self.lists.value(Some(*side)),
            Takes::Row => (row + self.first_number).into(),
            Takes::Col => (spot.col + self.first_number).into(),
            _ => (spot.mv + self.first_number).into(),
        };
        self.takes.iter().map(argument).collect()
    }

    pub fn is_right(&self, question: &Question, call: &HelperCall) -> bool {
        let HelperCall::Returned(returned) = call else { return false };
        let Question { position, side, right, .. } = question;
        let is_of = |owner| returned.value == self.lists.value(owner);
        match *right {
            Right::Marked(cell) => {
                // A function that is given no mark may put either, as both count alike.
                let is_meant = |it: &Side| it == side || !self.takes.contains(&Takes::Mark);
                Side::BOTH.into_iter().filter(is_meant).any(|side| {
                    let wanted = self.lists.marked(position, cell, side);
                    boards_in(returned).any(|board| *board == wanted)
                })
            }
            // It may name the winner by a mark that is false, or nobody by a cell that is true.
            Right::Line => is_of(Some(*side)) || (returned.truth == Some(true) && !is_of(None)),
            Right::NoLine | Right::OthersLine => returned.truth == Some(false) || is_of(None),
            _ => returned.truth == Some(right.is_yes()),
        }
    }
}

/// Where a new board may be: in the argument, in the result, or in a part such as `board, row`.
pub fn boards_in(returned: &Returned) -> impl Iterator<Item = &Value> {
    let parts = returned.value.as_array().into_iter().flatten();
    let all = returned.changed_board.iter().chain([&returned.value]).chain(parts);
    all.filter(|value| value.is_array())
}
