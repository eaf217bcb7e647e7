//! From the stored results and the teacher's tables to all that is handed out.

mod feedback;
mod moodle;
mod notebook;
mod overrides;
mod overview;
mod roster;
mod row;
mod sheet;
mod table;

use super::encoding::Legacy;
use super::store::{self, Manifest, Store, Student};
use super::{names, say};
use anyhow::{Context, Result, ensure};
use moodle::Worksheet;
use notebook::Notebook;
use roster::Member;
use row::{Row, Standing, commonest};
use sheet::Dialect;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const OVERRIDES: &str = "overrides.csv";
const GRADES: &str = "grades.csv";
const EXCEL: &str = "grades-excel.csv";
const MOODLE: &str = "grades-moodle.csv";
const NOTEBOOK: &str = "grades-notebook.txt";

#[derive(clap::Args)]
#[group(id = "gradebook")]
pub struct Options {
    /// A CSV of everyone enrolled, with the columns id and name, to show who handed in nothing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// A CSV of your own grades: id or student, points, remark [default: overrides.csv in --out]
    #[arg(long, value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// Also write grades-excel.csv, with semicolons and decimal commas
    #[arg(long)]
    czech_excel: bool,
    /// Moodle's offline grading worksheet, to fill in as grades-moodle.csv
    #[arg(long, value_name = "FILE")]
    moodle: Option<PathBuf>,
    /// The title of the worksheet's column for the grade [default: Grade or Známka]
    #[arg(long, value_name = "TITLE", requires = "moodle")]
    moodle_column: Option<String>,
    /// The export of an IS MU notebook, to fill in as grades-notebook.txt
    #[arg(long, value_name = "FILE")]
    notebook: Option<PathBuf>,
    /// The export's column for the content, from 1 [default: the empty one at the end]
    #[arg(long, value_name = "N", requires = "notebook")]
    #[arg(value_parser = clap::value_parser!(u8).range(2..))]
    notebook_column: Option<u8>,
    /// Of names and tables that are not Unicode [default: cp852 for names, cp1250 for tables]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Legacy>,
}

impl Options {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.roster, &self.overrides, &self.moodle, &self.notebook].into_iter().flatten()
    }

    fn read<T>(
        &self,
        what: &str,
        path: Option<&Path>,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(path) = path else { return Ok(None) };
        let parsed = table::read(path, self.encoding).and_then(|text| parse(&text));
        parsed.map(Some).with_context(|| format!("cannot use the {what} {}", path.display()))
    }
}

pub struct Gradebook {
    members: Vec<Member>,
    seed: u64,
    is_whole: bool,
    czech_excel: bool,
    worksheet: Option<Worksheet>,
    notebook: Option<Notebook>,
}

impl Gradebook {
    /// Reads and checks the teacher's tables.
    pub fn prepare(manifest: &Manifest, options: &Options, out: &Path) -> Result<Gradebook> {
        for name in [GRADES, EXCEL, MOODLE, NOTEBOOK] {
            let written = out.join(name).canonicalize().ok();
            let is_read = options.files().any(|file| file.canonicalize().ok() == written);
            ensure!(
                written.is_none() || !is_read,
                "each run writes {name} anew; give a copy of it"
            );
        }
        let mut members = match options.read("roster", options.roster.as_deref(), roster::parse)? {
            Some(roster) => roster::join(&manifest.students, roster),
            None => manifest.students.iter().map(Member::of).collect(),
        };
        members.sort_by_cached_key(|it| (names::words(&it.name), it.id.clone(), it.name.clone()));
        let beside = Some(out.join(OVERRIDES)).filter(|path| path.exists());
        let overrides = options.overrides.as_deref().or(beside.as_deref());
        options.read("overrides", overrides, |text| overrides::apply(text, &mut members))?;
        let worksheet = options.read("worksheet", options.moodle.as_deref(), |text| {
            Worksheet::parse(text, options.moodle_column.as_deref())
        })?;
        let notebook = options.read("notebook export", options.notebook.as_deref(), |text| {
            Notebook::parse(text, options.notebook_column.map(usize::from))
        })?;
        let (seed, czech_excel) = (manifest.seed, options.czech_excel);
        Ok(Gradebook { members, seed, is_whole: true, czech_excel, worksheet, notebook })
    }

