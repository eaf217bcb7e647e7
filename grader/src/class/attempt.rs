//! Builds and checks one submission's files, in a folder of their own.

use super::build::{Built, build};
use super::child::{self, ToCheck};
use super::intake::{self, Files};
use super::settings::Settings;
use super::store::{self, Store};
use crate::check::Options;
use anyhow::{Context, Result, bail};
use grader_core::result::Report;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// The date of every staged file, which tells it from one that the build wrote.
const LONG_AGO: Duration = Duration::from_secs(1 << 30);

/// What came of a submission's files.
pub enum GradingResult {
    Checked(Box<Report>),
    /// With what the build printed.
    Unbuilt(String),
}

/// Any error here is the grader's or the teacher's, never the student's.
pub fn grade(
    files: Files,
    store: &Store,
    settings: &Settings,
    options: Options,
) -> Result<GradingResult> {
    let scratch = store.temporary();
    let attempt = grade_in(&scratch, files, settings, options);
    store::remove_tree(&scratch);
    attempt
}

fn grade_in(
    scratch: &Path,
    files: Files,
    settings: &Settings,
    options: Options,
) -> Result<GradingResult> {
    let folder = scratch.join("submission");
    stage(files.contents, &folder).context("cannot put its files in place")?;
    let before = executables(&folder)?;
    if let Some(command) = &settings.build
        && let Built::Badly(log) = build(command, &folder, settings)?
    {
        return Ok(GradingResult::Unbuilt(log));
    }
    let target = match (&settings.run, files.program) {
        (Some(words), _) => ToCheck::Command(words),
        (None, Some(program)) => ToCheck::File(folder.join(program)),
        (None, None) => {
            let mut built = executables(&folder)?;
            built.retain(|file| !before.contains(file));
            match built.as_slice() {
                [(program, _)] => ToCheck::File(program.clone()),
                _ => bail!("the build made {} executables; name one with --run", built.len()),
            }
        }
    };
    let seconds = options.check_seconds(settings.assignment(None));
    Ok(GradingResult::Checked(child::check(&target, &folder, scratch, options, seconds)?.into()))
}

fn stage(contents: Vec<(String, Vec<u8>)>, folder: &Path) -> std::io::Result<()> {
    for (name, bytes) in contents {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, &bytes)?;
        fs::File::open(&path)?.set_modified(UNIX_EPOCH + LONG_AGO)?;
        // A download loses the run bit.
        if intake::is_executable(&bytes) {
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755))?;
        }
    }
    Ok(())
}

fn executables(folder: &Path) -> std::io::Result<Vec<(PathBuf, SystemTime)>> {
    let mut found = Vec::new();
    for item in fs::read_dir(folder)? {
        let (path, facts) = item.and_then(|item| Ok((item.path(), item.metadata()?)))?;
        if facts.is_file() && facts.permissions().mode() & 0o100 != 0 {
            found.push((path, facts.modified()?));
        }
    }
    Ok(found)
}
