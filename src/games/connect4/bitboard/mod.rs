//! The exact Connect Four solver.

mod follow_up;
mod search;
mod shape;
mod table;
mod word;

use crate::rules::Board;
use search::Search;
use shape::{AnyShape, Standard};

/// The search for one board, in the narrowest word that holds it.
pub enum Engine {
    Standard(Search<Standard>),
    Narrow(Search<AnyShape<u64>>),
    Wide(Box<Search<AnyShape<u128>>>),
}

impl Engine {
    pub fn supports(board: Board) -> bool {
        board.line == 4
            && (1..=shape::MAX_ROWS).contains(&board.rows)
            && (1..=shape::MAX_COLS).contains(&board.cols)
            && bits(board) <= 128
    }

    /// The engine for a supported board.
    pub fn new(board: Board) -> Engine {
        let (rows, cols) = (board.rows as u32, board.cols as u32);
        if (rows, cols) == (6, 7) {
            Engine::Standard(Search::new(Standard))
        } else if bits(board) <= 64 && 3 * (rows + 2) < 64 {
            // A diagonal's three steps must be a shift that the word allows.
            Engine::Narrow(Search::new(AnyShape::new(rows, cols)))
        } else {
            Engine::Wide(Box::new(Search::new(AnyShape::new(rows, cols))))
        }
    }

    /// The score after `moves`, which must not end the game, clamped to `least..=most`.
    pub fn clamped_score(
        &mut self,
        moves: &[usize],
        least: i32,
        most: i32,
        budget: &mut u64,
    ) -> Option<i32> {
        match self {
            Engine::Standard(search) => search.clamped_score(moves, least, most, budget),
            Engine::Narrow(search) => search.clamped_score(moves, least, most, budget),
            Engine::Wide(search) => search.clamped_score(moves, least, most, budget),
        }
    }
}

fn bits(board: Board) -> usize {
    (board.rows + 1) * board.cols
}
