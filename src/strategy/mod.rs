//! How the computer picks its moves, and the solvers that judge them.

mod bitboard;
mod grundy;
mod lookahead;
mod solver;
mod tactical;
mod windows;

pub use lookahead::{best_of, foresee};
pub use solver::{Analysis, Solver, Value};
pub use tactical::tactical_moves;

use crate::chance::{Chance, pick};
use crate::rules::{Game, Position};
use serde::{Deserialize, Serialize};

/// The nodes that `strong` searches for a move.
const STRONG_NODES: u64 = 20_000;
/// The nodes that `perfect` searches where it has no exact answer.
const FALLBACK_NODES: u64 = 200_000;
/// The nodes that `perfect` gives the solver for a move.
const SOLVER_NODES: u64 = 8_000_000;
/// With more free cells than this, the solver would nearly always run out of nodes.
const SOLVER_FREE_CELLS: usize = 36;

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
    solver: Solver,
}

impl Strategy {
    /// A player of that level.
    pub fn new(level: Level) -> Strategy {
        Strategy { level, solver: Solver::new() }
    }

    /// The column to play; `None` when the board is full.
    pub fn choose(&mut self, position: &Position, chance: &mut dyn Chance) -> Option<usize> {
        let candidates = match self.level {
            Level::Random => position.open_columns().collect(),
            Level::Tactical => tactical_moves(position),
            Level::Strong => lookahead::best_of(position, tactical_moves(position), STRONG_NODES),
            Level::Perfect => self.perfect_moves(position),
        };
        pick(chance, &candidates)
    }

    fn perfect_moves(&mut self, position: &Position) -> Vec<usize> {
        let mut moves = tactical_moves(position);
        let board = position.board();
        let by_formula = board.game == Game::Treblecross;
        let in_reach = by_formula || board.area() - position.moves().len() <= SOLVER_FREE_CELLS;
        if moves.len() > 1
            && in_reach
            && let Some(analysis) = self.solver.analyse(position, &mut { SOLVER_NODES })
        {
            moves.retain(|col| analysis.best.contains(col));
            // Among equals, a search prefers the quick win and the long defence.
            return if by_formula {
                moves
            } else {
                lookahead::best_of(position, moves, STRONG_NODES)
            };
        }
        lookahead::best_of(position, moves, FALLBACK_NODES)
    }
}
