//! `grader explain`: what a check looks for.

use crate::console::print;
use anyhow::{Result, bail};
use grader_core::judge::catalogue::{about, all_ids, hint};
use grader_core::messages::{Language, t};
use grader_core::report::visible;
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  grader explain win.edges\n  grader explain validation")]
pub struct Args {
    /// A check's id, or a category [default: all]
    check: Option<String>,
    /// The language [default: the locale's, or English]
    #[arg(long)]
    lang: Option<Language>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    crate::console::speak(args.lang);
    let ids = all_ids();
    let Some(wanted) = args.check else {
        let width = ids.iter().map(String::len).max().unwrap_or(0);
        return print(
            &ids.iter().map(|id| format!("{id:width$}  {}\n", about(id))).collect::<String>(),
        );
    };
    let is_meant = |id: &&String| **id == wanted || id.starts_with(&format!("{wanted}."));
    let explain = |id: &String| {
        format!(
            "{id}\n  {}\n  {}\n",
            t!("explain.about", about = about(id)),
            t!("explain.hint", hint = hint(id))
        )
    };
    let explained: Vec<_> = ids.iter().filter(is_meant).map(explain).collect();
    if explained.is_empty() {
        let nearest =
            ids.iter().min_by_key(|id| strsim::levenshtein(id, &wanted)).map_or("", String::as_str);
        bail!(t!("explain.unknown", check = visible::line(&wanted), nearest = nearest));
    }
    print(&explained.join("\n"))
}
