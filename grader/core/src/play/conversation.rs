//! The grader's side of one game: it takes each reply, and says what to type next.

use super::host::NextInput;
use super::pace::Wait;
use super::pilot::Plan;
use super::{GameRunner, PlayedPlan, quit_word};
use crate::observe::{Follower, Next, Style, last_wording};
use crate::record::{Exchange, Input, Limit, Played, Record, Reply, Screen, Stop, Typed};
use crate::timing::search_size;
use piskvorky::chance::Seeded;
use std::iter::Peekable;
use std::sync::atomic::Ordering;
use std::time::Duration;

/// The lines kept of endless output.
pub const FLOOD_LINES: usize = 60;

pub struct Conversation<'a> {
    runner: &'a GameRunner<'a>,
    style: &'a Style,
    plan: Plan,
    chance: Seeded,
    follower: Follower<'a>,
    answers: Peekable<std::slice::Iter<'a, String>>,
    questions: String,
    exchanges: Vec<Exchange>,
    /// The input that the program is working on, and what it was allowed for that.
    input: Option<Input>,
    wait: Wait,
    allowed: Duration,
    two_prompts: TwoPrompts,
    /// The screens of this exchange that ended in a wait for Enter.
    pauses: Vec<Screen>,
}

/// The state of a move whose row and column are typed at two prompts.
#[derive(Default)]
struct TwoPrompts {
    /// The column, while the program is working on the row.
    untyped_column: Option<String>,
    /// What the program printed between the two.
    column_prompt: Option<Screen>,
    /// The wordings of the two prompts, as last seen.
    asks_for_row: String,
    asks_for_column: String,
}

