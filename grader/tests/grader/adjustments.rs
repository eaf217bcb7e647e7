//! Overrides, marks and the late policy, and the one total that they lead to.

use crate::class::{cells, good, grades, read};
use crate::runs::{COURSE, class, run};
use crate::support::*;
use predicates::prelude::*;
use predicates::str::contains;

/// The total that a student's text states, once its lines are seen to add up to it.
fn stated_total(folder: &Folder, slug: &str) -> f64 {
    let text = read(folder, &format!("out/feedback/{slug}.txt"));
    let number = |word: Option<&str>| word?.parse::<f64>().ok();
    let totals =
        text.lines().filter_map(|line| number(line.strip_prefix("Points: ")?.split(' ').next()));
    let totals: Vec<f64> = totals.collect();
    let table = text.rsplit("Points: ").next().unwrap().lines().skip(1);
    let sum: f64 = table.filter_map(|line| number(line.split_whitespace().next())).sum();
    assert!(totals.iter().all(|total| (total - sum).abs() < 0.001), "{text}");
    assert_eq!(read(folder, &format!("out/feedback/{slug}.html")).matches("Points: ").count(), 1);
    totals[0]
}

#[test]
fn adjustments_and_totals_from_several_files_add_up_on_the_students_page() {
    let folder = class();
    folder.write("in/c/uloha04.docx", "PK");
    folder.write("one.csv", "student,adjust\nb,-1.5\n");
    folder.write("two.csv", "student;points;remark\na;30;\nb;;Mend the prompt.\nc;4;\n");
    let line = "in --out out --overrides one.csv --overrides two.csv";
    run(&folder, line).success().stdout(contains("Warning: a: The override is above the maximum."));
    assert_eq!(grades(&folder, &["points", "remark"]), ["30|", "17.5|Mend the prompt.", "4|"]);
    assert_eq!(["a", "b", "c"].map(|slug| stated_total(&folder, slug)), [30.0, 17.5, 4.0]);
    assert!(grades(&folder, &["note"])[0].contains("above the maximum"));
    assert!(read(&folder, "out/index.html").contains("Above the maximum (1)"));
    folder.write("one.csv", "student,points\na,1\n");
    run(&folder, line)
        .code(2)
        .stderr(contains("one.csv differs from that of the overrides two.csv"));
}

#[test]
fn an_override_is_flagged_once_its_submission_or_result_changes() {
    let folder = class();
    run(&folder, "in --out out").success();
    // It is written between two runs, for the files that the first one graded.
    folder.write("out/overrides.csv", "student,points,remark\nb,15.25,Mend the prompt.\n");
    folder.write("in/b/uloha04.py", good());
    let flag =
        "The submission has changed since the override was written. The grader now gives 20.";
    for _ in 0..2 {
        run(&folder, "in --out out").success().stdout(contains(format!("Warning: b: {flag}")));
        assert!(grades(&folder, &["points", "note"])[1].starts_with(&format!("15.25|{flag}")));
        assert!(read(&folder, "out/index.html").contains(flag));
    }
    folder.write("out/overrides.csv", "student,points,remark\nb,16,Better.\n");
    run(&folder, "in --out out").success().stdout(contains("has changed").not());
    folder.write("course.toml", format!("{COURSE}rubric.base = 10"));
    run(&folder, "in --out out").success().stdout(contains("b: The result has changed"));
}

#[test]
fn points_that_wait_for_a_person_say_so_and_reach_no_gradebook() {
    let folder = Folder::of(&[
        ("in/Zluty Vzorek_71_assignsubmission_file/uloha04.py", &good()),
        ("course.toml", &format!("{COURSE}rubric.marks.style.points = 2")),
        ("sheet.csv", "Identifier,Grade\nParticipant 71,\n"),
    ]);
    run(&folder, "in --out out --moodle sheet.csv")
        .success()
        .stdout(contains("to export points for: Zluty"));
    assert_eq!(grades(&folder, &["points", "max", "provisional"]), ["20|30|true"]);
    assert!(grades(&folder, &["note"])[0].contains("The mark for style is still open."));
    assert!(
        read(&folder, "out/feedback/zluty-vzorek-71.txt").contains("Still open: a teacher gives")
    );
    assert_eq!(cells(&folder, "out/grades-moodle.csv", &["Grade"]), [""]);
    folder.write("uloha04.py", good());
    let score = &check(&folder, "--assignment course.toml --max-games 9 uloha04.py").0["score"];
    assert!(score["max"] == 30.0 && score["provisional"] == true);
    assert!(
        printed(&mut folder.grader("handout --assignment course.toml"))
            .contains("up to 2 more points")
    );
}

const LATE: &str = "[late]\ndeadline = 2026-12-06T23:59:00+01:00\ncost_per_day = 2\n";

#[test]
fn lateness_comes_from_the_worksheet() {
    let lines = [
        ("Submitted", "Monday, 7 December 2026, 12:10 AM", "20"),
        ("Submitted", "Monday, 7 December 2026, 12:20 AM", "18"),
        ("Submitted for grading - 2 days 9 hours late", "-", "14"),
        (
            "Submitted for grading - 2 days 9 hours late",
            "Wednesday, 9 December 2026, 9:00 AM",
            "18",
        ),
        ("Submitted for grading - 40 days late", "-", "0"),
    ];
    let course = format!(
        "{COURSE}{LATE}grace_minutes = 15\n[late.extensions]\n3 = 2026-12-08\nnobody = 2027-01-01"
    );
    let (folder, mut sheet) =
        (Folder::of(&[]), "Identifier,Status,Grade,Last modified (submission)\n".to_owned());
    for (id, (status, date, _)) in lines.iter().enumerate() {
        folder.write(&format!("in/Participant_{id}_assignsubmission_file/uloha04.py"), good());
        sheet += &format!("Participant {id},{status},,\"{date}\"\n");
    }
    folder.write("sheet.csv", sheet);
    folder.write("course.toml", COURSE);
    run(&folder, "in --out out").success();
    folder.write("course.toml", course);
    let said = run(&folder, "in --out out --moodle sheet.csv")
        .success()
        .stdout(contains("Graded now: 0."));
    said.stdout(contains("The extension for nobody fits nobody"));
    assert_eq!(grades(&folder, &["points"]), lines.map(|it| it.2));
    assert_eq!(stated_total(&folder, "participant-2"), 14.0);
}

#[test]
fn a_mark_or_a_files_date_alone_is_put_to_the_teacher() {
    let folder = Folder::of(&[
        ("course.toml", &format!("{COURSE}{}", LATE.replace("2026", "2020"))),
        ("in/a_1_1_uloha04.py", &good()),
        ("in/b_LATE_2_2_uloha04.py", &good()),
        ("in/c/uloha04.py", &good()),
    ]);
    run(&folder, "in --out out").success();
    assert_eq!(grades(&folder, &["points"]), ["20", "18", "20"]);
    let notes = grades(&folder, &["note"]);
    assert!(!notes[0].contains("late") && notes[1].contains("does not say by how many days"));
    assert!(notes[2].contains("Only a file's date is known"));
    folder.write("course.toml", format!("{COURSE}[late]\ndeadline = 'Sunday'\ncost_per_day = 1"));
    run(&folder, "in --out out").code(2).stderr(contains("a deadline is a date"));
}
