//! A turn's output cut into boards, blank lines and lines of text.

use super::drawing::drawn;
use super::page::Page;
use crate::observe::is_wordy;
use piskvorky::assignment::{Assignment, Say};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Blank,
    /// With this many moves made since the turn began.
    Board(usize),
    /// A line, and the text that it is, once that is known.
    Text(Option<Say>, String),
}

impl Part {
    pub fn text(&self) -> Option<&str> {
        match self {
            Part::Text(_, line) => Some(line),
            _ => None,
        }
    }

    /// The same without its words.
    pub fn kind(&self) -> Part {
        match self {
            Part::Text(say, _) => Part::Text(*say, String::new()),
            other => other.clone(),
        }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Part::Text(None, _))
    }
}

/// A page, and its parts.
pub struct Cut<'a> {
    pub page: &'a Page<'a>,
    pub parts: Vec<Part>,
}

impl<'a> Cut<'a> {
    /// Where the assignment does not say how boards are drawn, they are the lines without words.
    pub fn all(pages: &'a [Page<'a>], assignment: &Assignment, is_drawn: bool) -> Vec<Cut<'a>> {
        let mut trial = assignment.clone();
        let cut = |page: &'a Page<'a>| {
            let parts = if is_drawn { by_drawing(page, &mut trial) } else { by_words(page) };
            Cut { page, parts }
        };
        let mut cuts: Vec<_> = pages.iter().map(cut).collect();
        // A board too large for the drawing to hold would pass for text.
        cuts.retain(|cut| cut.page.turn.sight.boards.is_empty() || cut.has_board());
        cuts
    }

    fn has_board(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Board(_)))
    }

    pub fn texts(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.parts.iter().filter_map(Part::text)
    }

    /// The lines that are none of the assignment's texts so far.
    pub fn unknown(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter(|part| part.is_unknown()).filter_map(Part::text)
    }

    pub fn kinds(&self) -> Vec<Part> {
        self.parts.iter().map(Part::kind).collect()
    }
}

/// The largest group of cuts that have the same kinds of part in the same order.
pub fn commonest<'c, 'a>(cuts: impl Iterator<Item = &'c Cut<'a>>) -> Vec<&'c Cut<'a>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    cuts.for_each(|cut| groups.entry(cut.kinds()).or_default().push(cut));
    groups.into_values().max_by_key(Vec::len).unwrap_or_default()
}

fn plain(line: &str) -> Part {
    if line.is_empty() { Part::Blank } else { Part::Text(None, line.to_owned()) }
}

fn by_drawing(page: &Page, assignment: &mut Assignment) -> Vec<Part> {
    let positions = (page.turn.from..=page.turn.to).map(|moves| page.game.trace.after(moves));
    let boards: Vec<_> = positions.map(|position| drawn(assignment, page, &position)).collect();
    let (mut parts, mut rest) = (Vec::new(), &page.lines[..]);
    while let Some(line) = rest.first() {
        let opens = |board: &Vec<String>| {
            board.len() <= rest.len()
                && board.iter().zip(rest).all(|(a, b)| a.trim_end() == b.trim_end())
        };
        let found = boards.iter().position(opens);
        parts.push(found.map_or_else(|| plain(line), Part::Board));
        rest = &rest[found.map_or(1, |at| boards[at].len())..];
    }
    parts
}

fn by_words(page: &Page) -> Vec<Part> {
    let shown: Vec<_> = page.turn.sight.boards.iter().map(|it| page.place_of(it)).collect();
    let is_text = |at: usize| {
        let is_prompt =
            page.waits() && at + 1 == page.lines.len() && page.exchange.screen.ends_open;
        let is_row = shown.iter().any(|(_, lines)| lines.contains(&at));
        !is_row && (is_prompt || is_wordy(&page.lines[at], page.game.trace.characters()))
    };
    let indices: Vec<_> = (0..page.lines.len()).collect();
    let mut parts = Vec::new();
    for run in indices.chunk_by(|&a, &b| !is_text(a) && !is_text(b)) {
        let lines = || run.iter().map(|&at| page.lines[at].as_str());
        let within = shown.iter().filter(|(_, lines)| run.contains(lines.start()));
        let mut boards: Vec<_> =
            within.map(|(moves, _)| Part::Board(moves.saturating_sub(page.turn.from))).collect();
        let drawn_lines = lines().filter(|line| !line.is_empty()).count();
        // A board without marks is not read.
        if boards.is_empty()
            && page.turn.from == 0
            && !is_text(run[0])
            && drawn_lines >= page.board().rows
        {
            boards.push(Part::Board(0));
        }
        if boards.is_empty() {
            parts.extend(lines().map(plain));
        } else {
            parts.extend(lines().take_while(|line| line.is_empty()).map(plain));
            parts.extend(boards);
            parts.extend(lines().rev().take_while(|line| line.is_empty()).map(plain));
        }
    }
    parts
}
