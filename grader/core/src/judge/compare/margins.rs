//! What belongs to the dialogue and not to the game, in a game's first and last output.

use crate::judge::Case;
use crate::observe::lines_of;
use crate::record::{Played, Stop, Typed};
use std::ops::Range;

/// The greeting before a turn, or the offer or the farewell after it.
#[derive(Default)]
pub struct Margin {
    /// What is due there, if it was printed.
    pub text: String,
    /// Whether it is due and was not, so that any lines there stand for it.
    pub is_reworded: bool,
}

pub struct Margins {
    pub before: Margin,
    pub after: Margin,
    /// The lines that are left for the game.
    pub game: Range<usize>,
}

impl Margins {
    /// `first` is the first line that is not the terminal's echo.
    pub fn of(case: &Case, game: &Played, index: usize, first: usize) -> Margins {
        let (turn, exchange) = (&game.trace.turns[index], &game.record.exchanges[index]);
        let (dialogue, position) = (&case.assignment.dialogue, &game.trace.position);
        let lines: Vec<_> = exchange.screen.lines[first..].iter().map(|it| &it.text[..]).collect();
        let opening =
            if case.seen.style.answers.is_empty() { &dialogue.greeting } else { &dialogue.welcome };
        let ends = turn.to == position.moves().len() && position.outcome().is_some();
        let greeting = case.printed(opening.iter().filter(|_| turn.typed == Typed::Nothing));
        let parting = match exchange.stop {
            _ if !ends => String::new(),
            Stop::Waiting if dialogue.rematch.is_some() => case.offer(),
            _ => case.printed(&dialogue.farewell),
        };
        let [greeted, parted] = [&greeting, &parting].map(|text| lines_of(text));
        let head = shared(lines.iter(), &greeted);
        let rest = &lines[head..];
        let offers =
            !parted.is_empty() && exchange.stop == Stop::Waiting && exchange.screen.ends_open;
        let tail = shared(rest.iter().rev(), &parted).max(usize::from(offers)).min(rest.len());
        let margin = |text: &String, is_right| match is_right {
            true => Margin { text: text.clone(), is_reworded: false },
            false => Margin { text: String::new(), is_reworded: true },
        };
        Margins {
            before: margin(&greeting, lines.starts_with(&greeted)),
            after: margin(&parting, rest.ends_with(&parted)),
            game: first + head..first + lines.len() - tail,
        }
    }
}

/// How many of the lines are the margin's. Of a reworded one they reach to the last line that is
/// as due, so that a banner's border is not taken for a part of the board.
fn shared<'a>(lines: impl Iterator<Item = &'a &'a str>, due: &[&str]) -> usize {
    let known = lines.take(due.len()).enumerate().filter(|(_, line)| due.contains(line));
    known.last().map_or(0, |(at, _)| at + 1)
}
