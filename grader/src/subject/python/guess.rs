//! Which game a source is meant to be. It reads the text, since the file may not even parse.

use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use regex_lite::Regex;

const CONNECT4_WORDS: &[&str] = &[
    "human_starts",
    "sloup",
    "stlp",
    "column",
    "cols",
    "rows",
    "radk",
    "riadk",
    "diagon",
    "symbol",
];
const TREBLECROSS_WORDS: &[&str] =
    &["who_starts", "pozic", "zadaj tah", "na tahu:", "xxx\"", "xxx'", "jednorozm", "treblecross"];

pub fn game_of(source: &str) -> Option<Game> {
    let source = source.replace('\0', "").to_lowercase();
    by_signature(&source).or_else(|| by_words(&source))
}

fn by_signature(source: &str) -> Option<Game> {
    Game::ALL.iter().copied().find(|&game| {
        let function = Assignment::built_in(game).python.game;
        let names = function.parameters.iter().filter_map(|each| each.split('=').next());
        let first = names.take(1).collect::<String>();
        let pattern = format!(r"def\s+{}\s*\(\s*{first}\b", function.name);
        let starts_so = Regex::new(&pattern).is_ok_and(|pattern| pattern.is_match(source));
        starts_so && parameter_count(source, &function.name) == Some(function.parameters.len())
    })
}

fn parameter_count(source: &str, function: &str) -> Option<usize> {
    let definition = Regex::new(&format!(r"def\s+{function}\s*\(([^)]*)\)")).ok()?;
    let list = definition.captures(source)?.get(1)?.as_str();
    Some(list.split(',').filter(|each| !each.trim().is_empty()).count())
}

fn by_words(source: &str) -> Option<Game> {
    let count = |words: &[&str]| words.iter().filter(|word| source.contains(**word)).count();
    let (mut connect4, mut treblecross) = (count(CONNECT4_WORDS), count(TREBLECROSS_WORDS));
    // Only a board with rows is indexed twice.
    match Regex::new(r"\w\[[^\]:]+\]\[[^\]:]+\]").ok()?.is_match(source) {
        true => connect4 += 2,
        false if source.contains("input") => treblecross += 1,
        false => {}
    }
    connect4 += 2 * usize::from(parameter_count(source, "tictactoe") == Some(3));
    treblecross += 2 * usize::from(source.contains("'h'") || source.contains("\"h\""));
    match connect4.abs_diff(treblecross) {
        0 | 1 => None,
        _ if connect4 > treblecross => Some(Game::Connect4),
        _ => Some(Game::Treblecross),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_signature_outweighs_the_words() {
        let source = "# rows, cols, column\ndef tictactoe(size: int, who_starts='h')\n  a[1][2]";
        assert_eq!(game_of(source), Some(Game::Treblecross));
    }

    #[test]
    fn words_decide_where_the_names_are_other() {
        let source = "def hra(radky, sloupce):\n    plan[r][s] = input()";
        assert_eq!(game_of(source), Some(Game::Connect4));
        assert_eq!(game_of("pozicia = input('Zadaj tah: ')"), Some(Game::Treblecross));
        assert_eq!(game_of("print('hello')"), None);
    }
}
