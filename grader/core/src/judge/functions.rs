//! The checks on a Python file's name and functions.

use super::source::{at, quoting, unreached};
use crate::messages::t;
use crate::record::python::{Parameter, PythonFindings, Signature};
use crate::result::{Check, Evidence, Location, Obstacle, Status};
use piskvorky::assignment::{Assignment, Function, Python};

pub fn checks(file: &PythonFindings, assignment: &Assignment) -> Vec<Check> {
    let python = &assignment.python;
    if python.whole_program {
        return vec![file_name(file, python)];
    }
    let has_strategy = assignment.seats().has_computer() && !python.strategy.name.is_empty();
    let mut checks = vec![file_name(file, python), functions(file, python, has_strategy)];
    if has_strategy || !python.show.name.is_empty() {
        checks.push(uses_functions(file, python, has_strategy));
    }
    checks
}

/// A function's name and parameters, as the assignment writes them.
pub(super) type Wanted<'a> = (&'a str, &'a [String]);

fn fault(python: &Python) -> Status {
    if python.demanded { Status::Fail } else { Status::Warn }
}

/// Never a failure: course systems and browsers rename what is handed in.
fn file_name(file: &PythonFindings, python: &Python) -> Check {
    let id = "interface.file-name";
    let name = &file.file_name;
    let wanted = &python.file;
    if wanted.is_empty() {
        return Check::new(id, Status::Skip, t!("python.file-name.any"));
    }
    let stem = wanted.strip_suffix(".py").unwrap_or(wanted);
    match name.contains(stem) {
        true => Check::new(id, Status::Pass, t!("python.file-name.pass", wanted = wanted)),
        false => Check {
            hint: Some(t!("python.file-name.hint", wanted = wanted)),
            ..Check::new(
                id,
                Status::Warn,
                t!("python.file-name.other", name = name, wanted = wanted),
            )
        },
    }
}

fn functions(file: &PythonFindings, python: &Python, has_strategy: bool) -> Check {
    let id = "interface.functions";
    if file.loading.functions.is_none() || file.python_2_error.is_some() {
        return unreached(file, id);
    }
    let wanted = [Some(&python.game), has_strategy.then_some(&python.strategy), Some(&python.show)];
    let wanted: Vec<_> = wanted
        .into_iter()
        .flatten()
        .filter(|it| !it.name.is_empty())
        .map(|it| (&it.name[..], &it.parameters[..]))
        .collect();
    let mut problems: Vec<(Option<u32>, String)> =
        wanted.iter().filter_map(|&function| definition_problem(file, function)).collect();
    let line_of = |function: &Function| file.signature(&function.name).map(|found| found.line);
    let (game, strategy) = (&python.game.name, &python.strategy.name);
    if let Some(global) = &file.needs_main_program {
        let message = t!("python.functions.needs-main", name = game, global = global);
        problems.push((line_of(&python.game), message));
    }
    if let Some(value) = &file.returns_no_move {
        let message = t!("python.functions.no-move", name = strategy, value = value);
        problems.push((line_of(&python.strategy), message));
    }
    let crash = file.crashes_alone.as_ref().filter(|_| python.demanded);
    if let Some(crash) = crash {
        let error = format!("{}: {}", crash.kind, crash.message);
        problems.push((crash.line, t!("python.functions.alone", name = strategy, error = error)));
    }
    if problems.is_empty() {
        let names = wanted.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        return Check::new(id, Status::Pass, t!("python.functions.pass", names = names));
    }
    // A script that crashes before its first question has failed as an import already.
    let was_hindered = file.study_was_cut_short || file.missing_package().is_some();
    let has_no_game = !file.can_play && file.loading.fault.is_none() && !was_hindered;
    let status = if has_no_game { Status::Fail } else { fault(python) };
    let line = problems.iter().find_map(|(line, _)| *line);
    let mut sentences: Vec<String> = problems.into_iter().map(|(_, text)| text).collect();
    sentences.extend(has_no_game.then(|| t!("python.functions.no-game")));
    let check = Check {
        hint: Some(match status {
            Status::Fail => t!("python.functions.hint"),
            _ => t!("python.functions.recommended"),
        }),
        location: line.map(|line| Location { line, column: None }),
        evidence: Some(definitions(file, &wanted)),
        ..Check::new(id, status, sentences.join(" "))
    };
    match crash {
        Some(crash) => quoting(&crash.traceback, check),
        None => check,
    }
}

