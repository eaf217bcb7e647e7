//! Whether a file takes the random starter as text, such as `'0'`, or as a number.

use super::layout::Layout;
use super::runner::{Entry, Extras, Runner};
use crate::subject::{Input, Run, Start, Starter, Stop};
use anyhow::Result;
use serde_json::Value;
use std::collections::BTreeSet;

/// A fair coin shows one side so many times in a row for one file in 500,000.
const TOSSES: u64 = 20;

/// The form that lets both sides start, or failing that one that starts a game at all.
pub fn random(runner: &Runner, entry: &Entry, scripted: Option<&Layout>) -> Result<Value> {
    let word = &runner.assignment.program.random_starts;
    let Ok(number) = word.parse::<i64>() else { return Ok(word.as_str().into()) };
    let as_text = openings(runner, entry, scripted, word.as_str().into())?;
    let prefers_number = as_text < 2 && openings(runner, entry, scripted, number.into())? > as_text;
    Ok(if prefers_number { number.into() } else { word.as_str().into() })
}

/// How many ways a game was seen to open, up to two.
fn openings(
    runner: &Runner,
    entry: &Entry,
    scripted: Option<&Layout>,
    form: Value,
) -> Result<usize> {
    let mut seen = BTreeSet::new();
    for seed in 0..TOSSES {
        let start = Start { starter: Starter::Random, seed, ..runner.usual_start() };
        let script = scripted.map(|layout| layout.script(start.board, &[]));
        let watch = vec![(runner.assignment.python.strategy.name.clone(), Vec::new())];
        let extras = Extras { script, watch, starter: Some(form.clone()) };
        let mut session = runner.game(entry, &start, extras)?;
        let mut reply = session.exchange(None, runner.patience())?;
        for answer in runner.filled(&runner.assignment.program.answers, &start) {
            reply = session.exchange(Some(&Input::Line(answer)), runner.patience())?;
        }
        if reply.stop != Stop::Waiting {
            break;
        }
        let lines = reply.output.iter().filter(|&&byte| byte == b'\n').count();
        seen.insert((lines, session.take_events().is_empty()));
        if seen.len() == 2 {
            break;
        }
    }
    Ok(seen.len())
}
