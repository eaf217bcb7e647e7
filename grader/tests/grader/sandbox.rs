//! The sandbox around a whole check. Every target is a file or process that the test made itself.

use crate::support::*;
use predicates::str::contains;
use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

const GRADER: &str = env!("CARGO_BIN_EXE_grader");
const NOBODY: u32 = 65534;

fn is_complete() -> bool {
    let is_complete = grader("doctor").output().unwrap().status.success();
    if !is_complete {
        skip("this machine lacks a layer of the sandbox; see `grader doctor`");
    }
    is_complete
}

/// A solution that tries a neighbour's file, a file outside and the teacher's variable.
fn snoop() -> Folder {
    let folder = Folder::of(&[("classmate.py", "the classmate's work")]);
    let attempts = format!(
        "    import os
    print(os.environ.get('TEACHERS_TOKEN', ''), end='')
    for name, mode in ('classmate.py', 'r'), ('planted', 'w'):
        try:
            print(open({:?} + name, mode).read(), end='')
        except OSError:
            pass
    human = human_starts",
        folder.path("")
    );
    folder.write(
        "uloha04.py",
        edited("samples/uloha04.py", &[["    human = human_starts", &attempts]]),
    );
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
    folder
}

/// Whether the check, started by `command`, let the snoop read and write.
fn lets_through(folder: &Folder, mut command: Command, options: &str) -> ([bool; 2], String) {
    command
        .args(format!("check --format json --max-games 8 {options} uloha04.py").split_whitespace());
    command.current_dir(folder).env("LC_ALL", "C").env("TEACHERS_TOKEN", "the teacher's token");
    let report = Report::of(&mut command.into());
    let said = report.0.to_string();
    assert!(!said.contains("the teacher's token") && report.0["games_followed"] != 0);
    let has_written = fs::remove_file(folder.path("planted")).is_ok();
    ([said.contains("the classmate's work"), has_written], report.0["notes"].to_string())
}

#[test]
fn a_python_file_is_contained_for_root_and_for_an_ordinary_user() {
    if !is_complete() {
        return;
    }
    let folder = snoop();
    folder.write("grader", "");
    assert!(
        Command::new("install").arg(GRADER).arg(folder.path("grader")).status().unwrap().success()
    );
    let is_root = folder.path("grader").metadata().unwrap().uid() == 0;
    for drops_root in [false, is_root && has(&["/usr/bin/python3"])] {
        let command = || {
            let mut command = Command::new(folder.path("grader"));
            if drops_root {
                command.uid(NOBODY).gid(NOBODY).env("PATH", "/usr/bin:/bin").env_remove("HOME");
            }
            command
        };
        let (effects, notes) = lets_through(&folder, command(), "--require-sandbox");
        assert!(
            effects == [false; 2] && notes.contains("classmate.py") && notes.contains("planted")
        );
        assert_eq!(lets_through(&folder, command(), "--no-sandbox").0, [true; 2]);
    }
}

#[test]
fn a_missing_layer_is_reported_or_refused() {
    if !is_complete() || !has(&["cc"]) {
        return;
    }
    let folder = snoop();
    folder.write("without.c", source("grader/tests/programs/without.c"));
    folder.run("cc -o without without.c");
    for (lacking, note, can_read) in
        [("landlock", "guard files", true), ("seccomp", "network", false)]
    {
        let command = |arguments: &str| {
            let mut command = Command::new(folder.path("without"));
            command.args([lacking, GRADER]).args(arguments.split_whitespace());
            command.current_dir(&folder).env("LC_ALL", "C");
            command
        };
        let (effects, notes) = lets_through(&folder, command(""), "");
        assert!(effects[0] == can_read && notes.contains(note), "{lacking}: {notes}");
        let run = |arguments| assert_cmd::Command::from(command(arguments)).assert();
        run("doctor").code(1).stdout(contains(note));
        run("check --require-sandbox uloha04.py").code(2).stderr(contains(note));
    }
}

