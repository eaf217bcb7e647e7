//! A whole run of a program, made to see what it does around its games.

use super::game::Played;
use super::program::{Start, Stop};
use super::screen::Screen;

/// What a visit is made for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Answers the set-up questions, and leaves.
    Open,
    /// The same, with this invalid answer before the valid one of that index.
    Misanswer(usize, String),
    Quit {
        at_once: bool,
    },
    /// Plays a game to its end, and declines another.
    Decline,
    /// Accepts another, plays that to its end too, and declines a third. The questions that are
    /// asked again are answered from this start.
    Rematch(Start),
}

/// Why a line was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Nothing was: the program has only been started.
    Start,
    Answer,
    InvalidAnswer,
    /// The answer of this index is given again, before a rematch.
    AnswerAgain(usize),
    Play,
    Quit,
    Yes,
    No,
}

/// One typed line, and all that the program did until it wanted more than Enter.
#[derive(Clone, Debug)]
pub struct Step {
    pub purpose: Purpose,
    pub typed: String,
    pub screen: Screen,
    pub stop: Stop,
}

#[derive(Clone, Debug)]
pub struct Visit {
    pub errand: Errand,
    pub steps: Vec<Step>,
    /// Each with the index of the step in which it opened.
    pub games: Vec<(usize, Played)>,
}

impl Visit {
    /// The index of the first step that was taken for this purpose.
    pub fn step_of(&self, purpose: Purpose) -> Option<usize> {
        self.steps.iter().position(|step| step.purpose == purpose)
    }

    /// What a terminal would show of the steps before this one, and of the line typed in it.
    pub fn before(&self, step: usize) -> String {
        let pairs = self.steps[..=step].windows(2);
        pairs.map(|pair| format!("{}{}\n", pair[0].screen.plain(), pair[1].typed)).collect()
    }
}

impl Step {
    /// The line at which the program waits.
    pub fn last_line(&self) -> &str {
        self.screen.lines.last().map_or("", |line| &line.text)
    }
}
