//! Turns what is wanted of a submission into jobs for a host.

use super::hosts::Hosts;
use super::numbering::{AnswerForm, Numbering};
use super::protocol::{Call, Event, Job, JobKind, Returned, StandIn};
use super::raised::Raised;
use super::session::JobSession;
use crate::record::python::Exception;
use crate::record::python::Parameter;
use crate::record::{Input, Reply, Start, Starter, Stop, fill_start};
use anyhow::{Result, ensure};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Side};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

/// How a game is started.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// By a call, with those of the assignment's arguments, in that order.
    Function {
        name: String,
        order: Vec<usize>,
        /// How many of the assignment's set-up questions it asks.
        questions: usize,
        /// Set where the starter is a truth value: the side that `True` lets start.
        flag: Option<Side>,
    },
    MainProgram,
}

/// The error of an exchange that was not started, because the deadline had passed.
#[derive(Debug)]
pub struct OutOfTime;

impl fmt::Display for OutOfTime {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the time for studying the file ran out")
    }
}

/// Nothing, if the time ran out.
pub fn in_time<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is::<OutOfTime>() => Ok(None),
        result => result.map(Some),
    }
}

/// What a game gets besides its `Start`.
#[derive(Default)]
pub struct Extras {
    pub script: Option<StandIn>,
    pub watch: Vec<(String, Vec<String>)>,
    /// The starter's argument, in place of the assignment's.
    pub starter: Option<Value>,
    pub looks_around: bool,
    /// Whether it may go on past the time set aside for study, until the check's end.
    pub may_overrun: bool,
}

impl Extras {
    /// Reports the strategy's calls, and answers them at once with a guess at a valid move.
    pub fn any_moves(runner: &Runner, board: Board) -> Extras {
        let guess = Numbering { first: 1, form: AnswerForm::Number };
        Extras { script: Some(guess.script(board, &[], 1)), ..Extras::own_moves(runner) }
    }

    /// Reports the strategy's calls.
    pub fn own_moves(runner: &Runner) -> Extras {
        let watch = vec![(runner.assignment.python.strategy.name.clone(), Vec::new())];
        Extras { watch, ..Extras::default() }
    }
}

/// What the strategy returned or raised, and its CPU time.
type CallResult = (Result<Returned, Exception>, Duration);

pub struct Runner {
    pub hosts: Box<dyn Hosts>,
    pub raised: Raised,
    pub assignment: Assignment,
    /// Top-level statements, by index.
    pub left_out: Vec<usize>,
    /// Statements of the main block that the functions need, by index.
    pub borrowed: BTreeSet<usize>,
    /// `exchange` starts nothing after it. It is brought forward while habits are studied.
    pub deadline: Duration,
    pub check_ends: Duration,
}

impl Runner {
    /// On the clock that the deadlines go by.
    pub fn now(&self) -> Duration {
        self.hosts.now()
    }

    pub fn patience(&self) -> Duration {
        Duration::from_secs_f64(self.assignment.limits.move_seconds)
    }

    pub fn usual_start(&self) -> Start {
        let board = self.assignment.default_board();
        Start {
            board,
            starter: Starter::allowed(&self.assignment, Side::Human),
            seed: 0,
            script: None,
        }
    }

    /// Whether the assignment's game function has a parameter for the starter, after the sizes.
    pub fn passes_starter(&self) -> bool {
        self.assignment.python.game.parameters.len() > self.assignment.default_board().size().len()
    }

    /// The side that starts where `wanted` is asked to, which the assignment may not allow.
    pub fn starter(&self, wanted: Side) -> Side {
        if self.assignment.starters().contains(&wanted) { wanted } else { wanted.other() }
    }

