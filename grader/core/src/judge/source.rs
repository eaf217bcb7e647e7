//! The checks on a Python file's source, and on importing it.

use crate::messages::t;
use crate::record::python::{MOST_SOURCE_KB, MainBlock, PythonFindings};
use crate::record::{Limit, Stop};
use crate::result::{Check, Evidence, Location, Obstacle, Status};
use piskvorky::assignment::Assignment;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

/// Statements that parse only in Python 2.
const PYTHON_2: &str = r#"(^|[:;])\s*(print\s+[\w"']|print["']|except\s+[\w.]+\s*,\s*\w+\s*:)|<>"#;

pub fn checks(file: &PythonFindings, assignment: &Assignment) -> Vec<Check> {
    let diacritics = diacritics(file, assignment);
    let mut checks = vec![
        syntax(file, diacritics.status == Status::Fail),
        diacritics,
        strategy_comment(file, assignment),
    ];
    match assignment.python.whole_program {
        true => checks.extend(missing_package(file).into_iter().chain(no_main_program(file))),
        false => checks.extend([starts_on_import(file), import(file), main_block(file)]),
    }
    checks
}

pub(super) fn at(line: u32, hint: String, check: Check) -> Check {
    Check { hint: Some(hint), location: Some(Location { line, column: None }), ..check }
}

pub(super) fn quoting(actual: &str, check: Check) -> Check {
    let actual = actual.trim_end().chars().take(2000).collect();
    Check { evidence: Some(Evidence { actual, ..Evidence::default() }), ..check }
}

/// For a check that needs the file to be read or run, where that could not be done.
pub(super) fn unreached(file: &PythonFindings, id: &str) -> Check {
    if let Some(needed) = file.missing_package_error.and_then(|it| it.needs_python.as_ref()) {
        Check::unreached(id, Obstacle::Unclear, t!("python.too-old", needed = needed))
    } else if let Some(module) = file.missing_package() {
        Check::unreached(id, Obstacle::Unclear, t!("python.lacks-package", module = module))
    } else if file.study_was_cut_short {
        Check::unreached(id, Obstacle::Time, t!("python.out-of-time"))
    } else {
        Check::unreached(id, Obstacle::Fault, t!("python.unreached"))
    }
}

fn syntax(file: &PythonFindings, diacritics_fail: bool) -> Check {
    let (facts, id) = (&file.facts, "source.syntax");
    let fail = |message| Check::new(id, Status::Fail, message);
    let python_2 = |line| {
        let check = fail(t!("python.syntax.python-2", line = line));
        quoting(facts.line(line), at(line, t!("python.syntax.python-2-hint"), check))
    };
    if file.too_large {
        return fail(t!("python.syntax.too-large", kb = MOST_SOURCE_KB));
    }
    if let Some(error) = &facts.error {
        if error.needs_python.is_some() {
            return unreached(file, id);
        }
        let Some(line) = error.line else {
            return fail(t!("python.syntax.no-source", error = error.message));
        };
        if Regex::new(PYTHON_2).is_ok_and(|old| old.is_match(facts.line(line))) {
            return python_2(line);
        }
        let message =
            t!("python.syntax.error", version = facts.version, line = line, error = error.message);
        let check = quoting(facts.line(line), at(line, t!("python.syntax.hint"), fail(message)));
        return Check { location: Some(Location { line, column: error.column }), ..check };
    }
    if let Some(error) = file.python_2_error {
        return python_2(error.line.unwrap_or(1));
    }
    let Some(encoding) = &facts.guessed_encoding else {
        return Check::new(id, Status::Pass, t!("python.syntax.pass", version = facts.version));
    };
    // Without its diacritics such a file would be fine, so they are the one cause.
    let is_own_cause = !encoding.python_reads_it && !diacritics_fail;
    let status = if is_own_cause { Status::Fail } else { Status::Warn };
    let check = Check::new(id, status, t!("python.syntax.encoding", encoding = encoding.name));
    let line = facts.text.lines().position(|line| !line.is_ascii()).unwrap_or(0);
    at(line as u32 + 1, t!("python.syntax.encoding-hint"), check)
}

