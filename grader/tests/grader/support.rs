//! What the tests share.

use assert_cmd::Command;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A path from the repository's root.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}

pub fn source(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

/// The source with each old text, which must stand there once, replaced by its new one.
pub fn edited(path: &str, edits: &[[impl AsRef<str>; 2]]) -> String {
    edits.iter().fold(source(path), |text, [old, new]| {
        assert_eq!(text.matches(old.as_ref()).count(), 1, "{:?} in {path}", old.as_ref());
        text.replace(old.as_ref(), new.as_ref())
    })
}

/// The grader, with these space-separated arguments.
pub fn grader(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
    command.args(arguments.split_whitespace()).env("LC_ALL", "C").env_remove("NO_COLOR");
    command
}

/// The standard output of a command that succeeds.
pub fn printed(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// Says so past the harness, which keeps `eprintln!` to itself. CI skips nothing.
pub fn skip(reason: &str) {
    use std::io::Write;
    assert!(std::env::var("CI").as_deref() != Ok("true"), "CI may not skip: {reason}");
    std::io::stderr().write_all(format!("skipped: {reason}\n").as_bytes()).unwrap();
}

/// Whether the tools are installed. In CI they must be.
pub fn has(tools: &[&str]) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_missing =
        |tool: &&&str| !std::env::split_paths(&path).any(|folder| folder.join(tool).is_file());
    let missing: Vec<_> = tools.iter().filter(is_missing).collect();
    if !missing.is_empty() {
        skip(&format!("{missing:?} is not installed; `.ci/install-tools` installs it"));
    }
    missing.is_empty()
}

/// A temporary folder, with a space and an accent in its name.
pub struct Folder(TempDir);

impl AsRef<Path> for Folder {
    fn as_ref(&self) -> &Path {
        self.0.path()
    }
}

impl Folder {
    pub fn of(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(tempfile::Builder::new().prefix("úloha 4 ").tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Runs these space-separated words here, and wants them to succeed.
    pub fn run(&self, line: &str) {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        // Java cannot work in a folder whose name its locale cannot spell.
        command.args(words).env("LC_ALL", "C.UTF-8").current_dir(self).assert().success();
    }

    /// The grader, started here.
    pub fn grader(&self, arguments: &str) -> Command {
        let mut command = grader(arguments);
        command.current_dir(self);
        command
    }
}

/// The JSON result of `grader check`.
#[derive(Debug, PartialEq)]
pub struct Report(pub Value);

impl Report {
    /// Also holds the exit status to the verdict, and the points to their table.
    pub fn of(check: &mut Command) -> Report {
        let output = check.output().unwrap();
        let Ok(mut json) = serde_json::from_slice::<Value>(&output.stdout) else {
            panic!("{:?}: {}", output.status, String::from_utf8_lossy(&output.stderr))
        };
        let status = ["pass", "fail", "incomplete"].iter().position(|it| json["verdict"] == *it);
        assert_eq!(output.status.code(), status.map(|status| status as i32));
        json["seconds"] = 0.into();
        let report = Report(json);
        report.assert_points_add_up();
        report
    }

    pub fn points(&self) -> f64 {
        self.0["score"]["points"].as_f64().unwrap()
    }

    /// The table adds up to the points, and with what was lost or not earned, to the maximum.
    fn assert_points_add_up(&self) {
        let score = &self.0["score"];
        let column = |key: &str| -> Vec<f64> {
            let items = score[key].as_array().into_iter().flatten();
            items.map(|item| item["points"].as_f64().unwrap()).collect()
        };
        let (items, unearned) = (column("items"), column("unearned"));
        let gained: f64 = items.iter().take_while(|&&points| points > 0.0).chain(&unearned).sum();
        assert!((items.iter().sum::<f64>() - self.points()).abs() < 0.001, "{score}");
        assert!((gained - score["max"].as_f64().unwrap()).abs() < 0.001, "{score}");
    }

    pub fn checks(&self, status: &str) -> impl Iterator<Item = &Value> {
        self.0["checks"].as_array().unwrap().iter().filter(move |check| check["status"] == status)
    }

    pub fn ids(&self, status: &str) -> Vec<&str> {
        self.checks(status).map(|check| check["id"].as_str().unwrap()).collect()
    }

    pub fn categories(&self, status: &str) -> Vec<&str> {
        let mut found: Vec<_> =
            self.checks(status).map(|check| check["category"].as_str().unwrap()).collect();
        found.dedup();
        found
    }
}

/// `grader check --format json --seed 1` with these further arguments, in a folder.
pub fn check(folder: &Folder, arguments: &str) -> Report {
    Report::of(&mut folder.grader(&format!("check --format json --seed 1 {arguments}")))
}

/// The same for the reference game, with these arguments of its own.
pub fn check_reference(folder: &Folder, options: &str, arguments: &str) -> Report {
    let mut command = folder.grader(&format!("check --format json --seed 1 {options} --"));
    Report::of(command.args([env!("CARGO_BIN_EXE_grader"), "reference"]).args(arguments.split(' ')))
}

/// A folder that holds the model solution of connect4 as `uloha04.py`, with these edits.
pub fn solution(edits: &[[&str; 2]]) -> Folder {
    Folder::of(&[("uloha04.py", &edited("samples/uloha04.py", edits))])
}

/// One of the small programs in other courses' forms, with these edits.
pub fn form_text(name: &str, edits: &[[&str; 2]]) -> String {
    edited(&format!("grader/tests/zoo/programs/forms/{name}.py"), edits)
}

/// A folder that holds it as `game.py`.
pub fn form(name: &str, edits: &[[&str; 2]]) -> Folder {
    Folder::of(&[("game.py", &form_text(name, edits))])
}

/// Edits of the model solution.
pub const NO_RISING_DIAGONAL: [&str; 2] = [", (-1, 1)]", "]"];
pub const OTHER_PROMPT: [&str; 2] = ["Do jakeho sloupce chces hrat?", "Kam?"];

/// One of the programs that `.ci/install-tools` sets up. In CI it must be there.
pub fn tool(path: &str) -> Option<Command> {
    let usual = || std::env::home_dir().unwrap_or_default().join(".cache/piskvorky/tools");
    let path = std::env::var_os("PISKVORKY_TOOLS").map_or_else(usual, PathBuf::from).join(path);
    has(&[path.to_str().unwrap()]).then(|| Command::new(path))
}

/// One of the scripts in `tests/readers`, which read reports without any of the grader's code.
pub fn reader(script: &str) -> Option<Command> {
    let mut python = tool("python/bin/python")?;
    python.arg(project("grader/tests/readers").join(script)).env("PYTHONDONTWRITEBYTECODE", "1");
    Some(python)
}

/// What `.ci/site` has built, for `grader publish`. In CI it must be there.
pub fn site_files() -> Option<PathBuf> {
    let folder = std::env::var_os("PISKVORKY_SITE").map_or(project("target/site"), PathBuf::from);
    let is_built = folder.join("version").exists();
    if !is_built {
        skip("the site's files are not built; `.ci/site target/site` builds them");
    }
    is_built.then_some(folder)
}
