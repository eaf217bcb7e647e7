//! Whole runs of the model, with its questions and all that follows a game.

use crate::observe::{is_pause, last_wording};
use crate::play::{GameRunner, NextInput, OnReply, Subject};
use crate::record::{Input, Reply, Screen, Start, Starter, Stop, fill_start};
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Side};
use std::sync::Mutex;
use std::time::Duration;

/// One run. Each screen but the first follows a typed line.
pub struct Tape {
    pub start: Start,
    pub screens: Vec<Screen>,
    pub typed: Vec<String>,
    pub stop: Stop,
}

impl Tape {
    fn new(start: &Start) -> Tape {
        Tape { start: start.clone(), screens: Vec::new(), typed: Vec::new(), stop: Stop::Waiting }
    }

    fn add(&mut self, reply: &Reply) {
        self.screens.push(Screen::decode(&reply.output));
        self.stop = reply.stop.clone();
    }

    pub fn last(&self) -> Screen {
        self.screens.last().cloned().unwrap_or_default()
    }

    pub fn has_exited(&self) -> bool {
        matches!(self.stop, Stop::Exited(_))
    }

    /// Whether it waits at a prompt in the same words as that screen's.
    pub fn asks_as(&self, screen: &Screen) -> bool {
        self.stop == Stop::Waiting && last_wording(&self.last()) == last_wording(screen)
    }
}

/// A subject that keeps a tape of each game played against it.
pub struct Taped<'a> {
    subject: &'a dyn Subject,
    tapes: Mutex<Vec<Tape>>,
}

impl<'a> Taped<'a> {
    pub fn new(subject: &'a dyn Subject) -> Taped<'a> {
        Taped { subject, tapes: Mutex::default() }
    }

    pub fn into_tapes(self) -> Vec<Tape> {
        self.tapes.into_inner().expect("no worker panicked")
    }
}

impl Subject for Taped<'_> {
    fn run(&self, start: &Start, patience: Duration, on_reply: &mut OnReply) -> Result<()> {
        let mut tape = Tape::new(start);
        self.subject.run(start, patience, &mut |reply, took| {
            tape.add(&reply);
            let next = on_reply(reply, took)?;
            if let Input::Line(line) = &next.input {
                tape.typed.push(line.clone());
            }
            Some(next)
        })?;
        self.tapes.lock().expect("no worker panicked").push(tape);
        Ok(())
    }

    fn takes_scripts(&self) -> bool {
        self.subject.takes_scripts()
    }

    fn takes_starter(&self, starter: Starter) -> bool {
        self.subject.takes_starter(starter)
    }
}

/// Types into the model without following its game.
pub struct Prober<'a> {
    pub runner: &'a GameRunner<'a>,
    /// It has the answers to the model's questions.
    pub assignment: &'a Assignment,
}

impl Prober<'_> {
    pub fn start(&self, board: Board) -> Start {
        let starter = Starter::allowed(self.assignment, Side::Human);
        Start {
            board,
            starter,
            seed: 0,
            script: self.runner.subject.takes_scripts().then(Vec::new),
        }
    }

    pub fn answers(&self, start: &Start) -> Vec<String> {
        let answers = self.assignment.program.answers.iter();
        answers.map(|answer| fill_start(answer, self.assignment, start)).collect()
    }

    /// The lines of one move.
    pub fn a_move(&self, board: Board, played: usize) -> Vec<String> {
        let text = self.assignment.notation().write(board, played.into()).unwrap_or_default();
        text.lines().map(String::from).collect()
    }

    /// Types what `next` makes of the run so far, for as long as the model waits.
    pub fn talk(
        &self,
        start: &Start,
        mut next: impl FnMut(&Tape) -> Option<String>,
    ) -> Result<Tape> {
        let patience = Duration::from_secs_f64(self.assignment.limits.move_seconds);
        let mut tape = Tape::new(start);
        self.runner.subject.run(start, patience, &mut |reply, _| {
            tape.add(&reply);
            let may_type = reply.stop == Stop::Waiting && self.runner.spent().is_none();
            let line = may_type.then(|| next(&tape)).flatten()?;
            tape.typed.push(line.clone());
            Some(NextInput { input: Input::Line(line), patience })
        })?;
        Ok(tape)
    }

    pub fn type_in(&self, start: &Start, lines: &[String]) -> Result<Tape> {
        self.talk(start, |tape| lines.get(tape.typed.len()).cloned())
    }

    /// Names every move in turn until the model asks in the words of `closing`, and goes on with `then`,
    /// which is told how many lines it has typed.
    pub fn after_a_game(
        &self,
        closing: &str,
        mut then: impl FnMut(&Tape, usize) -> Option<String>,
    ) -> Result<Option<Tape>> {
        let board = self.assignment.default_board();
        let start = self.start(board);
        let answers = self.answers(&start);
        let moves = (0..board.area()).flat_map(|at| self.a_move(board, at % board.moves()));
        let (mut moves, mut ended_at) = (moves.cycle().take(4 * board.area()), None);
        let tape = self.talk(&start, |tape| {
            let (typed, screen) = (tape.typed.len(), tape.last());
            if ended_at.is_none() && typed > answers.len() && last_wording(&screen) == closing {
                ended_at = Some(typed);
            }
            match ended_at {
                Some(at) => then(tape, typed - at),
                None if typed < answers.len() => Some(answers[typed].clone()),
                None if is_pause(&screen) => Some(String::new()),
                None => moves.next(),
            }
        })?;
        Ok(ended_at.map(|_| tape))
    }
}
