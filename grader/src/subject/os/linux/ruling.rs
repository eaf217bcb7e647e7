//! What to do about one system call that was held back.
//!
//! The program can change its memory while a path is being read from it. So a path only
//! ever leads to a note or a refusal, or to a file that is opened here and then checked.

use super::calls::{Aim, Naming, PATH, STEALTHY_TRUNCATION, TRUNCATION_MASK, aim_of};
use super::moving::OwnName;
use super::read_memory;
use crate::subject::access::Access;
use crate::subject::protection::{Denial, Denials};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, getpgid};
use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// Runtimes probe these folders and work without them, so a refusal there is not reported.
const SYSTEM: [&str; 7] = ["/dev", "/proc", "/sys", "/etc", "/run", "/var/run", "/usr"];
/// The C library asks these services for the user's name before it reads `/etc/passwd`.
const NAME_SERVICES: [&str; 3] = ["/nscd/", "/userdb/", "/sss/"];
const LONGEST_PATH: usize = 4096;

pub enum Ruling {
    GoOn,
    /// It counts as made, though the kernel never sees it.
    Done,
    Fail(i32),
}

pub struct Call<'a> {
    pub thread: i32,
    pub arguments: [u64; 6],
    pub access: &'a Access,
    pub denials: &'a Denials,
    /// Whether this Landlock is too old to let the program move its own files between folders.
    pub moves_files: bool,
}

