//! The options that say how a submission is checked.

use crate::messages::Language;
use crate::subject::SandboxOptions;
use clap::ValueEnum;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// connect4 or treblecross [default: found out from the submission]
    #[arg(long)]
    pub game: Option<Game>,
    /// A course's own assignment file; `grader init` prints one to start from
    #[arg(long, value_name = "FILE")]
    pub assignment: Option<PathBuf>,
    /// Fixes the grader's choices, and a Python submission's too [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The language of the feedback [default: the locale's, or English]
    #[arg(long)]
    pub lang: Option<Language>,
    /// The interpreter for a .py file [default: python3]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<PathBuf>,
    /// Try until every line of the default board has won a game, and allow five times as long
    #[arg(long)]
    pub thorough: bool,
    /// A fixture file of your own, or a folder of them, to play as well
    #[arg(long, value_name = "PATH")]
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
    /// Stop after about so many games; what is left is reported as unreached
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub max_games: Option<u32>,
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

    /// The command-line arguments that give these options again.
    pub fn to_arguments(&self) -> Vec<OsString> {
        let path = |path: &PathBuf| path.clone().into_os_string();
        let text = |value: &dyn ToString| OsString::from(value.to_string());
        let language = self.lang.and_then(|lang| lang.to_possible_value());
        let single = [
            ("--game=", self.game.map(|game| text(&game))),
            ("--assignment=", self.assignment.as_ref().map(path)),
            ("--seed=", self.seed.map(|seed| text(&seed))),
            ("--lang=", language.map(|value| value.get_name().into())),
            ("--python=", self.python.as_ref().map(path)),
            ("--thorough", self.thorough.then(OsString::new)),
            ("--args=", self.args.as_ref().map(OsString::from)),
            ("--strict", self.strict.then(OsString::new)),
            ("--jobs=", self.jobs.map(|jobs| text(&jobs))),
            ("--max-games=", self.max_games.map(|games| text(&games))),
        ];
        let fixtures = self.fixtures.iter().map(|file| ("--fixtures=", Some(path(file))));
        let answers = self.answer.iter().map(|answer| ("--answer=", Some(answer.into())));
        let given = single.into_iter().chain(fixtures).chain(answers);
        given
            .filter_map(|(flag, value)| {
                Some([OsString::from(flag), value?].join(std::ffi::OsStr::new("")))
            })
            .chain(self.sandbox.to_arguments())
            .collect()
    }
}
