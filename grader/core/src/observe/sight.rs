//! Which of the few boards that can come next some output shows.

use super::grid::Row;
use super::layout::{Cells, Layout, has_counted_rows};
use super::style::Style;
use super::text::{is_wordy, labelled_columns};
use crate::record::{Difference, Mark, Relation, Screen, ShownBoard, Sight};
use piskvorky::rules::{Board, Cell, Position, Side};

/// Rows of marks, each with its line number.
type Picture = Vec<(usize, Row)>;

/// `marks` are the human's and the computer's.
pub fn look(screen: &Screen, style: &Style, marks: [Mark; 2], position: &Position) -> Sight {
    let mut sight = Sight::default();
    if let Some(announcement) = &style.announcement {
        sight.announced = screen.lines.iter().filter_map(|line| announcement.read(line)).collect();
    }
    let Some(layout) = style.layout(position.board(), marks) else { return sight };
    let board = position.board();
    let relation_of = |difference: &Difference| {
        let is_possible =
            |it: &Relation| style.seats.has_computer() || !matches!(it, Relation::Reply(_));
        relation(difference, position).filter(is_possible)
    };
    for rows in pictures(screen, &layout, board) {
        if board.depth() > 1 && !matches!(layout.cells, Cells::Grid(_)) {
            let first_new = sight.boards.len();
            split_into_boards(&rows, position, relation_of, &mut sight);
            if layout.upside_down {
                sight.boards[first_new..].reverse();
            }
            continue;
        }
        let difference = compare(&rows, position);
        match relation_of(&difference) {
            Some(relation) => sight.boards.push(shown(relation, &rows)),
            None => sight.wrong = Some(difference),
        }
    }
    sight
}

/// Whether the boards shown gain one mark at a time, by the rules, until the game is over.
pub fn shows_whole_game(screen: &Screen, style: &Style, board: Board) -> bool {
    let Some(layout) = style.layout(board, style.marks) else { return false };
    let pictures = pictures(screen, &layout, board);
    Side::BOTH.into_iter().any(|starter| {
        let mut position = Position::new(board, starter);
        let follows = |picture: &Picture| {
            let difference = compare(picture, &position);
            difference.size() == 0
                || added_move(&difference, &position, position.to_move())
                    .is_some_and(|mv| position.play(mv).is_ok())
        };
        pictures.iter().all(follows) && position.outcome().is_some()
    })
}

/// The drawings that hold marks, top row first.
fn pictures(screen: &Screen, layout: &Layout, board: Board) -> Vec<Picture> {
    let mut pictures = match layout.cells {
        Cells::Grid(grid) => grid.read(screen, layout.marks, board),
        _ => runs_of_rows(screen, layout, board),
    };
    pictures.retain(|picture| picture.iter().any(|(_, row)| !row.is_empty()));
    if layout.upside_down {
        pictures.iter_mut().for_each(|picture| picture.reverse());
    }
    pictures
}

/// Where marks fall, a run is rows with marks that no text or ruler interrupts, and may hold
/// several boards. Elsewhere it is one board.
fn runs_of_rows(screen: &Screen, layout: &Layout, board: Board) -> Vec<Picture> {
    let marks = layout.marks.map(|mark| mark.character);
    let counts_rows = has_counted_rows(board);
    let mut runs = vec![Vec::new()];
    for (index, line) in screen.lines.iter().enumerate() {
        let wordy = is_wordy(&line.text, marks);
        let row = if wordy || !line.text.contains(marks) { Row::new() } else { layout.read(line) };
        let run = runs.last_mut().expect("there is always a run");
        if !row.is_empty() || (counts_rows && !wordy && layout.is_empty_row(line, board.cols)) {
            run.push((index, row));
        } else if !run.is_empty() && (wordy || labelled_columns(&line.text).is_some()) {
            runs.push(Vec::new());
        }
    }
    if board.depth() == 1 {
        runs = runs.iter().flat_map(|run| run.chunks(board.rows)).map(<[_]>::to_vec).collect();
    }
    runs
}

fn shown(relation: Relation, picture: &[(usize, Row)]) -> ShownBoard {
    let (one, other) = (picture[0].0, picture[picture.len() - 1].0);
    ShownBoard { relation, lines: one.min(other)..=one.max(other) }
}

/// Empty rows cannot be counted on, so a board ends where the expected marks are used up.
/// The top of one board may look like the whole of another, so all the rows have a say.
fn split_into_boards(
    rows: &[(usize, Row)],
    position: &Position,
    relation_of: impl Fn(&Difference) -> Option<Relation>,
    sight: &mut Sight,
) {
    let board = position.board();
    let tallest = (0..board.cols).map(|col| position.height(col)).max().unwrap_or(0);
    let board_at = |start: usize, height: usize| {
        let picture = rows[start..].get(..height).filter(|_| (1..=board.rows).contains(&height))?;
        Some(shown(relation_of(&compare(picture, position))?, picture))
    };
    // For each row at which true boards can end, the last of them and where it starts.
    let mut ending_at: Vec<Option<(usize, ShownBoard)>> = vec![None; rows.len() + 1];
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
            if col >= board.cols || row >= board.rows || position.owner(cell).is_none() {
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
        let taken = board.cells().filter(|&cell| position.owner(cell).is_some());
        difference.missing = taken.filter(|cell| !is_shown(cell)).collect();
    }
    difference
}

fn relation(difference: &Difference, position: &Position) -> Option<Relation> {
    match (&difference.missing[..], &difference.changed[..], &difference.extra[..]) {
        ([], [], []) => Some(Relation::Same),
        (&[cell], [], []) if Some(cell) == position.last_cell() => Some(Relation::Before),
        _ => added_move(difference, position, Side::Computer).map(Relation::Reply),
    }
}

/// The move of `mover` that is all that a board adds to the position.
fn added_move(difference: &Difference, position: &Position, mover: Side) -> Option<usize> {
    let board = position.board();
    let ([], [], &[(cell, side)]) =
        (&difference.missing[..], &difference.changed[..], &difference.extra[..])
    else {
        return None;
    };
    let mv = (cell.col < board.cols && cell.row < board.rows).then(|| board.move_to(cell))?;
    (position.has_room(mv) && position.landing(mv) == cell && board.counts_for(side, mover))
        .then_some(mv)
}
