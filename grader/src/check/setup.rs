//! From the command line to everything that a check needs.

use super::Options;
use super::submission::{Submission, SubmissionArgs};
use crate::machine::ThisMachine;
use anyhow::{Context, Result, ensure};
use grader_core::campaign::Budget;
use grader_core::discover::{Discovery, Lost, discover_any, open_unknown, rules_alone};
use grader_core::games::USUAL_GAME;
use grader_core::judge::{Demands, catalogue};
use grader_core::messages::t;
use grader_core::play::GameRunner;
use piskvorky::assignment::Assignment;
use piskvorky::chance::fresh_seed;
use piskvorky::fixture::{Fixture, files};
use piskvorky::rules::Game;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Setup {
    pub name: String,
    pub assignment: Assignment,
    pub submission: Submission,
    pub demands: Demands,
    /// Set where only the rules are judged.
    pub discovery: Option<Discovery>,
    pub budget: Budget,
    pub seed: u64,
    /// The teacher's own.
    pub fixtures: Vec<Fixture>,
    pub notes: Vec<String>,
    pub machine: ThisMachine,
    /// On the machine's clock. Nothing new is begun after it.
    pub deadline: Duration,
}

/// Reads a course's file, refusing settings for checks that do not exist.
pub fn load_assignment(path: &Path) -> Result<Assignment> {
    let ids = catalogue::all_ids();
    Ok(Assignment::load_for_checks(path, &ids.iter().map(String::as_str).collect::<Vec<_>>())?)
}

/// Reads a fixture into the assignment's words and numbers.
pub fn load_fixture(path: &Path, assignment: &Assignment) -> Result<Fixture> {
    Fixture::load(path, Some(assignment))?
        .under(assignment)
        .with_context(|| format!("{} does not fit the assignment", path.display()))
}

/// The same for files, and folders of them.
pub fn load_fixtures(paths: &[PathBuf], assignment: &Assignment) -> Result<Vec<Fixture>> {
    let mut fixtures = Vec::new();
    for path in paths {
        for file in files(path)? {
            fixtures.push(load_fixture(&file, assignment)?);
        }
    }
    Ok(fixtures)
}

impl Setup {
    /// `implied` is the game where something other than the options tells it.
    pub fn new(target: &SubmissionArgs, options: &Options, implied: Option<Game>) -> Result<Setup> {
        let machine = ThisMachine::new(options.jobs);
        let deadline =
            |assignment: &Assignment| Duration::from_secs_f64(options.check_seconds(assignment));
        let mut notes = Vec::new();
        let plain = match (&options.assignment, options.game.or(implied)) {
            (Some(path), _) => load_assignment(path)?,
            (None, Some(game)) if options.rules_only => rules_alone(game, options.line)?,
            (None, Some(game)) => Assignment::built_in(game),
            (None, None) => {
                let terms = |game| with_options(Assignment::built_in(game), options);
                let found = target.detect(
                    options,
                    machine.began + deadline(&Assignment::built_in(USUAL_GAME)),
                    terms,
                )?;
                notes.extend(found.is_none().then(|| t!("note.game_unknown")));
                Assignment::built_in(found.unwrap_or(USUAL_GAME))
            }
        };
        if let Some(game) = options.game {
            ensure!(
                game == plain.game,
                "--game is {game}, but the assignment file is for {}",
                plain.game
            );
        }
        let demands = demands(&plain, options);
        let deadline = deadline(&plain);
        let assignment = with_options(plain, options)?;
        let fixtures = load_fixtures(&options.fixtures, &assignment)?;
        let seed = options.seed.unwrap_or_else(fresh_seed);
        let (submission, assignment, discovery) = if options.rules_only {
            let attempt = |assignment: &Assignment| {
                let submission = target.open(assignment, options, machine.began + deadline)?;
                let runner = submission
                    .subject()
                    .map(|it| GameRunner::new(it, assignment, &machine, deadline));
                let discovery =
                    runner.map_or(Ok(Err(Lost::CannotRun)), |it| discover_any(&it, seed))?;
                Ok((submission, discovery))
            };
            let (submission, own, discovery) =
                open_unknown(&assignment, options.args.is_some(), attempt)?;
            (submission, own, Some(discovery))
        } else {
            (target.open(&assignment, options, machine.began + deadline)?, assignment, None)
        };
        Ok(Setup {
            name: target.name(),
            submission,
            discovery,
            budget: Budget {
                thorough: options.thorough,
                most_games: options.max_games.map(|most| most as usize),
            },
            seed,
            assignment,
            demands,
            fixtures,
            notes,
            machine,
            deadline,
        })
    }
}

/// `plain` is the assignment before the options have changed it.
pub fn demands(plain: &Assignment, options: &Options) -> Demands {
    let expects_questions = !plain.program.answers.is_empty();
    Demands { strict: options.strict, expects_questions, rules_only: options.rules_only }
}

pub fn with_options(mut assignment: Assignment, options: &Options) -> Result<Assignment> {
    if let Some(template) = &options.args {
        assignment.program.arguments =
            shlex::split(template).context("--args has a quote that is never closed")?;
    }
    if !options.answer.is_empty() {
        assignment.program.answers = options.answer.clone();
    }
    if options.without_severity {
        assignment.severity.clear();
    }
    assignment.limits.check_seconds = options.check_seconds(&assignment);
    options.sandbox.apply(&mut assignment.limits);
    Ok(assignment)
}
