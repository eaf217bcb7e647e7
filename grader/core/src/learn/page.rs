//! What the model printed in the turns that went by the rules, as plain lines.

use crate::record::{Exchange, Played, Relation, Screen, ShownBoard, Starter, Stop, Turn, Typed};
use piskvorky::rules::{Board, Outcome};
use std::ops::RangeInclusive;

/// The lines of a screen, with their trailing spaces, and with the blank ones.
pub fn lines_of(screen: &Screen) -> Vec<String> {
    screen.plain().lines().map(String::from).collect()
}

/// One turn that shows nothing amiss.
pub struct Page<'a> {
    pub game: &'a Played,
    pub turn: &'a Turn,
    pub exchange: &'a Exchange,
    pub lines: Vec<String>,
}

/// A faulty game counts up to the turn before its fault.
pub fn pages(games: &[Played]) -> Vec<Page<'_>> {
    let mut pages = Vec::new();
    for game in games.iter().filter(|it| it.record.start.starter != Starter::TwoComputers) {
        let sound =
            game.trace.turns.len().saturating_sub(usize::from(!game.trace.ending.is_sound()));
        let is_plain = |(turn, exchange): &(&Turn, &Exchange)| {
            turn.sight.wrong.is_none()
                && turn.scripted_invalid.is_empty()
                && turn.typed != Typed::End
                && matches!(exchange.stop, Stop::Waiting | Stop::Exited(_))
        };
        for (index, (turn, exchange)) in game.turns().take(sound).take_while(is_plain).enumerate() {
            let mut page = Page { game, turn, exchange, lines: lines_of(&exchange.screen) };
            // A prompt that is never flushed comes with the next screen, but belongs to this one.
            let next = game.record.exchanges.get(index + 1);
            page.lines.extend(next.and_then(|next| next.screen.late_prompt.clone()));
            if page.waits() || page.outcome().is_some() {
                pages.push(page);
            }
        }
    }
    pages
}

impl Page<'_> {
    pub fn board(&self) -> Board {
        self.game.trace.position.board()
    }

    pub fn waits(&self) -> bool {
        self.exchange.stop == Stop::Waiting
    }

    pub fn is_opening(&self) -> bool {
        self.turn.typed == Typed::Nothing
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self.turn.typed, Typed::Invalid(_) | Typed::Nonsense)
    }

    /// The result, if the game ended in this turn.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = &self.game.trace.position;
        position.outcome().filter(|_| self.turn.to == position.moves().len())
    }

    /// The computer's move in this turn.
    pub fn reply(&self) -> Option<usize> {
        self.turn.computer_moved().then(|| self.game.trace.position.moves()[self.turn.to - 1])
    }

    /// The number of moves that a board shows, and where its rows are among `lines`.
    pub fn place_of(&self, shown: &ShownBoard) -> (usize, RangeInclusive<usize>) {
        let moves = match shown.relation {
            Relation::Before => self.turn.after_typed().saturating_sub(1),
            Relation::Same => self.turn.after_typed(),
            Relation::Reply(_) => self.turn.to,
        };
        let with_blanks = |index: usize| {
            let so_far = self.exchange.screen.lines.iter().take(index + 1);
            index + so_far.map(|line| line.blanks_before).sum::<usize>()
        };
        (moves, with_blanks(*shown.lines.start())..=with_blanks(*shown.lines.end()))
    }
}
