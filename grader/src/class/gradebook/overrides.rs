//! The teacher's own points and remarks. The grader only ever reads their file.

use super::roster::{self, Member};
use super::table::Table;
use crate::class::names::{self, Directory};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

const POINTS: &[&str] = &["points", "body", "grade", "score"];
const REMARK: &[&str] = &["remark", "poznámka", "comment", "komentář", "komentár", "note"];

pub fn apply(text: &str, members: &mut [Member]) -> Result<()> {
    if text.trim().is_empty() {
        return Ok(());
    }
    let columns: Vec<&[&str]> = roster::WHO.into_iter().chain([POINTS, REMARK]).collect();
    let has_who = |table: &Table| roster::WHO.iter().any(|it| table.header.column(it).is_some());
    let table = Table::find(text, &columns)?.filter(has_who);
    let table = table.filter(|table| table.header.column(POINTS).is_some());
    let table =
        table.context("it needs a header with the columns id or student, points and remark")?;
    let (points, remark) = (table.header.column(POINTS), table.header.column(REMARK));
    let directory = roster::directory(members);
    let mut lines = HashMap::new();
    for (person, row) in roster::people(&table)?.iter().zip(&table.rows) {
        let (given, next) = (row.cell(points), row.cell(points.map(|column| column + 1)));
        if given.is_empty() && row.cell(remark).is_empty() {
            continue;
        }
        let mut apply = || {
            let is_split = table.separator == b',' && points.map(|column| column + 1) == remark;
            if is_split && names::is_number(given) && names::is_number(next) {
                bail!("{given},{next} reads as two cells; write {given}.{next}");
            }
            let place = find(person, members, &directory)?;
            if let Some(earlier) = lines.insert(place, row.line) {
                bail!("line {earlier} is about {} too", members[place].title());
            }
            members[place].points = (!given.is_empty()).then(|| number(given)).transpose()?;
            members[place].remark = row.cell(remark).to_owned();
            Ok(())
        };
        apply().with_context(|| format!("line {}", row.line))?;
    }
    Ok(())
}

fn find(person: &Member, members: &[Member], directory: &Directory) -> Result<usize> {
    ensure!(!person.title().is_empty(), "it names nobody");
    let places = match person.id.is_empty() {
        true => Some(directory.by_name(&person.name)).filter(|places| !places.is_empty()),
        false => Some(directory.by_id(&person.id)),
    };
    let mut places = places.unwrap_or_else(|| directory.by_id(&person.name));
    if places.len() > 1 && !person.id.is_empty() {
        places.retain(|&place| !names::disagree(&person.name, &members[place].name));
    }
    match places[..] {
        [] => bail!("nobody in the class is {}; see grades.csv", person.title()),
        [place] => {
            let owner = &members[place].name;
            let is_other = !person.id.is_empty() && names::disagree(&person.name, owner);
            ensure!(!is_other, "the id {} belongs to {owner}, not to {}", person.id, person.name);
            Ok(place)
        }
        _ => bail!(
            "{} fits {} students; as the id, give their number or their feedback file's name without .html",
            person.title(),
            places.len()
        ),
    }
}

/// With a decimal point or comma. A sign is refused, since `-2` may mean "two fewer".
fn number(text: &str) -> Result<f64> {
    let plain = text.trim_matches(['=', '"', '\'']).replace(',', ".");
    let is_plain = plain.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    let number = plain.parse::<f64>().ok().filter(|number| is_plain && number.is_finite());
    number
        .with_context(|| format!("\"{text}\" is no number of points; give the total, such as 21.5"))
}
