//! The checks on valid and invalid moves.

use super::Case;
use super::evidence::{shortest, stop_phrase};
use super::fault::{Fault, Judged, Mishap};
use crate::messages::t;
use crate::observe::{Ending, Exchange, Invalid, Turn, Typed};
use crate::result::{Check, Status};
use crate::subject::{Input, Stop};
use piskvorky::rules::Cell;

const OUTSIDE: &str = "validation.outside";
const FULL: &str = "validation.full";
const REPEATED: &str = "validation.repeated";

pub fn checks(case: &Case) -> Vec<Check> {
    let mut checks = invalid_moves(case);
    checks.extend([valid(case), after(case), message(case), computer(case), not_a_number(case)]);
    checks
}

fn typed(game: &Judged) -> String {
    match &game.at_fault().1.input {
        Some(Input::Line(text)) => text.clone(),
        _ => String::new(),
    }
}

fn check_of(kind: Invalid) -> &'static str {
    if kind == Invalid::Full { FULL } else { OUTSIDE }
}

fn invalid_moves(case: &Case) -> Vec<Check> {
    let is_repeat =
        |game: &Judged| matches!(game.game.course.turns[game.turn - 1].typed, Typed::Invalid(_));
    let faults = case.games.iter().filter_map(|game| match game.fault? {
        Fault::Invalid(kind, mishap) => Some((game, kind, mishap)),
        _ => None,
    });
    let (repeats, firsts): (Vec<_>, Vec<_>) = faults.partition(|(game, ..)| is_repeat(game));
    let of = |id: &str| {
        shortest(firsts.iter().filter(|(_, kind, _)| check_of(*kind) == id).map(|(game, ..)| *game))
    };
    let (outside, mut full) = (of(OUTSIDE), of(FULL));
    // One way of losing the turn after every refusal is one cause.
    let is_general =
        |kind: Invalid, mishap| firsts.iter().any(|fault| (fault.1, fault.2) == (kind, mishap));
    let kinds = [Invalid::Below, Invalid::Above, Invalid::Full];
    if [Mishap::TurnLost, Mishap::Quit]
        .into_iter()
        .any(|mishap| kinds.into_iter().all(|kind| is_general(kind, mishap)))
    {
        full = None;
    }
    let unexplained = repeats.iter().filter(|(_, kind, _)| of(check_of(*kind)).is_none());
    let repeated = shortest(unexplained.map(|(game, ..)| *game));
    let check = |(id, example): (&str, Option<&Judged>)| match example {
        Some(example) => case.failure(id, mishandled(case, example, id == REPEATED), example),
        None if id != REPEATED && of(id).is_none() => case.by_goals(id, |_| false),
        None => case.by_goals(id, |fault| matches!(fault, Fault::Invalid(..))),
    };
    let mut checks: Vec<_> =
        [(OUTSIDE, outside), (FULL, full), (REPEATED, repeated)].map(check).into();
    // A refusal that ran into some other fault was not seen to work.
    for game in
        case.games.iter().filter(|game| matches!(game.fault, Some(Fault::Excused | Fault::Broke)))
    {
        if let Typed::Invalid(kind) = game.at_fault().0.typed {
            let is_struck = |check: &&mut Check| {
                check.status == Status::Pass
                    && [check_of(kind), REPEATED].contains(&check.id.as_str())
            };
            checks.iter_mut().filter(is_struck).for_each(|check| *check = case.blocked(&check.id));
        }
    }
    checks
}

