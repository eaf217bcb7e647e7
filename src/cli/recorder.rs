//! `--record`: keeping each game on disk while it is played.

use super::Result;
use crate::assignment::Assignment;
use crate::console::Console;
use crate::fixture::Fixture;
use crate::notation::Named;
use crate::rules::Seats;
use crate::session::Session;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

/// Two quick computers would spend the game rewriting the file, so they save this often.
const SAVE_EVERY: Duration = Duration::from_millis(100);

pub struct Recorder<'a> {
    path: PathBuf,
    assignment: &'a Assignment,
    games: usize,
}

impl<'a> Recorder<'a> {
    /// Refuses a path that holds anything but an earlier fixture.
    pub fn new(path: PathBuf, assignment: &'a Assignment) -> Result<Self> {
        let recorder = Recorder { path, assignment, games: 0 };
        recorder.path_of(1)?;
        Ok(recorder)
    }

    /// Plays the next game, saving it before it starts, as it goes and however it ends.
    pub fn run(&mut self, session: &mut Session, console: &mut dyn Console) -> Result<()> {
        self.games += 1;
        let path = self.path_of(self.games)?;
        self.save(session, &path)?;
        let mut saved = Instant::now();
        loop {
            let goes_on = session.step(console);
            let is_last = !matches!(goes_on, Ok(true));
            if is_last || session.seats() != Seats::TWO_COMPUTERS || saved.elapsed() >= SAVE_EVERY {
                self.save(session, &path)?;
                saved = Instant::now();
            }
            if !goes_on? {
                return Ok(());
            }
        }
    }

    /// A fixture is one game, so the rematch of `game.toml` goes to `game-2.toml`.
    fn path_of(&self, game: usize) -> Result<PathBuf> {
        let mut path = self.path.clone();
        if game > 1 {
            let mut stem = self.path.file_stem().unwrap_or_default().to_owned();
            stem.push(format!("-{game}"));
            path.set_file_name(stem);
            path.add_extension(self.path.extension().unwrap_or_default());
        }
        let is_fixture = || Fixture::load(&path, Some(self.assignment)).is_ok();
        let may_go = |found: fs::Metadata| found.is_file() && (found.len() == 0 || is_fixture());
        if !fs::metadata(&path).map_or(true, may_go) {
            let path = path.display();
            return Err(format!("{path} exists and is no fixture, so it is not replaced").into());
        }
        Ok(path)
    }

    fn save(&self, session: &Session, path: &Path) -> Result<()> {
        let position = session.position();
        let mut fixture = Fixture {
            about: "A recorded game".to_owned(),
            two_computers: session.seats() == Seats::TWO_COMPUTERS,
            two_humans: session.seats() == Seats::TWO_HUMANS,
            quits: session.has_quit(),
            ..Fixture::blank(self.assignment, position.board(), position.starter())
        };
        for attempt in session.attempts() {
            if fixture.is_typed(attempt.side) {
                fixture.typed.extend(attempt.text.split('\n').map(str::to_owned));
            } else if let Some(Named::Move(at)) = attempt.named {
                fixture.script.push(at.saturating_add(fixture.first_number));
            }
        }
        replace(path, &fixture.completed(self.assignment)?.to_toml())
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
