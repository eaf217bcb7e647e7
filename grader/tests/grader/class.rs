//! `grader class`: from a download to a row for everyone, however the run is cut up.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

/// Enough games for the interface and the output.
pub const BRIEF: &str = "--max-games 9";

pub fn good() -> String {
    source("samples/uloha04.py")
}

pub fn misworded() -> String {
    edited("samples/uloha04.py", &[OTHER_PROMPT])
}

pub fn zip_of(files: &[(&str, impl AsRef<[u8]>)], links: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, text) in files {
        zip.start_file(*name, stored).unwrap();
        zip.write_all(text.as_ref()).unwrap();
    }
    links.iter().for_each(|(name, target)| zip.add_symlink(*name, *target, stored).unwrap());
    zip.finish().unwrap().into_inner()
}

pub fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path(name)).unwrap()
}

pub fn grades(folder: &Folder, columns: &[&str]) -> Vec<String> {
    cells(folder, "out/grades.csv", columns)
}

/// These columns of each row of a sheet, joined by bars.
pub fn cells(folder: &Folder, sheet: &str, columns: &[&str]) -> Vec<String> {
    let mut sheet = csv::Reader::from_path(folder.path(sheet)).unwrap();
    let rows = sheet.deserialize::<std::collections::HashMap<String, String>>().flatten();
    rows.map(|row| columns.iter().map(|it| row[*it].as_str()).collect::<Vec<_>>().join("|"))
        .collect()
}

#[test]
fn each_platforms_zip_gives_its_students() {
    let (good, bad) = (good(), misworded());
    for (pattern, first, again, second, expected) in [
        (
            "",
            "Žlutý Vzorek_71_assignsubmission_file/uloha04.py",
            "Žlutý Vzorek_71_assignsubmission_file/uloha04 (2).py",
            "Modrý Vzorek_72_assignsubmission_file_uloha04.py",
            ["Modrý Vzorek|72|fail", "Žlutý Vzorek|71|pass"],
        ),
        (
            "",
            "zluty_71_100_uloha04.py",
            "zluty_LATE_71_205_uloha04-1.py",
            "modry_72_101_uloha04.py",
            ["modry|72|fail", "zluty|71|pass"],
        ),
        (
            "",
            "du4/71-Zluty_Vzorek-uloha04.py",
            "du4/71-Zluty_Vzorek-uloha04(1).py",
            "du4/72-Modry_Vzorek-uloha04.py",
            ["Modry Vzorek|72|fail", "Zluty Vzorek|71|pass"],
        ),
        (
            "--pattern {id}.{name}/v{attempt}/{file}",
            "71.zluty/v9/uloha04.py",
            "71.zluty/v10/uloha04.py",
            "72.modry/v1/uloha04.py",
            ["modry|72|fail", "zluty|71|pass"],
        ),
    ] {
        let litter = [("__MACOSX/._a.py", "x"), (".DS_Store", "x"), ("Thumbs.db", "x")];
        let folder = Folder::of(&[]);
        let files = [&[(again, &*good), (first, &bad), (second, &bad)][..], &litter].concat();
        folder.write("in.zip", zip_of(&files, &[]));
        folder.grader(&format!("class in.zip --out out {BRIEF} {pattern}")).assert().success();
        assert_eq!(grades(&folder, &["student", "id", "verdict"]), expected);
    }
}

#[test]
fn a_name_from_a_windows_zip_keeps_its_accents() {
    let mut zip = zip_of(&[("@lut#/uloha04.py", ""), ("other/uloha04.py", "")], &[]);
    while let Some(at) = zip.windows(5).position(|bytes| bytes == b"@lut#") {
        zip[at..at + 5].copy_from_slice(b"\xa6lut\xec");
    }
    let folder = Folder::of(&[]);
    folder.write("in.zip", zip);
    folder.grader("class in.zip --out out").assert().success();
    assert_eq!(grades(&folder, &["student"]), ["other", "Žlutý"]);
}

#[test]
fn whoever_cannot_be_graded_gets_a_row_that_says_why() {
    let good = good();
    let files = [
        ("a-empty/uloha04.py", ""),
        ("b-misnamed/hra.py", &good),
        ("c-nested/du/4/uloha04.py", &good),
        ("d-archive/uloha.rar", "Rar!"),
        ("e-essay/uloha04.docx", "PK"),
        ("f-escape/../../planted.py", &good),
    ];
    let folder = Folder::of(&[("deep/roster.csv", "name\nh-absent\nb-misnamed")]);
    folder.write("deep/in.zip", zip_of(&files, &[("g-link/uloha04.py", "../b-misnamed/hra.py")]));
    let line = format!("class deep/in.zip --out out --roster deep/roster.csv {BRIEF}");
    folder.grader(&line).assert().success();
    insta::assert_snapshot!(grades(&folder, &["student", "verdict", "points", "note"]).join("\n"));
    assert!(!folder.path("planted.py").exists() && !folder.path("out/planted.py").exists());
}

