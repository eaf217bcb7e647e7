//! What a helper function is asked, and the engine's answer. Nothing is asked that an
//! assignment leaves open, such as a move after the game's end.

use piskvorky::assignment::{Does, Takes};
use piskvorky::rules::{Board, Cell, Outcome, Position, Side};
use std::collections::{BTreeMap, HashSet};

/// All about a helper that decides what it can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub does: Does,
    pub has_mark: bool,
    pub has_move: bool,
    /// Whether it takes the move as a row and a column.
    pub has_row: bool,
}

/// A move in both its forms. All count from 0, the row from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spot {
    pub mv: i64,
    pub row: i64,
    pub col: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    pub position: Position,
    pub side: Side,
    pub spot: Spot,
    pub right: Right,
}

/// The right answer, by its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Right {
    Line,
    NoLine,
    /// Only the other side has one.
    OthersLine,
    Full,
    NotFull,
    Room,
    NoRoom,
    Outside,
    /// The board with that cell marked.
    Marked(Cell),
}

impl Right {
    pub fn is_yes(self) -> bool {
        matches!(self, Right::Line | Right::Full | Right::Room | Right::Marked(_))
    }
}

impl Kind {
    pub fn of(does: Does, takes: &[Takes]) -> Kind {
        Kind {
            does,
            has_mark: takes.contains(&Takes::Mark),
            has_move: takes.iter().any(|it| !matches!(it, Takes::Board | Takes::Mark)),
            has_row: takes.contains(&Takes::Row),
        }
    }

    pub fn questions(self, positions: &[Position]) -> Vec<Question> {
        let mut all = Vec::new();
        if matches!(self.does, Does::IsValid | Does::MakeMove) {
            for position in emptiest_and_fullest(positions) {
                let moves = 0..position.board().moves();
                all.extend(moves.filter_map(|mv| self.of_move(&position, mv)));
                all.extend(self.outside(&position));
            }
        }
        for (index, position) in positions.iter().enumerate() {
            let before = before_last_move(position);
            match self.does {
                Does::HasWon => {
                    all.extend([position, &before].into_iter().flat_map(|it| self.of_lines(it)));
                }
                Does::IsFull => all.extend([position, &before].map(of_fullness)),
                _ => {
                    let any = index % position.board().moves();
                    let moves = position.moves().iter().rev().take(2).chain([&any]);
                    all.extend(moves.filter_map(|&mv| self.of_move(&before, mv)));
                }
            }
        }
        if !self.has_move {
            let empty = |it: &Position| Position::new(it.board(), it.starter());
            all.extend(positions.iter().map(empty).flat_map(|position| match self.does {
                Does::IsFull => vec![of_fullness(&position)],
                _ => self.of_lines(&position),
            }));
        }
        let mut seen = HashSet::new();
        all.retain(|question| seen.insert(question.clone()));
        all
    }

    /// Whether a function that always says the same would get one of them wrong.
    pub fn is_tested_by(self, questions: &[Question]) -> bool {
        let has = |yes| questions.iter().any(|question| question.right.is_yes() == yes);
        has(true) && (has(false) || self.does == Does::MakeMove)
    }

    fn of_lines(self, position: &Position) -> Vec<Question> {
        let (board, mover) = (position.board(), position.to_move().other());
        let spot = position.last_cell().map(|cell| Spot::of(board, cell));
        if self.has_move && spot.is_none() {
            return Vec::new();
        }
        let spot = spot.unwrap_or_default();
        let ask = |side, right| Question { position: position.clone(), side, spot, right };
        // The last move comes only with its own mark, and a line of mixed marks is nobody's own.
        let asks_other = self.has_mark && !self.has_move && !board.counts_for(mover, mover.other());
        let (own, other) = match has_line(position) {
            true => (Right::Line, Right::OthersLine),
            false => (Right::NoLine, Right::NoLine),
        };
        let other = asks_other.then(|| ask(mover.other(), other));
        [ask(mover, own)].into_iter().chain(other).collect()
    }

    /// Where marks fall, a row is that of the cell where the mark lands. Whether a free cell
    /// above it is valid is left open.
    fn of_move(self, position: &Position, mv: usize) -> Option<Question> {
        let board = position.board();
        let (cell, right) = match (position.has_room(mv), self.does) {
            (true, Does::MakeMove) => (position.landing(mv), Right::Marked(position.landing(mv))),
            (false, Does::MakeMove) => return None,
            (true, _) => (position.landing(mv), Right::Room),
            (false, _) => (board.last_cell_of(mv), Right::NoRoom),
        };
        let (side, spot) = (position.to_move(), Spot::of(board, cell));
        Some(Question { position: position.clone(), side, spot, right })
    }

    /// Just past each edge, where a negative index or a flat list would wrap round, and far off.
    fn outside(self, position: &Position) -> Vec<Question> {
        let board = position.board();
        let past = |count: usize| [-1, count as i64, -2, count as i64 + 1, count as i64 + 100];
        let spots: Vec<Spot> = match self.has_row {
            _ if self.does != Does::IsValid => Vec::new(),
            false => past(board.moves()).map(|mv| Spot { mv, row: 0, col: mv }).into(),
            true => {
                let (floor, spot) = (board.rows as i64 - 1, Spot::default());
                let rows = past(board.rows).map(|row| Spot { row, ..spot });
                let cols = |row| past(board.cols).map(|col| Spot { row, col, ..spot });
                [rows, cols(0), cols(floor)].concat()
            }
        };
        let (side, right) = (position.to_move(), Right::Outside);
        let ask = |spot| Question { position: position.clone(), side, spot, right };
        spots.into_iter().map(ask).collect()
    }
}

impl Spot {
    fn of(board: Board, cell: Cell) -> Spot {
        let (mv, row) = (board.move_to(cell), board.rows - 1 - cell.row);
        Spot { mv: mv as i64, row: row as i64, col: cell.col as i64 }
    }
}

impl Question {
    /// Whether a sound function with a slightly different job answers otherwise here: one that
    /// leaves the range to its caller, tells a draw, or tells the end of the game.
    pub fn is_borderline(&self) -> bool {
        match self.right {
            Right::Outside => true,
            Right::Full => has_line(&self.position),
            Right::NoLine => self.position.free_cells() == 0,
            _ => false,
        }
    }
}

fn has_line(position: &Position) -> bool {
    matches!(position.outcome(), Some(Outcome::Win(_)))
}

fn of_fullness(position: &Position) -> Question {
    let right = if position.free_cells() == 0 { Right::Full } else { Right::NotFull };
    Question { position: position.clone(), side: Side::Human, spot: Spot::default(), right }
}

fn before_last_move(position: &Position) -> Position {
    let mut before = position.clone();
    before.undo();
    before
}

/// On each board, the empty position and the fullest one in which the game goes on.
fn emptiest_and_fullest(positions: &[Position]) -> Vec<Position> {
    let mut fullest = BTreeMap::new();
    for position in positions {
        let known = fullest.entry((position.board().area(), position.board())).or_insert(position);
        if position.moves().len() > known.moves().len() {
            *known = position;
        }
    }
    let both = |it: &Position| [Position::new(it.board(), it.starter()), before_last_move(it)];
    fullest.into_values().flat_map(both).collect()
}
