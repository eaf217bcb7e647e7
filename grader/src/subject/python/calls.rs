//! Calls a submission's functions outside any game.

use super::PythonFile;
use super::layout::Layout;
use super::protocol::{Event, Exception, Returned, Task};
use super::runner::Runner;
use crate::subject::{Crash, Input, Limit, Reply, Run, Start, Stop};
use anyhow::Result;
use piskvorky::rules::Position;
use serde_json::Value;
use std::time::Duration;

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

pub type Outcome = (Result<Returned, Exception>, Duration);

/// The outcomes of as many calls as fit in `budget` of CPU time, and what ended them.
pub fn ask(
    runner: &Runner,
    calls: Vec<(u64, Vec<Value>)>,
    budget: Duration,
) -> Result<(Vec<Outcome>, Stop)> {
    let task = Task::AskStrategy { calls, budget: budget.as_secs_f64() };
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

impl PythonFile {
    /// Asks the strategy for the move of the side to move in each position, with the
    /// arguments that the file's own game would pass. Empty where the strategy cannot be
    /// called outside the game; a prefix where `budget` of CPU time runs out or a limit is broken.
    pub fn strategy_calls(
        &self,
        positions: &[Position],
        seed: u64,
        budget: Duration,
    ) -> Result<Vec<StrategyCall>> {
        let Some(layout) = self.habits.layout.as_ref().filter(|_| self.habits.stands_alone) else {
            return Ok(Vec::new());
        };
        let seeds = (0..).map(|index: u64| seed.wrapping_add(index.wrapping_mul(0x9E37_79B9)));
        let calls = seeds.zip(positions.iter().map(|position| layout.arguments(position)));
        let (outcomes, stop) = ask(&self.runner, calls.collect(), budget)?;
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
        let calls = positions.iter().cloned().zip(answers.chain(last));
        Ok(calls.map(|(position, (answer, cpu))| StrategyCall { position, answer, cpu }).collect())
    }

    /// What `show_state` prints for each position, each time from fresh globals. Empty where it
    /// cannot be called; a prefix where it breaks a limit. Where the assignment only recommends
    /// it, it is called just as the file's game calls it, and only if it works alone.
    pub fn show_calls(&self, positions: &[Position]) -> Result<Vec<Reply>> {
        let (runner, python) = (&self.runner, &self.runner.assignment.python);
        let specified = Layout::specified(&runner.assignment);
        let own = self.habits.layout.as_ref().filter(|_| self.habits.shows_state);
        let layout = if python.demanded { Some(&specified) } else { own };
        let is_callable = self.signature(&python.show.name).is_some_and(|found| found.takes(1));
        let Some(layout) = layout.filter(|_| is_callable) else { return Ok(Vec::new()) };
        let mut replies = Vec::new();
        for position in positions {
            let (function, arguments) = (python.show.name.clone(), vec![layout.state(position)]);
            let task = Task::Call { function, arguments, script: None, watch: Vec::new() };
            let start = Start { board: position.board(), ..runner.usual_start() };
            let mut session = runner.session(task, &start)?;
            let mut reply = session.exchange(None, runner.patience())?;
            if reply.stop == Stop::Waiting {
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
