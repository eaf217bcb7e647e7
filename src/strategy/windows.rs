//! A board of any size and line length that keeps its own evaluation up to date.
//!
//! A window is a place where a line fits. Sides are numbered: 0 is the one to
//! move in the position that the board was made from. Each move is a column of its own
//! here, which is one cell tall where marks do not fall.

use crate::rules::{Cell, Position, Side};

/// What a window is worth by the marks it lacks, where marks fall; one that lacks more is worth 1.
const WORTH: [i32; 3] = [0, 12, 4];
/// What a cell that would complete a line is worth.
const THREAT: i32 = 16;
/// The same in a row that falls to its owner when the board fills up.
const TIMELY_THREAT: i32 = 60;

#[derive(Clone, Copy)]
struct Window {
    marks: [usize; 2],
    /// The XOR of its free cells, which names the last one.
    free: usize,
}

pub struct Windows {
    rows: usize,
    line: usize,
    shared: bool,
    windows: Vec<Window>,
    /// The windows through cell `c` are `through[starts[c]..starts[c + 1]]`.
    through: Vec<usize>,
    starts: Vec<usize>,
    /// For each cell and side, the windows that lack only that cell.
    threats: Vec<[u16; 2]>,
    threat_worth: Vec<[i32; 2]>,
    /// What a window is worth, by the marks of its only owner.
    worth: Vec<i32>,
    heights: Vec<usize>,
    free: usize,
    side: usize,
    /// How much better side 0 stands.
    balance: i32,
}

impl Windows {
    pub fn of(position: &Position) -> Windows {
        let board = position.board();
        let index = |cell: Cell| board.move_to(cell) * board.depth() + board.marks_under(cell);
        let lines: Vec<_> = board.lines(board.line).collect();
        let mut starts = vec![0; board.area() + 1];
        for cell in lines.iter().flat_map(|line| line.cells()) {
            starts[index(cell)] += 1;
        }
        for cell in 1..starts.len() {
            starts[cell] += starts[cell - 1];
        }
        let mut through = vec![0; starts[board.area()]];
        let mut windows = vec![Window { marks: [0; 2], free: 0 }; lines.len()];
        for (number, line) in lines.iter().enumerate() {
            for cell in line.cells().map(index) {
                starts[cell] -= 1;
                through[starts[cell]] = number;
                windows[number].free ^= cell;
            }
        }
        let starter = position.moves().len() % 2;
        let threat_worth = |cell: usize| {
            let is_timely = |side: usize| {
                cell % board.depth() % 2 == side ^ starter && board.depth() == board.rows
            };
            [0, 1].map(|side| if is_timely(side) { TIMELY_THREAT } else { THREAT })
        };
        let worth = |marks| match board.game.rules().mechanics().marks_fall {
            true => WORTH.get(board.line - marks).map_or(1, |&worth| worth),
            // Each mark must add more than the last, or scattering them would pay best.
            false => (marks as i32).pow(3),
        };
        let mut made = Windows {
            rows: board.depth(),
            line: board.line,
            shared: board.counts_for(Side::Human, Side::Computer),
            windows,
            through,
            starts,
            threats: vec![[0; 2]; board.area()],
            threat_worth: (0..board.area()).map(threat_worth).collect(),
            worth: std::iter::once(0).chain((1..=board.line).map(worth)).collect(),
            heights: vec![0; board.moves()],
            free: board.area(),
            side: starter,
            balance: 0,
        };
        position.moves().iter().for_each(|&col| made.play(col));
        made
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn free(&self) -> usize {
        self.free
    }

    pub fn has_room(&self, col: usize) -> bool {
        self.heights[col] < self.rows
    }

    /// Whether `side` would complete a line `lift` cells above the column's first free one.
    pub fn wins_at(&self, col: usize, lift: usize, side: usize) -> bool {
        let row = self.heights[col] + lift;
        let side = if self.shared { 0 } else { side };
        row < self.rows && self.threats[col * self.rows + row][side] > 0
    }

    /// Whether a mark in a column with room lets the opponent complete a line that it opens.
    pub fn hands_over(&self, col: usize) -> bool {
        if !self.shared {
            return self.wins_at(col, 1, 1 - self.side);
        }
        let cell = self.landing(col);
        let through = &self.through[self.starts[cell]..self.starts[cell + 1]];
        through.iter().any(|&window| self.windows[window].marks[0] + 2 == self.line)
    }

    /// How much better the side to move stands. Shared marks favour nobody.
    pub fn evaluation(&self) -> i32 {
        match (self.shared, self.side) {
            (true, _) => 0,
            (false, 0) => self.balance,
            (false, _) => -self.balance,
        }
    }

    /// The first free cell of a column.
    pub fn landing(&self, col: usize) -> usize {
        col * self.rows + self.heights[col]
    }

    pub fn play(&mut self, col: usize) {
        self.mark::<true>(self.landing(col));
        self.heights[col] += 1;
        self.free -= 1;
        self.side = 1 - self.side;
    }

    pub fn undo(&mut self, col: usize) {
        self.side = 1 - self.side;
        self.free += 1;
        self.heights[col] -= 1;
        self.mark::<false>(self.landing(col));
    }

    /// Adds or removes the mark of the side to move. Threats on a marked cell
    /// stay counted, since nobody looks at them.
    fn mark<const ADD: bool>(&mut self, cell: usize) {
        let side = if self.shared { 0 } else { self.side };
        let mut gain = 0;
        for &number in &self.through[self.starts[cell]..self.starts[cell + 1]] {
            let window = &mut self.windows[number];
            let others = if ADD { window.free ^ cell } else { window.free };
            window.free ^= cell;
            let before = window.marks[side] - usize::from(!ADD);
            window.marks[side] = before + usize::from(ADD);
            let theirs = window.marks[1 - side];
            if theirs > 0 {
                gain += if before == 0 { self.worth[theirs] } else { 0 };
                continue;
            }
            gain += self.worth[before + 1] - self.worth[before];
            if before + 2 == self.line {
                let count = &mut self.threats[others][side];
                *count = if ADD { *count + 1 } else { *count - 1 };
                if *count == u16::from(ADD) {
                    gain += self.threat_worth[others][side];
                }
            }
        }
        if self.threats[cell][1 - side] > 0 {
            gain += self.threat_worth[cell][1 - side];
        }
        self.balance += if ADD == (side == 0) { gain } else { -gain };
    }
}
