//! Linux: `/proc` shows what a program does, and Landlock and seccomp contain it.

mod calls;
mod files;
mod filter;
mod guard;
mod moving;
mod ruling;
mod threads;
mod tree;
mod watch;

pub use guard::Guard;
pub use tree::Tree;
pub use watch::Watch;

use crate::subject::sys;
use rustix::process::{self, Pid, PidfdFlags, Resource, Rlimit};
use std::fs::File;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::process::Command;
use std::sync::LazyLock;

/// How many programs at their process limit fit under the kernel's own limit.
const PROGRAMS_AT_ONCE: u64 = 64;

/// Becomes readable when the process ends.
pub fn exit_event(pid: i32) -> Option<OwnedFd> {
    process::pidfd_open(Pid::from_raw(pid)?, PidfdFlags::empty()).ok()
}

/// Whether that thread runs, or would if it had a core.
pub fn is_running(thread: i32) -> bool {
    read_text(&format!("/proc/{thread}/syscall")).is_some_and(|call| call.starts_with("running"))
}

/// What every program gets, with or without the sandbox.
pub fn prepare_child(command: &mut Command, processes: u64) {
    static THREADS_AT_START: LazyLock<Option<u64>> =
        LazyLock::new(|| read_text("/proc/loadavg")?.split([' ', '/']).nth(4)?.parse().ok());
    // The kernel counts all of the user's threads, so this is only a backstop to the warden.
    let most = THREADS_AT_START.map(|threads| threads + processes.max(128) * PROGRAMS_AT_ONCE);
    sys::before_exec(command, move || {
        // Orphans then stay in the program's tree, where they are counted.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        if most.is_some() {
            let _ = process::setrlimit(Resource::Nproc, Rlimit { current: most, maximum: most });
        }
        sys::close_others_on_exec();
        Ok(())
    });
}

/// A file of `/proc`, in fewer system calls than `fs::read` takes.
fn read_text(path: &str) -> Option<String> {
    let mut file = File::open(path).ok()?;
    let mut buffer = [0; 2048];
    let length = file.read(&mut buffer).ok()?;
    let mut bytes = buffer[..length].to_vec();
    if length == buffer.len() {
        file.read_to_end(&mut bytes).ok()?;
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// Up to `length` bytes of another process's memory.
fn read_memory(pid: i32, address: u64, length: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length];
    let read = File::open(format!("/proc/{pid}/mem")).ok()?.read_at(&mut bytes, address).ok()?;
    bytes.truncate(read);
    Some(bytes)
}

/// The name is the program's to choose, and may hold spaces and brackets.
fn fields_after_name(stat: &str) -> Option<Vec<&str>> {
    Some(stat.rsplit_once(") ")?.1.split(' ').collect())
}
