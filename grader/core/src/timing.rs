//! What a program's time goes on: start-up, thought or a hang.
//!
//! No assignment sets a time limit, so a program that runs out of time fails only if it
//! cannot have been thinking. This module alone decides that.

#[cfg(test)]
mod tests;

use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Position};
use std::time::Duration;

/// A program counts as quick after this many answers, if all of them were quick.
const QUICK_ANSWERS: usize = 10;
/// An answer is quick if this many like it would fit into the limit for a move.
const QUICK_ANSWERS_IN_LIMIT: u32 = 50;
/// Any search of this size is over at once.
const TRIVIAL_AREA: usize = 9;

pub fn is_quick(answers: usize, longest_cpu: Duration, limit: Duration) -> bool {
    answers >= QUICK_ANSWERS && longest_cpu < limit / QUICK_ANSWERS_IN_LIMIT
}

/// How long a full search may take, as the cells of a board on which marks fall. Marks that
/// stay put can fill a board in far more orders: nine free cells may take a search many seconds.
pub fn search_size(position: &Position) -> usize {
    let board = position.board();
    if board.depth() < board.rows { position.free_cells() * 3 / 2 } else { board.area() }
}

/// Whether a search of that size leaves nothing to think about.
pub fn is_trivial(area: usize) -> bool {
    area <= TRIVIAL_AREA
}

/// What a program had to do.
#[derive(Clone, Copy, Debug)]
pub enum Task<'a> {
    /// Get to its first prompt, on this board.
    Start(Board),
    /// Pick the computer's move in this position.
    Choose(&'a Position),
    /// Anything that needs no search, such as refusing a move or ending the game.
    Routine,
}

/// A task, and the time spent on it.
#[derive(Clone, Copy, Debug)]
pub struct Timed<'a> {
    pub task: Task<'a>,
    pub cpu: Duration,
    /// The grader allows less than the limit once the program has used that up elsewhere.
    pub allowed: Duration,
    /// Whether the computer's move was out before the time was.
    pub had_chosen: bool,
}

/// Why a program ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    StartUp,
    Thought,
    Hang,
}

/// A task that a program finished in time.
#[derive(Clone, Copy, Debug)]
pub enum Finished {
    Start(Board),
    /// A move on this board, with this many marks on it already.
    Choice {
        board: Board,
        marks: usize,
        cpu: Duration,
    },
}

/// All that is known of one program's speed.
pub struct Speed<'a> {
    limit: Duration,
    usual_area: usize,
    finished: Vec<Finished>,
    timeouts: Vec<Timed<'a>>,
    is_quick: bool,
}

impl<'a> Speed<'a> {
    pub fn new(
        assignment: &Assignment,
        finished: Vec<Finished>,
        timeouts: Vec<Timed<'a>>,
    ) -> Speed<'a> {
        let limit = Duration::from_secs_f64(assignment.limits.move_seconds);
        let times = finished.iter().filter_map(|done| match done {
            Finished::Choice { cpu, .. } => Some(*cpu),
            Finished::Start(_) => None,
        });
        let is_quick = is_quick(times.clone().count(), times.max().unwrap_or_default(), limit);
        Speed { limit, usual_area: assignment.default_board().area(), finished, timeouts, is_quick }
    }

    /// Why one of its timeouts came about; `None` if the wait was too short to prove anything.
    pub fn explain(&self, timeout: &Timed) -> Option<Delay> {
        let delay = self.by_itself(timeout);
        if timeout.allowed >= self.limit {
            return Some(delay);
        }
        let is_proven_hang = |other: &Timed| {
            let is_alike =
                std::mem::discriminant(&other.task) == std::mem::discriminant(&timeout.task);
            is_alike && other.allowed >= self.limit && self.by_itself(other) == Delay::Hang
        };
        // A shortened wait counts only where it agrees with the full ones.
        ((delay == Delay::Hang) == self.timeouts.iter().any(is_proven_hang)).then_some(delay)
    }

    fn by_itself(&self, timeout: &Timed) -> Delay {
        match timeout.task {
            Task::Start(board) if self.may_be_preparing(board, timeout) => Delay::StartUp,
            Task::Choose(position) if self.may_be_thinking(position, timeout) => Delay::Thought,
            _ => Delay::Hang,
        }
    }

    /// A program may fill a table before the game, which takes longer on a larger board.
    fn may_be_preparing(&self, board: Board, timeout: &Timed) -> bool {
        let largest_started = self.finished.iter().map(|done| match done {
            Finished::Start(board) | Finished::Choice { board, .. } => board.area(),
        });
        largest_started.max().is_some_and(|area| area < board.area()) && !self.was_idle(timeout)
    }

    fn may_be_thinking(&self, position: &Position, timeout: &Timed) -> bool {
        let hangs_on_a_trivial_board = self
            .timeouts
            .iter()
            .any(|other| matches!(other.task, Task::Choose(at) if is_trivial(search_size(at))));
        let has_chosen = self.finished.iter().any(|it| matches!(it, Finished::Choice { .. }));
        let is_stuck = self.was_idle(timeout) && (self.is_quick || !has_chosen);
        let is_easy =
            self.is_quick && (is_lost_at_once(position) || self.has_done_harder(position));
        !(hangs_on_a_trivial_board || is_stuck || is_easy || self.hangs_after_choosing())
    }

    /// A long search may end just as the time does. But if the move is out within a short wait,
    /// and a full wait at the same point of the game gets no further, the time goes elsewhere.
    fn hangs_after_choosing(&self) -> bool {
        let marks_when_stalled = |is_full_wait: bool| {
            self.timeouts.iter().filter_map(move |it| match it.task {
                Task::Choose(at) if it.had_chosen && is_full_wait == (it.allowed >= self.limit) => {
                    Some(at.moves().len())
                }
                _ => None,
            })
        };
        marks_when_stalled(true).any(|marks| marks_when_stalled(false).any(|it| it == marks))
    }

    /// Whether it slept or was blocked for all of a full wait.
    fn was_idle(&self, timeout: &Timed) -> bool {
        timeout.allowed >= self.limit && timeout.cpu < self.limit / QUICK_ANSWERS_IN_LIMIT
    }

    /// Whether it has moved on the same board with at least as many free cells. On a large
    /// board that proves nothing, as a program may open at random there and search only later.
    fn has_done_harder(&self, position: &Position) -> bool {
        let is_harder = |done: &Finished| match *done {
            Finished::Choice { board, marks, .. } => {
                board == position.board() && marks <= position.moves().len()
            }
            Finished::Start(_) => false,
        };
        position.board().area() <= self.usual_area && self.finished.iter().any(is_harder)
    }
}

/// Whether every move hands the opponent a win, which ends any search at its second step.
fn is_lost_at_once(position: &Position) -> bool {
    position.open_moves().all(|mv| {
        let mut next = position.clone();
        next.play(mv).is_ok() && next.open_moves().any(|it| next.would_win(it, next.to_move()))
    })
}
