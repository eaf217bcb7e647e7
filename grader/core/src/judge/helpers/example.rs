//! A helper's right answers, for the handout. They are among those that its check demands.

use super::calling::{Calling, Lists};
use super::mistake::{BOARD, written_board, written_call};
use super::questions::{Kind, Right};
use piskvorky::assignment::{Assignment, Helper};
use piskvorky::rules::Position;

/// Python that a right function passes: one answer of each kind that the ends of these games give.
pub fn example(assignment: &Assignment, helper: &Helper, ends: &[Position]) -> String {
    let lists = Lists::of(assignment);
    let calling = Calling::of(helper, &lists, assignment);
    let mut questions = Kind::of(helper.does, &helper.takes).questions(ends);
    // A few marks show best how they lie in the lists.
    questions.sort_by_key(|it| {
        let marks = it.position.moves().len();
        (marks == 0, it.is_borderline(), marks)
    });
    let chosen = [true, false].map(|yes| questions.iter().find(|it| it.right.is_yes() == yes));
    let (mut lines, mut shown) = (Vec::new(), None);
    for question in chosen.into_iter().flatten() {
        let position = &question.position;
        if shown.replace(position) != Some(position) {
            lines.push(format!("{BOARD} = {}", written_board(&lists.board(position))));
        }
        let call = written_call(&helper.name, calling, question);
        lines.push(match question.right {
            Right::Marked(cell) => {
                let marked = written_board(&lists.marked(position, cell, question.side));
                format!("{call}\nassert {BOARD} == {marked}")
            }
            right if right.is_yes() => format!("assert {call}"),
            _ => format!("assert not {call}"),
        });
    }
    lines.join("\n")
}
