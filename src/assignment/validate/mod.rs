//! Refusing an assignment that could not be played or judged fairly.

mod extras;
mod frame;
mod grading;
mod layout;
mod python;
mod wording;

use super::{Assignment, FIRST_NUMBERS, LINES, Rules, WhoStarts, size_form, sizes};
use crate::document::{Document, FileError, suggest};
use crate::notation::{Form, Notation};
use crate::rules::Board;

type Checked = Result<(), FileError>;

/// The most characters in a text, title or argument.
const LONGEST_TEXT: usize = 200;

/// Finds the first mistake. `checks` are the grader's check ids, where they are known.
pub fn validate(assignment: &Assignment, file: &Document, checks: Option<&[&str]>) -> Checked {
    one_line(file, "title", &assignment.title)?;
    rules(assignment, file)?;
    starter(assignment, file)?;
    notation(assignment, file)?;
    layout::drawing(assignment, file)?;
    extras::dialogue(assignment, file)?;
    wording::texts(assignment, file)?;
    layout::order(assignment, file)?;
    wording::endings(&assignment.endings, file)?;
    grading::program(assignment, file)?;
    python::python(assignment, file)?;
    grading::limits(assignment, file)?;
    grading::check_names(assignment, file, checks)?;
    assignment.late.iter().try_for_each(|late| grading::late(late, file))?;
    grading::rubric(&assignment.rubric, file)
}

fn rules(assignment: &Assignment, file: &Document) -> Checked {
    let Rules { line, first_number, min_size, max_size, max_graded_size, .. } = assignment.rules;
    file.within("rules.line", line, LINES)?;
    file.within("rules.first_number", first_number, FIRST_NUMBERS)?;
    if assignment.rules.exact_line && assignment.game.rules().with_exact_line().is_none() {
        let cause = format!("in {} a longer line always wins", assignment.game);
        return Err(file.error("rules.exact_line", cause).help("set it to false"));
    }
    if let Some(size) = &assignment.rules.size {
        size_of(assignment, file, "size", size, sizes(assignment.game))?;
        let longest = size.iter().copied().max().unwrap_or(0);
        return fits_a_line(file, line, longest, &["rules.line", "rules.size"]);
    }
    file.within("rules.min_size", min_size, sizes(assignment.game))?;
    file.within("rules.max_size", max_size, sizes(assignment.game))?;
    if min_size > max_size {
        let key = file.stated(&["rules.min_size", "rules.max_size"]);
        return Err(file
            .error(key, format!("no size is at least {min_size} and at most {max_size}"))
            .help("lower `min_size`, or raise `max_size`"));
    }
    file.within("rules.max_graded_size", max_graded_size, min_size..=max_size)?;
    let keys = ["rules.line", "rules.max_graded_size", "rules.max_size"];
    fits_a_line(file, line, max_graded_size, &keys)?;
    size_of(assignment, file, "default_size", &assignment.rules.default_size, min_size..=max_size)?;
    assignment.check_size(assignment.default_board()).map_err(|cause| {
        file.error("rules.default_size", cause)
            .help("a question of the kind \"size\" asks for a square")
    })
}

fn starter(assignment: &Assignment, file: &Document) -> Checked {
    let program = &assignment.program;
    // The answers that follow from questions are blamed on their question.
    let answers = program.answers.iter().filter(|_| assignment.dialogue.questions.is_empty());
    let mut told = program.arguments.iter().chain(answers);
    let cause = match assignment.rules.starter {
        WhoStarts::Asked => return Ok(()),
        _ if !assignment.seats().has_computer() => "of two humans the first always starts",
        _ if !assignment.rules.computer_may_start => "`computer_may_start` forbids this starter",
        _ if told.any(|it| it.contains("{starter}")) => {
            "this program is never told who starts, but [program] gives it `{starter}`"
        }
        _ => return Ok(()),
    };
    Err(file.error("rules.starter", cause).help("remove one of the two"))
}

fn largest_board(assignment: &Assignment) -> Board {
    match assignment.rules.size {
        Some(_) => assignment.default_board(),
        None => assignment.board(assignment.rules.max_size, assignment.rules.max_size),
    }
}

