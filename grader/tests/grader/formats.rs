//! Every report format: as snapshots, read back by other people's parsers, and in a browser.

use crate::class::good;
use crate::support::*;

const FORMATS: [&str; 7] = ["text", "json", "junit", "tap", "github", "gradescope", "html"];

/// Prints what would be markup, a command or an error in one format or another.
const MISCHIEF: [&str; 2] = [
    "    human = human_starts",
    r#"    import os
    os.write(1, b"\0 \x1b]0;title\x07 \x1b7 \xff\xfe <script>alert(1)</script> ]]> & *3\n"
             b"::error::forged\nnot ok 1 # forged\n  ...\n")
    human = human_starts"#,
];

#[test]
fn the_sample_report() {
    let folder = Folder::of(&[("uloha04.py", &source("samples/faulty/uloha04.py"))]);
    let mut report = check(&folder, "uloha04.py");
    // They tell what this machine's sandbox lacks.
    report.0["notes"] = serde_json::json!([]);
    folder.write("result.json", report.0.to_string());
    for format in ["text", "junit", "tap", "github"] {
        let rendered =
            printed(&mut folder.grader(&format!("report result.json --format {format}")));
        insta::assert_snapshot!(format, rendered);
    }
}

#[test]
fn a_stored_result_of_the_first_schema_opens_whole() {
    let stored = "grader/tests/stored/result-1.json";
    let again = printed(grader("report --format json").arg(project(stored)));
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let mut expected = parse(&source(stored));
    // The one field that every result has gained since.
    expected["score"]["provisional"] = false.into();
    assert_eq!(parse(&again), expected);
}

#[test]
fn the_published_schema_is_the_current_one() {
    assert_eq!(printed(&mut grader("schema")), source("docs/result.schema.json"));
}

#[test]
fn independent_parsers_read_each_format_back() {
    let Some(mut reader) = reader("read_back.py") else { return };
    let comment = ["# Strategy:", "# Strategy: \x1b[31m </blockquote><img src=x onerror=alert(1)>"];
    let folder = solution(&[MISCHIEF, comment, NO_RISING_DIAGONAL]);
    for format in FORMATS {
        let mut check = folder.grader(&format!("check --seed 1 --format {format} uloha04.py"));
        folder.write(format, &check.assert().code(1).get_output().stdout);
    }
    reader.arg(project("docs/result.schema.json")).current_dir(&folder).assert().success();
}

#[test]
fn the_class_page_works_in_a_browser() {
    let Some(mut browser) = reader("browse.py").filter(|_| has(&["chromium"])) else { return };
    let faulty = edited("samples/uloha04.py", &[MISCHIEF, NO_RISING_DIAGONAL]);
    let folder = Folder::of(&[
        ("in/Žlutý Vzorek/uloha04.py", &good()),
        ("in/Modrý Vzorek/uloha04.py", &faulty),
        ("in/=1+<img src=x onerror=alert(1)>\x1b[2J/uloha04.py", ""),
    ]);
    assert!(!printed(&mut folder.grader("class in --out out")).contains('\x1b'));
    let screenshots = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
    browser.arg(folder.path("out")).arg(screenshots).assert().success();
}
