//! How the board is drawn.

use super::markdown::{Page, code};
use super::{by_players, games};
use grader_core::messages::t;
use piskvorky::assignment::Assignment;
use piskvorky::dialogue::draw;
use piskvorky::notation::Form;
use piskvorky::rules::{Position, Side};

pub fn board(page: &mut Page, assignment: &Assignment) {
    let drawing = &assignment.drawing;
    let empty = match drawing.numbered_cells {
        true => t!("handout.output.own_move"),
        false => mark(drawing.empty),
    };
    let marks = t!(
        by_players(assignment, "handout.output.marks", "handout.output.marks_of_two"),
        human = mark(drawing.human),
        computer = mark(drawing.computer),
        empty = empty
    );
    let rows = (assignment.default_board().rows > 1).then(|| match drawing.upside_down {
        true => t!("handout.output.bottom_first"),
        false => t!("handout.output.top_first"),
    });
    page.paragraph(&t!("handout.output.board"));
    if drawing.template.is_none() {
        return page.list([Some(marks), rows].into_iter().chain(spacing(assignment)));
    }
    page.list([Some(marks), rows, Some(t!("handout.output.template"))]);
    // A second size shows how the frame grows, and a third where labels outgrow their cells.
    let small = games::opening(assignment);
    let mut boards = vec![small.board(), assignment.default_board()];
    boards.extend(games::wide(assignment).map(|it| it.board));
    boards.dedup();
    page.listing("text", &draw(assignment, &small));
    for &board in &boards[1..] {
        page.listing("text", &draw(assignment, &Position::new(board, Side::Human)));
    }
}

/// The drawing without a template, in words.
fn spacing(assignment: &Assignment) -> [Option<String>; 5] {
    let (drawing, notation) = (&assignment.drawing, assignment.notation());
    let underline = Some(drawing.underline.trim()).filter(|line| !line.is_empty());
    let has_labels =
        drawing.labels && !notation.column_labels(assignment.default_board()).is_empty();
    let (rows, columns) = match notation.form {
        Form::LetterAndRow if notation.column_first => ("row_letters", "numbers"),
        form if form.has_letters() => ("row_numbers", "letters"),
        _ => ("row_numbers", "numbers"),
    };
    [
        (has_labels && notation.form.has_two_parts())
            .then(|| t!(&format!("handout.output.{rows}"))),
        Some(t!("handout.output.width", width = drawing.cell_width)),
        Some(t!("handout.output.gap", gap = drawing.gap)),
        underline.map(|line| t!("handout.output.underline", underline = code(line))),
        has_labels.then(|| t!(&format!("handout.output.{columns}"))),
    ]
}

pub fn mark(mark: char) -> String {
    if mark == ' ' { t!("handout.space") } else { code(&mark.to_string()) }
}
