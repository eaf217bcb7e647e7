//! Advice on long functions and repeated code. It never fails.

use super::source::{at, unreached};
use crate::messages::t;
use crate::record::python::{Facts, PythonFindings};
use crate::result::{Check, Status};
use piskvorky::assignment::Assignment;
use std::collections::HashMap;

/// This many lines of code in a row count as a repeated block.
const BLOCK_LINES: usize = 6;

pub fn check(file: &PythonFindings, assignment: &Assignment) -> Check {
    let (facts, id) = (&file.facts, "source.style");
    if file.too_large || facts.error.is_some() {
        return unreached(file, id);
    }
    let code = code_lines(facts);
    let most = assignment.source.long_function;
    let lengths = facts.functions.iter().map(|function| {
        let within = |(line, _): &&(u32, &str)| (function.line..=function.end).contains(line);
        (code.iter().filter(within).count(), function)
    });
    let longest = lengths.filter(|(length, _)| *length > most).max_by_key(|(length, _)| *length);
    let long = longest.map(|(length, function)| {
        (function.line, t!("python.style.long", name = function.name, lines = length, most = most))
    });
    let repeated = repeated_block(&code)
        .map(|(first, again)| (again, t!("python.style.repeated", first = first, again = again)));
    let (lines, advice): (Vec<u32>, Vec<String>) = long.into_iter().chain(repeated).unzip();
    match lines.first() {
        Some(&line) => {
            at(line, t!("python.style.hint"), Check::new(id, Status::Warn, advice.join(" ")))
        }
        None => Check::new(id, Status::Pass, t!("python.style.pass")),
    }
}

/// The numbered lines that are neither blank, nor comments, nor docstrings.
fn code_lines(facts: &Facts) -> Vec<(u32, &str)> {
    let mut lines: Vec<&str> = facts.text.split('\n').map(str::trim).collect();
    for string in facts.comments.iter().filter(|comment| comment.end > comment.line) {
        lines.get_mut(string.line as usize - 1..string.end as usize).unwrap_or_default().fill("");
    }
    (1..).zip(lines).filter(|(_, text)| !text.is_empty() && !text.starts_with('#')).collect()
}

/// The lines in which a block first stands, and stands again.
fn repeated_block(code: &[(u32, &str)]) -> Option<(u32, u32)> {
    let mut seen: HashMap<Vec<&str>, usize> = HashMap::new();
    code.windows(BLOCK_LINES).enumerate().find_map(|(index, block)| {
        let first = *seen.entry(block.iter().map(|(_, text)| *text).collect()).or_insert(index);
        (first + BLOCK_LINES <= index).then(|| (code[first].0, code[index].0))
    })
}
