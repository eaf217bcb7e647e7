//! Reading a text file as editors save it.

use super::FileError;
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
    // Without a byte order mark, UTF-16 shows in the zero byte of its first character.
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return utf8(path, bytes),
    };
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<_> = pairs.iter().map(|&pair| unit(pair)).collect();
    let text = String::from_utf16(&units).ok().filter(|_| odd.is_empty());
    text.ok_or_else(|| FileError::new(path, "it is broken UTF-16").help("save it as UTF-8"))
}

/// Windows-1250 and ISO 8859-2 give the same bytes other letters, so neither is guessed.
fn utf8(path: &Path, bytes: Vec<u8>) -> Result<String, FileError> {
    String::from_utf8(bytes).map_err(|error| {
        FileError::new(path, "it is not UTF-8; it may be in a code page such as Windows-1250")
            .at(&String::from_utf8_lossy(error.as_bytes()), error.utf8_error().valid_up_to())
            .help("save it as UTF-8")
    })
}

/// The text with plain line ends, and without the marks that editors put around it.
pub fn normalise(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}
