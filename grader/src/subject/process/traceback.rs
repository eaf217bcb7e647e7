//! Recognises what each runtime prints as a program dies.

use super::terminal::without_escapes;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const LONGEST_KIND: usize = 80;
/// How far into a line a file's path is looked for.
const LONGEST_PROMPT: usize = 500;

pub struct Account {
    /// Where in the output it begins; it runs to the end.
    pub start: usize,
    pub kind: String,
    /// The innermost line of the program's own source.
    pub line: Option<u32>,
}

/// `text` is `output` in ASCII, with the same offsets.
pub fn find(text: &str, output: &[u8], was_signalled: bool) -> Option<Account> {
    let mut account = python(text)
        .or_else(|| java(text))
        .or_else(|| rust(text))
        .or_else(|| node(text, output))
        .or_else(|| cpp(text))
        .or_else(|| c_library(text).filter(|_| was_signalled))?;
    account.kind.truncate(LONGEST_KIND);
    // Where the stack runs out is chance.
    if ["RecursionError", "StackOverflowError", "OutOfMemoryError"].contains(&&*account.kind) {
        account.line = None;
    }
    Some(account)
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// `IndexError`, of `some.module.IndexError: message`.
fn class_name(line: &str) -> Option<String> {
    let name = line.split([':', ' ', '\r', '\n']).next()?.rsplit('.').next()?;
    (!name.is_empty()).then(|| name.to_owned())
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

fn python(text: &str) -> Option<Account> {
    const HEADING: &str = "Traceback (most recent call last):";
    // A syntax error in the main file comes without the heading.
    let last = text.rfind(HEADING).or_else(|| text.find("  File \""))?;
    let mut start = last;
    let is_chained = |before: &str| {
        before.ends_with("exception occurred:") || before.ends_with("following exception:")
    };
    while is_chained(text[..start].trim_end())
        && let Some(earlier) = text[..start].rfind(HEADING)
    {
        start = earlier;
    }
    let lines = || text[last..].lines().filter(|line| !line.starts_with(HEADING));
    let own_line = |frame: &str| {
        let (file, rest) = frame.strip_prefix("  File \"")?.split_once("\", line ")?;
        leading_number(rest)
            .filter(|_| !file.starts_with("<frozen") && !file.contains("/lib/python"))
    };
    let kind = class_name(lines().find(|line| !line.starts_with(' '))?)?;
    Some(Account { start, kind, line: lines().rev().find_map(own_line) })
}

fn java(text: &str) -> Option<Account> {
    const HEADING: &str = "Exception in thread \"";
    let start = text.find(HEADING)?;
    let (_thread, rest) = text[start + HEADING.len()..].split_once('"')?;
    let own_line = |frame: &str| {
        let place = frame.strip_prefix("\tat ")?;
        let is_library = ["java.", "jdk.", "sun."].iter().any(|package| place.starts_with(package));
        leading_number(place.rsplit_once(':')?.1).filter(|_| !is_library)
    };
    let kind = class_name(rest.trim_start())?;
    Some(Account { start, kind, line: rest.lines().find_map(own_line) })
}

fn rust(text: &str) -> Option<Account> {
    let panic = text.find(" panicked at ");
    let middle = panic.or_else(|| text.find(" has overflowed its stack"))?;
    let heading = text[..middle].rfind("thread '")?;
    // The runtime starts with a newline of its own.
    let start = text[..heading].strip_suffix('\n').map_or(heading, str::len);
    let place = text[middle..].lines().next()?.split_once(".rs:");
    let own = place.filter(|(file, _)| !file.contains("/rustc/") && !file.contains("library/"));
    let kind = if panic.is_some() { "panic" } else { "stack overflow" };
    Some(Account { start, kind: kind.into(), line: own.and_then(|(_, rest)| leading_number(rest)) })
}

/// Node prints `FILE:LINE`, the source line, carets, the error with its frames, and its version.
fn node(text: &str, output: &[u8]) -> Option<Account> {
    let version = line_start(text, text.trim_end().len());
    text[version..].strip_prefix("Node.js v")?;
    let carets = line_start(text, text.rfind("^\n").unwrap_or(version));
    let source = line_start(text, carets.saturating_sub(1));
    let heading = line_start(text, source.saturating_sub(1));
    let (place, number) = text[heading..source].rsplit_once(':').unwrap_or_default();
    // The heading may follow a prompt on its line.
    let is_file = |&slash: &usize| {
        Path::new(OsStr::from_bytes(&output[heading + slash..heading + place.len()])).is_file()
    };
    let slashes = place.match_indices('/').map(|(slash, _)| slash);
    let file = place
        .find("file://")
        .or_else(|| slashes.take_while(|&slash| slash < LONGEST_PROMPT).find(is_file));
    let start = heading + file.or_else(|| place.find("node:")).unwrap_or(0);
    let rest = without_escapes(&text[carets..version]);
    let kind = rest.lines().filter_map(class_name).find(|name| name.ends_with("Error"));
    let own_line = |frame: &str| {
        let place =
            frame.trim_start().strip_prefix("at ").filter(|place| !place.contains("node:"))?;
        leading_number(place.rsplit(':').nth(1)?)
    };
    let line =
        file.and_then(|_| leading_number(number)).or_else(|| rest.lines().find_map(own_line));
    Some(Account { start, kind: kind.unwrap_or_else(|| "uncaught exception".into()), line })
}

fn cpp(text: &str) -> Option<Account> {
    let start = text.rfind("terminate called ").or_else(|| text.rfind("libc++abi: terminating"))?;
    let heading = text[start..].lines().next()?;
    let thrown =
        heading.split('\'').nth(1).or_else(|| heading.split_once("of type ")?.1.split(": ").next());
    Some(Account { start, kind: thrown.unwrap_or("std::terminate").into(), line: None })
}

/// The one line that the C library prints before it aborts.
fn c_library(text: &str) -> Option<Account> {
    const DAMAGE: [&str; 8] = [
        "*** stack smashing",
        "*** buffer overflow",
        "free(): ",
        "malloc(): ",
        "realloc(): ",
        "munmap_chunk(): ",
        "double free ",
        "corrupted ",
    ];
    let start = line_start(text, text.trim_end().len());
    let last = &text[start..];
    // As in `game: game.c:12: main: Assertion 'x' failed.`
    if let Some((place, _)) = last.split_once(": Assertion ") {
        let mut parts = place.rsplit(": ").skip_while(|part| {
            !part.ends_with(|c: char| c.is_ascii_digit()) || !part.contains(':')
        });
        let file = parts.next()?;
        let program =
            place[..place.rfind(file)?].trim_end().rfind(' ').map_or(0, |space| space + 1);
        let line = leading_number(file.rsplit(':').next()?);
        return Some(Account { start: start + program, kind: "failed assertion".into(), line });
    }
    let offset = DAMAGE.iter().filter_map(|words| last.find(words)).min()?;
    Some(Account { start: start + offset, kind: "SIGABRT".into(), line: None })
}
