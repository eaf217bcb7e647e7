//! Grades Connect Four and Treblecross homework by playing it.

mod campaign;
mod check;
mod class;
mod course;
mod doctor;
mod explain;
mod handout;
mod judge;
mod messages;
mod observe;
mod play;
mod rating;
mod report;
mod result;
mod score;
mod steer;
mod subject;
mod timing;

use clap::{CommandFactory, Parser, Subcommand};
use std::process::ExitCode;

/// The exit status when the grader could not do its job.
const COULD_NOT_GRADE: u8 = 2;

const EXAMPLES: &str = "Examples:
  grader check uloha04.py                    grade a Python file
  grader check ./game                        grade a program in any language
  grader class download.zip --out graded     grade a class
  grader init connect4 > course.toml         start an assignment of your own";

/// Grades Connect Four and Treblecross homework by playing it.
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
    /// Play one saved game against a submission again
    Replay(check::replay::Args),
    /// Say what a check looks for, or list them all
    Explain(explain::Args),
    /// Show what the sandbox can do on this machine
    Doctor(doctor::Args),
    /// Print a stored JSON result in another format
    Report(report::Args),
    /// Print the JSON Schema of the result
    Schema,
    /// Print a built-in assignment file, to start your own from
    Init(course::Init),
    /// Write the students' specification as Markdown
    Handout(handout::Args),
    /// Play the reference game, with the arguments of `piskvorky`
    Reference(course::Reference),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    class::end_with_parent();
    let outcome = match Cli::parse().command {
        Command::Check(args) => check::run(args),
        Command::Class(args) => class::run(*args),
        Command::Merge(args) => class::merge(args),
        Command::Replay(args) => check::replay::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Doctor(args) => doctor::run(args),
        Command::Report(args) => report::run(args),
        Command::Schema => report::schema(),
        Command::Init(args) => course::init(args),
        Command::Handout(args) => handout::run(args),
        Command::Reference(args) => Ok(course::reference(args)),
        Command::Completions { shell } => course::completions(shell, Cli::command()),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("grader: {error:#}");
        ExitCode::from(COULD_NOT_GRADE)
    })
}
