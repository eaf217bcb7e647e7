//! The handout of a course with a dialogue and helper functions, and the Python skeleton.

use crate::support::{Folder, check, grader, printed, project, source};
use predicates::str::contains;

const FRAMED: &str = "fixtures/assignments/connect4-framed.toml";
const EVERYTHING: &str = include_str!("everything.toml");

fn course(game: &str, changes: &str) -> Folder {
    Folder::of(&[("course.toml", &format!("format = 1\ngame = '{game}'\n{changes}"))])
}

#[test]
fn every_part_of_a_course_is_shown_in_every_language() {
    let folder = Folder::of(&[("my course.toml", EVERYTHING)]);
    let page = |language: &str| {
        let mut handout = grader(&format!("handout --lang {language} --assignment"));
        printed(handout.arg(folder.path("my course.toml")))
    };
    let english = page("en");
    insta::assert_snapshot!(english);
    for language in ["cs", "sk"] {
        assert_eq!(page(language).lines().count(), english.lines().count());
    }
}

#[test]
fn the_model_solution_passes_the_worked_examples() {
    let page = printed(grader("handout --assignment").arg(project(FRAMED)));
    let blocks = page.split("```python\n").skip(1).filter_map(|rest| rest.split("```").next());
    let examples: String = blocks.collect();
    assert_eq!(examples.matches("assert").count(), 3);
    let folder = Folder::of(&[
        ("connect4.py", &source("samples/framed/connect4.py")),
        ("examples.py", &format!("from connect4 import *\n{examples}")),
    ]);
    folder.run("python3 examples.py");
}

#[test]
fn functions_that_a_course_lacks_are_not_described() {
    let changes = "rules.starter = 'chance'\npython = { strategy.name = '', show.name = '' }";
    for game in ["connect4", "treblecross"] {
        let page = printed(&mut course(game, changes).grader("handout --assignment course.toml"));
        assert!(page.contains("draws lots") && page.contains("plays one game on a board"));
        assert!(
            !page.contains("`state`") && !page.contains("_starts") && !page.contains("STARTER")
        );
    }
}

#[test]
fn the_skeleton_has_the_demanded_functions_and_earns_nothing_for_its_comments() {
    let helpers = "python.helpers = [
        { does = 'has-won', name = 'won', parameters = ['b', 'm'], takes = ['board', 'mark'] },
        { does = 'is-full', name = 'full', parameters = ['b'], takes = ['board'] },
        { does = 'is-valid', name = 'valid', parameters = ['b', 'c'], takes = ['board', 'move'] },
    ]";
    let folder = course("connect4", helpers);
    for language in ["en", "cs", "sk"] {
        let options = format!("--assignment course.toml --starter --lang {language}");
        folder.write("uloha04.py", printed(&mut folder.grader(&format!("handout {options}"))));
        let report = check(&folder, "--assignment course.toml uloha04.py");
        for id in ["source.syntax", "source.diacritics", "interface.functions"] {
            assert!(report.ids("pass").contains(&id), "{id} in {language}: {}", report.0);
        }
        assert!(report.ids("fail").contains(&"source.strategy-comment"), "{}", report.0);
        assert_eq!(report.points(), 0.0);
    }
}

#[test]
fn a_skeleton_runs_as_far_as_its_first_empty_function() {
    let skeletons = [
        printed(&mut grader("handout --starter --game treblecross --lang sk")),
        printed(grader("handout --starter --assignment").arg(project(FRAMED))),
        printed(
            &mut Folder::of(&[("course.toml", EVERYTHING)])
                .grader("handout --starter --assignment course.toml"),
        ),
    ];
    for skeleton in &skeletons {
        let mut python = assert_cmd::Command::new("python3");
        python.args(["-c", skeleton]).assert().stderr(contains("\nNotImplementedError"));
    }
    insta::assert_snapshot!(skeletons.join("\n# ---\n"));
}

#[test]
fn a_signature_that_python_cannot_have_gets_no_skeleton() {
    for (parameters, cause) in [("'in', 'b'", "keyword"), ("'a=1', 'b'", "must come last")] {
        let folder = course("connect4", &format!("python.strategy.parameters = [{parameters}]"));
        let mut starter = folder.grader("handout --starter --assignment course.toml");
        starter.assert().code(2).stderr(contains(cause));
    }
}
