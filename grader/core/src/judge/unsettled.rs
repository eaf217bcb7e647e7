//! What the games left open, and why.

use super::fault::Fault;
use super::{Case, computer_validation, win};
use crate::messages::{number, t};
use crate::observations::{Spent, Unreadable};
use crate::record::{Ending, Exchange, Limit, Stop, Typed};
use crate::result::{Category, Check, Obstacle};
use piskvorky::rules::Outcome;
use std::time::Duration;

/// A step that is quicker than this on average is not what made a check run out of time.
const SLOW_STEP: Duration = Duration::from_millis(100);

impl Case<'_> {
    /// The rules of which nothing was seen, through no fault of the program's.
    pub fn unseen(&self, checks: &[Check]) -> Vec<Category> {
        let answered = self.read_games().filter(|game| game.game.trace.ending != Ending::Open);
        let outcomes: Vec<_> = answered.filter_map(|game| game.position().outcome()).collect();
        let mut turns = self.read_games().flat_map(|game| &game.game.trace.turns);
        let seen = [
            (Category::Validation, turns.any(|turn| matches!(turn.typed, Typed::Invalid(_)))),
            (Category::Win, outcomes.iter().any(|outcome| *outcome != Outcome::Draw)),
            (Category::Draw, outcomes.contains(&Outcome::Draw)),
        ];
        let is_open = |category| {
            let mut own = checks.iter().filter(|check| check.category == category);
            own.any(|check| matches!(check.obstacle, Some(Obstacle::Time | Obstacle::Unclear)))
        };
        // Whoever limits the games has asked for a partial check.
        let is_partial = self.seen.spent == Some(Spent::Games) && self.seen.unreadable.is_none();
        let unseen =
            seen.into_iter().filter(|&(category, was_seen)| !was_seen && is_open(category));
        let mut unseen: Vec<_> = unseen.map(|it| it.0).filter(|_| !is_partial).collect();
        if self.has_unexplained_board() && !unseen.contains(&Category::Validation) {
            unseen.insert(0, Category::Validation);
        }
        unseen
    }

    /// Where no drawing is demanded, a board that does not fit the moves may be the program's
    /// fault or the grader's misreading. Either way, moves were not seen to land where they should.
    fn has_unexplained_board(&self) -> bool {
        self.demands.rules_only && self.any(Fault::UntrueBoard)
    }

    /// What stopped the check, and the option that would let it go on.
    pub fn unsettled(&self, checks: &[Check], is_out_of_time: bool) -> Vec<String> {
        let limits = &self.assignment.limits;
        let opening = self.games.first().and_then(|it| it.game.record.exchanges.first());
        let asked = opening.and_then(|it| it.screen.lines.last()).map_or("", |line| &line.text);
        let asked: String = asked.chars().take(100).collect();
        let is_too_slow = self.caused_by(Fault::Slow).next().is_some()
            || self.calls.iter().any(|call| self.was_thinking(call));
        let import =
            checks.iter().find(|check| check.id == "runtime.import" && check.obstacle.is_some());
        let reasons = [
            import.filter(|_| self.seen.lacks_package).map(|check| check.message.clone()),
            match self.seen.unreadable {
                Some(Unreadable::Questions) => Some(t!("unsettled.questions", text = asked)),
                Some(Unreadable::NoBoard) => Some(t!("unsettled.no_board", text = asked)),
                Some(Unreadable::OtherPlayers) => {
                    Some(match self.assignment.seats().has_computer() {
                        true => t!("unsettled.two_humans"),
                        false => t!("unsettled.has_computer"),
                    })
                }
                Some(Unreadable::NoTime | Unreadable::Lost) | None => None,
            },
            self.has_unexplained_board().then(|| t!("unsettled.untrue_board")),
            is_out_of_time.then(|| {
                let ran_out = t!("unsettled.time", seconds = limits.check_seconds);
                [Some(ran_out), self.slowest_step()]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" ")
            }),
            (self.seen.spent == Some(Spent::Games)).then(|| t!("unsettled.games")),
            (self.seen.spent == Some(Spent::Memory)).then(|| t!("unreached.memory")),
            is_too_slow.then(|| t!("unsettled.move", seconds = limits.move_seconds)),
        ];
        reasons.into_iter().flatten().collect()
    }

    /// The questions that only a person can answer.
    pub fn for_the_teacher(&self, checks: &[Check]) -> Vec<String> {
        let is_left = checks.iter().any(computer_validation::is_left_to_the_teacher);
        let source = is_left.then(|| t!("validation.read_the_source"));
        source.into_iter().chain(win::unclear_endings(self)).collect()
    }

    /// Says whether starting, hanging or thinking took the most time, if it took long at all.
    fn slowest_step(&self) -> Option<String> {
        let exchanges = || self.games.iter().flat_map(|game| &game.game.record.exchanges);
        let is_timeout = |it: &&Exchange| it.stop == Stop::Over(Limit::Time);
        let answered = || exchanges().filter(|it| !is_timeout(it));
        let took = |is_opening| {
            answered().filter(move |it| it.input.is_none() == is_opening).map(|it| it.took)
        };
        // An opening holds a turn as well, so start-up is only what the quickest takes beyond
        // the quickest reply. Where no reply was seen, the two cannot be told apart.
        let beyond = took(true).min().zip(took(false).min());
        let start_up = beyond.map_or(Duration::ZERO, |(whole, turn)| whole.saturating_sub(turn));
        let turns = took(true).map(|opening| opening - start_up).chain(took(false));
        let calls = self.calls.iter().map(|call| call.cpu);
        let steps: [(&str, Vec<Duration>); 4] = [
            ("start_up", vec![start_up; took(true).count()]),
            ("timeouts", exchanges().filter(is_timeout).map(|it| it.took).collect()),
            ("turns", turns.collect()),
            ("thought", calls.collect()),
        ];
        let total = |times: &[Duration]| times.iter().sum::<Duration>();
        let (step, times) = steps.into_iter().max_by_key(|(_, times)| total(times))?;
        let each = total(&times).checked_div(times.len() as u32).filter(|&it| it > SLOW_STEP)?;
        let seconds = number((each.as_secs_f64() * 10.0).round() / 10.0);
        Some(t!(&format!("unsettled.slowest.{step}"), seconds = seconds))
    }
}
