//! Picks what to grade among one student's files, or says why nothing can be.

use super::candidate::{Candidate, LISTED, MOST_FILES, MOST_MEGABYTES, Wanted, is_source, list};
use super::download::{Content, Entry};
use super::layout::{Label, without_copy_number};
use super::{Submission, unpack};
use crate::class::store::GradingState;
use anyhow::{Result, ensure};
use grader_core::messages::t;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

/// What goes into the submission's own folder.
pub struct Files {
    /// The one to check, unless the teacher's commands say.
    pub program: Option<String>,
    /// The path it was handed in under, if it is a Python file that the student named.
    pub named_by_student: Option<String>,
    /// Whether it is one of several programs, none of which has the demanded name.
    pub is_guess: bool,
    pub contents: Vec<(String, Vec<u8>)>,
}

/// The files to grade, or the outcome without any. The reasons go to `notes`.
pub fn choose(
    submission: &Submission,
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
    let candidates = candidates(submission, wanted, notes);
    if candidates.iter().all(|file| file.entry.size == 0) {
        // A zip or a link may have held something.
        let is_nothing =
            |entry: &Entry| entry.size == 0 && !matches!(entry.content, Content::Refused(_));
        let is_empty = submission.handed.iter().all(|(_, entry)| is_nothing(entry));
        notes.extend((is_empty || notes.is_empty()).then(|| t!("class.empty")));
        return Err(if is_empty { GradingState::Empty } else { GradingState::Unusable });
    }
    let pick = submission.pick.as_deref();
    let picked = candidates.iter().filter(|file| file.fit(pick) > 0);
    let picked =
        picked.max_by_key(|it| (it.fit(pick), it.extension() == "py", Reverse(it.depth())));
    notes.extend(picked.map(|file| t!("class.picked", file = file.shown)));
    let is_archive = |file: &Candidate| ARCHIVES.contains(&file.extension().as_str());
    if wanted.by_command && !candidates.iter().all(is_archive) {
        let folder = picked.map_or_else(|| shared_folder(&candidates), Candidate::folder);
        let inside = candidates.iter().find(|file| file.name.starts_with(folder));
        notes.extend(inside.and_then(|file| file.note.clone()));
        return gather(&candidates, folder, None, notes);
    }
    let Some(program) = picked.or_else(|| program(&candidates, wanted, notes)) else {
        let files = list(candidates.iter());
        notes.push(match candidates.iter().any(is_archive) {
            true => t!("class.archive", files = files),
            false => t!("class.no_program", files = files),
        });
        return Err(GradingState::Unusable);
    };
    let nested = (program.depth() > 0).then(|| t!("class.nested", file = program.shown));
    notes.extend(program.note.clone().or(nested));
    let has_rivals = candidates.iter().filter(|file| file.extension() == "py").count() > 1;
    let is_guess = has_rivals && picked.is_none() && !wanted.is_named(program.file_name());
    Ok(Files { is_guess, ..gather(&candidates, program.folder(), Some(program), notes)? })
}

/// Refuses a file that the teacher has picked and the student has not handed in.
pub fn check_pick(submission: &Submission, wanted: &Wanted) -> Result<()> {
    let Some(pick) = submission.pick.as_deref() else { return Ok(()) };
    let files = candidates(submission, wanted, &mut Vec::new());
    let is_there = files.iter().any(|file| file.fit(Some(pick)) > 0);
    ensure!(is_there, "there is no file {pick}, only: {}", list(files.iter()));
    Ok(())
}

fn candidates(submission: &Submission, wanted: &Wanted, notes: &mut Vec<String>) -> Vec<Candidate> {
    let pick = submission.pick.as_deref();
    let handed = latest(submission, wanted, notes);
    let mut files = unpack::zips(handed, wanted, pick, submission.code_page, notes);
    if !wanted.by_command {
        unpack::python_files(&mut files, pick);
    }
    files
}

