//! A new game should need no change outside `src/games/`, so nothing there may ask which it is.

use crate::support::shipped;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn asks_which_game(line: &str) -> bool {
    // `Game::ALL` and functions are fine. A variant is a capital and a small letter.
    let names_variant = line.split("Game::").skip(1).any(|rest| match rest.as_bytes() {
        [b'*' | b'{', ..] => true,
        [first, second, ..] => first.is_ascii_uppercase() && second.is_ascii_lowercase(),
        _ => false,
    });
    let asks = names_variant || line.contains("has_one_row") || line.contains("shares_marks");
    asks && !line.trim_start().starts_with("//")
}

#[test]
fn only_the_games_ask_which_game_it_is() {
    let mut found = Vec::new();
    for path in sources(&shipped("src")) {
        let text = std::fs::read_to_string(&path).unwrap();
        let asking = text.lines().filter(|line| asks_which_game(line));
        found.extend(asking.map(|line| (path.clone(), line.to_owned())));
    }
    let (inside, outside): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|(path, _)| path.starts_with(shipped("src/games")));
    assert!(!inside.is_empty(), "the search finds nothing, even where it should");
    assert!(outside.is_empty(), "{outside:#?}");
}
