//! The checks on draws.

use super::Case;
use super::evidence::{smallest, stop_phrase};
use super::fault::{Fault, Judged};
use super::win::has_noticed_no_win;
use crate::messages::t;
use crate::record::Ending;
use crate::result::{Check, Status};
use piskvorky::rules::Outcome;

pub fn checks(case: &Case) -> Vec<Check> {
    let mut checks = vec![full_board(case), early(case), result(case)];
    if !crate::games::homework(case.assignment.game).has_draws() {
        // Only a false draw can be seen.
        for check in checks.iter_mut().filter(|check| check.status != Status::Fail) {
            *check = Check::new(&check.id, Status::Skip, t!("draw.none"));
        }
    }
    checks
}

fn is_draw(game: &Judged) -> bool {
    game.position().outcome() == Some(Outcome::Draw)
}

fn is_finished_draw(game: &Judged) -> bool {
    is_draw(game) && game.is_finished()
}

fn full_board(case: &Case) -> Check {
    const ID: &str = "draw.full-board";
    let Some(example) = smallest(case.with(Fault::MissedDraw)) else {
        return case.by_goals(ID, |_| false);
    };
    let mut message = match example.game.trace.ending {
        Ending::Broke => t!("draw.broke", stop = stop_phrase(example.stop(), case.assignment)),
        _ => t!("draw.goes_on"),
    };
    let sound = case.games.iter().filter(|game| is_finished_draw(game));
    message += &format!(
        " {}",
        t!("draw.counts", missed = case.with(Fault::MissedDraw).count(), others = sound.count())
    );
    case.failure(ID, message, example)
}

fn early(case: &Case) -> Check {
    const ID: &str = "draw.early";
    match smallest(case.with(Fault::EarlyDraw)) {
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
    match smallest(case.with(Fault::DrawCalledWin)) {
        Some(example) => case.failure(
            ID,
            t!("draw.called_win", text = case.closings.text(example.game)),
            example,
        ),
        // A program that announces no win at all has not shown that it tells the two apart.
        None if has_noticed_no_win(case) => case.blocked(ID, "win"),
        None => {
            let is_named = |game: &Judged| {
                is_finished_draw(game) && game.observed != Some(Fault::DrawCalledWin)
            };
            case.passed_if_in(ID, case.read_games().any(is_named), is_draw)
        }
    }
}
