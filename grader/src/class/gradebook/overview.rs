//! `index.html`: the whole class on one page, with a link to each student's own.

use super::row::{Row, Standing, by_kind, commonest, keyword};
use crate::class::manifest::Manifest;
use grader_core::judge::catalogue;
use grader_core::messages::number;
use grader_core::report::html::{self, status_sign};
use grader_core::report::visible;
use grader_core::result::Category;
use maud::{Markup, PreEscaped, html};

const SCRIPT: &str = include_str!("overview.js");
const MOST_BARS: f64 = 15.0;

pub fn render(rows: &[Row], manifest: &Manifest) -> String {
    let title = if manifest.shard().count == 1 { "The class" } else { "One shard of the class" };
    let findings = || rows.iter().filter_map(|row| row.findings.as_ref());
    let run_notes = commonest(findings().flat_map(|it| &it.run_notes).map(String::as_str));
    let run_notes = run_notes.iter().take(5).map(|(note, count)| format!("{note} ({count} ×)"));
    let to_decide = rows.iter().filter(|row| !row.questions.is_empty()).count();
    let page = html! {
        h1 { (title) }
        p { (standings(rows)) " Seed: " (manifest.seed) "." }
        nav {
            a href="#students" { "Students" } " · "
            a href="#queue" { "Needs your eye (" (to_decide) ")" } " · "
            a href="grades.csv" { "grades.csv" }
        }
        (html::list(&run_notes.collect::<Vec<_>>()))
        .columns {
            section #spread { h2 { "Points" } (spread(rows)) }
            section #faults { h2 { "Commonest faults" } (faults(rows)) }
        }
        section #students { h2 { "Students" } (students(rows)) }
        section #queue { h2 { "Needs your eye" } (queue(rows)) }
        script { (PreEscaped(SCRIPT)) }
    };
    html::document(title, html! { div lang="en" { (page) } })
}

/// Such as "Students: 5 (pass 3, fail 2). Provisional: 1."
pub fn standings(rows: &[Row]) -> String {
    let counts = commonest(rows.iter().map(|row| row.standing.name()));
    let counts: Vec<String> =
        counts.iter().map(|(name, count)| format!("{name} {count}")).collect();
    let provisional = match rows.iter().filter(|row| row.is_provisional).count() {
        0 => String::new(),
        count => format!(" Provisional: {count}."),
    };
    match rows.len() {
        0 => "Students: 0.".to_owned(),
        size => format!("Students: {size} ({}).{provisional}", counts.join(", ")),
    }
}

fn bar(count: usize, most: usize) -> Markup {
    html! { td.count { (count) } td.bar { span style={ "width:" (100 * count / most.max(1)) "%" } {} } }
}

fn spread(rows: &[Row]) -> Markup {
    let mut points: Vec<f64> = rows.iter().filter_map(|row| row.points).collect();
    points.sort_by(f64::total_cmp);
    let Some(&best) = points.last() else { return html! { p { "Nobody has points yet." } } };
    let top = rows.iter().map(|row| row.max).fold(best, f64::max);
    let step = ((top + 1.0) / MOST_BARS).ceil().max(1.0);
    let mut counts = vec![0; (top / step) as usize + 1];
    points.iter().for_each(|points| counts[(points / step) as usize] += 1);
    let most = counts.iter().copied().max().unwrap_or(0);
    let median = (points[(points.len() - 1) / 2] + points[points.len() / 2]) / 2.0;
    let mean = points.iter().sum::<f64>() / points.len() as f64;
    html! {
        table.chart {
            caption { "Median " (number(median)) ", mean " (number(mean)) "." }
            @for (index, &count) in counts.iter().enumerate().rev() {
                @let from = index as f64 * step;
                tr {
                    th scope="row" { (from) @if from < top { " to <" (from + step) } }
                    (bar(count, most))
                }
            }
        }
    }
}

fn fault_counts(rows: &[Row]) -> Vec<(&str, usize)> {
    let failed = rows.iter().filter_map(|row| row.findings.as_ref()).flat_map(|it| &it.faults);
    commonest(failed.map(String::as_str))
}

/// What a check looks for, unless it is one of a course's own fixtures.
pub fn demand(id: &str) -> String {
    let is_known = catalogue::all_ids().iter().any(|known| known == id);
    if is_known { format!("Expected: {}", catalogue::about(id)) } else { String::new() }
}

