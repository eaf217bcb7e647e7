//! Picks what to grade among one student's files, or says why nothing can be.

use super::Submission;
use super::download::{Content, Download, Entry};
use super::layout::{Label, without_copy_number};
use crate::class::store::GradingState;
use grader_core::messages::t;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const MOST_MEGABYTES: u64 = 32;
const MOST_FILES: usize = 1000;
const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];
/// This many names are listed in one note.
const LISTED: usize = 5;

/// What the assignment asks for.
pub struct Wanted {
    /// The Python file's name; empty for any.
    pub file: String,
    /// The function that plays a game.
    pub function: String,
    /// Whether the teacher's commands say what is built and run.
    pub by_command: bool,
}

/// What goes into the submission's own folder.
pub struct Files {
    /// The one to check, unless the teacher's commands say.
    pub program: Option<String>,
    pub contents: Vec<(String, Vec<u8>)>,
}

struct Candidate<'a> {
    /// The path it was handed in under, before a platform or a browser changed it.
    name: String,
    label: &'a Label,
    entry: &'a Entry,
    copy: u64,
}

impl Candidate<'_> {
    fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or(&self.name)
    }

    fn folder(&self) -> &str {
        &self.name[..self.name.len() - self.file_name().len()]
    }

    fn extension(&self) -> String {
        self.file_name().rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
    }

    fn recency(&self) -> (u64, u64, u64) {
        (self.label.attempt, self.copy, self.entry.modified)
    }
}

/// The files to grade, or the outcome without any. The reasons go to `notes`.
pub fn choose(
    submission: &Submission,
    download: &Download,
    wanted: &Wanted,
    notes: &mut Vec<String>,
) -> Result<Files, GradingState> {
    if submission.stray {
        notes.push(t!("class.stray"));
        return Err(GradingState::Unusable);
    }
    let refused = submission.handed.iter().filter_map(|(_, entry)| match &entry.content {
        Content::Refused(reason) => Some(t!("class.refused", file = entry.path, reason = reason)),
        _ => None,
    });
    notes.extend(refused.take(LISTED));
    let any_refused = !notes.is_empty();
    notes.extend(submission.handed.iter().any(|(label, _)| label.late).then(|| t!("class.late")));
    let candidates = latest(submission, wanted, notes);
    if candidates.iter().all(|file| file.entry.size == 0) {
        notes.extend((!any_refused).then(|| t!("class.empty")));
        return Err(if any_refused { GradingState::Unusable } else { GradingState::Empty });
    }
    let is_archive = |file: &Candidate| ARCHIVES.contains(&file.extension().as_str());
    if wanted.by_command && !candidates.iter().all(is_archive) {
        return gather(&candidates, None, download, notes);
    }
    let Some(program) = program(&candidates, download, wanted, notes) else {
        let files = list(candidates.iter());
        notes.push(match candidates.iter().any(is_archive) {
            true => t!("class.archive", files = files),
            false => t!("class.no_program", files = files),
        });
        return Err(GradingState::Unusable);
    };
    let file = &program.label.file;
    if !program.folder().is_empty() {
        notes.push(t!("class.nested", file = file));
    }
    if program.extension() == "py" && !wanted.file.is_empty() && program.file_name() != wanted.file
    {
        notes.push(t!("class.misnamed", file = file, demanded = wanted.file));
    }
    gather(&candidates, Some(program), download, notes)
}

/// Of each file, the version that was handed in last.
fn latest<'a>(
    submission: &'a Submission,
    wanted: &Wanted,
    notes: &mut Vec<String>,
) -> Vec<Candidate<'a>> {
    let mut versions: BTreeMap<String, Vec<Candidate>> = BTreeMap::new();
    for (label, entry) in &submission.handed {
        if matches!(entry.content, Content::File(_) | Content::Member(_)) && !label.file.is_empty()
        {
            let (name, copy) = restore(label, wanted);
            versions.entry(name.clone()).or_default().push(Candidate { name, label, entry, copy });
        }
    }
    let newest = |mut versions: Vec<Candidate<'a>>| {
        versions.sort_by_key(Candidate::recency);
        let last = versions.pop()?;
        if !versions.is_empty() && notes.len() < 2 * LISTED {
            let count = versions.len() + 1;
            notes.push(t!("class.resubmitted", count = count, file = last.entry.path));
        }
        Some(last)
    };
    versions.into_values().filter_map(newest).collect()
}

