//! Gradescope's `results.json`.

use super::{text, visible, wording};
use crate::result::{Check, Report, Status};
use serde_json::{Map, Value, json};

/// Students see what `for_student` leaves; a hidden fault's evidence is extra data, for staff.
/// It is no hidden test, as one of those makes Gradescope hide the student's total.
pub fn render(report: &Report) -> String {
    let shown = report.for_student();
    let visible = shown.checks.iter().filter(|check| check.status != Status::Skip);
    let hidden = report.checks.iter().filter(|check| check.hidden && check.evidence.is_some());
    let hidden: Map<_, _> = hidden.map(|it| (it.id.clone(), text::detail(it).into())).collect();
    let mut checks: Vec<_> = visible.collect();
    let findings = wording::findings(&report.checks);
    let place =
        |check: &Check| findings.iter().position(|it| it.id == check.id).unwrap_or(usize::MAX);
    checks.sort_by_key(|check| (place(check), check.status == Status::Pass));
    let tests = checks.iter().zip(1..).map(|(check, number)| test(check, number));
    super::json(&json!({
        "score": report.score.points,
        "execution_time": report.seconds.ceil() as u64,
        "output": text::summary(&shown),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": { "hidden": hidden },
        "tests": tests.collect::<Vec<_>>(),
    }))
}

fn test(check: &Check, number: usize) -> Value {
    let mut test = json!({
        "name": format!("{} {}", wording::status(check.status), visible::line(&check.id)),
        "name_format": "text",
        "number": number.to_string(),
        "output": text::detail(check),
        "output_format": "text",
        "tags": [check.category.name()],
        "visibility": "visible",
    });
    match check.status {
        Status::Pass => test["status"] = "passed".into(),
        Status::Fail => test["status"] = "failed".into(),
        Status::Warn | Status::Unreached | Status::Skip => {}
    }
    test
}
