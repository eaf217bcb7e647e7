//! `decisions/*.jsonl`: one decision on each line. Each sitting at the desk has a file of its
//! own, so copying one person's files to another's never overwrites any.

use super::Decision;
use crate::class::names;
use crate::class::store::{FORMAT, Store};
use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use piskvorky::decoding::decode;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const FOLDER: &str = "decisions";

fn paths(folder: &Path) -> Vec<PathBuf> {
    let items = fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
    let is_journal = |path: &PathBuf| {
        let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        !is_hidden && path.extension().is_some_and(|it| it == "jsonl")
    };
    let mut paths: Vec<PathBuf> = items.map(|item| item.path()).filter(is_journal).collect();
    paths.sort();
    paths
}

/// Each decision once, in the order of time, and a warning for each line that was cut off.
pub fn read_all(folder: &Path) -> Result<(Vec<Decision>, Vec<String>)> {
    let (mut all, mut warnings, mut ids) = (Vec::new(), Vec::new(), HashSet::new());
    for path in paths(folder) {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = decode(&bytes, None).text;
        for (line, number) in
            text.split_inclusive('\n').zip(1..).filter(|it| !it.0.trim().is_empty())
        {
            match parse(line) {
                Ok(decision) if ids.insert(decision.id.clone()) => all.push(decision),
                Ok(_) => {}
                // The desk died while writing it, so it never said that this was saved.
                Err(error) if !line.ends_with('\n') && is_cut_off(&error) => warnings
                    .push(format!("The last line of {} is cut off, and ignored.", path.display())),
                Err(error) => bail!("cannot read line {number} of {}: {error:#}", path.display()),
            }
        }
    }
    all.sort_by_key(|decision| decision.when);
    Ok((all, warnings))
}

fn parse(line: &str) -> Result<Decision> {
    let value: serde_json::Value = serde_json::from_str(line)?;
    ensure!(value["format"] == FORMAT, "its format is {}, not {FORMAT}", value["format"]);
    Ok(serde_json::from_value(value)?)
}

fn is_cut_off(error: &anyhow::Error) -> bool {
    error.downcast_ref::<serde_json::Error>().is_some_and(serde_json::Error::is_eof)
}

/// Adds another folder's decisions to the store's.
pub fn copy_all(folder: &Path, store: &Store) -> Result<()> {
    read_all(folder)?;
    for path in paths(folder) {
        let theirs = fs::read(&path)?;
        let mut name = format!("{FOLDER}/{}", path.file_name().unwrap_or_default().display());
        let ours = fs::read(store.root.join(&name)).unwrap_or_default();
        if ours.starts_with(&theirs) {
            continue;
        } else if !theirs.starts_with(&ours) {
            name = format!("{FOLDER}/{}.jsonl", &crate::class::digest::digest([&theirs])[..12]);
        }
        fs::create_dir_all(store.root.join(FOLDER))?;
        store.write(&name, theirs)?;
    }
    Ok(())
}

/// The file of one sitting. It is made with the first decision.
pub struct Journal {
    pub path: PathBuf,
    /// Begins the id of each of its decisions.
    sitting: String,
    written: usize,
}

impl Journal {
    /// No other desk may have the same `sitting`.
    pub fn new(folder: &Path, who: &str, sitting: &str) -> Journal {
        let who: String = names::words(who).join("-").chars().take(30).collect();
        let name = format!("{}-{who}-{sitting}.jsonl", Timestamp::now().strftime("%Y-%m-%d"));
        Journal { path: folder.join(FOLDER).join(name), sitting: sitting.to_owned(), written: 0 }
    }

    pub fn next_id(&self) -> String {
        format!("{}-{}", self.sitting, self.written + 1)
    }

    /// It is on the disk when this returns.
    pub fn append(&mut self, decision: &Decision) -> Result<()> {
        let write = || {
            fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
            let mut file = File::options().create(true).append(true).open(&self.path)?;
            let whole = file.metadata()?.len();
            let line = serde_json::to_string(decision)? + "\n";
            // Half a line, as on a full disk, would spoil the next one too.
            file.write_all(line.as_bytes()).inspect_err(|_| drop(file.set_len(whole)))?;
            file.sync_data()
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))?;
        self.written += 1;
        Ok(())
    }
}
