//! Whether the game checks its own computer's moves.

use super::Case;
use super::blockers::reported_under;
use super::evidence::smallest;
use super::fault::{Fault, Judged};
use super::validation::has_invalid_move;
use crate::messages::t;
use crate::record::python::PythonFindings;
use crate::record::{ComputerFault, Ending, Invalid, Played, Turn};
use crate::result::{Check, Obstacle, Status};

use piskvorky::notation::Named;

const ID: &str = "validation.computer";

/// Whether the game was seen to ask its scripted computer again after each such move.
pub fn asks_computer_again(case: &Case, kind: Invalid) -> bool {
    // After the human's invalid move, anything may be the doing of another fault.
    let tries = case.games.iter().filter(|judged| !has_invalid_move(judged)).flat_map(|judged| {
        let trace = &judged.game.trace;
        let named = trace.turns.iter().enumerate().filter(move |(_, turn)| {
            turn.scripted_invalid.first().is_some_and(|&mv| {
                Invalid::of_number(mv, &trace.after(turn.after_typed())) == Some(kind)
            })
        });
        named.map(|(index, turn)| {
            (
                turn.scripted_invalid.len(),
                turn.computer_moved() && (judged.observed.is_none() || index < judged.turn),
            )
        })
    });
    let alone: Vec<_> =
        tries.filter(|(count, _)| *count == 1).map(|(_, asked_again)| asked_again).collect();
    !alone.is_empty() && !alone.contains(&false)
}

/// `others` are all the other checks.
pub fn check(case: &Case, python: Option<&PythonFindings>, others: &[Check]) -> Check {
    let names = &case.assignment.python;
    let has_strategy = !names.whole_program && !names.strategy.name.is_empty();
    if !case.assignment.rules.checks_computer {
        Check::new(ID, Status::Skip, t!("validation.computer_is_open"))
    } else if case.games.iter().any(Judged::is_scripted) {
        by_script(case)
    } else if let Some(file) = python.filter(|_| has_strategy) {
        by_its_own_computer(case, file, others)
    } else {
        Check::new(ID, Status::Skip, t!("validation.needs_script"))
    }
}

fn by_script(case: &Case) -> Check {
    let is_unchecked = |game: &&Judged| matches!(game.own_fault(), Some(Fault::Unchecked(_)));
    if let Some(example) = smallest(case.games.iter().filter(is_unchecked)) {
        let named = example.at_fault().0.scripted_invalid.iter();
        let board = example.position().board();
        let named: Vec<_> =
            named.map(|&mv| case.seen.style.notation.name(board, Named::Move(mv))).collect();
        return case.failure(ID, t!("validation.unchecked", numbers = named.join(", ")), example);
    }
    // Once the computer has been asked again, the rest of its turn is for other checks.
    let is_derailed = |game: &&Judged| {
        let turn = game.at_fault().0;
        !turn.scripted_invalid.is_empty() && !turn.computer_moved()
    };
    match case.games.iter().filter(is_derailed).find_map(Judged::cause) {
        Some(cause) => case.blocked(ID, reported_under(cause)),
        None => case.by_goals(ID, |_| false),
    }
}

/// Without a stand-in for the strategy, only a computer that errs by itself shows anything.
fn by_its_own_computer(case: &Case, file: &PythonFindings, others: &[Check]) -> Check {
    let style = &case.seen.style;
    let names_invalid = |game: &Played, turn: &Turn| {
        let position = game.trace.after(turn.after_typed());
        let mut cols =
            turn.sight.announced.iter().map(|it| it.saturating_sub(style.notation.first_number));
        cols.any(|mv| Invalid::of_number(mv, &position).is_some())
    };
    let is_let_through = |game: &&Judged| {
        game.game.trace.ending == Ending::Computer(ComputerFault::Overwrote)
            || names_invalid(game.game, game.at_fault().0)
    };
    if let Some(example) = smallest(case.with(Fault::Illegal).filter(is_let_through)) {
        return case.failure(ID, t!("validation.own_unchecked"), example);
    }
    let mut turns = case.sound_turns();
    if turns.any(|(game, _, turn, _)| turn.computer_moved() && names_invalid(game, turn)) {
        return case.passed(ID);
    } else if case.games_finished() == 0 && !case.is_spotless() || case.games_followed() == 0 {
        return case.passed_if(ID, false);
    }
    // A file whose broken interface keeps a stand-in out must not earn more than one that
    // lets it in and fails here.
    let keeps_stand_in_out = |check: &&Check| match check.id.as_str() {
        _ if check.status != Status::Fail => false,
        "interface.functions" | "interface.uses-functions" => !file.calls_strategy,
        id => matches!(id, "interface.size" | "interface.starter"),
    };
    let blocked_by = others.iter().find(keeps_stand_in_out).map(|check| check.id.clone());
    let obstacle = if blocked_by.is_some() { Obstacle::Fault } else { Obstacle::Unclear };
    Check { blocked_by, ..Check::unreached(ID, obstacle, t!("validation.no_stand_in")) }
}

/// Whether only reading the source can settle this check.
pub fn is_left_to_the_teacher(check: &Check) -> bool {
    check.id == ID && check.message == t!("validation.no_stand_in")
}
