//! Control games. A game that goes wrong some time after an invalid move may do so because of
//! that move, or not. The same game without it tells which.

use super::Campaign;
use super::fixtures::{ending_of, kept_to};
use crate::play::Plan;
use crate::record::{Limit, Played, Stop, Typed};
use crate::steer::Script;
use anyhow::Result;

/// Whether it went wrong at a valid move, with an invalid one behind it.
fn is_suspect(game: &Played) -> bool {
    game.last_turn().is_some_and(|(turn, exchange)| {
        !game.trace.ending.is_sound()
            && matches!(turn.typed, Typed::Move(_))
            && game.follows_invalid_move(game.trace.turns.len() - 1)
            // Trying a timeout again would cost another wait.
            && exchange.stop != Stop::Over(Limit::Time)
    })
}

impl Campaign<'_> {
    /// Plays a control for each way of going wrong that only one game has shown.
    pub fn play_controls(&mut self) -> Result<()> {
        let games = &self.seen.games;
        let is_alone = |game: &&Played| {
            games.iter().filter(|other| other.trace.ending == game.trace.ending).count() == 1
        };
        let suspects: Vec<_> =
            games.iter().filter(|game| is_suspect(game)).filter(is_alone).cloned().collect();
        for game in suspects.iter().take(self.games_left()) {
            let (position, start) = (&game.trace.position, game.record.start.clone());
            let script = Script::of_game(position, None);
            let mut plan = match start.is_scripted() {
                true => Plan::scripted(&script, start, position.board()),
                false => Plan::retracing(&script, start, position.board()),
            };
            plan.hidden = game.record.hidden;
            let Some(control) = self.play(&self.seen.style, vec![plan])?.pop() else { break };
            let has_strayed = !kept_to(&control, position);
            self.keep(control);
            if let Some(ending) = ending_of(position).filter(|_| has_strayed && !game.record.hidden)
            {
                self.steer_for(&ending, position.board())?;
            }
        }
        Ok(())
    }
}