pub(super) fn definition_problem(
    file: &PythonFindings,
    wanted: Wanted,
) -> Option<(Option<u32>, String)> {
    let (name, parameters) = wanted;
    let Some(found) = file.signature(name) else {
        return Some((None, t!("python.functions.missing", wanted = as_wanted(wanted))));
    };
    let (found_text, wanted_text) = (as_found(name, found), as_wanted(wanted));
    let message = t!("python.functions.parameters", found = found_text, wanted = wanted_text);
    (!fits(found, parameters)).then_some((Some(found.line), message))
}

/// Whether every call that the assignment allows means the same. More optional parameters do no harm.
fn fits(found: &Signature, wanted: &[String]) -> bool {
    // A decorator hides the parameters.
    if found.takes_any && found.parameters.is_empty() {
        return true;
    }
    let same = |(found, wanted): (&Parameter, &String)| {
        let wanted = Parameter::parse(wanted);
        let defaults = (found.default.as_deref(), wanted.default.as_deref());
        found.name == wanted.name
            && (defaults.0 == defaults.1
                || matches!(
                    defaults,
                    (_, None) | (Some("1"), Some("True")) | (Some("0"), Some("False"))
                ))
    };
    let count = wanted.len();
    found.takes(count)
        && found.parameters.len() >= count
        && found.parameters.iter().zip(wanted).all(same)
}

fn as_wanted((name, parameters): Wanted) -> String {
    format!("{name}({})", parameters.join(", "))
}

fn as_found(name: &str, signature: &Signature) -> String {
    let rest = (signature.takes_any || signature.needs_keywords).then(|| "*...".to_owned());
    let parameters: Vec<String> = signature.written(usize::MAX).into_iter().chain(rest).collect();
    format!("{name}({})", parameters.join(", "))
}

pub(super) fn definitions(file: &PythonFindings, wanted: &[Wanted]) -> Evidence {
    let found = |(name, _): &Wanted| Some(as_found(name, file.signature(name)?));
    Evidence {
        expected: wanted.iter().map(|&it| as_wanted(it)).collect::<Vec<_>>().join("\n"),
        actual: wanted.iter().filter_map(found).collect::<Vec<_>>().join("\n"),
        ..Evidence::default()
    }
}

fn uses_functions(file: &PythonFindings, python: &Python, has_strategy: bool) -> Check {
    let id = "interface.uses-functions";
    let Some(game) = file.game_function.filter(|_| file.can_play) else {
        return unreached(file, id);
    };
    let seen = [
        (&python.strategy, file.calls_strategy || !has_strategy),
        (&python.show, file.calls_show || python.show.name.is_empty()),
    ];
    let unseen: Vec<&str> =
        seen.iter().filter(|(_, seen)| !seen).map(|(function, _)| function.name.as_str()).collect();
    // A call that was not seen may still come in some other game.
    let reach = file.facts.reach(game, None);
    let is_unused = |name: &&str| file.signature(name).is_some() && !reach.contains(name);
    let unused: Vec<&str> = unseen.iter().copied().filter(is_unused).collect();
    if !unseen.is_empty() && file.study_was_cut_short {
        return unreached(file, id);
    }
    if !unused.is_empty() {
        let message = t!("python.uses.unused", game = game, names = unused.join(", "));
        let line = file.signature(game).map_or(1, |found| found.line);
        let span = file.facts.functions.iter().find(|span| span.name == game);
        let lines = (line..=span.map_or(line, |span| span.end)).map(|at| file.facts.line(at));
        let check = at(line, t!("python.uses.hint"), Check::new(id, fault(python), message));
        return quoting(&lines.collect::<Vec<_>>().join("\n"), check);
    }
    if !unseen.is_empty() {
        let message = t!("python.uses.unseen", game = game, names = unseen.join(", "));
        let is_missing = unseen.iter().any(|name| file.signature(name).is_none());
        let obstacle = match is_missing || file.broke_off {
            true => Obstacle::Fault,
            false => Obstacle::Unclear,
        };
        return match python.demanded {
            true => Check::unreached(id, obstacle, message),
            false => Check::new(id, Status::Skip, message),
        };
    }
    let (strategy, show) = (&python.strategy.name, &python.show.name);
    let message = match has_strategy {
        true if show.is_empty() => t!("python.uses.pass-one", game = game, name = strategy),
        true => t!("python.uses.pass", game = game, strategy = strategy, show = show),
        false => t!("python.uses.pass-one", game = game, name = show),
    };
    Check::new(id, Status::Pass, message)
}
