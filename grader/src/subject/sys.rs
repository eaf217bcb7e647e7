//! The system calls that have no safe wrapper. All of the grader's `unsafe` is here.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Runs `step` in the child, between fork and exec. Another thread may hold the
/// allocator's lock at the fork, so `step` makes system calls and nothing else.
pub fn before_exec(
    command: &mut Command,
    step: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
) {
    // SAFETY: the steps in this crate neither allocate nor lock.
    unsafe { command.pre_exec(step) };
}

#[cfg(target_os = "linux")]
pub use linux::*;

#[cfg(target_os = "linux")]
mod linux {
    use libc::{c_long, seccomp_notif, seccomp_notif_resp};
    use std::io;
    use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
    use std::time::Duration;

    fn checked(result: impl Into<c_long>) -> io::Result<c_long> {
        let result = result.into();
        if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
    }

    /// The CPU time of all threads of a process, to the nanosecond.
    pub fn cpu_clock(pid: i32) -> Option<Duration> {
        // The kernel's encoding, as `clock_getcpuclockid` gives it.
        let clock = (!pid << 3) | 2;
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: `time` is valid for writing.
        checked(unsafe { libc::clock_gettime(clock, &mut time) }).ok()?;
        Some(Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    /// Keeps descriptors that the grader itself inherited from passing through exec.
    pub fn close_others_on_exec() {
        // SAFETY: this only sets a flag on descriptors; it closes none.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    }

    /// The version of Landlock that the kernel offers, or 0.
    pub fn landlock_version() -> u32 {
        // SAFETY: with this flag (1, for the version) the kernel reads no memory.
        let version =
            unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1) };
        version.max(0) as u32
    }

    pub fn enter_landlock(ruleset: BorrowedFd) -> io::Result<()> {
        // SAFETY: the call takes no pointer.
        checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) })
            .map(drop)
    }

    /// Filters this thread's system calls. Returns the listener if `flags` ask for one.
    pub fn enter_filter(
        filter: &[seccompiler::sock_filter],
        flags: libc::c_ulong,
    ) -> io::Result<Option<OwnedFd>> {
        let program = libc::sock_fprog {
            len: filter.len() as u16,
            filter: filter.as_ptr().cast_mut().cast(),
        };
        let mode = libc::SECCOMP_SET_MODE_FILTER;
        // SAFETY: both `sock_filter` types have the kernel's layout, and it only reads them.
        let result = checked(unsafe { libc::syscall(libc::SYS_seccomp, mode, flags, &program) })?;
        let listens = flags & libc::SECCOMP_FILTER_FLAG_NEW_LISTENER != 0;
        // SAFETY: with that flag the result is a new descriptor, which nobody else owns.
        Ok(listens.then(|| unsafe { OwnedFd::from_raw_fd(result as i32) }))
    }

    /// Asks that a caller and its listener hand one core back and forth, which is quicker
    /// than waking another. A kernel before 6.6 refuses, and works as before.
    pub fn share_core_with_callers(listener: BorrowedFd) {
        let request = libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS;
        // SAFETY: this request takes its flag (1, for a synchronous wake-up) by value.
        unsafe { libc::ioctl(listener.as_raw_fd(), request, 1 as libc::c_ulong) };
    }

    /// The next system call that the filter holds back.
    pub fn receive_call(listener: BorrowedFd) -> io::Result<seccomp_notif> {
        let data = libc::seccomp_data { nr: 0, arch: 0, instruction_pointer: 0, args: [0; 6] };
        let mut call = seccomp_notif { id: 0, pid: 0, flags: 0, data };
        let request = libc::SECCOMP_IOCTL_NOTIF_RECV;
        // SAFETY: this request writes one `seccomp_notif`.
        checked(unsafe { libc::ioctl(listener.as_raw_fd(), request, &mut call) })?;
        Ok(call)
    }

    pub fn answer_call(listener: BorrowedFd, mut answer: seccomp_notif_resp) -> io::Result<()> {
        let request = libc::SECCOMP_IOCTL_NOTIF_SEND;
        // SAFETY: this request reads one `seccomp_notif_resp`.
        checked(unsafe { libc::ioctl(listener.as_raw_fd(), request, &mut answer) }).map(drop)
    }
}
