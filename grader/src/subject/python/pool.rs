//! Keeps hosts running between games, one for each game that is played at a time.

use super::host::Interpreter;
use crate::subject::process::stop_by_signal;
use crate::subject::sandbox::entries;
use crate::subject::{Sandbox, SandboxOptions};
use anyhow::{Context, Result};
use grader_core::messages::t;
use grader_core::python::{BOOTSTRAP, Greeting, Host, Hosts, OwnModules};
use grader_core::record::Stop;
use grader_core::record::python::Facts;
use piskvorky::assignment::Limits;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// More hosts than cores gain nothing, unless those in use are all stuck for this long.
const STUCK: Duration = Duration::from_millis(500);

pub struct Pool {
    // Dropped before the sandbox.
    hosts: Mutex<Lent>,
    returned: Condvar,
    cores: usize,
    sandbox: Sandbox,
    python: PathBuf,
    /// Where `pip install --user` puts packages.
    user_base: Option<PathBuf>,
    source: Vec<u8>,
    name: String,
    own_modules: OwnModules,
    opened: Instant,
}

#[derive(Default)]
struct Lent {
    idle: Vec<Box<dyn Host>>,
    in_use: usize,
    returns: u64,
}

impl Pool {
    pub fn open(
        python: Option<&Path>,
        path: &Path,
        source: &[u8],
        limits: &Limits,
        options: &SandboxOptions,
    ) -> Result<(Pool, Facts)> {
        let python = python.unwrap_or(Path::new("python3"));
        let no_interpreter = || t!("python.no-interpreter", name = python.display());
        let mut sandbox = Sandbox::new(options, limits)?;
        let program = sandbox.allow_runtime(python.as_os_str()).with_context(no_interpreter)?;
        let name = path.file_name().unwrap_or_default();
        sandbox.allow_read(path);
        sandbox.link(name, path);
        let user_base = std::env::home_dir().map(|home| home.join(".local"));
        for folder in user_base.iter().flat_map(|base| entries(&base.join("lib"))) {
            sandbox.allow_read(&folder.join("site-packages"));
        }
        let mut pool = Pool {
            hosts: Mutex::default(),
            returned: Condvar::new(),
            cores: crate::machine::cores(),
            sandbox,
            python: program,
            user_base,
            source: source.to_owned(),
            own_modules: OwnModules::default(),
            opened: Instant::now(),
            name: name.to_string_lossy().into_owned(),
        };
        let (host, facts) = pool.start(source, true).with_context(no_interpreter)?;
        pool.open_own_modules(&path.canonicalize()?, &facts)?;
        // A host that is running cannot be given more files.
        if pool.own_modules.files.is_empty() {
            pool.hosts().idle.push(host);
        }
        Ok((pool, facts))
    }

    fn open_own_modules(&mut self, path: &Path, facts: &Facts) -> Result<()> {
        let folder = path.parent().unwrap_or(path);
        let imports_of = |file: &Path| {
            // A link that leads out of the folder is no part of the submission.
            let is_own =
                |real: &PathBuf| real.starts_with(folder) && real.is_file() && real != path;
            let real = folder.join(file).canonicalize().ok().filter(is_own);
            // Their imports are read by a host too, as Python's parser is not safe on any text.
            real.map(|real| Ok(self.start(&super::read(&real)?, true)?.1.imports)).transpose()
        };
        self.own_modules = OwnModules::find(&facts.imports, imports_of)?;
        for file in &self.own_modules.files {
            self.sandbox.allow_read(&folder.join(file));
        }
        for entry in self.own_modules.entries() {
            let target = folder.join(entry);
            self.sandbox.link(entry.as_os_str(), &target);
            if target.is_dir() {
                self.sandbox.allow_listing(&target);
            }
        }
        Ok(())
    }

    fn hosts(&self) -> MutexGuard<'_, Lent> {
        self.hosts.lock().expect("nothing panics while it holds this")
    }

    fn start(&self, source: &[u8], describe: bool) -> Result<(Box<dyn Host>, Facts)> {
        let mut command = Command::new(&self.python);
        command.args(["-S", "-B", "-c", BOOTSTRAP]);
        command.envs([("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1")]);
        command.envs(self.user_base.iter().map(|base| ("PYTHONUSERBASE", base)));
        let mut host: Box<dyn Host> = Box::new(Interpreter::spawn(&self.sandbox, command)?);
        let (file_name, own_modules) = (self.name.as_str(), &self.own_modules);
        let facts = host.greet(&Greeting {
            file_name,
            source,
            own_modules,
            describe,
            is_in_browser: false,
        })?;
        Ok((host, facts))
    }
}

impl Hosts for Pool {
    fn take(&self) -> Result<Box<dyn Host>> {
        let mut hosts = self.hosts();
        while hosts.idle.is_empty() && hosts.in_use >= self.cores {
            let before = hosts.returns;
            let (waited, timeout) = self.returned.wait_timeout(hosts, STUCK).expect("no panic");
            hosts = waited;
            if timeout.timed_out() && hosts.returns == before {
                break;
            }
        }
        hosts.in_use += 1;
        let idle = hosts.idle.pop();
        drop(hosts);
        let host = idle.map_or_else(|| Ok(self.start(&self.source, false)?.0), Ok);
        host.inspect_err(|_| self.give_back(None))
    }

    fn give_back(&self, host: Option<Box<dyn Host>>) {
        let mut hosts = self.hosts();
        hosts.idle.extend(host);
        hosts.in_use -= 1;
        hosts.returns += 1;
        self.returned.notify_one();
    }

    fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    fn stop_by_signal(&self, signal: i32) -> Stop {
        stop_by_signal(signal)
    }

    fn notes(&self) -> Vec<String> {
        self.sandbox.notes()
    }
}
