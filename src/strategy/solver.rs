//! Exact answers for every game, behind one type.

use crate::rules::{Board, Outcome, Position};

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

/// A game's own search of one board. Each answer is `None` if the budget runs out.
pub(crate) trait ExactSearch:
    Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe
{
    /// For a game that is not over.
    fn analyse(&mut self, position: &Position, budget: &mut u64) -> Option<Analysis>;

    /// For a game that is not over.
    fn value(&mut self, position: &Position, budget: &mut u64) -> Option<Value> {
        Some(self.analyse(position, budget)?.value)
    }

    /// See [`Solver::score`].
    fn score(&mut self, _: &Position, _budget: &mut u64) -> Option<i32> {
        None
    }

    /// See [`Solver::wins_within`].
    fn wins_within(&mut self, _: &Position, _moves: usize, _budget: &mut u64) -> Option<bool> {
        None
    }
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
    search: Option<(Board, Box<dyn ExactSearch>)>,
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

    /// Whether it solves this board: treblecross with lines of three, connect4 with lines of
    /// four where (rows + 1) × columns is at most 128, and tictactoe of up to 16 cells.
    pub fn supports(board: Board) -> bool {
        board.game.rules().is_solvable(board)
    }

    /// Who wins; `None` if the board is not supported or the budget runs out.
    pub fn value(&mut self, position: &Position, budget: &mut u64) -> Option<Value> {
        let search = self.search_of(position.board())?;
        match position.outcome() {
            Some(outcome) => Some(Value::of_finished(outcome)),
            None => search.value(position, budget),
        }
    }

    /// Who wins and by which moves; `None` if the board is not supported or the budget runs out.
    pub fn analyse(&mut self, position: &Position, budget: &mut u64) -> Option<Analysis> {
        let search = self.search_of(position.board())?;
        match position.outcome() {
            Some(outcome) => {
                Some(Analysis { value: Value::of_finished(outcome), best: Vec::new() })
            }
            None => search.analyse(position, budget),
        }
    }

    /// The score of a connect4 position for the side to move: 0 for a draw, 1
    /// for a win with its last stone, 2 with the one before, and so on; a loss
    /// is the opponent's score, negated. `None` for another game, for a board
    /// that is not supported, or if the budget runs out.
    pub fn score(&mut self, position: &Position, budget: &mut u64) -> Option<i32> {
        self.search_of(position.board())?.score(position, budget)
    }

    /// Whether the side to move can force a line with at most `moves` of its own. This is far
    /// cheaper than solving the position. `None` for treblecross, for a board that is not
    /// supported, or if the budget runs out.
    pub fn wins_within(
        &mut self,
        position: &Position,
        moves: usize,
        budget: &mut u64,
    ) -> Option<bool> {
        self.search_of(position.board())?.wins_within(position, moves, budget)
    }

    fn search_of(&mut self, board: Board) -> Option<&mut dyn ExactSearch> {
        if !Solver::supports(board) {
            return None;
        }
        self.search.take_if(|(known, _)| *known != board);
        let new = || (board, board.game.rules().exact_search(board));
        Some(self.search.get_or_insert_with(new).1.as_mut())
    }
}