/// Of each file, the version that was handed in last.
fn latest(submission: &Submission, wanted: &Wanted, notes: &mut Vec<String>) -> Vec<Candidate> {
    let pick = submission.pick.as_deref();
    let mut versions: BTreeMap<String, Vec<Candidate>> = BTreeMap::new();
    for (label, entry) in &submission.handed {
        if entry.is_file() && !label.file.is_empty() {
            let (name, copy) = restore(label, wanted);
            versions.entry(name.clone()).or_default().push(Candidate {
                name,
                shown: label.file.clone(),
                entry: (*entry).clone(),
                attempt: label.attempt,
                copy,
                is_renamed: label.renamed,
                note: None,
            });
        }
    }
    let newest = |mut versions: Vec<Candidate>| {
        versions.sort_by_key(|file| (file.fit(pick), file.recency()));
        let last = versions.pop()?;
        if !versions.is_empty() && last.fit(pick) == 0 && notes.len() < 2 * LISTED {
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
    let Some(usual) = wanted.files.first() else { return (name, copy) };
    if label.renamed && name.ends_with(".py") {
        let own = wanted.files.iter().find(|file| name.ends_with(*file));
        return (own.unwrap_or(usual).clone(), copy);
    }
    let is_wanted = |path: &str| wanted.files.iter().any(|it| path.rsplit('/').next() == Some(it));
    match without_copy_number(&label.file, true) {
        (plain, copy) if is_wanted(&plain) => (plain, copy),
        _ => (name, copy),
    }
}

fn program<'a>(
    candidates: &'a [Candidate],
    wanted: &Wanted,
    notes: &mut Vec<String>,
) -> Option<&'a Candidate> {
    // Only so many files are opened, so the likeliest come first.
    let mut filled: Vec<&Candidate> = candidates.iter().filter(|it| it.entry.size > 0).collect();
    filled.sort_by_key(|file| (!wanted.is_named(file.file_name()), file.depth()));
    let python = filled.iter().copied().filter(|file| file.extension() == "py");
    let mut programs: Vec<&Candidate> = python.take(MOST_FILES).collect();
    if programs.is_empty() {
        let bare = filled.into_iter().filter(|file| !file.name.to_lowercase().contains(".py."));
        programs = bare.take(MOST_FILES).filter(|file| is_executable(&file.content())).collect();
    }
    if programs.len() > 1 {
        programs.sort_by_cached_key(|file| {
            let text = String::from_utf8_lossy(&file.content()).into_owned();
            let plays = wanted.functions.iter().any(|name| text.contains(&format!("def {name}")));
            let (named, depth) = (wanted.is_named(file.file_name()), Reverse(file.depth()));
            (named, plays, file.attempt, depth, file.recency())
        });
    }
    let chosen = programs.pop()?;
    if !programs.is_empty() {
        let source = String::from_utf8_lossy(&chosen.content()).into_owned();
        programs.retain(|file| !imports(&source, file.file_name()));
    }
    if !programs.is_empty() {
        let others = list(programs.into_iter());
        notes.push(t!("class.several", file = chosen.shown, others = others));
    }
    Some(chosen)
}

/// Whether an import in `source` names that file, which is then part of the same program.
fn imports(source: &str, file_name: &str) -> bool {
    let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    let lines = source.lines().map(str::trim_start).filter(is_import);
    let mut words = lines.flat_map(|line| line.split([' ', ',', '.']));
    words.any(|word| file_name.strip_suffix(".py") == Some(word))
}

pub fn is_executable(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x7fELF") || bytes.starts_with(b"#!")
}

/// Reads the program, and as much else of `folder` as the limits allow.
fn gather(
    candidates: &[Candidate],
    folder: &str,
    program: Option<&Candidate>,
    notes: &mut Vec<String>,
) -> Result<Files, GradingState> {
    let is_program = |file: &Candidate| program.is_some_and(|program| program.name == file.name);
    let mut beside: Vec<_> = candidates.iter().filter(|it| it.name.starts_with(folder)).collect();
    beside.sort_by_key(|it| (!is_program(it), !is_source(&it.name), it.depth(), it.entry.size));
    let (mut contents, mut room) = (Vec::new(), MOST_MEGABYTES << 20);
    let mut is_cut = false;
    for file in beside {
        let fits = file.entry.size <= room && contents.len() < MOST_FILES;
        let bytes = match fits {
            true => file.entry.read().map_err(|cause| t!("class.unreadable", cause = cause)),
            false => Err(t!("class.too_large", megabytes = MOST_MEGABYTES, files = MOST_FILES)),
        };
        match bytes {
            Ok(bytes) => {
                room -= file.entry.size;
                contents.push((file.name[folder.len()..].to_owned(), bytes));
            }
            Err(_) if !fits && is_cut => {}
            Err(reason) => {
                is_cut |= !fits;
                notes.push(t!("class.refused", file = file.shown, reason = reason));
                // A build that lacks a file would fail through no fault of the student's.
                if is_program(file) || program.is_none() {
                    return Err(GradingState::Unusable);
                }
            }
        }
    }
    // A teacher may pick Python under any name, and the check goes by the extension.
    if let (Some(program), Some((name, bytes))) = (program, contents.first_mut())
        && program.extension() != "py"
        && !is_executable(bytes)
    {
        name.push_str(".py");
    }
    let name = program.and(contents.first()).map(|(name, _)| name.clone());
    let named = program.filter(|file| file.extension() == "py" && !file.is_renamed);
    let named_by_student = named.map(|file| file.shown.clone());
    Ok(Files { program: name, named_by_student, is_guess: false, contents })
}

fn shared_folder(candidates: &[Candidate]) -> &str {
    // A report that lies beside a zip is no part of the build.
    let is_unzipped = candidates.iter().any(|file| file.note.is_some());
    let files = || candidates.iter().filter(|file| file.note.is_some() == is_unzipped);
    let holds_all = |folder: &&str| files().all(|file| file.name.starts_with(folder));
    let first = files().next().map_or("", Candidate::folder);
    let shallowest = files().map(Candidate::folder).min_by_key(|it| it.len()).filter(holds_all);
    let zip = first.find(".zip/").map(|at| &first[..at + ".zip/".len()]).filter(holds_all);
    shallowest.or(zip).unwrap_or("")
}
