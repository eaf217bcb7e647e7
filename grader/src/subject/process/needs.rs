//! Works out which files a command needs, so that usual ones run with nothing to set up.
//!
//! The user is trusted: whatever the command line names is readable. A script is
//! the submission's, so it gains only programs that lie in or below its folder.

use crate::subject::sandbox::{Sandbox, entries, runtime};
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};

/// How much of a script is searched for what it starts.
const SCRIPT_BYTES: u64 = 64 << 10;
const SHELLS: [&str; 6] = ["sh", "bash", "dash", "zsh", "ksh", "ash"];
/// Programs that run others, so that their installation is needed wherever it is.
const RUNTIMES: [&str; 10] =
    ["python", "pypy", "java", "node", "ruby", "perl", "php", "lua", "dotnet", "mono"];
const CODE: [&str; 15] = [
    "py", "js", "mjs", "cjs", "jar", "class", "java", "sh", "rb", "pl", "php", "lua", "c", "cpp",
    "rs",
];
const CLASS_PATH_FLAGS: [&str; 4] = ["-cp", "-classpath", "--class-path", "-jar"];
/// How deep Java packages are followed.
const PACKAGE_DEPTH: usize = 6;
const MOST_WORDS: usize = 2000;

/// Returns the arguments as they must be given from within the scratch folder.
pub fn allow_arguments(
    program: &Path,
    arguments: &[OsString],
    sandbox: &mut Sandbox,
) -> Vec<OsString> {
    let here = std::env::current_dir().unwrap_or_default();
    let names_classes =
        arguments.iter().any(|word| CLASS_PATH_FLAGS.iter().any(|flag| word == flag));
    if program.ends_with("java") && !names_classes {
        allow_classes(&here, &here, PACKAGE_DEPTH, sandbox);
    }
    if let Some(text) = arguments.iter().skip_while(|word| *word != "-c").nth(1)
        && is_shell(program)
    {
        allow_words(&text.to_string_lossy(), &here, sandbox);
    }
    let mut allow = |argument: &OsString| {
        let path = Path::new(argument);
        if path.is_file() {
            allow_script(path, is_shell(program) || is_shell_script(path), sandbox);
        } else if is_runtime(path) {
            // As in `env NAME=value python3 game.py`.
            let _ = sandbox.allow_runtime(argument);
        }
        // A class path or `--option=path` holds paths within it.
        let parts = argument.as_bytes().split_inclusive(|byte| b":=".contains(byte));
        match path.exists() {
            true => allow_named(argument.as_bytes(), &here, sandbox),
            false => parts.map(|part| allow_named(part, &here, sandbox)).collect(),
        }
    };
    arguments.iter().map(&mut allow).collect()
}

fn allow_named(part: &[u8], here: &Path, sandbox: &mut Sandbox) -> OsString {
    let end = part.iter().rposition(|byte| !b":=*".contains(byte)).map_or(0, |last| last + 1);
    let (path, whole) = (Path::new(OsStr::from_bytes(&part[..end])), OsStr::from_bytes(part));
    if part.ends_with(b"=") || !path.exists() {
        return whole.to_owned();
    }
    sandbox.allow_read(path);
    // A word such as `connect4` may name a file only by chance, so it is linked, not rewritten.
    if link_first_folder(path, here, sandbox) { whole.to_owned() } else { here.join(whole).into() }
}

/// Makes a relative path work from the scratch folder too, if it leads down from `base`.
fn link_first_folder(path: &Path, base: &Path, sandbox: &mut Sandbox) -> bool {
    match path.components().find(|part| *part != Component::CurDir) {
        Some(Component::Normal(name)) => {
            sandbox.link(name, &base.join(name));
            true
        }
        _ => false,
    }
}

pub fn allow_script(script: &Path, is_shell: bool, sandbox: &mut Sandbox) {
    let Ok(script) = script.canonicalize() else { return };
    let folder = script.parent().unwrap_or(&script);
    if is_shell {
        allow_words(&String::from_utf8_lossy(&beginning(&script)), folder, sandbox);
    }
    allow_surroundings(&script, sandbox);
}

