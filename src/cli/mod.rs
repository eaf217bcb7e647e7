//! The `piskvorky` command line.

mod play;
mod recorder;
mod replay;
mod solve;

use clap::{CommandFactory, Parser, Subcommand};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit status for bad usage, or a file that cannot be used.
const COULD_NOT_RUN: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  piskvorky connect4                        6 rows, 7 columns, and you start
  piskvorky connect4 4 10 c --level strong  the computer starts
  piskvorky treblecross 26 cc --seed 1      watch two computers
  piskvorky connect4 --record game.toml     keep the game as a fixture
  piskvorky replay game.toml                check that it still plays so";

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Falling and one-dimensional noughts and crosses, against the computer.
#[derive(Parser)]
#[command(name = "piskvorky", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play falling noughts and crosses
    Connect4(play::Connect4),
    /// Play one-dimensional noughts and crosses
    Treblecross(play::Treblecross),
    /// Replay fixtures, and show where a transcript differs
    Replay(replay::Args),
    /// Solve positions exactly
    #[command(subcommand)]
    Solve(solve::Command),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Runs the `piskvorky` program. The first argument is the program's name.
pub fn run_command_line(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let outcome = match Cli::parse_from(arguments.into_iter().map(Into::into)).command {
        Command::Connect4(args) => args.run(),
        Command::Treblecross(args) => args.run(),
        Command::Replay(args) => replay::run(args),
        Command::Solve(command) => command.run(),
        Command::Completions { shell } => print_completions(shell),
    };
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(is_closed_pipe) {
            return ExitCode::SUCCESS;
        }
        // With stderr closed too, the exit status is all that is left to tell.
        let _ = writeln!(io::stderr(), "piskvorky: {error}");
        ExitCode::from(COULD_NOT_RUN)
    })
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn print_completions(shell: clap_complete::Shell) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "piskvorky", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
