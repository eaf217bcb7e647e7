//! One file of a submission, as a candidate for grading.

use super::download::Entry;
use jiff::Timestamp;

pub const MOST_MEGABYTES: u64 = 32;
pub const MOST_FILES: usize = 1000;
/// This many names are listed in one note.
pub const LISTED: usize = 5;

/// What the assignment asks for.
pub struct Wanted {
    /// The Python file's name in each game that may be played. None means any.
    pub files: Vec<String>,
    /// The functions that play those games.
    pub functions: Vec<String>,
    /// Whether the teacher's commands say what is built and run.
    pub by_command: bool,
}

impl Wanted {
    pub fn is_named(&self, file_name: &str) -> bool {
        self.files.iter().any(|wanted| wanted.eq_ignore_ascii_case(file_name))
    }
}

#[derive(Clone)]
pub struct Candidate {
    /// The path that it is put under, without what a platform or a browser added.
    pub name: String,
    /// The path that the student and the teacher know it by.
    pub shown: String,
    pub entry: Entry,
    pub attempt: u64,
    /// The number that a browser or a platform gave this copy of the file.
    pub copy: u64,
    /// Whether the download put its own name in place of the student's.
    pub is_renamed: bool,
    /// What is said if it is the one graded.
    pub note: Option<String>,
}

impl Candidate {
    pub fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or(&self.name)
    }

    pub fn folder(&self) -> &str {
        &self.name[..self.name.len() - self.file_name().len()]
    }

    pub fn depth(&self) -> usize {
        self.name.matches('/').count()
    }

    pub fn extension(&self) -> String {
        self.file_name().rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
    }

    pub fn recency(&self) -> (u64, u64, Option<Timestamp>) {
        (self.attempt, self.copy, self.entry.modified)
    }

    /// How well it fits the file that the teacher asks for: 2 by its whole path, 1 by its end.
    pub fn fit(&self, pick: Option<&str>) -> u8 {
        match pick {
            Some(pick) if self.shown == pick || self.entry.path == pick => 2,
            Some(pick) => u8::from(self.shown.ends_with(&format!("/{pick}"))),
            None => 0,
        }
    }

    /// Nothing, where it is too large or cannot be read.
    pub fn content(&self) -> Vec<u8> {
        match self.entry.size <= MOST_MEGABYTES << 20 {
            true => self.entry.read().unwrap_or_default(),
            false => Vec::new(),
        }
    }
}

pub fn list<'a>(files: impl ExactSizeIterator<Item = &'a Candidate>) -> String {
    let more = (files.len() > LISTED).then_some("…");
    files.take(LISTED).map(|file| file.shown.as_str()).chain(more).collect::<Vec<_>>().join(", ")
}

/// Whether a file's name says that it is a program's text.
pub fn is_source(name: &str) -> bool {
    const EXTENSIONS: [&str; 14] =
        ["py", "c", "h", "cc", "cpp", "hpp", "cxx", "java", "js", "mjs", "rs", "go", "cs", "kt"];
    name.rsplit_once('.').is_some_and(|(_, end)| EXTENSIONS.contains(&&*end.to_lowercase()))
}
