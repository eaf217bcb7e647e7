//! A student's source as highlighted lines, with what a teacher looks for marked.

use crate::class::store::SourceFile;
use grader_core::report::visible;
use grader_core::result::{Report, Status};
use maud::{Markup, html};
use piskvorky::assignment::Assignment;
use std::ops::Range;

const TAB_WIDTH: usize = 4;
/// A longer line is cut.
const LONGEST_LINE: usize = 400;

/// `remarks` has the file, the line and the text of each. Only the first file is the program.
pub fn render(
    files: &[SourceFile],
    report: Option<&Report>,
    assignment: Option<&Assignment>,
    remarks: &[(String, u32, String)],
) -> Markup {
    html! {
        @for (index, file) in files.iter().enumerate() {
            @let report = report.filter(|report| index == 0 && report.source_read);
            figure.source data-file=(file.name) {
                figcaption { (visible::line(&file.name)) }
                (listing(file, report, assignment, remarks))
            }
        }
    }
}

/// Split at every kind of line end, as Python counts them.
pub fn lines(text: &str) -> Vec<String> {
    let shown = |line: &str| {
        let line = line.replace('\t', &" ".repeat(TAB_WIDTH));
        match line.char_indices().nth(LONGEST_LINE) {
            Some((end, _)) => visible::line(&line[..end]) + "…",
            None => visible::line(&line),
        }
    };
    text.replace("\r\n", "\n").replace('\r', "\n").lines().map(shown).collect()
}

fn listing(
    file: &SourceFile,
    report: Option<&Report>,
    assignment: Option<&Assignment>,
    remarks: &[(String, u32, String)],
) -> Markup {
    let lines = lines(&file.text);
    let coloured = super::highlight::lines(&file.name, &lines);
    let quoted = report.and_then(|report| report.strategy_comment.as_deref());
    let comment = quoted.and_then(|quoted| find_comment(&lines, quoted)).unwrap_or_default();
    let function = assignment.map(|it| &it.python.strategy.name).filter(|_| report.is_some());
    let strategy = function.and_then(|name| find_function(&lines, name)).unwrap_or_default();
    let checks = report.iter().flat_map(|report| &report.checks);
    let findings: Vec<_> =
        checks.filter(|it| matches!(it.status, Status::Fail | Status::Warn)).collect();
    html! {
        ol.code tabindex="0" {
            @for (index, line) in coloured.iter().enumerate() {
                @let number = index as u32 + 1;
                @let here = || findings.iter().filter(|it| it.location.is_some_and(|at| at.line == number));
                li.strategy[strategy.contains(&index)].on-strategy[comment.contains(&index)].faulty[here().next().is_some()] {
                    code { (line) }
                    @if index == comment.start && !comment.is_empty() { small.tag { "comment on the strategy" } }
                    @if index == strategy.start && !strategy.is_empty() { small.tag { "the strategy" } }
                    @for check in here() { small.tag.fail { (visible::line(&check.id)) } }
                    @for (_, _, text) in remarks.iter().filter(|(name, at, _)| *name == file.name && *at == number) {
                        p.remark { (visible::lines(text)) }
                    }
                }
            }
        }
    }
}

/// The lines that hold the quoted comment, counted from 0.
fn find_comment(lines: &[String], quoted: &str) -> Option<Range<usize>> {
    let plain = |text: &str| text.chars().filter(|it| it.is_alphanumeric()).collect::<String>();
    let (whole, lines): (_, Vec<_>) = (plain(quoted), lines.iter().map(|it| plain(it)).collect());
    let first = quoted.lines().map(plain).find(|line| !line.is_empty())?;
    let start = lines
        .iter()
        .position(|line| line.contains(&first) || line.len() > 10 && first.starts_with(line))?;
    let further = lines[start + 1..].iter().take_while(|line| whole.contains(*line)).count();
    let blank =
        lines[start + 1..][..further].iter().rev().take_while(|line| line.is_empty()).count();
    Some(start..start + 1 + further - blank)
}

/// The lines of a Python function, counted from 0.
fn find_function(lines: &[String], name: &str) -> Option<Range<usize>> {
    let start = lines.iter().rposition(|line| line.starts_with(&format!("def {name}(")))?;
    let is_inside = |line: &&String| line.is_empty() || line.starts_with([' ', ')']);
    let body: Vec<_> = lines[start + 1..].iter().take_while(is_inside).collect();
    let last = body.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
    Some(start..start + 1 + last)
}
