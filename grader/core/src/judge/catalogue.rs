//! Every check by id, and what the assignment makes of its faults.

use super::severity;
use crate::games::homework;
use crate::messages::t;
use crate::result::{Check, Status};
use crate::steer::win_check;
use piskvorky::assignment::{Assignment, Does, Say, Severity};
use piskvorky::rules::{Direction, Seats, Side};

const BEFORE_DIRECTIONS: &[&str] = &[
    "interface.size",
    "interface.starter",
    "interface.quit",
    "interface.rematch",
    "interface.file-name",
    "interface.functions",
    "interface.uses-functions",
    "interface.show-state",
    "interface.has-won",
    "interface.is-full",
    "interface.is-valid",
    "interface.make-move",
    "output.board",
    "output.layout",
    "output.ruler",
    "output.numbering",
    "output.turn-line",
    "output.prompt",
    "output.computer-move",
    "output.invalid-move",
    "output.result",
    "output.greeting",
    "output.questions",
    "output.farewell",
    "output.order",
    "output.extra",
    "output.whitespace",
    "validation.outside",
    "validation.full",
    "validation.repeated",
    "validation.message",
    "validation.valid",
    "validation.after",
    "validation.computer",
    "validation.answers",
    "validation.not-a-number",
];

const AFTER_DIRECTIONS: &[&str] = &[
    "win.edges",
    "win.last-mark",
    "win.long",
    "win.last-cell",
    "win.sizes",
    "win.lines",
    "win.near-miss",
    "win.winner",
    "draw.full-board",
    "draw.early",
    "draw.result",
    "strategy.legal",
    "source.syntax",
    "source.diacritics",
    "source.strategy-comment",
    "source.starts-on-import",
    "source.style",
    "runtime.import",
    "runtime.main-block",
    "runtime.crash",
    "runtime.hang",
    "runtime.limit",
    "runtime.quit",
    "runtime.slow",
    "runtime.exit",
    "runtime.end-of-input",
];

/// The checks that only ever warn, unless the assignment file says otherwise.
const ADVICE: &[&str] = &[
    "interface.file-name",
    "validation.not-a-number",
    "source.starts-on-import",
    "source.style",
    "runtime.main-block",
    "runtime.slow",
    "runtime.exit",
    "runtime.end-of-input",
];
/// The same where the assignment only recommends its functions.
const ON_FUNCTIONS: &[&str] =
    &["interface.functions", "interface.uses-functions", "interface.show-state"];

/// The directions in which a line fits on some board that is graded.
pub fn directions(assignment: &Assignment) -> Vec<Direction> {
    let board = assignment.graded_board(usize::MAX, usize::MAX);
    let fits = |direction: &Direction| board.lines(board.line).any(|it| it.direction == *direction);
    Direction::ALL.into_iter().filter(fits).collect()
}

/// The checks of an assignment, in the order of a report.
pub fn ids(assignment: &Assignment) -> Vec<String> {
    let mut ids = ids_with(&[assignment.seats()], &directions(assignment));
    ids.retain(|id| is_listed(id, assignment));
    ids
}

/// Whether a report has that check. Some stand only where the assignment asks for their subject.
pub fn is_listed(id: &str, assignment: &Assignment) -> bool {
    let dialogue = &assignment.dialogue;
    let has_helper = |does| assignment.python.helpers.iter().any(|helper| helper.does == does);
    match id {
        "interface.quit" => !dialogue.quit.is_empty(),
        "interface.rematch" => dialogue.rematch.is_some(),
        "interface.has-won" => has_helper(Does::HasWon),
        "interface.is-full" => has_helper(Does::IsFull),
        "interface.is-valid" => has_helper(Does::IsValid),
        "interface.make-move" => has_helper(Does::MakeMove),
        "output.greeting" => !dialogue.greeting.is_empty() || !dialogue.welcome.is_empty(),
        "output.questions" => !dialogue.questions.is_empty() || dialogue.rematch.is_some(),
        "output.farewell" => !dialogue.farewell.is_empty() || !dialogue.quit_text.is_empty(),
        "validation.answers" => dialogue.questions.iter().any(|it| it.invalid.is_some()),
        _ => true,
    }
}

/// The checks of every assignment.
pub fn all_ids() -> Vec<String> {
    ids_with(&[Seats::HUMAN_AND_COMPUTER, Seats::TWO_HUMANS], &Direction::ALL)
}

fn ids_with(seatings: &[Seats], directions: &[Direction]) -> Vec<String> {
    let sides = seatings.iter().flat_map(|&seats| Side::BOTH.map(|side| (seats, side)));
    let directed = sides
        .flat_map(|(seats, side)| directions.iter().map(move |&way| win_check(seats, side, way)));
    let owned = |ids: &'static [&str]| ids.iter().map(|id| id.to_string());
    owned(BEFORE_DIRECTIONS).chain(directed).chain(owned(AFTER_DIRECTIONS)).collect()
}

/// What holds when the check passes, as a sentence.
pub fn about(id: &str) -> String {
    t!(&format!("check.{id}.about"))
}

/// Where the fault usually lies.
pub fn hint(id: &str) -> String {
    match id.splitn(3, '.').nth(2) {
        Some(direction) => t!(&format!("check.win.direction.{direction}")),
        None => t!(&format!("check.{id}.hint")),
    }
}

/// Every check once and in order, with its hint and the assignment's severity.
/// Those that were not made do not apply to this kind of submission.
pub fn complete(mut made: Vec<Check>, assignment: &Assignment) -> Vec<Check> {
    let complete = ids(assignment).into_iter().map(|id| {
        let mut check = match made.iter().position(|check| check.id == id) {
            Some(at) => made.swap_remove(at),
            None => Check::new(&id, Status::Skip, t!("skip.not_applicable")),
        };
        let is_finding = matches!(check.status, Status::Fail | Status::Warn);
        if is_finding {
            check.hint.get_or_insert_with(|| {
                homework(assignment.game).hint(&id).unwrap_or_else(|| hint(&id))
            });
        }
        severity::apply_to_check(check, assignment)
    });
    let complete = complete.collect();
    debug_assert!(made.is_empty(), "unlisted or made twice: {made:?}");
    complete
}

/// Whether a fault under this check would be a failure.
pub fn is_demanded(id: &str, assignment: &Assignment) -> bool {
    let is_advice =
        ADVICE.contains(&id) || (ON_FUNCTIONS.contains(&id) && !assignment.python.demanded);
    let is_free = id == "output.invalid-move"
        && assignment.accept.any_wording.contains(&Say::InvalidMove)
        && assignment.dialogue.pause.is_empty();
    !is_free
        && severity::of(id, assignment).map_or(!is_advice, |severity| severity == Severity::Fail)
}
