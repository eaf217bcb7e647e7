//! The students who share a fault, and what a change for all of them would do.

use super::pages::topic_json;
use super::state::Desk;
use crate::class::decisions::{Topic, in_force, is_conflict};
use crate::class::gradebook::overview::demand;
use crate::class::gradebook::row::{Kind, Row};
use grader_core::messages::number;
use grader_core::report::visible;
use grader_core::result::Status;
use maud::{Markup, html};
use std::collections::BTreeMap;

pub fn render(desk: &Desk) -> Markup {
    let mut groups = BTreeMap::<&str, Vec<&Row>>::new();
    for (record, row) in desk.records.iter().zip(&desk.rows) {
        let checks = record.iter().flat_map(|it| &it.report).flat_map(|report| &report.checks);
        let stored = checks.filter(|check| check.status == Status::Fail).map(|check| &check.id);
        let mut faults: Vec<_> =
            stored.chain(row.findings.iter().flat_map(|it| &it.faults)).collect();
        faults.sort();
        faults.dedup();
        faults.into_iter().for_each(|id| groups.entry(id).or_default().push(row));
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.len()));
    let perhaps_late =
        desk.rows.iter().filter(|row| row.questions.iter().any(|it| it.kind == Kind::Late));
    let perhaps_late: Vec<&Row> = perhaps_late.collect();
    let can_price = !desk.book.manifest.assignments.is_empty();
    html! {
        h1 { "Shared faults" }
        p {
            "A change here holds for the whole class, also for work that comes later. "
            "A student's own cost goes before it."
            @if !can_price { " Run " code { "grader class" } " again to change costs in this folder." }
            @if groups.is_empty() { " No check failed." }
        }
        @for (id, rows) in groups {
            @let topic = Topic::Cost { check: id.to_owned() };
            section.finding data-check=(id) {
                h3 { code { (visible::line(id)) } }
                p { (demand(id)) }
                (members(&rows))
                @if can_price { (change(desk, &topic, "Cost for all", "Forgive for all")) }
            }
        }
        @if !perhaps_late.is_empty() || desk.book.decisions.about(None).contains_key(&Topic::DaysLate) {
            section.finding {
                h3 { (Kind::Late.title()) }
                (members(&perhaps_late))
                (change(desk, &Topic::DaysLate, "Days late for all of them", "All are on time"))
            }
        }
    }
}

fn members(rows: &[&Row]) -> Markup {
    html! {
        details {
            summary { "Students: " (rows.len()) }
            @for row in rows { button.link data-slug=[row.slug()] { (visible::line(row.name())) } " " }
        }
    }
}

fn change(desk: &Desk, topic: &Topic, label: &str, at_zero: &str) -> Markup {
    let rivals = desk.book.decisions.about(None).get(topic).map_or(&[][..], Vec::as_slice);
    html! {
        @for decision in rivals.iter().filter(|it| it.choice.is_some()) {
            p.question[is_conflict(rivals)] {
                @if is_conflict(rivals) { b { "Conflict. " } }
                (visible::line(&decision.origin().who)) ": " (visible::line(&topic.describe(decision.choice.as_ref())))
            }
        }
        form.controls data-topic=(topic_json(topic)) {
            button type="button" data-topic=(topic_json(topic)) data-number="0" { (at_zero) }
            label { (label) " " input name="number" inputmode="decimal" size="4" autocomplete="off" value=[in_force(rivals).map(|it| it.1.number)]; }
            button { "See who moves" }
        }
    }
}

pub fn moves(moved: &[(&Row, Row)]) -> Markup {
    let points = |row: &Row| row.points.map_or("no points".into(), number);
    html! {
        h2 { "Students who would move: " (moved.len()) }
        .scrolls {
            table {
                @for (now, then) in moved {
                    tr { th scope="row" { (visible::line(&now.member.title())) } td.count { (points(now)) " → " (points(then)) } }
                }
            }
        }
    }
}
