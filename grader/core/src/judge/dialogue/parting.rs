//! The words that follow a game: the offer of another, the quit text and the farewell.

use super::quit::{has_quit, is_offer_due};
use super::{QUESTIONS, departure, holds, lines_of, lines_on};
use crate::judge::Case;
use crate::judge::evidence::smallest;
use crate::judge::fault::Judged;
use crate::messages::t;
use crate::record::{Purpose, Stop};
use crate::result::{Check, Status};

const FAREWELL: &str = "output.farewell";

pub fn findings(case: &Case) -> Vec<Check> {
    let farewell = case.printed(&case.assignment.dialogue.farewell);
    let after_games = match case.assignment.dialogue.rematch {
        Some(_) if !case.seen.style.late_prompt.is_empty() => None,
        Some(_) => after_games(case, true, QUESTIONS, t!("dialogue.offer"), &case.offer()),
        None => after_games(case, false, FAREWELL, t!("dialogue.farewell"), &farewell),
    };
    let declined = case.steps(Purpose::No).filter(|(visit, index, step)| {
        matches!(step.stop, Stop::Exited(_)) && case.is_offer(&visit.steps[index - 1])
    });
    let declined = declined.filter_map(|(visit, index, _)| {
        departure(case, FAREWELL, t!("dialogue.farewell"), &farewell, visit, index)
    });
    after_games.into_iter().chain(declined).chain(after_quitting(case, &farewell)).collect()
}

/// The plainest game after which `due` was not printed.
fn after_games(case: &Case, waited: bool, id: &str, message: String, due: &str) -> Option<Check> {
    let lacks = |game: &&Judged| !holds(&lines_on(&game.at_fault().1.screen), &lines_of(due));
    let mut exhibit = case.exhibit(smallest(case.ended(waited).filter(lacks))?);
    exhibit.expected += &format!("\n{}", lines_of(due).join("\n"));
    Some(case.finding(id, Status::Fail, message, exhibit))
}

fn after_quitting(case: &Case, farewell: &str) -> Vec<Check> {
    let text = &case.assignment.dialogue.quit_text;
    let quits = case.steps(Purpose::Quit).filter(|it| has_quit(case, it.2));
    let found = quits.filter_map(|(visit, index, step)| {
        let player = visit.games[0].1.trace.position.to_move().number();
        let mut due =
            if text.is_empty() { String::new() } else { case.worded(text, player) + "\n" };
        match step.stop {
            // The offer's own words are judged after the games.
            Stop::Waiting => due += &step.screen.lines.last()?.padded(),
            // Where the offer is missing, the farewell may be missing with it.
            _ if is_offer_due(case) && !holds(&lines_on(&step.screen), &lines_of(farewell)) => {}
            _ => due += farewell,
        }
        departure(case, FAREWELL, t!("dialogue.quit_text"), &due, visit, index)
    });
    found.collect()
}

/// What the check on the farewell comes to where nothing was found.
pub fn pass(case: &Case) -> Check {
    let dialogue = &case.assignment.dialogue;
    let mut quits = case.steps(Purpose::Quit).peekable();
    let was_tried = quits.peek().is_some();
    let lacks_quit = !dialogue.quit_text.is_empty() && !quits.any(|it| has_quit(case, it.2));
    let farewell = case.printed(&dialogue.farewell);
    let says_it = |game: &Judged| holds(&lines_on(&game.at_fault().1.screen), &lines_of(&farewell));
    let was_said = case.exits_when_declined() || case.read_games().any(says_it);
    if lacks_quit && was_tried {
        case.blocked(FAREWELL, "interface.quit")
    } else if !was_said && dialogue.rematch.is_some() && case.games_finished() > 0 {
        case.blocked(FAREWELL, "interface.rematch")
    } else {
        case.passed_if_seen(FAREWELL, was_said && !lacks_quit)
    }
}
