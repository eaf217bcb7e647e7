//! Setting a course up: `init`, `handout`, `reference` and `completions`.

use crate::support::{Folder, grader, printed, project};
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

const FIVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../fixtures/assignments/connect5.toml");

#[test]
fn init_prints_a_file_that_gives_the_built_in_assignment() {
    for &game in Game::ALL {
        let text = printed(&mut grader(&format!("init {game}")));
        assert_eq!(Assignment::parse(&text, "course.toml"), Ok(Assignment::built_in(game)));
    }
    grader("init chess").assert().code(2).stderr(contains("connect4 or treblecross"));
}

#[test]
fn reference_is_the_reference_game() {
    let mut game = grader("reference connect4 4 10 h --script 9,5,7 --echo");
    let sample = include_str!("../../../tests/engine/samples/connect4.txt");
    game.write_stdin("5\n6\n4\n3\n").assert().success().stdout(sample);
    grader("reference --help").assert().success().stdout(contains("Usage: piskvorky"));
    grader("reference connect4 1 1").assert().code(2).stderr(contains("3 to 24 rows"));
}

#[test]
fn completions_name_the_commands() {
    grader("completions bash").assert().success().stdout(contains("handout"));
}

#[test]
fn handouts() {
    insta::assert_snapshot!("connect4", printed(&mut grader("handout --game connect4")));
    insta::assert_snapshot!("treblecross", printed(&mut grader("handout --game treblecross")));
    insta::assert_snapshot!("connect5", printed(grader("handout --assignment").arg(FIVE)));
    for name in ["tictactoe-two-humans", "gomoku", "connect4-framed"] {
        let file = project(&format!("fixtures/assignments/{name}.toml"));
        insta::assert_snapshot!(name, printed(grader("handout --assignment").arg(file)));
    }
}

#[test]
fn a_handout_follows_the_file_and_keeps_its_texts_as_text() {
    let course = "format = 1\ngame = 'treblecross'\ntitle = '<b>*Hra*'\n\
        texts.prompt = '``` tah: '\nprogram.answers = ['{size}']\nseverity.output = 'warn'\n\
        rubric.deduct.'win.edges' = 7";
    let folder = Folder::of(&[("course.toml", course)]);
    let page = printed(grader("handout --strict --assignment course.toml").current_dir(&folder));
    for part in [
        "# \\<b\\>\\*Hra\\*\n",
        "The prompt: ```` ``` tah:  ````\n",
        "\n````text\n",
        "one by one: `SIZE`.",
        "`output` is only a warning",
        "| `win.edges` | 7 |",
    ] {
        assert!(page.contains(part), "{part} in {page}");
    }
    assert!(!page.contains("Zadaj") && !page.contains("spaces at the ends"));
}

#[test]
fn a_handout_shows_a_teachers_games_but_not_the_hidden_ones() {
    let game = "format = 1\ngame = 'treblecross'\nsize = 7\nstarter = 'human'\n\
        typed = [5, 7]\nscript = [6]\noutcome = 'human'\n";
    let shown = format!("{game}about = 'At the edge'");
    let hidden = format!("{game}about = 'A secret'\nhidden = true");
    let folder = Folder::of(&[("a.toml", &shown), ("b.toml", &hidden)]);
    let page = contains("### At the edge").and(contains("secret").not());
    let mut handout = grader("handout --game treblecross --fixtures");
    handout
        .arg(folder.as_ref())
        .assert()
        .success()
        .stdout(page.and(ends_with("Vyhral si!\n```\n")));
    let mut other_game = grader("handout --game connect4 --fixtures");
    other_game.arg(folder.as_ref()).assert().code(2).stderr(contains("a.toml does not fit"));
}

#[test]
fn a_handout_needs_one_sound_assignment() {
    grader("handout").assert().code(2).stderr(contains("--game"));
    let mut clash = grader("handout --game treblecross --assignment");
    clash.arg(FIVE).assert().code(2).stderr(contains("is for connect4"));
    let folder = Folder::of(&[("course.toml", "format = 1\ngame = 'connect4'\ntitel = 'A'")]);
    let mut typo = grader("handout --assignment course.toml");
    typo.current_dir(&folder)
        .assert()
        .code(2)
        .stderr(contains("course.toml:3: unknown key `titel`"));
}
