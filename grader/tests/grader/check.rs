//! `grader check` on executables, and what it says to whom.

use crate::support::*;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn the_reference_game_passes_with_everything_reached() {
    for (game, reached) in [("connect4", "draw"), ("treblecross", "win")] {
        let report = check_reference(&Folder::of(&[]), "--strict", game);
        assert_eq!((&report.0["game"], &report.0["verdict"]), (&game.into(), &"pass".into()));
        assert_eq!([report.ids("warn"), report.ids("unreached")], [[""; 0]; 2]);
        for category in ["interface", "output", "validation", "win", reached] {
            assert!(report.categories("pass").contains(&category), "{game}: {category}");
        }
        assert_eq!(report.0["strategy"]["level"], "tactical");
        assert_eq!(report.0["unsettled"], serde_json::Value::Null);
        assert!(report.0["games"].as_u64() >= Some(200));
    }
}

#[test]
fn what_cannot_be_graded_is_an_error_that_names_its_cause() {
    let course = "format = 1\ngame = 'connect4'\n[severity]\n'win.egdes' = 'warn'";
    let folder =
        Folder::of(&[("a.c", ""), ("a.py", ""), ("b/a", "#!/bin/sh\n"), ("c.toml", course)]);
    for (arguments, cause) in [
        ("", "required"),
        ("absent", "does not exist"),
        ("absent.py", "cannot read absent.py"),
        ("a.c", "cc -o game"),
        ("b", "is a folder"),
        ("b/a", "chmod +x"),
        ("--python no-such-python a.py", "no-such-python"),
        ("--assignment c.toml a.py", "win.edges"),
        ("--game connect4 --fixtures c.toml a.py", "c.toml"),
    ] {
        let refused = folder.grader(&format!("check {arguments}")).assert();
        refused.code(2).stdout("").stderr(contains(cause));
    }
}

#[test]
fn a_program_that_never_plays_fails_and_earns_nothing() {
    for (script, failed) in [
        ("true", "runtime.quit"),
        ("yes", "runtime.limit"),
        ("sleep 100", "runtime.hang"),
        ("kill -SEGV $$", "runtime.crash"),
        ("while read -r line; do echo no; done", "output.board"),
    ] {
        let report = check(&Folder::of(&[("run.sh", script)]), "--move-seconds 0.5 -- sh run.sh");
        assert!(report.ids("fail").contains(&failed), "{script}: {:?}", report.ids("fail"));
        assert_eq!(report.0["score"]["points"], 0.0, "{script}");
        assert!(!report.categories("pass").contains(&"win"), "{script}");
    }
}

#[test]
fn what_does_not_fit_the_budget_is_unreached_and_left_to_the_teacher() {
    let report = check_reference(&Folder::of(&[]), "--max-games 12", "connect4");
    assert!(report.ids("fail").is_empty() && report.ids("unreached").contains(&"win.edges"));
    assert!(report.0["review"].to_string().contains("could not finish"));
    assert_eq!(
        (&report.0["verdict"], &report.0["score"]["provisional"]),
        (&"pass".into(), &true.into())
    );
}

#[test]
fn whitespace_counts_only_when_strict() {
    let folder = solution(&[["            return\n        print()\n", "            return\n"]]);
    assert_eq!(check(&folder, "--max-games 20 uloha04.py").ids("fail"), [""; 0]);
    assert_eq!(
        check(&folder, "--max-games 20 --strict uloha04.py").ids("fail"),
        ["output.whitespace"]
    );
}

#[test]
fn a_course_sets_each_checks_severity() {
    let folder = solution(&[OTHER_PROMPT, NO_RISING_DIAGONAL]);
    folder.write(
        "c.toml",
        "format = 1\ngame = 'connect4'\nseverity = { output = 'warn', win = 'off' }",
    );
    let report = check(&folder, "--assignment c.toml uloha04.py");
    assert_eq!([report.ids("fail"), report.ids("warn")], [vec![], vec!["output.prompt"]]);
}

#[test]
fn feedback_follows_the_option_and_the_locale() {
    let folder = solution(&[OTHER_PROMPT]);
    let said = |option: &str, locale: &str| {
        let mut command =
            folder.grader(&format!("check --seed 1 --max-games 9 {option} uloha04.py"));
        String::from_utf8(command.env("LC_ALL", locale).output().unwrap().stdout).unwrap()
    };
    let [english, czech, slovak] = ["en", "cs", "sk"].map(|it| said(&format!("--lang {it}"), "C"));
    assert!(english.contains("The prompt") && !czech.contains("The ") && !slovak.contains("The "));
    assert_ne!(czech, slovak);
    assert_eq!([said("", "cs_CZ.UTF-8"), said("--lang en", "sk_SK")], [czech, english]);
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let folder = solution(&[]);
    let coloured = |variables: &[(&str, &str)]| {
        let mut command = folder.grader("check --max-games 9 uloha04.py");
        printed(command.envs(variables.iter().copied())).contains('\x1b')
    };
    let (forced, refused) = (("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1"));
    assert_eq!(
        [coloured(&[]), coloured(&[forced]), coloured(&[forced, refused])],
        [false, true, false]
    );
}

#[test]
fn every_check_is_explained_and_a_typo_gets_a_suggestion() {
    for line in printed(&mut grader("explain")).lines() {
        let id = line.split(' ').next().unwrap();
        grader("explain").arg(id).assert().success().stdout(contains("If it fails: check.").not());
    }
    grader("explain win.egdes").assert().code(2).stderr(contains("did you mean win.edges"));
}

#[test]
fn it_describes_itself() {
    grader("--version").assert().success().stdout(contains(env!("CARGO_PKG_VERSION")));
    for command in ["", "check", "class", "replay", "handout"] {
        grader(&format!("{command} --help")).assert().success().stdout(contains("Example"));
    }
}
