//! Moves and links a program's own files for it, since the first version of Landlock forbids
//! that between any two folders.

use crate::subject::access::Access;
use rustix::fs::{AtFlags, Mode, OFlags, RenameFlags};
use std::ffi::OsStr;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;

/// A name in a folder that the program may change. The folder is held open, so that the
/// program cannot put another in its place once it has been checked.
pub struct OwnName<'a> {
    folder: OwnedFd,
    name: &'a OsStr,
}

impl<'a> OwnName<'a> {
    pub fn of(path: &'a Path, access: &Access) -> Option<OwnName<'a>> {
        let flags = OFlags::PATH | OFlags::DIRECTORY | OFlags::CLOEXEC;
        let folder = rustix::fs::open(path.parent()?, flags, Mode::empty()).ok()?;
        let real = std::fs::read_link(format!("/proc/self/fd/{}", folder.as_raw_fd())).ok()?;
        access.may_write(&real).then_some(OwnName { folder, name: path.file_name()? })
    }

    pub fn rename(&self, to: &OwnName, flags: u32) -> rustix::io::Result<()> {
        let harmless = RenameFlags::NOREPLACE | RenameFlags::EXCHANGE;
        let flags = RenameFlags::from_bits_truncate(flags) & harmless;
        rustix::fs::renameat_with(&self.folder, self.name, &to.folder, to.name, flags)
    }

    /// A symbolic link is never followed, as it may lead outside.
    pub fn link(&self, to: &OwnName) -> rustix::io::Result<()> {
        rustix::fs::linkat(&self.folder, self.name, &to.folder, to.name, AtFlags::empty())
    }
}
