//! Everything a check tries to bring about.

mod lines;
mod moves;

use super::invalid_moves::{InvalidMove, InvalidMoves, When};
use super::situation::Situation;
use super::win::Trait;
use crate::observe::Sizing;
use piskvorky::assignment::Assignment;
use piskvorky::notation::Notation;
use piskvorky::rules::{Board, Direction, Position, Seats, Side};

/// How much a goal matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Its check passes only once this has been seen.
    Required,
    /// Tried as hard, but a computer that never varies may rule it out.
    Sought,
    /// A finer case, which catches rarer faults.
    Wanted,
    /// One of a board's many lines.
    Line,
}

#[derive(Clone, Debug)]
pub struct Goal {
    pub check: String,
    pub situation: Situation,
    pub need: Need,
    /// Whether it shows one of the commonest faults, which a short check must not miss.
    pub is_basic: bool,
    /// The boards to try it on, in turn.
    pub boards: Vec<Board>,
}

/// The boards that a program can be made to play on.
#[derive(Clone, Copy)]
pub struct Boards<'a> {
    pub assignment: &'a Assignment,
    pub sizing: Sizing,
    /// The program's own, which decides what invalid moves can be typed at all.
    pub notation: Notation,
}

impl Boards<'_> {
    /// The nearest to that size.
    pub fn near(self, rows: usize, cols: usize) -> Board {
        self.sizing.actual(self.ask(self.assignment.board(rows, cols)))
    }

    /// What to ask for in order to play on `wanted`.
    pub fn ask(self, wanted: Board) -> Board {
        let asked = self.sizing.ask(wanted);
        self.assignment.graded_board(asked.rows, asked.cols)
    }

    pub fn usual(self) -> Board {
        let board = self.assignment.default_board();
        self.near(board.rows, board.cols)
    }

    pub fn all(self, sizes: &[(usize, usize)]) -> Vec<Board> {
        sizes.iter().map(|&(rows, cols)| self.near(rows, cols)).collect()
    }
}

/// Collects the goals that a game's homework asks for.
pub struct GoalList<'a> {
    pub boards: Boards<'a>,
    /// Whether the grader plays both sides, so that every goal costs one short game.
    pub scripted: bool,
    pub goals: Vec<Goal>,
    /// The boards whose every line is a goal already.
    with_every_line: Vec<Board>,
}

/// A size that is larger than any board.
pub const LARGEST: usize = 10_000;

impl<'a> GoalList<'a> {
    pub fn new(boards: Boards<'a>, scripted: bool) -> GoalList<'a> {
        GoalList { boards, scripted, goals: Vec::new(), with_every_line: Vec::new() }
    }

    pub fn line(&self) -> usize {
        self.boards.assignment.rules.line
    }

    pub fn win_check(&self, side: Side, direction: Direction) -> String {
        win_check(self.boards.assignment.seats(), side, direction)
    }

    /// Whether the situation can arise on the board, with the starters and the notation allowed.
    fn is_possible(&self, situation: &Situation, board: Board) -> bool {
        let assignment = self.boards.assignment;
        let can_be_typed = |invalid: &InvalidMove| {
            let named = invalid.named(&Position::new(board, Side::Human));
            invalid.is_on_the_board()
                || named.is_none_or(|it| self.boards.notation.write(board, it).is_some())
        };
        let is_typable = match situation {
            Situation::InvalidMoves(InvalidMoves { by, moves, .. })
                if assignment.seats().is_typed(*by) =>
            {
                moves.iter().all(can_be_typed)
            }
            _ => true,
        };
        is_typable
            && situation.starter(board).is_none_or(|side| assignment.starters().contains(&side))
            && !situation.targets(board).is_empty()
    }

    /// Adds a goal, on those of the boards where it can arise.
    pub fn add(&mut self, check: &str, need: Need, situation: Situation, boards: &[Board]) {
        let mut boards = boards.to_vec();
        boards.dedup();
        boards.retain(|&board| need == Need::Line || self.is_possible(&situation, board));
        if !boards.is_empty() || need == Need::Required {
            let is_basic = need == Need::Required && is_basic(&situation);
            self.goals.push(Goal { check: check.to_owned(), situation, need, is_basic, boards });
        }
    }

    pub fn win(&mut self, check: &str, need: Need, traits: &[Trait], boards: &[Board]) {
        self.add(check, need, Situation::Win(traits.to_vec()), boards);
    }

    /// A required kind of win, and the same again with each of the finer traits.
    pub fn wins(&mut self, check: &str, wanted: Trait, finer: &[Vec<Trait>], boards: &[Board]) {
        self.win(check, Need::Required, &[wanted], boards);
        for traits in finer {
            self.win(check, Need::Wanted, &[&[wanted], &traits[..]].concat(), boards);
        }
    }

    pub fn every_line(&mut self, board: Board, each_side: bool) {
        if self.with_every_line.contains(&board) {
            return;
        }
        self.with_every_line.push(board);
        for line in board.lines(board.line) {
            let traits = [Trait::On(board), Trait::Is(line)];
            if each_side {
                for side in Side::BOTH {
                    self.win(
                        "win.lines",
                        Need::Line,
                        &[traits[0], traits[1], Trait::Side(side)],
                        &[board],
                    );
                }
            } else {
                self.win("win.lines", Need::Line, &traits, &[board]);
            }
        }
    }
}

/// The plainest invalid moves, a win of each side in each direction, and a draw.
fn is_basic(situation: &Situation) -> bool {
    match situation {
        Situation::InvalidMoves(InvalidMoves { moves, when, .. }) => {
            *when == When::AtOnce
                && matches!(
                    moves[..],
                    [InvalidMove::Below(1) | InvalidMove::Above(1) | InvalidMove::Full]
                )
        }
        Situation::Win(traits) => matches!(traits[..], [Trait::Side(_), ..]),
        Situation::Draw(_) => true,
        _ => false,
    }
}

/// What check ids and messages call a seat.
pub fn seat_name(seats: Seats, side: Side) -> &'static str {
    let names = if seats.has_computer() { ["human", "computer"] } else { ["first", "second"] };
    names[side as usize]
}

/// The id of the check on one side's wins in one direction.
pub fn win_check(seats: Seats, side: Side, direction: Direction) -> String {
    let side = seat_name(seats, side);
    let direction = match direction {
        Direction::Row => "row",
        Direction::Column => "column",
        Direction::DiagonalUp => "diagonal-up",
        Direction::DiagonalDown => "diagonal-down",
    };
    format!("win.{side}.{direction}")
}
