//! Reads a table however a spreadsheet saved it: any separator and encoding, with a title
//! above it and empty rows within.

use crate::class::{names, say};
use anyhow::{Result, bail, ensure};
use piskvorky::decoding::{CodePage, Decoded, decode};
use std::io::Read;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const MOST_MEGABYTES: u64 = 16;
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// The header is looked for among this many rows.
const TITLE_ROWS: usize = 20;
/// A line added after the text. If it does not come back as a row, a quote was left open.
const END: &str = "\u{1}";

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// The same exactly as the file has them, for a system that wants them back.
    pub raw: Vec<String>,
}

impl Row {
    /// The cell without spaces round it; empty if there is none.
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |cell| cell.trim())
    }

    /// The number of cells up to the last one that holds something.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
    }

    /// As a header: the column of the first title that it has, whatever its case and accents.
    pub fn column(&self, titles: &[&str]) -> Option<usize> {
        let plain = |text: &str| names::words(text).concat();
        let cells: Vec<String> = self.cells.iter().map(|cell| plain(cell)).collect();
        titles.iter().find_map(|title| cells.iter().position(|cell| *cell == plain(title)))
    }
}

#[derive(Clone)]
pub struct Table {
    pub separator: u8,
    pub header: Row,
    pub rows: Vec<Row>,
}

impl Table {
    /// The table under the row that has the most of these columns, each known by several titles.
    pub fn find(text: &str, columns: &[&[&str]]) -> Result<Option<Table>> {
        let known = |row: &Row| columns.iter().filter(|it| row.column(it).is_some()).count();
        let mut readings = Vec::new();
        for separator in SEPARATORS {
            let (mut rows, unclosed) = split(text, separator);
            // A title such as "Students" may look like a header of one column.
            let likeness = |&index: &usize| (known(&rows[index]), rows[index].width());
            let best = (0..rows.len().min(TITLE_ROWS)).rev().max_by_key(likeness);
            let Some(index) = best.filter(|&index| known(&rows[index]) > 0) else { continue };
            let header = rows.remove(index);
            rows.drain(..index);
            rows.retain(|row| row.cells != header.cells);
            let fitting = rows.iter().filter(|row| row.width() <= header.cells.len()).count();
            let merit = (known(&header), header.cells.len(), fitting);
            readings.push((merit, unclosed, Table { separator, header, rows }));
        }
        let Some((_, unclosed, table)) = readings.into_iter().max_by_key(|(merit, ..)| *merit)
        else {
            return Ok(None);
        };
        if let Some(line) = unclosed {
            bail!("line {line} opens a quote that is never closed");
        }
        if let Some(row) = table.rows.iter().find(|row| row.width() > table.header.cells.len()) {
            let (line, separator) = (row.line, char::from(table.separator));
            bail!(
                "line {line} has more cells than the header; put a cell that holds {separator:?} in quotes"
            );
        }
        Ok(Some(table))
    }
}

/// The rows that hold something, and the line of a quote that is never closed.
pub fn split(text: &str, separator: u8) -> (Vec<Row>, Option<usize>) {
    // The reader counts lines by their line feeds, which an old Mac does not write.
    let text = if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") };
    let text = format!("{text}\n{END}");
    let mut builder = csv::ReaderBuilder::new();
    let builder = builder.delimiter(separator).has_headers(false).flexible(true);
    let mut rows = Vec::new();
    for record in builder.from_reader(text.as_bytes()).into_records().flatten() {
        // The reader's position lies before any blank lines that it skipped.
        let (byte, line) = record.position().map_or((0, 1), |at| (at.byte(), at.line()));
        let blank = text.bytes().skip(byte as usize).take_while(|byte| b"\r\n".contains(byte));
        let line = line as usize + blank.filter(|&byte| byte == b'\n').count();
        let raw = record.iter().map(str::to_owned).collect();
        rows.push(Row { line, cells: record.iter().map(plain).collect(), raw });
    }
    let unclosed = rows.pop().filter(|last| last.cells != [END]).map(|last| last.line);
    rows.retain(|row| row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric)));
    (rows, unclosed)
}

/// The file's text, whatever its encoding.
pub fn read(path: &Path, code_page: Option<CodePage>) -> Result<String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_MEGABYTES << 20, "it is over {MOST_MEGABYTES} MB");
    let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    ensure!(!is_workbook, "it is a workbook; save it as CSV");
    let Decoded { text, guess } = decode(&bytes, code_page);
    ensure!(!text.contains('\0'), "it is not text; save it as CSV in UTF-8");
    if let Some(name) = guess {
        say(&format!(
            "Note: {} is not UTF-8 and was read as {name}; see --encoding.",
            path.display()
        ));
    }
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_owned())
}

/// With plain line ends, spaces and accents.
fn plain(cell: &str) -> String {
    let cell = cell.replace("\r\n", "\n").replace('\r', "\n");
    cell.replace(['\u{a0}', '\u{202f}'], " ").nfc().collect()
}
