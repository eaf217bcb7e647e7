//! What went wrong in one game, taken by itself.

use super::endings::Closings;
use crate::record::{Ending, Exchange, Invalid, Played, Stop, Turn, Typed};
use piskvorky::rules::{Outcome, Position, Side};

/// What came of an invalid move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mishandling {
    Accepted,
    TurnLost,
    Quit,
    Broke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    MissedWin,
    WrongWinner,
    FalseWin,
    MissedDraw,
    DrawCalledWin,
    EarlyDraw,
    Invalid(Invalid, Mishandling),
    /// The scripted computer's invalid move was not refused.
    Unchecked(Invalid),
    /// A valid move was not played.
    Refused,
    Nonsense,
    EndOfInput,
    /// The computer did not make exactly one legal move.
    Illegal,
    StrategyBroke,
    Broke,
    /// It left in the middle of the game, naming no result.
    Quit,
    /// It left before the first move.
    NoStart,
    /// A move was made that no board shows.
    Unshown,
    /// A board is shown that these moves do not make.
    UntrueBoard,
    // No single game shows the last three. They are only ever found as the cause of others.
    /// A refused move leaves a trace.
    AfterInvalid,
    /// It needs more time than it is given, to start or to think.
    Slow,
    /// It plays on a board of another width than the game was read with.
    Resized,
}

impl Fault {
    /// Whether it concerns input that no assignment mentions.
    pub fn is_undemanded(self) -> bool {
        matches!(self, Fault::Nonsense | Fault::EndOfInput)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// It is the fault that it appears to be.
    Own,
    /// It follows from another fault, which is reported in its place.
    CausedBy(Fault),
    /// It proves nothing against the program.
    Unproven,
}

/// A game, what was seen to go wrong in it, and what that is put down to.
pub struct Judged<'a> {
    pub game: &'a Played,
    /// It never changes once the game has been read.
    pub observed: Option<Fault>,
    pub blame: Blame,
    /// The turn in which the fault shows; the last one if there is none.
    pub turn: usize,
    /// The first turn with an untrue board that the fault does not explain.
    pub untrue: Option<usize>,
    /// How many columns the program numbers on this board, if that is not what it was read with.
    pub other_width: Option<usize>,
}

impl<'a> Judged<'a> {
    pub fn new(game: &'a Played, closings: &Closings) -> Judged<'a> {
        let turns = &game.trace.turns;
        let last = turns.len().saturating_sub(1);
        let mut judged = Judged {
            game,
            observed: None,
            blame: Blame::Own,
            turn: last,
            untrue: None,
            other_width: None,
        };
        let Some((turn, exchange)) = game.last_turn() else { return judged };
        let is_explained = matches!(
            game.trace.ending,
            Ending::Accepted | Ending::TurnLost | Ending::Computer(_) | Ending::Continued
        );
        let untrue = turns
            .iter()
            .position(|turn| turn.sight.wrong.is_some())
            .filter(|&at| at < last || !is_explained);
        let odd = turns.iter().position(|turn| matches!(turn.typed, Typed::Nonsense | Typed::End));
        judged.observed = match (odd, untrue.map(|at| (at, &turns[at]))) {
            (Some(at), _) => {
                judged.turn = at;
                after_non_numeric_input(game, at)
            }
            (_, Some((at, _))) if let Some(kind) = invalid_move_that_passed_the_turn(game, at) => {
                judged.turn = at - 1;
                Some(Fault::Invalid(kind, Mishandling::TurnLost))
            }
            (_, Some((at, untrue))) if let Some(fault) = spoilt_board(game, untrue) => {
                judged.turn = at;
                Some(fault)
            }
            _ => {
                judged.untrue = untrue;
                at_the_end(game, turn, exchange, closings)
            }
        };
        judged
    }

    /// The game's untrue board as a finding of its own, since it may have a cause of its own.
    pub fn untrue_board(&self) -> Option<Judged<'a>> {
        Some(Judged { observed: Some(Fault::UntrueBoard), turn: self.untrue?, ..*self })
    }