#[test]
fn a_download_that_cannot_be_used_is_refused_with_its_cause() {
    let folder =
        Folder::of(&[("text.zip", "no zip"), ("in/a/uloha04.py", ""), ("own/grades.csv", "")]);
    let mut bomb = zip_of(&[("a/uloha04.py", "x"), ("b/uloha04.py", "x")], &[]);
    for at in 0..bomb.len() - 28 {
        if bomb[at..].starts_with(b"PK\x01\x02") {
            bomb[at + 24..at + 28].copy_from_slice(&0xf000_0000_u32.to_le_bytes());
        }
    }
    folder.write("bomb.zip", bomb);
    for (arguments, cause) in [
        ("absent --out out", "cannot read the download"),
        ("text.zip --out out", "neither a folder nor a whole zip"),
        ("bomb.zip --out out", "over 4 GB"),
        ("in --out in", "another folder"),
        ("in --out own", "which the grader did not write"),
        ("in --out out --pattern x{id}", "fits none"),
        ("in --out out --shard 4/3", "I/N"),
    ] {
        folder.grader(&format!("class {arguments}")).assert().code(2).stderr(contains(cause));
    }
}

#[test]
fn each_submission_is_built_in_the_sandbox() {
    if has(&["cc"]) {
        let thief = "#include \"../../../../in/a/game.c\"";
        let folder =
            Folder::of(&[("in/a/game.c", &source("samples/connect4.c")), ("in/b/game.c", thief)]);
        let mut class = folder.grader(&format!("class in --out out {BRIEF} --build"));
        class.arg("cc -o game *.c").assert().success();
        let is_guarded = grader("doctor").output().unwrap().status.success();
        let second = if is_guarded { "b|fail|0" } else { "b|pass|20" };
        assert_eq!(grades(&folder, &["student", "verdict", "points"]), ["a|pass|20", second]);
    }
}

fn class_of(count: usize) -> Folder {
    let folder = Folder::of(&[]);
    for index in 0..count {
        let text = [good(), misworded(), "def broken(".into()][index % 3].clone();
        folder.write(&format!("in/sample-{index}/uloha04.py"), text);
    }
    folder
}

#[test]
fn a_killed_run_and_merged_shards_give_the_grades_of_an_unbroken_run() {
    let folder = class_of(9);
    let class = |rest: &str| format!("class in {BRIEF} --jobs 1 --out {rest}");
    folder.grader(&class("whole")).assert().success();

    let mut run = std::process::Command::new(env!("CARGO_BIN_EXE_grader"));
    let mut run =
        run.args(class("out").split(' ')).env("LC_ALL", "C").current_dir(&folder).spawn().unwrap();
    while fs::read_dir(folder.path("out/results")).map_or(0, Iterator::count) < 3 {
        assert!(run.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    run.kill().and_then(|()| run.wait()).unwrap();
    assert!(!folder.path("out/grades.csv").exists());
    folder.grader(&class("out")).assert().success().stdout(contains("Unchanged: 0").not());

    for shard in 1..=3 {
        folder.grader(&class(&format!("s{shard} --shard {shard}/3"))).assert().success();
    }
    folder
        .grader("merge s1 s3 --out merged")
        .assert()
        .code(2)
        .stderr(contains("shard 2/3 is missing"));
    folder.grader("merge s1 s2 s3 --out merged").assert().success();
    let sheets = ["out", "merged", "whole"].map(|out| read(&folder, &format!("{out}/grades.csv")));
    assert_eq!((&sheets[0], &sheets[1], sheets[2].lines().count()), (&sheets[2], &sheets[2], 10));
}

#[test]
fn only_what_changed_is_played_again() {
    let folder = class_of(3);
    let run = |rubric: &str, work: &str| {
        folder.write(
            "course.toml",
            format!("format = 1\ngame = 'connect4'\nrubric.bonus = 0\n{rubric}"),
        );
        let line = format!("class in --out out --assignment course.toml {BRIEF}");
        folder.grader(&line).assert().success().stdout(contains(work));
        grades(&folder, &["points"])
    };
    assert_eq!(run("", "Graded now: 3."), ["20", "19", "0"]);
    assert_eq!(run("rubric.base = 10", "Graded now: 0. Scored again: 3."), ["10", "9.5", "0"]);
    folder.write("in/sample-1/uloha04.py", good());
    assert_eq!(run("rubric.base = 10", "Graded now: 1. Scored again: 0."), ["10", "10", "0"]);
    assert!(!read(&folder, "out/feedback/sample-1.html").contains("sample-0"));
}
