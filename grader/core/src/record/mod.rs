//! What was played and seen, as plain data.

mod game;
mod program;
pub mod python;
mod screen;
mod sight;
mod visit;

pub use game::{ComputerFault, Ending, Exchange, Invalid, Played, Record, Trace, Turn, Typed};
pub use program::{Crash, Input, Limit, Reply, Start, Starter, Stop, fill_start};
pub use screen::{Colour, Glyph, Line, Mark, Screen};
pub use sight::{Difference, Relation, ShownBoard, Sight};
pub use visit::{Errand, Purpose, Step, Visit};
