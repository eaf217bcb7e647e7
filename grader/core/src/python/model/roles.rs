//! The model's functions for the computer's move and for drawing the board. One is listed only
//! if it means what the handout will say: its board is the drawn marks, row by row.

use crate::python::habits::Habits;
use crate::python::layout::StateLayout;
use crate::python::{PythonFile, calls};
use crate::record::python::Signature;
use crate::record::{Reply, Screen, Stop};
use anyhow::Result;
use piskvorky::assignment::{Assignment, Function};
use piskvorky::dialogue::draw;
use piskvorky::rules::{Position, Side};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const POSITIONS: usize = 8;

/// With an empty name if there is none.
pub fn strategy(
    file: &mut PythonFile,
    defined: &BTreeMap<String, Signature>,
    game: &str,
    positions: &[Position],
) -> Result<Function> {
    let assignment = file.runner.assignment.clone();
    let usual = Assignment::built_in(assignment.game).python.strategy;
    let (layout, count) = (StateLayout::specified(&assignment), usual.parameters.len());
    let positions = crowded(positions);
    let mark = &layout.marks[0][Side::Computer as usize];
    let call = |position| (0, [layout.state(position), mark.clone()][..count].to_vec());
    let calls: Vec<_> = positions.iter().map(call).collect();
    let is_wanted = assignment.seats().has_computer() && !calls.is_empty();
    for name in called_by(file, defined, game, count).into_iter().filter(|_| is_wanted) {
        file.runner.assignment.python.strategy.name = name.to_owned();
        let (outcomes, _) = file.runner.ask_strategy(calls.clone(), file.runner.deadline)?;
        let legal = outcomes.iter().zip(&positions).filter(|((outcome, _), position)| {
            let mv = outcome.as_ref().ok().and_then(|it| layout.answers.read(position.board(), it));
            mv.and_then(|mv| mv.try_into().ok()).is_some_and(|mv| position.has_room(mv))
        });
        if legal.count() == positions.len() {
            return Ok(named(usual, name, defined));
        }
    }
    Ok(named(usual, "", defined))
}

/// With an empty name if there is none.
pub fn show(
    file: &mut PythonFile,
    defined: &BTreeMap<String, Signature>,
    game: &str,
    positions: &[Position],
) -> Result<Function> {
    let usual = Assignment::built_in(file.runner.assignment.game).python.show;
    let positions = &positions[..POSITIONS.min(positions.len())];
    for name in called_by(file, defined, game, 1) {
        file.runner.assignment.python.show.name = name.to_owned();
        let runner = &file.runner;
        let replies = calls::of_show(runner, &Habits::default(), positions, runner.deadline)?;
        let draws = |(reply, position): (&Reply, &Position)| {
            let (printed, wanted) =
                (Screen::decode(&reply.output), draw(&runner.assignment, position));
            reply.stop == Stop::Exited(0) && inked(&printed.plain()).eq(inked(&wanted))
        };
        if !replies.is_empty() && replies.iter().zip(positions).all(draws) {
            return Ok(named(usual, name, defined));
        }
    }
    Ok(named(usual, "", defined))
}

fn inked(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty())
}

fn named(mut function: Function, name: &str, defined: &BTreeMap<String, Signature>) -> Function {
    if let Some(signature) = defined.get(name) {
        function.parameters = signature.written(function.parameters.len());
    }
    function.name = name.to_owned();
    function
}

/// Those that take this many arguments and read no input, the outermost first.
fn called_by<'a>(
    file: &PythonFile,
    defined: &'a BTreeMap<String, Signature>,
    game: &str,
    count: usize,
) -> Vec<&'a str> {
    let (facts, reach) = (&file.facts, file.facts.reach(game, None));
    let fitting = defined.iter().filter(|(_, it)| it.takes(count) && it.parameters.len() >= count);
    let mut names: Vec<_> = fitting.map(|(name, _)| name.as_str()).collect();
    names.retain(|name| reach.contains(name) && facts.defines(name) && !facts.reads_input(name));
    names.sort_by_key(|name| Reverse(facts.reach(name, None).len()));
    names
}

/// Positions with the computer to move, and with few and different moves left. A search is
/// short there, and a number that is no move is seldom legal by luck.
fn crowded(positions: &[Position]) -> Vec<Position> {
    let earlier = positions.iter().flat_map(|position| {
        let moves = position.moves();
        let after = |count| Position::after(position.board(), position.starter(), &moves[..count]);
        (moves.len().saturating_sub(2)..moves.len()).flat_map(after)
    });
    let mut found: Vec<_> = earlier.filter(|it| it.to_move() == Side::Computer).collect();
    found.retain(|it| it.open_moves().count() < it.board().moves());
    found.sort_by_key(|it| (it.board().cols < it.board().line, it.free_cells()));
    let mut seen = BTreeSet::new();
    found.retain(|it| seen.insert(it.open_moves().collect::<Vec<_>>()));
    found.truncate(POSITIONS);
    found
}
