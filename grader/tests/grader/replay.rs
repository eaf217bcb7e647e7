//! Failing games as fixtures: `--save`, `grader replay`, and a teacher's own.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

const STACK: &str = "format = 1\ngame = 'connect4'\nsize = [9, 13]\nstarter = 'human'\n\
    typed = [11, 11, 11, 11]\nscript = [3, 8, 5]\noutcome = 'human'\n";

#[test]
fn a_saved_game_fails_until_the_program_is_mended() {
    let folder = solution(&[NO_RISING_DIAGONAL]);
    folder.grader("check --seed 1 --save failed uloha04.py").assert().code(1);
    let saved: Vec<_> = fs::read_dir(folder.path("failed")).unwrap().flatten().collect();
    let [saved] = &saved[..] else { panic!("{saved:?}") };
    let replay = || folder.grader("replay").arg(saved.path()).arg("uloha04.py").assert();
    replay().code(1).stdout(contains("move for move").and(contains("diagonal-up")));
    folder.write("uloha04.py", source("samples/uloha04.py"));
    replay().code(0).stdout(contains("It goes right."));
    folder.grader("reference replay failed").assert().success();
}

#[test]
fn it_says_so_when_the_programs_randomness_keeps_it_from_following() {
    let unfinished = STACK.replace("'human'\n", "'computer'\n").replacen("11, 11]", "0, 1]", 1);
    let unfinished = unfinished.replace("[3, 8, 5]", "[3, 8, 5, 12, 6]");
    let unfinished = unfinished.replace("outcome = 'computer'", "outcome = 'unfinished'");
    let folder = Folder::of(&[("won.toml", STACK), ("open.toml", &unfinished)]);
    let replay = |file: &str, script: &str| {
        let mut command = folder.grader(&format!("replay {file} --"));
        let game = format!("reference connect4 --level random {script}");
        command.arg(env!("CARGO_BIN_EXE_grader")).args(game.split_whitespace()).assert()
    };
    replay("won.toml", "--script 3,8,5").code(0).stdout(contains("move for move"));
    replay("won.toml", "--script 0").code(0).stdout(contains("steered to the same ending"));
    replay("open.toml", "--script 3,9").code(2).stderr(contains("for only 2 of its 9"));
}

#[test]
fn a_hidden_fixture_finds_its_fault_and_keeps_its_secret() {
    let folder = solution(&[["behind >= 4:", "behind >= 4 and len(state[0]) != 13:"]]);
    folder.write("games/secret.toml", format!("{STACK}hidden = true"));
    assert_eq!(check(&folder, "uloha04.py").ids("fail"), [""; 0]);
    let teachers = check(&folder, "--fixtures games uloha04.py");
    let students = check(&folder, "--fixtures games --for-student uloha04.py");
    assert_eq!(teachers.categories("fail"), ["win"]);
    assert_eq!(teachers.ids("fail"), students.ids("fail"));
    assert_eq!(teachers.0["score"]["points"], students.0["score"]["points"]);
    let tells =
        |report: &Report| ["\"cols\":13", "9 × 13"].map(|it| report.0.to_string().contains(it));
    assert_eq!((tells(&teachers)[0], tells(&students)), (true, [false; 2]));
}
