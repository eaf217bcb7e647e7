//! One program that runs in the sandbox.

use super::keeper::Keeper;
use super::warden::{Ward, Warden};
use super::{Sandbox, environment};
use crate::subject::access::Access;
use crate::subject::os::{self, Tree, Watch};
use crate::subject::sys;
use anyhow::{Context, Result};
use grader_core::messages::t;
use grader_core::record::Limit;
use rustix::process::{self, Pid, Resource, Rlimit, WaitId, WaitIdOptions};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::Arc;
use std::{fs, io};

/// Dropping it ends all its processes and removes its scratch folder.
pub struct Confined {
    /// Set where the command's stream was `Stdio::piped()`.
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    pub stderr: Option<ChildStderr>,
    child: Child,
    ward: Arc<Ward>,
    warden: Arc<Warden>,
    scratch: Scratch,
    _watch: Option<Watch>,
    _access: Access,
}

/// A folder, and the ticket under which the keeper knows the program in it.
struct Scratch {
    path: PathBuf,
    ticket: u64,
    keeper: Arc<Keeper>,
}

impl Confined {
    pub(super) fn start(
        sandbox: &Sandbox,
        mut command: Command,
        terminal: Option<&Path>,
    ) -> Result<Confined> {
        let scratch = Scratch::make(sandbox).context("cannot make a scratch folder")?;
        environment::replace(&mut command, &scratch.path, &sandbox.programs, &sandbox.limits);
        if command.get_current_dir().is_none() {
            command.current_dir(&scratch.path);
        }
        let (keeper, ticket) = (sandbox.keeper.clone(), scratch.ticket);
        let (has_terminal, file_size) = (terminal.is_some(), sandbox.limits.file_mb << 20);
        sys::before_exec(&mut command, move || {
            process::setsid()?;
            keeper.enrol_this_process(ticket)?;
            if has_terminal {
                process::ioctl_tiocsctty(rustix::stdio::stdin())?;
            }
            for (resource, most) in [(Resource::Core, Some(0)), (Resource::Fsize, Some(file_size))]
            {
                // This fails only where the limit is lower already.
                let _ = process::setrlimit(resource, Rlimit { current: most, maximum: most });
            }
            Ok(())
        });
        os::prepare_child(&mut command, sandbox.limits.processes);
        let mut access = sandbox.access.clone();
        access.allow_write(&scratch.path);
        let confine = |guard: &os::Guard| {
            guard.confine(&mut command, access.clone(), terminal, sandbox.denials.clone())
        };
        let watch = sandbox.guard.as_ref().map(confine).transpose()?.flatten();
        let spawned = command.spawn();
        let mut child = spawned
            .with_context(|| t!("program.cannot_start", path = command.get_program().display()))?;
        Ok(Confined {
            stdin: child.stdin.take(),
            stdout: child.stdout.take(),
            stderr: child.stderr.take(),
            ward: sandbox.warden.admit(Pid::from_child(&child), scratch.path.clone()),
            warden: sandbox.warden.clone(),
            child,
            scratch,
            _watch: watch,
            _access: access,
        })
    }

    pub fn pid(&self) -> i32 {
        self.ward.leader.as_raw_pid()
    }

    /// The one folder that it may write to; also its HOME and TMPDIR.
    pub fn scratch(&self) -> &Path {
        &self.scratch.path
    }

    /// The limit for which it has been killed, with all its descendants. They share
    /// the limits of memory, processes and disk. Time and output are the caller's to count.
    pub fn broken_limit(&self) -> Option<Limit> {
        self.ward.broken.get().copied()
    }

    /// Its processes at this moment, where the system tells. Also checks their limits.
    pub fn tree(&self) -> Option<Tree> {
        self.ward.tree().inspect(|tree| self.warden.inspect(&self.ward, tree))
    }

    /// How its first process ended, if it has.
    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = process::waitid(WaitId::Pid(self.ward.leader), without_reaping)?;
        let raw = status.and_then(|status| {
            status.exit_status().map(|code| code << 8).or(status.terminating_signal())
        });
        Ok(raw.map(ExitStatus::from_raw))
    }

    pub fn kill(&self) {
        self.ward.kill();
    }
}

impl Drop for Confined {
    fn drop(&mut self) {
        self.kill();
        self.warden.dismiss(&self.ward);
        let _ = self.child.wait();
    }
}

impl Scratch {
    fn make(sandbox: &Sandbox) -> io::Result<Scratch> {
        let keeper = sandbox.keeper.clone();
        let ticket = keeper.new_ticket();
        let scratch = Scratch { path: keeper.scratch_of(ticket), ticket, keeper };
        fs::create_dir(&scratch.path)?;
        for (name, target) in &sandbox.links {
            std::os::unix::fs::symlink(target, scratch.path.join(name))?;
        }
        Ok(scratch)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.keeper.release(self.ticket);
        let _ = fs::remove_dir(&self.path).or_else(|_| fs::remove_dir_all(&self.path));
    }
}