impl Call<'_> {
    pub fn rule(&self, number: libc::c_long) -> Ruling {
        match aim_of(number) {
            Aim::Open { file, flags } => {
                let writing = libc::O_WRONLY | libc::O_RDWR | libc::O_TRUNC;
                match self.number(flags) {
                    flags if flags & libc::O_PATH != 0 => Ruling::GoOn,
                    flags if STEALTHY_TRUNCATION.contains(&(flags & TRUNCATION_MASK)) => {
                        self.change(file);
                        Ruling::Fail(libc::EACCES)
                    }
                    flags if flags & writing != 0 => self.change(file),
                    _ => self.read(file),
                }
            }
            Aim::Change(file) => self.change(file),
            Aim::Rename { from, to, flags } => {
                let flags = flags.map_or(0, |flags| self.number(flags) as u32);
                let done = self.between_own([from, to], |from, to| from.rename(to, flags));
                done.unwrap_or_else(|| self.change(from))
            }
            Aim::Link { from, to } => {
                self.between_own([from, to], |from, to| from.link(to)).unwrap_or(Ruling::GoOn)
            }
            Aim::Truncate => self.truncate(),
            Aim::SetMode { file, mode } => self.set_mode(file, Some(self.number(mode) as u32)),
            Aim::SetAttribute(file) => self.set_mode(file, None),
            Aim::Socket => self.socket(),
            Aim::Connect => self.connect(),
            Aim::Signal => self.signal(),
            Aim::Detach => {
                // Shells call `setpgid` of their own accord.
                if number == libc::SYS_setsid {
                    self.denials.add(Denial::Detach);
                }
                Ruling::Done
            }
            Aim::Forbidden => Ruling::Fail(libc::ENOSYS),
        }
    }

    fn number(&self, argument: usize) -> i32 {
        self.arguments[argument] as i32
    }

    fn deny(&self, denial: Denial) -> Ruling {
        self.denials.add(denial);
        Ruling::Fail(libc::EACCES)
    }

    /// The file as the grader can name it, with its links still in.
    fn path(&self, Naming { descriptor, path }: Naming) -> Option<PathBuf> {
        let folder = match descriptor.map(|argument| self.number(argument)) {
            None | Some(libc::AT_FDCWD) => PathBuf::from(format!("/proc/{}/cwd", self.thread)),
            Some(descriptor) => format!("/proc/{}/fd/{descriptor}", self.thread).into(),
        };
        let Some(address) = path.map(|at| self.arguments[at]).filter(|&address| address != 0)
        else {
            return Some(folder);
        };
        let bytes = read_memory(self.thread, address, LONGEST_PATH)?;
        Some(folder.join(OsStr::from_bytes(bytes.split(|&byte| byte == 0).next()?)))
    }

    /// Where it truly lies, unless that is of no interest. A new file lies in its folder.
    fn place(&self, path: &Path) -> Option<PathBuf> {
        let is_system = |path: &Path| SYSTEM.iter().any(|system| path.starts_with(system));
        let own = format!("/proc/{}", self.thread);
        let path = Some(path).filter(|path| path.starts_with(&own) || !is_system(path))?;
        let new = || Some(resolved(path.parent()?)?.join(path.file_name()?));
        resolved(path).or_else(new).filter(|path| !is_system(path))
    }

    fn read(&self, file: Naming) -> Ruling {
        let is_denied = |path: &PathBuf| !self.access.may_read(path) && path.is_file();
        if let Some(path) = self.path(file).and_then(|path| self.place(&path)).filter(is_denied) {
            self.denials.add(Denial::Read(path));
        }
        Ruling::GoOn
    }

    fn change(&self, file: Naming) -> Ruling {
        let Some(named) = self.path(file) else { return Ruling::GoOn };
        // Removing a link changes its folder, not its target.
        let folder = || named.parent().and_then(resolved);
        let is_in_own = || folder().is_some_and(|folder| self.access.may_write(&folder));
        match self.place(&named).filter(|path| !self.access.may_write(path)) {
            // Making a folder that is there already must fail for that reason.
            Some(path) if path.is_dir() => Ruling::GoOn,
            Some(path) if is_in_own() => {
                self.denials.add(Denial::Write(path));
                Ruling::GoOn
            }
            Some(path) => self.deny(Denial::Write(path)),
            None => Ruling::GoOn,
        }
    }

    /// Does `act` for the program, where it cannot itself and both names are its own.
    fn between_own(
        &self,
        names: [Naming; 2],
        act: impl Fn(&OwnName, &OwnName) -> rustix::io::Result<()>,
    ) -> Option<Ruling> {
        let [from, to] = self.moves_files.then(|| names.map(|name| self.path(name)))?;
        let done = act(&OwnName::of(&from?, self.access)?, &OwnName::of(&to?, self.access)?);
        Some(done.map_or_else(|error| Ruling::Fail(error.raw_os_error()), |()| Ruling::Done))
    }

    /// The file held open, so that it cannot be swapped for another, and where it truly lies.
    fn hold(&self, file: Naming) -> Option<(OwnedFd, PathBuf, fs::Metadata)> {
        let flags = OFlags::PATH | OFlags::CLOEXEC;
        let opened = rustix::fs::open(self.path(file)?, flags, Mode::empty()).ok()?;
        let (path, facts) = (fs::read_link(handle(&opened)), fs::metadata(handle(&opened)));
        Some((opened, path.ok()?, facts.ok()?))
    }

    /// Only shortens, since the grader is not under the program's limit on a file's size.
    fn truncate(&self) -> Ruling {
        let Some((opened, path, file)) = self.hold(PATH) else { return Ruling::Fail(libc::ENOENT) };
        if !(self.access.may_write(&path) && file.is_file()) {
            return self.deny(Denial::Write(path));
        }
        let (length, writable) =
            (self.arguments[1], fs::File::options().write(true).open(handle(&opened)));
        match writable {
            _ if length > file.len() => Ruling::Fail(libc::EFBIG),
            Ok(file) if file.set_len(length).is_ok() => Ruling::Done,
            _ => Ruling::Fail(libc::EACCES),
        }
    }

    /// Sets the mode of a file of the program's own. Owners, times and
    /// attributes, for which there is no `mode`, stay as they are.
    fn set_mode(&self, file: Naming, mode: Option<u32>) -> Ruling {
        let Some((opened, path, file)) = self.hold(file) else { return Ruling::Fail(libc::ENOENT) };
        let handle = handle(&opened);
        let is_own = self.access.may_write(&path) && (file.is_file() || file.is_dir());
        match mode.map(|mode| mode & 0o777) {
            Some(mode) if mode == file.permissions().mode() & 0o777 => Ruling::Done,
            _ if !is_own => self.deny(Denial::Write(path)),
            Some(mode) if fs::set_permissions(&handle, Permissions::from_mode(mode)).is_err() => {
                Ruling::Fail(libc::EPERM)
            }
            _ => Ruling::Done,
        }
    }

    fn socket(&self) -> Ruling {
        match (self.number(0), self.number(1) & 0xf) {
            // It is of no use without `connect`, which tells what it was for.
            (libc::AF_UNIX, libc::SOCK_STREAM) => Ruling::GoOn,
            (libc::AF_INET | libc::AF_INET6, _) => self.deny(Denial::Network),
            _ => Ruling::Fail(libc::EACCES),
        }
    }

    fn connect(&self) -> Ruling {
        let address = read_memory(self.thread, self.arguments[1], size_of::<libc::sockaddr_un>());
        let address = String::from_utf8_lossy(&address.unwrap_or_default()).into_owned();
        match NAME_SERVICES.iter().any(|service| address.contains(service)) {
            true => Ruling::Fail(libc::ENOENT),
            false => self.deny(Denial::Network),
        }
    }

    /// No process can leave the program's group, so the group is the program.
    fn signal(&self) -> Ruling {
        let group_of = |pid| getpgid(Some(Pid::from_raw(pid)?)).ok().map(Pid::as_raw_pid);
        let target = match self.number(0) {
            0 => return Ruling::GoOn,
            group @ ..0 => Some(group.saturating_neg()),
            pid => group_of(pid),
        };
        match target {
            None => Ruling::Fail(libc::ESRCH),
            _ if target == group_of(self.thread) => Ruling::GoOn,
            _ => self.deny(Denial::Signal),
        }
    }
}

fn handle(opened: &OwnedFd) -> String {
    format!("/proc/self/fd/{}", opened.as_raw_fd())
}

/// The path without its links. `canonicalize` would take a system call for each part of it.
fn resolved(path: &Path) -> Option<PathBuf> {
    let opened = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()).ok()?;
    let real = fs::read_link(handle(&opened)).ok()?;
    // A pipe or a socket has a name there, but no path.
    real.is_absolute().then_some(real)
}
