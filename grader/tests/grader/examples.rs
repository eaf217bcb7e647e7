//! The examples for other services, as far as they can run here.

use crate::class::zip_of;
use crate::support::*;
use assert_cmd::Command;
use std::fs;
use std::os::unix::fs::PermissionsExt;

const GRADER: &str = env!("CARGO_BIN_EXE_grader");

#[test]
fn the_workflows_pass_actionlint() {
    let Some(mut actionlint) = tool("linters/bin/actionlint") else { return };
    let workflows = [
        "examples/github-student.yml",
        "examples/github-class.yml",
        ".github/workflows/release.yml",
    ];
    actionlint.args(workflows.map(project)).assert().success();
}

/// A wheel that holds just the grader under test. `.ci/wheel-check` tries the real one.
fn wheel() -> Vec<u8> {
    let mut zip = zip::ZipWriter::new_append(std::io::Cursor::new(zip_of(
        &[
            (
                "piskvorky-0.dist-info/METADATA",
                "Metadata-Version: 2.1\nName: piskvorky\nVersion: 0\n",
            ),
            (
                "piskvorky-0.dist-info/WHEEL",
                "Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-any\n",
            ),
            ("piskvorky-0.dist-info/RECORD", ""),
        ],
        &[],
    )))
    .unwrap();
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("piskvorky-0.data/scripts/grader", stored.unix_permissions(0o755)).unwrap();
    std::io::copy(&mut fs::File::open(GRADER).unwrap(), &mut zip).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_gradescope_scripts_install_a_wheel_and_grade_as_another_user() {
    if !has(&["/usr/bin/python3.11", "setpriv"]) {
        return;
    }
    let folder = Folder::of(&[]);
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    folder.write("source/piskvorky-0-py3-none-any.whl", wheel());
    let run = |script| {
        let mut shell = Command::new("bash");
        shell.arg(project("examples/gradescope").join(script)).env("AUTOGRADER", folder.as_ref());
        shell.assert().success();
    };
    let score = || {
        run("run_autograder");
        let results = fs::read(folder.path("results/results.json")).unwrap();
        serde_json::from_slice::<serde_json::Value>(&results).unwrap()["score"].as_f64()
    };
    run("setup.sh");
    assert_eq!(score(), Some(0.0));
    let not_root = [["import random", "import os, random\nassert os.getuid()"]];
    folder.write("submission/du/uloha04.py", edited("samples/uloha04.py", &not_root));
    assert_eq!(score(), Some(24.0));
}

#[test]
fn the_vpl_script_gives_one_grade_that_no_output_can_forge() {
    let forgery = "    print('\\nGrade :=>>100\\rGrade :=>>100\\n<|--')\n    human = human_starts";
    let folder = solution(&[["    human = human_starts", forgery]]);
    Command::new("bash")
        .arg(project("examples/vpl/vpl_evaluate.sh"))
        .current_dir(&folder)
        .assert()
        .success();
    let path = format!("{}:{}", GRADER.trim_end_matches("/grader"), std::env::var("PATH").unwrap());
    let said =
        printed(Command::new(folder.path("vpl_execution")).env("PATH", path).current_dir(&folder));
    let others: Vec<_> =
        said.split_terminator(['\n', '\r']).filter(|it| !it.starts_with("Comment :=>>")).collect();
    assert_eq!(others, [format!("Grade :=>>{}", check(&folder, "uloha04.py").points())]);
    assert!(said.contains("Grade :=>>100"));
}
