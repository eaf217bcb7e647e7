//! Which files a program may use.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The most entries taken from one folder.
const MOST_ENTRIES: usize = 1000;

/// Not all of `/usr`: `/usr/src` is where many container images keep their work.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store \
    /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/share /usr/include \
    /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/share \
    /usr/local/include /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm \
    /dev/random /dev/urandom /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf";

/// How the names in `/etc` begin that runtimes read. To root, the rest holds secrets.
const SETTINGS: &str = "ld.so ld-musl locale localtime timezone passwd group nsswitch.conf \
    os-release terminfo inputrc crypto-policies java python perl php ruby mono dotnet";

const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/tty"];

/// Paths without links in them. Each stands for all that is beneath it too.
#[derive(Clone, Debug, Default)]
pub struct Access {
    pub readable: Arc<BTreeSet<PathBuf>>,
    pub listable: BTreeSet<PathBuf>,
    pub writable: BTreeSet<PathBuf>,
    /// On a Windows drive under WSL 2, a Landlock rule lasts only while its file is open.
    held_open: Vec<Arc<fs::File>>,
}

impl Access {
    /// What any program needs.
    pub fn of_system() -> Access {
        let mut access = Access::default();
        SYSTEM.split_whitespace().for_each(|path| access.allow_read(path.as_ref()));
        for path in entries("/etc".as_ref()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if SETTINGS.split_whitespace().any(|start| name.starts_with(start)) {
                access.allow_read(&path);
            }
        }
        DEVICES.iter().for_each(|path| access.allow_write(path.as_ref()));
        access
    }

    pub fn allow_read(&mut self, path: &Path) {
        if let Some(path) = path.canonicalize().ok().filter(|path| !self.may_read(path)) {
            self.hold_open(&path);
            Arc::make_mut(&mut self.readable).insert(path);
        }
    }

    pub fn allow_listing(&mut self, folder: &Path) {
        self.hold_open(folder);
        self.listable.extend(folder.canonicalize());
    }

    pub fn allow_write(&mut self, path: &Path) {
        self.hold_open(path);
        self.writable.extend(path.canonicalize());
    }

    fn hold_open(&mut self, path: &Path) {
        // Opening a device or a pipe may wait, or act.
        if path.is_dir() || path.is_file() {
            self.held_open.extend(fs::File::open(path).map(Arc::new));
        }
    }

    pub fn may_read(&self, path: &Path) -> bool {
        covers(&self.readable, path) || self.may_write(path)
    }

    pub fn may_write(&self, path: &Path) -> bool {
        covers(&self.writable, path)
    }
}

fn covers(allowed: &BTreeSet<PathBuf>, path: &Path) -> bool {
    path.ancestors().any(|ancestor| allowed.contains(ancestor))
}

/// What is in a folder; nothing if it cannot be read.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_ENTRIES)
        .map(|entry| entry.path())
}
