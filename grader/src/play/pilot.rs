//! What the grader types in one game.

use super::pace::Wait;
use crate::observe::{Follower, Next, Style};
use crate::rating::Sparring;
use crate::steer::{Burst, Steering, stack};
use crate::subject::{Input, Start, Starter};
use piskvorky::chance::{Seeded, pick};
use piskvorky::rules::{Board, Position, Side};
use piskvorky::strategy::tactical_moves;
use std::collections::VecDeque;

/// On boards of more cells, a game is left once its aims are gone.
const LARGEST_PLAYED_OUT: usize = 50;

pub enum Pilot {
    /// Types these, whatever comes back.
    Blind(VecDeque<Input>),
    /// Names these columns from 0, valid or not.
    Columns(VecDeque<i64>),
    /// The same, for as long as the game goes as this one did.
    Retrace(VecDeque<i64>, Vec<usize>),
    /// Types this in place of a move, and then plays on for one more.
    Oddity(Option<Input>),
    Steer(Steering),
    Spar(Sparring),
    /// Builds one column as high as it goes.
    Stack,
}

pub struct Plan {
    pub start: Start,
    pub hidden: bool,
    pilot: Pilot,
    burst: Option<Burst>,
    /// The invalid columns of a burst that has begun.
    fumbles: Option<VecDeque<i64>>,
}

impl Plan {
    pub fn new(start: Start, pilot: Pilot) -> Plan {
        Plan { start, hidden: false, pilot, burst: None, fumbles: None }
    }

    pub fn with_burst(self, burst: Option<Burst>) -> Plan {
        Plan { burst, ..self }
    }

    pub fn is_blind(&self) -> bool {
        matches!(self.pilot, Pilot::Blind(_))
    }

    pub(super) fn opening_wait(&self, board: Board) -> Wait {
        match self.start.starter {
            Starter::Side(Side::Human) => Wait::Start,
            Starter::TwoComputers => Wait::WholeGame,
            _ => Wait::Thinking(board.area()),
        }
    }

    pub(super) fn made_mischief(&self) -> bool {
        self.fumbles.is_some()
    }

    /// `None` leaves the game.
    pub(super) fn next_input(
        &mut self,
        follower: &Follower,
        style: &Style,
        chance: &mut Seeded,
    ) -> Option<Input> {
        let position = follower.position();
        let col = match (&mut self.pilot, follower.next()) {
            (Pilot::Blind(inputs), _) => return inputs.pop_front(),
            (_, Next::Nothing) => return None,
            (_, Next::Probe(col)) => col as i64,
            (Pilot::Oddity(input @ Some(_)), Next::Move) => return input.take(),
            (_, Next::Move) => self.fumble(position).or_else(|| self.column(position, chance))?,
        };
        Some(Input::Line((col + style.first_number).to_string()))
    }

    fn fumble(&mut self, position: &Position) -> Option<i64> {
        if self.fumbles.is_none() {
            self.fumbles = self.burst.as_ref()?.columns(position).map(VecDeque::from);
        }
        self.fumbles.as_mut()?.pop_front()
    }

    fn column(&mut self, position: &Position, chance: &mut Seeded) -> Option<i64> {
        let col = match &mut self.pilot {
            Pilot::Blind(_) => None,
            Pilot::Columns(columns) => return columns.pop_front(),
            Pilot::Retrace(columns, moves) => {
                return columns.pop_front().filter(|_| moves.starts_with(position.moves()));
            }
            Pilot::Oddity(_) => {
                position.open_columns().next().filter(|_| position.moves().len() < 2)
            }
            Pilot::Spar(sparring) => Some(sparring.choose(position, chance)),
            Pilot::Stack => stack(position),
            Pilot::Steer(steering) => {
                // A mistake that needs a long game must not be cut off by a quick win.
                let drags_on = self.burst.is_some() && self.fumbles.is_none();
                steering.choose(position, chance).or_else(|| play_on(position, drags_on, chance))
            }
        };
        col.map(|col| col as i64)
    }
}

fn play_on(position: &Position, drags_on: bool, chance: &mut Seeded) -> Option<usize> {
    let quiet: Vec<_> = position
        .open_columns()
        .filter(|&col| drags_on && !position.would_win(col, Side::Human))
        .collect();
    let moves = if quiet.is_empty() { tactical_moves(position) } else { quiet };
    pick(chance, &moves).filter(|_| position.board().area() <= LARGEST_PLAYED_OUT)
}
