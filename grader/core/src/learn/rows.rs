//! Where the cells stand in a drawing, and what stands around them in a row.

use super::page::Page;
use piskvorky::assignment::Columns;
use piskvorky::rules::{Board, Cell, Position};
use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

const MOST_LINES_A_ROW: usize = 4;
const WIDEST_CELL: usize = 12;
const WIDEST_MARGIN: usize = 40;

/// One board as the model drew it.
pub struct Sample<'a> {
    pub page: &'a Page<'a>,
    pub position: Position,
    /// The lines of the rows that were read. Free rows may be missing.
    pub seen: RangeInclusive<usize>,
}

impl Sample<'_> {
    pub fn board(&self) -> Board {
        self.position.board()
    }
}

/// The lattice of a drawing's marks.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub upside_down: bool,
    /// The lines from one row to the next.
    pub step: usize,
    /// The characters before the first mark of a row, and from one mark to the next.
    offset: usize,
    pub pitch: usize,
}

impl Lattice {
    /// The one on which every mark of these samples, all of one board, stands.
    pub fn of(samples: &[&Sample], upside_down: bool) -> Option<Lattice> {
        let mut all = (1..=MOST_LINES_A_ROW).flat_map(|step| {
            (1..=WIDEST_CELL).flat_map(move |pitch| {
                (0..WIDEST_MARGIN).map(move |offset| Lattice { upside_down, step, offset, pitch })
            })
        });
        all.find(|lattice| {
            samples.iter().all(|sample| {
                let marks = sample.page.game.trace.characters();
                sample.board().cells().all(|cell| {
                    let mark = sample.position.owner(cell).map(|side| marks[side as usize]);
                    mark.is_none() || lattice.shown(sample, cell) == mark
                })
            })
        })
    }

    /// The lines from the first row to the last.
    pub fn lines(self, sample: &Sample) -> Option<Range<usize>> {
        let height = (sample.board().rows - 1) * self.step + 1;
        // Where marks fall, only the row on the floor is sure to have been read.
        let top = match self.upside_down {
            true => *sample.seen.start(),
            false => (sample.seen.end() + 1).checked_sub(height)?,
        };
        (top + height <= sample.page.lines.len()).then_some(top..top + height)
    }

    /// The row that is drawn at that place.
    fn row<'a>(self, sample: &Sample<'a>, place: usize) -> Option<&'a str> {
        Some(&sample.page.lines[self.lines(sample)?.start + place * self.step])
    }

    fn shown(self, sample: &Sample, cell: Cell) -> Option<char> {
        let place = if self.upside_down { cell.row } else { sample.board().rows - 1 - cell.row };
        Some(
            self.row(sample, place)?
                .chars()
                .nth(self.offset + cell.col * self.pitch)
                .unwrap_or(' '),
        )
    }

    /// What stands in the place of a mark where there is none.
    pub fn free_signs(self, samples: &[&Sample]) -> BTreeSet<char> {
        let mut signs = BTreeSet::new();
        for sample in samples {
            let free = sample.board().cells().filter(|&cell| sample.position.owner(cell).is_none());
            signs.extend(free.filter_map(|cell| self.shown(sample, cell)));
        }
        signs
    }

    /// Each row in the order of drawing, if cells are this wide.
    pub fn rows(self, samples: &[&Sample], width: usize) -> Option<Vec<Columns>> {
        let board = samples.first()?.board();
        let first = (self.offset + 1).checked_sub(width)?;
        let end = self.offset + (board.cols - 1) * self.pitch + 1;
        let mut rows = Vec::new();
        for place in 0..board.rows {
            // The others may have been trimmed.
            let lines = samples.iter().filter_map(|sample| self.row(sample, place));
            let line = format!("{:end$}", lines.max_by_key(|line| line.chars().count())?);
            let part = |from, to| line.chars().take(to).skip(from).collect::<String>();
            let mut row = Columns::default();
            (row.start, row.each) = (part(0, first), "{cell}".to_owned());
            row.between = part(self.offset + 1, first + self.pitch);
            row.end = part(end, usize::MAX);
            // The point of a float belongs to its cell.
            if let [Some(between), Some(end)] =
                [&row.between, &row.end].map(|it| it.strip_prefix('.'))
            {
                (row.each, row.between, row.end) = ("{cell}.".into(), between.into(), end.into());
            }
            rows.push(row);
        }
        label(rows.iter_mut().map(|row| &mut row.start).collect());
        label(rows.iter_mut().map(|row| &mut row.end).collect());
        Some(rows)
    }
}

/// Where the last number or word of a text stands.
fn last_word(text: &str) -> Option<Range<usize>> {
    let end = text.trim_end_matches(|it: char| !it.is_ascii_alphanumeric()).len();
    let start = text[..end].trim_end_matches(|it: char| it.is_ascii_alphanumeric()).len();
    (start < end).then_some(start..end)
}

/// Puts a placeholder for the last word of a text, and for the spaces that pad it to `width`.
pub fn with_placeholder(text: &str, placeholder: &str, width: usize) -> Option<String> {
    let word = last_word(text)?;
    let before = text[..word.start].strip_suffix(&" ".repeat(width.saturating_sub(word.len())))?;
    Some(format!("{before}{placeholder}{}", &text[word.end..]))
}

/// An edge whose word changes from row to row holds the row's label.
fn label(edges: Vec<&mut String>) {
    let words: BTreeSet<_> = edges.iter().filter_map(|it| Some(&it[last_word(it)?])).collect();
    let Some(width) = words.iter().map(|it| it.len()).max().filter(|_| words.len() > 1) else {
        return;
    };
    for edge in edges {
        if let Some(labelled) = with_placeholder(edge, "{row}", width) {
            *edge = labelled;
        }
    }
}
