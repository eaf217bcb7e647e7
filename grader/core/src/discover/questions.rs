//! The answers that a set-up question may take, guessed from its words.
//!
//! A wrong guess costs only a try: an answer is kept once games have been played through it.

use crate::letters::fold;
use crate::observe::{is_pause, offers_rematch};
use crate::record::Screen;
use piskvorky::assignment::NAMES;
use piskvorky::rules::Seats;
use regex_lite::Regex;

/// A menu is looked for in this many lines above the prompt.
const MENU_LINES: usize = 8;
const MOST_OPTIONS: usize = 6;
/// Tried at any question, after what its words suggest.
const USUAL_ANSWERS: [&str; 9] = ["1", "y", "X", "a", "2", "yes", "h", "0", ""];

/// What a question asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Enter,
    Name,
    Rows,
    Cols,
    Size,
    /// One of a few answers, or something that its words do not tell.
    Choice,
    /// The choice that decides who starts.
    Starter,
}

/// A set-up question, and the answer that leads to a game.
#[derive(Clone, Debug)]
pub struct Question {
    /// All that was printed since the last answer.
    pub screen: Screen,
    pub asked: Asked,
    /// It may hold the placeholders of `program.answers`.
    pub answer: String,
    /// The answers that its words offer.
    pub options: Vec<String>,
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is a pattern")
}

/// The last line that holds a letter, since a bare `>` may follow the question.
pub fn prompt(screen: &Screen) -> &str {
    let mut last = screen.lines.iter().rev().take(2).map(|line| line.text.as_str());
    last.find(|text| text.contains(char::is_alphabetic)).unwrap_or_default()
}

/// The answers to try, the likeliest first, and whether the words show that no move is wanted.
/// `earlier` are the questions before this one.
pub fn guesses(
    screen: &Screen,
    earlier: &[Question],
    line: usize,
    seats: Seats,
) -> (Vec<Question>, bool) {
    let words = fold(prompt(screen));
    let says = |pattern: &str| regex(pattern).is_match(&words);
    let names = earlier.iter().filter(|it| it.asked == Asked::Name).count();
    let name = NAMES[names % NAMES.len()];
    let rows = says(r"\b(rows|height|high|tall|radku|radky|riadkov|vysk\w+|zeilen|hoe?he)\b");
    let cols = says(r"\b(columns|cols|width|wide|sloupcu|stlpcov|sirk\w+|spalten|breite)\b");
    let named: Option<(Asked, String)> = if is_pause(screen) {
        Some((Asked::Enter, String::new()))
    } else if says(r"\b(names?|nick\w*|jmen\w+|meno|volas|prezd\w+|heis+t|heißt|who are you|nombre|nom|prenom|nome|imie)\b") {
        Some((Asked::Name, name.to_owned()))
    } else if says(r"in a row|to win|v rade|k vyhre|gewinn") && says(r"many|number|kolik|kolko|viele") {
        Some((Asked::Choice, line.to_string()))
    } else if says(r"\b(rounds|games|kol|her|runden)\b") && says(r"many|number|kolik|pocet|viele") {
        Some((Asked::Choice, "1".to_owned()))
    } else if rows && cols {
        Some((Asked::Choice, "{rows} {cols}".to_owned()))
    } else if rows {
        Some((Asked::Rows, "{rows}".to_owned()))
    } else if cols {
        Some((Asked::Cols, "{cols}".to_owned()))
    } else {
        let is_size = says(r"size|dimension|length|velikost|velkost|rozmer|delk|dlzk|gro(ss|ß)e|groesse");
        is_size.then(|| (Asked::Size, "{size}".to_owned()))
    };
    let options = options(screen, seats);
    let is_sure = matches!(named, Some((Asked::Name | Asked::Enter, _))) || offers_rematch(screen);
    let others = options.iter().map(String::as_str).chain(USUAL_ANSWERS);
    let others = others.map(|answer| (Asked::Choice, answer.to_owned()));
    let mut found: Vec<Question> = Vec::new();
    for (asked, answer) in named.into_iter().chain(others).chain([(Asked::Name, name.to_owned())]) {
        if found.iter().all(|it| it.answer != answer) {
            found.push(Question { screen: screen.clone(), asked, answer, options: options.clone() });
        }
    }
    if is_pause(screen) {
        found.truncate(1);
    }
    (found, is_sure)
}

/// The answers that a prompt or its menu offers. Those that lead to a game of these players
/// come first, and those that lead out of the program last.
fn options(screen: &Screen, seats: Seats) -> Vec<String> {
    let asking = prompt(screen);
    let first = screen.lines.len().saturating_sub(MENU_LINES);
    // Each is an answer, with the words that explain it.
    let mut offered: Vec<(String, String)> = Vec::new();
    let entry = regex(r"(?:^|[\s(\[,])(\w)\s*(?:[).:=\]]|- |for |pro |pre )");
    for line in screen.lines[first..].iter().map(|line| line.text.as_str()) {
        let entries: Vec<_> = entry.captures_iter(line).filter_map(|it| it.get(1)).collect();
        for (index, answer) in entries.iter().enumerate() {
            let end = entries.get(index + 1).map_or(line.len(), |next| next.start());
            let meaning = &line[answer.end()..end];
            if meaning.contains(char::is_alphabetic) {
                offered.push((answer.as_str().to_owned(), fold(meaning)));
            }
        }
    }
    let listed = regex(r#"(\w+)['"]?\s*(?:/|\bor\b|\bnebo\b|\balebo\b|\boder\b)|(?:/|\bor\b|\bnebo\b|\balebo\b|\boder\b)\s*['"]?(\w+)|['"(\[](\w+)['")\]]|\b(\d+)\b"#);
    // A separator belongs to the words on both its sides, so it is doubled.
    let doubled = regex(r"(/|\b(or|nebo|alebo|oder)\b)").replace_all(asking, " $1 # $1 ");
    for found in listed.captures_iter(&doubled) {
        let answer = found.iter().skip(1).flatten().next().map_or("", |it| it.as_str());
        offered.push((answer.to_owned(), fold(answer)));
    }
    let leaves = regex(r"quit|exit|leave|rules|help|instruct|score|load|konec|koniec|ukonc|pravidl|ende|regeln");
    let computer = regex(r"\b(comput\w*|cpu|ai|bot|pc|pocitac\w*|machine|single\w*|one player|1 player|easy|lehk\w+|leicht)\b");
    offered.sort_by_key(|(_, meaning)| {
        (leaves.is_match(meaning), computer.is_match(meaning) != seats.has_computer())
    });
    let mut answers = Vec::new();
    for (answer, _) in offered {
        answers.extend((!answers.contains(&answer)).then_some(answer));
    }
    answers.truncate(MOST_OPTIONS);
    answers
}
