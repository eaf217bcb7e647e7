//! Who a closing text says has won.

use crate::letters::fold;
use piskvorky::assignment::{Assignment, Say, fill};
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
            _ => None,
        });
        (text, Outcome::Win(side))
    };
    let literal = [
        wins(Side::Human),
        wins(Side::Computer),
        (assignment.texts[&Say::Draw].clone(), Outcome::Draw),
    ];
    let mut claims = Vec::new();
    for line in lines {
        match literal.iter().find(|(text, _)| text.trim() == line.trim()) {
            Some(&(_, outcome)) => claims.push(Claim { outcome, literal: true }),
            None => claims.extend(
                line.split_inclusive(['.', ',', '!', ';', '?'])
                    .filter(|clause| !clause.ends_with('?'))
                    .filter_map(|clause| read_clause(clause, assignment, marks, player_numbers))
                    .map(|outcome| Claim { outcome, literal: false }),
            ),
        }
    }
    let strongest = claims.iter().copied().max_by_key(|claim| claim.literal)?;
    claims.iter().all(|claim| claim.outcome == strongest.outcome).then_some(strongest)
}

fn read_clause(
    clause: &str,
    assignment: &Assignment,
    marks: [char; 2],
    player_numbers: Option<[i64; 2]>,
) -> Option<Outcome> {
    let words = &assignment.endings;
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
    let is_mark = |token: &str, mark: char| marks[0] != marks[1] && token.chars().eq([mark]);
    let has_number = tokens.iter().any(|token| token.chars().all(|c| c.is_ascii_digit()));
    let has_computer = assignment.seats().has_computer();
    // Against a computer, "Player 2" may be either side.
    if wins == loses || has(&words.doubt) || (has_number && has_computer) {
        return None;
    }
    let named = match marks.map(|mark| tokens.iter().any(|token| is_mark(token, mark))) {
        [false, false] if has_computer => [has(&words.human), has(&words.computer)],
        [false, false] => {
            player_numbers?.map(|number| tokens.contains(&number.to_string().as_str()))
        }
        by_mark => by_mark,
    };
    let side = match named {
        [true, false] => Side::Human,
        [false, true] => Side::Computer,
        _ => return None,
    };
    Some(Outcome::Win(if wins { side } else { side.other() }))
}
