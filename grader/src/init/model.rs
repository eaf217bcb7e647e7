//! Opens a model solution for each step of learning, under the file as it then stands.

use crate::check::{Options, Setup, SubmissionArgs, check};
use crate::machine::ThisMachine;
use crate::subject::python::learn_table;
use anyhow::{Context, Result, bail};
use grader_core::discover::{Lost, Manner, discover_any, rules_alone};
use grader_core::learn::{self, Draft, key};
use grader_core::messages::t;
use grader_core::play::GameRunner;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use std::time::{Duration, Instant};

/// One thing left open may uncover another, but not for ever.
const MOST_CHECKS: usize = 4;

pub struct Model {
    pub target: SubmissionArgs,
    pub options: Options,
    pub seed: u64,
}

pub struct Learnt {
    pub file: String,
    /// What could not be learnt, and how the model does under the file.
    pub report: String,
}

impl Model {
    pub fn learn(&self, game: Game, line: Option<usize>) -> Result<Learnt> {
        let (mut draft, manner) = self.outline(game, line)?;
        self.with_runner(&draft.clone(), |runner, _| {
            learn::learn_output(&mut draft, runner, &manner, self.seed)
        })?;
        self.learn_python(&mut draft)?;
        let mut report = check(&self.open(&draft)?)?;
        for _ in 1..MOST_CHECKS {
            if !learn::excuse(&mut draft, &report) {
                break;
            }
            report = check(&self.open(&draft)?)?;
        }
        let other_seed = self.seed.wrapping_add(1);
        let likeness = self
            .with_runner(&draft, |runner, deadline| learn::verify(runner, other_seed, deadline))?;
        Ok(Learnt {
            file: draft.text(&self.target.name()),
            report: learn::account(&draft, &likeness, &report),
        })
    }

    /// Most models are whole programs without arguments. But one that asks no questions may
    /// also take the built-in arguments, or have a function that does, and then says more so.
    fn outline(&self, game: Game, line: Option<usize>) -> Result<(Draft, Manner)> {
        let usual = rules_alone(game, line)?;
        let mut bare = usual.clone();
        bare.python.whole_program = true;
        bare.program.arguments.clear();
        let is_told = |draft: &Draft| !draft.assignment().program.arguments.is_empty();
        let lost = match self.outline_under(&bare)? {
            Ok(found) if !found.1.questions.is_empty() => return Ok(found),
            Ok(found) => {
                return Ok(self
                    .outline_under(&usual)?
                    .ok()
                    .filter(|it| is_told(&it.0))
                    .unwrap_or(found));
            }
            Err(lost) => lost,
        };
        let reason = match self.outline_under(&usual)? {
            Ok((mut draft, manner)) => {
                if !is_told(&draft) {
                    draft.set([key("program.arguments", &usual.program.arguments)])?;
                }
                return Ok((draft, manner));
            }
            Err(again) => {
                lost.reason().or(again.reason()).unwrap_or_else(|| t!("learn.cannot_run"))
            }
        };
        bail!(t!("learn.lost", model = self.target.name(), game = game, reason = reason))
    }

    fn outline_under(&self, assignment: &Assignment) -> Result<Result<(Draft, Manner), Lost>> {
        let mut assignment = assignment.clone();
        self.options.sandbox.apply(&mut assignment.limits);
        let machine = ThisMachine::new(None);
        let deadline = Duration::from_secs_f64(self.options.check_seconds(&assignment));
        let submission = self.target.open(&assignment, &self.options, machine.began + deadline)?;
        let Some(subject) = submission.subject() else { return Ok(Err(Lost::CannotRun)) };
        let runner = GameRunner::new(subject, &assignment, &machine, deadline);
        let found = match discover_any(&runner, self.seed)? {
            Ok(manner) => Ok((learn::outline(&runner, &manner)?, manner)),
            Err(lost) => Err(lost),
        };
        machine.clear_progress();
        let Ok((mut draft, manner)) = found else { return Ok(found) };
        let is_whole = assignment.python.whole_program;
        draft.set([
            key("python.whole_program", is_whole),
            key("python.file", ""),
            key("python.demanded", false),
        ])?;
        Ok(Ok((draft, manner)))
    }

    fn learn_python(&self, draft: &mut Draft) -> Result<()> {
        let Some(path) = self.target.python_file() else { return Ok(()) };
        let (options, assignment) = (&self.options, draft.assignment());
        let deadline = Instant::now() + Duration::from_secs_f64(options.check_seconds(assignment));
        let (table, remarks) =
            learn_table(path, options.python.as_deref(), assignment, &options.sandbox, deadline)?;
        let table = toml::Table::try_from(table)?;
        let order = [
            "file",
            "only",
            "demanded",
            "whole_program",
            "game",
            "strategy",
            "show",
            "board",
            "helpers",
        ];
        draft.offer(
            order
                .into_iter()
                .filter_map(|name| Some(key(&format!("python.{name}"), table.get(name)?))),
        );
        remarks.into_iter().for_each(|remark| draft.note(remark));
        Ok(())
    }

    /// It reads the very text that will be printed, as `grader check --assignment` will.
    fn open(&self, draft: &Draft) -> Result<Setup> {
        let file = tempfile::NamedTempFile::new().context("cannot make a temporary file")?;
        std::fs::write(&file, draft.text("")).context("cannot write a temporary file")?;
        let assignment = Some(file.path().to_owned());
        Setup::new(
            &self.target,
            &Options { assignment, seed: Some(self.seed), ..self.options.clone() },
            None,
        )
    }

    fn with_runner<T>(
        &self,
        draft: &Draft,
        work: impl FnOnce(&GameRunner, Duration) -> Result<T>,
    ) -> Result<T> {
        let setup = self.open(draft)?;
        let subject = setup.submission.subject().with_context(|| t!("learn.cannot_run"))?;
        let done = work(
            &GameRunner::new(subject, &setup.assignment, &setup.machine, setup.deadline),
            setup.deadline,
        );
        setup.machine.clear_progress();
        done
    }
}
