//! Whether a check with no failure of its own has passed, and if not, what stood in its way.

use super::blockers::reported_under;
use super::fault::{Fault, Judged};
use super::{Case, catalogue};
use crate::messages::t;
use crate::observations::{Pursuit, Spent, Unreadable};
use crate::record::Ending;
use crate::result::{Check, Obstacle, Status};
use crate::steer::{Need, Situation};
use std::collections::BTreeMap;

/// Why a game showed less than it might have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hindrance {
    Unclear,
    Slow,
    /// With the start of the id that the fault is reported under.
    Fault(&'static str),
}

fn hindrance(game: &Judged) -> Option<Hindrance> {
    let is_left_in_doubt =
        game.game.trace.ending == Ending::Open && game.position().outcome().is_some();
    match (game.observed, game.cause()) {
        (Some(fault), _) if fault.is_undemanded() => None,
        (_, Some(Fault::Slow)) => Some(Hindrance::Slow),
        (_, Some(cause)) => Some(Hindrance::Fault(reported_under(cause))),
        (Some(_), None) => Some(Hindrance::Unclear),
        _ if game.untrue.is_some() => Some(Hindrance::Fault(reported_under(Fault::UntrueBoard))),
        _ => is_left_in_doubt.then_some(Hindrance::Unclear),
    }
}

/// The commonest hindrance, if at least one in `one_in` of these games had any.
fn usual(games: impl Iterator<Item = Option<Hindrance>>, one_in: usize) -> Option<Hindrance> {
    let (mut counts, mut all) = (BTreeMap::new(), 0);
    for found in games {
        all += 1;
        found.into_iter().for_each(|it| *counts.entry(it).or_insert(0) += 1);
    }
    let is_usual = one_in * counts.values().sum::<usize>() >= all;
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(it, _)| it).filter(|_| is_usual)
}

