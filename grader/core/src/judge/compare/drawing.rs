//! Compares a true board with the reference's drawing of it.

use super::Deviation;
use crate::observe::{labelled_columns, lines_of, numbers, ruler};
use crate::record::Line;
use piskvorky::assignment::{Assignment, FreeSpacing, Line as Drawn, Template};
use piskvorky::notation::Form;
use piskvorky::rules::Board;

/// A drawing's lines that are not blank.
struct Parts<'a> {
    rows: Vec<&'a str>,
    underline: Vec<&'a str>,
    numbers: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    /// `None` if the numbers are not at the bottom, under the rest.
    fn of(lines: &[&'a str], assignment: &Assignment) -> Option<Parts<'a>> {
        let drawing = &assignment.drawing;
        let has_marks = |line: &&str| line.contains([drawing.human, drawing.computer]);
        let is_numbers =
            |line: &&str| !has_marks(line) && line.contains(|c: char| c.is_ascii_digit());
        let mut rows = lines.to_vec();
        let numbers =
            rows.split_off(rows.iter().rposition(|line| !is_numbers(line)).map_or(0, |at| at + 1));
        let is_row =
            |line: &&str| has_marks(line) || line.chars().all(|c| c == ' ' || c == drawing.empty);
        let underline = rows.split_off(rows.iter().rposition(is_row).map_or(0, |at| at + 1));
        rows.iter().all(|line| ruler(line).is_none()).then_some(Parts { rows, underline, numbers })
    }
}

/// Whether the assignment accepts other spacing than its own on this board.
pub fn is_spacing_free(assignment: &Assignment, board: Board) -> bool {
    let labels = assignment.notation().column_labels(board);
    let digits = labels.last().filter(|_| assignment.drawing.labels).map_or(0, String::len);
    match assignment.accept.free_spacing {
        FreeSpacing::LongNumbers => digits > assignment.drawing.cell_width,
        FreeSpacing::Wider => true,
        _ => false,
    }
}

/// `wanted` is the reference's drawing, and `printed` shows the same position.
pub fn compare(
    wanted: &str,
    printed: &[Line],
    assignment: &Assignment,
    board: Board,
) -> Option<Deviation> {
    let wanted: Vec<_> = lines_of(wanted);
    let printed: Vec<_> = printed.iter().map(|line| line.text.as_str()).collect();
    if wanted == printed {
        return None;
    } else if let Some(template) = &assignment.drawing.template {
        return compare_with_template([&wanted, &printed], template, assignment, board);
    } else if !is_usual(assignment) || !has_numbered_columns(assignment, board) {
        return compare_plainly(&wanted, &printed, assignment, board);
    }
    let (Some(wanted), Some(printed)) =
        (Parts::of(&wanted, assignment), Parts::of(&printed, assignment))
    else {
        return Some(Deviation::Layout);
    };
    let first = assignment.number_of(0);
    let is_free = is_spacing_free(assignment, board);
    let has_all_numbers =
        printed.numbers.iter().any(|line| ruler(line) == Some((first, board.cols)));
    let unspaced =
        |lines: &[&str]| lines.iter().map(|line| line.replace(' ', "")).collect::<Vec<_>>();
    let rows_fit = if is_free {
        unspaced(&wanted.rows) == unspaced(&printed.rows)
    } else {
        wanted.rows == printed.rows
    };
    if !rows_fit {
        return Some(Deviation::Layout);
    } else if !is_free || !has_all_numbers {
        // Rows of spaces alone show no spacing, so the numbers have to.
        let is_only_spacing =
            has_all_numbers && unspaced(&wanted.underline) == unspaced(&printed.underline);
        let is_respaced = is_only_spacing
            && wanted.underline != printed.underline
            && wanted.numbers != printed.numbers;
        return Some(if is_respaced { Deviation::Layout } else { Deviation::Ruler });
    }
    let is_underline =
        |line: &&str| line.chars().all(|c| c == ' ' || assignment.drawing.underline.contains(c));
    if printed.underline.len() != wanted.underline.len()
        || !printed.underline.iter().all(is_underline)
    {
        return Some(Deviation::Ruler);
    }
    match (assignment.accept.free_spacing, &printed.numbers[..]) {
        (FreeSpacing::Wider, [line]) => {
            wider_cells(&printed.rows, line, printed.rows == wanted.rows, assignment, board)
        }
        (FreeSpacing::Wider, _) => Some(Deviation::Ruler),
        _ => (!stands_over_digits(&wanted, &printed, assignment)).then_some(Deviation::Ruler),
    }
}

/// Whether the board is bare rows, in which no cell can be taken for a label.
pub fn is_usual(assignment: &Assignment) -> bool {
    let drawing = &assignment.drawing;
    let has_digits =
        [drawing.human, drawing.computer, drawing.empty].iter().any(char::is_ascii_digit);
    drawing.template.is_none() && !drawing.numbered_cells && !has_digits
}

/// Only the lines that label the columns are the ruler; the frame is a part of the layout.
fn compare_with_template(
    drawings: [&[&str]; 2],
    template: &Template,
    assignment: &Assignment,
    board: Board,
) -> Option<Deviation> {
    let is_free = is_spacing_free(assignment, board);
    let comparable = |line: &&str| {
        let mut signs: Vec<_> = line.chars().filter(|&it| !is_free || it != ' ').collect();
        // Wider cells make a frame's strokes longer.
        let is_stroke = |sign: char| !sign.is_alphanumeric() && sign != assignment.drawing.empty;
        signs.dedup_by(|one, other| is_free && one == other && is_stroke(*one));
        String::from_iter(signs)
    };
    let [wanted, printed] = drawings.map(|lines| lines.iter().map(comparable).collect::<Vec<_>>());
    let mut lines = template.above.iter().chain(&template.between_rows).chain(&template.below);
    let has_labels =
        lines.any(|line| matches!(line, Drawn::Columns(it) if it.each.contains("{column}")));
    let unlabelled = |lines: &[String]| -> Vec<String> {
        lines.iter().filter(|line| labelled_columns(line).is_none()).cloned().collect()
    };
    let has_same_rows = has_labels && unlabelled(&wanted) == unlabelled(&printed);
    (wanted != printed).then_some(if has_same_rows { Deviation::Labels } else { Deviation::Layout })
}

/// Whether the columns' numbers are the drawing's only labels.
fn has_numbered_columns(assignment: &Assignment, board: Board) -> bool {
    assignment.drawing.labels
        && assignment.rules.moves == Form::Number
        && board.moves() == board.cols
}

fn compare_plainly(
    wanted: &[&str],
    printed: &[&str],
    assignment: &Assignment,
    board: Board,
) -> Option<Deviation> {
    let is_free = is_spacing_free(assignment, board);
    let comparable = |lines: &[&str]| -> Vec<String> {
        lines
            .iter()
            .map(|line| if is_free { line.replace(' ', "") } else { line.to_string() })
            .collect()
    };
    let (wanted, printed) = (comparable(wanted), comparable(printed));
    let under_rows = usize::from(!assignment.drawing.underline.is_empty())
        + usize::from(
            assignment.drawing.labels && !assignment.notation().column_labels(board).is_empty(),
        );
    let rows = wanted.len().saturating_sub(under_rows);
    let has_same_rows = under_rows > 0 && printed.get(..rows) == wanted.get(..rows);
    (wanted != printed).then_some(if has_same_rows { Deviation::Ruler } else { Deviation::Layout })
}

/// However long numbers are fitted in, a mark stands over a number of one digit, or next to it.
fn stands_over_digits(wanted: &Parts, printed: &Parts, assignment: &Assignment) -> bool {
    let marks = [assignment.drawing.human, assignment.drawing.computer];
    let places = |line: &str, is_meant: &dyn Fn(char) -> bool| -> Vec<usize> {
        line.chars().enumerate().filter(|&(_, c)| is_meant(c)).map(|(at, _)| at).collect()
    };
    let digits = |parts: &Parts| {
        let line = parts.numbers.iter().find(|line| ruler(line).is_some());
        let mut digits = places(line.unwrap_or(&""), &|c| c.is_ascii_digit());
        digits.truncate((10 - assignment.number_of(0)) as usize);
        digits
    };
    let in_rows = |parts: &Parts| -> Vec<_> {
        parts.rows.iter().flat_map(|row| places(row, &|c| marks.contains(&c))).collect()
    };
    let columns: Vec<_> = digits(wanted).into_iter().zip(digits(printed)).collect();
    in_rows(wanted).into_iter().zip(in_rows(printed)).all(|(due, mark)| {
        columns.iter().all(|&(column, digit)| column != due || digit.abs_diff(mark) <= 1)
    })
}

/// Cells may be wider than the reference's, each over its number.
fn wider_cells(
    rows: &[&str],
    ruler: &str,
    has_usual_cells: bool,
    assignment: &Assignment,
    board: Board,
) -> Option<Deviation> {
    let least = assignment.drawing.cell_width + assignment.drawing.gap;
    let spans = words(ruler);
    for cells in rows
        .iter()
        .map(|row| words(row))
        .filter(|cells| cells.len() == board.cols || board.rows == 1)
    {
        if cells.len() != board.cols || cells.windows(2).any(|pair| pair[1].0 - pair[0].0 < least) {
            return Some(Deviation::Layout);
        }
        // In a cell of the program's own width, the number may stand anywhere.
        let width = cells.get(1).map_or(least, |second| second.0 - cells[0].0);
        let reach = if has_usual_cells { 0 } else { width / 2 };
        let is_under = |(cell, number): (&(usize, usize), &(usize, usize))| {
            cell.0 + reach >= number.0 && cell.0 <= number.1 + reach
        };
        let is_numbered =
            numbers(ruler).into_iter().eq((0..board.cols).map(|col| assignment.number_of(col)));
        if !is_numbered || spans.len() != board.cols || !cells.iter().zip(&spans).all(is_under) {
            return Some(Deviation::Ruler);
        }
    }
    None
}

/// The first and last position of each run of characters other than spaces.
fn words(line: &str) -> Vec<(usize, usize)> {
    let mut words: Vec<(usize, usize)> = Vec::new();
    for (at, _) in line.chars().enumerate().filter(|(_, character)| *character != ' ') {
        match words.last_mut() {
            Some((_, end)) if *end + 1 == at => *end = at,
            _ => words.push((at, at)),
        }
    }
    words
}
