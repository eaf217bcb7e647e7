//! Solves small boards by trying every move, with each side's marks as the bits of a word.

use crate::rules::{Board, Position};
use crate::strategy::{Analysis, ExactSearch, Value};
use std::collections::HashMap;

/// The hardest empty boards of this size are the narrow ones with lines of three, such as
/// 2 × 8. They take about a million nodes, which is well within what `perfect` may spend.
pub const MOST_CELLS: usize = 16;

/// The table starts afresh at this many answers, which keeps it within the solver's 128 MB.
const MOST_KNOWN: usize = 7_000_000;

/// A bit for each move.
type Cells = u16;

/// A place where a line fits.
struct Window {
    cells: Cells,
    /// The cells next to its ends, which would make it too long; none where that is allowed.
    beyond: Cells,
}

pub struct Search {
    all: Cells,
    /// For each move, the windows through its cell.
    windows: Vec<Vec<Window>>,
    /// Whether the mover can force a line, by its marks, the opponent's, and the moves allowed.
    known: HashMap<(Cells, Cells, u8), bool>,
}

fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}

/// The marks of the side to move, and its opponent's.
fn marks(position: &Position) -> (Cells, Cells) {
    position.moves().iter().fold((0, 0), |(mover, other), played| (other, mover | 1 << played))
}

impl Search {
    pub fn new(board: Board, exact_line: bool) -> Search {
        let bit = |cell| 1 << board.move_to(cell);
        let mut windows: Vec<Vec<Window>> = (0..board.area()).map(|_| Vec::new()).collect();
        for line in board.lines(board.line) {
            let ends =
                [-1, line.length as isize].map(|by| board.step(line.start, line.direction, by));
            let beyond = ends.into_iter().flatten().filter(|_| exact_line).map(bit).sum();
            let cells = line.cells().map(bit).sum();
            each(cells).for_each(|at| windows[at].push(Window { cells, beyond }));
        }
        Search { all: board.cells().map(bit).sum(), windows, known: HashMap::new() }
    }

    /// Those of the `free` cells that would give `own` a line.
    fn winning(&self, own: Cells, free: Cells) -> Cells {
        let wins = |&at: &usize| {
            let with = own | 1 << at;
            self.windows[at].iter().any(|it| with & (it.cells | it.beyond) == it.cells)
        };
        each(free).filter(wins).map(|at| 1 << at).sum()
    }

    /// Whether the mover can force a line within this many moves of its own.
    fn can_force(&mut self, own: Cells, other: Cells, moves: u8, budget: &mut u64) -> Option<bool> {
        let free = self.all & !(own | other);
        let moves = moves.min(free.count_ones().div_ceil(2) as u8);
        if moves == 0 {
            return Some(false);
        } else if let Some(&known) = self.known.get(&(own, other, moves)) {
            return Some(known);
        }
        *budget = budget.checked_sub(1)?;
        let mut wins = self.winning(own, free) != 0;
        let has_room = self.windows.iter().flatten().any(|window| window.cells & other == 0);
        if !wins && moves > 1 && has_room {
            let threats = self.winning(other, free);
            for at in each(if threats == 0 { free } else { threats }) {
                wins = wins || self.must_lose(other, own | 1 << at, moves - 1, budget)?;
            }
        }
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert((own, other, moves), wins);
        Some(wins)
    }

    /// Whether every move lets the opponent force a line within this many moves.
    fn must_lose(&mut self, own: Cells, other: Cells, moves: u8, budget: &mut u64) -> Option<bool> {
        let free = self.all & !(own | other);
        if free == 0 || self.winning(own, free) != 0 {
            return Some(false);
        }
        for at in each(free) {
            if !self.can_force(other, own | 1 << at, moves, budget)? {
                return Some(false);
            }
        }
        Some(true)
    }
}

impl ExactSearch for Search {
    fn analyse(&mut self, position: &Position, budget: &mut u64) -> Option<Analysis> {
        let (own, other) = marks(position);
        let mut values = Vec::new();
        for at in position.open_moves() {
            let own = own | 1 << at;
            let value = if position.would_win(at, position.to_move())
                || self.must_lose(other, own, u8::MAX, budget)?
            {
                Value::Win
            } else if self.can_force(other, own, u8::MAX, budget)? {
                Value::Loss
            } else {
                Value::Draw
            };
            values.push((at, value));
        }
        let value = values.iter().map(|&(_, value)| value).max()?;
        let best = values.iter().filter(|(_, own)| *own == value).map(|&(at, _)| at).collect();
        Some(Analysis { value, best })
    }

    fn wins_within(&mut self, position: &Position, moves: usize, budget: &mut u64) -> Option<bool> {
        let (own, other) = marks(position);
        let moves = moves.min(MOST_CELLS) as u8;
        Some(position.outcome().is_none() && self.can_force(own, other, moves, budget)?)
    }
}
