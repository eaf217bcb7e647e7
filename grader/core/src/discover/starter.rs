//! Who starts a program's games, and which answer decides that.

use super::Explorer;
use super::questions::{Asked, Question};
use super::reading::Reading;
use crate::observe::{Style, is_pause};
use crate::play::Pilot;
use crate::record::Typed;
use anyhow::Result;
use piskvorky::rules::Side;
use std::collections::BTreeSet;

/// A fair coin falls alike this often in a row in 1 of 2,048 tries.
const TOSSES: usize = 12;
const TRIES_OF_AN_ANSWER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starts {
    Always(Side),
    ByLot,
    /// As a set-up question or an argument says.
    AsTold,
}

impl Explorer<'_> {
    /// Where a question decides, its answer becomes `{starter}`.
    pub(super) fn find_starter(
        &mut self,
        reading: &mut Reading,
        questions: &mut [Question],
    ) -> Result<Starts> {
        let style = &mut reading.style;
        if !style.seats.has_computer() {
            return Ok(Starts::Always(Side::Human));
        }
        let Some(usual) = self.only_starter(style, Side::Human, TOSSES)? else {
            return Ok(Starts::ByLot);
        };
        if self.only_starter(style, Side::Computer, TRIES_OF_AN_ANSWER)? == Some(usual.other()) {
            return Ok(Starts::AsTold);
        }
        let asked: Vec<_> = questions.iter_mut().filter(|it| !is_pause(&it.screen)).collect();
        let first = style.answers.len() - asked.len();
        for (index, question) in asked.into_iter().enumerate() {
            if question.asked != Asked::Choice {
                continue;
            }
            for other in question.options.clone().iter().filter(|it| **it != question.answer) {
                let mut changed = style.clone();
                changed.answers[first + index] = other.clone();
                if self.only_starter(&changed, Side::Human, TRIES_OF_AN_ANSWER)?
                    == Some(usual.other())
                {
                    let mut words = [question.answer.clone(), other.clone()];
                    words.rotate_left(usual as usize);
                    style.starter_words = Some(words);
                    style.answers[first + index] = "{starter}".to_owned();
                    (question.asked, question.answer) = (Asked::Starter, "{starter}".to_owned());
                    return Ok(Starts::AsTold);
                }
            }
        }
        Ok(Starts::Always(usual))
    }

    /// The side that starts every one of some short games, all of which can be followed.
    fn only_starter(&mut self, style: &Style, asked: Side, games: usize) -> Result<Option<Side>> {
        let games = self.play(style, asked, (0..games).map(|_| Pilot::Random(2)).collect())?;
        let followed = games.iter().filter(|game| {
            // After a lone move of the computer's, an answer may have chosen two humans instead.
            let mut turns = game.trace.turns.iter().take_while(|it| it.sight.wrong.is_none());
            turns.any(|it| it.typed != Typed::Nothing && it.computer_moved())
        });
        let starters: BTreeSet<_> =
            followed.clone().map(|it| it.trace.position.starter()).collect();
        let is_clear = starters.len() == 1 && 2 * followed.count() > games.len();
        Ok(starters.first().copied().filter(|_| is_clear))
    }
}
