//! A whole run of the program: the greeting, the questions, each game, and the farewell.

mod questions;

use crate::assignment::{Assignment, Question, QuestionKind, WhoStarts, fill};
use crate::chance::{Chance, Seeded};
use crate::console::{Console, ask, plain};
use crate::rules::{Board, Seats, Side};
use crate::session::{Computer, Session};
use std::io;

/// Who plays a game, and who starts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// That side starts a game of the human against the computer.
    By(Side),
    /// Lots are drawn between the human and the computer.
    Random,
    /// These play, and the first seat starts.
    Between(Seats),
}

/// Everything that the program does from its start to its exit, as `[dialogue]` has it.
///
/// ```
/// use piskvorky::assignment::Assignment;
/// use piskvorky::console::Memory;
/// use piskvorky::session::Computer;
/// use piskvorky::sitting::Sitting;
///
/// let file = r#"
///     format = 1
///     game = "tictactoe"
///     [dialogue]
///     questions = [{ prompt = "Name? ", kind = "name" }]
///     quit = "q"
///     farewell = ["Bye, {name}."]
/// "#;
/// let assignment = Assignment::parse(file, "course.toml")?;
/// let mut console = Memory::new(["Ada", "5", "q"].map(String::from).to_vec());
/// Sitting::new(&assignment).run(Computer::scripted(vec![1]), &mut console)?;
/// assert!(console.screen().starts_with("Name? Ada\n"));
/// assert!(console.screen().ends_with("? q\nBye, Ada.\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Sitting<'a> {
    assignment: &'a Assignment,
    board: Board,
    start: Start,
    names: [String; 2],
    lots: Box<dyn Chance>,
    unasked: Vec<QuestionKind>,
}

impl<'a> Sitting<'a> {
    /// A run of a program that is given no arguments.
    pub fn new(assignment: &'a Assignment) -> Sitting<'a> {
        Sitting {
            assignment,
            board: assignment.default_board(),
            start: match assignment.rules.starter {
                WhoStarts::Asked => Start::Between(assignment.seats()),
                WhoStarts::Computer => Start::By(Side::Computer),
                WhoStarts::Chance => Start::Random,
            },
            names: assignment.names().map(str::to_owned),
            lots: Box::new(Seeded::new(0)),
            unasked: Vec::new(),
        }
    }

    /// The same on that board, until an answer gives another size.
    pub fn on(self, board: Board) -> Sitting<'a> {
        Sitting { board, ..self }
    }

    /// The same with that start, until an answer gives another.
    pub fn starting(self, start: Start) -> Sitting<'a> {
        Sitting { start, ..self }
    }

    /// The same with these lots for [`Start::Random`], one for each game: 0 lets the human
    /// start, and 1 the computer.
    pub fn drawing(self, lots: impl Chance + 'static) -> Sitting<'a> {
        Sitting { lots: Box::new(lots), ..self }
    }

    /// The same without the questions of these kinds.
    pub(crate) fn not_asking(mut self, kinds: &[QuestionKind]) -> Sitting<'a> {
        self.unasked.extend(kinds);
        self
    }

    /// The board of the next game.
    pub(crate) fn board(&self) -> Board {
        self.board
    }

    /// Runs to the farewell, or stops without one where the input or the computer's script
    /// ends. One script serves all games.
    pub fn run(&mut self, computer: Computer, console: &mut dyn Console) -> io::Result<()> {
        match self.open(console)? {
            true => self.play(computer, console, |session, console| session.run(console)),
            false => Ok(()),
        }
    }

    /// Greets and asks the questions. Tells whether all were answered.
    pub(crate) fn open(&mut self, console: &mut dyn Console) -> io::Result<bool> {
        self.say(&self.assignment.dialogue.greeting, console)?;
        let is_answered = self.ask_questions(|_| true, console)?;
        if is_answered {
            self.say(&self.assignment.dialogue.welcome, console)?;
        }
        Ok(is_answered)
    }

    /// What follows [`Sitting::open`]. `run_game` takes each game as far as it goes.
    pub(crate) fn play<E: From<io::Error>>(
        &mut self,
        mut computer: Computer,
        console: &mut dyn Console,
        mut run_game: impl FnMut(&mut Session, &mut dyn Console) -> Result<(), E>,
    ) -> Result<(), E> {
        let extras = &self.assignment.dialogue;
        loop {
            let mut session = self.next_game(computer);
            run_game(&mut session, console)?;
            let has_quit = session.has_quit();
            if !has_quit && session.position().outcome().is_none() {
                return Ok(());
            }
            computer = session.into_computer();
            let offer = extras.rematch.as_ref().filter(|offer| !has_quit || offer.after_quit);
            let Some(offer) = offer else { break };
            match ask(console, &self.word(&offer.prompt))? {
                None => return Ok(()),
                Some(answer) if plain(&answer).to_lowercase() != offer.yes.to_lowercase() => break,
                Some(_) => {}
            }
            if !self.ask_questions(|question: &Question| question.each_game, console)? {
                return Ok(());
            }
        }
        Ok(self.say(&extras.farewell, console)?)
    }

    fn next_game(&mut self, computer: Computer) -> Session<'_> {
        let (starter, seats) = match self.start {
            Start::By(side) => (side, Seats::HUMAN_AND_COMPUTER),
            Start::Random => (Side::BOTH[self.lots.below(2)], Seats::HUMAN_AND_COMPUTER),
            Start::Between(seats) => (Side::Human, seats),
        };
        let names = self.names.each_ref().map(String::as_str);
        Session::new(self.assignment, self.board, starter, computer).seated(seats).named(names)
    }

    fn word(&self, template: &str) -> String {
        let seat = |name: &str| ["name", "second_name"].iter().position(|it| *it == name);
        fill(template, |name| Some(self.names[seat(name)?].clone()))
    }

    fn say(&self, lines: &[String], console: &mut dyn Console) -> io::Result<()> {
        lines.iter().try_for_each(|line| console.print(&(self.word(line) + "\n")))
    }
}
