//! Making, trying out and undoing a decision.

use super::state::Desk;
use crate::class::decisions::{Choice, Decision, Seen, Topic};
use crate::class::gradebook::compare_with_class;
use crate::class::gradebook::row::Row;
use crate::class::store::{FORMAT, StoredGrade};
use anyhow::{Context, Result, ensure};
use grader_core::result::Status;
use jiff::Timestamp;
use serde::Deserialize;
use std::sync::Arc;
use std::time::Instant;

const LONGEST_TEXT: usize = 5000;
const MOST_POINTS: f64 = 1e6;

/// What the page asks for.
#[derive(Deserialize)]
pub struct Wish {
    /// None for the whole class.
    slug: Option<String>,
    topic: Topic,
    choice: Option<Choice>,
    /// The ids of the decisions that the page showed. Only those are replaced.
    known: Vec<String>,
    /// The submission that it showed.
    seen: Option<Seen>,
}

impl Desk {
    pub fn decide(&mut self, wish: Wish) -> Result<Decision> {
        let decision = self.draft(wish)?;
        self.record(decision.clone())?;
        Ok(decision)
    }

    /// Each student whose points it would change, as they are and as they would be.
    pub fn preview(&self, wish: Wish) -> Result<Vec<(&Row, Row)>> {
        let decision = self.draft(wish)?;
        let (places, mut book) = (self.touched_by(&decision)?, (*self.book).clone());
        book.decisions.add(decision);
        let both =
            places.iter().map(|&place| &self.rows[place]).zip(self.rows_under(&book, &places)?);
        Ok(both.filter(|(now, then)| now.points != then.points).collect())
    }

    /// Takes back the decision of that id, or else this person's latest. Returns it.
    pub fn undo(&mut self, id: Option<&str>) -> Result<Decision> {
        let all = &self.book.decisions.all;
        let is_meant = |it: &&Decision| id.map_or(it.who == self.who, |id| it.id == id);
        let mut standing =
            all.iter().rev().filter(is_meant).filter_map(|it| Some((it, self.holder(it)?)));
        let (undone, holder) = standing.next().context("there is nothing to undo")?;
        let (undone, holder) = (undone.clone(), holder.clone());
        let mut earlier: Vec<_> =
            all.iter().filter(|it| undone.replaces.contains(&it.id)).cloned().map(Some).collect();
        if earlier.is_empty() {
            earlier.push(None);
        }
        // If it had settled a conflict, each side of that comes back.
        for earlier in earlier {
            self.record(Decision {
                id: self.journal.next_id(),
                who: self.who.clone(),
                when: Timestamp::now(),
                student: self.current(&holder)?.map(|record| record.class.student.clone()),
                choice: earlier.as_ref().and_then(|it| it.choice.clone()),
                seen: earlier.as_ref().and_then(|it| it.seen.clone()),
                replaces: vec![holder.id.clone()],
                undoes: Some(undone.id.clone()),
                restores: earlier.map(|it| it.origin()),
                ..holder.clone()
            })?;
        }
        Ok(undone)
    }

    /// What keeps a decision standing: itself, or the undoing of a later one.
    pub fn holder(&self, decision: &Decision) -> Option<&Decision> {
        let student = self.current(decision).ok()?.map(|record| &record.class.student);
        let mut rivals = self.book.decisions.about(student).get(&decision.topic)?.iter();
        rivals.find(|it| it.origin().id == decision.id && decision.undoes.is_none())
    }

    /// The record of the student whom a decision is about; None for the whole class.
    pub fn current(&self, decision: &Decision) -> Result<Option<&StoredGrade>> {
        let Some(student) = &decision.student else { return Ok(None) };
        let records = || self.records.iter().flatten();
        let found = records().find(|it| it.class.student == *student);
        let found = found.or_else(|| records().find(|it| it.class.student.is(student)));
        found.map(Some).context("that student is no longer in the class")
    }

    fn draft(&self, wish: Wish) -> Result<Decision> {
        let place = wish.slug.as_deref().map(|slug| self.place_of(slug)).transpose()?;
        let record = place.and_then(|place| self.records[place].as_ref());
        let seen = record.map(Seen::of);
        ensure!(seen == wish.seen, "this result has just changed; look at it again");
        self.check(&wish, record)?;
        let student = record.map(|record| record.class.student.clone());
        let rivals =
            self.book.decisions.about(student.as_ref()).get(&wish.topic).into_iter().flatten();
        Ok(Decision {
            format: FORMAT,
            id: self.journal.next_id(),
            who: self.who.clone(),
            when: Timestamp::now(),
            replaces: rivals.map(|it| it.id.clone()).filter(|id| wish.known.contains(id)).collect(),
            student,
            topic: wish.topic,
            choice: wish.choice,
            undoes: None,
            restores: None,
            seen,
        })
    }

    fn check(&self, wish: &Wish, record: Option<&StoredGrade>) -> Result<()> {
        let (topic, name) = (&wish.topic, wish.topic.name());
        let may_be_for_all = matches!(topic, Topic::Cost { .. } | Topic::DaysLate);
        ensure!(record.is_some() || may_be_for_all, "the {name} is for one student");
        let Some(Choice { number, text }) = &wish.choice else { return Ok(()) };
        ensure!(
            text.chars().count() <= LONGEST_TEXT,
            "a remark may have {LONGEST_TEXT} characters"
        );
        let (least, most) = match topic {
            Topic::Mark { name } => {
                let assignment = record.and_then(|record| self.book.assignment_of(record));
                let mark = assignment.and_then(|it| it.rubric.marks.get(name));
                (0.0, mark.with_context(|| format!("the rubric has no mark {name}"))?.points)
            }
            Topic::Adjust => (-MOST_POINTS, MOST_POINTS),
            _ => (0.0, MOST_POINTS),
        };
        ensure!((least..=most).contains(number), "the {name} must be from {least} to {most}");
        ensure!(*topic != Topic::DaysLate || number.fract() == 0.0, "days late are whole days");
        Ok(())
    }

    fn record(&mut self, decision: Decision) -> Result<()> {
        let places = self.touched_by(&decision)?;
        self.journal.append(&decision)?;
        Arc::make_mut(&mut self.book).decisions.add(decision);
        for (&place, row) in places.iter().zip(self.rows_under(&self.book, &places)?) {
            self.rows[place] = row;
        }
        compare_with_class(&mut self.rows);
        self.unpublished.extend(places);
        self.last_change = Instant::now();
        Ok(())
    }

    fn touched_by(&self, decision: &Decision) -> Result<Vec<usize>> {
        if let Some(student) = &decision.student {
            return Ok(vec![self.place_of(&student.slug)?]);
        }
        let is_touched = |record: &StoredGrade| match &decision.topic {
            // The comment's check fails also where a person has said that it does not count.
            Topic::Cost { check } if check != "source.strategy-comment" => {
                let mut checks = record.report.iter().flat_map(|report| &report.checks);
                checks.any(|it| it.id == *check && it.status == Status::Fail)
            }
            _ => true,
        };
        let places = 0..self.records.len();
        Ok(places.filter(|&place| self.records[place].as_ref().is_some_and(is_touched)).collect())
    }
}
