//! The one game loop, for every game and for any console.

use crate::assignment::Assignment;
use crate::chance::Chance;
use crate::console::{Console, ask, plain};
use crate::dialogue::{Dialogue, Piece};
use crate::notation::Named;
use crate::rules::{Board, Position, Seats, Side};
use crate::strategy::Strategy;
use std::io;

/// Where the computer's moves come from: a script, then a strategy if it has one.
pub struct Computer {
    script: std::vec::IntoIter<i64>,
    strategy: Option<(Strategy, Box<dyn Chance>)>,
}

impl Computer {
    /// Names these moves, valid or not; then stops the game. They are numbered as
    /// [`Assignment::number_of`] does, whatever the notation.
    pub fn scripted(script: Vec<i64>) -> Computer {
        Computer { script: script.into_iter(), strategy: None }
    }

    /// Plays by `strategy` once the script has run out.
    pub fn then(self, strategy: Strategy, chance: impl Chance + 'static) -> Computer {
        Computer { strategy: Some((strategy, Box::new(chance))), ..self }
    }

    fn next_move(&mut self, assignment: &Assignment, position: &Position) -> Option<i64> {
        self.script.next().or_else(|| {
            let (strategy, chance) = self.strategy.as_mut()?;
            strategy.choose(position, chance.as_mut()).map(|col| assignment.number_of(col))
        })
    }
}

/// One try at a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Whose turn it was.
    pub side: Side,
    /// What was typed, with a line for each prompt, or the move that the computer named.
    pub text: String,
    /// What that text names; `None` if it is not in the assignment's notation.
    pub named: Option<Named>,
    /// The move made, from 0; `None` if the move was refused.
    pub column: Option<usize>,
}

/// The whole number that a typed line holds, if it holds nothing else.
pub fn number_in(line: &str) -> Option<i64> {
    plain(line).parse().ok()
}

/// One game, from the empty board to its end.
pub struct Session<'a> {
    assignment: &'a Assignment,
    dialogue: Dialogue<'a>,
    computer: Computer,
    seats: Seats,
    position: Position,
    attempts: Vec<Attempt>,
    has_quit: bool,
    presses_enter: bool,
}

impl<'a> Session<'a> {
    /// A game of the human against `computer`. Its players have the names that a grader gives.
    pub fn new(
        assignment: &'a Assignment,
        board: Board,
        starter: Side,
        computer: Computer,
    ) -> Session<'a> {
        Session {
            assignment,
            dialogue: Dialogue::new(assignment, board).started_by(starter),
            computer,
            seats: Seats::HUMAN_AND_COMPUTER,
            position: Position::new(board, starter),
            attempts: Vec::new(),
            has_quit: false,
            presses_enter: false,
        }
    }

    /// The same game, with the computer playing the human's side too.
    pub fn of_two_computers(self) -> Session<'a> {
        self.seated(Seats::TWO_COMPUTERS)
    }

    /// The same game with other players.
    pub fn seated(self, seats: Seats) -> Session<'a> {
        Session { seats, dialogue: self.dialogue.seated(seats), ..self }
    }

    /// The same game with other names for the first and the second human.
    pub fn named(self, names: [&'a str; 2]) -> Session<'a> {
        Session { dialogue: self.dialogue.named(names), ..self }
    }

    /// The same game, in which the pause after a refusal is shown but reads no line. The input
    /// is then only the tries at a move.
    pub fn pressing_enter(self) -> Session<'a> {
        Session { presses_enter: true, ..self }
    }

    /// Whether the quit word has ended the game.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(crate) fn seats(&self) -> Seats {
        self.seats
    }

    /// The computer, with what is left of its script.
    pub(crate) fn into_computer(self) -> Computer {
        self.computer
    }

    /// The game as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every try at a move so far, refused ones included.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Plays until the game is over, a human quits, or the side to move has no more to say.
    pub fn run(&mut self, console: &mut dyn Console) -> io::Result<()> {
        while self.step(console)? {}
        Ok(())
    }

    /// Plays one try at a move, and tells whether another follows.
    pub fn step(&mut self, console: &mut dyn Console) -> io::Result<bool> {
        if self.has_quit || self.position.outcome().is_some() {
            return Ok(false);
        }
        if self.attempts.last().is_none_or(|attempt| attempt.column.is_some()) {
            print(console, &self.dialogue.before_move(&self.position))?;
        }
        let side = self.position.to_move();
        let asked = match self.seats.is_typed(side) {
            true => self.ask_human(side, console)?,
            false => self.ask_computer(console)?,
        };
        let Some((text, named)) = asked else { return Ok(false) };
        let on_board = named.and_then(|named| named.on(self.position.board()));
        let column = on_board.filter(|&played| self.position.play(played).is_ok());
        let refusal = column.is_none().then(|| self.dialogue.refusal(&self.position, &text, named));
        self.attempts.push(Attempt { side, text, named, column });
        if let Some(refusal) = refusal {
            return self.refuse(side, refusal, console);
        }
        print(console, &self.dialogue.after_move(&self.position))?;
        Ok(self.position.outcome().is_none())
    }

    /// Tells whether the input outlasts the pause. Only a human is made to wait.
    fn refuse(&self, side: Side, refusal: Piece, console: &mut dyn Console) -> io::Result<bool> {
        if !self.seats.is_typed(side) {
            return print(console, &[refusal]).map(|()| true);
        }
        let pause = self.dialogue.word(&self.assignment.dialogue.pause, side.number());
        // A pause in the refusal's own words is that refusal.
        if !matches!(&refusal, Piece::Text(_, text) if *text == pause) {
            print(console, &[refusal])?;
        }
        match (self.assignment.dialogue.pause.is_empty(), self.presses_enter) {
            (true, _) => {}
            (false, true) => console.print(&(pause + "\n"))?,
            (false, false) if ask(console, &pause)?.is_none() => return Ok(false),
            (false, false) => {}
        }
        print(console, &self.dialogue.after_refusal(&self.position)).map(|()| true)
    }

    /// The quit word is taken at either of two prompts.
    fn ask_human(
        &mut self,
        side: Side,
        console: &mut dyn Console,
    ) -> io::Result<Option<(String, Option<Named>)>> {
        let (notation, extras) = (self.assignment.notation(), &self.assignment.dialogue);
        let mut lines = Vec::new();
        for &prompt in self.assignment.prompts() {
            let prompt = self.dialogue.say(prompt, side.number()).printed();
            let Some(line) = ask(console, &prompt)? else { return Ok(None) };
            if extras.is_quit(&line) {
                self.has_quit = true;
                if !extras.quit_text.is_empty() {
                    console
                        .print(&(self.dialogue.word(&extras.quit_text, side.number()) + "\n"))?;
                }
                return Ok(None);
            }
            lines.push(line);
        }
        let text = lines.join("\n");
        let named = notation.read(self.position.board(), &text);
        Ok(Some((text, named)))
    }

    fn ask_computer(
        &mut self,
        console: &mut dyn Console,
    ) -> io::Result<Option<(String, Option<Named>)>> {
        let Some(number) = self.computer.next_move(self.assignment, &self.position) else {
            return Ok(None);
        };
        print(console, self.dialogue.announce(number).as_slice())?;
        let notation = self.assignment.notation();
        let named = Named::Move(number.saturating_sub(notation.first_number));
        Ok(Some((notation.name(self.position.board(), named), Some(named))))
    }
}

fn print(console: &mut dyn Console, pieces: &[Piece]) -> io::Result<()> {
    console.print(&pieces.iter().map(Piece::printed).collect::<String>())
}
