//! What people have decided at the desk. Nothing is ever erased: a decision names those that it
//! replaces, so two people's files can simply be put side by side.

mod files;

pub use files::{FOLDER, Journal, copy_all};

use super::carry_over::{by_key, find};
use super::manifest::Manifest;
use super::store::StoredGrade;
use super::student::Student;
use anyhow::Result;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

#[derive(Clone, Serialize, Deserialize)]
pub struct Decision {
    pub format: u32,
    pub id: String,
    pub who: String,
    pub when: Timestamp,
    /// None for the whole class.
    pub student: Option<Student>,
    pub topic: Topic,
    /// None leaves the topic undecided again.
    pub choice: Option<Choice>,
    /// The ids of the decisions on this topic that stood until this one.
    pub replaces: Vec<String>,
    /// The id of the decision that this one takes back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undoes: Option<String>,
    /// The earlier one that it thereby puts back in force.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub restores: Option<Origin>,
    /// What the person had before them.
    pub seen: Option<Seen>,
}

/// The decision in which a choice was first made.
#[derive(Clone, Serialize, Deserialize)]
pub struct Origin {
    pub id: String,
    pub who: String,
}

impl Decision {
    pub fn origin(&self) -> Origin {
        self.restores
            .clone()
            .unwrap_or_else(|| Origin { id: self.id.clone(), who: self.who.clone() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Topic {
    /// The grade is right as it stands.
    Agreed,
    /// Whether a comment explains the strategy: 1 or 0.
    Comment,
    Mark {
        name: String,
    },
    /// What a failed check costs; 0 forgives it.
    Cost {
        check: String,
    },
    DaysLate,
    Adjust,
    Total,
    Remark,
    Line {
        file: String,
        line: u32,
    },
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    #[serde(default)]
    pub number: f64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
}

/// A submission and its result, so that a later change of either shows.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    /// A digest.
    pub files: String,
    /// The grader's own.
    pub points: Option<f64>,
}

impl Seen {
    pub fn of(record: &StoredGrade) -> Seen {
        let points = record.report.as_ref().map(|report| report.score.points);
        Seen { files: record.class.files.clone(), points }
    }
}

/// For each topic, the decisions that nothing has replaced, the latest last.
pub type Standing = BTreeMap<Topic, Vec<Decision>>;

#[derive(Clone, Default)]
pub struct Decisions {
    /// In the order of time.
    pub all: Vec<Decision>,
    /// By slug. The whole class has the empty one.
    standing: HashMap<String, Standing>,
    /// What could not be read, or fits nobody.
    pub warnings: Vec<String>,
}

impl Decisions {
    pub fn read(folder: &Path, manifest: &Manifest) -> Result<Decisions> {
        let (all, warnings) = files::read_all(folder)?;
        let mut decisions = Decisions { warnings, ..Decisions::default() };
        let replaced: HashSet<&String> = all.iter().flat_map(|it| &it.replaces).collect();
        let (class, mut strangers) = (by_key(manifest.everyone()), Vec::new());
        for decision in all.iter().filter(|it| !replaced.contains(&it.id)) {
            match decision.student.as_ref().map(|it| find(it, &class).ok_or(it)).transpose() {
                Ok(student) => decisions.stand(student, decision.clone()),
                Err(stranger) if !strangers.contains(&stranger.title()) => {
                    strangers.push(stranger.title());
                }
                Err(_) => {}
            }
        }
        if !strangers.is_empty() {
            let names = strangers.join(", ");
            decisions.warnings.push(format!("Some decisions fit nobody in the class: {names}."));
        }
        Ok(Decisions { all, ..decisions })
    }

    /// Takes in one that has just been made.
    pub fn add(&mut self, decision: Decision) {
        self.all.push(decision.clone());
        self.stand(decision.student.clone().as_ref(), decision);
    }

    fn stand(&mut self, student: Option<&Student>, decision: Decision) {
        let slug = student.map(|student| student.slug.clone()).unwrap_or_default();
        let rivals =
            self.standing.entry(slug).or_default().entry(decision.topic.clone()).or_default();
        rivals.retain(|rival| !decision.replaces.contains(&rival.id));
        rivals.push(decision);
    }

    /// What stands for one student alone, or with `None` for the whole class.
    pub fn about(&self, student: Option<&Student>) -> &Standing {
        static NONE: Standing = Standing::new();
        self.standing.get(student.map_or("", |student| &student.slug)).unwrap_or(&NONE)
    }
}

/// Whether people who did not know of each other chose differently. Taking back one's own
/// decision contradicts nobody.
pub fn is_conflict(rivals: &[Decision]) -> bool {
    let mut choices = rivals.iter().filter_map(|decision| decision.choice.as_ref());
    choices.next().is_some_and(|first| choices.any(|other| other != first))
}

/// The decision that counts. In a conflict, none does.
pub fn in_force(rivals: &[Decision]) -> Option<(&Decision, &Choice)> {
    let latest = rivals.iter().rev().find_map(|it| Some((it, it.choice.as_ref()?)));
    latest.filter(|_| !is_conflict(rivals))
}

impl Topic {
    pub fn name(&self) -> String {
        match self {
            Topic::Agreed => "agreement with the grader".into(),
            Topic::Comment => "comment on the strategy".into(),
            Topic::Mark { name } => format!("mark for {name}"),
            Topic::Cost { check } => format!("cost of {check}"),
            Topic::DaysLate => "days late".into(),
            Topic::Adjust => "adjustment".into(),
            Topic::Total => "total".into(),
            Topic::Remark => "remark".into(),
            Topic::Line { file, line } => format!("remark on line {line} of {file}"),
        }
    }

    pub fn describe(&self, choice: Option<&Choice>) -> String {
        let Some(Choice { number, text }) = choice else { return "taken back".into() };
        let value = match self {
            Topic::Agreed => "yes".into(),
            Topic::Comment if *number > 0.0 => "it counts".into(),
            Topic::Comment => "it does not count".into(),
            Topic::Cost { .. } if *number == 0.0 => "forgiven".into(),
            Topic::Remark | Topic::Line { .. } => String::new(),
            _ => grader_core::messages::number(*number),
        };
        let quoted = if text.is_empty() { String::new() } else { format!("“{text}”") };
        format!("{value} {quoted}").trim().to_owned()
    }
}
