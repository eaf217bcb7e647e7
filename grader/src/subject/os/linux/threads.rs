//! What one thread is blocked on, from the system call that it is in.

use super::{fields_after_name, read_memory, read_text};
use rustix::time::{ClockId, clock_gettime};
use std::fs;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::time::Duration;

/// `/dev/tty`, which for the program is another name of its terminal.
const OWN_TERMINAL: u64 = libc::makedev(5, 0);
const MOST_DESCRIPTORS: u64 = 1024;

/// A thread that sleeps this long has no part in the answer to a move.
const LONG_SLEEP: Duration = Duration::from_secs(5);

/// The Java machine's own threads. They wake by timers, but run none of the program's code.
const HOUSEKEEPERS: [&str; 9] = [
    "VM ",
    "C1 Compiler",
    "C2 Compiler",
    "G1 ",
    "GC Thread",
    "Sweeper thread",
    "Service Thread",
    "Monitor Deflati",
    "Common-Cleaner",
];

pub enum State {
    Running,
    Blocked {
        on_terminal: bool,
        may_wake: bool,
    },
    /// Asleep, but the kernel does not say in what.
    Hidden,
}

pub fn state(pid: i32, tid: i32, terminal: u64) -> State {
    let thread = Thread { tid, folder: format!("/proc/{pid}/task/{tid}"), terminal };
    let Some(line) = thread.read("syscall") else {
        let stat = thread.read("stat").unwrap_or_default();
        let is_asleep = fields_after_name(&stat).is_some_and(|fields| fields[0] == "S");
        return if is_asleep { State::Hidden } else { State::Running };
    };
    let mut words = line.split_whitespace();
    let Some(number) = words.next().and_then(|word| word.parse().ok()) else {
        return State::Running;
    };
    let mut argument = || u64::from_str_radix(words.next()?.strip_prefix("0x")?, 16).ok();
    let arguments = [(); 6].map(|()| argument().unwrap_or(0));
    match thread.blocked_in(number, arguments) {
        Some((on_terminal, may_wake)) => State::Blocked { on_terminal, may_wake },
        None if thread.waits_for_disk() => State::Running,
        None => State::Blocked { on_terminal: false, may_wake: true },
    }
}

struct Thread {
    tid: i32,
    folder: String,
    terminal: u64,
}

impl Thread {
    /// Whether the call waits for the terminal, and whether it has a timeout.
    fn blocked_in(&self, number: libc::c_long, arguments: [u64; 6]) -> Option<(bool, bool)> {
        let [first, second, third, fourth, fifth, _] = arguments;
        let is_set = |milliseconds: u64| milliseconds as i32 >= 0;
        Some(match number {
            libc::SYS_read | libc::SYS_readv | libc::SYS_splice => (self.is_terminal(first), false),
            libc::SYS_ppoll => (self.polls_terminal(first, second), third != 0),
            libc::SYS_pselect6 => (self.selects_terminal(first, second), fifth != 0),
            libc::SYS_epoll_pwait => (self.epolls_terminal(first), is_set(fourth)),
            libc::SYS_epoll_pwait2 => (self.epolls_terminal(first), fourth != 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_poll => (self.polls_terminal(first, second), is_set(third)),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_select => (self.selects_terminal(first, second), fifth != 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_epoll_wait => (self.epolls_terminal(first), is_set(fourth)),
            libc::SYS_futex => (false, fourth != 0 && !self.is_housekeeper()),
            libc::SYS_wait4 | libc::SYS_waitid | libc::SYS_rt_sigsuspend => (false, false),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_pause => (false, false),
            libc::SYS_nanosleep => (false, !self.sleeps_long(libc::CLOCK_MONOTONIC, 0, first)),
            libc::SYS_clock_nanosleep => (false, !self.sleeps_long(first as i32, second, third)),
            _ => return None,
        })
    }

    /// `address` holds the length of the sleep or, with `TIMER_ABSTIME`, its end.
    fn sleeps_long(&self, clock: libc::clockid_t, flags: u64, address: u64) -> bool {
        let seconds = read_memory(self.tid, address, size_of::<i64>())
            .and_then(|bytes| Some(i64::from_ne_bytes(bytes.try_into().ok()?)));
        let start = match clock {
            _ if flags as i32 & libc::TIMER_ABSTIME == 0 => 0,
            libc::CLOCK_MONOTONIC => clock_gettime(ClockId::Monotonic).tv_sec,
            libc::CLOCK_REALTIME => clock_gettime(ClockId::Realtime).tv_sec,
            _ => return false,
        };
        seconds.is_some_and(|end| end.saturating_sub(start) >= LONG_SLEEP.as_secs() as i64)
    }

    fn read(&self, file: &str) -> Option<String> {
        read_text(&format!("{}/{file}", self.folder))
    }

    fn waits_for_disk(&self) -> bool {
        let stat = self.read("stat").unwrap_or_default();
        fields_after_name(&stat).is_some_and(|fields| fields[0] == "D")
    }

    fn is_housekeeper(&self) -> bool {
        self.read("comm")
            .is_some_and(|name| HOUSEKEEPERS.iter().any(|known| name.starts_with(known)))
    }

    fn is_terminal(&self, descriptor: u64) -> bool {
        fs::metadata(format!("{}/fd/{}", self.folder, descriptor as i32)).is_ok_and(|file| {
            file.file_type().is_char_device()
                && [self.terminal, OWN_TERMINAL].contains(&file.rdev())
        })
    }

    fn polls_terminal(&self, address: u64, count: u64) -> bool {
        let length = count.min(MOST_DESCRIPTORS) as usize * size_of::<libc::pollfd>();
        let entries = read_memory(self.tid, address, length).unwrap_or_default();
        entries.as_chunks().0.iter().any(|&[a, b, c, d, low, high, _, _]| {
            i16::from_ne_bytes([low, high]) & libc::POLLIN != 0
                && self.is_terminal(u32::from_ne_bytes([a, b, c, d]).into())
        })
    }

    fn selects_terminal(&self, count: u64, address: u64) -> bool {
        let count = count.min(MOST_DESCRIPTORS) as usize;
        let bits = read_memory(self.tid, address, count.div_ceil(8)).unwrap_or_default();
        let is_set = |bit: &usize| bits.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 == 1);
        (0..count).filter(is_set).any(|descriptor| self.is_terminal(descriptor as u64))
    }

    /// The watched descriptors are listed as `tfd: 17 events: 19 ...`.
    fn epolls_terminal(&self, epoll: u64) -> bool {
        let readable = |line: &str| {
            let mut words = line.strip_prefix("tfd:")?.split_whitespace();
            let descriptor = words.next()?.parse().ok()?;
            let events = u32::from_str_radix(words.nth(1)?, 16).ok()?;
            (events & libc::EPOLLIN as u32 != 0).then_some(descriptor)
        };
        let list = self.read(&format!("fdinfo/{epoll}")).unwrap_or_default();
        list.lines().filter_map(readable).any(|descriptor| self.is_terminal(descriptor))
    }
}
