//! A game in progress.

use super::{Board, Cell, Direction, Line, Mechanics, Outcome, Side};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// There is no such column or cell.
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
    mechanics: Mechanics,
    /// The board's, kept at hand for the inner loops.
    depth: usize,
    starter: Side,
    owners: Vec<Option<Side>>,
    /// How often each move has been made.
    heights: Vec<usize>,
    moves: Vec<usize>,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board on which `starter` moves first.
    pub fn new(board: Board, starter: Side) -> Position {
        Position {
            board,
            mechanics: board.game.rules().mechanics(),
            depth: board.depth(),
            starter,
            owners: vec![None; board.area()],
            heights: vec![0; board.moves()],
            moves: Vec::with_capacity(board.area()),
            outcome: None,
        }
    }

    /// The position after `moves`, or why one of them is illegal.
    pub fn after(board: Board, starter: Side, moves: &[usize]) -> Result<Position, IllegalMove> {
        let mut position = Position::new(board, starter);
        for &played in moves {
            position.play(played)?;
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

    /// The moves made so far, in order.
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

    /// The number of marks in a column of the board, or in the cell that a move names.
    #[inline]
    pub fn height(&self, played: usize) -> usize {
        self.heights[played]
    }

    /// The number of cells without a mark.
    #[inline]
    pub fn free_cells(&self) -> usize {
        self.owners.len() - self.moves.len()
    }

    /// Whether the move is on the board, and its column or cell is not full.
    #[inline]
    pub fn has_room(&self, played: usize) -> bool {
        self.heights.get(played).is_some_and(|&height| height < self.depth)
    }

    /// The moves that have room, ascending.
    pub fn open_moves(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.heights.len()).filter(|&played| self.has_room(played))
    }

    /// Another name for [`Position::open_moves`].
    pub fn open_columns(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.open_moves()
    }

    /// The cell that a move with room would mark.
    #[inline]
    pub fn landing(&self, played: usize) -> Cell {
        match self.mechanics.marks_fall {
            true => Cell { col: played, row: self.heights[played] },
            false => self.board.last_cell_of(played),
        }
    }

    /// The cell marked by the last move.
    pub fn last_cell(&self) -> Option<Cell> {
        let above = self.landing(*self.moves.last()?);
        Some(Cell { row: above.row - usize::from(self.mechanics.marks_fall), ..above })
    }

    /// Makes a move. A refused move leaves the position as it was.
    pub fn play(&mut self, played: usize) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        } else if played >= self.heights.len() {
            return Err(IllegalMove::Outside);
        } else if !self.has_room(played) {
            return Err(IllegalMove::Full);
        }
        let (side, cell) = (self.to_move(), self.landing(played));
        let makes_line = self.completes_line(cell, side);
        self.owners[cell.col * self.board.rows + cell.row] = Some(side);
        self.heights[played] += 1;
        self.moves.push(played);
        if makes_line {
            self.outcome = Some(self.board.game.rules().outcome_of_line(side));
        } else if self.free_cells() == 0 {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<usize> {
        let played = self.moves.pop()?;
        self.heights[played] -= 1;
        let cell = self.landing(played);
        self.owners[cell.col * self.board.rows + cell.row] = None;
        self.outcome = None;
        Some(played)
    }

    /// Whether that move by `side` would complete a line.
    #[inline]
    pub fn would_win(&self, played: usize, side: Side) -> bool {
        self.has_room(played) && self.completes_line(self.landing(played), side)
    }

    /// Whether that move by the side to move would bring a line within the opponent's reach.
    /// The move is tried, and taken back.
    pub fn would_offer_line(&mut self, played: usize) -> bool {
        let (mut replies, other) = (self.board.opened_by(played), self.to_move().other());
        !replies.is_empty() && self.play(played).is_ok() && {
            let offers = replies.any(|reply| self.would_win(reply, other));
            self.undo();
            offers
        }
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
        let length =
            1 + self.reach(cell, direction, -1, side) + self.reach(cell, direction, 1, side);
        self.mechanics.is_line(length, self.board.line)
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

    /// The lines that ended the game, each at its full length.
    pub fn winning_lines(&self) -> Vec<Line> {
        let (Some(Outcome::Win(_)), Some(cell)) = (self.outcome, self.last_cell()) else {
            return Vec::new();
        };
        let maker = self.to_move().other();
        let runs = Direction::ALL.map(|direction| self.run_through(cell, direction, maker));
        runs.into_iter().filter(|run| self.board.is_line(run.length)).collect()
    }

    /// Whether the mark in `cell` counts towards a line of `side`.
    #[inline]
    pub fn counts_for(&self, cell: Cell, side: Side) -> bool {
        self.owner(cell).is_some_and(|owner| owner == side || self.mechanics.lines_mix_marks)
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
