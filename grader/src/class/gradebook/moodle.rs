//! Moodle's offline grading worksheet: whose line is whose, and the same with the grades.

use super::roster;
use super::row::Row;
use super::sheet;
use super::table::{self, Table};
use crate::class::names::{self, is_number};
use crate::class::student::Student;
use anyhow::{Context, Result, ensure};
use grader_core::messages::number;
use maud::html;
use std::collections::{HashMap, HashSet};

const IDENTIFIER: &[&str] = &["identifier", "identifikátor"];
const GRADE: &[&str] = &["grade", "známka", "hodnocení", "hodnotenie"];
const MAXIMUM: &[&str] = &["maximum grade", "maximální známka", "maximálna známka"];
const GROUP: &[&str] = &["group", "skupina"];
const SCALE: &[&str] = &["scale", "škála", "stupnice", "stupnica"];
const STATUS: &[&str] = &["status", "stav"];
const SUBMITTED: &[&str] = &[
    "last modified (submission)",
    "naposledy změněno (odevzdaný úkol)",
    "naposledy zmenené (odovzdané zadanie)",
];
const COMMENTS: &[&str] =
    &["feedback comments", "komentář učitele", "komentáře", "komentár učiteľa", "komentáre"];
/// What the grader adds to a comment begins so, and is replaced when the worksheet comes back.
const OWN_COMMENT: &str = "[piskvorky]";

#[derive(Clone)]
pub struct Worksheet {
    table: Table,
    identifier: usize,
    grade: usize,
    /// The lines of each student or group, by slug.
    lines: HashMap<String, Vec<usize>>,
}

/// What a line says of the time.
pub struct Submitted<'a> {
    pub status: &'a str,
    pub date: &'a str,
}

impl Worksheet {
    pub fn parse(text: &str, title: Option<&str>, students: &[Student]) -> Result<Worksheet> {
        let titles = title.as_ref().map_or(GRADE, std::slice::from_ref);
        let lacking =
            || format!("it has no column {}; name the grade's with --moodle-column", titles[0]);
        let table = Table::find(text, &[IDENTIFIER, titles])?.with_context(lacking)?;
        let grade = table.header.column(titles).with_context(lacking)?;
        let identifier = table.header.column(IDENTIFIER).unwrap_or(0);
        let has_participants =
            table.rows.iter().any(|row| participant(row.cell(Some(identifier))).is_some());
        ensure!(has_participants, "it has no identifier such as \"Participant 123\"");
        let scale = table.header.column(SCALE);
        ensure!(
            table.rows.iter().all(|row| row.cell(scale).is_empty()),
            "its grades are a scale, which takes no points; set the assignment's grade type to Point"
        );
        let mut worksheet = Worksheet { table, identifier, grade, lines: HashMap::new() };
        worksheet.find_lines(students);
        Ok(worksheet)
    }

    /// A group's folder has the group's number, which may be some participant's too. So where
    /// the worksheet has groups, their names decide.
    fn find_lines(&mut self, students: &[Student]) {
        let (group, name) =
            (self.table.header.column(GROUP), self.table.header.column(roster::NAME));
        let (mut by_id, mut by_name) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for student in students {
            by_id.entry(names::plain_id(&student.id)).or_default().push(student);
            by_name.entry(names::words(&student.name)).or_default().push(student);
        }
        let groups: HashSet<_> =
            self.table.rows.iter().map(|it| names::words(it.cell(group))).collect();
        for (index, line) in self.table.rows.iter().enumerate() {
            let of_group = by_name
                .get(&names::words(line.cell(group)))
                .filter(|_| !line.cell(group).is_empty());
            let id = participant(line.cell(Some(self.identifier))).map(names::plain_id);
            let is_theirs = |student: &Student| match (name, group) {
                (_, Some(_)) if groups.contains(&names::words(&student.name)) => false,
                (Some(_), _) => !names::disagree(&student.name, line.cell(name)),
                (None, Some(_)) => false,
                (None, None) => !names::disagree(&student.name, &line.cells.join(" ")),
            };
            let numbered = id.and_then(|id| by_id.get(&id)).filter(|it| is_theirs(it[0]));
            if let Some([student]) = of_group.or(numbered).map(Vec::as_slice) {
                self.lines.entry(student.slug.clone()).or_default().push(index);
            }
        }
    }