    /// What was observed, if nothing else explains it.
    pub fn own_fault(&self) -> Option<Fault> {
        self.observed.filter(|_| self.blame == Blame::Own)
    }

    /// The fault that is blamed, whether it was observed here or elsewhere.
    pub fn cause(&self) -> Option<Fault> {
        match self.blame {
            Blame::Own => self.observed,
            Blame::CausedBy(cause) => Some(cause),
            Blame::Unproven => None,
        }
    }

    /// Whether the program ended the game where the rules do, whoever it named as the winner.
    pub fn is_finished(&self) -> bool {
        let has_ended = matches!(self.game.trace.ending, Ending::Ended { .. } | Ending::Broke);
        // A crash counts as `Broke` only if it came after the result was announced.
        let knew = matches!(
            self.observed,
            None | Some(Fault::WrongWinner | Fault::DrawCalledWin | Fault::Broke)
        );
        self.position().outcome().is_some() && has_ended && knew
    }

    pub fn position(&self) -> &'a Position {
        &self.game.trace.position
    }

    /// The turn of the fault, with its exchange.
    pub fn at_fault(&self) -> (&'a Turn, &'a Exchange) {
        (&self.game.trace.turns[self.turn], &self.game.record.exchanges[self.turn])
    }

    pub fn stop(&self) -> &'a Stop {
        &self.at_fault().1.stop
    }

    pub fn is_scripted(&self) -> bool {
        self.game.record.start.is_scripted()
    }

    /// How many of its turns were followed to their end with nothing amiss.
    pub fn sound_turns(&self) -> usize {
        let trace = &self.game.trace;
        // A game left in doubt lacks the computer's move, or the program's word that it is over.
        let is_in_doubt = trace.ending == Ending::Open
            && (trace.position.outcome().is_some()
                || !self.game.record.start.seats().is_typed(trace.position.to_move()));
        let is_unshown = |turn: &Turn| matches!(turn.typed, Typed::Move(_)) && turn.to == turn.from;
        let is_cut_off = is_in_doubt || trace.turns.last().is_some_and(is_unshown);
        let sound =
            if self.observed.is_some() || is_cut_off { self.turn } else { trace.turns.len() };
        sound.min(self.untrue.unwrap_or(sound))
    }

    pub fn follows_invalid_move(&self) -> bool {
        self.game.follows_invalid_move(self.turn)
    }
}

/// Nothing is demanded from here on, so nothing can fail.
fn after_non_numeric_input(game: &Played, at: usize) -> Option<Fault> {
    let is_last = at + 1 == game.trace.turns.len();
    match (game.trace.turns[at].typed, game.trace.ending) {
        (Typed::End, Ending::Broke) => Some(Fault::EndOfInput),
        (Typed::End, _) | (_, Ending::Open | Ending::Ended { .. }) => None,
        (_, Ending::Early) if is_last => None,
        _ => Some(Fault::Nonsense),
    }
}

/// Between two humans, a lost turn shows only at the next move, which gets the wrong mark.
/// After invalid moves of several kinds, it cannot be told which of them lost it.
fn invalid_move_that_passed_the_turn(game: &Played, untrue: usize) -> Option<Invalid> {
    let (turn, earlier) = game.trace.turns[..=untrue].split_last()?;
    let (wrong, last) = (turn.sight.wrong.as_ref()?, game.trace.after(turn.to).last_cell()?);
    let has_other_mark = turn.to > turn.from && wrong.size() == 1 && wrong.changed == [last];
    let mut kinds = earlier.iter().rev().map_while(|turn| match turn.typed {
        Typed::Invalid(kind) => Some(kind),
        _ => None,
    });
    let kind =
        kinds.next().filter(|_| has_other_mark && !game.record.start.seats().has_computer())?;
    kinds.all(|other| other == kind).then_some(kind)
}

