//! JUnit XML, as GitLab reads it.

use super::{text, visible, wording};
use crate::result::{Check, Report, Status, Verdict};

pub fn render(report: &Report) -> String {
    let skipped = wording::count(report, Status::Skip) + wording::count(report, Status::Unreached);
    // Without a case of its own, an incomplete check would look like a passed one.
    let errors = usize::from(report.verdict == Verdict::Incomplete);
    let totals = format!(
        r#"name="{}" tests="{}" failures="{}" errors="{errors}" time="{:.3}""#,
        attribute(&report.game),
        report.checks.len() + errors,
        wording::count(report, Status::Fail),
        report.seconds,
    );
    let properties = [
        ("submission", report.submission.clone()),
        ("seed", report.seed.to_string()),
        ("points", crate::messages::number(report.score.points)),
        ("max", crate::messages::number(report.score.max)),
        ("verdict", report.verdict.name().to_owned()),
        ("provisional", report.score.provisional.to_string()),
    ];
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    // Jenkins's schema allows `skipped` on the inner element only.
    xml += &format!("<testsuites {totals}>\n  <testsuite {totals} skipped=\"{skipped}\">\n");
    xml += "    <properties>\n";
    for (name, value) in properties {
        xml += &format!("      <property name=\"{name}\" value=\"{}\"/>\n", attribute(&value));
    }
    xml += "    </properties>\n";
    xml.extend(report.checks.iter().map(case));
    if errors > 0 {
        let error = format!("<error message=\"{}\"/>", attribute(&report.unsettled.join(" ")));
        xml += &format!(
            "    <testcase classname=\"grader\" name=\"incomplete\" time=\"0\">{error}</testcase>\n"
        );
    }
    xml += &format!("    <system-out>{}</system-out>\n", escape(&text::summary(report)));
    xml + "  </testsuite>\n</testsuites>\n"
}

fn case(check: &Check) -> String {
    let (message, detail) = (attribute(&check.message), escape(&text::detail(check)));
    let status = escape(&wording::status(check.status));
    let outcome = match check.status {
        Status::Pass => String::new(),
        Status::Fail => format!("<failure message=\"{message}\">{detail}</failure>"),
        Status::Warn => format!("<system-out>{status}: {detail}</system-out>"),
        Status::Unreached | Status::Skip => {
            format!("<skipped message=\"{status}: {message}\">{detail}</skipped>")
        }
    };
    let (class, name) = (check.category.name(), attribute(&check.id));
    format!("    <testcase classname=\"{class}\" name=\"{name}\" time=\"0\">{outcome}</testcase>\n")
}

fn attribute(text: &str) -> String {
    escape(&visible::line(text))
}

/// Only for harmless text: XML has no escape for NUL or ESC.
fn escape(text: &str) -> String {
    maud::html! { (text) }.into_string()
}
