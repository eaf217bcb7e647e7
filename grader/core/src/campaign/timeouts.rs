//! The games that help to tell a program that hangs from one that thinks.

use super::Campaign;
use super::survey::blind;
use crate::play::Pilot;
use crate::record::{Limit, Played, Starter, Stop};
use anyhow::Result;
use piskvorky::rules::Side;

impl Campaign<'_> {
    /// A program that ran out of time over a move, in a game or `elsewhere`, is
    /// tried where there is nothing to think about. [`crate::timing`] draws the conclusion.
    pub fn try_trivial_board(&mut self, elsewhere: bool) -> Result<()> {
        let board = self.boards().near(1, 1);
        let own = self.seen.games.iter().filter(|game| !game.record.start.is_scripted());
        let was_tried = own.clone().any(|game| game.trace.position.board() == board);
        let mut exchanges = own.flat_map(|game| &game.record.exchanges);
        let is_late = exchanges.any(|it| it.input.is_some() && it.stop == Stop::Over(Limit::Time));
        if (is_late || elsewhere) && !was_tried && self.seen.unreadable.is_none() {
            let (notation, moves) = (self.seen.style.notation, [1, 1, 0, 2, 0, 2, 1, 0, 2usize]);
            let plans = Side::BOTH.map(|side| {
                (self.start(board, Starter::Side(side)), blind(notation, board, moves))
            });
            self.play_and_keep(plans.into())?;
            self.read_again();
        }
        Ok(())
    }

    /// A game that was cut short after the computer's move was out gets the full wait once.
    pub(super) fn wait_after_choice(&mut self) -> Result<()> {
        let limit = self.runner.pace.limit;
        let wait_of = |game: &Played| {
            let (turn, exchange) = game.last_turn()?;
            let stalled = exchange.stop == Stop::Over(Limit::Time) && turn.computer_had_chosen();
            (stalled && !game.record.start.is_scripted()).then_some(exchange.allowed)
        };
        let longest = self.seen.games.iter().max_by_key(|game| wait_of(game));
        if let Some(game) = longest.filter(|game| wait_of(game).is_some_and(|wait| wait < limit)) {
            let inputs = game.record.exchanges.iter().filter_map(|it| it.input.clone());
            let again = (game.record.start.clone(), Pilot::Blind(inputs.collect()));
            self.runner.pace.forgive();
            self.play_and_keep(vec![again])?;
        }
        Ok(())
    }
}
