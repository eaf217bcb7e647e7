//! An assignment's `[severity]`. It is applied to finished checks, so changing it needs no games.

use crate::messages::t;
use crate::result::{Category, Check, Obstacle, Report, Status, Verdict};
use piskvorky::assignment::{Assignment, Severity};

/// The most specific setting decides.
pub fn of(id: &str, assignment: &Assignment) -> Option<Severity> {
    let mut prefixes = std::iter::successors(Some(id), |key| Some(key.rsplit_once('.')?.0));
    prefixes.find_map(|key| assignment.severity.get(key).copied())
}

pub fn apply_to_check(check: Check, assignment: &Assignment) -> Check {
    let is_finding = matches!(check.status, Status::Fail | Status::Warn);
    match of(&check.id, assignment) {
        Some(Severity::Off) => Check::new(&check.id, Status::Skip, t!("skip.off")),
        Some(Severity::Warn) if is_finding => Check { status: Status::Warn, ..check },
        Some(Severity::Fail) if is_finding => Check { status: Status::Fail, ..check },
        _ => check,
    }
}

/// Sets the verdict too. What a check that is switched off had left open no longer is.
pub fn apply(report: &mut Report, assignment: &Assignment) {
    let before = report.checks.clone();
    report.checks = before.iter().map(|it| apply_to_check(it.clone(), assignment)).collect();
    let is_open = |checks: &[Check], category: Category| {
        let mut own = checks.iter().filter(|check| check.category == category);
        own.any(|check| matches!(check.obstacle, Some(Obstacle::Time | Obstacle::Unclear)))
    };
    report.unseen.retain(|&it| is_open(&report.checks, it) || !is_open(&before, it));
    let is_off = |check: &&Check| of(&check.id, assignment) == Some(Severity::Off);
    for check in before.iter().filter(is_off) {
        let is_left = super::computer_validation::is_left_to_the_teacher(check);
        let question = is_left.then(|| t!("validation.read_the_source"));
        for open in [&mut report.review, &mut report.unsettled] {
            open.retain(|text| *text != check.message && Some(text) != question.as_ref());
        }
    }
    set_verdict(report);
}

pub fn set_verdict(report: &mut Report) {
    report.verdict = match report.checks.iter().any(|check| check.status == Status::Fail) {
        true => Verdict::Fail,
        false if report.unseen.is_empty() => Verdict::Pass,
        false => Verdict::Incomplete,
    };
}
