//! Mistakes in [drawing.template].

use super::{Checked, one_line, placeholders};
use crate::assignment::{Columns, Drawing, Line, Template, fill};
use crate::document::Document;

/// The most lines above, between or below the rows.
const MOST_LINES: usize = 8;

/// The most characters in a part that is drawn for every column.
const LONGEST_PART: usize = 24;

pub fn template(template: &Template, drawing: &Drawing, file: &Document) -> Checked {
    let Template { above, row, first_row, last_row, between_rows, below } = template;
    for (name, lines) in [("above", above), ("between_rows", between_rows), ("below", below)] {
        let key = format!("drawing.template.{name}");
        if lines.len() > MOST_LINES {
            return Err(file.error(&key, format!("`{name}` may have at most {MOST_LINES} lines")));
        }
        for (index, line) in lines.iter().enumerate() {
            let key = format!("{key}.{index}");
            match line {
                Line::Plain(text) => part(file, &key, text, &[])?,
                Line::Columns(line) => columns(file, &key, line, &[], "column")?,
            }
        }
    }
    let rows =
        [("row", Some(row)), ("first_row", first_row.as_ref()), ("last_row", last_row.as_ref())];
    for (name, row) in rows.into_iter().filter_map(|(name, row)| Some((name, row?))) {
        let key = format!("drawing.template.{name}");
        columns(file, &key, row, &["row"], "cell")?;
        if row.each.matches("{cell}").count() != 1 {
            return Err(file
                .error(&format!("{key}.each"), format!("`each` of `{name}` must hold `{{cell}}` once"))
                .help("for example: row = { start = \"|\", each = \"{cell}\", between = \"|\", end = \"|\" }"));
        }
        let around_cells = fill(&row.each, |_| Some(String::new())) + &row.between;
        if around_cells.contains([drawing.human, drawing.computer]) {
            return Err(file
                .error(&key, "the frame of a cell cannot be told apart from a player's mark")
                .help("draw it with another character"));
        }
    }
    Ok(())
}

/// Whether a row of blank cells still shows.
pub fn shows_every_row(template: &Template) -> bool {
    let Columns { start, each, between, end } = &template.row;
    let frame = [start, &each.replace("{cell}", ""), between, end].map(String::as_str).concat();
    !frame.trim().is_empty() || !template.between_rows.is_empty()
}

fn columns(file: &Document, key: &str, line: &Columns, at_edge: &[&str], in_each: &str) -> Checked {
    part(file, &format!("{key}.start"), &line.start, at_edge)?;
    part(file, &format!("{key}.end"), &line.end, at_edge)?;
    for (name, text, known) in
        [("each", &line.each, &[in_each][..]), ("between", &line.between, &[])]
    {
        let key = format!("{key}.{name}");
        part(file, &key, text, known)?;
        if text.chars().count() > LONGEST_PART {
            return Err(file
                .error(&key, format!("`{name}` may have at most {LONGEST_PART} characters"))
                .help("it is drawn once for each column"));
        }
    }
    Ok(())
}

fn part(file: &Document, key: &str, text: &str, known: &[&str]) -> Checked {
    one_line(file, key, text)?;
    placeholders(file, key, text, known)
}
