//! Each submission gets a `grader check` process of its own, so that a fault of the
//! grader's costs one row and not the run.

use crate::check::Options;
use anyhow::{Context, Result, bail};
use grader_core::result::Report;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// Holds the id of the `grader class` that started this process.
const PARENT: &str = "PISKVORKY_CLASS";
/// A check keeps its own time, so it is killed only after this many times its limit.
const OVERRUN: f64 = 10.0;
const GRACE: Duration = Duration::from_secs(120);

pub enum ToCheck<'a> {
    File(PathBuf),
    Command(&'a [String]),
}

/// Makes a check that a class started end when the class does, even if that is killed.
pub fn end_with_parent() {
    #[cfg(target_os = "linux")]
    if let Some(parent) = std::env::var(PARENT).ok().and_then(|id| id.parse::<u32>().ok()) {
        use rustix::process::{Signal, set_parent_process_death_signal};
        set_parent_process_death_signal(Some(Signal::TERM)).ok();
        if std::os::unix::process::parent_id() != parent {
            std::process::exit(crate::console::COULD_NOT_GRADE.into());
        }
    }
}

/// `seconds` is the time that these options give the check.
pub fn check(
    target: &ToCheck,
    folder: &Path,
    scratch: &Path,
    mut options: Options,
    seconds: f64,
) -> Result<Report> {
    let (output, errors) = (scratch.join("output"), scratch.join("errors"));
    let mut command = Command::new(std::env::current_exe()?);
    options.sandbox.own_folder = Some(folder.to_owned());
    command.args(["check", "--format=json"]);
    command.arg("--all-options").arg(serde_json::to_string(&options)?);
    match target {
        ToCheck::File(path) => command.arg(path),
        ToCheck::Command(words) => command.arg("--").args(words.iter().map(|it| place(it, folder))),
    };
    command.env(PARENT, std::process::id().to_string()).stdin(Stdio::null());
    let mut child =
        command.stdout(File::create(&output)?).stderr(File::create(&errors)?).spawn()?;
    let status =
        wait(&mut child, Duration::try_from_secs_f64(seconds * OVERRUN)?.saturating_add(GRACE))?;
    // Where the files were staged is nothing to the student, and differs from run to run.
    let read = |path, folder: &str| -> Result<String> {
        let text = String::from_utf8_lossy(&fs::read(path)?).into_owned();
        Ok(text.replace(&format!("{folder}/"), "").replace(folder, "."))
    };
    let folder = folder.to_string_lossy();
    let quoted = serde_json::to_string(&folder)?;
    let json = read(&output, &quoted[1..quoted.len() - 1])?;
    // An incomplete check exits as a grader's fault does, but has printed its result.
    if json.is_empty() || status.code().is_none() {
        match read(&errors, &folder)?.trim().trim_start_matches("grader: ") {
            "" => bail!("the check ended with {status}"),
            said => bail!("{said}"),
        }
    }
    serde_json::from_str(&json).context("the check gave no result")
}

/// `.` and `./NAME` lie in the submission's folder.
fn place(word: &str, folder: &Path) -> OsString {
    match word.strip_prefix("./") {
        Some(name) => folder.join(name).into(),
        None if word == "." => folder.into(),
        None => word.into(),
    }
}

fn wait(child: &mut Child, limit: Duration) -> Result<ExitStatus> {
    let start = Instant::now();
    while start.elapsed() < limit {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill()?;
    child.wait()?;
    bail!("the check did not end within {} seconds", limit.as_secs())
}
