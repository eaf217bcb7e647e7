//! The grader's side of a whole run: the questions, the games, the quit word and the rematch.

use super::GameRunner;
use super::conversation::{Conversation, FLOOD_LINES};
use super::host::NextInput;
use super::pilot::{Pilot, Plan};
use crate::observe::{Style, last_wording, offers_rematch};
use crate::record::{
    Ending, Errand, Input, Limit, Played, Purpose, Record, Reply, Screen, Start, Starter, Step,
    Stop, Visit,
};
use anyhow::Result;
use std::collections::VecDeque;
use std::time::Duration;

/// What to do in one visit.
pub struct Itinerary<'a> {
    pub start: Start,
    pub errand: Errand,
    /// The indices of the answers that are due again before a rematch.
    pub due_again: &'a [usize],
    /// Plays a game to its end.
    pub finisher: &'a (dyn Fn(&Start) -> Pilot + Sync),
}

struct Visitor<'a> {
    runner: &'a GameRunner<'a>,
    /// The program's style without its answers, which are typed here.
    style: &'a Style,
    answers: &'a [String],
    itinerary: &'a Itinerary<'a>,
    untyped: VecDeque<(Purpose, String)>,
    /// The line that the program is working on.
    typed: (Purpose, String),
    /// What it has printed since then, up to each wait for Enter.
    paused: Vec<Vec<u8>>,
    game: Option<(usize, Conversation<'a>)>,
    visit: Visit,
}

impl GameRunner<'_> {
    pub fn visit(&self, style: &Style, itinerary: &Itinerary) -> Result<Visit> {
        self.count_game();
        let filled =
            style.answers.iter().map(|it| style.filled(it, self.assignment, &itinerary.start));
        let mut untyped: VecDeque<_> = filled.map(|line| (Purpose::Answer, line)).collect();
        if let Errand::Misanswer(index, line) = &itinerary.errand {
            untyped.insert(*index, (Purpose::InvalidAnswer, line.clone()));
        }
        let mut unasking = style.clone();
        unasking.answers.clear();
        let mut visitor = Visitor {
            runner: self,
            style: &unasking,
            answers: &style.answers,
            itinerary,
            untyped,
            typed: (Purpose::Start, String::new()),
            paused: Vec::new(),
            game: None,
            visit: Visit { errand: itinerary.errand.clone(), steps: Vec::new(), games: Vec::new() },
        };
        let mut on_reply = |reply, took| visitor.answer(reply, took);
        self.subject.run(&itinerary.start, self.pace.limit, &mut on_reply)?;
        Ok(visitor.visit)
    }
}

