//! The teacher's own points and remarks. The grader only ever reads their files.

use super::given::Override;
use super::roster::{self, Member};
use super::table::{Row, Table};
use super::tables::Text;
use crate::class::names::{self, Directory};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

const POINTS: &[&str] = &["points", "body", "grade", "score"];
const ADJUST: &[&str] = &["adjust", "adjustment", "úprava"];
const REMARK: &[&str] = &["remark", "poznámka", "comment", "komentář", "komentár", "note"];
const FILE: &[&str] = &["file", "soubor", "súbor"];

/// The teacher's `own` files go before those `of_shards`. Returns what the teacher should know.
pub fn apply(own: &[Text], of_shards: &[Text], members: &mut [Member]) -> Result<Vec<String>> {
    let (directory, mut warnings) = (roster::directory(members), Vec::new());
    let mut sources: HashMap<usize, &str> = HashMap::new();
    let mut by_teacher = HashMap::new();
    for (index, file) in own.iter().chain(of_shards).enumerate() {
        let is_own = index < own.len();
        // A shard may have had a roster that the merge has not.
        let mut strangers = (!is_own).then_some(&mut warnings);
        let lines = file.parse(|text| read(text, members, &directory, &mut strangers))?;
        for (place, line) in lines {
            let (title, given) = (members[place].title(), &mut members[place].given);
            let settled = by_teacher.get(&place).cloned().filter(|_| !is_own);
            let is_settled =
                settled.is_some_and(|mut own: Override| own.join(line.clone()).is_some());
            let earlier = sources.entry(place).or_insert(&file.name);
            match given.join(line) {
                Some(column) if is_settled => warnings.push(format!(
                    "For {title}, the column {column} of {earlier} is used, not that of {}.",
                    file.name
                )),
                Some(column) => bail!(
                    "for {title}, the column {column} of {earlier} differs from that of {}",
                    file.name
                ),
                None => {}
            }
            if is_own {
                by_teacher.insert(place, given.clone());
            }
        }
    }
    Ok(warnings)
}

/// Each line's place among the members. One that fits nobody is an error, or one of `strangers`.
fn read(
    text: &str,
    members: &[Member],
    directory: &Directory,
    strangers: &mut Option<&mut Vec<String>>,
) -> Result<Vec<(usize, Override)>> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let values = [POINTS, ADJUST, REMARK, FILE];
    let has =
        |table: &Table, any: &[&[&str]]| any.iter().any(|it| table.header.column(it).is_some());
    let table = Table::find(text, &[&roster::WHO[..], &values].concat())?;
    let table = table.filter(|table| has(table, &roster::WHO) && has(table, &values));
    let table = table.context(
        "it needs a header with the columns id or student, and points, adjust or remark",
    )?;
    let columns = values.map(|titles| table.header.column(titles));
    let (mut found, mut lines) = (Vec::new(), HashMap::new());
    for (person, row) in roster::people(&table)?.iter().zip(&table.rows) {
        let mut add = || {
            let line = line(row, columns, table.separator)?;
            if line == Override::default() {
                return Ok(());
            }
            let place = match (find(person, members, directory), &mut *strangers) {
                (Err(error), Some(strangers)) => {
                    strangers.push(format!("A shard's override is not used: {error}."));
                    return Ok(());
                }
                (place, _) => place?,
            };
            if let Some(earlier) = lines.insert(place, row.line) {
                bail!("line {earlier} is about {} too", members[place].title());
            }
            found.push((place, line));
            Ok(())
        };
        add().with_context(|| format!("line {}", row.line))?;
    }
    Ok(found)
}

fn line(row: &Row, columns: [Option<usize>; 4], separator: u8) -> Result<Override> {
    let [points, adjust, remark, file] = columns;
    for column in [points, adjust].into_iter().flatten().filter(|_| separator == b',') {
        let (given, next) = (row.cell(Some(column)), row.cell(Some(column + 1)));
        let is_split = [remark, adjust, points].contains(&Some(column + 1))
            && names::is_number(given.trim_start_matches(['-', '+']))
            && names::is_number(next);
        ensure!(!is_split, "{given},{next} reads as two cells; write {given}.{next}");
    }
    let cell = |column| Some(row.cell(column)).filter(|cell| !cell.is_empty());
    // A sign is refused in a total, since `-2` may mean "two fewer".
    let total = |text: &str| {
        number(text).filter(|points| points.is_sign_positive() && !text.starts_with('+')).with_context(|| {
            format!("\"{text}\" is no number of points; give the total, such as 21.5, or use the column adjust")
        })
    };
    let change =
        |text| number(text).with_context(|| format!("\"{text}\" is no number, such as -2"));
    Ok(Override {
        points: cell(points).map(total).transpose()?,
        adjust: cell(adjust).map(change).transpose()?,
        remark: cell(remark).map(str::to_owned),
        file: cell(file).map(|path| path.replace('\\', "/")),
    })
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

/// With a decimal point or comma.
fn number(text: &str) -> Option<f64> {
    let plain = text.trim_matches(['=', '"', '\'']).replace(',', ".").replace(['−', '–'], "-");
    plain.parse::<f64>().ok().filter(|number| number.abs() <= 1e6)
}
