//! The checks on wording, order and layout. Each kind of deviation fails once.

mod align;
mod drawing;
mod reference;
mod turn;

pub use drawing::compare as compare_drawing;
pub use reference::Reference;

use super::evidence::{Exhibit, quote, shortest};
use super::fault::{Fault, Judged};
use super::{Case, catalogue};
use crate::messages::t;
use crate::observe::{Played, Typed, wording};
use crate::result::{Check, Status};
use piskvorky::assignment::Say;
use std::collections::{BTreeMap, BTreeSet};
use turn::{Found, Reading};

const BOARD: &str = "output.board";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deviation {
    Worded(Say),
    Missing(Say),
    /// A result that may be put in any words is not put at all.
    SilentEnd(Say),
    LatePrompt,
    NoBoard,
    Layout,
    Ruler,
    Order,
    Extra,
    Whitespace,
}

impl Deviation {
    pub fn check(self) -> &'static str {
        match self {
            Deviation::Worded(say) | Deviation::Missing(say) | Deviation::SilentEnd(say) => {
                match say {
                    Say::HumanTurn | Say::ComputerTurn => "output.turn-line",
                    Say::Prompt => "output.prompt",
                    Say::ComputerMove => "output.computer-move",
                    Say::InvalidMove => "output.invalid-move",
                    _ => "output.result",
                }
            }
            Deviation::LatePrompt => "output.prompt",
            Deviation::NoBoard => BOARD,
            Deviation::Layout => "output.layout",
            Deviation::Ruler => "output.ruler",
            Deviation::Order => "output.order",
            Deviation::Extra => "output.extra",
            Deviation::Whitespace => "output.whitespace",
        }
    }

    fn is_warning(self) -> bool {
        matches!(self, Deviation::SilentEnd(_) | Deviation::LatePrompt)
    }

    fn message(self) -> String {
        let what = |say| match say {
            Say::HumanTurn | Say::ComputerTurn => t!("output.what.turn_line"),
            Say::Prompt => t!("output.what.prompt"),
            Say::ComputerMove => t!("output.what.computer_move"),
            Say::InvalidMove => t!("output.what.invalid_move"),
            _ => t!("output.what.result"),
        };
        match self {
            Deviation::Worded(say) => t!("output.worded", what = what(say)),
            Deviation::Missing(say) | Deviation::SilentEnd(say) => {
                t!("output.missing", what = what(say))
            }
            Deviation::LatePrompt => t!("output.late_prompt"),
            Deviation::NoBoard => t!("output.no_board"),
            Deviation::Layout => t!("output.layout"),
            Deviation::Ruler => t!("output.ruler"),
            Deviation::Order => t!("output.order"),
            Deviation::Extra => t!("output.extra"),
            Deviation::Whitespace => t!("output.whitespace"),
        }
    }
}

