//! Tells when two spellings of a name or a number mean one student.

use grader_core::letters::fold;
use std::collections::HashMap;

/// The words of a text, in lower case and without diacritics.
pub fn words(text: &str) -> Vec<String> {
    let plain = fold(text);
    let parts = plain.split(|character: char| !character.is_alphanumeric());
    parts.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// An id without what spreadsheets do to numbers: `="0123"`, `123.0` and `1 234`.
pub fn plain_id(id: &str) -> String {
    let id = id.trim_matches(['=', '"', '\'', ' ']);
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zero| id.strip_suffix(zero));
    let digits = whole.unwrap_or(id).replace([' ', ',', '.', '\''], "");
    if !is_number(&digits) {
        return id.to_lowercase();
    }
    let significant = digits.trim_start_matches('0');
    if significant.is_empty() { "0" } else { significant }.to_owned()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name's words run together in each likely order, since Canvas writes `novakjan`.
fn spellings(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.truncate(8);
    let mut spellings = Vec::new();
    for _ in 0..words.len() {
        words.rotate_left(1);
        spellings.push(words.concat());
    }
    words.sort();
    spellings.extend((!words.is_empty()).then(|| words.concat()));
    spellings
}

/// Whether two names have nothing in common. A missing name agrees with any.
pub fn disagree(one: &str, other: &str) -> bool {
    let (one, other) = (words(one), words(other));
    // Initials and short words lie within too many names to say anything.
    let within = |words: &[String], all: &[String]| {
        let run_together = all.concat();
        words.iter().any(|word| match word.chars().count() {
            0 | 1 => false,
            2 => all.contains(word) || all.len() == 1 && run_together.starts_with(word),
            _ => run_together.contains(word),
        })
    };
    !(one.is_empty()
        || other.is_empty()
        || one == other
        || within(&one, &other)
        || within(&other, &one))
}

/// Finds people's places in a list.
#[derive(Default)]
pub struct Directory {
    ids: HashMap<String, Vec<usize>>,
    names: HashMap<String, Vec<usize>>,
    spellings: HashMap<String, Vec<usize>>,
}

impl Directory {
    pub fn add(&mut self, place: usize, name: &str, ids: &[&str]) {
        for id in ids.iter().filter(|id| !id.is_empty()) {
            self.ids.entry(plain_id(id)).or_default().push(place);
        }
        if !name.is_empty() {
            self.names.entry(name.to_owned()).or_default().push(place);
        }
        for spelling in spellings(name) {
            self.spellings.entry(spelling).or_default().push(place);
        }
    }

    pub fn by_id(&self, id: &str) -> Vec<usize> {
        distinct(self.ids.get(&plain_id(id)).into_iter())
    }

    /// Those of exactly that name, or else of the same words in any order, case and accents.
    pub fn by_name(&self, name: &str) -> Vec<usize> {
        match self.names.get(name) {
            Some(exact) => distinct(std::iter::once(exact)),
            None => distinct(spellings(name).iter().filter_map(|key| self.spellings.get(key))),
        }
    }
}

fn distinct<'a>(lists: impl Iterator<Item = &'a Vec<usize>>) -> Vec<usize> {
    let mut places: Vec<usize> = lists.flatten().copied().collect();
    places.sort_unstable();
    places.dedup();
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_name_however_a_platform_writes_it() {
        let mut directory = Directory::default();
        directory.add(0, "Žlutý, Vzorek", &["0123456"]);
        directory.add(1, "Modrý Vzorek", &[""]);
        for name in ["Vzorek Žlutý", "Zluty_Vzorek", "zlutyvzorek", "VZOREK Z\u{30c}LUTY"] {
            assert_eq!(directory.by_name(name), [0], "{name}");
        }
        for id in ["123456", "123456.0", "123 456", "=\"0123456\""] {
            assert_eq!(directory.by_id(id), [0], "{id}");
        }
        assert!(directory.by_name("Vzorek").is_empty() && directory.by_id("").is_empty());
    }
}
