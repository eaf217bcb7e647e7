//! Leaves open what the model fails only because the file says it wrongly.

use super::draft::{Draft, key};
use super::print::quoted;
use crate::messages::t;
use crate::result::{Category, Check, Report, Status};
use piskvorky::assignment::Say;

/// Checks outside `output` that hold the model to something that was only guessed from it.
const ON_GUESSES: &[&str] = &[
    "interface.quit",
    "interface.rematch",
    "interface.functions",
    "interface.uses-functions",
    "interface.show-state",
    "validation.answers",
];

/// Tells whether the file has changed, so that the model must be checked again.
/// A fault of the rules is never excused, and an untrue board is one.
pub fn excuse(draft: &mut Draft, report: &Report) -> bool {
    let before = draft.assignment().clone();
    for check in report.checks.iter().filter(|check| check.status == Status::Fail) {
        let is_untrue = check.message == t!("output.untrue");
        let open: Vec<_> = texts_of(&check.id)
            .iter()
            .filter(|say| {
                before.says(**say, before.seats()) && !before.accept.any_wording.contains(say)
            })
            .collect();
        if check.id == "interface.starter" && before.rules.random_starter {
            draft.offer([key("rules.random_starter", false)]);
        } else if check.id == "validation.message" {
            draft.offer([key("accept.silent_refusal", true)]);
        } else if !open.is_empty() {
            open.into_iter().for_each(|&say| draft.leave_open(say));
            draft.note(t!("learn.left_open", check = check.id, reason = reason(check)));
        } else if (check.category == Category::Output && !is_untrue)
            || ON_GUESSES.contains(&&*check.id)
        {
            draft.turn_off(&check.id, reason(check));
        }
    }
    *draft.assignment() != before
}

fn texts_of(check: &str) -> &'static [Say] {
    match check {
        "output.turn-line" => &[Say::HumanTurn, Say::ComputerTurn, Say::PlayerTurn],
        "output.prompt" => &[Say::Prompt, Say::ColumnPrompt],
        "output.computer-move" => &[Say::ComputerMove],
        "output.invalid-move" => &[Say::InvalidMove],
        "output.result" => &[Say::HumanWins, Say::ComputerWins, Say::PlayerWins, Say::Draw],
        _ => &[],
    }
}

fn reason(check: &Check) -> String {
    let printed = check.evidence.as_ref().map(|it| it.actual.trim());
    match printed.filter(|text| text.lines().count() == 1) {
        Some(line) => t!("learn.why.prints", line = quoted(line)),
        None => t!("learn.why.fails", message = quoted(&check.message)),
    }
}
