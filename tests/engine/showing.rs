//! `--lang` and `--board-first`: the same game, shown otherwise.

use crate::support::{piskvorky, printed, shipped};
use predicates::str::contains;

fn screen(arguments: &str) -> String {
    printed(piskvorky(&format!("{arguments} --seed 1 --echo")).write_stdin("x\n1\n2\n3\n"))
}

#[test]
fn english_is_the_english_file_after_an_empty_board() {
    for game in ["connect4 4 4", "treblecross 9"] {
        let name = game.split(' ').next().unwrap();
        let mut by_file = piskvorky(&format!("{game} --seed 1 --echo --board-first --assignment"));
        by_file.arg(shipped(&format!("fixtures/assignments/{name}-en.toml")));
        let english = screen(&format!("{game} --lang en"));
        assert_eq!(english, printed(by_file.write_stdin("x\n1\n2\n3\n")));
        assert!(english.contains("\n\nYour turn\nWhich") && english.contains("Invalid move."));
    }
    assert_eq!(screen("tictactoe --lang en"), screen("tictactoe"));
}

#[test]
fn the_board_comes_first_once_and_changes_nothing_else() {
    let board = "\n\n\n- - -\n0 1 2\n\n";
    assert_eq!(screen("connect4 3 3 --board-first"), format!("{board}{}", screen("connect4 3 3")));
    assert_eq!(screen("tictactoe --board-first"), screen("tictactoe"));
}

#[test]
fn a_game_played_in_english_replays() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = piskvorky("connect4 --lang en --record game.toml");
    game.current_dir(&folder).write_stdin("1\n2\n").assert().success();
    piskvorky("replay game.toml").current_dir(&folder).assert().success().stdout(contains("1 ok"));
}

#[test]
fn a_course_has_its_own_words() {
    let mut game = piskvorky("connect4 --lang en --assignment course.toml");
    game.assert().code(2).stderr(contains("cannot be used with"));
}
