//! Marks that stay where they are put: tic-tac-toe, gomoku, and either in one row.

mod search;

use super::Game;
use crate::notation::Form;
use crate::rules::{Board, Mechanics, Rules};
use crate::strategy::ExactSearch;
use std::ops::Range;

pub struct Tictactoe {
    pub exact_line: bool,
}

impl Rules for Tictactoe {
    fn name(&self) -> &'static str {
        "tictactoe"
    }

    fn about(&self) -> &'static str {
        "Play noughts and crosses; an assignment file makes it gomoku"
    }

    fn assignment(&self) -> &'static str {
        include_str!("../../../fixtures/assignments/tictactoe.toml")
    }

    fn mechanics(&self) -> Mechanics {
        Mechanics { marks_fall: false, lines_mix_marks: false, long_lines_count: !self.exact_line }
    }

    fn notations(&self) -> &'static [Form] {
        Form::ALL
    }

    fn with_exact_line(&self) -> Option<Game> {
        Some(Game::TictactoeExact)
    }

    /// Every free cell is always within reach, so a mark never helps the opponent.
    fn opened_by(&self, _: Board, _: usize) -> Range<usize> {
        0..0
    }

    fn is_solvable(&self, board: Board) -> bool {
        (1..=search::MOST_CELLS).contains(&board.area()) && board.line > 0
    }

    fn exact_search(&self, board: Board) -> Box<dyn ExactSearch> {
        Box::new(search::Search::new(board, self.exact_line))
    }
}
