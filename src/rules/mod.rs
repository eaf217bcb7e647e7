//! The rules of both games, free of I/O and randomness.
//!
//! One model serves both. A move names a column and the mark falls as far as
//! it can; treblecross is the case of one row in which both sides' marks count
//! together. Columns count from 0 and rows from the floor, whatever numbers an
//! assignment shows to the player.

mod board;
mod position;

pub use board::{Board, Cell, Direction, Line};
pub use position::{IllegalMove, Position};

use serde::{Deserialize, Serialize};
use std::fmt;

/// Which of the two games is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    /// Falling noughts and crosses.
    Connect4,
    /// One-dimensional noughts and crosses.
    Treblecross,
}

impl Game {
    /// Every game.
    pub const ALL: &[Game] = &[Game::Connect4, Game::Treblecross];

    /// The name used on command lines and in files.
    pub fn name(self) -> &'static str {
        match self {
            Game::Connect4 => "connect4",
            Game::Treblecross => "treblecross",
        }
    }

    /// Whether a line may hold both sides' marks, and wins for whoever completes it.
    #[inline]
    pub fn shares_marks(self) -> bool {
        self == Game::Treblecross
    }

    /// Whether the board is a single row, so that one number gives its size.
    #[inline]
    pub fn has_one_row(self) -> bool {
        self == Game::Treblecross
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl std::str::FromStr for Game {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Game::ALL.iter().find(|game| game.name() == name);
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Game::ALL.iter().map(|game| game.name()).collect();
            format!("no game is called `{name}`; use {}", names.join(" or "))
        })
    }
}

/// One of the two players. When two computers play, the first takes the human's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The side whose moves are typed.
    Human,
    /// The side whose moves a strategy picks.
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
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// That side completed a line.
    Win(Side),
    /// The board is full and holds no line.
    Draw,
}
