//! What is graded. A subject only runs games and reports what it saw; it judges nothing.

mod access;
mod options;
mod os;
pub mod process;
mod protection;
pub mod python;
pub mod sandbox;
mod sys;
#[cfg(test)]
mod tests;

pub use options::{LONGEST_SECONDS, SandboxOptions};
pub use sandbox::Sandbox;

use anyhow::Result;
use grader_core::play::{OnReply, converse};
use grader_core::record::{Input, Reply};
use std::time::{Duration, Instant};

/// One game in progress. Dropping it ends every process it started.
pub trait Run {
    /// Types `input` (nothing, at the start), and collects the output until the program
    /// waits or ends. It may use `patience` of CPU time, or sleep that long.
    fn exchange(&mut self, input: Option<&Input>, patience: Duration) -> Result<Reply>;

    /// Hands each reply to `on_reply`, and types what that gives, until it gives nothing.
    fn converse(&mut self, patience: Duration, on_reply: &mut OnReply) -> Result<()> {
        let began = Instant::now();
        let exchange = |input: Option<&Input>, patience| self.exchange(input, patience);
        converse(exchange, || began.elapsed(), patience, on_reply)
    }
}
