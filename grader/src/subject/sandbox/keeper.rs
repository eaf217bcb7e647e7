//! Cleans up after a grader that was killed. The keeper is a small process that is
//! told of each running program through a pipe, and acts when that pipe closes.

use anyhow::{Context, Result};
use std::fs;
use std::io::{self, Cursor, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};

/// Reads `TICKET GROUP` when a program starts, and `TICKET` when it has been ended.
const SCRIPT: &str = r#"
trap '' HUP INT QUIT TERM
live=' '
while read -r ticket group && [ "$ticket" != end ]; do
    case $group:$live in
        :*" $ticket:"*) rest=${live#* $ticket:}; live="${live%% $ticket:*} ${rest#* }" ;;
        [0-9]*) live="$live$ticket:$group " ;;
    esac
done
for entry in $live; do kill -s KILL -- "-${entry#*:}"; done
for try in 1 2 3; do
    [ -e "$1" ] || break
    chmod -R u+rwx "$1"
    rm -rf "$1" || sleep 1
done
"#;

pub struct Keeper {
    process: Child,
    pipe: PipeWriter,
    /// Holds every scratch folder.
    folder: PathBuf,
    tickets: AtomicU64,
}

impl Keeper {
    pub fn start() -> Result<Keeper> {
        let mut temporary = tempfile::Builder::new()
            .prefix("grader-")
            .permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700))
            .tempdir()
            .context("cannot make a scratch folder; TMPDIR says where it goes")?;
        let folder = temporary.path().canonicalize()?;
        let (reader, pipe) = io::pipe()?;
        let process = Command::new("/bin/sh")
            .args(["-c", SCRIPT, "grader-keeper"])
            .arg(&folder)
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .current_dir("/")
            .process_group(0)
            .stdin(reader)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start /bin/sh")?;
        temporary.disable_cleanup(true);
        Ok(Keeper { process, pipe, folder, tickets: AtomicU64::new(0) })
    }

    pub fn new_ticket(&self) -> u64 {
        self.tickets.fetch_add(1, Ordering::Relaxed)
    }

    pub fn scratch_of(&self, ticket: u64) -> PathBuf {
        self.folder.join(ticket.to_string())
    }

    /// Called by the child itself before exec, so that no program ever runs
    /// unknown to the keeper. It must not allocate.
    pub fn enrol_this_process(&self, ticket: u64) -> io::Result<()> {
        let mut line = Cursor::new([0; 48]);
        writeln!(line, "{ticket} {}", std::process::id())?;
        (&self.pipe).write_all(&line.get_ref()[..line.position() as usize])
    }

    pub fn release(&self, ticket: u64) {
        let _ = (&self.pipe).write_all(format!("{ticket}\n").as_bytes());
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // What resists this, such as a folder without permissions, is left to the script.
        let _ = fs::remove_dir_all(&self.folder);
        let _ = self.pipe.write_all(b"end\n");
        let _ = self.process.wait();
    }
}
