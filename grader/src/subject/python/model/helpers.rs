//! Finds the model's helper functions by what they do. Every guess at a function's meaning is
//! put to a few positions, and the few that survive to all.

use super::guesses::{self, Meaning};
use crate::subject::python::runner::{OutOfTime, Runner};
use crate::subject::python::{PythonFile, calls};
use anyhow::{Result, ensure};
use grader_core::judge::helpers::{self, Calling, Kind, Lists, Mistake, Question};
use grader_core::messages::t;
use grader_core::record::python::{HelperCall, Signature};
use piskvorky::assignment::{Does, Helper, PythonBoard};
use piskvorky::rules::Position;
use serde_json::json;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// For each round of the sieve: the answer that is right, how many positions are asked, and
/// how many must be answered rightly. A function that misses a whole direction gets through.
const ROUNDS: [(bool, usize, usize); 4] =
    [(true, 3, 1), (false, 3, 1), (true, 24, 14), (false, 24, 14)];
/// The share of all questions that a function with a fault still gets right.
const NEARLY: f64 = 0.75;
/// A wrong guess may send a function round in circles, or into a search.
const GUESS_PATIENCE: Duration = Duration::from_millis(100);
const MOST_STOPS: usize = 4;
const ROUND_TIME: Duration = Duration::from_secs(2);

pub struct Found {
    pub helpers: Vec<Helper>,
    pub board: PythonBoard,
    /// On the functions that nearly do a job, by name.
    pub remarks: BTreeMap<String, String>,
}

struct Guess<'a> {
    name: &'a str,
    meaning: Meaning,
    lists: &'a Lists,
    /// In the sieve.
    mistakes: usize,
}

impl Guess<'_> {
    fn kind(&self) -> Kind {
        Kind::of(self.meaning.does, &self.meaning.takes)
    }

    fn calling(&self) -> Calling<'_> {
        let Meaning { ref takes, first_number, .. } = self.meaning;
        Calling { lists: self.lists, takes, first_number }
    }

    /// A function that makes a move and tells whether it could is no mere test of the move.
    fn is_right(&self, question: &Question, call: &HelperCall) -> bool {
        let changes = matches!(call, HelperCall::Returned(it) if it.changed_board.is_some());
        self.calling().is_right(question, call) && (!changes || self.meaning.does == Does::MakeMove)
    }
}

pub fn find(
    file: &PythonFile,
    defined: &BTreeMap<String, Signature>,
    positions: &[Position],
) -> Result<Found> {
    let (runner, assignment) = (&file.runner, &file.runner.assignment);
    let boards = guesses::boards(assignment, &file.facts);
    let (mut questions, mut kept) = (BTreeMap::new(), Vec::new());
    for (name, signature) in defined.iter().filter(|(name, _)| !file.facts.reads_input(name)) {
        let mut all = Vec::new();
        for meaning in guesses::meanings(assignment, signature) {
            let kind = Kind::of(meaning.does, &meaning.takes);
            questions.entry(kind).or_insert_with(|| kind.questions(positions));
            let guess = |lists| Guess { name, meaning: meaning.clone(), lists, mistakes: 0 };
            all.extend(boards.iter().map(guess));
        }
        kept.extend(sieve(runner, name, all, &questions)?);
    }
    // Of equally good functions, the outermost is the one that the game goes by.
    kept.sort_by_cached_key(|it| (it.mistakes, Reverse(file.facts.reach(it.name, None).len())));
    let worth = |lists: &&Lists| {
        let own = kept.iter().rev().filter(|it| it.lists == *lists);
        let best: BTreeMap<_, _> = own.map(|it| (it.meaning.does, it.mistakes)).collect();
        (
            best.values().filter(|&&it| it == 0).count(),
            best.len(),
            Reverse(best.values().sum::<usize>()),
        )
    };
    let lists = boards.iter().rev().max_by_key(worth).unwrap_or(&boards[0]);
    let mut found =
        Found { helpers: Vec::new(), board: PythonBoard::default(), remarks: BTreeMap::new() };
    let mut remarks = BTreeMap::new();
    for guess in kept.iter().filter(|it| it.lists == lists) {
        let (name, does) = (guess.name, guess.meaning.does);
        if found.helpers.iter().any(|it| it.name == name || it.does == does) {
            continue;
        }
        match trial(runner, guess, &questions[&guess.kind()])? {
            Trial::Right => found.helpers.push(helper(runner, guess, &defined[name])?),
            Trial::Nearly(remark) => drop(remarks.entry(does).or_insert((name, remark))),
            Trial::Wrong => {}
        }
    }
    found.helpers.sort_by_key(|helper| helper.does);
    for (does, (name, remark)) in remarks {
        if !found.helpers.iter().any(|it| it.name == name || it.does == does) {
            found.remarks.insert(name.to_owned(), remark);
        }
    }
    if !found.helpers.is_empty() {
        found.board = lists.as_stated(assignment);
    }
    Ok(found)
}

fn sieve<'a>(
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
fn call_all(
    runner: &Runner,
    name: &str,
    calls: Vec<Vec<serde_json::Value>>,
) -> Result<Vec<HelperCall>> {
    ensure!(Instant::now() < runner.deadline, OutOfTime);
    let (mut made, ends) = (Vec::new(), runner.deadline.min(Instant::now() + ROUND_TIME));
    for _ in 0..MOST_STOPS {
        let rest = calls.get(made.len()..).unwrap_or_default().to_vec();
        let time_left = ends.saturating_duration_since(Instant::now());
        made.extend(calls::of_helper(runner, name, rest, GUESS_PATIENCE, time_left)?);
    }
    Ok(made)
}

enum Trial {
    Right,
    Nearly(String),
    Wrong,
}

/// The calls that a check would make.
fn trial(runner: &Runner, guess: &Guess, questions: &[Question]) -> Result<Trial> {
    let (assignment, name, calling) = (&runner.assignment, guess.name, guess.calling());
    let calls = questions.iter().map(|it| calling.arguments(it)).collect();
    let time_left = runner.deadline.saturating_duration_since(Instant::now());
    let made = calls::of_helper(runner, name, calls, helpers::patience(assignment), time_left)?;
    ensure!(made.len() == questions.len() || Instant::now() < runner.deadline, OutOfTime);
    let wrong = questions.iter().zip(&made).filter(|(it, call)| !calling.is_right(it, call));
    let plainest = wrong.clone().min_by_key(|(it, _)| helpers::plainness(it, assignment));
    let Some((question, call)) = plainest else {
        return Ok(if guess.kind().is_tested_by(questions) { Trial::Right } else { Trial::Wrong });
    };
    let plain = wrong.filter(|(it, _)| !it.is_borderline()).count();
    if plain as f64 > (1.0 - NEARLY) * made.len() as f64 {
        return Ok(Trial::Wrong);
    }
    let mistake = Mistake { name, calling, question, call };
    let mistake = format!("{}\n{}", mistake.message(assignment), mistake.setting());
    let check = helpers::id(guess.meaning.does);
    Ok(Trial::Nearly(match plain {
        0 => t!("python.model.differs", name = name, check = check, mistake = mistake),
        _ => t!("python.model.faulty", name = name, check = check, mistake = mistake),
    }))
}

fn helper(runner: &Runner, guess: &Guess, signature: &Signature) -> Result<Helper> {
    let Meaning { does, ref takes, first_number } = guess.meaning;
    Ok(serde_json::from_value(json!({
        "does": does,
        "name": guess.name,
        "parameters": signature.written(takes.len()),
        "takes": takes,
        "first_number": (first_number != runner.assignment.rules.first_number).then_some(first_number),
    }))?)
}
