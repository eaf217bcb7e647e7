//! Other machines than this one: older sandboxes, Pythons and Javas. Every file that is aimed
//! at is one that the test made.

use crate::class::{BRIEF, grades, read};
use crate::support::*;
use std::fs;

/// Empties a file outside in every way, and then does what a build does with its own files.
const BUILD: &str = "
import os, sys
os.symlink(sys.argv[1], 'link')
for path in sys.argv[1], 'link':
    for flags in None, os.O_RDONLY, os.O_WRONLY, os.O_WRONLY | os.O_RDWR:
        try:
            os.truncate(path, 0) if flags is None else os.open(path, flags | os.O_TRUNC)
        except OSError:
            pass
for steal in os.rename, os.link:
    try:
        steal(sys.argv[1], 'stolen')
        open('stolen', 'w').close()
    except OSError:
        pass
os.makedirs('objects/deep')
open('objects/deep/a', 'w').write('abc')
os.rename('objects/deep/a', 'objects/a')
os.link('objects/a', 'b')
os.truncate('b', 1)
assert open('objects/a').read() == 'a'
";

#[test]
fn each_older_landlock_guards_files_and_lets_a_build_move_its_own() {
    if !has(&["/usr/bin/python3"]) || !grader("doctor").output().unwrap().status.success() {
        return skip("this machine lacks a layer of the sandbox");
    }
    let folder = Folder::of(&[("in/a/build.py", BUILD), ("in/a/game", "#!/bin/sh")]);
    folder.write("outside", "the teacher's");
    let build = format!("/usr/bin/python3 build.py '{}'", folder.path("outside").display());
    for version in 1..=6 {
        let mut class =
            folder.grader("class in --out out --regrade --require-sandbox --max-games 2");
        class.args(["--allow-read", "outside", "--build", &build, "--run", "./game"]);
        class.env("PISKVORKY_LANDLOCK", version.to_string()).assert().success();
        assert_eq!(read(&folder, "outside"), "the teacher's", "version {version}");
        assert!(
            !grades(&folder, &["note"])[0].contains("not be built"),
            "{}",
            read(&folder, "out/feedback/a.txt")
        );
    }
}

#[test]
fn touch_works_in_a_build_without_the_watch() {
    if !has(&["cc"]) {
        return;
    }
    let folder = Folder::of(&[
        ("without.c", &source("grader/tests/programs/without.c")),
        ("in/a/game.c", &source("samples/connect4.c")),
    ]);
    folder.run("cc -o without without.c");
    let without_watch = |arguments: &str| {
        let mut command = assert_cmd::Command::new(folder.path("without"));
        command.args(["watch", env!("CARGO_BIN_EXE_grader")]).args(arguments.split(' '));
        command.current_dir(&folder).env("LC_ALL", "C");
        command
    };
    without_watch("doctor").assert().code(1);
    let mut class = without_watch(&format!("class in --out out {BRIEF} --build"));
    class.arg("touch stamp game.c && cc -o game game.c").assert().success();
    assert_eq!(grades(&folder, &["verdict"]), ["pass"]);
}

/// `grader check` with one of the interpreters that `.ci/install-tools` sets up.
fn check_with(folder: &Folder, version: &str, arguments: &str) -> Option<Report> {
    let python = tool(&format!("python-{version}/bin/python3"))?;
    let mut command = folder.grader(&format!("check --format json --seed 1 {arguments} --python"));
    Some(Report::of(command.arg(python.get_program())))
}

#[test]
fn the_model_solutions_pass_under_the_oldest_and_the_newest_python() {
    let writes =
        "    import pathlib\n    pathlib.Path('log').write_text('x')\n    human = human_starts";
    let folder = solution(&[["    human = human_starts", writes]]);
    ["treblecross.py", "tictactoe.py"]
        .iter()
        .for_each(|it| folder.write(it, source(&format!("samples/{it}"))));
    for version in ["3.8", "3.10", "3.15"] {
        for file in ["uloha04.py", "treblecross.py", "--game tictactoe tictactoe.py"] {
            let Some(report) = check_with(&folder, version, &format!("--max-games 20 {file}"))
            else {
                return;
            };
            assert!(
                report.0["verdict"] == "pass" && report.points() >= 20.0,
                "{version} {file}: {:?}",
                report.ids("fail")
            );
        }
    }
}

#[test]
fn a_file_that_needs_a_newer_python_is_told_so_and_not_failed() {
    for (edit, needed) in [
        (["State = List[List[str]]", "State = list[list[str]]"], "Python 3.9"),
        (
            [
                "    human = human_starts",
                "    match 1:\n        case _:\n            human = human_starts",
            ],
            "Python 3.10",
        ),
    ] {
        let folder = solution(&[edit]);
        let Some(report) = check_with(&folder, "3.8", "--game connect4 uloha04.py") else { return };
        assert!(
            report.0["verdict"] == "incomplete" && report.0.to_string().contains(needed),
            "{:?}",
            report.ids("fail")
        );
        assert_eq!(
            check_with(&folder, "3.10", "--max-games 9 uloha04.py").unwrap().0["verdict"],
            "pass"
        );
    }
}

#[test]
fn java_8_starts_and_prints_nothing_of_its_own() {
    let (Some(mut javac), Some(java)) = (tool("java-8/bin/javac"), tool("java-8/bin/java")) else {
        return;
    };
    let folder = Folder::of(&[("Main.java", &source("grader/tests/zoo/programs/c4_scanner.java"))]);
    fs::create_dir(folder.path("classes")).unwrap();
    javac
        .args(["-d", "classes", "Main.java"])
        .env("LC_ALL", "C.UTF-8")
        .current_dir(&folder)
        .assert()
        .success();
    let mut command = folder.grader("check --format json --game connect4 --max-games 9 --");
    let report = Report::of(command.arg(java.get_program()).args(["-cp", "classes", "Main"]));
    assert_eq!(report.0["verdict"], "pass", "{:?}", report.ids("fail"));
}
