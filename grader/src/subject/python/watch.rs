//! Short games that are played only to see how a submission uses its own functions.

use super::protocol::{Call, Event, Exception, Script};
use super::runner::{Entry, Extras, Runner};
use crate::subject::{Input, Run, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Side};
use std::time::Duration;

const MOST_OWN_MOVES: usize = 5;
/// CPU time after which a game with a slow strategy is cut short.
const ENOUGH: Duration = Duration::from_secs(1);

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

impl Watched {
    pub fn strategy_calls(&self) -> impl DoubleEndedIterator<Item = &Call> {
        self.turns.iter().flat_map(|turn| &turn.strategy_calls)
    }
}

pub struct Watcher<'a> {
    pub runner: &'a Runner,
    pub entry: &'a Entry,
    /// The globals that the strategy can read.
    pub strategy_reads: Vec<String>,
    /// For one move.
    pub patience: Duration,
}

/// A board whose sides differ from each other, and from the default's.
pub fn other_board(assignment: &Assignment) -> Board {
    let usual = assignment.default_board();
    assignment.board(allowed(assignment, usual.rows - 1), allowed(assignment, usual.cols + 1))
}

fn allowed(assignment: &Assignment, size: usize) -> usize {
    size.min(assignment.rules.max_graded_size).max(assignment.rules.min_size)
}

impl Watcher<'_> {
    /// A game for each starter, against the submission's own strategy. One that thinks
    /// long is watched on small boards instead.
    pub fn own_games(&mut self) -> Result<Vec<Watched>> {
        let (assignment, limit) = (&self.runner.assignment, self.runner.patience());
        let least = assignment.rules.min_size;
        let small = match assignment.game.has_one_row() {
            true => [14, 13].map(|cols| assignment.board(1, allowed(assignment, cols))),
            false => [assignment.board(least, allowed(assignment, least + 1)); 2],
        };
        let usual = [assignment.default_board(), other_board(assignment)];
        let is_late = |game: &Watched| game.turns.iter().any(|it| matches!(it.stop, Stop::Over(_)));
        let mut games = Vec::new();
        for (boards, patience) in [(usual, limit / 20), (small, limit / 2)] {
            (games, self.patience) = (Vec::new(), patience);
            for (board, starter) in boards.into_iter().zip(Side::BOTH) {
                if !games.iter().any(is_late) {
                    games.push(
                        self.play(board, starter, None, |turns| harmless_move(board, turns))?,
                    );
                }
            }
            if !games.iter().any(is_late) {
                break;
            }
        }
        Ok(games)
    }

    /// Types what `next` gives, until it gives nothing or the game ends.
    pub fn play(
        &self,
        board: Board,
        starter: Side,
        script: Option<Script>,
        next: impl Fn(&[Turn]) -> Option<i64>,
    ) -> Result<Watched> {
        let (runner, python) = (self.runner, &self.runner.assignment.python);
        let start = Start { board, starter: Starter::Side(starter), seed: 0, script: None };
        let watch = vec![
            (python.strategy.name.clone(), self.strategy_reads.clone()),
            (python.show.name.clone(), Vec::new()),
        ];
        let mut session =
            runner.game(self.entry, &start, Extras { script, watch, starter: None })?;
        let mut reply = session.exchange(None, self.patience)?;
        for answer in runner.filled(&runner.assignment.program.answers, &start) {
            reply = session.exchange(Some(&Input::Line(answer)), self.patience)?;
        }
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
            reply = session.exchange(Some(&Input::Line(number.to_string())), self.patience)?;
        }
        Ok(Watched { board, starter, turns, exception: session.exception().cloned() })
    }
}

/// A number that is valid and wins nothing, whether the game counts from 0 or from 1.
fn harmless_move(board: Board, turns: &[Turn]) -> Option<i64> {
    let spent: Duration = turns.iter().map(|turn| turn.cpu).sum();
    let calls = || turns.iter().flat_map(|turn| &turn.strategy_calls);
    if turns.len() > MOST_OWN_MOVES || (spent > ENOUGH && calls().count() >= 2) {
        return None;
    }
    let mut numbers = 1..board.cols as i64;
    if !board.game.has_one_row() {
        return numbers.cycle().step_by(2).nth(turns.len() - 1);
    }
    let answers = calls().filter_map(|call| call.answer.as_ref()?.number());
    let taken: Vec<i64> = turns.iter().filter_map(|turn| turn.typed).chain(answers).collect();
    let is_clear = |number: i64| taken.iter().all(|t| t.abs_diff(number) > board.line as u64);
    numbers.find(|&number| number > 1 && is_clear(number))
}
