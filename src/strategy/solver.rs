//! Exact answers for both games, behind one type.

use super::bitboard::Engine;
use super::grundy::Grundy;
use crate::rules::{Board, Game, Outcome, Position};

/// How a game ends under perfect play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// It loses.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// It wins.
    Win,
}

impl Value {
    pub(super) fn of_finished(outcome: Outcome) -> Value {
        match outcome {
            Outcome::Win(_) => Value::Loss,
            Outcome::Draw => Value::Draw,
        }
    }
}

/// A position's value, and the moves that keep it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The value for the side to move.
    pub value: Value,
    /// Every move that keeps the value, ascending; in a lost position, every legal move.
    pub best: Vec<usize>,
}

/// Solves positions exactly, on one thread.
///
/// It allocates nothing until it is asked, then remembers what it has learnt
/// about the latest board in a table that grows to at most 128 MB.
///
/// A `budget` is a number of search nodes, and is lowered by those used. The
/// same questions in the same order use the same nodes on every machine.
///
/// ```
/// use piskvorky::rules::{Board, Game, Position, Side};
/// use piskvorky::strategy::{Solver, Value};
///
/// let board = Board { game: Game::Connect4, rows: 4, cols: 4, line: 4 };
/// let empty = Position::new(board, Side::Human);
/// assert_eq!(Solver::new().value(&empty, &mut 1_000_000), Some(Value::Draw));
/// ```
#[derive(Default)]
pub struct Solver {
    grundy: Grundy,
    engine: Option<(Board, Engine)>,
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Solver {
        Solver::default()
    }

    /// Whether it solves this board: treblecross with lines of three, and
    /// connect4 with lines of four where (rows + 1) × columns is at most 128.
    pub fn supports(board: Board) -> bool {
        match board.game {
            Game::Treblecross => board.line == 3 && board.rows == 1,
            Game::Connect4 => Engine::supports(board),
        }
    }

    /// Who wins; `None` if the board is not supported or the budget runs out.
    pub fn value(&mut self, position: &Position, budget: &mut u64) -> Option<Value> {
        if !Solver::supports(position.board()) {
            return None;
        } else if let Some(outcome) = position.outcome() {
            return Some(Value::of_finished(outcome));
        }
        Some(match position.board().game {
            Game::Treblecross => self.grundy.analyse(position).value,
            Game::Connect4 => match self.clamped_score(position, -1, 1, budget)? {
                ..0 => Value::Loss,
                0 => Value::Draw,
                1.. => Value::Win,
            },
        })
    }

    /// Who wins and by which moves; `None` if the board is not supported or the budget runs out.
    pub fn analyse(&mut self, position: &Position, budget: &mut u64) -> Option<Analysis> {
        let value = self.value(position, budget)?;
        if position.outcome().is_some() {
            return Some(Analysis { value, best: Vec::new() });
        } else if position.board().game == Game::Treblecross {
            return Some(self.grundy.analyse(position));
        }
        let most_for_opponent = match value {
            Value::Loss => {
                return Some(Analysis { value, best: position.open_columns().collect() });
            }
            Value::Draw => 0,
            Value::Win => -1,
        };
        let mut best = Vec::new();
        let mut next = position.clone();
        for col in position.open_columns() {
            next.play(col).ok()?;
            if next.outcome().is_some()
                || self.clamped_score(&next, most_for_opponent, most_for_opponent + 1, budget)?
                    == most_for_opponent
            {
                best.push(col);
            }
            next.undo();
        }
        Some(Analysis { value, best })
    }

    /// The score of a connect4 position for the side to move: 0 for a draw, 1
    /// for a win with its last stone, 2 with the one before, and so on; a loss
    /// is the opponent's score, negated. `None` for treblecross, for a board
    /// that is not supported, or if the budget runs out.
    pub fn score(&mut self, position: &Position, budget: &mut u64) -> Option<i32> {
        if !Engine::supports(position.board()) {
            return None;
        }
        let free = (position.board().area() - position.moves().len()) as i32;
        match position.outcome() {
            Some(Outcome::Draw) => Some(0),
            Some(Outcome::Win(_)) => Some(-(free + 2) / 2),
            None => self.clamped_score(position, -free, free, budget),
        }
    }

    /// Whether the side to move in a connect4 game can force a line with at
    /// most `moves` of its own. This is far cheaper than its score, and is
    /// `None` in the same cases.
    pub fn wins_within(
        &mut self,
        position: &Position,
        moves: usize,
        budget: &mut u64,
    ) -> Option<bool> {
        if !Engine::supports(position.board()) {
            return None;
        } else if position.outcome().is_some() {
            return Some(false);
        }
        let stones_left = (position.board().area() - position.moves().len()).div_ceil(2);
        let least = stones_left.saturating_sub(moves) as i32 + 1;
        Some(self.clamped_score(position, least - 1, least, budget)? == least)
    }

    fn clamped_score(
        &mut self,
        position: &Position,
        least: i32,
        most: i32,
        budget: &mut u64,
    ) -> Option<i32> {
        let board = position.board();
        self.engine.take_if(|(known, _)| *known != board);
        let (_, engine) = self.engine.get_or_insert_with(|| (board, Engine::new(board)));
        engine.clamped_score(position.moves(), least, most, budget)
    }
}
