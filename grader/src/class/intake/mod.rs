//! From a download to each student's files.

mod choice;
mod download;
mod layout;

pub use choice::{Files, Wanted, choose, is_executable};
pub use download::Download;
pub use layout::Pattern;

use super::names;
use super::store::{Student, digest};
use anyhow::{Result, ensure};
use download::{Content, Entry};
use layout::Label;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// All that one student handed in.
pub struct Submission<'a> {
    pub student: Student,
    handed: Vec<(Label, &'a Entry)>,
    /// Whether the teacher's pattern left it out, so that nobody knows whose it is.
    stray: bool,
}

/// Gives every entry of the download to some student.
pub fn submissions<'a>(
    download: &'a Download,
    pattern: Option<&Pattern>,
    demanded: &str,
) -> Result<Vec<Submission<'a>>> {
    let wrapper = wrapper(&download.entries, pattern, demanded);
    let mut owners: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in &download.entries {
        let path = entry.path.strip_prefix(wrapper).unwrap_or(&entry.path);
        let known = pattern.map_or_else(|| layout::of_platform(path), |own| own.label(path));
        let stray = pattern.is_some() && known.is_none();
        let is_folder = matches!(entry.content, Content::Folder);
        if is_folder && (wrapper.starts_with(&entry.path) || stray && has_files(download, entry)) {
            continue;
        }
        let label = match known {
            Some(label) => label,
            None if stray => Label { name: path.into(), file: path.into(), ..Label::default() },
            None => layout::by_hand(path, demanded),
        };
        let owner = (stray, label.name.clone(), label.id.clone());
        owners.entry(owner).or_default().push((label, entry));
    }
    ensure!(!owners.is_empty(), "it holds no submissions");
    if let Some(((true, path, _), _)) = owners.first_key_value() {
        anyhow::bail!("--pattern fits none of its files, such as {path}");
    }
    let mut submissions: Vec<Submission> = owners
        .into_iter()
        .map(|((stray, name, id), handed)| {
            let slug = slug(&name, &id);
            Submission { student: Student { name, id, slug }, handed, stray }
        })
        .collect();
    tell_apart(&mut submissions);
    Ok(submissions)
}

/// The entries are sorted, so what a folder holds comes right after it.
fn has_files(download: &Download, folder: &Entry) -> bool {
    let next = download.entries.partition_point(|entry| entry.path <= folder.path);
    download.entries.get(next).is_some_and(|entry| entry.path.starts_with(&folder.path))
}

/// The folders around the whole class, which belong to no student.
fn wrapper<'a>(entries: &'a [Entry], pattern: Option<&Pattern>, demanded: &str) -> &'a str {
    let usable = || entries.iter().filter(|entry| !matches!(entry.content, Content::Refused(_)));
    let Some(deepest) = usable().map(|entry| entry.path.as_str()).max_by_key(|path| path.len())
    else {
        return "";
    };
    let folders = deepest.match_indices('/').map(|(end, _)| &deepest[..=end]);
    let shared = std::iter::once("").chain(folders).take_while(|folder| {
        usable().all(|entry| entry.path.starts_with(folder) || folder.starts_with(&entry.path))
    });
    let holds_class = |folder: &&str| {
        let paths = || usable().filter_map(|entry| entry.path.strip_prefix(folder));
        let mut inside = paths().filter(|path| !path.is_empty());
        if let Some(pattern) = pattern {
            return inside.any(|path| pattern.label(path).is_some());
        }
        let tops: BTreeSet<_> = inside.clone().map(|path| path.split('/').next()).collect();
        // Otherwise a class of one would lose its only student's name.
        let is_one_students = tops.contains(&Some(demanded)) && tops.len() <= 3;
        inside.any(|path| layout::of_platform(path).is_some()) || tops.len() > 1 && !is_one_students
    };
    { shared }.find(holds_class).unwrap_or("")
}

/// A name for the student's files that any file system and link can hold.
fn slug(name: &str, id: &str) -> String {
    let part = |text, most| names::words(text).join("-").chars().take(most).collect::<String>();
    let slug = format!("{}-{}", part(name, 36), part(id, 16));
    match slug.trim_matches('-') {
        "" => "student".to_owned(),
        slug => slug.to_owned(),
    }
}

fn tell_apart(submissions: &mut [Submission]) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for submission in submissions.iter() {
        *uses.entry(submission.student.slug.clone()).or_default() += 1;
    }
    for Submission { student, stray, .. } in submissions {
        if uses[&student.slug] > 1 {
            let whole = [student.name.as_bytes(), student.id.as_bytes(), &[u8::from(*stray)]];
            student.slug += &format!("_{}", &digest(whole)[..12]);
        }
    }
}
