//! The one missed move that a report shows.

use super::Decision;
use super::exam::MarkedMove;
use super::scale::Skill;
use crate::messages::t;
use crate::result::{Evidence, ShownGame};
use piskvorky::assignment::Assignment;
use piskvorky::rules::Position;

/// This many right moves are named.
const NAMED: usize = 8;

/// The most basic mistake, in the shortest game that shows it.
pub fn of_a_miss(
    assignment: &Assignment,
    decisions: &[Decision],
    answers: &[MarkedMove],
) -> Option<Evidence> {
    let size = |position: &Position| position.moves().len() + position.board().cols;
    let illegal = decisions.iter().filter(|decision| decision.legal_choice().is_none());
    if let Some(Decision { position, choice }) = illegal.min_by_key(|one| size(&one.position)) {
        return Some(Evidence {
            expected: t!("rating.expected.legal"),
            actual: choice
                .map_or_else(|| t!("rating.no_move"), |mv| played(assignment, position, mv)),
            game: Some(shown(assignment, position, *choice, &[])),
            differs_otherwise: true,
        });
    }
    let misses = answers.iter().filter(|answer| !answer.is_right());
    let miss = misses.min_by_key(|one| (one.is_excused, one.question.skill, size(one.position)))?;
    let right = &miss.question.right[..miss.question.right.len().min(NAMED)];
    let moves: Vec<_> =
        right.iter().map(|&mv| assignment.notation().name(miss.position.board(), mv)).collect();
    let moves = moves.join(", ");
    Some(Evidence {
        expected: match miss.question.skill {
            Skill::Win => t!("rating.expected.win", moves = moves),
            Skill::Block => t!("rating.expected.block", moves = moves),
            Skill::Caution => t!("rating.expected.caution", moves = moves),
            Skill::Keep(_) => t!("rating.expected.keep", moves = moves),
        },
        actual: played(assignment, miss.position, miss.choice),
        game: Some(shown(assignment, miss.position, Some(miss.choice), right)),
        differs_otherwise: true,
    })
}

fn played(assignment: &Assignment, position: &Position, mv: usize) -> String {
    t!("rating.played", number = assignment.notation().name(position.board(), mv))
}

fn shown(
    assignment: &Assignment,
    position: &Position,
    choice: Option<usize>,
    right: &[usize],
) -> ShownGame {
    let marks = [assignment.drawing.human, assignment.drawing.computer];
    let moves: Vec<_> = position.moves().iter().copied().chain(choice).collect();
    let empty = Position::new(position.board(), position.starter());
    ShownGame {
        marked: right.iter().map(|&mv| position.landing(mv).into()).collect(),
        ..ShownGame::of_moves(empty, &moves, assignment.notation(), assignment.seats(), marks)
    }
}
