//! Invalid moves, made on purpose.

use piskvorky::rules::{Cell, Position, Side};

/// A kind of invalid move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fumble {
    /// So many columns left of the first.
    Below(i64),
    /// The negative index that Python takes for the first column.
    WrapsToFirst,
    /// So many columns right of the last.
    Above(i64),
    /// An open column plus this, which wraps round to it in a small integer.
    Overflows(i64),
    /// Too large, though its first digit alone would do.
    ExtraDigit,
    Full,
    FirstColumnFull,
    LastColumnFull,
    /// A full column whose top mark is that side's.
    ToppedBy(Side),
}

impl Fumble {
    /// The column from 0, if the position allows this mistake.
    fn column(self, position: &Position) -> Option<i64> {
        let board = position.board();
        let cols = board.cols as i64;
        let mut full = (0..board.cols).filter(|&col| !position.has_room(col));
        let col = match self {
            Fumble::Below(by) => return Some(-by),
            Fumble::WrapsToFirst => return Some(-cols),
            Fumble::Above(by) => return Some(cols - 1 + by),
            Fumble::Overflows(by) => {
                return Some(position.open_columns().next()? as i64 + by).filter(|&c| c >= cols);
            }
            Fumble::ExtraDigit => return [11, 111, 1111].into_iter().find(|&col| col >= cols),
            Fumble::Full => {
                full.nth(position.moves().len() % 2).or(position.last_cell().map(|cell| cell.col))
            }
            Fumble::FirstColumnFull => Some(0),
            Fumble::LastColumnFull => Some(board.cols - 1),
            Fumble::ToppedBy(side) => {
                full.find(|&col| position.owner(Cell { col, row: board.rows - 1 }) == Some(side))
            }
        };
        col.filter(|&col| !position.has_room(col)).map(|col| col as i64)
    }
}

/// Invalid moves made one after another in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Burst {
    pub by: Side,
    pub fumbles: Vec<Fumble>,
    /// Whether it waits until the game is well on.
    pub late: bool,
}

impl Burst {
    /// The columns to name now; `None` if the time has not come.
    pub fn columns(&self, position: &Position) -> Option<Vec<i64>> {
        let board = position.board();
        let is_well_on = match board.game.has_one_row() {
            true => position.moves().len() >= 3,
            false => position.moves().len() + 3 >= board.area(),
        };
        let is_due = position.to_move() == self.by && (is_well_on || !self.late);
        self.fumbles.iter().map(|fumble| fumble.column(position).filter(|_| is_due)).collect()
    }
}
