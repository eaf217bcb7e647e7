//! Games that are played to see the program's own computer at work.

use super::Campaign;
use crate::play::Pilot;
use crate::rating::{Sparring, sparring_boards};
use crate::steer::{Steering, Target};
use crate::subject::Starter;
use anyhow::Result;
use piskvorky::rules::Side;

/// After so many games, boards that proved too slow are dropped.
const BATCH: usize = 8;

impl Campaign<'_> {
    /// Games against the program's own computer that bring out how well it plays.
    pub fn spar(&mut self, games: usize) -> Result<()> {
        let boards = sparring_boards(self.table.assignment)
            .into_iter()
            .map(|b| self.boards().near(b.rows, b.cols));
        let boards: Vec<_> = boards.collect();
        for batch in (0..games).collect::<Vec<_>>().chunks(BATCH) {
            let usable: Vec<_> = boards
                .iter()
                .filter(|b| !self.table.pace.is_too_slow_for(b.area()))
                .copied()
                .collect();
            if !self.can_follow() || usable.is_empty() || self.spent().is_some() {
                break;
            }
            self.survey_new(usable.iter().copied())?;
            let plans = batch.iter().map(|index| {
                let starter = Starter::Side(Side::BOTH[index / usable.len() % 2]);
                (self.start(usable[index % usable.len()], starter), Pilot::Spar(Sparring::new()))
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
        let temper = self.opponent.temper();
        if self.can_follow() && self.table.subject.takes_scripts() && !board.game.has_one_row() {
            self.survey_new([board])?;
            let pilot = || Pilot::Steer(Steering::new(vec![vec![Target::draw()]], temper, 1));
            let plans = (0..games)
                .map(|index| (self.start(board, Starter::Side(Side::BOTH[index % 2])), pilot()));
            let plans = plans.collect();
            self.play_and_keep(plans)?;
        }
        Ok(())
    }
}
