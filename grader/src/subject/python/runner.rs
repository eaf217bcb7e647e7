//! Turns what is wanted of a submission into jobs for a host.

use super::pool::Pool;
use super::protocol::{Job, Parameter, Script, Task};
use super::session::Session;
use crate::subject::{Start, Starter, fill_start};
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Side;
use serde_json::Value;
use std::time::Duration;

/// How a game is started.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// By a call, with those of the assignment's arguments, in that order.
    Function {
        name: String,
        order: Vec<usize>,
    },
    MainProgram,
}

/// What a game gets besides its `Start`.
#[derive(Default)]
pub struct Extras {
    pub script: Option<Script>,
    pub watch: Vec<(String, Vec<String>)>,
    /// The starter's argument, in place of the assignment's.
    pub starter: Option<Value>,
}

pub struct Runner {
    pub pool: Pool,
    pub assignment: Assignment,
    /// Top-level statements, by index.
    pub left_out: Vec<usize>,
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
        let job = Job {
            task,
            seed: start.seed,
            argv: self.filled(&self.assignment.program.arguments, start),
            left_out: self.left_out.clone(),
            strategy: self.assignment.python.strategy.name.clone(),
            patience: 0.0,
        };
        Session::new(&self.pool, job)
    }

    pub fn game(&self, entry: &Entry, start: &Start, extras: Extras) -> Result<Session<'_>> {
        let Entry::Function { name, order } = entry else {
            return self.session(Task::MainProgram, start);
        };
        let board = start.board;
        let mut all: Vec<Value> = vec![board.rows.into(), board.cols.into()];
        all.drain(..usize::from(board.game.has_one_row()));
        all.push(extras.starter.unwrap_or_else(|| self.starter_argument(start)));
        let arguments = order.iter().filter_map(|&index| all.get(index).cloned()).collect();
        let Extras { script, watch, .. } = extras;
        self.session(Task::Call { function: name.clone(), arguments, script, watch }, start)
    }

    /// Arguments or set-up answers, with their placeholders filled.
    pub fn filled(&self, templates: &[String], start: &Start) -> Vec<String> {
        templates.iter().map(|template| fill_start(template, &self.assignment, start)).collect()
    }

    /// A truth value if the parameter's default is one, which then means that the human starts.
    fn starter_argument(&self, start: &Start) -> Value {
        let last = self.assignment.python.game.parameters.last();
        let default = last.and_then(|text| Parameter::parse(text).default);
        match (default.as_deref(), start.starter) {
            (Some("True"), Starter::Side(side)) => (side == Side::Human).into(),
            (Some("False"), Starter::Side(side)) => (side == Side::Computer).into(),
            _ => fill_start("{starter}", &self.assignment, start).into(),
        }
    }
}
