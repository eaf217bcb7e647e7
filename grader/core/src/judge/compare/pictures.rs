//! Finds the boards in a turn's output, where the assignment draws more than rows over a ruler.

use super::align::{Item, moves_shown};
use crate::observe::{Style, lines_of, wording};
use crate::record::{Line, Sight};
use piskvorky::dialogue::Piece;
use std::ops::Range;

/// What a turn printed, and what is known of it.
pub struct Output<'a> {
    pub lines: &'a [Line],
    pub due: &'a [Piece],
    pub sight: &'a Sight,
    /// The number of moves on the board when `sight` was taken.
    pub moves: usize,
    pub style: &'a Style,
}

impl Output<'_> {
    /// The items from that line on. A frame and its labels belong to their board.
    pub fn items(&self, from: usize) -> Vec<Item> {
        let (mut items, mut start) = (Vec::new(), from);
        while start < self.lines.len() {
            let end = (start..self.lines.len()).find(|&at| !self.is_drawn(at));
            let run = start..end.unwrap_or(self.lines.len());
            start = run.end.max(start + 1);
            match run.is_empty() {
                true => items.push(Item::Text(run.start)),
                false => items.extend(self.boards(run)),
            }
        }
        items
    }

    /// The lines of each board that is due, with its number of moves.
    fn drawings(&self) -> impl Iterator<Item = (usize, Vec<&str>)> {
        self.due.iter().filter_map(|piece| match piece {
            Piece::Board(moves, text) => Some((*moves, lines_of(text))),
            _ => None,
        })
    }

    fn is_drawn(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let is_text =
            |piece: &Piece| matches!(piece, Piece::Text(_, it) if it.trim_end() == line.text);
        let words = wording(&line.text);
        !self.due.iter().any(is_text)
            && (!self.style.is_wordy(line)
                || self.sight.boards.iter().any(|shown| shown.lines.contains(&at))
                || self.drawings().any(|(_, due)| due.iter().any(|it| wording(it) == words)))
    }

    /// Cuts a run of drawn lines into boards. Those of one program are all equally tall.
    fn boards(&self, run: Range<usize>) -> Vec<Item> {
        let shown = |lines: &Range<usize>| {
            self.sight
                .boards
                .iter()
                .filter(|it| lines.contains(it.lines.start()))
                .collect::<Vec<_>>()
        };
        let cut = |count: usize| -> Vec<Range<usize>> {
            let height = run.len() / count;
            (0..count).map(|at| run.start + at * height..run.start + (at + 1) * height).collect()
        };
        let exact = |lines: &Range<usize>| {
            let own = || self.lines[lines.clone()].iter().map(|line| line.text.as_str());
            self.drawings().find(|(_, due)| own().eq(due.iter().copied())).map(|(moves, _)| moves)
        };
        let count = shown(&run).len().max(1);
        // An empty board shows no marks, so there may be one more than was seen.
        let has_empty = self.drawings().count() > 1 && self.drawings().any(|(moves, _)| moves == 0);
        let fits = |count: &usize| {
            let parts = if run.len().is_multiple_of(*count) { cut(*count) } else { Vec::new() };
            let is_whole = |part: &Range<usize>| matches!(shown(part)[..], [only] if part.contains(only.lines.end()));
            !parts.is_empty() && parts[1..].iter().all(is_whole) && shown(&parts[0]).len() <= 1
        };
        let is_double = |count: &usize| {
            let tall = self.drawings().map(|(_, due)| due.len()).max().unwrap_or(0);
            has_empty && 2 * run.len() > (2 * count - 1) * tall && fits(count)
        };
        let parts = match Some(count + 1).filter(is_double).or(Some(count).filter(fits)) {
            Some(count) => cut(count),
            None => self.at_boards(&run),
        };
        let item = |lines: Range<usize>| {
            let seen = shown(&lines).first().map(|it| moves_shown(it.relation, self.moves));
            let moves = exact(&lines).or(seen);
            let is_short = lines.len() == 1 && self.lines[lines.start].text.chars().count() <= 4;
            if moves.is_none() && is_short {
                Item::Text(lines.start)
            } else {
                Item::Picture(lines, moves)
            }
        };
        parts.into_iter().map(item).collect()
    }

    /// Cuts it halfway between each two boards' rows.
    fn at_boards(&self, run: &Range<usize>) -> Vec<Range<usize>> {
        let boards: Vec<_> =
            self.sight.boards.iter().filter(|it| run.contains(it.lines.start())).collect();
        let cuts =
            boards.windows(2).map(|pair| (pair[0].lines.end() + 1 + pair[1].lines.start()) / 2);
        let mut ends: Vec<_> = [run.start, run.end].into_iter().chain(cuts).collect();
        ends.sort_unstable();
        ends.dedup();
        ends.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }
}
