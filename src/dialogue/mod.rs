//! What the game prints, and when. The game loop prints these pieces, and the
//! grader expects them.

mod board;
mod template;

pub use board::draw;

use crate::assignment::{Assignment, Say, Step, fill};
use crate::notation::{FirstRow, Form, Named, Notation};
use crate::rules::{Board, Outcome, Position, Seats, Side};

/// One thing that the game prints.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// An empty line.
    Blank,
    /// A line of text, without its line end.
    Text(Say, String),
    /// The board after this many moves, and its drawing.
    Board(usize, String),
}

impl Piece {
    /// Exactly what is printed. Only a prompt ends without a new line.
    pub fn printed(&self) -> String {
        match self {
            Piece::Blank => "\n".to_owned(),
            Piece::Text(Say::Prompt | Say::ColumnPrompt, text) | Piece::Board(_, text) => {
                text.clone()
            }
            Piece::Text(_, text) => format!("{text}\n"),
        }
    }
}

/// The dialogue of one game.
#[derive(Clone, Copy, Debug)]
pub struct Dialogue<'a> {
    assignment: &'a Assignment,
    board: Board,
    seats: Seats,
    names: [&'a str; 2],
    marks: [char; 2],
}

impl<'a> Dialogue<'a> {
    /// The dialogue of a human's game against the computer. Its players have the names that a
    /// grader gives them: [`NAMES`](crate::assignment::NAMES), unless `program.answers` has others.
    pub fn new(assignment: &'a Assignment, board: Board) -> Dialogue<'a> {
        let (names, marks) =
            (assignment.names(), [assignment.drawing.human, assignment.drawing.computer]);
        Dialogue { assignment, board, seats: Seats::HUMAN_AND_COMPUTER, names, marks }
    }

    /// The same with the marks that the reference game uses when that side starts.
    pub(crate) fn started_by(mut self, starter: Side) -> Dialogue<'a> {
        if self.assignment.drawing.marks_swap && starter == Side::Computer {
            self.marks.reverse();
        }
        self
    }

