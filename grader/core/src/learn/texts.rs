//! The texts of an ordinary turn: the prompts, the turn lines and the computer's move.

use super::draft::{Draft, Key, key};
use super::page::lines_of;
use super::parts::{Cut, Part, commonest};
use super::print::quoted;
use super::wording::{Said, sides, template};
use crate::messages::t;
use crate::record::Typed;
use piskvorky::assignment::{Assignment, Say};
use piskvorky::rules::Side;
use std::collections::{BTreeMap, BTreeSet};

/// States a text, or leaves its wording open if no template gives all these lines.
pub fn state(draft: &mut Draft, say: Say, lines: &[Said]) {
    let name = format!("texts.{}", say.key());
    let mut text = template(say, lines, draft.assignment());
    if text.is_none() && say != Say::ComputerMove && draft.assignment().dialogue.sides.is_empty() {
        let mut trial = draft.assignment().clone();
        trial.dialogue.sides.extend(sides(lines, &trial).into_iter().flatten());
        text = template(say, lines, &trial);
        draft.offer(text.is_some().then(|| key("dialogue.sides", &trial.dialogue.sides)));
    }
    if text.is_some_and(|text| set_text(draft, key(&name, text))) {
        return;
    }
    // The built-in text may be in another language than the course.
    set_text(draft, stand_in(say));
    draft.leave_open(say);
    draft.note(match lines.first() {
        Some(said) => t!("learn.unworded", key = name, line = quoted(&said.line)),
        None => t!("learn.unseen", key = name),
    });
}

fn stand_in(say: Say) -> Key {
    key(&format!("texts.{}", say.key()), t!(&format!("learn.stand_in.{}", say.key())))
}

/// A built-in text that could not be told apart from this one makes way for it.
fn set_text(draft: &mut Draft, text: Key) -> bool {
    use Say::{
        ComputerTurn, ComputerWins, Draw, HumanTurn, HumanWins, InvalidMove, PlayerTurn, PlayerWins,
    };
    let others = [
        HumanTurn,
        ComputerTurn,
        PlayerTurn,
        InvalidMove,
        HumanWins,
        ComputerWins,
        PlayerWins,
        Draw,
    ];
    let mut others = others.map(stand_in).to_vec();
    others.retain(|(name, _)| *name != text.0 && !draft.states(name));
    draft.set([text.clone()]).is_ok()
        || others.into_iter().any(|other| draft.set([text.clone(), other]).is_ok())
}

/// Tells the lines that are this text from the others. Their numbers may differ from those seen.
pub fn name_lines(cuts: &mut [Cut], known: &[(Say, Vec<Said>)]) {
    let without_numbers = |line: &str| line.replace(char::is_numeric, "");
    let (mut exact, mut alike) = (BTreeMap::new(), BTreeMap::new());
    for (say, said) in known.iter().flat_map(|(say, lines)| lines.iter().map(move |it| (*say, it)))
    {
        exact.insert(said.line.as_str(), say);
        alike.insert(without_numbers(&said.line), say);
    }
    for part in cuts.iter_mut().flat_map(|cut| &mut cut.parts) {
        if let Part::Text(say @ None, line) = part {
            *say = exact.get(line.as_str()).or(alike.get(&without_numbers(line))).copied();
        }
    }
}

/// A turn in which a valid move is typed, and the game goes on.
pub fn is_ordinary(cut: &Cut) -> bool {
    matches!(cut.page.turn.typed, Typed::Move(_)) && cut.page.outcome().is_none()
}

pub fn learn(draft: &mut Draft, cuts: &mut [Cut]) {
    let known = find(draft.assignment(), cuts);
    for (say, lines) in &known {
        state(draft, *say, lines);
    }
    if draft.assignment().seats().has_computer() && known.iter().all(|it| it.0 != Say::ComputerMove)
    {
        draft.offer([key("texts.computer_move", "")]);
    }
    name_lines(cuts, &known);
}

