//! Playing the reference game.

use crate::support::{PROGRAM, piskvorky, printed, shipped};
use piskvorky::fixture::{Ending, Fixture};
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

#[test]
fn both_sample_games_come_out_byte_for_byte() {
    let connect4 = "connect4 4 10 h --script 9,5,7 --echo";
    let treblecross = "treblecross 26 h --script 4,5 --echo";
    for (arguments, typed, sample) in [
        (connect4, "5\n6\n4\n3\n", include_str!("samples/connect4.txt")),
        (treblecross, "1\n6\n", include_str!("samples/treblecross.txt")),
    ] {
        piskvorky(arguments).write_stdin(typed).assert().success().stdout(sample).stderr("");
    }
}

#[test]
fn what_is_left_out_has_its_default() {
    for (short, long) in [
        ("connect4", "connect4 6 7 h"),
        ("treblecross", "treblecross 26 h"),
        ("tictactoe", "tictactoe 3 3 h"),
    ] {
        let play = |arguments: String| printed(piskvorky(&arguments).write_stdin("1\n2\n3\n4\n"));
        assert_eq!(
            play(format!("{short} --seed 5")),
            play(format!("{long} --seed 5 --level tactical"))
        );
    }
}

#[test]
fn anything_typed_is_refused_and_asked_again() {
    let endless = [b"1".as_slice(), &[b' '; 100_000], b"1"].concat();
    let lines: [&[u8]; 8] =
        [b"x", b"", b"99999999999999999999999", b"\xff\xfe", b"1\0", b"-1", b"1.0", &endless];
    let typed = [lines.join(&b'\n'), b"\n".into()].concat();
    let screen = printed(piskvorky("connect4").write_stdin(typed));
    let prompt = "Do jakeho sloupce chces hrat? (do 0 do 6)? ";
    let refusals = format!("{prompt}Neplatny tah.\n").repeat(lines.len());
    assert_eq!(screen, format!("Na tahu je hrac\n{refusals}{prompt}\n"));
}

#[test]
fn moves_may_come_from_a_windows_file() {
    let play = |typed| printed(piskvorky("treblecross 5 --script 2").write_stdin(typed));
    assert_eq!(play("\u{feff}1\r\n 3 "), play("1\n3\n"));
    assert!(play("1\n3\n").ends_with("Vyhral si!\n"));
}

#[test]
fn a_random_start_gives_both_sides() {
    let humans = (0..20).filter(|seed| {
        let screen = printed(&mut piskvorky(&format!("treblecross 9 0 --seed {seed}")));
        !screen.contains("Na tahu: pocitac")
    });
    assert!((4..=16).contains(&humans.count()));
}

#[test]
fn two_computers_need_no_input() {
    piskvorky("treblecross 3 cc").assert().success().stdout(ends_with("Vyhral pocitac 1!\n"));
    piskvorky("connect4 3 3 cc").assert().success().stdout(ends_with("Remiza!\n"));
}

#[test]
fn bad_usage_names_its_cause() {
    for (arguments, cause) in [
        ("connect4 2 7", "must have 3 to 24 rows, not 2"),
        ("connect4 6 25", "must have 3 to 24 columns, not 25"),
        ("connect4 6", "<COLS>"),
        ("connect4 6 7 0", "one of h, c, cc, hh, not `0`"),
        ("treblecross 1000", "must have 3 to 999 cells, not 1000"),
        ("treblecross --level clever", "random, tactical, strong, perfect"),
        ("treblecross --script 1,x", "invalid value `x` in --script"),
        ("tictactoe 3 25", "must have 1 to 24 columns, not 25"),
        ("tictactoe 9 9 --assignment fixtures/assignments/gomoku.toml", "have 15 rows, not 9"),
        ("tictactoe --script 8,8,9 --assignment fixtures/assignments/gomoku.toml", "value `9`"),
        ("treblecross --assignment missing.toml", "missing.toml: cannot read it"),
        ("treblecross --assignment fixtures/assignments/connect5.toml", "is for connect4"),
    ] {
        piskvorky(arguments).assert().code(2).stdout("").stderr(contains(cause));
    }
}

#[test]
fn it_describes_itself() {
    let version = format!("piskvorky {}\n", env!("CARGO_PKG_VERSION"));
    piskvorky("--version").assert().success().stdout(version);
    for command in ["", "connect4", "treblecross", "tictactoe", "replay"] {
        piskvorky(&format!("{command} --help")).assert().success().stdout(contains("Examples:"));
    }
    for shell in ["bash", "zsh", "fish"] {
        piskvorky(&format!("completions {shell}"))
            .assert()
            .success()
            .stdout(contains("treblecross"));
    }
}

#[test]
fn a_course_sets_the_words_and_the_rules() {
    let mut english = piskvorky("connect4 --script 1,1,1 --assignment");
    english.arg(shipped("fixtures/assignments/connect4-en.toml")).write_stdin("0\n0\n0\n0\n");
    let opening = starts_with("Your turn\nWhich column (0 to 6)? ");
    english.assert().success().stdout(opening.and(ends_with("You win!\n")));

    let mut five = piskvorky("connect4 4 25 --echo --script 25,25,25,25 --assignment");
    five.arg(shipped("fixtures/assignments/connect5.toml")).write_stdin("0\n1\n2\n3\n4\n5\n");
    let screen = printed(&mut five);
    assert!(screen.contains("(1-25): 0\nThat column cannot be played.\n"), "{screen}");
    assert!(screen.contains("(1-25): 5\n") && screen.ends_with("24 25\nYou win!\n"), "{screen}");
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut game = start(&["connect4"]);
    let mut screen = BufReader::new(game.stdout.take().unwrap());
    screen.read_until(b')', &mut Vec::new()).unwrap();
    drop(screen);
    // The game may already have ended, on the rest of its prompt.
    let _ = game.stdin.as_mut().unwrap().write_all(b"1\n");
    let ended = game.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn it_waits_in_one_thread_and_ctrl_c_keeps_the_recording() {
    use std::os::unix::process::ExitStatusExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    let mut command = Command::new("env");
    // A shell starts its background jobs, which these tests may be, with Ctrl-C ignored.
    command.args(["--default-signal=INT", PROGRAM, "treblecross", "--script", "9", "--record"]);
    command.arg(&path).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut game = command.spawn().unwrap();
    let mut keyboard = game.stdin.take().unwrap();
    keyboard.write_all(b"2\n").unwrap();
    let mut screen = BufReader::new(game.stdout.take().unwrap()).lines();
    screen
        .by_ref()
        .filter(|line| line.as_ref().unwrap() == "Na tahu: hrac")
        .nth(1)
        .unwrap()
        .unwrap();

    // A grader can tell that a program waits for input only if no other thread ticks.
    assert_eq!(std::fs::read_dir(format!("/proc/{}/task", game.id())).unwrap().count(), 1);
    Command::new("sh").args(["-c", &format!("kill -INT {}", game.id())]).status().unwrap();
    let ended = game.wait_with_output().unwrap();
    assert_eq!((ended.status.signal(), &ended.stderr[..]), (Some(2), &b""[..]));
    let kept = Fixture::load(&path, None).unwrap();
    assert_eq!((kept.position().moves(), kept.outcome), (&[1, 8][..], Ending::Unfinished));
}
