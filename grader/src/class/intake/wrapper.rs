//! Finds the folders around the whole class, which belong to no student.

use super::candidate::{Wanted, is_source};
use super::download::{Content, Entry};
use super::layout::{self, Pattern};
use std::collections::BTreeSet;

const BUILD_FILES: [&str; 6] =
    ["makefile", "cmakelists.txt", "cargo.toml", "pom.xml", "package.json", "go.mod"];
/// A larger file is not searched for a `main`.
const LARGEST_SOURCE: u64 = 1 << 20;

/// Their path, which is empty where the students lie at the top.
pub fn find<'a>(entries: &'a [Entry], pattern: Option<&Pattern>, wanted: &Wanted) -> &'a str {
    let usable = || entries.iter().filter(|entry| !matches!(entry.content, Content::Refused(_)));
    let Some(deepest) = usable().map(|entry| entry.path.as_str()).max_by_key(|path| path.len())
    else {
        return "";
    };
    let folders = deepest.match_indices('/').map(|(end, _)| &deepest[..=end]);
    let shared = std::iter::once("").chain(folders).take_while(|folder| {
        usable().all(|entry| entry.path.starts_with(folder) || folder.starts_with(&entry.path))
    });
    let mut outer = "";
    for folder in shared {
        let inside = usable().filter_map(|entry| Some((entry.path.strip_prefix(folder)?, entry)));
        let inside: Vec<_> = inside.filter(|(path, _)| !path.is_empty()).collect();
        let is_labelled = |path| match pattern {
            Some(pattern) => pattern.label(path).is_some(),
            None => layout::of_platform(path).is_some(),
        };
        if inside.iter().any(|(path, _)| is_labelled(path)) {
            return folder;
        }
        let tops: BTreeSet<&str> = inside.iter().map(|(path, _)| top(path)).collect();
        if pattern.is_none() && tops.len() > 1 {
            // Otherwise a class of one would lose its only student's name.
            let is_one_students = match wanted.by_command {
                true => is_one_project(&inside),
                false => tops.iter().any(|top| wanted.is_named(top)) && tops.len() <= 3,
            };
            return if is_one_students { outer } else { folder };
        }
        outer = folder;
    }
    ""
}

fn top(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// Whether these files make one program, and not a program for each file or folder.
fn is_one_project(inside: &[(&str, &Entry)]) -> bool {
    let is_project_part = |path: &str| {
        let name = top(path).to_lowercase();
        name == "src" || is_source(&name) || BUILD_FILES.contains(&name.as_str())
    };
    let has_main = |entry: &Entry| {
        let bytes = if entry.size <= LARGEST_SOURCE { entry.read().ok() } else { None };
        let text = String::from_utf8_lossy(&bytes.unwrap_or_default()).replace(' ', "");
        text.contains("main(")
    };
    let sources = inside.iter().filter(|(path, _)| is_source(path) && !path.starts_with("test"));
    let programs = || sources.filter(|(_, entry)| has_main(entry)).map(|(path, _)| top(path));
    inside.iter().any(|(path, _)| is_project_part(path))
        && programs().collect::<BTreeSet<_>>().len() <= 1
}
