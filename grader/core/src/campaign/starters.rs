//! The starters that are no side: chance, and two computers.

use super::Campaign;
use crate::observe::shows_whole_game;
use crate::play::{Pilot, Plan};
use crate::record::{Limit, Played, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::assignment::WhoStarts;
use piskvorky::rules::{Board, Side};
use std::collections::BTreeSet;
use std::time::Duration;

/// The starter is drawn this often. A fair coin would fall alike every time in 1 of 2^23 checks.
const TOSSES: usize = 24;
/// A program that seeds from the clock tosses the same way for this long.
const TICK: Duration = Duration::from_secs(1);

impl Campaign<'_> {
    /// Whether every game's starter is drawn by lot, so that none can be chosen.
    pub(super) fn starts_by_lot(&self) -> bool {
        Starter::allowed(self.runner.assignment, Side::Human) == Starter::Random
    }

    /// Follows a round in which no lot fell to a side that was wanted. Where the lots come from
    /// the clock, the next round would fare no better until that has moved on.
    pub(super) fn wait_for_other_lots(&mut self) -> Result<()> {
        if self.tossed().len() < 2 && !self.seen.starter_was_tested {
            self.toss()?;
        } else if !self.seen.starter_was_tested && !self.lots_outrun_clock() {
            self.runner.machine.sleep(TICK);
        }
        Ok(())
    }

    fn lots_outrun_clock(&self) -> bool {
        let starter = |game: &Played| game.trace.position.starter();
        let changes = self.seen.games.windows(2).filter(|it| starter(&it[0]) != starter(&it[1]));
        // Games that run side by side may straddle a tick in either order.
        changes.count() as u64 > 3 * (self.runner.machine.now().as_secs() + 1)
    }

    /// The sides that were seen to start where it was left to chance.
    fn tossed(&self) -> BTreeSet<Side> {
        let is_tossed = |game: &&Played| {
            game.record.start.starter == Starter::Random && !game.trace.position.moves().is_empty()
        };
        self.seen.games.iter().filter(is_tossed).map(|game| game.trace.position.starter()).collect()
    }

    /// Leaves the start to chance until each side has had it.
    pub fn try_random_starter(&mut self) -> Result<()> {
        let starters: BTreeSet<_> =
            self.seen.games.iter().map(|game| game.trace.position.starter()).collect();
        // A program that ignores its starter has shown that already.
        let may_be_asked = self.runner.assignment.rules.random_starter && starters.len() == 2;
        let is_settled = self.tossed().len() == 2 || self.seen.starter_was_tested;
        if !(may_be_asked || self.starts_by_lot()) || is_settled || !self.can_follow() {
            return Ok(());
        } else if may_be_asked && !self.knows_how_to_ask_for_chance() {
            self.seen.lacks_random_starter = true;
            return Ok(());
        }
        self.toss()
    }

    /// A program that asks who starts in words of its own may have its own for chance too.
    fn knows_how_to_ask_for_chance(&self) -> bool {
        let program = &self.runner.assignment.program;
        let usual = [&program.human_starts, &program.computer_starts];
        let words = self.seen.style.starter_words.as_ref();
        words.is_none_or(|own| own.each_ref() == usual)
            && self.runner.subject.takes_starter(Starter::Random)
    }

    fn toss(&mut self) -> Result<()> {
        let [board, _] = self.survey_boards();
        let mut pause = None;
        for _ in 0..TOSSES {
            let began = self.runner.machine.now();
            let start = self.quick_start(board, Starter::Random);
            self.play_and_keep(vec![(start, Pilot::NonNumericInput(None))])?;
            if self.tossed().len() == 2 || self.spent().is_some() {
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

    /// No pause is needed where the computer's openings change faster than the clock does.
    fn pause_between_tosses(&mut self, board: Board) -> Result<Duration> {
        if self.runner.subject.takes_scripts() {
            return Ok(Duration::ZERO);
        }
        let began = self.runner.machine.now();
        let plans = (0..6).map(|_| {
            Plan::new(
                self.start(board, Starter::Side(Side::Computer)),
                Pilot::NonNumericInput(None),
            )
        });
        let plans = plans.collect();
        let games = self.play(&self.seen.style, plans)?;
        let openings: BTreeSet<_> = games.iter().map(|game| game.trace.position.moves()).collect();
        let outruns_clock =
            openings.len() as u64 > (self.runner.machine.now() - began).as_secs() + 2;
        Ok(if outruns_clock { Duration::ZERO } else { TICK })
    }

    /// Sees whether the program plays a whole game by itself when asked to.
    pub fn try_two_computers(&mut self) -> Result<()> {
        let assignment = self.runner.assignment;
        if !assignment.seats().has_computer() || assignment.rules.starter != WhoStarts::Asked {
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
