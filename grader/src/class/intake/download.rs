//! A folder or a zip, as one list of entries. No link is followed, and no name from an
//! archive is ever used as a path as it stands.

use anyhow::{Context, Result, ensure};
use grader_core::messages::t;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use piskvorky::decoding::{CodePage, decode};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

const MOST_ENTRIES: usize = 100_000;
const MOST_GIGABYTES: u64 = 4;
const DEEPEST: usize = 32;
const LITTER: [&str; 7] = [
    "__macosx",
    "__pycache__",
    "thumbs.db",
    "desktop.ini",
    "node_modules",
    "venv",
    "site-packages",
];
/// A folder that holds one of these is a virtual environment, whatever its name.
const ENVIRONMENT_SIGNS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
/// The folders that Python puts into one. A student may keep their own files beside them.
const ENVIRONMENT_FOLDERS: [&str; 10] =
    ["bin", "lib", "lib64", "libs", "scripts", "include", "share", "dlls", "library", "tools"];

pub trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

pub struct Download {
    /// Sorted by path.
    pub entries: Vec<Entry>,
    /// Of the names that are not Unicode.
    pub code_page: CodePage,
}

#[derive(Clone)]
pub struct Entry {
    /// Its parts joined by `/`, none of them `..`. A folder's ends in `/`.
    pub path: String,
    pub size: u64,
    pub modified: Option<Timestamp>,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    File(PathBuf),
    Member(Arc<Mutex<ZipArchive<Box<dyn Seekable>>>>, usize),
    /// Made from another entry, as a notebook's code is.
    Extracted(Arc<[u8]>),
    Folder,
    /// It is never opened, for this reason.
    Refused(String),
}

impl Download {
    /// Lists all but the system's litter and the teacher's `own` files.
    pub fn open(path: &Path, code_page: CodePage, own: &[&Path]) -> Result<Download> {
        let mut download = Download { entries: Vec::new(), code_page };
        let path = path.canonicalize()?;
        if path.is_dir() {
            let own: Vec<PathBuf> = own.iter().filter_map(|own| own.canonicalize().ok()).collect();
            download.walk(fs::read_dir(&path)?, "", &own)?;
        } else {
            ensure!(path.is_file(), "it is neither a folder nor a zip");
            let file = File::open(path)?;
            ensure!(file.metadata()?.len() <= MOST_GIGABYTES << 30, too_large());
            let archive = ZipArchive::new(Box::new(BufReader::new(file)) as Box<dyn Seekable>);
            download.list(archive.context("it is neither a folder nor a whole zip")?)?;
        }
        Ok(download.tidied())
    }

    /// A zip that a student handed in.
    pub fn of_bytes(zip: Vec<u8>, code_page: CodePage) -> Result<Download> {
        let mut download = Download { entries: Vec::new(), code_page };
        let archive = ZipArchive::new(Box::new(Cursor::new(zip)) as Box<dyn Seekable>);
        download.list(archive.context("it is no whole zip")?)?;
        Ok(download.tidied())
    }

