//! Shapes that look like a win to faulty code, and must not end the game.

use piskvorky::rules::{Board, Cell, Direction, Line, Position, Side};

/// How a line might run on past the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seam {
    /// From the right edge to the left, as a negative index does.
    Sides,
    /// From the top to the floor.
    Ends,
    /// From the right edge into the row above or below, as a flat array does.
    NextRow(isize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NearMiss {
    /// One mark too few.
    Short(Direction),
    /// A line of `length` cells that lacks the one at `hole`.
    Gap { direction: Direction, length: usize, hole: usize },
    /// One mark too many, where a line must have exactly its length.
    TooLong(Direction),
    /// A line whose first `head` cells lie before the seam. The last mark falls before it or after.
    Wrap { direction: Direction, seam: Seam, head: usize, ends_in_head: bool },
}

/// One place where a near miss can stand.
pub struct Shape {
    pub cells: Vec<Cell>,
    /// The cells of which one has to be marked last.
    pub lasts: Vec<Cell>,
}

impl NearMiss {
    pub fn shapes(self, board: Board) -> Vec<Shape> {
        board.cells().filter_map(|start| self.shape_from(board, start)).collect()
    }

    fn shape_from(self, board: Board, start: Cell) -> Option<Shape> {
        let straight = |direction, length: usize, hole| {
            board.step(start, direction, length as isize - 1)?;
            let kept = Line { direction, start, length }
                .cells()
                .enumerate()
                .filter(|(index, _)| Some(*index) != hole);
            let cells: Vec<_> = kept.map(|(_, cell)| cell).collect();
            Some(Shape { lasts: cells.clone(), cells })
        };
        match self {
            NearMiss::Short(direction) => straight(direction, board.line - 1, None),
            NearMiss::Gap { direction, length, hole } => straight(direction, length, Some(hole)),
            // With an end marked last, it would have been a line before.
            NearMiss::TooLong(direction) => straight(direction, board.line + 1, None)
                .map(|it| Shape { lasts: it.cells[1..board.line].to_vec(), ..it }),
            // Where marks fall, a column's floor is never marked after its top.
            NearMiss::Wrap { direction: Direction::Column, ends_in_head: false, .. }
                if board.depth() > 1 =>
            {
                None
            }
            NearMiss::Wrap { direction, seam, head, ends_in_head } => {
                let cells = wrapped(board, start, direction, seam, head)?;
                let lasts = if ends_in_head { &cells[..head] } else { &cells[head..] }.to_vec();
                Some(Shape { cells, lasts })
            }
        }
    }

    /// Whether it stands in a position that is not over.
    pub fn stands_in(self, position: &Position) -> bool {
        let board = position.board();
        let marked_at = |cell: &&Cell| {
            let turns =
                position.moves().iter().enumerate().filter(|(_, mv)| **mv == board.move_to(**cell));
            turns.map(|(turn, _)| turn).nth(board.marks_under(**cell))
        };
        let marked = board.cells().filter(|&cell| position.owner(cell).is_some());
        marked.filter_map(|start| self.shape_from(board, start)).any(|shape| {
            Side::BOTH
                .iter()
                .any(|&side| shape.cells.iter().all(|&cell| position.counts_for(cell, side)))
                && shape
                    .cells
                    .iter()
                    .max_by_key(marked_at)
                    .is_some_and(|last| shape.lasts.contains(last))
        })
    }
}

/// The line from `start` that crosses the seam after exactly `head` cells.
fn wrapped(
    board: Board,
    start: Cell,
    direction: Direction,
    seam: Seam,
    head: usize,
) -> Option<Vec<Cell>> {
    let (across, up) = direction.step();
    let (cols, rows) = (board.cols as isize, board.rows as isize);
    let span = if seam == Seam::Ends { board.rows } else { board.cols };
    // Round a board this narrow, a wrapped row or column is a true line.
    if span <= board.line && across * up == 0 && !matches!(seam, Seam::NextRow(_)) {
        return None;
    }
    // With one row, there is no seam between the top and the floor.
    if seam == Seam::Ends && board.rows == 1 {
        return None;
    }
    let cell = |index: usize| {
        let (col, row) = (
            start.col as isize + across * index as isize,
            start.row as isize + up * index as isize,
        );
        let (col, row) = match seam {
            _ if index < head => (col, row),
            Seam::Sides => (col - cols, row),
            Seam::Ends => (col, row - up * rows),
            Seam::NextRow(shift) => (col - cols, row + shift),
        };
        let is_inside = (0..cols).contains(&col) && (0..rows).contains(&row);
        is_inside.then_some(Cell { col: col as usize, row: row as usize })
    };
    (0..board.line).map(cell).collect()
}
