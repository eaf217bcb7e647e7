//! `check.html`: what `grader check --for-student` does with a Python file.

use crate::page::{self, Told};
use crate::python;
use anyhow::Result;
use grader_core::discover::{Lost, discover_any, open_unknown};
use grader_core::examine::{Examination, examine};
use grader_core::play::{GameRunner, Machine, Subject};
use grader_core::python::PythonFile;
use grader_core::report::html;
use grader_core::result::Report;
use grader_core::site::Site;
use piskvorky::assignment::Assignment;
use piskvorky::fixture::Fixture;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::time::Duration;

/// The whole check gets this many times its usual time, as it has one core and a slower Python.
const SLOWNESS: f64 = 5.0;

#[derive(Deserialize)]
pub struct Submission {
    /// The name of the file to check.
    program: String,
    files: BTreeMap<String, Vec<u8>>,
}

struct Browser {
    began: Duration,
}

impl Machine for Browser {
    fn now(&self) -> Duration {
        page::now().saturating_sub(self.began)
    }

    /// The hosts' clock does not follow the real one, so there is nothing to wait for.
    fn sleep(&self, _: Duration) {}

    fn cores(&self) -> usize {
        1
    }

    fn for_each(
        &self,
        count: usize,
        _: &dyn Fn() -> usize,
        work: &(dyn Fn(usize) -> Result<()> + Sync),
    ) -> Result<()> {
        (0..count).try_for_each(work)
    }

    fn game_started(&self) {
        page::tell(Told::GameStarted, &[]);
    }
}

pub fn run(site: &Site, Submission { program, files }: Submission) -> Result<Value> {
    let (machine, seed) = (&Browser { began: page::now() }, site.seed);
    let deadline = Duration::from_secs_f64(site.assignment.limits.check_seconds * SLOWNESS);
    let open = |assignment: &Assignment| {
        let loaded = python::load(&program, &files)?;
        PythonFile::study(loaded, assignment.clone(), deadline.saturating_sub(machine.now()))
    };
    let (file, assignment, discovery) = if site.demands.rules_only {
        let attempt = |assignment: &Assignment| {
            let file = open(assignment)?;
            let runner =
                subject(&file).map(|it| GameRunner::new(it, assignment, machine, deadline));
            let discovery =
                runner.map_or(Ok(Err(Lost::CannotRun)), |it| discover_any(&it, seed))?;
            Ok((file, discovery))
        };
        let (file, own, discovery) = open_unknown(&site.assignment, site.has_arguments, attempt)?;
        (file, own, Some(discovery))
    } else {
        (open(&site.assignment)?, site.assignment.clone(), None)
    };
    let read = |text: &String| {
        Ok(Fixture::parse(text, "a fixture", Some(&assignment))?.under(&assignment)?)
    };
    let terms = Examination {
        assignment: &assignment,
        fixtures: &site.fixtures.iter().map(read).collect::<Result<Vec<_>>>()?,
        demands: site.demands,
        discovery: discovery.as_ref(),
        budget: site.budget,
        machine,
        seed,
        deadline,
    };
    let report = examine(&terms, subject(&file), Some(&file))?;
    let report = Report { submission: program, ..report }.for_student();
    Ok(
        json!({ "html": html::body(&report).into_string(), "json": grader_core::report::json(&report) }),
    )
}

fn subject(file: &PythonFile) -> Option<&dyn Subject> {
    file.can_play().then_some(file)
}
