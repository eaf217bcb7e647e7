//! Slow programs and short checks: time changes no grade, or the grade says that it may.

use crate::class::{good, grades, read};
use crate::support::*;
use predicates::str::contains;

/// Burns that much processor time, which the Python host cannot skip as it does sleep.
const BURN: [&str; 2] = [
    "State = List[List[str]]\n",
    "State = List[List[str]]
def burn(seconds):
    from time import process_time
    until = process_time() + seconds
    while process_time() < until: pass
",
];
const NEVER_ENDS: [[&str; 2]; 2] = [
    ["if makes_line(state, row, col, symbol):", "if False:"],
    ["if not valid_moves(state):", "if False:"],
];

fn thinking(seconds: f64) -> String {
    let slow = format!("    burn({seconds})\n    opponent = HUMAN");
    edited("samples/uloha04.py", &[BURN, ["    opponent = HUMAN", &slow]])
}

/// Slow in its game's own loop, where no stand-in helps, and broken too.
fn slow_and_broken() -> Folder {
    let slow = ["        symbol = HUMAN if", "        burn(1)\n        symbol = HUMAN if"];
    solution(&[BURN, slow, NEVER_ENDS[0], NEVER_ENDS[1]])
}

fn c_game(edits: &[[&str; 2]]) -> Folder {
    let folder = Folder::of(&[("game.c", &edited("samples/connect4.c", edits))]);
    folder.run("cc -w -o game game.c");
    folder
}

#[test]
fn a_program_too_slow_to_be_seen_neither_passes_nor_earns() {
    let mut programs = vec![(slow_and_broken(), "uloha04.py")];
    if has(&["cc"]) {
        let sleeps =
            ["        show_board();\n", "        show_board();\n        if (!human) sleep(2);\n"];
        let game =
            c_game(&[sleeps, ["if (wins(row, col))", "if (0)"], ["if (is_full())", "if (0)"]]);
        programs.push((game, "./game"));
    }
    for (folder, name) in programs {
        let report = check(&folder, &format!("--game connect4 --check-seconds 3 {name}"));
        assert_eq!((&report.0["verdict"], report.points()), (&"incomplete".into(), 0.0), "{name}");
        assert_eq!(report.0["score"]["provisional"], true);
        assert!(report.0["unsettled"].to_string().contains("--check-seconds"));
        assert!(!report.0["unsettled"].to_string().contains("start-up"), "{name}");
        assert!(report.checks("unreached").all(|check| check["obstacle"] != "fault"));
    }
}

#[test]
fn every_format_says_that_a_check_is_incomplete() {
    let folder = slow_and_broken();
    folder.write("result.json", check(&folder, "--check-seconds 0.5 uloha04.py").0.to_string());
    for (format, sign) in [
        ("text", "INCOMPLETE"),
        ("junit", "<error message="),
        ("tap", "- incomplete: "),
        ("github", "::error title=INCOMPLETE"),
        ("gradescope", "INCOMPLETE"),
        ("html", "INCOMPLETE"),
    ] {
        let shown = printed(&mut folder.grader(&format!("report result.json --format {format}")));
        for wanted in [sign, "(provisional)", "--check-seconds"] {
            assert!(shown.contains(wanted), "{format} lacks {wanted}");
        }
    }
}

#[test]
fn a_slow_start_is_blamed_on_the_start() {
    if has(&["cc"]) {
        let folder = c_game(&[["    memset(board, ' '", "    sleep(1);\n    memset(board, ' '"]]);
        let report = check(&folder, "--game connect4 --check-seconds 8 ./game");
        let said = report.0.to_string();
        assert!(report.ids("fail").is_empty() && report.0["out_of_time"] == true);
        assert!(said.contains("went on start-up") && !said.contains("strategy is slow"), "{said}");
    }
}

#[test]
fn a_slow_strategy_has_its_rules_judged_with_a_stand_in() {
    let folder = Folder::of(&[("uloha04.py", &thinking(0.2))]);
    let report = check(&folder, "--check-seconds 20 uloha04.py");
    assert!(report.ids("pass").contains(&"validation.computer"));
    assert_eq!(report.0["verdict"], "pass");
    // Its rating takes a minute of thought.
    assert_eq!(report.0["strategy"]["reduced"], true);
    assert_eq!(report.0["score"]["provisional"], true);
}

#[test]
fn a_class_gives_a_slow_strategy_the_time_to_earn_the_same_points() {
    let folder =
        Folder::of(&[("in/quick/uloha04.py", &good()), ("in/slow/uloha04.py", &thinking(0.06))]);
    let class = || folder.grader("class in --out out --check-seconds 15").assert().success();
    class().stdout(contains("They are played again, for up to 150 s each."));
    let rows = grades(&folder, &["verdict", "points", "provisional"]);
    assert_eq!(rows, ["pass|24|false"; 2]);
    assert!(!String::from_utf8_lossy(&class().get_output().stdout).contains("played again"));
}

#[test]
fn a_class_marks_what_stays_incomplete_and_exports_no_points_for_it() {
    let folder = Folder::of(&[
        (
            "in/Prvni Vzorek_71_assignsubmission_file/uloha04.py",
            &format!(
                "import no_such_package\n{}",
                good().replace("random.choice", "no_such_package.choice")
            ),
        ),
        ("worksheet.csv", "Identifier,Grade\nParticipant 71,\n"),
    ]);
    let run = folder.grader("class in --out out --moodle worksheet.csv").assert().success();
    run.stdout(contains("(incomplete 1). Provisional: 1.")).stdout(contains("Too little was seen"));
    assert_eq!(grades(&folder, &["verdict", "points", "provisional"]), ["incomplete|0|true"]);
    assert!(grades(&folder, &["note"])[0].contains("no_such_package"));
    assert!(read(&folder, "out/grades-moodle.csv").ends_with("Participant 71,\n"));
}

#[test]
fn a_short_check_tries_the_commonest_faults_first() {
    let folder = Folder::of(&[("uloha04.py", &source("samples/faulty/uloha04.py"))]);
    assert!(
        check(&folder, "--max-games 25 uloha04.py").ids("fail").contains(&"validation.outside")
    );
    let failed = check(&solution(&NEVER_ENDS), "--max-games 40 uloha04.py");
    assert_eq!(failed.categories("fail"), ["win", "draw"]);
}
