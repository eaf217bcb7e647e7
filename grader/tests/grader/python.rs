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
    assert!(traceback.contains("random.choice(safe)") && failure["location"]["line"] == 73);
}

#[test]
fn diacritics_are_placed_and_the_comment_is_quoted() {
    let report =
        check(&solution(&[["# Strategy: the", "# Stratégy: the"]]), "--max-games 9 uloha04.py");
    let failure = report.checks("fail").next().unwrap();
    assert_eq!(failure["location"], serde_json::json!({"line": 57, "column": 8}));
    assert!(report.0["strategy_comment"].as_str().unwrap().ends_with("double threats coming."));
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

fn named<'a>(report: &'a Report, id: &str) -> &'a serde_json::Value {
    report.0["checks"].as_array().unwrap().iter().find(|check| check["id"] == id).unwrap()
}

const BRIEFLY: &str = "--max-games 12 uloha04.py";
const UNCHECKED_COMPUTER: [&str; 2] =
    ["    while not is_valid(state, col):\n        col = strategy(state, COMPUTER)\n", ""];

/// Only a stand-in can show that a game with a legal strategy never checks its computer.
#[test]
fn a_strategy_with_other_parameters_is_replaced() {
    for (given, parameters, first_line) in [
        ("state, {'own': COMPUTER, 'other': HUMAN}", "state, marks", "symbol = marks['own']"),
        ("(COMPUTER, state), 4, float('-inf')", "pair, depth, low", "symbol, state = pair"),
        (
            "len(state), state, valid_moves(state)",
            "rows, state, free",
            "symbol = 'O'; assert (rows, free) == (len(state), valid_moves(state))",
        ),
        ("SimpleNamespace(grid=state)", "game", "state, symbol = game.grid, 'O'"),
        ("lambda: state", "look", "state, symbol = look(), 'O'"),
    ] {
        let folder = solution(&[
            UNCHECKED_COMPUTER,
            ["import random\n", "import random\nfrom types import SimpleNamespace\n"],
            ["strategy(state, COMPUTER)", &format!("strategy({given})")],
            [
                "state: State, symbol: str) -> int:\n    opponent",
                &format!("{parameters}):\n    {first_line}\n    opponent"),
            ],
        ]);
        let report = check(&folder, "uloha04.py");
        let failed: Vec<_> =
            report.ids("fail").into_iter().filter(|id| *id != "interface.functions").collect();
        assert_eq!(failed, ["validation.computer"], "{given}");
    }
}

#[test]
fn a_study_that_is_cut_short_fails_nothing() {
    let folder = solution(&[["    while True:\n", "    while True:\n        sum(range(10**7))\n"]]);
    for seconds in ["0.001", "0.5"] {
        let mut command = folder
            .grader(&format!("check --format json --seed 1 --check-seconds {seconds} uloha04.py"));
        let report = Report(serde_json::from_slice(&command.output().unwrap().stdout).unwrap());
        assert_eq!(report.ids("fail"), [""; 0], "{seconds}");
        assert_eq!(named(&report, "interface.uses-functions")["obstacle"], "time", "{seconds}");
    }
}

#[test]
fn a_missing_package_is_left_to_the_teacher() {
    for edit in [
        [
            "import random\n",
            "import random\nimport no_such_package as np\nLIMIT = np.inf\nprint(LIMIT)\n",
        ],
        ["import random\n", "from no_such_package import random\n"],
        ["    opponent = ", "    import no_such_package\n    opponent = "],
    ] {
        let folder = solution(&[edit]);
        let output = folder.grader(&format!("check --format json {BRIEFLY}")).output().unwrap();
        let report = Report(serde_json::from_slice(&output.stdout).unwrap());
        let import = named(&report, "runtime.import");
        assert!(report.ids("fail").is_empty() && import["obstacle"] == "unclear", "{edit:?}");
        let message = import["message"].as_str().unwrap();
        assert!(message.contains("no_such_package") && message.contains("--python"));
    }
}

