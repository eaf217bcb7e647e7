//! How tall a board is whose free rows do not show. A column is filled to find out.

use crate::observe::{Extent, Style};
use crate::record::{Ending, Played, Typed};
use anyhow::Result;
use piskvorky::rules::{Board, Position, Side};

/// The height that a board is read with until a column has been seen to fill up.
pub const ASSUMED_HEIGHT: usize = 30;
/// A column that takes fewer marks is refused for some other reason than being full.
const LOWEST_TOP: usize = 2;
const MOST_GAMES: usize = 12;

/// The height at which a column takes no more marks. `stack` plays a game that builds one up.
pub fn feel_top(
    mut style: Style,
    asked: Board,
    mut stack: impl FnMut(&Style, Side) -> Result<Vec<Played>>,
) -> Result<Option<usize>> {
    let Some(&cells) = style.cells.get(&style.sizing.actual(asked)) else { return Ok(None) };
    style.sizing.rows = Extent::Fixed(ASSUMED_HEIGHT);
    style.cells.insert(style.sizing.actual(asked), cells);
    let (mut tallest, mut stopped_at) = (0, None);
    for starter in Side::BOTH.into_iter().cycle().take(MOST_GAMES) {
        for game in stack(&style, starter)? {
            let shown = last_seen(&game);
            tallest =
                (0..shown.board().cols).map(|col| shown.height(col)).fold(tallest, usize::max);
            if let Some(turn) = game.trace.turns.last()
                && let Typed::Move(col) = turn.typed
                && game.trace.ending != Ending::Open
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

/// The last position that a true board showed. An announced move may never have been made.
fn last_seen(game: &Played) -> Position {
    let turns = game.trace.turns.iter().take_while(|turn| turn.sight.wrong.is_none());
    let shown = turns.filter(|turn| turn.sight.shows_last_move());
    let moves = shown.map(|turn| turn.sight.reply().map_or(turn.after_typed(), |_| turn.to));
    game.trace.after(moves.last().unwrap_or(0))
}
