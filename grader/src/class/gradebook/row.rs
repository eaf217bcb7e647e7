//! The little that is kept in memory of each student's result.

use super::roster::Member;
use crate::class::store::{GradingState, StoredGrade};
use grader_core::report::wording;
use grader_core::result::{Category, PlayLevel, Report, Status, Verdict};

/// This many characters of a comment or a log are kept; the student's page has the rest.
const QUOTED: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Pass,
    Fail,
    Incomplete,
    Empty,
    Missing,
    Unusable,
    Error,
}

impl Standing {
    pub fn name(self) -> &'static str {
        match self {
            Standing::Pass => "pass",
            Standing::Fail => "fail",
            Standing::Incomplete => "incomplete",
            Standing::Empty => "empty",
            Standing::Missing => "missing",
            Standing::Unusable => "unusable",
            Standing::Error => "error",
        }
    }
}

pub struct Row {
    pub member: Member,
    pub standing: Standing,
    /// None where the grader has no ground for any.
    pub earned: Option<f64>,
    pub max: f64,
    /// About the files handed in and the roster.
    pub notes: Vec<String>,
    /// Why the grader failed.
    pub error: Option<String>,
    pub findings: Option<Findings>,
}

pub struct Findings {
    pub game: String,
    pub played: bool,
    /// The gravest status in each category.
    pub categories: [Status; Category::ALL.len()],
    /// The ids of the failed checks.
    pub faults: Vec<String>,
    pub strategy: Option<(PlayLevel, f64)>,
    pub comment: Option<String>,
    pub review: Vec<String>,
    pub is_provisional: bool,
    /// Whether points are held back for rules that were not seen at all.
    pub is_held_back: bool,
    pub run_notes: Vec<String>,
}

impl Row {
    pub fn missing(member: Member) -> Row {
        let notes = member.notes.iter().cloned().chain(["Nothing was handed in.".into()]).collect();
        let standing = Standing::Missing;
        Row { member, standing, earned: None, max: 0.0, notes, error: None, findings: None }
    }

    pub fn new(member: Member, StoredGrade { class, report }: &StoredGrade) -> Row {
        let (standing, earned) = match (report, class.outcome) {
            (Some(report), _) => {
                let standing = match report.verdict {
                    Verdict::Pass => Standing::Pass,
                    Verdict::Fail => Standing::Fail,
                    Verdict::Incomplete => Standing::Incomplete,
                };
                (standing, Some(report.score.points))
            }
            (None, GradingState::Unbuilt) => (Standing::Fail, Some(0.0)),
            (None, GradingState::Empty) => (Standing::Empty, Some(0.0)),
            (None, GradingState::Unusable) => (Standing::Unusable, None),
            (None, GradingState::Error | GradingState::Checked) => (Standing::Error, None),
        };
        let mut notes = [class.notes.as_slice(), &member.notes].concat();
        if member.points.is_some_and(|points| points > class.max) {
            notes.push("The override is above the maximum.".into());
        }
        let error = (standing == Standing::Error).then(|| quote(&class.log));
        let findings = report.as_ref().map(Findings::of);
        Row { member, standing, earned, max: class.max, notes, error, findings }
    }

    /// The teacher's, or else the grader's.
    pub fn points(&self) -> Option<f64> {
        self.member.points.or(self.earned)
    }

    /// The same for another system's gradebook, where a number would pass for a final grade.
    pub fn points_to_export(&self) -> Option<f64> {
        let is_held_back = self.findings.as_ref().is_some_and(|it| it.is_held_back);
        self.member.points.or(self.earned.filter(|_| !is_held_back))
    }

    /// The teacher's own points are final.
    pub fn is_provisional(&self) -> bool {
        self.member.points.is_none() && self.findings.as_ref().is_some_and(|it| it.is_provisional)
    }

    /// The notes, and what made the points provisional.
    pub fn all_notes(&self) -> Vec<&str> {
        let review =
            self.findings.iter().filter(|_| self.is_provisional()).flat_map(|it| &it.review);
        self.notes.iter().chain(review).map(String::as_str).collect()
    }

    pub fn slug(&self) -> Option<&str> {
        self.member.student.as_ref().map(|student| student.slug.as_str())
    }
}

impl Findings {
    fn of(report: &Report) -> Findings {
        let gravest = |category| {
            let has = |status: &Status| {
                report.checks.iter().any(|it| it.category == category && it.status == *status)
            };
            let order = [Status::Fail, Status::Warn, Status::Pass, Status::Unreached];
            order.into_iter().find(has).unwrap_or(Status::Skip)
        };
        let failed = report.checks.iter().filter(|check| check.status == Status::Fail);
        Findings {
            game: report.game.clone(),
            played: report.games_followed > 0,
            categories: Category::ALL.map(gravest),
            faults: failed.map(|check| check.id.clone()).collect(),
            strategy: report.strategy.as_ref().map(|rating| (rating.level, rating.strength)),
            comment: report.strategy_comment.as_deref().map(quote),
            review: wording::review(report).into_iter().map(quote).collect(),
            is_provisional: report.score.provisional,
            is_held_back: !report.unseen.is_empty(),
            run_notes: report.notes.iter().map(|note| quote(note)).collect(),
        }
    }
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The word that the JSON result uses for a status or a level.
pub fn keyword(value: impl serde::Serialize) -> String {
    serde_json::to_value(value)
        .ok()
        .and_then(|it| it.as_str().map(str::to_owned))
        .unwrap_or_default()
}

/// How often each item occurs, the commonest first.
pub fn commonest<'a>(items: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut counts: Vec<(&str, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
