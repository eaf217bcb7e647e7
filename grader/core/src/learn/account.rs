//! What a teacher is told beside the learnt file.

use super::draft::Draft;
use crate::messages::t;
use crate::report::{Format, render};
use crate::result::{Report, Status, Verdict};

/// `likeness` says how far the reference game prints the same, and `report` is the model's own.
pub fn account(draft: &Draft, likeness: &[String], report: &Report) -> String {
    let listed = |lines: &[String]| {
        let lines = lines.iter().flat_map(|it| it.lines().enumerate());
        let indented = |(at, line): (usize, &str)| {
            format!(
                "{}{}\n",
                if at == 0 { "  " } else { "    " },
                line.replace(char::is_control, " ")
            )
        };
        lines.map(indented).collect::<String>()
    };
    let mut text = String::new();
    if !draft.notes().is_empty() {
        text += &format!("{}\n{}", t!("learn.not_learnt"), listed(draft.notes()));
    }
    if let Some((first, differences)) = likeness.split_first() {
        text += &format!("{first}\n{}", listed(differences));
    }
    let warnings = report.checks.iter().filter(|check| check.status == Status::Warn);
    let warnings: Vec<_> = warnings
        .map(|it| format!("WARN {}: {}", it.id, super::print::quoted(&it.message)))
        .collect();
    text + &match report.verdict {
        Verdict::Pass => format!("{}\n{}", t!("learn.passes"), listed(&warnings)),
        Verdict::Fail => format!("{}\n\n{}", t!("learn.fails"), render(report, Format::Text)),
        Verdict::Incomplete => {
            format!("{}\n\n{}", t!("learn.incomplete"), render(report, Format::Text))
        }
    }
}
