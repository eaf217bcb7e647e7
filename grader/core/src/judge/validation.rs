//! The checks on valid and invalid moves.

use super::Case;
use super::blockers::reported_under;
use super::evidence::{smallest, stop_phrase};
use super::fault::Blame;
use super::fault::{Fault, Judged, Mishandling};
use crate::messages::t;
use crate::record::{Ending, Exchange, Input, Invalid, Played, Stop, Turn, Typed};
use crate::result::{Check, Status};

pub const KINDS: [Invalid; 3] = [Invalid::Below, Invalid::Above, Invalid::Full];
const OUTSIDE: &str = "validation.outside";
const FULL: &str = "validation.full";
const REPEATED: &str = "validation.repeated";

pub fn checks(case: &Case) -> Vec<Check> {
    let mut checks = invalid_moves(case);
    checks.extend([valid(case), after(case), message(case), not_a_number(case)]);
    checks
}

fn typed(game: &Judged) -> String {
    match &game.at_fault().1.input {
        Some(Input::Line(text)) => text.replace('\n', " "),
        _ => String::new(),
    }
}

fn check_of(kind: Invalid) -> &'static str {
    if kind == Invalid::Full { FULL } else { OUTSIDE }
}

fn follows_a_refusal(game: &Played, turn: usize) -> bool {
    turn > 0 && matches!(game.trace.turns[turn - 1].typed, Typed::Invalid(_))
}

/// Whether an invalid move was typed in it.
pub fn has_invalid_move(game: &Judged) -> bool {
    game.game.trace.turns.iter().any(|turn| matches!(turn.typed, Typed::Invalid(_)))
}

fn invalid_moves(case: &Case) -> Vec<Check> {
    let is_repeat = |game: &Judged| follows_a_refusal(game.game, game.turn);
    let faults = case.games.iter().filter_map(|game| match game.own_fault()? {
        Fault::Invalid(kind, mishandling) => Some((game, kind, mishandling)),
        _ => None,
    });
    // Repeating is to blame only if such a move was seen to be refused on its own.
    let is_refused_alone = |kind| {
        let mut turns = case.sound_turns();
        turns.any(|(game, at, turn, _)| {
            turn.typed == Typed::Invalid(kind) && !follows_a_refusal(game, at)
        })
    };
    let refused: Vec<_> = KINDS.into_iter().filter(|&kind| is_refused_alone(kind)).collect();
    let (repeats, firsts): (Vec<_>, Vec<_>) =
        faults.partition(|(game, kind, _)| is_repeat(game) && refused.contains(kind));
    let of = |id: &str| {
        smallest(firsts.iter().filter(|(_, kind, _)| check_of(*kind) == id).map(|(game, ..)| *game))
    };
    let (outside, mut full) = (of(OUTSIDE), of(FULL));
    // One way of losing the turn after every refusal is one cause.
    let is_general = |kind: Invalid, mishandling| {
        firsts.iter().any(|fault| (fault.1, fault.2) == (kind, mishandling))
    };
    if [Mishandling::TurnLost, Mishandling::Quit]
        .into_iter()
        .any(|mishandling| KINDS.into_iter().all(|kind| is_general(kind, mishandling)))
    {
        full = None;
    }
    let unexplained = repeats.iter().filter(|(_, kind, _)| of(check_of(*kind)).is_none());
    let repeated = smallest(unexplained.map(|(game, ..)| *game));
    let check = |(id, example): (&str, Option<&Judged>)| match example {
        Some(example) => {
            // The move after it shows whose turn it was.
            let turn = example.turn + usize::from(passes_turn_unseen(case, example).is_some());
            let message = mishandled(case, example, id == REPEATED);
            case.finding(id, Status::Fail, message, case.exhibit_turn(example.game, turn))
        }
        None if id != REPEATED && of(id).is_none() => case.by_goals(id, |_| false),
        None => case.by_goals(id, |fault| matches!(fault, Fault::Invalid(..))),
    };
    let mut checks: Vec<_> =
        [(OUTSIDE, outside), (FULL, full), (REPEATED, repeated)].map(check).into();
    // A refusal that ran into some other fault was not seen to work.
    for game in case.read_games() {
        if let (Blame::CausedBy(cause), Typed::Invalid(kind)) =
            (game.blame, game.at_fault().0.typed)
        {
            let is_struck = |check: &&mut Check| {
                check.status == Status::Pass
                    && [check_of(kind), REPEATED].contains(&check.id.as_str())
            };
            checks
                .iter_mut()
                .filter(is_struck)
                .for_each(|check| *check = case.blocked(&check.id, reported_under(cause)));
        }
    }
    checks
}

