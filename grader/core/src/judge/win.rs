//! The checks on wins.

use super::Case;
use super::evidence::{size, smallest, stop_phrase};
use super::fault::{Fault, Judged};
use super::likeness::{describe, lost_kinds, shared_traits};
use crate::messages::t;
use crate::record::Ending;
use crate::result::{Check, Coverage, Obstacle, Place, Status};
use crate::steer::{Trait, Win, seat_name, win_check};
use piskvorky::rules::{Board, Cell, Direction, Line, Outcome, Position, Side};
use std::collections::BTreeMap;

/// With fewer missed wins than this, a report does not say "never".
const NEVER: usize = 4;

pub fn checks(case: &Case) -> Vec<Check> {
    let mut checks: Vec<_> =
        missed(case).into_iter().chain(false_win(case)).chain([winner(case)]).collect();
    let ids =
        super::catalogue::ids(case.assignment).into_iter().filter(|id| id.starts_with("win."));
    for id in ids {
        if checks.iter().all(|check| check.id != id) {
            checks.push(match id.as_str() {
                "win.near-miss" => case.by_goals(&id, |fault| fault == Fault::Quit),
                _ => case.by_goals(&id, |fault| fault == Fault::MissedWin),
            });
        }
    }
    checks
}

/// The games that ended at once on a win, whoever was named.
fn noticed<'c>(case: &'c Case) -> impl Iterator<Item = &'c Judged<'c>> {
    case.read_games()
        .filter(|it| it.is_finished() && it.position().outcome() != Some(Outcome::Draw))
}

pub fn has_noticed_no_win(case: &Case) -> bool {
    case.any(Fault::MissedWin) && noticed(case).next().is_none()
}

/// The check on the wins that have this trait; `None` for the checks by side and direction.
fn check_on(shared: Trait) -> Option<&'static str> {
    Some(match shared {
        Trait::Side(_) | Trait::Direction(_) | Trait::Diagonal => return None,
        Trait::Touches(_) | Trait::WalksTo(_) | Trait::Corner(..) | Trait::OffFloor => "win.edges",
        Trait::Last(_) | Trait::LastNot(_) | Trait::LastAt(_) => "win.last-mark",
        Trait::Extra(_) | Trait::Long => "win.long",
        Trait::FillsBoard => "win.last-cell",
        Trait::Wide | Trait::Tall | Trait::PastNine | Trait::On(_) => "win.sizes",
        Trait::Is(_) => "win.lines",
    })
}

/// All missed wins make one finding, under the check that names what they share.
fn missed(case: &Case) -> Option<Check> {
    let games: Vec<_> = case.with(Fault::MissedWin).collect();
    let missed: Vec<_> = games.iter().flat_map(|game| Win::all_of(game.position())).collect();
    let won: Vec<_> = noticed(case).filter_map(|game| Win::sole(game.position())).collect();
    let traits = shared_traits(&missed, &won);
    let named = traits.first().and_then(|&shared| check_on(shared));
    // Where the example names the check, it is chosen so that the id is the same in every run.
    let rank = |game: &Judged| {
        let sole = Win::sole(game.position());
        let kind = sole
            .filter(|_| named.is_none())
            .map(|win| (win.side == Side::Human, win.line.direction));
        (game.game.record.hidden, sole.is_none(), kind)
    };
    let best = games.iter().map(|game| rank(game)).min()?;
    let example = smallest(games.iter().copied().filter(|game| rank(game) == best))?;
    let win = *Win::all_of(example.position()).first()?;
    let seats = case.assignment.seats();
    let id = named.map_or_else(|| win_check(seats, win.side, win.line.direction), str::to_owned);

    let ending = example.game.trace.ending;
    let seen = match ending {
        Ending::Ended { .. } => t!("win.called_draw"),
        Ending::Broke => t!("win.broke", stop = stop_phrase(example.stop(), case.assignment)),
        _ => t!("win.goes_on"),
    };
    let is_never = |side| {
        let of_side = |wins: &[Win]| wins.iter().filter(|win| win.side == side).count();
        of_side(&missed) >= NEVER && of_side(&won) == 0
    };
    let never = match Side::BOTH.map(is_never) {
        [true, true] => Some(t!("win.never")),
        [false, false] => None,
        [_, second] => {
            Some(t!(&format!("win.never_{}", seat_name(seats, Side::BOTH[usize::from(second)]))))
        }
    };
    // The same count as in the pictures of the lines tried.
    let others: usize = coverage(case).iter().map(|board| board.won.len()).sum();
    let shared = (!traits.is_empty() && never.is_none())
        .then(|| t!("win.shared", traits = describe(&traits, seats)));
    let counts = t!("win.counts", missed = games.len(), others = others);
    let hint = match traits.iter().find_map(|&shared| check_on(shared)) {
        _ if never.is_some() => Some(t!("hint.no_win_test")),
        // That check's own hint is about a win that is called a draw.
        Some("win.last-cell") if !matches!(ending, Ending::Ended { .. }) => {
            Some(t!("hint.end_at_once"))
        }
        // A direction that works elsewhere is searched, so the hint goes by what else is shared.
        narrower => narrower.map(super::catalogue::hint),
    };
    let message = [never, Some(seen), shared, Some(counts)].into_iter().flatten();
    let mut exhibit = case.exhibit(example);
    exhibit.marked = win.line.cells().collect();
    let check = case.finding(&id, Status::Fail, message.collect::<Vec<_>>().join(" "), exhibit);
    let breaks = Some(lost_kinds(case.assignment, &missed, &won));
    Some(Check { breaks, hint: check.hint.clone().or(hint), ..check })
}

