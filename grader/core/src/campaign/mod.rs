//! Decides which games to play, round by round, from what earlier rounds showed.
//!
//! A round's plans depend only on the seed and on the rounds before it, never
//! on the order in which threads finish.

mod controls;
mod detect;
mod fixtures;
mod height;
mod own_computer;
mod prompts;
mod questions;
mod rounds;
mod shrink;
mod starters;
mod survey;
#[cfg(test)]
mod tests;
mod timeouts;
mod visits;

pub use detect::{Likeness, evidence_of};
pub use fixtures::Retraced;

use crate::discover::Manner;
use crate::games::{Homework, homework};
use crate::observations::{Observations, Spent};
use crate::observe::{Style, follow};
use crate::play::{GameRunner, Pilot, Plan, map_in_parallel};
use crate::record::{Played, Start, Starter};
use crate::steer::{Boards, Opponent};
use anyhow::Result;

use piskvorky::chance::{Chance, Seeded};
use piskvorky::rules::{Board, Side};
use std::collections::BTreeMap;

/// The moves typed in each of the first games against a program whose style is known.
const OPENING_MOVES: usize = 4;

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Budget {
    pub thorough: bool,
    pub most_games: Option<usize>,
}

pub struct Campaign<'a> {
    runner: &'a GameRunner<'a>,
    budget: Budget,
    chance: Seeded,
    opponent: Opponent,
    /// How often each board's spacing has been fitted.
    fits: BTreeMap<Board, usize>,
    seen: Observations,
}

impl<'a> Campaign<'a> {
    /// Begins by learning how the program presents its game.
    pub fn begin(runner: &'a GameRunner<'a>, seed: u64, budget: Budget) -> Result<Campaign<'a>> {
        let mut campaign = Campaign::blank(runner, seed, budget);
        campaign.survey()?;
        Ok(campaign)
    }

    /// The same for a program whose style is known. The assignment must be made for it.
    pub fn begin_with(
        runner: &'a GameRunner<'a>,
        seed: u64,
        budget: Budget,
        manner: &Manner,
    ) -> Result<Campaign<'a>> {
        let mut campaign = Campaign::blank(runner, seed, budget);
        campaign.seen.style = manner.style_on_its_own_board();
        let board = manner.reading.board;
        let plans = Side::BOTH
            .repeat(2)
            .into_iter()
            .map(|side| (campaign.start(board, Starter::Side(side)), Pilot::Random(OPENING_MOVES)));
        let plans = plans.collect();
        campaign.play_and_keep(plans)?;
        campaign.wait_after_choice()?;
        Ok(campaign)
    }

    fn blank(runner: &'a GameRunner<'a>, seed: u64, budget: Budget) -> Campaign<'a> {
        let seen = Observations::none(runner.assignment);
        let (opponent, fits) = Default::default();
        Campaign { runner, budget, chance: Seeded::new(seed), opponent, fits, seen }
    }

    pub fn seen(&self) -> &Observations {
        &self.seen
    }

    /// Marks the end of the games that a verdict needs. Later ones may be left out at no loss.
    pub fn end_needed_games(&mut self) {
        self.seen.spent = self.spent();
    }

    pub fn finish(mut self) -> Observations {
        self.read_again();
        self.seen
    }

    fn spent(&self) -> Option<Spent> {
        self.runner.spent().or((self.games_left() == 0).then_some(Spent::Games))
    }

    fn games_left(&self) -> usize {
        self.budget
            .most_games
            .map_or(usize::MAX, |most| most.saturating_sub(self.runner.games_started()))
    }

    /// Whether any move has been followed, without which more games show nothing.
    pub fn can_follow(&self) -> bool {
        self.seen.unreadable.is_none()
            && self.seen.games.iter().any(|game| game.trace.replies() > 0)
    }

    fn boards(&self) -> Boards<'a> {
        let Style { sizing, notation, .. } = self.seen.style;
        Boards { assignment: self.runner.assignment, sizing, notation }
    }

    fn homework(&self) -> &'static dyn Homework {
        homework(self.runner.assignment.game)
    }

    fn next_seed(&mut self) -> u64 {
        self.chance.below(1 << 31) as u64
    }

    /// The nearest start that the assignment allows, with the program's own computer.
    fn start(&mut self, board: Board, starter: Starter) -> Start {
        let starter = match starter {
            Starter::Side(side) => Starter::allowed(self.runner.assignment, side),
            other => other,
        };
        Start { board: self.boards().ask(board), starter, seed: self.next_seed(), script: None }
    }

    /// The same with the quickest computer to be had.
    fn quick_start(&mut self, board: Board, starter: Starter) -> Start {
        Start {
            script: self.runner.subject.takes_scripts().then(Vec::new),
            ..self.start(board, starter)
        }
    }

    /// Plays games that are all planned already.
    fn play(&self, style: &Style, plans: Vec<Plan>) -> Result<Vec<Played>> {
        self.runner.play_each(style, plans)
    }

    fn play_and_keep(&mut self, plans: Vec<(Start, Pilot)>) -> Result<()> {
        let plans =
            plans.into_iter().take(self.games_left()).map(|(start, pilot)| Plan::new(start, pilot));
        let games = self.play(&self.seen.style, plans.collect())?;
        games.into_iter().for_each(|game| self.keep(game));
        Ok(())
    }

    fn keep(&mut self, game: Played) {
        self.seen.style.learn_usual_lines(&game);
        if !game.record.start.is_scripted() {
            self.opponent.learn(&game.trace.position);
        }
        for pursuit in self.seen.pursuits.iter_mut().filter(|pursuit| !pursuit.is_met) {
            pursuit.is_met = pursuit.goal.situation.arose_in(&game);
        }
        self.seen.games.push(game);
    }

    /// Reads every game again in the light of all that has been learnt since.
    fn read_again(&mut self) {
        let (GameRunner { machine, assignment, .. }, style) = (self.runner, &self.seen.style);
        let read = |game: &Played| Ok(follow(&game.record, assignment, style));
        let traces = map_in_parallel(*machine, &self.seen.games, &|| machine.cores(), read);
        for (game, trace) in self.seen.games.iter_mut().zip(traces.expect("reading cannot fail")) {
            game.trace = trace;
        }
    }
}
