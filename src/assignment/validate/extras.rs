//! Mistakes in [dialogue].

use super::{Checked, first_twins, largest_board, one_line, placeholders};
use crate::assignment::{Assignment, Question, QuestionKind, Rematch, WhoStarts};
use crate::document::Document;

const MOST_QUESTIONS: usize = 8;
const MOST_CHOICES: usize = 20;

/// The most lines in a greeting, a farewell or the introduction of a question.
const MOST_LINES: usize = 40;

pub fn dialogue(assignment: &Assignment, file: &Document) -> Checked {
    let extras = &assignment.dialogue;
    questions(assignment, file)?;
    let has_name = extras.count(QuestionKind::Name) > 0;
    lines(file, "dialogue.greeting", &extras.greeting, false)?;
    lines(file, "dialogue.farewell", &extras.farewell, has_name)?;
    text(file, "dialogue.pause", &extras.pause, assignment.has_names())?;
    welcome(assignment, file)?;
    sides(&extras.sides, file)?;
    quit(assignment, file)?;
    extras.rematch.iter().try_for_each(|offer| rematch(assignment, offer, file))
}

fn welcome(assignment: &Assignment, file: &Document) -> Checked {
    let (extras, key) = (&assignment.dialogue, "dialogue.welcome");
    if extras.questions.is_empty() && !extras.welcome.is_empty() {
        return Err(file
            .error(key, "`welcome` follows the questions, and there are none")
            .help("put these lines in `greeting`"));
    }
    // With one name, `{second_name}` stays, and is refused as any unknown placeholder is.
    let names = extras.count(QuestionKind::Name);
    let known = |line: &String| line.replace("{second_name}", "{name}");
    match names {
        2 => lines(file, key, &extras.welcome.iter().map(known).collect::<Vec<_>>(), true),
        _ => lines(file, key, &extras.welcome, names > 0),
    }
}

fn sides(words: &[String], file: &Document) -> Checked {
    match words {
        [] => Ok(()),
        [first, second] if first != second => lines(file, "dialogue.sides", words, false),
        _ => Err(file
            .error("dialogue.sides", "`sides` must be two different words")
            .help("for example: sides = [\"Red\", \"Yellow\"]")),
    }
}

fn quit(assignment: &Assignment, file: &Document) -> Checked {
    let extras = &assignment.dialogue;
    text(file, "dialogue.quit_text", &extras.quit_text, assignment.has_names())?;
    if extras.quit.is_empty() {
        let has_text = !extras.quit_text.is_empty();
        let has_offer = extras.rematch.as_ref().is_some_and(|offer| offer.after_quit);
        let key = if has_text { "dialogue.quit_text" } else { "dialogue.rematch.after_quit" };
        return match has_text || has_offer {
            true => Err(file
                .error(key, format!("`{key}` has no use without a quit word"))
                .help("state one in [dialogue], such as quit = \"q\"")),
            false => Ok(()),
        };
    }
    answer(file, "dialogue.quit", &extras.quit)?;
    let (notation, board) = (assignment.notation(), largest_board(assignment));
    let mut moves = (0..board.moves()).filter_map(|played| notation.write(board, played.into()));
    let is_a_move = moves.any(|text| text.lines().any(|it| it.eq_ignore_ascii_case(&extras.quit)));
    match is_a_move {
        true => Err(file
            .error("dialogue.quit", format!("the quit word {:?} is also a move", extras.quit))
            .help("choose another word, or allow only smaller boards")),
        false => Ok(()),
    }
}

fn rematch(assignment: &Assignment, offer: &Rematch, file: &Document) -> Checked {
    let has_name = assignment.dialogue.count(QuestionKind::Name) > 0;
    text(file, "dialogue.rematch.prompt", &offer.prompt, has_name)?;
    if offer.prompt.trim().is_empty() {
        return Err(file.error("dialogue.rematch.prompt", "the offer of a rematch needs words"));
    }
    answer(file, "dialogue.rematch.yes", &offer.yes)?;
    answer(file, "dialogue.rematch.no", &offer.no)?;
    match offer.yes.to_lowercase() == offer.no.to_lowercase() {
        true => Err(file.error("dialogue.rematch.no", "`yes` and `no` cannot be told apart")),
        false => Ok(()),
    }
}

fn questions(assignment: &Assignment, file: &Document) -> Checked {
    let questions = &assignment.dialogue.questions;
    if questions.len() > MOST_QUESTIONS {
        let cause = format!("there may be at most {MOST_QUESTIONS} questions");
        return Err(file.error(&format!("dialogue.questions.{MOST_QUESTIONS}"), cause));
    }
    for (index, question) in questions.iter().enumerate() {
        let (key, earlier) = (format!("dialogue.questions.{index}"), &questions[..index]);
        if let Some((cause, help)) = misfit(assignment, question.kind, earlier) {
            return Err(file.error(&format!("{key}.kind"), cause).help(help));
        }
        let has_name = earlier.iter().any(|it| it.kind == QuestionKind::Name);
        wording(file, &key, question, has_name)?;
    }
    let answers = assignment.program.answers.len();
    if !questions.is_empty() && answers != questions.len() {
        let cause = format!("`answers` must have one for each question: {}", questions.len());
        return Err(file
            .error("program.answers", cause)
            .help("leave it out, and it follows from the questions"));
    }
    Ok(())
}

