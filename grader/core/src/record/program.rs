//! How a program is started, and what it does between two inputs.

use piskvorky::assignment::{Assignment, WhoStarts, fill};
use piskvorky::rules::{Board, Seats, Side};
use std::time::Duration;

/// Who the program is told to let start, or has to let start unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Starter {
    Side(Side),
    Random,
    TwoComputers,
    TwoHumans,
}

/// How to start one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub board: Board,
    pub starter: Starter,
    /// Seeds the program's randomness, where the subject can.
    pub seed: u64,
    /// The computer's moves, invalid ones included. Only for a subject that takes scripts.
    /// Once they run out, it makes the first move that has room.
    pub script: Option<Vec<i64>>,
}

impl Start {
    pub fn seats(&self) -> Seats {
        match self.starter {
            Starter::TwoHumans => Seats::TWO_HUMANS,
            Starter::TwoComputers => Seats::TWO_COMPUTERS,
            Starter::Side(_) | Starter::Random => Seats::HUMAN_AND_COMPUTER,
        }
    }

    /// Whether the grader chooses both sides' moves.
    pub fn is_scripted(&self) -> bool {
        self.script.is_some() || !self.seats().has_computer()
    }
}

impl Starter {
    /// The nearest that an assignment allows to letting `side` start.
    pub fn allowed(assignment: &Assignment, side: Side) -> Starter {
        match assignment.starters().contains(&side) {
            _ if !assignment.seats().has_computer() => Starter::TwoHumans,
            _ if assignment.rules.starter == WhoStarts::Chance => Starter::Random,
            true => Starter::Side(side),
            false => Starter::Side(side.other()),
        }
    }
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
            Starter::TwoHumans => program.two_humans.clone(),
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
