//! Tests with real processes. Their programs are in `tests/programs`.

mod commands;
mod crashes;
#[cfg(target_os = "linux")]
mod guards;
mod languages;
mod limits;
mod waiting;

use super::process::Program;
use super::sandbox::runtime;
use super::{Run, SandboxOptions};
use grader_core::record::{Input, Reply, Start, Starter, Stop};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Game, Side};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(10);

/// Says so past the harness, which keeps `eprintln!` to itself. CI skips nothing.
fn skip(reason: &str) {
    use std::io::Write;
    assert!(std::env::var("CI").as_deref() != Ok("true"), "CI may not skip: {reason}");
    std::io::stderr().write_all(format!("skipped: {reason}\n").as_bytes()).unwrap();
}

/// Whether the tools are installed. In CI they must be.
fn has(tools: &[&str]) -> bool {
    let missing: Vec<_> =
        tools.iter().filter(|tool| runtime::on_path(tool.as_ref()).is_none()).collect();
    if !missing.is_empty() {
        skip(&format!("{missing:?} is not installed"));
    }
    missing.is_empty()
}

/// A temporary folder, with a space and an accent in its name.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::Builder::new().prefix("úloha 4 ").tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Written by another process: a file that a forked thread still holds open cannot be run.
    fn script(&self, name: &str, text: &str) -> PathBuf {
        self.write("draft", text);
        self.run(&["install", "-m", "755", "draft", name]);
        self.path(name)
    }

    fn copy(&self, name: &str) -> PathBuf {
        let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
        self.write(name, &fs::read_to_string(programs.join(name)).unwrap())
    }

    fn compile(&self, compiler: &str, source: &Path) -> PathBuf {
        let program = source.with_extension("");
        self.run(&[
            compiler,
            "-o",
            program.to_str().unwrap(),
            source.file_name().unwrap().to_str().unwrap(),
        ]);
        program
    }

    fn run(&self, words: &[&str]) {
        let mut command = Command::new(words[0]);
        // Java cannot work in a folder whose name its locale cannot spell.
        command.args(&words[1..]).env("LC_ALL", "C.UTF-8").current_dir(self.0.path());
        let done = command.output().unwrap();
        assert!(done.status.success(), "{words:?}: {}", String::from_utf8_lossy(&done.stderr));
    }
}

fn assignment() -> Assignment {
    Assignment::built_in(Game::Connect4)
}

fn try_program(words: &[&dyn AsRef<OsStr>], options: &SandboxOptions) -> anyhow::Result<Program> {
    let words: Vec<OsString> = words.iter().map(|word| word.as_ref().to_owned()).collect();
    Program::new(&words, &assignment(), options)
}

fn program(words: &[&dyn AsRef<OsStr>]) -> Program {
    try_program(words, &SandboxOptions::default()).unwrap()
}

/// `acts.c`, compiled into `folder` unless it is there.
fn actor(folder: &Folder, options: SandboxOptions) -> Program {
    if !folder.path("acts").exists() {
        folder.compile("cc", &folder.copy("acts.c"));
    }
    try_program(&[&folder.path("acts")], &options).unwrap()
}

/// A game, and its latest reply.
struct Talk<'a> {
    run: Box<dyn Run + 'a>,
    reply: Reply,
}

impl<'a> Talk<'a> {
    fn start(program: &'a Program) -> Talk<'a> {
        Talk::start_within(program, PATIENCE)
    }

    fn start_within(program: &'a Program, patience: Duration) -> Talk<'a> {
        let board = assignment().default_board();
        let start = Start { board, starter: Starter::Side(Side::Human), seed: 0, script: None };
        let mut run = program.start(&start).unwrap();
        let reply = run.exchange(None, patience).unwrap();
        Talk { run, reply }
    }

    fn send(&mut self, input: Input, patience: Duration) -> &Self {
        self.reply = self.run.exchange(Some(&input), patience).unwrap();
        self
    }

    fn say(&mut self, line: &str) -> &Self {
        self.send(Input::Line(line.into()), PATIENCE)
    }

    /// Without the cursor movements of Node's readline.
    fn text(&self) -> String {
        let text = String::from_utf8_lossy(&self.reply.output);
        ["\x1b[1G", "\x1b[0J", "\x1b[7G"]
            .iter()
            .fold(text.into(), |text: String, code| text.replace(code, ""))
    }

    #[track_caller]
    fn shows(&self, text: &str, stop: Stop) {
        assert_eq!((self.text().as_str(), &self.reply.stop), (text, &stop));
    }

    #[track_caller]
    fn crashed(&self, text: &str, cause: &str) -> &grader_core::record::Crash {
        let Stop::Crashed(crash) = &self.reply.stop else {
            panic!("{:?} after {:?}", self.reply.stop, self.text())
        };
        assert_eq!((self.text().as_str(), crash.cause.as_str()), (text, cause), "{}", crash.detail);
        crash
    }
}

fn is_noted(program: &Program, words: &str) -> bool {
    program.notes().iter().any(|note| note.contains(words))
}
