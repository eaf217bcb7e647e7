//! The report that a beginner reads in a terminal.

use super::{evidence, visible, wording};
use crate::messages::t;
use crate::result::{Category, Check, Coverage, Evidence, PlayLevel, Report, Status, Verdict};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

const WIDTH: usize = 100;
const INDENT: usize = 2;
const BOLD: Style = Style::new().bold();
const RED: Style = AnsiColor::Red.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

pub fn render(report: &Report) -> String {
    let mut page = Page::default();
    page.heading(BOLD, &report.submission);
    page.prose(0, &wording::run(report));
    page.list(&t!("report.understood"), &report.understood);
    page.findings(&report.checks);
    page.list(&t!("report.unreached"), &wording::unreached(report));
    page.gap();
    page.passes(report);
    page.coverage(report);
    page.strategy(report);
    page.gap();
    page.points(report);
    page.list(&t!("report.review"), &wording::further_review(report));
    page.list(&t!("report.notes"), &report.notes);
    page.gap();
    let style = match report.verdict {
        Verdict::Pass => GREEN,
        Verdict::Fail => RED,
        Verdict::Incomplete => YELLOW,
    };
    let (verdict, totals) = (wording::verdict(report), wording::totals(report));
    page.line(0, &format!("{style}{verdict}{style:#}  {totals}"));
    page.text
}

/// The failures and warnings alone.
pub fn findings(checks: &[Check]) -> String {
    let mut page = Page::default();
    page.findings(checks);
    page.text
}

pub fn uncoloured(report: &Report) -> String {
    strip(&render(report))
}

/// A check's message, evidence and hint, without colours.
pub fn detail(check: &Check) -> String {
    let mut page = Page::default();
    page.check(0, check);
    strip(&page.text)
}

/// The verdict, the strategy, the points and the notes, without colours.
pub fn summary(report: &Report) -> String {
    let mut page = Page::default();
    page.prose(0, &wording::run(report));
    page.prose(0, &format!("{}  {}", wording::verdict(report), wording::totals(report)));
    page.list(&t!("report.understood"), &report.understood);
    page.coverage(report);
    page.strategy(report);
    page.points(report);
    page.list(&t!("report.review"), &wording::further_review(report));
    page.list(&t!("report.notes"), &report.notes);
    strip(&page.text)
}

fn strip(coloured: &str) -> String {
    anstream::adapter::strip_str(coloured).to_string()
}

#[derive(Default)]
struct Page {
    text: String,
}

impl Page {
    fn findings(&mut self, checks: &[Check]) {
        for check in wording::findings(checks) {
            self.gap();
            let style = if check.status == Status::Fail { RED } else { YELLOW };
            self.heading(style, &format!("{} {}", wording::status(check.status), check.id));
            self.check(INDENT, check);
        }
    }

    /// Adds a line that is already harmless.
    fn line(&mut self, indent: usize, line: &str) {
        self.text += format!("{:indent$}{line}", "").trim_end();
        self.text.push('\n');
    }

    fn gap(&mut self) {
        if !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn heading(&mut self, style: Style, text: &str) {
        self.line(0, &format!("{style}{}{style:#}", visible::line(text)));
    }

    fn prose(&mut self, indent: usize, text: &str) {
        self.item(indent, "", text);
    }

    /// Prose whose later lines hang under the end of `label`.
    fn item(&mut self, indent: usize, label: &str, text: &str) {
        let hanging = indent + label.width();
        let lines = visible::wrap(&visible::lines(text), WIDTH.saturating_sub(hanging));
        for (index, line) in lines.iter().enumerate() {
            match index {
                0 => self.line(indent, &format!("{label}{line}")),
                _ => self.line(hanging, line),
            }
        }
    }

    fn list(&mut self, heading: &str, items: &[impl AsRef<str>]) {
        if !items.is_empty() {
            self.gap();
            self.heading(BOLD, heading);
            items.iter().for_each(|item| self.item(INDENT, "- ", item.as_ref()));
        }
    }

    fn check(&mut self, indent: usize, check: &Check) {
        self.prose(indent, &check.message);
        if let Some(location) = check.location {
            self.prose(indent, &wording::location(location));
        }
        if let Some(cost) = wording::cost(check) {
            self.prose(indent, &cost);
        }
        if let Some(evidence) = &check.evidence {
            self.evidence(indent, evidence);
        }
        if let Some(hint) = &check.hint {
            if check.evidence.is_some() {
                self.gap();
            }
            self.prose(indent, &t!("report.hint", hint = hint));
        }
    }

    fn evidence(&mut self, indent: usize, evidence: &Evidence) {
        self.gap();
        evidence::lines(evidence, WIDTH - indent).iter().for_each(|line| self.line(indent, line));
    }

    fn passes(&mut self, report: &Report) {
        let tally = |category: Category| {
            let checks = report.checks.iter().filter(|check| check.category == category);
            let judged = checks.clone().filter(|check| check.status != Status::Skip).count();
            let passed = checks.filter(|check| check.status == Status::Pass).count();
            (judged > 0).then(|| format!("{} {passed}/{judged}", category.name()))
        };
        let tallies: Vec<String> = Category::ALL.into_iter().filter_map(tally).collect();
        if wording::count(report, Status::Pass) > 0 {
            self.prose(0, &t!("report.passed", categories = tallies.join(", ")));
        }
    }

    fn coverage(&mut self, report: &Report) {
        let tried = |board: &&Coverage| board.won.len() + board.missed.len();
        let boards: Vec<&Coverage> = report.coverage.iter().filter(|it| tried(it) > 0).collect();
        let Some(most) = boards.iter().copied().max_by_key(tried) else { return };
        if boards.len() > 1 {
            self.prose(0, &wording::coverage_in_all(&boards));
        }
        self.prose(0, &wording::coverage(most));
    }

    fn strategy(&mut self, report: &Report) {
        if report.score.ignores_strength {
            return;
        }
        self.prose(0, &wording::strategy(report.strategy.as_ref()));
        let Some(rating) = &report.strategy else { return };
        self.prose(INDENT, &wording::tallies(rating).join(" "));
        // Past the first step, a missed move is no longer news to a beginner.
        if let Some(example) = rating.example.as_ref().filter(|_| rating.level == PlayLevel::Random)
        {
            self.prose(INDENT, &t!("report.strategy.example"));
            self.evidence(INDENT, example);
        }
    }

    fn points(&mut self, report: &Report) {
        self.heading(BOLD, &wording::points(&report.score));
        for (points, reason) in wording::score_lines(&report.score) {
            self.item(INDENT, &format!("{points:>5}  "), reason);
        }
        self.list(&t!("report.unsettled"), &report.unsettled);
    }
}
