//! Calls a submission's functions outside any game.

use super::PythonFile;
use super::layout::Layout;
use super::protocol::{Call, Event, Exception, Returned, Task};
use super::runner::{OutOfTime, Runner};
use crate::subject::{Crash, Input, Limit, Reply, Run, Start, Stop};
use anyhow::{Result, ensure};
use piskvorky::rules::Position;
use serde_json::Value;
use std::time::{Duration, Instant};

#[derive(Clone, Debug)]
pub struct StrategyCall {
    pub position: Position,
    pub answer: Answer,
    pub cpu: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// From 0. It may be full, or outside the board.
    Column(i64),
    /// What was returned, as Python shows it.
    NotAMove(String),
    Crashed(Crash),
    Over(Limit),
}

type Outcome = (Result<Returned, Exception>, Duration);

/// The outcomes of the calls that start before the deadline, and what ended them.
fn ask(
    runner: &Runner,
    calls: Vec<(u64, Vec<Value>)>,
    deadline: Instant,
) -> Result<(Vec<Outcome>, Stop)> {
    let left = deadline.saturating_duration_since(Instant::now());
    if left.is_zero() {
        return Ok((Vec::new(), Stop::Exited(0)));
    }
    let task = Task::AskStrategy { calls, seconds_left: left.as_secs_f64() };
    let mut session = runner.session(task, &runner.usual_start())?;
    let stop = session.exchange(None, runner.patience())?.stop;
    let cpu = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or_default();
    let outcomes = session.take_events().into_iter().filter_map(|event| match event {
        Event::Answer(returned, seconds) => Some((Ok(returned), cpu(seconds))),
        Event::Raised(exception, seconds) => Some((Err(exception), cpu(seconds))),
        _ => None,
    });
    Ok((outcomes.collect(), stop))
}

/// Repeats a game's calls outside it. Tells whether all the answers were the same, and what
/// was raised.
pub fn repeat<'a>(
    runner: &Runner,
    calls: impl IntoIterator<Item = &'a Call>,
) -> Result<(bool, Option<Exception>)> {
    let made: Vec<&Call> = calls.into_iter().filter(|call| call.answer.is_some()).collect();
    let again = made.iter().map(|call| (call.seed, call.arguments.clone())).collect();
    let (outcomes, stop) = ask(runner, again, runner.deadline)?;
    let is_complete = outcomes.len() == made.len();
    ensure!(is_complete || stop != Stop::Exited(0) || Instant::now() < runner.deadline, OutOfTime);
    let same =
        |((outcome, _), call): (&Outcome, &&Call)| outcome.as_ref().ok() == call.answer.as_ref();
    let repeats = is_complete && outcomes.iter().zip(&made).all(same);
    Ok((repeats, outcomes.into_iter().find_map(|(outcome, _)| outcome.err())))
}

impl PythonFile {
    pub fn can_call_strategy(&self) -> bool {
        self.habits.layout.is_some() && self.habits.arguments_alone.is_some()
    }

    /// Asks the strategy for the move of the side to move in each position, under that seed
    /// and with the arguments that the file's own game would pass. Empty where the strategy cannot
    /// be called outside the game; a prefix where the deadline passes or a limit is broken.
    pub fn strategy_calls(
        &self,
        positions: &[(u64, &Position)],
        deadline: Instant,
    ) -> Result<Vec<StrategyCall>> {
        let (Some(layout), Some(arguments)) = (&self.habits.layout, &self.habits.arguments_alone)
        else {
            return Ok(Vec::new());
        };
        let given = |position| arguments.iter().map(|it| it.value(layout, position)).collect();
        let calls = positions.iter().map(|&(seed, position)| (seed, given(position)));
        let (outcomes, stop) = ask(&self.runner, calls.collect(), deadline)?;
        let answer = |outcome: Result<Returned, Exception>| match outcome {
            Ok(Returned::Digits(number)) if !layout.answers.as_text => {
                Answer::NotAMove(format!("'{number}'"))
            }
            Ok(Returned::Number(number) | Returned::Digits(number)) => {
                Answer::Column(number.saturating_sub(layout.answers.first))
            }
            Ok(Returned::Other(shown)) => Answer::NotAMove(shown),
            Err(exception) => Answer::Crashed(Crash { in_strategy: true, ..exception.to_crash() }),
        };
        let answers = outcomes.into_iter().map(|(outcome, cpu)| (answer(outcome), cpu));
        let last = match stop {
            Stop::Over(limit) => Some(Answer::Over(limit)),
            Stop::Crashed(crash) => Some(Answer::Crashed(Crash { in_strategy: true, ..crash })),
            Stop::Waiting | Stop::Exited(_) => None,
        };
        let last = last.map(|answer| (answer, Duration::ZERO));
        let calls =
            positions.iter().map(|&(_, position)| position.clone()).zip(answers.chain(last));
        Ok(calls.map(|(position, (answer, cpu))| StrategyCall { position, answer, cpu }).collect())
    }

    /// What `show_state` prints for each position, each time from fresh globals. Empty where it
    /// cannot be called; a prefix where it breaks a limit or the deadline passes. Where the
    /// assignment only recommends it, it is called just as the file's game calls it, and only
    /// if it works alone.
    pub fn show_calls(&self, positions: &[Position], deadline: Instant) -> Result<Vec<Reply>> {
        let (runner, python) = (&self.runner, &self.runner.assignment.python);
        let specified = Layout::specified(&runner.assignment);
        let own = self.habits.layout.as_ref().filter(|_| self.habits.shows_state);
        let layout = if python.demanded { Some(&specified) } else { own };
        let is_callable = self.signature(&python.show.name).is_some_and(|found| found.takes(1));
        let Some(layout) = layout.filter(|_| is_callable) else { return Ok(Vec::new()) };
        let mut replies = Vec::new();
        for position in positions.iter().take_while(|_| Instant::now() <= deadline) {
            let (function, arguments) = (python.show.name.clone(), vec![layout.state(position)]);
            let task = Task::Call { function, arguments, script: None, watch: Vec::new() };
            let start = Start { board: position.board(), ..runner.usual_start() };
            let mut session = runner.session(task, &start)?;
            let mut reply = session.exchange(None, runner.patience())?;
            if reply.stop == Stop::Waiting {
                if Instant::now() > deadline {
                    break;
                }
                let rest =
                    session.exchange(Some(&Input::Line(String::new())), runner.patience())?;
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
}
