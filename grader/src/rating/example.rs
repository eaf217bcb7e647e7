//! The one missed move that a report shows.

use super::Decision;
use super::exam::Answer;
use super::question::Skill;
use crate::messages::t;
use crate::result::{Evidence, Place, ShownGame, ShownMove};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Position, Side};

/// So many right moves are named.
const NAMED: usize = 8;

/// The most basic mistake, in the shortest game that shows it.
pub fn of_a_miss(
    assignment: &Assignment,
    decisions: &[Decision],
    answers: &[Answer],
) -> Option<Evidence> {
    let size = |position: &Position| position.moves().len() + position.board().cols;
    let illegal = decisions.iter().filter(|decision| decision.legal_choice().is_none());
    if let Some(Decision { position, choice }) = illegal.min_by_key(|one| size(&one.position)) {
        return Some(Evidence {
            expected: t!("rating.expected.legal"),
            actual: choice.map_or_else(|| t!("rating.no_move"), |col| played(assignment, col)),
            game: Some(shown(assignment, position, *choice, &[])),
            differs_otherwise: true,
        });
    }
    let misses = answers.iter().filter(|answer| !answer.is_right());
    let miss = misses.min_by_key(|one| (one.is_excused, one.question.skill, size(one.position)))?;
    let right = &miss.question.right[..miss.question.right.len().min(NAMED)];
    let moves: Vec<_> = right.iter().map(|&col| assignment.number_of(col).to_string()).collect();
    let moves = moves.join(", ");
    Some(Evidence {
        expected: match miss.question.skill {
            Skill::Win => t!("rating.expected.win", moves = moves),
            Skill::Block => t!("rating.expected.block", moves = moves),
            Skill::Caution => t!("rating.expected.caution", moves = moves),
            Skill::Keep(_) => t!("rating.expected.keep", moves = moves),
        },
        actual: played(assignment, miss.choice),
        game: Some(shown(assignment, miss.position, Some(miss.choice), right)),
        differs_otherwise: true,
    })
}

fn played(assignment: &Assignment, col: usize) -> String {
    t!("rating.played", number = assignment.number_of(col))
}

fn shown(
    assignment: &Assignment,
    position: &Position,
    choice: Option<usize>,
    right: &[usize],
) -> ShownGame {
    let landing = |position: &Position, col| {
        position.has_room(col).then(|| Place { col, row: position.height(col) })
    };
    let mut replay = Position::new(position.board(), position.starter());
    let moves = position.moves().iter().copied().chain(choice).map(|col| {
        let (by_human, place) = (replay.to_move() == Side::Human, landing(&replay, col));
        let place = replay.play(col).ok().and(place);
        let text = assignment.number_of(col).to_string();
        ShownMove { by_human, text, place, output: String::new() }
    });
    ShownGame {
        rows: position.board().rows,
        cols: position.board().cols,
        first_number: assignment.rules.first_number,
        human_starts: position.starter() == Side::Human,
        human_mark: assignment.drawing.human,
        computer_mark: assignment.drawing.computer,
        moves: moves.collect(),
        marked: right.iter().filter_map(|&col| landing(position, col)).collect(),
        ..ShownGame::default()
    }
}
