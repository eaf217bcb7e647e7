//! Puts positions to a Python file's strategy, whose answers it rates, and to its helpers.

use super::{Examination, PythonSubject};
use crate::judge::helpers;
use crate::play::map_in_parallel;
use crate::rating::{self, Decision, RATED_PROBES, RatingScale};
use crate::record::Limit;
use crate::record::python::{Answer, StrategyCall};
use crate::result::{Check, PlayLevel, Rating};
use crate::steer::is_vast;
use crate::timing::search_size;

use anyhow::Result;
use piskvorky::rules::Position;
use std::time::Duration;

/// The positions put to a strategy: enough to meet a crash that strikes one game in a hundred.
const ALL_PROBES: usize = 3000;
/// On a vast board, each position takes long to make up and to answer.
const ALL_PROBES_IF_VAST: usize = RATED_PROBES + 20;
/// The positions past the rated ones only look for such a crash, and get no more time than this.
const SEARCH_FOR_CRASHES: Duration = Duration::from_secs(15);
/// One helper function may take the time that is left, divided by this.
const HELPER_SHARE: u32 = 8;

#[derive(Default)]
pub struct Calls {
    pub all: Vec<StrategyCall>,
    /// Of the legal answers, if every position that a rating needs was answered.
    pub rating: Option<Rating>,
    /// Whether some of those positions were not.
    pub is_reduced: bool,
    /// Whether that is because the check's time ran out.
    pub is_out_of_time: bool,
    /// Whether there was no time for all the other positions.
    pub is_slow: bool,
}

pub fn of_helpers(setup: &Examination, file: &dyn PythonSubject) -> Result<Vec<Check>> {
    let caller = |function: &str, calls| {
        let time_left = setup.deadline.saturating_sub(setup.machine.now());
        file.helper_calls(function, calls, time_left / HELPER_SHARE)
    };
    helpers::checks(&file.findings(), setup.assignment, setup.seed, &caller)
}

pub fn make(setup: &Examination, scale: &RatingScale, file: &dyn PythonSubject) -> Result<Calls> {
    let all = if is_vast(scale.main_board) { ALL_PROBES_IF_VAST } else { ALL_PROBES };
    let count = setup.budget.most_games.map_or(all, |games| all.min(10 * games));
    let probes = rating::probes(setup.assignment, scale, setup.seed, count);
    let seeds = (0..).map(|index: u64| setup.seed.wrapping_add(index.wrapping_mul(0x9E37_79B9)));
    let probes: Vec<_> = seeds.zip(&probes).collect();
    let (first, rest) = probes.split_at(RATED_PROBES.min(probes.len()));
    let mut asker = Asker { file, setup, answers: Vec::new(), too_large: usize::MAX };
    let rate = |calls: &[StrategyCall]| rating::rate(setup.assignment, scale, &legal(calls), false);

    let mut is_whole = asker.ask(first, setup.deadline)?;
    let mut rating = is_whole.then(|| rate(&asker.answers)).flatten();
    // Flawless play takes far more positions to tell from nearly flawless play.
    let may_be_perfect = rating.as_ref().is_some_and(|rating| {
        rating.level == PlayLevel::Perfect
            || (rating.level == PlayLevel::Strong && rating.example.is_none())
    });
    let is_slow = if may_be_perfect {
        is_whole = asker.ask(rest, setup.deadline)?;
        rating = is_whole.then(|| rate(&asker.answers)).flatten();
        !is_whole
    } else {
        !(is_whole
            && asker.ask(rest, setup.deadline.min(setup.machine.now() + SEARCH_FOR_CRASHES))?)
    };
    Ok(Calls {
        all: asker.answers,
        rating,
        is_reduced: !is_whole || count < RATED_PROBES,
        is_out_of_time: !is_whole && setup.machine.now() >= setup.deadline,
        is_slow,
    })
}

fn legal(calls: &[StrategyCall]) -> Vec<Decision> {
    let decision = |call: &StrategyCall| match call.answer {
        Answer::Move(mv) => {
            Some(Decision { position: call.position.clone(), choice: mv.try_into().ok() })
        }
        _ => None,
    };
    calls.iter().filter_map(decision).filter(|it| it.legal_choice().is_some()).collect()
}

struct Asker<'a> {
    file: &'a dyn PythonSubject,
    setup: &'a Examination<'a>,
    answers: Vec<StrategyCall>,
    /// The size of the smallest search in which a call broke a limit. Another would only do so again.
    too_large: usize,
}

impl Asker<'_> {
    /// Asks on all cores, and keeps the answers in the order of the positions, each of which
    /// comes with its seed. Tells whether all were answered.
    fn ask(&mut self, probes: &[(u64, &Position)], deadline: Duration) -> Result<bool> {
        let mut answers: Vec<Option<StrategyCall>> = vec![None; probes.len()];
        loop {
            let is_open =
                |&at: &usize| answers[at].is_none() && search_size(probes[at].1) < self.too_large;
            let open: Vec<usize> = (0..probes.len()).filter(is_open).collect();
            let found = self.ask_each_core(probes, &open, deadline)?;
            if found.is_empty() {
                break;
            }
            for (at, call) in found {
                match call.answer {
                    Answer::Over(Limit::Time) => {
                        self.too_large = self.too_large.min(search_size(&call.position));
                    }
                    Answer::Over(_) => self.too_large = 0,
                    _ => {}
                }
                answers[at] = Some(call);
            }
        }
        let is_answered = |call: &Option<StrategyCall>| {
            call.as_ref().is_some_and(|call| !matches!(call.answer, Answer::Over(_)))
        };
        let is_whole = answers.iter().all(is_answered);
        self.answers.extend(answers.into_iter().flatten());
        Ok(is_whole)
    }

    /// Each core's share ends early where a call ends its interpreter.
    fn ask_each_core(
        &self,
        probes: &[(u64, &Position)],
        open: &[usize],
        deadline: Duration,
    ) -> Result<Vec<(usize, StrategyCall)>> {
        let machine = self.setup.machine;
        let shares: Vec<Vec<usize>> = (0..machine.cores().min(open.len()))
            .map(|core| open.iter().copied().skip(core).step_by(machine.cores()).collect())
            .collect();
        let found = map_in_parallel(machine, &shares, &|| machine.cores(), |share| {
            let asked: Vec<_> = share.iter().map(|&at| probes[at]).collect();
            let calls = self.file.strategy_calls(&asked, deadline.saturating_sub(machine.now()))?;
            Ok(share.iter().copied().zip(calls).collect::<Vec<_>>())
        })?;
        Ok(found.concat())
    }
}
