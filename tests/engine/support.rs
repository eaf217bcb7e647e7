//! What the test modules share.

use assert_cmd::Command;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_piskvorky");

/// The program, with these space-separated arguments.
pub fn piskvorky(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace()).timeout(Duration::from_secs(120));
    command
}

/// What a command that must succeed prints.
pub fn printed(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// A path in this package.
pub fn shipped(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a file of published results, which are no part of the repository.
pub fn published(name: &str) -> Option<String> {
    let folder = std::env::var_os("PISKVORKY_DATA").map_or(shipped("../shared/data"), Into::into);
    let text = std::fs::read_to_string(folder.join(name)).ok();
    if text.is_none() {
        eprintln!("skipped: PISKVORKY_DATA names no folder that holds {name}");
    }
    text
}

/// Writes a file into `folder`.
pub fn write(folder: impl AsRef<Path>, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.as_ref().join(name);
    std::fs::write(&path, content).unwrap();
    path
}

/// An assignment file whose `changes` begin on line 3.
pub fn course_text(game: Game, changes: &str) -> String {
    format!("format = 1\ngame = \"{game}\"\n{changes}\n")
}

/// The built-in assignment with these changes.
pub fn course(game: Game, changes: &str) -> Assignment {
    let parsed = Assignment::parse(&course_text(game, changes), "course.toml");
    parsed.unwrap_or_else(|error| panic!("{error}"))
}
