//! Drawing the board.

use crate::assignment::Assignment;
use crate::rules::{Cell, Position, Side};
use std::iter::repeat_n;

/// The board as the assignment draws it: top row first, no trailing spaces.
pub fn draw(assignment: &Assignment, position: &Position) -> String {
    let (drawing, board) = (&assignment.drawing, position.board());
    let numbers: Vec<_> = (0..board.cols).map(|c| assignment.number_of(c).to_string()).collect();
    let width = numbers.iter().map(String::len).fold(drawing.cell_width, usize::max);
    let [human, computer, empty] =
        [drawing.human, drawing.computer, drawing.empty].map(String::from);

    let mut text = String::new();
    let mut line = |cells: &mut dyn Iterator<Item = &String>| {
        for (col, cell) in cells.enumerate() {
            let gap = if col == 0 { 0 } else { drawing.gap };
            text.extend(repeat_n(' ', gap + width.saturating_sub(cell.chars().count())));
            text.push_str(cell);
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    };
    for row in (0..board.rows).rev() {
        line(&mut (0..board.cols).map(|col| match position.owner(Cell { col, row }) {
            Some(Side::Human) => &human,
            Some(Side::Computer) => &computer,
            None => &empty,
        }));
    }
    if !drawing.underline.is_empty() {
        line(&mut repeat_n(&drawing.underline, board.cols));
    }
    line(&mut numbers.iter());
    text
}
