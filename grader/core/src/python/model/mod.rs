//! Learns an assignment's `[python]` table from a model solution, by calling its functions.

mod game;
mod guesses;
mod helpers;
mod roles;
mod sieve;

use super::runner::in_time;
use super::{Loaded, PythonFile, loading};
use crate::judge::helpers::positions;
use crate::messages::t;
use anyhow::Result;
use piskvorky::assignment::{Assignment, Python, PythonBoard};
use std::time::Duration;

/// The table for a model, and remarks on what could not be learnt. `assignment` is
/// what its games showed: the rules, the drawing, the dialogue and how the program is started.
pub fn learn_table(
    model: Loaded,
    assignment: &Assignment,
    time_left: Duration,
) -> Result<(Python, Vec<String>)> {
    let mut assignment = assignment.clone();
    let python = &mut assignment.python;
    let name = Some(model.file_name.as_str()).filter(|it| it.ends_with(".py"));
    python.file = name.unwrap_or_default().to_owned();
    (python.only, python.demanded, python.whole_program) = (true, true, true);
    (python.helpers, python.board) = (Vec::new(), PythonBoard::default());
    let mut table = python.clone();
    let mut file = PythonFile::study(model, assignment, time_left)?;
    let mut remarks = Vec::new();
    if in_time(learn(&mut file, &mut table, &mut remarks))?.is_none() {
        remarks.push(t!("python.model.out-of-time"));
    }
    Ok((table, remarks))
}

/// Keeps `table` valid after each step, since the time may run out at any.
fn learn(file: &mut PythonFile, table: &mut Python, remarks: &mut Vec<String>) -> Result<()> {
    if file.facts.error.is_none() {
        file.loading = loading::load(&mut file.runner, &file.facts)?;
    }
    let Some(defined) = file.loading.functions.clone() else {
        remarks.push(t!("python.model.unread"));
        return Ok(());
    };
    let positions = positions(&file.runner.assignment, 0);
    let mut listed = Vec::new();
    if let Some(game) = game::find(file, &defined)? {
        let strategy = roles::strategy(file, &defined, &game.name, &positions)?;
        let show = roles::show(file, &defined, &game.name, &positions)?;
        (table.game, table.strategy, table.show) = (game, strategy, show);
        table.whole_program = false;
        listed.extend([&table.game, &table.strategy, &table.show].map(|it| it.name.clone()));
    } else if !defined.is_empty() {
        remarks.push(t!("python.model.no-game"));
    }
    let mut others = defined;
    others.retain(|name, _| !listed.contains(name) && file.facts.defines(name));
    let found = helpers::find(file, &others, &positions)?;
    (table.helpers, table.board) = (found.helpers, found.board);
    others.retain(|name, _| {
        !table.helpers.iter().any(|it| it.name == *name) && !found.remarks.contains_key(name)
    });
    remarks.extend(found.remarks.into_values());
    if !others.is_empty() {
        let names = others.into_keys().collect::<Vec<_>>().join(", ");
        remarks.push(t!("python.model.unlisted", names = names));
    }
    Ok(())
}
