//! The form in which a file's function takes its starter.

use super::layout::StateLayout;
use super::runner::{Entry, Extras, Runner};
use crate::record::python::{Parameter, Signature};
use crate::record::{Start, Starter, Stop};
use anyhow::Result;
use piskvorky::rules::Side;
use serde_json::Value;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// The starter is drawn this often. A fair coin would fall alike every time for 1 file in 500,000.
const TOSSES: u64 = 20;

/// The side that `True` lets start, if the parameter at `place` is a truth value where the
/// assignment has a word. One that is declared as the assignment says is held to that.
pub fn flag(
    runner: &Runner,
    entry: &Entry,
    signature: &Signature,
    place: usize,
) -> Result<Option<Side>> {
    let wanted =
        runner.assignment.python.game.parameters.last().map(|it| Parameter::parse(it).name);
    let may_be_flag = signature.parameters.get(place).is_some_and(|own| match &own.default {
        Some(default) => ["True", "False", "0", "1"].contains(&default.as_str()),
        None => Some(&own.name) != wanted.as_ref(),
    });
    let program = &runner.assignment.program;
    let words = [&program.human_starts, &program.computer_starts].map(|word| word.as_str().into());
    if !may_be_flag || side_of_first(runner, entry, words)?.is_some() {
        return Ok(None);
    }
    side_of_first(runner, entry, [true.into(), false.into()])
}

/// The side that the first value lets start, if the second lets the other. The computer
/// has started where the strategy was called, or else where more was printed.
fn side_of_first(runner: &Runner, entry: &Entry, values: [Value; 2]) -> Result<Option<Side>> {
    let mut seen = Vec::new();
    for value in values {
        let start = runner.usual_start();
        let extras = Extras { starter: Some(value), ..Extras::any_moves(runner, start.board) };
        let (mut session, reply) = runner.opening(entry, &start, extras, runner.patience())?;
        let has_moved = !session.take_events().is_empty();
        if !has_moved && reply.stop != Stop::Waiting {
            return Ok(None);
        }
        seen.push((has_moved, if has_moved { 0 } else { lines_in(&reply.output) }));
    }
    Ok(match seen[0].cmp(&seen[1]) {
        Ordering::Less => Some(Side::Human),
        Ordering::Greater => Some(Side::Computer),
        Ordering::Equal => None,
    })
}

fn lines_in(output: &[u8]) -> usize {
    output.iter().filter(|&&byte| byte == b'\n').count()
}

/// The random starter as text, such as `'0'`, or as a number: the form that lets both sides
/// start, or failing that one that starts a game at all.
pub fn random(runner: &Runner, entry: &Entry, scripted: Option<&StateLayout>) -> Result<Value> {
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
    scripted: Option<&StateLayout>,
    form: Value,
) -> Result<usize> {
    let mut seen = BTreeSet::new();
    for seed in 0..TOSSES {
        let start = Start { starter: Starter::Random, seed, ..runner.usual_start() };
        let script = scripted.map(|layout| layout.script(start.board, &[]));
        let extras = Extras { script, starter: Some(form.clone()), ..Extras::own_moves(runner) };
        let (mut session, reply) = runner.opening(entry, &start, extras, runner.patience())?;
        if reply.stop != Stop::Waiting {
            break;
        }
        seen.insert((lines_in(&reply.output), session.take_events().is_empty()));
        if seen.len() == 2 {
            break;
        }
    }
    Ok(seen.len())
}
