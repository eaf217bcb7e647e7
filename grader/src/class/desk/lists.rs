//! The lists of students that the teacher works through.

use super::state::Desk;
use crate::class::gradebook::row::{Row, by_kind};
use grader_core::messages::number;
use grader_core::report::visible;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum List {
    Decide,
    Mark,
    Everyone,
}

#[derive(Serialize)]
pub struct Section {
    title: &'static str,
    students: Vec<Entry>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    slug: String,
    name: String,
    points: String,
    /// How many points its question can move.
    stake: Option<String>,
    to_decide: bool,
    to_mark: bool,
}

/// How many students each list holds.
#[derive(Serialize)]
pub struct Counts {
    decide: usize,
    mark: usize,
    everyone: usize,
}

impl Entry {
    pub fn of(row: &Row) -> Entry {
        Entry {
            slug: row.slug().unwrap_or_default().to_owned(),
            name: visible::line(row.name()),
            points: row.points.map_or("–".into(), number),
            stake: None,
            to_decide: !row.questions.is_empty(),
            to_mark: !row.to_mark.is_empty(),
        }
    }
}

impl Desk {
    pub fn list(&self, list: List) -> Vec<Section> {
        let plain = |title, is_listed: fn(&Row) -> bool| {
            let students = self.own_rows().filter(|row| is_listed(row)).map(Entry::of).collect();
            vec![Section { title, students }]
        };
        let with_stake = |(row, stake)| Entry { stake: Some(number(stake)), ..Entry::of(row) };
        match list {
            List::Mark => plain("Routine marking", |row| !row.to_mark.is_empty()),
            List::Everyone => plain("Everyone", |_| true),
            List::Decide => (by_kind(self.own_rows()).into_iter())
                .map(|(kind, cases)| Section {
                    title: kind.title(),
                    students: cases.into_iter().map(with_stake).collect(),
                })
                .collect(),
        }
    }

    pub fn counts(&self) -> Counts {
        let mut counts = Counts { decide: 0, mark: 0, everyone: 0 };
        for row in self.own_rows() {
            counts.decide += usize::from(!row.questions.is_empty());
            counts.mark += usize::from(!row.to_mark.is_empty());
            counts.everyone += 1;
        }
        counts
    }
}
