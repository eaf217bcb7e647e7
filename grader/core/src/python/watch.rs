//! Short games that are played only to see how a submission uses its own functions.

use super::numbering::{AnswerForm, Numbering};
use super::protocol::{Call, Event, Returned, StandIn};
use super::runner::{Entry, Extras, Runner};
use crate::record::python::{Exception, Facts};
use crate::record::{Input, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::notation::{FirstRow, Named, Notation};
use piskvorky::rules::{Board, Side};
use std::time::Duration;

/// Both sides' moves in a game that is to show how the board is held.
const SAMPLE_MOVES: usize = 8;

/// What followed one input, or the start.
#[derive(Debug)]
pub struct WatchedTurn {
    pub typed: Option<String>,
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
    pub turns: Vec<WatchedTurn>,
    pub exception: Option<Exception>,
}

impl WatchedTurn {
    /// Whether it kept within the limits, and each call of the strategy gave a move.
    pub fn has_only_moves(&self) -> bool {
        let is_move = |call: &Call| call.answer.as_ref().is_some_and(Returned::may_be_a_move);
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
    assignment.graded_board(usual.rows - 1, usual.cols + 1)
}

/// Boards that leave a search little to do, and room for a few moves.
pub fn small_boards(assignment: &Assignment) -> [Board; 2] {
    let least = assignment.graded_board(0, 0);
    match least.rows {
        1 => [14, 13].map(|cols| assignment.graded_board(1, cols)),
        rows => [assignment.graded_board(rows, least.cols + 1); 2],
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

    /// Types this many moves against the file's own strategy. The human starts on the first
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
                let next = |turns: &[WatchedTurn]| {
                    self.harmless_move(board, turns).filter(|_| turns.len() <= moves)
                };
                games.push(self.play(board, starter, None, patience, next)?);
            }
        }
        Ok(games)
    }

    /// A few moves against a stand-in, which are valid and win nothing whether either side
    /// counts from 0 or from 1.
    pub fn sample_game(&self, board: Board, starter: Side, assumed: Numbering) -> Result<Watched> {
        let starter = self.runner.starter(starter);
        let (from_zero, moves) = (
            self.notation_from_zero(),
            moves_valid_either_way(board, self.notation_from_zero(), assumed),
        );
        let numbers: Vec<i64> = match board.depth() {
            // Where marks can make a line with their neighbours, they keep their distance.
            1 => moves
                .into_iter()
                .step_by(if board.opened_by(0).is_empty() { 1 } else { 3 })
                .take(SAMPLE_MOVES)
                .collect(),
            _ => moves.into_iter().cycle().take(SAMPLE_MOVES).collect(),
        };
        let of = |side| numbers.iter().copied().skip(usize::from(side != starter)).step_by(2);
        let answers: Vec<_> = of(Side::Computer)
            .map(|mv| Numbering { first: 0, ..assumed }.value(board, mv))
            .collect();
        // The last move typed must leave the stand-in an answer.
        let most = answers.len().saturating_sub(usize::from(starter == Side::Computer));
        let next = |turns: &[WatchedTurn]| {
            from_zero.write(board, Named::Move(of(Side::Human).take(most).nth(turns.len() - 1)?))
        };
        let script = StandIn { answers, ..assumed.script(board, &[], assumed.first) };
        self.play(board, starter, Some(script), self.patience, next)
    }

    /// Types what `next` gives, until it gives nothing or the game ends.
    pub fn play(
        &self,
        board: Board,
        starter: Side,
        script: Option<StandIn>,
        patience: Duration,
        next: impl Fn(&[WatchedTurn]) -> Option<String>,
    ) -> Result<Watched> {
        let (runner, python) = (self.runner, &self.runner.assignment.python);
        let starter = runner.starter(starter);
        let start = Start {
            board,
            starter: Starter::allowed(&runner.assignment, starter),
            seed: 0,
            script: None,
        };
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
            let (output, stop, cpu) =
                (std::mem::take(&mut reply.output), reply.stop.clone(), reply.cpu);
            turns.push(WatchedTurn { typed, strategy_calls, show_calls, output, stop, cpu });
            typed = next(&turns).filter(|_| waits);
            let Some(text) = &typed else { break };
            for line in text.split('\n') {
                reply =
                    runner.exchange(&mut session, Some(&Input::Line(line.to_owned())), patience)?;
            }
        }
        Ok(Watched { board, starter, turns, exception: session.exception().cloned() })
    }

    fn notation_from_zero(&self) -> Notation {
        let mut notation = self.runner.assignment.notation().counted_from(0);
        notation.first_row = FirstRow::Top;
        notation
    }

    /// A move that is valid and wins nothing, whether the game counts from 0 or from 1.
    fn harmless_move(&self, board: Board, turns: &[WatchedTurn]) -> Option<String> {
        let notation = self.notation_from_zero();
        let moves = moves_valid_either_way(board, notation, Numbering::PLAIN);
        let typed =
            turns.iter().filter_map(|turn| notation.read(board, turn.typed.as_ref()?)?.on(board));
        let calls = turns.iter().flat_map(|turn| &turn.strategy_calls);
        let answers = calls.filter_map(|call| {
            let answer = call.answer.as_ref()?;
            Numbering { first: 0, form: AnswerForm::of(answer)? }.read(board, answer)
        });
        let taken: Vec<i64> = typed.map(|mv| mv as i64).chain(answers).collect();
        let distance = board.opened_by(0).len() as u64;
        let is_clear =
            |mv: &i64| *mv > 1 && taken.iter().all(|other| other.abs_diff(*mv) > distance);
        let mv = match board.depth() {
            1 => moves.into_iter().find(is_clear),
            _ => moves.into_iter().cycle().step_by(2).nth(turns.len() - 1),
        };
        notation.write(board, Named::Move(mv?))
    }
}

/// The moves that, written from 0, are on the board of a game that counts from 1 too.
fn moves_valid_either_way(board: Board, typed: Notation, answers: Numbering) -> Vec<i64> {
    let has_pairs = typed.form.has_two_parts() || answers.form == AnswerForm::Pair;
    let is_inner = |mv: &usize| !has_pairs || (*mv >= board.cols && !mv.is_multiple_of(board.cols));
    (1..board.moves()).filter(is_inner).map(|mv| mv as i64).collect()
}
