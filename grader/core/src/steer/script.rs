//! Both sides' moves, fixed in advance.

use super::invalid_moves::InvalidMoves;
use crate::observe::Style;
use crate::record::{Input, Invalid, Played, Typed};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::Fixture;
use piskvorky::notation::Named;
use piskvorky::rules::{Board, Position, Seats, Side};

/// Two moves, one of each side, are cut out together only if at most this many turns part them.
const REACH_OF_A_CUT: usize = 4;
/// A move further from the board than this may overflow an ordinary integer.
const FURTHEST: i64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub starter: Side,
    /// What each side names, invalid moves included.
    named: [Vec<Named>; 2],
}

/// One try at a move, and what was wrong with it.
type Try = (Side, Named, Option<Invalid>);

impl Script {
    fn new(starter: Side) -> Script {
        Script { starter, named: Default::default() }
    }

    pub fn of_side(&mut self, side: Side) -> &mut Vec<Named> {
        &mut self.named[side as usize]
    }

    /// The moves of a game, with the invalid ones at the first turn that suits them.
    pub fn of_game(game: &Position, mut invalid_moves: Option<&InvalidMoves>) -> Script {
        let mut script = Script::new(game.starter());
        let mut position = Position::new(game.board(), game.starter());
        for &mv in game.moves() {
            let due = invalid_moves.and_then(|it| it.due(&position));
            if let Some(due) = due.filter(|due| tells_apart(due, mv, game.board())) {
                script.of_side(position.to_move()).extend(due);
                invalid_moves = None;
            }
            script.of_side(position.to_move()).push(mv.into());
            position.play(mv).expect("these moves were played");
        }
        script
    }

    /// The first turns of a game, as far as they named moves.
    pub fn of_played(game: &Played, style: &Style, turns: usize) -> Script {
        let (position, board) = (&game.trace.position, game.trace.position.board());
        let mut script = Script::new(position.starter());
        for (turn, exchange) in game.turns().take(turns) {
            if let (Typed::Move(_) | Typed::Invalid(_), Some(Input::Line(text))) =
                (turn.typed, &exchange.input)
            {
                script.of_side(game.typist(turn)).extend(style.notation.read(board, text));
            }
            let invalid: Vec<_> = turn.scripted_invalid.iter().copied().map(Named::Move).collect();
            let computer = script.of_side(Side::Computer);
            computer.extend(&invalid);
            if turn.computer_moved() {
                computer.push(position.moves()[turn.to - 1].into());
            } else if !invalid.is_empty() {
                let is_telling = |&mv: &usize| tells_apart(&invalid, mv, board);
                computer.extend(position.open_moves().find(is_telling).map(Named::from));
            }
        }
        script
    }

    /// A fixture's moves for the assignment's players, without those that it demands no answer
    /// to. Of two humans the first always starts, so they may have to change seats.
    pub fn of_fixture(fixture: &Fixture, assignment: &Assignment) -> Script {
        let (seats, board) = (assignment.seats(), fixture.board());
        let swaps = !seats.has_computer() && fixture.starter == Side::Computer;
        let seat = |side: Side| if swaps { side.other() } else { side };
        let mut script = Script::new(seat(fixture.starter));
        for attempt in fixture.attempts() {
            let side = seat(attempt.side);
            let is_demanded = |named: &Named| {
                let (row, col) = named.row_and_col(board);
                let is_near =
                    row.saturating_mul(board.cols as i64).saturating_add(col).unsigned_abs()
                        < FURTHEST as u64;
                is_near
                    && match seats.is_typed(side) {
                        true => assignment.notation().write(board, *named).is_some(),
                        false => {
                            assignment.rules.checks_computer && matches!(named, Named::Move(_))
                        }
                    }
            };
            let named = attempt.column.map(Named::from).or(attempt.named.filter(is_demanded));
            script.of_side(side).extend(named);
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
        let (notation, seats) = (assignment.notation(), assignment.seats());
        let typed = self.typed(board, seats).into_iter().filter_map(|it| notation.write(board, it));
        let typed: Vec<_> = typed.chain(last_line.map(str::to_owned)).collect();
        let lines = typed.iter().flat_map(|text| text.split('\n')).map(str::to_owned).collect();
        let script = self.computers_moves().into_iter().filter(|_| seats.has_computer());
        let script = script.map(|mv| mv + notation.first_number).collect();
        Fixture::record(assignment, board, self.starter, lines, script, about).ok()
    }

    /// What is typed, in order.
    pub fn typed(&self, board: Board, seats: Seats) -> Vec<Named> {
        match seats.has_computer() {
            true => self.named[Side::Human as usize].clone(),
            false => self.play(board).1.into_iter().map(|(_, named, _)| named).collect(),
        }
    }

    /// The second seat's moves, for a stand-in.
    pub fn computers_moves(&self) -> Vec<i64> {
        let number = |named: &Named| match *named {
            Named::Move(number) => Some(number),
            Named::Beside { .. } => None,
        };
        self.named[Side::Computer as usize].iter().filter_map(number).collect()
    }

    /// The position that it leads to.
    pub fn position(&self, board: Board) -> Position {
        self.play(board).0
    }

    fn play(&self, board: Board) -> (Position, Vec<Try>) {
        let mut position = Position::new(board, self.starter);
        let mut left = self.named.each_ref().map(|moves| moves.iter());
        let mut tries = Vec::new();
        while position.outcome().is_none()
            && let Some(&named) = left[position.to_move() as usize].next()
        {
            let invalid = Invalid::of(named, &position);
            tries.push((position.to_move(), named, invalid));
            if let (None, Some(mv)) = (invalid, named.on(board)) {
                position.play(mv).expect("it is valid");
            }
        }
        (position, tries)
    }

    /// Shorter scripts that end the same way by the rules, and that one of `starters` starts.
    pub fn cuts(&self, board: Board, starters: &[Side]) -> Vec<Script> {
        let end = |script: &Script| {
            let (position, tries) = script.play(board);
            let last_of = |side| tries.iter().rfind(|it| it.0 == side).and_then(|it| it.2);
            (position.outcome(), Side::BOTH.map(last_of), position.to_move())
        };
        let without = |first: Option<usize>, second: Option<usize>| {
            let mut cut = self.clone();
            first.map(|index| cut.named[0].remove(index));
            second.map(|index| cut.named[1].remove(index));
            cut
        };
        let [firsts, seconds] = self.named.each_ref().map(|moves| 0..moves.len());
        let pairs = firsts.clone().flat_map(|one| {
            let near = seconds.clone().filter(move |other| one.abs_diff(*other) <= REACH_OF_A_CUT);
            near.map(move |other| without(Some(one), Some(other)))
        });
        let singles = (firsts.clone().map(|one| without(Some(one), None)))
            .chain(seconds.clone().map(|other| without(None, Some(other))));
        let singles = singles
            .flat_map(|cut| starters.iter().map(move |&starter| Script { starter, ..cut.clone() }));
        let wanted = end(self);
        let mut cuts = Vec::new();
        for cut in pairs.chain(singles) {
            if !cuts.contains(&cut) && end(&cut) == wanted {
                cuts.push(cut);
            }
        }
        cuts
    }
}

/// Whether a game that wraps or clamps one of these moves would play elsewhere than at `mv`.
fn tells_apart(invalid: &[Named], mv: usize, board: Board) -> bool {
    let moves = board.moves() as i64;
    invalid.iter().all(|named| match *named {
        Named::Move(it) => ![it.rem_euclid(moves), it.clamp(0, moves - 1)].contains(&(mv as i64)),
        Named::Beside { .. } => true,
    })
}
