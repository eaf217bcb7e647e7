//! Pairs what was printed with what was due.

use crate::observe::{Style, ruler};
use crate::record::{Line, Relation, Sight};
use std::ops::Range;

/// More items than this in one turn are not paired; the rest count as extra.
const MOST_ITEMS: usize = 200;

/// One thing that was printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Text(usize),
    /// These lines draw the board, after this many moves if that could be read.
    Picture(Range<usize>, Option<usize>),
}

impl Item {
    pub fn lines(&self) -> Range<usize> {
        match self {
            Item::Text(line) => *line..line + 1,
            Item::Picture(lines, _) => lines.clone(),
        }
    }
}

/// The number of moves on a board that is so related to a position of `moves`.
pub fn moves_shown(relation: Relation, moves: usize) -> usize {
    match relation {
        Relation::Before => moves.saturating_sub(1),
        Relation::Same => moves,
        Relation::Reply(_) => moves + 1,
    }
}

/// Splits output into lines of text and drawings. `moves` were on the board when `sight` was taken.
pub fn items(lines: &[Line], from: usize, sight: &Sight, moves: usize, style: &Style) -> Vec<Item> {
    let shown_in = |range: &Range<usize>| {
        sight.boards.iter().find(|shown| range.contains(shown.lines.start()))
    };
    let is_numbers =
        |line: &Line| line.text.contains(|c: char| c.is_ascii_digit()) && !style.is_wordy(line);
    let mut items = Vec::new();
    let mut start = from;
    while start < lines.len() {
        if style.is_wordy(&lines[start]) {
            items.push(Item::Text(start));
            start += 1;
            continue;
        }
        let mut end = start + 1;
        let is_headed = is_numbers(&lines[start]);
        let mut has_board = shown_in(&(start..end)).is_some();
        while let Some(line) = lines.get(end).filter(|line| !style.is_wordy(line)) {
            let begins_board = shown_in(&(end..end + 1)).is_some();
            // Cells that show their numbers make a row look like a ruler.
            let is_in_board =
                sight.boards.iter().any(|it| *it.lines.start() < end && end <= *it.lines.end());
            let is_past_ruler = !is_headed
                && !is_in_board
                && ruler(&lines[end - 1].text).is_some()
                && !is_numbers(line);
            if (begins_board && has_board) || is_past_ruler {
                break;
            }
            has_board |= begins_board;
            end += 1;
        }
        let plies = shown_in(&(start..end)).map(|shown| moves_shown(shown.relation, moves));
        let is_drawing =
            plies.is_some() || end - start > 1 || lines[start].text.chars().count() > 4;
        items.push(if is_drawing { Item::Picture(start..end, plies) } else { Item::Text(start) });
        start = end;
    }
    items
}

/// For each of `due` things, the printed item that stands for it, in order and for the
/// highest total `fit`. A fit of 0 rules a pair out.
pub fn pair(due: usize, printed: usize, fit: impl Fn(usize, usize) -> u32) -> Vec<Option<usize>> {
    let printed = printed.min(MOST_ITEMS);
    let mut best = vec![vec![0; printed + 1]; due + 1];
    for one in (0..due).rev() {
        for other in (0..printed).rev() {
            let paired = fit(one, other) + best[one + 1][other + 1];
            best[one][other] = paired.max(best[one + 1][other]).max(best[one][other + 1]);
        }
    }
    let mut pairs = vec![None; due];
    let (mut one, mut other) = (0, 0);
    while one < due && other < printed {
        if best[one][other] == best[one][other + 1] {
            other += 1;
        } else if best[one][other] == best[one + 1][other] {
            one += 1;
        } else {
            pairs[one] = Some(other);
            (one, other) = (one + 1, other + 1);
        }
    }
    pairs
}
