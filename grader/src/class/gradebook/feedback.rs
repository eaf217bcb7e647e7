//! The pages of one student. They are made from that student's record alone.

use super::row::{Row, Standing};
use crate::class::store::{Store, StoredGrade};
use anyhow::Result;
use grader_core::messages::{number, t};
use grader_core::report::{self, html, visible};
use maud::html;

pub fn write(row: &Row, record: &StoredGrade, store: &Store) -> Result<()> {
    let (slug, title) = (&record.class.student.slug, visible::line(&row.member.title()));
    let grade = grade(row);
    let log = visible::lines(&record.class.log);
    let page = |notes: &[String], log: &str, report: Option<&grader_core::result::Report>| {
        html! {
            h1 { (title) }
            @for line in &grade { p.grade { (visible::line(line)) } }
            (html::list(notes))
            @if !log.is_empty() { pre tabindex="0" { (log) } }
            @if let Some(report) = report { (html::body(report)) }
        }
    };
    let teachers = html! {
        nav { a href="../index.html" { "← The class" } " · " a href={ "../feedback/" (slug) ".html" } { "What the student gets" } }
        (page(&row.notes, &log, record.report.as_ref()))
    };
    store.write(&format!("students/{slug}.html"), html::document(&title, teachers))?;

    // The grader's own error may name the teacher's files.
    let log = if row.standing == Standing::Error { "" } else { &log };
    let (notes, shown) = (&record.class.notes, record.report.as_ref().map(|it| it.for_student()));
    let students = html::document(&title, page(notes, log, shown.as_ref()));
    store.write(&format!("feedback/{slug}.html"), students)?;
    let lines = grade.iter().chain(notes).map(|line| visible::line(line) + "\n");
    let report = shown.as_ref().map(report::uncoloured).unwrap_or_default();
    let text = format!("{title}\n{}\n{log}{report}", lines.collect::<String>());
    store.write(&format!("feedback/{slug}.txt"), text)
}

/// What stands above the report, or in its place.
fn grade(row: &Row) -> Vec<String> {
    let max = number(row.max);
    let points = match (row.member.points, row.earned) {
        (Some(points), _) => Some(t!("class.overridden", points = number(points), max = max)),
        (None, None) => Some(t!("class.ungraded")),
        (None, Some(_)) if row.findings.is_some() => None,
        (None, Some(points)) => Some(t!("report.points", points = number(points), max = max)),
    };
    let remark = row.member.remark.replace('\n', " ");
    points
        .into_iter()
        .chain((!remark.is_empty()).then(|| t!("class.remark", remark = remark)))
        .collect()
}
