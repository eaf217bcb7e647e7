//! Whether the program honours the size and the starter that it is given.

use super::Case;
use super::evidence::{size, smallest};
use super::fault::{Fault, Judged};
use crate::messages::t;
use crate::observe::Extent;
use crate::record::Starter;
use crate::result::{Check, Obstacle, Status};
use piskvorky::assignment::WhoStarts;
use piskvorky::rules::Side;
use std::collections::BTreeSet;

pub fn checks(case: &Case) -> Vec<Check> {
    let has_starter = case.assignment.seats().has_computer();
    [board_size(case)].into_iter().chain(has_starter.then(|| starter(case))).collect()
}

fn was_followed(game: &&Judged) -> bool {
    game.game.trace.replies() > 0
}

/// Whether some game was played on the board on which this one would not start.
fn board_works(case: &Case, game: &Judged) -> bool {
    case.read_games()
        .filter(was_followed)
        .any(|other| other.game.record.start.board == game.game.record.start.board)
}

fn board_size(case: &Case) -> Check {
    const ID: &str = "interface.size";
    let (sizing, asked) = (case.seen.style.sizing, |game: &Judged| game.game.record.start.board);
    let wrong_size = |example: &Judged, message| {
        let mut exhibit = case.exhibit_turn(example.game, example.turn.min(1));
        exhibit.expected = t!("interface.wanted_size", asked = size(asked(example)));
        exhibit.differs_otherwise = true;
        case.finding(ID, Status::Fail, message, exhibit)
    };
    let is_resized = |game: &&Judged| {
        let (wanted, played) = (asked(game), game.position().board());
        wanted.cols != played.cols || (wanted.rows != played.rows && !sizing.is_height_assumed)
    };
    if let Some(example) = smallest(case.read_games().filter(was_followed).filter(is_resized)) {
        let (wanted, played) = (size(asked(example)), example.position().board());
        let message = match (sizing.rows, sizing.cols) {
            (_, Extent::Fixed(cols)) => t!("interface.fixed_width", asked = wanted, cols = cols),
            _ if sizing.is_height_assumed => {
                t!("interface.other_width", asked = wanted, cols = played.cols)
            }
            (Extent::Cols(0), Extent::Rows(0)) => {
                t!("interface.swapped", asked = wanted, played = size(played))
            }
            _ => t!("interface.other_size", asked = wanted, played = size(played)),
        };
        return wrong_size(example, message);
    }
    if let Some(example) = smallest(case.caused_by(Fault::Resized)) {
        let (wanted, cols) = (size(asked(example)), example.other_width);
        let cols = cols.expect("only its ruler shows a board to be resized");
        return wrong_size(example, t!("interface.other_width", asked = wanted, cols = cols));
    }
    let refused = case
        .with(Fault::NoStart)
        .filter(|game| case.games_followed() > 0 && !board_works(case, game));
    if let Some(example) = smallest(refused) {
        return case.failure(
            ID,
            t!("interface.size_refused", asked = size(asked(example))),
            example,
        );
    }
    let boards: BTreeSet<_> = case
        .read_games()
        .filter(was_followed)
        .filter(|game| game.untrue.is_none())
        .map(asked)
        .collect();
    let has_one_size = [0, usize::MAX].map(|size| case.assignment.graded_board(size, size))
        == [case.assignment.default_board(); 2];
    case.passed_if(ID, boards.len() > usize::from(!has_one_size))
}

/// Whether a true board showed both sides' marks, which leaves no doubt about who began.
fn is_confirmed(game: &&Judged) -> bool {
    game.untrue.is_none()
        && game.game.trace.turns.iter().any(|turn| turn.to > turn.from && turn.to >= 2)
}

fn starter(case: &Case) -> Check {
    const ID: &str = "interface.starter";
    let asked = |starter| {
        case.read_games()
            .filter(move |game| game.game.record.start.starter == starter)
            .filter(is_confirmed)
    };
    let opening = |example: &Judged, message, wanted| {
        let mut exhibit = case.exhibit_turn(example.game, 0);
        (exhibit.expected, exhibit.differs_otherwise) = (wanted, true);
        case.finding(ID, Status::Fail, message, exhibit)
    };
    for side in Side::BOTH {
        if let Some(example) =
            smallest(asked(Starter::Side(side)).filter(|game| game.position().starter() != side))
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
        smallest(case.with(Fault::NoStart).filter(|game| board_works(case, game)))
    {
        return opening(example, t!("interface.starter_refused"), t!("interface.a_game"));
    }
    let tossed: BTreeSet<_> =
        asked(Starter::Random).map(|game| game.position().starter()).collect();
    if let Some(example) = smallest(asked(Starter::Random))
        .filter(|_| case.seen.starter_was_tested && tossed.len() == 1)
    {
        return opening(
            example,
            t!("interface.never_random", count = asked(Starter::Random).count()),
            t!("interface.either_begins"),
        );
    } else if case.assignment.rules.starter == WhoStarts::Chance {
        return case.passed_if(ID, tossed.len() == 2);
    }
    let both_were_seen =
        case.assignment.starters().iter().all(|&side| asked(Starter::Side(side)).next().is_some());
    if both_were_seen && case.seen.lacks_random_starter {
        return Check::unreached(ID, Obstacle::Unclear, t!("interface.random_untried"));
    }
    case.passed_if(
        ID,
        both_were_seen && (tossed.len() == 2 || !case.assignment.rules.random_starter),
    )
}
