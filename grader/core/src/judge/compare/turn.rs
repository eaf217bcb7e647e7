//! The ways in which one turn's output departs from the reference's.

use super::align::{Item, items, pair};
use super::margins::Margins;
use super::pictures::Output;
use super::{Deviation, drawing, has_own_spacing};
use crate::judge::Case;
use crate::observe::{numbers, wording};
use crate::record::{Exchange, Input, Invalid, Line, Played, Stop, Turn, Typed};
use piskvorky::assignment::{Assignment, Say};
use piskvorky::dialogue::{Dialogue, Piece};
use piskvorky::rules::{Outcome, Position, Side};
use std::collections::BTreeSet;

/// The score for pairing a printed item with the one that was due, where they are the same.
const EXACT: u32 = 200;

/// One deviation, with the text that was due and the text that came.
pub struct Found {
    pub deviation: Deviation,
    pub texts: Option<(String, String)>,
}

fn is_result(say: Say) -> bool {
    matches!(say, Say::HumanWins | Say::ComputerWins | Say::PlayerWins | Say::Draw)
}

pub struct Reading<'a> {
    case: &'a Case<'a>,
    assignment: &'a Assignment,
    dialogue: Dialogue<'a>,
    position: Position,
    turn: &'a Turn,
    exchange: &'a Exchange,
    is_scripted: bool,
    /// The side for which the input was typed.
    typist: Side,
    /// The number of the computer's move, if it made one.
    reply: i64,
    is_echoed: bool,
    margins: Margins,
    due: Vec<Piece>,
}

