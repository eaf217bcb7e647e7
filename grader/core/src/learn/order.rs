//! The table `[order]`: of all the ways to share a turn's parts out, the one that gives the
//! openings and the endings too.

use super::draft::{Draft, key};
use super::parts::{Cut, Part, commonest};
use super::results::is_result;
use super::texts::is_ordinary;
use crate::messages::t;
use crate::record::Typed;
use piskvorky::assignment::{Assignment, Order, Say, Step};
use piskvorky::dialogue::{Dialogue, Piece};
use std::collections::BTreeMap;

/// A longer turn is no order that a file could state.
const MOST_STEPS: usize = 24;

pub fn steps(parts: &[Part]) -> Vec<Step> {
    let step = |part: &Part| match part {
        Part::Blank => Some(Step::Blank),
        Part::Board(_) => Some(Step::Board),
        _ if is_result(part) => Some(Step::Result),
        Part::Text(Some(Say::HumanTurn | Say::ComputerTurn | Say::PlayerTurn), _) => {
            Some(Step::Turn)
        }
        Part::Text(say, _) => say.map(|_| Step::Move),
    };
    parts.iter().filter_map(step).collect()
}

pub fn learn(draft: &mut Draft, cuts: &[Cut]) {
    // One example stands for all the turns that go alike.
    let mut examples = BTreeMap::new();
    for cut in cuts.iter().filter(|cut| !cut.page.is_refusal()) {
        let kind =
            (cut.page.is_opening(), cut.page.outcome().is_some(), cut.page.reply().is_some());
        examples.entry(kind).or_insert_with(Vec::new).push(cut);
    }
    let examples: Vec<_> = examples.into_values().map(|it| commonest(it.into_iter())[0]).collect();
    let usual = commonest(cuts.iter().filter(|cut| is_ordinary(cut)));
    let usual = usual.first().map(|cut| steps(&cut.parts)).filter(|it| it.len() <= MOST_STEPS);

    let mut trial = draft.assignment().clone();
    let mut ranked = Vec::new();
    let built_in = trial.order.clone();
    for order in usual.map(|steps| turns(&steps, &trial)).unwrap_or_default() {
        for order in with_ends(order, &examples, &mut trial) {
            trial.order = order.clone();
            let lists = [&order.opening, &order.between_turns, &order.ending];
            let is_built_in = Order::eq(&order, &built_in);
            ranked.push(((misses(&trial, &examples), !is_built_in, lists.map(Vec::len)), order));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let is_stated = ranked.iter().any(|(_, order)| {
        let keys = [
            key("order.opening", &order.opening),
            key("order.human_turn", &order.human_turn),
            key("order.computer_turn", &order.computer_turn),
            key("order.between_turns", &order.between_turns),
            key("order.ending", &order.ending),
        ];
        draft.set(keys).is_ok()
    });
    if !is_stated {
        draft.turn_off("output.order", t!("learn.why.order"));
    }
}

/// Every way to cut the steps from one prompt to the next into turns and what lies between them.
fn turns(usual: &[Step], assignment: &Assignment) -> Vec<Order> {
    let usual = usual.strip_suffix(&[Step::Move]).unwrap_or(usual);
    let turn = |before: &[Step], after: &[Step]| [before, &[Step::Move], after].concat();
    let mut orders = Vec::new();
    let mut add = |human_turn, between: &[Step], computer_turn| {
        let mut order = assignment.order.clone();
        (order.human_turn, order.computer_turn) = (human_turn, computer_turn);
        order.between_turns = between.to_vec();
        orders.push(order);
    };
    if !assignment.seats().has_computer() {
        for (after, between, before) in thirds(usual) {
            add(turn(before, after), between, assignment.order.computer_turn.clone());
        }
        return orders;
    }
    // A move that is not announced may lie anywhere.
    let halves: Vec<_> = match usual.iter().position(|&step| step == Step::Move) {
        Some(at) => vec![(&usual[..at], &usual[at + 1..])],
        None => (0..=usual.len()).map(|at| usual.split_at(at)).collect(),
    };
    for (first, second) in halves {
        for (after_human, between, before_computer) in thirds(first) {
            for (after_computer, _, before_human) in thirds(second).filter(|it| it.1 == between) {
                add(
                    turn(before_human, after_human),
                    between,
                    turn(before_computer, after_computer),
                );
            }
        }
    }
    orders
}

/// The end of one turn, what lies between two, and the start of the next.
fn thirds(steps: &[Step]) -> impl Iterator<Item = (&[Step], &[Step], &[Step])> {
    let cuts =
        (0..=steps.len()).flat_map(move |from| (from..=steps.len()).map(move |to| (from, to)));
    let thirds = cuts.map(|(from, to)| (&steps[..from], &steps[from..to], &steps[to..]));
    thirds.filter(|(_, between, _)| !between.contains(&Step::Turn))
}

/// These turns with the opening that suits them best, and with each ending that may.
fn with_ends(order: Order, examples: &[&Cut], trial: &mut Assignment) -> Vec<Order> {
    trial.order = order;
    let openings: Vec<_> = examples.iter().copied().filter(|cut| cut.page.is_opening()).collect();
    let mut starts = vec![Vec::new()];
    for own in openings.iter().map(|cut| steps(&cut.parts)) {
        let silent =
            own.iter().take_while(|step| matches!(step, Step::Blank | Step::Board)).count();
        starts.extend((1..=silent.min(MOST_STEPS)).map(|length| own[..length].to_vec()));
    }
    let best = starts.into_iter().min_by_key(|start| {
        trial.order.opening = start.clone();
        misses(trial, &openings)
    });
    trial.order.opening = best.unwrap_or_default();

    let mut endings = vec![vec![Step::Result], vec![Step::Board, Step::Result]];
    for own in examples.iter().map(|cut| steps(&cut.parts)).filter(|it| it.len() <= 2 * MOST_STEPS)
    {
        let suffixes = (0..own.len()).map(|from| own[from..].to_vec());
        for ending in suffixes.filter(|it| it.contains(&Step::Result) && !it.contains(&Step::Move))
        {
            endings.extend((!endings.contains(&ending)).then_some(ending));
        }
    }
    let ended = |ending| {
        let mut order = trial.order.clone();
        order.ending = ending;
        order
    };
    endings.into_iter().map(ended).collect()
}

/// How many examples the reference would print otherwise: blank lines apart, and with them.
fn misses(assignment: &Assignment, examples: &[&Cut]) -> [usize; 2] {
    let mut counts = [0, 0];
    for cut in examples {
        let (due, mut own) = (due(assignment, cut), cut.kinds());
        own.retain(|part| !part.is_unknown());
        let is_seen = |part: &&Part| **part != Part::Blank;
        counts[0] += usize::from(!due.iter().filter(is_seen).eq(own.iter().filter(is_seen)));
        counts[1] += usize::from(due != own);
    }
    counts
}

/// The kinds of part that the reference prints in that turn.
fn due(assignment: &Assignment, cut: &Cut) -> Vec<Part> {
    let (trace, turn) = (&cut.page.game.trace, cut.page.turn);
    let dialogue = Dialogue::new(assignment, cut.page.board()).seated(assignment.seats());
    let mut pieces = Vec::new();
    if turn.typed != Typed::Nothing {
        pieces.extend(dialogue.after_move(&trace.after(turn.after_typed())));
    }
    if turn.computer_moved() {
        pieces.extend(dialogue.before_move(&trace.after(turn.to - 1)));
        pieces.extend(dialogue.announce(0));
        pieces.extend(dialogue.after_move(&trace.after(turn.to)));
    }
    if cut.page.outcome().is_none() {
        pieces.extend(dialogue.before_move(&trace.after(turn.to)));
        pieces.push(dialogue.say(assignment.prompts()[0], 0));
    }
    let kind = |piece| match piece {
        Piece::Board(moves, _) => Part::Board(moves - turn.from),
        Piece::Text(say, _) => Part::Text(Some(say), String::new()),
        _ => Part::Blank,
    };
    pieces.into_iter().map(kind).collect()
}
