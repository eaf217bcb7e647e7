//! Refusing an assignment that could not be played or judged fairly.

mod grading;
mod layout;
mod wording;

use super::{Assignment, FIRST_NUMBERS, LINES, Rules, sizes};
use crate::document::{Document, FileError, suggest};

type Checked = Result<(), FileError>;

/// The most characters in a text, title or argument.
const LONGEST_TEXT: usize = 200;

/// Finds the first mistake. `checks` are the grader's check ids, where they are known.
pub fn validate(assignment: &Assignment, file: &Document, checks: Option<&[&str]>) -> Checked {
    one_line(file, "title", &assignment.title)?;
    rules(assignment, file)?;
    layout::drawing(assignment, file)?;
    wording::texts(assignment, file)?;
    layout::order(&assignment.order, file)?;
    wording::endings(&assignment.endings, file)?;
    grading::program(&assignment.program, file)?;
    grading::python(assignment, file)?;
    grading::limits(assignment, file)?;
    grading::check_names(assignment, file, checks)?;
    grading::rubric(&assignment.rubric, file)
}

fn rules(assignment: &Assignment, file: &Document) -> Checked {
    let Rules { line, first_number, min_size, max_size, max_graded_size, .. } = assignment.rules;
    file.within("rules.line", line, LINES)?;
    file.within("rules.first_number", first_number, FIRST_NUMBERS)?;
    file.within("rules.min_size", min_size, sizes(assignment.game))?;
    file.within("rules.max_size", max_size, sizes(assignment.game))?;
    if min_size > max_size {
        let key = file.stated(&["rules.min_size", "rules.max_size"]);
        return Err(file
            .error(key, format!("no size is at least {min_size} and at most {max_size}"))
            .help("lower `min_size`, or raise `max_size`"));
    }
    file.within("rules.max_graded_size", max_graded_size, min_size..=max_size)?;
    if line > max_graded_size {
        let key = file.stated(&["rules.line", "rules.max_graded_size", "rules.max_size"]);
        return Err(file
            .error(key, format!("nobody can make a line of {line} on a size of {max_graded_size}"))
            .help("shorten `line`, or raise `max_size` and `max_graded_size`"));
    }

    let default_size = &assignment.rules.default_size;
    let (count, form) =
        if assignment.game.has_one_row() { (1, "[SIZE]") } else { (2, "[ROWS, COLS]") };
    if default_size.len() != count {
        return Err(file.error("rules.default_size", format!("`default_size` must be {form}")));
    }
    let is_allowed = |&size| file.within("rules.default_size", size, min_size..=max_size);
    default_size.iter().try_for_each(is_allowed)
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
