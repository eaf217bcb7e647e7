//! How the computer picks its moves, and the solvers that judge them.

mod lookahead;
mod solver;
mod tactical;
mod windows;

pub use lookahead::{best_of, foresee};
pub(crate) use solver::ExactSearch;
pub use solver::{Analysis, Solver, Value};
pub use tactical::tactical_moves;

use crate::chance::{Chance, pick};
use crate::rules::{Board, Position, Side};
use serde::{Deserialize, Serialize};

/// The nodes that `strong` searches for a move, on all but the largest boards.
const STRONG_NODES: u64 = 20_000;
/// Where `perfect` has no exact answer, it searches this many times as much as `strong`.
const FALLBACK_FACTOR: u64 = 10;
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

    /// The move to play; `None` when the board is full.
    pub fn choose(&mut self, position: &Position, chance: &mut dyn Chance) -> Option<usize> {
        let rules = position.board().game.rules();
        pick(chance, &rules.candidates(self.level, position, &mut self.solver))
    }
}

/// The moves that a level picks from, in a game that a line wins.
pub(crate) fn usual_candidates(
    level: Level,
    position: &Position,
    solver: &mut Solver,
) -> Vec<usize> {
    match level {
        Level::Random => position.open_moves().collect(),
        Level::Tactical => tactical_moves(position),
        Level::Strong => {
            best_of(position, tactical_moves(position), strong_nodes(position.board()))
        }
        Level::Perfect => perfect_moves(position, solver),
    }
}

/// A board of hundreds of moves needs more nodes, or `strong` would be no better than `tactical`.
/// Shared marks favour nobody, so evaluating each move is of no use there.
fn strong_nodes(board: Board) -> u64 {
    match board.counts_for(Side::Human, Side::Computer) {
        true => STRONG_NODES,
        false => STRONG_NODES.max(2 * lookahead::nodes_for_a_glance(board)),
    }
}

fn perfect_moves(position: &Position, solver: &mut Solver) -> Vec<usize> {
    let mut moves = tactical_moves(position);
    if moves.len() > 1
        && position.free_cells() <= SOLVER_FREE_CELLS
        && let Some(analysis) = solver.analyse(position, &mut { SOLVER_NODES })
    {
        moves.retain(|played| analysis.best.contains(played));
        // Among equals, a search prefers the quick win and the long defence.
        return best_of(position, moves, STRONG_NODES);
    }
    best_of(position, moves, FALLBACK_FACTOR * strong_nodes(position.board()))
}
