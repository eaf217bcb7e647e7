//! Guesses a board's grid, size and marks from what changes in a program's output as games go
//! on. Nothing need be known of the moves that were typed.

use super::grid::{Free, Grid, Split, Spread, is_text, owner};
use crate::record::{Colour, Glyph, Mark, Record, Screen};
use piskvorky::assignment::Assignment;
use piskvorky::dialogue::draw;
use piskvorky::rules::{Position, Side};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

// These bound the search, whatever a program prints.
const MOST_WIDTHS: usize = 4;
const MOST_HEIGHTS: usize = 4;
const TALLEST_CELL: usize = 6;
const HEAVIEST_SCREEN: usize = 64 * 1024;
/// From one board to the next, each side adds at most one mark.
const MOST_CHANGES: usize = 2;
/// Other drawings of the same shape, such as a key to the cells, may stand between two boards.
const MOST_BETWEEN: usize = 2;

/// One way to read a program's boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub grid: Grid,
    pub rows: usize,
    pub cols: usize,
    /// In no particular order. Both are the same if only one was seen.
    pub marks: [Mark; 2],
}

type Piece = Vec<Glyph>;
/// The lines of one drawing, cut into pieces.
type Drawing = Vec<Vec<Piece>>;
/// What a piece shows, wherever it stands.
type Content = Vec<(char, Option<Colour>)>;

/// All the ways to read these games' boards that are worth holding against the rules.
pub fn sketches(records: &[&Record]) -> Vec<Sketch> {
    let screens = records.iter().map(|record| {
        let all = record.exchanges.iter().map(|exchange| &exchange.screen);
        all.filter(|screen| screen.weight() < HEAVIEST_SCREEN).collect()
    });
    of_screens(&screens.collect::<Vec<_>>())
}

/// The grid of an assignment's drawing, unless that is plain enough to do without.
pub fn grid_of_assignment(assignment: &Assignment) -> Option<Grid> {
    let (drawing, board) = (&assignment.drawing, assignment.default_board());
    let marks = [drawing.human, drawing.computer].map(Mark::plain);
    let has_digits = marks.iter().any(|mark| mark.character.is_ascii_digit());
    if drawing.template.is_none() && !drawing.numbered_cells && !has_digits {
        return None;
    }
    // Marks in opposite corners and beside them show where the cells lie.
    let last = board.moves() - 1;
    let openings = [[0, 1.min(last)], [last, last.saturating_sub(1)], [0, board.cols % (last + 1)]];
    let game = |moves: [usize; 2]| {
        let mut position = Position::new(board, Side::Human);
        let mut boards = vec![position.clone()];
        for mv in moves.into_iter().cycle().take(2 * board.depth()) {
            boards.extend(position.play(mv).is_ok().then(|| position.clone()));
        }
        boards.iter().map(|it| Screen::decode(draw(assignment, it).as_bytes())).collect::<Vec<_>>()
    };
    let games = openings.map(game);
    let found = of_screens(&games.each_ref().map(|game| game.iter().collect()));
    let reads_every_board = |grid: &Grid| {
        let marks_in = |screen| match &grid.read(screen, marks, board)[..] {
            [rows] => Some(rows.iter().map(|(_, row)| row.len()).sum()),
            _ => None,
        };
        games.iter().all(|game| game.iter().enumerate().all(|(at, it)| marks_in(it) == Some(at)))
    };
    let fitting = found.into_iter().filter(|it| (it.rows, it.cols) == (board.rows, board.cols));
    fitting.map(|sketch| sketch.grid).find(reads_every_board)
}

fn of_screens(games: &[Vec<&Screen>]) -> Vec<Sketch> {
    let lines = games.iter().flatten().flat_map(|screen| &screen.lines);
    let lines: Vec<_> = lines.filter(|line| !is_text(line)).collect();
    let mut found: Vec<(usize, Sketch)> = Vec::new();
    for split in Split::ALL {
        let widths = lines.iter().map(|line| split.pieces(line).len()).filter(|&count| count > 2);
        for width in commonest(widths, MOST_WIDTHS) {
            let blocks: Vec<Vec<_>> = (games.iter())
                .map(|game| game.iter().flat_map(|screen| split.blocks(screen, width)).collect())
                .collect();
            // The human's board and the computer's may follow each other with no text between.
            let lengths = blocks.iter().flatten().map(Vec::len);
            let halves = lengths.clone().filter(|it| it % 2 == 0).map(|it| it / 2);
            for height in commonest(lengths.chain(halves), MOST_HEIGHTS) {
                let drawings: Vec<_> = blocks.iter().map(|it| cut(it, height)).collect();
                let mut read = of_drawings(&drawings, split);
                if read.is_empty() {
                    read = of_tall_cells(&drawings, height, split);
                }
                read.retain(|(_, new)| found.iter().all(|(_, old)| old != new));
                found.extend(read.into_iter().map(|(steps, sketch)| (steps * height, sketch)));
            }
        }
    }
    // A wrong cut finds a board only now and then, and so accounts for few lines.
    let most = found.iter().map(|(lines, _)| *lines).max().unwrap_or(0);
    found.retain(|(lines, _)| 3 * lines >= most);
    found.sort_by_key(|(lines, _)| Reverse(*lines));
    found.into_iter().map(|(_, sketch)| sketch).collect()
}

