//! Pictures of the winning lines that were tried: one board for each direction, since all
//! of them on one would be a tangle.

use crate::messages::t;
use crate::report::evidence::LARGEST_SIDE;
use crate::report::wording;
use crate::result::{Coverage, Place};
use maud::{Markup, html};
use std::cmp::Reverse;

/// This many boards are drawn: those with missed lines first, then the best covered.
const BOARDS: usize = 3;
const CELL: f64 = 20.0;
/// As steps in columns and rows.
const DIRECTIONS: [(i64, i64); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub fn section(coverage: &[Coverage]) -> Markup {
    let is_drawn = |board: &&Coverage| {
        board.won.len() + board.missed.len() > 0 && board.rows.max(board.cols) <= LARGEST_SIDE
    };
    let mut boards: Vec<&Coverage> = coverage.iter().filter(is_drawn).collect();
    boards.sort_by_key(|it| (it.missed.is_empty(), Reverse(it.won.len() + it.missed.len())));
    html! {
        @if !boards.is_empty() {
            section #lines {
                h2 { (t!("report.page.lines")) }
                p { (t!("report.page.legend")) }
                @for board in boards.iter().take(BOARDS) {
                    figure {
                        figcaption { (wording::coverage(board)) }
                        @for direction in DIRECTIONS.into_iter().take(if board.rows > 1 { 4 } else { 1 }) {
                            (picture(board, direction))
                        }
                    }
                }
                @if boards.len() > 1 { p { (wording::coverage_in_all(&boards)) } }
            }
        }
    }
}

fn picture(board: &Coverage, direction: (i64, i64)) -> Markup {
    let (width, height) = (board.cols as f64 * CELL, board.rows as f64 * CELL);
    let across = (0..=board.rows).map(|row| format!("M0 {}H{width}", row as f64 * CELL));
    let down = (0..=board.cols).map(|col| format!("M{} 0V{height}", col as f64 * CELL));
    let drawn = |lines: &[[Place; 2]]| -> Vec<String> {
        lines.iter().filter_map(|&ends| stroke(board, ends, direction)).collect()
    };
    let (won, missed) = (drawn(&board.won), drawn(&board.missed));
    let name = match direction {
        (_, 0) => t!("report.page.rows"),
        (0, _) => t!("report.page.columns"),
        (_, 1) => t!("report.page.rising"),
        _ => t!("report.page.falling"),
    };
    let caption = t!("report.page.direction", name = name, won = won.len(), missed = missed.len());
    html! {
        .picture.strip[board.rows == 1] {
            svg viewBox={ "-1 -1 " (width + 2.0) " " (height + 2.0) } width=(width * 1.6) role="img" aria-label=(caption) {
                path.grid d=(across.chain(down).collect::<String>()) {}
                path.won d=(won.concat()) {}
                path.missed d=(missed.concat()) {}
            }
            small { (caption) }
        }
    }
}

/// The line's path, if it runs in that direction.
fn stroke(board: &Coverage, mut ends: [Place; 2], direction: (i64, i64)) -> Option<String> {
    ends.sort_by_key(|end| (end.col, end.row));
    let [from, to] = ends;
    if (to.col.cmp(&from.col) as i64, to.row.cmp(&from.row) as i64) != direction {
        return None;
    }
    // Lines that overlap run side by side, in four lanes.
    let lane = (if direction.0 == 0 { from.row } else { from.col } % 4) as f64 - 1.5;
    let (right, up) = (direction.0 as f64, direction.1 as f64);
    let shift = lane * 4.0 / right.hypot(up);
    let point = |end: Place| {
        let x = (end.col as f64 + 0.5) * CELL + shift * up;
        let y = (board.rows as f64 - end.row as f64 - 0.5) * CELL + shift * right;
        format!("{x:.1} {y:.1}")
    };
    Some(format!("M{}L{}", point(from), point(to)))
}
