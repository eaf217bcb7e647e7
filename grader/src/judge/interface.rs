//! Whether the program honours the size and the starter that it is given.

use super::Case;
use super::evidence::{shortest, size};
use super::fault::{Fault, Judged};
use crate::messages::t;
use crate::observe::Sizing;
use crate::result::{Check, Status};
use crate::subject::Starter;
use piskvorky::rules::Side;
use std::collections::BTreeSet;

pub fn checks(case: &Case) -> Vec<Check> {
    vec![board_size(case), starter(case)]
}

fn was_followed(game: &&Judged) -> bool {
    game.game.course.replies() > 0
}

/// Whether some game was played on the board on which this one would not start.
fn board_works(case: &Case, game: &Judged) -> bool {
    case.games
        .iter()
        .filter(was_followed)
        .any(|other| other.game.record.start.board == game.game.record.start.board)
}

fn board_size(case: &Case) -> Check {
    const ID: &str = "interface.size";
    let (sizing, asked) = (case.seen.style.sizing, |game: &Judged| game.game.record.start.board);
    let resized = case
        .games
        .iter()
        .filter(was_followed)
        .filter(|game| asked(game) != game.position().board());
    if let Some(example) = shortest(resized) {
        let (wanted, played) = (size(asked(example)), size(example.position().board()));
        let message = match sizing {
            Sizing { swapped: true, .. } => {
                t!("interface.swapped", asked = wanted, played = played)
            }
            Sizing { fixed_cols: Some(cols), .. } => {
                t!("interface.fixed_width", asked = wanted, cols = cols)
            }
            _ => t!("interface.other_size", asked = wanted, played = played),
        };
        let mut exhibit = case.exhibit_turn(example.game, example.turn.min(1));
        exhibit.expected = t!("interface.wanted_size", asked = wanted);
        return case.finding(ID, Status::Fail, message, exhibit);
    }
    let refused = case
        .with(Fault::NoStart)
        .filter(|game| case.games_followed() > 0 && !board_works(case, game));
    if let Some(example) = shortest(refused) {
        return case.failure(
            ID,
            t!("interface.size_refused", asked = size(asked(example))),
            example,
        );
    }
    let boards: BTreeSet<_> = case
        .games
        .iter()
        .filter(was_followed)
        .filter(|game| game.untrue.is_none())
        .map(asked)
        .collect();
    case.passed_if(ID, boards.len() > 1)
}

/// Whether a true board showed both sides' marks, which leaves no doubt about who began.
fn is_confirmed(game: &&Judged) -> bool {
    game.untrue.is_none()
        && game.game.course.turns.iter().any(|turn| turn.to > turn.from && turn.to >= 2)
}

fn starter(case: &Case) -> Check {
    const ID: &str = "interface.starter";
    let asked = |starter| {
        case.games
            .iter()
            .filter(move |game| game.game.record.start.starter == starter)
            .filter(is_confirmed)
    };
    let opening = |example: &Judged, message, wanted| {
        let mut exhibit = case.exhibit_turn(example.game, 0);
        exhibit.expected = wanted;
        case.finding(ID, Status::Fail, message, exhibit)
    };
    for side in Side::BOTH {
        if let Some(example) =
            shortest(asked(Starter::Side(side)).filter(|game| game.position().starter() != side))
        {
            return match side {
                Side::Human => {
                    opening(example, t!("interface.computer_began"), t!("interface.human_begins"))
                }
                Side::Computer => {
                    opening(example, t!("interface.human_began"), t!("interface.computer_begins"))
                }
            };
        }
    }
    if let Some(example) =
        shortest(case.with(Fault::NoStart).filter(|game| board_works(case, game)))
    {
        return opening(example, t!("interface.starter_refused"), t!("interface.a_game"));
    }
    let tossed: BTreeSet<_> =
        asked(Starter::Random).map(|game| game.position().starter()).collect();
    if let Some(example) = shortest(asked(Starter::Random))
        .filter(|_| case.seen.starter_was_tested && tossed.len() == 1)
    {
        return opening(
            example,
            t!("interface.never_random", count = asked(Starter::Random).count()),
            t!("interface.either_begins"),
        );
    }
    let both_were_seen =
        Side::BOTH.into_iter().all(|side| asked(Starter::Side(side)).next().is_some());
    case.passed_if(
        ID,
        both_were_seen && (tossed.len() == 2 || !case.assignment.rules.random_starter),
    )
}
