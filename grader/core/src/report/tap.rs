//! TAP 13, since `prove` refuses a report that calls itself version 14.

use super::{text, visible, wording};
use crate::result::{Report, Status, Verdict};

pub fn render(report: &Report) -> String {
    // Without a test of its own, an incomplete check would look like a passed one.
    let is_incomplete = report.verdict == Verdict::Incomplete;
    let count = report.checks.len() + usize::from(is_incomplete);
    let mut tap = format!("TAP version 13\n1..{count}\n");
    for (index, check) in report.checks.iter().enumerate() {
        let ok = if check.status == Status::Fail { "not ok" } else { "ok" };
        tap += &format!("{ok} {} - {}", index + 1, escape(&check.id));
        if matches!(check.status, Status::Unreached | Status::Skip) {
            tap +=
                &format!(" # SKIP {}: {}", wording::status(check.status), escape(&check.message));
        }
        tap.push('\n');
        if matches!(check.status, Status::Fail | Status::Warn) {
            let severity = if check.status == Status::Fail { "fail" } else { "warn" };
            let message = quote(&visible::line(&check.message));
            tap += &format!("  ---\n  message: {message}\n  severity: {severity}\n  detail:\n");
            // Each line is quoted, so that no output can end the block.
            tap.extend(text::detail(check).lines().map(|line| format!("    - {}\n", item(line))));
            tap += "  ...\n";
        }
    }
    if is_incomplete {
        tap += &format!("not ok {count} - incomplete: {}\n", escape(&report.unsettled.join(" ")));
    }
    let summary = text::summary(report);
    tap.extend(summary.lines().filter(|line| !line.is_empty()).map(|line| format!("# {line}\n")));
    tap
}

fn escape(text: &str) -> String {
    visible::line(text).replace('\\', "\\\\").replace('#', "\\#")
}

/// In a list, `prove` takes a first word that a colon follows for a key, even inside quotes.
fn item(text: &str) -> String {
    let mut quoted = quote(text);
    let rest = quoted.trim_start_matches(|it: char| !it.is_whitespace());
    let (word_end, next) = (quoted.len() - rest.len(), quoted.len() - rest.trim_start().len());
    for colon in [next, word_end - 1] {
        if quoted.as_bytes().get(colon) == Some(&b':') {
            quoted.replace_range(colon..=colon, "\\x3a");
        }
    }
    quoted
}

/// A JSON string is a YAML string too.
fn quote(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
