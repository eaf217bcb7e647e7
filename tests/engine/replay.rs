//! `piskvorky replay`, `--record`, and the fixtures that are refused.

use crate::support::{piskvorky, printed, shipped, write};
use piskvorky::fixture::{Fixture, corpus};
use predicates::prelude::*;
use predicates::str::{contains, ends_with};
use std::fs::read_to_string;
use tempfile::tempdir;

const GAME: &str = r#"format = 1
game = "treblecross" # a teacher's remark
size = 5
starter = "human"
typed = [1, 3]
script = [2]
outcome = "human"
"#;

#[test]
fn the_built_in_fixtures_replay() {
    piskvorky("replay").assert().success().stdout(ends_with(format!("\n{} ok\n", corpus().len())));
}

#[test]
fn transcripts_follow_the_assignment() {
    let mut replay = piskvorky("replay --show --assignment");
    replay.arg(shipped("fixtures/assignments/treblecross-en.toml"));
    replay.assert().success().stdout(contains("You lose!").and(contains("Zadaj").not()));
}

#[test]
fn a_changed_transcript_gets_a_diff_and_update_mends_it() {
    let folder = tempdir().unwrap();
    let path = write(&folder, "game.toml", GAME);
    piskvorky("replay --update")
        .arg(folder.path())
        .assert()
        .success()
        .stdout(ends_with("1 updated\n"));
    let complete = read_to_string(&path).unwrap();
    assert!(complete.starts_with(GAME) && complete.contains("Vyhral si!"));

    write(&folder, "game.toml", complete.replace("Vyhral", "Prehral"));
    let diff = contains("-Prehral si!\n+Vyhral si!\n").and(contains("--update"));
    piskvorky("replay").arg(&path).assert().code(1).stdout(diff);
    piskvorky("replay --update").arg(&path).assert().success();
    assert_eq!(read_to_string(&path).unwrap(), complete);
}

#[test]
fn a_refused_fixture_does_not_stop_the_others() {
    let folder = tempdir().unwrap();
    write(&folder, "a.toml", GAME.replace("[2]", "[1]"));
    write(&folder, "b.toml", GAME);
    let report = contains("a.toml:6: move 1 of the script").and(ends_with("1 ok, 1 refused\n"));
    piskvorky("replay").arg(folder.path()).assert().code(2).stdout(report);
}

#[test]
fn replaying_nothing_is_no_success() {
    piskvorky("replay")
        .arg(tempdir().unwrap().path())
        .assert()
        .code(2)
        .stderr(contains("no .toml"));
    let mut other_game = piskvorky("replay fixtures/games/treblecross --assignment");
    other_game
        .arg("fixtures/assignments/connect4.toml")
        .assert()
        .code(2)
        .stdout(contains("skipped"));
}

#[test]
fn each_mistake_is_refused_with_its_line_and_cause() {
    let mistakes = [
        ("[2]", "[1]"),
        ("[2]", "[6]"),
        ("[2]", "[]"),
        ("[1, 3]", "[1, 3, 5]"),
        ("[1, 3]", "[1, 3.5]"),
        ("[1, 3]", r#"["1\n3"]"#),
        ("outcome = \"human\"", "outcome = \"draw\""),
        ("outcome = \"human\"", ""),
        ("starter", "startr"),
        ("treblecross", "chess"),
        ("size = 5", "size = [5, 5]"),
        ("size = 5", "size = 1000000000000"),
        ("script = [2]", "seed = 1"),
        ("script = [2]", "seed = 1\nlevel = \"strong\""),
        ("format = 1", "format = 2"),
    ];
    let errors = mistakes.map(|(right, wrong)| {
        Fixture::parse(&GAME.replace(right, wrong), "game.toml", None).unwrap_err().to_string()
    });
    insta::assert_snapshot!(errors.join("\n\n"));
}

#[test]
fn each_mistake_in_moves_and_players_is_refused_with_its_line_and_cause() {
    let game = "format = 1\ngame = 'tictactoe'\nsize = [3, 3]\nmoves = 'b2'\nstarter = 'two-humans'\n\
        typed = ['a1', 'a2', 'b1', 'b2', 'c1']\noutcome = 'first'\n";
    Fixture::parse(game, "game.toml", None).unwrap();
    let mistakes = [
        ("[3, 3]", "9"),
        ("moves = 'b2'", "moves = 'letter'"),
        ("'tictactoe'", "'connect4'"),
        ("'tictactoe'", "'tictactoeexact'"),
        (
            "'tictactoe'\nsize = [3, 3]\nmoves = 'b2'",
            "'connect4'\nsize = [3, 3]\nexact_line = true",
        ),
        ("'first'", "'second'"),
        ("'two-humans'", "'two-humans'\nscript = ['c3']"),
        ("'two-humans'", "'human'\nscript = [5]"),
        ("'two-humans'", "'human'\nscript = ['a4']"),
    ];
    let errors = mistakes.map(|(right, wrong)| {
        Fixture::parse(&game.replace(right, wrong), "game.toml", None).unwrap_err().to_string()
    });
    insta::assert_snapshot!(errors.join("\n\n"));
}

#[test]
fn a_recording_holds_the_screen_and_replays() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("moje hra č. 1.toml");
    for arguments in ["connect4 4 5 c --script=-1,2", "treblecross 12 0", "connect4 5 5 cc"] {
        let mut game = piskvorky(&format!("{arguments} --echo --seed 3 --record"));
        let screen = printed(game.arg(&path).write_stdin(b"\"x\\\xff\x1b \n1\n1\n1\n1\n2\n3\n"));
        assert_eq!(Fixture::load(&path, None).unwrap().transcript, screen);
        piskvorky("replay").arg(&path).assert().success().stdout(ends_with("\n1 ok\n"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_recording_that_cannot_be_kept_is_refused_before_the_game() {
    let folder = tempdir().unwrap();
    let essay = write(&folder, "essay.txt", "my thesis");
    for (path, cause) in [(&essay, "is no fixture"), (&folder.path().join("a/b"), "cannot write")] {
        piskvorky("connect4 --record")
            .arg(path)
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(cause));
    }
    assert_eq!(read_to_string(essay).unwrap(), "my thesis");
}
