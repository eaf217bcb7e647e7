//! Plays planned games against a subject, many at a time, and records them.

mod conversation;
mod host;
mod pace;
mod pilot;
mod quit_word;
mod visitor;

pub use host::{Machine, NextInput, OnReply, Subject, converse, map_in_parallel};
pub use pace::Pace;
pub use pilot::{Pilot, Plan};
pub use visitor::Itinerary;

use crate::observations::Spent;
use crate::observe::Style;
use crate::record::Played;
use crate::steer::is_vast;
use anyhow::Result;
use conversation::Conversation;
use piskvorky::assignment::Assignment;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// The memory that all recorded output may take, in bytes.
const MOST_RECORDED: usize = 64 << 20;
/// Each move on a vast board prints much, and its games are long.
const MOST_RECORDED_IF_VAST: usize = 4 * MOST_RECORDED;
/// A program that mostly sleeps needs no core, so this many of its games are played at once.
const GAMES_AT_ONCE_WHILE_ASLEEP: usize = 32;

pub struct GameRunner<'a> {
    pub subject: &'a dyn Subject,
    pub assignment: &'a Assignment,
    pub machine: &'a dyn Machine,
    pub pace: Pace,
    /// On the machine's clock. No game starts after it.
    deadline: Duration,
    recorded: AtomicUsize,
    started: AtomicUsize,
}

/// What came of a plan.
pub struct PlayedPlan {
    pub played: Played,
    /// Whether the invalid moves that it planned were made.
    pub made_invalid_moves: bool,
}

impl<'a> GameRunner<'a> {
    pub fn new(
        subject: &'a dyn Subject,
        assignment: &'a Assignment,
        machine: &'a dyn Machine,
        deadline: Duration,
    ) -> GameRunner<'a> {
        let pace = Pace::new(assignment.limits.move_seconds);
        let (recorded, started) = Default::default();
        GameRunner { subject, assignment, machine, pace, deadline, recorded, started }
    }

    pub fn games_started(&self) -> usize {
        self.started.load(Ordering::Relaxed)
    }

    /// Whether the grader chooses both sides' moves, by typing them or through a stand-in.
    pub fn plays_both_sides(&self) -> bool {
        self.subject.takes_scripts() || !self.assignment.seats().has_computer()
    }

    pub fn spent(&self) -> Option<Spent> {
        let most = if is_vast(self.assignment.default_board()) {
            MOST_RECORDED_IF_VAST
        } else {
            MOST_RECORDED
        };
        if self.recorded.load(Ordering::Relaxed) > most {
            Some(Spent::Memory)
        } else if self.pace.mostly_hangs(self.games_started()) {
            Some(Spent::Patience)
        } else {
            (self.machine.now() > self.deadline).then_some(Spent::Time)
        }
    }

    /// Plays each plan, and returns the games in the same order. Planning is a
    /// closure so that it runs in parallel too; it may come up with nothing.
    pub fn play_all<T: Sync>(
        &self,
        style: &Style,
        items: &[T],
        plan: impl Fn(&T) -> Option<Plan> + Sync,
    ) -> Result<Vec<Option<PlayedPlan>>> {
        let at_once = || match self.pace.mostly_sleeps() {
            true => GAMES_AT_ONCE_WHILE_ASLEEP,
            false => self.machine.cores(),
        };
        map_in_parallel(self.machine, items, &at_once, |item| {
            let plan = self.spent().is_none().then(|| plan(item)).flatten();
            plan.map(|plan| self.play(style, plan)).transpose()
        })
    }

    /// The same for games that are all planned already.
    pub fn play_each(&self, style: &Style, plans: Vec<Plan>) -> Result<Vec<Played>> {
        let plans: Vec<_> = plans.into_iter().map(|plan| Mutex::new(Some(plan))).collect();
        let games = self.play_all(style, &plans, |plan| plan.lock().ok()?.take())?;
        Ok(games.into_iter().flatten().map(|game| game.played).collect())
    }

    fn count_game(&self) {
        self.started.fetch_add(1, Ordering::Relaxed);
        self.machine.game_started();
    }

    fn play(&self, style: &Style, plan: Plan) -> Result<PlayedPlan> {
        self.count_game();
        let start = plan.start.clone();
        let mut conversation = Conversation::new(self, style, plan);
        let patience = conversation.patience();
        self.subject.run(&start, patience, &mut |reply, took| conversation.answer(reply, took))?;
        Ok(conversation.finish())
    }
}
