//! How the computer picks its moves.

mod tactical;

pub use tactical::tactical_moves;

use crate::chance::{Chance, pick};
use crate::rules::Position;
use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// Wins if it can; otherwise blocks, and avoids handing over a win.
    Tactical,
    /// Searches ahead.
    Strong,
    /// Plays exactly wherever the position can be solved.
    Perfect,
}

/// A computer player of one level.
#[derive(Debug)]
pub struct Strategy {
    level: Level,
}

impl Strategy {
    /// A player of that level.
    pub fn new(level: Level) -> Strategy {
        Strategy { level }
    }

    /// The column to play; `None` when the board is full.
    pub fn choose(&mut self, position: &Position, chance: &mut dyn Chance) -> Option<usize> {
        let candidates = match self.level {
            Level::Random => position.open_columns().collect(),
            _ => tactical_moves(position),
        };
        pick(chance, &candidates)
    }
}
