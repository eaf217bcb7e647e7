//! What students really hand in.

use crate::class::{BRIEF, good, grades, misworded, zip_of};
use crate::support::*;
use predicates::str::contains;
use serde_json::json;

fn graded(folder: &Folder, options: &str, columns: &[&str]) -> Vec<String> {
    folder.grader(&format!("class --out out {BRIEF} {options}")).assert().success();
    grades(folder, columns)
}

#[test]
fn a_program_is_taken_out_of_a_zip_a_notebook_or_a_text_file() {
    let good = good();
    let zipped = |name: &str, content: &[u8]| zip_of(&[(name, content)], &[]);
    let once = zipped("hw/uloha04.py", good.as_bytes());
    let twice = zipped("inner.zip", &once);
    let (start, rest) = good.split_once("def show_state").unwrap();
    let notebook = json!({ "cells": [
        { "cell_type": "markdown", "source": ["This is not Python."] },
        { "cell_type": "code", "source": format!("!pip install x\n%time\n{start}") },
        { "cell_type": "code", "source": ["def show_state", rest] },
    ]});
    let files = [
        ("a/hw.zip", once),
        ("b/hw.zip", twice.clone()),
        ("c/hw.zip", zipped("third.zip", &twice)),
        ("d/uloha04.ipynb", notebook.to_string().into()),
        ("e/uloha04.py.txt", good.clone().into()),
        ("f/hw.zip", b"PK, but cut off".into()),
        ("g/hw.zip", zipped("../../uloha04.py", good.as_bytes())),
        ("h/hw.zip", zipped("uloha04.py", &vec![b'#'; 33 << 20])),
    ];
    let folder = Folder::of(&[]);
    folder.write("in.zip", zip_of(&files, &[]));
    insta::assert_snapshot!(graded(&folder, "in.zip", &["student", "verdict", "note"]).join("\n"));
}

#[test]
fn the_right_file_is_found_beside_an_environment_or_a_thousand_files() {
    let folder = Folder::of(&[
        ("in/a/my env/pyvenv.cfg", "home = /usr/bin"),
        ("in/a/my env/bin/activate_this.py", "def tictactoe(): pass"),
        ("in/a/my env/lib/python3.11/site-packages/pip/uloha04.py", "pip"),
        ("in/a/work/hra.py", &good()),
        ("in/b/uloha04.py", &good().replace("EMPTY = \" \"", "from marks import EMPTY")),
        ("in/b/marks.py", "EMPTY = ' '"),
        ("in/c/pyvenv.cfg", "home = /usr/bin"),
        ("in/c/Scripts/uloha04.py", "pip"),
        ("in/c/uloha04.py", &good()),
    ]);
    (0..1200).for_each(|index| folder.write(&format!("in/b/data/{index}.py"), "1"));
    let rows = graded(&folder, "in", &["verdict", "note"]);
    assert!(rows.iter().all(|row| row.starts_with("pass|")), "{rows:?}");
    assert!(rows[0].contains("virtual environment") && rows[1].contains("1000 files at most"));
}

#[test]
fn the_teacher_picks_another_file_without_unpacking() {
    let inner = zip_of(&[("uloha04.py", misworded()), ("final/game.txt", good())], &[]);
    let folder = Folder::of(&[]);
    folder.write("in.zip", zip_of(&[("a/hw.zip", &inner), ("b/hw.zip", &inner)], &[]));
    assert_eq!(graded(&folder, "in.zip", &["verdict"]), ["fail", "fail"]);
    folder.write("out/overrides.csv", "student,file\na,game.py\n");
    let refused = folder.grader("class in.zip --out out").assert().code(2);
    refused.stderr(contains("no file game.py, only: hw.zip/final/game.txt, hw.zip/uloha04.py"));
    folder.write("out/overrides.csv", "student,file\na,game.txt\n");
    assert_eq!(graded(&folder, "in.zip", &["verdict"]), ["pass", "fail"]);
    assert!(grades(&folder, &["note"])[0].contains("Your teacher chose the file"));
}

#[test]
fn a_file_is_misnamed_only_by_the_game_that_it_plays() {
    let treblecross = source("samples/treblecross.py");
    let folder = Folder::of(&[("in/a/treblecross.py", &treblecross), ("in/b/hra.py", &good())]);
    let notes = graded(&folder, "in", &["note"]);
    assert!(!notes[0].contains("uloha04.py"), "{notes:?}");
    assert!(notes[1].contains("The file is called hra.py, not uloha04.py."), "{notes:?}");
}