impl Visitor<'_> {
    fn answer(&mut self, reply: Reply, took: Duration) -> Option<NextInput> {
        let (purpose, waits) = (self.typed.0, reply.stop == Stop::Waiting);
        // A game answers its own pauses.
        let may_pause =
            waits && purpose != Purpose::Play && self.paused.len() < Record::MOST_PAUSES;
        if may_pause && self.is_a_mere_pause(&Screen::decode(&reply.output)) {
            self.paused.push([&reply.output[..], b"\n"].concat());
            return Some(self.line(String::new()));
        }
        let output = [std::mem::take(&mut self.paused).concat(), reply.output].concat();
        let (mut screen, reply) = (Screen::decode(&output), Reply { output, ..reply });
        if reply.stop == Stop::Over(Limit::Output) {
            screen.keep(FLOOD_LINES);
        }
        let typed = std::mem::take(&mut self.typed.1);
        self.visit.steps.push(Step { purpose, typed, screen, stop: reply.stop.clone() });
        match purpose {
            Purpose::Start | Purpose::Answer | Purpose::InvalidAnswer => {
                match self.untyped.pop_front() {
                    Some((purpose, line)) => self.send(purpose, line),
                    None => self.first_game().and_then(|plan| self.begin(plan, reply, took)),
                }
            }
            Purpose::Yes | Purpose::AnswerAgain(_) => self.before_rematch(reply, took),
            Purpose::Play => self.play(reply, took),
            Purpose::Quit if self.asks_for_a_move() => None,
            Purpose::Quit => self.decline(),
            Purpose::No => None,
        }
    }

    /// A set-up question that wants only Enter has its own answer.
    fn is_a_mere_pause(&self, screen: &Screen) -> bool {
        let mut set_up = self.visit.steps.iter().take(self.answers.len());
        let is_asked_again = matches!(self.typed.0, Purpose::Yes | Purpose::AnswerAgain(_))
            && set_up.any(|step| last_wording(&step.screen) == last_wording(screen));
        let is_asked = self.untyped.front().is_some_and(|(_, line)| line.is_empty());
        (self.style.is_pause(screen) && !is_asked && !is_asked_again) || self.may_be_leaving(screen)
    }

    /// A program that is due to end may first keep its window open, in any words or none.
    fn may_be_leaving(&self, screen: &Screen) -> bool {
        let offer = self.runner.assignment.dialogue.rematch.as_ref();
        let is_due = match self.typed.0 {
            Purpose::Quit => offer.is_none_or(|offer| !offer.after_quit),
            purpose => purpose == Purpose::No,
        };
        let said = last_wording(screen);
        let is_new = self.visit.steps.iter().all(|step| last_wording(&step.screen) != said);
        is_due
            && is_new
            && self.paused.is_empty()
            && !offers_rematch(screen)
            && !self.style.asks_as_usual(screen)
    }

    fn asks_for_a_move(&self) -> bool {
        self.visit.steps.last().is_some_and(|step| self.style.asks_as_usual(&step.screen))
    }

    fn line(&self, line: String) -> NextInput {
        NextInput { input: Input::Line(line), patience: self.runner.pace.limit }
    }

    fn send(&mut self, purpose: Purpose, line: String) -> Option<NextInput> {
        self.typed = (purpose, line.clone());
        (self.visit.steps.last()?.stop == Stop::Waiting).then(|| self.line(line))
    }

    fn decline(&mut self) -> Option<NextInput> {
        self.send(Purpose::No, self.runner.assignment.dialogue.rematch.as_ref()?.no.clone())
    }

    fn first_game(&self) -> Option<Plan> {
        let Itinerary { start, errand, finisher, .. } = self.itinerary;
        let pilot = match errand {
            Errand::Open | Errand::Misanswer(..) => return None,
            Errand::Quit { at_once: true } => Pilot::Moves(VecDeque::new()),
            Errand::Quit { at_once: false } => Pilot::NonNumericInput(None),
            Errand::Decline | Errand::Rematch(_) => finisher(start),
        };
        Some(Plan::new(start.clone(), pilot))
    }

    /// The program may ask other questions again than it should, so each is known by its words.
    fn before_rematch(&mut self, reply: Reply, took: Duration) -> Option<NextInput> {
        let Itinerary { errand: Errand::Rematch(start), due_again, finisher, .. } = self.itinerary
        else {
            return None;
        };
        let steps = &self.visit.steps;
        let was_given = |index| self.visit.step_of(Purpose::AnswerAgain(index)).is_some();
        let asked = (0..self.answers.len()).filter(|&index| {
            !was_given(index) && steps.last().map(Step::last_line) == Some(steps[index].last_line())
        });
        let due = asked.clone().find(|index| due_again.contains(index));
        if let Some(index) = due.or(asked.min().filter(|_| !self.asks_for_a_move())) {
            let line = self.style.filled(&self.answers[index], self.runner.assignment, start);
            return self.send(Purpose::AnswerAgain(index), line);
        }
        let mut answers = self.answers.iter().enumerate();
        let was_told = answers.any(|(index, it)| it.contains("{starter}") && was_given(index));
        // Unless it is told again, a program may let the other side start this time.
        let is_open = !was_told && start.seats().has_computer();
        let starter = if is_open { Starter::Random } else { start.starter };
        self.begin(Plan::new(Start { starter, ..start.clone() }, finisher(start)), reply, took)
    }

    fn begin(&mut self, plan: Plan, reply: Reply, took: Duration) -> Option<NextInput> {
        let conversation = Conversation::new(self.runner, self.style, plan);
        self.game = Some((self.visit.steps.len() - 1, conversation));
        self.play(reply, took)
    }

    fn play(&mut self, reply: Reply, took: Duration) -> Option<NextInput> {
        let (opened, mut conversation) = self.game.take()?;
        let next = conversation.answer(reply, took);
        // What follows a game's end is this visit's to answer, unless the program plays on.
        if let Some(next) = next.filter(|_| !conversation.is_decided() || self.asks_for_a_move()) {
            let Input::Line(line) = &next.input else { return None };
            self.typed = (Purpose::Play, line.clone());
            self.game = Some((opened, conversation));
            return Some(next);
        }
        let game = conversation.finish().played;
        let (is_over, is_running) = (is_over(&game), is_running(&game));
        self.visit.games.push((opened, game));
        let dialogue = &self.runner.assignment.dialogue;
        match self.itinerary.errand {
            Errand::Quit { .. } if is_running => self.send(Purpose::Quit, dialogue.quit.clone()),
            _ if !is_over || self.asks_for_a_move() => None,
            Errand::Rematch(_) if self.visit.games.len() == 1 => {
                self.send(Purpose::Yes, dialogue.rematch.as_ref()?.yes.clone())
            }
            _ => self.decline(),
        }
    }
}

fn is_over(game: &Played) -> bool {
    game.trace.ending.is_sound() && game.trace.position.outcome().is_some()
}

/// Whether the program is waiting for a move.
fn is_running(game: &Played) -> bool {
    let position = &game.trace.position;
    game.trace.ending == Ending::Open
        && position.outcome().is_none()
        && game.record.start.seats().is_typed(position.to_move())
}
