//! What the study of a Python file needs from whoever runs it: hosts. A host is an interpreter
//! that has been given the modules in `python/host/` and the file, and then takes jobs.

use super::own_modules::OwnModules;
use super::protocol::Event;
use crate::record::python::Facts;
use crate::record::{Limit, Stop};
use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::json;
use std::time::Duration;

/// The program that an interpreter is started with. It builds the host from its first request.
pub const BOOTSTRAP: &str = include_str!("../../python/bootstrap.py");

macro_rules! modules {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../python/host/", $name, ".py")))),*]
    };
}
/// The host's Python modules, each listed after those that it imports.
const MODULES: &[Module] = &modules!(
    "builtin" "newer" "channel" "clock" "chance" "console" "source" "reuse" "crash" "values"
    "worker" "nearby" "stand_ins" "helpers" "jobs" "processes" "serve"
);
/// The modules that describe the source, which only the first host does.
const DESCRIBING: &[Module] = &modules!("facts");
/// What stands in for an operating system in a browser: before the others, and after them.
const IN_BROWSER: [Module; 2] = modules!("no_system" "browser");

/// The time for the interpreter to start, and to import what the file imports.
const STARTING: Duration = Duration::from_secs(30);

/// Its name and its source.
type Module = (&'static str, &'static str);

pub enum Heard {
    Event(Event),
    Over(Limit),
    /// The host has gone, or its channel holds what it never sends.
    Broken,
}

pub trait Host: Send {
    /// A host that does not take the line is ended, which `listen` then tells.
    fn send_line(&mut self, line: &[u8]);

    /// Waits for the next event. With one that ends an exchange, `output` is complete.
    fn listen(&mut self, output: &mut Vec<u8>, patience: Duration) -> Result<Heard>;

    /// Removes the files that a job has left. Tells whether the next job will then find all
    /// as the first one did.
    fn clean_up(&self) -> bool;
}

/// Lends out hosts for one file.
pub trait Hosts: Sync {
    /// One that is ready for a job. Each call that succeeds is followed by one of `give_back`.
    fn take(&self) -> Result<Box<dyn Host>>;

    /// `None` stands for a host that has been ended.
    fn give_back(&self, host: Option<Box<dyn Host>>);

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// What it means that a worker was ended by that signal.
    fn stop_by_signal(&self, signal: i32) -> Stop;

    /// Remarks on how the file is contained.
    fn notes(&self) -> Vec<String>;
}

/// What a new host is told first.
pub struct Greeting<'a> {
    pub file_name: &'a str,
    pub source: &'a [u8],
    pub own_modules: &'a OwnModules,
    /// Whether the facts about the source are wanted.
    pub describe: bool,
    pub is_in_browser: bool,
}

impl dyn Host + '_ {
    pub fn send(&mut self, request: &impl Serialize) {
        let mut line = serde_json::to_vec(request).expect("requests are plain data");
        line.push(b'\n');
        self.send_line(&line);
    }

    /// Waits until it is ready for a job.
    pub fn greet(&mut self, greeting: &Greeting) -> Result<Facts> {
        let mut modules = [MODULES, if greeting.describe { DESCRIBING } else { &[] }].concat();
        if greeting.is_in_browser {
            modules.insert(0, IN_BROWSER[0]);
            modules.push(IN_BROWSER[1]);
        }
        let setup = json!({
            // Each byte goes as the character of that number.
            "source": greeting.source.iter().copied().map(char::from).collect::<String>(),
            "path": greeting.file_name,
            "describe": greeting.describe,
            "own_modules": greeting.own_modules.names(),
            "their_imports": greeting.own_modules.imports,
        });
        self.send(&(modules, setup));
        let (mut facts, mut output) = (Facts::default(), Vec::new());
        loop {
            match self.listen(&mut output, STARTING)? {
                Heard::Event(Event::Facts(found)) => facts = *found,
                Heard::Event(Event::Ready) => return Ok(facts),
                Heard::Over(limit) => bail!("Python broke a limit as it started: {limit:?}"),
                _ => bail!("Python did not start: {}", String::from_utf8_lossy(&output).trim()),
            }
        }
    }
}
