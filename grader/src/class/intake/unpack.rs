//! Gets a program out of what it was handed in inside: a zip, a notebook or a text file.

use super::candidate::{Candidate, LISTED, MOST_MEGABYTES, Wanted, is_source};
use super::download::{Content, Download, Entry};
use anyhow::{Result, ensure};
use grader_core::messages::t;
use piskvorky::decoding::{CodePage, decode};
use regex_lite::Regex;
use serde::Deserialize;
use std::sync::LazyLock;

/// A zip inside a zip inside the download is still opened.
const LEVELS: usize = 2;

/// Puts each zip's files in its place, unless what is asked for lies beside it.
pub fn zips(
    mut files: Vec<Candidate>,
    wanted: &Wanted,
    pick: Option<&str>,
    code_page: CodePage,
    notes: &mut Vec<String>,
) -> Vec<Candidate> {
    let is_asked_for = |file: &Candidate| match pick {
        Some(_) => file.fit(pick) > 0 && file.extension() != "zip",
        None if file.entry.size == 0 => false,
        None if wanted.by_command => is_source(&file.name),
        None if wanted.files.is_empty() => file.extension() == "py",
        None => wanted.is_named(file.file_name()),
    };
    // All the zips of one submission are in memory at once.
    let mut room = MOST_MEGABYTES << 20;
    for _ in 0..LEVELS {
        if files.iter().any(is_asked_for) {
            break;
        }
        let (zips, loose): (Vec<_>, _) = files.into_iter().partition(|it| it.extension() == "zip");
        files = loose;
        for zip in zips {
            match open(&zip, code_page, &mut room) {
                Ok(inside) => files.extend(members(&zip, inside, notes)),
                Err(cause) => {
                    let reason = t!("class.unreadable", cause = cause);
                    let note = t!("class.refused", file = zip.shown, reason = reason);
                    if !notes.contains(&note) && notes.len() < 2 * LISTED {
                        notes.push(note);
                    }
                    files.push(zip);
                }
            }
        }
    }
    files
}

fn open(zip: &Candidate, code_page: CodePage, room: &mut u64) -> Result<Download> {
    ensure!(zip.entry.size <= *room, "a submission's zips may have {MOST_MEGABYTES} MB in all");
    *room -= zip.entry.size;
    Download::of_bytes(zip.entry.read()?, code_page)
}

fn members(zip: &Candidate, inside: Download, notes: &mut Vec<String>) -> Vec<Candidate> {
    let mut members = Vec::new();
    for entry in inside.entries {
        let shown = format!("{}/{}", zip.shown, entry.path);
        match &entry.content {
            Content::Refused(reason) if notes.len() < 2 * LISTED => {
                notes.push(t!("class.refused", file = shown, reason = reason));
            }
            Content::Refused(_) | Content::Folder => {}
            _ => members.push(Candidate {
                name: format!("{}/{}", zip.name, entry.path),
                note: Some(t!("class.unzipped", file = shown)),
                shown,
                entry,
                is_renamed: false,
                ..*zip
            }),
        }
    }
    members
}

/// Turns notebooks and `NAME.py.txt` into `NAME.py`, where no such file holds anything.
pub fn python_files(files: &mut Vec<Candidate>, pick: Option<&str>) {
    let converted: Vec<Candidate> = files.iter().filter_map(as_python).collect();
    for file in converted {
        match files.iter_mut().find(|other| other.name == file.name) {
            Some(other) if other.entry.size == 0 || file.fit(pick) > 0 => *other = file,
            Some(_) => {}
            None => files.push(file),
        }
    }
}

fn as_python(file: &Candidate) -> Option<Candidate> {
    let (stem, _) = file.name.rsplit_once('.')?;
    match file.extension().as_str() {
        "txt" if stem.to_lowercase().ends_with(".py") => {
            let note = Some(t!("class.text_file", file = file.shown));
            Some(Candidate { name: stem.to_owned(), note, ..file.clone() })
        }
        "ipynb" => {
            let code = code_cells(&decode(&file.content(), None).text)?.into_bytes();
            let (size, content) = (code.len() as u64, Content::Extracted(code.into()));
            Some(Candidate {
                name: format!("{stem}.py"),
                entry: Entry { size, content, ..file.entry.clone() },
                note: Some(t!("class.notebook", file = file.shown)),
                ..file.clone()
            })
        }
        _ => None,
    }
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellText,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellText {
    Whole(String),
    Lines(Vec<String>),
}

/// The code in order. Jupyter's own commands, such as `%time` and `!pip`, become comments.
fn code_cells(notebook: &str) -> Option<String> {
    static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^([ \t]*)((?:%%?[a-z]{2,}\b|![a-z./]).*)$").expect("it is valid")
    });
    let cells = serde_json::from_str::<Notebook>(notebook).ok()?.cells;
    let code = cells.into_iter().filter(|cell| cell.cell_type == "code").map(|cell| {
        let text = match cell.source {
            CellText::Whole(text) => text,
            CellText::Lines(lines) => lines.concat(),
        };
        let is_shell = ["%%bash", "%%sh", "%%html"].iter().any(|it| text.starts_with(it));
        let comment = |line: &regex_lite::Captures| match &line[1] {
            "" => format!("# {}", &line[2]),
            indent => format!("{indent}pass  # {}", &line[2]),
        };
        if is_shell { String::new() } else { COMMAND.replace_all(&text, comment).into_owned() }
    });
    let code: Vec<String> = code.filter(|text| !text.trim().is_empty()).collect();
    Some(code.iter().map(|text| format!("{}\n", text.trim_end())).collect::<Vec<_>>().join("\n\n"))
}
