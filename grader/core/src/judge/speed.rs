//! Gathers a program's timings from its games and calls, for [`crate::timing`] to explain.

use super::fault::Judged;
use crate::record::python::{Answer, StrategyCall};
use crate::record::{Limit, Starter, Stop, Typed};
use crate::timing::{Finished, Speed, Task, Timed};
use piskvorky::assignment::Assignment;
use piskvorky::rules::Side;
use std::time::Duration;

/// The wait in which a game ran out of time, if it did so over something that is demanded.
pub fn timeout_of<'a>(judged: &Judged<'a>) -> Option<Timed<'a>> {
    let (position, (turn, exchange)) = (judged.position(), judged.at_fault());
    let human_starts = judged.game.record.start.starter == Starter::Side(Side::Human);
    let task = match turn.typed {
        Typed::Nonsense | Typed::End => return None,
        Typed::Nothing if human_starts || judged.is_scripted() => Task::Start(position.board()),
        Typed::Invalid(_) => Task::Routine,
        _ if judged.is_scripted() || position.outcome().is_some() => Task::Routine,
        _ => Task::Choose(position),
    };
    let had_chosen = turn.computer_had_chosen();
    let timed = Timed { task, cpu: exchange.cpu, allowed: exchange.allowed, had_chosen };
    (exchange.stop == Stop::Over(Limit::Time)).then_some(timed)
}

/// The same for a call of the strategy alone, which always gets the full time.
pub fn timeout_of_call<'a>(call: &'a StrategyCall, assignment: &Assignment) -> Option<Timed<'a>> {
    let allowed = Duration::from_secs_f64(assignment.limits.move_seconds);
    let timed =
        Timed { task: Task::Choose(&call.position), cpu: allowed, allowed, had_chosen: false };
    (call.answer == Answer::Over(Limit::Time)).then_some(timed)
}

pub fn speed<'a>(
    assignment: &Assignment,
    games: &[Judged<'a>],
    calls: &'a [StrategyCall],
) -> Speed<'a> {
    let mut finished = Vec::new();
    for judged in games {
        let board = judged.position().board();
        for (turn, exchange) in judged.game.turns() {
            if matches!(exchange.stop, Stop::Over(_)) {
                continue;
            } else if turn.typed == Typed::Nothing {
                finished.push(Finished::Start(board));
            } else if turn.computer_moved() && !judged.is_scripted() {
                finished.push(Finished::Choice {
                    board,
                    marks: turn.after_typed(),
                    cpu: exchange.cpu,
                });
            }
        }
    }
    let answered = calls.iter().filter(|call| !matches!(call.answer, Answer::Over(_)));
    finished.extend(answered.map(|StrategyCall { position, cpu, .. }| Finished::Choice {
        board: position.board(),
        marks: position.moves().len(),
        cpu: *cpu,
    }));
    let of_calls = calls.iter().filter_map(|call| timeout_of_call(call, assignment));
    Speed::new(assignment, finished, games.iter().filter_map(timeout_of).chain(of_calls).collect())
}
