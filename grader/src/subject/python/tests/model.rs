//! The tables that are learnt from real files.

use crate::subject::SandboxOptions;
use crate::subject::python::learn_table;
use piskvorky::assignment::{Assignment, CellValue, Function, Python, Shape};
use piskvorky::rules::Game;
use std::time::{Duration, Instant};

const MODEL: &str = include_str!("../../../../tests/zoo/programs/forms/a_courses_model.py");
const MODELS_COURSE: &str = "format = 1
    game = 'connect4'
    rules = { first_number = 1, max_size = 9 }
    drawing.empty = '.'
    drawing.template.above = [{ start = ' ', each = '{column}', between = ' ' }]
    drawing.template.row = { start = '|', each = '{cell}', between = '|', end = '|' }
    dialogue.questions = [
      { prompt = 'Your name: ', kind = 'name' },
      { prompt = 'Rows: ', kind = 'rows' },
      { prompt = 'Columns: ', kind = 'cols' },
      { prompt = 'Who starts (h/c)? ', kind = 'starter' },
    ]";

fn learnt(assignment: &Assignment, source: &str) -> (Python, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.py");
    std::fs::write(&path, source).unwrap();
    let deadline = Instant::now() + Duration::from_secs(600);
    let (table, remarks) =
        learn_table(&path, None, assignment, &SandboxOptions::default(), deadline).unwrap();
    (table, remarks.join("\n"))
}

fn course(text: &str) -> Assignment {
    Assignment::parse(text, "course.toml").unwrap()
}

fn functions(table: &Python) -> [String; 3] {
    let written = |it: &Function| format!("{}({})", it.name, it.parameters.join(", "));
    [&table.game, &table.strategy, &table.show].map(written)
}

fn helpers(table: &Python) -> Vec<String> {
    let all = table.helpers.iter();
    all.map(|it| format!("{:?} {}{:?} {:?}", it.does, it.name, it.takes, it.first_number)).collect()
}

#[test]
fn a_model_that_asks_questions_is_its_main_function() {
    let (table, remarks) = learnt(&course(MODELS_COURSE), MODEL);
    assert_eq!((table.file.as_str(), table.only, table.whole_program), ("model.py", true, false));
    assert_eq!(functions(&table), ["main()", "computer_move(board, symbol)", "print_board(board)"]);
    assert_eq!(
        helpers(&table),
        ["HasWon check_win[Board, Mark] None", "MakeMove drop[Board, Move, Mark] None"]
    );
    assert_eq!(table.board, Default::default());
    assert!(remarks.ends_with("alone: play."), "{remarks}");
}

#[test]
fn a_function_that_nearly_agrees_is_a_likely_fault() {
    let (table, remarks) = learnt(&course(MODELS_COURSE), &MODEL.replace(", (-1, 1)]", "]"));
    assert_eq!(helpers(&table), ["MakeMove drop[Board, Move, Mark] None"]);
    assert!(
        remarks.contains("check_win nearly always") && remarks.contains("board = ["),
        "{remarks}"
    );
}

#[test]
fn a_game_of_the_size_and_the_starter() {
    let source = include_str!("../../../../../samples/uloha04.py").replace("tictactoe", "play");
    let (table, _) = learnt(&Assignment::built_in(Game::Connect4), &source);
    assert_eq!(
        functions(&table),
        ["play(rows, cols, human_starts=True)", "strategy(state, symbol)", "show_state(state)"]
    );
    assert_eq!(
        helpers(&table),
        ["HasWon makes_line[Board, Row, Col, Mark] None", "IsValid is_valid[Board, Move] None"]
    );
}

#[test]
fn behaviour_outweighs_names_and_the_drawing() {
    let source = "
def is_full(board, mark):
    return 0 <= board < len(mark[0]) and not mark[-1][board]
def check_win(row, board, col):
    next(it for it in col if it[board] == 0)[board] = row
def is_valid(a):
    return 0 not in a[-1]
def is_draw(a):
    return len(a) > 99
def spins(a, b):
    while True: pass
input()";
    let (table, remarks) = learnt(&course(MODELS_COURSE), source);
    assert!(table.whole_program);
    assert_eq!(
        helpers(&table),
        [
            "IsFull is_valid[Board] None",
            "IsValid is_full[Move, Board] Some(0)",
            "MakeMove check_win[Mark, Move, Board] Some(0)"
        ]
    );
    let board = &table.board;
    assert_eq!((board.shape, &board.empty), (Shape::RowsFromFloor, &Some(CellValue::Number(0))));
    assert!(remarks.ends_with("alone: is_draw, spins."), "{remarks}");
}

#[test]
fn a_file_that_cannot_be_read_gives_a_remark() {
    let (table, remarks) = learnt(&course(MODELS_COURSE), "def play(:");
    assert!(table.whole_program && remarks.contains("cannot be imported"));
}