impl<'a> Conversation<'a> {
    pub fn new(runner: &'a GameRunner<'a>, style: &'a Style, plan: Plan) -> Conversation<'a> {
        let follower = Follower::new(runner.assignment, style, &plan.start);
        let wait = plan.opening_wait(follower.position());
        Conversation {
            runner,
            style,
            chance: Seeded::stream(plan.start.seed, 1),
            plan,
            follower,
            answers: style.answers.iter().peekable(),
            questions: String::new(),
            exchanges: Vec::new(),
            input: None,
            wait,
            allowed: runner.pace.patience(wait),
            two_prompts: TwoPrompts::default(),
            pauses: Vec::new(),
        }
    }

    pub fn patience(&self) -> Duration {
        self.allowed
    }

    pub fn answer(&mut self, reply: Reply, took: Duration) -> Option<NextInput> {
        let screen = self.read(&reply, took);
        let waits = reply.stop == Stop::Waiting;
        let is_pause = waits
            && self.style.passes_pauses
            && self.pauses.len() < Record::MOST_PAUSES
            && self.style.is_pause(&screen);
        if self.exchanges.is_empty() {
            self.input = None;
            // A pause takes no answer but an empty one, so that those after it stay in place.
            let answer = self.answers.next_if(|it| waits && (it.is_empty() || !is_pause));
            if let Some(answer) = answer.map(|it| self.filled(it)) {
                let screen = self.with_pauses(screen).1;
                self.questions += &format!("{}{answer}\n", screen.plain());
                self.input = Some(Input::Line(answer.clone()));
                return Some(self.send(Input::Line(answer)));
            }
        }
        if is_pause {
            self.pauses.push(screen);
            return Some(self.send(Input::Line(String::new())));
        }
        let (pauses, screen) = self.with_pauses(screen);
        if let Some(column) = self.two_prompts.untyped_column.take()
            && waits
            && !self.refuses_row(&screen)
        {
            self.two_prompts.asks_for_column = last_wording(&screen);
            self.two_prompts.column_prompt = Some(screen);
            return Some(self.send(Input::Line(column)));
        }
        let exchange = Exchange {
            input: self.input.take(),
            column_prompt: self.two_prompts.column_prompt.take(),
            pauses,
            screen,
            stop: reply.stop,
            cpu: reply.cpu,
            took,
            allowed: self.allowed,
        };
        self.follower.feed(&exchange);
        self.exchanges.push(exchange);
        if !waits || self.runner.spent().is_some() {
            return None;
        }
        let input = self.plan.next_input(&self.follower, self.style, &mut self.chance)?;
        let input = self.without_quit_word(input);
        self.wait = self.wait_for(&input);
        let line = self.first_line_of(&input)?;
        self.input = Some(input);
        Some(self.send(line))
    }

    pub fn finish(self) -> PlayedPlan {
        let made_invalid_moves = self.plan.made_invalid_moves();
        let Conversation { plan, questions, exchanges, follower, .. } = self;
        let record = Record { start: plan.start, questions, exchanges, hidden: plan.hidden };
        PlayedPlan { played: Played { record, trace: follower.finish() }, made_invalid_moves }
    }

    /// Whether the game is over by the rules, with no exchange under way.
    pub fn is_decided(&self) -> bool {
        self.follower.position().outcome().is_some()
            && self.pauses.is_empty()
            && self.two_prompts.column_prompt.is_none()
    }

    fn filled(&self, answer: &str) -> String {
        self.style.filled(answer, self.runner.assignment, &self.plan.start)
    }

    fn without_quit_word(&self, input: Input) -> Input {
        // To a program that numbers its moves otherwise, the word may be one of them.
        match self.follower.classify(Some(&input)) {
            Typed::Move(_) if !self.plan.is_blind() => input,
            _ => quit_word::avoided(input, &self.runner.assignment.dialogue.quit),
        }
    }

    /// The pauses that led up to a screen, and all of it as one.
    fn with_pauses(&mut self, last: Screen) -> (Vec<Screen>, Screen) {
        let pauses = std::mem::take(&mut self.pauses);
        let whole = pauses.iter().cloned().chain([last]).reduce(|mut whole, later| {
            whole.append(later);
            whole
        });
        (pauses, whole.expect("there is the last one"))
    }

    fn send(&mut self, input: Input) -> NextInput {
        self.allowed = self.runner.pace.patience(self.wait);
        NextInput { input, patience: self.allowed }
    }

    fn read(&self, reply: &Reply, took: Duration) -> Screen {
        // A whole game says nothing of how long one move takes.
        if self.wait != Wait::WholeGame {
            self.runner.pace.note(self.wait, self.input.is_some(), reply, took);
        }
        let mut screen = Screen::decode(&reply.output);
        if reply.stop == Stop::Over(Limit::Output) {
            screen.keep(FLOOD_LINES);
        }
        screen.take_late_prompt(&self.style.late_prompt);
        self.runner.recorded.fetch_add(screen.weight(), Ordering::Relaxed);
        screen
    }

    fn wait_for(&self, input: &Input) -> Wait {
        let position = self.follower.position();
        let thinking = Wait::Thinking(search_size(position));
        match self.follower.classify(Some(input)) {
            _ if self.plan.is_blind() => thinking,
            _ if self.follower.next() != Next::Move => Wait::Courtesy,
            Typed::Move(mv) if self.follower.would_end_game(mv) => Wait::Ending,
            Typed::Move(_) | Typed::Nothing => thinking,
            Typed::Invalid(_) => Wait::Refusal,
            Typed::Nonsense | Typed::End => Wait::Courtesy,
        }
    }

    /// The part of an input that is typed first. A program may keep the row of a refused move
    /// and ask only for another column; a move in another row then cannot be typed at all.
    fn first_line_of(&mut self, input: &Input) -> Option<Input> {
        let Some((row, column)) = row_and_column(input) else { return Some(input.clone()) };
        let last = self.exchanges.last()?;
        let (asks, prompts) = (last_wording(&last.screen), &mut self.two_prompts);
        let kept_row = last.input.as_ref().and_then(row_and_column).map(|(row, _)| row);
        if kept_row.is_some() && asks == prompts.asks_for_column && asks != prompts.asks_for_row {
            return (kept_row == Some(row)).then(|| Input::Line(column.to_owned()));
        }
        (prompts.asks_for_row, prompts.untyped_column) = (asks, Some(column.to_owned()));
        Some(Input::Line(row.to_owned()))
    }

    /// Whether the program has turned the row down at once, and asks for a row again.
    fn refuses_row(&self, screen: &Screen) -> bool {
        let is_valid = matches!(self.follower.classify(self.input.as_ref()), Typed::Move(_));
        let prompts = &self.two_prompts;
        let prompts_differ = prompts.asks_for_row != prompts.asks_for_column;
        last_wording(screen) == prompts.asks_for_row
            && (screen.lines.len() > 1 || (!is_valid && prompts_differ))
    }
}

fn row_and_column(input: &Input) -> Option<(&str, &str)> {
    match input {
        Input::Line(text) => text.split_once('\n'),
        Input::End => None,
    }
}
