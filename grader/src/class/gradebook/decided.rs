//! The desk's decisions as they bear on one student's present submission.

use super::row::{Kind, Row};
use crate::class::decisions::{
    Choice, Decision, Decisions, Seen, Standing, Topic, in_force, is_conflict,
};
use crate::class::store::StoredGrade;
use grader_core::result::Status;
use grader_core::score::{Marks, Rulings};

pub struct Decided<'a> {
    own: &'a Standing,
    for_all: &'a Standing,
    now: Seen,
}

impl<'a> Decided<'a> {
    pub fn new(decisions: &'a Decisions, record: &StoredGrade) -> Decided<'a> {
        let own = decisions.about(Some(&record.class.student));
        Decided { own, for_all: decisions.about(None), now: Seen::of(record) }
    }

    /// For this student alone. What was said of other code than this no longer holds.
    pub fn own(&self, topic: &Topic) -> Option<&'a Choice> {
        let (decision, choice) = in_force(self.own.get(topic)?)?;
        let is_about_code = matches!(topic, Topic::Comment | Topic::Line { .. });
        (!is_about_code || !self.has_new_files(decision)).then_some(choice)
    }

    pub fn for_all(&self, topic: &Topic) -> Option<&'a Choice> {
        in_force(self.for_all.get(topic)?).map(|(_, choice)| choice)
    }

    /// Whether somebody has agreed with this very submission and result.
    pub fn is_agreed(&self) -> bool {
        let mut all = self.own.get(&Topic::Agreed).into_iter().flatten();
        all.any(|it| it.choice.is_some() && it.seen.as_ref() == Some(&self.now))
    }

    pub fn rulings(&self) -> Rulings {
        let topics = self.own.keys().chain(self.for_all.keys());
        let costs = topics.filter_map(|topic| match topic {
            Topic::Cost { check } => {
                Some((check.clone(), self.own(topic).or(self.for_all(topic))?.number))
            }
            _ => None,
        });
        let comment = self.own(&Topic::Comment).map(|choice| choice.number > 0.0);
        Rulings { comment, costs: costs.collect() }
    }

    pub fn marks(&self) -> Marks {
        let given = self.own.keys().filter_map(|topic| match topic {
            Topic::Mark { name } => {
                self.own(topic).map(|it| (name.clone(), (it.number, it.text.clone())))
            }
            _ => None,
        });
        given.collect()
    }

    /// The file, the line and the text of each.
    pub fn line_remarks(&self) -> Vec<(String, u32, String)> {
        let remarks = self.own.keys().filter_map(|topic| match topic {
            Topic::Line { file, line } => {
                Some((file.clone(), *line, self.own(topic)?.text.clone()))
            }
            _ => None,
        });
        remarks.collect()
    }

    pub fn ask_about_conflicts(&self, record: &StoredGrade, row: &mut Row) {
        let has_failed = |id: &String| {
            let mut checks = record.report.iter().flat_map(|report| &report.checks);
            checks.any(|check| check.id == *id && check.status == Status::Fail)
        };
        let for_all = self.for_all.iter().filter(|(topic, _)| {
            matches!(topic, Topic::Cost { check } if has_failed(check)) && self.own(topic).is_none()
        });
        for (topic, rivals) in self.own.iter().chain(for_all).filter(|(_, it)| is_conflict(it)) {
            let said = rivals.iter().filter(|it| it.choice.is_some());
            let said = said
                .map(|it| format!("{}: {}", it.origin().who, topic.describe(it.choice.as_ref())));
            let said = said.collect::<Vec<_>>().join("; ");
            row.ask(
                Kind::Conflict,
                format!("Conflict over the {} ({said}).", topic.name()),
                row.max,
            );
        }
    }

    /// What has changed since `seen`, unless somebody has agreed with how it is now.
    pub fn change_since(&self, seen: &Seen, counts_points: bool) -> Option<&'static str> {
        let has_new_result = counts_points && seen.points != self.now.points;
        let change = (seen.files != self.now.files).then_some("submission");
        change.or(has_new_result.then_some("result")).filter(|_| !self.is_agreed())
    }

    pub fn ask_about_changes(&self, row: &mut Row) {
        let standing = self.own.values().filter_map(|rivals| Some(in_force(rivals)?.0));
        for decision in standing.filter(|it| !matches!(it.topic, Topic::Agreed | Topic::Comment)) {
            let counts_points = matches!(decision.topic, Topic::Total | Topic::Remark);
            if let Some(what) =
                decision.seen.as_ref().and_then(|it| self.change_since(it, counts_points))
            {
                let (who, topic) = (decision.origin().who, decision.topic.name());
                row.ask(
                    Kind::Changed,
                    format!("The {what} has changed since {who} gave the {topic}."),
                    row.max,
                );
            }
        }
    }

    fn has_new_files(&self, decision: &Decision) -> bool {
        decision.seen.as_ref().is_some_and(|seen| seen.files != self.now.files)
    }
}
