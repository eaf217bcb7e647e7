//! `grader check`: from a submission to its report.

mod options;
pub mod replay;
mod setup;
mod submission;

pub use options::Options;
pub use setup::{Setup, demands, load_assignment, load_fixtures, with_options};
pub use submission::SubmissionArgs;

use crate::console::print;
use anyhow::{Context, Result};
use grader_core::examine::{Examination, examine};
use grader_core::messages::t;
use grader_core::report::{Format, render};
use grader_core::result::{Report, Status, Verdict};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const EXAMPLES: &str = "Examples:
  grader check uloha04.py
  grader check --game treblecross --seed 7 ./game
  grader check --rules-only --game tictactoe any-course.py
  grader check --format json -- java -cp out Game
  grader check --answer '{rows}' --answer '{cols}' --args '' ./asks-for-its-size

Exit status: 0 if no check failed, 1 if one did, 2 if the grader could not do its job
or saw too little for a verdict.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    target: SubmissionArgs,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Save each failing game in this folder, for `grader replay`
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Leave out what is meant for a teacher, and what hidden fixtures would reveal
    #[arg(long)]
    for_student: bool,
    /// Every option at once, as `grader class` hands them on
    #[arg(long, hide = true, value_name = "JSON")]
    all_options: Option<String>,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let options = match &args.all_options {
        Some(json) => serde_json::from_str(json).context("--all-options cannot be read")?,
        None => args.options,
    };
    crate::console::speak(options.lang);
    let mut report = check(&Setup::new(&args.target, &options, None)?)?;
    if args.for_student {
        report = report.for_student();
    }
    match &args.save {
        Some(folder) => save_games(&mut report, folder)?,
        None if args.format == Format::Text && failing_games(&report).next().is_some() => {
            report.notes.push(t!("note.how_to_save", seed = report.seed));
        }
        None => {}
    }
    print(&render(&report, args.format))?;
    Ok(exit_code(report.verdict))
}

pub fn check(setup: &Setup) -> Result<Report> {
    let Setup {
        assignment, submission, fixtures, machine, demands, budget, seed, deadline, ..
    } = setup;
    let terms = Examination {
        assignment,
        fixtures,
        machine,
        demands: *demands,
        discovery: setup.discovery.as_ref(),
        budget: *budget,
        seed: *seed,
        deadline: *deadline,
    };
    let report = examine(&terms, submission.subject(), submission.python());
    machine.clear_progress();
    let report = report?;
    let notes = [setup.notes.clone(), report.notes, submission.notes()].concat();
    Ok(Report { submission: setup.name.clone(), notes, ..report })
}

fn exit_code(verdict: Verdict) -> ExitCode {
    match verdict {
        Verdict::Pass => ExitCode::SUCCESS,
        Verdict::Fail => ExitCode::FAILURE,
        Verdict::Incomplete => ExitCode::from(crate::console::COULD_NOT_GRADE),
    }
}

/// Each failed check's id, and its game as a fixture.
fn failing_games(report: &Report) -> impl Iterator<Item = (&str, &str)> {
    let failed = report.checks.iter().filter(|check| check.status == Status::Fail);
    failed.filter_map(|check| {
        Some((check.id.as_str(), check.evidence.as_ref()?.game.as_ref()?.fixture.as_deref()?))
    })
}

fn save_games(report: &mut Report, folder: &Path) -> Result<()> {
    let mut notes = Vec::new();
    for (id, fixture) in failing_games(report) {
        // An earlier run's game may be the one that somebody is working on.
        let names = (1..).map(|n| {
            folder.join(if n == 1 { format!("{id}.toml") } else { format!("{id}-{n}.toml") })
        });
        let mut free = names.filter(|path| {
            !path.exists() || std::fs::read(path).is_ok_and(|old| old == fixture.as_bytes())
        });
        let path = free.next().expect("there are endless names");
        std::fs::create_dir_all(folder)
            .and_then(|()| std::fs::write(&path, fixture))
            .with_context(|| format!("cannot write {}", path.display()))?;
        notes.push(t!("note.saved", file = path.display(), submission = report.submission));
    }
    report.notes.extend(notes);
    Ok(())
}
