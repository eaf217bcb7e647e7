//! Whether the model can be told a size, and which sizes it takes.

use super::draft::{Key, key};
use super::page::lines_of;
use super::tape::{Prober, Tape};
use crate::observe::{is_wordy, last_wording};
use crate::record::Stop;
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Board;

/// Where a model that asks for the size refuses none, boards are graded up to this size, or up
/// to the usual one. Its author has hardly thought of larger ones.
const CAUTIOUS_SIZE: usize = 9;

/// How the model learns the size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Told {
    ByArguments,
    RowsAndColumns,
    /// One answer gives the length of a strip, or the side of a square.
    OneNumber,
}

/// The sizes that are taken, along one side of the board.
struct Range {
    least: usize,
    most: usize,
}

/// The keys of a board of many sizes; `None` if the model keeps to `usual`.
pub fn learn(prober: &Prober, usual: Board, told: Told) -> Result<Option<Vec<Key>>> {
    let assignment = prober.assignment;
    let built_in = Assignment::built_in(assignment.game).rules;
    let along = |size: usize, resized: &dyn Fn(usize) -> Board| {
        range(prober, usual, size, built_in.max_graded_size, resized)
    };
    let ranges = match told == Told::OneNumber || usual.size().len() == 1 {
        true => vec![along(usual.cols, &|size| assignment.board(size, size))?],
        false => vec![
            along(usual.rows, &|rows| Board { rows, ..usual })?,
            along(usual.cols, &|cols| Board { cols, ..usual })?,
        ],
    };
    let least = ranges.iter().map(|it| it.least).max().unwrap_or(1);
    let most = ranges.iter().map(|it| it.most).min().unwrap_or(1);
    let shortest = assignment.rules.line.min(usual.rows.max(usual.cols));
    // A model that takes a board too small for any line has no lower limit of its own.
    let least = match told {
        Told::ByArguments => least.max(shortest.min(3)),
        _ if least < shortest.min(3) => shortest,
        _ => least,
    };
    if least >= most {
        return Ok(None);
    }
    let has_limit = most < built_in.max_graded_size;
    let graded = match has_limit || told == Told::ByArguments {
        true => most,
        false => CAUTIOUS_SIZE.max(usual.rows).max(usual.cols).min(most),
    };
    let default: Vec<_> = usual.size().into_iter().map(|size| size.clamp(least, most)).collect();
    Ok(Some(vec![
        key("rules.min_size", least),
        key("rules.max_size", if has_limit { most } else { built_in.max_size }),
        key("rules.max_graded_size", graded),
        key("rules.default_size", default),
    ]))
}

/// `size` is that of `usual` along this side. The sizes that are taken lie next to each other.
fn range(
    prober: &Prober,
    usual: Board,
    size: usize,
    largest: usize,
    resized: &dyn Fn(usize) -> Board,
) -> Result<Range> {
    let asking = first_move(prober, usual)?;
    let prompt =
        |tape: &Tape| tape.screens.get(prober.assignment.program.answers.len()).map(last_wording);
    let outline_of = |size| -> Result<_> {
        let tape = first_move(prober, resized(size))?;
        let is_played = prompt(&tape) == prompt(&asking)
            && tape.screens.len() == asking.screens.len()
            && matches!(tape.stop, Stop::Waiting | Stop::Exited(0));
        Ok(is_played.then(|| outline(&tape, prober.assignment)))
    };
    let usual_outline = outline_of(size)?;
    // A model may fall back on its usual size, or on the nearest that it takes.
    let is_taken = |other: usize| -> Result<bool> {
        let (own, nearer) = (outline_of(other)?, if other < size { other + 1 } else { other - 1 });
        Ok(own.is_some() && own != usual_outline && own != outline_of(nearer)?)
    };
    let farthest = |limit: usize| -> Result<usize> {
        let (mut taken, mut next) = (size, limit);
        let mut refused = limit;
        while next != taken {
            if is_taken(next)? {
                taken = next;
            } else {
                refused = next;
            }
            next = if taken.abs_diff(refused) > 1 { taken.midpoint(refused) } else { taken };
        }
        Ok(taken)
    };
    Ok(Range { least: farthest(1)?, most: farthest(largest.max(size))? })
}

fn first_move(prober: &Prober, board: Board) -> Result<Tape> {
    let start = prober.start(board);
    prober.type_in(&start, &[prober.answers(&start), prober.a_move(board, 0)].concat())
}

/// How many lines without words the last screen has, and how wide they are. That tells one size
/// from another, however the board is drawn.
fn outline(tape: &Tape, assignment: &Assignment) -> (usize, usize) {
    let mut lines = lines_of(&tape.last());
    lines.retain(|line| !is_wordy(line, [assignment.drawing.human, assignment.drawing.computer]));
    (lines.len(), lines.iter().map(|line| line.chars().count()).max().unwrap_or(0))
}
