//! Tells a crash from an exit, and takes the runtime's account of it out of the output.

use super::terminal::without_escapes;
use super::traceback::{self, Account};
use grader_core::record::{Crash, Limit, Stop};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// Each signal's name, and the words in which a shell tells of it.
const SIGNALS: [(i32, &str, &str); 13] = [
    (libc::SIGSEGV, "SIGSEGV", "Segmentation fault"),
    (libc::SIGABRT, "SIGABRT", "Aborted"),
    (libc::SIGFPE, "SIGFPE", "Floating point exception"),
    (libc::SIGBUS, "SIGBUS", "Bus error"),
    (libc::SIGILL, "SIGILL", "Illegal instruction"),
    (libc::SIGTRAP, "SIGTRAP", "Trace/breakpoint trap"),
    (libc::SIGSYS, "SIGSYS", "Bad system call"),
    (libc::SIGXFSZ, "SIGXFSZ", "File size limit exceeded"),
    (libc::SIGKILL, "SIGKILL", "Killed"),
    (libc::SIGTERM, "SIGTERM", "Terminated"),
    (libc::SIGALRM, "SIGALRM", "Alarm clock"),
    (libc::SIGPIPE, "SIGPIPE", "Broken pipe"),
    (libc::SIGINT, "SIGINT", "Interrupt"),
];
/// For this many signals at the head of the list, a shell's message is proof enough.
const UNMISTAKABLE: usize = 8;
const DETAIL_BYTES: usize = 4000;

/// A wrapper may hide the game's status, so there the output alone can show a crash.
pub fn explain(status: ExitStatus, output: &mut Vec<u8>, is_wrapper: bool) -> Stop {
    let code = status.code().unwrap_or(0);
    let mut signal = status.signal();
    let mut detail = Vec::new();
    if is_wrapper {
        signal = signal.or(SIGNALS.iter().map(|known| known.0).find(|number| code == 128 + number));
        if let Some((number, start)) = shell_notice(&ascii(output), signal) {
            signal = Some(number);
            detail = output.split_off(start);
        }
    }
    let has_failed = is_wrapper || !status.success();
    let account =
        has_failed.then(|| traceback::find(&ascii(output), output, signal.is_some())).flatten();
    let (cause, line) = match (account, signal) {
        (_, Some(libc::SIGXFSZ)) => return Stop::Over(Limit::FileSize),
        (Some(Account { start, kind, line }), _) => {
            detail.splice(..0, output.split_off(start));
            (line.map_or_else(|| kind.clone(), |line| format!("{kind} in line {line}")), line)
        }
        (None, Some(number)) => (name_of(number), None),
        (None, None) => return Stop::Exited(code),
    };
    let detail = shorten(without_escapes(&String::from_utf8_lossy(&detail)).trim());
    // These runtimes meet a limit as an error of their own.
    if detail.contains("File too large") || detail.contains("EFBIG") {
        Stop::Over(Limit::FileSize)
    } else if cause.starts_with("OutOfMemoryError") {
        Stop::Over(Limit::Memory)
    } else {
        Stop::Crashed(Crash { cause, detail, line, in_strategy: false })
    }
}

/// The output as text with the same offsets, whatever its encoding.
fn ascii(output: &[u8]) -> String {
    output.iter().map(|&byte| if byte.is_ascii() { byte as char } else { '?' }).collect()
}

fn name_of(signal: i32) -> String {
    let known = SIGNALS.iter().find(|known| known.0 == signal);
    known.map_or_else(|| format!("signal {signal}"), |known| known.1.to_owned())
}

/// The signal that the last line tells of, and where that notice starts. Dash prints the words
/// alone; bash prints `./run.sh: line 3: 71 Segmentation fault ./game`. A prompt may come before.
fn shell_notice(text: &str, signal: Option<i32>) -> Option<(i32, usize)> {
    let line_start = text.trim_end().rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[line_start..].trim_end();
    SIGNALS.iter().enumerate().find_map(|(index, &(number, _, words))| {
        let (before, after) = line.split_once(words)?;
        let script = before.rfind(": line ").map(|end| before[..end].find('/').unwrap_or(0));
        let is_notice = script.is_some() || ["", " (core dumped)"].contains(&after);
        // A game may well say "Aborted" itself.
        let is_sure = index < UNMISTAKABLE && (number != libc::SIGABRT || script.is_some());
        (is_notice && (is_sure || signal == Some(number)))
            .then(|| (number, line_start + script.unwrap_or(before.len())))
    })
}

/// Keeps both ends, since runtimes differ in which one names the error.
fn shorten(detail: &str) -> String {
    if detail.len() <= DETAIL_BYTES {
        return detail.to_owned();
    }
    let head = &detail[..detail.floor_char_boundary(DETAIL_BYTES / 2)];
    let tail = &detail[detail.floor_char_boundary(detail.len() - DETAIL_BYTES / 2)..];
    format!("{head}\n...\n{tail}")
}