    fn walk(&mut self, all: fs::ReadDir, at: &str, own: &[PathBuf]) -> Result<()> {
        for item in all {
            let item = item?;
            let name = self.name(item.file_name().as_encoded_bytes());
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
                        Ok(inner) => self.walk(inner, &entry.path, own)?,
                        Err(error) => entry.content = unreadable(&error),
                    }
                }
                Ok(facts) if facts.is_file() => {
                    entry.modified = facts.modified().ok().and_then(|time| time.try_into().ok());
                    (entry.size, entry.content) = (facts.len(), Content::File(item.path()));
                }
                Ok(_) => entry.content = Content::Refused(t!("class.link")),
            }
            self.entries.push(entry);
        }
        Ok(())
    }

    fn list(&mut self, archive: ZipArchive<Box<dyn Seekable>>) -> Result<()> {
        ensure!(archive.len() <= MOST_ENTRIES, "it holds over {MOST_ENTRIES} entries");
        let shared = Arc::new(Mutex::new(archive));
        let mut archive = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let mut unpacked: u64 = 0;
        for index in 0..archive.len() {
            let member = archive.by_index_raw(index).context("the zip is damaged")?;
            unpacked = unpacked.saturating_add(member.size());
            ensure!(unpacked <= MOST_GIGABYTES << 30, too_large());
            let content = match member.is_symlink() {
                true => Content::Refused(t!("class.link")),
                false => Content::Member(shared.clone(), index),
            };
            let mut entry = Entry::member(&self.name(member.name_raw()), content);
            entry.size = member.size();
            entry.modified = member.last_modified().and_then(local_time);
            self.entries.extend((!entry.path.is_empty()).then_some(entry));
        }
        Ok(())
    }

    /// macOS keeps accents apart from their letters; here they are joined again.
    fn name(&self, bytes: &[u8]) -> String {
        decode(bytes, Some(self.code_page)).text.nfc().collect()
    }

    /// Sorts the entries, and leaves one refused entry in place of each virtual environment.
    fn tidied(mut self) -> Download {
        let is_sign = |name: &str| ENVIRONMENT_SIGNS.contains(&name);
        let parts = self.entries.iter().flat_map(|entry| parts_with_folders(&entry.path));
        let environments: HashSet<String> =
            parts.filter(|(_, name)| is_sign(name)).map(|(folder, _)| folder.to_owned()).collect();
        self.entries.retain(|entry| {
            !parts_with_folders(&entry.path).any(|(folder, name)| {
                environments.contains(folder)
                    && (is_sign(name) || ENVIRONMENT_FOLDERS.contains(&&*name.to_lowercase()))
            })
        });
        for folder in environments.into_iter().filter(|folder| !folder.is_empty()) {
            self.entries.push(Entry::new(folder, Content::Refused(t!("class.environment"))));
        }
        self.entries.sort_by(|one, other| one.path.cmp(&other.path));
        self
    }
}

impl Entry {
    fn new(path: String, content: Content) -> Entry {
        Entry { path, size: 0, modified: None, content }
    }

    fn member(name: &str, content: Content) -> Entry {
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
            false => Entry::new(parts.join("/"), content),
        }
    }

    pub fn is_file(&self) -> bool {
        !matches!(self.content, Content::Folder | Content::Refused(_))
    }

    /// Never reads much past the size that was listed, whatever an archive really holds.
    pub fn read(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let limit = self.size + 1;
        match &self.content {
            Content::File(path) => File::open(path)?.take(limit).read_to_end(&mut bytes)?,
            Content::Member(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                archive.by_index(*index)?.take(limit).read_to_end(&mut bytes)?
            }
            Content::Extracted(made) => return Ok(made.to_vec()),
            Content::Folder | Content::Refused(_) => 0,
        };
        ensure!(bytes.len() as u64 == self.size, "its size is not the one listed");
        Ok(bytes)
    }
}

/// Each name in a path, after the folder that holds it.
fn parts_with_folders(path: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts = std::iter::once(0).chain(path.match_indices('/').map(|(at, _)| at + 1));
    starts.zip(path.split('/')).map(|(start, name)| (&path[..start], name))
}

/// A zip's dates name no time zone.
fn local_time(at: zip::DateTime) -> Option<Timestamp> {
    let day = jiff::civil::Date::new(at.year() as i16, at.month() as i8, at.day() as i8).ok()?;
    let time = jiff::civil::Time::new(at.hour() as i8, at.minute() as i8, at.second() as i8, 0);
    TimeZone::system().to_timestamp(day.to_datetime(time.ok()?)).ok()
}

fn too_large() -> String {
    format!("it is over {MOST_GIGABYTES} GB, packed or unpacked")
}

fn unreadable(error: &std::io::Error) -> Content {
    Content::Refused(t!("class.unreadable", cause = error))
}

fn is_litter(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && !name.contains("_assignsubmission_");
    is_hidden
        || name.starts_with("._")
        || name.starts_with("~$")
        || name.ends_with(":Zone.Identifier")
        || LITTER.contains(&name.to_lowercase().as_str())
}