impl<'a> Reading<'a> {
    pub fn new(case: &'a Case, game: &'a Played, index: usize) -> Reading<'a> {
        let (turn, exchange) = (&game.trace.turns[index], &game.record.exchanges[index]);
        let position = game.trace.after(turn.after_typed());
        let is_echo = |line: &Line| matches!(&exchange.input, Some(Input::Line(typed)) if line.text.trim() == typed);
        let is_echoed = exchange.screen.lines.first().is_some_and(is_echo);
        let (assignment, dialogue) =
            (case.reference.assignment(game), case.reference.dialogue(game));
        let (due, is_scripted) =
            (case.reference.pieces(game, index), game.record.start.is_scripted());
        let (typist, moves) = (game.typist(turn), game.trace.position.moves());
        let reply =
            if turn.computer_moved() { assignment.number_of(moves[turn.to - 1]) } else { 0 };
        Reading {
            case,
            assignment,
            dialogue,
            position,
            turn,
            exchange,
            is_scripted,
            typist,
            reply,
            is_echoed,
            margins: Margins::of(case, game, index, usize::from(is_echoed)),
            due,
        }
    }

    /// The lines up to the game's last.
    fn lines(&self) -> &'a [Line] {
        &self.exchange.screen.lines[..self.margins.game.end]
    }

    fn items(&self) -> Vec<Item> {
        let (lines, first, style) = (self.lines(), self.margins.game.start, &self.case.seen.style);
        let (sight, moves) = (&self.turn.sight, self.turn.after_typed());
        match drawing::is_usual(self.assignment) {
            true => items(lines, first, sight, moves, style),
            false => Output { lines, due: &self.due, sight, moves, style }.items(first),
        }
    }

    /// `refusals` is the wording of what the program says to an invalid move.
    pub fn deviations(&self, refusals: &BTreeSet<String>) -> Vec<Found> {
        let exact: String = self.due.iter().map(Piece::printed).collect();
        let wanted = exact.lines().map(str::trim_end).filter(|line| !line.is_empty());
        let mut found: Vec<_> = self
            .late_prompt()
            .into_iter()
            .chain(self.column_prompt())
            .chain(self.pause())
            .collect();
        let Margins { before, after, game } = &self.margins;
        if wanted.eq(self.lines()[game.start..].iter().map(|line| line.text.as_str())) {
            let printed = self.exchange.screen.plain();
            let exact = format!("{}{exact}{}", before.text, after.text);
            let is_comparable = !self.is_echoed && !before.is_reworded && !after.is_reworded;
            let is_spaced_otherwise = self.case.demands.strict && is_comparable && printed != exact;
            found.extend(is_spaced_otherwise.then_some(Found {
                deviation: Deviation::Whitespace,
                texts: Some((exact, printed)),
            }));
        } else if matches!(self.turn.typed, Typed::Invalid(_)) {
            found.extend(self.refusal());
        } else {
            let may_retry = self.computer_may_retry(refusals);
            let is_open = |found: &Found| {
                may_retry && matches!(found.deviation, Deviation::Extra | Deviation::Order)
            };
            found.extend(self.compare().into_iter().filter(|found| !is_open(found)));
        }
        found
    }

    /// `wanted`, and the other wordings that the assignment accepts for it.
    fn wordings(&self, say: Say, wanted: &str) -> Vec<String> {
        let next = if self.assignment.seats().has_computer() {
            Side::Human
        } else {
            self.position.to_move()
        };
        let number = match say {
            Say::ComputerMove => self.reply,
            Say::PlayerWins => self.position.outcome().map_or(0, |it| match it {
                Outcome::Win(side) => side.number(),
                Outcome::Draw => 0,
            }),
            _ if self.assignment.prompts().get(1) == Some(&say) => self.typist.number(),
            _ => next.number(),
        };
        let others = self.assignment.accept.also.get(&say).into_iter().flatten();
        // A program may refuse any invalid move in any of the assignment's words for one.
        let extras = &self.assignment.dialogue;
        let refusals = [&extras.no_room_text, &extras.not_a_move_text].into_iter();
        let others = others.chain(refusals.filter(|it| say == Say::InvalidMove && !it.is_empty()));
        let others = others.map(|other| self.dialogue.word(other, number));
        [wanted.to_owned()].into_iter().chain(others).map(|it| it.trim_end().to_owned()).collect()
    }

    fn says(&self, say: Say, wanted: &str, line: &str) -> bool {
        wanted.trim_end() == line || self.wordings(say, wanted).iter().any(|other| other == line)
    }

    /// What is due, in the accepted wording that agrees longest with what was printed.
    fn nearest(&self, piece: &Piece, printed: &str) -> String {
        let Piece::Text(say, wanted) = piece else {
            return piece.printed().trim_matches('\n').trim_end().to_owned();
        };
        let shared =
            |text: &String| text.chars().zip(printed.chars()).take_while(|(a, b)| a == b).count();
        self.wordings(*say, wanted).into_iter().rev().max_by_key(shared).unwrap_or_default()
    }

    /// The turn as it should be, in the program's own words for as long as those are accepted.
    /// Also tells whether the first difference from the program's may be an accepted one.
    pub fn expected(&self) -> (String, bool) {
        let printed = self.items();
        let mut lines: Vec<_> =
            self.lines()[..self.margins.game.start].iter().map(|it| it.text.clone()).collect();
        let mut first_wrong = None;
        let due = self.due.iter().filter(|piece| **piece != Piece::Blank);
        for (index, piece) in due.enumerate() {
            let item = printed.get(index).filter(|_| first_wrong.is_none());
            let own = item.map(|item| self.text(item)).unwrap_or_default();
            let is_right = item.is_some_and(|item| match piece {
                Piece::Text(..) => self.fit(piece, item) == EXACT,
                _ => self.judge_pair(piece, Some(item), false).is_none(),
            });
            first_wrong = first_wrong.or((!is_right).then_some(piece));
            lines.push(if is_right { own } else { self.nearest(piece, &own) });
        }
        let may_be_accepted = match first_wrong {
            Some(Piece::Text(say, _)) => self.is_free(*say) && !is_result(*say),
            Some(_) => has_own_spacing(self.case, self.position.board()),
            // What follows the part that can be foreseen is no fault for being there.
            None => true,
        };
        (lines.join("\n"), may_be_accepted || !self.turn.scripted_invalid.is_empty())
    }

    fn is_free(&self, say: Say) -> bool {
        self.assignment.accept.any_wording.contains(&say)
    }

    fn late_prompt(&self) -> Option<Found> {
        let printed = self.exchange.screen.late_prompt.as_ref()?;
        let say = self.assignment.prompts()[0];
        let wanted = self.dialogue.say(say, self.typist.number()).printed();
        let is_right = self.is_free(say) || self.says(say, &wanted, printed.trim_end());
        let deviation = if is_right { Deviation::LatePrompt } else { Deviation::Worded(say) };
        let wanted = self.nearest(&Piece::Text(say, wanted), printed);
        Some(Found { deviation, texts: Some((wanted, printed.trim_end().to_owned())) })
    }

    fn column_prompt(&self) -> Option<Found> {
        let lines = &self.exchange.column_prompt.as_ref()?.lines;
        let printed = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
        let say = *self.assignment.prompts().get(1)?;
        let wanted = self.dialogue.say(say, self.typist.number()).printed();
        // A first part that is invalid may be answered in any way.
        let is_open = self.is_free(say) || !matches!(self.turn.typed, Typed::Move(_));
        (!is_open && !self.says(say, &wanted, &printed)).then(|| Found {
            deviation: Deviation::Worded(say),
            texts: Some((wanted.trim_end().to_owned(), printed)),
        })
    }

    /// Whether a refusal waits for Enter if that is due, and only then.
    fn pause(&self) -> Option<Found> {
        let wanted = self.dialogue.word(&self.assignment.dialogue.pause, self.typist.number());
        let last = self.exchange.pauses.last().and_then(|screen| screen.lines.last());
        let own = last.map_or("", |line| &line.text);
        let deviation = if wanted.is_empty() { Deviation::Extra } else { Deviation::Pause };
        (matches!(self.turn.typed, Typed::Invalid(_)) && own != wanted.trim_end()).then(|| Found {
            deviation,
            texts: Some((wanted.trim_end().to_owned(), own.to_owned())),
        })
    }

    /// Only the message counts; the turn line and the board may come again or not.
    fn refusal(&self) -> Option<Found> {
        let wanted = self.due.first()?.printed();
        let said = self.case.seen.style.remarks(&self.exchange.screen);
        let is_right = said.iter().any(|line| self.says(Say::InvalidMove, &wanted, line));
        (!self.is_free(Say::InvalidMove) && !is_right && !said.is_empty()).then(|| Found {
            deviation: Deviation::Worded(Say::InvalidMove),
            texts: Some((wanted.trim_end().to_owned(), said.join("\n"))),
        })
    }

    /// Whether the computer may have been asked again, which may print anything.
    fn computer_may_retry(&self, refusals: &BTreeSet<String>) -> bool {
        let first_number = self.case.seen.style.notation.first_number;
        let is_invalid = |number: &i64| {
            Invalid::of_number(number.saturating_sub(first_number), &self.position).is_some()
        };
        let has_full_column = self.position.open_moves().count() < self.position.board().moves();
        let may_err = !self.is_scripted && self.turn.computer_moved();
        let complains = self.lines().iter().any(|line| refusals.contains(&wording(&line.text)));
        !self.turn.scripted_invalid.is_empty()
            || (may_err && (self.turn.sight.announced.iter().any(is_invalid) || complains))
            || (may_err && has_full_column && self.assignment.rules.checks_computer)
    }

    fn text(&self, item: &Item) -> String {
        self.lines()[item.lines()]
            .iter()
            .map(|line| line.text.as_str())
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn fit(&self, piece: &Piece, item: &Item) -> u32 {
        match (piece, item) {
            (Piece::Board(due, _), Item::Picture(lines, shown)) => match shown {
                Some(shown) if shown == due => EXACT,
                None if *due == 0 => 100 + lines.len().min(3) as u32,
                _ => 30,
            },
            (Piece::Text(say, wanted), Item::Text(at)) => {
                let line = &self.lines()[*at];
                if self.says(*say, wanted, &line.text) {
                    return EXACT;
                }
                let is_unusual = || self.case.seen.style.is_unusual(line);
                let is_likely = match say {
                    Say::Prompt | Say::ColumnPrompt => {
                        at + 1 == self.lines().len() && self.exchange.screen.ends_open
                    }
                    Say::ComputerMove => numbers(wanted)
                        .last()
                        .is_some_and(|number| numbers(&line.text).contains(number)),
                    _ if is_result(*say) => is_unusual(),
                    _ => false,
                };
                let likeness =
                    strsim::sorensen_dice(wanted, &line.text[..line.text.floor_char_boundary(200)]);
                5 + (60.0 * likeness) as u32 + if is_likely { 60 } else { 0 }
            }
            _ => 0,
        }
    }

    fn compare(&self) -> Vec<Found> {
        let style = &self.case.seen.style;
        let free_result = self.due.iter().find(
            |piece| matches!(piece, Piece::Text(say, _) if is_result(*say) && self.is_free(*say)),
        );
        let is_judged = |piece: &&Piece| match piece {
            Piece::Text(Say::Prompt | Say::ColumnPrompt, _) => style.late_prompt.is_empty(),
            Piece::Blank => false,
            _ => Some(*piece) != free_result,
        };
        let due: Vec<_> = self.due.iter().filter(is_judged).collect();
        let printed = self.items();
        let pairs =
            pair(due.len(), printed.len(), |one, other| self.fit(due[one], &printed[other]));
        let mut spare: Vec<_> = printed
            .iter()
            .enumerate()
            .filter(|(at, _)| !pairs.contains(&Some(*at)))
            .map(|(_, item)| item)
            .collect();

        let mut found = Vec::new();
        for (piece, item) in
            due.iter().zip(&pairs).map(|(piece, at)| (*piece, at.map(|at| &printed[at])))
        {
            let is_exact = item.is_some_and(|item| self.fit(piece, item) == EXACT);
            let elsewhere =
                spare.iter().position(|item| self.fit(piece, item) == EXACT).filter(|_| !is_exact);
            if let Some(at) = elsewhere {
                spare.remove(at);
                found.push(Found { deviation: Deviation::Order, texts: None });
            } else {
                found.extend(self.judge_pair(piece, item, is_exact));
            }
        }
        // A greeting or a parting in other words has a check of its own.
        let paired = || {
            let items =
                due.iter().zip(&pairs).filter_map(|(piece, at)| Some((piece, &printed[(*at)?])));
            let sure = items.filter(|(piece, item)| {
                matches!(item, Item::Picture(..)) || self.fit(piece, item) == EXACT
            });
            sure.map(|(_, item)| item.lines().start)
        };
        let Margins { before, after, .. } = &self.margins;
        spare.retain(|item| {
            let at = item.lines().start;
            let is_greeting = before.is_reworded && paired().all(|other| other > at);
            let is_parting = after.is_reworded && paired().all(|other| other < at);
            !is_greeting && !is_parting
        });
        if let Some(Piece::Text(say, _)) = free_result {
            let is_closing = |item: &&Item| match item {
                Item::Text(at) => {
                    !style.is_wordy(&self.lines()[*at]) || style.is_unusual(&self.lines()[*at])
                }
                Item::Picture(..) => true,
            };
            let is_silent = spare.is_empty() && style.unusual(&self.exchange.screen).is_empty();
            found.extend(
                is_silent.then_some(Found { deviation: Deviation::SilentEnd(*say), texts: None }),
            );
            spare.retain(|item| !is_closing(item));
        }
        let is_waiting_at_end = self.exchange.stop == Stop::Waiting
            && !matches!(self.due.last(), Some(Piece::Text(Say::Prompt | Say::ColumnPrompt, _)));
        if let Some(item) = spare.first().filter(|_| !(is_waiting_at_end && free_result.is_some()))
        {
            found.push(Found {
                deviation: Deviation::Extra,
                texts: Some((String::new(), self.text(item))),
            });
        }
        found
    }

    fn judge_pair(&self, piece: &Piece, item: Option<&Item>, is_exact: bool) -> Option<Found> {
        let texts = || item.map(|item| self.text(item)).map(|own| (self.nearest(piece, &own), own));
        let deviation = match (piece, item) {
            (Piece::Text(say, _), _) if is_exact || (self.is_free(*say) && item.is_some()) => {
                return None;
            }
            (Piece::Text(say, _), Some(_)) => Deviation::Worded(*say),
            (Piece::Text(say, _), None) => Deviation::Missing(*say),
            (Piece::Board(due, _), Some(Item::Picture(_, Some(shown)))) if due != shown => {
                Deviation::Order
            }
            (Piece::Board(due, wanted), Some(Item::Picture(lines, shown)))
                if *due == 0 || shown.is_some() =>
            {
                drawing::compare(
                    wanted,
                    &self.lines()[lines.clone()],
                    self.assignment,
                    self.position.board(),
                )?
            }
            _ => Deviation::NoBoard,
        };
        Some(Found {
            deviation,
            texts: texts().filter(|_| !matches!(deviation, Deviation::Order | Deviation::NoBoard)),
        })
    }
}
