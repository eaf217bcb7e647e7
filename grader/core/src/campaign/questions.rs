//! Finds out which set-up questions a program asks, so that no answer is taken for a move
//! and no move for an answer.

use super::Campaign;
use super::survey::records;
use crate::discover::{discover, plays_on_after_a_refusal, swallowing_prompt};
use crate::observations::Unreadable;
use crate::observe::{Fit, Sizing, Style, last_wording, score, wording};
use crate::record::{Exchange, Limit, Played, Stop};
use anyhow::Result;
use piskvorky::assignment::Say;
use piskvorky::dialogue::Dialogue;

/// The first games, with the style in which they were played and read.
struct Survey {
    games: Vec<Played>,
    style: Style,
    score: Fit,
}

impl Survey {
    /// Of two that explain as much, one that knows the board's height is the better.
    fn is_better_than(&self, other: &Survey) -> bool {
        let worth = |it: &Survey| {
            let explained = it.score.seen as isize - it.score.faults as isize;
            (!it.style.sizing.is_height_assumed && it.score.replies_seen > 0, explained)
        };
        worth(self) > worth(other)
    }
}

impl Campaign<'_> {
    /// Plays the first games with each likely list of answers, and keeps the one that fits.
    pub(super) fn find_answers(&mut self) -> Result<Vec<Played>> {
        let given = self.runner.assignment.program.answers.clone();
        let mut best = self.survey_with(given.clone())?;
        if let Some(answers) = self.answers_by_prompt()?.filter(|own| *own != given) {
            let reordered = self.survey_with(answers)?;
            if reordered.score.seen > 0 && reordered.score.faults <= best.score.faults {
                best = reordered;
            }
        }
        if !given.is_empty() && (best.score.faults > 0 || best.games.iter().any(is_asked_again)) {
            let unasked = self.survey_with(Vec::new())?;
            if unasked.score.seen > 0 && unasked.score.rank() >= best.score.rank() {
                best = unasked;
            }
        }
        let is_poor = self.is_poorly_read(&best);
        if is_poor && let Ok(manner) = discover(self.runner, self.next_seed())? {
            if manner.reading.style.seats != self.runner.assignment.seats() {
                self.seen.unreadable = Some(Unreadable::OtherPlayers);
                self.seen.style = best.style;
                return Ok(best.games);
            }
            let discovered = self.survey_in(manner.style_on_any_board())?;
            if discovered.is_better_than(&best) {
                best = discovered;
                self.seen.understood = manner.summary(&best.style, &best.games);
            }
        }
        let best = self.past_hidden_pause(best)?;
        self.seen.unreadable = self.why_unreadable(&best);
        self.seen.style = best.style;
        Ok(best.games)
    }

    /// Plays them again if a wait for Enter, in unknown words, may have swallowed a move.
    fn past_hidden_pause(&mut self, survey: Survey) -> Result<Survey> {
        let mut learnt = survey.style.clone();
        survey.games.iter().for_each(|game| learnt.learn_usual_lines(game));
        let Some(asked) = survey.games.iter().find_map(|it| swallowing_prompt(it, &learnt)) else {
            return Ok(survey);
        };
        let mut style = survey.style.clone();
        style.pauses.insert(asked);
        let again = self.survey_in(style)?;
        Ok(if again.games.iter().any(plays_on_after_a_refusal) { again } else { survey })
    }

    fn survey_with(&mut self, answers: Vec<String>) -> Result<Survey> {
        let mut base = Style::of_assignment(self.runner.assignment);
        base.answers = answers;
        self.survey_in(base)
    }

    fn survey_in(&mut self, base: Style) -> Result<Survey> {
        self.seen.style = base.clone();
        self.seen.style.sizing = Sizing::default();
        let games = self.survey_as(base)?;
        let style = self.seen.style.clone();
        Ok(Survey { score: score(&records(&games), self.runner.assignment, &style), games, style })
    }

    /// Whether the program may talk in a way that the assignment gives no clue to.
    fn is_poorly_read(&self, Survey { games, style, score }: &Survey) -> bool {
        let waits = games.iter().any(|game| game.record.exchanges[0].stop == Stop::Waiting);
        let is_late = |it: &Exchange| matches!(it.stop, Stop::Over(Limit::Time));
        let hangs = |game: &Played| game.record.exchanges.iter().any(is_late);
        // Each of the many short games that it takes to find out would cost a wait.
        waits
            && !games.iter().all(hangs)
            && self.runner.spent().is_none()
            && (!games.iter().take(2).any(takes_first_move)
                || score.replies_seen == 0
                || score.faults > games.len() / 2
                || style.sizing.is_height_assumed)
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

    pub(super) fn is_usual_prompt(&self, said: &str) -> bool {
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
