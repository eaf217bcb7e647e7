//! `--rules-only`, and the same discovery in an ordinary check. The zoo holds its verdicts on
//! programs of many styles.

use crate::class::grades;
use crate::support::*;
use predicates::str::contains;

const NO_FALLING_DIAGONAL: [&str; 2] = [", (1, -1))", ")"];

fn rules_only(folder: &Folder, game: &str) -> Report {
    check(folder, &format!("--rules-only --game {game} game.py"))
}

fn sentences(report: &Report, field: &str) -> String {
    let all = report.0[field].as_array().into_iter().flatten();
    all.map(|it| it.as_str().unwrap()).collect::<Vec<_>>().join("\n")
}

/// It fails nothing and earns nothing, and gives this reason.
fn assert_not_followed(report: &Report, reason: &str) {
    assert_eq!((&report.0["verdict"], report.ids("fail")), (&"incomplete".into(), vec![]));
    assert!(sentences(report, "unsettled").contains(reason), "{}", report.0["unsettled"]);
    assert!(report.points() < 20.0);
}

#[test]
fn the_report_opens_with_what_was_understood() {
    let asks = ["side = 0\n", "side = 0\ninput('Your name? ')\n"];
    let folder = form("letter_columns", &[asks]);
    let text = printed(&mut folder.grader("check --rules-only --game connect4 game.py"));
    let opening: Vec<_> = text.lines().skip(3).take(5).map(str::trim).collect();
    let understood = [
        "How the program was understood",
        "- A human plays the computer, and starts.",
        "- The board is 6 × 7, and 4 in a line win. The marks are X and O.",
        "- Moves are typed as a, b and so on up to g, from the left.",
        "- \"Your name?\" is answered with \"Alpha\".",
    ];
    assert_eq!(opening, understood);
    let by_lot = rules_only(&form("coin_toss_starter", &[]), "connect4");
    assert!(sentences(&by_lot, "understood").contains("Chance decides"));
}

#[test]
fn only_the_rules_are_judged() {
    let report = rules_only(&form("control", &[]), "connect4");
    let judged = ["validation", "win", "draw", "strategy", "runtime"];
    assert!(judged.iter().all(|it| report.categories("pass").contains(it)));
    assert!(report.ids("skip").contains(&"output.prompt"));
    assert_eq!((report.points(), &report.0["score"]["max"]), (20.0, &20.0.into()));
}

#[test]
fn a_program_that_cannot_be_followed_is_incomplete_and_told_why() {
    let blind = "while True:\n    input('Slot? ')\n    print('Done.')";
    for (program, reason) in [
        (blind, "Nothing that was typed at \"Slot?\""),
        ("print('Hello')", "ends before it asks"),
        ("board = []\nboard[1]", "crashes before it asks for a move (IndexError"),
        ("print 'Hello'", "cannot be run here"),
    ] {
        let folder = Folder::of(&[("game.py", program)]);
        assert_not_followed(&rules_only(&folder, "connect4"), reason);
    }
}

#[test]
fn the_wrong_game_is_no_fault_of_the_program() {
    let report = rules_only(&form("control", &[]), "treblecross");
    assert_eq!((&report.0["verdict"], report.ids("fail")), (&"incomplete".into(), vec![]));
}

#[test]
fn marks_that_do_not_follow_the_moves_are_not_passed() {
    let misplaced = ["                return x\n", "                return 5 if x == 6 else x\n"];
    let report = rules_only(&form("two_humans", &[misplaced]), "connect4");
    assert_ne!(report.0["verdict"], "pass");
}

#[test]
fn a_strip_with_two_marks_is_not_held_to_treblecross() {
    let report = rules_only(&form("own_marks_in_a_strip", &[]), "treblecross");
    assert_eq!((&report.0["verdict"], &report.0["game"]), (&"pass".into(), &"tictactoe".into()));
}

#[test]
fn programs_with_arguments_or_only_functions_are_found_too() {
    let folder = solution(&[["    tictactoe(6, 7)", "    pass"], NO_RISING_DIAGONAL]);
    let report = check(&folder, "--rules-only --game connect4 uloha04.py");
    assert_eq!(report.categories("fail"), ["win"]);
    if has(&["cc"]) {
        folder.write("game.c", source("samples/treblecross.c"));
        folder.run("cc -o game game.c");
        assert_eq!(check(&folder, "--rules-only --game treblecross ./game").0["verdict"], "pass");
    }
}

#[test]
fn own_questions_a_frame_or_letters_cost_only_output_points() {
    let start = "    human = human_starts\n";
    let asks =
        [start, "    input('Name? ')\n    input('Ready (y/n)? ')\n    human = human_starts\n"];
    let frame = [
        "print(\" \".join(cell.rjust(width) for cell in cells).rstrip())",
        "print(\"| \" + \" | \".join(cell.rjust(width) for cell in cells) + \" |\")",
    ];
    let letters =
        ["int(input(prompt))", "'abcdefghijklmnopqrstuvwxyz'.index(input(prompt) or '?')"];
    for (edit, id) in
        [(asks, "output.extra"), (frame, "output.layout"), (letters, "output.numbering")]
    {
        let report = check(&solution(&[edit, NO_RISING_DIAGONAL]), "uloha04.py");
        let mut categories = report.categories("fail");
        categories.retain(|it| *it != "interface" || edit != frame);
        assert_eq!(categories, ["output", "win"], "{:?}", report.ids("fail"));
        assert!(report.ids("fail").contains(&id), "{:?}", report.ids("fail"));
    }
}

#[test]
fn two_humans_are_not_judged_as_a_game_against_a_computer() {
    let folder = form("two_humans", &[]);
    folder.write("course.toml", "format = 1\ngame = 'connect4'\npython.whole_program = true\n[rules]\nsize = [6, 7]\nfirst_number = 1\n[severity]\nsource = 'off'");
    let report = check(&folder, "--assignment course.toml game.py");
    assert_not_followed(&report, "two humans");
}

#[test]
fn a_class_is_judged_by_its_rules() {
    let folder = Folder::of(&[
        ("in/boxes/game.py", &form_text("boxed_blank_cells", &[])),
        ("in/lacking/four.py", &form_text("two_humans", &[NO_FALLING_DIAGONAL])),
        ("in/silent/main.py", "input()"),
    ]);
    folder.grader("class in --out out --rules-only --game connect4").assert().success();
    let rows = grades(&folder, &["student", "verdict", "max"]);
    assert_eq!(rows, ["boxes|pass|20", "lacking|fail|20", "silent|incomplete|20"]);
}

#[test]
fn a_failing_game_is_played_again() {
    let folder = form("two_humans", &[NO_FALLING_DIAGONAL]);
    folder.write("right.py", form_text("two_humans", &[]));
    let options = "--rules-only --game connect4 --seed 1";
    folder.grader(&format!("check {options} --save failed game.py")).assert().code(1);
    let saved = folder.path("failed").read_dir().unwrap().next().unwrap().unwrap().file_name();
    let replay =
        |file| folder.grader(&format!("replay {options} failed/{} {file}", saved.display()));
    replay("game.py").assert().code(1);
    replay("right.py").assert().success();
}

#[test]
fn the_options_that_it_needs_or_excludes_are_named() {
    let folder = form("control", &[]);
    for (options, named) in [
        ("--rules-only", "--game"),
        ("--line 5", "--rules-only"),
        ("--rules-only --game connect4 --assignment course.toml", "--assignment"),
        ("--rules-only --game connect4 --line 1", "2 to 50"),
    ] {
        folder.grader(&format!("check {options} game.py")).assert().code(2).stderr(contains(named));
    }
}
