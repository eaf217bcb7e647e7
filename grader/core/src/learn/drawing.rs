//! The table `[drawing]`: the plainest one under which every board is drawn as the model drew it.

use super::draft::{Draft, Key, key};
use super::frame::{self, Drawn, Frame};
use super::page::Page;
use super::rows::{Lattice, Sample};
use crate::messages::t;
use crate::observe::Style;
use piskvorky::assignment::{Assignment, Template};
use piskvorky::dialogue::draw;
use piskvorky::notation::FirstRow;
use piskvorky::rules::{Board, Position, Side};
use std::collections::BTreeMap;
use toml::Value;

/// Up to this size, no row's or column's number has two digits.
const SMALL: usize = 9;
const WIDEST_CELL: usize = 4;

/// Tells whether the boards could be described.
pub fn learn(draft: &mut Draft, pages: &[Page], style: &Style) -> bool {
    // The human's own mark shows in the games that the human starts.
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for trace in pages.iter().filter(|page| page.is_opening()).map(|page| &page.game.trace) {
        *counts
            .entry((trace.position.starter() == Side::Human, trace.characters()))
            .or_default() += 1;
    }
    let usual = counts.iter().max_by_key(|((is_humans, _), count)| (*is_humans, **count));
    let marks = usual.map_or(style.characters(), |((_, marks), _)| *marks);
    let is_drawn = learn_lines(draft, pages, style, marks);
    let drawing = &draft.assignment().drawing;
    if !is_drawn || [drawing.human, drawing.computer] != marks {
        draft.turn_off("output.layout", t!("learn.why.drawing"));
        draft.turn_off("output.ruler", t!("learn.why.drawing"));
    }
    if counts.keys().any(|&(is_humans, own)| !is_humans && own != marks) {
        draft
            .offer([key("drawing.marks_swap", true), key("accept.starter_takes_first_mark", true)]);
    }
    is_drawn
}

fn learn_lines(draft: &mut Draft, pages: &[Page], style: &Style, marks: [char; 2]) -> bool {
    // Marks that differ only in colour cannot be stated, and stay as they are built in.
    draft.offer([key("drawing.human", marks[0]), key("drawing.computer", marks[1])]);
    let samples = samples(pages, style);
    let all: Vec<_> = samples.iter().collect();
    let small: Vec<_> = samples.iter().filter(|it| is_small(it.board())).collect();
    if let Some(found) = describe(&all, draft.assignment(), style) {
        return draft.offer(keys(&found));
    }
    if let Some(found) = describe(&small, draft.assignment(), style)
        && draft.offer(keys(&found).into_iter().chain([key("rules.max_graded_size", SMALL)]))
    {
        draft.note(t!("learn.only_small_boards", size = SMALL));
        return true;
    }
    false
}

fn is_small(board: Board) -> bool {
    board.rows.max(board.cols) <= SMALL
}

/// The lines of a position's drawing, with the marks that the model used in that game.
pub fn drawn(assignment: &mut Assignment, page: &Page, position: &Position) -> Vec<String> {
    [assignment.drawing.human, assignment.drawing.computer] = page.game.trace.characters();
    draw(assignment, position).lines().map(String::from).collect()
}

