//! `--record`: keeping a game on disk while it is played.

use super::Result;
use crate::assignment::Assignment;
use crate::console::Console;
use crate::fixture::Fixture;
use crate::notation::Named;
use crate::session::Session;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

/// Two quick computers would spend the game rewriting the file, so they save this often.
const SAVE_EVERY: Duration = Duration::from_millis(100);

pub struct Recorder<'a> {
    path: PathBuf,
    assignment: &'a Assignment,
    blank: Fixture,
}

impl<'a> Recorder<'a> {
    /// Refuses a path that holds anything but an earlier fixture.
    pub fn new(path: PathBuf, assignment: &'a Assignment, mut blank: Fixture) -> Result<Self> {
        let may_go = |found: fs::Metadata| {
            found.is_file() && (found.len() == 0 || Fixture::load(&path, Some(assignment)).is_ok())
        };
        if !fs::metadata(&path).map_or(true, may_go) {
            let path = path.display();
            return Err(format!("{path} exists and is no fixture, so it is not replaced").into());
        }
        blank.about = "A recorded game".to_owned();
        Ok(Recorder { path, assignment, blank })
    }

    /// Plays the game, saving it before it starts, as it goes and however it ends.
    pub fn run(&self, session: &mut Session, console: &mut dyn Console) -> Result<()> {
        self.save(session)?;
        let mut saved = Instant::now();
        loop {
            let goes_on = session.step(console);
            let is_last = !matches!(goes_on, Ok(true));
            if is_last || !self.blank.two_computers || saved.elapsed() >= SAVE_EVERY {
                self.save(session)?;
                saved = Instant::now();
            }
            if !goes_on? {
                return Ok(());
            }
        }
    }

    fn save(&self, session: &Session) -> Result<()> {
        let mut fixture = self.blank.clone();
        for attempt in session.attempts() {
            if fixture.is_typed(attempt.side) {
                fixture.typed.extend(attempt.text.split('\n').map(str::to_owned));
            } else if let Some(Named::Move(at)) = attempt.named {
                fixture.script.push(at.saturating_add(fixture.first_number));
            }
        }
        replace(&self.path, &fixture.completed(self.assignment)?.to_toml())
    }
}

/// Writes a file in one step, so that an interruption leaves the old text or the new.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_added_extension(format!("{}.tmp", std::process::id()));
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, &target));
    written.map_err(|error: io::Error| {
        // The draft may never have been made.
        let _ = fs::remove_file(&draft);
        format!("cannot write {}: {error}", path.display()).into()
    })
}
