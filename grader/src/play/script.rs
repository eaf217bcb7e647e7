//! Both sides' moves, fixed in advance.

use super::{Pilot, Plan};
use crate::observe::{Invalid, Played, Style, Typed};
use crate::steer::Burst;
use crate::subject::{Input, Start};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::Fixture;
use piskvorky::rules::{Board, Outcome, Position, Side};
use piskvorky::session::number_in;

/// How far apart a human's and a computer's move may lie, to be cut out together.
const REACH_OF_A_CUT: usize = 4;

/// The columns that each side names, from 0, invalid ones included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub starter: Side,
    human: Vec<i64>,
    computer: Vec<i64>,
}

impl Script {
    fn new(starter: Side) -> Script {
        Script { starter, human: Vec::new(), computer: Vec::new() }
    }

    fn of_side(&mut self, side: Side) -> &mut Vec<i64> {
        match side {
            Side::Human => &mut self.human,
            Side::Computer => &mut self.computer,
        }
    }

    /// The moves of a game, with the burst at the first turn that suits it.
    pub fn of_game(game: &Position, mut burst: Option<&Burst>) -> Script {
        let mut script = Script::new(game.starter());
        let mut position = Position::new(game.board(), game.starter());
        for &col in game.moves() {
            let fumbles = burst.and_then(|burst| burst.columns(&position));
            if let Some(fumbles) = fumbles.filter(|fumbles| tells_apart(fumbles, col, game.board()))
            {
                script.of_side(position.to_move()).extend(fumbles);
                burst = None;
            }
            script.of_side(position.to_move()).push(col as i64);
            position.play(col).expect("these moves were played");
        }
        script
    }

    /// The first turns of a game, as far as they were numbers.
    pub fn of_played(game: &Played, style: &Style, turns: usize) -> Script {
        let position = &game.course.position;
        let mut script = Script::new(position.starter());
        for (turn, exchange) in game.turns().take(turns) {
            if let (Typed::Move(_) | Typed::Invalid(_), Some(Input::Line(text))) =
                (turn.typed, &exchange.input)
            {
                script.human.extend(number_in(text).map(|number| number - style.first_number));
            }
            script.computer.extend(&turn.scripted_invalid);
            if turn.computer_moved() {
                script.computer.push(position.moves()[turn.to - 1] as i64);
            } else if !turn.scripted_invalid.is_empty() {
                let is_telling =
                    |col: &usize| tells_apart(&turn.scripted_invalid, *col, position.board());
                script
                    .computer
                    .extend(position.open_columns().find(is_telling).map(|col| col as i64));
            }
        }
        script
    }

    /// A fixture's moves, without those that no assignment demands an answer to.
    pub fn of_fixture(fixture: &Fixture, checks_computer: bool) -> Script {
        let mut script = Script::new(fixture.starter);
        for attempt in fixture.attempts() {
            let is_demanded = attempt.side == Side::Human || checks_computer;
            let invalid =
                number_in(&attempt.text).filter(|number| is_demanded && number.abs() < 1_000_000);
            let col = attempt
                .column
                .map(|col| col as i64)
                .or(invalid.map(|number| number - fixture.first_number));
            script.of_side(attempt.side).extend(col);
        }
        script
    }

    /// `last_line` is typed after the moves.
    pub fn to_fixture(
        &self,
        assignment: &Assignment,
        board: Board,
        last_line: Option<&str>,
        about: &str,
    ) -> Option<Fixture> {
        let number = |col: &i64| col + assignment.rules.first_number;
        let typed = self
            .human
            .iter()
            .map(|col| number(col).to_string())
            .chain(last_line.map(str::to_owned));
        let script = self.computer.iter().map(number).collect();
        Fixture::record(assignment, board, self.starter, typed.collect(), script, about).ok()
    }

    /// Plays both sides.
    pub fn plan(&self, start: Start) -> Plan {
        let start = Start { script: Some(self.computer.clone()), ..start };
        Plan::new(start, Pilot::Columns(self.human.clone().into()))
    }

    /// Plays the human's side for as long as the program's own computer keeps to the script.
    pub fn retrace(&self, start: Start, board: Board) -> Plan {
        Plan::new(
            start,
            Pilot::Retrace(self.human.clone().into(), self.play(board).0.moves().to_vec()),
        )
    }

    /// The position it leads to, and what was wrong with each side's last attempt.
    fn play(&self, board: Board) -> (Position, [Option<Invalid>; 2]) {
        let mut position = Position::new(board, self.starter);
        let mut left = [self.human.iter(), self.computer.iter()];
        let mut last = [None; 2];
        while position.outcome().is_none()
            && let side = position.to_move() as usize
            && let Some(&col) = left[side].next()
        {
            last[side] = Invalid::of(col, &position);
            if last[side].is_none() {
                position.play(col as usize).expect("it is valid");
            }
        }
        (position, last)
    }

    /// Shorter scripts that end the same way by the rules.
    pub fn cuts(&self, board: Board) -> Vec<Script> {
        let end = |script: &Script| -> (Option<Outcome>, [Option<Invalid>; 2], Side) {
            let (position, last) = script.play(board);
            (position.outcome(), last, position.to_move())
        };
        let without = |human: Option<usize>, computer: Option<usize>| {
            let mut cut = self.clone();
            human.map(|index| cut.human.remove(index));
            computer.map(|index| cut.computer.remove(index));
            cut
        };
        let (humans, computers) = (0..self.human.len(), 0..self.computer.len());
        let pairs = humans.clone().flat_map(|one| {
            computers
                .clone()
                .filter(move |other| one.abs_diff(*other) <= REACH_OF_A_CUT)
                .map(move |other| (Some(one), Some(other)))
        });
        let singles = humans
            .clone()
            .map(|one| (Some(one), None))
            .chain(computers.clone().map(|other| (None, Some(other))));
        let singles = singles.map(|(human, computer)| without(human, computer));
        let singles =
            singles.flat_map(|cut| Side::BOTH.map(|starter| Script { starter, ..cut.clone() }));
        let wanted = end(self);
        let mut cuts = Vec::new();
        for cut in pairs.map(|(human, computer)| without(human, computer)).chain(singles) {
            if !cuts.contains(&cut) && end(&cut) == wanted {
                cuts.push(cut);
            }
        }
        cuts
    }
}

/// Whether a game that wraps or clamps one of these columns would play elsewhere than in `col`.
fn tells_apart(invalid: &[i64], col: usize, board: Board) -> bool {
    let cols = board.cols as i64;
    invalid
        .iter()
        .all(|named| ![named.rem_euclid(cols), (*named).clamp(0, cols - 1)].contains(&(col as i64)))
}
