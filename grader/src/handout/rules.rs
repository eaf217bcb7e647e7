//! The rules of the game.

use super::markdown::{Page, code};
use super::{by_players, can_draw};
use grader_core::games::homework;
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, QuestionKind, WhoStarts};
use piskvorky::notation::Form;

pub fn rules(page: &mut Page, assignment: &Assignment) {
    let (texts, rules, board) =
        (homework(assignment.game).texts(), &assignment.rules, assignment.default_board());
    let (min, max, has_computer) =
        (rules.min_size, rules.max_size, assignment.seats().has_computer());
    let is_square = assignment.dialogue.questions.iter().any(|it| it.kind == QuestionKind::Size);
    let size = match &rules.size {
        Some(_) if board.rows == 1 => "handout.rules.fixed_row",
        Some(_) => "handout.rules.fixed_grid",
        None if board.size().len() == 1 => "handout.rules.row",
        None if is_square => "handout.rules.square",
        None => "handout.rules.grid",
    };
    let computer = if rules.checks_computer {
        "handout.rules.checks_computer"
    } else {
        "handout.rules.legal_computer"
    };
    page.heading(2, &t!("handout.rules.title"));
    page.list([
        Some(t!(size, min = min, max = max, rows = board.rows, cols = board.cols)),
        (rules.size.is_none() && rules.max_graded_size < max)
            .then(|| t!("handout.rules.graded", max = rules.max_graded_size)),
        Some(t!(texts.turn)),
        who_starts(assignment),
        Some(how_to_type(assignment)),
        (rules.moves == Form::TwoPrompts).then(|| match rules.column_first {
            true => t!("handout.moves.two_prompts_column_first"),
            false => t!("handout.moves.two_prompts"),
        }),
        Some(t!(
            if rules.exact_line { "handout.rules.exact_line" } else { texts.line },
            line = rules.line
        )),
        can_draw(assignment).then(|| t!("handout.rules.draw")),
        Some(t!("handout.rules.invalid")),
        has_computer.then(|| t!(computer)),
    ]);
}

/// Nothing where the program is told.
fn who_starts(assignment: &Assignment) -> Option<String> {
    match assignment.rules.starter {
        WhoStarts::Computer => Some(t!("handout.rules.computer_starts")),
        WhoStarts::Chance => Some(t!("handout.rules.chance_starts")),
        _ => (assignment.starters().len() == 1).then(|| {
            t!(by_players(assignment, "handout.rules.human_starts", "handout.rules.first_starts"))
        }),
    }
}

fn how_to_type(assignment: &Assignment) -> String {
    let (board, first) = (assignment.default_board(), assignment.rules.first_number);
    let name = |mv: usize| code(&assignment.notation().name(board, mv));
    match assignment.rules.moves {
        Form::Number if board.moves() == board.cols => t!("handout.moves.number", first = first),
        Form::Number => t!("handout.moves.cell", first = first),
        Form::Letter if assignment.rules.capitals => t!("handout.moves.capital"),
        Form::Letter => t!("handout.moves.letter"),
        Form::Keypad => t!("handout.moves.keypad"),
        _ => t!(
            "handout.moves.pair",
            top_left = name(0),
            top_right = name(board.cols - 1),
            bottom_left = name(board.moves() - board.cols)
        ),
    }
}
