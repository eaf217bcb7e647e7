//! One result, many formats.

mod comparison;
mod evidence;
mod github;
mod gradescope;
pub mod html;
mod junit;
mod student;
mod tap;
mod text;
pub mod visible;
mod vpl;
pub mod wording;

pub use github::defuse;
pub use text::findings;
pub use text::uncoloured;

use crate::result::Report;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For a person at a terminal
    #[default]
    Text,
    /// The whole result; `grader schema` describes it
    Json,
    /// JUnit XML, for GitLab and most CI systems
    Junit,
    /// TAP 13
    Tap,
    /// The text, with annotations for GitHub Actions
    Github,
    /// Gradescope's results.json
    Gradescope,
    /// Comments and a grade, for Moodle's VPL
    Vpl,
    /// One page that works offline
    Html,
}

/// The report in that format, ending in a newline. Only `Text` holds escape codes: its
/// own colours, so print it through `anstream`.
pub fn render(report: &Report, format: Format) -> String {
    match format {
        Format::Text => text::render(report),
        Format::Json => json(report),
        Format::Junit => junit::render(report),
        Format::Tap => tap::render(report),
        Format::Github => github::render(report),
        Format::Gradescope => gradescope::render(report),
        Format::Vpl => vpl::render(report),
        Format::Html => html::render(report),
    }
}

/// JSON that is safe to print: it also escapes the controls that JSON allows as they are.
pub fn json(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string_pretty(value).expect("reports have only string keys");
    let mut safe = String::with_capacity(json.len() + 1);
    for character in json.chars() {
        if character != '\n' && visible::is_invisible(character) {
            for unit in character.encode_utf16(&mut [0; 2]) {
                safe += &format!("\\u{unit:04x}");
            }
        } else {
            safe.push(character);
        }
    }
    safe + "\n"
}
