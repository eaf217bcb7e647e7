//! What the reference game would print in each turn of a submission's game.

use crate::observe::{Played, Style, Typed};
use piskvorky::assignment::{Assignment, Say};
use piskvorky::dialogue::{Dialogue, Piece};
use piskvorky::rules::{Position, Side};

pub struct Reference {
    /// The assignment as it reads when the human starts and when the computer does,
    /// in the program's own numbering and with its choice of marks where that is open.
    readings: [Assignment; 2],
}

impl Reference {
    pub fn new(assignment: &Assignment, style: &Style) -> Reference {
        let mut plain = assignment.clone();
        plain.rules.first_number = style.first_number;
        let mut other = plain.clone();
        if style.swaps_marks && assignment.accept.starter_takes_first_mark {
            std::mem::swap(&mut other.drawing.human, &mut other.drawing.computer);
        }
        Reference { readings: [plain, other] }
    }

    pub fn assignment(&self, starter: Side) -> &Assignment {
        &self.readings[starter as usize]
    }

    pub fn dialogue(&self, position: &Position) -> Dialogue<'_> {
        Dialogue::new(self.assignment(position.starter()), position.board())
    }

    /// It stops where the computer's move is due, if that move was never seen.
    pub fn pieces(&self, game: &Played, index: usize) -> Vec<Piece> {
        let turn = &game.course.turns[index];
        let mut position = game.course.after(turn.from);
        let dialogue = self.dialogue(&position);
        let mut pieces = Vec::new();
        match turn.typed {
            Typed::Nothing => {}
            Typed::Move(col) => {
                position.play(col).expect("it was valid");
                pieces.extend(dialogue.after_move(&position));
            }
            Typed::Invalid(_) | Typed::Nonsense => {
                return vec![dialogue.say(Say::InvalidMove, 0), dialogue.say(Say::Prompt, 0)];
            }
            Typed::End => return pieces,
        }
        if position.outcome().is_none() && position.to_move() == Side::Computer {
            pieces.extend(dialogue.before_move(&position));
            if !turn.computer_moved() {
                return pieces;
            }
            let col = game.course.position.moves()[turn.to - 1];
            position.play(col).expect("it was played");
            pieces.push(dialogue.say(Say::ComputerMove, self.readings[0].number_of(col)));
            pieces.extend(dialogue.after_move(&position));
        }
        if position.outcome().is_none() {
            pieces.extend(dialogue.before_move(&position));
            pieces.push(dialogue.say(Say::Prompt, 0));
        }
        pieces
    }
}
