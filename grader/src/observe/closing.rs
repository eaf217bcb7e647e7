//! Who a closing text says has won.

use piskvorky::assignment::{Assignment, Endings, Say};
use piskvorky::rules::{Outcome, Side};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub outcome: Outcome,
    /// Whether it is made in the assignment's own words, which leave no doubt.
    pub literal: bool,
}

/// The result that these lines claim; `None` where they name none, or several.
/// `marks` are the human's and the computer's.
pub fn claim(lines: &[&str], assignment: &Assignment, marks: [char; 2]) -> Option<Claim> {
    let literal = [
        (Say::HumanWins, Outcome::Win(Side::Human)),
        (Say::ComputerWins, Outcome::Win(Side::Computer)),
        (Say::Draw, Outcome::Draw),
    ];
    let mut claims = Vec::new();
    for line in lines {
        match literal.iter().find(|(say, _)| assignment.texts[say].trim() == line.trim()) {
            Some(&(_, outcome)) => claims.push(Claim { outcome, literal: true }),
            None => claims.extend(
                line.split_inclusive(['.', ',', '!', ';', '?'])
                    .filter(|clause| !clause.ends_with('?'))
                    .filter_map(|clause| read_clause(clause, &assignment.endings, marks))
                    .map(|outcome| Claim { outcome, literal: false }),
            ),
        }
    }
    let strongest = claims.iter().copied().max_by_key(|claim| claim.literal)?;
    claims.iter().all(|claim| claim.outcome == strongest.outcome).then_some(strongest)
}

fn read_clause(clause: &str, words: &Endings, marks: [char; 2]) -> Option<Outcome> {
    let tokens: Vec<&str> =
        clause.split(|c: char| !c.is_alphanumeric()).filter(|t| !t.is_empty()).collect();
    let folded: Vec<String> = tokens.iter().map(|token| fold(token)).collect();
    let has = |list: &[String]| {
        list.iter().map(|pattern| fold(pattern)).any(|pattern| {
            folded.iter().any(|token| match pattern.strip_suffix('*') {
                Some(stem) => token.starts_with(stem),
                None => *token == pattern,
            })
        })
    };
    let (wins, loses) = (has(&words.win), has(&words.loss));
    if has(&words.draw) || (wins && has(&words.nobody)) {
        return Some(Outcome::Draw);
    }
    // "Player 2" may be either side.
    let is_mark = |token: &str, mark: char| marks[0] != marks[1] && token.chars().eq([mark]);
    let is_label = |token: &&str| token.chars().all(|c| c.is_ascii_digit());
    if wins == loses || has(&words.doubt) || tokens.iter().any(is_label) {
        return None;
    }
    let named = match marks.map(|mark| tokens.iter().any(|token| is_mark(token, mark))) {
        [false, false] => [has(&words.human), has(&words.computer)],
        by_mark => by_mark,
    };
    let side = match named {
        [true, false] => Side::Human,
        [false, true] => Side::Computer,
        _ => return None,
    };
    Some(Outcome::Win(if wins { side } else { side.other() }))
}

fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    word.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}