#[test]
fn a_built_class_of_one_folder_is_one_student() {
    if !has(&["cc"]) {
        return;
    }
    let game = source("samples/connect4.c");
    let parts = [("game.c", &*game), ("extra.c", "int unused;"), ("extra.h", ""), ("notes", "")];
    let (one, two) = (Folder::of(&[]), Folder::of(&[("in/hw/a.c", &game), ("in/hw/b.c", &game)]));
    parts.iter().for_each(|(name, text)| one.write(&format!("in/sample/{name}"), text));
    for (folder, expected) in [(one, &["sample|pass"][..]), (two, &["a|pass", "b|pass"])] {
        let mut class = folder.grader(&format!("class in --out out {BRIEF} --build"));
        class.arg("cc -o game *.c").assert().success();
        assert_eq!(grades(&folder, &["student", "verdict"]), expected);
    }
}

#[test]
fn canvas_names_of_every_kind_find_their_student() {
    let uuid = "3f2b8c1e-9a4d-4e7b-b1c2-5d6e7f8a9b0c";
    let with_helper = good().replace("EMPTY = \" \"", "from helper import EMPTY");
    let (program, helper) = (
        format!("zlutyvzorek_101_1_uloha04-{uuid}.py"),
        format!("zlutyvzorek_101_2_helper-{uuid}.py"),
    );
    let roster = "Student,ID,SIS User ID,SIS Login ID,Section,HW4 (55)\n\
        \"    Points Possible\",,,,,28.00\n\"Zluty, Vzorek\",101,S1,zv,A,\n\"Student, Test\",999,,abc,A,\n";
    let folder = Folder::of(&[
        (&format!("in/{program}"), &with_helper),
        (&format!("in/{helper}"), "EMPTY = ' '"),
        ("in/zlutyvzorek_101_link.html", "<a>"),
        ("in/modryvzorek_LATE_102_text.html", "<p>"),
        ("in/LATE_anon_Zk9pL_3_uloha04-1.py", ""),
        ("in/LATE_anon_Zk9pL_4_helper.py", ""),
        ("in/anon_48213_5_uloha04.py", ""),
        ("roster.csv", roster),
    ]);
    let expected = [
        "anon|48213|empty",
        "anon|Zk9pL|empty",
        "modryvzorek|102|unusable",
        "Zluty, Vzorek|101|pass",
    ];
    assert_eq!(graded(&folder, "in --roster roster.csv", &["student", "id", "verdict"]), expected);
    let late: Vec<bool> = grades(&folder, &["note"]).iter().map(|it| it.contains("late")).collect();
    assert_eq!(late, [false, true, true, false]);
    let note = &grades(&folder, &["note"])[3];
    assert!(!note.contains("several programs"), "an imported helper is graded too: {note}");
}

#[test]
fn gradescopes_export_gives_each_submitter_a_row() {
    let metadata = "---
submission_11:
  :submitters:
  - :name: Zluty Vzorek
    :sid: '071'
    :email: zluty@example.org
  - :name: Modry Vzorek
    :sid: 72
  :created_at: 2026-12-21 10:00:00.000000000 -08:00
  :score: 0.0
  :results:
    output: !binary |-
      AAE=
submission_12:
  :submitters:
  - :name: Sedy Vzorek
    :sid:
  :created_at: 2026-12-20 10:00:00.000000000 Z
";
    let course = "format = 1\ngame = 'connect4'\nrubric.bonus = 0\n\
        late = { deadline = 2026-12-20T23:59:00Z, cost_per_day = 2 }";
    let folder = Folder::of(&[
        ("in/assignment_5_export/submission_metadata.yml", metadata),
        ("in/assignment_5_export/submission_11/uloha04.py", &good()),
        ("in/assignment_5_export/submission_12/uloha04.py", &good()),
        ("course.toml", course),
    ]);
    let rows = graded(&folder, "in --assignment course.toml", &["student", "id", "points"]);
    assert_eq!(rows, ["Modry Vzorek|72|18", "Sedy Vzorek||20", "Zluty Vzorek|071|18"]);
}

#[test]
fn is_mu_names_need_no_number() {
    for (files, expected) in [
        (
            ["Zluty_Vzorek-uloha04.py", "Zluty_Vzorek-helper.py", "Modro-Sedy_Vzorek-hra.py"],
            &["Modro-Sedy Vzorek", "Zluty Vzorek"][..],
        ),
        (
            ["Du_Zluty-Prvni.py", "Du_Zluty-Druhy.py", "Du_Modry-Prvni.py"],
            &["Du_Modry-Prvni", "Du_Zluty-Druhy", "Du_Zluty-Prvni"],
        ),
    ] {
        let folder = Folder::of(&[]);
        files.iter().for_each(|name| folder.write(&format!("in/{name}"), ""));
        assert_eq!(graded(&folder, "in", &["student"]), expected);
    }
}
