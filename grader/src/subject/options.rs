//! The options that say how a submission is contained.

use crate::any_path;
use piskvorky::assignment::Limits;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

pub const LONGEST_SECONDS: f64 = 86_400.0;

#[derive(Clone, Debug, Default, clap::Args, Serialize, Deserialize)]
#[command(next_help_heading = "Sandbox and limits")]
pub struct SandboxOptions {
    /// Refuse to run the submission if a layer of the sandbox is missing here
    #[arg(long, conflicts_with = "no_sandbox")]
    pub require_sandbox: bool,
    /// Run the submission with all your rights; the limits still hold
    #[arg(long)]
    pub no_sandbox: bool,
    /// A folder that is the submission's alone, so that it may read all of it
    #[arg(long, value_name = "FOLDER")]
    #[serde(serialize_with = "any_path::serialize", deserialize_with = "any_path::one")]
    pub own_folder: Option<PathBuf>,
    /// A further file or folder that the submission may read and run
    #[arg(long, value_name = "PATH")]
    #[serde(serialize_with = "any_path::serialize", deserialize_with = "any_path::many")]
    pub allow_read: Vec<PathBuf>,
    /// A further file or folder that the submission may change
    #[arg(long, value_name = "PATH")]
    #[serde(serialize_with = "any_path::serialize", deserialize_with = "any_path::many")]
    pub allow_write: Vec<PathBuf>,
    /// CPU time for one move [default: the assignment's, 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub move_seconds: Option<f64>,
    /// Time for the whole check [default: the assignment's, 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub check_seconds: Option<f64>,
    /// Resident memory of all its processes [default: the assignment's, 512]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub memory_mb: Option<u64>,
    /// Output for one move [default: the assignment's, 256]
    #[arg(long, value_name = "KB", value_parser = clap::value_parser!(u64).range(1..=4096))]
    pub output_kb: Option<u64>,
    /// Processes and threads at a time [default: the assignment's, 128]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=4096))]
    pub processes: Option<u64>,
    /// The size of a file that it writes [default: the assignment's, 16]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    pub file_mb: Option<u64>,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|&value| value > 0.0 && value <= LONGEST_SECONDS);
    seconds.ok_or_else(|| format!("give a number above 0 and at most {LONGEST_SECONDS}"))
}

impl SandboxOptions {
    /// Replaces the assignment's limits with those that were given.
    pub fn apply(&self, limits: &mut Limits) {
        limits.move_seconds = self.move_seconds.unwrap_or(limits.move_seconds);
        limits.check_seconds = self.check_seconds.unwrap_or(limits.check_seconds);
        limits.memory_mb = self.memory_mb.unwrap_or(limits.memory_mb);
        limits.output_kb = self.output_kb.unwrap_or(limits.output_kb);
        limits.processes = self.processes.unwrap_or(limits.processes);
        limits.file_mb = self.file_mb.unwrap_or(limits.file_mb);
    }
}
