//! An opened file, as the core sees it: games to play, and functions to call.

use super::runner::{Entry, Extras};
use super::session::JobSession;
use super::whole::Opening;
use super::{PythonFile, calls};
use crate::examine::PythonSubject;
use crate::judge::helpers;
use crate::play::{OnReply, Subject, converse};
use crate::record::python::{HelperCall, MainBlock, PythonFindings, StrategyCall};
use crate::record::{Input, Reply, Start, Starter};
use anyhow::{Context, Result};
use piskvorky::rules::Position;
use serde_json::Value;
use std::time::Duration;

impl PythonSubject for PythonFile {
    fn findings(&self) -> PythonFindings<'_> {
        let (habits, raised) = (&self.habits, &self.runner.raised);
        PythonFindings {
            file_name: self.file_name.clone(),
            too_large: self.too_large,
            facts: &self.facts,
            loading: &self.loading,
            comment: self.comment.as_ref(),
            can_play: self.can_play(),
            study_was_cut_short: self.was_cut_short,
            game_function: self.game_function(),
            needs_main_program: self.needs_main_program.as_deref(),
            main_block: self.main_block.as_ref(),
            does_nothing: self.opening.as_ref().is_some_and(Opening::does_nothing),
            main_block_crash_is_known: matches!(&self.main_block, Some(MainBlock::Crashes(it)) if raised.includes(it)),
            calls_strategy: habits.calls_strategy,
            calls_show: habits.calls_show,
            broke_off: habits.broke_off,
            returns_no_move: habits.returns_no_move.as_deref(),
            crashes_alone: habits.crashes_alone.as_ref(),
            missing_package_error: self.missing_package_error(),
            python_2_error: self.python_2_error(),
        }
    }

    fn can_call_strategy(&self) -> bool {
        self.habits.layout.is_some() && self.habits.arguments_alone.is_some()
    }

    fn strategy_calls(
        &self,
        positions: &[(u64, &Position)],
        time_left: Duration,
    ) -> Result<Vec<StrategyCall>> {
        calls::of_strategy(&self.runner, &self.habits, positions, self.runner.now() + time_left)
    }

    fn helper_calls(
        &self,
        function: &str,
        calls: Vec<Vec<Value>>,
        time_left: Duration,
    ) -> Result<Vec<HelperCall>> {
        let patience = helpers::patience(&self.runner.assignment);
        calls::of_helper(&self.runner, function, calls, patience, time_left)
    }

    fn show_calls(&self, positions: &[Position], time_left: Duration) -> Result<Vec<Reply>> {
        let python = &self.runner.assignment.python;
        let show = self.signature(&python.show.name).filter(|_| !python.whole_program);
        match show.is_some_and(|found| found.takes(1)) {
            true => {
                calls::of_show(&self.runner, &self.habits, positions, self.runner.now() + time_left)
            }
            false => Ok(Vec::new()),
        }
    }
}

impl PythonFile {
    pub fn start(&self, start: &Start) -> Result<JobSession<'_>> {
        let entry = self.entry.as_ref().unwrap_or(&Entry::MainProgram);
        let layout = self.habits.layout.as_ref().filter(|_| self.takes_scripts());
        let script = start.script.as_ref().map(|columns| {
            let layout = layout.context("a script was given to a file that takes none")?;
            anyhow::Ok(layout.script(start.board, columns))
        });
        let starter = self.random_starter.clone().filter(|_| start.starter == Starter::Random);
        let extras = Extras { script: script.transpose()?, starter, ..Extras::default() };
        self.runner.game(entry, start, extras)
    }
}

impl Subject for PythonFile {
    fn run(&self, start: &Start, patience: Duration, on_reply: &mut OnReply) -> Result<()> {
        let mut session = self.start(start)?;
        let exchange = |input: Option<&Input>, patience| session.exchange(input, patience);
        converse(exchange, || self.runner.now(), patience, on_reply)
    }

    fn takes_scripts(&self) -> bool {
        self.habits.takes_scripts
    }

    fn takes_starter(&self, starter: Starter) -> bool {
        match (&self.entry, starter) {
            // It asks for the starter, or settles that itself.
            _ if !self.runner.passes_starter() => true,
            (_, Starter::Side(_) | Starter::TwoHumans) | (None | Some(Entry::MainProgram), _) => {
                true
            }
            (Some(Entry::Function { flag: Some(_), .. }), _) => false,
            // In a form that was only guessed, it might fail through no fault of the file's.
            (_, Starter::Random) => self.random_starter.is_some(),
            (_, Starter::TwoComputers) => true,
        }
    }
}
