//! Whether the computer's own moves are legal. How good they are is for the rating.

use super::blame::is_failed_import;
use super::computer_validation::asks_computer_again;
use super::evidence::{quote, shown_position, smallest, stop_phrase};
use super::fault::{Fault, Judged};
use super::speed::timeout_of_call;
use super::validation::KINDS;
use super::{Case, hints};
use crate::messages::t;
use crate::rating::Decision;
use crate::record::python::{Answer, StrategyCall};
use crate::record::{ComputerFault, Ending, Invalid, Stop};
use crate::result::{Check, Evidence, Location, Status};
use crate::timing::Delay;
use piskvorky::notation::Named;
use piskvorky::rules::Side;

const ID: &str = "strategy.legal";

/// Judges what `strategy` answered when it was called alone.
struct Answers<'a> {
    case: &'a Case<'a>,
    /// For each kind of invalid move, whether naming it does no harm in this game.
    harmless: [bool; 3],
}

impl<'a> Answers<'a> {
    fn new(case: &'a Case) -> Answers<'a> {
        // Where the game's reaction could not be seen, the benefit of the doubt is the student's.
        let is_unknown = !case.games.iter().any(Judged::is_scripted);
        let harmless = KINDS.map(|kind| is_unknown || asks_computer_again(case, kind));
        Answers { case, harmless }
    }

    fn is_illegal(&self, call: &StrategyCall) -> bool {
        match &call.answer {
            Answer::Move(mv) => Invalid::of_number(*mv, &call.position)
                .is_some_and(|kind| !self.harmless[kind as usize]),
            Answer::Over(_) => !self.case.was_thinking(call),
            Answer::Crashed(crash) => {
                !(self.case.seen.lacks_package && is_failed_import(&crash.cause))
            }
            Answer::NotAMove(_) => true,
        }
    }

    fn failure(&self) -> Option<Check> {
        let calls = self.case.calls;
        let illegal: Vec<_> = calls.iter().filter(|call| self.is_illegal(call)).collect();
        let call = illegal
            .iter()
            .min_by_key(|call| (call.position.board().area(), call.position.moves().len()))?;
        let style = &self.case.seen.style;
        let (what, actual, crash) = match &call.answer {
            Answer::Move(mv) => {
                let name = style.notation.name(call.position.board(), Named::Move(*mv));
                (t!("strategy.names_invalid", number = name), name, None)
            }
            Answer::NotAMove(value) => (t!("strategy.no_move"), quote(value.clone()), None),
            Answer::Crashed(crash) => (
                t!("strategy.call_crashes", cause = crash.cause),
                quote(crash.detail.clone()),
                Some(crash),
            ),
            Answer::Over(limit) => {
                let stop = stop_phrase(&Stop::Over(*limit), self.case.assignment);
                (t!("strategy.broke", stop = stop), stop, None)
            }
        };
        let open: Vec<_> = call
            .position
            .open_moves()
            .map(|mv| style.notation.name(call.position.board(), mv))
            .collect();
        let expected = t!("strategy.wanted", moves = open.join(", "));
        let message =
            format!("{what} {}", t!("strategy.counts", count = illegal.len(), of = calls.len()));
        Some(Check {
            evidence: Some(Evidence {
                expected,
                actual,
                game: Some(shown_position(&call.position, style)),
                differs_otherwise: true,
            }),
            location: crash
                .and_then(|crash| crash.line)
                .map(|line| Location { line, column: None }),
            hint: crash.and_then(|crash| hints::for_crash(ID, crash)),
            ..Check::new(ID, Status::Fail, message)
        })
    }
}

impl Case<'_> {
    /// Whether a call ran out of time where it may have been thinking.
    pub(super) fn was_thinking(&self, call: &StrategyCall) -> bool {
        timeout_of_call(call, self.assignment)
            .is_some_and(|timeout| self.speed.explain(&timeout) != Some(Delay::Hang))
    }
}

fn illegal_games<'c>(case: &'c Case) -> impl Iterator<Item = &'c Judged<'c>> {
    let in_play = |game: &&Judged| game.position().outcome().is_none();
    case.with(Fault::Illegal).chain(case.caused_by(Fault::StrategyBroke).filter(in_play))
}

pub fn check(case: &Case) -> Check {
    if let Some(failure) = Answers::new(case).failure() {
        return failure;
    }
    if let Some(example) = smallest(illegal_games(case)) {
        let message = match example.game.trace.ending {
            Ending::Computer(ComputerFault::Overwrote) => t!("strategy.overwrote"),
            Ending::Computer(ComputerFault::MovedTwice) => t!("strategy.moved_twice"),
            Ending::Broke => {
                t!("strategy.broke", stop = stop_phrase(example.stop(), case.assignment))
            }
            _ => t!("strategy.skipped"),
        };
        return case.failure(ID, message, example);
    }
    match decisions(case).len() {
        0 => case.passed_if(ID, false),
        count => Check::new(ID, Status::Pass, t!("strategy.passed", count = count)),
    }
}

pub fn decisions(case: &Case) -> Vec<Decision> {
    let answers = Answers::new(case);
    let called = case.calls.iter().filter_map(|call| {
        let choice = match call.answer {
            _ if answers.is_illegal(call) => None,
            Answer::Move(mv) if Invalid::of_number(mv, &call.position).is_none() => {
                Some(mv as usize)
            }
            _ => return None,
        };
        Some(Decision { position: call.position.clone(), choice })
    });
    let is_own =
        |judged: &&Judged| !judged.is_scripted() && judged.observed != Some(Fault::Nonsense);
    let played = case.read_games().filter(is_own).flat_map(|judged| {
        let trace = &judged.game.trace;
        let moved = trace
            .turns
            .iter()
            .take(judged.untrue.unwrap_or(usize::MAX))
            .filter(|turn| turn.computer_moved());
        moved.map(|turn| Decision {
            position: trace.after(turn.to - 1),
            choice: Some(trace.position.moves()[turn.to - 1]),
        })
    });
    let illegal = illegal_games(case)
        .map(|judged| Decision { position: judged.position().clone(), choice: None });
    // A winning move that ends the game but is never drawn was still made. Without these
    // games, only the wins that the computer missed would count.
    let undrawn = case.with(Fault::Unshown).filter(is_own).filter_map(|judged| {
        let position = judged.position();
        let winning = position.open_moves().find(|&mv| position.would_win(mv, Side::Computer))?;
        (judged.game.trace.ending == Ending::EndedUnseen)
            .then(|| Decision { position: position.clone(), choice: Some(winning) })
    });
    called.chain(played).chain(undrawn).chain(illegal).collect()
}
