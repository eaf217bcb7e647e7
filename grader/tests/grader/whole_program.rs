//! Python files whose game is no function of the size and the starter.

use crate::support::*;

const SAMPLE: &str = "samples/uloha04.py";
const WHOLE: &str = "python.whole_program = true\nsource.demand_strategy_comment = false";
const STARTS: &str = "    tictactoe(6, 7)";

fn checked(course: &str, source: &str) -> Report {
    let course = format!("format = 1\ngame = 'connect4'\n{course}");
    let folder = Folder::of(&[("course.toml", &course), ("uloha04.py", source)]);
    check(&folder, "--assignment course.toml --max-games 60 uloha04.py")
}

#[track_caller]
fn assert_passes(report: &Report, ids: &[&str]) {
    assert!(report.ids("fail").is_empty(), "{:#?}", report.checks("fail").collect::<Vec<_>>());
    ids.iter().for_each(|id| assert!(report.ids("pass").contains(id), "{id}: {:#}", report.0));
}

#[test]
fn a_whole_program_is_not_faulted_for_its_form() {
    let report = checked(
        &(WHOLE.to_owned() + "\nrules.random_starter = false"),
        &edited(
            SAMPLE,
            &[
                ["if __name__ == \"__main__\":\n", "import sys\n"],
                [STARTS, "play(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == 'h')"],
                ["def tictactoe(", "def play("],
            ],
        ),
    );
    assert_passes(&report, &["interface.size", "interface.starter", "output.board"]);
    assert!(report.ids("warn").is_empty() && !report.0["notes"].to_string().contains("script"));
    assert!(report.ids("skip").contains(&"interface.functions"));
}

#[test]
fn what_keeps_a_whole_program_from_running_is_told() {
    for (source, id, says) in [
        ("def play():\n    input()", "runtime.main-block", "ends at once"),
        ("move = raw_input()", "source.syntax", "Python 2"),
        ("def play(:", "source.syntax", "line 1"),
    ] {
        let report = checked(WHOLE, source);
        assert_eq!((report.ids("fail"), report.points()), (vec![id], 0.0));
        assert!(report.checks("fail").all(|check| check["message"].to_string().contains(says)));
    }
    let report = checked(WHOLE, "import no_such_package");
    assert_eq!(report.0["verdict"], "incomplete");
    assert!(report.0["unsettled"].to_string().contains("no_such_package"));
}

const ASKS: &str = "python.game = { name = 'main', parameters = [] }
    dialogue.questions = [
      { prompt = 'Rows: ', kind = 'rows' },
      { prompt = 'Cols: ', kind = 'cols' },
      { prompt = 'Who: ', kind = 'starter' },
    ]";
const MAIN: &str = "\ndef main():\n    tictactoe(int(input('Rows: ')), int(input('Cols: ')), input('Who: ') == 'h')";

#[test]
fn a_game_without_parameters_asks_the_questions_itself() {
    let report = checked(ASKS, &(source(SAMPLE) + MAIN));
    let ids = ["interface.size", "interface.starter", "interface.functions"];
    assert_passes(&report, &ids);
    assert_passes(&report, &["interface.uses-functions", "interface.show-state"]);
    assert!(!report.0["notes"].to_string().contains("own moves"));

    let renamed = MAIN.replace("main", "run") + "\nrun()";
    let report = checked(ASKS, &(edited(SAMPLE, &[[STARTS, "    pass"]]) + &renamed));
    assert_eq!(report.ids("fail"), ["interface.functions"]);
    assert!(report.ids("pass").contains(&"interface.size"));
}

#[test]
fn a_function_with_an_empty_name_is_not_looked_for() {
    let course = format!("{ASKS}\npython.strategy.name = ''\npython.show.name = ''");
    let renamed = source(SAMPLE).replace("strategy(", "think(").replace("show_state", "draw");
    let report = checked(&course, &(renamed + MAIN));
    assert_passes(&report, &["interface.functions", "output.board"]);
    for id in ["interface.uses-functions", "interface.show-state", "validation.computer"] {
        assert!(report.ids("skip").contains(&id), "{id}");
    }
}

#[test]
fn a_game_that_settles_the_starter_takes_only_the_size() {
    let with = |starter| {
        edited(SAMPLE, &[[", human_starts: bool = True", ""], ["= human_starts", starter]])
    };
    let report = checked("rules.starter = 'computer'", &with("= False"));
    assert_passes(&report, &["interface.starter", "interface.functions", "interface.size"]);
    assert!(!report.0["notes"].to_string().contains("own moves"));
    let report = checked("rules.starter = 'chance'", &with("= random.random() < 0.5"));
    assert_passes(&report, &["interface.starter", "interface.uses-functions", "interface.size"]);
    let report = checked("rules.starter = 'computer'", &with("= True"));
    assert_eq!(report.ids("fail"), ["interface.starter"]);
}