    /// Narrows it to one shard.
    pub fn keep_only<'a>(&mut self, students: impl Iterator<Item = &'a Student>) {
        let slugs: HashSet<&String> = students.map(|student| &student.slug).collect();
        self.members.retain(|it| it.student.as_ref().is_some_and(|it| slugs.contains(&it.slug)));
        self.is_whole = false;
    }

    /// Writes every page and table, with one full result in memory at a time.
    pub fn publish(mut self, store: &Store) -> Result<ExitCode> {
        let mut rows = Vec::new();
        for member in std::mem::take(&mut self.members) {
            let Some(student) = &member.student else {
                rows.push(Row::missing(member));
                continue;
            };
            let record = store::read_record(&store.root, student);
            let record =
                record.with_context(|| format!("the result of {} is gone", student.slug))?;
            let row = Row::new(member, &record);
            feedback::write(&row, &record, store)?;
            rows.push(row);
        }
        compare_with_class(&mut rows);
        store.write(GRADES, sheet::render(&rows, Dialect::Plain)?)?;
        store.write("index.html", overview::render(&rows, self.seed, self.is_whole))?;
        let warnings = self.export(&rows, store)?;
        summarise(&rows, &warnings, store);
        let is_complete = rows.iter().all(|row| row.standing != Standing::Error);
        Ok(if is_complete {
            ExitCode::SUCCESS
        } else {
            ExitCode::from(crate::console::COULD_NOT_GRADE)
        })
    }

    fn export(&self, rows: &[Row], store: &Store) -> Result<Vec<String>> {
        let excel = || Ok::<_, anyhow::Error>((sheet::render(rows, Dialect::CzechExcel)?, vec![]));
        let notebook = self.notebook.as_ref().map(|notebook| notebook.fill(rows));
        let mut all_warnings = Vec::new();
        for (name, export) in [
            (EXCEL, self.czech_excel.then(excel).transpose()?),
            (MOODLE, self.worksheet.as_ref().map(|worksheet| worksheet.fill(rows)).transpose()?),
            (NOTEBOOK, notebook.map(|(text, warnings)| (text.into_bytes(), warnings))),
        ] {
            if let Some((content, warnings)) = export {
                store.write(name, content)?;
                all_warnings.extend(warnings);
            } else if store.root.join(name).exists() {
                all_warnings
                    .push(format!("{name} is from an earlier run, and may be out of date."));
            }
        }
        let held_back = rows.iter().filter(|row| row.points() != row.points_to_export());
        let titles: Vec<_> = held_back.map(|row| row.member.title()).collect();
        if !titles.is_empty() && (self.worksheet.is_some() || self.notebook.is_some()) {
            let titles = titles.join(", ");
            all_warnings.push(format!("Too little was seen to export points for: {titles}."));
        }
        Ok(all_warnings)
    }
}

/// Fills in what only the whole class shows.
fn compare_with_class(rows: &mut [Row]) {
    let max = rows.iter().map(|row| row.max).fold(0.0, f64::max);
    let played = rows.iter().filter_map(|row| row.findings.as_ref()).filter(|it| it.played);
    let usual = commonest(played.map(|it| it.game.as_str())).first().map(|it| it.0.to_owned());
    for row in rows {
        if row.standing == Standing::Missing {
            row.max = max;
        }
        if let (Some(findings), Some(usual)) = (&mut row.findings, &usual)
            && findings.played
            && findings.game != *usual
        {
            findings.review.push(format!("It plays {}; most play {usual}.", findings.game));
        }
    }
}

fn summarise(rows: &[Row], warnings: &[String], store: &Store) {
    say(&overview::standings(rows));
    for row in rows.iter().filter(|row| row.standing == Standing::Unusable).take(10) {
        say(&format!("No points for {}: {}", row.member.title(), row.notes.join(" ")));
    }
    let mut provisional: Vec<_> = rows.iter().filter(|row| row.is_provisional()).collect();
    provisional.sort_by_key(|row| row.points_to_export().is_some());
    for row in provisional.into_iter().take(10) {
        say(&format!(
            "Provisional points for {}: {}",
            row.member.title(),
            row.all_notes().join(" ")
        ));
    }
    for (error, count) in commonest(rows.iter().filter_map(|it| it.error.as_deref())).iter().take(5)
    {
        let error = grader_core::report::visible::line(error);
        eprintln!(
            "grader: could not grade {count} of them: {}",
            grader_core::report::defuse(&error)
        );
    }
    warnings.iter().for_each(|warning| say(&format!("Warning: {warning}")));
    say(&format!("Open {}", store.root.join("index.html").display()));
}

/// Names those who have points that an export has no line for.
fn left_out<'a>(export: &str, rows: impl Iterator<Item = &'a Row>) -> Option<String> {
    let mut titles: Vec<String> = rows.map(|row| row.member.title()).collect();
    titles.sort();
    (!titles.is_empty()).then(|| format!("No line of {export} fits: {}.", titles.join(", ")))
}
