//! Which of the few boards that can come next some output shows.

use super::layout::{Layout, Mark, Row};
use super::screen::Screen;
use super::style::Style;
use super::text::{is_wordy, ruler};
use piskvorky::rules::{Cell, Position, Side};
use std::ops::RangeInclusive;

/// How a board that was shown relates to the known position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// It lacks the last move.
    Before,
    Same,
    /// The computer has played this column as well.
    Reply(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    pub relation: Relation,
    /// The lines that hold its marks.
    pub lines: RangeInclusive<usize>,
}

/// How a board differs from the known position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    pub missing: Vec<Cell>,
    /// Cells that show the other side's mark.
    pub changed: Vec<Cell>,
    pub extra: Vec<(Cell, Side)>,
}

impl Difference {
    fn size(&self) -> usize {
        self.missing.len() + self.changed.len() + self.extra.len()
    }

    /// Whether the board holds the whole position, and more.
    pub fn only_adds(&self) -> bool {
        self.missing.is_empty() && self.changed.is_empty() && !self.extra.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    pub boards: Vec<Shown>,
    /// The last board that is none of those that can come next.
    pub wrong: Option<Difference>,
    /// The computer's moves as announced, in the program's numbers.
    pub announced: Vec<i64>,
}

impl Sight {
    /// The computer's move, as the boards show it.
    pub fn reply(&self) -> Option<usize> {
        self.boards.iter().rev().find_map(|board| match board.relation {
            Relation::Reply(col) => Some(col),
            _ => None,
        })
    }

    pub fn shows_last_move(&self) -> bool {
        self.boards.iter().any(|board| board.relation != Relation::Before)
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.wrong.is_none() && self.announced.is_empty()
    }

    /// Whether it shows play beyond the known position.
    pub fn goes_further(&self) -> bool {
        self.reply().is_some() || self.wrong.as_ref().is_some_and(Difference::only_adds)
    }
}

/// `marks` are the human's and the computer's.
pub fn look(screen: &Screen, style: &Style, marks: [Mark; 2], position: &Position) -> Sight {
    let mut sight = Sight::default();
    if let Some(announcement) = &style.announcement {
        sight.announced = screen.lines.iter().filter_map(|line| announcement.read(line)).collect();
    }
    let Some(layout) = style.layout(position.board(), marks) else { return sight };
    for mut rows in pictures(screen, &layout) {
        if layout.upside_down {
            rows.reverse();
        }
        let first_new = sight.boards.len();
        split_into_boards(&rows, position, &mut sight);
        if layout.upside_down {
            sight.boards[first_new..].reverse();
        }
    }
    sight
}

/// The rows that hold marks, with their line numbers, in runs that no text or ruler interrupts.
pub fn pictures(screen: &Screen, layout: &Layout) -> Vec<Vec<(usize, Row)>> {
    let marks = layout.marks.map(|mark| mark.character);
    let mut runs = vec![Vec::new()];
    for (index, line) in screen.lines.iter().enumerate() {
        let wordy = is_wordy(&line.text, marks);
        let row = if wordy || !line.text.contains(marks) { Row::new() } else { layout.read(line) };
        let run = runs.last_mut().expect("there is always a run");
        if !row.is_empty() {
            run.push((index, row));
        } else if !run.is_empty() && (wordy || ruler(&line.text).is_some()) {
            runs.push(Vec::new());
        }
    }
    runs.retain(|run| !run.is_empty());
    runs
}

/// Empty rows cannot be counted on, so a board ends where the expected marks are used up.
/// The top of one board may look like the whole of another, so all the rows have a say.
fn split_into_boards(rows: &[(usize, Row)], position: &Position, sight: &mut Sight) {
    let board = position.board();
    let tallest = (0..board.cols).map(|col| position.height(col)).max().unwrap_or(0);
    let board_at = |start: usize, height: usize| {
        let picture = rows[start..].get(..height).filter(|_| (1..=board.rows).contains(&height))?;
        let (one, other) = (picture[0].0, picture[height - 1].0);
        let relation = relation(&compare(picture, position), position)?;
        Some(Shown { relation, lines: one.min(other)..=one.max(other) })
    };
    if board.rows == 1 {
        for start in 0..rows.len() {
            match board_at(start, 1) {
                Some(shown) => sight.boards.push(shown),
                None => sight.wrong = Some(compare(&rows[start..=start], position)),
            }
        }
        return;
    }
    // For each row at which true boards can end, the last of them and where it starts.
    let mut ending_at: Vec<Option<(usize, Shown)>> = vec![None; rows.len() + 1];
    let mut ends = Vec::new();
    for start in 0..=rows.len() {
        if start == 0 || ending_at[start].is_some() {
            ends.push(start);
            for height in [tallest, tallest + 1, tallest.saturating_sub(1)] {
                if ending_at.get(start + height) == Some(&None) {
                    ending_at[start + height] = board_at(start, height).map(|shown| (start, shown));
                }
            }
        }
    }
    let mut end = rows.len();
    if ends.last() != Some(&end) {
        let rests = ends.iter().rev().take(3).map(|&at| (at, compare(&rows[at..], position)));
        let (at, wrong) = rests.min_by_key(|(_, wrong)| wrong.size()).expect("0 is an end");
        (end, sight.wrong) = (at, Some(wrong));
    }
    let first_new = sight.boards.len();
    while let Some((start, shown)) = ending_at[end].take() {
        sight.boards.push(shown);
        end = start;
    }
    sight.boards[first_new..].reverse();
}

/// `picture` has its top row first.
fn compare(picture: &[(usize, Row)], position: &Position) -> Difference {
    let board = position.board();
    let mut difference = Difference::default();
    let mut present = 0;
    for (row, (_, marks)) in picture.iter().rev().enumerate() {
        for &(col, side) in marks {
            let cell = Cell { col, row };
            if col >= board.cols || row >= position.height(col) {
                difference.extra.push((cell, side));
                continue;
            }
            present += 1;
            if !position.counts_for(cell, side) {
                difference.changed.push(cell);
            }
        }
    }
    if present < position.moves().len() {
        let is_shown = |cell: &Cell| {
            let marks = picture.iter().rev().nth(cell.row).map(|(_, marks)| marks);
            marks.is_some_and(|marks| marks.iter().any(|mark| mark.0 == cell.col))
        };
        let taken = (0..board.cols)
            .flat_map(|col| (0..position.height(col)).map(move |row| Cell { col, row }));
        difference.missing = taken.filter(|cell| !is_shown(cell)).collect();
    }
    difference
}

fn relation(difference: &Difference, position: &Position) -> Option<Relation> {
    match (&difference.missing[..], &difference.changed[..], &difference.extra[..]) {
        ([], [], []) => Some(Relation::Same),
        (&[cell], [], []) if Some(cell) == position.last_cell() => Some(Relation::Before),
        ([], [], &[(cell, side)]) => {
            let lands = position.has_room(cell.col) && position.height(cell.col) == cell.row;
            let is_computers = side == Side::Computer || position.board().game.shares_marks();
            (lands && is_computers).then_some(Relation::Reply(cell.col))
        }
        _ => None,
    }
}
