//! The files for other systems.

use super::Gradebook;
use super::row::Row;
use super::sheet::{self, Dialect};
use crate::class::names::is_number;
use crate::class::store::Store;
use crate::class::student::Student;
use anyhow::{Context, Result};
use std::io::{Cursor, Write};
use std::path::Path;
use zip::write::{SimpleFileOptions, ZipWriter};

pub const GRADES: &str = "grades.csv";
const EXCEL: &str = "grades-excel.csv";
const MOODLE: &str = "grades-moodle.csv";
const CANVAS: &str = "grades-canvas.csv";
const NOTEBOOK: &str = "grades-notebook.txt";
pub const FEEDBACK: &str = "feedback.zip";
pub const NAMES: [&str; 6] = [GRADES, EXCEL, MOODLE, CANVAS, NOTEBOOK, FEEDBACK];

/// A file's content, and what the teacher should know before using it.
pub type Export = (Vec<u8>, Vec<String>);

impl Gradebook {
    /// The option that an export needs and the run was not given.
    pub fn lacking_option(&self, name: &str) -> Option<&'static str> {
        match name {
            MOODLE if self.worksheet.is_none() => Some("--moodle"),
            CANVAS if self.canvas.is_none() => Some("--canvas"),
            NOTEBOOK if self.notebook.is_none() => Some("--notebook"),
            _ => None,
        }
    }

    /// None where the table that it fills in was not given. The feedback is read from `folder`.
    pub fn export(&self, name: &str, rows: &[Row], folder: &Path) -> Result<Option<Export>> {
        let export = match name {
            GRADES => return Ok(Some((sheet::render(rows, Dialect::Plain)?, vec![]))),
            EXCEL => return Ok(Some((sheet::render(rows, Dialect::CzechExcel)?, vec![]))),
            FEEDBACK => return self.feedback_zip(rows, folder).map(Some),
            MOODLE => self.worksheet.as_ref().map(|it| it.fill(rows)).transpose()?,
            CANVAS => self.canvas.as_ref().map(|it| it.fill(rows)).transpose()?,
            NOTEBOOK => self
                .notebook
                .as_ref()
                .map(|it| it.fill(rows))
                .map(|(text, said)| (text.into(), said)),
            _ => None,
        };
        let held_back = rows.iter().filter(|row| row.points != row.points_to_export());
        let titles = held_back.map(|row| row.member.title()).collect();
        let warning = sheet::list("Too little was seen or decided to export points for", titles);
        Ok(export.map(|(content, said)| (content, said.into_iter().chain(warning).collect())))
    }

    /// Writes those that the run asked for, and returns their warnings.
    pub fn write_exports(&self, rows: &[Row], store: &Store) -> Result<Vec<String>> {
        let mut all_warnings = Vec::new();
        for name in NAMES {
            let is_wanted = match name {
                EXCEL => self.tables.czech_excel,
                FEEDBACK => self.tables.feedback_zip,
                _ => true,
            };
            if let Some((content, mut warnings)) =
                is_wanted.then(|| self.export(name, rows, &store.root)).transpose()?.flatten()
            {
                store.write(name, content)?;
                warnings.retain(|warning| !all_warnings.contains(warning));
                all_warnings.extend(warnings);
            } else if store.root.join(name).exists() {
                all_warnings
                    .push(format!("{name} is from an earlier run, and may be out of date."));
            }
        }
        Ok(all_warnings)
    }

    /// The name and the number under which Moodle knows each person whose work this is.
    fn participants<'a>(&'a self, student: &'a Student) -> Vec<(&'a str, &'a str)> {
        match &self.worksheet {
            Some(worksheet) => worksheet.participants(student),
            None if is_number(&student.id) => vec![(&student.name, &student.id)],
            None => Vec::new(),
        }
    }

    pub fn feedback_warnings(&self, rows: &[Row]) -> Vec<String> {
        let lacks_number = |row: &&Row| {
            row.member.student.as_ref().is_some_and(|it| self.participants(it).is_empty())
        };
        let titles = rows.iter().filter(lacks_number).map(|row| row.member.title()).collect();
        Vec::from_iter(sheet::list(
            "feedback.zip lacks those who have no number from Moodle",
            titles,
        ))
    }

    fn feedback_zip(&self, rows: &[Row], folder: &Path) -> Result<Export> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for student in rows.iter().filter_map(|row| row.member.student.as_ref()) {
            let path = folder.join(format!("feedback/{}.html", student.slug));
            let page =
                std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            for (name, id) in self.participants(student) {
                // Moodle splits the name at `_`, and skips one that begins with `.` or `~`.
                let name = name.replace(|it: char| "_/\\".contains(it) || it.is_control(), " ");
                let name =
                    Some(name.trim_start_matches(['.', '~', ' '])).filter(|it| !it.is_empty());
                let inside = format!(
                    "{}_{id}_assignsubmission_file/feedback.html",
                    name.unwrap_or("Participant")
                );
                zip.start_file(inside, SimpleFileOptions::default())?;
                zip.write_all(&page)?;
            }
        }
        Ok((zip.finish()?.into_inner(), self.feedback_warnings(rows)))
    }
}
