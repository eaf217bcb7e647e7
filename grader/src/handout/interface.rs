//! How a program is run, and what it may use.

use super::markdown::{Page, code};
use super::offers_two_computers;
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, fill};

pub fn program(page: &mut Page, assignment: &Assignment) {
    if !assignment.python.only {
        page.heading(2, &t!("handout.program.title"));
        command(page, assignment, "PROGRAM");
    }
}

/// The command that starts a program called `name`, and what it is told.
pub fn command(page: &mut Page, assignment: &Assignment, name: &str) {
    let program = &assignment.program;
    let shown = |template: &String| fill(template, |name| Some(name.to_uppercase()));
    let arguments = program.arguments.iter().map(shown).map(|argument| {
        let is_one_word = !argument.is_empty() && !argument.contains(' ');
        if is_one_word { format!(" {argument}") } else { format!(" \"{argument}\"") }
    });
    // Stated questions have a section of their own.
    let answers = if assignment.dialogue.questions.is_empty() { &program.answers[..] } else { &[] };
    let uses = |name| program.arguments.iter().chain(answers).any(|it| it.contains(name));
    let answers: Vec<_> = answers.iter().map(|answer| code(&shown(answer))).collect();
    let placeholders = [
        ("{rows}", t!("handout.program.rows")),
        ("{cols}", t!("handout.program.cols")),
        ("{size}", t!("handout.program.size")),
        ("{starter}", t!("handout.program.starter", choices = starters(assignment, str::to_owned))),
    ];
    page.paragraph(&match assignment.dialogue.rematch {
        Some(_) => t!("handout.program.command_rematch"),
        None => t!("handout.program.command"),
    });
    page.listing("text", &format!("{name}{}", arguments.collect::<String>()));
    if !answers.is_empty() {
        page.paragraph(&t!("handout.program.answers", answers = answers.join(", ")));
    }
    page.list(placeholders.map(|(name, meaning)| uses(name).then_some(meaning)));
}

pub fn source(page: &mut Page, assignment: &Assignment) {
    let source = &assignment.source;
    page.heading(2, &t!("handout.source.title"));
    page.list([
        source.forbid_diacritics.then(|| t!("handout.source.diacritics")),
        source.demand_strategy_comment.then(|| t!("handout.source.comment")),
        Some(t!("handout.source.advice", lines = source.long_function)),
    ]);
}

pub fn limits(page: &mut Page, assignment: &Assignment) {
    let limits = &assignment.limits;
    let (memory, processes, file) = (limits.memory_mb, limits.processes, limits.file_mb);
    page.heading(2, &t!("handout.limits.title"));
    page.list([
        t!("handout.limits.time", seconds = limits.move_seconds, kb = limits.output_kb),
        t!("handout.limits.budget", seconds = limits.check_seconds),
        t!("handout.limits.space", memory = memory, processes = processes, file = file),
        t!("handout.limits.alone"),
    ]);
}

/// `course` is the name of the assignment file, unless the assignment is a built-in one.
pub fn checking(page: &mut Page, assignment: &Assignment, course: Option<&str>, strict: bool) {
    let source = match course {
        Some(name) => format!("--assignment {}", shell_word(name)),
        None => format!("--game {}", assignment.game),
    };
    let check = format!("grader check {source}{}", if strict { " --strict" } else { "" });
    let mut commands = format!("{check} {}\n", shell_word(file_name(assignment)));
    if !assignment.python.only {
        commands += &format!("{check} ./PROGRAM\n");
    }
    page.heading(2, &t!("handout.checking.title"));
    page.paragraph(&t!("handout.checking.check"));
    page.listing("sh", &commands);
    page.paragraph(&t!("handout.checking.play"));
    let course = course.map(|_| format!(" {source}")).unwrap_or_default();
    page.listing("sh", &format!("grader reference {}{course}", assignment.game));
}

/// What a student's Python file is called, or might be.
pub fn file_name(assignment: &Assignment) -> &str {
    Some(&assignment.python.file[..]).filter(|name| !name.is_empty()).unwrap_or("game.py")
}

/// `text` as one word of a shell's command.
pub fn shell_word(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| text.to_owned(), Into::into)
}

/// Each word for the starter, as `written`, with its meaning.
pub fn starters(assignment: &Assignment, written: fn(&str) -> String) -> String {
    let program = &assignment.program;
    let has_computer = assignment.seats().has_computer();
    let choices = [
        (!has_computer, "handout.program.two_humans", &program.two_humans),
        (has_computer, "handout.program.human", &program.human_starts),
        (assignment.starters().len() > 1, "handout.program.computer", &program.computer_starts),
        (assignment.rules.random_starter, "handout.program.random", &program.random_starts),
        (offers_two_computers(assignment), "handout.program.two_computers", &program.two_computers),
    ];
    let offered = choices.into_iter().filter(|(is_offered, ..)| *is_offered);
    let phrases = offered.map(|(_, message, word)| t!(message, word = code(&written(word))));
    phrases.collect::<Vec<_>>().join(", ")
}
