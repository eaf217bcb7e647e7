//! The starters that are no side: chance, and two computers.

use super::Campaign;
use crate::observe::shows_whole_game;
use crate::play::{Pilot, Plan};
use crate::record::{Limit, Played, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::rules::{Board, Side};
use std::collections::BTreeSet;
use std::time::Duration;

/// The starter is drawn this often. A fair coin would fall alike every time in 1 of 2^23 checks.
const TOSSES: usize = 24;

impl Campaign<'_> {
    /// Leaves the start to chance until each side has had it.
    pub fn try_random_starter(&mut self) -> Result<()> {
        let starters: BTreeSet<_> =
            self.seen.games.iter().map(|game| game.trace.position.starter()).collect();
        // A program that ignores its starter has shown that already.
        if !self.runner.assignment.rules.random_starter || !self.can_follow() || starters.len() < 2
        {
            return Ok(());
        } else if !self.runner.subject.takes_starter(Starter::Random) {
            self.seen.lacks_random_starter = true;
            return Ok(());
        }
        let [board, _] = self.survey_boards();
        let mut pause = None;
        for _ in 0..TOSSES {
            let began = self.runner.machine.now();
            let start = self.quick_start(board, Starter::Random);
            self.play_and_keep(vec![(start, Pilot::NonNumericInput(None))])?;
            let tossed =
                self.seen.games.iter().filter(|game| game.record.start.starter == Starter::Random);
            let starters: BTreeSet<_> = tossed.map(|game| game.trace.position.starter()).collect();
            if starters.len() == 2 || self.spent().is_some() {
                return Ok(());
            }
            let pause = match pause {
                Some(known) => known,
                None => *pause.insert(self.pause_between_tosses(board)?),
            };
            self.runner.machine.sleep((began + pause).saturating_sub(self.runner.machine.now()));
        }
        self.seen.starter_was_tested = true;
        Ok(())
    }

    /// A program that seeds from the clock tosses the same way for a whole second.
    fn pause_between_tosses(&mut self, board: Board) -> Result<Duration> {
        if self.runner.subject.takes_scripts() {
            return Ok(Duration::ZERO);
        }
        let began = self.runner.machine.now();
        let plans = (0..6).map(|_| {
            Plan::new(self.start(board, Starter::Side(Side::Computer)), Pilot::Moves([].into()))
        });
        let plans = plans.collect();
        let games = self.play(&self.seen.style, plans)?;
        let openings: BTreeSet<_> = games.iter().map(|game| game.trace.position.moves()).collect();
        let outruns_clock =
            openings.len() as u64 > (self.runner.machine.now() - began).as_secs() + 2;
        Ok(if outruns_clock { Duration::ZERO } else { Duration::from_secs(1) })
    }

    /// Sees whether the program plays a whole game by itself when asked to.
    pub fn try_two_computers(&mut self) -> Result<()> {
        if !self.runner.assignment.seats().has_computer() {
            return Ok(());
        }
        let [board, _] = self.survey_boards();
        let own = self.start(board, Starter::TwoComputers);
        // A stand-in finishes the game that a slow strategy had no time for.
        let quick = self
            .runner
            .subject
            .takes_scripts()
            .then(|| Start { script: Some(Vec::new()), ..own.clone() });
        for start in [Some(own), quick].into_iter().flatten() {
            if !self.can_follow()
                || self.spent().is_some()
                || !self.runner.subject.takes_starter(start.starter)
            {
                break;
            }
            let plan = Plan::new(start, Pilot::Blind([].into()));
            let games = self.play(&self.seen.style, vec![plan])?;
            self.seen.two_computers = games.iter().any(|game| self.played_itself(game));
            if games.iter().all(|game| game.record.exchanges[0].stop != Stop::Over(Limit::Time)) {
                break;
            }
        }
        Ok(())
    }

    fn played_itself(&self, game: &Played) -> bool {
        game.record.exchanges.first().is_some_and(|exchange| {
            matches!(exchange.stop, Stop::Exited(_) | Stop::Waiting)
                && shows_whole_game(&exchange.screen, &self.seen.style, game.trace.position.board())
        })
    }
}
