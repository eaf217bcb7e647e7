//! From bytes to events: what a program printed, read as a game.
//!
//! Everything here is a pure function of a [`Record`] and a [`Style`], so a game
//! can be read again once more is known about the program.

mod closing;
mod clues;
mod course;
mod follow;
mod layout;
mod learn;
mod screen;
mod sight;
mod sizing;
mod style;
#[cfg(test)]
mod tests;
mod text;

pub use closing::{Claim, claim};
pub use clues::{late_prompt, ruler_widths, shown_widths};
pub use course::{ComputerFault, Ending, Exchange, Invalid, Played, Record, Turn, Typed};
pub use follow::{Follower, Next, follow};
pub use layout::Cells;
pub use learn::{Score, fit_board, fit_program, score};
pub use screen::{Line, Screen};
pub use sight::{Relation, Sight, look, pictures};
pub use sizing::{Extent, Sizing};
pub use style::Style;
pub use text::{numbers, ruler, wording};