/// The name as the student gave it, and the number of the copy.
fn restore(label: &Label, wanted: &Wanted) -> (String, u64) {
    let (name, copy) = without_copy_number(&label.file, label.numbers_copies);
    if wanted.file.is_empty() {
        return (name, copy);
    }
    if label.renamed && name.ends_with(".py") {
        return (wanted.file.clone(), copy);
    }
    match without_copy_number(&label.file, true) {
        (plain, copy) if plain.rsplit('/').next() == Some(&wanted.file) => (plain, copy),
        _ => (name, copy),
    }
}

fn program<'a>(
    candidates: &'a [Candidate<'a>],
    download: &Download,
    wanted: &Wanted,
    notes: &mut Vec<String>,
) -> Option<&'a Candidate<'a>> {
    let content = |file: &Candidate| match file.entry.size <= MOST_MEGABYTES << 20 {
        true => download.read(file.entry).unwrap_or_default(),
        false => Vec::new(),
    };
    let filled = || candidates.iter().filter(|file| file.entry.size > 0).take(MOST_FILES);
    let mut programs: Vec<&Candidate> = filled().filter(|file| file.extension() == "py").collect();
    if programs.is_empty() {
        let bare = filled().filter(|file| !file.name.to_lowercase().contains(".py."));
        programs = bare.filter(|file| is_executable(&content(file))).collect();
    }
    if programs.len() > 1 {
        let definition = format!("def {}", wanted.function);
        programs.sort_by_cached_key(|file| {
            let named = file.file_name().eq_ignore_ascii_case(&wanted.file);
            let plays = String::from_utf8_lossy(&content(file)).contains(&definition);
            let depth = Reverse(file.name.matches('/').count());
            (named, plays, file.label.attempt, depth, file.recency())
        });
    }
    let chosen = programs.pop()?;
    if !programs.is_empty() {
        let others = list(programs.into_iter());
        notes.push(t!("class.several", file = chosen.label.file, others = others));
    }
    Some(chosen)
}

pub fn is_executable(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x7fELF") || bytes.starts_with(b"#!")
}

/// Reads the program, and as much of what lies beside it as the limits allow.
fn gather(
    candidates: &[Candidate],
    program: Option<&Candidate>,
    download: &Download,
    notes: &mut Vec<String>,
) -> Result<Files, GradingState> {
    let folder = program.map_or_else(|| shared_folder(candidates), Candidate::folder);
    let is_program = |file: &Candidate| program.is_some_and(|program| program.name == file.name);
    let mut beside: Vec<_> = candidates.iter().filter(|it| it.name.starts_with(folder)).collect();
    beside.sort_by_key(|file| (!is_program(file), file.entry.size));
    let (mut contents, mut room) = (Vec::new(), MOST_MEGABYTES << 20);
    for file in beside {
        let fits = file.entry.size <= room && contents.len() < MOST_FILES;
        let bytes = match fits {
            true => download.read(file.entry).map_err(|it| t!("class.unreadable", cause = it)),
            false => Err(t!("class.too_large", megabytes = MOST_MEGABYTES, files = MOST_FILES)),
        };
        match bytes {
            Ok(bytes) => {
                room -= file.entry.size;
                contents.push((file.name[folder.len()..].to_owned(), bytes));
            }
            Err(reason) => {
                notes.push(t!("class.refused", file = file.label.file, reason = reason));
                // A build that lacks a file would fail through no fault of the student's.
                if is_program(file) || program.is_none() {
                    return Err(GradingState::Unusable);
                } else if !fits {
                    break;
                }
            }
        }
    }
    Ok(Files { program: program.map(|program| program.file_name().to_owned()), contents })
}

fn shared_folder<'a>(candidates: &'a [Candidate]) -> &'a str {
    let holds_all = |folder: &&str| candidates.iter().all(|file| file.name.starts_with(folder));
    candidates
        .iter()
        .map(Candidate::folder)
        .min_by_key(|it| it.len())
        .filter(holds_all)
        .unwrap_or("")
}

fn list<'a>(files: impl ExactSizeIterator<Item = &'a Candidate<'a>>) -> String {
    let more = (files.len() > LISTED).then_some("…");
    files
        .take(LISTED)
        .map(|file| file.label.file.as_str())
        .chain(more)
        .collect::<Vec<_>>()
        .join(", ")
}
