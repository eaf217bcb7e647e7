//! From bytes to events: what a program printed, read as a game.
//!
//! Everything here is a pure function of a record and a [`Style`], so a game
//! can be read again once more is known about the program.

mod answers;
pub mod callsigns;
mod closing;
mod clues;
mod follow;
mod grid;
mod layout;
mod learn;
mod prompts;
mod sight;
mod sizing;
mod sketch;
mod style;
mod terminal;
#[cfg(test)]
mod tests;
mod text;

pub use answers::answer_to;
pub use closing::{Claim, claim};
pub use clues::{late_prompt, ruler_widths, shown_widths};
pub use follow::{Follower, Next, follow};
pub use grid::Grid;
pub use layout::Cells;
pub use learn::{Fit, fit_board, fit_program, learn_announcement, score};
pub use prompts::{is_pause, offers_rematch};
pub use sight::{look, shows_whole_game};
pub use sizing::{Extent, Sizing};
pub use sketch::{Sketch, sketches};
pub use style::Style;
pub use text::{is_wordy, labelled_columns, last_wording, lines_of, numbers, ruler, wording};
