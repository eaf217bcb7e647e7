//! A folder or a zip, as one list of entries. No link is followed, and no name from an
//! archive is ever used as a path as it stands.

use crate::class::encoding::Legacy;
use anyhow::{Context, Result, ensure};
use grader_core::messages::t;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::UNIX_EPOCH;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

const MOST_ENTRIES: usize = 100_000;
const MOST_GIGABYTES: u64 = 4;
const DEEPEST: usize = 32;
const LITTER: [&str; 6] =
    ["__macosx", "__pycache__", "thumbs.db", "desktop.ini", "node_modules", "venv"];

pub struct Download {
    pub entries: Vec<Entry>,
    archive: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

pub struct Entry {
    /// Its parts joined by `/`, none of them `..`. A folder's ends in `/`.
    pub path: String,
    pub size: u64,
    /// Only to be compared within one download.
    pub modified: u64,
    pub content: Content,
}

pub enum Content {
    File(PathBuf),
    Member(usize),
    Folder,
    /// It is never opened, for this reason.
    Refused(String),
}

impl Download {
    /// Lists all but the system's litter and the teacher's `own` files.
    pub fn open(path: &Path, legacy: Legacy, own: &[&Path]) -> Result<Download> {
        let mut download = Download { entries: Vec::new(), archive: None };
        let path = path.canonicalize()?;
        if path.is_dir() {
            let own: Vec<PathBuf> = own.iter().filter_map(|own| own.canonicalize().ok()).collect();
            download.walk(fs::read_dir(&path)?, "", legacy, &own)?;
        } else {
            ensure!(path.is_file(), "it is neither a folder nor a zip");
            download.list_archive(&path, legacy)?;
        }
        download.entries.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(download)
    }

    /// Never reads much past the size that was listed, whatever an archive really holds.
    pub fn read(&self, entry: &Entry) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let limit = entry.size + 1;
        match (&entry.content, &self.archive) {
            (Content::File(path), _) => File::open(path)?.take(limit).read_to_end(&mut bytes)?,
            (Content::Member(index), Some(archive)) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                archive.by_index(*index)?.take(limit).read_to_end(&mut bytes)?
            }
            _ => 0,
        };
        ensure!(bytes.len() as u64 == entry.size, "its size is not the one listed");
        Ok(bytes)
    }

    fn walk(&mut self, all: fs::ReadDir, at: &str, legacy: Legacy, own: &[PathBuf]) -> Result<()> {
        for item in all {
            let item = item?;
            let name = decode(item.file_name().as_encoded_bytes(), legacy);
            if is_litter(&name) || own.contains(&item.path()) {
                continue;
            }
            ensure!(self.entries.len() < MOST_ENTRIES, "it holds over {MOST_ENTRIES} entries");
            let mut entry = Entry::new(format!("{at}{name}"), Content::Folder);
            match item.metadata() {
                Err(error) => entry.content = unreadable(&error),
                Ok(facts) if facts.is_dir() => {
                    entry.path.push('/');
                    match fs::read_dir(item.path()) {
                        Ok(_) if at.matches('/').count() >= DEEPEST => {
                            entry.content = Content::Refused(t!("class.deep", limit = DEEPEST));
                        }
                        Ok(inner) => self.walk(inner, &entry.path, legacy, own)?,
                        Err(error) => entry.content = unreadable(&error),
                    }
                }
                Ok(facts) if facts.is_file() => {
                    let since = facts.modified().ok().map(|time| time.duration_since(UNIX_EPOCH));
                    entry.modified = since.and_then(Result::ok).map_or(0, |time| time.as_secs());
                    (entry.size, entry.content) = (facts.len(), Content::File(item.path()));
                }
                Ok(_) => entry.content = Content::Refused(t!("class.link")),
            }
            self.entries.push(entry);
        }
        Ok(())
    }

    fn list_archive(&mut self, path: &Path, legacy: Legacy) -> Result<()> {
        let file = File::open(path)?;
        let too_large = format!("it is over {MOST_GIGABYTES} GB, packed or unpacked");
        ensure!(file.metadata()?.len() <= MOST_GIGABYTES << 30, too_large);
        let mut archive = ZipArchive::new(BufReader::new(file))
            .context("it is neither a folder nor a whole zip")?;
        ensure!(archive.len() <= MOST_ENTRIES, "it holds over {MOST_ENTRIES} entries");
        let mut unpacked: u64 = 0;
        for index in 0..archive.len() {
            let member = archive.by_index_raw(index).context("the zip is damaged")?;
            unpacked = unpacked.saturating_add(member.size());
            ensure!(unpacked <= MOST_GIGABYTES << 30, too_large);
            let mut entry = Entry::member(&decode(member.name_raw(), legacy), index);
            if member.is_symlink() && matches!(entry.content, Content::Member(_)) {
                entry.content = Content::Refused(t!("class.link"));
            }
            entry.size = member.size();
            entry.modified = member
                .last_modified()
                .map_or(0, |time| u64::from(time.datepart()) << 16 | u64::from(time.timepart()));
            self.entries.extend((!entry.path.is_empty()).then_some(entry));
        }
        self.archive = Some(Mutex::new(archive));
        Ok(())
    }
}

impl Entry {
    fn new(path: String, content: Content) -> Entry {
        Entry { path, size: 0, modified: 0, content }
    }

    fn member(name: &str, index: usize) -> Entry {
        let name = name.replace('\\', "/");
        let has_drive = name.get(1..3) == Some(":/");
        let parts = name.split('/').skip(usize::from(has_drive));
        let parts: Vec<&str> = parts.filter(|part| !["", "."].contains(part)).collect();
        if has_drive || name.starts_with('/') && !parts.is_empty() || parts.contains(&"..") {
            let inside: Vec<&str> = parts.into_iter().filter(|part| *part != "..").collect();
            return Entry::new(inside.join("/"), Content::Refused(t!("class.outside")));
        }
        let kept = parts.iter().position(|part| is_litter(part)).unwrap_or(parts.len());
        if kept < parts.len() || name.ends_with('/') {
            // A folder of nothing but litter is still somebody's.
            let path = parts[..kept].iter().flat_map(|part| [part, "/"]).collect();
            return Entry::new(path, Content::Folder);
        }
        match parts.len() > DEEPEST {
            true => {
                Entry::new(parts.join("/"), Content::Refused(t!("class.deep", limit = DEEPEST)))
            }
            false => Entry::new(parts.join("/"), Content::Member(index)),
        }
    }
}

fn unreadable(error: &std::io::Error) -> Content {
    Content::Refused(t!("class.unreadable", cause = error))
}

/// macOS keeps accents apart from their letters; here they are joined again.
fn decode(name: &[u8], legacy: Legacy) -> String {
    match str::from_utf8(name) {
        Ok(name) => name.nfc().collect(),
        Err(_) => legacy.decode(name),
    }
}

fn is_litter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && !name.contains("_assignsubmission_");
    is_hidden
        || name.starts_with("._")
        || name.starts_with("~$")
        || name.ends_with(":Zone.Identifier")
        || LITTER.contains(&name.to_lowercase().as_str())
}