    /// The same for two computers, of which the first takes the human's seat.
    pub fn of_two_computers(self) -> Dialogue<'a> {
        self.seated(Seats::TWO_COMPUTERS)
    }

    /// The same for any players.
    pub fn seated(self, seats: Seats) -> Dialogue<'a> {
        Dialogue { seats, ..self }
    }

    /// The same with other names for the first and the second human.
    pub fn named(self, names: [&'a str; 2]) -> Dialogue<'a> {
        Dialogue { names, ..self }
    }

    /// Fills in a text. `number` is that of its `{move}`, or of the player whom it concerns.
    pub fn word(&self, template: &str, number: i64) -> String {
        let (board, notation) = (self.board, self.assignment.notation());
        let seat = usize::from(number == Side::Computer.number());
        let is_keypad = notation.form == Form::Keypad;
        // The range runs from the lowest numbers to the highest, wherever the first row lies.
        let ascending = Notation { first_row: FirstRow::Top, ..notation };
        let named = Named::Move(number.saturating_sub(notation.first_number));
        let cell = named.on(board).map(|played| (played / board.cols, played % board.cols));
        fill(template, |name| match name {
            "first" if is_keypad => Some("1".to_owned()),
            "last" if is_keypad => Some("9".to_owned()),
            "first" => Some(ascending.name(board, 0)),
            "last" => Some(ascending.name(board, board.moves() - 1)),
            "last_row" => Some(self.assignment.number_of(board.rows - 1).to_string()),
            "last_col" => Some(self.assignment.number_of(board.cols - 1).to_string()),
            "move" => Some(notation.name(board, named)),
            "row" => Some(cell.map_or("?".into(), |(row, _)| notation.row_label(board, row))),
            "col" => Some(cell.map_or("?".into(), |(_, col)| notation.column_label(col))),
            "number" | "player" => Some(number.to_string()),
            "mark" => Some(self.marks[seat].into()),
            "side" => self.assignment.dialogue.sides.get(seat).cloned(),
            "second_name" => Some(self.names[1].to_owned()),
            "name" if self.seats == Seats::TWO_HUMANS && number == Side::Computer.number() => {
                Some(self.names[1].to_owned())
            }
            "name" => Some(self.names[0].to_owned()),
            _ => None,
        })
    }

    /// The line that tells the computer's move, unless the assignment has none.
    pub fn announce(&self, number: i64) -> Option<Piece> {
        self.assignment
            .says(Say::ComputerMove, self.seats)
            .then(|| self.say(Say::ComputerMove, number))
    }

    /// One of the assignment's texts. `number` is that of its `{move}` or of its `{player}`.
    pub fn say(&self, what: Say, number: i64) -> Piece {
        Piece::Text(what, self.word(&self.assignment.texts[&what], number))
    }

    /// The refusal of the `text` of the side to move, and of what that names.
    pub(crate) fn refusal(&self, position: &Position, text: &str, named: Option<Named>) -> Piece {
        let (extras, number) = (&self.assignment.dialogue, position.to_move().number());
        let is_too_large = text
            .split([' ', ',', '\n'])
            .all(|part| part.parse::<u128>().is_ok_and(|it| it > i64::MAX as u128));
        let own = match named.map(|named| named.on(self.board)) {
            None if is_too_large => "",
            None => &extras.not_a_move_text,
            Some(Some(_)) => &extras.no_room_text,
            Some(None) => "",
        };
        match own {
            "" => self.say(Say::InvalidMove, number),
            own => Piece::Text(Say::InvalidMove, self.word(own, number)),
        }
    }

    /// What is shown again before a human whose move was refused is asked again.
    pub(crate) fn after_refusal(&self, position: &Position) -> Vec<Piece> {
        self.pieces(self.assignment.order.after_refusal.iter(), position, position.to_move())
    }

    /// What opens the turn of the side to move, up to its prompt or its move.
    pub fn before_move(&self, position: &Position) -> Vec<Piece> {
        let side = position.to_move();
        let between = match position.moves() {
            [] => &self.assignment.order.opening,
            _ => &self.assignment.order.between_turns,
        };
        let opening = self.turn(side).iter().take_while(|&&step| step != Step::Move);
        self.pieces(between.iter().chain(opening), position, side)
    }

    /// What follows the last move: the rest of that turn, and the ending if it is over.
    pub fn after_move(&self, position: &Position) -> Vec<Piece> {
        let side = position.to_move().other();
        let rest = self.turn(side).iter().skip_while(|&&step| step != Step::Move);
        let order = &self.assignment.order;
        let ending = if position.outcome().is_some() { &order.ending[..] } else { &[] };
        // With one board a round, the ending draws only what the last turn has left unseen.
        let is_drawn =
            self.assignment.has_one_board_a_round() && rest.clone().any(|&it| it == Step::Board);
        let ending = ending.iter().filter(|&&step| !(is_drawn && step == Step::Board));
        self.pieces(rest.chain(ending), position, side)
    }

    fn turn(&self, side: Side) -> &'a [Step] {
        match self.seats.is_typed(side) {
            true => &self.assignment.order.human_turn,
            false => &self.assignment.order.computer_turn,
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
            Step::Board => Some(Piece::Board(
                position.moves().len(),
                board::draw_with(self.assignment, position, self.marks),
            )),
            Step::Turn => Some(self.turn_line(side)),
            Step::Result => position.outcome().map(|outcome| self.result(outcome)),
            Step::Move => None,
        };
        steps.filter_map(piece).collect()
    }

    fn turn_line(&self, side: Side) -> Piece {
        let say = match (self.seats, side) {
            (Seats::TWO_COMPUTERS, _) => Say::NumberedTurn,
            (Seats::TWO_HUMANS, _) => Say::PlayerTurn,
            (_, Side::Human) => Say::HumanTurn,
            (_, Side::Computer) => Say::ComputerTurn,
        };
        self.say(say, side.number())
    }

    /// The closing text.
    pub fn result(&self, outcome: Outcome) -> Piece {
        let Outcome::Win(side) = outcome else { return self.say(Say::Draw, 0) };
        let say = match (self.seats, side) {
            (Seats::TWO_COMPUTERS, _) => Say::NumberedWins,
            (Seats::TWO_HUMANS, _) => Say::PlayerWins,
            (_, Side::Human) => Say::HumanWins,
            (_, Side::Computer) => Say::ComputerWins,
        };
        self.say(say, side.number())
    }
}
