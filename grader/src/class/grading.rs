//! Brings one student's stored result up to date, with as little work as that takes.

use super::attempt::{GradingResult, grade};
use super::intake::{self, Files, Submission};
use super::scoring;
use super::settings::Settings;
use super::store::{self, FORMAT, Filing, GradingState, Outdated, SourceFile, Store, StoredGrade};
use crate::subject::LONGEST_SECONDS;
use anyhow::Result;
use grader_core::messages::t;
use grader_core::result::Report;
use piskvorky::decoding::decode;

/// How many times as long a check may take when it is played again.
pub const MORE_TIME: f64 = 10.0;
/// So much of a submission's source is kept for the teacher to read.
const MOST_SOURCE_FILES: usize = 20;
const MOST_SOURCE_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Graded,
    Rescored,
    Kept,
}

pub fn bring_up_to_date(
    submission: &Submission,
    settings: &Settings,
    store: &Store,
    regrade: bool,
) -> Result<Work> {
    let mut notes = Vec::new();
    let files = intake::choose(submission, &settings.wanted, &mut notes);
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
        before_severity: None,
        outdated: None,
        is_guess: files.as_ref().is_ok_and(|files| files.is_guess),
        handed_in: submission.handed_in(),
        last_seen: Some(jiff::Timestamp::now()),
    };
    let stored = store::read_record(&store.root, &submission.student);
    let stored = stored.filter(|stored| stored.class.outcome != GradingState::Error);
    let is_current = |stored: &&StoredGrade| {
        stored.class.settings == class.settings && stored.class.files == class.files && !regrade
    };
    let current = stored.as_ref().filter(is_current).cloned();
    let work = match &current {
        None => Work::Graded,
        Some(current) if current.class.rubric != class.rubric => Work::Rescored,
        Some(_) => Work::Kept,
    };
    class.had_more_time = current.as_ref().is_some_and(|current| current.class.had_more_time);
    let sources = files.as_ref().map(sources).unwrap_or_default();
    let names =
        files.as_ref().ok().and_then(|it| it.program.clone().zip(it.named_by_student.clone()));
    let attempt = match (files, current) {
        (Err(_), _) => None,
        (Ok(_), Some(current)) => Some(Ok(as_it_was_played(current))),
        (Ok(files), None) => Some(grade(files, store, settings, settings.options.clone())),
    };
    if let (Some(Err(error)), Some(mut last_good)) = (&attempt, stored)
        && matches!(last_good.class.outcome, GradingState::Checked | GradingState::Unbuilt)
    {
        let has_new_files = last_good.class.files != class.files;
        last_good.class.outdated = Some(Outdated { error: format!("{error:#}"), has_new_files });
        return store.save(&last_good).map(|()| work);
    }
    if let (Some(Ok(GradingResult::Checked(report))), Some((name, shown))) = (&attempt, names) {
        class.notes.extend(misnamed(report, &name, &shown, settings));
    }
    // The source goes second, so that a run killed in between shows no code that was not graded.
    store.save(&record(class, attempt, settings))?;
    store.save_sources(&submission.student, &sources)?;
    Ok(work)
}

/// For a student of another shard: no page of theirs stays here, nor a result of older files.
pub fn forget_what_is_stale(submission: &Submission, settings: &Settings, store: &Store) {
    store.remove_pages(&submission.student);
    if let Some(stored) = store::read_record(&store.root, &submission.student) {
        let files = intake::choose(submission, &settings.wanted, &mut Vec::new());
        if stored.class.files != files.as_ref().map(digest).unwrap_or_default() {
            store.remove(&submission.student);
        }
    }
}

/// Whether a stored result ran out of time, and has not had more yet.
pub fn needs_more_time(submission: &Submission, store: &Store) -> bool {
    store::read_record(&store.root, &submission.student).is_some_and(
        |StoredGrade { class, report }| {
            let is_first_try = !class.had_more_time && class.outdated.is_none();
            is_first_try && report.is_some_and(|report| report.out_of_time)
        },
    )
}

/// Checks a submission again, on this many cores and with more time.
pub fn give_more_time(
    submission: &Submission,
    settings: &Settings,
    store: &Store,
    cores: usize,
) -> Result<Work> {
    let files = intake::choose(submission, &settings.wanted, &mut Vec::new());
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
    let class = Filing { had_more_time: true, before_severity: None, ..stored.class };
    store.save(&record(class, Some(Ok(checked)), settings))?;
    Ok(Work::Graded)
}

fn as_it_was_played(StoredGrade { class, report }: StoredGrade) -> GradingResult {
    match class.before_severity.or(report.map(Box::new)) {
        Some(report) => GradingResult::Checked(report),
        None => GradingResult::Unbuilt(class.log),
    }
}

/// Which name is due is known only once the game is.
fn misnamed(report: &Report, name: &str, shown: &str, settings: &Settings) -> Option<String> {
    let is_game_known = settings.assignments.len() == 1 || report.games_followed > 0;
    let demanded = &settings.assignment(Some(&report.game)).python.file;
    (is_game_known && !demanded.is_empty() && name != demanded)
        .then(|| t!("class.misnamed", file = shown, demanded = demanded))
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
    let mut record = StoredGrade { class, report };
    scoring::apply(&mut record, &settings.assignments);
    record
}

fn digest(files: &Files) -> String {
    let program = files.program.as_deref().unwrap_or_default().as_bytes();
    let contents = files.contents.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]);
    crate::class::digest::digest(std::iter::once(program).chain(contents))
}

fn sources(files: &Files) -> Vec<SourceFile> {
    let is_text = |(name, bytes): &&(String, Vec<u8>)| {
        intake::is_source(name) || files.program.as_ref() == Some(name) && bytes.starts_with(b"#!")
    };
    let mut room = MOST_SOURCE_BYTES;
    let excerpt = |(name, bytes): &(String, Vec<u8>)| {
        let mut text = decode(bytes, None).text.into_owned();
        if text.len() > room {
            text.truncate(text.floor_char_boundary(room));
            text += "\n…";
        }
        room = room.saturating_sub(text.len());
        SourceFile { name: name.clone(), text }
    };
    files.contents.iter().filter(is_text).take(MOST_SOURCE_FILES).map(excerpt).collect()
}
