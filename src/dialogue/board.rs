//! Drawing the board.

use super::template;
use crate::assignment::Assignment;
use crate::rules::{Board, Cell, Position};
use std::iter::repeat_n;

/// The board as the assignment draws it. Only a template leaves spaces at the end of a line.
pub fn draw(assignment: &Assignment, position: &Position) -> String {
    draw_with(assignment, position, [assignment.drawing.human, assignment.drawing.computer])
}

pub fn draw_with(assignment: &Assignment, position: &Position, marks: [char; 2]) -> String {
    let (drawing, board, notation) = (&assignment.drawing, position.board(), assignment.notation());
    let shown = |cell| match position.owner(cell) {
        Some(side) => marks[side as usize].into(),
        None if drawing.numbered_cells => notation.name(board, board.move_to(cell)),
        None => drawing.empty.into(),
    };
    let cells = |row| (0..board.cols).map(|col| shown(Cell { col, row })).collect();
    let mut rows: Vec<_> = (0..board.rows).rev().map(cells).enumerate().collect();
    if drawing.upside_down {
        rows.reverse();
    }
    match &drawing.template {
        Some(own) => template::draw(assignment, own, board, &rows),
        None => spaced(assignment, board, &rows),
    }
}

/// `rows` are in the order of drawing, each with its index from the top.
fn spaced(assignment: &Assignment, board: Board, rows: &[(usize, Vec<String>)]) -> String {
    let (drawing, notation) = (&assignment.drawing, assignment.notation());
    let (column_labels, row_labels) = match drawing.labels {
        true => (notation.column_labels(board), notation.row_labels(board)),
        false => Default::default(),
    };
    // Taken cells count too, or the board would shrink as it fills.
    let numbered = 0..if drawing.numbered_cells { board.moves() } else { 0 };
    let numbers = numbered.map(|played| notation.name(board, played).len());
    let width =
        column_labels.iter().map(String::len).chain(numbers).fold(drawing.cell_width, usize::max);
    let margin = row_labels.iter().map(|label| label.len() + 1).max().unwrap_or(0);
    let mut text = String::new();
    let mut line = |label: &str, cells: &mut dyn Iterator<Item = &String>| {
        if margin > 0 {
            text += &format!("{label:>0$} ", margin - 1);
        }
        for (col, cell) in cells.enumerate() {
            // An underline may be wider than its cell, and then runs through the gap before it.
            let room = if col == 0 { width } else { width + drawing.gap };
            let length = cell.chars().count();
            text.extend(repeat_n(' ', room.saturating_sub(length)));
            text.extend(cell.chars().skip(length.saturating_sub(room)));
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    };
    for (from_top, cells) in rows {
        line(row_labels.get(*from_top).map_or("", String::as_str), &mut cells.iter());
    }
    if !drawing.underline.is_empty() {
        line("", &mut repeat_n(&drawing.underline, board.cols));
    }
    if !column_labels.is_empty() {
        line("", &mut column_labels.iter());
    }
    text
}
