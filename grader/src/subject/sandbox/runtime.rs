//! Finds an interpreter or compiler, and the files of its installation.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};

/// What lies beside the `bin` of an installation and belongs to it.
const PARTS: [&str; 11] = [
    "bin",
    "jre",
    "lib",
    "lib64",
    "libexec",
    "include",
    "share",
    "conf",
    "ssl",
    "release",
    "pyvenv.cfg",
];

pub fn is_runnable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

pub fn on_path(name: &OsStr) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut candidates = env::split_paths(&folders).map(|folder| folder.join(name));
    absolute(candidates.find(|path| is_runnable(path))?).ok()
}

/// The program that a shell would start. Links are kept, since a virtual environment is one.
pub fn find(name: &OsStr) -> Option<PathBuf> {
    let found = match name.as_encoded_bytes().contains(&b'/') {
        true => absolute(name).ok().filter(|path| is_runnable(path))?,
        false => on_path(name)?,
    };
    Some(behind_shim(&found).unwrap_or(found))
}

/// A version manager's shim is slow, and needs the teacher's home folder. So it is asked once.
fn behind_shim(shim: &Path) -> Option<PathBuf> {
    let name = shim.file_name()?.to_str()?;
    let rustup = shim.with_file_name("rustup");
    let (program, question) = match name {
        "rustc" | "cargo" if rustup.exists() => (rustup.as_path(), ["which", name]),
        _ if !shim.parent()?.ends_with("shims") => return None,
        "node" => (shim, ["-p", "process.execPath"]),
        "ruby" => (shim, ["-e", "puts RbConfig.ruby"]),
        _ if name.starts_with("python") => (shim, ["-ISc", "import sys; print(sys.executable)"]),
        _ => return None,
    };
    let answer = Command::new(program).args(question).stdin(Stdio::null()).output().ok()?;
    let path = PathBuf::from(OsString::from_vec(answer.stdout.trim_ascii_end().to_vec()));
    is_runnable(&path).then_some(path)
}

/// The paths that `program` needs. Some may not exist.
pub fn installation(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or_else(|_| program.to_owned());
    let base = base_of_virtual_environment(program);
    let folders = [program.parent(), real.parent(), base.as_deref()];
    let prefixes = folders.into_iter().flatten().filter(|folder| folder.ends_with("bin"));
    let mut paths: Vec<_> = prefixes.filter_map(Path::parent).flat_map(parts).collect();
    paths.push(real);
    paths
}

fn parts(prefix: &Path) -> Vec<PathBuf> {
    // `~/bin` and `~/.local/share` are the teacher's own, not a runtime's.
    let is_personal =
        env::home_dir().is_some_and(|home| prefix == home || prefix == home.join(".local"));
    let names = if is_personal { &["lib"] } else { &PARTS[..] };
    names.iter().map(|name| prefix.join(name)).collect()
}

fn base_of_virtual_environment(program: &Path) -> Option<PathBuf> {
    let settings = fs::read_to_string(program.parent()?.with_file_name("pyvenv.cfg")).ok()?;
    settings.lines().find_map(|line| line.strip_prefix("home = ")).map(PathBuf::from)
}
