//! `grader report` and `grader schema`.

use crate::console::print;
use anyhow::{Context, Result, ensure};
use grader_core::messages::Language;
use grader_core::report::{Format, json, render};
use grader_core::result::{Report, SCHEMA};

use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// What `grader check --format json` printed
    result: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Leave out what is meant for a teacher, and what hidden fixtures would reveal
    #[arg(long)]
    for_student: bool,
    /// The language of the headings [default: the locale's, or English]
    #[arg(long)]
    lang: Option<Language>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    crate::console::speak(args.lang);
    let report = load(&args.result)
        .with_context(|| format!("cannot read the result {}", args.result.display()))?;
    let report = if args.for_student { report.for_student() } else { report };
    print(&render(&report, args.format))
}

/// Prints the JSON Schema of the result.
pub fn schema() -> Result<ExitCode> {
    print(&json(&schemars::schema_for!(Report)))
}

fn load(path: &Path) -> Result<Report> {
    let bytes = std::fs::read(path)?;
    let text = piskvorky::decoding::decode(&bytes, None).text;
    let value: serde_json::Value = serde_json::from_str(&text).context("it is not JSON")?;
    ensure!(value["schema"] == SCHEMA, "its schema is {}, not {SCHEMA}", value["schema"]);
    Ok(serde_json::from_value(value)?)
}
