//! What goes back to Moodle and Canvas. Empty submissions and overrides give points without games.

use crate::class::{cells, read};
use crate::support::*;
use predicates::prelude::*;
use predicates::str::contains;

fn class(folders: &[&str], overrides: &str, table: &str) -> Folder {
    let folder = Folder::of(&[("overrides.csv", overrides), ("table.csv", table)]);
    folders.iter().for_each(|name| folder.write(&format!("in/{name}uloha04.py"), ""));
    folder
}

fn run(folder: &Folder, options: &str) -> assert_cmd::assert::Assert {
    folder.grader(&format!("class in --out out --overrides overrides.csv {options}")).assert()
}

fn names_in_zip(folder: &Folder) -> Vec<String> {
    let zip = zip::ZipArchive::new(std::fs::File::open(folder.path("out/feedback.zip")).unwrap());
    zip.unwrap().file_names().map(str::to_owned).collect()
}

#[test]
fn every_member_gets_the_points_of_their_group_whatever_its_number() {
    let folder = class(
        &[
            "Team A_7_assignsubmission_file/",
            "Team B_8_assignsubmission_file/",
            "Default group_assignsubmission_file/",
        ],
        "student,points\nTeam A,24\nTeam B,17\nDefault group,5\n",
        "Identifier,Full name,Group,Grade\nParticipant 7,Sample One,Team B,\nParticipant 8,Sample Two,Team A,\n\
         Participant 9,Sample Three,Team A,\nParticipant 10,Sample Four,Default group,\nParticipant 11,Team Five,Team C,\n",
    );
    run(&folder, "--moodle table.csv --feedback-zip").success().stdout(contains("Warning").not());
    assert_eq!(cells(&folder, "out/grades-moodle.csv", &["Grade"]), ["17", "24", "24", "5", ""]);
    let expected = ["Four_10", "Two_8", "Three_9", "One_7"];
    assert_eq!(
        names_in_zip(&folder),
        expected.map(|it| format!("Sample {it}_assignsubmission_file/feedback.html"))
    );
}

#[test]
fn a_groups_number_is_nobodys_in_a_worksheet_without_groups() {
    let table = "Identifier,Full name,Status,Grade\nParticipant 7,Sample Alpha,Submitted,\n";
    let folder = class(&["Team A_7_assignsubmission_file/"], "", table);
    run(&folder, "--moodle table.csv")
        .success()
        .stdout(contains("No line of the worksheet fits: Team A"));
    assert_eq!(cells(&folder, "out/grades-moodle.csv", &["Grade"]), [""]);
}

#[test]
fn the_worksheet_keeps_what_the_teacher_wrote_and_names_what_is_replaced() {
    let comment = "- good\u{a0}start\r\n- check diagonals, -2 points";
    let table = format!(
        "Identifier,Full name,Grade,Last modified (grade),Feedback comments\r\n\
         Participant 71,Zluty Vzorek,25.00,-,\"{comment}\"\r\nParticipant 72,=Modry Vzorek,,-,\"{comment}\"\r\n"
    );
    let folder = class(
        &["Zluty Vzorek_71_assignsubmission_file/"],
        "id,points,remark\n71,24,<b>Nice</b>\n",
        &table,
    );
    run(&folder, "--moodle table.csv")
        .success()
        .stdout(contains("replaced: Zluty Vzorek 25.00 → 24."));
    let columns = ["Full name", "Grade", "Last modified (grade)", "Feedback comments"];
    let expected = [
        format!(
            "Zluty Vzorek|24|-|{comment}\n[piskvorky] &lt;b&gt;Nice&lt;/b&gt; Points: 24 of 28."
        ),
        format!("'=Modry Vzorek||-|{comment}"),
    ];
    assert_eq!(cells(&folder, "out/grades-moodle.csv", &columns), expected);
    // A worksheet that has been through Moodle does not get the summary twice.
    folder.write("table.csv", read(&folder, "out/grades-moodle.csv"));
    run(&folder, "--moodle table.csv").success().stdout(contains("replaced").not());
    assert_eq!(cells(&folder, "out/grades-moodle.csv", &columns), expected);

    folder.write("table.csv", "Identifier,Grade,Scale\nParticipant 71,,\"Fail\nPass\"\n");
    run(&folder, "--moodle table.csv").code(2).stderr(contains("a scale"));
}

#[test]
fn the_feedback_zip_has_names_that_moodle_can_split() {
    let folder = class(&["Zluty_Vzorek_71_assignsubmission_file/", "by-hand/"], "", "");
    run(&folder, "--feedback-zip").success().stdout(contains("no number from Moodle: by-hand."));
    assert_eq!(names_in_zip(&folder), ["Zluty Vzorek_71_assignsubmission_file/feedback.html"]);
}

#[test]
fn canvas_gets_one_column_back() {
    let folder = class(
        &["zlutyvzorek_101_1_", "modryvzorek_102_2_", "anon_103_3_"],
        "id,points\n101,21.5\n",
        "Student,ID,SIS User ID,SIS Login ID,Section,HW3 (54),HW4 (55),Current Score\n\
         ,,,,,,Manual Posting,\n    Points Possible,,,,,10.00,30.00,(read only)\n\
         \"Zluty, Vzorek\",101,S1,zv,A,9,3.00,50\n\"Anonymni, Vzorek\",103,S3,av,A,8,7.00,50\n",
    );
    run(&folder, "--canvas table.csv")
        .code(2)
        .stderr(contains("--canvas-column: HW3 (54), HW4 (55)"));
    run(&folder, "--canvas table.csv --canvas-column hw4")
        .success()
        .stdout(contains("Canvas's maximum is 30").and(contains("Zluty, Vzorek 3.00 → 21.5")))
        .stdout(contains("fits: anon (103), modryvzorek (102)."));
    let expected = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,HW4 (55)\n,,,,,Manual Posting\n    \
        Points Possible,,,,,30.00\n\"Zluty, Vzorek\",101,S1,zv,A,21.5\n\"Anonymni, Vzorek\",103,S3,av,A,7.00\n";
    assert_eq!(read(&folder, "out/grades-canvas.csv"), expected);
}
