//! The manual is true. Every `sh` block in it runs; a line that ends in `# exits 1` must.

use crate::class::{good, misworded, zip_of};
use crate::support::*;
use std::fs;

fn pages() -> Vec<String> {
    let docs = fs::read_dir(project("docs")).unwrap().flatten();
    let names = docs.map(|page| format!("docs/{}", page.file_name().display()));
    names.filter(|name| name.ends_with(".md")).chain(["README.md".into()]).collect()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = source(page);
    let opened =
        text.split("\n```").filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    opened.map(str::to_owned).collect()
}

/// What the pages take for granted: the project's samples, a submission and a class.
fn desk() -> Folder {
    let download = [
        ("Zluty Vzorek_71_assignsubmission_file/uloha04.py", &*good()),
        ("Modry Vzorek_72_assignsubmission_file/uloha04.py", &*misworded()),
    ];
    let folder = Folder::of(&[
        ("draft", "#!/bin/sh\nexec grader reference \"$@\"\n"),
        ("uloha04.py", &good()),
        ("game.c", &source("samples/connect4.c")),
        ("Main.java", &source("grader/tests/zoo/programs/c4_scanner.java")),
        ("repositories/sample/game.c", &source("samples/connect4.c")),
        ("roster.csv", "id,name\n71,Zluty Vzorek\n72,Modry Vzorek\n"),
        ("worksheet.csv", "Identifier,Grade\nParticipant 71,\n"),
        ("notebook.txt", "71:Zluty Vzorek:\n"),
    ]);
    folder.write("download.zip", zip_of(&download, &[]));
    folder.run("install -D draft bin/piskvorky");
    let link = |target, name| std::os::unix::fs::symlink(target, folder.path(name)).unwrap();
    link(env!("CARGO_BIN_EXE_grader").into(), "bin/grader");
    ["samples", "fixtures"].into_iter().for_each(|name| link(project(name), name));
    folder
}

#[test]
fn every_command_runs() {
    if !has(&["cc", "javac"]) {
        return;
    }
    let mut count = 0;
    for page in pages() {
        let folder = desk();
        // A TOML block is saved under the name in its first line's comment.
        for block in blocks(&page, "toml") {
            folder.write(block.lines().next().unwrap().strip_prefix("# ").unwrap(), &block);
        }
        let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
        // `.ci/run` runs the lines that build the project.
        for line in
            blocks(&page, "sh").join("\n").lines().filter(|line| !line.starts_with("cargo "))
        {
            let mut shell = assert_cmd::Command::new("sh");
            shell
                .args(["-c", line])
                .env("PATH", &path)
                .env("LC_ALL", "C.UTF-8")
                .current_dir(&folder);
            let code = i32::from(line.ends_with("# exits 1"));
            shell.write_stdin("").assert().append_context("page", page.clone()).code(code);
            count += 1;
        }
    }
    assert!(count > 25);
}

#[test]
fn the_readme_and_the_worked_grade_show_a_real_report() {
    let mut check = grader("check --seed 1 samples/faulty/uloha04.py");
    let report =
        String::from_utf8(check.current_dir(project("")).output().unwrap().stdout).unwrap();
    for page in ["README.md", "docs/strategy.md"] {
        for part in blocks(page, "text")[0].split("\n...\n") {
            assert!(report.contains(part), "{part}\nis not in\n{report}");
        }
    }
}

#[test]
fn every_check_is_listed() {
    let page = source("docs/checks.md");
    for line in printed(&mut grader("explain")).lines() {
        let (id, about) = line.split_once(' ').unwrap();
        assert!(page.contains(&format!("| `{id}` | {} |", about.trim())), "{line}");
    }
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        for link in source(&page).split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(project(&page).parent().unwrap().join(target).exists(), "{target} in {page}");
        }
    }
}
