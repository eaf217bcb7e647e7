//! The positions in which a watched game called its strategy.

use super::numbering::Numbering;
use super::protocol::Call;
use super::watch::Watched;
use piskvorky::notation::{Named, Notation};
use piskvorky::rules::{Position, Side};

/// A call of the strategy, and the position in which it must have been made.
pub type Sighting<'a> = (Position, &'a Call);

/// Follows a game under those numberings, for as long as its moves are legal.
pub fn sightings(game: &Watched, typed: Notation, answers: Numbering) -> Vec<Sighting<'_>> {
    let mut position = Position::new(game.board, game.starter);
    let mut seen = Vec::new();
    let play = |position: &mut Position, named: Option<Named>| {
        named.and_then(|named| named.on(game.board)).is_some_and(|mv| position.play(mv).is_ok())
    };
    for turn in &game.turns {
        if turn
            .typed
            .as_ref()
            .is_some_and(|text| !play(&mut position, typed.read(game.board, text)))
        {
            break;
        }
        if position.to_move() == Side::Human {
            continue;
        }
        // A game may ask more than once; the last answer is the one it plays.
        let Some(call) = turn.strategy_calls.last() else { break };
        seen.push((position.clone(), call));
        let answer = call.answer.as_ref().and_then(|it| answers.read(game.board, it));
        if !play(&mut position, answer.map(Named::Move)) {
            break;
        }
    }
    seen
}
