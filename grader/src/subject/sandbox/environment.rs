//! A program's environment variables: the same for everyone, and none of the teacher's.

use piskvorky::assignment::Limits;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

const PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

const FIXED: [(&str, &str); 7] = [
    ("LANG", "C.UTF-8"),
    ("TERM", "xterm"),
    ("USER", "student"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHON_COLORS", "0"),
    // Numerical libraries start a thread for each core, which a large machine makes too many.
    ("OMP_NUM_THREADS", "1"),
    ("OPENBLAS_NUM_THREADS", "1"),
];

pub fn is_on_path(folder: &Path) -> bool {
    PATH.iter().any(|known| folder == Path::new(known))
}

/// Variables that were set on `command` itself are kept.
pub fn replace(command: &mut Command, scratch: &Path, programs: &[PathBuf], limits: &Limits) {
    let own: Vec<(OsString, OsString)> =
        command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into()))).collect();
    let folders = programs.iter().map(PathBuf::as_path).chain(PATH.map(Path::new));
    command.env_clear().envs(FIXED);
    command.env("PATH", std::env::join_paths(folders).unwrap_or_else(|_| PATH.join(":").into()));
    command.env("HOME", scratch).env("TMPDIR", scratch);
    command.env("JAVA_TOOL_OPTIONS", java_options(scratch, limits));
    // Java 8 does not read this variable, and would refuse to start with these options.
    command.env("JDK_JAVA_OPTIONS", QUICK_JAVA.join(" "));
    command.envs(own);
}

/// Each game starts a new Java machine, and its start-up is most of the check's time.
const QUICK_JAVA: [&str; 3] = [
    // Older versions lack some of these.
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions",
    // Code that runs only at start-up is not worth compiling. A search still gets compiled.
    "-XX:CompileThresholdScaling=20",
    // Java's archive of its classes is used where it lies, and not copied to a random address.
    "-XX:ArchiveRelocationMode=0",
];

/// The rest of the memory limit is for the Java machine itself.
const HEAP_PERCENT: u64 = 70;

/// Java sizes its heap and its thread pools by the machine. Left alone, it would
/// let a correct program's garbage grow past the memory limit.
fn java_options(scratch: &Path, limits: &Limits) -> String {
    format!(
        "-XX:-UsePerfData -Xms2m -Xmx{}m -XX:+UseSerialGC -XX:ActiveProcessorCount=2 \
         \"-Djava.io.tmpdir={}\"",
        (limits.memory_mb * HEAP_PERCENT / 100).max(2),
        scratch.display()
    )
}
