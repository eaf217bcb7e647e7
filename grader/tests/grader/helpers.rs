//! Helper functions, which are called alone.

use crate::support::*;
use serde_json::Value;

const SCRIPT: &str = "grader/tests/zoo/programs/c4_helpers.py";
const COURSE: &str = "grader/tests/zoo/assignments/c4_helpers.toml";
const IDS: [&str; 4] =
    ["interface.has-won", "interface.is-full", "interface.is-valid", "interface.make-move"];

/// The checks on helpers, of a file whose games hardly matter.
fn checks_of(course: &str, source: &str) -> Vec<Value> {
    let folder = Folder::of(&[("course.toml", course), ("game.py", source)]);
    let report = check(&folder, "--assignment course.toml --max-games 1 --move-seconds 2 game.py");
    let all = report.0["checks"].as_array().unwrap().iter();
    all.filter(|check| IDS.iter().any(|id| check["id"] == *id)).cloned().collect()
}

fn checks_after(edits: &[[&str; 2]]) -> Vec<Value> {
    checks_of(&source(COURSE), &edited(SCRIPT, edits))
}

#[track_caller]
fn assert_fail(checks: &[Value], says: &[&str]) {
    assert_eq!(checks.len(), says.len());
    for (check, says) in checks.iter().zip(says) {
        let is_told = check["message"].as_str().unwrap().contains(says);
        assert!(check["status"] == "fail" && is_told, "{says}: {check:#}");
    }
}

#[track_caller]
fn assert_pass(checks: &[Value], count: usize) {
    assert_eq!(checks.len(), count);
    checks.iter().for_each(|check| assert_eq!(check["status"], "pass", "{check:#}"));
}

#[test]
fn any_true_or_false_value_and_a_new_board_are_right() {
    let checks = checks_after(&[
        ["return True\n    return False", "return cells"],
        ["return 0 not in board[0]", "print('Full?')\n    return min(board[0])"],
        ["and board[0][col - 1] == 0", "and board[0][col - 1] == 0 and 'yes'"],
        [
            "    row = len(board) - 1",
            "    board = [[*it] for it in board]\n    row = len(board) - 1",
        ],
        ["col - 1] = mark", "col - 1] = mark\n    return tuple(map(tuple, board)), row"],
    ]);
    assert_pass(&checks, 4);
}

#[test]
fn faults_at_the_edges_are_caught() {
    let checks = checks_after(&[
        ["0 <= r < rows and", "r < rows and"],
        ["0 not in board[0]", "0 not in board[0][:-1]"],
        ["1 <= col <=", "1 <= col <"],
        ["while board[row][col - 1]:", "while board[row][col - 1] and row > 1:"],
    ]);
    assert_fail(&checks, &["no winning line", "still free", "has room", "neither changes"]);
    let shown = |key: &str| checks[2]["evidence"][key].as_str().unwrap();
    assert!(shown("expected").starts_with(">>> board = [\n [0, 0, 0, 0, 0, 0, 0],\n"));
    assert!(shown("expected").ends_with("0]]\n>>> is_valid(board, 7)\nTrue"));
    assert!(shown("actual").ends_with(">>> is_valid(board, 7)\nFalse"));
}

#[test]
fn a_single_missed_line_and_a_fixed_size_are_caught() {
    let checks = checks_after(&[
        ["if all(", "if (rows, row, col, down, mark) != (6, 3, 3, -1, 2) and all("],
        ["0 not in board[0]", "sum(map(bool, sum(board, []))) == 42"],
        ["col <= len(board[0])", "col <= min(7, len(board[0]))"],
        ["row = len(board) - 1", "row = min(5, len(board) - 1)"],
    ]);
    assert_fail(&checks, &["has_won(board, 2) returns False", "No cell", "has room", "make_move("]);
}