/// What an interpreter looks for around the file that it runs.
fn allow_surroundings(script: &Path, sandbox: &mut Sandbox) {
    let folder = script.parent().unwrap_or(script);
    match script.extension().and_then(OsStr::to_str) {
        // Without this, a denied import would look like a module that does not exist.
        Some("py") => sandbox.allow_listing(folder),
        Some("js" | "mjs" | "cjs") => {
            for name in ["package.json", "node_modules"] {
                let nearest =
                    folder.ancestors().map(|above| above.join(name)).find(|path| path.exists());
                nearest
                    .iter()
                    .filter(|path| !path.is_symlink())
                    .for_each(|path| sandbox.allow_read(path));
            }
        }
        _ => {}
    }
}

/// Allows the runtimes that shell text names, and the programs within `folder`.
fn allow_words(text: &str, folder: &Path, sandbox: &mut Sandbox) {
    let is_break = |letter: char| letter.is_whitespace() || "\"'`;|&()<>=:{}*".contains(letter);
    let quoted = text.split(['"', '\'', ')', '}']);
    let words: BTreeSet<_> = text.split(is_break).chain(quoted).take(MOST_WORDS).collect();
    for word in words {
        if is_runtime(word.as_ref()) && runtime::on_path(word.as_ref()).is_some() {
            let _ = sandbox.allow_runtime(word.as_ref());
        }
        if word == "java" {
            allow_classes(folder, folder, PACKAGE_DEPTH, sandbox);
        }
        // `$here/bin/game` is tried as `bin/game`, and then as `game`.
        let tails = word.match_indices('/').map(|(slash, _)| &word[slash + 1..]);
        let inside = |tail| program_within(folder, tail);
        if let Some(program) = [word].into_iter().chain(tails).find_map(inside) {
            allow_within(&program, folder, sandbox);
            allow_surroundings(&program, sandbox);
        }
    }
}

fn program_within(folder: &Path, name: &str) -> Option<PathBuf> {
    let path = folder.join(name).canonicalize().ok().filter(|path| path.starts_with(folder))?;
    let is_code = CODE.iter().any(|code| path.extension() == Some(code.as_ref())) && path.is_file();
    let start = beginning(&path);
    (is_code || start.starts_with(b"\x7fELF") || start.starts_with(b"#!")).then_some(path)
}

fn allow_within(path: &Path, base: &Path, sandbox: &mut Sandbox) {
    sandbox.allow_read(path);
    link_first_folder(path.strip_prefix(base).unwrap_or(path), base, sandbox);
}

fn allow_classes(folder: &Path, base: &Path, depth: usize, sandbox: &mut Sandbox) {
    for path in entries(folder).filter(|path| !path.is_symlink()) {
        let is_hidden = path.file_name().is_some_and(|name| name.as_bytes().starts_with(b"."));
        if path.extension().is_some_and(|kind| kind == "class" || kind == "jar") {
            allow_within(&path, base, sandbox);
        } else if depth > 0 && !is_hidden && path.is_dir() {
            allow_classes(&path, base, depth - 1, sandbox);
        }
    }
}

fn is_shell_script(path: &Path) -> bool {
    path.extension() == Some("sh".as_ref())
}

pub fn is_shell(program: &Path) -> bool {
    SHELLS.iter().any(|shell| program.ends_with(shell))
}

/// Takes `python3.12` for `python`.
pub fn is_runtime(program: &Path) -> bool {
    let name = program.file_name().and_then(OsStr::to_str).unwrap_or_default();
    RUNTIMES
        .contains(&name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '.'))
}

/// The start of a regular file; nothing if it cannot be read.
pub fn beginning(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(SCRIPT_BYTES).read_to_end(&mut bytes));
    }
    bytes
}
