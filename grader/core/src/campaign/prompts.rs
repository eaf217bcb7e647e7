//! Answers the assignment's questions by their words. A program that adds one, leaves one out
//! or moves one may still come to a game, but with answers given to the wrong questions.

use super::Campaign;
use crate::observe::{Style, last_wording, wording};
use crate::play::{Itinerary, Pilot};
use crate::record::{Errand, Starter};
use anyhow::Result;
use piskvorky::dialogue::Dialogue;
use piskvorky::rules::Side;

/// The wording of a prompt, and its answer.
type Entry = (String, String);

impl Campaign<'_> {
    /// The assignment's answers in the order in which the program asks for them.
    pub(super) fn answers_by_prompt(&mut self) -> Result<Option<Vec<String>>> {
        let assignment = self.runner.assignment;
        let (questions, given) = (&assignment.dialogue.questions, &assignment.program.answers);
        if questions.is_empty() || questions.len() != given.len() || self.spent().is_some() {
            return Ok(None);
        }
        let dialogue = Dialogue::new(assignment, assignment.default_board());
        let prompts = questions.iter().map(|it| wording(&dialogue.word(&it.prompt, 1)));
        let mut order: Vec<_> = prompts.zip(given.iter().cloned()).collect();
        let answers = |order: &[Entry]| order.iter().map(|(_, answer)| answer.clone()).collect();
        let mut passed_over = Vec::new();
        // Each run is true up to its first misplaced answer, and so sets one more right.
        for _ in 0..2 * questions.len() {
            let asked = self.prompts_met(answers(&order))?;
            if !self.mend(&mut order, &mut passed_over, &asked) {
                break;
            }
        }
        Ok(Some(answers(&order)))
    }

    /// Sets right the first answer that is known to have met another prompt than its own.
    fn mend(&self, order: &mut Vec<Entry>, passed_over: &mut Vec<Entry>, asked: &[String]) -> bool {
        for (at, said) in asked.iter().enumerate().filter(|(_, said)| !said.is_empty()) {
            let place = |entries: &[Entry]| entries.iter().position(|(prompt, _)| prompt == said);
            let due = order.get(at).cloned();
            match (place(&order[at..]), place(passed_over), due) {
                (Some(0), ..) => continue,
                (Some(later), ..) => passed_over.extend(order.drain(at..at + later)),
                (_, Some(earlier), _) => order.insert(at, passed_over.remove(earlier)),
                (.., Some(_)) if self.is_usual_prompt(said) => order.truncate(at),
                // A question of the program's own has taken the answer, and the due one follows.
                (.., Some((due, answer))) if asked.get(at + 1) == Some(&due) && !due.is_empty() => {
                    order.insert(at, (said.clone(), answer));
                }
                _ => continue,
            }
            return true;
        }
        false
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
