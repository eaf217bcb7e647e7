//! The boards that some output shows, measured against the known position.

use piskvorky::rules::{Cell, Side};
use std::ops::RangeInclusive;

/// How a board that was shown relates to the known position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// It lacks the last move.
    Before,
    Same,
    /// The computer has made this move as well.
    Reply(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownBoard {
    pub relation: Relation,
    /// The lines that hold its rows, as far as they can be told.
    pub lines: RangeInclusive<usize>,
}

/// How a board differs from the known position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    pub missing: Vec<Cell>,
    /// Cells that show the other side's mark.
    pub changed: Vec<Cell>,
    pub extra: Vec<(Cell, Side)>,
}

impl Difference {
    pub fn size(&self) -> usize {
        self.missing.len() + self.changed.len() + self.extra.len()
    }

    /// Whether the board holds the whole position, and more.
    pub fn only_adds(&self) -> bool {
        self.missing.is_empty() && self.changed.is_empty() && !self.extra.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    pub boards: Vec<ShownBoard>,
    /// The last board that is none of those that can come next.
    pub wrong: Option<Difference>,
    /// The computer's moves as announced, in the program's numbers.
    pub announced: Vec<i64>,
    /// Whether the time ran out after the computer had told its move, in any notation.
    pub stalled_after_announcing: bool,
}

impl Sight {
    /// The computer's move, as the boards show it.
    pub fn reply(&self) -> Option<usize> {
        self.boards.iter().rev().find_map(|board| match board.relation {
            Relation::Reply(col) => Some(col),
            _ => None,
        })
    }

    pub fn shows_last_move(&self) -> bool {
        self.boards.iter().any(|board| board.relation != Relation::Before)
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.wrong.is_none() && self.announced.is_empty()
    }

    /// Whether it shows play beyond the known position.
    pub fn goes_further(&self) -> bool {
        self.reply().is_some() || self.wrong.as_ref().is_some_and(Difference::only_adds)
    }
}