#[test]
fn only_a_crash_of_the_main_blocks_own_is_a_warning() {
    let sized = "import sys\n    tictactoe(int(sys.argv[1]), int(sys.argv[2]))";
    let broken = ["    human = human_starts", "    human = human_start"];
    for (block, more, status) in [
        ("tictactoe(6)", None, "warn"),
        ("tictactoe('6', '7')", None, "warn"),
        ("import sys\n    tictactoe(len(sys.argv))", None, "warn"),
        ("tictactoe(int(input()), int(input()))", None, "pass"),
        (sized, None, "pass"),
        ("import sys\n    tictactoe(6, int(sys.argv[4]))", None, "skip"),
        ("tictactoe(6, 7)", Some(broken), "skip"),
    ] {
        let edits: Vec<_> = [["tictactoe(6, 7)", block]].into_iter().chain(more).collect();
        let report = check(&solution(&edits), BRIEFLY);
        assert_eq!(named(&report, "runtime.main-block")["status"], status, "{block}");
    }
}

#[test]
fn a_global_from_the_main_block_is_one_failure() {
    for edits in [
        [
            ["import random\n", ""],
            ["    tictactoe(6, 7)", "    import random\n    tictactoe(6, 7)"],
        ],
        [
            ["HUMAN = \"X\"\n", ""],
            ["    tictactoe(6, 7)", "    mark = 'X'\n    HUMAN = mark\n    tictactoe(6, 7)"],
        ],
    ] {
        let report = check(&solution(&edits), "--max-games 40 uloha04.py");
        assert_eq!(report.ids("fail"), ["interface.functions"], "{edits:?}");
        assert_eq!(named(&report, "interface.size")["status"], "pass");
    }
}

#[test]
fn a_comment_on_the_random_module_is_none_on_the_strategy() {
    let text = source("samples/uloha04.py");
    let comment = &text[text.find("# Strategy").unwrap()..text.find("def strategy").unwrap()];
    for (import, status) in [
        ("import random  # import the random module\n", "warn"),
        ("# we need random numbers\nimport random\n", "warn"),
        ("import random  # the computer plays at random\n", "pass"),
    ] {
        let report = check(&solution(&[[comment, ""], ["import random\n", import]]), BRIEFLY);
        assert_eq!(named(&report, "source.strategy-comment")["status"], status, "{import}");
    }
}

/// Only a file that the study could follow takes a stand-in, which alone shows this fault.
#[test]
fn the_study_answers_only_the_questions_that_are_asked() {
    let asks = ["    human = human_starts", "    input('Name? ')\n    human = human_starts"];
    let report = check(&solution(&[UNCHECKED_COMPUTER, asks]), "--answer Eva uloha04.py");
    assert!(report.ids("fail").contains(&"validation.computer"));
    let report = check(&solution(&[]), &format!("--answer Eva --answer 3 {BRIEFLY}"));
    assert!(!report.0["notes"].to_string().contains("own moves"), "{}", report.0["notes"]);
}

#[test]
fn each_game_finds_an_empty_scratch_folder() {
    let saves = "    open('save.txt', 'x').close()\n    human = human_starts";
    let report = check(&solution(&[["    human = human_starts", saves]]), BRIEFLY);
    assert!(report.ids("fail").is_empty() && report.0["games_followed"] != 0);
}

#[test]
fn functions_from_a_module_beside_the_file_get_the_same_checks() {
    let folder = solution(&[UNCHECKED_COMPUTER]);
    let alone = check(&folder, "uloha04.py");
    std::fs::rename(folder.path("uloha04.py"), folder.path("game.py")).unwrap();
    folder.write("uloha04.py", "# The computer wins or blocks.\nfrom game import *\n");
    for options in ["", "--own-folder ."] {
        let report = check(&folder, &format!("{options} uloha04.py"));
        assert_eq!(report.ids("fail"), ["validation.computer"]);
        assert_eq!(report.0["score"], alone.0["score"]);
    }
}
