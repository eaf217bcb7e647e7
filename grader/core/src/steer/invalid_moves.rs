//! Invalid moves, made on purpose.

use piskvorky::notation::Named;
use piskvorky::rules::{Position, Side};

/// A kind of invalid move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidMove {
    /// This many moves before the first.
    Below(i64),
    /// The negative index that Python takes for the first move.
    WrapsToFirst,
    /// This many moves past the last.
    Above(i64),
    /// A valid row, and the column just left of the board.
    LeftOfBoard,
    /// A valid row, and the column just right of the board.
    RightOfBoard,
    /// A valid move plus this, which wraps round to it in a small integer.
    Overflows(i64),
    /// Too large, though its first digit alone would do.
    ExtraDigit,
    /// A column or cell with no room.
    Full,
    FirstFull,
    LastFull,
    /// One with no room, whose last mark is that side's.
    ToppedBy(Side),
}

impl InvalidMove {
    /// What to name, if the position allows this mistake.
    pub fn named(self, position: &Position) -> Option<Named> {
        let board = position.board();
        let moves = board.moves() as i64;
        let first_open = position.open_moves().next()? as i64;
        let cols = board.cols as i64;
        let is_free = |mv: i64| (0..moves).contains(&mv) && position.has_room(mv as usize);
        // An unchecked column wraps round within its row, or into the row before or after it.
        // A program that finds that cell taken refuses the move by luck.
        let beside = |col: i64| {
            let wraps_to_free_cells =
                |row: &i64| is_free(row * cols + col) && is_free(row * cols + col.rem_euclid(cols));
            let row = (0..board.rows as i64).find(wraps_to_free_cells);
            Some(Named::Beside { row: row.unwrap_or(first_open / cols), col })
        };
        let mut full = (0..board.moves()).filter(|&mv| !position.has_room(mv));
        let taken = match self {
            InvalidMove::Below(by) => return Some(Named::Move(-by)),
            InvalidMove::WrapsToFirst => return Some(Named::Move(-moves)),
            InvalidMove::Above(by) => return Some(Named::Move(moves - 1 + by)),
            InvalidMove::LeftOfBoard => return beside(-1),
            InvalidMove::RightOfBoard => return beside(cols),
            InvalidMove::Overflows(by) => {
                return Some(first_open + by).filter(|&it| it >= moves).map(Named::Move);
            }
            InvalidMove::ExtraDigit => {
                return [11, 111, 1111].into_iter().find(|&it| it >= moves).map(Named::Move);
            }
            InvalidMove::Full => {
                full.nth(position.moves().len() % 2).or(position.moves().last().copied())
            }
            InvalidMove::FirstFull => Some(0),
            InvalidMove::LastFull => Some(board.moves() - 1),
            InvalidMove::ToppedBy(side) => {
                full.find(|&mv| position.owner(board.last_cell_of(mv)) == Some(side))
            }
        };
        taken.filter(|&mv| !position.has_room(mv)).map(Named::from)
    }

    /// Whether it is invalid for lack of room, and so needs marks on the board.
    pub fn is_on_the_board(self) -> bool {
        use InvalidMove::{FirstFull, Full, LastFull, ToppedBy};
        matches!(self, Full | FirstFull | LastFull | ToppedBy(_))
    }
}

/// The earliest time in a game for invalid moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    AtOnce,
    AfterThreeMoves,
    WithThreeCellsLeft,
}

/// How a game goes on after invalid moves. A draw shows the most, but on a large board it is long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Draw,
    Win,
}

/// Invalid moves made one after another in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidMoves {
    pub by: Side,
    pub moves: Vec<InvalidMove>,
    pub when: When,
    pub sequel: Sequel,
}

impl InvalidMoves {
    /// What to name now; `None` if the time has not come.
    pub fn due(&self, position: &Position) -> Option<Vec<Named>> {
        let is_time = match self.when {
            When::AtOnce => true,
            When::AfterThreeMoves => position.moves().len() >= 3,
            When::WithThreeCellsLeft => position.free_cells() <= 3,
        };
        let is_due = position.to_move() == self.by && is_time;
        self.moves.iter().map(|invalid| invalid.named(position).filter(|_| is_due)).collect()
    }
}
