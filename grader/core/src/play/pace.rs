//! How long to wait for a program. It gets the full limit until it has once
//! used that up; after that, the same kind of silence is cut short, so that a
//! program that hangs costs its limit once and not once a game.

use crate::record::{Limit, Reply, Stop};
use crate::timing;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

const SHORT: Duration = Duration::from_millis(200);
/// The wait for a quick program that has hung in more than `MANY_HANGS` games.
const SHORTEST: Duration = Duration::from_millis(50);
const MANY_HANGS: usize = 8;
/// A program that has hung in this many games, and in most of those played, is given up on.
const HOPELESS_HANGS: usize = 40;
const COURTESY: Duration = Duration::from_secs(1);
/// Two computers are tried on a small board, and get the time of this many moves.
const MOVES_IN_A_GAME: u32 = 20;

/// What the program is being waited for to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// Get to its first prompt.
    Start,
    /// Pick a move, by a search of that [`timing::search_size`].
    Thinking(usize),
    Refusal,
    Ending,
    /// Something that it cannot be failed for.
    Courtesy,
    /// Play a whole game by itself.
    WholeGame,
}

pub struct Pace {
    pub limit: Duration,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// Replies to a typed line. Start-up says nothing of how quickly a program thinks.
    answers: u32,
    cpu: Duration,
    longest_answer_cpu: Duration,
    /// These count the start of a game as well.
    longest_cpu: Duration,
    longest: Duration,
    elapsed: Duration,
    long_sleeps: u32,
    asleep: Duration,
    timed_out: Vec<Wait>,
    hangs: usize,
}

impl Pace {
    pub fn new(move_seconds: f64) -> Pace {
        Pace { limit: Duration::from_secs_f64(move_seconds), seen: Mutex::default() }
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().expect("nothing panics while it holds this")
    }

    pub fn patience(&self, wait: Wait) -> Duration {
        let is_quick = self.is_quick();
        let seen = self.seen();
        let is_known = seen.timed_out.iter().any(|&earlier| match (earlier, wait) {
            (Wait::Thinking(smaller), Wait::Thinking(area)) => {
                smaller <= area || (is_quick && seen.timed_out.len() > 1)
            }
            _ => earlier == wait,
        });
        let is_tiny =
            |wait: &Wait| matches!(wait, Wait::Thinking(area) if timing::is_trivial(*area));
        let patience = match wait {
            Wait::WholeGame => return COURTESY + seen.longest * MOVES_IN_A_GAME,
            Wait::Courtesy => COURTESY + seen.longest * 3,
            // This wait tells a slow program from one that hangs, so it is never cut to nothing.
            _ if is_tiny(&wait) && seen.hangs > 0 && !seen.timed_out.iter().any(is_tiny) => {
                self.limit / 2
            }
            _ if is_known && is_quick && seen.hangs > MANY_HANGS && seen.long_sleeps == 0 => {
                SHORTEST + seen.longest_cpu * 2
            }
            _ if is_known => SHORT + seen.longest * 3,
            _ => self.limit,
        };
        patience.min(self.limit)
    }

    pub fn note(&self, wait: Wait, is_answer: bool, reply: &Reply, elapsed: Duration) {
        let mut seen = self.seen();
        seen.hangs += usize::from(reply.stop == Stop::Over(Limit::Time));
        match reply.stop {
            Stop::Over(Limit::Time) if !seen.timed_out.contains(&wait) => seen.timed_out.push(wait),
            Stop::Over(_) => {}
            _ => {
                if is_answer {
                    seen.answers += 1;
                    seen.cpu += reply.cpu;
                    seen.longest_answer_cpu = seen.longest_answer_cpu.max(reply.cpu);
                }
                seen.longest = seen.longest.max(elapsed);
                seen.longest_cpu = seen.longest_cpu.max(reply.cpu);
                seen.elapsed += elapsed;
                if elapsed > SHORT && elapsed > reply.cpu * 50 {
                    seen.long_sleeps += 1;
                    seen.asleep += elapsed;
                }
            }
        }
    }

    /// Gives the program the full limit again, until it next uses that up.
    pub fn forgive(&self) {
        self.seen().timed_out.clear();
    }

    fn is_quick(&self) -> bool {
        let seen = self.seen();
        timing::is_quick(seen.answers as usize, seen.longest_answer_cpu, self.limit)
    }

    /// Whether a board is no smaller than one on which a slow program ran out of time.
    pub fn is_too_slow_for(&self, area: usize) -> bool {
        let is_smaller = |wait: &Wait| matches!(wait, Wait::Thinking(smaller) if *smaller <= area);
        !self.is_quick() && self.seen().timed_out.iter().any(is_smaller)
    }

    /// Whether its moves take long enough to put the check's time at risk.
    pub fn is_slow(&self) -> bool {
        let seen = self.seen();
        seen.cpu > Duration::from_millis(20) * seen.answers.max(1)
    }

    pub fn mostly_hangs(&self, games: usize) -> bool {
        let hangs = self.seen().hangs;
        hangs >= HOPELESS_HANGS && 2 * hangs > games
    }

    pub fn mostly_sleeps(&self) -> bool {
        let seen = self.seen();
        seen.long_sleeps >= 2 && seen.asleep > seen.elapsed.mul_f64(0.8)
    }
}
