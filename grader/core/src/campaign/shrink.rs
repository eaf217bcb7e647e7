//! Cuts a failing scripted game down to the moves that matter.

use super::Campaign;
use crate::play::Plan;
use crate::record::{Ending, Limit, Played, Start, Starter, Stop, Typed};
use crate::steer::Script;
use anyhow::Result;
use piskvorky::rules::Outcome;
use std::mem::{Discriminant, discriminant};

const MOST_FAULTS: usize = 4;
const MOST_GAMES_A_FAULT: usize = 120;

/// What has to stay the same while a game shrinks.
#[derive(PartialEq)]
struct FaultSignature {
    ending: Ending,
    outcome: Option<Outcome>,
    typed: Discriminant<Typed>,
    computer_was_invalid: bool,
    crash: Option<String>,
}

fn signature(game: &Played) -> Option<FaultSignature> {
    let (turn, exchange) = game.last_turn()?;
    let crash = match &exchange.stop {
        // Each try would cost a wait.
        Stop::Over(Limit::Time) => return None,
        Stop::Crashed(crash) => Some(crash.cause.clone()),
        _ => None,
    };
    let is_sound =
        matches!(game.trace.ending, Ending::Open | Ending::Ended { .. } | Ending::EndedUnseen);
    let is_demanded = !matches!(turn.typed, Typed::Nonsense | Typed::End);
    (!is_sound && is_demanded && !game.record.hidden && game.record.start.is_scripted()).then(
        || FaultSignature {
            ending: game.trace.ending,
            outcome: game.trace.position.outcome(),
            typed: discriminant(&turn.typed),
            computer_was_invalid: !turn.scripted_invalid.is_empty(),
            crash,
        },
    )
}

fn length(game: &Played) -> usize {
    game.trace.turns.len() + game.trace.replies()
}

impl Campaign<'_> {
    pub fn shrink(&mut self) -> Result<()> {
        self.read_again();
        let mut failing: Vec<_> =
            self.seen.games.iter().filter_map(|game| Some((signature(game)?, game))).collect();
        failing.sort_by_key(|(_, game)| length(game));
        let mut chosen: Vec<(FaultSignature, Played)> = Vec::new();
        for (found, game) in failing {
            if chosen.len() < MOST_FAULTS && chosen.iter().all(|(known, _)| *known != found) {
                chosen.push((found, game.clone()));
            }
        }
        for (wanted, game) in chosen {
            if let Some(shorter) = self.shrink_one(&wanted, &game)? {
                self.keep(shorter);
            }
        }
        Ok(())
    }

    fn shrink_one(&mut self, wanted: &FaultSignature, game: &Played) -> Result<Option<Played>> {
        let mut best = None;
        let mut games_left = MOST_GAMES_A_FAULT.min(self.games_left());
        loop {
            let current = best.as_ref().unwrap_or(game);
            let board = current.trace.position.board();
            let cuts = Script::of_played(current, &self.seen.style, current.trace.turns.len())
                .cuts(board, self.runner.assignment.starters());
            let mut shorter = None;
            for batch in cuts.chunks(4) {
                if shorter.is_some() || games_left < batch.len() {
                    break;
                }
                games_left -= batch.len();
                let start = |cut: &Script| Start {
                    starter: Starter::allowed(self.runner.assignment, cut.starter),
                    ..game.record.start.clone()
                };
                let games = self.play(
                    &self.seen.style,
                    batch.iter().map(|cut| Plan::scripted(cut, start(cut), board)).collect(),
                )?;
                shorter = games.into_iter().find(|other| {
                    signature(other).as_ref() == Some(wanted) && length(other) < length(current)
                });
            }
            match shorter {
                Some(_) => best = shorter,
                None => return Ok(best),
            }
        }
    }
}
