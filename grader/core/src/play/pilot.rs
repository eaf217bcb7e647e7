//! What the grader types in one game.

use super::pace::Wait;
use crate::observe::{Follower, Next, Style};
use crate::rating::Sparring;
use crate::record::{Input, Start, Starter};
use crate::steer::{InvalidMoves, Script, Steering, stack};
use crate::timing::search_size;
use piskvorky::chance::{Seeded, pick};
use piskvorky::notation::Named;
use piskvorky::rules::{Board, Position, Side};
use piskvorky::strategy::tactical_moves;
use std::collections::VecDeque;

/// On a board of more cells than this, a game is abandoned once no goal can be reached in it.
const LARGEST_PLAYED_OUT: usize = 50;

pub enum Pilot {
    /// Types these, whatever comes back.
    Blind(VecDeque<Input>),
    /// Names these moves, valid or not.
    Moves(VecDeque<Named>),
    /// The same, for as long as the game goes as this one did.
    Retrace(VecDeque<Named>, Vec<usize>),
    /// Types this in place of a move, and then plays on for one more.
    NonNumericInput(Option<Input>),
    Steer(Steering),
    /// The same, and then plays on to the end, however large the board is.
    Finish(Steering),
    Spar(Sparring),
    /// Builds one column as high as it goes.
    Stack,
    /// Makes up to this many valid moves, each as likely as any other.
    Random(usize),
}

pub struct Plan {
    pub start: Start,
    pub hidden: bool,
    pilot: Pilot,
    invalid_moves: Option<InvalidMoves>,
    /// What is left to type of those, once their time has come.
    invalid_left: Option<VecDeque<Named>>,
}

impl Plan {
    pub fn new(start: Start, pilot: Pilot) -> Plan {
        Plan { start, hidden: false, pilot, invalid_moves: None, invalid_left: None }
    }

    /// Plays both sides of a script.
    pub fn scripted(script: &Script, start: Start, board: Board) -> Plan {
        let seats = start.seats();
        let start =
            Start { script: seats.has_computer().then(|| script.computers_moves()), ..start };
        Plan::new(start, Pilot::Moves(script.typed(board, seats).into()))
    }

    /// Plays the human's side for as long as the program's own computer keeps to the script.
    pub fn retracing(script: &Script, start: Start, board: Board) -> Plan {
        let typed = script.typed(board, start.seats()).into();
        Plan::new(start, Pilot::Retrace(typed, script.position(board).moves().to_vec()))
    }

    pub fn with_invalid_moves(self, invalid_moves: Option<InvalidMoves>) -> Plan {
        Plan { invalid_moves, ..self }
    }

    pub fn is_blind(&self) -> bool {
        matches!(self.pilot, Pilot::Blind(_))
    }

    pub(super) fn opening_wait(&self, empty: &Position) -> Wait {
        match self.start.starter {
            Starter::Side(Side::Human) | Starter::TwoHumans => Wait::Start,
            Starter::TwoComputers => Wait::WholeGame,
            _ => Wait::Thinking(search_size(empty)),
        }
    }

    pub(super) fn made_invalid_moves(&self) -> bool {
        self.invalid_left.is_some()
    }

    /// `None` leaves the game.
    pub(super) fn next_input(
        &mut self,
        follower: &Follower,
        style: &Style,
        chance: &mut Seeded,
    ) -> Option<Input> {
        let position = follower.position();
        let named = match (&mut self.pilot, follower.next()) {
            (Pilot::Blind(inputs), _) => return inputs.pop_front(),
            (_, Next::Nothing) => return None,
            (_, Next::Probe(mv)) => mv.into(),
            (Pilot::NonNumericInput(input @ Some(_)), Next::Move) => return input.take(),
            (_, Next::Move) => {
                self.invalid_move(position).or_else(|| self.choose(position, chance))?
            }
        };
        style.notation.write(position.board(), named).map(Input::Line)
    }

    fn invalid_move(&mut self, position: &Position) -> Option<Named> {
        if self.invalid_left.is_none() {
            self.invalid_left = self.invalid_moves.as_ref()?.due(position).map(VecDeque::from);
        }
        self.invalid_left.as_mut()?.pop_front()
    }

    fn choose(&mut self, position: &Position, chance: &mut Seeded) -> Option<Named> {
        let mv = match &mut self.pilot {
            Pilot::Blind(_) => None,
            Pilot::Moves(moves) => return moves.pop_front(),
            Pilot::Retrace(moves, whole) => {
                return moves.pop_front().filter(|_| whole.starts_with(position.moves()));
            }
            Pilot::NonNumericInput(_) => {
                position.open_moves().next().filter(|_| position.moves().len() < 2)
            }
            Pilot::Spar(sparring) => Some(sparring.choose(position, chance)),
            Pilot::Finish(steering) => {
                steering.choose(position, chance).or(tactical_moves(position).first().copied())
            }
            Pilot::Stack => stack(position),
            Pilot::Random(left) => {
                *left = left.checked_sub(1)?;
                pick(chance, &position.open_moves().collect::<Vec<_>>())
            }
            Pilot::Steer(steering) => {
                // An invalid move that needs a long game must not be cut off by a quick win.
                let drags_on = self.invalid_moves.is_some() && self.invalid_left.is_none();
                steering.choose(position, chance).or_else(|| play_on(position, drags_on, chance))
            }
        };
        mv.map(Named::from)
    }
}

fn play_on(position: &Position, drags_on: bool, chance: &mut Seeded) -> Option<usize> {
    let is_quiet = |&mv: &usize| drags_on && !position.would_win(mv, Side::Human);
    let quiet: Vec<_> = position.open_moves().filter(is_quiet).collect();
    let moves = if quiet.is_empty() { tactical_moves(position) } else { quiet };
    pick(chance, &moves).filter(|_| position.board().area() <= LARGEST_PLAYED_OUT)
}
