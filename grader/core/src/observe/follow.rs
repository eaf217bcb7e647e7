//! Replays a program's game through the engine, one exchange at a time.

use super::closing::{claim, speaks_of_a_result};
use super::prompts::offers_rematch;
use super::sight::look;
use super::style::Style;
use super::text::{last_wording, numbers, wording};
use crate::record::{
    ComputerFault, Difference, Ending, Exchange, Input, Invalid, Limit, Line, Mark, Record, Screen,
    Sight, Start, Starter, Stop, Trace, Turn, Typed,
};
use piskvorky::assignment::{Assignment, Say};
use piskvorky::dialogue::Dialogue;
use piskvorky::notation::Named;
use piskvorky::rules::{Outcome, Position, Side};
use std::collections::VecDeque;

/// Larger numbers overflow a C `int`, and count as no number.
const LARGEST_NUMBER: u64 = 999_999_999;

/// What the program should be given next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Move,
    /// This move, to learn whether it waits for a move or only for Enter.
    Probe(usize),
    Nothing,
}

/// The program waits where it should not; the next exchange tells why.
#[derive(Clone, Copy, Debug)]
struct Doubt {
    kind: DoubtKind,
    asked_as_usual: bool,
    claimed_result: bool,
    claimed: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DoubtKind {
    GameOver,
    NoReply,
    MoveNotShown(usize),
}

pub struct Follower<'a> {
    assignment: &'a Assignment,
    style: &'a Style,
    asked: Starter,
    script: VecDeque<i64>,
    marks: [Mark; 2],
    /// Until a board has shown a mark, either side may have either.
    may_swap_marks: bool,
    position: Position,
    turns: Vec<Turn>,
    doubt: Option<Doubt>,
    /// Whether the last output looked like an ending, and whether it named a result.
    looked_final: Option<bool>,
    ending: Option<Ending>,
}

pub fn follow(record: &Record, assignment: &Assignment, style: &Style) -> Trace {
    let read = |may_swap_marks| {
        let mut follower =
            Follower { may_swap_marks, ..Follower::new(assignment, style, &record.start) };
        record.exchanges.iter().for_each(|exchange| follower.feed(exchange));
        follower.finish()
    };
    let trace = read(true);
    // A move that is ignored can look like swapped marks, so both sides' must be seen. The
    // computer's opening move can be nothing else.
    let opens = record.start.starter == Starter::Side(Side::Computer);
    let mut true_turns = trace.turns.iter().take_while(|turn| turn.sight.wrong.is_none());
    let is_borne_out = true_turns.any(|turn| {
        turn.sight.shows_last_move() && (turn.to >= 2 || (opens && turn.typed == Typed::Nothing))
    });
    if trace.marks == style.marks || is_borne_out { trace } else { read(false) }
}