impl Case<'_> {
    pub fn passed(&self, id: &str) -> Check {
        Check::new(id, Status::Pass, catalogue::about(id))
    }

    /// The failure under that id, or that start of an id, stood in the way.
    pub fn blocked(&self, id: &str, by: &str) -> Check {
        let blocked_by = Some(by.to_owned());
        Check { blocked_by, ..Check::unreached(id, Obstacle::Fault, t!("unreached.blocked")) }
    }

    pub fn passed_if(&self, id: &str, was_seen: bool) -> Check {
        self.passed_if_in(id, was_seen, |_| true)
    }

    /// The same for a check that only some games can show.
    pub fn passed_if_in(&self, id: &str, was_seen: bool, can_show: fn(&Judged) -> bool) -> Check {
        if was_seen {
            return self.passed(id);
        }
        let has_any = self.games.iter().any(can_show);
        let games = self.games.iter().filter(|game| can_show(game) || !has_any);
        self.unreached(id, usual(games.map(hindrance), 4))
    }

    /// `found` is what hindered the games that should have shown the check.
    fn unreached(&self, id: &str, found: Option<Hindrance>) -> Check {
        let because = |obstacle, message| Check::unreached(id, obstacle, message);
        let out_of_time = || {
            let seconds = self.assignment.limits.check_seconds;
            because(Obstacle::Time, t!("unreached.time", seconds = seconds))
        };
        // A few games of a check that was cut short prove little, unless most others are alike.
        let found = match self.seen.spent {
            Some(_) => usual(self.games.iter().map(hindrance), 2),
            None => found,
        };
        match (self.seen.unreadable, found, self.seen.spent) {
            (Some(Unreadable::NoTime), ..) => out_of_time(),
            (Some(_), ..) => because(Obstacle::Unclear, t!("unreached.unreadable")),
            (_, Some(Hindrance::Fault(by)), _) => self.blocked(id, by),
            (.., Some(Spent::Time)) => out_of_time(),
            (.., Some(Spent::Games)) => because(Obstacle::Time, t!("unreached.games")),
            (.., Some(Spent::Memory)) => because(Obstacle::Unclear, t!("unreached.memory")),
            (_, Some(Hindrance::Slow), _) => because(Obstacle::Time, t!("unreached.slow")),
            _ if self.seen.lacks_package => because(Obstacle::Unclear, t!("unreached.package")),
            _ if self.games_followed() == 0 => because(Obstacle::Fault, t!("unreached.no_game")),
            (_, Some(Hindrance::Unclear), _) => because(Obstacle::Unclear, t!("unreached.unclear")),
            _ if self.caused_by(Fault::Slow).next().is_some() => {
                because(Obstacle::Time, t!("unreached.slow"))
            }
            _ if !self.assignment.seats().has_computer() => {
                because(Obstacle::StrongPlay, t!("unreached.no_board"))
            }
            _ => because(Obstacle::StrongPlay, t!("unreached.opponent")),
        }
    }

    /// A check passes once each of its required situations was handled rightly, and none
    /// of its situations ran into one of the faults that `concerns` it.
    pub fn by_goals(&self, id: &str, concerns: impl Fn(Fault) -> bool) -> Check {
        let all: Vec<_> = self.seen.pursuits.iter().filter(|it| it.goal.check == id).collect();
        let possible: Vec<_> = all.iter().filter(|it| !it.goal.boards.is_empty()).collect();
        let met: Vec<_> = possible.iter().filter(|pursuit| pursuit.is_met).collect();
        // A last move that is merely not drawn casts no doubt on the moves before it.
        let mut games = self.games.iter().filter(|it| it.game.trace.ending != Ending::EndedUnseen);
        let stumble = games.find_map(|game| {
            let fault = game.own_fault().filter(|&fault| concerns(fault))?;
            met.iter()
                .any(|pursuit| is_of_invalid_moves(pursuit) || arose(pursuit, game))
                .then_some(fault)
        });
        if let Some(fault) = stumble {
            return self.blocked(id, reported_under(fault));
        } else if possible.is_empty() && !all.is_empty() && self.games_followed() > 0 {
            return match self.seen.style.sizing.is_as_asked() {
                true => Check::new(id, Status::Skip, t!("unreached.no_board")),
                false => Check {
                    message: t!("unreached.no_board"),
                    ..self.blocked(id, "interface.size")
                },
            };
        }
        let required = possible.iter().filter(|pursuit| pursuit.goal.need == Need::Required);
        let mut lacking: Vec<_> = required.clone().filter(|it| !self.is_handled(it)).collect();
        if lacking.is_empty() && met.iter().any(|it| self.is_handled(it)) {
            let about = catalogue::about(id);
            let message = t!("reach.passed", about = about, met = met.len(), of = all.len());
            return Check::new(id, Status::Pass, message);
        }
        let (needed, handled) = (required.clone().count(), required.count() - lacking.len());
        if lacking.is_empty() {
            lacking = possible.iter().collect();
        }
        let found = match lacking.is_empty() {
            true => usual(self.games.iter().map(hindrance), 4),
            false => lacking.into_iter().map(|pursuit| self.hindrance_of(pursuit)).max().flatten(),
        };
        let mut check = self.unreached(id, found);
        if handled > 0 {
            check.message = t!("reach.partly", reason = check.message, met = handled, of = needed);
        }
        check
    }

    fn is_handled(&self, pursuit: &Pursuit) -> bool {
        let is_ending = matches!(
            pursuit.goal.situation,
            Situation::Win(_) | Situation::Draw(_) | Situation::FillsLast(..)
        );
        let handles = |game: &Judged| (game.is_finished() || !is_ending) && arose(pursuit, game);
        pursuit.is_met && (is_of_invalid_moves(pursuit) || self.games.iter().any(handles))
    }

    /// What kept a goal from being seen to work, if it was not just the computer's play.
    fn hindrance_of(&self, pursuit: &Pursuit) -> Option<Hindrance> {
        if pursuit.is_met {
            return usual(self.games.iter().filter(|game| arose(pursuit, game)).map(hindrance), 1);
        } else if pursuit.games.is_empty() {
            return usual(self.games.iter().map(hindrance), 4);
        }
        // A fault at the very end of a game that went elsewhere kept nothing from coming about.
        let on_the_way = |game: &Judged| match hindrance(game) {
            Some(Hindrance::Fault(_)) if game.position().outcome().is_some() => None,
            Some(Hindrance::Fault(_)) if game.observed.is_none() => None,
            other => other,
        };
        usual(pursuit.games.iter().filter_map(|&index| self.games.get(index)).map(on_the_way), 2)
    }
}

/// Only the game that was planned for such a goal can tell that it was met.
fn is_of_invalid_moves(pursuit: &Pursuit) -> bool {
    matches!(pursuit.goal.situation, Situation::InvalidMoves(_))
}

fn arose(pursuit: &Pursuit, game: &Judged) -> bool {
    pursuit.goal.situation.arose_in(game.game)
}