    fn lines_of(&self, slug: &str) -> impl Iterator<Item = &table::Row> {
        self.lines.get(slug).into_iter().flatten().map(|&index| &self.table.rows[index])
    }

    pub fn submitted(&self, student: &Student) -> Option<Submitted<'_>> {
        let line = self.lines_of(&student.slug).next()?;
        let [status, date] = [STATUS, SUBMITTED].map(|it| line.cell(self.table.header.column(it)));
        Some(Submitted { status, date })
    }

    /// The name and the number of each participant whose work this is.
    pub fn participants(&self, student: &Student) -> Vec<(&str, &str)> {
        let name = self.table.header.column(roster::NAME);
        let lines = self.lines_of(&student.slug);
        lines
            .filter_map(|it| Some((it.cell(name), participant(it.cell(Some(self.identifier)))?)))
            .collect()
    }

    /// The worksheet with the points, and what the teacher should know before uploading it.
    pub fn fill(&self, rows: &[Row]) -> Result<(Vec<u8>, Vec<String>)> {
        let header = &self.table.header;
        let (maximum, comments) = (header.column(MAXIMUM), header.column(COMMENTS));
        // Moodle takes a comment that differs for a new one, so the teacher's stays as it is.
        let teachers = comments.unwrap_or(header.cells.len() - 1);
        let pass_on = |line: &table::Row| {
            let cells = line.raw.iter().enumerate();
            let guarded =
                cells.map(|(at, it)| if at == teachers { it.clone() } else { sheet::guard(it) });
            guarded.chain(std::iter::repeat(String::new())).take(header.cells.len()).collect()
        };
        let mut lines: Vec<Vec<String>> = self.table.rows.iter().map(pass_on).collect();
        let (mut warnings, mut replaced, mut unplaced) = (Vec::new(), Vec::new(), Vec::new());
        for (row, points) in rows.iter().filter_map(|row| Some((row, row.points_to_export()?))) {
            let Some(places) = row.slug().and_then(|slug| self.lines.get(slug)) else {
                unplaced.push(row);
                continue;
            };
            for &place in places {
                let (line, cells) = (&self.table.rows[place], &mut lines[place]);
                let title =
                    Some(line.cell(header.column(roster::NAME))).filter(|it| !it.is_empty());
                let title = title.map_or_else(|| row.member.title(), str::to_owned);
                replaced.extend(sheet::replacement(&title, line.cell(Some(self.grade)), points));
                cells[self.grade] = number(points);
                if let Some(column) = comments {
                    cells[column] = comment(&cells[column], row);
                }
                if warnings.is_empty() {
                    warnings.extend(sheet::other_maximum("Moodle", line.cell(maximum), row.max));
                }
            }
        }
        warnings.extend(sheet::list("Grades in the worksheet are replaced", replaced));
        warnings.extend(sheet::left_out("the worksheet", unplaced));
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        std::iter::once(&header.raw)
            .chain(&lines)
            .try_for_each(|cells| writer.write_record(cells))?;
        Ok((writer.into_inner()?, warnings))
    }
}

/// What the teacher wrote, and after it the remark and a summary. Moodle shows it as HTML.
fn comment(old: &str, row: &Row) -> String {
    let own = html! { (OWN_COMMENT) " " (row.summary()) }.into_string();
    match old.split_once(OWN_COMMENT) {
        Some((teachers, earlier)) => {
            let after = earlier.find(['\r', '\n']).map_or("", |end| &earlier[end..]);
            format!("{teachers}{own}{after}")
        }
        None if old.trim().is_empty() => own,
        None => format!("{old}\n{own}"),
    }
}

/// The number in `Participant 123`, in any language.
fn participant(identifier: &str) -> Option<&str> {
    identifier
        .rsplit(|character: char| !character.is_ascii_digit())
        .next()
        .filter(|it| is_number(it))
}
