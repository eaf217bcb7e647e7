//! How everyone in a class is checked, and the digests that tell when it has changed.

use super::digest::digest;
use super::intake::Wanted;
use super::manifest::{Manifest, Run, assignment_for};
use super::store::FORMAT;
use super::student::Student;
use crate::check::{Options, load_assignment, load_fixtures};
use crate::console::language_of_locale;
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use grader_core::discover::rules_alone;
use piskvorky::assignment::Assignment;
use piskvorky::fixture;
use piskvorky::rules::Game;

/// Fixed, so that shards and repeated runs agree without being told.
const DEFAULT_SEED: u64 = 1;

pub struct Settings {
    /// For each `grader check`.
    pub options: Options,
    pub build: Option<String>,
    pub run: Option<Vec<String>>,
    pub wanted: Wanted,
    /// Of all that decides what is played and seen, the submissions aside.
    pub digest: String,
    /// Of all that turns that into verdicts and points.
    pub rubric_digest: String,
    /// The course's own, or the built-in one of each game that may be played.
    pub assignments: Vec<Assignment>,
}

impl Settings {
    pub fn new(given: &Options, build: Option<String>, run: Option<&str>) -> Result<Settings> {
        let mut options = given.clone();
        ensure!(options.sandbox.own_folder.is_none(), "each student has an --own-folder already");
        options.seed.get_or_insert(DEFAULT_SEED);
        grader_core::messages::speak(*options.lang.get_or_insert_with(language_of_locale));
        // The cores go to different students, so that all get the same share of the machine.
        options.jobs = Some(1);
        // With --rules-only, the severities are what leaves out the checks on wording.
        options.without_severity = !options.rules_only;
        let assignments = match (&options.assignment, options.game) {
            (Some(path), _) => {
                let assignment = load_assignment(path)?;
                // A mistake in a fixture shows now, and not once for each student.
                load_fixtures(&options.fixtures, &assignment)?;
                vec![assignment]
            }
            (None, Some(game)) if options.rules_only => vec![rules_alone(game, options.line)?],
            (None, Some(game)) => vec![Assignment::built_in(game)],
            (None, None) => Game::ALL.iter().map(|&game| Assignment::built_in(game)).collect(),
        };
        let split = |command| shlex::split(command).context("--run has an unclosed quote");
        let run = run.map(split).transpose()?;
        ensure!(run.as_ref().is_none_or(|words| !words.is_empty()), "--run names no command");
        let python = || assignments.iter().map(|assignment| &assignment.python);
        let wanted = Wanted {
            files: python().map(|it| it.file.clone()).filter(|it| !it.is_empty()).collect(),
            functions: python().map(|it| it.game.name.clone()).collect(),
            by_command: build.is_some() || run.is_some(),
        };
        let rubric_digest = digest([serde_json::to_vec(
            &assignments.iter().map(|it| (&it.rubric, &it.severity)).collect::<Vec<_>>(),
        )?]);
        let mut parts = parts(&options, &assignments)?;
        parts.push(serde_json::to_vec(&(&build, &run))?);
        let digest = digest(parts);
        Ok(Settings { options, build, run, wanted, digest, rubric_digest, assignments })
    }

    /// The assignment of the game that a submission plays.
    pub fn assignment(&self, game: Option<&str>) -> &Assignment {
        assignment_for(&self.assignments, game).expect("there is always an assignment")
    }

    /// The time that a check gets the first time.
    pub fn check_seconds(&self) -> f64 {
        self.options.check_seconds(self.assignment(None))
    }

    pub fn manifest(&self, students: Vec<Student>, run: Run) -> Manifest {
        let language = self.options.lang.and_then(|language| language.to_possible_value());
        Manifest {
            format: FORMAT,
            seed: self.options.seed.unwrap_or(DEFAULT_SEED),
            language: language.map(|value| value.get_name().to_owned()).unwrap_or_default(),
            settings: self.digest.clone(),
            rubric: self.rubric_digest.clone(),
            students,
            absent: Vec::new(),
            run: Some(run),
            assignments: self.assignments.clone(),
        }
    }
}

/// Files count by what they say, not by where they lie, and what only scores does not count.
fn parts(options: &Options, assignments: &[Assignment]) -> Result<Vec<Vec<u8>>> {
    let mut parts: Vec<Vec<u8>> = vec![env!("CARGO_PKG_VERSION").into()];
    let pathless = Options { game: None, assignment: None, fixtures: vec![], ..options.clone() };
    parts.push(serde_json::to_vec(&pathless)?);
    for assignment in assignments {
        let mut assignment = assignment.clone();
        assignment.rubric = Assignment::built_in(assignment.game).rubric;
        assignment.severity.clear();
        assignment.late = None;
        parts.push(serde_json::to_vec(&assignment)?);
    }
    for path in &options.fixtures {
        for file in fixture::files(path)? {
            let unreadable = || format!("cannot read the fixture {}", file.display());
            parts.push(std::fs::read(&file).with_context(unreadable)?);
            parts.push(file.file_name().unwrap_or_default().as_encoded_bytes().into());
        }
    }
    Ok(parts)
}
