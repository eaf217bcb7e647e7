//! What the model says to an invalid move, and what it shows before it asks again.

use super::draft::{Draft, key};
use super::order::steps;
use super::page::lines_of;
use super::parts::{Cut, commonest};
use super::print::quoted;
use super::texts::{next_typist, state};
use super::wording::{Said, template};
use crate::messages::t;
use crate::observe::wording;
use crate::record::{Invalid, Typed};
use piskvorky::assignment::{Say, Step};
use std::collections::BTreeSet;

pub fn learn(draft: &mut Draft, cuts: &[Cut]) {
    let refused: Vec<_> =
        cuts.iter().filter(|it| it.page.is_refusal() && it.page.waits()).collect();
    let usual = cuts.iter().filter(|cut| !cut.page.is_refusal() && cut.page.outcome().is_none());
    let usual: BTreeSet<_> = usual.flat_map(Cut::unknown).map(wording).collect();
    let has_computer = draft.assignment().seats().has_computer();
    let said = |cut: &Cut, line: &str| {
        let number = next_typist(cut, has_computer).number();
        Said { line: line.to_owned(), board: cut.page.board(), number }
    };
    let message = |cut: &&&Cut| {
        let is_new =
            |line: &&str| !usual.contains(&wording(line)) && pause_of(cut).as_deref() != Some(line);
        cut.unknown().find(is_new).map(|line| said(cut, line))
    };
    let messages = |is_meant: fn(Typed) -> bool| -> Vec<Said> {
        refused
            .iter()
            .filter(|cut| is_meant(cut.page.turn.typed))
            .filter_map(|it| message(&it))
            .collect()
    };
    let outside = messages(|it| matches!(it, Typed::Invalid(Invalid::Below | Invalid::Above)));
    let full = messages(|it| it == Typed::Invalid(Invalid::Full));
    let nonsense = messages(|it| it == Typed::Nonsense);

    let invalid = refused.iter().filter(|cut| cut.page.turn.typed != Typed::Nonsense);
    let is_silent = invalid.clone().any(|cut| message(&cut).is_none());
    draft.offer([key("accept.silent_refusal", is_silent)]);
    let pause = |cut: &&Cut| Some(said(cut, &pause_of(cut)?));
    let pauses: Option<Vec<_>> = invalid.clone().map(pause).collect();
    let pauses = most_alike(&pauses.unwrap_or_default());
    if let Some(text) = template(Say::InvalidMove, &pauses, draft.assignment()) {
        draft.offer([key("dialogue.pause", text)]);
    }
    let main = match (outside.is_empty(), full.is_empty()) {
        (false, _) => most_alike(&outside),
        (true, false) => full.clone(),
        // The prompt of the pause is then all the refusal that there is.
        (true, true) => pauses,
    };
    state(draft, Say::InvalidMove, &main);
    let others =
        [("dialogue.no_room_text", &full), ("dialogue.not_a_move_text", &most_alike(&nonsense))];
    for (name, lines) in others {
        let assignment = draft.assignment();
        let text = template(Say::InvalidMove, lines, assignment);
        if let Some(text) = text.filter(|text| *text != assignment.texts[&Say::InvalidMove]) {
            draft.offer([key(name, text)]);
        }
    }
    let assignment = draft.assignment();
    let extras = &assignment.dialogue;
    let stated =
        [&assignment.texts[&Say::InvalidMove], &extras.no_room_text, &extras.not_a_move_text];
    let is_other =
        |said: &&Said| stated.iter().all(|text| said.word(assignment, text) != said.line);
    if let Some(other) = outside.iter().chain(&full).find(is_other) {
        draft.leave_open(Say::InvalidMove);
        draft.note(t!("learn.unworded", key = "texts.invalid_move", line = quoted(&other.line)));
    }

    if let Some(cut) = commonest(invalid.copied()).first() {
        let last = pause_of(cut).or(message(&cut).map(|it| it.line));
        let from =
            cut.parts.iter().position(|part| last.is_some() && part.text() == last.as_deref());
        let mut again = steps(&cut.parts[from.unwrap_or(0)..]);
        again.retain(|&step| step != Step::Move);
        draft.offer([key("order.after_refusal", again)]);
    }
}

fn pause_of(cut: &Cut) -> Option<String> {
    lines_of(cut.page.exchange.pauses.first()?).pop()
}

/// The lines in the commonest words. A model may refuse `-1` as it does a word.
fn most_alike(lines: &[Said]) -> Vec<Said> {
    let wordings: Vec<_> = lines.iter().map(|it| wording(&it.line)).collect();
    let count = |words: &&String| wordings.iter().filter(|it| it == words).count();
    let most = BTreeSet::from_iter(&wordings).into_iter().max_by_key(count);
    lines.iter().filter(|it| Some(&wording(&it.line)) == most).cloned().collect()
}
