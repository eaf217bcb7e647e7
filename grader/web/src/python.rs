//! Hosts under Pyodide. There is one interpreter, so a new host ends the one before it.

use crate::page::{self, Told};
use anyhow::{Result, ensure};
use grader_core::python::{self, BOOTSTRAP, Greeting, Heard, Host, Hosts, Loaded, OwnModules};
use grader_core::record::python::Facts;
use grader_core::record::{Limit, Stop};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// The number of the host that has the interpreter.
static LATEST: AtomicUsize = AtomicUsize::new(0);

struct Interpreter {
    number: usize,
}

impl Interpreter {
    fn is_alive(&self) -> bool {
        self.number == LATEST.load(Ordering::Relaxed)
    }
}

impl Host for Interpreter {
    fn send_line(&mut self, line: &[u8]) {
        if self.is_alive() {
            page::tell(Told::Request, line);
        }
    }

    /// The answer is a line with an event or a broken limit, and then what was printed before it.
    fn listen(&mut self, output: &mut Vec<u8>, _: Duration) -> Result<Heard> {
        ensure!(self.is_alive(), "this file needs two interpreters at once, and a browser has one");
        let answer = page::wait();
        let mut parts = answer.splitn(2, |&byte| byte == b'\n');
        let line = parts.next().unwrap_or_default();
        output.extend(parts.next().unwrap_or_default());
        Ok(match line {
            b"output" => Heard::Over(Limit::Output),
            b"memory" => Heard::Over(Limit::Memory),
            b"file" => Heard::Over(Limit::FileSize),
            event => serde_json::from_slice(event).map_or(Heard::Broken, Heard::Event),
        })
    }

    fn clean_up(&self) -> bool {
        page::tell(Told::CleanUp, &[]);
        true
    }
}

struct Pool {
    file_name: String,
    source: Vec<u8>,
    own_modules: OwnModules,
    /// With its number.
    idle: Mutex<Option<(usize, Box<dyn Host>)>>,
}

/// `files` holds the one of that name, and those beside it.
pub fn load(file_name: &str, files: &BTreeMap<String, Vec<u8>>) -> Result<Loaded> {
    let source = files.get(file_name).and_then(|source| python::within_limit(source));
    let mut pool = Pool {
        file_name: file_name.to_owned(),
        source: source.unwrap_or_default().to_owned(),
        own_modules: OwnModules::default(),
        idle: Mutex::default(),
    };
    let (host, facts) = pool.start(&pool.source, true)?;
    pool.give_back(Some(host));
    let imports_of = |path: &Path| {
        let beside =
            path.to_str().filter(|name| *name != file_name).and_then(|name| files.get(name));
        beside.map(|source| Ok(pool.start(source, true)?.1.imports)).transpose()
    };
    pool.own_modules = OwnModules::find(&facts.imports, imports_of)?;
    Ok(Loaded {
        file_name: file_name.to_owned(),
        too_large: source.is_none(),
        facts,
        hosts: Box::new(pool),
    })
}

impl Pool {
    fn start(&self, source: &[u8], describe: bool) -> Result<(Box<dyn Host>, Facts)> {
        page::tell(Told::NewHost, BOOTSTRAP.as_bytes());
        let number = LATEST.fetch_add(1, Ordering::Relaxed) + 1;
        let mut host: Box<dyn Host> = Box::new(Interpreter { number });
        let (file_name, own_modules) = (self.file_name.as_str(), &self.own_modules);
        let facts = host.greet(&Greeting {
            file_name,
            source,
            own_modules,
            describe,
            is_in_browser: true,
        })?;
        Ok((host, facts))
    }
}

impl Hosts for Pool {
    fn take(&self) -> Result<Box<dyn Host>> {
        match self.idle.lock().expect("there is one thread").take() {
            Some((number, host)) if number == LATEST.load(Ordering::Relaxed) => Ok(host),
            _ => Ok(self.start(&self.source, false)?.0),
        }
    }

    /// Only the host that has the interpreter ever comes back alive.
    fn give_back(&self, host: Option<Box<dyn Host>>) {
        if let Some(host) = host {
            *self.idle.lock().expect("there is one thread") =
                Some((LATEST.load(Ordering::Relaxed), host));
        }
    }

    fn now(&self) -> Duration {
        page::now()
    }

    /// A browser sends no signals, so this is never asked.
    fn stop_by_signal(&self, signal: i32) -> Stop {
        Stop::Exited(128 + signal)
    }

    fn notes(&self) -> Vec<String> {
        Vec::new()
    }
}
