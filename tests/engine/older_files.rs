//! Files that were written for earlier releases.

use crate::support::{course, course_text, piskvorky, printed, shipped, write};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::Fixture;
use piskvorky::rules::Game;
use predicates::str::contains;

#[test]
fn a_whole_built_in_file_of_a_games_first_release_means_what_it_meant() {
    for game in [Game::Connect4, Game::Treblecross, Game::Tictactoe] {
        let stored = Assignment::load(shipped(&format!("tests/engine/stored/{game}.toml")));
        assert_eq!(stored, Ok(Assignment::built_in(game)));
    }
}

#[test]
fn hh_may_be_another_starters_word() {
    let folder = tempfile::tempdir().unwrap();
    for (key, usual) in [
        ("human_starts", "h"),
        ("computer_starts", "c"),
        ("random_starts", "0"),
        ("two_computers", "cc"),
    ] {
        let text = course_text(Game::Treblecross, &format!("program.{key} = 'hh'"));
        let path = write(&folder, "course.toml", text);
        let game = |word| piskvorky(&format!("treblecross 9 {word} --seed 1"));
        assert_eq!(printed(game("hh").arg("--assignment").arg(&path)), printed(&mut game(usual)));
        let listed_once = contains("hh").count(1);
        game("x").arg("--assignment").arg(&path).assert().code(2).stderr(listed_once);
    }
}

#[test]
fn texts_may_look_like_those_for_two_humans() {
    let texts = "[texts]\nnumbered_turn = 'Na tahu je hrac {player}'\nnumbered_wins = 'Vyhral hrac {player}!'";
    course(Game::Connect4, texts);
    course(
        Game::Treblecross,
        "[texts]\nhuman_turn = 'Na tahu: hrac 0'\nhuman_wins = 'Vyhral hrac 0'",
    );
}

#[test]
fn a_fixture_that_states_no_notation_holds_numbers_under_any_course() {
    let letters = course(Game::Connect4, "rules.moves = 'letter'");
    let fixture = Fixture::load(shipped("fixtures/games/connect4/sample.toml"), Some(&letters));
    assert_eq!(fixture.unwrap().under(&letters).unwrap().typed, ["f", "g", "e", "d"]);
}

#[test]
fn stated_answers_ask_nothing_and_settle_nothing() {
    let changes = "[program]\narguments = []\nanswers = ['Ada', '{rows}', '{cols}', '{starter}']";
    let mut expected = Assignment::built_in(Game::Connect4);
    expected.program.arguments.clear();
    expected.program.answers = ["Ada", "{rows}", "{cols}", "{starter}"].map(String::from).to_vec();
    assert_eq!(course(Game::Connect4, changes), expected);

    let folder = tempfile::tempdir().unwrap();
    let path = write(&folder, "course.toml", course_text(Game::Connect4, changes));
    let mut games = [(); 2].map(|()| piskvorky("connect4 --seed 1"));
    games[0].arg("--assignment").arg(path);
    let [own, usual] = games.map(|mut game| printed(game.write_stdin("3\n4\n")));
    assert_eq!(own, usual);
}

#[test]
fn a_file_for_two_humans_may_keep_what_concerns_a_computer() {
    for &game in Game::ALL {
        let whole = Assignment::built_in_text(game);
        let text = whole.replace("players = \"human-and-computer\"", "players = \"two-humans\"");
        let assignment = Assignment::parse(&text, "course.toml").unwrap();
        assert!(!assignment.seats().has_computer());
        assert_eq!(
            assignment.python.game.parameters.len(),
            assignment.default_board().size().len()
        );
    }
}
