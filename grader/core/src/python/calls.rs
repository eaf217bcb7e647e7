//! Calls a submission's functions outside any game.

use super::habits::Habits;
use super::layout::StateLayout;
use super::protocol::{Event, JobKind, Returned};
use super::runner::Runner;
use crate::record::python::{Answer, Exception, HelperCall, StrategyCall};
use crate::record::{Crash, Input, Reply, Start, Stop};
use anyhow::Result;
use piskvorky::rules::Position;
use serde_json::Value;
use std::time::Duration;

/// Asks the strategy for the move of the side to move in each position, under that seed
/// and with the arguments that the file's own game would pass. Empty where the strategy cannot
/// be called outside the game; a prefix where the deadline passes or a limit is broken.
pub fn of_strategy(
    runner: &Runner,
    habits: &Habits,
    positions: &[(u64, &Position)],
    deadline: Duration,
) -> Result<Vec<StrategyCall>> {
    let (Some(layout), Some(arguments)) = (&habits.layout, &habits.arguments_alone) else {
        return Ok(Vec::new());
    };
    let given = |position| arguments.iter().map(|it| it.value(layout, position)).collect();
    let calls = positions.iter().map(|&(seed, position)| (seed, given(position)));
    let (outcomes, stop) = runner.ask_strategy(calls.collect(), deadline)?;
    let answer = |outcome: Result<Returned, Exception>, position: &Position| match outcome {
        Ok(returned) => match layout.answers.read(position.board(), &returned) {
            Some(mv) => Answer::Move(mv),
            None => Answer::NotAMove(returned.shown()),
        },
        Err(exception) => Answer::Crashed(Crash { in_strategy: true, ..exception.to_crash() }),
    };
    let answers = outcomes
        .into_iter()
        .zip(positions)
        .map(|((outcome, cpu), (_, at))| (answer(outcome, at), cpu));
    let last = match stop {
        Stop::Over(limit) => Some(Answer::Over(limit)),
        Stop::Crashed(crash) => Some(Answer::Crashed(Crash { in_strategy: true, ..crash })),
        Stop::Waiting | Stop::Exited(_) => None,
    };
    let last = last.map(|answer| (answer, Duration::ZERO));
    let calls = positions.iter().map(|&(_, position)| position.clone()).zip(answers.chain(last));
    Ok(calls.map(|(position, (answer, cpu))| StrategyCall { position, answer, cpu }).collect())
}

/// Calls a helper function on each list of arguments. A prefix where `time_left` runs out, or
/// a call takes longer than `patience` or breaks another limit.
pub fn of_helper(
    runner: &Runner,
    function: &str,
    calls: Vec<Vec<Value>>,
    patience: Duration,
    time_left: Duration,
) -> Result<Vec<HelperCall>> {
    if time_left.is_zero() || calls.is_empty() {
        return Ok(Vec::new());
    }
    let task = JobKind::CallHelper {
        function: function.to_owned(),
        calls,
        seconds_each: patience.as_secs_f64(),
        seconds_left: time_left.as_secs_f64(),
    };
    let mut session = runner.session(task, &runner.usual_start())?;
    let stop = session.exchange(None, runner.patience())?.stop;
    let made = session.take_events().into_iter().filter_map(|event| match event {
        Event::Helped(Some(returned)) => Some(HelperCall::Returned(returned)),
        Event::Helped(None) => Some(HelperCall::Stopped(Stop::Exited(0))),
        Event::Raised(exception, _) => Some(HelperCall::Raised(exception)),
        _ => None,
    });
    Ok(made.chain((stop != Stop::Exited(0)).then_some(HelperCall::Stopped(stop))).collect())
}

/// What `show_state` prints for each position, each time from fresh globals. Empty where it
/// cannot be called; a prefix where it breaks a limit or the deadline passes. Where the
/// assignment only recommends it, it is called just as the file's game calls it, and only
/// if it works alone.
pub fn of_show(
    runner: &Runner,
    habits: &Habits,
    positions: &[Position],
    deadline: Duration,
) -> Result<Vec<Reply>> {
    let python = &runner.assignment.python;
    let specified = StateLayout::specified(&runner.assignment);
    let own = habits.layout.as_ref().filter(|_| habits.shows_state);
    let layout = if python.demanded { Some(&specified) } else { own };
    let Some(layout) = layout else { return Ok(Vec::new()) };
    let mut replies = Vec::new();
    for position in positions.iter().take_while(|_| runner.now() <= deadline) {
        let (function, arguments) = (python.show.name.clone(), vec![layout.state(position)]);
        let task = JobKind::Call { function, arguments, script: None, watch: Vec::new() };
        let start = Start { board: position.board(), ..runner.usual_start() };
        let mut session = runner.session(task, &start)?;
        let mut reply = session.exchange(None, runner.patience())?;
        if reply.stop == Stop::Waiting {
            if runner.now() > deadline {
                break;
            }
            let rest = session.exchange(Some(&Input::Line(String::new())), runner.patience())?;
            reply = Reply { output: [reply.output, rest.output].concat(), ..rest };
        }
        if !python.demanded && (reply.stop != Stop::Exited(0) || reply.output.is_empty()) {
            return Ok(Vec::new());
        }
        let broke_limit = matches!(reply.stop, Stop::Over(_));
        replies.push(reply);
        if broke_limit {
            break;
        }
    }
    Ok(replies)
}
