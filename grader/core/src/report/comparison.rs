//! Expected and actual text, prepared so that their difference can be seen.

use super::visible;
use crate::messages::t;
use crate::result::Evidence;

/// Of a long text, the lines kept before and from the first difference, and at the end.
const LINES_BEFORE: usize = 26;
const LINES_FROM: usize = 30;
const LAST_LINES: usize = 8;
/// Of a long line, the characters kept on each side of the first difference.
const REACH: usize = 320;

pub struct Comparison {
    pub expected: Vec<Line>,
    pub actual: Vec<Line>,
    /// Says where two like texts first differ, and explains the symbols used.
    pub remarks: Vec<String>,
}

/// Harmless text, split where the first difference begins.
pub struct Line {
    pub same: String,
    pub different: Option<String>,
}

impl Line {
    fn plain(text: String) -> Line {
        Line { same: text, different: None }
    }
}

/// The line and the character, from 0, at which two texts part.
#[derive(Clone, Copy)]
struct Parting {
    line: usize,
    column: usize,
    /// Whether it is worth pointing at: a description and an output part at once.
    telling: bool,
    only_spacing: bool,
}

pub fn compare(evidence: &Evidence) -> Comparison {
    let (expected, actual) = (evidence.expected.as_str(), evidence.actual.as_str());
    let same = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b);
    let shared = &expected[..same.map(|(character, _)| character.len_utf8()).sum()];
    let line = shared.matches('\n').count();
    let only_spacing = expected != actual && unspaced(expected).eq(unspaced(actual));
    let nth = |text: &str| text.split('\n').nth(line).unwrap_or("").chars().take(REACH).collect();
    let (wanted, seen): (String, String) = (nth(expected), nth(actual));
    let alike = line > 0 || only_spacing || strsim::normalized_levenshtein(&wanted, &seen) >= 0.5;
    let parting = Parting {
        line,
        column: shared.rsplit('\n').next().unwrap_or("").chars().count(),
        telling: alike
            && !evidence.differs_otherwise
            && expected != actual
            && !expected.is_empty()
            && !actual.is_empty(),
        only_spacing,
    };
    let mut remarks = Vec::new();
    if parting.telling {
        let next = |text: &str| describe(text[shared.len()..].chars().next());
        remarks.push(t!(
            "report.difference.first",
            line = parting.line + 1,
            column = parting.column + 1,
            expected = next(expected),
            actual = next(actual),
        ));
    }
    let (mut expected_dots, mut actual_dots) = (false, false);
    let expected = excerpt(expected, parting, &mut expected_dots);
    let actual = excerpt(actual, parting, &mut actual_dots);
    if expected_dots || actual_dots {
        remarks.push(t!("report.difference.dots"));
    }
    Comparison { expected, actual, remarks }
}

fn unspaced(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| !character.is_whitespace())
}

fn describe(character: Option<char>) -> String {
    match character {
        None => t!("report.difference.text_end"),
        Some('\n') => t!("report.difference.line_end"),
        Some(' ') => t!("report.difference.space"),
        Some(char::REPLACEMENT_CHARACTER) => t!("report.difference.not_utf8"),
        Some(plain) if plain.is_ascii() => format!("\"{}\"", visible::line(&plain.to_string())),
        // The code tells apart letters that look the same.
        Some(other) => {
            format!("\"{}\" (U+{:04X})", visible::line(&other.to_string()), u32::from(other))
        }
    }
}

fn excerpt(text: &str, parting: Parting, dotted: &mut bool) -> Vec<Line> {
    if text.is_empty() {
        return vec![Line::plain(t!("report.difference.nothing"))];
    }
    let lines: Vec<&str> = text.strip_suffix('\n').unwrap_or(text).split('\n').collect();
    let near = parting.line.saturating_sub(LINES_BEFORE)..parting.line + LINES_FROM;
    let mut shown = Vec::new();
    let mut left_out = 0;
    for (index, line) in lines.iter().enumerate() {
        if !near.contains(&index) && index + LAST_LINES < lines.len() {
            left_out += 1;
            continue;
        }
        if left_out > 0 {
            shown.push(Line::plain(t!("report.difference.left_out", count = left_out)));
            left_out = 0;
        }
        let column = if index == parting.line { parting.column } else { 0 };
        let pointed = parting.telling && index == parting.line;
        let mut characters: Vec<char> = line.chars().collect();
        // Spaces are drawn only where they may be the difference.
        if pointed {
            let ink = line.trim_end_matches(' ').chars().count();
            let from = if parting.only_spacing { 0 } else { ink };
            for space in characters[from..].iter_mut().filter(|character| **character == ' ') {
                *space = '·';
                *dotted = true;
            }
        }
        let (before, after) = characters.split_at(column.min(characters.len()));
        let (same, rest) = (tail(before), head(after));
        shown.push(match pointed {
            true => Line { same, different: Some(rest) },
            false => Line::plain(same + &rest),
        });
    }
    shown
}

fn head(characters: &[char]) -> String {
    let kept = visible::line(&String::from_iter(characters.iter().take(REACH)));
    if characters.len() > REACH { kept + "…" } else { kept }
}

fn tail(characters: &[char]) -> String {
    let cut = characters.len().saturating_sub(REACH);
    let kept = visible::line(&String::from_iter(&characters[cut..]));
    if cut > 0 { format!("…{kept}") } else { kept }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn compare(expected: &str, actual: &str) -> Comparison {
        let (expected, actual) = (expected.to_owned(), actual.to_owned());
        super::compare(&Evidence { expected, actual, ..Evidence::default() })
    }

    fn differing(lines: &[Line]) -> Option<&str> {
        lines.iter().find_map(|line| line.different.as_deref())
    }

    #[test]
    fn a_difference_deep_in_a_long_text_is_never_cut() {
        let (above, left) = ("same\n".repeat(5000), "x".repeat(5000));
        let text = |middle| format!("{above}{left}{middle}{left}\n{above}");
        let comparison = compare(&text("A"), &text("\0"));
        assert!(differing(&comparison.expected).unwrap().starts_with("Axx"));
        assert!(differing(&comparison.actual).unwrap().starts_with(r"\x00xx"));
        assert!(comparison.remarks[0].contains("line 5001, character 5001"));
        assert!(comparison.actual.len() < 70);
    }

    #[test]
    fn texts_that_look_the_same_are_told_apart() {
        assert_eq!(differing(&compare("tah:", "tah:  ").actual), Some("··"));
        assert!(compare("X O X", "X О X").remarks[0].contains("U+041E"));
        assert!(compare("Remiza!\n", "Remiza!").remarks[0].contains("the end of the text"));
    }

    #[test]
    fn a_description_is_not_compared_letter_by_letter() {
        assert!(compare("The game ends.", "Na tahu je hrac").remarks.is_empty());
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]
        #[test]
        fn no_control_gets_through(a in "[ab \n\r\x00\x1bč]{0,12}", b in "[ab \n\r\x00\x1bč]{0,12}") {
            let comparison = compare(&a, &b);
            for line in comparison.expected.iter().chain(&comparison.actual) {
                let whole = line.same.clone() + line.different.as_deref().unwrap_or("");
                prop_assert!(!whole.contains(char::is_control));
            }
        }
    }
}
