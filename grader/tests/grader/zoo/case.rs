//! One synthetic submission: how it is built and checked, and whether its verdict is right.

use crate::support::{Folder, Report, edited, has, project};
use serde::Deserialize;
use std::fs;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    pub name: String,
    pub game: String,
    source: String,
    edits: Vec<[String; 2]>,
    save_as: Vec<String>,
    options: Vec<String>,
    pub fails: Vec<String>,
    pub may_fail: Vec<String>,
    warns: Vec<String>,
    pub points: Option<f64>,
    pub hard: bool,
    /// Options that keep the tests short. The figures use only a lower time for a move.
    pub hurry: String,
    why: String,
}

pub fn all() -> Vec<Case> {
    #[derive(Deserialize)]
    struct File {
        case: Vec<Case>,
    }
    let mut files: Vec<_> =
        fs::read_dir(project("grader/tests/zoo/cases")).unwrap().flatten().collect();
    files.sort_by_key(fs::DirEntry::path);
    let read = |file: &fs::DirEntry| toml::from_slice::<File>(&fs::read(file.path()).unwrap());
    let cases = |file| read(file).unwrap_or_else(|error| panic!("{file:?}: {error}")).case;
    files.iter().flat_map(cases).collect()
}

pub struct Built<'a> {
    case: &'a Case,
    folder: Folder,
    command: &'static str,
}

impl Case {
    pub fn is_python(&self) -> bool {
        self.source.ends_with(".py")
    }

    fn saved(&self) -> Vec<u8> {
        let is = |way: &str| self.save_as.iter().any(|own| own == way);
        let mut text = edited(&self.source, &self.edits);
        for (way, old, new) in [("tabs", "    ", "\t"), ("crlf", "\n", "\r\n")] {
            text = if is(way) { text.replace(old, new) } else { text };
        }
        let encoding = if is("cp1250") { encoding_rs::WINDOWS_1250 } else { encoding_rs::UTF_8 };
        [if is("bom") { "\u{feff}".as_bytes() } else { &[] }, &encoding.encode(&text).0].concat()
    }

    /// `None` where a tool is missing.
    pub fn build(&self) -> Option<Built<'_>> {
        let (file, tool, build, command) = match self.source.rsplit('.').next().unwrap() {
            "py" => ("uloha04.py", "python3", "true", "uloha04.py"),
            "c" => ("game.c", "cc", "cc -w -o game game.c", "./game"),
            "cpp" => ("game.cpp", "c++", "c++ -O2 -w -o game game.cpp", "./game"),
            "rs" => ("game.rs", "rustc", "rustc --edition 2021 game.rs", "./game"),
            "java" => ("Main.java", "javac", "javac -d out Main.java", "-- java -cp out Main"),
            "js" => ("game.js", "node", "true", "-- node game.js"),
            "sh" => ("draft", "perl", "install -m 755 draft game.sh", "./game.sh"),
            other => panic!("no way to build a .{other} file"),
        };
        has(&[tool]).then(|| {
            let folder = Folder::of(&[]);
            folder.write(file, self.saved());
            folder.run(build);
            Built { case: self, folder, command }
        })
    }

    /// Whether the report fails a category that the label does not allow.
    pub fn is_wronged_by(&self, report: &Report) -> bool {
        let is_allowed = |found: &&str| self.fails.iter().chain(&self.may_fail).any(|c| c == found);
        !report.categories("fail").iter().all(is_allowed)
    }

    /// How the report departs from the label, if it does.
    pub fn mistake(&self, report: &Report) -> Option<String> {
        let (failed, warned) = (report.categories("fail"), report.categories("warn"));
        let is_right = report.0["game"] == self.game
            && self.fails.iter().all(|wanted| failed.contains(&wanted.as_str()))
            && !self.is_wronged_by(report)
            && self.warns.iter().all(|wanted| warned.contains(&wanted.as_str()))
            && self.points.is_none_or(|points| report.0["score"]["points"] == points)
            && report.checks("fail").all(shows_why);
        (!is_right).then(|| {
            format!(
                "{} (seed {}): {}\n  wanted {} failing {:?} and warning {:?}\n  \
                 found {} failing {:?} and warning {:?}, with {} points",
                self.name,
                report.0["seed"],
                self.why,
                self.game,
                self.fails,
                self.warns,
                report.0["game"],
                report.ids("fail"),
                report.ids("warn"),
                report.0["score"]["points"]
            )
        })
    }
}

/// An absent comment is the one failure that has nothing to show.
fn shows_why(check: &serde_json::Value) -> bool {
    check["hint"].is_string()
        && (check["evidence"].is_object() || check["id"] == "source.strategy-comment")
}

impl Built<'_> {
    pub fn check(&self, seed: u64, options: &str) -> Report {
        let mut check = self.folder.grader(&format!("check --format json --seed {seed} {options}"));
        let root = project("").display().to_string();
        let own = self.case.options.iter().map(|option| option.replace("{root}", &root));
        Report::of(check.args(own).args(self.command.split(' ')))
    }
}
