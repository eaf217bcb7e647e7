//! A program's own set-up questions: what is typed to each, and which of the assignment's it is.

use super::style::Style;
use crate::record::{Start, Starter, fill_start};
use piskvorky::assignment::Assignment;

impl Style {
    /// What is typed for one of its answers, in order to get that start.
    pub fn filled(&self, answer: &str, assignment: &Assignment, start: &Start) -> String {
        match (&self.starter_words, start.starter) {
            (Some(words), Starter::Side(side)) if answer == "{starter}" => {
                words[side as usize].clone()
            }
            _ => fill_start(answer, assignment, start),
        }
    }
}

/// The index among the program's answers of the one to the assignment's question of that index.
/// The program may ask in another order, or leave the question out.
pub fn answer_to(question: usize, assignment: &Assignment, style: &Style) -> Option<usize> {
    let (answer, later) = assignment.program.answers.get(question..)?.split_first()?;
    // A question that the program adds may share the answer of the one that follows it.
    let twins = later.iter().filter(|other| *other == answer).count();
    (0..style.answers.len()).rev().filter(|&own| style.answers[own] == *answer).nth(twins)
}
