//! Asking the set-up questions, and what each answer settles.

use super::{Sitting, Start};
use crate::assignment::{Assignment, Question, QuestionKind};
use crate::console::{Console, ask, plain};
use crate::rules::{Seats, Side};
use crate::session::number_in;
use std::io;

impl Start {
    /// The assignment's word for each start that it allows.
    pub(crate) fn words(assignment: &Assignment) -> Vec<(&str, Start)> {
        let program = &assignment.program;
        let mut words = vec![
            (program.human_starts.as_str(), Start::By(Side::Human)),
            (&program.computer_starts, Start::By(Side::Computer)),
            (&program.random_starts, Start::Random),
            (&program.two_computers, Start::Between(Seats::TWO_COMPUTERS)),
            (&program.two_humans, Start::Between(Seats::TWO_HUMANS)),
        ];
        words.retain(|&(_, start)| start != Start::Random || assignment.rules.random_starter);
        words
    }
}

impl Sitting<'_> {
    /// Asks each wanted question until its answer is valid. Tells whether the input lasted.
    pub(super) fn ask_questions(
        &mut self,
        is_wanted: impl Fn(&Question) -> bool,
        console: &mut dyn Console,
    ) -> io::Result<bool> {
        let questions = &self.assignment.dialogue.questions;
        for (index, question) in questions.iter().enumerate() {
            if !is_wanted(question) || self.unasked.contains(&question.kind) {
                continue;
            }
            let seat = questions[..index].iter().filter(|it| it.kind == QuestionKind::Name).count();
            self.say(&question.intro, console)?;
            loop {
                let Some(line) = ask(console, &self.word(&question.prompt))? else {
                    return Ok(false);
                };
                if self.take(question, seat, plain(&line)).is_some() {
                    break;
                }
                let refusal = question.invalid.clone().filter(|text| !text.is_empty());
                self.say(refusal.as_slice(), console)?;
            }
        }
        Ok(true)
    }

    /// Settles what a valid answer says. A name is that of `seat`.
    fn take(&mut self, question: &Question, seat: usize, answer: &str) -> Option<()> {
        let (assignment, board) = (self.assignment, self.board);
        let sizes = assignment.rules.min_size..=assignment.rules.max_size;
        let size = || usize::try_from(number_in(answer)?).ok().filter(|it| sizes.contains(it));
        match question.kind {
            // An empty name is refused only by a question that has words for it.
            QuestionKind::Name if answer.is_empty() && question.invalid.is_some() => return None,
            QuestionKind::Name => *self.names.get_mut(seat)? = answer.to_owned(),
            QuestionKind::Rows => self.board = assignment.board(size()?, board.cols),
            QuestionKind::Cols => self.board = assignment.board(board.rows, size()?),
            QuestionKind::Size => self.board = assignment.board(size()?, size()?),
            QuestionKind::Starter => {
                // Two humans are not what a question about the starter offers.
                let words = Start::words(assignment).into_iter();
                let mut offered = words.filter(|it| it.1 != Start::Between(Seats::TWO_HUMANS));
                self.start = offered.find(|(word, _)| *word == answer)?.1;
            }
            QuestionKind::Choice if !question.choices.iter().any(|it| it == answer) => return None,
            QuestionKind::Choice | QuestionKind::Enter => {}
        }
        Some(())
    }
}