pub fn checks(case: &Case) -> Vec<Check> {
    let mut checks: Vec<_> =
        [untrue_board(case), numbering(case), questions(case)].into_iter().flatten().collect();
    let mut seen = BTreeSet::new();
    for (found, game, index) in first_deviations(case, &mut seen).into_values() {
        if checks.iter().all(|check| check.id != found.deviation.check()) {
            let mut exhibit = case.exhibit_turn(game, index);
            if let Some((expected, actual)) = found.texts {
                (exhibit.expected, exhibit.actual) = (expected, quote(actual));
            }
            let status = if found.deviation.is_warning() { Status::Warn } else { Status::Fail };
            checks.push(case.finding(
                found.deviation.check(),
                status,
                found.deviation.message(),
                exhibit,
            ));
        }
    }
    let is_readable = !case.seen.style.cells.is_empty();
    for id in
        catalogue::ids(case.assignment.game).into_iter().filter(|id| id.starts_with("output."))
    {
        if checks.iter().all(|check| check.id != id) {
            checks.push(match id.as_str() {
                "output.whitespace" if !case.demands.strict => {
                    Check::new(&id, Status::Skip, t!("output.not_strict"))
                }
                "output.layout" | "output.ruler" | "output.numbering" if !is_readable => {
                    case.blocked(&id)
                }
                "output.result" => case.passed_if(&id, seen.contains(&Seen::Ending)),
                "output.invalid-move" => case.passed_if(&id, seen.contains(&Seen::Refusal)),
                _ => case.passed_if(&id, seen.contains(&Seen::Reply)),
            });
        }
    }
    checks
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Seen {
    Reply,
    Refusal,
    Ending,
}

/// The earliest example for each check.
fn first_deviations<'c>(
    case: &'c Case,
    seen: &mut BTreeSet<Seen>,
) -> BTreeMap<&'static str, (Found, &'c Played, usize)> {
    let refused =
        case.sound_turns().filter(|(_, _, turn, _)| matches!(turn.typed, Typed::Invalid(_)));
    let refusals = refused
        .flat_map(|(.., exchange)| case.seen.style.remarks(&exchange.screen))
        .map(wording)
        .collect();
    let rank = |(found, game, index): &(Found, &Played, usize)| {
        (
            found.deviation.is_warning(),
            game.record.hidden,
            *index,
            game.course.position.board().area(),
        )
    };
    let mut firsts = BTreeMap::new();
    for (game, index, turn, _) in case.sound_turns() {
        let is_last = turn.to == game.course.position.moves().len();
        seen.extend(turn.computer_moved().then_some(Seen::Reply));
        seen.extend(matches!(turn.typed, Typed::Invalid(_)).then_some(Seen::Refusal));
        seen.extend((is_last && game.course.position.outcome().is_some()).then_some(Seen::Ending));
        for found in Reading::new(case, game, index).deviations(&refusals) {
            let example = (found, game, index);
            if firsts
                .get(example.0.deviation.check())
                .is_none_or(|known| rank(&example) < rank(known))
            {
                firsts.insert(example.0.deviation.check(), example);
            }
        }
    }
    firsts
}

fn untrue_board(case: &Case) -> Option<Check> {
    let untrue = case.games.iter().filter_map(|judged| Some((judged.game, judged.untrue?)));
    let earliest = untrue.min_by_key(|(game, turn)| {
        (game.record.hidden, *turn, game.course.position.board().area())
    });
    if let Some((game, turn)) = earliest {
        let wrong = game.course.turns[turn].sight.wrong.as_ref()?;
        let marked = wrong.missing.iter().chain(&wrong.changed).copied().take(4).collect();
        return Some(case.finding(
            BOARD,
            Status::Fail,
            t!("output.untrue"),
            Exhibit { marked, ..case.exhibit_turn(game, turn) },
        ));
    }
    let example = shortest(case.with(Fault::Unshown))?;
    let message = if case.seen.style.cells.is_empty() {
        t!("output.unreadable")
    } else {
        t!("output.unshown")
    };
    Some(case.failure(BOARD, message, example))
}

fn first_move<'c>(case: &'c Case) -> Option<&'c Judged<'c>> {
    case.games
        .iter()
        .find(|game| game.game.course.turns.get(1).is_some_and(|turn| turn.to > turn.from))
}

fn numbering(case: &Case) -> Option<Check> {
    let (wanted, used) = (case.assignment.rules.first_number, case.seen.style.first_number);
    let mut exhibit = case.exhibit_turn(first_move(case).filter(|_| wanted != used)?.game, 1);
    exhibit.expected = t!("output.wanted_numbering", first = wanted);
    Some(case.finding(
        "output.numbering",
        Status::Fail,
        t!("output.numbering", used = used, wanted = wanted),
        exhibit,
    ))
}

fn questions(case: &Case) -> Option<Check> {
    let game = first_move(case).filter(|game| !game.game.record.questions.is_empty())?.game;
    let exhibit = Exhibit {
        expected: String::new(),
        actual: quote(game.record.questions.clone()),
        ..case.exhibit_turn(game, 0)
    };
    (!case.demands.expects_questions)
        .then(|| case.finding("output.extra", Status::Fail, t!("output.questions"), exhibit))
}
