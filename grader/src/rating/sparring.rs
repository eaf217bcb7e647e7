//! The human's side of games that lead a program into telling positions.

use super::exam::QUICK_FREE_CELLS;
use super::question::{Glance, Question, Skill, after, free_cells, keeping};
use super::{main_board, nearest_board};
use piskvorky::assignment::Assignment;
use piskvorky::chance::Chance;
use piskvorky::rules::{Board, Position};
use piskvorky::strategy::Solver;

/// So many moves, drawn at random, are weighed.
const CANDIDATES: usize = 7;
const NODES_PER_CANDIDATE: u64 = 2_000;
/// A move that lets the computer force a line within so many moves would cut the game short.
const SHORT_GAME: usize = 4;

/// The boards to spar on, in turn.
pub fn sparring_boards(assignment: &Assignment) -> Vec<Board> {
    if !assignment.game.has_one_row() {
        return vec![main_board(assignment)];
    }
    let mut boards = [19, 26, 37, 48].map(|size| nearest_board(assignment, 1, size)).to_vec();
    boards.dedup();
    boards
}

/// Plays to keep the game long and the computer's right moves few, and wins only if it must.
#[derive(Debug, Default)]
pub struct Sparring {
    solver: Solver,
}

impl Sparring {
    pub fn new() -> Sparring {
        Sparring::default()
    }

    /// A legal move in a game that is not over.
    pub fn choose(&mut self, position: &Position, chance: &mut dyn Chance) -> usize {
        let mut moves = Glance::at(position).safe;
        if moves.is_empty() {
            moves = position.open_columns().collect();
        }
        moves.sort_by_cached_key(|_| chance.below(1 << 30));
        let weighed = moves.iter().take(CANDIDATES).map(|&col| {
            // The jitter keeps games against a program that never varies from repeating.
            (self.worth(&after(position, col)) + chance.below(30), col)
        });
        weighed.max().map_or(0, |(_, col)| col)
    }

    /// How much the computer's answer, and the rest of the game, would tell.
    fn worth(&mut self, position: &Position) -> usize {
        if position.outcome().is_some() {
            return 0;
        }
        let Glance { question, safe } = Glance::at(position);
        let telling = |question: &Question| (100.0 * (1.0 - question.guess)) as usize;
        if safe.is_empty() {
            return 30 + question.as_ref().map_or(0, telling) / 4;
        }
        let mut nodes = NODES_PER_CANDIDATE;
        let is_short = self.solver.wins_within(position, SHORT_GAME, &mut nodes) == Some(true);
        let in_reach =
            position.board().game.shares_marks() || free_cells(position) <= QUICK_FREE_CELLS;
        let keep = in_reach.then(|| keeping(position, &safe, &mut self.solver, &mut nodes));
        let tactics = match &question {
            Some(question) if question.skill == Skill::Caution => telling(question) / 2,
            Some(_) => 10,
            None => 0,
        };
        let foresight = keep.flatten().as_ref().map_or(0, telling);
        if is_short { 60 + foresight / 2 } else { 140 + tactics.max(foresight) }
    }
}
