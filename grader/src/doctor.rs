//! `grader doctor`: what this machine offers.

use crate::console::print;
use crate::subject::SandboxOptions;
use crate::subject::process::Program;
use crate::subject::sandbox::{Layer, runtime};
use anyhow::Result;
use grader_core::games::USUAL_GAME;
use grader_core::messages::{Language, t};
use grader_core::record::{Start, Starter, Stop};
use piskvorky::assignment::Assignment;
use piskvorky::rules::Side;
use std::process::ExitCode;
use std::time::Duration;

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 if every layer of the sandbox is here, 1 if one is missing."
)]
pub struct Args {
    /// The language of the answer [default: the locale's, or English]
    #[arg(long)]
    lang: Option<Language>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    crate::console::speak(args.lang);
    let mut rows: Vec<_> = Layer::ALL
        .map(|layer| match layer.is_offered() {
            true => (true, layer.presence()),
            false => (false, layer.absence()),
        })
        .into();
    let is_complete = rows.iter().all(|(is_here, _)| *is_here);
    rows.push(match sees_waiting()? {
        true => (true, t!("doctor.exact")),
        false => (false, t!("doctor.inexact")),
    });
    rows.push(match runtime::find("python3".as_ref()) {
        Some(path) => (true, t!("doctor.python", path = path.display())),
        None => (false, t!("doctor.no_python")),
    });
    let row = |(is_here, text): &(bool, String)| {
        format!("{:<4} {text}\n", if *is_here { t!("doctor.yes") } else { t!("doctor.no") })
    };
    print(&rows.iter().map(row).collect::<String>())?;
    Ok(ExitCode::from(u8::from(!is_complete)))
}

/// Tries it on a shell that reads a line.
fn sees_waiting() -> Result<bool> {
    let assignment = Assignment::built_in(USUAL_GAME);
    let command = ["/bin/sh", "-c", "printf 'move? '; read -r move"].map(Into::into);
    let program = Program::new(&command, &assignment, &SandboxOptions::default())?;
    let (board, starter) = (assignment.default_board(), Starter::Side(Side::Human));
    let mut run = program.start(&Start { board, starter, seed: 0, script: None })?;
    let stop = run.exchange(None, Duration::from_secs(1))?.stop;
    Ok(stop == Stop::Waiting && !program.has_guessed())
}
