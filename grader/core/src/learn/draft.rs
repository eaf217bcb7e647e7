//! The file that is being learnt: the keys stated so far, which always make a valid assignment.

use super::print::{Entry, quoted, text_of};
use crate::messages::t;
use piskvorky::FileError;
use piskvorky::assignment::{Assignment, Say};
use piskvorky::rules::Game;
use serde::Serialize;
use toml::Value;

/// A key as `table.name`, and its value.
pub type Key = (String, Value);

pub fn key(name: &str, value: impl Serialize) -> Key {
    (name.to_owned(), Value::try_from(value).expect("an assignment's values are TOML's"))
}

#[derive(Clone)]
pub struct Draft {
    entries: Vec<Entry>,
    assignment: Assignment,
    /// What could not be learnt, for the teacher.
    notes: Vec<String>,
}

impl Draft {
    pub fn new(game: Game) -> Draft {
        let assignment = Assignment::built_in(game);
        let heading = [key("format", assignment.format), key("game", game)];
        let entries = heading.map(|(key, value)| Entry { key, value, reason: None }).into();
        Draft { entries, assignment, notes: Vec::new() }
    }

    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    pub(super) fn states(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| entry.key == key)
    }

    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    pub fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// States all these keys, or none if the file would then be refused.
    pub fn set(&mut self, keys: impl IntoIterator<Item = Key>) -> Result<(), FileError> {
        let mut entries = self.entries.clone();
        for (key, value) in keys {
            entries.retain(|entry| entry.key != key);
            entries.push(Entry { key, value, reason: None });
        }
        self.assignment = parse(&entries)?;
        self.entries = entries;
        Ok(())
    }

    /// The same, but a refusal becomes a note. Tells whether they were stated.
    pub fn offer(&mut self, keys: impl IntoIterator<Item = Key>) -> bool {
        let keys: Vec<_> = keys.into_iter().collect();
        let name = keys.first().map(|(name, _)| name.clone()).unwrap_or_default();
        let refusal = self.set(keys).err();
        if let Some(error) = &refusal {
            self.note(t!("learn.refused", key = name, cause = cause_of(error)));
        }
        refusal.is_none()
    }

    /// Lets a text be worded in any way.
    pub(super) fn leave_open(&mut self, say: Say) {
        let mut open = self.assignment.accept.any_wording.clone();
        if !open.contains(&say) {
            open.push(say);
            self.offer([key("accept.any_wording", open)]);
        }
    }

    /// Turns a check off, with the reason in a comment.
    pub(super) fn turn_off(&mut self, check: &str, reason: String) {
        if !self.assignment.severity.contains_key(check)
            && self.offer([key(&format!("severity.{check}"), "off")])
        {
            self.note(t!("learn.turned_off", check = check, reason = reason));
            self.entries.last_mut().expect("it was just stated").reason = Some(reason);
        }
    }

    /// The file, without the keys that change nothing and that nobody will look for.
    pub fn text(&self, model: &str) -> String {
        let mut entries = self.entries.clone();
        for entry in self.entries.iter().filter(|entry| !entry.is_always_shown()) {
            let others: Vec<_> = entries.iter().filter(|it| it.key != entry.key).cloned().collect();
            if parse(&others).is_ok_and(|same| same == self.assignment) {
                entries = others;
            }
        }
        let heading = t!("learn.heading", model = quoted(model), game = self.assignment.game);
        heading.lines().map(|line| format!("# {line}\n")).collect::<String>() + &text_of(&entries)
    }
}

fn parse(entries: &[Entry]) -> Result<Assignment, FileError> {
    Assignment::parse(&text_of(entries), "course.toml")
}

/// Without its place in a file that nobody will see.
fn cause_of(error: &FileError) -> String {
    let whole = error.to_string();
    let first = whole.lines().next().unwrap_or_default();
    quoted(first.split_once(": ").map_or(first, |(_, cause)| cause))
}
