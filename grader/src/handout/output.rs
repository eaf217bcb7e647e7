//! The texts, their order, and what is left open about them.

use super::board::mark;
use super::markdown::{Page, code};
use super::{by_players, can_draw, dialogue};
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, FreeSpacing, Say, Step};

const PLACEHOLDERS: [&str; 12] = [
    "first", "last", "last_row", "last_col", "move", "number", "row", "col", "player", "mark",
    "side", "name",
];
const RESULTS: [Say; 4] = [Say::PlayerWins, Say::HumanWins, Say::ComputerWins, Say::Draw];

/// What the placeholders in the assignment's texts stand for.
fn placeholders(assignment: &Assignment) -> Option<String> {
    let meaning = |name: &str| {
        let written = format!("{{{name}}}");
        let is_used = printed(assignment).any(|say| assignment.texts[&say].contains(&written));
        let sides: Vec<_> = assignment.dialogue.sides.iter().map(|it| code(it)).collect();
        let key = format!("handout.placeholder.{name}");
        is_used.then(|| format!("{} {}", code(&written), t!(&key, sides = sides.join(", "))))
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
        sequence("handout.output.opening", &order.opening, ""),
        sequence(
            by_players(assignment, "handout.output.human_turn", "handout.output.player_turn"),
            &order.human_turn,
            "handout.step.prompt",
        ),
        sequence("handout.output.computer_turn", &computer_turn, "handout.step.move")
            .filter(|_| assignment.seats().has_computer()),
        sequence("handout.output.between_turns", &order.between_turns, ""),
        sequence("handout.output.ending", &order.ending, ""),
        assignment.has_one_board_a_round().then(|| t!("handout.output.one_board")),
        Some(match &assignment.dialogue.pause[..] {
            "" => t!("handout.output.refusal"),
            pause => t!("handout.output.pause", pause = code(pause)),
        }),
        refusal("handout.output.no_room", &assignment.dialogue.no_room_text),
        refusal("handout.output.not_a_move", &assignment.dialogue.not_a_move_text),
    ]);
}

fn refusal(message: &str, text: &str) -> Option<String> {
    (!text.is_empty()).then(|| t!(message, text = code(text)))
}

pub fn left_open(page: &mut Page, assignment: &Assignment, strict: bool) {
    let (accept, drawing) = (&assignment.accept, &assignment.drawing);
    let mut items =
        vec![(!strict).then(|| t!("handout.open.whitespace")), Some(t!("handout.open.colours"))];
    items.extend(printed(assignment).map(|say| other_wordings(assignment, say)));
    let (human, computer) = (mark(drawing.human), mark(drawing.computer));
    let spacing = drawing.template.is_none().then_some(accept.free_spacing);
    let has_blank_rows = drawing.template.is_none()
        && drawing.empty == ' '
        && assignment.default_board().depth() > 1;
    items.extend([
        accept.silent_refusal.then(|| t!("handout.open.silent")),
        Some(t!("handout.open.repeat")),
        (accept.starter_takes_first_mark && human != computer && assignment.starters().len() > 1)
            .then(|| t!("handout.open.swap", human = human, computer = computer)),
        (spacing == Some(FreeSpacing::LongNumbers)).then(|| t!("handout.open.long_numbers")),
        (spacing == Some(FreeSpacing::Wider)).then(|| t!("handout.open.wider")),
        (!strict && has_blank_rows).then(|| t!("handout.open.empty_rows")),
        Some(t!("handout.open.no_number")),
        (!assignment.python.whole_program).then(|| t!("handout.open.import")),
        Some(t!("handout.open.status")),
    ]);
    items.extend(dialogue::left_open(assignment));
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
