//! Which game a source is meant to be. It reads the text, since the file may not even parse.

use crate::games::homework;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use regex_lite::Regex;

/// A game must show this many more signs than any other.
const LEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    /// It defines the function of that game's assignment.
    BySignature(Game),
    ByWords(Game),
}

pub fn game_of(source: &str) -> Option<Guess> {
    let source = source.replace('\0', "").to_lowercase();
    by_signature(&source).map(Guess::BySignature).or_else(|| by_words(&source).map(Guess::ByWords))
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
    let clues = |&game: &Game| (homework(game).source_clues(source), game);
    let mut ranked: Vec<_> = Game::ALL.iter().map(clues).collect();
    ranked.sort();
    let ((most, game), (next, _)) = (ranked.pop()?, ranked.pop()?);
    (most >= next + LEAD).then_some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_signature_outweighs_the_words() {
        let source = "# rows, cols, column\ndef tictactoe(size: int, who_starts='h')\n  a[1][2]";
        assert_eq!(game_of(source), Some(Guess::BySignature(Game::Treblecross)));
    }

    #[test]
    fn words_decide_where_the_names_are_other() {
        let source = "def hra(radky, sloupce):\n    plan[r][s] = input()";
        assert_eq!(game_of(source), Some(Guess::ByWords(Game::Connect4)));
        assert_eq!(
            game_of("pozicia = input('Zadaj tah: ')"),
            Some(Guess::ByWords(Game::Treblecross))
        );
        assert_eq!(game_of("print('hello')"), None);
    }
}
