//! `grader publish`, and its site in a real browser. The scenes are in `readers/course_site.py`.

use crate::support::*;
use predicates::str::contains;
use std::fs;

const FIRST_TURN: &str = "    human = human_starts";

fn scene(name: &str, options: &str, folder: Folder) {
    let (Some(files), Some(mut browser)) = (site_files(), reader("course_site.py")) else { return };
    folder
        .grader(&format!("publish --out site {options} --site-files"))
        .arg(&files)
        .assert()
        .success();
    let screenshots = format!("{}/screenshots", env!("CARGO_TARGET_TMPDIR"));
    browser.args([name, env!("CARGO_BIN_EXE_grader"), &screenshots]).env("PISKVORKY_SITE", files);
    if has(&["chromium"]) {
        browser.env("LC_ALL", "C.UTF-8").current_dir(&folder).assert().success();
    }
}

#[test]
fn a_file_with_a_helper_gets_the_same_report_as_natively() {
    let folder = solution(&[NO_RISING_DIAGONAL, ["EMPTY = \" \"", "from marks import EMPTY"]]);
    folder.write("marks.py", "EMPTY = ' '");
    scene("checking", "--game connect4", folder);
}

#[test]
fn a_runaway_gets_its_usual_verdict_and_a_check_can_be_stopped() {
    let course = "format = 1\ngame = 'connect4'\npython.file = ''\nlimits = { move_seconds = 1, memory_mb = 100 }";
    let folder = Folder::of(&[("course.toml", course)]);
    for (name, act) in [
        (
            "loop.py",
            "while True:\n        try:\n            pass\n        except BaseException:\n            pass",
        ),
        ("flood.py", "while True:\n        print('x' * 100)"),
        ("recursion.py", "tictactoe(rows, cols)"),
        ("memory.py", "kept = []\n    while True:\n        kept.append(b'x' * 100_000 + bytes(1))"),
        ("threads.py", "import threading\n    threading.Thread(target=print).start()"),
    ] {
        folder.write(
            name,
            edited("samples/uloha04.py", &[[FIRST_TURN, &format!("    {act}\n{FIRST_TURN}")]]),
        );
    }
    scene("runaways", "--assignment course.toml", folder);
}

#[test]
fn a_seed_gives_the_terminals_game_and_every_page_fits_a_phone() {
    scene("playing", "--game connect4", Folder::of(&[]));
}

#[test]
fn nothing_of_the_teachers_is_in_the_site() {
    let course = "# SECRET note\nformat = 1\ngame = 'connect4'\n\
        [late]\ndeadline = 2026-12-20\ncost_per_day = 1\nextensions = { 'SECRET Sample' = 2026-12-24 }";
    let fixture = |about: &str, hidden: bool| {
        format!(
            "format = 1\ngame = 'connect4'\nabout = '{about}'\nhidden = {hidden}\nsize = [4, 5]\nstarter = 'human'\ntyped = [1]\nscript = [2]\noutcome = 'unfinished'"
        )
    };
    let folder = Folder::of(&[
        ("course.toml", course),
        ("games/hidden.toml", &fixture("SECRET game", true)),
        ("games/shown.toml", &fixture("An open game", false)),
        ("files/version", env!("CARGO_PKG_VERSION")),
        ("own/model.py", "SECRET"),
    ]);
    let publish = |rest: &str| {
        let mut command =
            folder.grader(&format!("publish --assignment course.toml --fixtures games {rest}"));
        command.env_remove("PISKVORKY_SITE").assert()
    };
    publish("--out site").code(2).stderr(contains("Install the wheel with pip"));
    publish("--out own --site-files files").code(2).stderr(contains("holds other files"));
    publish("--out site --site-files files").success();
    for file in
        fs::read_dir(folder.path("site")).unwrap().flatten().filter(|it| it.path().is_file())
    {
        let text = fs::read_to_string(file.path()).unwrap();
        let shows_games = ["site.json", "index.html"].iter().any(|name| file.file_name() == *name);
        assert!(
            !text.contains("SECRET") && text.contains("An open game") == shows_games,
            "{file:?}"
        );
    }
    assert!(
        printed(&mut folder.grader("handout --assignment site/course.toml")).contains("2026-12-20")
    );
    folder.write("files/version", "0.0.1");
    publish("--out site --site-files files").code(2).stderr(contains("of version 0.0.1"));
}
