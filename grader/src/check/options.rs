//! The options that say how a submission is checked.

use crate::any_path;
use crate::subject::SandboxOptions;
use grader_core::messages::Language;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
pub struct Options {
    /// connect4, treblecross or tictactoe [default: found out from the submission]
    #[arg(long)]
    pub game: Option<Game>,
    /// A course's own assignment file; `grader init` prints one to start from
    #[arg(long, value_name = "FILE")]
    #[serde(serialize_with = "any_path::serialize", deserialize_with = "any_path::one")]
    pub assignment: Option<PathBuf>,
    /// Use no assignment: find out how the program talks, and judge only its rules
    #[arg(long, requires = "game", conflicts_with_all = ["assignment", "fixtures", "strict"])]
    #[serde(default)]
    pub rules_only: bool,
    /// With --rules-only, how many marks in a line win [default: 4 in connect4, otherwise 3]
    #[arg(long, value_name = "N", requires = "rules_only")]
    pub line: Option<usize>,
    /// Fixes the grader's choices, and a Python submission's too [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The language of the feedback [default: the locale's, or English]
    #[arg(long)]
    pub lang: Option<Language>,
    /// The interpreter for a .py file [default: python3]
    #[arg(long, value_name = "PROGRAM")]
    #[serde(serialize_with = "any_path::serialize", deserialize_with = "any_path::one")]
    pub python: Option<PathBuf>,
    /// Try until every line of the default board has won a game, and allow five times as long
    #[arg(long)]
    pub thorough: bool,
    /// A fixture file of your own, or a folder of them, to play as well
    #[arg(long, value_name = "PATH")]
    #[serde(serialize_with = "any_path::serialize", deserialize_with = "any_path::many")]
    pub fixtures: Vec<PathBuf>,
    /// The answer to a set-up question; may hold {rows}, {cols}, {size} and {starter}
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub answer: Vec<String>,
    /// The program's arguments, such as "--size {size} {starter}", or "" for none
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub args: Option<String>,
    /// Judge blank lines and trailing spaces too
    #[arg(long)]
    pub strict: bool,
    /// How many to run at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Stop after about this many games; what is left is reported as unreached
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub max_games: Option<u32>,
    /// Leaves the assignment file's `[severity]` to `grader class`, which applies it itself.
    #[arg(skip)]
    #[serde(default)]
    pub without_severity: bool,
    #[command(flatten)]
    pub sandbox: SandboxOptions,
}

/// How many times as long a thorough check may take.
const THOROUGH_TIME: f64 = 5.0;

impl Options {
    /// The time for a whole check under that assignment.
    pub fn check_seconds(&self, assignment: &Assignment) -> f64 {
        let usual =
            assignment.limits.check_seconds * if self.thorough { THOROUGH_TIME } else { 1.0 };
        self.sandbox.check_seconds.unwrap_or(usual)
    }
}
