//! The names by which a program calls its players, such as a colour, read from its prompts.

use super::closing::{Verb, tokens};
use super::style::Style;
use crate::letters::fold;
use crate::record::{Played, Screen, Typed};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Outcome, Side};

const YOU: [&str; 5] = ["you", "tu", "du", "jsi", "jste"];

/// For each seat, the words that name it and not the other.
pub type Callsigns = [Vec<String>; 2];

/// The lines of text, the one nearest to the prompt first.
fn lines_backwards<'s>(screen: &'s Screen, style: &Style) -> Vec<Vec<&'s str>> {
    let wordy = screen.lines.iter().rev().filter(|line| style.is_wordy(line));
    wordy.map(|line| tokens(&line.text)).collect()
}

/// Of two humans: the words that change with the first move and change back with the second.
/// The line must stand before the first move as well, so it cannot be about the last mover.
pub fn of_two_humans(game: &Played, style: &Style) -> Option<Callsigns> {
    let before_move = |moves: usize| {
        let mut turns = game.turns().filter(|(turn, _)| !matches!(turn.typed, Typed::Invalid(_)));
        Some(lines_backwards(&turns.find(|(turn, _)| turn.to == moves)?.1.screen, style))
    };
    let [first, second, third] = [before_move(0)?, before_move(1)?, before_move(2)?];
    first.iter().zip(&second).zip(&third).find_map(|((one, two), three)| {
        let words = || one.iter().zip(two).zip(three);
        let changing: Vec<_> = words().filter(|((a, b), c)| a != b && a == c).collect();
        let is_one_line = one.len() == two.len() && 2 * changing.len() <= one.len() + 1;
        let (own, other) = changing.iter().map(|((a, b), _)| (fold(a), fold(b))).unzip();
        (is_one_line && !changing.is_empty()).then_some([own, other])
    })
}

/// Against a computer: where two closing texts differ in one word, the one that the human's
/// prompt holds as well. A number counts only after the same word, as in "Player 1".
pub fn of_the_human(game: &Played, style: &Style, closings: [&str; 2]) -> Option<Callsigns> {
    let [one, other] = closings.map(|text| tokens(text).into_iter().map(fold).collect::<Vec<_>>());
    let differing: Vec<_> = (0..one.len()).filter(|&at| other.get(at) != Some(&one[at])).collect();
    let &[at] = &differing[..] else { return None };
    let prompt =
        lines_backwards(&game.record.exchanges.first()?.screen, style).into_iter().next()?;
    let prompt: Vec<_> = prompt.into_iter().map(fold).collect();
    let is_in_prompt = |text: &[String]| {
        let is_short = text[at].len() < 3;
        let name = &text[at.saturating_sub(usize::from(is_short))..=at];
        (!is_short || at > 0) && prompt.windows(name.len()).any(|words| words == name)
    };
    let names = [vec![one[at].clone()], vec![other.get(at)?.clone()]];
    match (one.len() == other.len(), is_in_prompt(&one), is_in_prompt(&other)) {
        (true, true, false) => Some(names),
        (true, false, true) => Some([names[1].clone(), names[0].clone()]),
        _ => None,
    }
}

/// The result that these lines name by a callsign, if they name one and no other.
pub fn named_result(lines: &[&str], assignment: &Assignment, signs: &Callsigns) -> Option<Outcome> {
    let named_in = |text: &str| {
        let words: Vec<_> = tokens(text).into_iter().map(fold).collect();
        match signs.each_ref().map(|own| own.iter().any(|sign| words.contains(sign))) {
            [true, false] => Some(Side::Human),
            [false, true] => Some(Side::Computer),
            _ => None,
        }
    };
    let mut results = lines.iter().flat_map(|line| {
        super::closing::clauses(line, assignment).filter_map(|clause| {
            // "First" casts doubt on a result, but not where it is a player's name.
            let mut words = tokens(clause);
            words.retain(|word| !signs.iter().flatten().any(|sign| *sign == fold(word)));
            let verb = Verb::of(&words.join(" "), assignment).filter(|it| *it != Verb::Draws)?;
            // "Well done Alpha, you win" has the name in a clause of its own.
            let addresses = words.iter().any(|word| YOU.contains(&fold(word).as_str()));
            let side = named_in(clause).or_else(|| named_in(line).filter(|_| addresses))?;
            Some(Outcome::Win(if verb == Verb::Wins { side } else { side.other() }))
        })
    });
    let first = results.next()?;
    results.all(|other| other == first).then_some(first)
}
