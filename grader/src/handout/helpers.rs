//! The Python functions that are tested alone.

use super::games;
use super::markdown::{Page, code};
use super::python_text::{call, literal, name_of};
use grader_core::judge::helpers::example;
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, CellValue, Does, Helper, Shape, Takes};
use piskvorky::rules::Side;

pub fn helpers(page: &mut Page, assignment: &Assignment) {
    let helpers = &assignment.python.helpers;
    if helpers.is_empty() {
        return;
    }
    page.heading(3, &t!("handout.helpers.title"));
    page.paragraph(&t!("handout.helpers.intro"));
    page.list(helpers.iter().map(|helper| describe(assignment, helper)));
    page.paragraph(&board(assignment));
    let games = [games::win(assignment, Side::Human), games::draw(assignment)];
    let ends: Vec<_> = games.iter().flatten().map(|it| it.script.position(it.board)).collect();
    for helper in helpers {
        page.listing("python", &example(assignment, helper, &ends));
    }
}

/// The last part of the keys of the messages on that helper.
pub fn job(helper: &Helper) -> &'static str {
    match helper.does {
        Does::HasWon if helper.takes.contains(&Takes::Mark) => "has_won",
        Does::HasWon => "has_line",
        Does::IsFull => "is_full",
        Does::IsValid => "is_valid",
        _ => "make_move",
    }
}

fn describe(assignment: &Assignment, helper: &Helper) -> String {
    let board = assignment.default_board();
    let first = helper.first_number.unwrap_or(assignment.rules.first_number);
    let meaning = |(parameter, takes): (&String, &Takes)| {
        let key = match takes {
            Takes::Board => "board",
            Takes::Mark => "mark",
            Takes::Row if assignment.python.board.shape == Shape::RowsFromFloor => "row_from_floor",
            Takes::Row => "row",
            Takes::Move if board.moves() != board.cols => "cell",
            _ => "col",
        };
        t!(&format!("handout.takes.{key}"), name = code(name_of(parameter)), first = first)
    };
    let signature = code(&call(&helper.name, &helper.parameters));
    let mut sentences =
        vec![t!(&format!("handout.helpers.{}", job(helper)), signature = signature)];
    sentences.extend(helper.parameters.iter().zip(&helper.takes).map(meaning));
    let has_move = helper.takes.iter().any(|it| !matches!(it, Takes::Board | Takes::Mark));
    sentences
        .extend((helper.does == Does::HasWon && has_move).then(|| t!("handout.helpers.last_move")));
    sentences.join(" ")
}

fn board(assignment: &Assignment) -> String {
    let shape = match assignment.python.board.shape {
        Shape::RowsFromFloor => t!("handout.shape.rows_from_floor"),
        Shape::Columns => t!("handout.shape.columns"),
        Shape::Flat => t!("handout.shape.flat"),
        _ => t!("handout.shape.rows"),
    };
    let value = |owner| match assignment.cell_value(owner) {
        CellValue::Number(number) => code(&number.to_string()),
        CellValue::Text(text) => code(&literal(&text)),
    };
    let [human, computer, empty] = [Some(Side::Human), Some(Side::Computer), None].map(value);
    t!("handout.helpers.board", shape = shape, human = human, computer = computer, empty = empty)
}
