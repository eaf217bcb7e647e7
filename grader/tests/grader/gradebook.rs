//! The teacher's tables, however a spreadsheet saves them, and the exports made from them.

use crate::class::{grades, read};
use crate::support::*;
use predicates::str::contains;

const ROSTER: &str = "učo|jméno\n71|Žlutý Vzorek\n72|Modrý Vzorek\n73|Šedý Vzorek\n";
const OVERRIDES: &str = "id|points|remark\n71|21.5|Pěkné *3 =1\n";
const NOTEBOOK: &str = "učo|jméno|obsah\n71|Žlutý Vzorek|\n72|Modrý Vzorek|\n73|Šedý Vzorek|\n";

/// Empty submissions get their rows without any game.
fn class() -> Folder {
    Folder::of(&[
        ("in/Žlutý Vzorek_71_assignsubmission_file/uloha04.py", ""),
        ("in/Modrý Vzorek_72_assignsubmission_file/uloha04.py", ""),
    ])
}

fn savings(table: &str) -> Vec<Vec<u8>> {
    let [commas, semicolons, tabs] = [",", ";", "\t"].map(|it| table.replace('|', it));
    let czech = semicolons.replace("21.5", "21,5").replace('\n', "\r\n");
    let quoted = format!("\"{}\"", table.trim_end().replace('|', "\",\"").replace('\n', "\"\n\""));
    vec![
        commas.clone().into(),
        format!("\u{feff}{czech}").into(),
        encoding_rs::WINDOWS_1250.encode(&czech).0.into(),
        format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("Úloha 4, podzim\n\n{}", semicolons.replace('\n', "\n;;\n")).into(),
        format!("sep=;\n{semicolons}").into(),
        commas.replace('\n', "\r").into(),
        quoted.into(),
        format!("```\n{}```\n", commas.replace("21.5", "2.15E+01")).into(),
    ]
}

#[test]
fn every_saving_of_the_tables_gives_the_same_gradebook() {
    let folder = class();
    let tables = [ROSTER, OVERRIDES, NOTEBOOK].map(savings);
    for way in 0..tables[0].len() {
        for (name, savings) in ["roster", "overrides", "notebook"].iter().zip(&tables) {
            folder.write(name, &savings[way]);
        }
        let line = "class in --out out --roster roster --overrides overrides --notebook notebook";
        folder.grader(line).assert().success();
        assert_eq!(
            grades(&folder, &["student", "verdict", "points", "remark"]),
            [
                "Modrý Vzorek|empty|0|",
                "Šedý Vzorek|missing||",
                "Žlutý Vzorek|empty|21.5|Pěkné *3 =1"
            ],
            "saving {way}"
        );
        let filled = "učo\tjméno\tobsah\n71\tŽlutý Vzorek\t*21.5 (Pěkné ×3 =1)\n\
            72\tModrý Vzorek\t*0\n73\tŠedý Vzorek\t\n";
        assert_eq!(read(&folder, "out/grades-notebook.txt"), filled, "saving {way}");
    }
}

#[test]
fn a_table_in_doubt_is_refused_with_its_line_and_cause() {
    let folder = class();
    for (option, table, cause) in [
        ("overrides", "id,points,remark\n71,21,5", "line 2: 21,5 reads as two cells"),
        ("overrides", "id,points\n99,1", "line 2: nobody in the class is 99"),
        ("overrides", "id,points\n71,-2", "no number of points"),
        ("overrides", "id,points\n71,1\n71,2", "line 3: line 2 is about"),
        ("roster", "71,Vzorek", "no header"),
        ("roster", "id,name\n1.2E+11,Vzorek", "was rounded"),
        ("roster", "PK\x03\x04", "save it as CSV"),
        ("notebook", "71:Vzorek:old", "--notebook-column"),
    ] {
        folder.write("table", table);
        let refused = folder.grader(&format!("class in --out out --{option} table")).assert();
        refused.code(2).stderr(contains(cause));
    }
}

#[test]
fn overrides_outlast_regrading_and_reach_excel_and_moodle() {
    let folder = class();
    folder.grader("class in --out out").assert().success();
    folder.write("out/overrides.csv", "id;points\n71;21,5\n");
    folder.write("sheet.csv", "Identifier,Full name,Grade\nParticipant 71,Žlutý Vzorek,\n");
    let line = "class in --out out --regrade --czech-excel --moodle sheet.csv";
    folder.grader(line).assert().success().stdout(contains("No line of the worksheet fits: Modrý"));
    assert_eq!(read(&folder, "out/overrides.csv"), "id;points\n71;21,5\n");
    let excel = read(&folder, "out/grades-excel.csv");
    assert!(
        excel.starts_with("\u{feff}student;id;") && excel.contains("Žlutý Vzorek;71;empty;21,5;28")
    );
    assert!(read(&folder, "out/grades-moodle.csv").ends_with("Participant 71,Žlutý Vzorek,21.5\n"));
}
