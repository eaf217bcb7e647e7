//! How a program draws one row of its board.

use super::grid::{Grid, OFF_GRID, Row};
use super::text::{labelled_columns, numbers, ruler};
use crate::record::{Line, Mark};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Side};

/// How to tell a mark's column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cells {
    /// By its distance from the left. Cells from `wider_from` on are one wider, as
    /// their two-digit numbers are.
    Spaced { first: usize, stride: usize, wider_from: Option<usize> },
    /// By counting the marks and the free cells before it.
    Counted { free: char },
    /// The same, where a free cell shows its number.
    Numbered,
    /// By cutting a whole drawing into its cells.
    Grid(Grid),
}

impl Cells {
    /// The spacing of the assignment's own drawing.
    pub fn of_assignment(assignment: &Assignment, board: Board) -> Cells {
        let drawing = &assignment.drawing;
        if has_counted_rows(board) && drawing.empty != ' ' {
            return Cells::Counted { free: drawing.empty };
        }
        let widest =
            |labels: Vec<String>| labels.iter().map(String::len).max().filter(|_| drawing.labels);
        let width =
            drawing.cell_width.max(widest(assignment.notation().column_labels(board)).unwrap_or(0));
        let margin = widest(assignment.notation().row_labels(board)).map_or(0, |label| label + 1);
        Cells::Spaced { first: margin + width - 1, stride: width + drawing.gap, wider_from: None }
    }
}

/// Whether a mark's row is found by counting rows, the empty ones too. Where marks fall it
/// follows from the marks under it, so that a program may leave its empty rows out.
pub fn has_counted_rows(board: Board) -> bool {
    board.depth() < board.rows
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The human's and the computer's.
    pub marks: [Mark; 2],
    pub cells: Cells,
    pub upside_down: bool,
}

impl Layout {
    /// Whether a line without words and marks is a row of this many free cells, and no frame or ruler.
    pub fn is_empty_row(&self, line: &Line, cols: usize) -> bool {
        match self.cells {
            Cells::Counted { free } => line.text.matches(free).count() == cols,
            Cells::Numbered => numbers(&line.text).len() == cols,
            // It reads whole drawings, never a line alone.
            Cells::Grid(_) => false,
            Cells::Spaced { first, stride, wider_from } => {
                let is_in_a_cell =
                    |x: usize| x >= first && column_at(x - first, stride, wider_from) < cols;
                labelled_columns(&line.text).is_none()
                    && !line.glyphs().any(|it| is_in_a_cell(it.x))
            }
        }
    }

    /// The marks in a line that holds no word; none if it is no row of the board.
    pub fn read(&self, line: &Line) -> Row {
        let mut row = Row::new();
        let mut counted = 0;
        let mut digit_ends_at = None;
        let mut labels_a_mark = false;
        for glyph in line.glyphs() {
            let Some(index) = self.marks.iter().position(|mark| mark.is(glyph)) else {
                labels_a_mark |= row.len() == 1 && ":>=?!".contains(glyph.character);
                counted += usize::from(match self.cells {
                    Cells::Counted { free } => glyph.character == free,
                    Cells::Numbered if glyph.character.is_ascii_digit() => {
                        digit_ends_at.replace(glyph.x + 1) != Some(glyph.x)
                    }
                    _ => false,
                });
                continue;
            };
            let col = match self.cells {
                Cells::Spaced { first, .. } if glyph.x < first => continue,
                Cells::Spaced { first, stride, wider_from } => {
                    column_at(glyph.x - first, stride, wider_from)
                }
                _ => counted,
            };
            counted += 1;
            row.push((col, Side::BOTH[index]));
        }
        // "O: 3" announces a move, and with digits for marks a ruler looks like a row.
        let is_remark = labels_a_mark && row.len() == 1 && counted == 1 && line.text.len() < 10;
        let has_digit_marks = self.marks.iter().any(|mark| mark.character.is_ascii_digit());
        if is_remark
            || (has_digit_marks && ruler(&line.text).is_some_and(|(_, count)| count > 3))
            || (row.len() <= 2 && !has_digit_marks && labelled_columns(&line.text).is_some())
        {
            row.clear();
        }
        row
    }
}

fn column_at(distance: usize, stride: usize, wider_from: Option<usize>) -> usize {
    let (base, rest, stride) = match wider_from {
        Some(col) if distance > (col - 1) * stride => {
            (col - 1, distance - (col - 1) * stride, stride + 1)
        }
        _ => (0, distance, stride),
    };
    if rest % stride == 0 { base + rest / stride } else { OFF_GRID }
}
