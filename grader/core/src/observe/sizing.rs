//! How the board that a program plays on follows from the one that it is asked for.

use piskvorky::rules::Board;

/// Where a program takes one side of its board from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The rows that were asked for, and this many more.
    Rows(usize),
    /// The columns that were asked for, and this many more.
    Cols(usize),
    Fixed(usize),
}

impl Extent {
    pub fn of(self, asked: Board) -> usize {
        match self {
            Extent::Rows(more) => asked.rows + more,
            Extent::Cols(more) => asked.cols + more,
            Extent::Fixed(size) => size,
        }
    }

    /// The rule that gives each of these sizes for the board asked for, if there is one.
    pub fn explaining(seen: [(Board, usize); 2]) -> Option<Extent> {
        let rules = [
            Extent::Rows(0),
            Extent::Cols(0),
            Extent::Fixed(seen[0].1),
            Extent::Rows(1),
            Extent::Cols(1),
        ];
        rules.into_iter().find(|rule| seen.iter().all(|&(asked, size)| rule.of(asked) == size))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizing {
    pub rows: Extent,
    pub cols: Extent,
    /// Whether `rows` is only assumed, as no column was seen to fill up.
    pub is_height_assumed: bool,
}

impl Default for Sizing {
    fn default() -> Sizing {
        Sizing { rows: Extent::Rows(0), cols: Extent::Cols(0), is_height_assumed: false }
    }
}

impl Sizing {
    pub fn is_as_asked(self) -> bool {
        self == Sizing::default()
    }

    pub fn actual(self, asked: Board) -> Board {
        Board { rows: self.rows.of(asked), cols: self.cols.of(asked), ..asked }
    }

    /// What to ask for in order to play on `wanted`. Where one number sets both sides of
    /// the board, the larger wish decides.
    pub fn ask(self, wanted: Board) -> Board {
        let (mut rows, mut cols) = (None, None);
        for (extent, size) in [(self.rows, wanted.rows), (self.cols, wanted.cols)] {
            match extent {
                Extent::Rows(more) => rows = rows.max(Some(size.saturating_sub(more))),
                Extent::Cols(more) => cols = cols.max(Some(size.saturating_sub(more))),
                Extent::Fixed(_) => {}
            }
        }
        Board { rows: rows.unwrap_or(wanted.rows), cols: cols.unwrap_or(wanted.cols), ..wanted }
    }
}
