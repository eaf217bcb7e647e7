//! Fills in Moodle's offline grading worksheet.

use super::row::Row;
use super::sheet;
use super::table::Table;
use crate::class::names::{self, is_number};
use anyhow::{Context, Result, ensure};
use grader_core::messages::number;
use std::collections::HashMap;

const IDENTIFIER: &[&str] = &["identifier", "identifikátor"];
const GRADE: &[&str] = &["grade", "známka", "hodnocení", "hodnotenie"];
const MAXIMUM: &[&str] = &["maximum grade", "maximální známka", "maximálna známka"];

pub struct Worksheet {
    table: Table,
    identifier: usize,
    grade: usize,
}

impl Worksheet {
    pub fn parse(text: &str, title: Option<&str>) -> Result<Worksheet> {
        let titles = title.as_ref().map_or(GRADE, std::slice::from_ref);
        let lacking =
            || format!("it has no column {}; name the grade's with --moodle-column", titles[0]);
        let table = Table::find(text, &[IDENTIFIER, titles])?.with_context(lacking)?;
        let grade = table.header.column(titles).with_context(lacking)?;
        let identifier = table.header.column(IDENTIFIER).unwrap_or(0);
        let has_participants =
            table.rows.iter().any(|row| participant(row.cell(Some(identifier))).is_some());
        ensure!(has_participants, "it has no identifier such as \"Participant 123\"");
        Ok(Worksheet { table, identifier, grade })
    }

    /// The worksheet with the points, and what the teacher should know before uploading it.
    pub fn fill(&self, rows: &[Row]) -> Result<(Vec<u8>, Vec<String>)> {
        let mut unplaced: HashMap<String, Vec<&Row>> = HashMap::new();
        for row in rows.iter().filter(|row| row.points_to_export().is_some()) {
            let id = row.member.student.as_ref().map_or("", |student| &student.id);
            unplaced.entry(names::plain_id(id)).or_default().push(row);
        }
        let mut warnings = Vec::new();
        let maximum = self.table.header.column(MAXIMUM);
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        writer.write_record(&self.table.header.cells)?;
        for line in &self.table.rows {
            let mut cells: Vec<String> = line.cells.iter().map(|cell| pass_on(cell)).collect();
            cells.resize(self.table.header.cells.len(), String::new());
            let id = participant(line.cell(Some(self.identifier))).map(names::plain_id);
            if let Some(id) = id
                && let Some(&[row]) = unplaced.get(&id).map(Vec::as_slice)
                && !names::disagree(&row.member.name, &line.cells.join(" "))
            {
                unplaced.remove(&id);
                cells[self.grade] = row.points_to_export().map(number).unwrap_or_default();
                let most = line.cell(maximum).replace(',', ".").parse().unwrap_or(row.max);
                if most != row.max && warnings.is_empty() {
                    let ours = row.max;
                    warnings
                        .push(format!("Moodle's maximum is {most}, but the rubric's is {ours}."));
                }
            }
            writer.write_record(cells)?;
        }
        warnings.extend(super::left_out("the worksheet", unplaced.into_values().flatten()));
        Ok((writer.into_inner()?, warnings))
    }
}

/// The number in `Participant 123`, in any language.
fn participant(identifier: &str) -> Option<&str> {
    identifier
        .rsplit(|character: char| !character.is_ascii_digit())
        .next()
        .filter(|it| is_number(it))
}

/// Moodle must get its own cells back as they were, such as `-` for no date.
fn pass_on(cell: &str) -> String {
    let may_be_formula = cell.len() > 1 && cell.trim_start().starts_with(['=', '+', '-', '@']);
    if may_be_formula { sheet::text(cell) } else { cell.to_owned() }
}
