//! Of all the ways to read some games, the one under which they keep to the rules best.

use super::height::ASSUMED_HEIGHT;
use crate::observe::{
    Cells, Extent, Fit, Sketch, Style, fit_program, learn_announcement, score, shown_widths,
    sketches,
};
use crate::record::Record;
use piskvorky::assignment::{Assignment, Players};
use piskvorky::notation::{FirstRow, Form, Notation};
use piskvorky::rules::{Board, Seats};
use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Reading {
    pub style: Style,
    pub board: Board,
    pub fit: Fit,
}

impl Reading {
    /// The same on another board.
    pub(super) fn on(&self, board: Board) -> Reading {
        let mut style = sized(&self.style, board);
        style.cells = self.style.cells.values().map(|&cells| (board, cells)).collect();
        Reading { style, board, fit: self.fit }
    }

    /// The assignment with this program's players and notation.
    pub fn applied_to(&self, assignment: &Assignment) -> Assignment {
        with_style(assignment, &self.style)
    }
}

fn with_style(assignment: &Assignment, style: &Style) -> Assignment {
    let mut own = assignment.clone();
    let (rules, notation) = (&mut own.rules, style.notation);
    rules.players = match style.seats.has_computer() {
        true => Players::HumanAndComputer,
        false => Players::TwoHumans,
    };
    (rules.moves, rules.first_number) = (notation.form, notation.first_number);
    (rules.first_row, rules.column_first) = (notation.first_row, notation.column_first);
    rules.capitals = notation.capitals;
    own
}

/// `base` holds the form in which these games were typed.
pub fn best(records: &[&Record], assignment: &Assignment, base: &Style) -> Option<Reading> {
    let usual = assignment.default_board();
    let mut shapes: Vec<_> =
        sketches(records).into_iter().filter_map(|it| on_board(it, assignment)).collect();
    // Several ways to cut the lines often give the same cells.
    let mut tried = BTreeSet::new();
    shapes.retain(|(sketch, board)| {
        let screens = records.iter().flat_map(|it| &it.exchanges).map(|it| &it.screen);
        let drawings: Vec<_> =
            screens.map(|it| sketch.grid.read(it, sketch.marks, *board)).collect();
        tried.insert((*board, drawings))
    });
    // A drawing may hold a line that looks like a free row and is none. Of readings that see the
    // same moves the larger board wins, or a row that the program wrongly refuses would go
    // unnoticed. Only the usual size is likely enough to win by having fewer faults.
    shapes.sort_by_key(|(_, board)| std::cmp::Reverse(board.area()));
    let readings = shapes.into_iter().flat_map(|(sketch, board)| styles(base, sketch, board));
    let mut found: Option<Reading> = None;
    for (style, board) in readings {
        let fit = score(records, assignment, &style);
        let is_better = |best: &Reading| match [best.board, usual].contains(&board) {
            true => fit.rank() > best.fit.rank(),
            false => fit.seen > best.fit.seen + best.fit.seen / 4,
        };
        if fit.seen > 0 && found.as_ref().is_none_or(is_better) {
            found = Some(Reading { style, board, fit });
        }
    }
    if let Some(reading) = found.as_mut().filter(|_| base.notation.form == Form::Number) {
        learn_announcement(records, assignment, &mut reading.style);
    }
    found
}

/// The same for a board whose free cells are blank and unframed, so that free rows leave no trace.
/// Its width comes from the numbers under it.
pub fn of_bare_marks(
    records: &[&Record],
    assignment: &Assignment,
    base: &Style,
) -> Option<Reading> {
    let rows = if assignment.board(2, 2).depth() > 1 { ASSUMED_HEIGHT } else { 1 };
    let cols = *shown_widths(records, base).first().filter(|&&cols| cols < 100)?;
    let board = assignment.board(rows, cols);
    let read = |seats| {
        let mut style = sized(base, board);
        style.seats = seats;
        let style = fit_program(records, &with_style(assignment, &style), &style, board);
        Reading { fit: score(records, assignment, &style), style, board }
    };
    let readings = [Seats::HUMAN_AND_COMPUTER, Seats::TWO_HUMANS].map(read);
    readings.into_iter().filter(|it| it.fit.replies_seen > 0).max_by_key(|it| it.fit.rank())
}

fn sized(base: &Style, board: Board) -> Style {
    let mut style = base.clone();
    (style.sizing.rows, style.sizing.cols) = (Extent::Fixed(board.rows), Extent::Fixed(board.cols));
    style
}

/// The board that a sketch stands for, if this game can be played on it.
fn on_board(mut sketch: Sketch, assignment: &Assignment) -> Option<(Sketch, Board)> {
    let usual = assignment.default_board();
    sketch.grid.is_on_one_line = (sketch.rows, sketch.cols) == (1, usual.area()) && usual.rows > 1;
    let board =
        if sketch.grid.is_on_one_line { usual } else { assignment.board(sketch.rows, sketch.cols) };
    let has_its_rows = sketch.grid.is_on_one_line || board.rows == sketch.rows;
    (has_its_rows && board.rows.max(board.cols) >= board.line).then_some((sketch, board))
}

/// Every choice of players, numbering, marks and way up; the commonest first.
fn styles(base: &Style, sketch: Sketch, board: Board) -> Vec<(Style, Board)> {
    let mut all = Vec::new();
    let [one, other] = sketch.marks;
    for notation in notations(base.notation, board) {
        let may_turn = board.rows > 1 && !notation.form.has_two_parts();
        for upside_down in [false, true].into_iter().take(1 + usize::from(may_turn)) {
            for seats in [Seats::HUMAN_AND_COMPUTER, Seats::TWO_HUMANS] {
                for marks in [[one, other], [other, one]] {
                    let mut style = sized(base, board);
                    (style.notation, style.upside_down) = (notation, upside_down);
                    (style.seats, style.marks) = (seats, marks);
                    style.cells.insert(board, Cells::Grid(sketch.grid));
                    style.grid = Some(sketch.grid);
                    all.push((style, board));
                }
            }
        }
    }
    // A keypad reads the same as a numbered board upside down, so the assignment's way up decides.
    all.sort_by_key(|(style, _)| style.upside_down != base.upside_down);
    all
}

/// The notations in which a move looks as it does in `typed`.
fn notations(typed: Notation, board: Board) -> Vec<Notation> {
    let mut all = Vec::new();
    let parts = 1 + usize::from(typed.form.has_two_parts());
    for first_number in [1, 0] {
        for first_row in [FirstRow::Top, FirstRow::Bottom].into_iter().take(parts) {
            for column_first in [false, true].into_iter().take(parts) {
                let mut notation = typed.counted_from(first_number);
                (notation.first_row, notation.column_first) = (first_row, column_first);
                all.push(notation);
            }
        }
    }
    if matches!(typed.form, Form::Number | Form::Keypad) {
        all.iter_mut().for_each(|notation| notation.form = Form::Number);
        let mut keypad = typed.counted_from(1);
        keypad.form = Form::Keypad;
        all.extend(((board.rows, board.moves()) == (3, 9)).then_some(keypad));
    }
    all
}
