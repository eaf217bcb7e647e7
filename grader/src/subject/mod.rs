//! What is graded. A subject only runs games and reports what it saw; it judges nothing.

mod options;
mod os;
pub mod process;
pub mod python;
pub mod sandbox;
mod sys;
#[cfg(test)]
mod tests;

pub use options::{LONGEST_SECONDS, SandboxOptions};
pub use sandbox::Sandbox;

use anyhow::Result;
use piskvorky::assignment::{Assignment, fill};
use piskvorky::rules::{Board, Side};
use std::time::Duration;

/// Who the program is told to let start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Starter {
    Side(Side),
    Random,
    TwoComputers,
}

/// How to start one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub board: Board,
    pub starter: Starter,
    /// Seeds the program's randomness, where the subject can.
    pub seed: u64,
    /// The computer's moves as columns from 0, invalid ones included. Only for a
    /// subject that `takes_scripts`. Once they run out, it plays the leftmost open column.
    pub script: Option<Vec<i64>>,
}

/// Fills in `{rows}`, `{cols}`, `{size}` and `{starter}`.
pub fn fill_start(template: &str, assignment: &Assignment, start: &Start) -> String {
    let program = &assignment.program;
    fill(template, |name| match name {
        "rows" => Some(start.board.rows.to_string()),
        "cols" | "size" => Some(start.board.cols.to_string()),
        "starter" => Some(match start.starter {
            Starter::Side(Side::Human) => program.human_starts.clone(),
            Starter::Side(Side::Computer) => program.computer_starts.clone(),
            Starter::Random => program.random_starts.clone(),
            Starter::TwoComputers => program.two_computers.clone(),
        }),
        _ => None,
    })
}

/// What is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Line(String),
    /// The end of input, for this read and every later one.
    End,
}

/// A limit that the program broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    Time,
    Output,
    Memory,
    Processes,
    FileSize,
}

/// A fatal signal, or an uncaught exception or panic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// One line that is the same whenever this fault strikes: `SIGSEGV`, `IndexError in line 12`.
    pub cause: String,
    /// The traceback or panic message, which is then no part of the output.
    pub detail: String,
    /// The line in the submitted source.
    pub line: Option<u32>,
    /// Whether it is known to have happened inside the computer's strategy.
    pub in_strategy: bool,
}

/// Why the program stopped printing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Waiting,
    /// It ended by itself, with any status.
    Exited(i32),
    Crashed(Crash),
    /// It broke a limit, and has been ended.
    Over(Limit),
}

/// All that the program did between two inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Standard output and error together; at most the output limit.
    pub output: Vec<u8>,
    pub stop: Stop,
    pub cpu: Duration,
}

/// A submission that can play many games at once, one on each thread.
/// An `Err` is always the grader's fault, never the submission's.
pub trait Subject: Sync {
    fn start(&self, start: &Start) -> Result<Box<dyn Run + '_>>;

    /// Whether the grader can play the computer's side too.
    fn takes_scripts(&self) -> bool {
        false
    }

    /// Whether it can be told to let that starter start. One that it cannot be told of
    /// must not be tried, nor held against it.
    fn takes_starter(&self, _starter: Starter) -> bool {
        true
    }
}

/// One game in progress. Dropping it ends every process it started.
pub trait Run {
    /// Types `input` (nothing, at the start), and collects the output until the program
    /// waits or ends. It may use `patience` of CPU time, or sleep that long.
    fn exchange(&mut self, input: Option<&Input>, patience: Duration) -> Result<Reply>;
}