/// `games` holds each game's drawings. Each sketch comes with the number of steps behind it.
fn of_drawings(games: &[Vec<Drawing>], split: Split) -> Vec<(usize, Sketch)> {
    let steps: Vec<_> = games.iter().flat_map(|game| steps(game)).collect();
    let mut sketches = of_steps(&steps, split);
    sketches.dedup();
    sketches.into_iter().map(|sketch| (steps.len(), sketch)).collect()
}

/// Where a mark is several lines tall, one line of each row is enough to read it.
fn of_tall_cells(games: &[Vec<Drawing>], height: usize, split: Split) -> Vec<(usize, Sketch)> {
    let mut found = Vec::new();
    for step in 2..=TALLEST_CELL.min(height / 3 + 1) {
        for before in 0..step {
            let thinned = |all: &Drawing| all.iter().skip(before).step_by(step).cloned().collect();
            let games: Vec<Vec<_>> =
                games.iter().map(|it| it.iter().map(thinned).collect()).collect();
            for (steps, mut sketch) in of_drawings(&games, split) {
                let grid = &mut sketch.grid;
                if sketch.rows == (height - before).div_ceil(step) && grid.down.step == 1 {
                    grid.down = Spread { before, step, after: (height - before - 1) % step };
                    grid.has_lookalikes = true;
                    found.push((steps, sketch));
                }
            }
        }
    }
    found
}

/// Each drawing of a game that differs from an earlier one by a move or two, with that one.
fn steps(game: &[Drawing]) -> impl Iterator<Item = [&Drawing; 2]> {
    let changes = |old: &Drawing, new: &Drawing, with_colour| {
        let pairs = old.iter().flatten().zip(new.iter().flatten());
        pairs.filter(|(old, new)| !shown(old, with_colour).eq(shown(new, with_colour))).count()
    };
    game.iter().enumerate().filter_map(move |(at, new)| {
        let mut earlier = game[..at].iter().rev().take(MOST_BETWEEN + 1);
        let old = earlier.find(|old| changes(old, new, false) <= MOST_CHANGES)?;
        (changes(old, new, true) > 0).then_some([old, new])
    })
}

fn commonest(values: impl Iterator<Item = usize>, most: usize) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let mut values: Vec<_> = counts.keys().copied().collect();
    values.sort_by_key(|value| Reverse(counts[value]));
    values.into_iter().take(most).collect()
}

fn cut(blocks: &[Vec<(usize, Vec<Piece>)>], height: usize) -> Vec<Drawing> {
    let whole = blocks.iter().filter(|block| block.len() % height == 0);
    let drawing = |lines: &[(usize, Vec<Piece>)]| lines.iter().map(|it| it.1.clone()).collect();
    whole.flat_map(|block| block.chunks(height).map(drawing)).collect()
}

/// The drawings are all of one shape.
fn of_steps(steps: &[[&Drawing; 2]], split: Split) -> Vec<Sketch> {
    // Colour counts only where the characters alone do not show two marks.
    let plain = marks(steps, false);
    let coloured = || marks(steps, true).filter(|[one, other]| one != other);
    let Some(marks) = plain.filter(|[one, other]| one != other).or_else(coloured).or(plain) else {
        return Vec::new();
    };
    let all: Vec<_> = steps.iter().flatten().collect();
    let (height, width) = (all[0].len(), all[0][0].len());
    let over_time = |line: usize, at: usize| all.iter().map(move |drawing| &drawing[line][at]);
    let is_marked = |piece: &Piece| owner(piece, marks).is_some();
    let places = (0..height).flat_map(|line| (0..width).map(move |at| (line, at)));
    let cells: Vec<_> = places
        .clone()
        .filter(|&(line, at)| over_time(line, at).any(is_marked))
        .filter(|&(line, at)| !over_time(line, at).all(is_marked))
        .collect();
    let unmarked = cells.iter().flat_map(|&(line, at)| over_time(line, at));
    let unmarked: BTreeSet<_> =
        unmarked.filter(|it| !is_marked(it)).map(|it| content(it, false)).collect();
    let (Some(down), Some(across)) =
        (spread(cells.iter().map(|it| it.0), height), spread(cells.iter().map(|it| it.1), width))
    else {
        return Vec::new();
    };
    if split == Split::AfterLabel && across.before != 1 {
        return Vec::new();
    }
    let free = free(&unmarked);
    let has_lookalikes = places.clone().any(|(line, at)| over_time(line, at).all(is_marked));
    // A cell that no game has marked yet shows what the others showed before their mark. After an
    // opening bracket there is always a cell, though the last one lacks what stands between two.
    let is_bracketed = matches!(split, Split::At('[' | '('));
    let looks_free = |piece: &Piece| match free {
        Free::Signs(_) if !is_bracketed => unmarked.contains(&content(piece, false)),
        _ => free.is(piece),
    };
    let stays_free = |line, at| over_time(line, at).all(|it| !is_marked(it) && looks_free(it));
    // Left of the first bar and right of the last, a blank is most likely no cell.
    let is_outer_blank = |line: usize, at: usize| {
        (at == 0 || (at + 1 == width && !is_bracketed)) && all[0][line][at].is_empty()
    };
    let wide = widest(across, width, [true; 2], |at| {
        own(down, height).all(|line| stays_free(line, at) && !is_outer_blank(line, at))
    });
    let is_free_row = |line| own(wide, width).all(|at| stays_free(line, at));
    let is_row_like = |line: &usize| {
        let is_cell = |at| over_time(*line, at).all(|it| is_marked(it) || free.is(it));
        own(wide, width).all(is_cell)
    };
    // Which of the lines around the marked ones are rows, only play can tell.
    let ways = [[true, true], [true, false], [false, true], [false, false]];
    let sketch = |ways| {
        let down = widest(down, height, ways, is_free_row);
        let (rows, cols) = (own(down, height).count(), own(wide, width).count());
        // Lines that could never pass for a row need not be counted off.
        let before = (0..down.before).rev().take_while(is_row_like).count();
        let after = (height - down.after..height).take_while(is_row_like).count();
        let down = Spread { before, after, ..down };
        let grid = Grid { split, across: wide, down, free, is_on_one_line: false, has_lookalikes };
        Sketch { grid, rows, cols, marks }
    };
    ways.map(sketch).into()
}

