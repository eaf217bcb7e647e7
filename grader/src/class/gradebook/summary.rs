//! What a run tells the teacher, and how its grades differ from those that were there before.

use super::exports::GRADES;
use super::row::{Kind, Row, Standing, commonest};
use super::{overview, sheet};
use crate::class::say;
use anyhow::Result;
use grader_core::messages::number;
use grader_core::report::{defuse, visible};
use serde::Deserialize;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// So many students are named for each kind of thing that may hold for the whole class.
const NAMED: usize = 10;

#[derive(Deserialize)]
pub struct SheetLine {
    points: String,
    feedback: String,
}

impl SheetLine {
    fn slug(&self) -> Option<&str> {
        self.feedback.strip_prefix("feedback/")?.strip_suffix(".html")
    }
}

pub fn read_sheet(folder: &Path) -> Result<Vec<SheetLine>> {
    Ok(csv::Reader::from_path(folder.join(GRADES))?.deserialize().collect::<Result<_, _>>()?)
}

pub fn slugs_in_sheet(folder: &Path) -> Result<HashSet<String>> {
    Ok(read_sheet(folder)?.iter().filter_map(SheetLine::slug).map(str::to_owned).collect())
}

pub fn tell(rows: &[Row], before: &[SheetLine], warnings: &[String], folder: &Path) {
    say(&overview::standings(rows));
    tell_who_moved(rows, before);
    for row in rows.iter().filter(|row| row.standing == Standing::Unusable).take(NAMED) {
        say(&format!("No points for {}: {}", row.member.title(), row.notes.join(" ")));
    }
    let is_flagged = |kind| matches!(kind, Kind::Conflict | Kind::Changed | Kind::AboveMaximum);
    let is_routine = |row: &Row| row.questions.iter().all(|it| is_flagged(it.kind));
    let mut provisional: Vec<_> =
        rows.iter().filter(|it| it.is_provisional && !is_routine(it)).collect();
    provisional.sort_by_key(|row| row.points_to_export().is_some());
    for row in provisional.into_iter().take(NAMED) {
        say(&format!(
            "Provisional points for {}: {}",
            row.member.title(),
            row.all_notes().join(" ")
        ));
    }
    for (error, count) in commonest(rows.iter().filter_map(|it| it.error.as_deref())).iter().take(5)
    {
        eprintln!("grader: could not grade {count} of them: {}", defuse(&visible::line(error)));
    }
    let flags = rows.iter().flat_map(|row| {
        let flagged = row.questions.iter().filter(|question| is_flagged(question.kind));
        flagged.map(|question| format!("{}: {}", row.member.title(), question.text))
    });
    let absent = rows.iter().filter(|row| row.member.is_absent).map(|row| row.member.title());
    let absent = sheet::list(
        "Not in this download, and kept until you give --drop-absent",
        absent.collect(),
    );
    for warning in flags.chain(absent).chain(warnings.iter().cloned()) {
        say(&format!("Warning: {warning}"));
    }
    let to_decide = rows.iter().filter(|row| !row.questions.is_empty()).count();
    let to_mark = rows.iter().filter(|row| !row.to_mark.is_empty()).count();
    if to_decide + to_mark > 0 {
        say(&format!("Left to you in `grader review`: {to_decide} to decide, {to_mark} to mark."));
    }
    say(&format!("Open {}", folder.join("index.html").display()));
}

fn tell_who_moved(rows: &[Row], before: &[SheetLine]) {
    let before: HashMap<_, _> =
        before.iter().filter_map(|it| Some((it.slug()?, &it.points))).collect();
    for row in rows {
        let now = row.points.map(number).unwrap_or_default();
        if let Some(&old) = row.slug().and_then(|slug| before.get(slug)).filter(|&&old| *old != now)
        {
            let [old, now] = [old, &now].map(|it| if it.is_empty() { "no points" } else { it });
            say(&format!("Moved: {} from {old} to {now}.", row.member.title()));
        }
    }
}
