//! One interpreter in the sandbox. Requests go to its standard input and events come from
//! its standard output. All that the submission prints comes on a pipe of its own.

use crate::subject::Sandbox;
use crate::subject::sandbox::{Confined, entries};
use anyhow::{Context, Result};
use grader_core::python::{Event, Heard, Host};
use grader_core::record::Limit;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, read, write};
use std::collections::BTreeMap;
use std::fs;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// For this long only events are waited for. Most replies are in by then, which saves a wake-up.
const QUICK: Duration = Duration::from_millis(3);
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A worker reports its own timeout. The grader waits this much longer, for one that cannot.
const GRACE: Duration = Duration::from_millis(500);
/// How many times the CPU allowance may pass on the wall, where CPU time cannot be seen.
const WALL_FACTOR: u32 = 4;
const SENDING: Duration = Duration::from_secs(30);
const LONGEST_EVENT: usize = 16 << 20;
/// The host itself, and its worker.
const OWN_PROCESSES: usize = 2;

pub struct Interpreter {
    process: Confined,
    requests: OwnedFd,
    events: OwnedFd,
    screen: OwnedFd,
    unread: Vec<u8>,
    most_output: usize,
    first_files: BTreeMap<PathBuf, Option<PathBuf>>,
}

/// The time that a silent host has used up.
struct Silence {
    last_look: Instant,
    first_cpu: Option<Duration>,
    last_cpu: Duration,
    idle: Duration,
}

impl Interpreter {
    pub fn spawn(sandbox: &Sandbox, mut command: Command) -> Result<Interpreter> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = sandbox.spawn(command)?;
        let own = |pipe: Option<OwnedFd>| {
            let pipe = pipe.context("the interpreter lacks a pipe")?;
            ioctl_fionbio(&pipe, true)?;
            anyhow::Ok(pipe)
        };
        Ok(Interpreter {
            requests: own(process.stdin.take().map(Into::into))?,
            events: own(process.stdout.take().map(Into::into))?,
            screen: own(process.stderr.take().map(Into::into))?,
            unread: Vec::new(),
            most_output: (sandbox.limits().output_kb << 10) as usize,
            first_files: links_in(process.scratch()),
            process,
        })
    }

    fn next_event(&mut self) -> Option<Heard> {
        let end = self.unread.iter().position(|&byte| byte == b'\n')?;
        let event = serde_json::from_slice(&self.unread[..end]);
        self.unread.drain(..=end);
        Some(event.map_or(Heard::Broken, Heard::Event))
    }
}

impl Host for Interpreter {
    fn send_line(&mut self, line: &[u8]) {
        let (mut rest, began) = (line, Instant::now());
        while !rest.is_empty() {
            match write(&self.requests, rest) {
                Ok(count) => rest = &rest[count..],
                Err(Errno::AGAIN | Errno::INTR) if began.elapsed() < SENDING => {
                    wait(&mut [PollFd::new(&self.requests, PollFlags::OUT)], BETWEEN_LOOKS);
                }
                Err(_) => return self.process.kill(),
            }
        }
    }

    fn listen(&mut self, output: &mut Vec<u8>, patience: Duration) -> Result<Heard> {
        let mut silence = Silence::new();
        let mut is_open = true;
        for round in 0.. {
            let event = self.next_event();
            let goes_on = matches!(
                event,
                Some(Heard::Event(Event::Answer(..) | Event::Helped(_) | Event::Call(_)))
            );
            if !goes_on && (event.is_some() || round > 0) {
                drain(&self.screen, output, self.most_output)?;
            }
            if let Some(limit) = self.process.broken_limit() {
                return Ok(Heard::Over(limit));
            } else if output.len() > self.most_output {
                output.truncate(self.most_output);
                return Ok(Heard::Over(Limit::Output));
            } else if let Some(event) = event {
                return Ok(event);
            } else if !is_open || self.unread.len() > LONGEST_EVENT {
                break;
            } else if silence.outlasts(patience, &self.process) {
                return Ok(Heard::Over(Limit::Time));
            }
            let mut pipes = [&self.events, &self.screen].map(|fd| PollFd::new(fd, PollFlags::IN));
            match round {
                0 => wait(&mut pipes[..1], QUICK),
                _ => wait(&mut pipes, BETWEEN_LOOKS),
            }
            is_open = drain(&self.events, &mut self.unread, LONGEST_EVENT)?;
        }
        Ok(Heard::Broken)
    }

    fn clean_up(&self) -> bool {
        if self.process.tree().is_some_and(|tree| tree.pids().len() > OWN_PROCESSES) {
            return false;
        }
        let scratch = self.process.scratch();
        let mut now = links_in(scratch);
        if now != self.first_files {
            for path in now.keys().filter(|path| !self.first_files.contains_key(*path)) {
                // Neither call follows a link. What resists them shows in the comparison below.
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
            }
            now = links_in(scratch);
        }
        now == self.first_files
    }
}

/// The entries of a folder, each with its target if it is a link.
fn links_in(folder: &Path) -> BTreeMap<PathBuf, Option<PathBuf>> {
    entries(folder).map(|path| (path.clone(), fs::read_link(path).ok())).collect()
}

impl Silence {
    fn new() -> Silence {
        let (last_cpu, idle) = (Duration::ZERO, Duration::ZERO);
        Silence { last_look: Instant::now(), first_cpu: None, last_cpu, idle }
    }

    fn outlasts(&mut self, patience: Duration, process: &Confined) -> bool {
        let interval = self.last_look.elapsed();
        if interval < BETWEEN_LOOKS {
            return false;
        }
        self.last_look = Instant::now();
        // A grader that was itself held up has not seen the host sleep meanwhile.
        let interval = interval.min(BETWEEN_LOOKS * 2);
        let Some(tree) = process.tree() else {
            self.idle += interval / WALL_FACTOR;
            return self.idle > patience + GRACE;
        };
        let cpu = tree.cpu();
        if !tree.activity(0).running {
            self.idle += interval.saturating_sub(cpu.saturating_sub(self.last_cpu));
        }
        self.last_cpu = cpu;
        cpu.saturating_sub(*self.first_cpu.get_or_insert(cpu)).max(self.idle) > patience + GRACE
    }
}

/// An interrupted wait is only a short one.
fn wait(pipes: &mut [PollFd], time: Duration) {
    let _ = poll(pipes, Timespec::try_from(time).ok().as_ref());
}

/// Reads what is there, or until past `most`. Tells whether the pipe is still open.
fn drain(pipe: &OwnedFd, into: &mut Vec<u8>, most: usize) -> Result<bool> {
    let mut piece = [0; 8192];
    while into.len() <= most {
        match read(pipe, &mut piece) {
            Ok(0) => return Ok(false),
            Ok(count) => {
                into.extend(&piece[..count]);
                if count < piece.len() {
                    break;
                }
            }
            Err(Errno::AGAIN) => break,
            Err(Errno::INTR) => {}
            Err(error) => return Err(error).context("cannot read from the interpreter"),
        }
    }
    Ok(true)
}