#[test]
fn hangs_crashes_exits_and_wrong_parameters_are_told() {
    let checks = checks_after(&[
        ["    return False", "    while mark == 2 and rows == 9: pass\n    return False"],
        ["def is_full(board):", "def is_full():"],
        ["return 1 <= col <= len(board[0]) and", "return 1 <= col and"],
        ["    row = len(board) - 1", "    row = len(board) - 1 if board[-1][col - 1] else exit()"],
    ]);
    let says = ["within 0.4 s", "defines is_full()", "crashes (IndexError in line", ") ends."];
    assert_fail(&checks, &says);
}

#[test]
fn an_answer_that_depends_on_earlier_calls_is_explained() {
    let remembers =
        "def is_full(board, was=[]):\n    was += [1] * (0 not in board[0])\n    return was";
    let checks = checks_after(&[["def is_full(board):\n    return 0 not in board[0]", remembers]]);
    assert_fail(&checks[1..2], &["right when it comes first"]);
}

fn course(game: &str, rules: &str, board: &str, helpers: &[(&str, &str, &[&str])]) -> String {
    let helper = |(does, name, takes): &(&str, &str, &[&str])| {
        format!("{{ does = '{does}', name = '{name}', parameters = {takes:?}, takes = {takes:?} }}")
    };
    let helpers: Vec<_> = helpers.iter().map(helper).collect();
    format!(
        "format = 1\ngame = '{game}'\nrules = {{ {rules} }}\n[python]\nwhole_program = true
        board = {{ {board} }}\nhelpers = [{}]",
        helpers.join(", ")
    )
}

#[test]
fn a_flat_board_of_cells_and_a_function_that_names_the_winner() {
    let helpers: [(_, _, &[_]); 3] = [
        ("has-won", "winner", &["board"]),
        ("is-valid", "is_free", &["row", "col", "board"]),
        ("make-move", "put", &["board", "mark", "move"]),
    ];
    let board = "shape = 'flat', empty = '-', human = 0, computer = 1";
    let course = course("tictactoe", "size = [3, 3], first_number = 1", board, &helpers);
    let source = "
LINES = ['012', '345', '678', '036', '147', '258', '048', '246']
def winner(board):
    lines = [{board[int(at)] for at in line} for line in LINES]
    return next((it.pop() for it in lines if it in ({0}, {1})), '-')
def is_free(row, col, board):
    return 1 <= row <= 3 and 1 <= col <= 3 and board[row * 3 + col - 4] == '-'
def put(board, mark, move):
    return board[:move - 1] + [mark] + board[move:]
input()";
    assert_pass(&checks_of(&course, source), 3);
    let faulty = source.replace(", '246'", "").replace("1 <= col <= 3", "1 <= col");
    let checks = checks_of(&course, &faulty.replace("[mark]", "[0]"));
    assert_fail(&checks, &["returns '-'", "outside the board", "put(board, 1, "]);
}

#[test]
fn rows_count_as_the_lists_do_and_the_last_move_comes_with_its_mark() {
    let takes = &["board", "row", "col", "mark"][..];
    let helpers = [("has-won", "makes_line", takes), ("make-move", "put", takes)];
    let course = course("connect4", "size = [6, 7]", "shape = 'rows-from-floor'", &helpers);
    let source = source("samples/uloha04.py").replace("state", "board").replace("symbol", "mark")
        + "def put(board, row, col, mark):
            assert row == 0 or board[row - 1][col] != ' '
            board[row][col] = mark";
    assert_pass(&checks_of(&course, &source), 2);
}

#[test]
fn a_strip_of_shared_marks() {
    let helpers: [(_, _, &[_]); 2] =
        [("has-won", "is_over", &["board"]), ("make-move", "cross", &["board", "move"])];
    let course = course("treblecross", "first_number = 0", "shape = 'flat'", &helpers);
    let source = "
def is_over(board):
    return 'XXX' in ''.join(board)
def cross(board, move):
    board[move] = 'X'
input()";
    assert_pass(&checks_of(&course, source), 2);
    let checks = checks_of(&course, &source.replace("(board)\nd", "(board * 2)\nd"));
    assert_fail(&checks[..1], &["no winning line"]);
}