fn diacritics(file: &PythonFindings, assignment: &Assignment) -> Check {
    let id = "source.diacritics";
    if !assignment.source.forbid_diacritics {
        return Check::new(id, Status::Skip, t!("python.diacritics.allowed"));
    }
    if file.too_large || file.facts.text.contains('\0') {
        return unreached(file, id);
    }
    let mut found = (1..).zip(file.facts.text.split('\n')).filter_map(|(line, text)| {
        let (column, letter) = (1..).zip(text.nfc()).find(|(_, letter)| has_diacritic(*letter))?;
        Some((line, column, letter))
    });
    let Some((line, column, letter)) = found.next() else {
        return Check::new(id, Status::Pass, t!("python.diacritics.pass"));
    };
    let lines = found.count() + 1;
    let message =
        t!("python.diacritics.found", letter = letter, line = line, column = column, lines = lines);
    let check = at(line, t!("python.diacritics.hint"), Check::new(id, Status::Fail, message));
    let location = Some(Location { line, column: Some(column) });
    Check { location, ..quoting(file.facts.line(line), check) }
}

/// Frames, arrows and typographic quotes are no diacritics.
fn has_diacritic(letter: char) -> bool {
    let mut parts = std::iter::once(letter).nfd();
    let is_accented =
        parts.next().is_some_and(|c| c.is_ascii_alphabetic()) && parts.next().is_some();
    is_accented || "łŁđĐ".contains(letter)
}

fn strategy_comment(file: &PythonFindings, assignment: &Assignment) -> Check {
    let id = "source.strategy-comment";
    let python = &assignment.python;
    let hint = match python.whole_program || python.strategy.name.is_empty() {
        true => t!("python.comment.hint-anywhere"),
        false => t!("python.comment.hint", name = python.strategy.name),
    };
    match &file.comment {
        Some(comment) if comment.is_sure => {
            Check::new(id, Status::Pass, t!("python.comment.pass", line = comment.line))
        }
        _ if !assignment.source.demand_strategy_comment => {
            Check::new(id, Status::Skip, t!("python.comment.optional"))
        }
        _ if file.too_large || file.facts.error.is_some() => unreached(file, id),
        Some(comment) => {
            let message = t!("python.comment.unsure", line = comment.line);
            at(comment.line, hint, Check::new(id, Status::Warn, message))
        }
        None => {
            Check { hint: Some(hint), ..Check::new(id, Status::Fail, t!("python.comment.none")) }
        }
    }
}

fn starts_on_import(file: &PythonFindings) -> Check {
    let id = "source.starts-on-import";
    match file.loading.starts_in {
        Some(line) => {
            let check = Check::new(id, Status::Warn, t!("python.starts.found", line = line));
            at(line, t!("python.starts.hint"), check)
        }
        None if file.loading.functions.is_none() => unreached(file, id),
        None => Check::new(id, Status::Pass, t!("python.starts.pass")),
    }
}

fn missing_package(file: &PythonFindings) -> Option<Check> {
    let error = file.missing_package_error?;
    let line = error.line.unwrap_or(1);
    let (message, hint) = match &error.needs_python {
        Some(needed) => (
            t!("python.import.newer", needed = needed, line = line, version = file.facts.version),
            t!("python.import.newer-hint"),
        ),
        None => (
            t!("python.import.package", module = error.missing_module()?, line = line),
            t!("python.import.missing-hint"),
        ),
    };
    let check = Check::unreached("runtime.import", Obstacle::Unclear, message);
    Some(quoting(&error.traceback, at(line, hint, check)))
}

