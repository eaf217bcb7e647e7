//! `grader check`: from a submission to its report.

mod options;

pub use options::Options;

use anyhow::{Result, bail};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
}

pub fn run(_args: Args) -> Result<ExitCode> {
    bail!("checking is not built yet")
}
