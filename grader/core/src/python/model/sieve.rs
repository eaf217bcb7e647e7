//! Puts every guess at a function's meaning to a few positions, and keeps those that hold.

use super::guesses::Meaning;
use crate::judge::helpers::{Calling, Kind, Lists, Question};
use crate::python::calls;
use crate::python::runner::{OutOfTime, Runner};
use crate::record::python::HelperCall;
use anyhow::{Result, ensure};
use piskvorky::assignment::Does;
use serde_json::Value;
use std::collections::BTreeMap;
use std::time::Duration;

/// For each round of the sieve: the answer that is right, how many positions are asked, and
/// how many must be answered rightly. A function that misses a whole direction gets through.
const ROUNDS: [(bool, usize, usize); 4] =
    [(true, 3, 1), (false, 3, 1), (true, 24, 14), (false, 24, 14)];
/// A wrong guess may send a function round in circles, or into a search.
const GUESS_PATIENCE: Duration = Duration::from_millis(100);
const MOST_STOPS: usize = 4;
const ROUND_TIME: Duration = Duration::from_secs(2);

pub struct Guess<'a> {
    pub name: &'a str,
    pub meaning: Meaning,
    pub lists: &'a Lists,
    /// In the sieve.
    pub mistakes: usize,
}

impl Guess<'_> {
    pub fn kind(&self) -> Kind {
        Kind::of(self.meaning.does, &self.meaning.takes)
    }

    pub fn calling(&self) -> Calling<'_> {
        let Meaning { ref takes, first_number, .. } = self.meaning;
        Calling { lists: self.lists, takes, first_number }
    }

    /// A function that makes a move and tells whether it could is no mere test of the move.
    fn is_right(&self, question: &Question, call: &HelperCall) -> bool {
        let changes = matches!(call, HelperCall::Returned(it) if it.changed_board.is_some());
        self.calling().is_right(question, call) && (!changes || self.meaning.does == Does::MakeMove)
    }
}

pub fn sieve<'a>(
    runner: &Runner,
    name: &str,
    mut guesses: Vec<Guess<'a>>,
    questions: &BTreeMap<Kind, Vec<Question>>,
) -> Result<Vec<Guess<'a>>> {
    let usual = runner.assignment.default_board();
    for (is_yes, count, least) in ROUNDS {
        let sample = |all: &[Question]| -> Vec<Question> {
            let mut fitting: Vec<_> = all.iter().filter(|it| it.right.is_yes() == is_yes).collect();
            fitting.retain(|it| !it.is_borderline() && !it.position.moves().is_empty());
            // A model may be written for its usual board, and is then right at least there.
            if fitting.iter().any(|it| it.position.board() == usual) {
                fitting.retain(|it| it.position.board() == usual);
            }
            let step = fitting.len().div_ceil(count).max(1);
            fitting.into_iter().skip(step / 2).step_by(step).cloned().collect()
        };
        let samples: BTreeMap<_, _> =
            questions.iter().map(|(&kind, all)| (kind, sample(all))).collect();
        let calls = guesses.iter().flat_map(|guess| {
            samples[&guess.kind()].iter().map(|question| guess.calling().arguments(question))
        });
        let mut made = call_all(runner, name, calls.collect())?.into_iter();
        guesses.retain_mut(|guess| {
            let asked = &samples[&guess.kind()];
            let answers = asked.iter().zip(made.by_ref());
            let right = answers.filter(|(question, call)| guess.is_right(question, call)).count();
            guess.mistakes += asked.len() - right;
            right * count >= least * asked.len()
        });
    }
    Ok(guesses)
}

/// Goes on after a call that hangs, but not after many.
fn call_all(runner: &Runner, name: &str, calls: Vec<Vec<Value>>) -> Result<Vec<HelperCall>> {
    ensure!(runner.now() < runner.deadline, OutOfTime);
    let (mut made, ends) = (Vec::new(), runner.deadline.min(runner.now() + ROUND_TIME));
    for _ in 0..MOST_STOPS {
        let rest = calls.get(made.len()..).unwrap_or_default().to_vec();
        let time_left = ends.saturating_sub(runner.now());
        made.extend(calls::of_helper(runner, name, rest, GUESS_PATIENCE, time_left)?);
    }
    Ok(made)
}