fn fits_a_line(file: &Document, line: usize, size: usize, keys: &[&str]) -> Checked {
    if line > size {
        return Err(file
            .error(
                file.stated(keys),
                format!("nobody can make a line of {line} on a size of {size}"),
            )
            .help("shorten `line`, or allow a larger size"));
    }
    Ok(())
}

fn size_of(
    assignment: &Assignment,
    file: &Document,
    name: &str,
    size: &[usize],
    allowed: std::ops::RangeInclusive<usize>,
) -> Checked {
    let key = format!("rules.{name}");
    if size.len() != assignment.game.rules().sides().len() {
        return Err(file.error(&key, format!("`{name}` must be {}", size_form(assignment.game))));
    }
    size.iter().try_for_each(|&side| file.within(&key, side, allowed.clone()))
}

fn notation(assignment: &Assignment, file: &Document) -> Checked {
    let rules = &assignment.rules;
    if rules.column_first && !rules.moves.has_two_parts() {
        return Err(file
            .error("rules.column_first", "these moves have no row and column to put in order")
            .help("leave it out, or let `moves` name both"));
    }
    if rules.capitals && !rules.moves.has_letters() {
        return Err(file
            .error("rules.capitals", "these moves have no letters")
            .help("leave it out, or set `moves` to \"letter\" or \"b2\""));
    }
    match unfit_notation(assignment.notation(), largest_board(assignment))
        .or((rules.moves == Form::Keypad && rules.size.is_none()).then_some(KEYPAD))
    {
        Some(cause) => {
            Err(file.error("rules.moves", cause).help("use \"number\", or state a size that fits"))
        }
        None => Ok(()),
    }
}

const KEYPAD: &str = "a keypad needs `size = [3, 3]`";

/// Why a form cannot name every move of a board.
pub(crate) fn unfit_notation(notation: Notation, board: Board) -> Option<&'static str> {
    let form = notation.form;
    if !board.game.rules().notations().contains(&form) {
        Some("a move of this game is one number or one letter")
    } else if form == Form::Letter && board.moves() != board.cols {
        Some("a letter alone names no row")
    } else if notation.has_lettered_rows() {
        (board.rows > 26).then_some("letters name at most 26 rows")
    } else if form.has_letters() && board.cols > 26 {
        Some("letters name at most 26 columns")
    } else {
        (form == Form::Keypad && (board.rows, board.cols) != (3, 3)).then_some(KEYPAD)
    }
}

fn one_line(file: &Document, key: &str, text: &str) -> Checked {
    if text.contains(char::is_control) {
        return Err(file
            .error(key, "a text must be one line, without tabs or other control characters")
            .help("empty lines come from \"blank\" in [order]"));
    }
    if text.chars().count() > LONGEST_TEXT {
        return Err(file.error(key, format!("a text may have at most {LONGEST_TEXT} characters")));
    }
    Ok(())
}

/// Refuses a template with a stray brace, or a placeholder that is not among `known`.
fn placeholders(file: &Document, key: &str, template: &str, known: &[&str]) -> Checked {
    let known: Vec<_> = known.iter().map(|name| format!("{{{name}}}")).collect();
    let rest = known.iter().fold(template.to_owned(), |rest, name| rest.replace(name, "_"));
    let Some(start) = rest.find(['{', '}']) else { return Ok(()) };
    let known: Vec<_> = known.iter().map(String::as_str).collect();
    Err(match rest[start..].find('}') {
        Some(length @ 1..) => {
            let unknown = &rest[start..=start + length];
            let cause = format!("`{unknown}` is no placeholder of this text");
            file.error(key, cause).help(suggest(unknown, &known))
        }
        _ if known.is_empty() => file.error(key, "this text can hold no brace"),
        _ => file
            .error(key, "a brace has no partner")
            .help(format!("braces only mark the placeholders `{}`", known.join("`, `"))),
    })
}

/// The keys of the first two entries with the same value.
fn first_twins<K, V: Ord>(entries: &[(K, V)]) -> Option<(&K, &K)> {
    let mut seen = std::collections::BTreeMap::new();
    entries.iter().find_map(|(key, value)| Some((seen.insert(value, key)?, key)))
}