    pub fn session(&self, task: JobKind, start: &Start) -> Result<JobSession<'_>> {
        self.session_with(task, start.seed, self.argv(start), None)
    }

    fn argv(&self, start: &Start) -> Vec<String> {
        self.filled(&self.assignment.program.arguments, start)
    }

    pub fn session_with(
        &self,
        task: JobKind,
        seed: u64,
        argv: Vec<String>,
        look_for: Option<(usize, usize)>,
    ) -> Result<JobSession<'_>> {
        let job = Job {
            task,
            seed,
            argv,
            left_out: self.left_out.clone(),
            borrowed: self.borrowed.clone(),
            look_for,
            strategy: self.assignment.python.strategy.name.clone(),
            patience: 0.0,
            takes_pairs: {
                let board = self.assignment.default_board();
                board.depth() < board.rows || self.assignment.rules.moves.has_two_parts()
            },
        };
        JobSession::new(&*self.hosts, &self.raised, job, self.deadline)
    }

    pub fn game(&self, entry: &Entry, start: &Start, extras: Extras) -> Result<JobSession<'_>> {
        let Entry::Function { name, order, questions, flag } = entry else {
            return self.session(JobKind::MainProgram, start);
        };
        let board = start.board;
        let mut all: Vec<Value> = board.size().into_iter().map(Value::from).collect();
        all.push(extras.starter.unwrap_or_else(|| match (flag, start.starter) {
            (Some(if_true), Starter::Side(side)) => (side == *if_true).into(),
            _ => fill_start("{starter}", &self.assignment, start).into(),
        }));
        let arguments = order.iter().filter_map(|&index| all.get(index).cloned()).collect();
        let script = extras.script.map(|script| StandIn { questions: *questions, ..script });
        let task = JobKind::Call { function: name.clone(), arguments, script, watch: extras.watch };
        let look_for = extras.looks_around.then_some((board.rows, board.cols));
        let mut session = self.session_with(task, start.seed, self.argv(start), look_for)?;
        if extras.may_overrun {
            session.deadline = self.check_ends;
        }
        Ok(session)
    }

    /// Fails with `OutOfTime` once the deadline has passed.
    pub fn exchange(
        &self,
        session: &mut JobSession,
        input: Option<&Input>,
        patience: Duration,
    ) -> Result<Reply> {
        ensure!(self.now() <= session.deadline, OutOfTime);
        session.exchange(input, patience)
    }

    /// Starts a game, and answers the questions that its function asks.
    pub fn opening(
        &self,
        entry: &Entry,
        start: &Start,
        extras: Extras,
        patience: Duration,
    ) -> Result<(JobSession<'_>, Reply)> {
        let mut session = self.game(entry, start, extras)?;
        let mut reply = self.exchange(&mut session, None, patience)?;
        let count = if let Entry::Function { questions, .. } = entry { *questions } else { 0 };
        for answer in self.filled(&self.assignment.program.answers, start).into_iter().take(count) {
            if reply.stop == Stop::Waiting {
                reply = self.exchange(&mut session, Some(&Input::Line(answer)), patience)?;
            }
        }
        Ok((session, reply))
    }

    /// Calls the strategy with each seed and arguments. Returns what came of the calls that
    /// started before the deadline, and what ended them.
    pub fn ask_strategy(
        &self,
        calls: Vec<(u64, Vec<Value>)>,
        deadline: Duration,
    ) -> Result<(Vec<CallResult>, Stop)> {
        let left = deadline.saturating_sub(self.now());
        if left.is_zero() {
            return Ok((Vec::new(), Stop::Exited(0)));
        }
        let task = JobKind::AskStrategy { calls, seconds_left: left.as_secs_f64() };
        let mut session = self.session(task, &self.usual_start())?;
        let stop = session.exchange(None, self.patience())?.stop;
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
        &self,
        calls: impl IntoIterator<Item = &'a Call>,
    ) -> Result<(bool, Option<Exception>)> {
        let made: Vec<&Call> = calls.into_iter().filter(|call| call.answer.is_some()).collect();
        let again = made.iter().map(|call| (call.seed, call.arguments.clone())).collect();
        let (outcomes, stop) = self.ask_strategy(again, self.deadline)?;
        let is_complete = outcomes.len() == made.len();
        ensure!(is_complete || stop != Stop::Exited(0) || self.now() < self.deadline, OutOfTime);
        let same = |((outcome, _), call): (&CallResult, &&Call)| {
            outcome.as_ref().ok() == call.answer.as_ref()
        };
        let repeats = is_complete && outcomes.iter().zip(&made).all(same);
        Ok((repeats, outcomes.into_iter().find_map(|(outcome, _)| outcome.err())))
    }

    /// Arguments or set-up answers, with their placeholders filled.
    pub fn filled(&self, templates: &[String], start: &Start) -> Vec<String> {
        templates.iter().map(|template| fill_start(template, &self.assignment, start)).collect()
    }

    /// The side that `True` lets start, where the assignment's starter is a truth value.
    /// Its default then means that the human starts.
    pub fn demanded_flag(&self) -> Option<Side> {
        let last =
            self.assignment.python.game.parameters.last().filter(|_| self.passes_starter())?;
        match Parameter::parse(last).default?.as_str() {
            "True" => Some(Side::Human),
            "False" => Some(Side::Computer),
            _ => None,
        }
    }
}
