//! The reference game and the grader both follow a course's assignment file.

use crate::support::*;

fn course(name: &str) -> Folder {
    let folder = Folder::of(&[("uloha04.py", &source("samples/uloha04.py"))]);
    folder.write("treblecross.py", source("samples/treblecross.py"));
    let text = source(&format!("fixtures/assignments/{name}.toml"));
    folder.write("náš-kurz.toml", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    folder
}

#[test]
fn in_english_the_reference_passes_and_the_model_solution_fails_on_output_alone() {
    for (game, model) in [("connect4", "uloha04.py"), ("treblecross", "treblecross.py")] {
        let folder = course(&format!("{game}-en"));
        let option = "--assignment náš-kurz.toml";
        assert!(
            printed(&mut folder.grader(&format!("reference {game} {option}")))
                .contains("Your turn")
        );
        let report = check_reference(&folder, option, &format!("{game} {option}"));
        assert_eq!([report.ids("fail"), report.ids("unreached")], [[""; 0]; 2]);
        assert_eq!(check(&folder, &format!("{option} {model}")).categories("fail"), ["output"]);
    }
}

#[test]
fn under_other_rules_the_reference_passes_and_four_in_a_row_does_not() {
    let (folder, option) = (course("connect5"), "--assignment náš-kurz.toml");
    let report = check_reference(&folder, option, &format!("connect4 --level random {option}"));
    assert_eq!([report.ids("fail"), report.ids("unreached")], [[""; 0]; 2]);
    assert!(report.0["strategy"]["level"] == "random" && report.points() == 70.0);
    assert!(check(&folder, &format!("{option} uloha04.py")).ids("fail").contains(&"win.near-miss"));
}
