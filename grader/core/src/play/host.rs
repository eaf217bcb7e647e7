//! What the core needs from whoever runs it.

use crate::record::{Input, Reply, Start, Starter};
use anyhow::Result;
use std::sync::Mutex;
use std::time::Duration;

/// What to type next, and how much CPU time or sleep the program may spend on it.
pub struct NextInput {
    pub input: Input,
    pub patience: Duration,
}

/// Is given what the program did since its last input, and how long that took by the clock.
pub type OnReply<'a> = dyn FnMut(Reply, Duration) -> Option<NextInput> + 'a;

/// A submission that can play many games at once.
pub trait Subject: Sync {
    /// Runs one game, and calls `on_reply` whenever the program wants input or has ended.
    /// Once that returns nothing, the program is ended. `patience` is for its opening.
    /// An `Err` is always the grader's fault, never the submission's.
    fn run(&self, start: &Start, patience: Duration, on_reply: &mut OnReply) -> Result<()>;

    /// Whether the grader can play the computer's side too.
    fn takes_scripts(&self) -> bool {
        false
    }

    /// Whether it can be told to let that starter start. One that it cannot be told of
    /// must not be tried, nor held against it.
    fn takes_starter(&self, _starter: Starter) -> bool {
        true
    }
}

/// Runs a game for a subject that can `exchange` an input, or at first none, for a reply.
pub fn converse(
    mut exchange: impl FnMut(Option<&Input>, Duration) -> Result<Reply>,
    now: impl Fn() -> Duration,
    mut patience: Duration,
    on_reply: &mut OnReply,
) -> Result<()> {
    let mut input = None;
    loop {
        let began = now();
        let reply = exchange(input.as_ref(), patience)?;
        let Some(next) = on_reply(reply, now().saturating_sub(began)) else { return Ok(()) };
        (input, patience) = (Some(next.input), next.patience);
    }
}

pub trait Machine: Sync {
    /// The time since the check began.
    fn now(&self) -> Duration;

    fn sleep(&self, time: Duration);

    fn cores(&self) -> usize;

    /// Calls `work` with each number below `count`, and stops at the first error. It may run
    /// as many calls at a time as `at_once` says, which can grow meanwhile.
    fn for_each(
        &self,
        count: usize,
        at_once: &dyn Fn() -> usize,
        work: &(dyn Fn(usize) -> Result<()> + Sync),
    ) -> Result<()>;

    /// For showing progress.
    fn game_started(&self) {}
}

/// What `work` makes of each item, in the order of the items.
pub fn map_in_parallel<T: Sync, R: Send>(
    machine: &dyn Machine,
    items: &[T],
    at_once: &dyn Fn() -> usize,
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let results = Mutex::new(items.iter().map(|_| None).collect::<Vec<_>>());
    machine.for_each(items.len(), at_once, &|index| {
        let result = work(&items[index])?;
        results.lock().expect("no worker panicked")[index] = Some(result);
        Ok(())
    })?;
    Ok(results.into_inner().expect("no worker panicked").into_iter().flatten().collect())
}
