//! Grades Connect Four, Treblecross and tic-tac-toe homework by playing it.

mod any_path;
mod check;
mod class;
mod console;
mod doctor;
mod explain;
mod handout;
mod init;
mod machine;
mod publish;
mod report_command;
mod small_commands;
mod subject;

use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

const EXAMPLES: &str = "Examples:
  grader check uloha04.py                    grade a Python file
  grader check ./game                        grade a program in any language
  grader class download.zip --out graded     grade a class
  grader review graded                       mark it and hand it back
  grader init connect4 > course.toml         start an assignment of your own";

/// Grades Connect Four, Treblecross and tic-tac-toe homework by playing it.
#[derive(Parser)]
#[command(name = "grader", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a submission and judge it
    Check(check::Args),
    /// Grade a whole class, from its download to the gradebook
    Class(Box<class::Args>),
    /// Join the shards of a class into one gradebook
    Merge(class::MergeArgs),
    /// Open the teacher's desk for a graded class, in the browser
    Review(class::ReviewArgs),
    /// Play one saved game against a submission again
    Replay(check::replay::Args),
    /// Say what a check looks for, or list them all
    Explain(explain::Args),
    /// Show what the sandbox can do on this machine
    Doctor(doctor::Args),
    /// Print a stored JSON result in another format
    Report(report_command::Args),
    /// Print the JSON Schema of the result
    Schema,
    /// Print an assignment file: a built-in one, or one learnt from your model solution
    Init(init::Args),
    /// Write the students' specification as Markdown
    Handout(handout::Args),
    /// Write a course site, on which students read, play and check with only a browser
    Publish(Box<publish::Args>),
    /// Play the reference game, with the arguments of `piskvorky`
    Reference(small_commands::Reference),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    class::end_with_parent();
    let outcome = match Cli::parse().command {
        Command::Check(args) => check::run(args),
        Command::Class(args) => class::run(*args),
        Command::Merge(args) => class::merge(args),
        Command::Review(args) => class::review(args),
        Command::Replay(args) => check::replay::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Doctor(args) => doctor::run(args),
        Command::Report(args) => report_command::run(args),
        Command::Schema => report_command::schema(),
        Command::Init(args) => init::run(args),
        Command::Handout(args) => handout::run(args),
        Command::Publish(args) => publish::run(*args),
        Command::Reference(args) => Ok(small_commands::reference(args)),
        Command::Completions { shell } => small_commands::completions(shell, Cli::command()),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("grader: {error:#}");
        ExitCode::from(console::COULD_NOT_GRADE)
    })
}
