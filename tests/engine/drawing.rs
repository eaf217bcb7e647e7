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
