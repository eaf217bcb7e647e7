//! From a download to each student's files.

mod candidate;
mod choice;
mod download;
mod gradescope;
mod layout;
mod unpack;
mod wrapper;

pub use candidate::{Wanted, is_source};
pub use choice::{Files, check_pick, choose, is_executable};
pub use download::Download;
pub use layout::Pattern;

use super::digest::digest;
use super::store::HandedIn;
use super::student::Student;
use anyhow::{Result, ensure};
use download::{Content, Entry};
use gradescope::Export;
use layout::Label;
use piskvorky::decoding::CodePage;
use std::collections::{BTreeMap, HashMap, HashSet};

/// All that one student handed in.
pub struct Submission<'a> {
    pub student: Student,
    /// The file that the teacher wants graded.
    pub pick: Option<String>,
    handed: Vec<(Label, &'a Entry)>,
    /// Whether the teacher's pattern left it out, so that nobody knows whose it is.
    stray: bool,
    code_page: CodePage,
}

impl Submission<'_> {
    pub fn handed_in(&self) -> HandedIn {
        let files = || self.handed.iter().filter(|(_, entry)| entry.is_file());
        HandedIn {
            at: files().filter_map(|(label, _)| label.at).max(),
            is_marked_late: files().filter_map(|(label, _)| label.late).max(),
            file_date: files().filter_map(|(_, entry)| entry.modified).max(),
        }
    }
}

/// The files of each student, by whether they are strays, the name and the id.
type Owners<'a> = BTreeMap<(bool, String, String), Vec<(Label, &'a Entry)>>;

/// Gives every entry of the download to some student.
pub fn submissions<'a>(
    download: &'a Download,
    pattern: Option<&Pattern>,
    wanted: &Wanted,
) -> Result<Vec<Submission<'a>>> {
    let export = if pattern.is_none() { Export::find(&download.entries)? } else { None };
    let owners = match export {
        Some(export) => owners_in_export(download, &export),
        None => owners_by_path(download, pattern, wanted),
    };
    ensure!(!owners.is_empty(), "it holds no submissions");
    if let Some(((true, path, _), _)) = owners.first_key_value() {
        anyhow::bail!("--pattern fits none of its files, such as {path}");
    }
    let code_page = download.code_page;
    let mut submissions: Vec<Submission> = owners
        .into_iter()
        .map(|((stray, name, id), handed)| Submission {
            student: Student::new(name, id),
            pick: None,
            handed,
            stray,
            code_page,
        })
        .collect();
    tell_apart(&mut submissions);
    Ok(submissions)
}

/// Tells two downloads apart by all that they hold, whether they are zipped or not.
pub fn digest_of_all(submissions: &[Submission]) -> String {
    let files = submissions.iter().flat_map(|it| &it.handed).filter(|(_, entry)| entry.is_file());
    digest(files.map(|(label, entry)| {
        let is_read = entry.size <= candidate::MOST_MEGABYTES << 20;
        let content = if is_read { entry.read().unwrap_or_default() } else { Vec::new() };
        digest([label.name.as_bytes(), label.id.as_bytes(), label.file.as_bytes(), &content])
    }))
}

fn owners_in_export<'a>(download: &'a Download, export: &Export) -> Owners<'a> {
    let mut owners = Owners::new();
    for entry in &download.entries {
        for label in export.labels(&entry.path) {
            let owner = (false, label.name.clone(), label.id.clone());
            owners.entry(owner).or_default().push((label, entry));
        }
    }
    owners
}

fn owners_by_path<'a>(
    download: &'a Download,
    pattern: Option<&Pattern>,
    wanted: &Wanted,
) -> Owners<'a> {
    let wrapper = wrapper::find(&download.entries, pattern, wanted);
    let inside = |entry: &'a Entry| entry.path.strip_prefix(wrapper).unwrap_or(&entry.path);
    let is_from_is_mu = is_from_is_mu(download.entries.iter().map(inside), wanted);
    let of_platform = |path| {
        let unnumbered = || layout::of_is_mu_without_number(path).filter(|_| is_from_is_mu);
        layout::of_platform(path).or_else(unnumbered)
    };
    let mut owners = Owners::new();
    for entry in &download.entries {
        let path = inside(entry);
        let known = pattern.map_or_else(|| of_platform(path), |own| own.label(path));
        let stray = pattern.is_some() && known.is_none();
        let is_folder = matches!(entry.content, Content::Folder);
        let is_around_class = entry.path.ends_with('/') && wrapper.starts_with(&entry.path);
        if is_around_class || is_folder && stray && has_files(download, entry) {
            continue;
        }
        let label = match known {
            Some(label) => label,
            None if stray => Label { name: path.into(), file: path.into(), ..Label::default() },
            None => layout::by_hand(path, &wanted.files),
        };
        let owner = (stray, label.name.clone(), label.id.clone());
        owners.entry(owner).or_default().push((label, entry));
    }
    owners
}

/// Whether names of the form `Surname_Name-FILE` hold the demanded file, or one file many times.
fn is_from_is_mu<'a>(paths: impl Iterator<Item = &'a str>, wanted: &Wanted) -> bool {
    let mut files = HashSet::new();
    let mut labels = paths.filter_map(layout::of_is_mu_without_number);
    labels.any(|label| wanted.is_named(&label.file) || !files.insert(label.file))
}

/// The entries are sorted, so what a folder holds comes right after it.
fn has_files(download: &Download, folder: &Entry) -> bool {
    let next = download.entries.partition_point(|entry| entry.path <= folder.path);
    download.entries.get(next).is_some_and(|entry| entry.path.starts_with(&folder.path))
}

fn tell_apart(submissions: &mut [Submission]) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for submission in submissions.iter() {
        *uses.entry(submission.student.slug.clone()).or_default() += 1;
    }
    for Submission { student, stray, .. } in submissions {
        if uses[&student.slug] > 1 {
            student.make_slug_unique(*stray);
        }
    }
}
