//! Boards, positions and lines, free of I/O and randomness.
//!
//! A move is a number from 0, whatever an assignment shows to the player: a column where
//! marks fall, and otherwise a cell in reading order. Rows count from the floor.

mod board;
mod game;
mod position;

pub use crate::games::Game;
pub use board::{Board, Cell, Direction, Line};
pub(crate) use game::{Dimension, Mechanics, Rules};
pub use position::{IllegalMove, Position};

use serde::{Deserialize, Serialize};

/// One of the two seats. They are named for who usually sits there; [`Seats`] says who does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The first seat: the human's, or that of the first of two humans or two computers.
    Human,
    /// The second seat.
    Computer,
}

impl Side {
    /// Both sides.
    pub const BOTH: [Side; 2] = [Side::Human, Side::Computer];

    /// The opponent.
    #[inline]
    pub fn other(self) -> Side {
        match self {
            Side::Human => Side::Computer,
            Side::Computer => Side::Human,
        }
    }

    /// The seat's number in texts: 1 or 2.
    pub fn number(self) -> i64 {
        self as i64 + 1
    }
}

/// Where a seat's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// The keyboard.
    Typed,
    /// The program's own strategy.
    Program,
}

/// Who plays each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats([Controller; 2]);

impl Seats {
    /// A human in the first seat, and the computer in the second.
    pub const HUMAN_AND_COMPUTER: Seats = Seats([Controller::Typed, Controller::Program]);
    /// Both sides' moves are typed.
    pub const TWO_HUMANS: Seats = Seats([Controller::Typed; 2]);
    /// The program plays against itself.
    pub const TWO_COMPUTERS: Seats = Seats([Controller::Program; 2]);

    /// Whether that seat's moves are typed.
    pub fn is_typed(self, side: Side) -> bool {
        self.0[side as usize] == Controller::Typed
    }

    /// Whether the program plays any seat.
    pub fn has_computer(self) -> bool {
        self.0.contains(&Controller::Program)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// That side has won.
    Win(Side),
    /// The board is full and holds no line.
    Draw,
}
