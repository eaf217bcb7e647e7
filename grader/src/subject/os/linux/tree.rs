//! A process with all its descendants, as `/proc` shows them at one moment.

use super::threads::{self, State};
use super::{fields_after_name, read_text};
use crate::subject::os::Activity;
use crate::subject::sys;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

/// More processes than any limit allows, so that a walk ends however fast they multiply.
const MOST_WALKED: usize = 5000;

static LISTS_CHILDREN: LazyLock<bool> =
    LazyLock::new(|| Path::new("/proc/thread-self/children").exists());

pub struct Tree {
    processes: Vec<Process>,
    /// A process came or went during the walk.
    changed: bool,
}

struct Process {
    pid: i32,
    clock: Duration,
    /// The CPU time of the children that it has waited for.
    reaped: Duration,
    resident: u64,
    /// Its main thread has ended.
    is_zombie: bool,
    threads: Vec<i32>,
}

impl Tree {
    pub fn of(leader: i32) -> Option<Tree> {
        let mut tree = Tree { processes: vec![Process::read(leader)?], changed: false };
        let mut next = 0;
        while next < tree.processes.len().min(MOST_WALKED) {
            for child in tree.processes[next].children() {
                match Process::read(child) {
                    Some(process) => tree.processes.push(process),
                    None => tree.changed = true,
                }
            }
            next += 1;
        }
        Some(tree)
    }

    /// The leader comes first.
    pub fn pids(&self) -> Vec<i32> {
        self.processes.iter().map(|process| process.pid).collect()
    }

    pub fn cpu(&self) -> Duration {
        self.processes.iter().map(|process| process.clock + process.reaped).sum()
    }

    pub fn threads(&self) -> u64 {
        self.processes.iter().map(|process| process.threads.len() as u64).sum()
    }

    /// The quick sum counts a shared page once for each process, so a slow one confirms it.
    pub fn holds_more_than(&self, bytes: u64) -> bool {
        let sum = |size: fn(&Process) -> u64| self.processes.iter().map(size).sum::<u64>();
        sum(|process| process.resident) > bytes
            && (self.processes.len() == 1 || sum(Process::share_of_memory) > bytes)
    }

    /// Threads are looked at one by one, and one may wake another meanwhile. But then
    /// a CPU clock has moved since the walk, and the program counts as running.
    pub fn activity(&self, terminal: u64) -> Activity {
        let mut activity = Activity { reading: Some(false), ..Activity::default() };
        let mut is_hidden = false;
        for process in &self.processes {
            let is_alive = |&&thread: &&i32| !(process.is_zombie && thread == process.pid);
            for &thread in process.threads.iter().filter(is_alive) {
                match threads::state(process.pid, thread, terminal) {
                    State::Running => activity.running = true,
                    State::Hidden => is_hidden = true,
                    State::Blocked { on_terminal, may_wake } => {
                        activity.reading = activity.reading.max(Some(on_terminal));
                        activity.reader = activity.reader.or(on_terminal.then_some(thread));
                        activity.may_wake |= may_wake;
                    }
                }
            }
        }
        let has_moved = |process: &Process| sys::cpu_clock(process.pid) != Some(process.clock);
        activity.may_wake |= is_hidden || self.changed || self.processes.iter().any(has_moved);
        activity.reading = activity.reading.filter(|&reading| reading || !is_hidden);
        activity
    }
}

impl Process {
    fn read(pid: i32) -> Option<Process> {
        let clock = sys::cpu_clock(pid)?;
        let stat = read_text(&format!("/proc/{pid}/stat"))?;
        let fields = fields_after_name(&stat)?;
        // Fields are numbered as in proc_pid_stat(5).
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();
        let ticks = number(16)? + number(17)?;
        Some(Process {
            pid,
            clock,
            reaped: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            resident: number(24)? * rustix::param::page_size() as u64,
            is_zombie: fields[0] == "Z",
            threads: match number(20)? {
                1 => vec![pid],
                _ => numbered_entries(&format!("/proc/{pid}/task")),
            },
        })
    }

    fn children(&self) -> Vec<i32> {
        if !*LISTS_CHILDREN {
            let is_child = |pid: &i32| parent_of(*pid) == Some(self.pid);
            return numbered_entries("/proc").into_iter().filter(is_child).collect();
        }
        let list = |thread| read_text(&format!("/proc/{}/task/{thread}/children", self.pid));
        let lists: String = self.threads.iter().filter_map(list).collect();
        lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
    }

    fn share_of_memory(&self) -> u64 {
        let kilobytes = read_text(&format!("/proc/{}/smaps_rollup", self.pid))
            .and_then(|text| text.split_once("\nPss:")?.1.split_whitespace().next()?.parse().ok());
        kilobytes.map_or(self.resident, |kilobytes: u64| kilobytes << 10)
    }
}

fn parent_of(pid: i32) -> Option<i32> {
    fields_after_name(&read_text(&format!("/proc/{pid}/stat"))?)?.get(1)?.parse().ok()
}

fn numbered_entries(folder: &str) -> Vec<i32> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}
