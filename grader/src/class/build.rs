//! The teacher's build command. It runs the student's makefiles and macros, so it is
//! contained like the submission itself.

use super::settings::Settings;
use crate::subject::Sandbox;
use crate::subject::process::run_to_end;
use anyhow::{Result, bail};
use grader_core::messages::t;
use grader_core::record::Stop;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const SECONDS: u64 = 120;
/// A compiler needs more than a game does.
const LEAST_MEMORY_MB: u64 = 2048;
const LEAST_FILE_MB: u64 = 256;
/// This many characters of what it printed are kept; the first error is the one that counts.
const LOGGED: usize = 8000;
const COMMAND_NOT_FOUND: i32 = 127;

pub enum Built {
    Well,
    /// With what the build printed.
    Badly(String),
}

pub fn build(script: &str, folder: &Path, settings: &Settings) -> Result<Built> {
    let mut options = settings.options.sandbox.clone();
    let mut limits = settings.assignment(None).limits.clone();
    options.apply(&mut limits);
    options.memory_mb = Some(limits.memory_mb.max(LEAST_MEMORY_MB));
    options.file_mb = Some(limits.file_mb.max(LEAST_FILE_MB));
    options.allow_write.push(folder.to_owned());
    let mut sandbox = Sandbox::new(&options, &limits)?;
    // A compiler may be installed in the teacher's home folder.
    for tool in script.split([';', '&', '|']).filter_map(|part| part.split_whitespace().next()) {
        if !tool.starts_with('.') {
            sandbox.allow_runtime(tool.as_ref()).ok();
        }
    }
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(script).current_dir(folder);
    let reply = run_to_end(&sandbox, command, Duration::from_secs(SECONDS))?;
    let mut log: String = String::from_utf8_lossy(&reply.output).chars().take(LOGGED).collect();
    match reply.stop {
        Stop::Exited(0) => {
            remove_outward_links(folder, folder)?;
            return Ok(Built::Well);
        }
        Stop::Exited(COMMAND_NOT_FOUND) => bail!("the build command cannot run: {}", log.trim()),
        Stop::Exited(_) | Stop::Waiting => {}
        Stop::Crashed(crash) => log += &format!("{}\n{}", crash.detail, crash.cause),
        Stop::Over(_) => log += &t!("class.build_stopped", seconds = SECONDS),
    }
    let log = log.replace(&format!("{}/", folder.display()), "");
    Ok(Built::Badly(format!("{}\n", log.trim_end())))
}

/// Otherwise a build could pass off somebody else's program as its own.
fn remove_outward_links(folder: &Path, root: &Path) -> std::io::Result<()> {
    for item in fs::read_dir(folder)? {
        let (path, kind) = item.and_then(|item| Ok((item.path(), item.file_type()?)))?;
        if kind.is_dir() {
            remove_outward_links(&path, root)?;
        } else if kind.is_symlink() && !path.canonicalize().is_ok_and(|to| to.starts_with(root)) {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
