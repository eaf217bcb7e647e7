//! The human's side of games that lead a program into telling positions.

use super::exam::QUICK_FREE_CELLS;
use super::question::{Glance, Question, after, keeping};
use super::scale::{Reach, Skill, Solving};
use piskvorky::chance::{Chance, pick};
use piskvorky::rules::Position;
use piskvorky::strategy::{Solver, best_of};

/// This many moves, drawn at random, are weighed.
const CANDIDATES: usize = 7;
const NODES_PER_CANDIDATE: u64 = 2_000;
const OPENING_NODES: u64 = 600;
/// A move that lets the computer force a line within this many moves would cut the game short.
const SHORT_GAME: usize = 4;
/// With at most this many free cells, a telling position is worth ending the game for.
const LATE_FREE_CELLS: usize = 19;

/// Plays to keep the game long and the computer's right moves few, and wins only if it must.
#[derive(Debug)]
pub struct Sparring {
    solver: Solver,
    solving: Solving,
}

impl Sparring {
    pub fn new(solving: Solving) -> Sparring {
        Sparring { solver: Solver::new(), solving }
    }

    /// Whether the position after the next move is quick to solve.
    fn is_in_reach(&self, position: &Position) -> bool {
        self.solving == Solving::Formula || position.free_cells() <= QUICK_FREE_CELLS + 1
    }

    /// A legal move in a game that is not over.
    pub fn choose(&mut self, position: &Position, chance: &mut dyn Chance) -> usize {
        let mut moves = Glance::at(position).safe;
        if moves.is_empty() {
            moves = position.open_moves().collect();
        } else if !self.is_in_reach(position) {
            // Until then it only has to survive, and leaving out a move varies the games.
            if moves.len() > 3 {
                moves.remove(chance.below(moves.len()));
            }
            return pick(chance, &best_of(position, moves, OPENING_NODES)).unwrap_or(0);
        }
        moves.sort_by_cached_key(|_| chance.below(1 << 30));
        let weighed = moves.iter().take(CANDIDATES).map(|&mv| {
            // The jitter keeps games against a program that never varies from repeating.
            (self.worth(&after(position, mv)) + chance.below(30), mv)
        });
        weighed.max().map_or(0, |(_, mv)| mv)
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
        let keep = keeping(position, &safe, self.solving, &mut self.solver, &mut nodes);
        let tactics = match &question {
            Some(question) if question.skill == Skill::Caution => telling(question) / 2,
            Some(_) => 10,
            None => 0,
        };
        // Near questions are the rarest, and the only ones that show a shallow search.
        let rarity = |question: &Question| match question.skill {
            _ if !question.is_telling() || self.solving == Solving::Formula => 0,
            Skill::Keep(Reach::Near) => 80,
            Skill::Keep(Reach::Middle) => 20,
            _ => 0,
        };
        let foresight = keep.map_or(0, |question| telling(&question) + rarity(&question));
        let may_end = foresight > 0 && position.free_cells() <= LATE_FREE_CELLS;
        if is_short && !may_end { 60 + foresight / 4 } else { 140 + tactics.max(foresight) }
    }
}
