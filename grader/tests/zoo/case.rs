//! One synthetic submission: how it is built and checked, and whether its verdict is right.

use crate::support::{Folder, Report, edited, has, printed, project, source};
use serde::Deserialize;
use std::fs;
use std::path::Path;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    pub name: String,
    pub game: String,
    source: String,
    edits: Vec<[String; 2]>,
    save_as: Vec<String>,
    options: Vec<String>,
    rules_only: bool,
    pub fails: Vec<String>,
    pub may_fail: Vec<String>,
    warns: Vec<String>,
    checks: Vec<String>,
    pub points: Option<Points>,
    pub incomplete: bool,
    says: Vec<String>,
    never_says: Vec<String>,
    pub hard: bool,
    /// What it needs that a browser has not.
    pub needs_system: String,
    /// Cases whose faulty code this one's edits no longer run, so that the two make no pair.
    undoes: Vec<String>,
    /// Options that keep the tests short. The figures use only a lower time for a move.
    pub hurry: String,
    why: String,
}

/// A range is for a program whose own randomness moves its points.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged)]
pub enum Points {
    Exactly(f64),
    Between([f64; 2]),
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

    /// The least and the most points that it may get.
    pub fn range(&self) -> [f64; 2] {
        match self.points.unwrap_or_else(|| panic!("{} pins no points", self.name)) {
            Points::Exactly(points) => [points; 2],
            Points::Between(range) => range,
        }
    }

    /// The program with the faults of both, if they are edits of different parts of one source.
    pub fn with_faults_of(&self, other: &Case) -> Option<Case> {
        let is_plain = |case: &Case| {
            !case.fails.is_empty()
                && !case.edits.is_empty()
                && case.options.is_empty()
                && !case.rules_only
                && case.save_as.is_empty()
        };
        let edits = [&self.edits[..], &other.edits].concat();
        let applies = |edits: &mut dyn Iterator<Item = &[String; 2]>| {
            let edit = |text: String, [old, new]: &[String; 2]| {
                (text.matches(old).count() == 1).then(|| text.replace(old, new))
            };
            edits.map(Some).try_fold(source(&self.source), |text, it| edit(text, it?))
        };
        // Edits that touch each other give different programs in the two orders.
        let is_apart = || {
            let both = applies(&mut edits.iter());
            both.is_some() && both == applies(&mut other.edits.iter().chain(&self.edits))
        };
        let is_undone = self.undoes.contains(&other.name) || other.undoes.contains(&self.name);
        (self.source == other.source
            && !is_undone
            && is_plain(self)
            && is_plain(other)
            && is_apart())
        .then(|| Case {
            name: format!("{} + {}", self.name, other.name),
            edits: edits.clone(),
            ..self.clone()
        })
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

    /// A program that seeds from the clock's second repeats its games, a habit that the grader
    /// must cope with. Four seeds imitate that, and give the same result in every run. Only the
    /// right treblecross programs keep the real clock, as their random starter depends on it.
    fn c_build(&self) -> &'static str {
        let text = edited(&self.source, &self.edits);
        let by_the_clock =
            ["srand(time(NULL));", "srand(time(0));", "srand((unsigned)time(NULL));"];
        match by_the_clock.iter().any(|call| text.contains(call)) {
            true if self.game == "treblecross" && self.fails.is_empty() => "cc -w -o game game.c",
            true => "cc -w -DSEEDS=4 -Wl,--wrap=srand -o game game.c seeded.c",
            false => "cc -w -DSEEDS=4000000000 -Wl,--wrap=srand -o game game.c seeded.c",
        }
    }

