//! How a board lies in a word: column after column from the floor up, with one
//! spare bit above each, so that no line runs from one column into the next.

use super::word::Word;

pub const MAX_ROWS: usize = 40;
pub const MAX_COLS: usize = 32;

pub trait Shape: Copy {
    type Word: Word;

    fn rows(self) -> u32;
    fn cols(self) -> u32;
    /// The lowest cell of each column.
    fn floor(self) -> Self::Word;
    /// The top row, and every second one below it.
    fn top_parity(self) -> Self::Word;

    #[inline(always)]
    fn stride(self) -> u32 {
        self.rows() + 1
    }

    #[inline(always)]
    fn cells(self) -> Self::Word {
        (self.floor() << self.rows()) - self.floor()
    }

    #[inline(always)]
    fn column(self, col: u32) -> Self::Word {
        ((Self::Word::ONE << self.rows()) - Self::Word::ONE) << (col * self.stride())
    }

    /// The first free cell of each column.
    #[inline(always)]
    fn playable(self, taken: Self::Word) -> Self::Word {
        (taken + self.floor()) & self.cells()
    }

    /// The free cells that would complete a line of `stones`.
    #[inline(always)]
    fn threats(self, stones: Self::Word, taken: Self::Word) -> Self::Word {
        let along = |step: u32| {
            let (before, after) = (stones << step, stones >> step);
            let two_before = before & (stones << (2 * step));
            let two_after = after & (stones >> (2 * step));
            (two_before & (after | (stones << (3 * step))))
                | (two_after & (before | (stones >> (3 * step))))
        };
        let stride = self.stride();
        let upright = (stones << 1) & (stones << 2) & (stones << 3);
        (upright | along(stride - 1) | along(stride) | along(stride + 1)) & (self.cells() ^ taken)
    }

    /// Each column up to its lowest cell of `stops`, or whole if it has none.
    #[inline(always)]
    fn up_to(self, stops: Self::Word) -> Self::Word {
        let stops = stops | (self.floor() << self.rows());
        ((stops - self.floor()) ^ stops) & self.cells()
    }

    /// The columns in reverse order, spare bits included.
    #[inline(always)]
    fn mirror(self, word: Self::Word) -> Self::Word {
        let column = (Self::Word::ONE << self.stride()) - Self::Word::ONE;
        (0..self.cols()).fold(Self::Word::ZERO, |mirrored, col| {
            (mirrored << self.stride()) | ((word >> (col * self.stride())) & column)
        })
    }
}

/// The first cell of each line of four in `stones` whose cells lie `step` bits apart.
#[inline(always)]
pub fn lines<W: Word>(stones: W, step: u32) -> W {
    let pairs = stones & (stones >> step);
    pairs & (pairs >> (2 * step))
}

/// Six rows and seven columns, known to the compiler.
#[derive(Clone, Copy)]
pub struct Standard;

impl Shape for Standard {
    type Word = u64;

    fn rows(self) -> u32 {
        6
    }

    fn cols(self) -> u32 {
        7
    }

    fn floor(self) -> u64 {
        ((1 << 49) - 1) / ((1 << 7) - 1)
    }

    fn top_parity(self) -> u64 {
        self.floor() * 0b10_1010
    }
}

/// Any board that fits in `W`.
#[derive(Clone, Copy)]
pub struct AnyShape<W> {
    rows: u32,
    cols: u32,
    floor: W,
    top_parity: W,
}

impl<W: Word> AnyShape<W> {
    pub fn new(rows: u32, cols: u32) -> Self {
        let floor = (0..cols).fold(W::ZERO, |floor, col| floor | (W::ONE << (col * (rows + 1))));
        let top_parity = (0..rows).rev().step_by(2).fold(W::ZERO, |all, row| all | (floor << row));
        AnyShape { rows, cols, floor, top_parity }
    }
}

impl<W: Word> Shape for AnyShape<W> {
    type Word = W;

    fn rows(self) -> u32 {
        self.rows
    }

    fn cols(self) -> u32 {
        self.cols
    }

    fn floor(self) -> W {
        self.floor
    }

    fn top_parity(self) -> W {
        self.top_parity
    }
}
