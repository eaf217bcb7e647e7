//! Finds out which set-up questions a program asks, so that no answer is taken for a move
//! and no move for an answer.

use super::Campaign;
use super::survey::records;
use crate::observations::Unreadable;
use crate::observe::last_wording;
use crate::observe::{Fit, Style, score, wording};
use crate::record::{Exchange, Played, Stop};
use anyhow::Result;
use piskvorky::assignment::Say;
use piskvorky::dialogue::Dialogue;

/// The first games, with the style in which they were played and read.
struct Survey {
    games: Vec<Played>,
    style: Style,
    score: Fit,
}

impl Campaign<'_> {
    /// Plays the first games with each likely list of answers, and keeps the one that fits.
    pub(super) fn find_answers(&mut self) -> Result<Vec<Played>> {
        let given = self.runner.assignment.program.answers.clone();
        let mut best = self.survey_with(given.clone())?;
        if !given.is_empty() && (best.score.faults > 0 || best.games.iter().any(is_asked_again)) {
            let unasked = self.survey_with(Vec::new())?;
            if unasked.score.seen > 0 && unasked.score.rank() >= best.score.rank() {
                best = unasked;
            }
        }
        let waits = best.games.iter().any(|game| game.record.exchanges[0].stop == Stop::Waiting);
        if waits && (!best.games.iter().take(2).any(takes_first_move) || best.score.seen == 0) {
            // "Press Enter to start" needs no teacher to answer it.
            let entered = self.survey_with([&best.style.answers[..], &[String::new()]].concat())?;
            if entered.score.replies_seen > best.score.replies_seen
                && entered.score.faults < best.score.faults
            {
                best = entered;
            }
        }
        self.seen.unreadable = self.why_unreadable(&best);
        self.seen.style = best.style;
        Ok(best.games)
    }

    fn survey_with(&mut self, answers: Vec<String>) -> Result<Survey> {
        let mut base = Style::of_assignment(self.runner.assignment);
        base.answers = answers;
        self.seen.style = base.clone();
        let games = self.survey_as(base)?;
        let style = self.seen.style.clone();
        Ok(Survey { score: score(&records(&games), self.runner.assignment, &style), games, style })
    }

    fn why_unreadable(&self, Survey { games, style, score }: &Survey) -> Option<Unreadable> {
        if self.runner.spent().is_some() {
            return (score.faults > 0 || score.seen == 0).then_some(Unreadable::NoTime);
        }
        let typed_at: Vec<_> = games.iter().filter(|it| it.record.exchanges.len() > 1).collect();
        let breaks_down = |game: &&Played| {
            let last = game.record.exchanges.last().map(|exchange| &exchange.stop);
            matches!(last, Some(Stop::Crashed(_) | Stop::Over(_)))
        };
        let openings: Vec<_> = typed_at.iter().map(|it| asked(&it.record.exchanges[0])).collect();
        // Silence and the assignment's own prompt are no questions, and a crash is one anyway.
        let may_be_question = |text: &String| !text.is_empty() && !self.is_usual_prompt(text);
        if !openings.iter().any(may_be_question) || typed_at.iter().all(breaks_down) {
            return None;
        }
        let mut later = typed_at.iter().flat_map(|game| &game.record.exchanges[1..]);
        let asks_more = later.any(|it| it.stop == Stop::Waiting && !openings.contains(&asked(it)));
        let shows_first_move = |game: &Played| {
            game.trace.turns.get(1).is_some_and(|turn| turn.sight.shows_last_move())
        };
        if style.cells.is_empty() && games.iter().all(|game| game.trace.replies() == 0) {
            Some(Unreadable::NoBoard)
        } else {
            (asks_more && !games.iter().any(shows_first_move)).then_some(Unreadable::Questions)
        }
    }

    fn is_usual_prompt(&self, said: &str) -> bool {
        let assignment = self.runner.assignment;
        let others = assignment.accept.also.get(&Say::Prompt).into_iter().flatten();
        let mut prompts = others.chain([&assignment.texts[&Say::Prompt]]);
        let dialogue = Dialogue::new(assignment, self.survey_boards()[0]);
        prompts.any(|prompt| wording(&dialogue.word(prompt, 1)) == said)
    }
}

/// The wording of the line at which the program waits.
fn asked(exchange: &Exchange) -> String {
    last_wording(&exchange.screen)
}

/// Whether the line that got an answer comes again afterwards, as a prompt for a move does.
fn is_asked_again(game: &Played) -> bool {
    wording(&game.record.questions).contains(&asked(&game.record.exchanges[0]))
}

fn takes_first_move(game: &Played) -> bool {
    game.trace.turns.get(1).is_some_and(|turn| turn.to > turn.from)
}
