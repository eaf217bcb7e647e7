//! Whether the quit word ends the game.

use super::misbehaved;
use crate::judge::Case;
use crate::judge::evidence::stop_phrase;
use crate::messages::t;
use crate::record::{Errand, Purpose, Step, Stop};
use crate::result::Check;

const ID: &str = "interface.quit";

pub fn check(case: &Case) -> Check {
    let word = &case.assignment.dialogue.quit;
    if let Some((visit, index, step)) = case.steps(Purpose::Quit).find(|it| !has_quit(case, it.2)) {
        let message = match &step.stop {
            _ if case.is_offer(step) => t!("dialogue.quit_offers", word = word),
            Stop::Waiting => t!("dialogue.quit_ignored", word = word),
            stop => t!("dialogue.after", line = word, stop = stop_phrase(stop, case.assignment)),
        };
        return misbehaved(ID, message, t!("dialogue.due.quit"), visit, index);
    }
    let was_seen =
        |at_once| case.steps(Purpose::Quit).any(|it| it.0.errand == Errand::Quit { at_once });
    case.passed_if_seen(ID, was_seen(true) && was_seen(false))
}

/// Whether the game ended at this step. An offer that should follow is judged with the rematch.
pub fn has_quit(case: &Case, step: &Step) -> bool {
    matches!(step.stop, Stop::Exited(_)) || (is_offer_due(case) && case.is_offer(step))
}

pub fn is_offer_due(case: &Case) -> bool {
    case.assignment.dialogue.rematch.as_ref().is_some_and(|offer| offer.after_quit)
}
