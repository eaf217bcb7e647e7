//! The situations in which faults live, and the moves that bring them about.

mod goals;
mod invalid_moves;
mod near_miss;
mod opponent;
mod script;
mod search;
mod situation;
mod target;
mod win;

pub use goals::{Boards, Goal, GoalList, LARGEST, Need, seat_name, win_check};
pub use invalid_moves::{InvalidMove, InvalidMoves, Sequel, When};
pub use near_miss::NearMiss;
pub use opponent::Opponent;
pub use script::Script;
pub use search::{Steering, compose, stack};
pub use situation::Situation;
pub use target::{Target, is_vast};
pub use win::{Edge, LastMark, Trait, Win};
