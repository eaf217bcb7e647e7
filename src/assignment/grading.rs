//! The parts of an assignment that only a grader reads.

use super::{Helper, PythonBoard};
use crate::strategy::Level;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The words that tell who a closing text says has won. They are compared
/// without case or diacritics, and a final `*` stands for any ending.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Endings {
    /// Words for winning.
    pub win: Vec<String>,
    /// Words for losing.
    pub loss: Vec<String>,
    /// Words for a draw.
    pub draw: Vec<String>,
    /// Words for the human.
    pub human: Vec<String>,
    /// Words for the computer.
    pub computer: Vec<String>,
    /// Words for neither side.
    pub nobody: Vec<String>,
    /// Words that make a sentence unclear, such as negations.
    pub doubt: Vec<String>,
}

/// How an executable is started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Program {
    /// Its arguments, with `{rows}`, `{cols}`, `{size}` and `{starter}`.
    pub arguments: Vec<String>,
    /// Lines typed before the game, for set-up questions; the same placeholders.
    pub answers: Vec<String>,
    /// `{starter}` when the human starts.
    pub human_starts: String,
    /// `{starter}` when the computer starts.
    pub computer_starts: String,
    /// `{starter}` when chance decides.
    pub random_starts: String,
    /// `{starter}` for a game of two computers.
    pub two_computers: String,
    /// `{starter}` for a game of two humans.
    pub two_humans: String,
}

/// What a Python file defines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Python {
    /// The name to hand the file in under; empty for any.
    pub file: String,
    /// Whether the functions are demanded, not merely recommended.
    pub demanded: bool,
    /// Whether the course takes no other language. The handout then offers none.
    #[serde(default)]
    pub only: bool,
    /// Whether the file is run as `python3 FILE`, so that `game`, `strategy` and `show` do not apply.
    #[serde(default)]
    pub whole_program: bool,
    /// Plays one game. Without parameters, it is the whole program.
    pub game: Function,
    /// Returns the computer's move. There is none if its name is empty.
    pub strategy: Function,
    /// Prints the board. There is none if its name is empty.
    pub show: Function,
    /// The functions that are called alone.
    #[serde(default)]
    pub helpers: Vec<Helper>,
    /// How those are given the board.
    #[serde(default)]
    pub board: PythonBoard,
}

/// A Python function's signature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Function {
    /// Its name.
    pub name: String,
    /// Its parameters as Python writes them, such as `human_starts=True`.
    pub parameters: Vec<String>,
}

/// What the source must and must not hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Source {
    /// Whether letters with diacritics are forbidden.
    pub forbid_diacritics: bool,
    /// Whether a comment on the strategy is demanded.
    pub demand_strategy_comment: bool,
    /// The length in lines past which a function draws advice.
    pub long_function: usize,
}

/// What a submission may use up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Limits {
    /// CPU seconds for one move.
    pub move_seconds: f64,
    /// Seconds for the whole check.
    pub check_seconds: f64,
    /// Resident memory of all its processes, in MB.
    pub memory_mb: u64,
    /// Output for one move, in KB.
    pub output_kb: u64,
    /// Processes and threads at a time.
    pub processes: u64,
    /// The size of a file it writes, in MB.
    pub file_mb: u64,
}

/// What a check's fault counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// A failure.
    Fail,
    /// A warning.
    Warn,
    /// Nothing: the check is skipped.
    Off,
}

/// The points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rubric {
    /// For a correct game with a random, legal computer.
    pub base: f64,
    /// The most that can be earned.
    pub max: f64,
    /// The least that a failed check costs, by check id, id prefix or category.
    pub deduct: BTreeMap<String, f64>,
    /// The most that a category can cost; without an entry there is no limit.
    #[serde(default)]
    pub cap: BTreeMap<String, f64>,
    /// Added in proportion to the computer's strength, in half points.
    #[serde(default)]
    pub bonus: f64,
    /// The best one that is met takes the place of `base`.
    #[serde(default)]
    pub tiers: Vec<Tier>,
    /// Points that a person gives, by what they are for. They come on top of `max`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<String, Mark>,
}

/// Points that are reserved for a person to give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mark {
    /// The most that can be given.
    pub points: f64,
    /// What the person can pick from.
    #[serde(default)]
    pub remarks: Vec<Remark>,
}

/// A remark for many students, and the points that go with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Remark {
    /// What the student reads.
    pub text: String,
    /// What it earns.
    pub points: f64,
}

impl Rubric {
    /// The most that the grader and a person can give together.
    pub fn max_with_marks(&self) -> f64 {
        self.max + self.marks.values().map(|mark| mark.points).sum::<f64>()
    }

    /// The least that a failed check costs: the entry that names the most of its id, or 0.
    pub fn deduction(&self, check: &str) -> f64 {
        let prefixes = std::iter::successors(Some(check), |id| Some(id.rsplit_once('.')?.0));
        prefixes.filter_map(|id| self.deduct.get(id)).copied().next().unwrap_or(0.0)
    }

    /// Scales the bonus, tiers, deductions and caps that a course left out to the points that it set.
    pub(super) fn adapt_inherited(&mut self, usual: &Rubric, is_inherited: impl Fn(&str) -> bool) {
        let scale = (self.max - self.base) / (usual.max - usual.base);
        if is_inherited("rubric.bonus") {
            self.bonus *= scale;
        }
        if is_inherited("rubric.tiers") {
            for tier in &mut self.tiers {
                tier.points = (self.base + (tier.points - usual.base) * scale).min(self.max);
            }
        }
        // Deductions come off the base, unless a course has none.
        let scale = if self.base > 0.0 { self.base / usual.base } else { self.max / usual.max };
        for (category, usual_deduction) in &usual.deduct {
            if is_inherited(&format!("rubric.deduct.{category}")) {
                self.deduct.insert(category.clone(), usual_deduction * scale);
            }
        }
        for (category, usual_cap) in &usual.cap {
            if is_inherited(&format!("rubric.cap.{category}")) {
                let scaled = usual_cap * self.deduction(category) / usual.deduction(category);
                let own = self.deduct.iter().filter(|(id, _)| id.starts_with(category));
                let cap = own.fold(scaled, |cap, (_, &points)| cap.max(points));
                self.cap.insert(category.clone(), cap);
            }
        }
    }
}

/// Points for a level of play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tier {
    /// What it earns, the base included.
    pub points: f64,
    /// The least level.
    pub level: Level,
    /// The least strength, from 0 to 1.
    #[serde(default)]
    pub strength: f64,
    /// Whether it needs a comment on the strategy.
    #[serde(default)]
    pub comment: bool,
    /// Whether it needs a game of two computers.
    #[serde(default)]
    pub two_computers: bool,
}
