//! The code under `if __name__ == "__main__"`: whether it starts, and what the functions
//! need from it.

use super::protocol::JobKind;
use super::runner::Runner;
use crate::record::Stop;
use crate::record::python::MainBlock;
use crate::record::python::{Facts, Statement};
use anyhow::Result;

/// What a program raises when its command line is not the one that it expects.
const ARGUMENT_ERRORS: &[&str] = &["IndexError", "KeyError", "ValueError", "AssertionError"];

/// Runs it as `python3 FILE` does and, if it reads them, with the assignment's arguments.
pub fn run(runner: &Runner, facts: &Facts) -> Result<MainBlock> {
    let bare = run_with(runner, Vec::new())?;
    let reads_arguments = facts.statements.iter().any(|statement| statement.mentions("argv"));
    if !reads_arguments || !matches!(bare, MainBlock::Crashes(_)) {
        return Ok(bare);
    }
    let arguments = runner.filled(&runner.assignment.program.arguments, &runner.usual_start());
    Ok(match (bare, run_with(runner, arguments)?) {
        (MainBlock::Crashes(one), MainBlock::Crashes(other)) => {
            let is_same = one.traceback == other.traceback;
            match is_same && !ARGUMENT_ERRORS.contains(&one.kind.as_str()) {
                true => MainBlock::Crashes(one),
                false => MainBlock::Undecided,
            }
        }
        (_, with_arguments) => with_arguments,
    })
}

fn run_with(runner: &Runner, arguments: Vec<String>) -> Result<MainBlock> {
    let mut session = runner.session_with(JobKind::MainBlock, 0, arguments, None)?;
    // The block may let a slow computer start, and a crash in the block itself comes at once.
    let stop = runner.exchange(&mut session, None, runner.patience() / 10)?.stop;
    Ok(match (stop, session.exception()) {
        (_, Some(exception)) => MainBlock::Crashes(exception.clone()),
        (Stop::Waiting | Stop::Exited(0), _) => MainBlock::Starts,
        _ => MainBlock::Undecided,
    })
}

/// A module that `game` uses, and that only the block imports.
pub fn imported_for<'a>(facts: &'a Facts, game: &str) -> Option<&'a str> {
    let is_bound_outside = |name: &str| {
        let mut outside = facts.statements.iter().filter(|it| !it.mentions("__name__"));
        outside.any(|it| it.binds.iter().chain(&it.assigns).any(|own| own == name || own == "*"))
    };
    let used = facts.reach(game, None);
    let imports = facts.main_block.iter().filter(|statement| statement.is_import);
    let mut names = imports.flat_map(|statement| &statement.binds).map(String::as_str);
    names.find(|name| used.contains(name) && !is_bound_outside(name))
}

/// The indices of the block's statements that set `global`, with those that they build on.
/// None where one of them reads input or plays a game, and so cannot be run on its own.
pub fn statements_for(facts: &Facts, global: &str) -> Option<Vec<usize>> {
    let mut wanted = vec![global];
    let mut found = Vec::new();
    let reads_input = |statement: &Statement| {
        let mut reached = statement.uses.iter().flat_map(|name| facts.reach(name, None));
        reached.any(|name| ["input", "stdin", "argv"].contains(&name))
    };
    for (index, statement) in facts.main_block.iter().enumerate().rev() {
        if statement.binds.iter().any(|name| wanted.contains(&name.as_str())) {
            if reads_input(statement) {
                return None;
            }
            wanted.extend(statement.uses.iter().map(String::as_str));
            found.push(index);
        }
    }
    (!found.is_empty()).then_some(found)
}
