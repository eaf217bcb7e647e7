//! Whether invalid answers to the set-up questions are refused, and in which words.

use super::{QUESTIONS, holds, lines_of, lines_on, misbehaved, misworded};
use crate::judge::Case;
use crate::judge::evidence::stop_phrase;
use crate::messages::t;
use crate::record::{Errand, Step, Stop, Visit};
use crate::result::Check;
use piskvorky::assignment::Question;

const ID: &str = "validation.answers";

/// One invalid answer. It was typed in the step after the one that asked.
struct Try<'a> {
    visit: &'a Visit,
    asked: usize,
    question: &'a Question,
    /// `None` where the program's prompts do not tell.
    was_refused: Option<bool>,
}

/// The questions that have to refuse, each with its place among the program's own.
fn demanded<'a>(case: &Case<'a>) -> impl Iterator<Item = (&'a Question, Option<usize>)> {
    let questions = case.assignment.dialogue.questions.iter().enumerate();
    let refusing = questions.filter(|(_, question)| question.invalid.is_some());
    refusing.map(|(index, it)| (it, case.place_of(index)))
}

fn tries<'a>(case: &Case<'a>) -> Vec<Try<'a>> {
    let Some(plain) = case.plain_visit().filter(|_| !case.refuses_a_valid_answer()) else {
        return Vec::new();
    };
    let of = |visit: &'a Visit| {
        let Errand::Misanswer(asked, _) = visit.errand else { return None };
        let (question, _) = demanded(case).find(|(_, own)| *own == Some(asked))?;
        let (own, usual) = (visit.steps.get(asked + 1..)?, &plain.steps[asked..]);
        (!own.is_empty()).then(|| Try {
            visit,
            asked,
            question,
            was_refused: was_refused(case, own, usual),
        })
    };
    case.visits().filter_map(of).collect()
}

/// `own` begins with the reply to the invalid answer, and `usual` with the question. After a
/// refusal the valid answers lead through the same prompts as ever, whatever their words are.
fn was_refused(case: &Case, own: &[Step], usual: &[Step]) -> Option<bool> {
    let is_like = |step: &Step, index: usize| {
        let is_the_game = index + 1 == usual.len() && case.seen.style.asks_as_usual(&step.screen);
        step.stop == Stop::Waiting && (step.last_line() == usual[index].last_line() || is_the_game)
    };
    let asks_again = own[0].last_line() == usual[0].last_line();
    let goes_on = own.len() == usual.len() && (1..own.len()).all(|at| is_like(&own[at], at));
    if own[0].stop != Stop::Waiting {
        Some(false)
    } else if usual[0].last_line().is_empty() || !case.seen.style.late_prompt.is_empty() {
        None
    } else if asks_again {
        Some(goes_on || usual[0].last_line() != usual[1].last_line())
    } else {
        Some(goes_on && !is_like(&own[0], 1))
    }
}

pub fn check(case: &Case) -> Check {
    let tries = tries(case);
    if let Some(Try { visit, asked, .. }) = tries.iter().find(|it| it.was_refused == Some(false)) {
        let (prompt, step) = (visit.steps[*asked].last_line(), &visit.steps[asked + 1]);
        let answer = match &step.stop {
            Stop::Waiting => t!("dialogue.accepted"),
            stop => t!("validation.stops", stop = stop_phrase(stop, case.assignment)),
        };
        let invalid = t!("dialogue.invalid_answer", line = step.typed, prompt = prompt);
        let message = format!("{invalid} {answer}");
        return misbehaved(ID, message, t!("dialogue.due.refusal"), visit, asked + 1);
    } else if case.plain_visit().is_some() && demanded(case).any(|(_, own)| own.is_none()) {
        return case.blocked(ID, QUESTIONS);
    }
    let was_tried = |(_, own)| tries.iter().any(|it| Some(it.asked) == own);
    let are_sure = tries.iter().all(|it| it.was_refused.is_some());
    case.passed_if_seen(ID, are_sure && demanded(case).all(was_tried))
}

/// Only the message counts; a menu may come again or not.
pub fn findings(case: &Case) -> Option<Check> {
    tries(case).into_iter().filter(|it| it.was_refused == Some(true)).find_map(|it| {
        let (message, step) = (case.printed(&it.question.invalid), it.asked + 1);
        let screen = &it.visit.steps[step].screen;
        let due = message.clone() + &case.worded(&it.question.prompt, 1);
        let texts = [due.as_str(), &screen.plain()];
        (!holds(&lines_on(screen), &lines_of(&message)))
            .then(|| misworded(QUESTIONS, t!("dialogue.refusal_worded"), texts, it.visit, step))
    })
}
