//! Finds the model's helper functions by what they do, and the board that they take.

use super::guesses::{self, Meaning};
use super::sieve::{Guess, sieve};
use crate::judge::helpers::{self, Kind, Lists, Mistake, Question};
use crate::messages::t;
use crate::python::runner::{OutOfTime, Runner};
use crate::python::{PythonFile, calls};
use crate::record::python::Signature;
use anyhow::{Result, ensure};
use piskvorky::assignment::{Helper, PythonBoard};
use piskvorky::rules::Position;
use serde_json::json;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The share of all questions that a function with a fault still gets right.
const NEARLY: f64 = 0.75;

pub struct Found {
    pub helpers: Vec<Helper>,
    pub board: PythonBoard,
    /// On the functions that nearly do a job, by name.
    pub remarks: BTreeMap<String, String>,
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

enum Trial {
    Right,
    Nearly(String),
    Wrong,
}

/// The calls that a check would make.
fn trial(runner: &Runner, guess: &Guess, questions: &[Question]) -> Result<Trial> {
    let (assignment, name, calling) = (&runner.assignment, guess.name, guess.calling());
    let calls = questions.iter().map(|it| calling.arguments(it)).collect();
    let time_left = runner.deadline.saturating_sub(runner.now());
    let made = calls::of_helper(runner, name, calls, helpers::patience(assignment), time_left)?;
    ensure!(made.len() == questions.len() || runner.now() < runner.deadline, OutOfTime);
    let wrong = questions.iter().zip(&made).filter(|(it, call)| !calling.is_right(it, call));
    let plainest = wrong.clone().min_by_key(|(it, _)| helpers::plainness(it, assignment));
    let Some((question, call)) = plainest else {
        return Ok(if guess.kind().is_tested_by(questions) { Trial::Right } else { Trial::Wrong });
    };
    let mut plain = wrong.filter(|(it, _)| !it.is_borderline());
    if plain.clone().count() as f64 > (1.0 - NEARLY) * made.len() as f64 {
        return Ok(Trial::Wrong);
    }
    let mistake = Mistake { name, calling, question, call };
    let mistake = format!("{}\n{}", mistake.message(assignment), mistake.setting());
    let check = helpers::id(guess.meaning.does);
    // On other boards it may go by a size that the game keeps in a global.
    let is_faulty = plain.any(|(it, _)| it.position.board() == assignment.default_board());
    Ok(Trial::Nearly(match is_faulty {
        false => t!("python.model.differs", name = name, check = check, mistake = mistake),
        true => t!("python.model.faulty", name = name, check = check, mistake = mistake),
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
