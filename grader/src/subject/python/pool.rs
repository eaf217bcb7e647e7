//! Keeps hosts running between games, one for each game that is played at a time.

use super::host::{Heard, Host};
use super::own_modules::OwnModules;
use super::protocol::Event;
use super::raised::Raised;
use crate::subject::sandbox::entries;
use crate::subject::{Sandbox, SandboxOptions};
use anyhow::{Context, Result, bail};
use grader_core::messages::t;
use grader_core::record::python::Facts;
use piskvorky::assignment::Limits;
use serde_json::json;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::Duration;

const BOOTSTRAP: &str = include_str!("../../../python/bootstrap.py");

macro_rules! modules {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../../python/host/", $name, ".py")))),*]
    };
}
/// The host's Python modules, each listed after those that it imports.
const MODULES: &[(&str, &str)] = &modules!(
    "builtin" "newer" "channel" "clock" "chance" "console" "source" "reuse" "crash" "values"
    "worker" "nearby" "stand_ins" "helpers" "jobs" "processes" "serve"
);
/// The modules that describe the source, which only the first host does.
const DESCRIBING: &[(&str, &str)] = &modules!("facts");

/// The time for the interpreter to start, and to import what the file imports.
const STARTING: Duration = Duration::from_secs(30);
/// More hosts than cores gain nothing, unless those in use are all stuck for this long.
const STUCK: Duration = Duration::from_millis(500);

pub struct Pool {
    // Dropped before the sandbox.
    hosts: Mutex<Hosts>,
    returned: Condvar,
    cores: usize,
    sandbox: Sandbox,
    python: PathBuf,
    /// Where `pip install --user` puts packages.
    user_base: Option<PathBuf>,
    source: Vec<u8>,
    name: String,
    own_modules: OwnModules,
    pub raised: Raised,
}

#[derive(Default)]
struct Hosts {
    idle: Vec<Host>,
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
            raised: Raised::default(),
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
        // Their imports are read by a host too, as Python's parser is not safe on any text.
        let imports_of = |file: &Path| Ok(self.start(&super::read(file)?, true)?.1.imports);
        self.own_modules = OwnModules::find(folder, path, &facts.imports, imports_of)?;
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

    pub fn notes(&self) -> Vec<String> {
        self.sandbox.notes()
    }

    fn hosts(&self) -> MutexGuard<'_, Hosts> {
        self.hosts.lock().expect("nothing panics while it holds this")
    }

    /// A host that is ready for a job. Each call that succeeds is followed by one of `give_back`.
    pub fn take(&self) -> Result<Host> {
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

    /// `None` stands for a host that has been ended.
    pub fn give_back(&self, host: Option<Host>) {
        let mut hosts = self.hosts();
        hosts.idle.extend(host);
        hosts.in_use -= 1;
        hosts.returns += 1;
        self.returned.notify_one();
    }

    fn start(&self, source: &[u8], describe: bool) -> Result<(Host, Facts)> {
        let mut command = Command::new(&self.python);
        command.args(["-S", "-B", "-c", BOOTSTRAP]);
        command.envs([("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1")]);
        command.envs(self.user_base.iter().map(|base| ("PYTHONUSERBASE", base)));
        let mut host = Host::spawn(&self.sandbox, command)?;
        let modules = [MODULES, if describe { DESCRIBING } else { &[] }].concat();
        let setup = json!({
            // Each byte goes as the character of that number.
            "source": source.iter().copied().map(char::from).collect::<String>(),
            "path": self.name,
            "describe": describe,
            "own_modules": self.own_modules.names(),
            "their_imports": self.own_modules.imports,
        });
        host.send(&(modules, setup));
        let (mut facts, mut output) = (Facts::default(), Vec::new());
        loop {
            match host.listen(&mut output, STARTING)? {
                Heard::Event(Event::Facts(found)) => facts = *found,
                Heard::Event(Event::Ready) => return Ok((host, facts)),
                Heard::Over(limit) => bail!("Python broke a limit as it started: {limit:?}"),
                _ => bail!("Python did not start: {}", String::from_utf8_lossy(&output).trim()),
            }
        }
    }
}
