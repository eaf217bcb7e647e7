//! Finds how the file's game is started, whatever its author called it.

use super::runner::{Entry, Extras, Runner};
use super::watch::other_board;
use super::{questions, starter};
use crate::record::python::{Facts, Parameter, Signature};
use crate::record::{Reply, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::rules::Side;
use std::collections::BTreeMap;

/// How a parameter for the number of columns may begin, in English, Czech and Slovak.
const COLUMN_NAMES: &[&str] = &["c", "s", "w", "x"];

pub fn find(
    runner: &Runner,
    facts: &Facts,
    defined: &BTreeMap<String, Signature>,
) -> Result<Option<Entry>> {
    let wanted = &runner.assignment.python.game;
    let names: Vec<String> = wanted.parameters.iter().map(|p| Parameter::parse(p).name).collect();
    let call = |name: &str, order| function(runner, name, &defined[name], order);
    let signature = defined.get(&wanted.name);
    let sizes = names.len() - usize::from(runner.passes_starter());
    if let Some(order) = signature.and_then(|signature| argument_order(signature, &names, sizes)) {
        return call(&wanted.name, order).map(Some);
    }
    // Any function that asks a question would pass for a game without parameters.
    for name in candidates(facts, defined, names.len(), sizes).into_iter().filter(|_| sizes > 0) {
        let entry = call(name, (0..names.len()).collect())?;
        if behaves_as_the_game(runner, &entry)? {
            return Ok(Some(entry));
        }
    }
    if has_main_program(runner)? {
        return Ok(Some(Entry::MainProgram));
    }
    let count = signature.and_then(|signature| (0..names.len()).rfind(|&n| signature.takes(n)));
    count.map(|count| call(&wanted.name, (0..count).collect())).transpose()
}

/// A call of that function, with what it shows of its questions and its starter.
fn function(
    runner: &Runner,
    name: &str,
    signature: &Signature,
    order: Vec<usize>,
) -> Result<Entry> {
    let with = |questions, flag| Entry::Function {
        name: name.to_owned(),
        order: order.clone(),
        questions,
        flag,
    };
    let flag = runner.demanded_flag();
    let questions = questions::count(runner, &with(0, flag))?;
    let count = runner.assignment.python.game.parameters.len();
    let flag = match order.iter().position(|&index| index + 1 == count) {
        Some(place) if flag.is_none() && runner.passes_starter() => {
            starter::flag(runner, &with(questions, None), signature, place)?
        }
        _ => flag,
    };
    Ok(with(questions, flag))
}

/// Whether `global` is set by a main program that can be played.
pub fn main_program_sets(runner: &Runner, facts: &Facts, global: &str) -> Result<bool> {
    let is_set = facts.statements.iter().enumerate().any(|(index, statement)| {
        let is_guard = statement.mentions("__name__");
        let binds = statement.binds.iter().any(|name| name == global);
        binds && (is_guard || runner.left_out.contains(&index))
    });
    Ok(is_set && has_main_program(runner)?)
}

/// By name where the names are the assignment's, else by position.
fn argument_order(signature: &Signature, names: &[String], sizes: usize) -> Option<Vec<usize>> {
    let place = |parameter: &Parameter| names.iter().position(|name| *name == parameter.name);
    let by_name: Vec<usize> = signature.parameters.iter().map_while(place).collect();
    let has_all_sizes = (0..sizes).all(|index| by_name.contains(&index));
    if signature.takes(names.len()) && by_name.len() < names.len() {
        return Some((0..names.len()).collect());
    }
    (has_all_sizes && signature.takes(by_name.len())).then_some(by_name)
}

/// Functions that read input and take this many arguments, the outermost first.
pub fn candidates<'a>(
    facts: &Facts,
    defined: &'a BTreeMap<String, Signature>,
    count: usize,
    sizes: usize,
) -> Vec<&'a str> {
    let mut found: Vec<(usize, &str)> = Vec::new();
    for (name, signature) in defined {
        let reach = facts.reach(name, None);
        let first = signature.parameters.first().map(|first| first.name.to_lowercase());
        let columns_first = sizes > 1
            && first.is_some_and(|first| COLUMN_NAMES.iter().any(|c| first.starts_with(c)));
        if facts.reads_input(name) && signature.takes(count) && !columns_first {
            found.push((reach.len(), name));
        }
    }
    found.sort_by(|a, b| b.cmp(a));
    found.into_iter().take(3).map(|(_, name)| name).collect()
}

/// Whether it waits for a move, prints more first when the computer starts, and heeds the size.
/// An assignment with one starter and one size leaves no way to tell.
fn behaves_as_the_game(runner: &Runner, entry: &Entry) -> Result<bool> {
    let human = runner.usual_start();
    let computer =
        Start { starter: Starter::allowed(&runner.assignment, Side::Computer), ..human.clone() };
    let resized = Start { board: other_board(&runner.assignment), ..computer.clone() };
    let [has_starters, has_sizes] = [human != computer, computer != resized];
    if !has_starters && !has_sizes {
        return Ok(false);
    }
    let mut outputs = Vec::new();
    for start in [human, computer, resized] {
        // The strategy may be slow, so it is called only where the game cannot do without it.
        let mut reply = opening(runner, entry, &start, Extras::any_moves(runner, start.board))?;
        if reply.stop != Stop::Waiting {
            reply = opening(runner, entry, &start, Extras::default())?;
        }
        if reply.stop != Stop::Waiting {
            return Ok(false);
        }
        outputs.push(reply.output);
    }
    Ok((!has_starters || outputs[0].len() < outputs[1].len())
        && (!has_sizes || outputs[1] != outputs[2]))
}

fn has_main_program(runner: &Runner) -> Result<bool> {
    Ok(opening(runner, &Entry::MainProgram, &runner.usual_start(), Extras::default())?.stop
        == Stop::Waiting)
}

fn opening(runner: &Runner, entry: &Entry, start: &Start, extras: Extras) -> Result<Reply> {
    Ok(runner.opening(entry, start, extras, runner.patience())?.1)
}
