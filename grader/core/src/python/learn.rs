//! Finds the layout that explains what a game held when it called its strategy.

use super::layout::{Blank, StateLayout, StatePlace, StateShape};
use super::numbering::{AnswerForm, Numbering};
use super::protocol::Call;
use super::sighting::{Sighting, sightings};
use super::watch::Watched;
use piskvorky::notation::Notation;
use piskvorky::rules::{Position, Side};
use serde_json::Value;

/// Of the numberings that fit, takes the one that explains most, and then the assumed one.
pub fn layout(games: &[Watched], assumed: Numbering, notation: Notation) -> Option<StateLayout> {
    // Where one side always starts, its marks are the only ones.
    let only = games.first().map(|game| game.starter);
    let only = only.filter(|&side| games.iter().all(|game| game.starter == side));
    let mut best: Option<(usize, StateLayout)> = None;
    for typed in [assumed.first, 0, 1].map(|first| notation.counted_from(first)) {
        for answers in [assumed.first, 0, 1].map(|first| Numbering { first, ..assumed }) {
            let seen: Vec<_> =
                games.iter().flat_map(|game| sightings(game, typed, answers)).collect();
            if best.as_ref().is_none_or(|(most, _)| seen.len() > *most)
                && let Some(layout) = explain(&seen, typed, answers, only)
            {
                best = Some((seen.len(), layout));
            }
        }
    }
    best.map(|(_, layout)| layout)
}

/// The calls of a game, for as long as it holds the positions that its moves lead to.
pub fn sightings_in<'a>(
    layout: &StateLayout,
    game: &'a Watched,
) -> impl Iterator<Item = Sighting<'a>> {
    let seen = sightings(game, layout.typed, layout.answers);
    seen.into_iter().take_while(|(position, call)| layout.fits(position, call))
}

fn explain(
    seen: &[Sighting],
    typed: Notation,
    answers: Numbering,
    only_starter: Option<Side>,
) -> Option<StateLayout> {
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
        let mark = |starter, side| sample(only_starter.or(Some(starter)), Some(side));
        let marks = |starter| Some([mark(starter, Side::Human)?, mark(starter, Side::Computer)?]);
        let marks = [marks(Side::Human)?, marks(Side::Computer)?];
        let numbered = [AnswerForm::Number, AnswerForm::Text]
            .into_iter()
            .flat_map(|form| [0, 1].map(|first| Blank::Numbered(Numbering { first, form })));
        [Blank::Same(sample(None, None)?)].into_iter().chain(numbered).find_map(|blank| {
            let (shape, marks, place) = (shape.clone(), marks.clone(), place.clone());
            let layout = StateLayout { shape, blank, marks, place, answers, typed };
            let tells_marks = layout
                .marks
                .iter()
                .flatten()
                .all(|mark| *mark != layout.blank.at(position.board(), 0));
            let fits = |(position, call): &Sighting| layout.fits(position, call);
            (tells_marks && seen.iter().all(fits)).then_some(layout)
        })
    })
}

/// All that might be the board: the arguments, their parts, and the game's variables.
fn places(call: &Call) -> Vec<(StatePlace, &Value)> {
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
    let given =
        parts.into_iter().map(|(index, at, value)| (StatePlace::Argument(index, at), value));
    let nearby = call.nearby.iter().map(|(name, value)| (StatePlace::Nearby(name.clone()), value));
    let is_state = |value: &Value| value.is_array() || value.as_str().is_some_and(|s| s.len() > 2);
    given.chain(nearby).filter(|(_, value)| is_state(value)).collect()
}

fn shapes(position: &Position, state: &Value) -> Vec<StateShape> {
    let grids = [(true, false), (false, false), (false, true), (true, true)];
    let grids = grids.map(|(top_first, by_columns)| StateShape::Grid { top_first, by_columns });
    if position.board().depth() > 1 {
        return grids.into();
    }
    let items: Vec<Value> = match state.as_str() {
        Some(text) => text.chars().map(|mark| mark.to_string().into()).collect(),
        None => state.as_array().cloned().unwrap_or_default(),
    };
    let cols = position.board().moves();
    let row = |unused: usize| StateShape::Row {
        before: items[..unused].to_vec(),
        after: items[unused + cols..].to_vec(),
        as_text: state.is_string(),
    };
    (0..(items.len() + 1).saturating_sub(cols)).take(5).map(row).chain(grids).collect()
}
