//! What the reference game would print in each turn of a submission's game.

use crate::observe::Style;
use crate::record::{Played, Typed};
use piskvorky::assignment::{Assignment, Say};
use piskvorky::dialogue::{Dialogue, Piece};
use piskvorky::rules::Side;

pub struct Reference {
    /// The assignment in the program's own numbering.
    plain: Assignment,
    /// The same with the marks the other way round.
    swapped: Assignment,
}

impl Reference {
    pub fn new(assignment: &Assignment, style: &Style) -> Reference {
        let mut plain = assignment.clone();
        plain.rules.first_number = style.notation.first_number;
        let mut swapped = plain.clone();
        std::mem::swap(&mut swapped.drawing.human, &mut swapped.drawing.computer);
        Reference { plain, swapped }
    }

    pub fn plain(&self) -> &Assignment {
        &self.plain
    }

    /// The assignment with this game's choice of marks, where that choice is open.
    pub fn assignment(&self, game: &Played) -> &Assignment {
        let is_open = self.plain.accept.starter_takes_first_mark
            && game.trace.position.starter() == Side::Computer;
        let is_swapped = game.trace.characters()[1] == self.plain.drawing.human;
        if is_open && is_swapped { &self.swapped } else { &self.plain }
    }

    pub fn dialogue(&self, game: &Played) -> Dialogue<'_> {
        Dialogue::new(self.assignment(game), game.trace.position.board()).seated(self.plain.seats())
    }

    /// It stops where the computer's move is due, if that move was never seen.
    pub fn pieces(&self, game: &Played, index: usize) -> Vec<Piece> {
        let turn = &game.trace.turns[index];
        let mut position = game.trace.after(turn.from);
        let (dialogue, prompt) = (self.dialogue(game), self.plain.prompts()[0]);
        let mut pieces = Vec::new();
        match turn.typed {
            Typed::Nothing => {}
            Typed::Move(mv) => {
                position.play(mv).expect("it was valid");
                pieces.extend(dialogue.after_move(&position));
            }
            Typed::Invalid(_) | Typed::Nonsense => {
                let (player, pause) = (position.to_move().number(), &self.plain.dialogue.pause);
                pieces.push(dialogue.say(Say::InvalidMove, player));
                let text = || Piece::Text(Say::InvalidMove, dialogue.word(pause, player));
                pieces.extend((!pause.is_empty()).then(text));
                pieces.push(dialogue.say(prompt, player));
                return pieces;
            }
            Typed::End => return pieces,
        }
        if position.outcome().is_none() && !self.plain.seats().is_typed(position.to_move()) {
            pieces.extend(dialogue.before_move(&position));
            if !turn.computer_moved() {
                return pieces;
            }
            let mv = game.trace.position.moves()[turn.to - 1];
            position.play(mv).expect("it was played");
            pieces.extend(dialogue.announce(self.plain.number_of(mv)));
            pieces.extend(dialogue.after_move(&position));
        }
        if position.outcome().is_none() {
            pieces.extend(dialogue.before_move(&position));
            pieces.push(dialogue.say(prompt, position.to_move().number()));
        }
        pieces
    }
}
