//! Hints that fit the way a program crashed.

use crate::messages::t;
use crate::record::Crash;

/// Words in the cause of a crash, and the hint for them.
const BY_CAUSE: &[(&[&str], &str)] = &[
    (&["UnboundLocalError"], "unbound"),
    (&["NameError", "ReferenceError"], "name"),
    (&["RecursionError", "StackOverflowError"], "recursion"),
    (&["AttributeError", "TypeError", "NullPointerException"], "type"),
    (&["ZeroDivisionError", "ArithmeticException", "SIGFPE"], "division"),
    (&["PermissionError", "FileNotFoundError"], "file"),
    (&["KeyError"], "key"),
];
const INDEX_ERRORS: &[&str] =
    &["IndexError", "OutOfBounds", "out of bounds", "out_of_range", "SIGSEGV"];

/// `None` where the check's own hint fits this crash.
pub fn for_crash(id: &str, crash: &Crash) -> Option<String> {
    let is_one_of = |words: &[&str]| words.iter().any(|word| crash.cause.contains(word));
    // Python's `random.choice` says so when no move is left to choose from.
    let has_no_choice =
        crash.detail.contains("empty sequence") || crash.detail.contains("empty range");
    if let Some((_, hint)) = BY_CAUSE.iter().find(|(words, _)| is_one_of(words)) {
        return Some(t!(&format!("hint.crash.{hint}")));
    }
    // The other checks' hints are about the very test whose lack leads to a crash there.
    let is_any_code = matches!(id, "strategy.legal" | "runtime.crash") || id.starts_with("win.");
    match id {
        "strategy.legal" if has_no_choice => None,
        _ if is_any_code && is_one_of(INDEX_ERRORS) && !has_no_choice => {
            Some(t!("hint.crash.index"))
        }
        _ if id.starts_with("win.") && has_no_choice => None,
        _ => is_any_code.then(|| t!("hint.crash.other")),
    }
}
