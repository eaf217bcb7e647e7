//! `grades.csv`, in which a student's text can never be a formula.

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
            text(if row.member.name.is_empty() { &row.member.id } else { &row.member.name }),
            text(&row.member.id),
            row.standing.name().to_owned(),
            row.points().map(number).unwrap_or_default(),
            number(row.max),
        ];
        cells.extend(findings.map(|it| it.categories.map(keyword)).unwrap_or_default());
        cells.extend([
            findings.and_then(|it| it.strategy).map(|it| keyword(it.0)).unwrap_or_default(),
            text(&row.all_notes().join(" ")),
            text(&row.member.remark.replace('\n', " ")),
            row.slug().map(|slug| format!("feedback/{slug}.html")).unwrap_or_default(),
            row.is_provisional().to_string(),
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

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_starts_a_formula() {
        assert_eq!(super::text(" =1+1;@A1,\"-2"), " '=1+1;'@A1,\"'-2");
        assert_eq!(super::text("\t=1"), "\\t=1");
        assert_eq!(super::text("Modro-Žlutý, Vzorek"), "Modro-Žlutý, Vzorek");
    }
}
