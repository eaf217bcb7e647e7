//! Plays fixtures against a submission.

use super::Campaign;
use crate::observations::Pursuit;
use crate::play::Plan;
use crate::record::{Ending, Played, Starter};
use crate::steer::{Goal, Need, Script, Situation, Trait, Win};
use anyhow::Result;
use piskvorky::fixture::Fixture;
use piskvorky::rules::{Board, Outcome, Position};

const TRIES_AT_ONCE: usize = 8;

/// How near a submission could be led to a fixture's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retraced {
    /// The game of this index went move for move as the fixture does.
    Exactly(usize),
    /// The game of this index came to the same end by other moves.
    Alike(usize),
    /// Its computer kept to the fixture for at most this many moves.
    Strayed(usize),
}

impl Campaign<'_> {
    /// Whether the program plays on the fixture's board, and can be given its players.
    /// Two humans can play a game that was written for one.
    pub fn suits(&self, fixture: &Fixture) -> bool {
        let assignment = self.runner.assignment;
        let has_players = match assignment.seats().has_computer() {
            true => {
                fixture.seats() == assignment.seats()
                    && assignment.starters().contains(&fixture.starter)
            }
            false => !fixture.two_computers,
        };
        has_players && self.boards().near(fixture.rows, fixture.cols) == fixture.board()
    }

    /// Plays each fixture once. They must be in the assignment's numbers.
    pub fn play_fixtures(&mut self, fixtures: &[Fixture]) -> Result<()> {
        let fixtures: Vec<_> =
            fixtures.iter().filter(|fixture| self.suits(fixture)).take(self.games_left()).collect();
        if self.can_follow() {
            self.survey_new(fixtures.iter().map(|fixture| fixture.board()))?;
            let plans = fixtures.iter().map(|fixture| self.plan_of(fixture)).collect();
            for mut game in self.play(&self.seen.style, plans)? {
                self.refit(&mut game);
                self.keep(game);
            }
        }
        Ok(())
    }

    fn plan_of(&mut self, fixture: &Fixture) -> Plan {
        let script = Script::of_fixture(fixture, self.runner.assignment);
        let start = self.start(fixture.board(), Starter::Side(fixture.starter));
        let mut plan = match self.runner.plays_both_sides() {
            true => Plan::scripted(&script, start, fixture.board()),
            false => Plan::retracing(&script, start, fixture.board()),
        };
        plan.hidden = fixture.hidden;
        plan
    }

    /// Tries a fixture until the computer happens to keep to it, and then steers for its ending.
    pub fn retrace(&mut self, fixture: &Fixture, tries: usize) -> Result<Retraced> {
        let wanted = Script::of_fixture(fixture, self.runner.assignment).position(fixture.board());
        let first = self.seen.games.len();
        if !self.suits(fixture) {
            return Ok(Retraced::Strayed(0));
        }
        self.survey_new([fixture.board()])?;
        let after_survey = self.seen.games.len();
        for round in 0..=tries / TRIES_AT_ONCE {
            self.play_fixtures(&vec![fixture.clone(); if round == 0 { 1 } else { TRIES_AT_ONCE }])?;
            if let Some(index) =
                self.seen.games[after_survey..].iter().position(|game| kept_to(game, &wanted))
            {
                return Ok(Retraced::Exactly(after_survey + index));
            }
        }
        let shared = |game: &Played| {
            game.trace
                .position
                .moves()
                .iter()
                .zip(wanted.moves())
                .take_while(|(a, b)| a == b)
                .count()
        };
        let strayed = Retraced::Strayed(
            self.seen.games[after_survey..].iter().map(shared).max().unwrap_or(0),
        );
        let Some(situation) = ending_of(&wanted).filter(|_| !fixture.hidden) else {
            return Ok(strayed);
        };
        self.steer_for(&situation, wanted.board())?;
        let alike = self
            .seen
            .games
            .iter()
            .enumerate()
            .skip(first)
            .find(|(_, game)| situation.arose_in(game));
        Ok(alike.map_or(strayed, |(index, _)| Retraced::Alike(index)))
    }

    /// Plays for one situation, apart from the check's own goals.
    pub(super) fn steer_for(&mut self, situation: &Situation, board: Board) -> Result<()> {
        let goal = Goal {
            check: String::new(),
            situation: situation.clone(),
            need: Need::Required,
            is_basic: false,
            boards: vec![board],
        };
        let pursuit = Pursuit { goal, tries: 0, is_met: false, games: Vec::new() };
        let standing = std::mem::replace(&mut self.seen.pursuits, vec![pursuit; 3]);
        self.pursue()?;
        self.seen.pursuits = standing;
        Ok(())
    }
}

/// Whether the game reached the fixture's end, or went wrong on the way there.
pub(super) fn kept_to(game: &Played, wanted: &Position) -> bool {
    let position = &game.trace.position;
    let went_wrong =
        game.trace.ending != Ending::Open && wanted.moves().starts_with(position.moves());
    position.starter() == wanted.starter()
        && (position.moves().starts_with(wanted.moves()) || went_wrong)
}

pub(super) fn ending_of(position: &Position) -> Option<Situation> {
    if position.outcome()? == Outcome::Draw {
        return Some(Situation::DrawOn(position.board()));
    }
    let win = Win::sole(position)?;
    let place = win.line.cells().position(|cell| cell == win.last)?;
    let extra = Trait::Extra(win.line.length - win.board.line);
    let traits = [
        Trait::On(win.board),
        Trait::Is(win.line),
        extra,
        Trait::Side(win.side),
        Trait::LastAt(place),
    ];
    Some(Situation::Win(
        traits.into_iter().chain(win.fills_board.then_some(Trait::FillsBoard)).collect(),
    ))
}
