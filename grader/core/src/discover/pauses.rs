//! A wait for Enter after a refusal, in words that do not give it away.

use super::Explorer;
use super::reading::Reading;
use crate::observe::{Style, last_wording};
use crate::play::Pilot;
use crate::record::{Ending, Played, Typed};
use anyhow::Result;
use piskvorky::notation::Named;
use piskvorky::rules::Side;

impl Explorer<'_> {
    /// A prompt is such a pause if it swallows a valid move, and that move is taken once
    /// Enter has been pressed there.
    pub(super) fn find_pause(&mut self, reading: &mut Reading) -> Result<()> {
        let board = reading.board;
        let beyond = Named::Move((board.moves() + 1) as i64);
        let repeated = vec![Named::Move(0); board.depth() + 1];
        for invalid in [vec![beyond], repeated] {
            // The computer may take one of these, so there are several.
            let valid = (1..board.moves()).rev().take(3).map(Named::from);
            let moves = || Pilot::Moves(invalid.iter().copied().chain(valid.clone()).collect());
            let games = self.play(&reading.style, Side::Human, vec![moves()])?;
            let Some(asked) = games.iter().find_map(|it| swallowing_prompt(it, &reading.style))
            else {
                continue;
            };
            let mut style = reading.style.clone();
            style.pauses.insert(asked);
            if self.play(&style, Side::Human, vec![moves()])?.iter().any(plays_on_after_a_refusal) {
                reading.style = style;
            }
        }
        Ok(())
    }
}

/// The wording of an unusual prompt after a refusal, at which a valid move was not played.
pub fn swallowing_prompt(game: &Played, style: &Style) -> Option<String> {
    let (refusal, exchange) = game.turns().nth(game.trace.turns.len().checked_sub(2)?)?;
    let is_swallowed = matches!(game.trace.ending, Ending::Refused | Ending::Open)
        && game
            .trace
            .turns
            .last()
            .is_some_and(|it| matches!(it.typed, Typed::Move(_)) && it.to == it.from);
    (is_swallowed
        && matches!(refusal.typed, Typed::Invalid(_))
        && !style.asks_as_usual(&exchange.screen))
    .then(|| last_wording(&exchange.screen))
}

pub fn plays_on_after_a_refusal(game: &Played) -> bool {
    game.trace.turns.windows(2).any(|pair| {
        matches!(pair[0].typed, Typed::Invalid(_))
            && pair[1].to > pair[1].from
            && pair[1].sight.shows_last_move()
    })
}
