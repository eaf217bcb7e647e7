//! An executable or a command, played on a terminal, with a new process for each game.

mod command;
mod crash;
mod needs;
mod session;
mod terminal;
mod traceback;
mod waiting;

use super::{Input, Reply, Run, Sandbox, SandboxOptions, Start, Subject, fill_start};
use crate::messages::t;
use anyhow::Result;
use command::CommandLine;
use piskvorky::assignment::Assignment;
use session::Session;
use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;
use waiting::Habits;

/// What it means that a process was killed by `signal`.
pub(super) fn stop_by_signal(signal: i32) -> super::Stop {
    crash::explain(std::os::unix::process::ExitStatusExt::from_raw(signal), &mut Vec::new(), false)
}

pub struct Program {
    command: CommandLine,
    assignment: Assignment,
    sandbox: Sandbox,
    habits: Habits,
}

impl Program {
    /// `command` is a file, or a program on PATH, and its first arguments.
    pub fn new(
        command: &[OsString],
        assignment: &Assignment,
        options: &SandboxOptions,
    ) -> Result<Program> {
        let mut sandbox = Sandbox::new(options, &assignment.limits)?;
        let command = CommandLine::prepare(command, &mut sandbox)?;
        Ok(Program { command, assignment: assignment.clone(), sandbox, habits: Habits::default() })
    }

    /// What the report should say about how the program was run. Ask after the games.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.sandbox.notes();
        notes.extend(self.has_guessed().then(|| t!("program.inexact")));
        notes
    }

    /// Whether some wait for input had to be told from silence.
    pub fn has_guessed(&self) -> bool {
        self.habits.has_guessed()
    }

    /// Plays as on a system that tells nothing about a process.
    #[cfg(test)]
    pub fn blinded(mut self) -> Program {
        self.habits.is_blind = true;
        self
    }
}

impl Subject for Program {
    fn start(&self, start: &Start) -> Result<Box<dyn Run + '_>> {
        let mut command = Command::new(&self.command.program);
        let templates = self.assignment.program.arguments.iter();
        command.args(&self.command.arguments);
        command.args(templates.map(|template| fill_start(template, &self.assignment, start)));
        Ok(Box::new(Session::start(&self.sandbox, command, &self.habits, self.command.is_wrapper)?))
    }
}

pub(super) fn run_to_end(sandbox: &Sandbox, mut command: Command, time: Duration) -> Result<Reply> {
    // What it prints is quoted in reports, where colours are of no use.
    command.env("TERM", "dumb").env("NO_COLOR", "1");
    Session::start(sandbox, command, &Habits::default(), false)?.exchange(Some(&Input::End), time)
}
