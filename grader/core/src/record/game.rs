//! A game as it was recorded, and as it was understood.

use super::program::{Input, Start, Stop};
use super::screen::{Mark, Screen};
use super::sight::Sight;
use piskvorky::notation::Named;
use piskvorky::rules::{Position, Side};
use std::time::Duration;

/// One input, and all that the program did until it wanted the next.
#[derive(Clone, Debug)]
pub struct Exchange {
    /// Nothing at the start of the game. A move that takes two prompts has two lines.
    pub input: Option<Input>,
    /// What the program printed between those two.
    pub column_prompt: Option<Screen>,
    /// The parts of `screen` after which it waited for Enter, and got it.
    pub pauses: Vec<Screen>,
    pub screen: Screen,
    pub stop: Stop,
    pub cpu: Duration,
    /// The time that it took by the clock.
    pub took: Duration,
    /// The time that it was allowed, which may be less than the limit for a move.
    pub allowed: Duration,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub start: Start,
    /// What it printed before its set-up questions were answered.
    pub questions: String,
    pub exchanges: Vec<Exchange>,
    /// Whether it comes from a fixture that the teacher hides from students.
    pub hidden: bool,
}

impl Record {
    /// The most waits for Enter that are answered in a row, so that every game comes to an end.
    pub const MOST_PAUSES: usize = 8;

    /// Whether what was taken for a pause refused Enter again and again, and so was none.
    pub fn has_false_pause(&self) -> bool {
        self.exchanges.iter().any(|exchange| exchange.pauses.len() == Record::MOST_PAUSES)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Invalid {
    Below,
    Above,
    Full,
}

impl Invalid {
    /// What is wrong with a move, if anything.
    pub fn of(named: Named, position: &Position) -> Option<Invalid> {
        match (named.on(position.board()), named) {
            (Some(mv), _) => (!position.has_room(mv)).then_some(Invalid::Full),
            (None, Named::Move(..0) | Named::Beside { col: ..0, .. }) => Some(Invalid::Below),
            (None, _) => Some(Invalid::Above),
        }
    }

    /// The same for a move by its number from 0.
    pub fn of_number(number: i64, position: &Position) -> Option<Invalid> {
        Invalid::of(Named::Move(number), position)
    }
}

/// What an input was, by the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Nothing,
    Move(usize),
    Invalid(Invalid),
    /// Not in the notation, or a number too long for an ordinary integer.
    Nonsense,
    End,
}

/// One exchange, understood.
#[derive(Clone, Debug)]
pub struct Turn {
    pub typed: Typed,
    /// The number of moves on the board before it and after it.
    pub from: usize,
    pub to: usize,
    pub sight: Sight,
    /// The invalid moves that the scripted computer named in it.
    pub scripted_invalid: Vec<i64>,
}

impl Turn {
    /// The number of moves on the board once the typed one is made.
    pub fn after_typed(&self) -> usize {
        self.to.min(self.from + usize::from(matches!(self.typed, Typed::Move(_))))
    }

    pub fn computer_moved(&self) -> bool {
        self.to > self.after_typed()
    }

    /// Whether the computer's move was out, so that any time after it was not spent choosing.
    pub fn computer_had_chosen(&self) -> bool {
        self.computer_moved() || self.sight.stalled_after_announcing
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ComputerFault {
    Skipped,
    MovedTwice,
    Overwrote,
    /// It played some other move in place of the invalid one that its script named.
    TookInvalid,
}

/// Why following stopped. It happened in the last turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// The grader left, or cannot tell what happened: neither right nor wrong.
    #[default]
    Open,
    /// The game is over, and the program knew. It may have waited for one more line.
    Ended {
        waited: bool,
    },
    /// It ended where the computer could have ended it, but showed no such move.
    EndedUnseen,
    /// The game is over, and the program went on.
    Continued,
    /// The program ended a game that is not over.
    Early,
    /// It crashed or broke a limit.
    Broke,
    /// A valid move was asked for again.
    Refused,
    /// The computer played on, though the typed move left no mark.
    TurnLost,
    /// An invalid move changed the board.
    Accepted,
    Computer(ComputerFault),
    /// The board shown is untrue, and nothing else tells the computer's move.
    Unreadable,
}

impl Ending {
    /// Whether the game was followed to its end, or to where it was left, with nothing amiss.
    pub fn is_sound(self) -> bool {
        matches!(self, Ending::Open | Ending::Ended { .. })
    }
}

#[derive(Clone, Debug)]
pub struct Trace {
    pub position: Position,
    /// One for each exchange, except for a last one that only tested whether the game was over.
    pub turns: Vec<Turn>,
    pub ending: Ending,
    /// The human's and the computer's mark in this game.
    pub marks: [Mark; 2],
}

impl Trace {
    pub fn characters(&self) -> [char; 2] {
        self.marks.map(|mark| mark.character)
    }

    /// The position after this many moves.
    pub fn after(&self, moves: usize) -> Position {
        let mut position = self.position.clone();
        while position.moves().len() > moves {
            position.undo();
        }
        position
    }

    /// The number of moves that the second seat was seen to make.
    pub fn replies(&self) -> usize {
        (self.position.moves().len() + usize::from(self.position.starter() == Side::Computer)) / 2
    }
}

#[derive(Clone, Debug)]
pub struct Played {
    pub record: Record,
    pub trace: Trace,
}

impl Played {
    /// The side for which a turn's input was typed.
    pub fn typist(&self, turn: &Turn) -> Side {
        let is_second = !self.record.start.seats().has_computer() && turn.from % 2 == 1;
        Side::BOTH[usize::from(is_second)]
    }

    /// The turns, each with its exchange.
    pub fn turns(&self) -> impl Iterator<Item = (&Turn, &Exchange)> {
        self.trace.turns.iter().zip(&self.record.exchanges)
    }

    /// Whether either side had a move refused before what happened in this turn.
    pub fn follows_invalid_move(&self, turn: usize) -> bool {
        self.trace.turns.iter().take(turn + 1).enumerate().any(|(index, earlier)| {
            (index < turn && matches!(earlier.typed, Typed::Invalid(_)))
                || (earlier.computer_moved() && !earlier.scripted_invalid.is_empty())
        })
    }

    pub fn last_turn(&self) -> Option<(&Turn, &Exchange)> {
        let index = self.trace.turns.len().checked_sub(1)?;
        Some((&self.trace.turns[index], &self.record.exchanges[index]))
    }
}
