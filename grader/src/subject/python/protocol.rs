//! What the grader and the host in `python/` tell each other, one JSON line at a time.

use super::facts::Facts;
use crate::subject::Crash;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

/// One run of the submission from fresh globals.
#[derive(Clone, Debug, Serialize)]
pub struct Job {
    #[serde(flatten)]
    pub task: Task,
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
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "job", rename_all = "snake_case")]
pub enum Task {
    Load {
        game: String,
    },
    Call {
        function: String,
        arguments: Vec<Value>,
        script: Option<Script>,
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
}

/// What a stand-in for the strategy returns.
#[derive(Clone, Debug, Serialize)]
pub struct Script {
    pub answers: Vec<Value>,
    /// The answer for each column. After `answers` the stand-in gives the first that is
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

#[derive(Clone, Debug, Deserialize)]
pub struct Exception {
    pub kind: String,
    pub message: String,
    pub line: Option<u32>,
    pub traceback: String,
    pub in_strategy: bool,
    /// The module or global that was not found.
    pub missing: Option<String>,
    /// Whether that is a module of the standard library, absent from this machine.
    pub missing_is_standard: bool,
}

impl Exception {
    pub fn to_crash(&self) -> Crash {
        let place = self.line.map(|line| format!(" in line {line}")).unwrap_or_default();
        Crash {
            cause: format!("{}{place}", self.kind),
            detail: self.traceback.clone(),
            line: self.line,
            in_strategy: self.in_strategy,
        }
    }

    pub fn missing_global(&self) -> Option<&str> {
        self.missing.as_deref().filter(|_| self.kind == "NameError")
    }

    pub fn missing_module(&self) -> Option<&str> {
        self.missing.as_deref().filter(|_| self.kind == "ModuleNotFoundError")
    }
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
    /// Anything else, as Python shows it.
    Other(String),
}

impl Returned {
    pub fn number(&self) -> Option<i64> {
        match self {
            Returned::Number(number) | Returned::Digits(number) => Some(*number),
            Returned::Other(_) => None,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Signature {
    pub line: u32,
    pub parameters: Vec<Parameter>,
    /// Whether it has `*args`.
    pub takes_any: bool,
    pub needs_keywords: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Parameter {
    pub name: String,
    /// As Python shows it.
    pub default: Option<String>,
}

impl Parameter {
    /// Reads `name` or `name=default`, as an assignment writes it.
    pub fn parse(text: &str) -> Parameter {
        let mut parts = text.splitn(2, '=').map(str::trim);
        let name = parts.next().unwrap_or_default().to_owned();
        Parameter { name, default: parts.next().map(|value| value.replace('"', "'")) }
    }
}

impl Signature {
    /// Whether it can be called with so many arguments.
    pub fn takes(&self, count: usize) -> bool {
        let required = self.parameters.iter().filter(|each| each.default.is_none()).count();
        let enough_room = self.takes_any || count <= self.parameters.len();
        required <= count && enough_room && !self.needs_keywords
    }
}
