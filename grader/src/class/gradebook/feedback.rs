//! The pages of one student. They are made from that student's grade and files alone.

use super::row::Standing;
use super::{Grade, source};
use crate::class::store::{self, SourceFile, Store, StoredGrade};
use anyhow::Result;
use grader_core::messages::t;
use grader_core::report::{self, html, visible, wording};
use grader_core::result::Report;
use maud::{Markup, html};
use piskvorky::assignment::Assignment;

pub fn write(
    grade: &Grade,
    record: &StoredGrade,
    assignment: Option<&Assignment>,
    store: &Store,
) -> Result<()> {
    let (student, title) = (&record.class.student, visible::line(&grade.row.member.title()));
    let (slug, log) = (&student.slug, visible::lines(&record.class.log));
    let files = store::read_sources(&store.root, student);
    let teachers = html! {
        nav { a href="../index.html" { "← The class" } " · " a href={ "../feedback/" (slug) ".html" } { "What the student gets" } }
        h1 { (title) }
        (page(grade, grade.report.as_ref(), &grade.row.all_notes(), &log, html! {}))
        @if !files.is_empty() {
            section #source lang="en" {
                h2 { "Source" }
                (source::render(&files, grade.report.as_ref(), assignment, &grade.line_remarks))
            }
        }
    };
    store.write(&format!("students/{slug}.html"), html::document(&title, teachers))?;

    // The grader's own error may name the teacher's files.
    let log = if grade.row.standing == Standing::Error { "" } else { &log };
    let (shown, on_code) = (grade.report.as_ref().map(Report::for_student), on_code(grade, &files));
    let remarks = html! {
        @if !on_code.is_empty() {
            h2 { (t!("class.line_remarks")) }
            @for (remark, code) in &on_code { p.prose { (remark) } pre { (code) } }
        }
    };
    let students =
        html! { h1 { (title) } (page(grade, shown.as_ref(), &grade.notes, log, remarks)) };
    store.write(&format!("feedback/{slug}.html"), html::document(&title, students))?;

    let points = match (&shown, &grade.score) {
        (Some(report), _) => vec![wording::points(&report.score)],
        (None, None) => vec![t!("class.ungraded")],
        (None, Some(score)) => {
            let lines = wording::score_lines(score).into_iter();
            let lines = lines.map(|(points, reason)| format!("{points:>7}  {reason}"));
            std::iter::once(wording::points(score)).chain(lines).collect()
        }
    };
    let on_code = on_code.into_iter().flat_map(|(remark, code)| [remark, format!("    {code}")]);
    let lines = points.into_iter().chain(remark(grade)).chain(grade.notes.clone()).chain(on_code);
    let lines: String = lines.map(|line| visible::line(&line.replace('\n', " ")) + "\n").collect();
    let report = shown.as_ref().map(report::uncoloured).unwrap_or_default();
    store.write(&format!("feedback/{slug}.txt"), format!("{title}\n{lines}\n{log}{report}"))
}

/// The points first, then what is said about this student, and then the report.
fn page(
    grade: &Grade,
    report: Option<&Report>,
    notes: &[String],
    log: &str,
    remarks: Markup,
) -> Markup {
    html! {
        @match report.map(|report| &report.score).or(grade.score.as_ref()) {
            Some(score) => (html::points(score)),
            None => p.grade { (t!("class.ungraded")) },
        }
        @if let Some(remark) = remark(grade) { blockquote { (visible::lines(&remark)) } }
        (html::list(notes))
        (remarks)
        @if !log.is_empty() { pre tabindex="0" { (log) } }
        @if let Some(report) = report { (html::details(report)) (html::script()) }
    }
}

fn remark(grade: &Grade) -> Option<String> {
    (!grade.row.remark.is_empty()).then(|| t!("class.remark", remark = grade.row.remark))
}

/// Each remark on a line, and that line.
fn on_code(grade: &Grade, files: &[SourceFile]) -> Vec<(String, String)> {
    let quote = |(name, line, remark): &(String, u32, String)| {
        let text = files.iter().find(|file| file.name == *name).map_or("", |file| &file.text);
        let code = source::lines(text).into_iter().nth((*line as usize).saturating_sub(1));
        let remark = t!("class.line_remark", file = name, line = line, remark = remark);
        (visible::lines(&remark), code.unwrap_or_default().trim().to_owned())
    };
    grade.line_remarks.iter().map(quote).collect()
}
