//! One class folder over many runs: no grade is lost or goes stale in silence.

use crate::class::{BRIEF, cells, good, grades, misworded, read};
use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;
use std::fs;

pub const COURSE: &str = "format = 1\ngame = 'connect4'\nrubric.bonus = 0\n";

/// Under `COURSE`, `a` earns 20 and `b` 19.
pub fn class() -> Folder {
    Folder::of(&[
        ("in/a/uloha04.py", &good()),
        ("in/b/uloha04.py", &misworded()),
        ("course.toml", COURSE),
    ])
}

pub fn run(folder: &Folder, options: &str) -> Assert {
    folder.grader(&format!("class --assignment course.toml {BRIEF} {options}")).assert()
}

fn shards(folder: &Folder) {
    (1..=2).for_each(|it| drop(run(folder, &format!("in --out s{it} --shard {it}/2")).success()));
}

/// A copy of the folders that version 0.1.0 wrote.
pub fn released() -> Folder {
    let (folder, stored) = (Folder::of(&[]), project("grader/tests/stored/class-1/."));
    assert_cmd::Command::new("cp").arg("-R").arg(stored).arg(folder.path("")).assert().success();
    folder
}

#[test]
fn a_merge_takes_every_shard_of_one_download_and_their_overrides() {
    let folder = class();
    shards(&folder);
    folder.write("in/b/uloha04.py", good());
    run(&folder, "in --out s1 --shard 1/2").success();
    folder.grader("merge s1 s2 --out out").assert().code(2).stderr(contains("different downloads"));
    folder.write("in/0-late/uloha04.py", "");
    shards(&folder);
    folder.grader("merge s1 --out out").assert().code(2).stderr(contains("shard 2/2 is missing"));

    folder.write("s1/overrides.csv", "student,points,remark\na,7,x\n");
    folder.write("s2/overrides.csv", "student,points\na,8\n");
    folder
        .grader("merge s1 s2 --out out")
        .assert()
        .code(2)
        .stderr(contains("for a, the column points"));
    folder.write("out/overrides.csv", "student,points\na,9\n");
    folder
        .grader("merge s1 s2 --out out")
        .assert()
        .success()
        .stdout(contains("is used, not that of"));
    assert_eq!(grades(&folder, &["student", "points", "remark"]), ["0-late|0|", "a|9|x", "b|20|"]);
    ["out", "s2"]
        .iter()
        .for_each(|it| fs::remove_file(folder.path(it).join("overrides.csv")).unwrap());
    folder.grader("merge s1 s2 --out out").assert().success();
    run(&folder, "in --out out").success();
    assert_eq!(grades(&folder, &["points"]), ["0", "7", "20"]);
}

#[test]
fn a_regrade_that_fails_keeps_the_last_good_result_and_says_that_it_is_old() {
    let folder = class();
    run(&folder, "in --out out").success();
    let feedback = read(&folder, "out/feedback/a.html");
    folder.write("in/b/uloha04.py", good());
    run(&folder, "in --out out --python /nonexistent/python3")
        .code(2)
        .stdout(contains("This result is old"));
    assert_eq!(
        grades(&folder, &["verdict", "points", "provisional"]),
        ["pass|20|true", "fail|19|true"]
    );
    assert_eq!(read(&folder, "out/feedback/a.html"), feedback);
    assert!(read(&folder, "out/feedback/b.txt").contains("an earlier version of your files"));
    run(&folder, "in --out out")
        .success()
        .stdout(contains("Graded now: 1. Scored again: 0. Unchanged: 1."));
    assert!(
        grades(&folder, &["points", "note"])
            .iter()
            .all(|it| it.starts_with("20|") && !it.contains("is old"))
    );
}