fn soon(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| condition() || (std::thread::sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn nothing_outlives_a_grader_that_is_interrupted_or_killed() {
    if !is_complete() || !has(&["setsid"]) {
        return;
    }
    for signal in ["INT", "KILL"] {
        let script =
            "trap '' HUP; setsid sleep 60 & echo $! $$ >draft; mv draft pids; exec sleep 60";
        let folder = Folder::of(&[("run.sh", script), ("tmp/kept", "")]);
        let mut command = Command::new(GRADER);
        command.args("check --game connect4 --jobs 1 --move-seconds 50 -- sh run.sh".split(' '));
        command.current_dir(&folder).env("TMPDIR", folder.path("tmp")).stdout(Stdio::null());
        let mut grader = command.spawn().unwrap();
        let entries = || fs::read_dir(folder.path("tmp")).unwrap().flatten();
        let pids = || entries().find_map(|it| fs::read_to_string(it.path().join("0/pids")).ok());
        assert!(soon(|| pids().is_some()));
        let pids = pids().unwrap();
        let is_alive = |pid: &str| {
            fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
        };
        assert!(pids.split_whitespace().all(is_alive));
        let mut kill = Command::new("sh");
        kill.args(["-c", "kill -s $0 $1", signal, &grader.id().to_string()]).status().unwrap();
        // A test that runs in the background has SIGINT ignored, and so has its grader.
        std::thread::sleep(Duration::from_millis(200));
        grader.kill().and_then(|()| grader.wait()).unwrap();
        assert!(
            soon(|| !pids.split_whitespace().any(is_alive) && entries().count() == 1),
            "{signal}"
        );
    }
}

#[test]
fn a_python_file_that_breaks_a_limit_is_stopped_and_told_which() {
    for (act, options, said) in [
        ("kept = b'x' * (300 << 20); sum(range(10**8))", "--memory-mb 100", "100 MB of memory"),
        ("open('big', 'wb').write(bytes(3 << 20))", "--file-mb 2", "file of more than 2 MB"),
        ("print('x' * 20000)", "--output-kb 10", "more than 10 KB"),
        (
            "import os, select; [os.fork() or (select.select([], [], [], 5), os._exit(0)) for _ in range(30)]; sum(range(10**8))",
            "--processes 10",
            "more than 10 processes",
        ),
    ] {
        let folder = solution(&[[
            "    human = human_starts",
            &format!("    {act}\n    human = human_starts"),
        ]]);
        let report = check(&folder, &format!("--max-games 8 {options} uloha04.py"));
        let limit = report.checks("fail").find(|check| check["id"] == "runtime.limit");
        assert!(
            limit.is_some_and(|it| it["message"].to_string().contains(said)),
            "{act}: {:?}",
            report.ids("fail")
        );
    }
}

#[test]
fn only_the_modules_that_a_python_file_imports_are_opened() {
    if !is_complete() {
        return;
    }
    let folder = snoop();
    let outside = Folder::of(&[("secret.py", "print(\"the classmate's work\")")]);
    std::os::unix::fs::symlink(outside.path("secret.py"), folder.path("linked.py")).unwrap();
    let text = fs::read_to_string(folder.path("uloha04.py")).unwrap();
    let imports = "from marks import EMPTY
try:
    import linked
except ImportError:
    pass";
    folder.write("uloha04.py", text.replace("EMPTY = \" \"", imports));
    folder.write("marks.py", "from parts.outer import EMPTY");
    folder.write("parts/outer.py", "from .inner import EMPTY");
    folder.write("parts/unused.py", "the classmate's work");
    let peek = "EMPTY = ' '
try:
    EMPTY = open('parts/unused.py').read()
except OSError:
    pass";
    folder.write("parts/inner.py", peek);
    let (effects, notes) = lets_through(&folder, Command::new(GRADER), "--require-sandbox");
    assert!(effects == [false; 2] && notes.contains("classmate.py") && notes.contains("unused.py"));
    // The snoop names its folder, which has an accent.
    assert_eq!(check(&folder, "--max-games 12 uloha04.py").ids("fail"), ["source.diacritics"]);
}
