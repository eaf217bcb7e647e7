//! Short games that are played only to see how a submission uses its own functions.

use super::facts::Facts;
use super::layout::Numbering;
use super::protocol::{Call, Event, Exception, Returned, Script};
use super::runner::{Entry, Extras, Runner};
use crate::subject::{Input, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Side};
use std::time::Duration;

/// Both sides' moves in a game that is to show how the board is held.
const SAMPLE_MOVES: usize = 8;

/// What followed one input, or the start.
#[derive(Debug)]
pub struct Turn {
    pub typed: Option<i64>,
    pub strategy_calls: Vec<Call>,
    pub show_calls: Vec<Call>,
    pub output: Vec<u8>,
    pub stop: Stop,
    pub cpu: Duration,
}

#[derive(Debug)]
pub struct Watched {
    pub board: Board,
    pub starter: Side,
    pub turns: Vec<Turn>,
    pub exception: Option<Exception>,
}

impl Turn {
    /// Whether it kept within the limits, and each call of the strategy gave a number.
    pub fn has_only_moves(&self) -> bool {
        let is_move = |call: &Call| call.answer.as_ref().and_then(Returned::number).is_some();
        !matches!(self.stop, Stop::Over(_)) && self.strategy_calls.iter().all(is_move)
    }
}

impl Watched {
    pub fn strategy_calls(&self) -> impl DoubleEndedIterator<Item = &Call> {
        self.turns.iter().flat_map(|turn| &turn.strategy_calls)
    }

    pub fn show_calls(&self) -> impl Iterator<Item = &Call> {
        self.turns.iter().flat_map(|turn| &turn.show_calls)
    }

    pub fn broke_a_limit(&self) -> bool {
        self.turns.iter().any(|turn| matches!(turn.stop, Stop::Over(_)))
    }

    /// Whether the strategy's first answer was a number, and the game did not crash on it.
    pub fn shows_a_move(&self) -> bool {
        let first = self.turns.iter().find(|turn| !turn.strategy_calls.is_empty());
        first.is_some_and(|turn| turn.has_only_moves() && !matches!(turn.stop, Stop::Crashed(_)))
    }
}

#[derive(Clone)]
pub struct Watcher<'a> {
    pub runner: &'a Runner,
    entry: &'a Entry,
    /// The globals that the strategy can read.
    strategy_reads: Vec<String>,
    /// For one move against a stand-in.
    pub patience: Duration,
    /// Whether calls are reported with the boards in their callers' variables.
    pub looks_around: bool,
    may_overrun: bool,
}

/// A board whose sides differ from each other, and from the default's.
pub fn other_board(assignment: &Assignment) -> Board {
    let usual = assignment.default_board();
    assignment.board(allowed(assignment, usual.rows - 1), allowed(assignment, usual.cols + 1))
}

fn allowed(assignment: &Assignment, size: usize) -> usize {
    size.min(assignment.rules.max_graded_size).max(assignment.rules.min_size)
}

/// Boards that leave a search little to do, and room for a few moves.
pub fn small_boards(assignment: &Assignment) -> [Board; 2] {
    let least = assignment.rules.min_size;
    match assignment.game.has_one_row() {
        true => [14, 13].map(|cols| assignment.board(1, allowed(assignment, cols))),
        false => [assignment.board(least, allowed(assignment, least + 1)); 2],
    }
}

