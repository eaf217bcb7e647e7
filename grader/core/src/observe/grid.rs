//! Reads a board by cutting its lines into pieces, so that frames, labels and cells of
//! changing width do not matter. Every row must be drawn.

use crate::record::{Glyph, Line, Mark, Screen};
use piskvorky::rules::{Board, Side};
use std::collections::BTreeSet;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The marks in one row, by column.
pub type Row = Vec<(usize, Side)>;
/// The column of a mark that stands in no cell.
pub const OFF_GRID: usize = usize::MAX;

/// The upright strokes that frames are drawn with. They all count as `|`.
const BARS: &str = "|│┃║¦┆┊╎";
/// Signs that stand around cells, and are never a cell's content.
const DECORATION: &str = "[](){}'\",:;";
/// What lists print for a free cell.
const NOTHING: [&str; 3] = ["None", "null", "nil"];
/// The longest label that a free cell may show.
const LONGEST_LABEL: usize = 3;

/// Where a line is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Split {
    /// At spaces and decoration.
    Words,
    /// At this sign, so that a piece may be blank.
    At(char),
    /// At bars, and after a row's label that no bar parts from the first cell.
    AfterLabel,
    /// After each character.
    Glyphs,
}

impl Split {
    pub const ALL: [Split; 8] = [
        Split::At('|'),
        Split::Words,
        Split::At(','),
        Split::At('['),
        Split::At('('),
        Split::At(':'),
        Split::AfterLabel,
        Split::Glyphs,
    ];

    pub fn pieces(self, line: &Line) -> Vec<Vec<Glyph>> {
        if self == Split::AfterLabel {
            let mut pieces = Split::At('|').pieces(line);
            let first = &mut pieces[0];
            let gap = first.windows(2).position(|pair| pair[1].x > pair[0].x + 1);
            let cell = first.split_off(gap.map_or(first.len(), |at| at + 1));
            pieces.insert(1, cell);
            return pieces;
        }
        let mut pieces = vec![Vec::new(); usize::from(matches!(self, Split::At(_)))];
        let mut word_ends_at = None;
        let start = captioned(line).0.width();
        for glyph in line.glyphs().skip_while(|glyph| glyph.x < start) {
            let sign = if BARS.contains(glyph.character) { '|' } else { glyph.character };
            if self == Split::At(sign) {
                pieces.push(Vec::new());
            } else if sign != '|' && !DECORATION.contains(sign) {
                let end = glyph.x + sign.width().unwrap_or(1);
                let follows_a_gap = word_ends_at.replace(end) != Some(glyph.x);
                if self == Split::Glyphs || (self == Split::Words && follows_a_gap) {
                    pieces.push(Vec::new());
                }
                pieces.last_mut().expect("a piece was begun").push(glyph);
            }
        }
        pieces
    }

    /// The lines that fall into `count` pieces, each with its index. A line of text parts one
    /// block of them from the next.
    pub fn blocks(self, screen: &Screen, count: usize) -> Vec<Vec<(usize, Vec<Vec<Glyph>>)>> {
        let mut blocks = vec![Vec::new()];
        for (index, line) in screen.lines.iter().enumerate() {
            if is_text(line) {
                blocks.push(Vec::new());
            } else if let Some(pieces) = Some(self.pieces(line)).filter(|it| it.len() == count) {
                blocks.last_mut().expect("there is always a block").push((index, pieces));
            }
        }
        blocks.retain(|block| !block.is_empty());
        blocks
    }
}

