//! The desk's frame, and its pages on the history and the exports.

use super::state::Desk;
use crate::class::decisions::{Decision, Topic};
use crate::class::gradebook::exports::{FEEDBACK, NAMES};
use crate::class::gradebook::overview::standings;
use anyhow::Result;
use grader_core::report::{html, visible};
use jiff::tz::TimeZone;
use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = include_str!("desk.css");
/// The history shows so many decisions. The files hold them all.
const LISTED: usize = 300;

pub fn frame(desk: &Desk, key: &str) -> Markup {
    let tabs = [
        ("decide", "To decide"),
        ("mark", "To mark"),
        ("everyone", "Everyone"),
        ("groups", "Shared faults"),
        ("history", "History"),
        ("exports", "Exports"),
    ];
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "The desk" }
                link rel="icon" href="data:,";
                style { (PreEscaped(html::STYLE)) (PreEscaped(STYLE)) }
            }
            body.desk {
                header.controls {
                    nav { @for (tab, title) in tabs { button data-tab=(tab) { (title) " " span {} } } }
                    button #previous data-key="k" { kbd { "k" } " Previous" }
                    button #next data-key="j" { kbd { "j" } " Next" }
                    button #undo data-key="u" { kbd { "u" } " Undo" }
                    span {
                        (visible::line(&desk.who))
                        @if desk.part.count > 1 { ", part " (desk.part.number) " of " (desk.part.count) }
                    }
                    output #said role="status" {}
                }
                aside #list aria-label="Students" {}
                main #screen {}
                dialog #preview {
                    div {}
                    form.controls method="dialog" { button value="" { "Cancel" } button value="apply" { "Apply" } }
                }
                script src={ "desk.js?key=" (key) } {}
            }
        }
    }
}

pub fn topic_json(topic: &Topic) -> String {
    serde_json::to_string(topic).expect("a topic is plain data")
}

/// Such as "sample-1, total: 20".
pub fn describe(decision: &Decision) -> String {
    let about = decision.student.as_ref().map_or("Everyone".into(), |student| student.title());
    let Decision { topic, choice, .. } = decision;
    visible::line(&format!("{about}, {}: {}", topic.name(), topic.describe(choice.as_ref())))
}

pub fn history(desk: &Desk) -> Markup {
    let all = &desk.book.decisions.all;
    html! {
        h1 { "History" }
        p {
            "Decisions: " (all.len()) ". They are in the folder " code { "decisions" } "."
            @if all.len() > LISTED { " The latest " (LISTED) " are shown." }
        }
        (html::list(&desk.book.decisions.warnings))
        table #history {
            @for decision in all.iter().rev().take(LISTED) {
                tr {
                    td { (decision.when.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()) }
                    td { (visible::line(&decision.who)) }
                    td.prose { @if decision.undoes.is_some() { "Undone, so now: " } (describe(decision)) }
                    td { @if desk.holder(decision).is_some() { button data-undo=(decision.id) { "Undo" } } }
                }
            }
        }
    }
}

pub fn exports(desk: &Desk, key: &str) -> Result<Markup> {
    let mut offers = Vec::new();
    for name in NAMES {
        // Packing the zip takes too long to do just for its warnings.
        let warnings = match name {
            FEEDBACK => desk.book.feedback_warnings(&desk.rows),
            _ => desk.book.export(name, &desk.rows, &desk.folder)?.unwrap_or_default().1,
        };
        offers.push((name, desk.book.lacking_option(name), warnings));
    }
    Ok(html! {
        h1 { "Exports" }
        p { (standings(&desk.rows)) }
        (html::list(&[&desk.book.warnings[..], &desk.book.decisions.warnings].concat()))
        @for (name, lacking, warnings) in offers {
            @match lacking {
                Some(option) => p { (name) ": give " code { (option) " FILE" } " to " code { "grader class" } " first." },
                None => p { a href={ "export?name=" (name) "&key=" (key) } download=(name) { (name) } },
            }
            (html::list(&warnings))
        }
    })
}
