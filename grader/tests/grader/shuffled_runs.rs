//! Whatever has happened to a class folder, its grades are those of one fresh run.

use crate::class::{cells, good, misworded};
use crate::runs::COURSE;
use crate::support::*;
use std::process::{Command, Stdio};
use std::time::Duration;

const OPTIONS: &str = "--assignment course.toml --max-games 2";
const STUDENTS: u64 = 5;
const ROUNDS: usize = 6;

struct History {
    /// `in` is the download. `all` also keeps the last work of those who have left it.
    folder: Folder,
    state: u64,
    told: Vec<String>,
}

impl History {
    fn below(&mut self, bound: u64) -> u64 {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.state >> 33) % bound
    }

    fn hand_in(&mut self) {
        let (student, kind) = (self.below(STUDENTS), self.below(4) as usize);
        let text = [good(), misworded(), "def broken(".into(), String::new()][kind].clone();
        ["in", "all"]
            .iter()
            .for_each(|it| self.folder.write(&format!("{it}/s{student}/uloha04.py"), &text));
        self.told.push(format!("s{student} hands in {kind}"));
    }

    fn leave(&mut self) {
        let student = self.below(STUDENTS);
        std::fs::remove_dir_all(self.folder.path(&format!("in/s{student}"))).ok();
        self.told.push(format!("s{student} leaves"));
    }

    /// The commands that bring `out` up to date: one run, or shards and a merge.
    fn commands(&mut self) -> Vec<String> {
        let count = 1 + self.below(3);
        if count == 1 {
            return vec![format!("class in {OPTIONS} --out out")];
        }
        let shards =
            (1..=count).map(|it| format!("class in {OPTIONS} --out p{it} --shard {it}/{count}"));
        let folders: Vec<_> = (1..=count).map(|it| format!("p{it}")).collect();
        shards.chain([format!("merge {} --out out", folders.join(" "))]).collect()
    }

    /// One of them is killed, or run with an interpreter that is not there.
    fn mishap(&mut self) {
        let mut commands = self.commands();
        let mut line = commands.swap_remove(self.below(commands.len() as u64) as usize);
        let fails = line.starts_with("class") && self.below(3) == 0;
        if fails {
            line += " --python /nonexistent/python3";
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
        command.args(line.split(' ')).env("LC_ALL", "C").current_dir(&self.folder);
        let mut run = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let after = Duration::from_millis(1 << self.below(9));
        if !fails {
            std::thread::sleep(after);
            run.kill().unwrap();
        }
        run.wait().unwrap();
        self.told.push(format!("{line}, cut short after {after:?}"));
    }

    fn grades(&mut self, commands: &[String], out: &str) -> Vec<String> {
        for line in commands {
            self.told.push(line.clone());
            let run = self.folder.grader(line).assert();
            run.append_context("history", self.told.join("\n")).success();
        }
        let columns = ["student", "verdict", "points", "output", "source", "provisional"];
        cells(&self.folder, &format!("{out}/grades.csv"), &columns)
    }
}

#[test]
fn the_grades_are_always_those_of_a_fresh_run() {
    for seed in 1..=3 {
        let folder = Folder::of(&[
            ("course.toml", COURSE),
            ("in/stays/uloha04.py", ""),
            ("all/stays/uloha04.py", ""),
        ]);
        let mut history = History { folder, state: seed, told: vec![format!("seed {seed}")] };
        for round in 0..ROUNDS {
            history.hand_in();
            history.mishap();
            history.hand_in();
            let severity = ["warn", "fail"][history.below(2) as usize];
            history.folder.write("course.toml", format!("{COURSE}severity.output = '{severity}'"));
            let commands = history.commands();
            let kept = history.grades(&commands, "out");
            let fresh = format!("fresh-{round}");
            let fresh = history.grades(&[format!("class all {OPTIONS} --out {fresh}")], &fresh);
            assert_eq!(kept, fresh, "{:#?}", history.told);
            history.leave();
        }
    }
}
