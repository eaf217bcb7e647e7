//! Keeps the quit word out of what is typed in order to be refused.

use crate::record::Input;

/// The input with the quit word replaced by something that is invalid in the same way: the
/// next number or letter away from the board, or another word.
pub fn avoided(input: Input, quit: &str) -> Input {
    let Input::Line(text) = &input else { return input };
    // A program may well take its quit word in either case.
    let is_quit = |line: &str| !quit.is_empty() && line.to_lowercase() == quit.to_lowercase();
    let line = |line: &str| if is_quit(line) { neighbour(line) } else { line.to_owned() };
    Input::Line(text.split('\n').map(line).collect::<Vec<_>>().join("\n"))
}

fn neighbour(word: &str) -> String {
    match (word.parse::<i64>(), word.as_bytes()) {
        (Ok(number @ ..=0), _) => number.saturating_sub(1).to_string(),
        (Ok(number), _) => number.saturating_add(1).to_string(),
        (_, &[letter @ (b'a'..=b'y' | b'A'..=b'Y')]) => char::from(letter + 1).to_string(),
        _ => format!("x{word}"),
    }
}
