//! Names the failed check that stands in the way of each blocked one.

use super::fault::Fault;
use crate::messages::t;
use crate::record::Invalid;
use crate::result::{Check, Obstacle, Status};

/// What keeps a whole program from being played, the earliest cause first.
const BLOCKING_EVERYTHING: &[&str] = &[
    "source.syntax",
    "runtime",
    "strategy",
    "interface.functions",
    "output.board",
    "validation",
    "win",
    "draw",
];

/// The id, or the start of the id, under which a fault is reported.
pub fn reported_under(fault: Fault) -> &'static str {
    match fault {
        Fault::MissedWin => "win",
        Fault::WrongWinner => "win.winner",
        Fault::FalseWin => "win.near-miss",
        Fault::MissedDraw => "draw.full-board",
        Fault::DrawCalledWin => "draw.result",
        Fault::EarlyDraw => "draw.early",
        Fault::Invalid(Invalid::Full, _) => "validation.full",
        Fault::Invalid(..) | Fault::Nonsense => "validation",
        Fault::Unchecked(_) => "validation.computer",
        Fault::Refused => "validation.valid",
        Fault::AfterInvalid => "validation.after",
        Fault::Illegal | Fault::StrategyBroke => "strategy",
        Fault::Broke | Fault::Slow | Fault::EndOfInput => "runtime",
        Fault::Quit => "runtime.quit",
        Fault::NoStart | Fault::Resized => "interface",
        Fault::Unshown | Fault::UntrueBoard => "output.board",
    }
}

/// Turns each `blocked_by` into the id of a check that failed. Where none can be named, nothing
/// is known against the program, and the check is left to a teacher.
pub fn name(checks: &mut [Check]) {
    let failed = checks.iter().filter(|check| check.status == Status::Fail);
    let failed: Vec<String> = failed.map(|check| check.id.clone()).collect();
    for check in checks.iter_mut().filter(|check| check.obstacle == Some(Obstacle::Fault)) {
        let named = check.blocked_by.as_deref();
        let category = named.and_then(|id| id.split('.').next());
        let mut likely =
            named.into_iter().chain(category).chain(BLOCKING_EVERYTHING.iter().copied());
        let found = likely.find_map(|start| failed.iter().find(|id| id.starts_with(start)));
        check.blocked_by = found.cloned();
        if found.is_none() {
            (check.obstacle, check.message) = (Some(Obstacle::Unclear), t!("unreached.unclear"));
        }
    }
}
