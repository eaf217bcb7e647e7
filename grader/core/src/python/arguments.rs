//! What a game passes to its strategy, so that the grader can pass the same in any position.

use super::layout::{StateLayout, StatePlace};
use super::sighting::Sighting;
use piskvorky::rules::{Position, Side};
use serde_json::Value;

/// One argument, or a part of one.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Constant(Value),
    State,
    Mark(Side),
    Rows,
    Columns,
    /// The moves made so far, plus this number.
    Moves(i64),
    FreeCells,
    /// A list of the answers that would be valid.
    OpenMoves,
    /// What the human typed last, plus this number; the value stands for no move yet.
    LastMove(i64, Value),
    List(Vec<Argument>),
    /// A tuple or a dictionary, as the host writes it.
    Object(Vec<(String, Argument)>),
}

impl Argument {
    /// Its value with the side to move in the computer's seat.
    pub fn value(&self, layout: &StateLayout, position: &Position) -> Value {
        let (board, made) = (position.board(), position.moves().len());
        match self {
            Argument::Constant(value) => value.clone(),
            Argument::State => layout.state_for_mover(position),
            Argument::Mark(seat) => layout.seats(position)[*seat as usize].clone(),
            Argument::Rows => board.rows.into(),
            Argument::Columns => board.cols.into(),
            Argument::Moves(more) => (made as i64 + more).into(),
            Argument::FreeCells => (board.area() - made).into(),
            Argument::OpenMoves => {
                position.open_moves().map(|mv| layout.answers.value(board, mv as i64)).collect()
            }
            Argument::LastMove(first, none) => {
                position.moves().last().map_or(none.clone(), |&mv| (mv as i64 + first).into())
            }
            Argument::List(items) => items.iter().map(|it| it.value(layout, position)).collect(),
            Argument::Object(members) => {
                members.iter().map(|(key, it)| (key.clone(), it.value(layout, position))).collect()
            }
        }
    }
}

/// The arguments that explain every call seen. The board must be among them.
pub fn learn(layout: &StateLayout, seen: &[Sighting]) -> Option<Vec<Argument>> {
    let is_plain =
        |(_, call): &Sighting| !call.has_other_arguments && call.arguments.iter().all(can_be_sent);
    if !matches!(layout.place, StatePlace::Argument(..)) || !seen.iter().all(is_plain) {
        return None;
    }
    let lists: Vec<Value> = seen.iter().map(|(_, call)| call.arguments.clone().into()).collect();
    let samples: Vec<_> = seen.iter().map(|(position, _)| position).zip(&lists).collect();
    items(layout, &samples)
}

/// The host shows a value that it cannot build again by its `repr`.
pub fn can_be_sent(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(can_be_sent),
        Value::Object(members) => {
            !members.contains_key("repr") && members.values().all(can_be_sent)
        }
        _ => true,
    }
}

/// A value, and the position in which it was passed.
type Sample<'a> = (&'a Position, &'a Value);

fn explain(layout: &StateLayout, samples: &[Sample]) -> Option<Argument> {
    let &(_, first) = samples.first()?;
    let opening = samples.iter().find(|(position, _)| position.moves().is_empty());
    let no_move = opening.map_or(Value::Null, |&(_, value)| value.clone());
    let simple = [
        Argument::Constant(first.clone()),
        Argument::State,
        Argument::Mark(Side::Computer),
        Argument::Mark(Side::Human),
        Argument::Rows,
        Argument::Columns,
        Argument::Moves(0),
        Argument::Moves(1),
        Argument::FreeCells,
        Argument::OpenMoves,
        Argument::LastMove(0, no_move.clone()),
        Argument::LastMove(1, no_move),
    ];
    let fits = |argument: &Argument| {
        samples.iter().all(|&(position, value)| argument.value(layout, position) == *value)
    };
    let by_parts = || match first {
        Value::Array(_) => items(layout, samples).map(Argument::List),
        Value::Object(members) => {
            let member = |key: &String| Some((key.clone(), part(layout, samples, key)?));
            members.keys().map(member).collect::<Option<_>>().map(Argument::Object)
        }
        _ => None,
    };
    simple.into_iter().find(fits).or_else(|| by_parts().filter(fits))
}

/// Explains lists of one length item by item.
fn items(layout: &StateLayout, samples: &[Sample]) -> Option<Vec<Argument>> {
    let length = |(_, list): &Sample| list.as_array().map(Vec::len);
    let count = length(samples.first()?)?;
    let is_even = samples.iter().all(|sample| length(sample) == Some(count));
    is_even.then(|| (0..count).map(|index| part(layout, samples, index)).collect())?
}

fn part(
    layout: &StateLayout,
    samples: &[Sample],
    index: impl serde_json::value::Index,
) -> Option<Argument> {
    let parts = samples.iter().map(|&(position, whole)| Some((position, whole.get(&index)?)));
    explain(layout, &parts.collect::<Option<Vec<_>>>()?)
}
