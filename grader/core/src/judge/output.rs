//! The checks on wording, order and layout. Each kind of deviation fails once.

use super::compare::{Deviation, Found, Reading, expected, has_own_spacing};
use super::evidence::{Exhibit, quote, smallest};
use super::fault::{Fault, Judged};
use super::validation::has_invalid_move;
use super::{Case, catalogue};
use crate::messages::t;
use crate::observe::wording;
use crate::record::{Ending, Played, Typed};
use crate::result::{Check, Status};
use piskvorky::assignment::Say;
use piskvorky::notation::{Named, Notation};
use piskvorky::rules::Side;
use std::collections::{BTreeMap, BTreeSet};

const BOARD: &str = "output.board";

pub fn checks(case: &Case) -> Vec<Check> {
    let mut checks: Vec<_> =
        [untrue_board(case), numbering(case), questions(case)].into_iter().flatten().collect();
    let seen = &case.deviations.seen;
    for &(ref found, game, index) in case.deviations.firsts.values() {
        if checks.iter().all(|check| check.id != found.deviation.check()) {
            let mut exhibit = case.exhibit_turn(game, index);
            exhibit.differs_otherwise =
                expected(case, game, index).1 || case.deviations.count() > 1;
            if let Some((expected, actual)) = found.texts.clone() {
                let is_drawing = matches!(
                    found.deviation,
                    Deviation::Layout | Deviation::Ruler | Deviation::Labels
                );
                exhibit.differs_otherwise =
                    is_drawing && has_own_spacing(case, game.trace.position.board());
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
    for id in catalogue::ids(case.assignment).into_iter().filter(|id| id.starts_with("output.")) {
        if checks.iter().all(|check| check.id != id) {
            checks.push(match id.as_str() {
                "output.computer-move"
                    if !case.assignment.says(Say::ComputerMove, case.assignment.seats()) =>
                {
                    continue;
                }
                // These are judged on games of their own.
                "output.greeting" | "output.questions" | "output.farewell" => continue,
                "output.whitespace" if !case.demands.strict => {
                    Check::new(&id, Status::Skip, t!("output.not_strict"))
                }
                "output.layout" | "output.ruler" | "output.numbering" if !is_readable => {
                    match case.seen.unreadable {
                        Some(_) => case.passed_if(&id, false),
                        None => case.blocked(&id, BOARD),
                    }
                }
                "output.result" => case.passed_if(&id, seen.contains(&Seen::Ending)),
                "output.invalid-move" => {
                    case.passed_if_in(&id, seen.contains(&Seen::Refusal), has_invalid_move)
                }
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

/// How the program's sound turns depart from the reference's.
#[derive(Default)]
pub struct Deviations<'a> {
    /// The plainest example for each check, with its game and turn.
    firsts: BTreeMap<&'static str, (Found, &'a Played, usize)>,
    seen: BTreeSet<Seen>,
}

impl<'a> Deviations<'a> {
    pub fn of(case: &Case<'a>) -> Deviations<'a> {
        let refused =
            case.sound_turns().filter(|(_, _, turn, _)| matches!(turn.typed, Typed::Invalid(_)));
        let refusals = refused
            .flat_map(|(.., exchange)| case.seen.style.remarks(&exchange.screen))
            .map(wording)
            .collect();
        let rank = |(found, game, index): &(Found, &Played, usize)| {
            let area = game.trace.position.board().area();
            (found.deviation.is_warning(), game.record.hidden, area, *index)
        };
        let Deviations { mut firsts, mut seen } = Deviations::default();
        for (game, index, turn, _) in case.sound_turns() {
            let position = &game.trace.position;
            let is_ending = turn.to == position.moves().len() && position.outcome().is_some();
            let is_reply = turn.computer_moved()
                || (game.typist(turn) == Side::Computer && turn.to > turn.from);
            seen.extend(is_reply.then_some(Seen::Reply));
            seen.extend(matches!(turn.typed, Typed::Invalid(_)).then_some(Seen::Refusal));
            seen.extend(is_ending.then_some(Seen::Ending));
            for found in Reading::new(case, game, index).deviations(&refusals) {
                let (id, example) = (found.deviation.check(), (found, game, index));
                if firsts.get(id).is_none_or(|known| rank(&example) < rank(known)) {
                    firsts.insert(id, example);
                }
            }
        }
        Deviations { firsts, seen }
    }

    /// How many checks they concern.
    pub fn count(&self) -> usize {
        self.firsts.len()
    }
}

fn untrue_board(case: &Case) -> Option<Check> {
    if let Some(example) = smallest(case.with(Fault::UntrueBoard)) {
        let wrong = example.at_fault().0.sight.wrong.as_ref()?;
        let marked = wrong.missing.iter().chain(&wrong.changed).copied().take(4).collect();
        let exhibit = Exhibit { marked, ..case.exhibit(example) };
        return Some(case.finding(BOARD, Status::Fail, t!("output.untrue"), exhibit));
    }
    let example = smallest(case.caused_by(Fault::Unshown))?;
    let message = match example.game.trace.ending {
        _ if case.seen.style.cells.is_empty() => t!("output.unreadable"),
        Ending::EndedUnseen => t!("output.last_move_unshown"),
        _ => t!("output.unshown"),
    };
    Some(case.failure(BOARD, message, example))
}

fn first_move<'c>(case: &'c Case) -> Option<&'c Judged<'c>> {
    case.read_games()
        .find(|game| game.game.trace.turns.get(1).is_some_and(|turn| turn.to > turn.from))
}

fn numbering(case: &Case) -> Option<Check> {
    let (wanted, used) = (case.assignment.notation(), case.seen.style.notation);
    let game = first_move(case)?.game;
    let board = game.trace.position.board();
    let example = |notation: Notation| {
        let names = [0, 1, board.moves() - 1].map(|mv| notation.name(board, Named::from(mv)));
        let [first, next, last] = names.map(|name| name.to_lowercase());
        let parts =
            if notation.form.lines() > 1 { t!("output.at_two_prompts") } else { String::new() };
        format!("\"{first}\", \"{next}\" … \"{last}\"{parts}")
    };
    let (message, expected) = if example(used) == example(wanted) {
        return None;
    } else if example(used.counted_from(wanted.first_number)) == example(wanted) {
        let (used, wanted) = (used.first_number, wanted.first_number);
        (
            t!("output.numbering", used = used, wanted = wanted),
            t!("output.wanted_numbering", first = wanted),
        )
    } else {
        (t!("output.notation", used = example(used), wanted = example(wanted)), example(wanted))
    };
    let exhibit = Exhibit { expected, differs_otherwise: true, ..case.exhibit_turn(game, 1) };
    Some(case.finding("output.numbering", Status::Fail, message, exhibit))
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
