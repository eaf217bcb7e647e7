//! Finds the layout that explains what a game held when it called its strategy.

use super::layout::{Blank, Layout, Numbering, Place, Shape};
use super::protocol::{Call, Returned};
use super::watch::Watched;
use piskvorky::rules::{Position, Side};
use serde_json::Value;

/// A call of the strategy, and the position in which it must have been made.
pub type Sighting<'a> = (Position, &'a Call);

/// Of the numberings that fit, takes the one that explains most, and then the assumed one.
pub fn layout(games: &[Watched], assumed: Numbering) -> Option<Layout> {
    let mut best: Option<(usize, Layout)> = None;
    let Numbering { first: first_number, as_text } = assumed;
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
    let mut candidates = places(call).into_iter().flat_map(|(place, state)| {
        shapes(position, state).into_iter().map(move |shape| (place.clone(), shape))
    });
    candidates.find_map(|(place, shape)| {
        let content = |(position, call): &Sighting, cell| {
            shape.read(place.find(call)?, position.board(), cell)
        };
        let sample = |starter: Option<Side>, owner: Option<Side>| {
            let mut fitting = seen.iter().filter(|(p, _)| starter.is_none_or(|s| p.starter() == s));
            fitting.find_map(|sighting| {
                let cell = sighting.0.board().cells().find(|&c| sighting.0.owner(c) == owner)?;
                content(sighting, cell)
            })
        };
        let mark = |starter, side| sample(Some(starter), Some(side));
        let marks = |starter| Some([mark(starter, Side::Human)?, mark(starter, Side::Computer)?]);
        let marks = [marks(Side::Human)?, marks(Side::Computer)?];
        let numbered = [(0, false), (1, false), (0, true), (1, true)]
            .map(|(first, as_text)| Blank::Numbered(Numbering { first, as_text }));
        [Blank::Same(sample(None, None)?)].into_iter().chain(numbered).find_map(|blank| {
            let (shape, marks, place) = (shape.clone(), marks.clone(), place.clone());
            let layout = Layout { shape, blank, marks, place, answers, first_typed };
            let tells_marks = layout.marks.iter().flatten().all(|mark| *mark != layout.blank.at(0));
            let fits = |(position, call): &Sighting| layout.fits(position, call);
            (tells_marks && seen.iter().all(fits)).then_some(layout)
        })
    })
}

/// All that might be the board: the arguments, their parts, and the game's variables.
fn places(call: &Call) -> Vec<(Place, &Value)> {
    let whole = call.arguments.iter().enumerate();
    let mut parts: Vec<_> = whole.map(|(index, value)| (index, String::new(), value)).collect();
    let mut next = 0;
    while let Some((index, pointer, value)) = parts.get(next).cloned() {
        let items = value.as_array().into_iter().flatten().enumerate();
        let members = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
        let inner = items.map(|(at, item)| (at.to_string(), item)).chain(members);
        let inner = inner.filter(|(_, part)| part.is_array() || part.is_object());
        parts.extend(inner.map(|(key, part)| (index, format!("{pointer}/{key}"), part)));
        next += 1;
    }
    let given = parts.into_iter().map(|(index, at, value)| (Place::Argument(index, at), value));
    let nearby = call.nearby.iter().map(|(name, value)| (Place::Nearby(name.clone()), value));
    let is_state = |value: &Value| value.is_array() || value.as_str().is_some_and(|s| s.len() > 2);
    given.chain(nearby).filter(|(_, value)| is_state(value)).collect()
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
