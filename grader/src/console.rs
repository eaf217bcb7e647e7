//! The terminal that the grader itself prints to, and its language.

use anyhow::Result;
use grader_core::messages::{self, Language};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// The exit status when the grader could not do its job.
pub const COULD_NOT_GRADE: u8 = 2;

pub fn print(text: &str) -> Result<ExitCode> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}

pub fn language_of_locale() -> Language {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    Language::of_locale(
        &["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default(),
    )
}

/// Sets the language of all messages; without one, the locale's.
pub fn speak(language: Option<Language>) {
    messages::speak(language.unwrap_or_else(language_of_locale));
}
