//! Mistakes in [texts], [accept] and [endings].

use super::extras::name_is_known;
use super::{Checked, first_twins, one_line, placeholders};
use crate::assignment::{Assignment, Endings, Say, fill};
use crate::document::Document;
use crate::rules::Seats;

pub fn texts(assignment: &Assignment, file: &Document) -> Checked {
    let mut looks = Vec::new();
    for (&say, text) in &assignment.texts {
        let mut wordings = vec![(format!("texts.{}", say.key()), text)];
        let others = assignment.accept.also.get(&say).into_iter().flatten().enumerate();
        wordings.extend(others.map(|(at, text)| (format!("accept.also.{}.{at}", say.key()), text)));
        // An empty text leaves the computer's move unannounced.
        wordings.retain(|(_, text)| say != Say::ComputerMove || !text.is_empty());
        for (key, text) in &wordings {
            wording(assignment, file, key, say, text)?;
        }
        // Texts that never come in the same game need not be told apart.
        let seats = assignment.seats();
        if !(assignment.says(say, seats)
            || seats.has_computer() && assignment.says(say, Seats::TWO_COMPUTERS))
        {
            continue;
        }
        // Wordings of one text may look alike.
        let mut own: Vec<_> = wordings.into_iter().map(|(key, text)| (key, look(text))).collect();
        own.sort_by(|a, b| a.1.cmp(&b.1));
        own.dedup_by(|a, b| a.1 == b.1);
        looks.extend(own);
    }
    let extras = &assignment.dialogue;
    let refusals = [
        ("dialogue.no_room_text", &extras.no_room_text),
        ("dialogue.not_a_move_text", &extras.not_a_move_text),
    ];
    for (key, text) in refusals.into_iter().filter(|(_, text)| !text.is_empty()) {
        wording(assignment, file, key, Say::InvalidMove, text)?;
    }
    match first_twins(&looks) {
        Some((a, b)) => Err(file
            .error(file.stated(&[b, a]), format!("`{a}` and `{b}` cannot be told apart"))
            .help("let them differ in a word; case, spaces and punctuation do not count")),
        None => Ok(()),
    }
}

fn wording(assignment: &Assignment, file: &Document, key: &str, say: Say, text: &str) -> Checked {
    one_line(file, key, text)?;
    if text.trim().is_empty() {
        return Err(file
            .error(key, "a text must not be empty")
            .help("give it words; only a turn line can be left out, through [order]"));
    }
    // The text needs one of `needed`, and may have any of `optional`.
    let (needed, optional): (&[&str], &[&str]) = match say {
        Say::ComputerMove if assignment.board(2, 2).depth() == 1 => {
            (&["move", "number", "col"], &["name", "row"])
        }
        Say::ComputerMove => (&["move", "number"], &["name"]),
        Say::NumberedTurn | Say::NumberedWins => (&["player", "mark"], &[]),
        Say::PlayerTurn | Say::PlayerWins => (&["player", "mark", "name", "side"], &[]),
        Say::Prompt | Say::ColumnPrompt => (&[], &["player", "mark", "name", "side"]),
        // A draw concerns neither of two humans more than the other.
        Say::Draw if !assignment.seats().has_computer() => (&[], &[]),
        _ => (&[], &["name"]),
    };
    let known = [needed, optional, &["first", "last", "last_row", "last_col"]].concat();
    placeholders(file, key, text, &known)?;
    name_is_known(file, key, text, assignment.has_names())?;
    if text.contains("{side}") && assignment.dialogue.sides.is_empty() {
        return Err(file
            .error(key, "`{side}` is used, but the sides have no words")
            .help("state them in [dialogue], such as sides = [\"Red\", \"Yellow\"]"));
    }
    let marks_differ = assignment.drawing.human != assignment.drawing.computer;
    let tells =
        |name: &&str| text.contains(&format!("{{{name}}}")) && (*name != "mark" || marks_differ);
    match needed.first().filter(|_| !needed.iter().any(tells)) {
        Some(name) => Err(file
            .error(key, format!("`{key}` lacks `{{{name}}}`"))
            .help("put it where the number is printed")),
        None => Ok(()),
    }
}

/// What is left of a text for someone who skims it: its letters and numbers,
/// or its signs if it has no letters.
fn look(text: &str) -> String {
    let plain = fill(text, |_| Some("0".to_owned())).to_lowercase();
    let has_letters = plain.contains(char::is_alphabetic);
    let counts = |c: &char| if has_letters { c.is_alphanumeric() } else { !c.is_whitespace() };
    plain.chars().filter(counts).collect()
}

pub fn endings(endings: &Endings, file: &Document) -> Checked {
    let Endings { win, loss, draw, human, computer, nobody, doubt } = endings;
    let exclusive = [
        &[("win", win), ("loss", loss), ("draw", draw)][..],
        &[("human", human), ("computer", computer), ("nobody", nobody)],
        &[("doubt", doubt)],
    ];
    for lists in exclusive {
        let mut entries = Vec::new();
        for (name, words) in lists {
            let key = format!("endings.{name}");
            if let Some(word) = words.iter().find(|word| !is_word(word)) {
                return Err(file
                    .error(&key, format!("{word:?} is not one word"))
                    .help("list single words; a final * stands for any ending"));
            }
            let mut words: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
            words.sort();
            words.dedup();
            entries.extend(words.into_iter().map(|word| ((key.clone(), word.clone()), word)));
        }
        if let Some(((a, word), (b, _))) = first_twins(&entries) {
            return Err(file
                .error(file.stated(&[b, a]), format!("{word:?} is in both `{a}` and `{b}`"))
                .help("take it out of one; a list that the file leaves out is the built-in one"));
        }
    }
    Ok(())
}

fn is_word(pattern: &str) -> bool {
    let stem = pattern.strip_suffix('*').unwrap_or(pattern);
    // Some editors save an accent apart from its letter.
    let is_letter = |c: char| c.is_alphanumeric() || ('\u{300}'..='\u{36f}').contains(&c);
    !stem.is_empty() && stem.chars().all(is_letter)
}
