//! What the game prints, and when. The game loop prints these pieces, and the
//! grader expects them.

mod board;

pub use board::draw;

use crate::assignment::{Assignment, Say, Step, fill};
use crate::rules::{Board, Outcome, Position, Side};

/// One thing that the game prints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// An empty line.
    Blank,
    /// A line of text, without its line end.
    Text(Say, String),
    /// The board after so many moves, and its drawing.
    Board(usize, String),
}

impl Piece {
    /// Exactly what is printed. Only the prompt ends without a new line.
    pub fn printed(&self) -> String {
        match self {
            Piece::Blank => "\n".to_owned(),
            Piece::Text(Say::Prompt, text) | Piece::Board(_, text) => text.clone(),
            Piece::Text(_, text) => format!("{text}\n"),
        }
    }
}

/// The dialogue of one game.
#[derive(Clone, Copy, Debug)]
pub struct Dialogue<'a> {
    assignment: &'a Assignment,
    board: Board,
    two_computers: bool,
}

impl<'a> Dialogue<'a> {
    /// The dialogue of a human's game against the computer.
    pub fn new(assignment: &'a Assignment, board: Board) -> Dialogue<'a> {
        Dialogue { assignment, board, two_computers: false }
    }

    /// The same for two computers, of which the first takes the human's seat.
    pub fn of_two_computers(self) -> Dialogue<'a> {
        Dialogue { two_computers: true, ..self }
    }

    /// Fills in a text. `number` is its `{move}` or its `{player}`.
    pub fn word(&self, template: &str, number: i64) -> String {
        fill(template, |name| match name {
            "first" => Some(self.assignment.number_of(0).to_string()),
            "last" => Some(self.assignment.number_of(self.board.cols - 1).to_string()),
            "move" | "player" => Some(number.to_string()),
            _ => None,
        })
    }

    /// One of the assignment's texts. `number` is its `{move}` or its `{player}`.
    pub fn say(&self, what: Say, number: i64) -> Piece {
        Piece::Text(what, self.word(&self.assignment.texts[&what], number))
    }

    /// What opens the turn of the side to move, up to its prompt or its move.
    pub fn before_move(&self, position: &Position) -> Vec<Piece> {
        let side = position.to_move();
        let between = match position.moves() {
            [] => &[][..],
            _ => &self.assignment.order.between_turns,
        };
        let opening = self.turn(side).iter().take_while(|&&step| step != Step::Move);
        self.pieces(between.iter().chain(opening), position, side)
    }

    /// What follows the last move: the rest of that turn, and the ending if it is over.
    pub fn after_move(&self, position: &Position) -> Vec<Piece> {
        let side = position.to_move().other();
        let rest = self.turn(side).iter().skip_while(|&&step| step != Step::Move);
        let ending = match position.outcome() {
            Some(_) => &self.assignment.order.ending[..],
            None => &[],
        };
        self.pieces(rest.chain(ending), position, side)
    }

    fn turn(&self, side: Side) -> &'a [Step] {
        match side {
            Side::Human if !self.two_computers => &self.assignment.order.human_turn,
            _ => &self.assignment.order.computer_turn,
        }
    }

    fn pieces(
        &self,
        steps: impl Iterator<Item = &'a Step>,
        position: &Position,
        side: Side,
    ) -> Vec<Piece> {
        let piece = |step: &Step| match step {
            Step::Blank => Some(Piece::Blank),
            Step::Board => {
                Some(Piece::Board(position.moves().len(), draw(self.assignment, position)))
            }
            Step::Turn => Some(self.turn_line(side)),
            Step::Result => position.outcome().map(|outcome| self.result(outcome)),
            Step::Move => None,
        };
        steps.filter_map(piece).collect()
    }

    fn turn_line(&self, side: Side) -> Piece {
        match side {
            _ if self.two_computers => self.say(Say::NumberedTurn, seat(side)),
            Side::Human => self.say(Say::HumanTurn, 0),
            Side::Computer => self.say(Say::ComputerTurn, 0),
        }
    }

    fn result(&self, outcome: Outcome) -> Piece {
        match outcome {
            Outcome::Draw => self.say(Say::Draw, 0),
            Outcome::Win(side) if self.two_computers => self.say(Say::NumberedWins, seat(side)),
            Outcome::Win(Side::Human) => self.say(Say::HumanWins, 0),
            Outcome::Win(Side::Computer) => self.say(Say::ComputerWins, 0),
        }
    }
}

fn seat(side: Side) -> i64 {
    match side {
        Side::Human => 1,
        Side::Computer => 2,
    }
}
