//! Decides whether a program waits for input, is still at work, or has run out of time.
//!
//! It is exact when one thread is blocked on the terminal and no other can wake.
//! Otherwise it is a guess from silence, which the report owns up to.

use super::terminal::without_escapes;
use crate::subject::os::Activity;
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The silence that must follow a prompt at which the program has waited before.
const AFTER_KNOWN_PROMPT: Duration = Duration::from_millis(15);
/// The sleep that must follow any other output: longer than a pause made for effect.
const AFTER_OTHER_OUTPUT: Duration = Duration::from_millis(3500);
/// Whatever the load, a move ends after this many times its patience, and this much more.
const MOST_SLOWDOWN: u32 = 40;
const GRACE: Duration = Duration::from_secs(20);
const PROMPT_BYTES: usize = 200;
const MOST_PROMPTS: usize = 256;

/// What has been learnt of one program over all its games.
#[derive(Default)]
pub struct WaitHistory {
    prompts: Mutex<HashSet<String>>,
    has_guessed: AtomicBool,
    /// Ignores what the system tells, as on one that tells nothing.
    pub is_blind: bool,
}

impl WaitHistory {
    pub fn has_guessed(&self) -> bool {
        self.has_guessed.load(Ordering::Relaxed)
    }

    fn prompts(&self) -> std::sync::MutexGuard<'_, HashSet<String>> {
        self.prompts.lock().expect("nothing panics while it holds this")
    }

    fn learn(&self, output: &[u8]) {
        let mut prompts = self.prompts();
        if prompts.len() < MOST_PROMPTS {
            prompts.extend(prompt_of(output));
        }
    }

    fn knows(&self, output: &[u8]) -> bool {
        prompt_of(output).is_some_and(|prompt| self.prompts().contains(&prompt))
    }
}

/// The last line without its numbers, unless it may be part of a board.
fn prompt_of(output: &[u8]) -> Option<String> {
    let tail = String::from_utf8_lossy(&output[output.len().saturating_sub(PROMPT_BYTES)..]);
    let tail = without_escapes(&tail);
    let line = tail.trim_end().lines().last()?.replace(|letter: char| letter.is_ascii_digit(), "");
    let is_telling =
        |letter: char| "?:>".contains(letter) || letter.is_alphabetic() && !"xXoO".contains(letter);
    line.contains(is_telling).then_some(line)
}

/// One look at the program.
pub struct Look {
    /// Since the look before.
    pub interval: Duration,
    /// Since the input was typed.
    pub cpu: Duration,
    pub activity: Activity,
    /// All input has been read, and more may come.
    pub may_be_waiting: bool,
    pub has_printed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Waiting,
    OutOfTime,
}

/// The clocks of one exchange. Time spent queueing for a core is on none that decides.
pub struct WaitDetector<'a> {
    history: &'a WaitHistory,
    patience: Duration,
    elapsed: Duration,
    asleep: Duration,
    /// Since it last printed or was seen not to be reading.
    silent: Duration,
    silently_asleep: Duration,
}

impl<'a> WaitDetector<'a> {
    pub fn new(history: &'a WaitHistory, patience: Duration) -> WaitDetector<'a> {
        let [elapsed, asleep, silent, silently_asleep] = [Duration::ZERO; 4];
        WaitDetector { history, patience, elapsed, asleep, silent, silently_asleep }
    }

    pub fn judge(&mut self, look: &Look, output: &[u8]) -> Option<Conclusion> {
        let Activity { reading, running, may_wake, .. } = look.activity;
        if look.may_be_waiting && reading == Some(true) && !running && !may_wake {
            self.history.learn(output);
            return Some(Conclusion::Waiting);
        }
        let slept = if running { Duration::ZERO } else { look.interval };
        self.elapsed += look.interval;
        self.asleep += slept;
        let may_be_reading = look.may_be_waiting && reading != Some(false);
        if may_be_reading && !look.has_printed {
            self.silent += look.interval;
            self.silently_asleep += slept;
        } else {
            (self.silent, self.silently_asleep) = Default::default();
        }
        let is_late = look.cpu.max(self.asleep) > self.patience
            || self.elapsed > self.patience * MOST_SLOWDOWN + GRACE;
        if may_be_reading && self.seems_to_wait(look, output, is_late) {
            self.history.has_guessed.store(true, Ordering::Relaxed);
            self.history.learn(output);
            return Some(Conclusion::Waiting);
        }
        is_late.then_some(Conclusion::OutOfTime)
    }

    fn seems_to_wait(&self, look: &Look, output: &[u8], is_late: bool) -> bool {
        // A thread that only queues for a core is about to sleep, or to print.
        let is_settled = self.silently_asleep > AFTER_KNOWN_PROMPT
            || self.silent > AFTER_KNOWN_PROMPT * 20 && look.cpu > AFTER_KNOWN_PROMPT * 20;
        if is_settled && self.history.knows(output) {
            return true;
        }
        let is_long_asleep = self.silently_asleep > AFTER_OTHER_OUTPUT;
        if look.activity.reading == Some(true) {
            return is_long_asleep || is_late && is_settled;
        }
        // Nothing tells reading from thinking. Once its prompts are known, silence elsewhere is a hang.
        let ends_like_prompt = output.last().is_some_and(|&byte| byte != b'\n');
        ends_like_prompt && is_long_asleep
            || is_late && is_settled && (ends_like_prompt || self.history.prompts().is_empty())
    }
}
