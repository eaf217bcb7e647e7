//! Makes text from a submission harmless and legible: what cannot be seen is spelled out.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Controls, spaces other than the plain one, direction overrides and all else of no width.
pub fn is_invisible(character: char) -> bool {
    let is_accent = ('\u{300}'..='\u{36f}').contains(&character);
    (character.is_whitespace() && character != ' ')
        || matches!(character, '\u{fffe}' | '\u{ffff}')
        || (character.width().unwrap_or(0) == 0 && !is_accent)
}

/// The text on one line, with each invisible character as an escape such as `\x1b`.
pub fn line(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' => shown += "\\n",
            '\r' => shown += "\\r",
            '\t' => shown += "\\t",
            _ if !is_invisible(character) => shown.push(character),
            '\0'..='\u{ff}' => shown += &format!("\\x{:02x}", u32::from(character)),
            _ => shown.extend(character.escape_unicode()),
        }
    }
    shown
}

/// Like `line`, but line ends stay line ends.
pub fn lines(text: &str) -> String {
    text.replace("\r\n", "\n").split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// Breaks harmless prose at spaces, into lines of `width` columns where its words allow.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut wrapped = Vec::new();
    for paragraph in text.lines() {
        let mut words = paragraph.split(' ');
        let mut current = words.next().unwrap_or_default().to_owned();
        for word in words {
            if current.width() + 1 + word.width() > width {
                wrapped.push(std::mem::take(&mut current));
            } else {
                current.push(' ');
            }
            current += word;
        }
        wrapped.push(current);
    }
    wrapped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spells_out_what_cannot_be_seen() {
        assert_eq!(line("a\0\x1b[1m\t\u{9b}\u{a0}"), r"a\x00\x1b[1m\t\x9b\xa0");
        assert_eq!(line("\u{202e}\u{200b}\u{feff}\u{2028}"), r"\u{202e}\u{200b}\u{feff}\u{2028}");
        assert_eq!(lines("Vyhrál\r\nhra\u{301}č\r"), "Vyhrál\nhra\u{301}č\\r");
    }

    #[test]
    fn wraps_at_spaces_and_keeps_long_words() {
        assert_eq!(wrap("one two three abcdefghijk", 7), ["one two", "three", "abcdefghijk"]);
    }
}
