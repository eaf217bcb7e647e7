//! From the words that the user gave to a command that can be started.

use super::needs::{self, beginning, is_runtime, is_shell};
use crate::subject::sandbox::{Sandbox, runtime};
use anyhow::{Context, Result, bail};
use grader_core::messages::t;
use std::ffi::OsString;
use std::path::{Path, PathBuf, absolute};

pub struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// A shell stands between the grader and the game, and tells of a crash in its own way.
    pub is_wrapper: bool,
}

impl CommandLine {
    /// Also opens the sandbox to what the command needs.
    pub fn prepare(words: &[OsString], sandbox: &mut Sandbox) -> Result<CommandLine> {
        let (name, arguments) = words.split_first().with_context(|| t!("program.no_command"))?;
        let path = Path::new(name);
        let is_bare = !name.as_encoded_bytes().contains(&b'/');
        let is_submission = arguments.is_empty() && path.exists();
        let program = if is_bare && !is_submission && runtime::on_path(name).is_some() {
            sandbox.allow_runtime(name)?
        } else {
            check_runnable(path)?;
            match is_runtime(path) && !arguments.is_empty() {
                true => sandbox.allow_runtime(absolute(path)?.as_os_str())?,
                false => absolute(path)?,
            }
        };
        sandbox.allow_read(&program);
        let mut is_wrapper = is_shell(&program);
        if let Some(interpreter) = interpreter_of(&program)? {
            sandbox.allow_runtime(interpreter.as_os_str())?;
            is_wrapper |= is_shell(&interpreter);
            needs::allow_script(&program, is_wrapper, sandbox);
        }
        let arguments = needs::allow_arguments(&program, arguments, sandbox);
        Ok(CommandLine { program, arguments, is_wrapper })
    }
}

fn check_runnable(path: &Path) -> Result<()> {
    let shown = path.to_string_lossy();
    let quoted = shlex::try_quote(&shown).unwrap_or_default();
    if !path.exists() {
        bail!(t!("program.missing", path = shown));
    } else if path.is_dir() {
        bail!(t!("program.folder", path = shown));
    }
    let start = beginning(path);
    let is_program = start.starts_with(b"#!") || start.starts_with(b"\x7fELF");
    if let Some(commands) = how_to_run(path, &quoted).filter(|_| !is_program) {
        bail!(t!("program.source", path = shown, commands = commands));
    } else if start.starts_with(b"MZ") {
        bail!(t!("program.windows", path = shown));
    } else if start.starts_with(b"\xef\xbb\xbf#!") {
        bail!(t!("program.windows_script", path = shown));
    } else if !runtime::is_runnable(path) {
        bail!(t!("program.no_run_bit", path = shown, quoted = quoted));
    } else if path.metadata()?.len() == 0 {
        bail!(t!("program.empty", path = shown));
    }
    Ok(())
}

fn how_to_run(path: &Path, quoted: &str) -> Option<String> {
    let compile = |compiler| format!("{compiler} -o game {quoted} && grader check ./game");
    let class = path.file_stem()?.to_string_lossy();
    Some(match path.extension()?.to_str()?.to_lowercase().as_str() {
        "c" => compile("cc"),
        "cc" | "cpp" | "cxx" => compile("c++"),
        "rs" => compile("rustc -O"),
        "java" => format!("javac -d out {quoted} && grader check -- java -cp out {class}"),
        "class" => format!("grader check -- java -cp . {class}"),
        "jar" => format!("grader check -- java -jar {quoted}"),
        "js" | "mjs" | "cjs" => format!("grader check -- node {quoted}"),
        "py" => format!("grader check -- python3 {quoted}"),
        _ => return None,
    })
}

/// What a script's first line names, looking past `env`. A text without such a line goes to `sh`.
fn interpreter_of(program: &Path) -> Result<Option<PathBuf>> {
    let start = beginning(program);
    let Some(rest) = start.strip_prefix(b"#!") else {
        return Ok((!start.is_empty() && !start.contains(&0)).then(|| "/bin/sh".into()));
    };
    let line =
        String::from_utf8_lossy(rest.split(|&byte| byte == b'\n').next().unwrap_or_default());
    if line.ends_with('\r') {
        bail!(t!("program.windows_script", path = program.display()));
    }
    let is_name =
        |word: &&str| !word.ends_with("/env") && !word.starts_with('-') && !word.contains('=');
    let name = line.split_whitespace().find(is_name).unwrap_or("/bin/sh");
    // The submission chose this name, and must not gain a classmate's file by it.
    let path = Path::new(name);
    let is_known = is_shell(path) || is_runtime(path) || !name.contains('/');
    Ok((is_known || !path.exists()).then(|| path.to_owned()))
}