#[test]
fn students_who_are_missing_from_a_later_download_are_kept_and_named() {
    let folder = class();
    run(&folder, "in --out out").success();
    // Another student, whose files would get the same names as those of `a`.
    folder.write("late/Á/uloha04.py", "");
    folder.write("course.toml", format!("{COURSE}rubric.base = 10"));
    run(&folder, "late --out out")
        .success()
        .stdout(contains("until you give --drop-absent: a, b."));
    assert_eq!(grades(&folder, &["student", "points"]), ["a|10", "Á|0", "b|9.5"]);
    assert!(
        grades(&folder, &["feedback"]).iter().all(|page| folder.path("out").join(page).exists())
    );
    run(&folder, "late --out out --drop-absent").success().stdout(contains("deleted: a, b."));
    assert_eq!(grades(&folder, &["student"]), ["Á"]);
    assert_eq!(fs::read_dir(folder.path("out/results")).unwrap().count(), 1);
}

#[test]
fn a_damaged_or_lost_class_file_is_made_again() {
    let folder = class();
    run(&folder, "in --out out").success();
    fs::remove_dir_all(folder.path("in/b")).unwrap();
    folder.write("out/class.json", &read(&folder, "out/class.json")[..100]);
    run(&folder, "in --out out")
        .success()
        .stdout(contains("is made again").and(contains("Unchanged: 1")));
    ["class.json", ".lock"]
        .iter()
        .for_each(|it| fs::remove_file(folder.path("out").join(it)).unwrap());
    run(&folder, "in --out out").success();
    assert_eq!(grades(&folder, &["student", "points"]), ["a|20", "b|19"]);
    folder.write("out/class.json", "{\"format\": 2}");
    run(&folder, "in --out out").code(2).stderr(contains("from a newer grader"));
}

#[test]
fn a_severity_only_scores_again_and_the_run_says_who_moved() {
    let folder = class();
    run(&folder, "in --out out").success();
    for (severity, moved) in [("'warn'", "19 to 20"), ("'fail'", "20 to 19"), ("'off'", "19 to 20")]
    {
        folder.write("course.toml", format!("{COURSE}severity.output.prompt = {severity}"));
        let said = run(&folder, "in --out out")
            .success()
            .stdout(contains("Graded now: 0. Scored again: 2."));
        said.stdout(contains(format!("Moved: b from {moved}.")).and(contains("Moved: a").not()));
        let stored: Value = serde_json::from_str(&read(&folder, "out/results/b.json")).unwrap();
        let played = check(&folder, &format!("--assignment course.toml {BRIEF} in/b/uloha04.py"));
        ["verdict", "score", "checks"]
            .iter()
            .for_each(|key| assert_eq!(stored[key], played.0[key], "{key}"));
    }
}

#[test]
fn the_folders_of_the_first_release_open_whole() {
    let folder = released();
    let columns =
        ["student", "id", "verdict", "points", "max", "output", "level", "remark", "feedback"];
    let written = cells(&folder, "whole/grades.csv", &columns);
    assert_eq!(written.len(), 4);
    for (merged, from) in [("copy", "whole"), ("out", "shard-1 shard-2")] {
        folder.grader(&format!("merge {from} --out {merged}")).assert().success();
        assert_eq!(cells(&folder, &format!("{merged}/grades.csv"), &columns), written);
    }
    for file in fs::read_dir(folder.path("whole/results")).unwrap().flatten() {
        let [old, new] = ["whole", "copy"]
            .map(|it| read(&folder, &format!("{it}/results/{}", file.file_name().display())));
        assert_holds(&serde_json::from_str(&new).unwrap(), &serde_json::from_str(&old).unwrap());
    }
    folder
        .grader("merge shard-1 --out half")
        .assert()
        .code(2)
        .stderr(contains("a shard is missing"));
    folder.write("late/New Sample_75_assignsubmission_file/uloha04.py", "");
    folder.grader("class late --out whole").assert().success();
    let now = cells(&folder, "whole/grades.csv", &columns);
    assert!(written.iter().all(|row| now.contains(row)) && now.len() == 5, "{now:?}");
}

fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| assert_holds(&new[key], value))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| assert_holds(&new[at], item))
        }
        _ => assert_eq!(new, old),
    }
}
