//! The texts that end a game, and what follows them.

use super::draft::Draft;
use super::parts::{Cut, Part, commonest};
use super::texts::{is_ordinary, state};
use super::wording::Said;
use crate::observe::{claim, numbers, wording};
use piskvorky::assignment::{Assignment, Say};
use piskvorky::rules::{Outcome, Side};
use std::collections::{BTreeMap, BTreeSet};

const OUTCOMES: [Outcome; 3] =
    [Outcome::Win(Side::Human), Outcome::Win(Side::Computer), Outcome::Draw];

/// What comes after the result and the last board.
#[derive(Default)]
pub struct Closing {
    /// The lines that come however the game ended.
    pub lines: Vec<String>,
    /// Whether the last of them is a prompt.
    pub waits: bool,
}

/// The closing is taken off the cuts.
pub fn learn(draft: &mut Draft, cuts: &mut [Cut]) -> Closing {
    let assignment = draft.assignment().clone();
    let endings =
        OUTCOMES.map(|it| commonest(cuts.iter().filter(|cut| cut.page.outcome() == Some(it))));
    let mid_game = cuts.iter().filter(|cut| is_ordinary(cut)).flat_map(Cut::unknown);
    let usual: BTreeSet<_> = mid_game.map(wording).collect();
    let mut said: BTreeMap<Say, Vec<Said>> = BTreeMap::new();
    for (outcome, own) in OUTCOMES.into_iter().zip(&endings) {
        let others = endings.iter().filter_map(|it| it.first().copied());
        let others: Vec<_> = others.filter(|cut| cut.page.outcome() != Some(outcome)).collect();
        let place = own.first().and_then(|cut| place_of_result(cut, &others, &usual, &assignment));
        let lines = own.iter().filter_map(|cut| {
            let number = if let Outcome::Win(side) = outcome { side.number() } else { 0 };
            Some(Said {
                line: cut.parts[place?].text()?.to_owned(),
                board: cut.page.board(),
                number,
            })
        });
        said.entry(text_of(outcome, &assignment)).or_default().extend(lines);
    }
    for (&say, lines) in &said {
        // A game that always has a winner needs no words for a draw.
        if say != Say::Draw || !lines.is_empty() || can_be_drawn(&assignment) {
            state(draft, say, lines);
        }
    }
    for cut in cuts.iter_mut() {
        let Some(say) = cut.page.outcome().map(|outcome| text_of(outcome, &assignment)) else {
            continue;
        };
        let is_result =
            |part: &&mut Part| said[&say].iter().any(|it| part.text() == Some(&it.line));
        if let Some(Part::Text(named, _)) = cut.parts.iter_mut().rev().find(is_result) {
            *named = Some(say);
        }
    }
    take_closing(cuts)
}

fn can_be_drawn(assignment: &Assignment) -> bool {
    !assignment.default_board().counts_for(Side::Human, Side::Computer)
}

fn text_of(outcome: Outcome, assignment: &Assignment) -> Say {
    match outcome {
        Outcome::Draw => Say::Draw,
        Outcome::Win(_) if !assignment.seats().has_computer() => Say::PlayerWins,
        Outcome::Win(Side::Human) => Say::HumanWins,
        Outcome::Win(Side::Computer) => Say::ComputerWins,
    }
}

pub fn is_result(part: &Part) -> bool {
    use Say::{ComputerWins, Draw, HumanWins, PlayerWins};
    matches!(part, Part::Text(Some(HumanWins | ComputerWins | PlayerWins | Draw), _))
}

/// The line that neither the `usual` turns have, nor games with `others` results.
/// Words that name a winner settle a tie.
fn place_of_result(
    cut: &Cut,
    others: &[&Cut],
    usual: &BTreeSet<String>,
    assignment: &Assignment,
) -> Option<usize> {
    let rank = |&(at, line): &(usize, &str)| {
        // A score changes with the result, but keeps its words. So may the two sides' wins, but no draw.
        let is_alike =
            |own: &str| own == line || (others.len() > 1 && wording(own) == wording(line));
        let is_common = !others.is_empty() && others.iter().all(|it| it.texts().any(is_alike));
        let is_score = numbers(line).len() > 1;
        let claims =
            claim(&[line], assignment, cut.page.game.trace.characters(), Some([1, 2])).is_some();
        let last_board = cut.parts.iter().rposition(|part| matches!(part, Part::Board(_)));
        (
            usual.contains(&wording(line)),
            is_common,
            is_score,
            !claims,
            !line.contains(char::is_alphabetic),
            Some(at) < last_board,
        )
    };
    let unknown = cut.parts.iter().enumerate().filter(|(_, part)| part.is_unknown());
    unknown.filter_map(|(at, part)| Some((at, part.text()?))).min_by_key(rank).map(|(at, _)| at)
}

fn take_closing(cuts: &mut [Cut]) -> Closing {
    let mut closing: Option<Closing> = None;
    let mut ended: Vec<_> = cuts.iter_mut().filter(|cut| cut.parts.iter().any(is_result)).collect();
    for cut in &ended {
        let after =
            cut.parts.iter().rev().take_while(|it| !is_result(it) && !matches!(it, Part::Board(_)));
        let mut lines: Vec<_> =
            after.map(|part| part.text().unwrap_or_default().to_owned()).collect();
        if let Some(known) = &closing {
            lines.truncate(lines.iter().zip(&known.lines).take_while(|(a, b)| a == b).count());
        }
        closing = Some(Closing { lines, waits: cut.page.waits() });
    }
    let mut closing = closing.unwrap_or_default();
    // Blank lines after the result are the order's.
    while closing.lines.pop_if(|line| line.is_empty()).is_some() {}
    closing.lines.reverse();
    for cut in &mut ended {
        cut.parts.truncate(cut.parts.len() - closing.lines.len());
    }
    closing
}