impl<'a> Watcher<'a> {
    pub fn new(runner: &'a Runner, facts: &Facts, entry: &'a Entry) -> Watcher<'a> {
        let strategy = &runner.assignment.python.strategy.name;
        let strategy_reads = facts.reach(strategy, None).into_iter().map(String::from).collect();
        Watcher {
            runner,
            entry,
            strategy_reads,
            patience: runner.patience(),
            looks_around: false,
            may_overrun: false,
        }
    }

    /// One whose games may go on past the time set aside for study.
    pub fn unhurried(&self) -> Watcher<'a> {
        Watcher { may_overrun: true, ..self.clone() }
    }

    /// Types so many moves against the file's own strategy. The human starts on the first
    /// board, and the computer on the second. A broken limit ends them.
    pub fn own_games(
        &self,
        boards: impl IntoIterator<Item = Board>,
        moves: usize,
        patience: Duration,
    ) -> Result<Vec<Watched>> {
        let mut games = Vec::new();
        for (board, starter) in boards.into_iter().zip(Side::BOTH) {
            if !games.iter().any(Watched::broke_a_limit) {
                let next =
                    |turns: &[Turn]| harmless_move(board, turns).filter(|_| turns.len() <= moves);
                games.push(self.play(board, starter, None, patience, next)?);
            }
        }
        Ok(games)
    }

    /// A few moves against a stand-in, which are valid and win nothing whether either side
    /// counts from 0 or from 1.
    pub fn sample_game(&self, board: Board, starter: Side, assumed: Numbering) -> Result<Watched> {
        let numbers: Vec<i64> = match board.game.has_one_row() {
            true => (1..board.cols as i64).step_by(3).take(SAMPLE_MOVES).collect(),
            false => (1..board.cols as i64).cycle().take(SAMPLE_MOVES).collect(),
        };
        let of = |side| numbers.iter().copied().skip(usize::from(side != starter)).step_by(2);
        let columns: Vec<i64> = of(Side::Computer).map(|number| number - assumed.first).collect();
        // The last move typed must leave the stand-in an answer.
        let most = columns.len().saturating_sub(usize::from(starter == Side::Computer));
        let next = |turns: &[Turn]| of(Side::Human).take(most).nth(turns.len() - 1);
        let script = assumed.script(board, &columns, assumed.first);
        self.play(board, starter, Some(script), self.patience, next)
    }

    /// Types what `next` gives, until it gives nothing or the game ends.
    pub fn play(
        &self,
        board: Board,
        starter: Side,
        script: Option<Script>,
        patience: Duration,
        next: impl Fn(&[Turn]) -> Option<i64>,
    ) -> Result<Watched> {
        let (runner, python) = (self.runner, &self.runner.assignment.python);
        let start = Start { board, starter: Starter::Side(starter), seed: 0, script: None };
        let watch = vec![
            (python.strategy.name.clone(), self.strategy_reads.clone()),
            (python.show.name.clone(), Vec::new()),
        ];
        let Watcher { looks_around, may_overrun, .. } = *self;
        let extras = Extras { script, watch, starter: None, looks_around, may_overrun };
        let (mut session, mut reply) = runner.opening(self.entry, &start, extras, patience)?;
        let (mut turns, mut typed) = (Vec::new(), None);
        loop {
            let calls = session.take_events().into_iter().filter_map(|event| match event {
                Event::Call(call) => Some(call),
                _ => None,
            });
            let (strategy_calls, show_calls) =
                calls.partition(|call| call.function == python.strategy.name);
            let waits = reply.stop == Stop::Waiting;
            let (output, stop, cpu) = (reply.output, reply.stop, reply.cpu);
            turns.push(Turn { typed, strategy_calls, show_calls, output, stop, cpu });
            typed = next(&turns).filter(|_| waits);
            let Some(number) = typed else { break };
            reply =
                runner.exchange(&mut session, Some(&Input::Line(number.to_string())), patience)?;
        }
        Ok(Watched { board, starter, turns, exception: session.exception().cloned() })
    }
}

/// A number that is valid and wins nothing, whether the game counts from 0 or from 1.
fn harmless_move(board: Board, turns: &[Turn]) -> Option<i64> {
    let calls = || turns.iter().flat_map(|turn| &turn.strategy_calls);
    let mut numbers = 1..board.cols as i64;
    if !board.game.has_one_row() {
        return numbers.cycle().step_by(2).nth(turns.len() - 1);
    }
    let answers = calls().filter_map(|call| call.answer.as_ref()?.number());
    let taken: Vec<i64> = turns.iter().filter_map(|turn| turn.typed).chain(answers).collect();
    let is_clear = |number: i64| taken.iter().all(|t| t.abs_diff(number) > board.line as u64);
    numbers.find(|&number| number > 1 && is_clear(number))
}
