//! The rules, the output, and what is left open about them.

use super::markdown::{Page, code};
use super::{by_players, can_draw};
use grader_core::games::homework;
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, FreeSpacing, Say, Step};
use piskvorky::notation::Form;

const PLACEHOLDERS: [&str; 8] =
    ["first", "last", "last_row", "last_col", "move", "number", "player", "mark"];
const RESULTS: [Say; 4] = [Say::PlayerWins, Say::HumanWins, Say::ComputerWins, Say::Draw];

pub fn rules(page: &mut Page, assignment: &Assignment) {
    let (texts, rules, board) =
        (homework(assignment.game).texts(), &assignment.rules, assignment.default_board());
    let (min, max, has_computer) =
        (rules.min_size, rules.max_size, assignment.seats().has_computer());
    let size = match &rules.size {
        Some(_) if board.rows == 1 => "handout.rules.fixed_row",
        Some(_) => "handout.rules.fixed_grid",
        None if board.size().len() == 1 => "handout.rules.row",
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
        (assignment.starters().len() == 1).then(|| {
            t!(by_players(assignment, "handout.rules.human_starts", "handout.rules.first_starts"))
        }),
        Some(how_to_type(assignment)),
        (rules.moves == Form::TwoPrompts).then(|| t!("handout.moves.two_prompts")),
        Some(t!(
            if rules.exact_line { "handout.rules.exact_line" } else { texts.line },
            line = rules.line
        )),
        can_draw(assignment).then(|| t!("handout.rules.draw")),
        Some(t!("handout.rules.invalid")),
        has_computer.then(|| t!(computer)),
    ]);
}

