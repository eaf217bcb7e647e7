//! Turns what is wanted of a submission into jobs for a host.

use super::layout::Numbering;
use super::pool::Pool;
use super::protocol::{Job, Parameter, Script, Task};
use super::session::Session;
use crate::subject::{Input, Reply, Run, Start, Starter, Stop, fill_start};
use anyhow::{Result, ensure};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Side};
use serde_json::Value;
use std::collections::BTreeSet;
use std::fmt;
use std::time::{Duration, Instant};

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
    pub script: Option<Script>,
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
        let guess = Numbering { first: 1, as_text: false };
        Extras { script: Some(guess.script(board, &[], 1)), ..Extras::own_moves(runner) }
    }

    /// Reports the strategy's calls.
    pub fn own_moves(runner: &Runner) -> Extras {
        let watch = vec![(runner.assignment.python.strategy.name.clone(), Vec::new())];
        Extras { watch, ..Extras::default() }
    }
}

pub struct Runner {
    pub pool: Pool,
    pub assignment: Assignment,
    /// Top-level statements, by index.
    pub left_out: Vec<usize>,
    /// Statements of the main block that the functions need, by index.
    pub borrowed: BTreeSet<usize>,
    /// `exchange` starts nothing after it. It is brought forward while habits are studied.
    pub deadline: Instant,
    pub check_ends: Instant,
}

impl Runner {
    pub fn patience(&self) -> Duration {
        Duration::from_secs_f64(self.assignment.limits.move_seconds)
    }

    pub fn usual_start(&self) -> Start {
        let board = self.assignment.default_board();
        Start { board, starter: Starter::Side(Side::Human), seed: 0, script: None }
    }

    pub fn session(&self, task: Task, start: &Start) -> Result<Session<'_>> {
        self.session_with(task, start.seed, self.argv(start), None)
    }

    fn argv(&self, start: &Start) -> Vec<String> {
        self.filled(&self.assignment.program.arguments, start)
    }

    pub fn session_with(
        &self,
        task: Task,
        seed: u64,
        argv: Vec<String>,
        look_for: Option<(usize, usize)>,
    ) -> Result<Session<'_>> {
        let job = Job {
            task,
            seed,
            argv,
            left_out: self.left_out.clone(),
            borrowed: self.borrowed.clone(),
            look_for,
            strategy: self.assignment.python.strategy.name.clone(),
            patience: 0.0,
        };
        Session::new(&self.pool, job, self.deadline)
    }

    pub fn game(&self, entry: &Entry, start: &Start, extras: Extras) -> Result<Session<'_>> {
        let Entry::Function { name, order, questions, flag } = entry else {
            return self.session(Task::MainProgram, start);
        };
        let board = start.board;
        let mut all: Vec<Value> = vec![board.rows.into(), board.cols.into()];
        all.drain(..usize::from(board.game.has_one_row()));
        all.push(extras.starter.unwrap_or_else(|| match (flag, start.starter) {
            (Some(if_true), Starter::Side(side)) => (side == *if_true).into(),
            _ => fill_start("{starter}", &self.assignment, start).into(),
        }));
        let arguments = order.iter().filter_map(|&index| all.get(index).cloned()).collect();
        let script = extras.script.map(|script| Script { questions: *questions, ..script });
        let task = Task::Call { function: name.clone(), arguments, script, watch: extras.watch };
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
        session: &mut Session,
        input: Option<&Input>,
        patience: Duration,
    ) -> Result<Reply> {
        ensure!(Instant::now() <= session.deadline, OutOfTime);
        session.exchange(input, patience)
    }

    /// Starts a game, and answers the questions that its function asks.
    pub fn opening(
        &self,
        entry: &Entry,
        start: &Start,
        extras: Extras,
        patience: Duration,
    ) -> Result<(Session<'_>, Reply)> {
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

    /// Arguments or set-up answers, with their placeholders filled.
    pub fn filled(&self, templates: &[String], start: &Start) -> Vec<String> {
        templates.iter().map(|template| fill_start(template, &self.assignment, start)).collect()
    }

    /// The side that `True` lets start, where the assignment's starter is a truth value.
    /// Its default then means that the human starts.
    pub fn demanded_flag(&self) -> Option<Side> {
        let last = self.assignment.python.game.parameters.last()?;
        match Parameter::parse(last).default?.as_str() {
            "True" => Some(Side::Human),
            "False" => Some(Side::Computer),
            _ => None,
        }
    }
}
