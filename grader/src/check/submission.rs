//! What was handed in, and which game it plays.

use super::Options;
use crate::machine::ThisMachine;
use crate::subject::process::Program;
use crate::subject::python;
use anyhow::Result;
use grader_core::campaign::{Likeness, evidence_of};
use grader_core::examine::PythonSubject;
use grader_core::play::GameRunner;
use grader_core::play::Subject;
use grader_core::python::{Guess, PythonFile};
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Short enough that a program that always hangs is given up on within 30 s.
const DETECTION_MOVE_SECONDS: f64 = 5.0;
const DETECTION: Duration = Duration::from_secs(20);
/// Telling which game it is may take the check's time, divided by this.
const DETECTION_SHARE: u32 = 3;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct SubmissionArgs {
    /// An executable, or a .py file that defines the assignment's functions
    submission: Option<PathBuf>,
    /// A command that starts the submission, such as: -- java -cp out Game
    #[arg(last = true)]
    command: Vec<OsString>,
}

pub enum Submission {
    Python(Box<PythonFile>),
    Program(Box<Program>),
}

impl SubmissionArgs {
    pub fn new(submission: Option<PathBuf>, command: Vec<OsString>) -> SubmissionArgs {
        SubmissionArgs { submission, command }
    }

    pub fn name(&self) -> String {
        let words = self
            .submission
            .iter()
            .map(|path| path.as_os_str())
            .chain(self.command.iter().map(OsString::as_os_str));
        words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
    }

    pub fn python_file(&self) -> Option<&Path> {
        self.submission
            .as_deref()
            .filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("py")))
    }

    pub fn open(
        &self,
        assignment: &Assignment,
        options: &Options,
        deadline: Instant,
    ) -> Result<Submission> {
        if let Some(path) = self.python_file() {
            let file = python::open(
                path,
                options.python.as_deref(),
                assignment,
                &options.sandbox,
                deadline,
            )?;
            return Ok(Submission::Python(Box::new(file)));
        }
        // A bare name means the file here, not a program on PATH.
        let is_bare = |path: &&PathBuf| {
            path.is_relative() && path.components().count() == 1 && !path.starts_with(".")
        };
        let here = self.submission.as_ref().filter(is_bare).map(|name| Path::new(".").join(name));
        let file = here.or(self.submission.clone()).map(PathBuf::into_os_string);
        let command: Vec<_> = file.into_iter().chain(self.command.clone()).collect();
        Ok(Submission::Program(Box::new(Program::new(&command, assignment, &options.sandbox)?)))
    }

    /// The game that it plays, if that can be told. `assignment` gives each game's terms.
    /// It takes at most about a third of the time until `deadline`.
    pub fn detect(
        &self,
        options: &Options,
        deadline: Instant,
        assignment: impl Fn(Game) -> Result<Assignment>,
    ) -> Result<Option<Game>> {
        let guessed = match self.python_file().map(python::guess_game).transpose()?.flatten() {
            Some(Guess::BySignature(game)) => return Ok(Some(game)),
            Some(Guess::ByWords(game)) => Some(game),
            None => None,
        };
        let mut games = Game::ALL.to_vec();
        games.sort_by_key(|&game| Some(game) != guessed);
        let mut found = Vec::new();
        let began = Instant::now();
        let time = deadline.saturating_duration_since(began) / DETECTION_SHARE;
        for game in games {
            if Instant::now() > began + time {
                break;
            }
            let until =
                (began + time).min(Instant::now() + DETECTION.min(time / Game::ALL.len() as u32));
            let mut assignment = assignment(game)?;
            assignment.limits.move_seconds =
                assignment.limits.move_seconds.min(DETECTION_MOVE_SECONDS);
            let submission = self.open(&assignment, options, until)?;
            let Some(subject) = submission.subject() else { continue };
            let (machine, time_left) =
                (ThisMachine::new(Some(2)), until.saturating_duration_since(Instant::now()));
            let likeness =
                evidence_of(&GameRunner::new(subject, &assignment, &machine, time_left), 0);
            machine.clear_progress();
            let likeness = likeness?;
            if likeness.is_sure() || (Some(game) == guessed && likeness.is_plausible()) {
                return Ok(Some(game));
            }
            found.push((likeness, game));
        }
        found.sort_by_key(|&(likeness, _)| std::cmp::Reverse(likeness));
        let runner_up = found.get(1).map_or(Likeness::default(), |&(likeness, _)| likeness);
        let best =
            found.first().filter(|(likeness, _)| *likeness > runner_up).map(|&(_, game)| game);
        Ok(guessed
            .or(best)
            .or(Game::ALL.iter().copied().find(|game| self.name().contains(game.name()))))
    }
}

impl Submission {
    /// `None` if there is no game to play.
    pub fn subject(&self) -> Option<&dyn Subject> {
        match self {
            Submission::Python(file) => file.can_play().then_some(&**file),
            Submission::Program(program) => Some(&**program),
        }
    }

    pub fn python(&self) -> Option<&dyn PythonSubject> {
        match self {
            Submission::Python(file) => Some(&**file),
            Submission::Program(_) => None,
        }
    }

    pub fn notes(&self) -> Vec<String> {
        match self {
            Submission::Python(file) => file.notes(),
            Submission::Program(program) => program.notes(),
        }
    }
}
