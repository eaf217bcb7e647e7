//! A helper's wrong answer, in words and as lines to type into Python.

use super::calling::{Calling, boards_in};
use super::questions::{Question, Right};
use crate::judge::evidence::{quote, stop_phrase};
use crate::messages::{number, t};
use crate::record::python::HelperCall;
use crate::record::{Limit, Stop};
use crate::result::Evidence;
use piskvorky::assignment::{Assignment, Takes};
use serde_json::Value;
use std::time::Duration;

pub(super) const BOARD: &str = "board";

/// The time for one call. A move takes several, and the computer's thought besides.
pub fn patience(assignment: &Assignment) -> Duration {
    Duration::from_secs_f64(assignment.limits.move_seconds) / 5
}

pub struct Mistake<'a> {
    pub name: &'a str,
    pub calling: Calling<'a>,
    pub question: &'a Question,
    pub call: &'a HelperCall,
}

impl Mistake<'_> {
    /// What the function did, and why that is wrong.
    pub fn message(&self, assignment: &Assignment) -> String {
        let (call, right) = (self.written(), self.question.right);
        let stopped = |stop| t!("python.helper.stops", call = call, stop = stop);
        let did = match self.call {
            HelperCall::Returned(returned) => match right {
                Right::Marked(_) if boards_in(returned).next().is_none() => {
                    t!("python.helper.no-change", call = call)
                }
                Right::Marked(_) => t!("python.helper.wrong-board", call = call),
                _ => t!("python.helper.returns", call = call, value = returned.shown),
            },
            HelperCall::Raised(error) => {
                stopped(t!("stop.crashes", cause = error.to_crash().cause))
            }
            HelperCall::Stopped(Stop::Over(Limit::Time)) => {
                stopped(t!("stop.time", seconds = number(patience(assignment).as_secs_f64())))
            }
            HelperCall::Stopped(stop) => stopped(stop_phrase(stop, assignment)),
        };
        let first = self.calling.first_number;
        let why = match right {
            Right::Line => t!("python.helper.why.line"),
            Right::NoLine => t!("python.helper.why.no-line"),
            Right::OthersLine => t!("python.helper.why.others-line"),
            Right::Full => t!("python.helper.why.full"),
            Right::NotFull => t!("python.helper.why.not-full"),
            Right::Room => t!("python.helper.why.room", first = first),
            Right::NoRoom => t!("python.helper.why.no-room", first = first),
            Right::Outside => t!("python.helper.why.outside", first = first),
            Right::Marked(_) => t!("python.helper.why.marked", first = first),
        };
        format!("{did} {why}")
    }

    /// The line that makes the board, as it is typed into Python.
    pub fn setting(&self) -> String {
        format!("{BOARD} = {}", written_board(&self.calling.lists.board(&self.question.position)))
    }

    pub fn evidence(&self) -> Evidence {
        let Question { position, side, right, .. } = self.question;
        let expected = match *right {
            Right::Marked(cell) => written_board(&self.calling.lists.marked(position, cell, *side)),
            _ => literal(&right.is_yes().into()),
        };
        let actual = match (self.call, right) {
            (HelperCall::Returned(returned), Right::Marked(_)) => {
                let unchanged = self.calling.lists.board(position);
                written_board(boards_in(returned).next().unwrap_or(&unchanged))
            }
            (HelperCall::Returned(returned), _) => returned.shown.clone(),
            (HelperCall::Raised(error), _) => error.traceback.clone(),
            (HelperCall::Stopped(_), _) => String::new(),
        };
        let typed = format!(">>> {}\n>>> {}\n", self.setting(), self.written());
        Evidence {
            expected: format!("{typed}{expected}"),
            actual: format!("{typed}{}", quote(actual)),
            game: None,
            differs_otherwise: !matches!(
                (self.call, right),
                (HelperCall::Returned(_), Right::Marked(_))
            ),
        }
    }

    fn written(&self) -> String {
        written_call(self.name, self.calling, self.question)
    }
}

pub(super) fn written_call(name: &str, calling: Calling, question: &Question) -> String {
    let arguments = calling.arguments(question);
    let written = calling.takes.iter().zip(&arguments).map(|(takes, value)| match takes {
        Takes::Board => BOARD.to_owned(),
        _ => literal(value),
    });
    format!("{name}({})", written.collect::<Vec<_>>().join(", "))
}

/// With each inner list on a line of its own.
pub(super) fn written_board(board: &Value) -> String {
    match board.as_array().filter(|lists| lists.iter().any(Value::is_array)) {
        Some(lists) => {
            format!("[\n {}]", lists.iter().map(literal).collect::<Vec<_>>().join(",\n "))
        }
        None => literal(board),
    }
}

/// As Python writes it. The host sends what JSON lacks as an object of one member.
fn literal(value: &Value) -> String {
    match value {
        Value::Null => "None".to_owned(),
        Value::Bool(truth) => if *truth { "True" } else { "False" }.to_owned(),
        Value::String(text) if !text.contains(['\'', '\\', '\n']) => format!("'{text}'"),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(literal).collect::<Vec<_>>().join(", "))
        }
        Value::Object(members) => match members.values().next() {
            Some(Value::String(shown)) => shown.clone(),
            _ => "{...}".to_owned(),
        },
        other => other.to_string(),
    }
}
