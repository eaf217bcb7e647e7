//! The checks on draws.

use super::Case;
use super::evidence::{shortest, stop_phrase};
use super::fault::Fault;
use crate::messages::t;
use crate::observe::Ending;
use crate::result::{Check, Status};
use piskvorky::rules::Outcome;

pub fn checks(case: &Case) -> Vec<Check> {
    let mut checks = vec![full_board(case), early(case), result(case)];
    if case.assignment.game.shares_marks() {
        // A full board holds a line there, so only a false draw can be seen.
        for check in checks.iter_mut().filter(|check| check.status != Status::Fail) {
            *check = Check::new(&check.id, Status::Skip, t!("draw.none"));
        }
    }
    checks
}

fn full_board(case: &Case) -> Check {
    const ID: &str = "draw.full-board";
    let Some(example) = shortest(case.with(Fault::MissedDraw)) else {
        return case.by_goals(ID, |fault| fault == Fault::Broke);
    };
    let mut message = match example.game.course.ending {
        Ending::Broke => t!("draw.broke", stop = stop_phrase(example.stop(), case.assignment)),
        _ => t!("draw.goes_on"),
    };
    let sound = case
        .games
        .iter()
        .filter(|game| game.fault.is_none() && game.position().outcome() == Some(Outcome::Draw));
    message += &format!(
        " {}",
        t!("draw.counts", missed = case.with(Fault::MissedDraw).count(), others = sound.count())
    );
    case.failure(ID, message, example)
}

fn early(case: &Case) -> Check {
    const ID: &str = "draw.early";
    match shortest(case.with(Fault::EarlyDraw)) {
        Some(example) => {
            let position = example.position();
            case.failure(
                ID,
                t!("draw.early", free = position.board().area() - position.moves().len()),
                example,
            )
        }
        None => case.by_goals(ID, |fault| fault == Fault::Quit),
    }
}

fn result(case: &Case) -> Check {
    const ID: &str = "draw.result";
    match shortest(case.with(Fault::DrawCalledWin)) {
        Some(example) => case.failure(
            ID,
            t!("draw.called_win", text = case.closings.text(example.game)),
            example,
        ),
        None if case.any(Fault::FalseWin) || case.any(Fault::MissedDraw) => case.blocked(ID),
        None => case.passed_if(ID, case.closings.example(Outcome::Draw).is_some()),
    }
}
