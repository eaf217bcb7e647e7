//! `grades.csv`, and what all sheets share. In none can a student's text be a formula.

use super::row::{Row, keyword};
use anyhow::Result;
use grader_core::messages::number;
use grader_core::report::visible;
use grader_core::result::Category;

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Plain,
    CzechExcel,
}

pub fn render(rows: &[Row], dialect: Dialect) -> Result<Vec<u8>> {
    let (start, separator, point, end) = match dialect {
        Dialect::Plain => ("", b',', ".", csv::Terminator::Any(b'\n')),
        Dialect::CzechExcel => (BYTE_ORDER_MARK, b';', ",", csv::Terminator::CRLF),
    };
    let mut builder = csv::WriterBuilder::new();
    let mut sheet = builder.delimiter(separator).terminator(end).from_writer(Vec::from(start));
    let first = ["student", "id", "verdict", "points", "max"].into_iter();
    let last = ["level", "note", "remark", "feedback", "provisional"];
    sheet.write_record(first.chain(Category::ALL.map(Category::name)).chain(last))?;
    let number = |value| number(value).replace('.', point);
    for row in rows {
        let findings = row.findings.as_ref();
        let mut cells = vec![
            text(row.name()),
            text(&row.member.id),
            row.standing.name().to_owned(),
            row.points.map(number).unwrap_or_default(),
            number(row.max),
        ];
        cells.extend(findings.map(|it| it.categories.map(keyword)).unwrap_or_default());
        cells.extend([
            findings.and_then(|it| it.strategy).map(|it| keyword(it.0)).unwrap_or_default(),
            text(&row.all_notes().join(" ")),
            text(&row.remark.replace('\n', " ")),
            row.slug().map(|slug| format!("feedback/{slug}.html")).unwrap_or_default(),
            row.is_provisional.to_string(),
        ]);
        sheet.write_record(cells)?;
    }
    Ok(sheet.into_inner()?)
}

/// Puts an apostrophe before whatever would start a formula, also after a comma or a
/// semicolon, where a spreadsheet that expects the other separator starts a cell.
pub fn text(cell: &str) -> String {
    let (mut safe, mut at_start) = (String::new(), true);
    for character in visible::line(cell).chars() {
        if at_start && "=+-@＝＋－＠".contains(character) {
            safe.push('\'');
        }
        at_start = matches!(character, ',' | ';') || at_start && matches!(character, ' ' | '"');
        safe.push(character);
    }
    safe
}

/// The same for a cell that another system wants back as it was, such as `-` for no date.
pub fn guard(cell: &str) -> String {
    let may_be_formula = cell.len() > 1 && cell.trim_start().starts_with(['=', '+', '-', '@']);
    if may_be_formula && cell.parse::<f64>().is_err() { text(cell) } else { cell.to_owned() }
}

/// Words the change, if `old` is another grade than `points`.
pub fn replacement(who: &str, old: &str, points: f64) -> Option<String> {
    let is_same = old.replace(',', ".").parse().is_ok_and(|old| number(old) == number(points));
    (!is_same && !["", "-"].contains(&old)).then(|| format!("{who} {old} → {}", number(points)))
}

pub fn other_maximum(system: &str, theirs: &str, ours: f64) -> Option<String> {
    let theirs: f64 = theirs.replace(',', ".").parse().ok().filter(|&theirs| theirs != ours)?;
    Some(format!("{system}'s maximum is {theirs}, but the rubric's is {ours}."))
}

/// Names those who have points that an export has no line for.
pub fn left_out<'a>(export: &str, rows: impl IntoIterator<Item = &'a Row>) -> Option<String> {
    let mut titles: Vec<String> = rows.into_iter().map(|row| row.member.title()).collect();
    titles.sort();
    list(&format!("No line of {export} fits"), titles)
}

/// A sentence that ends in the items, if there are any.
pub fn list(opening: &str, items: Vec<String>) -> Option<String> {
    (!items.is_empty()).then(|| format!("{opening}: {}.", items.join(", ")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_starts_a_formula() {
        assert_eq!(super::text(" =1+1;@A1,\"-2"), " '=1+1;'@A1,\"'-2");
        assert_eq!(super::text("\t=1"), "\\t=1");
        assert_eq!(super::text("Modro-Žlutý, Vzorek"), "Modro-Žlutý, Vzorek");
    }
}