/// For a file that is run as a whole program. All else that it does is for the games to show.
fn no_main_program(file: &PythonFindings) -> Option<Check> {
    file.does_nothing.then(|| Check {
        hint: Some(t!("python.main.nothing-hint")),
        ..Check::new("runtime.main-block", Status::Fail, t!("python.main.nothing"))
    })
}

fn import(file: &PythonFindings) -> Check {
    let id = "runtime.import";
    let imports = file.loading.functions.is_some();
    // Another fault of the import is the student's to mend, whatever is installed.
    let fault = file.loading.fault.as_ref().filter(|fault| {
        let lacks = fault.exception.as_ref().filter(|error| !error.missing_is_standard);
        lacks.and_then(|error| error.missing_module()).is_none()
    });
    if let (None, Some(check)) = (fault, missing_package(file)) {
        return check;
    }
    let Some(fault) = fault else {
        return match imports {
            true => Check::new(id, Status::Pass, t!("python.import.pass")),
            false => unreached(file, id),
        };
    };
    let (line, exception) = (fault.line, fault.exception.as_ref());
    if file.python_2_error.is_some() {
        return unreached(file, id);
    }
    let (message, hint) = match (exception.and_then(|e| e.missing_module()), &fault.stop) {
        (Some(module), _) => (
            t!("python.import.missing", module = module, line = line),
            t!("python.import.missing-hint"),
        ),
        (_, Stop::Crashed(crash)) => {
            let error = crash.detail.lines().last().unwrap_or(&crash.cause);
            (t!("python.import.crash", line = line, error = error), t!("python.import.hint"))
        }
        (_, Stop::Over(Limit::Time)) => {
            (t!("python.import.slow", line = line), t!("python.import.hint"))
        }
        (_, Stop::Over(_)) => (t!("python.import.limit", line = line), t!("python.import.hint")),
        _ => (t!("python.import.exits", line = line), t!("python.import.hint")),
    };
    // On the student's machine that module exists, and no assignment sets a time limit.
    let is_harmless = (file.can_play || file.study_was_cut_short)
        && (exception.is_some_and(|e| e.missing_is_standard)
            || fault.stop == Stop::Over(Limit::Time));
    let status = if is_harmless { Status::Warn } else { Status::Fail };
    let shown = exception.map_or(file.facts.line(line), |exception| &exception.traceback);
    quoting(shown, at(line, hint, Check::new(id, status, message)))
}

/// Never a failure: the assignments ask for functions, and for no main program.
fn main_block(file: &PythonFindings) -> Check {
    let id = "runtime.main-block";
    let skip = |message| Check::new(id, Status::Skip, message);
    match &file.main_block {
        Some(MainBlock::Starts) => Check::new(id, Status::Pass, t!("python.main.pass")),
        Some(MainBlock::Undecided) => skip(t!("python.main.undecided")),
        Some(MainBlock::Crashes(_)) if file.main_block_crash_is_known => {
            skip(t!("python.main.told"))
        }
        Some(MainBlock::Crashes(error)) => {
            let line = error.line.unwrap_or(1);
            let said = error.traceback.lines().last().unwrap_or(&error.kind);
            let message = t!("python.main.crash", line = line, error = said);
            let check = at(line, t!("python.main.hint"), Check::new(id, Status::Warn, message));
            quoting(&error.traceback, check)
        }
        None if file.too_large || file.facts.error.is_some() => unreached(file, id),
        None if file.facts.main_block.is_empty() => skip(t!("python.main.none")),
        None if file.can_play && file.game_function.is_none() => skip(t!("python.main.played")),
        None => unreached(file, id),
    }
}

#[cfg(test)]
mod tests {
    use super::has_diacritic;

    #[test]
    fn only_marked_letters_are_diacritics() {
        assert!("áčďéěíňóřšťúůýžäôĺľŕŽł".chars().all(has_diacritic));
        assert!(!"az│─×→„“≠\u{a0}\u{feff}".chars().any(has_diacritic));
    }
}
