//! Python functions that a grader calls alone, and the board that it gives them.

use super::Assignment;
use crate::rules::Side;
use serde::{Deserialize, Serialize};

/// A function whose answers the engine can judge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Helper {
    /// Its job.
    pub does: Does,
    /// Its name.
    pub name: String,
    /// Its parameters as Python writes them.
    pub parameters: Vec<String>,
    /// The meaning of each parameter.
    pub takes: Vec<Takes>,
    /// What its moves, rows and columns count from, if not `rules.first_number`.
    pub first_number: Option<i64>,
}

/// The job of a [`Helper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Does {
    /// Tells whether there is a winning line: of the mark, if it takes one.
    HasWon,
    /// Tells whether no cell is free.
    IsFull,
    /// Tells whether a move can be made.
    IsValid,
    /// Puts a mark on the board.
    MakeMove,
}

/// The meaning of a parameter of a [`Helper`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Takes {
    /// The board, as [`PythonBoard`] describes it.
    Board,
    /// A player's mark.
    Mark,
    /// The number of a column where marks fall, and otherwise of a cell in reading order.
    Move,
    /// The number of a row.
    Row,
    /// The number of a column.
    Col,
}

/// How a [`Helper`] is given the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PythonBoard {
    /// How the cells are put into lists.
    pub shape: Shape,
    /// A free cell, if not as it is drawn.
    pub empty: Option<CellValue>,
    /// The human's mark, if not as it is drawn.
    pub human: Option<CellValue>,
    /// The computer's mark, if not as it is drawn.
    pub computer: Option<CellValue>,
}

/// How the cells of a [`PythonBoard`] are put into lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A list of rows, the top one first.
    #[default]
    Rows,
    /// A list of rows, the bottom one first.
    RowsFromFloor,
    /// A list of columns, the left one first.
    Columns,
    /// One list of all cells, in reading order.
    Flat,
}

/// What a cell of a [`PythonBoard`] holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged, expecting = "a cell holds a whole number, or any text in quotes")]
pub enum CellValue {
    /// An `int`.
    Number(i64),
    /// A `str`.
    Text(String),
}

impl Assignment {
    /// What a cell of that owner holds on the board that a [`Helper`] is given.
    pub fn cell_value(&self, owner: Option<Side>) -> CellValue {
        let (board, drawing) = (&self.python.board, &self.drawing);
        let (stated, drawn) = match owner {
            Some(Side::Human) => (&board.human, drawing.human),
            Some(Side::Computer) => (&board.computer, drawing.computer),
            None => (&board.empty, drawing.empty),
        };
        stated.clone().unwrap_or_else(|| CellValue::Text(drawn.into()))
    }
}
