//! What the program says and asks around its games.

use super::interface::starters;
use super::markdown::{Page, code};
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, Extras, Question, QuestionKind};
use piskvorky::notation::Form;

/// Whether the program says anything outside its turns.
pub fn has_any(extras: &Extras) -> bool {
    let Extras { greeting, questions, quit, rematch, farewell, .. } = extras;
    greeting.len() + questions.len() + quit.len() + farewell.len() > 0 || rematch.is_some()
}

pub fn dialogue(page: &mut Page, assignment: &Assignment) {
    let extras = &assignment.dialogue;
    if !has_any(extras) {
        return;
    }
    page.heading(2, &t!("handout.dialogue.title"));
    lines(page, "handout.dialogue.greeting", &extras.greeting);
    if !extras.questions.is_empty() {
        page.paragraph(&t!("handout.dialogue.questions"));
        page.list((0..extras.questions.len()).map(|index| question(assignment, index)));
    }
    lines(page, "handout.dialogue.welcome", &extras.welcome);
    if !extras.quit.is_empty() {
        let text = Some(&extras.quit_text).filter(|text| !text.is_empty());
        page.paragraph(&sentences([
            Some(t!("handout.dialogue.quit", word = code(&extras.quit))),
            text.map(|text| t!("handout.dialogue.quit_text", text = code(text))),
            extras.rematch.as_ref().map(|offer| match offer.after_quit {
                true => t!("handout.dialogue.quit_then_offer"),
                false => t!("handout.dialogue.quit_no_offer"),
            }),
        ]));
    }
    if let Some(offer) = &extras.rematch {
        let [prompt, yes, no] = [&offer.prompt, &offer.yes, &offer.no].map(|text| code(text));
        page.paragraph(&t!("handout.dialogue.rematch", prompt = prompt, yes = yes, no = no));
    }
    lines(page, "handout.dialogue.farewell", &extras.farewell);
}

pub fn left_open(assignment: &Assignment) -> [Option<String>; 3] {
    let extras = &assignment.dialogue;
    let is_open = |it: &&Question| it.invalid.is_none() && it.kind != QuestionKind::Enter;
    let prompts: Vec<_> =
        extras.questions.iter().filter(is_open).map(|it| code(&it.prompt)).collect();
    [
        (!prompts.is_empty()).then(|| t!("handout.open.answers", prompts = prompts.join(", "))),
        extras.rematch.as_ref().map(|_| t!("handout.open.rematch")),
        (!extras.quit.is_empty() && assignment.rules.moves == Form::TwoPrompts)
            .then(|| t!("handout.open.quit")),
    ]
}

fn lines(page: &mut Page, message: &str, lines: &[String]) {
    if !lines.is_empty() {
        page.paragraph(&t!(message));
        page.listing("text", &lines.join("\n"));
    }
}

fn question(assignment: &Assignment, index: usize) -> String {
    let (questions, rules) = (&assignment.dialogue.questions, &assignment.rules);
    let question = &questions[index];
    let codes = |texts: &[String]| {
        let code =
            |text: &String| if text.is_empty() { t!("handout.step.blank") } else { code(text) };
        texts.iter().map(code).collect::<Vec<_>>().join(", ")
    };
    let is_second = questions[..index].iter().any(|it| it.kind == question.kind);
    let (kind, choices) = match question.kind {
        QuestionKind::Name if is_second => ("second_name", String::new()),
        QuestionKind::Name if assignment.seats().has_computer() => ("name", String::new()),
        QuestionKind::Name => ("first_name", String::new()),
        QuestionKind::Rows => ("rows", String::new()),
        QuestionKind::Size if assignment.default_board().size().len() == 2 => {
            ("square", String::new())
        }
        QuestionKind::Cols | QuestionKind::Size => ("cols", String::new()),
        QuestionKind::Starter => ("starter", starters(assignment, str::to_owned)),
        QuestionKind::Choice => ("choice", codes(&question.choices)),
        _ => ("enter", String::new()),
    };
    let asks = t!(
        &format!("handout.question.{kind}"),
        prompt = code(&question.prompt),
        min = rules.min_size,
        max = rules.max_size,
        choices = choices
    );
    sentences([
        Some(asks),
        (!question.intro.is_empty())
            .then(|| t!("handout.question.intro", lines = codes(&question.intro))),
        question.invalid.as_ref().map(|text| match &text[..] {
            "" => t!("handout.question.invalid_silent"),
            text => t!("handout.question.invalid", text = code(text)),
        }),
        (question.each_game && assignment.dialogue.rematch.is_some())
            .then(|| t!("handout.question.each_game")),
    ])
}

fn sentences<const N: usize>(sentences: [Option<String>; N]) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
