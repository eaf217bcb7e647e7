//! A Python file as a subject: what is found out about it, and how it is played and called.

mod arguments;
mod as_subject;
mod calls;
mod comment;
mod entry;
mod guess;
mod habits;
mod hosts;
mod layout;
mod learn;
mod loading;
mod main_block;
mod model;
mod numbering;
mod own_modules;
mod protocol;
mod questions;
mod raised;
mod runner;
mod session;
mod sighting;
mod starter;
mod trials;
mod watch;
mod whole;

pub use guess::{Guess, game_of};
pub use hosts::{BOOTSTRAP, Greeting, Heard, Host, Hosts};
pub use model::learn_table;
pub use own_modules::OwnModules;
pub use protocol::Event;

use crate::messages::t;
use crate::play::Subject;
use crate::record::Starter;
use crate::record::python::{
    Exception, Facts, Loading, MOST_SOURCE_KB, MainBlock, Signature, StrategyComment,
};
use anyhow::Result;
use habits::Habits;
use piskvorky::assignment::Assignment;
use runner::{Entry, Runner, in_time};
use serde_json::Value;
use std::collections::BTreeSet;
use std::time::Duration;
use whole::Opening;

/// The study of a file's habits may take the time that is left, divided by this.
const STUDY_SHARE: u32 = 3;

/// Builtins that only Python 2 has.
const PYTHON_2_NAMES: &[&str] = &["raw_input", "xrange", "unicode", "unichr", "basestring"];

/// A file that a first host has described, and that no host has run yet.
pub struct Loaded {
    pub file_name: String,
    /// Whether it is past `MOST_SOURCE_KB`, and so was given to the hosts as empty.
    pub too_large: bool,
    pub facts: Facts,
    pub hosts: Box<dyn Hosts>,
}

/// The source that a host gets: all of it, or none of one that is too large.
pub fn within_limit(source: &[u8]) -> Option<&[u8]> {
    Some(source).filter(|source| source.len() <= MOST_SOURCE_KB * 1024)
}

/// A submitted file, and what opening it showed.
pub struct PythonFile {
    file_name: String,
    /// Whether it is past `MOST_SOURCE_KB`, and so was treated as empty.
    pub too_large: bool,
    pub facts: Facts,
    pub loading: Loading,
    pub habits: Habits,
    pub comment: Option<StrategyComment>,
    /// A global without which the game's function crashes, and that only the main program sets.
    pub needs_main_program: Option<String>,
    /// None where there is no such block, or it was not run.
    pub main_block: Option<MainBlock>,
    /// Set where the assignment runs the file as a whole program.
    opening: Option<Opening>,
    was_cut_short: bool,
    /// Whether a missing package stopped the import or the first games.
    lacks_package: bool,
    runner: Runner,
    entry: Option<Entry>,
    random_starter: Option<Value>,
}

impl PythonFile {
    /// A faulty file is no error. No exchange with it starts once `time_left` is over.
    pub fn study(
        loaded: Loaded,
        assignment: Assignment,
        time_left: Duration,
    ) -> Result<PythonFile> {
        let Loaded { file_name, too_large, facts, hosts } = loaded;
        let deadline = hosts.now() + time_left;
        let names = &assignment.python;
        let mut file = PythonFile {
            file_name,
            too_large,
            comment: comment::find(&facts, &names.game.name, &names.strategy.name),
            facts,
            loading: Loading::default(),
            habits: Habits::default(),
            needs_main_program: None,
            main_block: None,
            opening: None,
            was_cut_short: false,
            lacks_package: false,
            runner: Runner {
                hosts,
                raised: raised::Raised::default(),
                assignment,
                left_out: Vec::new(),
                borrowed: BTreeSet::new(),
                deadline,
                check_ends: deadline,
            },
            entry: None,
            random_starter: None,
        };
        if let Some(error) = file.facts.error.as_ref().filter(|it| it.needs_python.is_some()) {
            file.runner.raised.add(&Exception {
                line: error.line,
                traceback: file.facts.line(error.line.unwrap_or(1)).to_owned(),
                needs_python: error.needs_python.clone(),
                ..Exception::default()
            });
        }
        if !too_large && file.facts.error.is_none() {
            file.was_cut_short = in_time(file.find_out())?.is_none();
            file.runner.deadline = deadline;
        }
        Ok(file)
    }

    /// Keeps each finding as it is made, since the time may run out at any step.
    fn find_out(&mut self) -> Result<()> {
        if self.runner.assignment.python.whole_program {
            return self.open_whole_program();
        }
        self.loading = loading::load(&mut self.runner, &self.facts)?;
        let Some(functions) = &self.loading.functions else { return Ok(()) };
        self.entry = entry::find(&self.runner, &self.facts, functions)?;
        let (now, deadline) = (self.runner.now(), self.runner.deadline);
        self.runner.deadline = now + deadline.saturating_sub(now) / STUDY_SHARE;
        if let Some(game) = self.game_function()
            && let Some(module) = main_block::imported_for(&self.facts, game)
        {
            self.borrow(module.to_owned());
        }
        if !self.facts.main_block.is_empty() && self.entry != Some(Entry::MainProgram) {
            self.main_block = Some(main_block::run(&self.runner, &self.facts)?);
        }
        self.study_habits()?;
        // What is left takes no time with a stand-in, however long the strategy has taken.
        if self.habits.takes_scripts {
            self.runner.deadline = deadline;
        }
        if self.runner.assignment.rules.random_starter
            && self.can_play()
            && self.runner.passes_starter()
            && let Some(entry @ Entry::Function { flag: None, .. }) = &self.entry
        {
            let scripted = self.habits.layout.as_ref().filter(|_| self.habits.takes_scripts);
            self.random_starter = Some(starter::random(&self.runner, entry, scripted)?);
        }
        Ok(())
    }

