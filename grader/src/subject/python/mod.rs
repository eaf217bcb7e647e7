//! A Python file on this machine: its hosts are interpreters in the sandbox.

mod host;
mod pool;
#[cfg(test)]
mod tests;

use super::SandboxOptions;
use anyhow::{Context, Result};
use grader_core::python::{self, Guess, Loaded, PythonFile};
use grader_core::record::python::MOST_SOURCE_KB;
use piskvorky::assignment::{Assignment, Python};
use pool::Pool;
use std::io::Read;
use std::path::Path;
use std::time::Instant;

/// Needs no interpreter, since the file may not even parse.
pub fn guess_game(path: &Path) -> Result<Option<Guess>> {
    Ok(python::game_of(&String::from_utf8_lossy(&read(path)?)))
}

/// A missing interpreter is an error; a faulty file is not. No exchange with the file starts
/// after `deadline`.
pub fn open(
    path: &Path,
    interpreter: Option<&Path>,
    assignment: &Assignment,
    sandbox: &SandboxOptions,
    deadline: Instant,
) -> Result<PythonFile> {
    let (loaded, assignment) = load(path, interpreter, assignment, sandbox)?;
    PythonFile::study(loaded, assignment, deadline.saturating_duration_since(Instant::now()))
}

/// The `[python]` table for the model at `path`, and remarks on what could not be learnt.
pub fn learn_table(
    path: &Path,
    interpreter: Option<&Path>,
    assignment: &Assignment,
    sandbox: &SandboxOptions,
    deadline: Instant,
) -> Result<(Python, Vec<String>)> {
    let (loaded, assignment) = load(path, interpreter, assignment, sandbox)?;
    python::learn_table(loaded, &assignment, deadline.saturating_duration_since(Instant::now()))
}

/// Also returns the assignment with the limits that the options set.
fn load(
    path: &Path,
    interpreter: Option<&Path>,
    assignment: &Assignment,
    sandbox: &SandboxOptions,
) -> Result<(Loaded, Assignment)> {
    let (source, mut assignment) = (read(path)?, assignment.clone());
    let source = python::within_limit(&source);
    sandbox.apply(&mut assignment.limits);
    let (pool, facts) =
        Pool::open(interpreter, path, source.unwrap_or_default(), &assignment.limits, sandbox)?;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok((
        Loaded { file_name, too_large: source.is_none(), facts, hosts: Box::new(pool) },
        assignment,
    ))
}

/// At most one byte past the limit.
fn read(path: &Path) -> Result<Vec<u8>> {
    let mut source = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MOST_SOURCE_KB as u64 * 1024 + 1).read_to_end(&mut source))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(source)
}
