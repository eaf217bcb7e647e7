//! Who a closing text says has won.

use crate::letters::fold;
use piskvorky::assignment::{Assignment, Say, fill};
use piskvorky::dialogue::Dialogue;
use piskvorky::rules::{Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub outcome: Outcome,
    /// Whether it is made in the assignment's own words, which leave no doubt.
    pub literal: bool,
}

/// The result that these lines claim; `None` where they name none, or several.
/// `marks` and `player_numbers` are those by which the program calls the two seats.
pub fn claim(
    lines: &[&str],
    assignment: &Assignment,
    marks: [char; 2],
    player_numbers: Option<[i64; 2]>,
) -> Option<Claim> {
    let usual = [assignment.drawing.human, assignment.drawing.computer];
    let dialogue = Dialogue::new(assignment, assignment.default_board()).seated(assignment.seats());
    let wins = |side: Side| {
        let say = match side {
            _ if !assignment.seats().has_computer() => Say::PlayerWins,
            Side::Human => Say::HumanWins,
            Side::Computer => Say::ComputerWins,
        };
        let own = Some(marks[side as usize]).filter(|mark| usual.contains(mark));
        let text = fill(&assignment.texts[&say], |name| match name {
            "mark" => Some(own.unwrap_or(usual[side as usize]).into()),
            "player" => {
                Some(player_numbers.map_or(side.number(), |it| it[side as usize]).to_string())
            }
            "name" | "side" => Some(dialogue.word(&format!("{{{name}}}"), side.number())),
            _ => None,
        });
        (text, Outcome::Win(side))
    };
    let literal = [
        wins(Side::Human),
        wins(Side::Computer),
        (dialogue.word(&assignment.texts[&Say::Draw], 0), Outcome::Draw),
    ];
    let mut claims = Vec::new();
    // What is said after every game tells nothing of this one.
    let offer = assignment.dialogue.rematch.iter().map(|offer| &offer.prompt);
    let parting: Vec<_> =
        offer.chain(&assignment.dialogue.farewell).map(|text| dialogue.word(text, 1)).collect();
    for line in lines.iter().filter(|line| parting.iter().all(|text| text.trim() != line.trim())) {
        match literal.iter().find(|(text, _)| text.trim() == line.trim()) {
            Some(&(_, outcome)) => claims.push(Claim { outcome, literal: true }),
            None => claims.extend(
                clauses(line, assignment)
                    .filter_map(|clause| read_clause(clause, assignment, marks, player_numbers))
                    .map(|outcome| Claim { outcome, literal: false }),
            ),
        }
    }
    let strongest = claims.iter().copied().max_by_key(|claim| claim.literal)?;
    claims.iter().all(|claim| claim.outcome == strongest.outcome).then_some(strongest)
}

/// Whether some line speaks of a result, whoever it may name.
pub fn speaks_of_a_result(lines: &[&str], assignment: &Assignment) -> bool {
    lines
        .iter()
        .flat_map(|line| clauses(line, assignment))
        .any(|it| Verb::of(it, assignment).is_some())
}

/// The parts of a line that may name a result.
pub(super) fn clauses<'l>(
    line: &'l str,
    assignment: &Assignment,
) -> impl Iterator<Item = &'l str> + use<'l> {
    let is_said = !is_a_tally(line, assignment);
    line.split_inclusive(['.', ',', '!', ';', '?']).filter(move |it| is_said && !it.ends_with('?'))
}

/// Whether a line counts results, as "Won 0  Lost 1" and "Draws: 2" do, and so names none.
fn is_a_tally(line: &str, assignment: &Assignment) -> bool {
    let (words, tokens) = (&assignment.endings, tokens(line));
    let is_number = |token: &&str| token.chars().all(|c| c.is_ascii_digit());
    let beside_numbers = |list: &[String]| {
        let pairs = tokens.windows(2).filter(|pair| pair.iter().any(is_number));
        pairs.filter(|pair| holds_any(pair, list)).count()
    };
    let numbers = tokens.iter().copied().filter(is_number).count();
    beside_numbers(&words.draw) > 0
        || (numbers > 1 && beside_numbers(&words.win) + beside_numbers(&words.loss) > 1)
}

/// Its words and numbers, and then the signs that may be marks, such as emoji.
pub(super) fn tokens(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.chain(text.matches(|c: char| !c.is_ascii() && !c.is_alphanumeric())).collect()
}

fn holds_any(tokens: &[&str], patterns: &[String]) -> bool {
    let words: Vec<_> = tokens.iter().map(|token| fold(token)).collect();
    patterns.iter().map(|pattern| fold(pattern)).any(|pattern| {
        words.iter().any(|word| match pattern.strip_suffix('*') {
            Some(stem) => word.starts_with(stem),
            None => *word == pattern,
        })
    })
}

/// What a clause says of whoever it names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verb {
    Wins,
    Loses,
    Draws,
}

impl Verb {
    pub fn of(clause: &str, assignment: &Assignment) -> Option<Verb> {
        let (words, tokens) = (&assignment.endings, tokens(clause));
        let has = |list| holds_any(&tokens, list);
        let (wins, loses) = (has(&words.win), has(&words.loss));
        if has(&words.draw) || (wins && has(&words.nobody)) {
            return Some(Verb::Draws);
        }
        (wins != loses && !has(&words.doubt)).then_some(if wins { Verb::Wins } else { Verb::Loses })
    }
}

fn read_clause(
    clause: &str,
    assignment: &Assignment,
    marks: [char; 2],
    player_numbers: Option<[i64; 2]>,
) -> Option<Outcome> {
    let (words, tokens) = (&assignment.endings, tokens(clause));
    let has = |list| holds_any(&tokens, list);
    let wins = match Verb::of(clause, assignment)? {
        Verb::Draws => return Some(Outcome::Draw),
        verb => verb == Verb::Wins,
    };
    let is_mark = |token: &str, mark: char| marks[0] != marks[1] && token.chars().eq([mark]);
    let has_number = tokens.iter().any(|token| token.chars().all(|c| c.is_ascii_digit()));
    let has_computer = assignment.seats().has_computer();
    // Against a computer, "Player 2" may be either side.
    if has_number && has_computer {
        return None;
    }
    let named = match marks.map(|mark| tokens.iter().any(|token| is_mark(token, mark))) {
        [false, false] if has_computer => [has(&words.human), has(&words.computer)],
        [false, false] => {
            player_numbers?.map(|number| tokens.contains(&number.to_string().as_str()))
        }
        // A mark may be a word too, as "O" is in "O computador venceu".
        [true, false] if has_computer && has(&words.computer) && !has(&words.human) => return None,
        by_mark => by_mark,
    };
    let side = match named {
        [true, false] => Side::Human,
        [false, true] => Side::Computer,
        _ => return None,
    };
    Some(Outcome::Win(if wins { side } else { side.other() }))
}
