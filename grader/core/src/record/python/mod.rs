//! What was found out about a Python file, besides its games.

mod facts;
mod helpers;
mod values;

pub use facts::{Comment, Facts, Names, Statement};
pub use helpers::{HelperCall, Returned};
pub use values::{Exception, OLD_PYTHON, Parameter, Signature};

use super::{Crash, Limit, Reply, Stop};
use piskvorky::rules::Position;
use std::collections::BTreeMap;
use std::time::Duration;

/// All that the judge needs to know of a file.
pub struct PythonFindings<'a> {
    pub file_name: String,
    /// Whether it is past [`MOST_SOURCE_KB`], and so was treated as empty.
    pub too_large: bool,
    pub facts: &'a Facts,
    pub loading: &'a Loading,
    pub comment: Option<&'a StrategyComment>,
    pub can_play: bool,
    /// Whether more time could have changed what opening the file showed.
    pub study_was_cut_short: bool,
    /// The function that games are started by; none for a file that is played as a script.
    pub game_function: Option<&'a str>,
    /// A global without which the game's function crashes, and that only the main program sets.
    pub needs_main_program: Option<&'a str>,
    /// None where there is no such block, or it was not run.
    pub main_block: Option<&'a MainBlock>,
    /// Whether the file was run as a whole program, and ended without printing or reading.
    pub does_nothing: bool,
    /// Whether the block's crash also came from an import, a game or a call.
    pub main_block_crash_is_known: bool,
    pub calls_strategy: bool,
    pub calls_show: bool,
    /// Whether a game ended within its first moves, by a crash, a broken limit or an exit.
    pub broke_off: bool,
    /// What the strategy returned, if that was never a move.
    pub returns_no_move: Option<&'a str>,
    /// What the strategy raised outside the game, on arguments that it took within it.
    pub crashes_alone: Option<&'a Exception>,
    /// A crash for lack of a module that is neither installed, nor Python's, nor beside the file.
    pub missing_package_error: Option<&'a Exception>,
    /// A crash for lack of a builtin that only Python 2 has.
    pub python_2_error: Option<&'a Exception>,
}

impl PythonFindings<'_> {
    pub fn missing_package(&self) -> Option<&str> {
        self.missing_package_error?.missing_module()
    }

    pub fn signature(&self, function: &str) -> Option<&Signature> {
        self.loading.functions.as_ref()?.get(function)
    }
}

/// One call of the function that shows the board.
pub struct ShowCall {
    pub position: Position,
    pub reply: Reply,
}

#[derive(Clone, Debug)]
pub struct StrategyCall {
    pub position: Position,
    pub answer: Answer,
    pub cpu: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// From 0. It may be full, or outside the board.
    Move(i64),
    /// What was returned, as Python shows it.
    NotAMove(String),
    Crashed(Crash),
    Over(Limit),
}

#[derive(Debug, Default)]
pub struct Loading {
    /// The line of the first statement that starts a game or reads input.
    pub starts_in: Option<u32>,
    pub fault: Option<ImportFault>,
    /// The functions defined; none if the file cannot be imported.
    pub functions: Option<BTreeMap<String, Signature>>,
}

/// A top-level statement that crashed, broke a limit or ended the program.
#[derive(Debug)]
pub struct ImportFault {
    pub line: u32,
    pub stop: Stop,
    pub exception: Option<Exception>,
}

/// What came of running the block until it first read input.
#[derive(Debug)]
pub enum MainBlock {
    Starts,
    Crashes(Exception),
    /// It wants other command-line arguments, or was still at work when it was stopped.
    Undecided,
}

#[derive(Debug)]
pub struct StrategyComment {
    pub line: u32,
    pub text: String,
    /// False where it is only the likeliest of comments that seem to be about other things.
    pub is_sure: bool,
}

/// The largest source that is read.
pub const MOST_SOURCE_KB: usize = 512;