fn how_to_type(assignment: &Assignment) -> String {
    let (board, first) = (assignment.default_board(), assignment.rules.first_number);
    let name = |mv: usize| code(&assignment.notation().name(board, mv));
    match assignment.rules.moves {
        Form::Number if board.moves() == board.cols => t!("handout.moves.number", first = first),
        Form::Number => t!("handout.moves.cell", first = first),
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

/// What the placeholders in the assignment's texts stand for.
fn placeholders(assignment: &Assignment) -> Option<String> {
    let meaning = |name: &str| {
        let written = format!("{{{name}}}");
        let is_used = printed(assignment).any(|say| assignment.texts[&say].contains(&written));
        is_used
            .then(|| format!("{} {}", code(&written), t!(&format!("handout.placeholder.{name}"))))
    };
    let meanings: Vec<_> = PLACEHOLDERS.into_iter().filter_map(meaning).collect();
    (!meanings.is_empty())
        .then(|| t!("handout.output.placeholders", meanings = meanings.join("; ")))
}

pub fn output(page: &mut Page, assignment: &Assignment) {
    page.heading(2, &t!("handout.output.title"));
    page.paragraph(&t!("handout.output.texts"));
    page.list(
        printed(assignment).map(|say| format!("{}: {}", name(say), code(&assignment.texts[&say]))),
    );

    placeholders(assignment).into_iter().for_each(|text| page.paragraph(&text));
    let order = &assignment.order;
    let announces = assignment.says(Say::ComputerMove, assignment.seats());
    let computer_turn: Vec<_> = order
        .computer_turn
        .iter()
        .copied()
        .filter(|&step| announces || step != Step::Move)
        .collect();
    page.paragraph(&t!("handout.output.order"));
    page.list([
        sequence(
            by_players(assignment, "handout.output.human_turn", "handout.output.player_turn"),
            &order.human_turn,
            "handout.step.prompt",
        ),
        sequence("handout.output.computer_turn", &computer_turn, "handout.step.move")
            .filter(|_| assignment.seats().has_computer()),
        sequence("handout.output.between_turns", &order.between_turns, ""),
        sequence("handout.output.ending", &order.ending, ""),
        Some(t!("handout.output.refusal")),
    ]);

    let drawing = &assignment.drawing;
    let [human, computer, empty] = [drawing.human, drawing.computer, drawing.empty].map(mark);
    let underline = Some(drawing.underline.trim()).filter(|line| !line.is_empty());
    let (board, form) = (assignment.default_board(), assignment.rules.moves);
    let has_labels = drawing.labels && !assignment.notation().column_labels(board).is_empty();
    page.paragraph(&t!("handout.output.board"));
    page.list([
        Some(t!(
            by_players(assignment, "handout.output.marks", "handout.output.marks_of_two"),
            human = human,
            computer = computer,
            empty = empty
        )),
        (board.rows > 1).then(|| t!("handout.output.top_first")),
        (has_labels && form.has_two_parts()).then(|| t!("handout.output.row_numbers")),
        Some(t!("handout.output.width", width = drawing.cell_width)),
        Some(t!("handout.output.gap", gap = drawing.gap)),
        underline.map(|line| t!("handout.output.underline", underline = code(line))),
        has_labels.then(|| {
            t!(if form.has_letters() { "handout.output.letters" } else { "handout.output.numbers" })
        }),
    ]);
}

pub fn left_open(page: &mut Page, assignment: &Assignment, strict: bool) {
    let (accept, drawing) = (&assignment.accept, &assignment.drawing);
    let mut items =
        vec![(!strict).then(|| t!("handout.open.whitespace")), Some(t!("handout.open.colours"))];
    items.extend(printed(assignment).map(|say| other_wordings(assignment, say)));
    let (human, computer) = (mark(drawing.human), mark(drawing.computer));
    items.extend([
        accept.silent_refusal.then(|| t!("handout.open.silent")),
        Some(t!("handout.open.repeat")),
        (accept.starter_takes_first_mark && human != computer && assignment.starters().len() > 1)
            .then(|| t!("handout.open.swap", human = human, computer = computer)),
        (accept.free_spacing == FreeSpacing::LongNumbers).then(|| t!("handout.open.long_numbers")),
        (accept.free_spacing == FreeSpacing::Wider).then(|| t!("handout.open.wider")),
        (!strict && drawing.empty == ' ' && assignment.default_board().depth() > 1)
            .then(|| t!("handout.open.empty_rows")),
        Some(t!("handout.open.no_number")),
        Some(t!("handout.open.import")),
        Some(t!("handout.open.status")),
    ]);
    page.heading(2, &t!("handout.open.title"));
    page.paragraph(&t!("handout.open.intro"));
    page.list(items);
}

fn other_wordings(assignment: &Assignment, say: Say) -> Option<String> {
    if assignment.accept.any_wording.contains(&say) {
        return Some(match RESULTS.contains(&say) {
            true => t!("handout.open.any_result", what = name(say)),
            false => t!("handout.open.any_wording", what = name(say)),
        });
    }
    let texts: Vec<_> = assignment.accept.also.get(&say)?.iter().map(|text| code(text)).collect();
    (!texts.is_empty()).then(|| t!("handout.open.also", what = name(say), texts = texts.join(", ")))
}

/// The texts that the homework's game can come to.
fn printed(assignment: &Assignment) -> impl Iterator<Item = Say> {
    assignment.texts.keys().copied().filter(|say| match say {
        _ if !assignment.says(*say, assignment.seats()) => false,
        Say::HumanTurn | Say::PlayerTurn => assignment.order.human_turn.contains(&Step::Turn),
        Say::ComputerTurn => assignment.order.computer_turn.contains(&Step::Turn),
        Say::Draw => can_draw(assignment),

        _ => true,
    })
}

fn name(say: Say) -> String {
    t!(&format!("handout.say.{}", say.key()))
}

fn sequence(message: &str, steps: &[Step], move_message: &str) -> Option<String> {
    let name = |step: &Step| match step {
        Step::Board => t!("handout.step.board"),
        Step::Turn => t!("handout.step.turn"),
        Step::Move => t!(move_message),
        Step::Result => t!("handout.step.result"),
        _ => t!("handout.step.blank"),
    };
    let names: Vec<_> = steps.iter().map(name).collect();
    (!names.is_empty()).then(|| t!(message, steps = names.join(", ")))
}

fn mark(mark: char) -> String {
    if mark == ' ' { t!("handout.space") } else { code(&mark.to_string()) }
}
