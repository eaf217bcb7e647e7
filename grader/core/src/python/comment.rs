//! Finds the comment that says how the computer plays.

use crate::letters::fold;
use crate::record::python::{Comment, Facts, StrategyComment};

/// How words about playing begin, in Czech, Slovak and English.
const PLAY: &[&str] = &[
    "strateg",
    "takti",
    "tactic",
    "algorit",
    "heurist",
    "minimax",
    "negamax",
    "alfa",
    "alpha",
    "monte",
    "grundy",
    "chytr",
    "chytre",
    "inteligen",
    "intelligen",
    "hloup",
    "hlup",
    "sikovn",
    "mudr",
    "clever",
    "smart",
    "dumb",
    "stupid",
    "naiv",
    "greedy",
    "blok",
    "zablok",
    "block",
    "brani",
    "zabran",
    "obran",
    "defen",
    "utoc",
    "attack",
];
/// Words about chance are weaker signs: they are as often about the starter or `random`.
const CHANCE: &[&str] = &["nahod", "random"];
const COMPUTER: &[&str] =
    &["pocitac", "computer", "pc", "ai", "ui", "bot", "cpu", "robot", "program"];
const DOING: &[&str] = &[
    "hraje", "hraj", "hra", "zahra", "vyb", "vol", "zvol", "snaz", "zkou", "skus", "hled", "hlad",
    "dav", "haz", "umi", "vie", "play", "pick", "choos", "tr", "look", "take", "select", "always",
];
const DIRECTIVES: &[&str] = &["!", "-*-", "coding", "vim:", "pylint", "type:", "noqa", "fmt:"];
/// Prose of this many words may describe a strategy in words that are not listed here.
const PARAGRAPH_WORDS: usize = 12;
const MOST_CHARACTERS: usize = 4000;

pub fn find(facts: &Facts, game: &str, strategy: &str) -> Option<StrategyComment> {
    let helpers = facts.strategy_alone(game, strategy);
    let is_about_play = |name: &str| name == strategy || names_the_computer(name);
    let named = facts.statements.iter().filter(|s| s.name.as_deref().is_some_and(is_about_play));
    let places: Vec<_> = helpers.into_iter().chain(named).collect();
    let mut ranked: Vec<(usize, Comment)> = Vec::new();
    for block in blocks(facts) {
        let words = words(&block.text);
        // It belongs to the statement that it lies in or stands before.
        let owner = facts.statements.iter().find(|statement| statement.end >= block.end);
        let owner = owner.filter(|owner| owner.line <= block.end + 4);
        // One at the end of an import is about that import, wherever it lies.
        let code = facts.line(block.line).trim_start();
        let owner = owner.filter(|_| !code.starts_with("import ") && !code.starts_with("from "));
        let trails =
            places.iter().any(|place| (1..=2).contains(&block.line.wrapping_sub(place.end)));
        let at_strategy = owner.is_some_and(|owner| owner.name.as_deref() == Some(strategy));
        let at_helper = owner.is_some_and(|owner| places.iter().any(|p| p.line == owner.line));
        let (on_chance, on_computer) =
            (begins(&words, CHANCE), words.iter().any(|it| is_computer(it)));
        let on_play = begins(&words, PLAY)
            || (on_computer && begins(&words, DOING))
            || (on_chance && (on_computer || at_helper));
        let rank = match words.len() {
            0 => continue,
            _ if on_play && at_strategy => 5,
            _ if on_play && (at_helper || words.len() > 2) => 4,
            2.. if at_strategy => 3,
            3.. if at_helper => 2,
            count if count >= PARAGRAPH_WORDS || on_play || on_chance || trails => 1,
            _ => continue,
        };
        ranked.push((rank, block));
    }
    let (rank, best) = ranked.iter().max_by_key(|(rank, block)| (*rank, block.text.len()))?;
    let quoted = ranked.iter().filter(|(other, block)| *other >= 3 || block.line == best.line);
    let text = quoted.map(|(_, block)| block.text.as_str()).collect::<Vec<_>>().join("\n\n");
    let text = text.chars().take(MOST_CHARACTERS).collect();
    Some(StrategyComment { line: best.line, text, is_sure: *rank > 1 })
}

/// The comments in order, with those on adjacent lines joined.
fn blocks(facts: &Facts) -> Vec<Comment> {
    let is_directive = |text: &str| DIRECTIVES.iter().any(|start| text.starts_with(start));
    let mut comments: Vec<_> = facts.comments.iter().filter(|c| !is_directive(&c.text)).collect();
    comments.sort_by_key(|comment| comment.line);
    let mut blocks: Vec<Comment> = Vec::new();
    for comment in comments {
        let text = comment.text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n");
        match blocks.last_mut() {
            Some(block) if comment.line <= block.end + 1 => {
                block.text = format!("{}\n{text}", block.text);
                block.end = comment.end;
            }
            _ => blocks.push(Comment { text, ..*comment }),
        }
    }
    blocks
}

/// In lower case and without diacritics.
fn words(text: &str) -> Vec<String> {
    fold(text)
        .split(|c: char| !c.is_alphabetic())
        .filter(|w| !w.is_empty())
        .map(String::from)
        .collect()
}

fn begins(words: &[String], stems: &[&str]) -> bool {
    words.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)))
}

fn is_computer(word: &str) -> bool {
    COMPUTER.iter().any(|name| word == *name || (name.len() > 5 && word.starts_with(name)))
}

fn names_the_computer(function: &str) -> bool {
    let words = words(function);
    begins(&words, &["strateg"]) || words.iter().any(|word| is_computer(word))
}
