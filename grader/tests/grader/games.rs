//! Every game, seating and notation, with the reference game as the submission.

use crate::support::*;
use std::fs;

/// The reference under this file passes `--strict`, and every check that applies is reached
/// unless its computer prevents that.
fn conforms(game: &str, file: &str) -> Report {
    let folder = Folder::of(&[("course.toml", file)]);
    let options = "--strict --assignment course.toml --allow-read course.toml";
    let mut check = folder.grader(&format!("check --format json --seed 1 {options} --"));
    check.args([env!("CARGO_BIN_EXE_grader"), "reference", game, "--assignment"]);
    let report = Report::of(check.arg(folder.path("course.toml")));
    assert_eq!(report.0["verdict"], "pass", "{file}: {:?}", report.ids("fail"));
    assert_eq!(report.ids("warn"), [""; 0], "{file}");
    let is_prevented = |check: &serde_json::Value| check["obstacle"] == "strong-play";
    assert!(report.checks("unreached").all(is_prevented), "{file}: {:?}", report.ids("unreached"));
    report
}

fn shipped(name: &str) -> String {
    source(&format!("fixtures/assignments/{name}.toml"))
}

#[test]
fn the_reference_conforms_for_one_human() {
    for game in ["connect4", "treblecross", "tictactoe"] {
        let report = check_reference(&Folder::of(&[]), "--strict", game);
        assert_eq!((&report.0["game"], &report.0["verdict"]), (&game.into(), &"pass".into()));
        assert_eq!(report.0["two_computers"], true, "{game}");
    }
}

#[test]
fn the_reference_conforms_to_each_shipped_tictactoe_file() {
    for name in ["gomoku", "gomoku-cs", "strip", "strip-cs"] {
        let report = conforms("tictactoe", &shipped(name));
        assert_eq!((&report.0["strategy"]["level"], report.points()), (&"tactical".into(), 28.0));
    }
}

#[test]
fn five_in_a_row_is_rated_by_its_tactics() {
    let report = conforms("connect4", &shipped("connect5"));
    let rating = &report.0["strategy"];
    assert_eq!((&rating["level"], &rating["tactics_only"]), (&"tactical".into(), &true.into()));
}

#[test]
fn two_humans_make_every_line_of_every_game() {
    for (game, rules, lines) in [
        ("connect4", "", 69),
        ("treblecross", "", 24),
        ("tictactoe", "", 8),
        ("tictactoe", "size = [1, 20]", 18),
        ("tictactoe", "min_size = 3\nmax_size = 6", 8),
        ("tictactoe", "size = [15, 15]\nline = 5\nmoves = 'b2'\nexact_line = true", 572),
    ] {
        let file = format!("format = 1\ngame = '{game}'\n[rules]\nplayers = 'two-humans'\n{rules}");
        let report = conforms(game, &file);
        assert_eq!(report.ids("unreached"), [""; 0], "{file}");
        assert_eq!(report.0["coverage"][0]["won"].as_array().unwrap().len(), lines, "{file}");
        assert!(report.ids("pass").contains(&"win.second.row") && report.0["strategy"].is_null());
        assert_eq!((report.points(), &report.0["score"]["max"]), (20.0, &20.0.into()));
    }
}

#[test]
fn the_reference_conforms_in_every_notation() {
    for moves in ["row col", "row,col", "b2", "keypad", "two-prompts"] {
        for more in ["players = 'two-humans'\nfirst_number = 0", "first_row = 'bottom'"] {
            let file =
                format!("format = 1\ngame = 'tictactoe'\n[rules]\nmoves = '{moves}'\n{more}");
            conforms("tictactoe", &file);
        }
    }
    conforms("connect4", "format = 1\ngame = 'connect4'\n[rules]\nmoves = 'letter'\nsize = [5, 6]");
}

const NO_FALLING_DIAGONAL: [&str; 2] = ["(1, 1), ", ""];

#[test]
fn a_failure_of_two_humans_is_shrunk_saved_and_replayed() {
    let sample = "samples/tictactoe_two_humans.py";
    let folder = Folder::of(&[
        ("course.toml", &shipped("tictactoe-two-humans")),
        ("right.py", &source(sample)),
        ("wrong.py", &edited(sample, &[NO_FALLING_DIAGONAL])),
    ]);
    let report = check(&folder, "--assignment course.toml --save failed wrong.py");
    let [failure] = report.checks("fail").collect::<Vec<_>>()[..] else { panic!("{report:?}") };
    assert_eq!(failure["id"], "win.second.diagonal-down");
    assert_eq!(failure["evidence"]["game"]["moves"].as_array().unwrap().len(), 6);
    let saved = fs::read_to_string(folder.path("failed/win.second.diagonal-down.toml")).unwrap();
    assert!(saved.contains("starter = \"two-humans\"") && saved.contains("outcome = \"second\""));
    let replay = "replay --assignment course.toml failed/win.second.diagonal-down.toml";
    folder.grader(&format!("{replay} wrong.py")).assert().code(1);
    folder.grader(&format!("{replay} right.py")).assert().success();
}

#[test]
fn a_board_that_ignores_its_size_is_one_fault() {
    let fixed = ["    state = [[EMPTY]", "    rows = cols = 3\n    state = [[EMPTY]"];
    let folder = Folder::of(&[
        ("course.toml", "format = 1\ngame = 'tictactoe'\nrules = { min_size = 3, max_size = 6 }"),
        ("game.py", &edited("samples/tictactoe.py", &[fixed])),
    ]);
    assert_eq!(check(&folder, "--assignment course.toml game.py").ids("fail"), ["interface.size"]);
}
