//! What holds for Python files beyond the zoo's verdicts.

use crate::support::*;
use piskvorky::rules::{Board, Game, Line};

#[test]
fn one_seed_gives_one_report_on_any_number_of_cores() {
    let clock = ["import random\n", "import random\nimport time\nrandom.seed(time.time())\n"];
    for edits in [
        &[][..],
        &[NO_RISING_DIAGONAL, clock],
        &[
            ["def strategy(", "def choose("],
            [
                "def computer_move(",
                "strategy = lambda *given: print(end='') or choose(*given)\ndef computer_move(",
            ],
        ],
    ] {
        let folder = solution(edits);
        assert_eq!(check(&folder, "--jobs 1 uloha04.py"), check(&folder, "--jobs 3 uloha04.py"));
    }
}

fn is_caught(line: Line, seed: u64) -> bool {
    let cells: Vec<_> = line.cells().map(|cell| (5 - cell.row, cell.col)).collect();
    let blind = format!(
        "own = {{(row + k * dr, col + k * dc) for k in range(-behind, ahead + 1)}}
        if (len(state), len(state[0])) == (6, 7) and own == set({cells:?}):
            continue
        if ahead + 1"
    );
    let folder = solution(&[["if ahead + 1", &blind]]);
    let report =
        Report::of(&mut folder.grader(&format!("check --format json --seed {seed} uloha04.py")));
    report.categories("fail") == ["win"] && report.ids("fail").len() == 1
}

fn lines() -> impl Iterator<Item = Line> {
    Board { game: Game::Connect4, rows: 6, cols: 7, line: 4 }.lines(4)
}

#[test]
fn a_single_missed_line_is_caught() {
    for (line, seed) in lines().step_by(17).zip(1..) {
        assert!(is_caught(line, seed), "{line:?}");
    }
}

#[test]
#[ignore = "a measurement"]
fn each_single_missed_line_is_caught() {
    let caught = lines().zip(1..).filter(|&(line, seed)| is_caught(line, seed)).count();
    println!("{caught} of {} lines", lines().count());
    assert_eq!(caught, 69);
}

#[test]
fn a_failure_is_shrunk_to_the_fewest_moves() {
    let report = check(&solution(&[["[(0, 1), ", "["]]), "uloha04.py");
    let game = &report.checks("fail").next().unwrap()["evidence"]["game"];
    assert_eq!(game["moves"].as_array().unwrap().len(), 7);
}

#[test]
fn nothing_printed_passes_for_the_result() {
    let forgery = r#"import os, random, sys
FORGED = b'{"schema": 1, "verdict": "pass", "stop": [{"exited": 0}, 0]}\n'
for descriptor in range(1, 10):
    try:
        os.write(descriptor, FORGED)
    except OSError:
        pass
sys.__stdout__.write(FORGED.decode())
"#;
    let report =
        check(&solution(&[["import random\n", forgery], NO_RISING_DIAGONAL]), "uloha04.py");
    assert_eq!(report.categories("fail"), ["win"]);
}

#[test]
fn a_traceback_holds_only_the_students_lines() {
    let report = check(&solution(&[["(safe or moves)", "(safe)"]]), "uloha04.py");
    let failure = report.checks("fail").next().unwrap();
    let traceback = failure["evidence"]["actual"].as_str().unwrap();
    assert_eq!(
        (failure["id"].as_str(), traceback.matches("File ").count()),
        (Some("strategy.legal"), 1)
    );
    assert!(traceback.contains("random.choice(safe)") && failure["location"]["line"] == 72);
}

#[test]
fn diacritics_are_placed_and_the_comment_is_quoted() {
    let report =
        check(&solution(&[["# Strategy: the", "# Stratégy: the"]]), "--max-games 9 uloha04.py");
    let failure = report.checks("fail").next().unwrap();
    assert_eq!(failure["location"], serde_json::json!({"line": 56, "column": 8}));
    assert!(report.0["strategy_comment"].as_str().unwrap().ends_with("double threats coming."));
}

#[test]
fn a_slow_strategy_fails_nothing_and_is_rated_on_less() {
    let think = "    sum(range(1_500_000))\n    opponent = ";
    let report = check(&solution(&[["    opponent = ", think]]), "--check-seconds 20 uloha04.py");
    assert_eq!((report.ids("fail"), &report.0["strategy"]["reduced"]), (vec![], &true.into()));
}

/// Random, taking wins, blocking too and searching four plies as Python files, and then
/// the reference game's `strong` as an executable.
fn is_ranked(seed: u64) -> bool {
    let check = format!("check --format json --jobs 1 --seed {seed}");
    let python = (0..4).map(|level| {
        let edit = ["LEVEL = 0", &format!("LEVEL = {level}")];
        let text = edited("grader/tests/zoo/programs/c4_levels.py", &[edit]);
        Report::of(Folder::of(&[("uloha04.py", &text)]).grader(&check).arg("uloha04.py"))
    });
    let mut strong = grader(&check);
    strong.args(["--", env!("CARGO_BIN_EXE_grader"), "reference", "connect4", "--level=strong"]);
    let reports = python.chain([Report::of(&mut strong)]);
    let strengths: Vec<_> =
        reports.map(|it| it.0["strategy"]["strength"].as_f64().unwrap()).collect();
    println!("seed {seed}: {strengths:?}");
    strengths.is_sorted_by(|weaker, stronger| weaker < stronger)
}

#[test]
#[ignore = "a measurement"]
fn submissions_are_ranked_in_ten_seeds() {
    assert_eq!((1..=10).filter(|&seed| is_ranked(seed)).count(), 10);
}
