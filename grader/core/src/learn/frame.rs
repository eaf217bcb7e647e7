//! The lines above, between and below a board's rows, and how they grow with the board.

use super::rows::{Lattice, Sample, with_placeholder};
use piskvorky::assignment::{Assignment, Columns, Line, Template};
use piskvorky::dialogue::draw;
use piskvorky::rules::{Board, Position, Side};
use std::collections::BTreeMap;

/// As many as a template may have on one side.
const MOST_LINES: usize = 8;

/// One line, as it is drawn on each board.
pub type Drawn<'a> = BTreeMap<Board, &'a str>;

pub struct Frame<'a> {
    pub above: Vec<Drawn<'a>>,
    pub between_rows: Vec<Drawn<'a>>,
    pub below: Vec<Drawn<'a>>,
}

impl<'a> Frame<'a> {
    /// A line belongs to the drawing if it comes with every board, whoever moved and however
    /// the game stands.
    pub fn of(samples: &[&Sample<'a>], lattice: Lattice) -> Frame<'a> {
        let at = |place: &dyn Fn(&Sample) -> Option<usize>, samples: &[&Sample<'a>]| {
            let mut drawn = Drawn::new();
            for sample in samples {
                let line = sample.page.lines.get(place(sample)?)?.as_str();
                let is_prompt =
                    sample.page.waits() && place(sample)? + 1 == sample.page.lines.len();
                let is_open = is_prompt && sample.page.exchange.screen.ends_open;
                if is_open || *drawn.entry(sample.board()).or_insert(line) != line {
                    return None;
                }
            }
            Some(drawn)
        };
        let outwards = |place: &dyn Fn(&Sample, usize) -> Option<usize>| {
            let lines = (0..MOST_LINES).map_while(|far| at(&|it| place(it, far), samples));
            let mut lines: Vec<_> = lines.collect();
            // Blank lines around a board are the order's.
            while lines.last().is_some_and(|it| it.values().all(|line| line.is_empty())) {
                lines.pop();
            }
            lines
        };
        let mut above = outwards(&|sample, far| lattice.lines(sample)?.start.checked_sub(far + 1));
        above.reverse();
        let tall: Vec<_> = samples.iter().copied().filter(|it| it.board().rows > 1).collect();
        let between = |far| at(&|sample| Some(lattice.lines(sample)?.start + far), &tall);
        Frame {
            above,
            between_rows: (1..lattice.step).filter_map(between).collect(),
            below: outwards(&|sample, far| Some(lattice.lines(sample)?.end + far)),
        }
    }
}

/// The line of a template that is drawn so on every board. `pitch` is that of the cells.
pub fn line(drawn: &Drawn, pitch: usize, assignment: &Assignment) -> Option<Line> {
    let mut by_width: Vec<_> = drawn.iter().map(|(board, line)| (board.cols, *line)).collect();
    by_width.sort_unstable();
    by_width.dedup();
    let &(cols, text) = by_width.iter().find(|(cols, _)| *cols > 1).or(by_width.first())?;
    if by_width.iter().all(|(_, other)| *other == text) {
        return Some(Line::Plain(text.to_owned()));
    }
    let characters: Vec<_> = text.chars().collect();
    // A plain rule may grow at a rate of its own.
    let wider = by_width.iter().find(|(other, _)| *other > cols);
    let own =
        wider.map(|(more, it)| it.chars().count().saturating_sub(characters.len()) / (more - cols));
    let mut guesses = Vec::new();
    for pitch in [pitch].into_iter().chain(own.filter(|&own| own != pitch)) {
        for gap in 0..pitch {
            let length = cols * pitch - gap;
            for start in (0..=characters.len()).filter(|start| start + length <= characters.len()) {
                let part = |from: usize, to: usize| characters.iter().take(to).skip(from).collect();
                let mut line = Columns::default();
                (line.start, line.end) = (part(0, start), part(start + length, usize::MAX));
                line.each = part(start, start + pitch - gap);
                line.between = part(start + pitch - gap, start + pitch);
                let width = assignment.drawing.cell_width;
                line.each = with_placeholder(&line.each, "{column}", width).unwrap_or(line.each);
                guesses.push(Line::Columns(line));
            }
        }
    }
    let mut trial = assignment.clone();
    guesses.into_iter().find(|guess| {
        let mut template = Template::default();
        template.above = vec![guess.clone()];
        trial.drawing.template = Some(template);
        drawn.iter().all(|(&board, line)| {
            draw(&trial, &Position::new(board, Side::Human)).lines().next() == Some(line)
        })
    })
}
