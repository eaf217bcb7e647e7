//! The one game loop, for both games and for any console.

use crate::assignment::{Assignment, Say};
use crate::chance::Chance;
use crate::console::Console;
use crate::dialogue::{Dialogue, Piece};
use crate::rules::{Board, Position, Side};
use crate::strategy::Strategy;
use std::io;

/// Where the computer's moves come from: a script, then a strategy if it has one.
pub struct Computer {
    script: std::vec::IntoIter<i64>,
    strategy: Option<(Strategy, Box<dyn Chance>)>,
}

impl Computer {
    /// Names these moves, as the game numbers them, valid or not; then stops the game.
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
    /// The line typed, or the number that the computer named.
    pub text: String,
    /// The column played, from 0; `None` if the move was refused.
    pub column: Option<usize>,
}

/// The whole number that a typed line holds, if it holds nothing else.
pub fn number_in(line: &str) -> Option<i64> {
    line.trim_start_matches('\u{feff}').trim().parse().ok()
}

/// One game, from the empty board to its end.
pub struct Session<'a> {
    assignment: &'a Assignment,
    dialogue: Dialogue<'a>,
    computer: Computer,
    two_computers: bool,
    position: Position,
    attempts: Vec<Attempt>,
}

impl<'a> Session<'a> {
    /// A game of the human against `computer`.
    pub fn new(
        assignment: &'a Assignment,
        board: Board,
        starter: Side,
        computer: Computer,
    ) -> Session<'a> {
        Session {
            assignment,
            dialogue: Dialogue::new(assignment, board),
            computer,
            two_computers: false,
            position: Position::new(board, starter),
            attempts: Vec::new(),
        }
    }

    /// The same game, with the computer playing the human's side too.
    pub fn of_two_computers(self) -> Session<'a> {
        Session { two_computers: true, dialogue: self.dialogue.of_two_computers(), ..self }
    }

    /// The game as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every try at a move so far, refused ones included.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Plays until the game is over, or the side to move has no more to say.
    pub fn run(&mut self, console: &mut dyn Console) -> io::Result<()> {
        while self.step(console)? {}
        Ok(())
    }

    /// Plays one try at a move, and tells whether another follows.
    pub fn step(&mut self, console: &mut dyn Console) -> io::Result<bool> {
        if self.position.outcome().is_some() {
            return Ok(false);
        }
        if self.attempts.last().is_none_or(|attempt| attempt.column.is_some()) {
            print(console, &self.dialogue.before_move(&self.position))?;
        }
        let side = self.position.to_move();
        let Some(text) = self.ask(side, console)? else { return Ok(false) };

        let named = number_in(&text).and_then(|number| self.assignment.column_of(number));
        let column = named.filter(|&col| self.position.play(col).is_ok());
        self.attempts.push(Attempt { side, text, column });
        match column {
            Some(_) => print(console, &self.dialogue.after_move(&self.position))?,
            None => print(console, &[self.dialogue.say(Say::InvalidMove, 0)])?,
        }
        Ok(self.position.outcome().is_none())
    }

    fn ask(&mut self, side: Side, console: &mut dyn Console) -> io::Result<Option<String>> {
        if side == Side::Human && !self.two_computers {
            print(console, &[self.dialogue.say(Say::Prompt, 0)])?;
            let line = console.read_line()?;
            if line.is_none() {
                // Whatever is printed next, such as the shell's prompt, gets its own line.
                console.print("\n")?;
            }
            return Ok(line);
        }
        let Some(number) = self.computer.next_move(self.assignment, &self.position) else {
            return Ok(None);
        };
        print(console, &[self.dialogue.say(Say::ComputerMove, number)])?;
        Ok(Some(number.to_string()))
    }
}

fn print(console: &mut dyn Console, pieces: &[Piece]) -> io::Result<()> {
    console.print(&pieces.iter().map(Piece::printed).collect::<String>())
}
