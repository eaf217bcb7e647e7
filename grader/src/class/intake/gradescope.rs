//! Gradescope's export, which numbers its folders and keeps the names in a file beside them.

use super::download::Entry;
use super::layout::Label;
use anyhow::{Context, Result, ensure};
use piskvorky::decoding::decode;
use serde::Deserialize;
use serde_norway::Value;
use std::collections::HashMap;

const METADATA: &str = "submission_metadata.yml";
const MOST_MEGABYTES: u64 = 64;

pub struct Export {
    /// The folder that holds it all.
    folder: String,
    /// By the name of the submission's folder.
    submissions: HashMap<String, Metadata>,
}

#[derive(Deserialize)]
struct Metadata {
    #[serde(rename = ":submitters", default)]
    submitters: Vec<Submitter>,
    /// Such as `2026-12-20 23:59:00.000000000 -08:00`.
    #[serde(rename = ":created_at", default)]
    created: Value,
}

#[derive(Deserialize)]
struct Submitter {
    #[serde(rename = ":name")]
    name: Option<String>,
    /// Text, a number or nothing.
    #[serde(rename = ":sid", default)]
    id: Value,
}

impl Export {
    /// None where the download is no such export.
    pub fn find(entries: &[Entry]) -> Result<Option<Export>> {
        let is_metadata = |entry: &&Entry| entry.path.rsplit('/').next() == Some(METADATA);
        let Some(entry) = entries.iter().filter(is_metadata).min_by_key(|it| it.path.len()) else {
            return Ok(None);
        };
        let folder = entry.path.trim_end_matches(METADATA).to_owned();
        // A file of that name in one student's folder says nothing about the class.
        if !entries.iter().all(|it| it.path.starts_with(&folder) || folder.starts_with(&it.path)) {
            return Ok(None);
        }
        let read = || {
            ensure!(entry.size <= MOST_MEGABYTES << 20, "it is over {MOST_MEGABYTES} MB");
            Ok(serde_norway::from_str(&decode(&entry.read()?, None).text)?)
        };
        let submissions = read().with_context(|| format!("cannot read {METADATA}"))?;
        Ok(Some(Export { folder, submissions }))
    }

    /// One for each student who handed the entry in, since a group's work is each member's.
    pub fn labels(&self, path: &str) -> Vec<Label> {
        let inside = path.strip_prefix(&self.folder).and_then(|path| path.split_once('/'));
        let Some((folder, file)) = inside else { return Vec::new() };
        let file = file.trim_end_matches('/');
        let created = self.submissions.get(folder).map(|it| text(&it.created)).unwrap_or_default();
        let at = created.replacen(' ', "T", 1).replace(' ', "").parse().ok();
        let label = |name: &str, id| Label {
            name: name.trim().to_owned(),
            id,
            at,
            file: file.to_owned(),
            ..Label::default()
        };
        match self.submissions.get(folder).filter(|it| !it.submitters.is_empty()) {
            Some(metadata) => (metadata.submitters.iter())
                .map(|who| label(who.name.as_deref().unwrap_or(folder), text(&who.id)))
                .collect(),
            None => vec![label(folder, String::new())],
        }
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
