//! One definite shape to build, and how much each move helps.

use super::win::Win;
use piskvorky::rules::{Board, Cell, Direction, Line, Outcome, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    GoesOn,
    /// No other column is full.
    FirstFull,
    Win {
        line: Line,
        fills_board: bool,
    },
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub cells: Vec<Cell>,
    /// Whose marks they must be; where marks are shared, who makes the last.
    pub side: Option<Side>,
    pub last: Option<Cell>,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Reached,
    Lost,
    /// This many of its cells are still free.
    Pending(usize),
}

/// The weight of a move that neither helps nor harms.
pub const IDLE: u32 = 2;

/// Whether a board has too many different moves for its games to be played out again and again.
pub fn is_vast(board: Board) -> bool {
    board.moves() > 100 && board.rows > 1
}

impl Target {
    pub fn of_win(win: Win) -> Target {
        let finish = Finish::Win { line: win.line, fills_board: win.fills_board };
        Target {
            cells: win.line.cells().collect(),
            side: Some(win.side),
            last: Some(win.last),
            finish,
        }
    }

    pub fn draw() -> Target {
        Target { cells: Vec::new(), side: None, last: None, finish: Finish::Draw }
    }

    fn fills_board(&self) -> bool {
        matches!(self.finish, Finish::Draw | Finish::Win { fills_board: true, .. })
    }

    pub fn progress(&self, position: &Position) -> Progress {
        let mut free = 0;
        for &cell in &self.cells {
            match (position.owner(cell), self.side) {
                (None, _) => free += 1,
                (Some(_), Some(side)) if !position.counts_for(cell, side) => return Progress::Lost,
                _ => {}
            }
        }
        let board = position.board();
        let outcome = position.outcome();
        if free > 0 || (self.cells.is_empty() && outcome.is_none()) {
            let last_is_taken = self.last.is_some_and(|cell| position.owner(cell).is_some());
            return if outcome.is_some() || last_is_taken {
                Progress::Lost
            } else {
                Progress::Pending(free)
            };
        }
        let is_reached = match self.finish {
            Finish::GoesOn => outcome.is_none(),
            Finish::FirstFull => {
                outcome.is_none() && position.open_moves().count() + 1 == board.moves()
            }
            Finish::Draw => outcome == Some(Outcome::Draw),
            Finish::Win { line, fills_board } => {
                self.side == Some(position.to_move().other())
                    && (!fills_board || position.moves().len() == board.area())
                    && position.winning_lines() == [line]
            }
        };
        if is_reached { Progress::Reached } else { Progress::Lost }
    }

    /// The marks still to fall before it is complete.
    pub fn distance(&self, position: &Position) -> usize {
        let board = position.board();
        let lacking = |&cell: &Cell| {
            (board.marks_under(cell) + 1).saturating_sub(position.height(board.move_to(cell)))
        };
        self.cells.iter().map(lacking).sum()
    }

    /// How strongly the side to move should favour an open move; 0 if it spoils the target.
    /// `free` is from [`Progress::Pending`]; `block` is the weight of stopping the other side's win.
    pub fn weight(&self, position: &Position, mv: usize, free: usize, block: u32) -> u32 {
        let (board, mover) = (position.board(), position.to_move());
        let (shared, cell) = (board.counts_for(mover, mover.other()), position.landing(mv));
        let is_others = self.side == Some(mover.other());
        let is_part = self.cells.contains(&cell);
        if is_part {
            let too_soon = match free {
                1 => self.fills_board() && position.moves().len() + 1 < board.area(),
                _ => self.last == Some(cell),
            };
            if too_soon || (is_others && (free == 1 || !shared)) {
                return 0;
            } else if free == 1 {
                return 10_000;
            }
        }
        if position.would_win(mv, mover)
            || (self.finish == Finish::FirstFull && position.height(mv) + 1 == board.depth())
        {
            return 0;
        } else if is_part {
            return 60;
        } else if shared {
            let invites_win = board.opened_by(mv).any(|near| position.height(near) > 0);
            return if invites_win { 1 } else { 4 * IDLE };
        } else if block > 0 && position.would_win(mv, mover.other()) {
            return block;
        } else if board.depth() == 1 {
            return if self.fills_board() { spoiling_weight(position, cell) } else { IDLE };
        }
        let above = self.cells.iter().filter(|part| part.col == mv && part.row > cell.row).min();
        match above {
            None => IDLE,
            Some(&part) if self.last == Some(part) && self.fills_board() => 1,
            // Filling the cell just below offers the one above to the other side.
            Some(part) if part.row == cell.row + 1 && self.side == Some(mover) => 1,
            Some(_) => 14,
        }
    }
}

/// A board fills up without a line most often if each mark spoils the opponent's longest run.
fn spoiling_weight(position: &Position, cell: Cell) -> u32 {
    let run = |direction| position.run_through(cell, direction, position.to_move().other()).length;
    let longest = Direction::ALL.into_iter().map(run).max().unwrap_or(1);
    let lacking = position.board().line.saturating_sub(longest);
    IDLE << 3usize.saturating_sub(lacking).pow(2)
}
