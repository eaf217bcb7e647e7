//! What a course can change in the board's drawing, and leave out of a turn.

use crate::support::course;
use piskvorky::dialogue::draw;
use piskvorky::fixture::Fixture;
use piskvorky::rules::{Game, Position, Side};

fn drawn(changes: &str) -> String {
    let assignment = course(Game::Tictactoe, changes);
    draw(&assignment, &Position::after(assignment.default_board(), Side::Human, &[0, 5]).unwrap())
}

#[test]
fn labels_show_what_a_move_names() {
    assert_eq!(drawn(""), "X . .\n. . O\n. . .\n");
    assert_eq!(drawn("rules.size = [1, 6]"), "X . . . . O\n1 2 3 4 5 6\n");
    let chess = "rules = { moves = 'b2', first_row = 'bottom' }";
    assert_eq!(drawn(chess), "3 X . .\n2 . . O\n1 . . .\n  a b c\n");
    assert_eq!(drawn(&format!("{chess}\ndrawing.labels = false")), drawn(""));
}

#[test]
fn a_wide_underline_runs_through_the_gaps() {
    for (underline, line) in [("-", "- - -"), ("--", "-----"), ("+-", "-+-+-")] {
        let board = drawn(&format!("drawing.underline = '{underline}'"));
        assert_eq!(board.lines().last(), Some(line));
    }
}

#[test]
fn the_computers_move_is_announced_as_the_course_says() {
    let screen = |text: &str| {
        let changes = format!("rules.moves = 'b2'\ntexts.computer_move = '{text}'");
        let assignment = course(Game::Tictactoe, &changes);
        let board = assignment.default_board();
        Fixture::record(&assignment, board, Side::Computer, vec![], vec![6], "").unwrap().transcript
    };
    let announced = screen("{move} is cell {number} of {last_row} by {last_col}");
    assert_eq!(announced.replace("c2 is cell 6 of 3 by 3\n", ""), screen(""));
    assert_ne!(announced, screen(""));
}

#[test]
fn a_template_draws_frames_separators_and_labels_on_any_side() {
    let boxes = r#"
        rules = { moves = 'b2', capitals = true, first_row = 'bottom' }
        drawing.empty = ' '
        [drawing.template]
        above = ['Board:', { start = '  +', each = '-{column}-', between = '+', end = '+' }]
        row = { start = '{row} |', each = ' {cell} ', between = '|', end = '| {row}' }
        between_rows = [{ start = '  +', each = '---+' }]
        below = ['']"#;
    let lines = [
        "Board:",
        "  +-A-+-B-+-C-+",
        "3 | X |   |   | 3",
        "  +---+---+---+",
        "2 |   |   | O | 2",
        "  +---+---+---+",
        "1 |   |   |   | 1",
        "",
    ];
    assert_eq!(drawn(boxes), lines.join("\n") + "\n");
}

#[test]
fn a_template_draws_a_matrix_whose_outer_rows_differ() {
    let matrix = r#"
        [drawing]
        human = '1'
        computer = '2'
        empty = '0'
        template.first_row = { start = '[[', each = '{cell}.', between = ' ', end = ']' }
        template.row = { start = ' [', each = '{cell}.', between = ' ', end = ']' }
        template.last_row = { start = ' [', each = '{cell}.', between = ' ', end = ']]' }"#;
    assert_eq!(drawn(matrix), "[[1. 0. 0.]\n [0. 0. 2.]\n [0. 0. 0.]]\n");
    assert_eq!(drawn(&format!("rules.size = [1, 6]{matrix}")), "[[1. 0. 0. 0. 0. 2.]]\n");
}

#[test]
fn cells_may_be_numbered_and_rows_turned() {
    assert_eq!(drawn("drawing.numbered_cells = true"), "X 2 3\n4 5 O\n7 8 9\n");
    let wide = "drawing.numbered_cells = true\nrules.size = [3, 4]";
    assert_eq!(drawn(wide), " X  2  3  4\n 5  O  7  8\n 9 10 11 12\n");
    let turned = "drawing.upside_down = true\nrules.moves = 'row col'";
    assert_eq!(drawn(turned), "3 . . .\n2 . . O\n1 X . .\n  1 2 3\n");
}

#[test]
fn with_the_column_first_a_letter_names_the_row() {
    let changes = "rules = { moves = 'b2', column_first = true, capitals = true }";
    assert_eq!(drawn(changes), "A X . .\nB . . O\nC . . .\n  1 2 3\n");
    for (form, text) in [("b2", "B3"), ("row col", "3 2"), ("two-prompts", "3\n2")] {
        let capitals = form == "b2";
        let rules = format!("{{ moves = '{form}', column_first = true, capitals = {capitals} }}");
        let assignment = course(Game::Tictactoe, &format!("rules = {rules}"));
        let (notation, board) = (assignment.notation(), assignment.default_board());
        assert_eq!(notation.write(board, 5.into()).as_deref(), Some(text));
        assert_eq!(notation.read(board, &text.to_lowercase()), Some(5.into()));
    }
}