impl<'a> Follower<'a> {
    pub fn new(assignment: &'a Assignment, style: &'a Style, start: &Start) -> Follower<'a> {
        Follower {
            assignment,
            style,
            asked: start.starter,
            script: start.script.clone().unwrap_or_default().into(),
            marks: style.marks,
            may_swap_marks: true,
            position: Position::new(style.sizing.actual(start.board), Side::Computer),
            turns: Vec::new(),
            doubt: None,
            looked_final: None,
            ending: None,
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn next(&self) -> Next {
        match self.doubt.map(|doubt| doubt.kind) {
            _ if self.ending.is_some() => Next::Nothing,
            Some(DoubtKind::MoveNotShown(mv)) => Next::Probe(mv),
            Some(_) => Next::Probe(self.position.open_moves().next().unwrap_or(0)),
            None => Next::Move,
        }
    }

    pub fn finish(mut self) -> Trace {
        if let Some(Doubt { kind: DoubtKind::MoveNotShown(_), .. }) = self.doubt {
            self.take_back();
        }
        let ending = self.ending.unwrap_or(Ending::Open);
        Trace { position: self.position, turns: self.turns, ending, marks: self.marks }
    }

    /// What an input would be in the current position.
    pub fn classify(&self, input: Option<&Input>) -> Typed {
        let text = match input {
            None => return Typed::Nothing,
            Some(Input::End) => return Typed::End,
            Some(Input::Line(text)) => text,
        };
        let (notation, board) = (self.style.notation, self.position.board());
        let is_plain = |named: &Named| {
            notation.write(board, *named).as_ref() == Some(text)
                && numbers(text).iter().all(|number| number.unsigned_abs() <= LARGEST_NUMBER)
        };
        let Some(named) = notation.read(board, text).filter(is_plain) else {
            return Typed::Nonsense;
        };
        match Invalid::of(named, &self.position) {
            Some(invalid) => Typed::Invalid(invalid),
            None => named.on(board).map_or(Typed::Nonsense, Typed::Move),
        }
    }

    /// Whether that move by the side to move would end the game.
    pub fn would_end_game(&self, mv: usize) -> bool {
        self.position.would_win(mv, self.position.to_move()) || self.position.free_cells() == 1
    }

    pub fn feed(&mut self, exchange: &Exchange) {
        if self.ending.is_some() {
            return;
        }
        if let Some(doubt) = self.doubt.take() {
            self.ending = Some(self.settle(doubt, exchange));
            let moves = self.position.moves().len();
            self.turns.last_mut().into_iter().for_each(|turn| turn.to = moves);
            return;
        }
        if let Some(named_result) = self.looked_final.take()
            && (named_result || matches!(exchange.stop, Stop::Exited(_)))
            && self.look(exchange).is_empty()
        {
            // The last input only answered "Press Enter" after a false ending.
            self.ending = Some(Ending::Early);
            return;
        }
        let typed = self.classify(exchange.input.as_ref());
        let from = self.position.moves().len();
        if let Typed::Move(mv) = typed {
            self.position.play(mv).expect("classified as valid");
        }
        let mut sight = self.look(exchange);
        // Between two humans, a turn that is lost to an invalid move looks just like swapped marks.
        self.may_swap_marks &= self.style.seats.has_computer()
            || self.style.varies_first_mark
            || !matches!(typed, Typed::Invalid(_));
        if self.may_swap_marks && matches!(typed, Typed::Nothing | Typed::Move(_)) {
            self.settle_marks(&mut sight, exchange);
        }
        sight.stalled_after_announcing =
            exchange.stop == Stop::Over(Limit::Time) && self.ends_with_announcement(exchange);
        let mut turn = Turn { typed, from, to: from, sight, scripted_invalid: Vec::new() };
        self.ending = match typed {
            Typed::Nothing => self.opening(&mut turn, exchange),
            Typed::Move(mv) => self.after_move(mv, &mut turn, exchange),
            _ => self.after_invalid(&turn, exchange),
        };
        turn.to = self.position.moves().len();
        if matches!(typed, Typed::Move(_)) && !self.style.asks_as_usual(&exchange.screen) {
            self.looked_final = Some(self.names_result(&exchange.screen));
        }
        self.turns.push(turn);
    }

    fn look(&self, exchange: &Exchange) -> Sight {
        look(&exchange.screen, self.style, self.marks, &self.position)
    }

    fn ends_with_announcement(&self, exchange: &Exchange) -> bool {
        let dialogue = Dialogue::new(self.assignment, self.position.board());
        let words = wording(&dialogue.word(&self.assignment.texts[&Say::ComputerMove], 1));
        let is_announcement =
            |line: &Line| wording(&line.text) == words && !numbers(&line.text).is_empty();
        !words.is_empty() && exchange.screen.lines.last().is_some_and(is_announcement)
    }

    /// The marks may go by the starter or by lot. The first board with a mark on it tells.
    fn settle_marks(&mut self, sight: &mut Sight, exchange: &Exchange) {
        if sight.wrong.is_some() {
            let swapped = [self.marks[1], self.marks[0]];
            let other = look(&exchange.screen, self.style, swapped, &self.position);
            if other.wrong.is_none() {
                (self.marks, *sight) = (swapped, other);
            }
        }
        self.may_swap_marks = sight.boards.is_empty();
    }

    fn claimed(&self, screen: &Screen) -> Option<Outcome> {
        let (marks, lines) = (self.marks.map(|mark| mark.character), self.style.unusual(screen));
        Some(claim(&lines, self.assignment, marks, self.style.player_numbers)?.outcome)
    }

    /// Whether it says that the game is over, by a result, by the offer of another, or by
    /// going back to its menu.
    fn names_result(&self, screen: &Screen) -> bool {
        self.claimed(screen).is_some()
            || (!self.style.asks_as_usual(screen)
                && (offers_rematch(screen)
                    || self.style.set_up_prompts.contains(&last_wording(screen))
                    || speaks_of_a_result(&self.style.unusual(screen), self.assignment)))
    }

    fn opening(&mut self, turn: &mut Turn, exchange: &Exchange) -> Option<Ending> {
        let computer_was_asked = self.asked == Starter::Side(Side::Computer);
        let first_is_invalid = self.script.front().is_some_and(|&mv| self.playable(mv).is_none());
        let has_moved = turn.sight.reply().is_some() || !turn.sight.announced.is_empty();
        let should_have =
            first_is_invalid || turn.sight.wrong.is_some() || exchange.stop != Stop::Waiting;
        if has_moved || (computer_was_asked && should_have) {
            return self.computers_turn(turn, exchange);
        }
        // Whatever else looks like a board here is an illustration.
        turn.sight = Sight::default();
        self.position = Position::new(self.position.board(), Side::Human);
        self.humans_turn(exchange)
    }

    fn after_move(&mut self, mv: usize, turn: &mut Turn, exchange: &Exchange) -> Option<Ending> {
        let (sight, board) = (&turn.sight, self.position.board());
        let lacks_only_this = |wrong: &Difference| {
            wrong.missing.iter().copied().eq(self.position.last_cell())
                && wrong.changed.is_empty()
                && wrong
                    .extra
                    .iter()
                    .all(|&(_, side)| board.counts_for(side, self.position.to_move()))
        };
        if !sight.shows_last_move() && sight.wrong.as_ref().is_some_and(lacks_only_this) {
            self.position.undo();
            return Some(Ending::TurnLost);
        }
        let is_readable = self.style.cells.contains_key(&board);
        let was_taken =
            sight.shows_last_move() || sight.wrong.is_some() || !sight.announced.is_empty();
        if !was_taken && is_readable && exchange.stop == Stop::Waiting {
            return self.doubt(DoubtKind::MoveNotShown(mv), exchange);
        }
        match self.position.outcome() {
            Some(_) if sight.goes_further() || !sight.announced.is_empty() => {
                Some(Ending::Continued)
            }
            Some(_) => self.game_over(exchange),
            None if self.style.seats.has_computer() => self.computers_turn(turn, exchange),
            None if !is_readable && exchange.stop == Stop::Waiting => Some(Ending::Unreadable),
            None => self.humans_turn(exchange),
        }
    }

    fn after_invalid(&self, turn: &Turn, exchange: &Exchange) -> Option<Ending> {
        let sight = &turn.sight;
        // A board that was already untrue shows nothing about this move.
        let was_true = self.turns.last().is_none_or(|last| last.sight.wrong.is_none());
        let changed = sight.wrong.as_ref().filter(|wrong| was_true && wrong.missing.is_empty());
        if changed.is_some() {
            Some(Ending::Accepted)
        } else if sight.reply().is_some() || !sight.announced.is_empty() {
            Some(Ending::TurnLost)
        } else if turn.typed == Typed::End && exchange.stop == Stop::Waiting {
            Some(Ending::Open)
        } else {
            self.humans_turn(exchange)
        }
    }

    fn playable(&self, mv: i64) -> Option<usize> {
        usize::try_from(mv).ok().filter(|&mv| self.position.has_room(mv))
    }

    fn computers_turn(&mut self, turn: &mut Turn, exchange: &Exchange) -> Option<Ending> {
        let mut scripted = None;
        while scripted.is_none()
            && let Some(mv) = self.script.pop_front()
        {
            scripted = self.playable(mv);
            turn.scripted_invalid.extend(scripted.is_none().then_some(mv));
        }
        let sight = &turn.sight;
        let announced = sight.announced.last().and_then(|&number| self.style.move_of(number));
        let reply = sight.reply().or(announced.filter(|&mv| self.position.has_room(mv)));
        let ends_game = sight.reply().is_some_and(|mv| self.would_end_game(mv));
        if let Some(fault) = self.computer_fault(sight).filter(|_| !ends_game) {
            return Some(fault);
        }
        let Some(mv) = reply else {
            return match exchange.stop {
                Stop::Crashed(_) | Stop::Over(_) => Some(Ending::Broke),
                _ if !sight.announced.is_empty() => Some(Ending::Computer(ComputerFault::Skipped)),
                Stop::Exited(_) => Some(self.ended_without_reply(self.claimed(&exchange.screen))),
                Stop::Waiting if sight.wrong.is_some() => Some(Ending::Unreadable),
                Stop::Waiting => self.doubt(DoubtKind::NoReply, exchange),
            };
        };
        if !turn.scripted_invalid.is_empty() && scripted.is_some_and(|meant| meant != mv) {
            return Some(Ending::Computer(ComputerFault::TookInvalid));
        }
        self.position.play(mv).expect("the move has room");
        let played_on =
            sight.wrong.as_ref().is_some_and(|wrong| wrong.only_adds() && wrong.extra.len() > 1);
        match self.position.outcome() {
            Some(_) if played_on => Some(Ending::Continued),
            Some(_) => self.game_over(exchange),
            None => self.humans_turn(exchange),
        }
    }

    /// What an untrue board says about the computer's move, where it says something.
    fn computer_fault(&self, sight: &Sight) -> Option<Ending> {
        let wrong = sight.wrong.as_ref().filter(|wrong| wrong.missing.is_empty())?;
        let board = self.position.board();
        let is_computers = |side| board.counts_for(side, Side::Computer);
        let fault = match (&wrong.changed[..], &wrong.extra[..]) {
            (&[cell], [])
                if self.position.owner(cell) == Some(Side::Human)
                    && !self.position.has_room(board.move_to(cell)) =>
            {
                ComputerFault::Overwrote
            }
            ([], &[(cell, side)])
                if is_computers(side)
                    && cell.row == board.depth()
                    && board.depth() == board.rows =>
            {
                ComputerFault::Overwrote
            }
            ([], &[(one, first), (other, second)])
                if is_computers(first)
                    && is_computers(second)
                    && one.col.max(other.col) < board.cols =>
            {
                // Its opening move may just not have been shown until now.
                if self.asked != Starter::Side(Side::Human) && self.position.moves().len() == 1 {
                    return Some(Ending::Unreadable);
                }
                ComputerFault::MovedTwice
            }
            _ => return None,
        };
        Some(Ending::Computer(fault))
    }

    fn ended_without_reply(&mut self, claimed: Option<Outcome>) -> Ending {
        let is_computers = |_: &usize| self.style.seats.has_computer();
        let ending = self.position.open_moves().filter(|&mv| self.would_end_game(mv));
        match ending.filter(is_computers).collect::<Vec<_>>()[..] {
            [] => Ending::Early,
            // No other move could have ended the game.
            [mv] if self.style.may_hide_last_move && self.position.to_move() == Side::Computer => {
                self.position.play(mv).expect("the move has room");
                if claimed.is_none_or(|it| Some(it) == self.position.outcome()) {
                    return Ending::Ended { waited: false };
                }
                self.position.undo();
                Ending::EndedUnseen
            }
            _ => Ending::EndedUnseen,
        }
    }

    fn humans_turn(&self, exchange: &Exchange) -> Option<Ending> {
        match exchange.stop {
            Stop::Waiting => None,
            Stop::Exited(_) => Some(Ending::Early),
            Stop::Crashed(_) | Stop::Over(_) => Some(Ending::Broke),
        }
    }

    fn game_over(&mut self, exchange: &Exchange) -> Option<Ending> {
        match exchange.stop {
            Stop::Waiting => self.doubt(DoubtKind::GameOver, exchange),
            Stop::Exited(_) => {
                let waited = exchange.pauses.iter().any(|it| self.names_result(it));
                Some(Ending::Ended { waited })
            }
            Stop::Crashed(_) | Stop::Over(_) => Some(Ending::Broke),
        }
    }

    fn doubt(&mut self, kind: DoubtKind, exchange: &Exchange) -> Option<Ending> {
        let asked_as_usual = self.style.asks_as_usual(&exchange.screen);
        let claimed_result = self.names_result(&exchange.screen);
        self.doubt = Some(Doubt {
            kind,
            asked_as_usual,
            claimed_result,
            claimed: self.claimed(&exchange.screen),
        });
        None
    }

    fn settle(&mut self, doubt: Doubt, probe: &Exchange) -> Ending {
        let sight = self.look(probe);
        let began_anew = doubt.claimed_result
            && sight.wrong.as_ref().is_some_and(|wrong| wrong.missing.len() > 2);
        let has_left = matches!(probe.stop, Stop::Exited(_) | Stop::Crashed(_));
        // A refusal may have a prompt of its own, so that alone does not show a game to be over.
        let may_be_refusal =
            matches!(doubt.kind, DoubtKind::MoveNotShown(_)) && self.position.outcome().is_none();
        let asks_no_more = !may_be_refusal
            && probe.stop == Stop::Waiting
            && !self.style.asks_as_usual(&probe.screen);
        let said_goodbye =
            !doubt.asked_as_usual && (has_left || doubt.claimed_result || asks_no_more);
        let was_over = !sight.goes_further() && (said_goodbye || began_anew);
        match doubt.kind {
            _ if was_over && self.position.outcome().is_some() => Ending::Ended { waited: true },
            _ if was_over => self.ended_without_reply(doubt.claimed),
            DoubtKind::GameOver if doubt.asked_as_usual || sight.goes_further() => {
                Ending::Continued
            }
            DoubtKind::GameOver => Ending::Open,
            DoubtKind::NoReply if !self.style.cells.contains_key(&self.position.board()) => {
                Ending::Unreadable
            }
            DoubtKind::NoReply => Ending::Computer(ComputerFault::Skipped),
            DoubtKind::MoveNotShown(_) => {
                self.take_back();
                Ending::Refused
            }
        }
    }

    fn take_back(&mut self) {
        self.position.undo();
        if let Some(turn) = self.turns.last_mut() {
            turn.to = turn.from;
        }
    }
}
