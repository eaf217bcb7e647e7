//! What is started, with which arguments and environment, and what is refused.

use super::*;
use clap::Parser;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

#[test]
fn what_cannot_be_started_is_refused_with_advice() {
    let folder = Folder::new();
    for (path, advice) in [
        (folder.path("absent"), "does not exist"),
        (folder.path(""), "is a folder"),
        (folder.write("game.c", "int main;"), "cc -o game '"),
        (folder.script("Game.java", "class Game {}"), "java -cp out Game"),
        (folder.write("game.js", "0"), "-- node '"),
        (folder.write("game.exe", "MZ"), "Windows program"),
        (folder.write("plain", "#!/bin/sh\n"), "chmod +x '"),
        (folder.script("crlf", "#!/bin/sh\r\necho\r\n"), "Unix line ends"),
        (folder.script("bom", "\u{feff}#!/bin/sh\n"), "byte order mark"),
        (
            folder.script("alien", "#!/usr/bin/env no-such-language\n"),
            "no-such-language was not found",
        ),
        (folder.script("empty", ""), "is empty"),
    ] {
        let error = try_program(&[&path], &SandboxOptions::default()).err().expect(advice);
        assert!(error.to_string().contains(advice), "{error}");
    }
}

#[test]
fn the_board_follows_the_given_arguments() {
    let program = program(&[&"echo", &"first"]);
    Talk::start(&program).shows("first 6 7 h\n", Stop::Exited(0));
}

#[test]
fn the_environment_is_clean_and_clear_works() {
    let program = program(&[&"sh", &"-c", &"env; clear"]);
    let talk = Talk::start(&program);
    // Cargo sets variables for every test.
    assert!(std::env::var_os("CARGO_MANIFEST_DIR").is_some() && !talk.text().contains("CARGO"));
    assert!(talk.text().contains("LANG=C.UTF-8"));
    assert!(!has(&["clear"]) || talk.text().contains("\x1b[2J"));
}

#[test]
fn options_survive_being_serialised() {
    #[derive(Parser, Debug)]
    struct Line {
        #[command(flatten)]
        options: SandboxOptions,
    }
    let given = "--no-sandbox --own-folder=a --move-seconds=0.5 --check-seconds=7 --memory-mb=1 \
        --output-kb=2 --processes=3 --file-mb=4 --allow-read=b --allow-read=-c --allow-write=d";
    let given: Vec<_> = given.split(' ').collect();
    let options = Line::parse_from(["grader"].iter().chain(&given)).options;
    let odd_path = PathBuf::from(OsStr::from_bytes(b"\xe8"));
    let sent = SandboxOptions { own_folder: Some(odd_path), ..options };
    let options: SandboxOptions =
        serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
    assert_eq!(format!("{options:?}"), format!("{sent:?}"));
    let mut limits = assignment().limits;
    options.apply(&mut limits);
    assert_eq!((limits.move_seconds, limits.check_seconds), (0.5, 7.0));
    assert_eq!(
        [limits.memory_mb, limits.output_kb, limits.processes, limits.file_mb],
        [1, 2, 3, 4]
    );
    for bad in ["--move-seconds=0", "--move-seconds=NaN", "--check-seconds=inf", "--memory-mb=0"] {
        assert!(Line::try_parse_from(["grader", bad]).is_err(), "{bad}");
    }
}
