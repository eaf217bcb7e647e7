//! The words of the greeting and of the set-up questions.

use super::{EXTRA, QUESTIONS, departure, holds, lines_of, lines_on, misbehaved, misworded};
use crate::judge::Case;
use crate::messages::t;
use crate::observe::{answer_to, last_wording, wording};
use crate::record::{Purpose, Step, Visit};
use crate::result::Check;
use piskvorky::assignment::Question;

const GREETING: &str = "output.greeting";

impl Case<'_> {
    /// Where the program asks the assignment's question of that index. Among more or fewer
    /// questions than are due, only its words can tell.
    pub(super) fn place_of(&self, index: usize) -> Option<usize> {
        let (questions, style) = (&self.assignment.dialogue.questions, &self.seen.style);
        let own = answer_to(index, self.assignment, style)?;
        let said = last_wording(&self.plain_visit()?.steps[own].screen);
        let has_its_words = said == wording(&self.worded(&questions[index].prompt, 1));
        (has_its_words || style.answers.len() == questions.len()).then_some(own)
    }

    /// Whether a prompt is repeated that is not due twice. The answers may then have gone to
    /// other questions than they were meant for.
    pub(super) fn refuses_a_valid_answer(&self) -> bool {
        let questions = &self.assignment.dialogue.questions;
        let due = questions.windows(2).filter(|pair| pair[0].prompt == pair[1].prompt).count();
        let is_repeat = |pair: &&[Step]| {
            pair[0].last_line() == pair[1].last_line() && !wording(pair[0].last_line()).is_empty()
        };
        self.plain_visit().is_some_and(|it| it.steps.windows(2).filter(is_repeat).count() > due)
    }
}

pub fn findings(case: &Case) -> Vec<Check> {
    let Some(visit) = case.plain_visit() else { return Vec::new() };
    let questions = if are_legible(case) { questions(case, visit) } else { Vec::new() };
    let greeting = greeting(case, visit).or_else(|| welcome(case, visit));
    greeting.into_iter().chain(questions).chain(asked_again(case)).collect()
}

/// What the two checks come to where nothing was found.
pub fn passes(case: &Case) -> [Check; 2] {
    let dialogue = &case.assignment.dialogue;
    let has_opened = case.plain_visit().is_some();
    let has_offered = case.ended(true).next().is_some();
    let questions = match dialogue.questions.is_empty() {
        false => case.passed_if_seen(QUESTIONS, has_opened && are_legible(case)),
        true if !has_offered && case.games_finished() > 0 => {
            case.blocked(QUESTIONS, "interface.rematch")
        }
        true => case.passed_if_seen(QUESTIONS, has_offered),
    };
    [case.passed_if_seen(GREETING, has_opened), questions]
}

/// Prompts that are never flushed arrive in one piece, long after their answers.
fn are_legible(case: &Case) -> bool {
    case.seen.style.late_prompt.is_empty()
}

fn asking(case: &Case, question: &Question) -> String {
    case.printed(&question.intro) + &case.worded(&question.prompt, 1)
}

fn greeting(case: &Case, visit: &Visit) -> Option<Check> {
    let due = case.printed(&case.assignment.dialogue.greeting);
    let (wanted, screen) = (lines_of(&due), &visit.steps[0].screen);
    let (lines, own) = (lines_on(screen), screen.plain());
    if lines.starts_with(&wanted) {
        return None;
    }
    // Where only something else comes first, the greeting itself is right.
    let (id, message) = match holds(&lines, &wanted) {
        true => (EXTRA, t!("output.extra")),
        false => (GREETING, t!("dialogue.greeting")),
    };
    Some(misworded(id, message, [&due, &own], visit, 0))
}

fn welcome(case: &Case, visit: &Visit) -> Option<Check> {
    let (due, last) = (case.printed(&case.assignment.dialogue.welcome), visit.steps.len() - 1);
    let screen = &visit.steps[last].screen;
    (are_legible(case) && !holds(&lines_on(screen), &lines_of(&due)))
        .then(|| misworded(GREETING, t!("dialogue.greeting"), [&due, &screen.plain()], visit, last))
}

fn questions(case: &Case, visit: &Visit) -> Vec<Check> {
    let dialogue = &case.assignment.dialogue;
    let (due, asked) = (dialogue.questions.len(), visit.steps.len() - 1);
    if due == 0 {
        return Vec::new();
    } else if asked != due {
        let all: Vec<_> = dialogue.questions.iter().map(|it| asking(case, it)).collect();
        let message = t!("dialogue.question_count", asked = asked, due = due);
        return vec![misbehaved(QUESTIONS, message, all.join("\n"), visit, asked)];
    }
    let greeting = case.printed(&dialogue.greeting);
    let of = |(index, question): (usize, &Question)| {
        let (mut due, lines) = (asking(case, question), lines_on(&visit.steps[index].screen));
        if index == 0 && lines.starts_with(&lines_of(&greeting)) {
            due.insert_str(0, &greeting);
        } else if index == 0 && lines.ends_with(&lines_of(&due)) {
            // What stands before it is a greeting in other words.
            return None;
        }
        let is_right = lines.ends_with(&lines_of(&asking(case, question)));
        let found = departure(case, QUESTIONS, t!("dialogue.question"), &due, visit, index)?;
        // A line between the greeting and the question is no fault of either.
        Some(match is_right && found.id == QUESTIONS {
            true => misworded(EXTRA, t!("output.extra"), [&due, &lines.join("\n")], visit, index),
            false => found,
        })
    };
    dialogue.questions.iter().enumerate().filter_map(of).collect()
}

/// A question that is due only once, and comes again before a rematch.
fn asked_again(case: &Case) -> Option<Check> {
    let questions = case.assignment.dialogue.questions.iter().enumerate();
    questions.filter(|(_, question)| !question.each_game).find_map(|(index, _)| {
        let own = case.place_of(index)?;
        let (visit, step, _) = case.steps(Purpose::AnswerAgain(own)).next()?;
        let message = t!("dialogue.asked_again", prompt = visit.steps[own].last_line());
        Some(misbehaved(QUESTIONS, message, t!("dialogue.due.game"), visit, step))
    })
}
