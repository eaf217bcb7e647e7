//! The assignment file: the whole specification of one piece of homework.

mod grading;
mod load;
mod presentation;
mod template;
mod validate;

pub use grading::{Endings, Function, Limits, Program, Python, Rubric, Severity, Source, Tier};
pub use presentation::{Accept, Drawing, FreeSpacing, Order, Say, Step, Texts};
pub use template::fill;

use crate::rules::{Board, Game};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// The lengths of a winning line that a file may state.
pub(crate) const LINES: RangeInclusive<usize> = 2..=50;

/// The numbers that a file may give the leftmost column.
pub(crate) const FIRST_NUMBERS: RangeInclusive<i64> = 0..=1;

/// The numbers of rows or columns that a file may state.
pub(crate) fn sizes(game: Game) -> RangeInclusive<usize> {
    if game.has_one_row() { 1..=999 } else { 1..=50 }
}

/// A validated assignment. The built-in files describe each key.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Assignment {
    /// The version of the file format.
    pub format: u32,
    /// The game.
    pub game: Game,
    /// The name students know it by.
    pub title: String,
    /// Sizes, numbering and the winning line.
    pub rules: Rules,
    /// How the board is drawn.
    pub drawing: Drawing,
    /// What the game says.
    pub texts: Texts,
    /// The order in which it prints things.
    pub order: Order,
    /// What else a submission may print.
    pub accept: Accept,
    /// The words that tell who a closing text says has won.
    pub endings: Endings,
    /// How an executable is started.
    pub program: Program,
    /// What a Python file defines.
    pub python: Python,
    /// What the source must and must not hold.
    pub source: Source,
    /// What a submission may use up.
    pub limits: Limits,
    /// What a fault counts as, by check id, id prefix or category.
    pub severity: BTreeMap<String, Severity>,
    /// The points.
    pub rubric: Rubric,
}

/// Sizes, numbering and the winning line.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// How many adjacent marks win.
    pub line: usize,
    /// The number of the leftmost column.
    pub first_number: i64,
    /// The fewest rows or columns.
    pub min_size: usize,
    /// The most rows or columns.
    pub max_size: usize,
    /// The most rows or columns that the grader asks for.
    pub max_graded_size: usize,
    /// Rows and columns, or the one size, where none is given.
    pub default_size: Vec<usize>,
    /// Whether the starter may be left to chance.
    pub random_starter: bool,
    /// Whether the game must ask again after an invalid move of its own computer.
    pub checks_computer: bool,
}

impl Assignment {
    /// The commented text of a game's built-in assignment file.
    pub fn built_in_text(game: Game) -> &'static str {
        match game {
            Game::Connect4 => include_str!("../../fixtures/assignments/connect4.toml"),
            Game::Treblecross => include_str!("../../fixtures/assignments/treblecross.toml"),
        }
    }

    /// A game's built-in assignment.
    pub fn built_in(game: Game) -> Assignment {
        static CONNECT4: OnceLock<Assignment> = OnceLock::new();
        static TREBLECROSS: OnceLock<Assignment> = OnceLock::new();
        let parsed = match game {
            Game::Connect4 => &CONNECT4,
            Game::Treblecross => &TREBLECROSS,
        };
        let parse = || toml::from_str(Self::built_in_text(game));
        parsed.get_or_init(|| parse().expect("the built-in assignments are valid")).clone()
    }

    /// The board of that size under this assignment's rules. The size is not checked.
    pub fn board(&self, rows: usize, cols: usize) -> Board {
        let rows = if self.game.has_one_row() { 1 } else { rows };
        Board { game: self.game, rows, cols, line: self.rules.line }
    }

    /// Says what is wrong with the board's size, if this assignment does not allow it.
    pub fn check_size(&self, board: Board) -> Result<(), String> {
        let Rules { min_size, max_size, .. } = self.rules;
        let sides = match self.game.has_one_row() {
            true => &[(board.cols, "cells")][..],
            false => &[(board.rows, "rows"), (board.cols, "columns")],
        };
        match sides.iter().find(|(count, _)| !(min_size..=max_size).contains(count)) {
            Some((count, what)) => {
                Err(format!("the board must have {min_size} to {max_size} {what}, not {count}"))
            }
            None => Ok(()),
        }
    }

    /// The board used where no size is given.
    pub fn default_board(&self) -> Board {
        let size = &self.rules.default_size;
        self.board(size[0], size[size.len() - 1])
    }

    /// The number that the player sees for a column.
    pub fn number_of(&self, col: usize) -> i64 {
        col as i64 + self.rules.first_number
    }

    /// The column that a number names; `None` if it lies left of the board.
    pub fn column_of(&self, number: i64) -> Option<usize> {
        usize::try_from(number.checked_sub(self.rules.first_number)?).ok()
    }
}
