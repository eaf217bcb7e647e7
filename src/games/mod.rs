//! The games. Each fills in [`Rules`], and nothing outside this folder asks which game it is.

mod connect4;
pub(crate) mod solve_command;
mod tictactoe;
mod treblecross;

use crate::rules::Rules;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    /// Falling noughts and crosses.
    Connect4,
    /// One-dimensional noughts and crosses, in which both sides' marks count together.
    Treblecross,
    /// Noughts and crosses whose marks stay where they are put.
    Tictactoe,
    /// The same, where a line that is too long does not win. Only a board carries it: in a
    /// file it is `tictactoe` with `exact_line`.
    #[serde(rename(serialize = "tictactoe"), skip_deserializing)]
    TictactoeExact,
}

impl Game {
    /// Every game that has a name of its own.
    pub const ALL: &[Game] = &[Game::Connect4, Game::Treblecross, Game::Tictactoe];

    #[inline]
    pub(crate) fn rules(self) -> &'static dyn Rules {
        match self {
            Game::Connect4 => &connect4::Connect4,
            Game::Treblecross => &treblecross::Treblecross,
            Game::Tictactoe => &tictactoe::Tictactoe { exact_line: false },
            Game::TictactoeExact => &tictactoe::Tictactoe { exact_line: true },
        }
    }

    /// The name used on command lines and in files.
    pub fn name(self) -> &'static str {
        self.rules().name()
    }

    /// Whether a line may hold both sides' marks, and wins for whoever completes it.
    pub fn shares_marks(self) -> bool {
        self.rules().mechanics().lines_mix_marks
    }

    /// Whether the board is always a single row, so that one number gives its size.
    pub fn has_one_row(self) -> bool {
        self.rules().sides().len() == 1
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
