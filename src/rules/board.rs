//! The geometry of a board: its cells and the lines through them.

use super::{Game, Side};
use std::ops::Range;

/// An empty board, with the rules that hold on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The game played on it.
    pub game: Game,
    /// The number of rows; 1 in treblecross.
    pub rows: usize,
    /// The number of columns, or of cells in treblecross.
    pub cols: usize,
    /// How many adjacent marks win.
    pub line: usize,
}

/// A place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from the left, from 0.
    pub col: usize,
    /// Counted from the floor, from 0.
    pub row: usize,
}

/// The way a line runs, from its left (or lowest) cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the right.
    Row,
    /// Upwards.
    Column,
    /// Up and to the right.
    DiagonalUp,
    /// Down and to the right.
    DiagonalDown,
}

impl Direction {
    /// Every direction.
    pub const ALL: [Direction; 4] =
        [Direction::Row, Direction::Column, Direction::DiagonalUp, Direction::DiagonalDown];

    /// One step, as (columns, rows).
    #[inline]
    pub fn step(self) -> (isize, isize) {
        match self {
            Direction::Row => (1, 0),
            Direction::Column => (0, 1),
            Direction::DiagonalUp => (1, 1),
            Direction::DiagonalDown => (1, -1),
        }
    }
}

/// Adjacent cells in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    /// The way it runs.
    pub direction: Direction,
    /// Its left cell, or the lowest of a column.
    pub start: Cell,
    /// The number of cells.
    pub length: usize,
}

impl Line {
    /// Its cells, from the start.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let (across, up) = self.direction.step();
        (0..self.length as isize).map(move |steps| Cell {
            col: self.start.col.wrapping_add_signed(across * steps),
            row: self.start.row.wrapping_add_signed(up * steps),
        })
    }
}

impl Board {
    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The number of different moves: columns where marks fall, and otherwise cells.
    #[inline]
    pub fn moves(self) -> usize {
        if self.game.rules().mechanics().marks_fall { self.cols } else { self.area() }
    }

    /// How often one move can be made, each time putting a mark on top of the last.
    #[inline]
    pub fn depth(self) -> usize {
        if self.game.rules().mechanics().marks_fall { self.rows } else { 1 }
    }

    /// The move that marks a cell.
    #[inline]
    pub fn move_to(self, cell: Cell) -> usize {
        match self.depth() == self.rows {
            true => cell.col,
            false => (self.rows - 1 - cell.row) * self.cols + cell.col,
        }
    }

    /// How many marks must lie under a cell before it can be marked.
    #[inline]
    pub fn marks_under(self, cell: Cell) -> usize {
        if self.depth() > 1 { cell.row } else { 0 }
    }

    /// The last cell that a move marks, after which it has no room.
    #[inline]
    pub fn last_cell_of(self, played: usize) -> Cell {
        Cell { col: played % self.cols, row: self.rows - 1 - played / self.cols }
    }

    /// Whether a mark of `owner` counts towards a line of `side`.
    #[inline]
    pub fn counts_for(self, owner: Side, side: Side) -> bool {
        owner == side || self.game.rules().mechanics().lines_mix_marks
    }

    /// Whether an unbroken run of this many marks is a line that ends the game.
    pub fn is_line(self, length: usize) -> bool {
        self.game.rules().mechanics().is_line(length, self.line)
    }

    /// The moves by which the opponent may complete a line only once `played` has been made.
    #[inline]
    pub fn opened_by(self, played: usize) -> Range<usize> {
        self.game.rules().opened_by(self, played)
    }

    /// The numbers that give its size: rows and columns, or the one size of a row.
    pub fn size(self) -> Vec<usize> {
        [self.rows, self.cols][2 - self.game.rules().sides().len()..].to_vec()
    }

    /// Every cell, column by column from the floor.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.cols).flat_map(move |col| (0..self.rows).map(move |row| Cell { col, row }))
    }

    /// The cell `steps` away from `cell` (backwards if negative), if that is on the board.
    #[inline]
    pub fn step(self, cell: Cell, direction: Direction, steps: isize) -> Option<Cell> {
        let (across, up) = direction.step();
        let col = cell.col.wrapping_add_signed(across * steps);
        let row = cell.row.wrapping_add_signed(up * steps);
        (col < self.cols && row < self.rows).then_some(Cell { col, row })
    }

    /// Every line of exactly `length` cells that fits on the board.
    pub fn lines(self, length: usize) -> impl Iterator<Item = Line> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            self.cells()
                .filter(move |&start| self.step(start, direction, length as isize - 1).is_some())
                .map(move |start| Line { direction, start, length })
        })
    }
}
