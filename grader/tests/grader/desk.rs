//! `grader review` and the static pages, in a real browser. The scenes are in `readers/desk.py`.

use crate::class::{good, misworded};
use crate::runs::{COURSE, released};
use crate::support::*;

const STYLE: &str = "[rubric.marks.style]
points = 2
remarks = [{ text = 'Clear names.', points = 2 }, { text = 'Split the long function.', points = 1 }]";

/// Three who play, of whom two share a fault, and one whose work cannot be graded.
fn class(course: &str) -> Folder {
    let hostile =
        misworded().replace("EMPTY = ", "# </code><img src=x onerror=alert(1)>\nEMPTY = ");
    let folder = Folder::of(&[
        ("course.toml", &format!("{COURSE}{course}")),
        ("in/a_1_assignsubmission_file/uloha04.py", &good()),
        ("in/b_2_assignsubmission_file/uloha04.py", &misworded()),
        ("in/c <img src=x>_3_assignsubmission_file/uloha04.py", &hostile),
        ("in/d_4_assignsubmission_file/essay.docx", "PK"),
    ]);
    folder.grader("class in --out out --assignment course.toml").assert().success();
    folder
}

fn play(script: &str, scene: &str, folder: impl FnOnce() -> Folder) {
    let Some(mut browser) = reader(script).filter(|_| has(&["chromium"])) else { return };
    let (folder, screenshots) = (folder(), format!("{}/screenshots", env!("CARGO_TARGET_TMPDIR")));
    browser.args([scene, env!("CARGO_BIN_EXE_grader"), &screenshots]).env("LC_ALL", "C.UTF-8");
    browser.current_dir(&folder).assert().success();
}

#[test]
fn marking_takes_a_key_for_each_question_and_can_be_undone() {
    play("desk.py", "marking", || class(STYLE));
}

#[test]
fn a_shared_fault_is_changed_for_one_or_for_all() {
    play("desk.py", "groups", || class(""));
}

#[test]
fn decisions_outlast_a_kill_and_are_flagged_after_a_resubmission() {
    play("desk.py", "restart", || class(""));
}

#[test]
fn two_assistants_join_their_files_and_see_their_conflict() {
    play("desk.py", "assistants", || class(STYLE));
}

#[test]
fn the_desk_answers_only_its_own_page() {
    play("desk.py", "guards", || class(""));
}

#[test]
fn the_desk_opens_a_folder_of_the_first_release() {
    play("desk.py", "released", released);
}

#[test]
fn the_static_pages_fit_a_phone_and_paper_and_keep_their_view() {
    play("pages.py", "all", || {
        let faulty = edited("samples/uloha04.py", &[NO_RISING_DIAGONAL]);
        let folder = Folder::of(&[
            ("course.toml", "format = 1\ngame = 'connect4'\nrules.size = [6, 24]"),
            ("in/Łukasz Przykładowy-Długonazwiskowy/uloha04.py", &faulty),
            ("in/Sample Two/uloha04.py", &misworded()),
            ("in/Sample Three/uloha04.py", ""),
        ]);
        folder.grader("class in --out out --assignment course.toml").assert().success();
        folder
    });
}
