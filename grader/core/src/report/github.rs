//! The text report for a GitHub Actions log, with workflow commands that annotate it.

use super::{text, visible, wording};
use crate::result::{Check, Report, Status, Verdict};

/// GitHub shows no more annotations of one kind for a step; the text has them all.
const ANNOTATIONS: usize = 10;

pub fn render(report: &Report) -> String {
    let mut log: String =
        text::uncoloured(report).lines().map(|line| defuse(line) + "\n").collect();
    for (status, kind) in [(Status::Fail, "error"), (Status::Warn, "warning")] {
        let checks = wording::findings(&report.checks).into_iter().filter(|it| it.status == status);
        log.extend(checks.take(ANNOTATIONS).map(|check| annotation(kind, report, check)));
    }
    if report.verdict == Verdict::Incomplete {
        let (title, why) =
            (property(&wording::verdict(report)), visible::line(&report.unsettled.join(" ")));
        log += &format!("::error title={title}::{}\n", data(&why));
    }
    let (title, totals) =
        (property(&wording::points(&report.score)), data(&wording::totals(report)));
    log + &format!("::notice title={title}::{totals}\n")
}

fn annotation(kind: &str, report: &Report, check: &Check) -> String {
    let mut properties = Vec::new();
    if report.source_read || check.location.is_some() {
        properties.push(format!("file={}", property(report.submission.trim_start_matches("./"))));
    }
    if let Some(location) = check.location {
        properties.push(format!("line={}", location.line));
        properties.extend(location.column.map(|column| format!("col={column}")));
    }
    properties.push(format!("title={}", property(&check.id)));
    format!("::{kind} {}::{}\n", properties.join(","), data(text::detail(check).trim_end()))
}

/// The runner obeys `::` after any indentation, and the older `##[` anywhere in a line.
pub fn defuse(line: &str) -> String {
    let line = line.replace("##[", "##\\x5b");
    if line.trim_start().starts_with("::") { line.replacen("::", "\\x3a:", 1) } else { line }
}

fn data(text: &str) -> String {
    defuse(text).replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(&visible::line(text)).replace(':', "%3A").replace(',', "%2C")
}
