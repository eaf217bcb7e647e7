//! Brings one student's stored result up to date, with as little work as that takes.

use super::build::{Built, build};
use super::child::{self, ToCheck};
use super::intake::{self, Download, Files, Submission};
use super::settings::Settings;
use super::store::{self, FORMAT, Filing, GradingState, Store, StoredGrade};
use crate::check::Options;
use crate::subject::LONGEST_SECONDS;
use anyhow::{Context, Result, bail};
use grader_core::messages::t;
use grader_core::result::Report;
use grader_core::score;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The date of every staged file, which tells it from one that the build wrote.
const LONG_AGO: Duration = Duration::from_secs(1 << 30);

/// How many times as long a check may take when it is played again.
pub const MORE_TIME: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Graded,
    Rescored,
    Kept,
}

/// What came of a submission's files.
enum GradingResult {
    Checked(Box<Report>),
    /// With what the build printed.
    Unbuilt(String),
}

pub fn bring_up_to_date(
    submission: &Submission,
    download: &Download,
    settings: &Settings,
    store: &Store,
    regrade: bool,
) -> Result<Work> {
    let mut notes = Vec::new();
    let files = intake::choose(submission, download, &settings.wanted, &mut notes);
    let mut class = Filing {
        format: FORMAT,
        student: submission.student.clone(),
        outcome: *files.as_ref().err().unwrap_or(&GradingState::Checked),
        settings: settings.digest.clone(),
        rubric: settings.rubric_digest.clone(),
        files: files.as_ref().map(digest).unwrap_or_default(),
        max: 0.0,
        notes,
        log: String::new(),
        had_more_time: false,
    };
    let stored = store::read_record(&store.root, &submission.student).filter(|stored| {
        let same = stored.class.settings == class.settings && stored.class.files == class.files;
        same && !regrade && stored.class.outcome != GradingState::Error
    });
    let work = match &stored {
        None => Work::Graded,
        Some(stored) if stored.class.rubric != class.rubric => Work::Rescored,
        Some(_) => Work::Kept,
    };
    class.had_more_time = stored.as_ref().is_some_and(|stored| stored.class.had_more_time);
    let attempt = match (files, stored) {
        (Err(_), _) => None,
        (Ok(_), Some(StoredGrade { report: Some(report), .. })) => {
            Some(Ok(GradingResult::Checked(report.into())))
        }
        (Ok(_), Some(unbuilt)) => Some(Ok(GradingResult::Unbuilt(unbuilt.class.log))),
        (Ok(files), None) => Some(grade(files, store, settings, settings.options.clone())),
    };
    store.save(&record(class, attempt, settings))?;
    Ok(work)
}

/// Whether a stored result ran out of time, and has not had more yet.
pub fn needs_more_time(submission: &Submission, store: &Store) -> bool {
    store::read_record(&store.root, &submission.student).is_some_and(
        |StoredGrade { class, report }| {
            !class.had_more_time && report.is_some_and(|report| report.out_of_time)
        },
    )
}

/// Checks a submission again, on this many cores and with more time.
pub fn give_more_time(
    submission: &Submission,
    download: &Download,
    settings: &Settings,
    store: &Store,
    cores: usize,
) -> Result<Work> {
    let files = intake::choose(submission, download, &settings.wanted, &mut Vec::new());
    let (Ok(files), Some(stored)) = (files, store::read_record(&store.root, &submission.student))
    else {
        return Ok(Work::Kept);
    };
    let mut options = settings.options.clone();
    options.sandbox.check_seconds =
        Some((settings.check_seconds() * MORE_TIME).min(LONGEST_SECONDS));
    options.jobs = Some(cores.min(256) as u16);
    // Should this check fail, the first result stays, and the next run tries again.
    let Ok(checked @ GradingResult::Checked(_)) = grade(files, store, settings, options) else {
        return Ok(Work::Kept);
    };
    let class = Filing { had_more_time: true, ..stored.class };
    store.save(&record(class, Some(Ok(checked)), settings))?;
    Ok(Work::Graded)
}

fn record(
    mut class: Filing,
    attempt: Option<Result<GradingResult>>,
    settings: &Settings,
) -> StoredGrade {
    let mut report = None;
    match attempt {
        None => {}
        Some(Ok(GradingResult::Checked(checked))) => report = Some(*checked),
        Some(Ok(GradingResult::Unbuilt(log))) => {
            (class.outcome, class.log) = (GradingState::Unbuilt, log);
            class.notes.push(t!("class.unbuilt"));
        }
        Some(Err(error)) => {
            (class.outcome, class.log) = (GradingState::Error, format!("{error:#}"));
            class.notes.push(t!("class.error"));
        }
    }
    let assignment = settings.assignment(report.as_ref().map(|report| report.game.as_str()));
    class.max = assignment.rubric.max;
    if let Some(report) = &mut report {
        score::apply(report, assignment);
    }
    StoredGrade { class, report }
}

fn digest(files: &Files) -> String {
    let program = files.program.as_deref().unwrap_or_default().as_bytes();
    let contents = files.contents.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
    store::digest(std::iter::once(program).chain(contents))
}

/// Any error here is the grader's or the teacher's, never the student's.
fn grade(
    files: Files,
    store: &Store,
    settings: &Settings,
    options: Options,
) -> Result<GradingResult> {
    let scratch = store.temporary();
    let attempt = grade_in(&scratch, files, settings, options);
    store::remove_tree(&scratch);
    attempt
}

fn grade_in(
    scratch: &Path,
    files: Files,
    settings: &Settings,
    options: Options,
) -> Result<GradingResult> {
    let folder = scratch.join("submission");
    stage(files.contents, &folder).context("cannot put its files in place")?;
    let before = executables(&folder)?;
    if let Some(command) = &settings.build
        && let Built::Badly(log) = build(command, &folder, settings)?
    {
        return Ok(GradingResult::Unbuilt(log));
    }
    let target = match (&settings.run, files.program) {
        (Some(words), _) => ToCheck::Command(words),
        (None, Some(program)) => ToCheck::File(folder.join(program)),
        (None, None) => {
            let mut built = executables(&folder)?;
            built.retain(|file| !before.contains(file));
            match built.as_slice() {
                [(program, _)] => ToCheck::File(program.clone()),
                _ => bail!("the build made {} executables; name one with --run", built.len()),
            }
        }
    };
    let seconds = options.check_seconds(settings.assignment(None));
    Ok(GradingResult::Checked(child::check(&target, &folder, scratch, options, seconds)?.into()))
}

fn stage(contents: Vec<(String, Vec<u8>)>, folder: &Path) -> std::io::Result<()> {
    for (name, bytes) in contents {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, &bytes)?;
        fs::File::open(&path)?.set_modified(UNIX_EPOCH + LONG_AGO)?;
        // A download loses the run bit.
        if intake::is_executable(&bytes) {
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755))?;
        }
    }
    Ok(())
}

fn executables(folder: &Path) -> std::io::Result<Vec<(PathBuf, SystemTime)>> {
    let mut found = Vec::new();
    for item in fs::read_dir(folder)? {
        let (path, facts) = item.and_then(|item| Ok((item.path(), item.metadata()?)))?;
        if facts.is_file() && facts.permissions().mode() & 0o100 != 0 {
            found.push((path, facts.modified()?));
        }
    }
    Ok(found)
}