fn samples<'a>(pages: &'a [Page<'a>], style: &Style) -> Vec<Sample<'a>> {
    let mut samples = Vec::new();
    for page in pages.iter().filter(|it| !it.is_refusal() && style.cells.contains_key(&it.board()))
    {
        for (moves, seen) in page.turn.sight.boards.iter().map(|shown| page.place_of(shown)) {
            samples.push(Sample { page, position: page.game.trace.after(moves), seen });
        }
    }
    samples
}

fn describe(samples: &[&Sample], base: &Assignment, style: &Style) -> Option<Assignment> {
    let mut by_board: BTreeMap<Board, Vec<&Sample>> = BTreeMap::new();
    samples.iter().for_each(|sample| by_board.entry(sample.board()).or_default().push(sample));
    // The first and the last row may differ from the others, so three rows show the most.
    let rank = |(board, own): &(&Board, &Vec<&Sample>)| {
        (is_small(**board), board.rows.min(3), board.cols.min(3), own.len())
    };
    let (_, main) = by_board.iter().max_by_key(rank)?;
    let lattice = Lattice::of(main, style.upside_down)?;
    let frame = Frame::of(samples, lattice);

    let mut base = base.clone();
    let drawing = &mut base.drawing;
    drawing.upside_down = style.upside_down;
    let signs = lattice.free_signs(main);
    drawing.numbered_cells = signs.len() > 1;
    drawing.empty = signs.first().copied().filter(|_| signs.len() == 1).unwrap_or(drawing.empty);

    let guesses = [spaced(&base, &frame), templates(&base, main, lattice, &frame)].concat();
    let fits = |guess: &Assignment, is_same: fn(&str, &str) -> bool| {
        let mut trial = guess.clone();
        samples.iter().all(|sample| {
            let Some(rows) = lattice.lines(sample) else { return false };
            let own =
                &sample.page.lines[rows.start - frame.above.len()..rows.end + frame.below.len()];
            let lines = drawn(&mut trial, sample.page, &sample.position);
            lines.len() == own.len() && lines.iter().zip(own).all(|(a, b)| is_same(a, b))
        })
    };
    // A screen does not keep the spaces of a blank line.
    let exactly =
        |drawn: &str, own: &str| drawn == own || (own.is_empty() && drawn.trim().is_empty());
    let visibly = |drawn: &str, own: &str| drawn.trim_end() == own.trim_end();
    let exact = guesses.iter().find(|guess| fits(guess, exactly));
    exact.or_else(|| guesses.iter().find(|guess| fits(guess, visibly))).cloned()
}

/// The drawings that need no template, the built-in one first.
fn spaced(base: &Assignment, frame: &Frame) -> Vec<Assignment> {
    let under = frame.below.first().and_then(|it| it.values().next()).map_or("", |it| it.trim());
    let mut guesses = vec![base.clone()];
    for width in 1..=WIDEST_CELL {
        for gap in 0..=WIDEST_CELL {
            for length in 0..=(width + gap).min(under.chars().count()) {
                for labels in [true, false] {
                    let mut guess = base.clone();
                    let drawing = &mut guess.drawing;
                    (drawing.cell_width, drawing.gap, drawing.labels) = (width, gap, labels);
                    drawing.underline = under.chars().take(length).collect();
                    // A row of labels is no underline, though on a board of one column it may be drawn so.
                    guesses.extend(
                        (!drawing.underline.contains(char::is_alphanumeric)).then_some(guess),
                    );
                }
            }
        }
    }
    guesses
}

fn templates(
    base: &Assignment,
    main: &[&Sample],
    lattice: Lattice,
    frame: &Frame,
) -> Vec<Assignment> {
    let with_width = |width: usize| {
        let mut guess = base.clone();
        guess.drawing.cell_width = width;
        let rows = lattice.rows(main, width)?;
        let lines = |drawn: &[Drawn]| -> Option<Vec<_>> {
            drawn.iter().map(|it| frame::line(it, lattice.pitch, &guess)).collect()
        };
        let mut template = Template::default();
        template.row = rows[rows.len() / 2].clone();
        template.first_row = rows.first().filter(|it| **it != template.row).cloned();
        template.last_row = rows.last().filter(|it| **it != template.row).cloned();
        (template.above, template.below) = (lines(&frame.above)?, lines(&frame.below)?);
        template.between_rows = lines(&frame.between_rows)?;
        guess.drawing.template = Some(template);
        Some(guess)
    };
    let mut guesses: Vec<_> = (1..=lattice.pitch.min(WIDEST_CELL)).filter_map(with_width).collect();
    // Where no move names a row, the rows may be labelled from either end.
    for mut guess in guesses.clone().into_iter().filter(|_| !base.rules.moves.has_two_parts()) {
        guess.rules.first_row = FirstRow::Bottom;
        guesses.push(guess);
    }
    guesses
}

fn keys(found: &Assignment) -> Vec<Key> {
    let drawing = &found.drawing;
    let mut keys = vec![
        key("drawing.empty", drawing.empty),
        key("drawing.numbered_cells", drawing.numbered_cells),
        key("drawing.upside_down", drawing.upside_down),
        key("drawing.cell_width", drawing.cell_width),
        key("rules.first_row", found.rules.first_row),
    ];
    let Some(template) = &drawing.template else {
        keys.push(key("drawing.gap", drawing.gap));
        keys.push(key("drawing.underline", &drawing.underline));
        keys.push(key("drawing.labels", drawing.labels));
        return keys;
    };
    let (_, mut parts) = key("", template);
    drop_empty_texts(&mut parts);
    for name in ["above", "first_row", "row", "between_rows", "last_row", "below"] {
        keys.extend(parts.get(name).map(|part| key(&format!("drawing.template.{name}"), part)));
    }
    keys
}

fn drop_empty_texts(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(drop_empty_texts),
        Value::Table(fields) => {
            fields.retain(|_, field| field.as_str() != Some(""));
            fields.iter_mut().for_each(|(_, field)| drop_empty_texts(field));
        }
        _ => {}
    }
}
