//! Runs strangers' programs: contained, within limits, and with nothing left behind.

mod confined;
mod environment;
mod keeper;

pub mod runtime;
mod warden;

pub use super::access::entries;
pub use super::protection::Layer;
pub use confined::Confined;

use super::SandboxOptions;
use super::access::Access;
use super::os::Guard;
use super::protection::Denials;
use anyhow::{Context, Result, bail};
use grader_core::messages::t;

use keeper::Keeper;
use piskvorky::assignment::Limits;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use warden::Warden;

/// The rules for one submission. It starts any number of programs, from any thread.
pub struct Sandbox {
    limits: Limits,
    /// `None` when the sandbox is switched off.
    guard: Option<Guard>,
    access: Access,
    /// What each scratch folder starts with: links, by name, to the submission's files.
    links: BTreeMap<OsString, PathBuf>,
    /// The folders of runtimes, which come first on the program's PATH.
    programs: Vec<PathBuf>,
    denials: Arc<Denials>,
    warden: Arc<Warden>,
    keeper: Arc<Keeper>,
}

impl Sandbox {
    /// The options' limits replace those in `limits`.
    pub fn new(options: &SandboxOptions, limits: &Limits) -> Result<Sandbox> {
        let mut limits = limits.clone();
        options.apply(&mut limits);
        let mut sandbox = Sandbox {
            guard: (!options.no_sandbox).then(Guard::probe),
            access: Access::of_system(),
            links: BTreeMap::new(),
            programs: Vec::new(),
            denials: Arc::default(),
            warden: Warden::start(limits.clone())?,
            keeper: Arc::new(Keeper::start()?),
            limits,
        };
        let missing: Vec<_> = sandbox.missing_layers().map(Layer::absence).collect();
        if options.require_sandbox && !missing.is_empty() {
            bail!(t!("sandbox.required", missing = missing.join(" ")));
        }
        for path in options.own_folder.iter().chain(&options.allow_read).chain(&options.allow_write)
        {
            path.metadata().with_context(|| t!("sandbox.no_path", path = path.display()))?;
            sandbox.allow_read(path);
        }
        options.allow_write.iter().for_each(|path| sandbox.allow_write(path));
        options.own_folder.iter().for_each(|folder| sandbox.link_entries(folder));
        Ok(sandbox)
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// Lets programs read and run a file, or all that is in a folder.
    pub fn allow_read(&mut self, path: &Path) {
        self.access.allow_read(path);
    }

    /// Lets programs see the names in a folder, as Python must to import from it.
    pub fn allow_listing(&mut self, folder: &Path) {
        self.access.allow_listing(folder);
    }

    pub fn allow_write(&mut self, path: &Path) {
        self.access.allow_write(path);
    }

    /// Finds an interpreter or compiler as a shell would, sees through a version
    /// manager's shim, and lets programs use its installation. Returns the path to start.
    pub fn allow_runtime(&mut self, name: &OsStr) -> Result<PathBuf> {
        let found = runtime::find(name);
        let program = found.with_context(|| t!("program.not_on_path", name = name.display()))?;
        runtime::installation(&program).iter().for_each(|path| self.allow_read(path));
        let folder = program.parent().filter(|folder| !environment::is_on_path(folder));
        self.programs.extend(folder.map(Path::to_owned));
        Ok(program)
    }

    /// Makes `target` appear in each program's working folder. It grants no access.
    pub fn link(&mut self, name: &OsStr, target: &Path) {
        if let Ok(target) = target.canonicalize() {
            self.links.entry(name.to_owned()).or_insert(target);
        }
    }

    fn link_entries(&mut self, folder: &Path) {
        for path in entries(folder) {
            self.link(path.file_name().unwrap_or_default(), &path);
        }
    }

    /// Starts `command` in a session and a scratch folder of its own. The caller sets its
    /// streams, and may set its working folder and variables; it inherits no others.
    pub fn spawn(&self, command: Command) -> Result<Confined> {
        Confined::start(self, command, None)
    }

    /// As `spawn`, for a command whose streams are that terminal.
    pub(super) fn spawn_on(&self, command: Command, terminal: &Path) -> Result<Confined> {
        Confined::start(self, command, Some(terminal))
    }

    fn missing_layers(&self) -> impl Iterator<Item = Layer> {
        let is_missing =
            |layer: &Layer| !self.guard.as_ref().is_some_and(|guard| guard.offers(*layer));
        Layer::ALL.into_iter().filter(is_missing)
    }

    /// For the report: the layers that are missing, and what has been denied so far.
    pub fn notes(&self) -> Vec<String> {
        match self.guard {
            None => vec![t!("sandbox.off")],
            Some(_) => {
                self.missing_layers().map(Layer::absence).chain(self.denials.notes()).collect()
            }
        }
    }
}

impl Layer {
    /// Whether this machine has it.
    pub fn is_offered(self) -> bool {
        Guard::probe().offers(self)
    }
}
