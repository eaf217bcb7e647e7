//! An executable or a command, played on a terminal, with a new process for each game.

mod command;
mod crash;
mod needs;
mod session;
mod terminal;
mod traceback;
mod waiting;

use super::{Run, Sandbox, SandboxOptions};
use anyhow::Result;
use command::CommandLine;
use grader_core::messages::t;
use grader_core::play::{OnReply, Subject};
use grader_core::record::{Input, Reply, Start, fill_start};
use piskvorky::assignment::Assignment;
use session::ProcessSession;
use std::ffi::OsString;
use std::process::Command;
use std::time::Duration;
use waiting::WaitHistory;

/// What it means that a process was killed by `signal`.
pub(super) fn stop_by_signal(signal: i32) -> grader_core::record::Stop {
    crash::explain(std::os::unix::process::ExitStatusExt::from_raw(signal), &mut Vec::new(), false)
}

pub struct Program {
    command: CommandLine,
    assignment: Assignment,
    sandbox: Sandbox,
    history: WaitHistory,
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
        Ok(Program {
            command,
            assignment: assignment.clone(),
            sandbox,
            history: WaitHistory::default(),
        })
    }

    /// What the report should say about how the program was run. Ask after the games.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.sandbox.notes();
        notes.extend(self.has_guessed().then(|| t!("program.inexact")));
        notes
    }

    /// Whether some wait for input had to be told from silence.
    pub fn has_guessed(&self) -> bool {
        self.history.has_guessed()
    }

    /// Plays as on a system that tells nothing about a process.
    #[cfg(test)]
    pub fn blinded(mut self) -> Program {
        self.history.is_blind = true;
        self
    }
}

impl Subject for Program {
    fn run(&self, start: &Start, patience: Duration, on_reply: &mut OnReply) -> Result<()> {
        self.start(start)?.converse(patience, on_reply)
    }
}

impl Program {
    pub fn start(&self, start: &Start) -> Result<Box<dyn Run + '_>> {
        let mut command = Command::new(&self.command.program);
        let templates = self.assignment.program.arguments.iter();
        command.args(&self.command.arguments).env("GRADER_SEED", start.seed.to_string());
        command.args(templates.map(|template| fill_start(template, &self.assignment, start)));
        Ok(Box::new(ProcessSession::start(
            &self.sandbox,
            command,
            &self.history,
            self.command.is_wrapper,
        )?))
    }
}

/// Runs `command` to its end with no input, as for a build. It may use `time`
/// of CPU, or sleep that long. The reply never says `Waiting`.
pub fn run_to_end(sandbox: &Sandbox, mut command: Command, time: Duration) -> Result<Reply> {
    // What it prints is quoted in reports, where colours are of no use.
    command.env("TERM", "dumb").env("NO_COLOR", "1");
    ProcessSession::start(sandbox, command, &WaitHistory::default(), false)?
        .exchange(Some(&Input::End), time)
}
