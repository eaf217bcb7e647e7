//! What opening a file finds out, and how often it calls the real strategy for that.

mod model;

use crate::subject::SandboxOptions;
use grader_core::examine::PythonSubject;
use grader_core::play::Subject;
use grader_core::python::PythonFile;
use grader_core::record::python::Answer;
use grader_core::record::{Input, Start, Starter};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Game, Position, Side};
use std::fs;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const CONNECT4: &str = include_str!("../../../../../samples/uloha04.py");
const FLAG: &str = include_str!("../../../../tests/zoo/programs/tc_flag.py");
const PATIENCE: Duration = Duration::from_secs(10);
const STRATEGY_BEGINS: &str = "    opponent = ";

/// Opens the edited source. `FOLDER` in it stands for a folder that it may write to.
fn open(game: Game, source: &str, edits: &[[&str; 2]]) -> (PythonFile, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let text = edits.iter().fold(source.to_owned(), |text, [old, new]| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    let path = folder.path().join("uloha04.py");
    fs::write(&path, text.replace("FOLDER", folder.path().to_str().unwrap())).unwrap();
    let options = SandboxOptions { allow_write: vec![folder.path().into()], ..Default::default() };
    let deadline = Instant::now() + Duration::from_secs(600);
    let file = super::open(&path, None, &Assignment::built_in(game), &options, deadline);
    (file.unwrap(), folder)
}

/// Its answer where the computer wins in column 4, if it can be called alone.
fn answer_alone(file: &PythonFile) -> Option<Answer> {
    let board = Assignment::built_in(Game::Connect4).board(5, 9);
    let mut position = Position::new(board, Side::Computer);
    [4, 0, 4, 8, 4, 1].into_iter().try_for_each(|col| position.play(col)).unwrap();
    file.strategy_calls(&[(0, &position)], Duration::from_secs(600))
        .unwrap()
        .pop()
        .map(|call| call.answer)
}

#[test]
fn the_real_strategy_is_called_twice_with_few_cells_left() {
    let logs =
        "    open('FOLDER/calls', 'a').write(f'{str(state).count(repr(EMPTY))} ')\n    opponent = ";
    let (file, folder) = open(Game::Connect4, CONNECT4, &[[STRATEGY_BEGINS, logs]]);
    let log = fs::read_to_string(folder.path().join("calls")).unwrap();
    let free: Vec<usize> = log.split_whitespace().map(|count| count.parse().unwrap()).collect();
    assert!(free.len() == 2 && free.iter().all(|&cells| cells <= 14), "{free:?}");
    assert!(file.takes_scripts() && !file.findings().study_was_cut_short);
    assert_eq!(answer_alone(&file), Some(Answer::Move(4)));
}

#[test]
fn a_strategy_is_called_alone_only_with_arguments_that_can_be_built() {
    let checks_sizes =
        "symbol = 'O'; assert sizes == [len(state), len(state[0])] and free == valid_moves(state)";
    for (given, parameters, first_line, stands_alone) in [
        ("state, {'own': COMPUTER, 'other': HUMAN}", "state, marks", "symbol = marks['own']", true),
        (
            "(COMPUTER, state), 4, float('-inf')",
            "pair, depth, low",
            "symbol, state = pair; assert low < -1e300",
            true,
        ),
        (
            "[len(state), len(state[0])], state, valid_moves(state)",
            "sizes, state, free",
            checks_sizes,
            true,
        ),
        ("state, symbol=COMPUTER", "state, *, symbol", "pass", false),
        ("state, random.random()", "state, luck", "symbol = 'O'", false),
        ("[''.join(row) for row in state]", "state", "symbol = 'O'", false),
        ("lambda: state", "look", "state, symbol = look(), 'O'", false),
    ] {
        let call = format!("strategy({given})");
        let definition = format!("{parameters}):\n    {first_line}\n{STRATEGY_BEGINS}");
        let edits = [
            ["strategy(state, COMPUTER)", &call],
            ["state: State, symbol: str) -> int:\n    opponent = ", &definition],
        ];
        let (file, _folder) = open(Game::Connect4, CONNECT4, &edits);
        assert!(file.takes_scripts(), "{given}");
        assert_eq!(answer_alone(&file), stands_alone.then_some(Answer::Move(4)), "{given}");
    }
}

#[test]
fn a_stand_in_that_is_not_given_the_board_still_plays_the_leftmost_open_column() {
    let edits = [
        ["strategy(state, COMPUTER)", "strategy(lambda: state, COMPUTER)"],
        [STRATEGY_BEGINS, "    state = state()\n    opponent = "],
        [
            "    while not is_valid(state, col):\n        col = strategy(lambda: state, COMPUTER)\n",
            "",
        ],
    ];
    let (file, _folder) = open(Game::Connect4, CONNECT4, &edits);
    let board = Assignment::built_in(Game::Connect4).board(3, 4);
    let start =
        Start { board, starter: Starter::Side(Side::Human), seed: 0, script: Some(vec![0]) };
    let mut run = file.start(&start).unwrap();
    run.exchange(None, PATIENCE).unwrap();
    for (typed, answer) in [("0", 0), ("0", 1), ("1", 1), ("3", 2)] {
        let output = run.exchange(Some(&Input::Line(typed.into())), PATIENCE).unwrap().output;
        assert!(String::from_utf8_lossy(&output).contains(&format!("cislo {answer}\n")));
    }
}

#[test]
fn a_strategy_that_does_more_than_answer_is_not_replaced() {
    let leaves_winning_mark =
        "                state[row][col] = player\n                return col";
    for edit in [
        [STRATEGY_BEGINS, "    show_state(state)\n    opponent = "],
        ["                return col", leaves_winning_mark],
    ] {
        assert!(!open(Game::Connect4, CONNECT4, &[edit]).0.takes_scripts(), "{edit:?}");
    }
}

#[test]
fn a_memory_keeps_a_strategy_from_being_called_alone_only_if_it_changes_the_answers() {
    let takes_turns = "    seen.append(1)\n    return valid_moves(state)[len(seen) % len(valid_moves(state))]\n    opponent = ";
    for (body, stands_alone) in
        [("    seen.append(1)\n    opponent = ", true), (takes_turns, false)]
    {
        for memory in [
            ["EMPTY = ", "seen = []\nEMPTY = "],
            ["symbol: str) -> int:\n    seen", "symbol, seen=[]):\n    seen"],
        ] {
            let (file, _folder) =
                open(Game::Connect4, CONNECT4, &[[STRATEGY_BEGINS, body], memory]);
            assert!(file.takes_scripts());
            assert_eq!(answer_alone(&file).is_some(), stands_alone, "{body} {memory:?}");
        }
    }
}

#[test]
fn a_starter_that_is_a_truth_value_gets_one() {
    for edits in [
        &[][..],
        &[["person_opens=True", "person_opens"]],
        &[["person_opens=True", "machine_opens=False"], ["= person_opens", "= not machine_opens"]],
    ] {
        let (file, _folder) = open(Game::Treblecross, FLAG, edits);
        assert!(!file.takes_starter(Starter::Random) && !file.takes_starter(Starter::TwoComputers));
        for side in Side::BOTH {
            let board = Assignment::built_in(Game::Treblecross).default_board();
            let start = Start { board, starter: Starter::Side(side), seed: 0, script: None };
            let output = file.start(&start).unwrap().exchange(None, PATIENCE).unwrap().output;
            let has_moved = String::from_utf8_lossy(&output).contains("Zahral");
            assert_eq!(has_moved, side == Side::Computer, "{edits:?}");
        }
    }
    let (file, _folder) =
        open(Game::Treblecross, FLAG, &[["person_opens=True", "person_opens='h'"]]);
    assert!(file.takes_starter(Starter::Random));
}

#[test]
fn a_timer_that_rings_early_does_not_end_a_move() {
    let rings = "    import os, signal\n    os.kill(os.getpid(), signal.SIGPROF)\n    opponent = ";
    let (file, _folder) = open(Game::Connect4, CONNECT4, &[[STRATEGY_BEGINS, rings]]);
    assert_eq!(answer_alone(&file), Some(Answer::Move(4)));
}

#[test]
fn questions_without_answers_lead_to_no_conclusion() {
    let asks = "    rows, cols = int(input('Rows? ')), int(input('Columns? '))\n    state = [[";
    let (file, _folder) = open(Game::Connect4, CONNECT4, &[["    state = [[", asks]]);
    let habits = &file.habits;
    assert!(file.can_play() && !file.takes_scripts() && answer_alone(&file).is_none());
    assert!(
        habits.returns_no_move.is_none() && habits.crashes_alone.is_none() && !habits.broke_off
    );
}
