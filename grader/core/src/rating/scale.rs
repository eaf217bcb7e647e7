//! What differs from game to game in measuring strength.

use piskvorky::rules::Board;

/// The most basic comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    /// Complete a line.
    Win,
    /// Stop the opponent's line.
    Block,
    /// Do not open a line for the opponent.
    Caution,
    /// Keep a won position won, or a drawn one drawn.
    Keep(Reach),
}

/// How far one must look to keep a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Near,
    Middle,
    Far,
}

/// How the game's positions are solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solving {
    /// At once, whatever the board's size.
    Formula,
    /// By a search, so only late in a game. A position's reach is near, or middle, if one side
    /// wins within that many moves of its own.
    Search { near: usize, middle: usize },
}

#[derive(Clone, Debug)]
pub struct RatingScale {
    /// The board on which play is measured best. If no solver serves it, only tactics are.
    pub main_board: Board,
    /// Groups of boards to cut positions from, the smallest first, since a slow search may
    /// never return from a large one.
    pub probe_boards: Vec<Vec<Board>>,
    /// The boards to play on in turn, and how often, where the strategy cannot be called.
    pub sparring_boards: Vec<Board>,
    pub sparring_games: usize,
    /// The ways to avoid a loss on the next move. The level `tactical` needs the first.
    pub defences: &'static [Skill],
    /// The skill at taking wins and at the first defence that `tactical` needs, from 0 to 1.
    pub demanded: f64,
    /// The skill at keeping positions that a rule of thumb, such as favouring the centre, stays under.
    pub habit: f64,
    pub solving: Solving,
}