fn faults(rows: &[Row]) -> Markup {
    let counts = fault_counts(rows);
    html! {
        @if let Some(&(_, most)) = counts.first() {
            table.chart {
                caption { "Every check that somebody failed. Pick one to see who." }
                @for &(id, count) in &counts {
                    tr {
                        th scope="row" { button.link data-fault { (visible::line(id)) } small { (demand(id)) } }
                        (bar(count, most))
                    }
                }
            }
        } @else {
            p { "No check failed." }
        }
    }
}

fn link(row: &Row) -> Markup {
    let name = visible::line(row.name());
    html! {
        @if let Some(slug) = row.slug() { a href={ "students/" (slug) ".html" } { (name) } } @else { (name) }
    }
}

fn students(rows: &[Row]) -> Markup {
    let first = ["Student", "Id", "Verdict", "Points"].into_iter();
    let titles = first.chain(Category::ALL.map(Category::name)).chain(["Strength"]);
    let mut standings: Vec<Standing> = rows.iter().map(|row| row.standing).collect();
    standings.sort();
    standings.dedup();
    html! {
        p.controls {
            label { "Name or id " input #search type="search" autocomplete="off"; }
            label {
                "Failed check "
                select #fault autocomplete="off" {
                    option value="" { "any" }
                    @for (id, _) in fault_counts(rows) { option { (visible::line(id)) } }
                }
            }
            label {
                "Verdict "
                select #verdict autocomplete="off" {
                    option value="" { "any" }
                    @for standing in standings { option { (standing.name()) } }
                }
            }
            output #shown {}
            button #all hidden { "Show all" }
        }
        .scrolls {
            table #grades {
                thead { tr { @for title in titles { th scope="col" { button.link { (title) } } } } }
                tbody { @for row in rows { (student(row)) } }
            }
        }
    }
}

fn student(row: &Row) -> Markup {
    let findings = row.findings.as_ref();
    let faults = findings.map(|it| visible::line(&it.faults.join(" "))).unwrap_or_default();
    let strategy = findings.and_then(|it| it.strategy);
    html! {
        tr data-faults=(faults) {
            th scope="row" { (link(row)) }
            td { (visible::line(&row.member.id)) }
            td class=(row.standing.name()) { (row.standing.name()) }
            td data-number=(row.points.unwrap_or(-1.0)) {
                (row.points.map(number).unwrap_or_default())
                @if row.has_total { " " small { "(yours)" } }
                @if row.is_provisional { " " small { "(provisional)" } }
            }
            @for index in 0..Category::ALL.len() {
                @if let Some(status) = findings.map(|it| it.categories[index]) {
                    td class=(keyword(status)) { (status_sign(status)) " " (keyword(status)) }
                } @else {
                    td {}
                }
            }
            td data-number=(strategy.map_or(-1.0, |it| it.1)) { (strength(row)) }
        }
    }
}

fn strength(row: &Row) -> String {
    let strategy = row.findings.as_ref().and_then(|it| it.strategy);
    strategy
        .map(|(level, strength)| format!("{strength:.2} {}", keyword(level)))
        .unwrap_or_default()
}

fn queue(rows: &[Row]) -> Markup {
    let (groups, to_mark) =
        (by_kind(rows), rows.iter().filter(|it| !it.to_mark.is_empty()).count());
    html! {
        p {
            @if groups.is_empty() { "Nothing is left to decide. " }
            @if to_mark > 0 { "Routine marking is left for " (to_mark) " of them. " }
            "Decide and mark with " code { "grader review" } ", or add a line to "
            code { "overrides.csv" } " beside this page and run the same command again."
        }
        @for (kind, cases) in groups {
            h3 { (kind.title()) " (" (cases.len()) ")" }
            @for (row, _) in cases {
                @let asked = row.questions.iter().filter(|it| it.kind == kind).map(|it| &it.text);
                article.case {
                    div {
                        h4 { (link(row)) }
                        @if let Some(points) = row.points { "Points: " (number(points)) } @else { b { "No points yet" } }
                    }
                    (html::list(&asked.chain(&row.error).collect::<Vec<_>>()))
                }
            }
        }
    }
}
