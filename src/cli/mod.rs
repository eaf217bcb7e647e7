//! The `piskvorky` command line.

mod play;
mod recorder;
mod replay;

pub use play::play_watched;

use crate::assignment::Assignment;
use crate::games::solve_command;
use crate::rules::Game;
use clap::{FromArgMatches, Subcommand};
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

/// The exit status for bad usage, or a file that cannot be used.
const COULD_NOT_RUN: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  piskvorky connect4 --lang en              6 rows, 7 columns, and you start
  piskvorky connect4 4 10 c --level strong  the computer starts
  piskvorky treblecross 26 cc --seed 1      watch two computers
  piskvorky tictactoe 3 3 hh                two humans
  piskvorky connect4 --record game.toml     keep the game as a fixture
  piskvorky replay game.toml                check that it still plays so";

pub(crate) type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The subcommands besides the games.
#[derive(Subcommand)]
enum Command {
    /// Replay fixtures, and show where a transcript differs
    Replay(replay::Args),
    /// Solve positions exactly
    #[command(subcommand)]
    Solve(solve_command::Command),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

fn command_line() -> clap::Command {
    let games = Game::ALL.iter().map(|&game| play::command(game));
    Command::augment_subcommands(clap::Command::new("piskvorky").subcommands(games))
        .about("Connect Four, Treblecross and tic-tac-toe, against the computer or another human")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn run(matches: &clap::ArgMatches) -> Result<ExitCode> {
    if let Some((name, arguments)) = matches.subcommand()
        && let Ok(game) = name.parse()
    {
        return play::run(game, arguments);
    }
    match Command::from_arg_matches(matches)? {
        Command::Replay(args) => replay::run(args),
        Command::Solve(command) => command.run(),
        Command::Completions { shell } => print_completions(shell),
    }
}

/// A built-in homework may have one size, but the game itself can be played on any.
fn built_in_of_any_size(game: Game) -> Assignment {
    let mut assignment = Assignment::built_in(game);
    assignment.rules.size = None;
    assignment
}

/// Runs the `piskvorky` program. The first argument is the program's name.
pub fn run_command_line(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    run(&command_line().get_matches_from(arguments.into_iter().map(Into::into))).unwrap_or_else(
        |error| {
            if error.downcast_ref().is_some_and(is_closed_pipe) {
                return ExitCode::SUCCESS;
            }
            // With stderr closed too, the exit status is all that is left to tell.
            let _ = writeln!(io::stderr(), "piskvorky: {error}");
            ExitCode::from(COULD_NOT_RUN)
        },
    )
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn print_completions(shell: clap_complete::Shell) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command_line(), "piskvorky", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