    fn open_whole_program(&mut self) -> Result<()> {
        let opening = self.opening.insert(Opening::of(&self.runner)?);
        self.lacks_package = opening.missing_module().is_some();
        self.entry = (!opening.does_nothing()).then_some(Entry::MainProgram);
        if !self.runner.assignment.python.helpers.is_empty() {
            self.loading = loading::load(&mut self.runner, &self.facts)?;
        }
        Ok(())
    }

    /// Whether a file that was opened as a whole program went on to ask for input, and did not
    /// end or crash before that. It costs nothing more than the opening did.
    pub fn has_main_program(&self) -> bool {
        self.opening.as_ref().is_some_and(Opening::goes_on)
    }

    /// Starts again whenever a game lacks a global that the main program can supply.
    fn study_habits(&mut self) -> Result<()> {
        while let Some(entry) = &self.entry {
            self.habits = Habits::default();
            let lacked_package = self.missing_package().is_some();
            let studied = habits::study(&self.runner, &self.facts, entry, &mut self.habits);
            // An import that nothing needs was left out, and stops no game.
            self.lacks_package = !lacked_package && self.missing_package().is_some();
            let error = self.habits.name_error.as_ref();
            let global = error.and_then(Exception::missing_global).map(String::from);
            let Some(global) = global else { return studied };
            if self.borrow(global.clone()) {
                continue;
            }
            if entry::main_program_sets(&self.runner, &self.facts, &global)? {
                self.needs_main_program = Some(global);
                (self.entry, self.habits) = (Some(Entry::MainProgram), Habits::default());
            }
            return studied;
        }
        Ok(())
    }

    /// Has later games run the main block's statements for `global`, and the imports that
    /// functions use, so that the game's function is judged with its own parameters.
    /// Tells whether any was new.
    fn borrow(&mut self, global: String) -> bool {
        let Some(needed) = main_block::statements_for(&self.facts, &global) else { return false };
        let block = self.facts.main_block.iter().enumerate();
        let imports = block
            .filter(|(_, it)| it.is_import && loading::is_needed(it, &self.facts))
            .map(|(index, _)| index);
        let before = self.runner.borrowed.len();
        self.runner.borrowed.extend(needed.into_iter().chain(imports));
        self.needs_main_program.get_or_insert(global);
        self.runner.borrowed.len() > before
    }

    /// Remarks on how the file is run.
    pub fn notes(&self) -> Vec<String> {
        let names = &self.runner.assignment.python;
        let how = match &self.entry {
            _ if !self.can_play() || names.whole_program => None,
            Some(Entry::MainProgram) => Some(t!("python.note.script")),
            Some(Entry::Function { name, .. }) if *name != names.game.name => {
                Some(t!("python.note.other-name", name = name, wanted = names.game.name))
            }
            _ => None,
        };
        let unscripted = (self.can_play()
            && !self.takes_scripts()
            && !names.whole_program
            && !names.strategy.name.is_empty()
            && self.runner.assignment.seats().has_computer())
        .then(|| t!("python.note.own-strategy", name = names.strategy.name));
        let is_flag = matches!(self.entry, Some(Entry::Function { flag: Some(_), .. }));
        let untried =
            self.runner.assignment.rules.random_starter && !self.takes_starter(Starter::Random);
        let flag = (is_flag && untried).then(|| t!("python.note.flag"));
        self.runner.hosts.notes().into_iter().chain(how).chain(unscripted).chain(flag).collect()
    }

    /// Where this is false, `judge::source` or `judge::functions` fails the cause,
    /// unless a package is missing or the study was cut short.
    pub fn can_play(&self) -> bool {
        self.entry.is_some() && self.python_2_error().is_none() && !self.lacks_package
    }

    /// A module that the file tried to import, and that is neither installed, nor a part of
    /// Python, nor beside it. An import inside a function shows only once it has run, so ask
    /// after the games.
    pub fn missing_package(&self) -> Option<&str> {
        self.missing_package_error()?.missing_module()
    }

    fn missing_package_error(&self) -> Option<&Exception> {
        let at_opening = || self.opening.as_ref()?.missing_module();
        self.runner.raised.missing_package().or_else(at_opening)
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
        let at_opening = self.opening.as_ref().and_then(|opening| opening.exception.as_ref());
        let mut errors = at_import.into_iter().chain(at_opening).chain(&self.habits.name_error);
        errors.find(|error| error.missing_global().is_some_and(is_old))
    }
}
