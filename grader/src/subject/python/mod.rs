//! A Python file, run by the host in `python/` inside the sandbox.

mod calls;
mod comment;
mod entry;
mod facts;
mod guess;
mod habits;
mod host;
mod layout;
mod learn;
mod loading;
mod pool;
mod protocol;
mod runner;
mod session;
mod starter;
mod watch;

pub use calls::{Answer, StrategyCall};
pub use facts::Facts;
pub use protocol::{Exception, Parameter, Signature};

use super::{Run, SandboxOptions, Start, Starter, Subject};
use crate::messages::t;
use anyhow::{Context, Result};
use comment::StrategyComment;
use habits::Habits;
use loading::Loading;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use pool::Pool;
use runner::{Entry, Extras, Runner};
use serde_json::Value;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The largest source that is read.
pub const MOST_SOURCE_KB: usize = 512;

/// Builtins that only Python 2 has.
const PYTHON_2_NAMES: &[&str] = &["raw_input", "xrange", "unicode", "unichr", "basestring"];

/// A submitted file, and what opening it showed.
pub struct PythonFile {
    pub path: PathBuf,
    /// Whether it is past `MOST_SOURCE_KB`, and so was treated as empty.
    pub too_large: bool,
    pub facts: Facts,
    pub loading: Loading,
    pub habits: Habits,
    pub comment: Option<StrategyComment>,
    /// A global without which the game's function crashes, and that only the main program sets.
    pub needs_main_program: Option<String>,
    runner: Runner,
    entry: Option<Entry>,
    random_starter: Option<Value>,
}

impl PythonFile {
    /// Needs no interpreter, since the file may not even parse.
    pub fn guess_game(path: &Path) -> Result<Option<Game>> {
        Ok(guess::game_of(&String::from_utf8_lossy(&read(path)?)))
    }

    /// A missing interpreter is an error; a faulty file is not.
    pub fn open(
        path: &Path,
        python: Option<&Path>,
        assignment: &Assignment,
        sandbox: &SandboxOptions,
    ) -> Result<PythonFile> {
        let source = read(path)?;
        let too_large = source.len() > MOST_SOURCE_KB * 1024;
        let source = if too_large { &[] } else { &source[..] };
        let mut assignment = assignment.clone();
        sandbox.apply(&mut assignment.limits);
        let (pool, facts) = Pool::open(python, path, source, &assignment.limits, sandbox)?;
        let names = &assignment.python;
        let mut file = PythonFile {
            path: path.to_owned(),
            too_large,
            comment: comment::find(&facts, &names.game.name, &names.strategy.name),
            facts,
            loading: Loading::default(),
            habits: Habits::default(),
            needs_main_program: None,
            runner: Runner { pool, assignment, left_out: Vec::new() },
            entry: None,
            random_starter: None,
        };
        if !too_large && file.facts.error.is_none() {
            file.loading = loading::load(&mut file.runner, &file.facts)?;
            file.find_game()?;
        }
        Ok(file)
    }

    fn find_game(&mut self) -> Result<()> {
        let (runner, facts) = (&self.runner, &self.facts);
        let Some(functions) = &self.loading.functions else { return Ok(()) };
        let Some(mut entry) = entry::find(runner, facts, functions)? else { return Ok(()) };
        self.habits = habits::study(runner, facts, &entry)?;
        if let Some(global) = self.habits.name_error.as_ref().and_then(Exception::missing_global)
            && entry::main_program_sets(runner, facts, global)?
        {
            self.needs_main_program = Some(global.to_owned());
            (entry, self.habits) = (Entry::MainProgram, Habits::default());
        }
        if runner.assignment.rules.random_starter && entry != Entry::MainProgram {
            let scripted = self.habits.layout.as_ref().filter(|_| self.habits.takes_scripts);
            self.random_starter = Some(starter::random(runner, &entry, scripted)?);
        }
        self.entry = Some(entry);
        Ok(())
    }

    /// Remarks on how the file is run.
    pub fn notes(&self) -> Vec<String> {
        let names = &self.runner.assignment.python;
        let how = match &self.entry {
            _ if !self.can_play() => None,
            Some(Entry::MainProgram) => Some(t!("python.note.script")),
            Some(Entry::Function { name, .. }) if *name != names.game.name => {
                Some(t!("python.note.other-name", name = name, wanted = names.game.name))
            }
            _ => None,
        };
        let unscripted = (self.can_play() && !self.takes_scripts())
            .then(|| t!("python.note.own-strategy", name = names.strategy.name));
        self.runner.pool.notes().into_iter().chain(how).chain(unscripted).collect()
    }

    /// Where this is false, `judge::source` or `judge::functions` fails the cause.
    pub fn can_play(&self) -> bool {
        self.entry.is_some() && self.python_2_error().is_none()
    }

    /// The function that games are started by; none for a file that is played as a script.
    pub fn game_function(&self) -> Option<&str> {
        match &self.entry {
            Some(Entry::Function { name, .. }) => Some(name),
            _ => None,
        }
    }

    pub fn signature(&self, function: &str) -> Option<&Signature> {
        self.loading.functions.as_ref()?.get(function)
    }

    /// A crash for lack of a builtin that only Python 2 has.
    pub fn python_2_error(&self) -> Option<&Exception> {
        let at_import = self.loading.fault.as_ref().and_then(|fault| fault.exception.as_ref());
        let is_old = |name: &str| PYTHON_2_NAMES.contains(&name);
        let mut errors = at_import.into_iter().chain(&self.habits.name_error);
        errors.find(|error| error.missing_global().is_some_and(is_old))
    }
}

impl Subject for PythonFile {
    fn start(&self, start: &Start) -> Result<Box<dyn Run + '_>> {
        let entry = self.entry.as_ref().unwrap_or(&Entry::MainProgram);
        let layout = self.habits.layout.as_ref().filter(|_| self.takes_scripts());
        let script = start.script.as_ref().map(|columns| {
            let layout = layout.context("a script was given to a file that takes none")?;
            anyhow::Ok(layout.script(start.board, columns))
        });
        let starter = self.random_starter.clone().filter(|_| start.starter == Starter::Random);
        let extras = Extras { script: script.transpose()?, watch: Vec::new(), starter };
        Ok(Box::new(self.runner.game(entry, start, extras)?))
    }

    fn takes_scripts(&self) -> bool {
        self.habits.takes_scripts
    }
}

/// At most one byte past the limit.
fn read(path: &Path) -> Result<Vec<u8>> {
    let mut source = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MOST_SOURCE_KB as u64 * 1024 + 1).read_to_end(&mut source))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(source)
}
