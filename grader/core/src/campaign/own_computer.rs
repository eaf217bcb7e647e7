//! Games that are played to see the program's own computer at work.

use super::Campaign;
use crate::play::Pilot;
use crate::rating::{RatingScale, Sparring};
use crate::record::Starter;
use crate::steer::{Steering, Target};
use anyhow::Result;
use piskvorky::rules::Side;

/// After this many games, boards that proved too slow are dropped.
const BATCH: usize = 8;

impl Campaign<'_> {
    /// Games against the program's own computer that bring out how well it plays.
    pub fn spar(&mut self, scale: &RatingScale, games: usize) -> Result<()> {
        let boards: Vec<_> =
            scale.sparring_boards.iter().map(|it| self.boards().near(it.rows, it.cols)).collect();
        for batch in (0..games).collect::<Vec<_>>().chunks(BATCH) {
            let usable: Vec<_> = boards
                .iter()
                .filter(|b| !self.runner.pace.is_too_slow_for(b.area()))
                .copied()
                .collect();
            if !self.can_follow() || usable.is_empty() || self.spent().is_some() {
                break;
            }
            self.survey_new(usable.iter().copied())?;
            let plans = batch.iter().map(|index| {
                let starter = Starter::Side(Side::BOTH[index / usable.len() % 2]);
                (
                    self.start(usable[index % usable.len()], starter),
                    Pilot::Spar(Sparring::new(scale.solving)),
                )
            });
            let plans = plans.collect();
            self.play_and_keep(plans)?;
        }
        Ok(())
    }

    /// Games against the program's own computer that run to a full board. They are needed
    /// only where a script has stood in for it in the other games.
    pub fn fill_boards(&mut self, games: usize) -> Result<()> {
        let [board, _] = self.survey_boards();
        let board = self.boards().near(board.rows - 1, board.cols);
        let tendencies = self.opponent.tendencies();
        if self.can_follow() && self.runner.subject.takes_scripts() && self.homework().has_draws() {
            self.survey_new([board])?;
            let pilot = || Pilot::Steer(Steering::new(vec![vec![Target::draw()]], tendencies, 1));
            let plans = (0..games)
                .map(|index| (self.start(board, Starter::Side(Side::BOTH[index % 2])), pilot()));
            let plans = plans.collect();
            self.play_and_keep(plans)?;
        }
        Ok(())
    }
}
