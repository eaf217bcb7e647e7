//! Falling noughts and crosses: Connect Four on any board.

mod bitboard;

use crate::rules::{Board, Mechanics, Outcome, Position, Rules};
use crate::strategy::{Analysis, ExactSearch, Value};
use bitboard::Engine;
use std::ops::Range;

pub struct Connect4;

impl Rules for Connect4 {
    fn name(&self) -> &'static str {
        "connect4"
    }

    fn about(&self) -> &'static str {
        "Play falling noughts and crosses"
    }

    fn assignment(&self) -> &'static str {
        include_str!("../../../fixtures/assignments/connect4.toml")
    }

    fn english_assignment(&self) -> &'static str {
        include_str!("../../../fixtures/assignments/connect4-en.toml")
    }

    fn mechanics(&self) -> Mechanics {
        Mechanics { marks_fall: true, lines_mix_marks: false, long_lines_count: true }
    }

    /// Only the cell above the new mark comes within reach.
    fn opened_by(&self, _: Board, played: usize) -> Range<usize> {
        played..played + 1
    }

    fn is_solvable(&self, board: Board) -> bool {
        Engine::supports(board)
    }

    fn exact_search(&self, board: Board) -> Box<dyn ExactSearch> {
        Box::new(Engine::new(board))
    }
}

impl ExactSearch for Engine {
    fn value(&mut self, position: &Position, budget: &mut u64) -> Option<Value> {
        Some(match self.clamped_score(position.moves(), -1, 1, budget)? {
            ..0 => Value::Loss,
            0 => Value::Draw,
            1.. => Value::Win,
        })
    }

    fn analyse(&mut self, position: &Position, budget: &mut u64) -> Option<Analysis> {
        let value = self.value(position, budget)?;
        let most_for_opponent = match value {
            Value::Loss => return Some(Analysis { value, best: position.open_moves().collect() }),
            Value::Draw => 0,
            Value::Win => -1,
        };
        let mut best = Vec::new();
        let mut next = position.clone();
        for col in position.open_moves() {
            next.play(col).ok()?;
            if next.outcome().is_some()
                || self.clamped_score(
                    next.moves(),
                    most_for_opponent,
                    most_for_opponent + 1,
                    budget,
                )? == most_for_opponent
            {
                best.push(col);
            }
            next.undo();
        }
        Some(Analysis { value, best })
    }

    fn score(&mut self, position: &Position, budget: &mut u64) -> Option<i32> {
        let free = position.free_cells() as i32;
        match position.outcome() {
            Some(Outcome::Draw) => Some(0),
            Some(Outcome::Win(_)) => Some(-(free + 2) / 2),
            None => self.clamped_score(position.moves(), -free, free, budget),
        }
    }

    fn wins_within(&mut self, position: &Position, moves: usize, budget: &mut u64) -> Option<bool> {
        if position.outcome().is_some() {
            return Some(false);
        }
        let stones_left = position.free_cells().div_ceil(2);
        let least = stones_left.saturating_sub(moves) as i32 + 1;
        Some(self.clamped_score(position.moves(), least - 1, least, budget)? == least)
    }
}