    /// `None` where a tool is missing.
    pub fn build(&self) -> Option<Built<'_>> {
        let (file, tool, build, command) = match self.source.rsplit('.').next().unwrap() {
            "py" => ("uloha04.py", "python3", "true", "uloha04.py"),
            "c" => ("game.c", "cc", self.c_build(), "./game"),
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
            folder.write("seeded.c", include_str!("seeded.c"));
            folder.run(build);
            Built { case: self, folder, command }
        })
    }

    /// Whether the report fails a category that the label does not allow.
    fn is_wronged_by(&self, report: &Report) -> bool {
        let is_allowed = |found: &&str| self.fails.iter().chain(&self.may_fail).any(|c| c == found);
        !report.categories("fail").iter().all(is_allowed)
    }

    /// Whether its label allows only one set of failed checks, and one number of points.
    pub fn is_pinned_exactly(&self) -> bool {
        let is_one = self.checks.iter().all(|pin| !pin.contains('|'));
        is_one && self.may_fail.is_empty() && matches!(self.points, Some(Points::Exactly(_)))
    }

    /// Whether the pinned checks fail, and no others outside the categories that may.
    pub fn has_its_checks(&self, report: &Report) -> bool {
        let is_pinned = |pin: &String, id: &str| pin.split('|').any(|it| id.starts_with(it));
        let may_fail = |id: &str| self.may_fail.iter().any(|category| id.starts_with(category));
        let failed = report.ids("fail");
        self.checks.iter().all(|pin| failed.iter().any(|id| is_pinned(pin, id)))
            && failed
                .iter()
                .all(|id| may_fail(id) || self.checks.iter().any(|pin| is_pinned(pin, id)))
    }

    fn is_worded_rightly(&self, report: &Report) -> bool {
        if self.says.is_empty() && self.never_says.is_empty() {
            return true;
        }
        let folder = Folder::of(&[("result.json", &report.0.to_string())]);
        let text = printed(&mut folder.grader("report result.json"));
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        self.says.iter().all(|it| text.contains(it))
            && !self.never_says.iter().any(|it| text.contains(it))
    }

    /// Whether the report has the verdict that any seed must give.
    pub fn has_its_verdict(&self, report: &Report) -> bool {
        let (failed, warned) = (report.categories("fail"), report.categories("warn"));
        report.0["game"] == self.game
            && (report.0["verdict"] == "incomplete") == self.incomplete
            && self.fails.iter().all(|wanted| failed.contains(&wanted.as_str()))
            && !self.is_wronged_by(report)
            && self.warns.iter().all(|wanted| warned.contains(&wanted.as_str()))
            && report.checks("fail").all(shows_why)
            && report.checks("unreached").all(|check| check["obstacle"].is_string())
    }

    pub fn has_its_points(&self, report: &Report) -> bool {
        let [least, most] = self.range();
        (least..=most).contains(&report.points())
    }

    /// How the report departs from the label, if it does.
    pub fn mistake(&self, report: &Report) -> Option<String> {
        let [least, most] = self.range();
        let is_right = self.has_its_verdict(report)
            && self.has_its_checks(report)
            && self.has_its_points(report)
            && self.is_worded_rightly(report);
        (!is_right).then(|| {
            format!(
                "{} (seed {}): {}\n  wanted {} failing {:?} and warning {:?}, with {least} to {most} points, \
                 saying {:?} and not {:?}\n  found {} failing {:?} and warning {:?}, {} with {} points",
                self.name,
                report.0["seed"],
                self.why,
                self.game,
                self.checks,
                self.warns,
                self.says,
                self.never_says,
                report.0["game"],
                report.ids("fail"),
                report.ids("warn"),
                report.0["verdict"],
                report.points()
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
        Report::of(check.args(self.options()).args(self.command.split(' ')))
    }

    /// Writes its course's site beside it, and gives the folder of both.
    pub fn publish(&self, site_files: &Path) -> &Path {
        let mut publish = self.folder.grader(&format!("publish --out site {}", self.case.hurry));
        if !self.case.rules_only {
            publish.args(["--game", &self.case.game]);
        }
        publish.args(self.options()).arg("--site-files").arg(site_files).assert().success();
        self.folder.as_ref()
    }

    fn options(&self) -> Vec<String> {
        let root = project("").display().to_string();
        let own = self.case.options.iter().map(|option| option.replace("{root}", &root));
        let rules_only = ["--rules-only", "--game", &self.case.game].map(String::from);
        rules_only.into_iter().filter(|_| self.case.rules_only).chain(own).collect()
    }
}
