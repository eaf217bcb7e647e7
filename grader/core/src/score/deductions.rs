//! What failures cost: their own deduction, and a share of what they break or keep unseen.

use super::{hundredths, item};
use crate::judge::catalogue::is_demanded;
use crate::messages::{number, t};
use crate::result::{Category, Check, Obstacle, Report, ScoreItem, Share, Status};
use piskvorky::assignment::{Assignment, Rubric};
use std::collections::BTreeMap;

/// Each failure's own deduction first. The shares follow for as long as `points` last.
pub fn all(report: &Report, assignment: &Assignment, mut points: f64) -> Vec<ScoreItem> {
    let (own, shares): (Vec<_>, Vec<_>) =
        Category::ALL.into_iter().map(|category| of(category, report, assignment)).unzip();
    let (mut items, mut shares) = (own.concat(), shares.concat());
    points += items.iter().map(|item| item.points).sum::<f64>();
    shares.sort_by(|one, other| one.points.total_cmp(&other.points));
    for share in shares {
        let taken = hundredths(points.min(-share.points));
        if taken > 0.0 {
            points -= taken;
            items.push(ScoreItem { points: -taken, ..share });
        }
    }
    items
}

/// Whether it is a failure that the course has not made free. Only such a one costs more
/// for what it breaks or blocks.
pub fn counts(check: &Check, rubric: &Rubric) -> bool {
    check.status == Status::Fail && rubric.deduction(&check.id) > 0.0
}

/// The failure that pays for a check that it kept from being reached.
pub fn blocker<'r>(check: &Check, report: &'r Report, rubric: &Rubric) -> Option<&'r Check> {
    let id = check.blocked_by.as_ref().filter(|_| check.obstacle == Some(Obstacle::Fault))?;
    report.checks.iter().find(|other| other.id == *id && counts(other, rubric))
}

/// A category's deductions: those of its failed checks, and those for the rest of it.
fn of(
    category: Category,
    report: &Report,
    assignment: &Assignment,
) -> (Vec<ScoreItem>, Vec<ScoreItem>) {
    let (rubric, name) = (&assignment.rubric, category.name());
    let checks = || report.checks.iter().filter(move |check| check.category == category);
    let cap = rubric.cap.get(name).copied().unwrap_or(f64::INFINITY);
    let (mut room, mut own, mut rest) = (cap, Vec::new(), Vec::new());
    let take = |check: Option<&str>, reason, points: f64, room: &mut f64| {
        let taken = points.min(*room);
        *room -= taken;
        ScoreItem { check: check.map(str::to_owned), ..item(reason, -taken) }
    };
    for check in checks().filter(|check| check.status == Status::Fail) {
        let due = rubric.deduction(&check.id);
        let reason = match room < due {
            true => t!("score.capped", check = check.id, category = name, cap = number(cap)),
            false => t!("score.failed", check = check.id),
        };
        own.push(take(Some(&check.id), reason, due, &mut room));
    }

    let is_other = |check: &&Check| {
        !matches!(check.status, Status::Fail | Status::Skip)
            && is_demanded(&check.id, assignment)
            && rubric.deduction(&check.id) > 0.0
    };
    let others: Vec<_> = checks().filter(is_other).collect();
    // Under a very high cap, the other checks never cost more than failing them all would.
    room = room.min(others.iter().map(|check| rubric.deduction(&check.id)).sum());
    let at_stake = room;
    for (id, Share { lost, of }, is_broken) in shares(category, &others, report, rubric) {
        let points = (at_stake * lost as f64 / of as f64 * 10.0).round() / 10.0;
        let reason = match is_broken {
            true => t!("score.broken", check = id, lost = lost, of = of),
            false => t!("score.blocked", check = id, lost = lost, of = of, category = name),
        };
        rest.push(take(Some(id), reason, points, &mut room));
    }
    if report.unseen.contains(&category) {
        rest.push(take(None, t!("score.held_back", category = name), room, &mut room));
    }
    (own, rest)
}

/// Each failure's share of a category, and whether that is broken as opposed to blocked.
fn shares<'r>(
    category: Category,
    others: &[&Check],
    report: &'r Report,
    rubric: &Rubric,
) -> Vec<(&'r str, Share, bool)> {
    let failures = report.checks.iter().filter(|it| it.category == category && counts(it, rubric));
    let mut shares: Vec<_> =
        failures.filter_map(|check| Some((check.id.as_str(), check.breaks?, true))).collect();
    let mut blocked = BTreeMap::new();
    for blocker in others.iter().filter_map(|check| blocker(check, report, rubric)) {
        // What a failure was measured to break covers the checks that it touches.
        if !(blocker.category == category && blocker.breaks.is_some()) {
            *blocked.entry(blocker.id.as_str()).or_default() += 1;
        }
    }
    shares.extend(
        blocked.into_iter().map(|(id, lost)| (id, Share { lost, of: others.len() }, false)),
    );
    shares
}
