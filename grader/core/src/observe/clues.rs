//! What a program's output gives away before any board has been read.

use super::style::Style;
use super::text::{is_wordy, labelled_columns, shape};
use crate::record::{Line, Record, Stop};
use piskvorky::rules::Board;
use std::collections::BTreeMap;

/// The shape of the start that every answer shares, where nothing is ever left on the cursor's line.
pub fn late_prompt(records: &[&Record]) -> Option<String> {
    let exchanges = || records.iter().flat_map(|record| &record.exchanges);
    if exchanges().any(|exchange| exchange.stop == Stop::Waiting && exchange.screen.ends_open) {
        return None;
    }
    let answers = exchanges().filter(|exchange| exchange.input.is_some());
    let mut firsts = answers.filter_map(|exchange| exchange.screen.lines.first());
    let first = firsts.next().filter(|line| line.blanks_before == 0)?;
    let shaped =
        |line: &Line| shape(&line.padded()).map(|(_, character)| character).collect::<String>();
    let mut shared = shaped(first);
    for text in firsts.map(shaped) {
        let same = shared.chars().zip(text.chars()).take_while(|(a, b)| a == b);
        shared.truncate(same.map(|(character, _)| character.len_utf8()).sum());
    }
    let end = shared.rfind([':', '?', '>'])? + 1;
    let spaced = end + usize::from(shared[end..].starts_with(' '));
    let is_whole = shared[end..].chars().filter(|c| c.is_alphabetic()).count() < 2;
    (is_whole && is_wordy(&shared[..end], [' '; 2])).then(|| shared[..spaced].to_owned())
}

/// How many columns the first ruler in a game numbers.
fn ruler_width(record: &Record) -> Option<usize> {
    let mut lines = record.exchanges.iter().take(2).flat_map(|exchange| &exchange.screen.lines);
    lines.find_map(|line| labelled_columns(&line.text))
}

/// The same for each board that was asked for.
pub fn ruler_widths<'a>(records: impl Iterator<Item = &'a Record>) -> BTreeMap<Board, usize> {
    records.filter_map(|record| Some((record.start.board, ruler_width(record)?))).collect()
}

/// The widths that the boards in these games may have, the likeliest first.
pub fn shown_widths(records: &[&Record], style: &Style) -> Vec<usize> {
    if let Some(width) = records.iter().find_map(|record| ruler_width(record)) {
        return vec![width];
    }
    let exchanges = records.iter().flat_map(|record| record.exchanges.iter().take(2));
    let lines: Vec<_> =
        exchanges.flat_map(|e| &e.screen.lines).filter(|line| !style.is_wordy(line)).collect();
    let marks = style.characters();
    let mut widths = Vec::new();
    for line in lines.iter().filter(|line| line.text.contains(marks)).take(1) {
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        line.glyphs().for_each(|glyph| *counts.entry(glyph.character).or_default() += 1);
        let taken = line.text.matches(marks).count();
        // The commonest glyph is a free cell, or a bar between cells or around them.
        if let Some(&most) = counts.values().max().filter(|&&most| most > 2) {
            widths.extend([most + taken, most - 1, most + 1]);
        }
    }
    widths
}
