//! What is handed in, and how it is run.

use super::markdown::{Page, code};
use super::{games, offers_two_computers};
use grader_core::games::homework;
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, Function, fill};
use piskvorky::dialogue::draw;
use piskvorky::rules::{Cell, Side};

pub fn python(page: &mut Page, assignment: &Assignment) {
    let python = &assignment.python;
    let (game, strategy) = (&python.game, &python.strategy);
    let file = match python.file.as_str() {
        "" => t!("handout.python.unnamed"),
        name => t!("handout.python.named", file = code(name)),
    };
    let functions = match python.demanded {
        true => t!("handout.python.demanded"),
        false => t!("handout.python.recommended"),
    };
    page.heading(2, &t!("handout.python.title"));
    page.paragraph(&format!("{file} {functions}"));

    let show = t!("handout.python.show", signature = signature(&python.show));
    let state = parameter(&python.show, 0);
    let is_a_row = assignment.default_board().size().len() == 1;
    let (call, has_computer) = (signature(game), assignment.seats().has_computer());
    let game = match (has_computer, is_a_row) {
        (false, _) => t!("handout.python.game_two_humans", signature = call),
        (_, true) => {
            let [size, starter] = [0, 1].map(|index| parameter(game, index));
            let choices = starters(assignment, literal);
            t!(
                "handout.python.game_row",
                signature = call,
                size = size,
                starter = starter,
                choices = choices
            )
        }
        (_, false) => {
            let [rows, cols, starter] = [0, 1, 2].map(|index| parameter(game, index));
            t!(
                "handout.python.game_grid",
                signature = call,
                rows = rows,
                cols = cols,
                starter = starter
            )
        }
    };
    let symbol = parameter(strategy, strategy.parameters.len() - 1);
    let returns = t!(
        homework(assignment.game).texts().strategy,
        signature = signature(strategy),
        symbol = symbol
    );
    page.list([Some(game), has_computer.then_some(returns), Some(show)]);
    if !is_a_row {
        state_example(page, assignment, &state);
    } else if has_computer {
        page.paragraph(&t!(
            "handout.python.state_row",
            state = state,
            strategy = code(&strategy.name)
        ));
    }
}

fn state_example(page: &mut Page, assignment: &Assignment, state: &str) {
    let drawing = &assignment.drawing;
    let item = |owner| {
        literal(&String::from(match owner {
            Some(Side::Human) => drawing.human,
            Some(Side::Computer) => drawing.computer,
            None => drawing.empty,
        }))
    };
    let [human, computer, empty] =
        [Some(Side::Human), Some(Side::Computer), None].map(|owner| code(&item(owner)));
    page.paragraph(&t!(
        "handout.python.state_grid",
        state = state,
        human = human,
        computer = computer,
        empty = empty
    ));

    let position = games::opening(assignment);
    let board = position.board();
    let rows = (0..board.rows).rev().map(|row| {
        let cells: Vec<_> =
            (0..board.cols).map(|col| item(position.owner(Cell { col, row }))).collect();
        format!("    [{}],\n", cells.join(", "))
    });
    let call = format!("{}([\n{}])", assignment.python.show.name, rows.collect::<String>());
    page.listing("python", &call);
    page.listing("text", &draw(assignment, &position));
}

pub fn program(page: &mut Page, assignment: &Assignment) {
    let program = &assignment.program;
    let shown = |template: &String| fill(template, |name| Some(name.to_uppercase()));
    let arguments = program.arguments.iter().map(shown).map(|argument| {
        let is_one_word = !argument.is_empty() && !argument.contains(' ');
        if is_one_word { format!(" {argument}") } else { format!(" \"{argument}\"") }
    });
    let answers: Vec<_> = program.answers.iter().map(|answer| code(&shown(answer))).collect();
    let uses = |name| program.arguments.iter().chain(&program.answers).any(|it| it.contains(name));
    let placeholders = [
        ("{rows}", t!("handout.program.rows")),
        ("{cols}", t!("handout.program.cols")),
        ("{size}", t!("handout.program.size")),
        ("{starter}", t!("handout.program.starter", choices = starters(assignment, str::to_owned))),
    ];
    page.heading(2, &t!("handout.program.title"));
    page.paragraph(&t!("handout.program.command"));
    page.listing("text", &format!("PROGRAM{}", arguments.collect::<String>()));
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

/// Each word for the starter, as `written`, with its meaning.
fn starters(assignment: &Assignment, written: fn(&str) -> String) -> String {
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

fn signature(function: &Function) -> String {
    code(&format!("{}({})", function.name, function.parameters.join(", ")))
}

fn parameter(function: &Function, index: usize) -> String {
    code(function.parameters[index].split('=').next().unwrap_or_default().trim())
}

/// `text` as Python writes it.
fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}