fn false_win(case: &Case) -> Option<Check> {
    let example = smallest(case.with(Fault::FalseWin))?;
    let key = if case.assignment.rules.exact_line { "win.false_exact" } else { "win.false" };
    let message =
        t!(key, line = case.assignment.rules.line, size = size(example.position().board()));
    let mut exhibit = case.exhibit(example);
    exhibit.marked = longest_run(example.position());
    Some(case.finding("win.near-miss", Status::Fail, message, exhibit))
}

/// The longest line through the last mark.
fn longest_run(position: &Position) -> Vec<Cell> {
    let runs = position.last_cell().map(|cell| {
        Direction::ALL.map(|way| position.run_through(cell, way, position.to_move().other()))
    });
    runs.into_iter()
        .flatten()
        .max_by_key(|run| run.length)
        .into_iter()
        .flat_map(Line::cells)
        .collect()
}

fn winner(case: &Case) -> Check {
    const ID: &str = "win.winner";
    if let Some(example) = smallest(case.with(Fault::WrongWinner)) {
        let text = case.closings.text(example.game);
        let winner = match example.position().outcome() {
            Some(Outcome::Win(side)) => side,
            _ => Side::Computer,
        };
        let winner = seat_name(case.assignment.seats(), winner);
        let message = t!(&format!("win.{winner}_not_named"), text = text);
        let mut exhibit = case.exhibit(example);
        exhibit.marked = longest_run(example.position());
        return case.finding(ID, Status::Fail, message, exhibit);
    }
    let is_told = case.closings.differ(Outcome::Win(Side::Human), Outcome::Win(Side::Computer));
    match unclear_endings(case) {
        _ if !is_told && case.any(Fault::FalseWin) => case.blocked(ID, "win.near-miss"),
        Some(message) => Check::unreached(ID, Obstacle::Unclear, message),
        None if !is_told && case.any(Fault::MissedWin) => case.blocked(ID, "win"),
        None => case.passed_if(ID, is_told && case.games_followed() > 0),
    }
}

pub fn unclear_endings(case: &Case) -> Option<String> {
    let [human, computer] = Side::BOTH.map(Outcome::Win);
    let closings = &case.closings;
    let is_clear = (closings.is_named(human) || closings.is_named(computer))
        && closings.differ(human, computer);
    let (human, computer) = (closings.example(human)?, closings.example(computer)?);
    // On a full board, a program that notices no win ends the game too.
    let is_noticed = |side| {
        let mut won =
            noticed(case).map(Judged::position).filter(|it| it.open_moves().next().is_some());
        won.any(|position| position.outcome() == Some(Outcome::Win(side)))
    };
    (!is_clear && !case.any(Fault::WrongWinner) && Side::BOTH.into_iter().all(is_noticed)).then(
        || {
            t!(
                if case.assignment.seats().has_computer() {
                    "win.unclear"
                } else {
                    "win.unclear_two_humans"
                },
                human = human,
                computer = computer
            )
        },
    )
}

/// The lines that were the only winning line of some game; the default board comes first.
pub fn coverage(case: &Case) -> Vec<Coverage> {
    let mut boards: BTreeMap<(bool, Board), BTreeMap<Line, bool>> = BTreeMap::new();
    let outcomes = noticed(case)
        .map(|game| (game, true))
        .chain(case.with(Fault::MissedWin).map(|game| (game, false)));
    for (game, was_noticed) in outcomes {
        if let Some(win) = Win::sole(game.position())
            .filter(|win| !win.has(Trait::Long) && !game.game.record.hidden)
        {
            let is_other = win.board != case.assignment.default_board();
            *boards.entry((is_other, win.board)).or_default().entry(win.line).or_insert(true) &=
                was_noticed;
        }
    }
    let coverage = boards.into_iter().map(|((_, board), lines)| {
        let ends =
            |line: &Line| [line.start, line.cells().last().unwrap_or(line.start)].map(Place::from);
        let with = |wanted: bool| {
            lines.iter().filter(|(_, won)| **won == wanted).map(|(line, _)| ends(line)).collect()
        };
        let count = board.lines(board.line).count();
        Coverage {
            rows: board.rows,
            cols: board.cols,
            lines: count,
            won: with(true),
            missed: with(false),
        }
    });
    coverage.collect()
}