/// The kind of invalid move that passed the turn from one human to the other, if one did.
fn passes_turn_unseen(case: &Case, game: &Judged) -> Option<Invalid> {
    match game.own_fault()? {
        Fault::Invalid(kind, Mishandling::TurnLost) if !case.assignment.seats().has_computer() => {
            Some(kind)
        }
        _ => None,
    }
}

fn mishandled(case: &Case, game: &Judged, is_repeat: bool) -> String {
    let Some(Fault::Invalid(kind, mishandling)) = game.observed else { return String::new() };
    let number = typed(game);
    let wrong = match kind {
        Invalid::Full if game.position().board().depth() == 1 => {
            t!("validation.taken", number = number)
        }
        Invalid::Full => t!("validation.full", number = number),
        Invalid::Below | Invalid::Above => t!("validation.outside", number = number),
    };
    let answer = match mishandling {
        Mishandling::Accepted => t!("validation.accepted"),
        Mishandling::TurnLost if !case.assignment.seats().has_computer() => {
            t!("validation.turn_lost_of_two")
        }
        Mishandling::TurnLost => t!("validation.turn_lost"),
        Mishandling::Quit | Mishandling::Broke => {
            t!("validation.stops", stop = stop_phrase(game.stop(), case.assignment))
        }
    };
    let sentences = [Some(wrong), Some(answer), is_repeat.then(|| t!("validation.is_repeat"))];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn valid(case: &Case) -> Check {
    const ID: &str = "validation.valid";
    let Some(example) = smallest(case.with(Fault::Refused)) else {
        return case.by_goals(ID, |fault| matches!(fault, Fault::Unshown));
    };
    let message = match example.game.trace.ending {
        Ending::Refused => t!("validation.refused", number = typed(example)),
        _ => t!("validation.misplaced", number = typed(example)),
    };
    let mut exhibit = case.exhibit(example);
    let turn = example.at_fault().0;
    if let Typed::Move(mv) = turn.typed {
        exhibit.marked.push(example.game.trace.after(turn.from).landing(mv));
    }
    case.finding(ID, Status::Fail, message, exhibit)
}

fn after(case: &Case) -> Check {
    const ID: &str = "validation.after";
    let struck: Vec<_> = case.caused_by(Fault::AfterInvalid).collect();
    if let Some(example) = smallest(struck.iter().copied()) {
        return case.failure(ID, t!("validation.after", count = struck.len()), example);
    }
    // A fault at the very end that other games have too is no trace of the refused move.
    let is_whole = |game: &Judged| {
        game.untrue.is_none() && game.position().outcome().is_some() && game.follows_invalid_move()
    };
    case.passed_if_in(ID, case.read_games().any(is_whole), has_invalid_move)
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
    // A move that was let through is no refusal, with or without a message.
    let let_through: Vec<_> = case
        .games
        .iter()
        .filter_map(|it| passes_turn_unseen(case, it))
        .map(Typed::Invalid)
        .collect();
    let silent = refusals
        .iter()
        .filter(|(_, _, turn, exchange)| is_silent(exchange) && !let_through.contains(&turn.typed));
    match silent.min_by_key(|(game, index, ..)| {
        (game.record.hidden, game.trace.position.board().area(), *index)
    }) {
        Some(&(game, index, ..)) => {
            case.finding(ID, Status::Fail, t!("validation.silent"), case.exhibit_turn(game, index))
        }
        None => case.passed_if_in(ID, !refusals.is_empty(), has_invalid_move),
    }
}

fn not_a_number(case: &Case) -> Check {
    const ID: &str = "validation.not-a-number";
    let Some(example) = smallest(case.with(Fault::Nonsense)) else {
        return case.passed_if(ID, case.was_typed(Typed::Nonsense));
    };
    let message = match example.game.trace.ending {
        Ending::Broke if *example.stop() != Stop::Waiting => t!(
            "validation.nonsense_breaks",
            text = typed(example),
            stop = stop_phrase(example.stop(), case.assignment)
        ),
        _ => t!("validation.nonsense_counts", text = typed(example)),
    };
    case.finding(ID, Status::Warn, message, case.exhibit(example))
}
