//! Applies the severities and the rubric to a stored result, which takes no games.

use super::manifest::{Manifest, assignment_for};
use super::store::{self, Store, StoredGrade};
use anyhow::Result;
use grader_core::judge::severity;
use grader_core::score;
use piskvorky::assignment::Assignment;

pub fn apply(StoredGrade { class, report }: &mut StoredGrade, assignments: &[Assignment]) {
    let game = report.as_ref().map(|report| report.game.as_str());
    let Some(assignment) = assignment_for(assignments, game) else { return };
    class.max = assignment.rubric.max_with_marks();
    if let Some(report) = report {
        let as_played = class.before_severity.take().unwrap_or_else(|| report.clone().into());
        *report = (*as_played).clone();
        severity::apply(report, assignment);
        class.before_severity = (*report != *as_played).then_some(as_played);
        score::apply(report, assignment);
    }
}

/// Scores those who are not in the download by the same rubric as everyone else.
pub fn rescore_absent(manifest: &Manifest, store: &Store) -> Result<()> {
    for mut stored in manifest.absent.iter().filter_map(|it| store::read_record(&store.root, it)) {
        let game = stored.report.as_ref().map(|report| report.game.as_str());
        let mut games = manifest.assignments.iter().map(|assignment| assignment.game.name());
        if stored.class.rubric != manifest.rubric
            && games.any(|it| game.is_none_or(|game| game == it))
        {
            stored.class.rubric = manifest.rubric.clone();
            apply(&mut stored, &manifest.assignments);
            store.save(&stored)?;
        }
    }
    Ok(())
}
