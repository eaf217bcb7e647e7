//! This machine's clock and cores, and the one pool of threads that shares work out.

use anyhow::Result;
use grader_core::messages::t;
use grader_core::play::Machine;
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// Progress is shown only once a check has run this long.
const PROGRESS_AFTER: Duration = Duration::from_secs(2);
/// How often the pool asks whether it may have more threads.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub struct ThisMachine {
    pub began: Instant,
    cores: usize,
    games: AtomicU64,
    progress: ProgressBar,
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

impl ThisMachine {
    /// Its clock starts now. `jobs` limits the cores that are used.
    pub fn new(jobs: Option<u16>) -> ThisMachine {
        let style =
            ProgressStyle::with_template("{msg} {pos}  {elapsed}").expect("it is a template");
        ThisMachine {
            began: Instant::now(),
            cores: jobs.map_or_else(cores, usize::from),
            games: AtomicU64::new(0),
            progress: ProgressBar::new_spinner().with_style(style),
        }
    }

    pub fn clear_progress(&self) {
        self.progress.finish_and_clear();
    }
}

impl Machine for ThisMachine {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn sleep(&self, time: Duration) {
        thread::sleep(time);
    }

    fn cores(&self) -> usize {
        self.cores
    }

    fn for_each(
        &self,
        count: usize,
        at_once: &dyn Fn() -> usize,
        work: &(dyn Fn(usize) -> Result<()> + Sync),
    ) -> Result<()> {
        let (next, caller) = (AtomicUsize::new(0), thread::current());
        let take_turns = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let done = indices.take_while(|&index| index < count).try_for_each(work);
            // Nothing is left to hand out: all is taken, or an error ends the work.
            next.store(count, Ordering::Relaxed);
            caller.unpark();
            done
        };
        thread::scope(|scope| {
            let mut workers = Vec::new();
            loop {
                let more = workers.len()..at_once().min(count);
                workers.extend(more.map(|_| scope.spawn(take_turns)));
                if next.load(Ordering::Relaxed) >= count
                    || workers.iter().any(|it| it.is_finished())
                {
                    break;
                }
                thread::park_timeout(BETWEEN_LOOKS);
            }
            workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panicked"))
        })
    }

    fn game_started(&self) {
        let games = self.games.fetch_add(1, Ordering::Relaxed) + 1;
        if self.now() > PROGRESS_AFTER {
            self.progress.set_message(t!("note.progress"));
            self.progress.set_position(games);
        }
    }
}
