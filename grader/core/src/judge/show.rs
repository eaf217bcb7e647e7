//! Whether `show_state`, called alone, prints the board that it is given.

use super::compare::{compare_drawing, has_own_spacing};
use super::evidence::{quote, shown_position, stop_phrase, without_blank_lines};
use super::{Case, hints};
use crate::messages::t;
use crate::observe::{Style, look};
use crate::record::python::ShowCall;
use crate::record::{Relation, Screen, Stop};
use crate::result::{Check, Evidence, Location, Status};
use piskvorky::dialogue::draw;
use piskvorky::rules::Position;

const ID: &str = "interface.show-state";

/// `output` holds the checks on the games, whose findings are not made again here.
pub fn check(case: &Case, calls: &[ShowCall], output: &[Check]) -> Option<Check> {
    if case.seen.unreadable.is_some() && !calls.is_empty() {
        return Some(case.passed_if(ID, false));
    }
    let has_failed =
        |id: &str| output.iter().any(|check| check.id == id && check.status == Status::Fail);
    let assignment = case.reference.plain();
    let mut blocker = None;
    for ShowCall { position, reply } in calls {
        let (screen, wanted) = (Screen::decode(&reply.output), draw(assignment, position));
        let (message, known_from) = match &reply.stop {
            Stop::Crashed(_) | Stop::Over(_) => {
                (t!("interface.show_breaks", stop = stop_phrase(&reply.stop, assignment)), None)
            }
            _ if !is_true(case, position, &screen) => {
                (t!("interface.show_untrue"), Some("output.board"))
            }
            _ => {
                let drawn: Vec<_> = screen
                    .lines
                    .iter()
                    .filter(|line| !case.seen.style.is_wordy(line))
                    .cloned()
                    .collect();
                let Some(deviation) =
                    compare_drawing(&wanted, &drawn, assignment, position.board())
                else {
                    continue;
                };
                (
                    t!("interface.show_differs"),
                    Some(if has_failed("output.layout") {
                        "output.layout"
                    } else {
                        deviation.check()
                    }),
                )
            }
        };
        let crash = match &reply.stop {
            Stop::Crashed(crash) => Some(crash),
            _ => None,
        };
        let crashes_in_games = crash.is_some()
            && case.games.iter().any(|game| game.observed.is_some() && *game.stop() == reply.stop);
        if let Some(known) =
            known_from.filter(|id| has_failed(id)).or(crashes_in_games.then_some("runtime"))
        {
            // A board that is only drawn in the program's own way has shown that the function works.
            if crash.is_some() || known == "output.board" {
                blocker = Some(known);
            }
            continue;
        }
        let actual = quote(screen.plain() + crash.map_or("", |crash| &crash.detail));
        let game = shown_position(position, &Style::of_assignment(assignment));
        // Here a missing name is a global of the game's, as the check's own hint says.
        let reads_a_global = crash.is_some_and(|crash| crash.cause.starts_with("NameError"));
        let status = if assignment.python.demanded { Status::Fail } else { Status::Warn };
        return Some(Check {
            evidence: Some(Evidence {
                expected: without_blank_lines(&wanted),
                actual: without_blank_lines(&actual),
                game: Some(game),
                differs_otherwise: has_own_spacing(case, position.board()),
            }),
            hint: crash.and_then(|crash| hints::for_crash(ID, crash)).filter(|_| !reads_a_global),
            location: crash
                .and_then(|crash| crash.line)
                .map(|line| Location { line, column: None }),
            ..Check::new(ID, status, message)
        });
    }
    (!calls.is_empty()).then(|| blocker.map_or_else(|| case.passed(ID), |by| case.blocked(ID, by)))
}

/// Whether it shows the position, drawn as the assignment or as the program's own games draw it.
fn is_true(case: &Case, position: &Position, screen: &Screen) -> bool {
    let mut plain = Style::of_assignment(case.assignment);
    plain.cells.insert(position.board(), plain.expected_cells(case.assignment, position.board()));
    [&case.seen.style, &plain].into_iter().any(|style| {
        let sight = look(screen, style, style.marks, position);
        let shows_it = sight.boards.iter().any(|board| board.relation == Relation::Same);
        sight.wrong.is_none() && (shows_it || position.moves().is_empty())
    })
}
