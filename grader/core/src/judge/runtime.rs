//! Crashes, hangs and broken limits that belong to no rule.

use super::Case;
use super::evidence::{size, smallest, stop_phrase};
use super::fault::{Fault, Judged};
use super::speed::timeout_of;
use crate::messages::t;
use crate::record::{Ending, Limit, Stop, Typed};
use crate::result::{Check, Status};
use crate::timing::Delay;

pub fn checks(case: &Case) -> Vec<Check> {
    let is_time = |stop: &Stop| *stop == Stop::Over(Limit::Time);
    vec![
        broke(case, "runtime.crash", |stop| matches!(stop, Stop::Crashed(_))),
        broke(case, "runtime.hang", is_time),
        broke(case, "runtime.limit", |stop| matches!(stop, Stop::Over(_)) && !is_time(stop)),
        slow(case),
        quit(case),
        exit(case),
        end_of_input(case),
    ]
}

fn broke(case: &Case, id: &str, is_meant: impl Fn(&Stop) -> bool) -> Check {
    let games: Vec<_> = case.caused_by(Fault::Broke).filter(|game| is_meant(game.stop())).collect();
    let Some(example) = smallest(games.iter().copied()) else {
        return case.passed_if(id, case.games_followed() > 0);
    };
    let stop = stop_phrase(example.stop(), case.assignment);
    case.failure(
        id,
        t!("runtime.broke", stop = stop, count = games.len(), of = case.games.len()),
        example,
    )
}

fn slow(case: &Case) -> Check {
    const ID: &str = "runtime.slow";
    let Some(example) = smallest(case.caused_by(Fault::Slow)) else {
        return case.passed_if(ID, case.games_followed() > 0);
    };
    let (size, seconds) = (size(example.position().board()), case.assignment.limits.move_seconds);
    let message = match timeout_of(example).and_then(|timeout| case.speed.explain(&timeout)) {
        Some(Delay::StartUp) => t!("runtime.slow_start", size = size, seconds = seconds),
        _ => t!("runtime.slow", size = size, seconds = seconds),
    };
    case.finding(ID, Status::Warn, message, case.exhibit(example))
}

fn quit(case: &Case) -> Check {
    const ID: &str = "runtime.quit";
    match (smallest(case.with(Fault::Quit)), smallest(case.with(Fault::NoStart))) {
        (Some(example), _) => case.failure(ID, t!("runtime.quits"), example),
        (_, Some(example)) if case.games_followed() == 0 => {
            case.failure(ID, t!("runtime.never_starts"), example)
        }
        _ => case.passed_if(ID, case.games_followed() > 0),
    }
}

fn exit(case: &Case) -> Check {
    const ID: &str = "runtime.exit";
    let ended = |waited| move |game: &&Judged| game.game.trace.ending == Ending::Ended { waited };
    if case.assignment.dialogue.rematch.is_some() {
        // A program that does not end when it is told to has failed the check on the rematch.
        return match case.exits_when_declined() {
            true => case.passed(ID),
            false => Check::new(ID, Status::Skip, t!("skip.not_applicable")),
        };
    }
    match smallest(case.read_games().filter(ended(true))) {
        Some(example) => {
            case.finding(ID, Status::Warn, t!("runtime.waits_at_end"), case.exhibit(example))
        }
        None => case.passed_if(ID, case.read_games().any(|game| ended(false)(&game))),
    }
}

fn end_of_input(case: &Case) -> Check {
    const ID: &str = "runtime.end-of-input";
    let Some(example) = smallest(case.with(Fault::EndOfInput)) else {
        return case.passed_if(ID, case.was_typed(Typed::End));
    };
    let stop = match example.stop() {
        Stop::Over(Limit::Time) => t!("stop.spins"),
        other => stop_phrase(other, case.assignment),
    };
    case.finding(ID, Status::Warn, t!("runtime.end_of_input", stop = stop), case.exhibit(example))
}
