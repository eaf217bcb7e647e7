//! What a teacher decides about one result, and the points that are a person's to give.

use super::{hundredths, item, sum};
use crate::judge::severity;
use crate::messages::{number, t};
use crate::result::{Check, Report, Score, Status};
use piskvorky::assignment::{Assignment, Rubric};
use std::collections::BTreeMap;

const COMMENT: &str = "source.strategy-comment";

#[derive(Clone, Default)]
pub struct Rulings {
    /// Whether the source has a comment that explains the strategy.
    pub comment: Option<bool>,
    /// What a failed check costs in all, in place of the rubric's price. At 0 it is forgiven.
    pub costs: BTreeMap<String, f64>,
}

/// The points that a person gave, and their remark, by the mark's name.
pub type Marks = BTreeMap<String, (f64, String)>;

impl Rulings {
    /// Changes the checks and the verdict, before they are scored.
    pub(super) fn change_checks(&self, report: &mut Report, assignment: &Assignment) {
        if let Some(counts) = self.comment {
            report.strategy_comment_is_sure = counts;
            if assignment.source.demand_strategy_comment {
                let check = match counts {
                    true => Check::new(COMMENT, Status::Pass, t!("score.comment_counts")),
                    false => Check::new(COMMENT, Status::Fail, t!("score.comment_lacks")),
                };
                let check = severity::apply_to_check(check, assignment);
                match report.checks.iter_mut().find(|known| known.id == COMMENT) {
                    Some(known) if known.status == check.status => {}
                    Some(known) => *known = check,
                    None => report.checks.push(check),
                }
            }
        }
        for check in report.checks.iter_mut().filter(|check| check.status == Status::Fail) {
            if self.costs.get(&check.id) == Some(&0.0) {
                check.status = Status::Warn;
                check.message += &format!("\n{}", t!("score.forgiven"));
            }
        }
        if self.comment.is_some() || !self.costs.is_empty() {
            severity::set_verdict(report);
        }
    }

    /// The assignment under which the checks that have a price of the teacher's cost nothing.
    pub(super) fn freed(&self, assignment: &Assignment) -> Option<Assignment> {
        let priced = || self.costs.iter().filter(|(_, cost)| **cost > 0.0);
        priced().next()?;
        let mut freed = assignment.clone();
        freed.rubric.deduct.extend(priced().map(|(id, _)| (id.clone(), 0.0)));
        Some(freed)
    }

    /// Puts the teacher's prices on the lines of those checks.
    pub(super) fn charge(&self, score: &mut Score) {
        for line in &mut score.items {
            let Some(check) = line.check.as_ref().filter(|_| line.points == 0.0) else { continue };
            if let Some(&cost) = self.costs.get(check) {
                line.reason = t!("score.priced", check = check);
                line.points = hundredths(-cost);
            }
        }
    }
}

/// Adds the rubric's marks. Those that nobody has given yet keep the points provisional.
pub fn add_marks(score: &mut Score, rubric: &Rubric, given: &Marks) {
    for (name, mark) in &rubric.marks {
        score.max = hundredths(score.max + mark.points);
        let Some((points, remark)) = given.get(name) else {
            score.provisional = true;
            score.unearned.push(item(t!("score.mark_open", name = name), mark.points));
            continue;
        };
        let (points, most) = (points.min(mark.points), number(mark.points));
        let line = t!("score.mark", name = name, points = number(points), most = most);
        score.items.push(item(format!("{line} {remark}").trim_end().to_owned(), points));
        if points < mark.points {
            score.unearned.push(item(t!("score.mark_rest", name = name), mark.points - points));
        }
    }
    score.points = sum(score);
}

/// Adds a line, which takes off no more than is left.
pub fn add_line(score: &mut Score, reason: String, points: f64) {
    score.items.push(item(reason, points.max(-score.points)));
    score.points = sum(score);
}