/// The lines that were printed for each text that the model has.
fn find(assignment: &Assignment, cuts: &[Cut]) -> Vec<(Say, Vec<Said>)> {
    let usual = commonest(cuts.iter().filter(|cut| is_ordinary(cut)));
    let Some(example) = usual.first() else { return Vec::new() };
    let has_computer = assignment.seats().has_computer();
    let column = |at: usize, number: &dyn Fn(&Cut) -> i64| -> Vec<Said> {
        let said = |cut: &&Cut| {
            let line = cut.parts[at].text().unwrap_or_default().to_owned();
            Said { line, board: cut.page.board(), number: number(cut) }
        };
        usual.iter().map(said).collect()
    };
    let of_next = |at| column(at, &|cut| next_typist(cut, has_computer).number());
    // Where marks swap, the human may be asked under the computer's.
    let by_mark = |at| {
        let has_first_mark =
            |cut: &Cut| cut.page.game.trace.characters()[0] == assignment.drawing.human;
        column(at, &|cut| Side::BOTH[usize::from(!has_first_mark(cut))].number())
    };
    let of_reply = |at| column(at, &|cut| assignment.number_of(cut.page.reply().unwrap_or(0)));
    let is_text = |at: &usize| example.parts[*at].text().is_some();
    let mut places: Vec<_> = (0..example.parts.len()).filter(is_text).collect();

    let mut known = Vec::new();
    let prompts = assignment.prompts();
    let last = places.pop_if(|at| *at + 1 == example.parts.len());
    known.push((
        prompts[0],
        last.map(|at| if assignment.drawing.marks_swap { by_mark(at) } else { of_next(at) })
            .unwrap_or_default(),
    ));
    known.extend(prompts.get(1).map(|&say| (say, second_prompts(cuts))));
    if !has_computer {
        let line = places.into_iter().rev().map(of_next).find(|lines| follows_number(lines));
        known.extend(line.map(|lines| (Say::PlayerTurn, lines)));
        return known;
    }
    let telling: Vec<_> =
        places.iter().copied().filter(|&at| follows_number(&of_reply(at))).collect();
    let is_sayable =
        |at: &&usize| template(Say::ComputerMove, &of_reply(**at), assignment).is_some();
    let announced = telling.iter().find(is_sayable).or(telling.first()).copied();
    known.extend(announced.map(|at| (Say::ComputerMove, of_reply(at))));

    let reply = announced.or(example.parts.iter().position(|part| *part == Part::Board(2)));
    let humans_openings = cuts.iter().filter(|cut| cut.page.is_opening() && cut.page.turn.to == 0);
    let opening: BTreeSet<_> = humans_openings.flat_map(Cut::texts).collect();
    let is_humans = |at: &usize| match opening.is_empty() {
        true => Some(*at) > reply,
        false => of_next(*at).iter().any(|said| opening.contains(said.line.as_str())),
    };
    places.retain(|&at| template(Say::HumanTurn, &of_next(at), assignment).is_some());
    let humans = places.iter().copied().rfind(|at| Some(*at) > announced && is_humans(at));
    let computers = places.iter().copied().rfind(|at| Some(*at) < reply && !is_humans(at));
    known.extend(humans.map(|at| (Say::HumanTurn, of_next(at))));
    known.extend(computers.map(|at| (Say::ComputerTurn, of_next(at))));
    known
}

/// The side that is asked for a move at the end of this turn.
pub fn next_typist(cut: &Cut, has_computer: bool) -> Side {
    Side::BOTH[if has_computer { 0 } else { cut.page.turn.to % 2 }]
}

/// Whether the line changes with the number that it may tell, and with nothing else.
fn follows_number(lines: &[Said]) -> bool {
    let mut seen = BTreeMap::new();
    let is_steady =
        lines.iter().all(|it| *seen.entry((it.board, it.number)).or_insert(&it.line) == &it.line);
    let mut pairs = seen.iter().zip(seen.iter().skip(1));
    is_steady && pairs.any(|((a, one), (b, other))| a.0 == b.0 && one != other)
}

fn second_prompts(cuts: &[Cut]) -> Vec<Said> {
    let said = |cut: &Cut| {
        let line = lines_of(cut.page.exchange.column_prompt.as_ref()?).pop()?;
        let number = cut.page.game.typist(cut.page.turn).number();
        Some(Said { line, board: cut.page.board(), number })
    };
    cuts.iter().filter(|cut| is_ordinary(cut)).filter_map(said).collect()
}
