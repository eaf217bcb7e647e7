//! Fills in the export of Canvas's gradebook. Only this assignment's column is written, so the
//! import cannot put old grades back into the others.

use super::row::Row;
use super::table::Table;
use super::{roster, sheet};
use crate::class::names::{self, is_number, plain_id};
use anyhow::{Context, Result, bail};
use grader_core::messages::number;
use std::collections::HashMap;

const WHO: [&str; 6] =
    ["student", "id", "sis user id", "sis login id", "integration id", "section"];
/// The name that anonymous grading gives everyone. Its codes are not the gradebook's ids.
const ANONYMOUS: &str = "anon";

#[derive(Clone)]
pub struct Canvas {
    table: Table,
    id: usize,
    grade: usize,
}

impl Canvas {
    pub fn parse(text: &str, title: Option<&str>) -> Result<Canvas> {
        let lacking = "it has no column ID; export it from Canvas's gradebook";
        let table = Table::find(text, &[&["student"], &["id"]])?.context(lacking)?;
        let id = table.header.column(&["id"]).context(lacking)?;
        // Canvas would make a new assignment of a title that it does not know.
        let titles = table.header.cells.iter().enumerate();
        let all: Vec<_> =
            titles.filter_map(|(at, cell)| Some((at, cell, assignment(cell)?))).collect();
        let is_wanted = |(_, whole, name): &&(usize, &String, &str)| {
            title.is_none_or(|it| {
                [whole.as_str(), name].map(names::words).contains(&names::words(it))
            })
        };
        let grade = match all.iter().filter(is_wanted).collect::<Vec<_>>()[..] {
            [&(column, ..)] => column,
            _ if all.is_empty() => bail!("it has no assignment, with a title such as HW4 (55)"),
            _ => {
                let titles: Vec<&str> = all.iter().map(|(_, whole, _)| whole.as_str()).collect();
                bail!("name one of its assignments with --canvas-column: {}", titles.join(", "))
            }
        };
        Ok(Canvas { table, id, grade })
    }

    /// The file to import, and what the teacher should know first.
    pub fn fill(&self, rows: &[Row]) -> Result<(Vec<u8>, Vec<String>)> {
        let header = &self.table.header;
        let (mut unplaced, mut nameless) = (HashMap::<String, Vec<&Row>>::new(), Vec::new());
        for row in rows.iter().filter(|row| row.points_to_export().is_some()) {
            let id = row.member.student.as_ref().map(|it| &it.id).filter(|id| !id.is_empty());
            match plain_id(id.unwrap_or(&row.member.id)) {
                id if id.is_empty() || row.member.name == ANONYMOUS => nameless.push(row),
                id => unplaced.entry(id).or_default().push(row),
            }
        }
        let mut columns: Vec<usize> = WHO.iter().filter_map(|it| header.column(&[it])).collect();
        columns.sort_unstable();
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let (mut warnings, mut replaced) = (Vec::new(), Vec::new());
        for line in std::iter::once(header).chain(&self.table.rows) {
            let raw =
                |&column: &usize| sheet::guard(line.raw.get(column).map_or("", String::as_str));
            let (name, id) =
                (line.cell(header.column(roster::NAME)), plain_id(line.cell(Some(self.id))));
            let (old, mut grade) = (line.cell(Some(self.grade)), raw(&self.grade));
            if let Some(&[row]) = unplaced.get(&id).map(Vec::as_slice)
                && let Some(points) = row.points_to_export()
                && !names::disagree(&row.member.name, name)
            {
                unplaced.remove(&id);
                replaced.extend(sheet::replacement(name, old, points));
                grade = number(points);
            } else if let Some(first) = rows.first().filter(|_| name == "Points Possible") {
                warnings.extend(sheet::other_maximum("Canvas", old, first.max));
            }
            writer.write_record(columns.iter().map(raw).chain([grade]))?;
        }
        warnings.extend(sheet::list("Grades in Canvas's gradebook are replaced", replaced));
        let left = unplaced.into_values().flatten().chain(nameless);
        warnings.extend(sheet::left_out("Canvas's gradebook", left));
        Ok((writer.into_inner()?, warnings))
    }
}

/// The `HW4` of `HW4 (55)`.
fn assignment(title: &str) -> Option<&str> {
    let (name, id) = title.trim().strip_suffix(')')?.rsplit_once(" (")?;
    is_number(id).then_some(name)
}
