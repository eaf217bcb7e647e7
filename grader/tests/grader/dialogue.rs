//! The reference game meets every demand of an assignment's templates and dialogue.

use crate::support::*;

/// It passes with nothing left unseen, and among its passes are these.
fn passes(file: &str, game: &str, checks: &[&str]) {
    let folder = Folder::of(&[("course.toml", &source(file))]);
    let option = "--assignment course.toml";
    let arguments = format!("{game} --level random {option}");
    let report = check_reference(&folder, &format!("--strict {option}"), &arguments);
    assert_eq!(["fail", "warn", "unreached"].map(|status| report.ids(status)), [[""; 0]; 3]);
    for id in checks {
        assert!(report.ids("pass").contains(id), "{id}");
    }
}

const ALL: [&str; 6] = [
    "interface.quit",
    "interface.rematch",
    "output.questions",
    "validation.answers",
    "output.farewell",
    "output.greeting",
];

#[test]
fn two_named_humans_in_numbered_boxes() {
    passes("grader/tests/grader/dialogues/boxes.toml", "tictactoe", &ALL);
}

#[test]
fn digits_as_marks_with_one_board_a_round_and_lots() {
    let checks = ["interface.starter", "interface.quit", "output.greeting", "output.farewell"];
    passes("grader/tests/grader/dialogues/rounds.toml", "connect4", &checks);
}

#[test]
fn labels_on_every_side_and_a_computer_that_starts() {
    passes("grader/tests/grader/dialogues/labels.toml", "tictactoe", &ALL[..4]);
}

#[test]
fn a_strip_that_asks_for_its_length_and_starter() {
    passes("grader/tests/grader/dialogues/strip.toml", "treblecross", &ALL[..5]);
}
