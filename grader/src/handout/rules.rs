//! The rules, the output, and what is left open about them.

use super::can_draw;
use super::markdown::{Page, code};
use crate::messages::t;
use piskvorky::assignment::{Assignment, FreeSpacing, Say, Step};

const RESULTS: [Say; 3] = [Say::HumanWins, Say::ComputerWins, Say::Draw];

pub fn rules(page: &mut Page, assignment: &Assignment) {
    let (game, rules) = (assignment.game, &assignment.rules);
    let (min, max, first, line) = (rules.min_size, rules.max_size, rules.first_number, rules.line);
    let (size, turn) = match game.has_one_row() {
        true => ("handout.rules.row", "handout.rules.mark"),
        false => ("handout.rules.grid", "handout.rules.drop"),
    };
    page.heading(2, &t!("handout.rules.title"));
    page.list([
        Some(t!(size, min = min, max = max)),
        (rules.max_graded_size < max)
            .then(|| t!("handout.rules.graded", max = rules.max_graded_size)),
        Some(t!(turn, first = first)),
        Some(match game.shares_marks() {
            true => t!("handout.rules.shared_line", line = line),
            false => t!("handout.rules.own_line", line = line),
        }),
        can_draw(assignment).then(|| t!("handout.rules.draw")),
        Some(t!("handout.rules.invalid")),
        Some(match rules.checks_computer {
            true => t!("handout.rules.checks_computer"),
            false => t!("handout.rules.legal_computer"),
        }),
    ]);
}

pub fn output(page: &mut Page, assignment: &Assignment) {
    page.heading(2, &t!("handout.output.title"));
    page.paragraph(&t!("handout.output.texts"));
    page.list(
        printed(assignment).map(|say| format!("{}: {}", name(say), code(&assignment.texts[&say]))),
    );

    let order = &assignment.order;
    page.paragraph(&t!("handout.output.order"));
    page.list([
        sequence("handout.output.human_turn", &order.human_turn, "handout.step.prompt"),
        sequence("handout.output.computer_turn", &order.computer_turn, "handout.step.move"),
        sequence("handout.output.between_turns", &order.between_turns, ""),
        sequence("handout.output.ending", &order.ending, ""),
        Some(t!("handout.output.refusal")),
    ]);

    let drawing = &assignment.drawing;
    let [human, computer, empty] = [drawing.human, drawing.computer, drawing.empty].map(mark);
    let underline = Some(drawing.underline.trim()).filter(|line| !line.is_empty());
    page.paragraph(&t!("handout.output.board"));
    page.list([
        Some(t!("handout.output.marks", human = human, computer = computer, empty = empty)),
        (!assignment.game.has_one_row()).then(|| t!("handout.output.top_first")),
        Some(t!("handout.output.width", width = drawing.cell_width)),
        Some(t!("handout.output.gap", gap = drawing.gap)),
        underline.map(|line| t!("handout.output.underline", underline = code(line))),
        Some(t!("handout.output.numbers")),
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
        (accept.starter_takes_first_mark && human != computer)
            .then(|| t!("handout.open.swap", human = human, computer = computer)),
        (accept.free_spacing == FreeSpacing::LongNumbers).then(|| t!("handout.open.long_numbers")),
        (accept.free_spacing == FreeSpacing::Wider).then(|| t!("handout.open.wider")),
        (!strict && drawing.empty == ' ' && !assignment.game.has_one_row())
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

/// The texts that a human's game can come to.
fn printed(assignment: &Assignment) -> impl Iterator<Item = Say> {
    assignment.texts.keys().copied().filter(|say| match say {
        Say::HumanTurn => assignment.order.human_turn.contains(&Step::Turn),
        Say::ComputerTurn => assignment.order.computer_turn.contains(&Step::Turn),
        Say::Draw => can_draw(assignment),
        Say::NumberedTurn | Say::NumberedWins => false,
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