/// The faults of validation that first show as an untrue board.
fn spoilt_board(game: &Played, turn: &Turn) -> Option<Fault> {
    let wrong = turn.sight.wrong.as_ref()?;
    if let Some(&mv) = turn.scripted_invalid.first() {
        return Invalid::of_number(mv, &game.trace.after(turn.after_typed())).map(Fault::Unchecked);
    }
    match turn.typed {
        Typed::Invalid(kind) => Some(Fault::Invalid(kind, Mishandling::Accepted)),
        // A number of two digits was read as its first.
        Typed::Move(mv)
            if mv >= 9
                && game.trace.position.board().moves() == game.trace.position.board().cols
                && !turn.sight.shows_last_move() =>
        {
            let is_misread =
                wrong.missing.len() == 1 && wrong.extra.iter().any(|(cell, _)| cell.col <= 2);
            (is_misread
                && wrong.extra.iter().all(|(cell, _)| cell.col < game.trace.position.board().cols))
            .then_some(Fault::Refused)
        }
        _ => None,
    }
}

fn at_the_end(
    game: &Played,
    turn: &Turn,
    exchange: &Exchange,
    closings: &Closings,
) -> Option<Fault> {
    let (ending, position) = (game.trace.ending, &game.trace.position);
    if let Typed::Invalid(kind) = turn.typed {
        let mishandling = match ending {
            Ending::Open => return None,
            Ending::Accepted => Mishandling::Accepted,
            Ending::TurnLost => Mishandling::TurnLost,
            Ending::Broke => Mishandling::Broke,
            _ => Mishandling::Quit,
        };
        return Some(Fault::Invalid(kind, mishandling));
    }
    if let Some(&mv) = turn.scripted_invalid.first().filter(|_| !turn.computer_moved()) {
        return Invalid::of_number(mv, position).map(Fault::Unchecked);
    }
    let missed = position.outcome().map(|outcome| match outcome {
        Outcome::Win(_) => Fault::MissedWin,
        Outcome::Draw => Fault::MissedDraw,
    });
    match ending {
        Ending::Open => None,
        Ending::Ended { .. } => wrong_result(position, closings.claimed(game)?),
        Ending::Continued => missed,
        Ending::Early if position.moves().is_empty() => Some(Fault::NoStart),
        Ending::Early => Some(false_ending(closings.likened(game))),
        Ending::EndedUnseen => match closings.claimed(game) {
            Some(outcome) if !computer_could_bring(position, outcome) => {
                Some(false_ending(Some(outcome)))
            }
            _ => Some(Fault::Unshown),
        },
        Ending::Broke if missed.is_some() && closings.claimed(game) != position.outcome() => missed,
        Ending::Broke if matches!(&exchange.stop, Stop::Crashed(crash) if crash.in_strategy) => {
            Some(Fault::StrategyBroke)
        }
        Ending::Broke => Some(Fault::Broke),
        Ending::Refused | Ending::TurnLost | Ending::Accepted => Some(Fault::Refused),
        Ending::Computer(_) => Some(Fault::Illegal),
        Ending::Unreadable => Some(Fault::Unshown),
    }
}

fn wrong_result(position: &Position, claimed: Outcome) -> Option<Fault> {
    let is_full = position.open_moves().next().is_none();
    match (position.outcome()?, claimed) {
        (actual, _) if actual == claimed => None,
        (Outcome::Draw, _) => Some(Fault::DrawCalledWin),
        (_, Outcome::Draw) if is_full => Some(Fault::MissedWin),
        _ => Some(Fault::WrongWinner),
    }
}

fn false_ending(claimed: Option<Outcome>) -> Fault {
    match claimed {
        Some(Outcome::Win(_)) => Fault::FalseWin,
        Some(Outcome::Draw) => Fault::EarlyDraw,
        None => Fault::Quit,
    }
}

fn computer_could_bring(position: &Position, outcome: Outcome) -> bool {
    position.to_move() == Side::Computer
        && position.open_moves().any(|mv| {
            let mut next = position.clone();
            next.play(mv).is_ok() && next.outcome() == Some(outcome)
        })
}
