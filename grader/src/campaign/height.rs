//! How tall a program's board really is. Empty rows do not show, so a column is filled.

use super::Campaign;
use crate::observe::{Ending, Played, Sizing, Typed};
use crate::play::{Pilot, Plan};
use crate::subject::{Start, Starter};
use anyhow::Result;
use piskvorky::rules::{Board, Position, Side};

/// The height assumed of a board until its top has been felt.
pub const UNKNOWN_HEIGHT: usize = 30;
/// A column that takes fewer marks is refused for some other reason than being full.
const LOWEST_TOP: usize = 2;

impl Campaign<'_> {
    /// Finds out whether the board is as tall as asked, always equally tall, or a row taller.
    pub(super) fn learn_height(&mut self, [higher, lower]: [Board; 2]) -> Result<()> {
        let sizing = self.seen.style.sizing;
        let asked =
            [lower, higher].map(|board| Sizing { fixed_rows: None, ..sizing }.actual(board).rows);
        let first = if sizing.swapped { None } else { self.feel_top(lower)? };
        let is_as_asked = first == Some(asked[0]) && sizing.fixed_rows.is_none();
        let second = if is_as_asked || first.is_none() { None } else { self.feel_top(higher)? };
        let (fixed_rows, extra_rows) = match (first, second) {
            (Some(one), Some(other)) if one == other => (Some(one), 0),
            (Some(one), Some(other)) if [one, other] == asked.map(|rows| rows + 1) => (None, 1),
            _ if sizing.fixed_rows.is_some() && first != Some(asked[0]) => {
                (first.max(second).or(sizing.fixed_rows), 0)
            }
            _ => (None, 0),
        };
        let style = &mut self.seen.style;
        style.sizing = Sizing { fixed_rows, extra_rows, ..sizing };
        let moved = [higher, lower].map(|board| {
            (style.sizing.actual(board), style.cells.get(&sizing.actual(board)).copied())
        });
        style.cells =
            moved.into_iter().filter_map(|(board, cells)| Some((board, cells?))).collect();
        Ok(())
    }

    /// The height at which a column takes no more marks.
    fn feel_top(&mut self, asked: Board) -> Result<Option<usize>> {
        let mut style = self.seen.style.clone();
        let Some(&cells) = style.cells.get(&style.sizing.actual(asked)) else { return Ok(None) };
        style.sizing.fixed_rows = Some(UNKNOWN_HEIGHT);
        style.cells.insert(style.sizing.actual(asked), cells);
        let (mut tallest, mut stopped_at) = (0, None);
        for starter in Side::BOTH.into_iter().cycle().take(12) {
            let start = Start { board: asked, ..self.quick_start(asked, Starter::Side(starter)) };
            for game in self.play(&style, vec![Plan::new(start, Pilot::Stack)])? {
                let shown = last_seen(&game);
                tallest =
                    (0..shown.board().cols).map(|col| shown.height(col)).fold(tallest, usize::max);
                if let Some(turn) = game.course.turns.last()
                    && let Typed::Move(col) = turn.typed
                    && game.course.ending != Ending::Open
                    && !turn.sight.shows_last_move()
                    && shown.height(col) >= LOWEST_TOP
                {
                    stopped_at = stopped_at.max(Some(shown.height(col)));
                }
            }
            if stopped_at == Some(tallest) {
                return Ok(stopped_at);
            }
        }
        Ok(None)
    }
}

/// The last position that a true board showed. An announced move may never have been made.
fn last_seen(game: &Played) -> Position {
    let turns = game.course.turns.iter().take_while(|turn| turn.sight.wrong.is_none());
    let shown = turns.filter(|turn| turn.sight.shows_last_move());
    let moves = shown.map(|turn| turn.sight.reply().map_or(turn.after_typed(), |_| turn.to));
    game.course.after(moves.last().unwrap_or(0))
}