/// Why a question of that kind cannot be asked here, and what to do about it.
fn misfit(
    assignment: &Assignment,
    kind: QuestionKind,
    earlier: &[Question],
) -> Option<(&'static str, &'static str)> {
    use QuestionKind::{Cols, Name, Rows, Size, Starter};
    let before = |kind| earlier.iter().filter(|it| it.kind == kind).count();
    let (rules, has_computer) = (&assignment.rules, assignment.seats().has_computer());
    let asks = |kind| assignment.dialogue.count(kind) > 0;
    let is_told = |kind, placeholder| {
        asks(kind) || assignment.program.arguments.iter().any(|it| it.contains(placeholder))
    };
    let is_told_both = is_told(Rows, "{rows}") && is_told(Cols, "{cols}");
    Some(match kind {
        Name if before(Name) == 2 => ("there are only two players to name", "remove this question"),
        Rows | Cols | Size | Starter if before(kind) > 0 => {
            ("an earlier question asks the same", "`each_game = true` asks it before each game")
        }
        Rows | Cols | Size if rules.size.is_some() => (
            "the board has one size, so none can be asked for",
            "state `min_size` and `max_size` in [rules], and no `size`",
        ),
        Rows if assignment.game.rules().sides().len() == 1 => {
            ("this game has one row", "ask for its length with kind = \"size\"")
        }
        Rows | Cols if asks(Size) => (
            "another question asks for the whole size",
            "ask for \"size\", or \"rows\" and \"cols\"",
        ),
        Rows | Cols if assignment.game.rules().sides().len() == 2 && !is_told_both => (
            "the program is told only one side of the board",
            "ask for \"rows\" and \"cols\", or for the \"size\" of a square",
        ),
        Starter if !has_computer => (
            "of two humans the first always starts",
            "kind = \"choice\" asks a question that changes nothing",
        ),
        Starter if rules.starter != WhoStarts::Asked => (
            "`rules.starter` says that the program is never told who starts",
            "remove one of the two",
        ),
        _ => return None,
    })
}

fn wording(file: &Document, key: &str, question: &Question, has_name: bool) -> Checked {
    text(file, &format!("{key}.prompt"), &question.prompt, has_name)?;
    lines(file, &format!("{key}.intro"), &question.intro, has_name)?;
    if let Some(invalid) = &question.invalid {
        let key = format!("{key}.invalid");
        text(file, &key, invalid, has_name)?;
        if question.kind == QuestionKind::Enter {
            return Err(file.error(&key, "a question that waits for Enter has no invalid answer"));
        }
    }
    let (key, choices) = (format!("{key}.choices"), &question.choices);
    match (question.kind == QuestionKind::Choice, choices.len()) {
        (true, 1..=MOST_CHOICES) | (false, 0) => {}
        (true, _) => {
            return Err(file
                .error(&key, format!("a choice must have 1 to {MOST_CHOICES} `choices`"))
                .help("list the valid answers; the grader gives the first"));
        }
        (false, _) => {
            return Err(file
                .error(&key, "only a question of the kind \"choice\" has `choices`")
                .help("a starter is named by `human_starts` and `computer_starts` in [program]"));
        }
    }
    choices.iter().try_for_each(|choice| answer(file, &key, choice))?;
    match first_twins(&choices.iter().map(|choice| (choice, choice)).collect::<Vec<_>>()) {
        Some((choice, _)) => Err(file.error(&key, format!("{choice:?} is listed twice"))),
        None => Ok(()),
    }
}

fn lines(file: &Document, key: &str, lines: &[String], has_name: bool) -> Checked {
    if lines.len() > MOST_LINES {
        return Err(file.error(key, format!("there may be at most {MOST_LINES} lines")));
    }
    let mut numbered = lines.iter().enumerate();
    numbered.try_for_each(|(index, line)| text(file, &format!("{key}.{index}"), line, has_name))
}

fn text(file: &Document, key: &str, text: &str, has_name: bool) -> Checked {
    one_line(file, key, text)?;
    name_is_known(file, key, text, has_name)?;
    placeholders(file, key, text, &["name"])
}

pub fn name_is_known(file: &Document, key: &str, text: &str, has_name: bool) -> Checked {
    match text.contains("{name}") && !has_name {
        true => Err(file
            .error(key, "`{name}` is used before the name is asked for")
            .help("each human needs an earlier question with kind = \"name\"")),
        false => Ok(()),
    }
}

/// Something that a player types.
fn answer(file: &Document, key: &str, word: &str) -> Checked {
    one_line(file, key, word)?;
    match word.is_empty() || word.trim() != word || word.contains(['{', '}']) {
        true => Err(file
            .error(key, format!("{word:?} cannot be typed as an answer"))
            .help("it must not be empty, hold a brace, or begin or end with a space")),
        false => Ok(()),
    }
}
