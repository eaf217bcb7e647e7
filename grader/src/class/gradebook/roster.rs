//! Who is in the class: those who handed something in, and those on the teacher's roster.

use super::given::Override;
use super::table::{Row, Table};
use crate::class::names::{self, Directory};
use crate::class::student::{self, Student};
use anyhow::{Context, Result, ensure};

pub const ID: &[&str] = &[
    "id",
    "učo",
    "student id",
    "student number",
    "id number",
    "sis user id",
    "identifier",
    "osobní číslo",
    "osobné číslo",
    "identifikační číslo",
    "id číslo",
];
pub const NAME: &[&str] = &[
    "student",
    "full name",
    "student name",
    "celé jméno",
    "celé meno",
    "jméno a příjmení",
    "příjmení a jméno",
    "meno a priezvisko",
    "priezvisko a meno",
];
const GIVEN: &[&str] =
    &["first name", "given name", "křestní jméno", "krstné meno", "name", "jméno", "meno"];
const FAMILY: &[&str] = &["surname", "last name", "family name", "příjmení", "priezvisko"];
const LOGIN: &[&str] = &["github username", "login", "username", "uživatelské jméno"];
/// The columns that say who a row is about.
pub const WHO: [&[&str]; 5] = [ID, NAME, GIVEN, FAMILY, LOGIN];

/// One row of the gradebook, before any result is read.
#[derive(Clone, Default)]
pub struct Member {
    pub name: String,
    pub id: String,
    pub login: String,
    /// As the download has them; none for one who handed in nothing.
    pub student: Option<Student>,
    /// For the teacher alone.
    pub notes: Vec<String>,
    /// Whether they were in an earlier download only.
    pub is_absent: bool,
    pub given: Override,
}

impl Member {
    pub fn of(student: &Student) -> Member {
        let (name, id) = (student.name.clone(), student.id.clone());
        Member { name, id, student: Some(student.clone()), ..Member::default() }
    }

    /// The name and the id, whichever are known.
    pub fn title(&self) -> String {
        student::title(&self.name, &self.id)
    }
}

/// Who each row of a table is about.
pub fn people(table: &Table) -> Result<Vec<Member>> {
    let [id, name, given, family, login] = WHO.map(|titles| table.header.column(titles));
    let read = |row: &Row| {
        let (id, login) = (row.cell(id), row.cell(login));
        let is_rounded =
            id.to_uppercase().split_once("E+").is_some_and(|it| names::is_number(it.1));
        ensure!(
            !is_rounded,
            "line {}: the id {id} was rounded; format the column as text",
            row.line
        );
        let parts = format!("{} {}", row.cell(given), row.cell(family));
        let name = [row.cell(name), &parts, login].into_iter().find(|it| !it.trim().is_empty());
        let name = name.unwrap_or("").split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Member { name, id: id.to_owned(), login: login.to_owned(), ..Member::default() })
    };
    table.rows.iter().map(read).collect()
}

pub fn parse(text: &str) -> Result<Vec<Member>> {
    let table = Table::find(text, &WHO)?;
    let table =
        table.context("it has no header; put one above it, with the columns id and name")?;
    let (mut roster, mut seen) = (Vec::<Member>::new(), Directory::default());
    for (person, row) in people(&table)?.into_iter().zip(&table.rows) {
        if is_canvas_extra(&table, row) {
            continue;
        } else if let Some(&earlier) = seen.by_id(&person.id).first() {
            let (line, id, other) = (row.line, &person.id, &roster[earlier].name);
            ensure!(*other == person.name, "line {line}: the id {id} belongs to {other} already");
        } else if !person.title().is_empty() {
            seen.add(roster.len(), "", &[&person.id]);
            roster.push(person);
        }
    }
    ensure!(!roster.is_empty(), "it lists nobody");
    Ok(roster)
}

/// Canvas's gradebook has rows for the points possible and for its test student.
pub fn is_canvas_extra(table: &Table, row: &Row) -> bool {
    let is_canvas =
        ["sis login id", "sis user id"].iter().any(|it| table.header.column(&[it]).is_some());
    let (name, id) = (row.cell(table.header.column(NAME)), table.header.column(&["id"]));
    let is_test = ["Student, Test", "Test Student"].contains(&name);
    is_canvas && (is_test || id.is_some() && row.cell(id).is_empty())
}

/// Gives each submission to the one person on the roster that it fits. Where that is in
/// any doubt, both keep a row of their own.
pub fn join(students: &[Student], mut roster: Vec<Member>) -> Vec<Member> {
    let mut directory = Directory::default();
    for (place, person) in roster.iter().enumerate() {
        directory.add(place, &person.name, &[&person.id, &person.login]);
    }
    let mut fits: Vec<_> = students.iter().map(|it| by_number(it, &roster, &directory)).collect();
    // Moodle's and Canvas's numbers are their own, but where the roster's are in use, two
    // numbers are two people.
    let numbered =
        students.iter().zip(&fits).filter(|(it, fit)| !it.id.is_empty() && fit.len() == 1);
    let shares_ids = 2 * numbered.count() >= students.len();
    let mut certain = vec![false; roster.len()];
    fits.iter().flatten().for_each(|&place| certain[place] = true);
    for (student, fit) in students.iter().zip(&mut fits).filter(|(_, fit)| fit.is_empty()) {
        let is_other =
            |person: &Member| shares_ids && !student.id.is_empty() && !person.id.is_empty();
        *fit = directory.by_name(&student.name);
        fit.retain(|&place| !certain[place] && !is_other(&roster[place]));
    }
    let mut claims = vec![0; roster.len()];
    fits.iter().flatten().for_each(|&place| claims[place] += 1);
    for (student, fit) in students.iter().zip(fits) {
        let note = match fit[..] {
            [place] if claims[place] == 1 => {
                let person = &mut roster[place];
                for (own, known) in
                    [(&mut person.name, &student.name), (&mut person.id, &student.id)]
                {
                    if own.is_empty() {
                        own.clone_from(known);
                    }
                }
                person.student = Some(student.clone());
                continue;
            }
            [] => "Not on the roster.",
            [_] => "Another submission fits the same person on the roster.",
            _ => "It fits several people on the roster.",
        };
        for place in fit {
            let title = Member::of(student).title();
            roster[place].notes.push(format!("The submission of {title} may be this student's."));
        }
        roster.push(Member { notes: vec![note.to_owned()], ..Member::of(student) });
    }
    roster
}

fn by_number(student: &Student, roster: &[Member], directory: &Directory) -> Vec<usize> {
    let mut places = directory.by_id(&student.id);
    places.retain(|&place| !names::disagree(&student.name, &roster[place].name));
    if !student.id.is_empty() {
        return places;
    }
    // A folder may be named by a login, with the assignment's name before it.
    let name = &student.name;
    let ends = name.match_indices('-').map(|(dash, _)| &name[dash + 1..]);
    let by_login = |end: &str| {
        let is_login = |place: &usize| roster[*place].login.eq_ignore_ascii_case(end);
        directory.by_id(end).into_iter().filter(is_login).collect()
    };
    let mut found = std::iter::once(directory.by_id(name)).chain(ends.map(by_login));
    found.find(|places: &Vec<usize>| !places.is_empty()).unwrap_or_default()
}

/// Finds members by the roster's names and ids, the download's, or their files' names.
pub fn directory(members: &[Member]) -> Directory {
    let mut directory = Directory::default();
    for (place, member) in members.iter().enumerate() {
        directory.add(place, &member.name, &[&member.id, &member.login]);
        if let Some(student) = &member.student {
            directory.add(place, &student.name, &[&student.slug]);
        }
    }
    directory
}
