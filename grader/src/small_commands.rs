//! The commands `reference` and `completions`.

use crate::console::print;
use anyhow::Result;
use std::ffi::OsString;
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Reference {
    /// The arguments of `piskvorky`
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn reference(args: Reference) -> ExitCode {
    piskvorky::run_command_line(std::iter::once("piskvorky".into()).chain(args.arguments))
}

pub fn completions(shell: clap_complete::Shell, mut command: clap::Command) -> Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "grader", &mut script);
    print(&String::from_utf8(script)?)
}
