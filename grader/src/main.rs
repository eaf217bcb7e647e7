//! Grades Connect Four and Treblecross homework by playing it.

mod check;
mod judge;
mod messages;
mod result;
mod subject;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// The exit status when the grader could not do its job.
const COULD_NOT_GRADE: u8 = 2;

/// Grades Connect Four and Treblecross homework by playing it.
#[derive(Parser)]
#[command(name = "grader", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a submission and judge it
    Check(check::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Check(args) => check::run(args),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("grader: {error:#}");
        ExitCode::from(COULD_NOT_GRADE)
    })
}
