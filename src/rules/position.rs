//! A game in progress.

use super::{Board, Cell, Direction, Line, Outcome, Side};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// There is no such column.
    #[error("it is outside the board")]
    Outside,
    /// The column is full, or the cell is taken.
    #[error("there is no room left there")]
    Full,
    /// The game is over.
    #[error("the game is already over")]
    GameOver,
}

/// The marks on a board, and the moves that put them there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    starter: Side,
    owners: Vec<Option<Side>>,
    heights: Vec<usize>,
    moves: Vec<usize>,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board on which `starter` moves first.
    pub fn new(board: Board, starter: Side) -> Position {
        Position {
            board,
            starter,
            owners: vec![None; board.area()],
            heights: vec![0; board.cols],
            moves: Vec::with_capacity(board.area()),
            outcome: None,
        }
    }

    /// The position after `moves`, or why one of them is illegal.
    pub fn after(board: Board, starter: Side, moves: &[usize]) -> Result<Position, IllegalMove> {
        let mut position = Position::new(board, starter);
        for &col in moves {
            position.play(col)?;
        }
        Ok(position)
    }

    /// The board played on.
    #[inline]
    pub fn board(&self) -> Board {
        self.board
    }

    /// The side that moves first.
    #[inline]
    pub fn starter(&self) -> Side {
        self.starter
    }

    /// The columns played so far, in order.
    #[inline]
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// The side whose turn it is, or would be if the game went on.
    #[inline]
    pub fn to_move(&self) -> Side {
        match self.moves.len() % 2 {
            0 => self.starter,
            _ => self.starter.other(),
        }
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Who marked a cell of the board.
    #[inline]
    pub fn owner(&self, cell: Cell) -> Option<Side> {
        self.owners[cell.col * self.board.rows + cell.row]
    }

    /// The number of marks in a column of the board.
    #[inline]
    pub fn height(&self, col: usize) -> usize {
        self.heights[col]
    }

    /// Whether the column exists and is not full.
    #[inline]
    pub fn has_room(&self, col: usize) -> bool {
        self.heights.get(col).is_some_and(|&height| height < self.board.rows)
    }

    /// The columns that are not full, ascending.
    pub fn open_columns(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.board.cols).filter(|&col| self.has_room(col))
    }

    /// The cell marked by the last move.
    pub fn last_cell(&self) -> Option<Cell> {
        let &col = self.moves.last()?;
        Some(Cell { col, row: self.heights[col] - 1 })
    }

    /// Makes a move. A refused move leaves the position as it was.
    pub fn play(&mut self, col: usize) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        } else if col >= self.board.cols {
            return Err(IllegalMove::Outside);
        } else if !self.has_room(col) {
            return Err(IllegalMove::Full);
        }
        let side = self.to_move();
        let wins = self.would_win(col, side);
        self.owners[col * self.board.rows + self.heights[col]] = Some(side);
        self.heights[col] += 1;
        self.moves.push(col);
        if wins {
            self.outcome = Some(Outcome::Win(side));
        } else if self.moves.len() == self.board.area() {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<usize> {
        let col = self.moves.pop()?;
        self.heights[col] -= 1;
        self.owners[col * self.board.rows + self.heights[col]] = None;
        self.outcome = None;
        Some(col)
    }

    /// Whether a mark of `side` dropped into `col` would complete a line.
    #[inline]
    pub fn would_win(&self, col: usize, side: Side) -> bool {
        self.has_room(col) && self.completes_line(Cell { col, row: self.heights[col] }, side)
    }

    /// Whether a mark of `side` in `cell` would complete a line, whatever lies under it.
    #[inline]
    pub fn completes_line(&self, cell: Cell, side: Side) -> bool {
        // Written out, so that each direction's steps are constants.
        self.completes_in(cell, Direction::Row, side)
            || (self.board.rows > 1
                && (self.completes_in(cell, Direction::Column, side)
                    || self.completes_in(cell, Direction::DiagonalUp, side)
                    || self.completes_in(cell, Direction::DiagonalDown, side)))
    }

    #[inline(always)]
    fn completes_in(&self, cell: Cell, direction: Direction, side: Side) -> bool {
        1 + self.reach(cell, direction, -1, side) + self.reach(cell, direction, 1, side)
            >= self.board.line
    }

    /// The unbroken line that a mark of `side` in `cell` would be part of.
    pub fn run_through(&self, cell: Cell, direction: Direction, side: Side) -> Line {
        let back = self.reach(cell, direction, -1, side);
        Line {
            direction,
            start: self.board.step(cell, direction, -(back as isize)).unwrap_or(cell),
            length: 1 + back + self.reach(cell, direction, 1, side),
        }
    }

    /// The lines that won the game, each at its full length.
    pub fn winning_lines(&self) -> Vec<Line> {
        let (Some(Outcome::Win(side)), Some(cell)) = (self.outcome, self.last_cell()) else {
            return Vec::new();
        };
        let runs = Direction::ALL.map(|direction| self.run_through(cell, direction, side));
        runs.into_iter().filter(|run| run.length >= self.board.line).collect()
    }

    /// Whether the mark in `cell` counts towards a line of `side`.
    #[inline]
    pub fn counts_for(&self, cell: Cell, side: Side) -> bool {
        self.owner(cell).is_some_and(|owner| owner == side || self.board.game.shares_marks())
    }

    #[inline(always)]
    fn reach(&self, from: Cell, direction: Direction, way: isize, side: Side) -> usize {
        let mut cell = from;
        let mut count = 0;
        while let Some(next) = self.board.step(cell, direction, way)
            && self.counts_for(next, side)
        {
            cell = next;
            count += 1;
        }
        count
    }
}
