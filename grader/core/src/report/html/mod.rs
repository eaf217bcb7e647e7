//! One page that works offline, by keyboard, and without colour.

mod game;
mod lines;

use super::comparison::{Line, compare};
use super::{visible, wording};
use crate::messages::t;
use crate::result::{Check, Evidence, Report, Score, Status, Verdict};
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub const STYLE: &str = include_str!("page.css");
/// Defines `wireGames`, for a page that adds games later.
pub const SCRIPT: &str = include_str!("game.js");
/// The page loads nothing, from anywhere.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn render(report: &Report) -> String {
    let title = visible::line(&report.submission);
    document(&title, html! { h1 { (title) } (body(report)) (script()) })
}

pub fn document(title: &str, content: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(t!("report.page.language")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { main { (content) } }
        }
    };
    page.into_string() + "\n"
}

/// All of a report that stands under the page's title.
pub fn body(report: &Report) -> Markup {
    html! { (points(&report.score)) (details(report)) }
}

/// The total, and the lines that add up to it.
pub fn points(score: &Score) -> Markup {
    html! {
        p.grade { (wording::points(score)) }
        table.points aria-label=(t!("report.page.point_lines")) {
            @for (points, reason) in wording::score_lines(score) {
                tr { td.count { (points) } td { (visible::line(reason)) } }
            }
        }
    }
}

/// What the points rest on, the dearest failure first.
pub fn details(report: &Report) -> Markup {
    let findings = wording::findings(&report.checks);
    html! {
        @if report.verdict == Verdict::Incomplete {
            p.grade { (badge_saying(Status::Unreached, &wording::verdict(report))) }
        }
        (list(&report.unsettled))
        (titled_list(&t!("report.understood"), &report.understood))
        @if report.verdict == Verdict::Fail { h2 { (t!("report.page.mend_first")) } }
        @for check in findings { (finding(check)) }
        p {
            @if report.verdict == Verdict::Pass { (badge(Status::Pass)) " " }
            (wording::totals(report)) br; (visible::line(&wording::run(report)))
        }
        (titled_list(&t!("report.unreached"), &wording::unreached(report)))
        (lines::section(&report.coverage))
        @if !report.score.ignores_strength { (strategy(report)) }
        (titled_list(&t!("report.review"), &wording::further_review(report)))
        (titled_list(&t!("report.notes"), &report.notes))
        @if !report.is_for_student { (every_check(report)) }
    }
}

/// Lets the games above it be stepped through.
pub fn script() -> Markup {
    html! { script { (PreEscaped(SCRIPT)) } }
}

fn every_check(report: &Report) -> Markup {
    html! {
        // The section on strength quotes the comment, where there is such a section.
        @if let Some(comment) = report.strategy_comment.as_ref().filter(|_| report.score.ignores_strength) {
            blockquote { (visible::lines(comment)) }
        }
        section #checks {
            h2 { (t!("report.page.checks")) }
            table {
                @for check in &report.checks {
                    tr {
                        td { (badge(check.status)) }
                        th scope="row" { code { (visible::line(&check.id)) } }
                        td { (visible::line(check.message.lines().next().unwrap_or(""))) }
                    }
                }
            }
        }
    }
}

pub fn list(items: &[impl AsRef<str>]) -> Markup {
    html! {
        @if !items.is_empty() { ul { @for item in items { li { (visible::lines(item.as_ref())) } } } }
    }
}

fn titled_list(title: &str, items: &[impl AsRef<str>]) -> Markup {
    html! { @if !items.is_empty() { section { h2 { (title) } (list(items)) } } }
}

pub fn status_sign(status: Status) -> char {
    match status {
        Status::Pass => '✓',
        Status::Fail => '✗',
        Status::Warn => '!',
        Status::Unreached => '?',
        Status::Skip => '–',
    }
}

fn badge(status: Status) -> Markup {
    badge_saying(status, &wording::status(status))
}

fn badge_saying(status: Status, text: &str) -> Markup {
    html! {
        span.badge.pass[status == Status::Pass].fail[status == Status::Fail].warn[status == Status::Warn] {
            (status_sign(status)) " " (text)
        }
    }
}

pub fn finding(check: &Check) -> Markup {
    html! {
        section.finding {
            h3 { (badge(check.status)) " " code { (visible::line(&check.id)) } }
            p.prose { (visible::lines(&check.message)) }
            @if let Some(location) = check.location { p { (wording::location(location)) } }
            @if let Some(cost) = wording::cost(check) { p { (cost) } }
            @if let Some(shown) = &check.evidence { (evidence(shown)) }
            @if let Some(hint) = &check.hint {
                p.prose { (t!("report.hint", hint = visible::lines(hint))) }
            }
        }
    }
}

fn evidence(evidence: &Evidence) -> Markup {
    let comparison = compare(evidence);
    let side = |title: String, lines: &[Line]| {
        html! {
            figure {
                figcaption { (title) }
                pre tabindex="0" {
                    @for line in lines {
                        span { (line.same) @if let Some(rest) = &line.different { mark { (rest) } } "\n" }
                    }
                }
            }
        }
    };
    html! {
        @if let Some(game) = &evidence.game { (game::stepper(game)) }
        @if !evidence.expected.is_empty() || !evidence.actual.is_empty() {
            .columns {
                @if !evidence.expected.is_empty() { (side(t!("report.expected"), &comparison.expected)) }
                (side(t!("report.actual"), &comparison.actual))
            }
            @if !comparison.remarks.is_empty() { p { (comparison.remarks.join(" ")) } }
        }
        @if let Some(fixture) = evidence.game.as_ref().and_then(|game| game.fixture.as_ref()) {
            details.fixture { summary { (t!("report.page.fixture")) } pre tabindex="0" { (visible::lines(fixture)) } }
        }
    }
}

fn strategy(report: &Report) -> Markup {
    html! {
        section #strategy {
            h2 { (t!("report.page.strategy")) }
            p { (wording::strategy(report.strategy.as_ref())) }
            @if let Some(comment) = &report.strategy_comment { blockquote { (visible::lines(comment)) } }
            @if let Some(rating) = &report.strategy {
                p { (wording::tallies(rating).join(" ")) }
                @if let Some(example) = &rating.example {
                    details { summary { (t!("report.strategy.example")) } (evidence(example)) }
                }
            }
        }
    }
}
