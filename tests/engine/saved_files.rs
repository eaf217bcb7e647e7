//! Assignment and fixture files as people's editors save them.

use crate::support::{piskvorky, printed, shipped, write};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::Fixture;
use predicates::str::{contains, ends_with};
use std::fs::read_to_string;
use tempfile::tempdir;

const COURSE: &str = "format = 1\ngame = \"connect4\"\n[texts]\nhuman_turn = \"Na tahu je hráč\"\n";
const FIXTURE: &str = "fixtures/games/connect4/invalid-human-text.toml";

/// The same text under other names, line ends and encodings.
fn savings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        ("bom.toml", format!("\u{feff}{text}").into()),
        ("crlf.toml", text.replace('\n', "\r\n").into()),
        ("cr.toml", text.replace('\n', "\r").into()),
        ("no-last-line-end.toml", text.trim_end().into()),
        ("utf-16le.toml", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("utf-16be.toml", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("zadání č. 4 (kopie).TOML", windows.into()),
    ]
}

#[test]
fn an_assignment_is_the_same_however_it_is_saved() {
    let folder = tempdir().unwrap();
    let clean = Assignment::parse(COURSE, "course.toml").unwrap();
    for (name, bytes) in savings(COURSE) {
        let path = write(&folder, name, bytes);
        assert_eq!(Assignment::load(&path).unwrap(), clean, "{name}");
        let screen = printed(piskvorky("connect4 --assignment").arg(path));
        assert!(screen.starts_with("Na tahu je hráč\nDo jakeho"), "{name}");
    }
}

#[test]
fn a_fixture_is_the_same_however_it_is_saved() {
    let folder = tempdir().unwrap();
    let clean = Fixture::load(shipped(FIXTURE), None).unwrap();
    for (name, bytes) in savings(&read_to_string(shipped(FIXTURE)).unwrap()) {
        assert_eq!(Fixture::load(write(&folder, name, bytes), None).unwrap(), clean, "{name}");
    }
    write(&folder, "._crlf.toml", b"\0\x05\x16\x07 what macOS leaves behind");
    piskvorky("replay").arg(folder.path()).assert().success().stdout(ends_with("\n7 ok\n"));
}

#[test]
fn a_mistake_keeps_its_line_however_it_is_saved() {
    let folder = tempdir().unwrap();
    for (name, bytes) in savings(&COURSE.replace("human_turn", "human_trun")) {
        assert_eq!(Assignment::load(write(&folder, name, bytes)).unwrap_err().line(), Some(4));
    }
}

#[test]
fn what_cannot_be_read_for_sure_is_refused_with_its_cause() {
    let folder = tempdir().unwrap();
    let windows_1250 = b"format = 1\ngame = \"connect4\"\ntitle = \"Pi\x9akvorky\"\n";
    for (bytes, cause) in [
        (windows_1250.to_vec(), "course.toml:3: it is not UTF-8"),
        (COURSE.replace("game = ", "game =\u{a0}").into(), "no-break"),
        (format!("```toml\n{COURSE}```\n").into(), "remove the ``` lines"),
        (Vec::new(), "begin it with `format = 1`"),
        (vec![b'#'; 33 << 20], "larger than 32 MB"),
        (format!("{COURSE}x = [{}]", "1,".repeat(15 << 20)).into(), "course.toml:5: unknown "),
        (
            format!("{COURSE}[endings]\nwin = [{}]", "'a',".repeat(1 << 20)).into(),
            "more than 200000",
        ),
    ] {
        let path = write(&folder, "course.toml", bytes);
        // No file within the limits may need more memory than this.
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", "ulimit -v 400000; exec \"$0\" connect4 --assignment \"$1\""]);
        shell
            .arg(env!("CARGO_BIN_EXE_piskvorky"))
            .arg(path)
            .assert()
            .code(2)
            .stderr(contains(cause));
    }
}
