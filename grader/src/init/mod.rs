//! `grader init`: prints a built-in assignment file, or learns one from a model solution.

mod model;

use crate::check::{Options, SubmissionArgs};
use crate::console::{print, speak};
use crate::subject::SandboxOptions;
use anyhow::{Result, ensure};
use grader_core::messages::Language;
use model::Model;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "Examples:
  grader init connect4 > course.toml
  grader init --from model.py --game connect4 > course.toml
  grader init --game tictactoe --line 5 --from -- java -cp out Gomoku > course.toml

With --from, stderr says what could not be learnt, and any fault that the model has.
Exit status: 0 if a file was printed, 2 if not.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print the built-in file of connect4, treblecross or tictactoe
    #[arg(value_name = "GAME", required_unless_present = "from", conflicts_with = "from")]
    built_in: Option<Game>,
    /// Learn the file by playing this executable or .py file, or the command after --
    #[arg(long, value_name = "MODEL", num_args = 0..=1, requires = "game")]
    from: Option<Option<PathBuf>>,
    /// A command that starts the model, such as: -- java -cp out Game
    #[arg(last = true, requires = "from")]
    command: Vec<OsString>,
    /// The game that the model plays
    #[arg(long, requires = "from")]
    game: Option<Game>,
    /// How many marks in a line win [default: 4 in connect4, otherwise 3]
    #[arg(long, value_name = "N", requires = "from")]
    line: Option<usize>,
    /// Fixes the games that are played
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The language of the learnt file's comments and of the report [default: the locale's, or English]
    #[arg(long)]
    lang: Option<Language>,
    /// The interpreter for a .py file [default: python3]
    #[arg(long, value_name = "PROGRAM", requires = "from")]
    python: Option<PathBuf>,
    /// Check the model in about this many games only
    #[arg(long, value_name = "N", requires = "from", value_parser = clap::value_parser!(u32).range(1..))]
    max_games: Option<u32>,
    #[command(flatten)]
    sandbox: SandboxOptions,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (Some(file), Some(game)) = (args.from, args.game) else {
        return print(Assignment::built_in_text(
            args.built_in.expect("clap demands one of the two"),
        ));
    };
    ensure!(
        file.is_some() == args.command.is_empty(),
        "name the model once: as --from FILE, or as --from -- COMMAND"
    );
    speak(args.lang);
    let options = Options {
        python: args.python,
        max_games: args.max_games,
        sandbox: args.sandbox,
        ..Options::default()
    };
    let model = Model { target: SubmissionArgs::new(file, args.command), options, seed: args.seed };
    let learnt = model.learn(game, args.line)?;
    print(&learnt.file)?;
    anstream::eprint!("{}", learnt.report);
    Ok(ExitCode::SUCCESS)
}
