//! The little that is kept in memory of each student's result.

use super::roster::Member;
use crate::class::decisions::Topic;
use crate::class::store::GradingState;
use grader_core::messages::{number, t};
use grader_core::report::{visible, wording};
use grader_core::result::{Category, PlayLevel, Report, Status, Verdict};

/// This many characters of a note or a log are kept; the student's page has the rest.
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
    pub fn of(report: Option<&Report>, outcome: GradingState) -> Standing {
        match (report.map(|report| report.verdict), outcome) {
            (Some(Verdict::Pass), _) => Standing::Pass,
            (Some(Verdict::Fail), _) | (None, GradingState::Unbuilt) => Standing::Fail,
            (Some(Verdict::Incomplete), _) => Standing::Incomplete,
            (None, GradingState::Empty) => Standing::Empty,
            (None, GradingState::Unusable) => Standing::Unusable,
            (None, GradingState::Error | GradingState::Checked) => Standing::Error,
        }
    }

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

#[derive(Clone)]
pub struct Row {
    pub member: Member,
    pub standing: Standing,
    /// None where neither the grader nor the teacher has given any.
    pub points: Option<f64>,
    pub max: f64,
    /// Whether the teacher has set the total.
    pub has_total: bool,
    /// Whether they have done that, or have agreed with the grader.
    pub is_settled: bool,
    pub is_provisional: bool,
    /// Whether the points must not reach a gradebook, where they would pass for final ones.
    pub is_held_back: bool,
    /// About the files handed in and the roster.
    pub notes: Vec<String>,
    /// The teacher's, for the student.
    pub remark: String,
    /// Why the grader failed.
    pub error: Option<String>,
    pub findings: Option<Findings>,
    /// What a person has to decide.
    pub questions: Vec<Question>,
    /// The routine marking that is left.
    pub to_mark: Vec<Topic>,
}

#[derive(Clone)]
pub struct Question {
    pub kind: Kind,
    pub text: String,
    /// About how many points the answer can move.
    pub stake: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Conflict,
    Changed,
    Ungraded,
    Unsure,
    Comment,
    Late,
    WhichFile,
    Who,
    AboveMaximum,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Kind::Conflict => "Two people decided differently",
            Kind::Changed => "Changed since it was decided",
            Kind::Ungraded => "Could not be graded",
            Kind::Unsure => "The grader cannot tell",
            Kind::Comment => "A comment would earn more",
            Kind::Late => "Perhaps late",
            Kind::WhichFile => "Several programs",
            Kind::Who => "Roster and download differ",
            Kind::AboveMaximum => "Above the maximum",
        }
    }
}

#[derive(Clone)]
pub struct Findings {
    pub game: String,
    pub played: bool,
    /// The gravest status in each category.
    pub categories: [Status; Category::ALL.len()],
    /// The ids of the failed checks, the dearest first.
    pub faults: Vec<String>,
    pub strategy: Option<(PlayLevel, f64)>,
    pub run_notes: Vec<String>,
}

impl Row {
    pub fn new(member: &Member, standing: Standing, max: f64) -> Row {
        Row {
            member: member.clone(),
            standing,
            points: None,
            max,
            has_total: false,
            is_settled: false,
            is_provisional: false,
            is_held_back: false,
            notes: Vec::new(),
            remark: String::new(),
            error: None,
            findings: None,
            questions: Vec::new(),
            to_mark: Vec::new(),
        }
    }

    pub fn ask(&mut self, kind: Kind, text: impl AsRef<str>, stake: f64) {
        self.questions.push(Question { kind, text: quote(text.as_ref()), stake: stake.max(0.0) });
    }

    pub fn points_to_export(&self) -> Option<f64> {
        self.points.filter(|_| !self.is_held_back)
    }

    /// The notes, and what is still open.
    pub fn all_notes(&self) -> Vec<String> {
        let mut notes = self.notes.clone();
        let is_said = |it: &&Question| self.is_provisional || it.kind != Kind::Unsure;
        let questions = self.questions.iter().filter(is_said).map(|it| it.text.clone());
        notes.extend(questions.filter(|text| !self.notes.iter().any(|note| quote(note) == *text)));
        let marks = self.to_mark.iter().filter(|topic| **topic != Topic::Comment);
        notes.extend(marks.map(|topic| format!("The {} is still open.", topic.name())));
        notes
    }

    /// For the student, in one line: the remark, the points and the failed checks.
    pub fn summary(&self) -> String {
        let (points, max) = (self.points.map(number).unwrap_or_default(), number(self.max));
        let faults = self.findings.as_ref().map(|it| it.faults.join(", ")).unwrap_or_default();
        let parts = [
            self.remark.replace('\n', " "),
            t!("report.points", points = points, max = max) + ".",
            if faults.is_empty() { faults } else { t!("class.summary_faults", checks = faults) },
        ];
        visible::line(parts.join(" ").trim())
    }

    pub fn slug(&self) -> Option<&str> {
        self.member.student.as_ref().map(|student| student.slug.as_str())
    }

    /// The name, or the id where there is none.
    pub fn name(&self) -> &str {
        if self.member.name.is_empty() { &self.member.id } else { &self.member.name }
    }
}

impl Findings {
    pub fn of(report: &Report) -> Findings {
        let gravest = |category| {
            let has = |status: &Status| {
                report.checks.iter().any(|it| it.category == category && it.status == *status)
            };
            let order = [Status::Fail, Status::Warn, Status::Pass, Status::Unreached];
            order.into_iter().find(has).unwrap_or(Status::Skip)
        };
        let failed =
            wording::findings(&report.checks).into_iter().filter(|it| it.status == Status::Fail);
        Findings {
            game: report.game.clone(),
            played: report.games_followed > 0,
            categories: Category::ALL.map(gravest),
            faults: failed.map(|check| check.id.clone()).collect(),
            strategy: report.strategy.as_ref().map(|rating| (rating.level, rating.strength)),
            run_notes: report.notes.iter().map(|note| quote(note)).collect(),
        }
    }
}

pub fn quote(text: &str) -> String {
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

/// The students who have a question of each kind, with the points at stake. The kinds and the
/// students that can move most points come first.
pub fn by_kind<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<(Kind, Vec<(&'a Row, f64)>)> {
    let mut groups = std::collections::BTreeMap::<Kind, Vec<(&Row, f64)>>::new();
    for row in rows {
        for question in &row.questions {
            let cases = groups.entry(question.kind).or_default();
            match cases.last_mut().filter(|(last, _)| std::ptr::eq(*last, row)) {
                Some((_, stake)) => *stake = stake.max(question.stake),
                None => cases.push((row, question.stake)),
            }
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.iter_mut().for_each(|(_, cases)| cases.sort_by(|one, other| other.1.total_cmp(&one.1)));
    groups.sort_by(|(_, one), (_, other)| other[0].1.total_cmp(&one[0].1));
    groups
}
