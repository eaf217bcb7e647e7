//! The checks on helper functions, which are called alone and judged by the engine.

mod calling;
mod example;
mod mistake;
mod positions;
mod questions;

pub use calling::{Calling, Lists};
pub use example::example;
pub use mistake::{Mistake, patience};
pub use positions::positions;
pub use questions::{Kind, Question, Right};

use super::functions::{definition_problem, definitions};
use super::source::unreached;
use crate::messages::t;
use crate::record::python::{HelperCall, PythonFindings};
use crate::result::{Check, Location, Obstacle, Status};
use anyhow::Result;
use piskvorky::assignment::{Assignment, Does, Helper};
use piskvorky::rules::Position;
use serde_json::Value;

/// A function that is too slow for all its questions passes on this many.
const ENOUGH_ANSWERS: usize = 200;

/// Calls the function of that name on each list of arguments, from fresh globals. The calls
/// end early where the time runs out, or after one that stopped the program.
pub type Caller<'a> = dyn Fn(&str, Vec<Vec<Value>>) -> Result<Vec<HelperCall>> + 'a;

pub fn id(does: Does) -> &'static str {
    match does {
        Does::HasWon => "interface.has-won",
        Does::IsFull => "interface.is-full",
        Does::IsValid => "interface.is-valid",
        _ => "interface.make-move",
    }
}

pub fn checks(
    file: &PythonFindings,
    assignment: &Assignment,
    seed: u64,
    caller: &Caller,
) -> Result<Vec<Check>> {
    let mut made = None;
    let check = |helper| match uncallable(file, helper) {
        Some(check) => Ok(check),
        None => {
            let positions = made.get_or_insert_with(|| positions(assignment, seed));
            by_calls(file, assignment, helper, positions, caller)
        }
    };
    assignment.python.helpers.iter().map(check).collect()
}

fn uncallable(file: &PythonFindings, helper: &Helper) -> Option<Check> {
    let id = id(helper.does);
    let is_loaded = file.loading.functions.is_some() && file.python_2_error.is_none();
    if !is_loaded && (!file.can_play || file.facts.defines(&helper.name)) {
        return Some(match file.can_play && file.missing_package().is_none() {
            true => Check::unreached(id, Obstacle::Unclear, t!("python.helper.no-import")),
            false => unreached(file, id),
        });
    }
    let wanted = (helper.name.as_str(), &helper.parameters[..]);
    let (line, message) = definition_problem(file, wanted)?;
    Some(Check {
        hint: Some(t!("python.functions.hint")),
        location: line.map(|line| Location { line, column: None }),
        evidence: Some(definitions(file, &[wanted])),
        ..Check::new(id, Status::Fail, message)
    })
}

fn by_calls(
    file: &PythonFindings,
    assignment: &Assignment,
    helper: &Helper,
    positions: &[Position],
    caller: &Caller,
) -> Result<Check> {
    let (id, name, lists) = (id(helper.does), &helper.name, Lists::of(assignment));
    let calling = Calling::of(helper, &lists, assignment);
    let questions = Kind::of(helper.does, &helper.takes).questions(positions);
    let calls = caller(name, questions.iter().map(|it| calling.arguments(it)).collect())?;
    let wrong = questions.iter().zip(&calls).filter(|(it, call)| !calling.is_right(it, call));
    let Some((question, call)) = wrong.clone().min_by_key(|(it, _)| plainness(it, assignment))
    else {
        return Ok(without_mistake(helper, &questions, calls.len()));
    };
    let raised = if let HelperCall::Raised(error) = call { Some(error) } else { None };
    if let Some(module) = raised.and_then(|error| error.missing_module()) {
        let message = t!("python.lacks-package", module = module);
        return Ok(Check::unreached(id, Obstacle::Unclear, message));
    }
    let mistake = Mistake { name, calling, question, call };
    // The student will try the call by itself, and must not be left to wonder why it works.
    let is_right_at_first = !matches!(call, HelperCall::Stopped(_))
        && caller(name, vec![calling.arguments(question)])?
            .first()
            .is_some_and(|again| calling.is_right(question, again));
    let sentences = [
        Some(mistake.message(assignment)),
        is_right_at_first.then(|| t!("python.helper.remembers")),
        Some(t!("python.helper.tally", count = wrong.count(), of = calls.len())),
    ];
    let line = raised.and_then(|error| error.line).or(file.signature(name).map(|it| it.line));
    let needs_global = raised.is_some_and(|error| error.missing_global().is_some());
    Ok(Check {
        hint: (needs_global || is_right_at_first).then(|| t!("python.helper.own-hint")),
        location: line.map(|line| Location { line, column: None }),
        evidence: Some(mistake.evidence()),
        ..Check::new(
            id,
            Status::Fail,
            sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
        )
    })
}

/// Least for the mistake that is easiest to follow: an ordinary one, on the usual board.
pub fn plainness(question: &Question, assignment: &Assignment) -> impl Ord + use<> {
    let (board, marks) = (question.position.board(), question.position.moves().len());
    let is_cramped = board.cols < board.line || (1 < board.rows && board.rows < board.line);
    (question.is_borderline(), board != assignment.default_board(), is_cramped, board.area(), marks)
}

fn without_mistake(helper: &Helper, questions: &[Question], answered: usize) -> Check {
    let (id, name) = (id(helper.does), &helper.name);
    let kind = Kind::of(helper.does, &helper.takes);
    let answered = &questions[..answered.min(questions.len())];
    if !kind.is_tested_by(questions) {
        Check::unreached(id, Obstacle::Unclear, t!("python.helper.one-sided", name = name))
    } else if !kind.is_tested_by(answered) || answered.len() < ENOUGH_ANSWERS.min(questions.len()) {
        Check::unreached(id, Obstacle::Time, t!("python.out-of-time"))
    } else {
        Check::new(id, Status::Pass, t!("python.helper.pass", name = name, count = answered.len()))
    }
}
