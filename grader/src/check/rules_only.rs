//! `--rules-only`: finds out how a submission is started and how it talks.

use super::Options;
use super::submission::{Submission, SubmissionArgs};
use crate::machine::ThisMachine;
use anyhow::Result;
use grader_core::discover::{Discovery, Lost, discover_any};
use grader_core::play::GameRunner;
use piskvorky::assignment::Assignment;
use std::time::Duration;

/// Tries it as a whole program without arguments, as most are. One that then asks for nothing
/// is tried with the arguments and functions of `usual`. Returns the assignment made for it too.
pub fn open(
    target: &SubmissionArgs,
    usual: &Assignment,
    options: &Options,
    machine: &ThisMachine,
    deadline: Duration,
    seed: u64,
) -> Result<(Submission, Assignment, Discovery)> {
    let attempt = |assignment: &Assignment| {
        let submission = target.open(assignment, options, machine.began + deadline)?;
        let discovery = match submission.subject() {
            Some(subject) => {
                discover_any(&GameRunner::new(subject, assignment, machine, deadline), seed)?
            }
            None => Err(Lost::CannotRun),
        };
        let own =
            discovery.as_ref().map_or_else(|_| assignment.clone(), |it| it.rules_of(assignment));
        anyhow::Ok((submission, own, discovery))
    };
    let mut bare = usual.clone();
    bare.python.whole_program = true;
    if options.args.is_none() {
        bare.program.arguments.clear();
    }
    let first = attempt(&bare)?;
    if !matches!(first.2, Err(Lost::CannotRun | Lost::NeverAsks(_))) {
        return Ok(first);
    }
    let second = attempt(usual)?;
    Ok(match &second.2 {
        Err(Lost::CannotRun | Lost::NeverAsks(_)) => first,
        // It would be asked for the board that it was seen to play on, and take yet another.
        Ok(manner) if manner.reading.board.size() != manner.asked.size() => {
            (second.0, usual.clone(), Err(Lost::BoardNotUnderstood))
        }
        _ => second,
    })
}
