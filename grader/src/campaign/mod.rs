//! Decides which games to play, round by round, from what earlier rounds showed.
//!
//! A round's plans depend only on the seed and on the rounds before it, never
//! on the order in which threads finish.

mod controls;
mod detect;
mod fixtures;
mod height;
mod own_computer;
mod questions;
mod rounds;
mod shrink;
mod starters;
mod survey;
#[cfg(test)]
mod tests;

pub use detect::{Likeness, evidence_of};
pub use fixtures::Retraced;
pub use questions::Unreadable;

use crate::observe::{Played, Style, follow};
use crate::play::{Game, Pilot, Plan, Spent, Table};
use crate::steer::{Boards, Goal, Opponent};
use crate::subject::{Start, Starter};
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::chance::{Chance, Seeded};
use piskvorky::rules::Board;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub thorough: bool,
    pub most_games: Option<usize>,
}

/// A goal, and how far it got.
#[derive(Clone, Debug)]
pub struct Pursuit {
    pub goal: Goal,
    pub tries: usize,
    pub is_met: bool,
    /// The games that were played for it, by index.
    pub games: Vec<usize>,
}

/// All that was seen of a submission.
pub struct Observations {
    pub style: Style,
    pub games: Vec<Played>,
    pub pursuits: Vec<Pursuit>,
    /// What ran out while there were still games that a verdict needs.
    pub spent: Option<Spent>,
    /// Why its games cannot be trusted to mean what they seem to.
    pub unreadable: Option<Unreadable>,
    /// Whether the random starter was tried often enough for one-sidedness to be no accident.
    pub starter_was_tested: bool,
    /// Whether the program has no way of being asked for a random starter.
    pub lacks_random_starter: bool,
    pub two_computers: bool,
    /// Whether it imports a package that is not installed here.
    pub lacks_package: bool,
}

impl Observations {
    pub fn none(assignment: &Assignment) -> Observations {
        Observations {
            style: Style::of_assignment(assignment),
            games: Vec::new(),
            pursuits: Vec::new(),
            spent: None,
            unreadable: None,
            starter_was_tested: false,
            lacks_random_starter: false,
            two_computers: false,
            lacks_package: false,
        }
    }
}

pub struct Campaign<'a> {
    table: &'a Table<'a>,
    budget: Budget,
    chance: Seeded,
    opponent: Opponent,
    /// How often each board's spacing has been fitted.
    fits: BTreeMap<Board, usize>,
    seen: Observations,
}

impl<'a> Campaign<'a> {
    /// Begins by learning how the program presents its game.
    pub fn begin(table: &'a Table<'a>, seed: u64, budget: Budget) -> Result<Campaign<'a>> {
        let mut campaign = Campaign::blank(table, seed, budget);
        campaign.survey()?;
        Ok(campaign)
    }

    fn blank(table: &'a Table<'a>, seed: u64, budget: Budget) -> Campaign<'a> {
        let seen = Observations::none(table.assignment);
        let (opponent, fits) = Default::default();
        Campaign { table, budget, chance: Seeded::new(seed), opponent, fits, seen }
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
        self.table.spent().or((self.games_left() == 0).then_some(Spent::Games))
    }

    fn games_left(&self) -> usize {
        self.budget
            .most_games
            .map_or(usize::MAX, |most| most.saturating_sub(self.table.games_started()))
    }

    /// Whether any move has been followed, without which more games show nothing.
    pub fn can_follow(&self) -> bool {
        self.seen.unreadable.is_none()
            && self.seen.games.iter().any(|game| game.course.replies() > 0)
    }

    fn boards(&self) -> Boards<'a> {
        Boards { assignment: self.table.assignment, sizing: self.seen.style.sizing }
    }

    fn next_seed(&mut self) -> u64 {
        self.chance.below(1 << 31) as u64
    }

    /// A start on the board nearest to `board`, with the program's own computer.
    fn start(&mut self, board: Board, starter: Starter) -> Start {
        Start { board: self.boards().ask(board), starter, seed: self.next_seed(), script: None }
    }

    /// The same with the quickest computer to be had.
    fn quick_start(&mut self, board: Board, starter: Starter) -> Start {
        Start {
            script: self.table.subject.takes_scripts().then(Vec::new),
            ..self.start(board, starter)
        }
    }

    /// Plays games that are all planned already.
    fn play(&self, style: &Style, plans: Vec<Plan>) -> Result<Vec<Played>> {
        let plans: Vec<_> =
            plans.into_iter().map(|plan| std::sync::Mutex::new(Some(plan))).collect();
        let games = self.table.play_all(style, &plans, |plan| plan.lock().ok()?.take())?;
        Ok(games.into_iter().flatten().map(|game: Game| game.played).collect())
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
        if game.record.start.script.is_none() {
            self.opponent.learn(&game.course.position);
        }
        for pursuit in self.seen.pursuits.iter_mut().filter(|pursuit| !pursuit.is_met) {
            pursuit.is_met = pursuit.goal.situation.arose_in(&game);
        }
        self.seen.games.push(game);
    }

    /// Reads every game again in the light of all that has been learnt since.
    fn read_again(&mut self) {
        for game in &mut self.seen.games {
            game.course = follow(&game.record, self.table.assignment, &self.seen.style);
        }
    }
}