fn shown(piece: &Piece, with_colour: bool) -> impl Iterator<Item = (char, Option<Colour>)> {
    piece.iter().map(move |it| (it.character, with_colour.then_some(it.colour)))
}

fn content(piece: &Piece, with_colour: bool) -> Content {
    shown(piece, with_colour).collect()
}

/// The marks are what grows more frequent in the course of a game.
fn marks(steps: &[[&Drawing; 2]], with_colour: bool) -> Option<[Mark; 2]> {
    let mut growth: BTreeMap<Content, isize> = BTreeMap::new();
    for pair in steps {
        for (old, new) in pair[0].iter().flatten().zip(pair[1].iter().flatten()) {
            if !shown(old, with_colour).eq(shown(new, with_colour)) {
                *growth.entry(content(old, with_colour)).or_default() -= 1;
                *growth.entry(content(new, with_colour)).or_default() += 1;
            }
        }
    }
    let mut growing: Vec<_> = growth.iter().filter(|it| *it.1 > 0).collect();
    growing.sort_by_key(|(_, growth)| Reverse(**growth));
    let (one, other) = (growing.first()?.0, growing.get(1).or(growing.first())?.0);
    let free: Vec<_> = growth.iter().filter(|it| *it.1 < 0).flat_map(|it| it.0).collect();
    let telling = |own: &Content, other: &Content| {
        let mut glyphs = own.iter().filter(|glyph| !free.contains(glyph));
        let glyph = glyphs.clone().find(|glyph| !other.contains(glyph)).or(glyphs.next());
        glyph.map(|&(character, colour)| Mark { character, colour })
    };
    Some([telling(one, other)?, telling(other, one)?])
}

fn free(unmarked: &BTreeSet<Content>) -> Free {
    let signs: BTreeSet<char> = unmarked.iter().flatten().map(|glyph| glyph.0).collect();
    let is_name = |content: &&Content| content.iter().any(|glyph| glyph.0.is_alphanumeric());
    let mut signs = signs.into_iter();
    match unmarked.iter().filter(is_name).count() > 2 {
        true => Free::Label,
        false => Free::Signs(std::array::from_fn(|_| signs.next().unwrap_or(' '))),
    }
}

/// The sparsest even spread among `total` things that takes in all of `seen`.
fn spread(seen: impl Iterator<Item = usize>, total: usize) -> Option<Spread> {
    let seen: BTreeSet<_> = seen.collect();
    let (&first, &last) = (seen.first()?, seen.last()?);
    let fits = |step: &usize| seen.iter().all(|at| (at - first) % step == 0);
    let step = (1..=last - first).rfind(fits).unwrap_or(1);
    Some(Spread { before: first, step, after: total - 1 - last })
}

fn own(spread: Spread, total: usize) -> impl Iterator<Item = usize> {
    (spread.before..total - spread.after).step_by(spread.step)
}

/// Takes in the neighbours that are `wanted`, backwards and forwards as `ways` allow.
fn widest(mut it: Spread, total: usize, ways: [bool; 2], wanted: impl Fn(usize) -> bool) -> Spread {
    while ways[0] && it.before >= it.step && wanted(it.before - it.step) {
        it.before -= it.step;
    }
    while ways[1] && it.after >= it.step && wanted(total - 1 - it.after + it.step) {
        it.after -= it.step;
    }
    it
}
