//! From the stored results, the teacher's tables and the desk's decisions to all that is handed out.

mod baselines;
mod canvas;
mod decided;
pub mod exports;
pub mod feedback;
mod given;
mod grade;
mod highlight;
mod late;
mod moodle;
mod notebook;
mod overrides;
pub mod overview;
mod roster;
pub mod row;
mod sheet;
pub mod source;
mod summary;
mod table;
pub mod tables;

pub use grade::Grade;
pub use roster::Member;
pub use summary::slugs_in_sheet;
pub use tables::{Options, Tables};

use super::decisions::Decisions;
use super::manifest::Manifest;
use super::names;
use super::store::{self, Store};
use super::student::Student;
use anyhow::{Context, Result};
use baselines::Baselines;
use canvas::Canvas;
use moodle::Worksheet;
use notebook::Notebook;
use row::{Kind, Row, Standing, commonest};
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::process::ExitCode;

#[derive(Clone)]
pub struct Gradebook {
    pub manifest: Manifest,
    /// In a shard, only those whom it grades.
    pub members: Vec<Member>,
    pub decisions: Decisions,
    /// About the tables.
    pub warnings: Vec<String>,
    tables: Tables,
    baselines: Baselines,
    late: Option<late::Policy>,
    worksheet: Option<Worksheet>,
    canvas: Option<Canvas>,
    notebook: Option<Notebook>,
    /// The file that the overrides pick for a student, by slug.
    picks: HashMap<String, String>,
}

impl Gradebook {
    /// Reads and checks the teacher's tables, and what `folder` holds of their decisions.
    pub fn prepare(manifest: &Manifest, tables: Tables, folder: &Path) -> Result<Gradebook> {
        let students: Vec<Student> = manifest.everyone().cloned().collect();
        let mut members = match &tables.roster {
            Some(roster) => roster::join(&students, roster.parse(roster::parse)?),
            None => students.iter().map(Member::of).collect(),
        };
        members.sort_by_cached_key(|it| (names::words(&it.name), it.id.clone(), it.name.clone()));
        let absent: HashSet<&String> = manifest.absent.iter().map(|it| &it.slug).collect();
        for member in &mut members {
            member.is_absent = member.student.as_ref().is_some_and(|it| absent.contains(&it.slug));
        }
        let (own, of_shards) = (tables.own_overrides(folder)?, tables.shard_overrides(folder)?);
        let mut warnings = overrides::apply(&own, &of_shards, &mut members)?;
        let late = manifest.assignments.first().and_then(|assignment| assignment.late.as_ref());
        let late = late.map(|late| late::Policy::new(late, &members, &mut warnings)).transpose()?;
        let picks = members
            .iter()
            .filter_map(|it| Some((it.student.as_ref()?.slug.clone(), it.given.file.clone()?)));
        let picks = picks.collect();
        let shard = manifest.shard();
        if shard.count > 1 {
            members
                .retain(|it| it.is_absent || it.student.as_ref().is_some_and(|it| shard.holds(it)));
        }
        let worksheet = tables.moodle.as_ref().map(|it| {
            it.parse(|text| Worksheet::parse(text, tables.moodle_column.as_deref(), &students))
        });
        let canvas = tables
            .canvas
            .as_ref()
            .map(|it| it.parse(|text| Canvas::parse(text, tables.canvas_column.as_deref())));
        let notebook = tables.notebook.as_ref().map(|it| {
            it.parse(|text| Notebook::parse(text, tables.notebook_column.map(usize::from)))
        });
        Ok(Gradebook {
            worksheet: worksheet.transpose()?,
            canvas: canvas.transpose()?,
            notebook: notebook.transpose()?,
            manifest: manifest.clone(),
            decisions: Decisions::read(folder, manifest)?,
            baselines: Baselines::read(folder),
            members,
            warnings,
            tables,
            late,
            picks,
        })
    }

    pub fn pick(&self, student: &Student) -> Option<String> {
        self.picks.get(&student.slug).cloned()
    }

    pub fn has_late_policy(&self) -> bool {
        self.late.is_some()
    }

    /// Takes over what a shard knows of the results that its overrides were written for.
    pub fn adopt_baselines(&mut self, shard: &Path) {
        self.baselines.adopt(shard);
    }

    /// Keeps the tables, and the results that new overrides were written for.
    pub fn remember(&mut self, store: &Store) -> Result<()> {
        self.tables.save(store)?;
        self.note_new_overrides(store)
    }

    pub fn note_new_overrides(&mut self, store: &Store) -> Result<()> {
        self.baselines.note_new(&self.members, &store.root);
        self.baselines.save(store)
    }

    /// Writes every page and table, with one full result in memory at a time.
    pub fn publish(mut self, store: &Store) -> Result<ExitCode> {
        self.note_new_overrides(store)?;
        self.decisions = Decisions::read(&store.root, &self.manifest)?;
        let before = summary::read_sheet(&store.root).unwrap_or_default();
        let rows = self.members.iter().map(|member| self.write_pages(member, store));
        let mut rows = rows.collect::<Result<Vec<Row>>>()?;
        compare_with_class(&mut rows);
        let of_exports = self.write_sheets(&rows, store)?;
        let warnings = [&self.warnings[..], &self.decisions.warnings, &of_exports].concat();
        summary::tell(&rows, &before, &warnings, &store.root);
        Ok(match rows.iter().all(|row| row.error.is_none()) {
            true => ExitCode::SUCCESS,
            false => ExitCode::from(crate::console::COULD_NOT_GRADE),
        })
    }

    pub fn write_pages(&self, member: &Member, store: &Store) -> Result<Row> {
        let Some(student) = &member.student else { return Ok(self.missing(member)) };
        let record = store::read_record(&store.root, student);
        let record = record.with_context(|| format!("the result of {} is gone", student.slug))?;
        let grade = self.grade(member, &record);
        feedback::write(&grade, &record, self.assignment_of(&record), store)?;
        Ok(grade.row)
    }

    /// Writes the class's page and the exports, and returns their warnings.
    pub fn write_sheets(&self, rows: &[Row], store: &Store) -> Result<Vec<String>> {
        store.write("index.html", overview::render(rows, &self.manifest))?;
        self.write_exports(rows, store)
    }
}

/// Fills in what only the whole class shows.
pub fn compare_with_class(rows: &mut [Row]) {
    let graded = rows.iter().filter(|row| row.standing != Standing::Missing);
    let max = graded.map(|row| row.max).reduce(f64::max);
    let played = rows.iter().filter_map(|row| row.findings.as_ref()).filter(|it| it.played);
    let usual = commonest(played.map(|it| it.game.as_str())).first().map(|it| it.0.to_owned());
    for row in rows {
        if let Some(max) = max.filter(|_| row.standing == Standing::Missing) {
            row.max = max;
        }
        if let (Some(findings), Some(usual)) = (&row.findings, &usual)
            && findings.played
            && findings.game != *usual
            && !row.is_settled
        {
            let text = format!("It plays {}; most play {usual}.", findings.game);
            if row.questions.iter().all(|question| question.text != text) {
                row.ask(Kind::Unsure, text, row.points.unwrap_or(0.0));
            }
        }
    }
}
