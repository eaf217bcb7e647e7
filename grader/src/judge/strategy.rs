//! Whether the computer's own moves are legal. How good they are is for the rating.

use super::Case;
use super::evidence::{quote, shortest, shown_position, stop_phrase};
use super::fault::{Fault, Judged};
use super::timeouts::is_quick;
use super::validation::asks_computer_again;
use crate::messages::t;
use crate::observe::{ComputerFault, Ending, Invalid};
use crate::play::NO_ROOM_FOR_THOUGHT;
use crate::rating::Decision;
use crate::result::{Check, Evidence, Location, Status};
use crate::subject::python::{Answer, StrategyCall};
use crate::subject::{Limit, Stop};
use piskvorky::rules::Position;

const ID: &str = "strategy.legal";

/// Judges what `strategy` answered when it was called alone.
struct Answers<'a> {
    case: &'a Case<'a>,
    /// For each kind of invalid move, whether naming it does no harm in this game.
    harmless: [bool; 3],
    /// Whether a call that ran out of time was stuck, and not deep in thought.
    hangs: bool,
}

impl<'a> Answers<'a> {
    fn new(case: &'a Case, calls: &[StrategyCall]) -> Answers<'a> {
        // Where the game's reaction could not be seen, the benefit of the doubt is the student's.
        let is_unknown = !case.games.iter().any(Judged::is_scripted);
        let harmless = [Invalid::Below, Invalid::Above, Invalid::Full]
            .map(|kind| is_unknown || asks_computer_again(case, kind));
        let hangs = calls.split_last().is_some_and(|(last, earlier)| {
            let (board, moves) = (last.position.board(), last.position.moves().len());
            let has_more_room = |call: &StrategyCall| {
                call.position.board() == board && call.position.moves().len() <= moves
            };
            let is_small = board.area() <= NO_ROOM_FOR_THOUGHT;
            is_small
                || is_quick(earlier.iter().map(|call| call.cpu), case.assignment)
                    && (is_lost_at_once(&last.position) || earlier.iter().any(has_more_room))
        });
        Answers { case, harmless, hangs }
    }

    fn is_illegal(&self, call: &StrategyCall) -> bool {
        match &call.answer {
            Answer::Column(col) => {
                Invalid::of(*col, &call.position).is_some_and(|kind| !self.harmless[kind as usize])
            }
            Answer::Over(limit) => *limit != Limit::Time || self.hangs,
            Answer::NotAMove(_) | Answer::Crashed(_) => true,
        }
    }

    fn failure(&self, calls: &[StrategyCall]) -> Option<Check> {
        let illegal: Vec<_> = calls.iter().filter(|call| self.is_illegal(call)).collect();
        let call = illegal.iter().min_by_key(|call| call.position.moves().len())?;
        let style = &self.case.seen.style;
        let (what, actual, line) = match &call.answer {
            Answer::Column(col) => {
                let number = col.saturating_add(style.first_number);
                (t!("strategy.names_invalid", number = number), number.to_string(), None)
            }
            Answer::NotAMove(value) => (t!("strategy.no_move"), quote(value.clone()), None),
            Answer::Crashed(crash) => (
                t!("strategy.call_crashes", cause = crash.cause),
                quote(crash.detail.clone()),
                crash.line,
            ),
            Answer::Over(limit) => {
                let stop = stop_phrase(&Stop::Over(*limit), self.case.assignment);
                (t!("strategy.broke", stop = stop), stop, None)
            }
        };
        let open: Vec<_> =
            call.position.open_columns().map(|col| style.number_of(col).to_string()).collect();
        let expected = t!("strategy.wanted", moves = open.join(", "));
        let message =
            format!("{what} {}", t!("strategy.counts", count = illegal.len(), of = calls.len()));
        Some(Check {
            evidence: Some(Evidence {
                expected,
                actual,
                game: Some(shown_position(&call.position, style)),
            }),
            location: line.map(|line| Location { line, column: None }),
            ..Check::new(ID, Status::Fail, message)
        })
    }
}

/// Whether every move hands the opponent a win, which ends any search at its second step.
fn is_lost_at_once(position: &Position) -> bool {
    position.open_columns().all(|col| {
        let mut next = position.clone();
        next.play(col).is_ok() && next.open_columns().any(|it| next.would_win(it, next.to_move()))
    })
}

fn illegal_games<'c>(case: &'c Case) -> impl Iterator<Item = &'c Judged<'c>> {
    case.with(Fault::Illegal).chain(case.with(Fault::StrategyBroke))
}

pub fn check(case: &Case, calls: &[StrategyCall]) -> Check {
    if let Some(failure) = Answers::new(case, calls).failure(calls) {
        return failure;
    }
    if let Some(example) = shortest(illegal_games(case)) {
        let message = match example.game.course.ending {
            Ending::Computer(ComputerFault::Overwrote) => t!("strategy.overwrote"),
            Ending::Computer(ComputerFault::MovedTwice) => t!("strategy.moved_twice"),
            Ending::Broke => {
                t!("strategy.broke", stop = stop_phrase(example.stop(), case.assignment))
            }
            _ => t!("strategy.skipped"),
        };
        return case.failure(ID, message, example);
    }
    match decisions(case, calls).len() {
        0 => case.unreached(ID),
        count => Check::new(ID, Status::Pass, t!("strategy.passed", count = count)),
    }
}

pub fn decisions(case: &Case, calls: &[StrategyCall]) -> Vec<Decision> {
    let answers = Answers::new(case, calls);
    let called = calls.iter().filter_map(|call| {
        let choice = match call.answer {
            _ if answers.is_illegal(call) => None,
            Answer::Column(col) if Invalid::of(col, &call.position).is_none() => Some(col as usize),
            _ => return None,
        };
        Some(Decision { position: call.position.clone(), choice })
    });
    let is_own = |judged: &&Judged| !judged.is_scripted() && judged.fault != Some(Fault::Nonsense);
    let played = case.games.iter().filter(is_own).flat_map(|judged| {
        let course = &judged.game.course;
        let moved = course
            .turns
            .iter()
            .take(judged.untrue.unwrap_or(usize::MAX))
            .filter(|turn| turn.computer_moved());
        moved.map(|turn| Decision {
            position: course.after(turn.to - 1),
            choice: Some(course.position.moves()[turn.to - 1]),
        })
    });
    let illegal = illegal_games(case)
        .map(|judged| Decision { position: judged.position().clone(), choice: None });
    called.chain(played).chain(illegal).collect()
}
