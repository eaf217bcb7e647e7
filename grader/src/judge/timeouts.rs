//! Tells a hang from deep thought.

use super::causes::reassign;
use super::fault::{Fault, Judged};
use crate::play::NO_ROOM_FOR_THOUGHT;
use crate::subject::{Limit, Stop};
use piskvorky::assignment::Assignment;
use std::collections::BTreeSet;
use std::time::Duration;

/// So many quick answers make a habit.
const HABIT: usize = 10;

/// Whether a computer has answered often, and always at once.
pub fn is_quick(
    mut times: impl ExactSizeIterator<Item = Duration>,
    assignment: &Assignment,
) -> bool {
    times.len() >= HABIT
        && times.all(|cpu| cpu.as_secs_f64() < assignment.limits.move_seconds / 50.0)
}

/// Neither assignment sets a time limit, so silence is a hang only where it cannot be thought.
pub fn doubt(games: &mut [Judged], assignment: &Assignment) {
    let limit = Duration::from_secs_f64(assignment.limits.move_seconds);
    let own_games = games.iter().filter(|game| !game.is_scripted());
    let answers: Vec<_> = own_games
        .flat_map(|game| {
            let moved = game
                .game
                .turns()
                .filter(|(turn, e)| turn.computer_moved() && !matches!(e.stop, Stop::Over(_)));
            moved
                .map(|(turn, exchange)| (game.position().board(), turn.after_typed(), exchange.cpu))
        })
        .collect();
    let never_plays = answers.is_empty() && !games.iter().any(Judged::is_scripted);
    let is_quick = is_quick(answers.iter().map(|answer| answer.2), assignment);
    let timed_out = |game: &Judged| *game.stop() == Stop::Over(Limit::Time);
    let hangs_on_tiniest = games.iter().any(|game| {
        let is_tiny = game.position().board().area() <= NO_ROOM_FOR_THOUGHT;
        game.fault == Some(Fault::Broke) && timed_out(game) && is_tiny
    });
    reassign(games, Fault::Slow, |game, fault| {
        let (position, exchange) = (game.position(), game.at_fault().1);
        let was_quick_with_more_room = answers
            .iter()
            .any(|&(board, moves, _)| board == position.board() && moves <= position.moves().len());
        let cannot_be_thought = game.is_scripted()
            || hangs_on_tiniest
            || position.outcome().is_some()
            || (!exchange.was_hurried && exchange.cpu < limit / 50 && is_quick)
            || (is_quick
                && was_quick_with_more_room
                && position.board().area() <= assignment.default_board().area());
        fault == Fault::Broke && timed_out(game) && !never_plays && !cannot_be_thought
    });
    let proven: BTreeSet<_> = games
        .iter()
        .filter(|game| game.fault.is_some() && timed_out(game) && !game.at_fault().1.was_hurried)
        .map(|game| game.fault)
        .collect();
    let some_hang_is_proven = proven.iter().any(|fault| *fault != Some(Fault::Slow));
    reassign(games, Fault::Excused, |game, fault| {
        let is_only_a_warning = matches!(fault, Fault::Nonsense | Fault::EndOfInput | Fault::Slow);
        let is_unproven = timed_out(game) && game.at_fault().1.was_hurried && !is_only_a_warning;
        let needs_no_thought =
            fault != Fault::Broke && some_hang_is_proven && !proven.contains(&Some(Fault::Broke));
        (is_unproven && !proven.contains(&Some(fault)) && !needs_no_thought)
            || (fault == Fault::Slow && proven.contains(&Some(Fault::Broke)))
    });
}
