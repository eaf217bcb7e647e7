//! What the grader and the host in `python/` tell each other, one JSON line at a time.

use crate::record::python::{self, Exception, Facts, Signature};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// One run of the submission from fresh globals.
#[derive(Clone, Debug, Serialize)]
pub struct Job {
    #[serde(flatten)]
    pub task: JobKind,
    pub seed: u64,
    pub argv: Vec<String>,
    /// The top-level statements to skip, by index.
    pub left_out: Vec<usize>,
    /// The statements of the main block to run after the others, by index.
    pub borrowed: BTreeSet<usize>,
    /// The rows and columns of a board to look for among the variables of the strategy's callers.
    pub look_for: Option<(usize, usize)>,
    /// The name of the strategy's function.
    pub strategy: String,
    /// CPU seconds until the first read, or for each call of the strategy.
    pub patience: f64,
    /// Whether the strategy may name a cell by its row and its column.
    pub takes_pairs: bool,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "job", rename_all = "snake_case")]
pub enum JobKind {
    Load {
        game: String,
    },
    Call {
        function: String,
        arguments: Vec<Value>,
        script: Option<StandIn>,
        /// Functions whose calls are reported, each with the globals that it reads.
        watch: Vec<(String, Vec<String>)>,
    },
    MainProgram,
    MainBlock,
    AskStrategy {
        /// A seed and the arguments for each.
        calls: Vec<(u64, Vec<Value>)>,
        /// By the clock. No call starts after them.
        seconds_left: f64,
    },
    CallHelper {
        function: String,
        calls: Vec<Vec<Value>>,
        /// CPU time.
        seconds_each: f64,
        /// By the clock. No call starts after them.
        seconds_left: f64,
    },
}

/// What a stand-in for the strategy returns.
#[derive(Clone, Debug, Serialize)]
pub struct StandIn {
    pub answers: Vec<Value>,
    /// The answer for each column or cell. After `answers` the stand-in gives the first that is
    /// open, and where there is none it calls the real strategy.
    pub columns: Vec<Value>,
    /// The argument that is the board, and the top cell of each column in it. Without them
    /// the stand-in tells an open column by counting the moves, for which it needs the rest.
    pub top_cells: Option<(usize, Vec<TopCell>)>,
    pub rows: usize,
    pub first_answer: i64,
    pub first_typed: i64,
    /// How many of the lines typed are set-up answers.
    pub questions: usize,
}

/// Its indices in the board, and what it holds when empty.
pub type TopCell = (Vec<usize>, Value);

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Facts(Box<Facts>),
    /// A worker waits for a job.
    Ready,
    /// With the CPU seconds since the last input.
    Stop(Halt, f64),
    /// A worker has gone, with that status.
    Ended(i32),
    /// A worker has gone, by that signal.
    Killed(i32),
    /// That top-level statement runs next.
    Statement(usize),
    Functions(BTreeMap<String, Signature>),
    Call(Call),
    /// What the strategy did when it was called alone, and in how many CPU seconds.
    Answer(Returned, f64),
    /// What a helper function returned; nothing if it asked to exit.
    Helped(Option<python::Returned>),
    /// What either of them raised.
    Raised(Exception, f64),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    Waiting,
    Exited(i32),
    Crashed(Exception),
    Over(Resource),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    Time,
    Memory,
}

/// A call that the submission's own game made.
#[derive(Clone, Debug, Deserialize)]
pub struct Call {
    pub function: String,
    /// A value of a type that JSON lacks is an object that names the type.
    pub arguments: Vec<Value>,
    /// Whether it got more, which can be passed only by name.
    pub has_other_arguments: bool,
    /// What has the board's size among its callers' variables, if the job looks for that.
    pub nearby: BTreeMap<String, Value>,
    /// None if it raised an exception.
    pub answer: Option<Returned>,
    pub seed: u64,
    /// Whether globals that the function reads have changed since its last call.
    pub game_changed_globals: bool,
    /// Whether the call itself changed them, or its arguments.
    pub changed_memory: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Returned {
    Number(i64),
    /// A number as a string.
    Digits(i64),
    /// A tuple or list of two numbers.
    Pair(i64, i64),
    /// Anything else, as Python shows it.
    Other(String),
}

impl Returned {
    pub fn may_be_a_move(&self) -> bool {
        !matches!(self, Returned::Other(_))
    }

    /// As Python shows it.
    pub fn shown(self) -> String {
        match self {
            Returned::Number(number) => number.to_string(),
            Returned::Digits(number) => format!("'{number}'"),
            Returned::Pair(row, col) => format!("({row}, {col})"),
            Returned::Other(shown) => shown,
        }
    }
}
