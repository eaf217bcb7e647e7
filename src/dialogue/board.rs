//! Drawing the board.

use crate::assignment::Assignment;
use crate::rules::{Cell, Position, Side};
use std::iter::repeat_n;

/// The board as the assignment draws it: top row first, no trailing spaces.
pub fn draw(assignment: &Assignment, position: &Position) -> String {
    let (drawing, board, notation) = (&assignment.drawing, position.board(), assignment.notation());
    let (column_labels, row_labels) = match drawing.labels {
        true => (notation.column_labels(board), notation.row_labels(board)),
        false => Default::default(),
    };
    let width = column_labels.iter().map(String::len).fold(drawing.cell_width, usize::max);
    let margin = row_labels.iter().map(|label| label.len() + 1).max().unwrap_or(0);
    let [human, computer, empty] =
        [drawing.human, drawing.computer, drawing.empty].map(String::from);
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
    for (from_top, row) in (0..board.rows).rev().enumerate() {
        let mut cells = (0..board.cols).map(|col| match position.owner(Cell { col, row }) {
            Some(Side::Human) => &human,
            Some(Side::Computer) => &computer,
            None => &empty,
        });
        line(row_labels.get(from_top).map_or("", String::as_str), &mut cells);
    }
    if !drawing.underline.is_empty() {
        line("", &mut repeat_n(&drawing.underline, board.cols));
    }
    if !column_labels.is_empty() {
        line("", &mut column_labels.iter());
    }
    text
}
