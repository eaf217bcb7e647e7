//! Reading a text file as editors save it.

use super::FileError;
use crate::decoding::{Decoded, decode};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Above the transcript of any game under the built-in assignments.
const LARGEST_FILE_MB: u64 = 32;

/// The text of a UTF-8 or UTF-16 file.
pub fn read(path: &Path) -> Result<String, FileError> {
    let limit = LARGEST_FILE_MB << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(path, format!("cannot read it: {error}")))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(path, format!("it is larger than {LARGEST_FILE_MB} MB")));
    }
    let Decoded { text, guess } = decode(&bytes, None);
    // A wrong guess would change the texts that students are held to, and TOML is Unicode.
    if let Some(guess) = guess {
        let first = text.find(|letter: char| !letter.is_ascii()).unwrap_or(0);
        let cause = format!("it is not UTF-8; it may be in {guess}");
        return Err(FileError::new(path, cause).at(&text, first).help("save it as UTF-8"));
    }
    Ok(text.into_owned())
}

/// The text with plain line ends, and without the marks that editors put around it.
pub fn normalise(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}
