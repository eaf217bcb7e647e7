//! Drawing the board from a template.

use crate::assignment::{Assignment, Columns, Line, Template, fill};
use crate::rules::Board;

/// `rows` are in the order of drawing, each with its index from the top. Nothing grows or is
/// trimmed, so that a template can say exactly what a course's own program prints.
pub fn draw(
    assignment: &Assignment,
    template: &Template,
    board: Board,
    rows: &[(usize, Vec<String>)],
) -> String {
    let (notation, width) = (assignment.notation(), assignment.drawing.cell_width);
    let labels: Vec<_> = (0..board.cols).map(|col| notation.column_label(col)).collect();
    let lines = |lines: &[Line]| -> String {
        let drawn = |line: &Line| match line {
            Line::Plain(text) => format!("{text}\n"),
            Line::Columns(columns) => across(columns, "", "column", &labels, width),
        };
        lines.iter().map(drawn).collect()
    };
    let row_label = |row| notation.row_label(board, row);
    let margin = (0..board.rows).map(|row| row_label(row).len()).max().unwrap_or(0);
    let drawn = rows.iter().enumerate().map(|(index, (row, cells))| {
        let first = template.first_row.as_ref().filter(|_| index == 0);
        let last = template.last_row.as_ref().filter(|_| index + 1 == rows.len());
        let columns = match (first, last) {
            // A lone row opens as the first and closes as the last.
            (Some(first), Some(last)) => &Columns { end: last.end.clone(), ..first.clone() },
            _ => first.or(last).unwrap_or(&template.row),
        };
        across(columns, &format!("{:>margin$}", row_label(*row)), "cell", cells, width)
    });
    let body = drawn.collect::<Vec<_>>().join(&lines(&template.between_rows));
    lines(&template.above) + &body + &lines(&template.below)
}

/// One line, in which each of `values` in turn fills the placeholder of `each`.
fn across(
    columns: &Columns,
    row_label: &str,
    placeholder: &str,
    values: &[String],
    width: usize,
) -> String {
    let edge = |text| fill(text, |name| (name == "row").then(|| row_label.to_owned()));
    let part = |value: &String| {
        fill(&columns.each, |name| (name == placeholder).then(|| format!("{value:>width$}")))
    };
    let parts: Vec<_> = values.iter().map(part).collect();
    format!("{}{}{}\n", edge(&columns.start), parts.join(&columns.between), edge(&columns.end))
}
