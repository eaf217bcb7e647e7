//! Finds which top-level statements must be left out for the file to import quietly.

use super::protocol::{Event, JobKind};
use super::runner::Runner;
use crate::record::Stop;
use crate::record::python::{Facts, Statement};
use crate::record::python::{ImportFault, Loading};
use anyhow::Result;
use std::collections::BTreeMap;

const MOST_LEFT_OUT: usize = 100;

/// Imports the file again and again, and tells `runner` what to leave out.
pub fn load(runner: &mut Runner, facts: &Facts) -> Result<Loading> {
    let mut loading = Loading::default();
    let mut limit_broken = false;
    while runner.left_out.len() < MOST_LEFT_OUT {
        let task = JobKind::Load { game: runner.assignment.python.game.name.clone() };
        let mut session = runner.session(task, &runner.usual_start())?;
        let stop = runner.exchange(&mut session, None, runner.patience())?.stop;
        let (events, exception) = (session.take_events(), session.exception().cloned());
        drop(session);
        let mut last = None;
        for event in events {
            match event {
                Event::Statement(index) => last = Some(index),
                Event::Functions(found) => loading.functions = Some(found),
                _ => {}
            }
        }
        if loading.functions.is_some() {
            return Ok(loading);
        }
        let Some((index, statement)) = last.and_then(|i| Some((i, facts.statements.get(i)?)))
        else {
            loading.fault = Some(ImportFault { line: 1, stop, exception });
            return Ok(loading);
        };
        let is_needed = is_needed(statement, facts);
        let lacks_module = exception.as_ref().is_some_and(|e| e.missing_module().is_some());
        // What crashes after a missing module most likely does so for lack of it.
        let earlier = loading.fault.as_ref().and_then(|fault| fault.exception.as_ref());
        let lacked_module = earlier.is_some_and(|e| e.missing_module().is_some());
        // What follows a game may well depend on that game having been played.
        let is_fault = match stop {
            Stop::Waiting => false,
            Stop::Exited(_) => is_needed && loading.starts_in.is_none(),
            _ => lacks_module || loading.starts_in.is_none(),
        };
        let gives_up = (is_fault && is_needed) || (limit_broken && matches!(stop, Stop::Over(_)));
        limit_broken |= matches!(stop, Stop::Over(_));
        if stop == Stop::Waiting {
            loading.starts_in.get_or_insert(statement.line);
        } else if (gives_up && !lacked_module) || (is_fault && loading.fault.is_none()) {
            let line = exception.as_ref().and_then(|e| e.line).unwrap_or(statement.line);
            loading.fault = Some(ImportFault { line, stop, exception });
        }
        if gives_up {
            return Ok(loading);
        }
        runner.left_out.push(index);
    }
    // So much happens at the top level that this is a script, with nothing to import.
    loading.functions = Some(BTreeMap::new());
    Ok(loading)
}

/// Whether a function may use a name that the statement binds.
pub fn is_needed(statement: &Statement, facts: &Facts) -> bool {
    let used_by_a_function = |name: &String| {
        facts.statements.iter().any(|other| other.name.is_some() && other.uses.contains(name))
    };
    statement.name.is_some() || statement.binds.iter().any(|n| n == "*" || used_by_a_function(n))
}
