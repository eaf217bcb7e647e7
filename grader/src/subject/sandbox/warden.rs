//! Holds running programs to their limits of memory, processes and disk.
//!
//! The kernel's own limits do not serve: one on address space breaks Java and
//! Node, and one on processes does not bind root. So a thread keeps looking.

use crate::subject::os::Tree;
use grader_core::record::Limit;
use piskvorky::assignment::Limits;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::Duration;
use std::{fs, io, thread};

const ROUND: Duration = Duration::from_millis(10);
const ROUNDS_BETWEEN_DISK_CHECKS: usize = 5;
/// A scratch folder holds at most this many files of the largest size.
const FULL_FILES: u64 = 4;
/// What even an empty file counts as.
const BLOCK: u64 = 4096;

pub struct Warden {
    limits: Limits,
    wards: Mutex<Vec<Arc<Ward>>>,
}

/// A running program. Its leader is not reaped while it is a ward, so the id stays its own.
pub struct Ward {
    pub leader: Pid,
    scratch: PathBuf,
    pub broken: OnceLock<Limit>,
}

impl Warden {
    pub fn start(limits: Limits) -> io::Result<Arc<Warden>> {
        let warden = Arc::new(Warden { limits, wards: Mutex::default() });
        let weak = Arc::downgrade(&warden);
        thread::Builder::new().name("warden".into()).spawn(move || {
            for round in (0..ROUNDS_BETWEEN_DISK_CHECKS).cycle() {
                thread::sleep(ROUND);
                let Some(warden) = weak.upgrade() else { return };
                warden.make_round(round == 0);
            }
        })?;
        Ok(warden)
    }

    fn wards(&self) -> MutexGuard<'_, Vec<Arc<Ward>>> {
        self.wards.lock().expect("nothing panics while it holds this")
    }

    pub fn admit(&self, leader: Pid, scratch: PathBuf) -> Arc<Ward> {
        let ward = Arc::new(Ward { leader, scratch, broken: OnceLock::new() });
        self.wards().push(ward.clone());
        ward
    }

    pub fn dismiss(&self, ward: &Arc<Ward>) {
        self.wards().retain(|other| !Arc::ptr_eq(other, ward));
    }

    fn make_round(&self, checks_disk: bool) {
        let wards = self.wards().clone();
        for ward in wards {
            if let Some(tree) = ward.tree() {
                self.inspect(&ward, &tree);
            }
            if checks_disk
                && holds_more_than(&ward.scratch, (self.limits.file_mb << 20) * FULL_FILES)
            {
                self.stop(&ward, Limit::FileSize);
            }
        }
    }

    pub fn inspect(&self, ward: &Arc<Ward>, tree: &Tree) {
        if tree.threads() > self.limits.processes {
            self.stop(ward, Limit::Processes);
        } else if tree.holds_more_than(self.limits.memory_mb << 20) {
            self.stop(ward, Limit::Memory);
        }
    }

    fn stop(&self, ward: &Arc<Ward>, limit: Limit) {
        let wards = self.wards();
        if wards.iter().any(|other| Arc::ptr_eq(other, ward)) {
            let _ = ward.broken.set(limit);
            ward.kill();
        }
    }
}

impl Ward {
    pub fn tree(&self) -> Option<Tree> {
        Tree::of(self.leader.as_raw_pid())
    }

    /// In the sandbox nothing can leave the group. Outside it, the tree finds most that did.
    pub fn kill(&self) {
        let _ = kill_process_group(self.leader, Signal::STOP);
        self.kill_descendants();
        let _ = kill_process_group(self.leader, Signal::KILL);
    }

    /// Returns those that it signalled.
    pub fn kill_descendants(&self) -> Vec<i32> {
        let descendants = self.tree().map(|tree| tree.pids().split_off(1)).unwrap_or_default();
        for pid in descendants.iter().copied().filter_map(Pid::from_raw) {
            let _ = kill_process(pid, Signal::KILL);
        }
        descendants
    }
}

fn holds_more_than(folder: &Path, bytes: u64) -> bool {
    let mut total = 0;
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(file) = entry.metadata() else { continue };
            total += file.len().max(BLOCK);
            if total > bytes {
                return true;
            }
            folders.extend(file.is_dir().then(|| entry.path()));
        }
    }
    false
}
