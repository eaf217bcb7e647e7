//! Whether a check with no failure of its own has passed, or was not reached.

use super::fault::{Fault, Judged};
use super::{Case, catalogue};
use crate::messages::t;
use crate::play::Spent;
use crate::result::{Check, Status};
use crate::steer::{Goal, Need, Situation};

impl Case<'_> {
    pub fn passed(&self, id: &str) -> Check {
        Check::new(id, Status::Pass, catalogue::about(id))
    }

    /// Another finding stood in the way.
    pub fn blocked(&self, id: &str) -> Check {
        Check::new(id, Status::Unreached, t!("unreached.blocked"))
    }

    /// The situation never came about.
    pub fn unreached(&self, id: &str) -> Check {
        Check::new(id, Status::Unreached, self.why_unreached())
    }

    pub fn passed_if(&self, id: &str, was_seen: bool) -> Check {
        if was_seen { self.passed(id) } else { self.unreached(id) }
    }

    fn why_unreached(&self) -> String {
        let derailed = self.games.iter().filter(|game| game.fault.is_some()).count();
        match self.seen.spent {
            _ if self.games_followed() == 0 => t!("unreached.no_game"),
            Some(Spent::Time) => {
                t!("unreached.time", seconds = self.assignment.limits.check_seconds)
            }
            Some(Spent::Games) => t!("unreached.games"),
            Some(Spent::Memory) => t!("unreached.memory"),
            Some(Spent::Patience) => t!("unreached.blocked"),
            None if 4 * derailed > self.games.len() => t!("unreached.blocked"),
            None if self.any(Fault::Slow) => t!("unreached.slow"),
            None => t!("unreached.opponent"),
        }
    }

    /// A check passes once each of its required situations was handled rightly, and none
    /// of its situations ran into one of the faults that `concerns` it.
    pub fn by_goals(&self, id: &str, concerns: impl Fn(Fault) -> bool) -> Check {
        let pursuits: Vec<_> =
            self.seen.pursuits.iter().filter(|pursuit| pursuit.goal.check == id).collect();
        let is_mischief = |goal: &Goal| matches!(goal.situation, Situation::Mischief(_));
        let arose = |goal: &Goal, game: &Judged| goal.situation.arose_in(game.game);
        let (stumbled, sound): (Vec<_>, Vec<_>) =
            self.games.iter().partition(|game| game.fault.is_some_and(&concerns));
        let stumbles =
            |goal: &Goal| stumbled.iter().any(|game| is_mischief(goal) || arose(goal, game));
        let is_blocked = pursuits.iter().any(|pursuit| pursuit.is_met && stumbles(&pursuit.goal));
        if is_blocked {
            return self.blocked(id);
        }
        let is_possible = |goal: &Goal| !goal.boards.is_empty();
        let required: Vec<_> = pursuits
            .iter()
            .filter(|p| p.goal.need == Need::Required && is_possible(&p.goal))
            .collect();
        let is_handled = |goal: &Goal| {
            let is_ending = matches!(
                goal.situation,
                Situation::Win(_) | Situation::Draw(_) | Situation::FillsLast(..)
            );
            is_mischief(goal)
                || sound
                    .iter()
                    .any(|game| (game.fault.is_none() || !is_ending) && arose(goal, game))
        };
        let handled =
            required.iter().filter(|pursuit| pursuit.is_met && is_handled(&pursuit.goal)).count();
        let met = pursuits.iter().filter(|pursuit| pursuit.is_met).count();
        if !pursuits.is_empty() && !pursuits.iter().any(|pursuit| is_possible(&pursuit.goal)) {
            Check::new(id, Status::Unreached, t!("unreached.no_board"))
        } else if met > 0 && handled == required.len() {
            let message =
                t!("reach.passed", about = catalogue::about(id), met = met, of = pursuits.len());
            Check::new(id, Status::Pass, message)
        } else if handled > 0 {
            let message = t!(
                "reach.partly",
                reason = self.why_unreached(),
                met = handled,
                of = required.len()
            );
            Check::new(id, Status::Unreached, message)
        } else {
            self.unreached(id)
        }
    }
}
