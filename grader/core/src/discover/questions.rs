//! The answers that a set-up question may take, guessed from its words.
//!
//! A wrong guess costs only a try: an answer is kept once games have been played through it.

use crate::letters::fold;
use crate::observe::{is_pause, offers_rematch};
use crate::record::Screen;
use piskvorky::assignment::{Assignment, NAMES};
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
    assignment: &Assignment,
) -> (Vec<Question>, bool) {
    let names = earlier.iter().filter(|it| it.asked == Asked::Name).count();
    let name = (Asked::Name, NAMES[names % NAMES.len()].to_owned());
    let mut options = options(screen, assignment.seats());
    let told = told_by_words(screen, earlier, assignment.rules.line).map(|told| match told.0 {
        Asked::Name => name.clone(),
        _ => told,
    });
    let board = assignment.default_board();
    let usual_size = match told {
        Some((Asked::Rows, _)) => Some(board.rows),
        Some((Asked::Cols | Asked::Size, _)) => Some(board.cols),
        _ => None,
    };
    if let Some(usual) = usual_size {
        // These are the ends of a range, which the usual size may lie outside of.
        options.sort_by_key(|it| it.parse().map_or(usize::MAX, |size: usize| size.abs_diff(usual)));
    }
    let is_sure = matches!(told, Some((Asked::Name | Asked::Enter, _))) || offers_rematch(screen);
    let choice = |answer: &str| (Asked::Choice, answer.to_owned());
    // A name comes before the usual answers, since a question for one would take those too.
    let answers = (told.into_iter().chain(options.iter().map(|it| choice(it))))
        .chain([name])
        .chain(USUAL_ANSWERS.map(choice));
    let mut found: Vec<Question> = Vec::new();
    for (asked, answer) in answers.take(if is_pause(screen) { 1 } else { usize::MAX }) {
        if found.iter().all(|it| it.answer != answer) {
            let (screen, options) = (screen.clone(), options.clone());
            found.push(Question { screen, asked, answer, options });
        }
    }
    (found, is_sure)
}

/// What a question asks for by its words, and the answer to that.
fn told_by_words(screen: &Screen, earlier: &[Question], line: usize) -> Option<(Asked, String)> {
    let words = fold(prompt(screen));
    let says = |pattern: &str| regex(pattern).is_match(&words);
    let counts = says(r"many|number|kolik|kolko|pocet|viele|anzahl|cuant|combien");
    let rows =
        says(r"\b(rows|height|high|tall|radku|radky|riadkov|vysk\w+|zeilen|hoe?he|filas|lignes)\b");
    let cols = says(
        r"\b(columns|cols|width|wide|sloupcu|stlpcov|sirk\w+|spalten|breite|columnas|colonnes)\b",
    );
    let (asked, answer) = if is_pause(screen) {
        (Asked::Enter, "")
    } else if says(
        r"\b(names?|nick\w*|jmen\w+|meno|volas|prezd\w+|heis+t|heißt|who are you|nombre del?|nom|prenom|nome|imie)\b",
    ) {
        (Asked::Name, "")
    } else if counts && says(r"in a row|to win|v rade|k vyhre|gewinn") {
        return Some((Asked::Choice, line.to_string()));
    } else if counts && says(r"\b(rounds|games|kol|her|runden)\b") {
        (Asked::Choice, "1")
    } else if rows && cols {
        (Asked::Choice, "{rows} {cols}")
    } else if rows {
        (Asked::Rows, "{rows}")
    } else if cols {
        (Asked::Cols, "{cols}")
    } else if says(
        r"size|dimension|length|how long|velikost|velkost|rozmer|delk|dlzk|gro(ss|ß)e|groesse|lae?nge|tamano|taille",
    ) || (counts
        && says(r"cells|boxes|squares|fields|spaces|pol[ie]|felder|casillas|cases"))
        || (counts && says(r"\d\D{1,5}([5-9]|\d\d)\b"))
        || says(r"\b[3-9]\D{1,5}\d\d\b")
    {
        (Asked::Size, "{size}")
    } else if says(
        r"\b(symbol\w*|mark|marker|piece|token|character|letter|znak|znack\w+|zeichen)\b",
    ) {
        let is_taken = earlier.iter().any(|it| it.answer == "X");
        (Asked::Choice, if is_taken { "O" } else { "X" })
    } else {
        return None;
    };
    Some((asked, answer.to_owned()))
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
    let listed = regex(
        r#"(\w+)['"]?\s*(?:/|\bor\b|\bnebo\b|\balebo\b|\boder\b)|(?:/|\bor\b|\bnebo\b|\balebo\b|\boder\b)\s*['"]?(\w+)|['"(\[](\w+)['")\]]|\b(\d+)\b"#,
    );
    // A separator belongs to the words on both its sides, so it is doubled.
    let doubled = regex(r"(/|\b(or|nebo|alebo|oder)\b)").replace_all(asking, " $1 # $1 ");
    for found in listed.captures_iter(&doubled) {
        let answer = found.iter().skip(1).flatten().next().map_or("", |it| it.as_str());
        offered.push((answer.to_owned(), fold(answer)));
    }
    let leaves = regex(
        r"quit|exit|leave|rules|help|instruct|score|load|konec|koniec|ukonc|pravidl|ende|regeln",
    );
    let computer = regex(
        r"\b(comput\w*|cpu|ai|bot|pc|pocitac\w*|machine|single\w*|one player|1 player|easy|lehk\w+|leicht)\b",
    );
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
