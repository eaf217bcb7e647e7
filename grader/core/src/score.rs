//! Points, from a report and the rubric alone, so that a changed rubric needs no new games.

mod deductions;
mod play;
mod rulings;
#[cfg(test)]
mod tests;

pub use rulings::{Marks, Rulings, add_line, add_marks};

use crate::judge::catalogue::is_demanded;
use crate::messages::{number, t};
use crate::result::{Category, Check, Obstacle, Report, Score, ScoreItem, Status};
use piskvorky::assignment::Assignment;

/// The most that a program which finishes no game earns, as a share of the base.
pub const UNFINISHED_SHARE: f64 = 0.25;

/// The most that a program can earn, where it has not shown a whole game.
struct Ceiling {
    points: f64,
    reason: String,
    /// The failure that is to blame, unless it is the grader that saw too little.
    check: Option<String>,
}

/// Replaces `report.score`, and the cost of each failure.
pub fn apply(report: &mut Report, assignment: &Assignment) {
    apply_rulings(report, assignment, &Rulings::default());
    add_marks(&mut report.score, &assignment.rubric, &Marks::new());
}

/// The same under a teacher's rulings, and without the rubric's marks.
pub fn apply_rulings(report: &mut Report, assignment: &Assignment, rulings: &Rulings) {
    rulings.change_checks(report, assignment);
    let freed = rulings.freed(assignment);
    let assignment = freed.as_ref().unwrap_or(assignment);
    let rubric = &assignment.rubric;
    let ceiling = ceiling(report, assignment);
    let mut score = Score { max: rubric.max, ..Score::default() };
    score.items.push(item(t!("score.base"), rubric.base));
    match ceiling {
        Some(_) => play::withhold(&mut score, rubric),
        None => play::award(&mut score, report, assignment, rulings.comment.is_some()),
    }
    score.items.extend(deductions::all(report, assignment, sum(&score)));
    rulings.charge(&mut score);
    if let Some(Ceiling { points, reason, check }) = ceiling.filter(|it| sum(&score) > it.points) {
        score.items.push(ScoreItem { check, ..item(reason, points - sum(&score)) });
    }
    if sum(&score) < 0.0 {
        score.items.push(item(t!("score.floor"), -sum(&score)));
    }
    score.points = sum(&score);
    if report.games_followed == 0 && report.unseen.is_empty() {
        score.review.push(t!("score.review.never_played"));
    }
    let is_open = |check: &Check| {
        matches!(check.obstacle, Some(Obstacle::Time | Obstacle::Unclear))
            && is_demanded(&check.id, assignment)
    };
    score.provisional |= !report.unsettled.is_empty()
        || !report.review.is_empty()
        || report.checks.iter().any(is_open);
    for check in &mut report.checks {
        let own = score.items.iter().filter(|item| item.check.as_ref() == Some(&check.id));
        let cost = hundredths(-own.map(|item| item.points).sum::<f64>());
        check.cost = (check.status == Status::Fail).then_some(cost);
    }
    report.score = score;
}

fn ceiling(report: &Report, assignment: &Assignment) -> Option<Ceiling> {
    let rubric = &assignment.rubric;
    // The failure that kept the most checks on wins from passing.
    let on_wins = report.checks.iter().filter(|check| check.category == Category::Win);
    let blamed = on_wins.filter_map(|check| match check.breaks {
        Some(_) => Some(check).filter(|check| deductions::counts(check, rubric)),
        None => deductions::blocker(check, report, rubric),
    });
    let blamed: Vec<_> = blamed.map(|check| &check.id).collect();
    let check = blamed.iter().max_by_key(|id| blamed.iter().filter(|other| other == id).count());
    let check = check.map(|id| id.to_string());
    let has_finished_none = report.games_followed == 0 || report.games_finished == Some(0);
    if has_finished_none && !report.unseen.is_empty() {
        Some(Ceiling { points: 0.0, reason: t!("score.held_back_all"), check: None })
    } else if report.games_followed == 0 {
        Some(Ceiling { points: 0.0, reason: t!("score.never_played"), check })
    } else if has_finished_none && check.is_some() {
        let points = hundredths(rubric.base * UNFINISHED_SHARE);
        Some(Ceiling { points, reason: t!("score.unfinished", most = number(points)), check })
    } else {
        None
    }
}

fn item(reason: String, points: f64) -> ScoreItem {
    ScoreItem { check: None, reason, points: hundredths(points) }
}

fn sum(score: &Score) -> f64 {
    hundredths(score.items.iter().map(|item| item.points).sum())
}

fn hundredths(points: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (points * 100.0).round() / 100.0 + 0.0
}