fn mishandled(case: &Case, game: &Judged, is_repeat: bool) -> String {
    let Some(Fault::Invalid(kind, mishap)) = game.fault else { return String::new() };
    let number = typed(game);
    let wrong = match kind {
        Invalid::Full if case.assignment.game.has_one_row() => {
            t!("validation.taken", number = number)
        }
        Invalid::Full => t!("validation.full", number = number),
        Invalid::Below | Invalid::Above => t!("validation.outside", number = number),
    };
    let answer = match mishap {
        Mishap::Accepted => t!("validation.accepted"),
        Mishap::TurnLost => t!("validation.turn_lost"),
        Mishap::Quit | Mishap::Broke => {
            t!("validation.stops", stop = stop_phrase(game.stop(), case.assignment))
        }
    };
    let sentences = [Some(wrong), Some(answer), is_repeat.then(|| t!("validation.is_repeat"))];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn valid(case: &Case) -> Check {
    const ID: &str = "validation.valid";
    let Some(example) = shortest(case.with(Fault::Refused)) else {
        return case.by_goals(ID, |fault| matches!(fault, Fault::Unshown));
    };
    let message = match example.game.course.ending {
        Ending::Refused => t!("validation.refused", number = typed(example)),
        _ => t!("validation.misplaced", number = typed(example)),
    };
    let mut exhibit = case.exhibit(example);
    let turn = example.at_fault().0;
    if let Typed::Move(col) = turn.typed {
        exhibit.marked.push(Cell { col, row: example.game.course.after(turn.from).height(col) });
    }
    case.finding(ID, Status::Fail, message, exhibit)
}

fn after(case: &Case) -> Check {
    const ID: &str = "validation.after";
    if let Some(example) = shortest(case.with(Fault::AfterInvalid)) {
        return case.failure(
            ID,
            t!("validation.after", count = case.with(Fault::AfterInvalid).count()),
            example,
        );
    }
    let is_whole = |game: &Judged| {
        game.fault.is_none() && game.position().outcome().is_some() && game.follows_invalid_move()
    };
    case.passed_if(ID, case.games.iter().any(is_whole))
}

fn message(case: &Case) -> Check {
    const ID: &str = "validation.message";
    if case.assignment.accept.silent_refusal {
        return Check::new(ID, Status::Skip, t!("validation.message_is_open"));
    }
    let style = &case.seen.style;
    let is_silent = |exchange: &Exchange| {
        let exclaims = exchange
            .screen
            .lines
            .iter()
            .any(|line| !style.is_wordy(line) && line.text.contains(['!', '?']));
        style.remarks(&exchange.screen).is_empty() && !exclaims
    };
    let refusals: Vec<_> = case
        .sound_turns()
        .filter(|(_, _, turn, _): &(_, _, &Turn, _)| matches!(turn.typed, Typed::Invalid(_)))
        .collect();
    let silent = refusals.iter().filter(|(.., exchange)| is_silent(exchange));
    match silent.min_by_key(|(game, index, ..)| (game.record.hidden, *index)) {
        Some(&(game, index, ..)) => {
            case.finding(ID, Status::Fail, t!("validation.silent"), case.exhibit_turn(game, index))
        }
        None => case.passed_if(ID, !refusals.is_empty()),
    }
}

/// Whether the game was seen to ask its scripted computer again after each such move.
pub fn asks_computer_again(case: &Case, kind: Invalid) -> bool {
    // After the human's invalid move, anything may be the doing of another fault.
    let is_plain = |judged: &&Judged| {
        judged.game.course.turns.iter().all(|turn| !matches!(turn.typed, Typed::Invalid(_)))
    };
    let tries = case.games.iter().filter(is_plain).flat_map(|judged| {
        let course = &judged.game.course;
        let named = course.turns.iter().enumerate().filter(move |(_, turn)| {
            turn.scripted_invalid.first().is_some_and(|&col| {
                Invalid::of(col, &course.after(turn.after_typed())) == Some(kind)
            })
        });
        named.map(|(index, turn)| {
            (
                turn.scripted_invalid.len(),
                turn.computer_moved() && (judged.fault.is_none() || index < judged.turn),
            )
        })
    });
    let alone: Vec<_> =
        tries.filter(|(count, _)| *count == 1).map(|(_, asked_again)| asked_again).collect();
    !alone.is_empty() && !alone.contains(&false)
}

fn computer(case: &Case) -> Check {
    const ID: &str = "validation.computer";
    let unchecked =
        case.games.iter().filter(|game| matches!(game.fault, Some(Fault::Unchecked(_))));
    let is_derailed =
        |game: &Judged| game.fault.is_some() && !game.at_fault().0.scripted_invalid.is_empty();
    match shortest(unchecked) {
        _ if !case.assignment.rules.checks_computer => {
            Check::new(ID, Status::Skip, t!("validation.computer_is_open"))
        }
        Some(example) => {
            let named = example
                .at_fault()
                .0
                .scripted_invalid
                .iter()
                .map(|col| (col + case.seen.style.first_number).to_string());
            case.failure(
                ID,
                t!("validation.unchecked", numbers = named.collect::<Vec<_>>().join(", ")),
                example,
            )
        }
        None if !case.games.iter().any(Judged::is_scripted) => {
            Check::new(ID, Status::Skip, t!("validation.needs_script"))
        }
        None if case.games.iter().any(is_derailed) => case.blocked(ID),
        None => case.by_goals(ID, |_| false),
    }
}

fn not_a_number(case: &Case) -> Check {
    const ID: &str = "validation.not-a-number";
    let Some(example) = shortest(case.with(Fault::Nonsense)) else {
        return case.passed_if(ID, case.was_typed(Typed::Nonsense));
    };
    let message = match example.game.course.ending {
        Ending::Broke if *example.stop() != Stop::Waiting => t!(
            "validation.nonsense_breaks",
            text = typed(example),
            stop = stop_phrase(example.stop(), case.assignment)
        ),
        _ => t!("validation.nonsense_counts", text = typed(example)),
    };
    case.finding(ID, Status::Warn, message, case.exhibit(example))
}
