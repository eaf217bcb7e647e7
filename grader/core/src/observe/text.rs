//! What kind of line a line is.

use crate::record::Screen;

/// Whether the line holds a word: adjacent letters, two of them different and neither a mark.
pub fn is_wordy(text: &str, marks: [char; 2]) -> bool {
    // Most lines are rows of a board, which this rules out far more quickly.
    if text.is_ascii() && text.bytes().filter(u8::is_ascii_alphabetic).count() < 2 {
        return false;
    }
    let mut seen = None;
    for character in text.chars() {
        if !character.is_alphabetic() {
            seen = None;
        } else if !marks.contains(&character) && *seen.get_or_insert(character) != character {
            return true;
        }
    }
    false
}

/// The line's letters alone: what stays the same when only its numbers change.
pub fn wording(text: &str) -> String {
    text.chars().filter(|character| character.is_alphabetic()).collect()
}

/// The lines of a text as they are compared: without blank ones and trailing spaces.
pub fn lines_of(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

/// The wording of the line at which a program waits.
pub fn last_wording(screen: &Screen) -> String {
    screen.lines.last().map(|line| wording(&line.text)).unwrap_or_default()
}

/// The characters with their offsets, each number as one `#`.
pub fn shape(text: &str) -> impl Iterator<Item = (usize, char)> + '_ {
    text.char_indices().filter_map(|(offset, character)| match character.is_ascii_digit() {
        true => (!text[..offset].ends_with(|c: char| c.is_ascii_digit())).then_some((offset, '#')),
        false => Some((offset, character)),
    })
}

/// The whole numbers in a line. A dash is a minus sign only at the start of a word.
pub fn numbers(text: &str) -> Vec<i64> {
    let bytes = text.as_bytes();
    let mut found = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        if digits > 0 {
            let size = text[at..at + digits].parse().unwrap_or(i64::MAX);
            let negative = matches!(bytes[..at], [b'-'] | [.., b' ', b'-']);
            found.push(if negative { -size } else { size });
        }
        at += digits.max(1);
    }
    found
}

/// The first number and the count, if the line numbers three or more columns,
/// in full or by their last digits.
pub fn ruler(text: &str) -> Option<(i64, usize)> {
    if text.bytes().filter(u8::is_ascii_digit).count() < 3 || text.chars().any(char::is_alphabetic)
    {
        return None;
    }
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let first = i64::from(digits.chars().next()?.to_digit(10)?);
    [i64::MAX, 10].into_iter().find_map(|modulus| {
        let mut rest = digits.as_str();
        let mut count = 0;
        while !rest.is_empty() {
            rest = rest.strip_prefix(&((first + count) % modulus).to_string())?;
            count += 1;
        }
        (count >= 3).then_some((first, count as usize))
    })
}

/// How many columns the line labels, if it labels three or more by numbers or by letters.
pub fn labelled_columns(text: &str) -> Option<usize> {
    let letters = || text.chars().filter(|character| character.is_alphanumeric());
    let is_alphabet = letters().zip('a'..).all(|(own, due)| own.eq_ignore_ascii_case(&due));
    match is_alphabet {
        true => Some(letters().count()).filter(|&count| count >= 3),
        false => ruler(text).map(|(_, count)| count),
    }
}
