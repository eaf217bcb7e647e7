//! The situations in which faults live, and the moves that bring them about.

mod goals;
mod mischief;
mod near_miss;
mod opponent;
mod search;
mod situation;
mod target;
mod win;

pub use goals::{Boards, Goal, Need, goals, win_check};
pub use mischief::Burst;
pub use opponent::Opponent;
pub use search::{Steering, compose, stack};
pub use situation::Situation;
pub use target::Target;
pub use win::{Edge, LastMark, Trait, Win};
