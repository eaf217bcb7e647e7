//! From the lines that were printed for one text to that text with its placeholders.

use piskvorky::assignment::{Assignment, NAMES, Say};
use piskvorky::dialogue::Dialogue;
use piskvorky::rules::Board;

/// More guesses than this come only from a line that is mostly numbers.
const MOST_GUESSES: usize = 4096;
const LONGEST_LINE: usize = 200;
const OF_THE_BOARD: [&str; 4] = ["{last}", "{last_col}", "{last_row}", "{first}"];

/// One line that was printed for a text.
#[derive(Clone)]
pub struct Said {
    pub line: String,
    pub board: Board,
    /// That of the computer's move, or of the player whom it concerns.
    pub number: i64,
}

impl Said {
    pub fn word(&self, assignment: &Assignment, template: &str) -> String {
        Dialogue::new(assignment, self.board).seated(assignment.seats()).word(template, self.number)
    }
}

/// Whether a text still holds a name that the grader made up.
pub fn holds_a_name(text: &str) -> bool {
    NAMES.iter().any(|name| text.to_lowercase().contains(&name.to_lowercase()))
}

/// A line outside the game, where only the first player's name can be told.
pub fn with_name(line: &str) -> String {
    line.replace(NAMES[0], "{name}")
}

/// The text with the fewest placeholders that gives all these lines.
pub fn template(say: Say, lines: &[Said], assignment: &Assignment) -> Option<String> {
    let own: &[&str] = match say {
        Say::ComputerMove => &["{move}", "{number}", "{row}", "{col}", "{name}"],
        Say::PlayerTurn | Say::PlayerWins | Say::Prompt | Say::ColumnPrompt => {
            &["{name}", "{side}", "{mark}", "{player}"]
        }
        _ => &["{name}"],
    };
    let first = lines.first().filter(|first| first.line.chars().count() <= LONGEST_LINE)?;
    let values: Vec<_> =
        own.iter().chain(&OF_THE_BOARD).map(|&name| (name, first.word(assignment, name))).collect();
    let mut guesses = Vec::new();
    guess(&first.line, String::new(), None, &values, &mut guesses);
    guesses.retain(|guess| !holds_a_name(guess));
    // On a board of one size a range never changes, but a teacher who changes the size wants it to.
    let ranges = |guess: &String| {
        let after_first = guess.split("{first}").skip(1);
        let is_range = |rest: &&str| rest.find("{last").is_some_and(|gap| (1..=5).contains(&gap));
        after_first.filter(is_range).count()
    };
    guesses.sort_by_key(|guess| guess.matches('{').count() as i64 - 3 * ranges(guess) as i64);
    let gives_all = |guess: &String| lines.iter().all(|it| it.word(assignment, guess) == it.line);
    guesses.into_iter().find(gives_all)
}

/// Every way to put placeholders for their values in `rest`. `last` is the character before it.
fn guess(
    rest: &str,
    so_far: String,
    last: Option<char>,
    values: &[(&str, String)],
    found: &mut Vec<String>,
) {
    let Some(next) = rest.chars().next() else { return found.push(so_far) };
    // A value is no part of a longer number or word, but may touch one of the other kind: `b2`.
    let joins = |a: Option<char>, b: Option<char>| {
        a.zip(b).is_some_and(|(a, b)| {
            (a.is_numeric() && b.is_numeric()) || (a.is_alphabetic() && b.is_alphabetic())
        })
    };
    for (name, value) in values.iter().filter(|(name, value)| name != value) {
        if let Some(after) = rest.strip_prefix(value.as_str())
            && !joins(last, Some(next))
            && !joins(value.chars().last(), after.chars().next())
            && found.len() < MOST_GUESSES
        {
            guess(after, format!("{so_far}{name}"), value.chars().last(), values, found);
        }
    }
    guess(&rest[next.len_utf8()..], format!("{so_far}{next}"), Some(next), values, found);
}

/// The words by which these lines call two humans, such as `Red` and `Yellow`: all that differs
/// between the two sides' lines, apart from their marks and names.
pub fn sides(lines: &[Said], assignment: &Assignment) -> Option<[String; 2]> {
    let first = lines.iter().find(|said| said.number == 1)?;
    let second = lines.iter().find(|said| said.number == 2 && said.board == first.board)?;
    let words = |said: &Said| -> Vec<String> {
        let mark = said.word(assignment, "{mark}");
        let words = said.line.split(|it: char| !it.is_alphabetic());
        words
            .filter(|word| !word.is_empty() && *word != mark && !NAMES.contains(word))
            .map(String::from)
            .collect()
    };
    let (one, other) = (words(first), words(second));
    let head = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let (one, other) = (&one[head..], &other[head..]);
    let tail = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
    let sides = [one, other].map(|words| words[..words.len() - tail].join(" "));
    sides.iter().all(|side| !side.is_empty() && !holds_a_name(side)).then_some(sides)
}
