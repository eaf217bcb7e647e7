//! How tall a program's board really is. Empty rows do not show, so a column is filled.

use super::Campaign;
use crate::observe::Extent;
use crate::play::{Pilot, Plan};
use crate::record::{Ending, Played, Start, Starter, Typed};
use anyhow::Result;
use piskvorky::rules::{Board, Position, Side};

/// The height assumed of a board until a column has been seen to fill up.
pub const ASSUMED_HEIGHT: usize = 30;
/// A column that takes fewer marks is refused for some other reason than being full.
const LOWEST_TOP: usize = 2;

impl Campaign<'_> {
    /// Finds out where the program takes the height of its board from.
    pub(super) fn learn_height(&mut self, [higher, lower]: [Board; 2]) -> Result<()> {
        let before = self.seen.style.sizing;
        let first = self.feel_top(lower)?;
        if before.is_as_asked() && first.is_none_or(|rows| rows == lower.rows) {
            return Ok(());
        }
        let second = self.feel_top(higher)?;
        let felt: Vec<_> = [(lower, first), (higher, second)]
            .into_iter()
            .filter_map(|(asked, rows)| Some((asked, rows?)))
            .collect();
        let (rows, is_height_assumed) = match felt[..] {
            [one, other] if let Some(rows) = Extent::explaining([one, other]) => (rows, false),
            _ if before.is_as_asked() => return Ok(()),
            // One column alone suggests a rule, but does not bear it out.
            [one, ..] => (Extent::explaining([one, one]).unwrap_or(before.rows), true),
            [] => return Ok(()),
        };
        let style = &mut self.seen.style;
        (style.sizing.rows, style.sizing.is_height_assumed) = (rows, is_height_assumed);
        let moved = [higher, lower].into_iter().filter_map(|asked| {
            Some((style.sizing.actual(asked), *style.cells.get(&before.actual(asked))?))
        });
        style.cells = moved.collect();
        Ok(())
    }

    /// The height at which a column takes no more marks.
    fn feel_top(&mut self, asked: Board) -> Result<Option<usize>> {
        let mut style = self.seen.style.clone();
        let Some(&cells) = style.cells.get(&style.sizing.actual(asked)) else { return Ok(None) };
        style.sizing.rows = Extent::Fixed(ASSUMED_HEIGHT);
        style.cells.insert(style.sizing.actual(asked), cells);
        let (mut tallest, mut stopped_at) = (0, None);
        for starter in Side::BOTH.into_iter().cycle().take(12) {
            let start = Start { board: asked, ..self.quick_start(asked, Starter::Side(starter)) };
            for game in self.play(&style, vec![Plan::new(start, Pilot::Stack)])? {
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
}

/// The last position that a true board showed. An announced move may never have been made.
fn last_seen(game: &Played) -> Position {
    let turns = game.trace.turns.iter().take_while(|turn| turn.sight.wrong.is_none());
    let shown = turns.filter(|turn| turn.sight.shows_last_move());
    let moves = shown.map(|turn| turn.sight.reply().map_or(turn.after_typed(), |_| turn.to));
    game.trace.after(moves.last().unwrap_or(0))
}