/// Whether there is a word that no row of a board would hold. Marks side by side make words of
/// two different letters.
fn has_word(text: &str) -> bool {
    let is_word = |word: &str| {
        word.len() > 2 && !NOTHING.contains(&word) && BTreeSet::from_iter(word.chars()).len() > 2
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// A line as a caption such as "Round 3:", which may be empty, and the rest.
fn captioned(line: &Line) -> (&str, &str) {
    let caption = line.text.split_inclusive(':').next().filter(|it| it.ends_with(':'));
    line.text.split_at(caption.filter(|it| has_word(it)).map_or(0, str::len))
}

/// Whether a line cannot be a row. A row may open with a caption, or a label such as "Row 1".
pub fn is_text(line: &Line) -> bool {
    let (caption, rest) = captioned(line);
    let after_label = rest.trim_start().trim_start_matches(char::is_alphabetic).trim_start();
    let is_labelled = after_label.starts_with(|c: char| c.is_ascii_digit());
    has_word(if is_labelled { after_label } else { rest })
        || (!caption.is_empty() && rest.trim().chars().count() < 3)
}

/// What a free cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Free {
    /// Nothing, or some of these characters. Unused places hold a space.
    Signs([char; 4]),
    /// Its own number or name.
    Label,
}

impl Free {
    pub fn is(self, piece: &[Glyph]) -> bool {
        let mut characters = piece.iter().map(|glyph| glyph.character);
        match self {
            Free::Signs(signs) => characters.all(|character| signs.contains(&character)),
            Free::Label => {
                characters.filter(|it| it.is_alphanumeric()).count() <= LONGEST_LABEL
                    && piece.iter().any(|glyph| glyph.character.is_alphanumeric())
            }
        }
    }
}

/// Which of some things are the board's: the pieces of a line, or the lines of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spread {
    pub before: usize,
    /// From one of the board's to the next.
    pub step: usize,
    pub after: usize,
}

impl Spread {
    /// How many things there are in all, if `own` of them are the board's.
    fn total(self, own: usize) -> usize {
        self.before + (own - 1) * self.step + 1 + self.after
    }

    pub fn pick<T>(self, all: &[T], own: usize) -> impl Iterator<Item = &T> {
        all.iter().skip(self.before).step_by(self.step).take(own)
    }
}

/// How a program draws a board of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid {
    pub split: Split,
    pub across: Spread,
    pub down: Spread,
    pub free: Free,
    /// Whether all the rows stand on one line, as in a printed list.
    pub is_on_one_line: bool,
    /// Whether a label or an ornament looks like a mark. Otherwise a mark beside the cells shows
    /// that the board is not what it was taken for.
    pub has_lookalikes: bool,
}

impl Grid {
    /// Every drawing of the board, empty ones too: its rows from the top, each with its line.
    pub fn read(self, screen: &Screen, marks: [Mark; 2], board: Board) -> Vec<Vec<(usize, Row)>> {
        let (lines, cells) =
            if self.is_on_one_line { (1, board.area()) } else { (board.rows, board.cols) };
        let height = self.down.total(lines);
        let mut drawings = Vec::new();
        for block in self.split.blocks(screen, self.across.total(cells)) {
            let mut start = 0;
            while let Some(window) = block.get(start..start + height) {
                let drawing = self.read_window(window, marks, board, (lines, cells));
                start += if drawing.is_some() { height } else { 1 };
                drawings.extend(drawing);
            }
        }
        drawings
    }

    /// `None` if some cell shows neither a mark nor that it is free.
    fn read_window(
        self,
        window: &[(usize, Vec<Vec<Glyph>>)],
        marks: [Mark; 2],
        board: Board,
        (lines, cells): (usize, usize),
    ) -> Option<Vec<(usize, Row)>> {
        let mut rows: Vec<(usize, Row)> = Vec::new();
        for (index, pieces) in self.down.pick(window, lines) {
            for (at, piece) in self.across.pick(pieces, cells).enumerate() {
                let col = at % board.cols;
                rows.extend((col == 0).then(|| (*index, Row::new())));
                match owner(piece, marks) {
                    Some(side) => rows.last_mut()?.1.push((col, side)),
                    None if self.free.is(piece) => {}
                    None => return None,
                }
            }
        }
        let pieces = window.iter().flat_map(|(_, pieces)| pieces);
        let in_cells = rows.iter().map(|(_, row)| row.len()).sum();
        if !self.has_lookalikes && pieces.filter_map(|it| owner(it, marks)).count() > in_cells {
            rows.first_mut()?.1.push((OFF_GRID, Side::Human));
        }
        Some(rows)
    }
}

/// The first mark in a piece decides, so that `-1` and `1` can be the two sides' marks.
pub fn owner(piece: &[Glyph], marks: [Mark; 2]) -> Option<Side> {
    let side = |glyph: &Glyph| Side::BOTH.into_iter().find(|&it| marks[it as usize].is(*glyph));
    piece.iter().find_map(side)
}
