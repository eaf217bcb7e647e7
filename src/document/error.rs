//! A mistake in a file, and where it is.

use std::fmt;
use std::path::{Path, PathBuf};

/// The most characters shown of the line at fault.
const LONGEST_EXCERPT: usize = 160;

/// Why an assignment file or a fixture was refused. It prints as `FILE:LINE: cause`,
/// then the line itself and a suggestion where there are any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: PathBuf,
    line: Option<(usize, String)>,
    cause: String,
    help: Option<String>,
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: impl fmt::Display) -> FileError {
        FileError { path: path.to_owned(), line: None, cause: cause.to_string(), help: None }
    }

    /// Places the error on the line of `text` that holds the byte at `offset`.
    pub(crate) fn at(self, text: &str, offset: usize) -> FileError {
        let index = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let line = text.lines().nth(index).unwrap_or_default().trim().chars();
        let visible = line.map(|c| if c.is_control() { ' ' } else { c });
        FileError { line: Some((index + 1, visible.take(LONGEST_EXCERPT).collect())), ..self }
    }

    pub(crate) fn help(self, help: impl fmt::Display) -> FileError {
        FileError { help: Some(help.to_string()), ..self }
    }

    /// The line at fault, counted from 1, if the mistake has one.
    pub fn line(&self) -> Option<usize> {
        self.line.as_ref().map(|(number, _)| *number)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, cause) = (self.path.display(), &self.cause);
        match &self.line {
            Some((number, text)) => write!(f, "{path}:{number}: {cause}\n  {number} | {text}")?,
            None => write!(f, "{path}: {cause}")?,
        }
        self.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

impl std::error::Error for FileError {}
