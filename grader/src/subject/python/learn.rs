//! Finds the layout that explains what a game passed to its strategy.

use super::layout::{Argument, Blank, Layout, Numbering, Shape};
use super::protocol::{Call, Returned};
use super::watch::Watched;
use piskvorky::rules::{Position, Side};
use serde_json::Value;

/// A call of the strategy, and the position in which it must have been made.
type Sighting<'a> = (Position, &'a Call);

/// Of the numberings that fit, takes the one that explains most, and then the assignment's.
pub fn layout(games: &[Watched], first_number: i64) -> Option<Layout> {
    let mut best: Option<(usize, Layout)> = None;
    let answer = games.iter().flat_map(Watched::strategy_calls).find_map(|c| c.answer.as_ref())?;
    let as_text = matches!(answer, Returned::Digits(_));
    for first_typed in [first_number, 0, 1] {
        for first in [first_number, 0, 1] {
            let seen: Vec<_> =
                games.iter().flat_map(|g| sightings(g, first_typed, first)).collect();
            if best.as_ref().is_none_or(|(most, _)| seen.len() > *most)
                && let Some(layout) = explain(&seen, first_typed, Numbering { first, as_text })
            {
                best = Some((seen.len(), layout));
            }
        }
    }
    best.map(|(_, layout)| layout)
}

/// Follows a game under those numberings, for as long as its moves are legal.
pub fn sightings(game: &Watched, first_typed: i64, first_answer: i64) -> Vec<Sighting<'_>> {
    let mut position = Position::new(game.board, game.starter);
    let mut seen = Vec::new();
    let play = |position: &mut Position, col: Option<i64>| {
        col.and_then(|col| usize::try_from(col).ok()).is_some_and(|col| position.play(col).is_ok())
    };
    for turn in &game.turns {
        if turn.typed.is_some() && !play(&mut position, turn.typed.map(|n| n - first_typed)) {
            break;
        }
        if position.to_move() == Side::Human {
            continue;
        }
        // A game may ask more than once; the last answer is the one it plays.
        let Some(call) = turn.strategy_calls.last() else { break };
        seen.push((position.clone(), call));
        let answer = call.answer.as_ref().and_then(Returned::number);
        if !play(&mut position, answer.map(|number| number - first_answer)) {
            break;
        }
    }
    seen
}

fn explain(seen: &[Sighting], first_typed: i64, answers: Numbering) -> Option<Layout> {
    let (position, call) = seen.first()?;
    let is_state = |value: &Value| value.is_array() || value.as_str().is_some_and(|s| s.len() > 2);
    let index = call.arguments.iter().position(is_state)?;
    shapes(position, &call.arguments[index]).into_iter().find_map(|shape| {
        let content = |(position, call): &Sighting, cell| {
            shape.read(call.arguments.get(index)?, position.board(), cell)
        };
        let sample = |starter: Option<Side>, owner: Option<Side>| {
            let mut fitting = seen.iter().filter(|(p, _)| starter.is_none_or(|s| p.starter() == s));
            fitting.find_map(|sighting| {
                let cell = sighting.0.board().cells().find(|&c| sighting.0.owner(c) == owner)?;
                Some((cell, content(sighting, cell)?))
            })
        };
        let mark = |starter, side| Some(sample(Some(starter), Some(side))?.1);
        let marks = |starter| Some([mark(starter, Side::Human)?, mark(starter, Side::Computer)?]);
        let marks = [marks(Side::Human)?, marks(Side::Computer)?];
        let symbol = &marks[position.starter() as usize][Side::Computer as usize];
        let role = |(place, value): (usize, &Value)| match value {
            _ if place == index => Argument::State,
            _ if value == symbol => Argument::Symbol,
            _ => Argument::Constant(value.clone()),
        };
        let arguments: Vec<_> = call.arguments.iter().enumerate().map(role).collect();
        let (_, blank) = sample(None, None)?;
        let numbered = [(0, false), (1, false), (0, true), (1, true)]
            .map(|(first, as_text)| Blank::Numbered(Numbering { first, as_text }));
        [Blank::Same(blank)].into_iter().chain(numbered).find_map(|blank| {
            let (shape, marks, arguments) = (shape.clone(), marks.clone(), arguments.clone());
            let layout = Layout { shape, blank, marks, arguments, answers, first_typed };
            let tells_marks = layout.marks.iter().flatten().all(|mark| *mark != layout.blank.at(0));
            (tells_marks && seen.iter().all(|each| explains(&layout, each))).then_some(layout)
        })
    })
}

pub fn explains(layout: &Layout, (position, call): &Sighting) -> bool {
    call.arguments.iter().all(can_be_sent) && layout.arguments(position) == call.arguments
}

/// An object stands for a value that JSON cannot hold.
fn can_be_sent(value: &Value) -> bool {
    !value.is_object() && value.as_array().is_none_or(|items| items.iter().all(can_be_sent))
}

fn shapes(position: &Position, state: &Value) -> Vec<Shape> {
    if !position.board().game.has_one_row() {
        let grids = [(true, false), (false, false), (false, true), (true, true)];
        return grids.map(|(top_first, by_columns)| Shape::Grid { top_first, by_columns }).into();
    }
    let items: Vec<Value> = match state.as_str() {
        Some(text) => text.chars().map(|mark| mark.to_string().into()).collect(),
        None => state.as_array().cloned().unwrap_or_default(),
    };
    let cols = position.board().cols;
    let row = |unused: usize| Shape::Row {
        before: items[..unused].to_vec(),
        after: items[unused + cols..].to_vec(),
        as_text: state.is_string(),
    };
    (0..(items.len() + 1).saturating_sub(cols)).take(5).map(row).collect()
}
