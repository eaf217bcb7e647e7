//! Fills in the export of an IS MU notebook, which adds up every `*NUMBER` as points.

use super::row::Row;
use super::{roster, sheet, table};
use crate::class::names::{self, is_number, plain_id};
use anyhow::{Context, Result, bail, ensure};
use grader_core::messages::number;
use grader_core::report::visible;
use std::collections::HashMap;

/// IS MU's own two, then those of a spreadsheet that saved it again.
const SEPARATORS: [u8; 5] = [b'\t', b':', b';', b',', b'|'];
const CONTENT: &[&str] = &["obsah", "obsah bloku", "content"];

#[derive(Clone)]
pub struct Notebook {
    separator: char,
    header: Option<table::Row>,
    lines: Vec<table::Row>,
    width: usize,
    content: usize,
}

impl Notebook {
    /// `column` counts from 1.
    pub fn parse(text: &str, column: Option<usize>) -> Result<Notebook> {
        let is_student =
            |row: &table::Row| is_number(&plain_id(row.cell(Some(0)))) && row.cells.len() > 1;
        let readings = SEPARATORS.into_iter().rev().map(|it| (it, table::split(text, it)));
        let students = |rows: &[table::Row]| rows.iter().filter(|row| is_student(row)).count();
        let best = readings.max_by_key(|(_, (rows, _))| students(rows));
        let (separator, (mut rows, unclosed)) = best.expect("there are separators");
        if let Some(line) = unclosed {
            bail!("line {line} opens a quote that is never closed");
        }
        let first =
            rows.iter().position(is_student).context("no line begins with a student's number")?;
        let mut lines = rows.split_off(first);
        lines.retain(is_student);
        let header =
            rows.into_iter().rfind(|row| row.cells.len() > 1 && row.column(roster::ID) == Some(0));
        let width = match &header {
            Some(header) => header.width(),
            None => lines.iter().map(|line| line.cells.len()).min().unwrap_or(0),
        };
        // The import overwrites for good, so a column that holds something is never guessed.
        let used = lines.iter().map(table::Row::width).max().unwrap_or(0);
        let blank =
            (used < width).then_some(used).filter(|_| header.is_none() || used + 1 == width);
        let named = header.as_ref().and_then(|header| header.column(CONTENT));
        let content = column.map(|column| column - 1).or(named).or(blank);
        let content =
            content.context("say which column holds the content, with --notebook-column")?;
        ensure!(
            content <= width,
            "it has only {width} columns, and --notebook-column is {}",
            content + 1
        );
        // Colons in an old content split it; empty columns on the right are a spreadsheet's.
        let is_last = content + 1 >= width || used <= content + 1 && header.is_none();
        let width = if is_last { content + 1 } else { width };
        if let Some(line) = lines.iter().find(|line| !is_last && line.width() > width) {
            bail!("line {} has more than the {width} cells of the others", line.line);
        }
        let separator = if separator == b':' { ':' } else { '\t' };
        Ok(Notebook { separator, header, lines, width, content })
    }

    /// The export with the points, and what the teacher should know before importing it.
    pub fn fill(&self, rows: &[Row]) -> (String, Vec<String>) {
        let mut unplaced: HashMap<String, Vec<&Row>> = HashMap::new();
        for row in rows.iter().filter(|row| row.points_to_export().is_some()) {
            unplaced.entry(names::plain_id(&row.member.id)).or_default().push(row);
        }
        let mut text: String = self.header.iter().map(|header| self.line(&header.cells)).collect();
        let mut replaced = Vec::new();
        for line in &self.lines {
            let mut cells = line.cells.clone();
            let id = plain_id(line.cell(Some(0)));
            if let Some(&[row]) = unplaced.get(&id).map(Vec::as_slice) {
                unplaced.remove(&id);
                cells.resize(self.width, String::new());
                let old = std::mem::replace(&mut cells[self.content], content(row));
                replaced.extend((!old.trim().is_empty() && old != content(row)).then_some(id));
            }
            text += &self.line(&cells);
        }
        let mut warnings =
            Vec::from_iter(sheet::left_out("the notebook", unplaced.into_values().flatten()));
        if !replaced.is_empty() {
            warnings.push(format!(
                "The notebook's earlier content is replaced for: {}.",
                replaced.join(", ")
            ));
        }
        (text, warnings)
    }

    fn line(&self, cells: &[String]) -> String {
        let used =
            cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let mut cells: Vec<String> =
            cells.iter().map(|it| it.trim().replace(['\t', '\n'], " ")).collect();
        cells.resize(self.width.max(used), String::new());
        cells.join(&self.separator.to_string()) + "\n"
    }
}

/// The points, which are the only star, then the failed checks and the teacher's remark.
fn content(row: &Row) -> String {
    let faults = row.findings.iter().flat_map(|it| &it.faults).map(String::as_str);
    let faults = faults.collect::<Vec<_>>().join(", ");
    let said = [faults, row.remark.replace(['\n', '\t'], " ")];
    let said = said.iter().filter(|part| !part.is_empty()).map(|part| format!(" ({part})"));
    let said = visible::line(&said.collect::<String>()).replace('*', "×").replace(':', "꞉");
    format!("*{}{}", row.points_to_export().map(number).unwrap_or_default(), said.replace('"', "'"))
}
