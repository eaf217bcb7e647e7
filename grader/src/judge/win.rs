//! The checks on wins.

use super::Case;
use super::evidence::{place, shortest, size, stop_phrase};
use super::fault::{Fault, Judged};
use super::likeness::{describe, shared_traits};
use crate::messages::t;
use crate::observe::Ending;
use crate::result::{Check, Coverage, Status};
use crate::steer::{Trait, Win, win_check};
use piskvorky::rules::{Board, Cell, Direction, Line, Outcome, Position, Side};
use std::collections::{BTreeMap, BTreeSet};

pub fn checks(case: &Case) -> Vec<Check> {
    let mut checks: Vec<_> =
        missed(case).into_iter().chain(false_win(case)).chain([winner(case)]).collect();
    let ids =
        super::catalogue::ids(case.assignment.game).into_iter().filter(|id| id.starts_with("win."));
    for id in ids {
        if checks.iter().all(|check| check.id != id) {
            checks.push(match id.as_str() {
                "win.near-miss" => {
                    case.by_goals(&id, |fault| matches!(fault, Fault::Quit | Fault::EarlyDraw))
                }
                _ => case.by_goals(&id, |fault| matches!(fault, Fault::MissedWin | Fault::Broke)),
            });
        }
    }
    checks
}

/// The games that ended at once on a win, whoever was named.
fn noticed<'c>(case: &'c Case) -> impl Iterator<Item = &'c Judged<'c>> {
    let has_ended = |game: &&Judged| matches!(game.game.course.ending, Ending::Ended { .. });
    case.games
        .iter()
        .filter(has_ended)
        .filter(|game| matches!(game.fault, None | Some(Fault::WrongWinner)))
}

/// All missed wins make one finding, under the check that names what they share.
fn missed(case: &Case) -> Option<Check> {
    let games: Vec<_> = case.with(Fault::MissedWin).collect();
    let sole: Vec<_> =
        games.iter().copied().filter(|game| Win::sole(game.position()).is_some()).collect();
    let example = shortest(sole).or(shortest(games.iter().copied()))?;
    let win = *Win::all_of(example.position()).first()?;
    let missed: Vec<_> = games.iter().flat_map(|game| Win::all_of(game.position())).collect();
    let won: Vec<_> = noticed(case).filter_map(|game| Win::sole(game.position())).collect();
    let traits = shared_traits(&missed, &won);
    let id = match traits.first() {
        None | Some(Trait::Side(_) | Trait::Direction(_) | Trait::Diagonal) => {
            &win_check(win.side, win.line.direction)
        }
        Some(Trait::Touches(_) | Trait::WalksTo(_) | Trait::Corner(..) | Trait::OffFloor) => {
            "win.edges"
        }
        Some(Trait::Last(_) | Trait::LastNot(_) | Trait::LastAt(_)) => "win.last-mark",
        Some(Trait::Extra(_) | Trait::Long) => "win.long",
        Some(Trait::FillsBoard) => "win.last-cell",
        Some(Trait::Wide | Trait::Tall | Trait::PastNine | Trait::On(_)) => "win.sizes",
        Some(Trait::Is(_)) => "win.lines",
    };
    let mut message = match example.game.course.ending {
        Ending::Ended { .. } => t!("win.called_draw"),
        Ending::Broke => t!("win.broke", stop = stop_phrase(example.stop(), case.assignment)),
        _ => t!("win.goes_on"),
    };
    let distinct =
        |wins: &[Win]| wins.iter().map(|win| (win.board, win.line)).collect::<BTreeSet<_>>();
    let others = distinct(&won).difference(&distinct(&missed)).count();
    if !traits.is_empty() {
        message += &format!(" {}", t!("win.shared", traits = describe(&traits)));
    }
    message += &format!(" {}", t!("win.counts", missed = games.len(), others = others));
    let mut exhibit = case.exhibit(example);
    exhibit.marked = win.line.cells().collect();
    Some(case.finding(id, Status::Fail, message, exhibit))
}

fn false_win(case: &Case) -> Option<Check> {
    let example = shortest(case.with(Fault::FalseWin))?;
    let message =
        t!("win.false", line = case.assignment.rules.line, size = size(example.position().board()));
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
    if let Some(example) = shortest(case.with(Fault::WrongWinner)) {
        let text = case.closings.text(example.game);
        let message = match example.position().outcome() == Some(Outcome::Win(Side::Human)) {
            true => t!("win.human_not_named", text = text),
            false => t!("win.computer_not_named", text = text),
        };
        let mut exhibit = case.exhibit(example);
        exhibit.marked = longest_run(example.position());
        return case.finding(ID, Status::Fail, message, exhibit);
    }
    match unclear_endings(case) {
        _ if case.any(Fault::FalseWin) => case.blocked(ID),
        Some(message) => Check::new(ID, Status::Unreached, message),
        None => case.passed_if(
            ID,
            case.closings.differ(Outcome::Win(Side::Human), Outcome::Win(Side::Computer)),
        ),
    }
}

pub fn unclear_endings(case: &Case) -> Option<String> {
    let [human, computer] = Side::BOTH.map(Outcome::Win);
    let closings = &case.closings;
    let is_clear = (closings.is_named(human) || closings.is_named(computer))
        && closings.differ(human, computer);
    let (human, computer) = (closings.example(human)?, closings.example(computer)?);
    (!is_clear && !case.any(Fault::WrongWinner))
        .then(|| t!("win.unclear", human = human, computer = computer))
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
        let ends = |line: &Line| [line.start, line.cells().last().unwrap_or(line.start)].map(place);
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
