//! The commands that set a course up: `init`, `reference` and `completions`.

use crate::console::print;
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use std::ffi::OsString;
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  grader init connect4 > course.toml")]
pub struct Init {
    /// connect4, treblecross or tictactoe
    game: Game,
}

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Reference {
    /// The arguments of `piskvorky`
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn init(args: Init) -> Result<ExitCode> {
    print(Assignment::built_in_text(args.game))
}

pub fn reference(args: Reference) -> ExitCode {
    piskvorky::run_command_line(std::iter::once("piskvorky".into()).chain(args.arguments))
}

pub fn completions(shell: clap_complete::Shell, mut command: clap::Command) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "grader", &mut script);
    print(&String::from_utf8(script)?)
}
