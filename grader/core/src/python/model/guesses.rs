//! The ways in which a function of the model's might be meant to be called.

use crate::judge::helpers::Lists;
use crate::record::python::{Facts, Signature};
use piskvorky::assignment::{Assignment, CellValue, Does, Shape, Takes};
use piskvorky::rules::{Board, Side};
use regex_lite::Regex;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A free cell and the two marks, on a board of numbers.
const NUMBERS: [[i64; 3]; 5] = [[0, 1, 2], [0, 1, -1], [0, 2, 1], [0, -1, 1], [-1, 0, 1]];
/// How many of the source's short texts are tried as a free cell, and as marks.
const MOST_TEXTS: usize = 4;

/// A job, and the meanings of the parameters.
#[derive(Clone, Debug)]
pub struct Meaning {
    pub does: Does,
    pub takes: Vec<Takes>,
    pub first_number: i64,
}

/// The likeliest first: the drawn marks, and then what the source mentions most.
pub fn boards(assignment: &Assignment, facts: &Facts) -> Vec<Lists> {
    let drawn = Lists::of(assignment);
    let texts = short_texts(&facts.text);
    let is_letter = |text: &&String| text.chars().any(|it| it.is_alphabetic() || !it.is_ascii());
    let value = |text: &String| CellValue::Text(text.clone());
    let blanks = texts.iter().filter(|it| !is_letter(it)).take(MOST_TEXTS).map(value);
    let letters: Vec<_> = texts.iter().filter(is_letter).take(2).map(value).collect();
    let pairs = [Ok(drawn.marks.clone()), <[CellValue; 2]>::try_from(letters)];
    let mut values = Vec::new();
    for empty in [drawn.empty.clone()].into_iter().chain(blanks) {
        values.extend(pairs.iter().flatten().map(|marks| (empty.clone(), marks.clone())));
    }
    let numbers = NUMBERS.map(|all| all.map(CellValue::Number));
    values.extend(numbers.map(|[empty, human, computer]| (empty, [human, computer])));
    let shapes: &[Shape] = match assignment.default_board().size().len() {
        1 => &[Shape::Flat],
        _ => &[Shape::Rows, Shape::RowsFromFloor, Shape::Flat, Shape::Columns],
    };
    let mut boards = Vec::new();
    for (empty, marks) in values.into_iter().filter(|(empty, marks)| !marks.contains(empty)) {
        for &shape in shapes {
            let lists = Lists { shape, empty: empty.clone(), marks: marks.clone() };
            boards.extend((!boards.contains(&lists)).then_some(lists));
        }
    }
    boards
}

/// The strings of at most one character, the commonest first.
fn short_texts(source: &str) -> Vec<String> {
    let literal = Regex::new(r#""([^"\\\n]*)"|'([^'\\\n]*)'"#).expect("the pattern is valid");
    let mut counts = BTreeMap::new();
    for found in literal.captures_iter(source) {
        let text = found.get(1).or(found.get(2)).map_or("", |text| text.as_str());
        *counts.entry(text.to_owned()).or_insert(0) += 1;
    }
    let mut texts: Vec<_> = counts.into_iter().filter(|(it, _)| it.chars().count() <= 1).collect();
    texts.sort_by_key(|&(_, count)| Reverse(count));
    texts.into_iter().map(|(text, _)| text).collect()
}

/// Every meaning that an assignment could state, with those that the names suggest first.
pub fn meanings(assignment: &Assignment, signature: &Signature) -> Vec<Meaning> {
    let usual = assignment.rules.first_number;
    let mut meanings = Vec::new();
    for (does, parts) in jobs(assignment.default_board()) {
        if !signature.takes(parts.len()) || signature.parameters.len() < parts.len() {
            continue;
        }
        let has_numbers = parts.iter().any(|it| !matches!(it, Takes::Board | Takes::Mark));
        let others = [0, 1].into_iter().filter(|&first| has_numbers && first != usual);
        for first_number in [usual].into_iter().chain(others) {
            let meaning = |takes| Meaning { does, takes, first_number };
            meanings.extend(orders(&parts).into_iter().map(meaning));
        }
    }
    meanings.sort_by_key(|meaning| {
        let named = signature.parameters.iter().zip(&meaning.takes);
        Reverse(named.filter(|(parameter, takes)| suggests(&parameter.name, **takes)).count())
    });
    meanings
}

fn jobs(board: Board) -> Vec<(Does, Vec<Takes>)> {
    let mut jobs = vec![(Does::IsFull, vec![Takes::Board])];
    let cell = (board.size().len() > 1).then_some(&[Takes::Row, Takes::Col][..]);
    for place in [Some(&[][..]), Some(&[Takes::Move]), cell].into_iter().flatten() {
        for mark in [&[][..], &[Takes::Mark]] {
            let parts = [&[Takes::Board], place, mark].concat();
            let can_mark = !mark.is_empty() || board.counts_for(Side::Human, Side::Computer);
            jobs.push((Does::HasWon, parts.clone()));
            jobs.extend((!place.is_empty()).then(|| (Does::IsValid, parts.clone())));
            jobs.extend((!place.is_empty() && can_mark).then_some((Does::MakeMove, parts)));
        }
    }
    jobs
}

fn orders(parts: &[Takes]) -> Vec<Vec<Takes>> {
    if parts.is_empty() {
        return vec![Vec::new()];
    }
    let starting_with = |first: usize| {
        let rest = [&parts[..first], &parts[first + 1..]].concat();
        orders(&rest).into_iter().map(move |order| [vec![parts[first]], order].concat())
    };
    (0..parts.len()).flat_map(starting_with).collect()
}

/// By its first letters, in English, Czech and Slovak.
fn suggests(name: &str, takes: Takes) -> bool {
    let starts: &[&str] = match takes {
        Takes::Board => &["b", "g", "sta", "plan", "plo", "des"],
        Takes::Mark => &["mar", "sy", "pi", "play", "hr", "zn"],
        Takes::Row => &["r", "y"],
        _ => &["c", "mo", "po", "sl", "stl", "x"],
    };
    starts.iter().any(|start| name.to_lowercase().starts_with(start))
}
