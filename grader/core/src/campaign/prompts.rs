//! Answers the assignment's questions by their words. A program that leaves one out or changes
//! their order may still come to a game, but with each answer given to another question.

use super::Campaign;
use crate::observe::{Style, last_wording, wording};
use crate::play::{Itinerary, Pilot};
use crate::record::{Errand, Starter};
use anyhow::Result;
use piskvorky::dialogue::Dialogue;
use piskvorky::rules::Side;

impl Campaign<'_> {
    /// The assignment's answers in the order in which the program asks for them.
    pub(super) fn answers_by_prompt(&mut self) -> Result<Option<Vec<String>>> {
        let assignment = self.runner.assignment;
        let (questions, given) = (&assignment.dialogue.questions, &assignment.program.answers);
        if questions.is_empty() || questions.len() != given.len() || self.spent().is_some() {
            return Ok(None);
        }
        let dialogue = Dialogue::new(assignment, assignment.default_board());
        let prompt = |index: usize| wording(&dialogue.word(&questions[index].prompt, 1));
        let answers = |order: &[usize]| order.iter().map(|&it| given[it].clone()).collect();
        let mut order: Vec<_> = (0..questions.len()).collect();
        // Each run is true up to its first misplaced answer, and so sets one more right.
        for _ in 0..=questions.len() {
            let asked = self.prompts_met(answers(&order))?;
            let is_misplaced = |&at: &usize| {
                let later = order[at..].iter().position(|&it| prompt(it) == asked[at]);
                !asked[at].is_empty()
                    && later.map_or(self.is_usual_prompt(&asked[at]), |later| later > 0)
            };
            let Some(at) = (0..order.len().min(asked.len())).find(is_misplaced) else { break };
            match order[at..].iter().position(|&it| prompt(it) == asked[at]) {
                // The question that was due may yet come, after all the others.
                Some(later) => order[at..].rotate_left(later),
                None => order.truncate(at),
            }
        }
        Ok(Some(answers(&order)))
    }

    /// The wording of each line at which the program waits, while it is given these answers.
    fn prompts_met(&mut self, answers: Vec<String>) -> Result<Vec<String>> {
        let mut style = Style::of_assignment(self.runner.assignment);
        style.answers = answers;
        let start = self.quick_start(self.survey_boards()[0], Starter::Side(Side::Human));
        let finisher = |_: &_| Pilot::Stack;
        let plan = Itinerary { start, errand: Errand::Open, due_again: &[], finisher: &finisher };
        let steps = self.runner.visit(&style, &plan)?.steps;
        Ok(steps.iter().map(|step| last_wording(&step.screen)).collect())
    }
}
