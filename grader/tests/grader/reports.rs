//! What a report says first, and what it keeps from a student.

use crate::support::*;

const RENAMED_PARAMETER: [&str; 2] = [
    "def strategy(state: State, symbol: str) -> int:\n",
    "def strategy(state: State, mark: str) -> int:\n    symbol = mark\n",
];

fn text(folder: &Folder, arguments: &str) -> String {
    printed(&mut folder.grader(&format!("report result.json {arguments}")))
}

#[test]
fn the_dearest_failure_comes_first_and_shows_its_cost() {
    let folder = solution(&[RENAMED_PARAMETER, OTHER_PROMPT, NO_RISING_DIAGONAL]);
    folder.write("result.json", check(&folder, "uloha04.py").0.to_string());
    let shown = text(&folder, "");
    let is_wanted = |line: &&str| line.starts_with("FAIL ") || line.contains("Points lost");
    let lines: Vec<_> = shown.lines().filter(is_wanted).map(str::trim).take(6).collect();
    let expected = [
        "FAIL win.computer.diagonal-up",
        "Points lost: 5.8.",
        "FAIL interface.functions",
        "Points lost: 2.",
        "FAIL output.prompt",
        "Points lost: 1.",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_student_gets_nothing_that_is_meant_for_a_teacher() {
    let folder = solution(&[NO_RISING_DIAGONAL]);
    let mut report = check(&folder, "uloha04.py");
    report.0["notes"] = serde_json::json!(["A layer of the sandbox is missing."]);
    folder.write("result.json", report.0.to_string());
    for format in ["text", "html"] {
        let [teachers, students] =
            ["", "--for-student"].map(|who| text(&folder, &format!("--format {format} {who}")));
        for inner in ["Judge whether the comment", "A layer of the sandbox"] {
            assert!(teachers.contains(inner) && !students.contains(inner), "{format}: {inner}");
        }
        assert!(report.ids("unreached").iter().all(|id| !students.contains(id)), "{format}");
    }
}

#[test]
fn strength_is_mentioned_only_where_it_earns_points() {
    let folder = solution(&[]);
    for (rubric, is_mentioned) in [("max = 28", true), ("max = 20", false)] {
        folder.write("c.toml", format!("format = 1\ngame = 'connect4'\nrubric.{rubric}"));
        let report = check(&folder, "--assignment c.toml --max-games 30 uloha04.py");
        folder.write("result.json", report.0.to_string());
        assert_eq!(text(&folder, "").to_lowercase().contains("strength"), is_mentioned, "{rubric}");
    }
}
