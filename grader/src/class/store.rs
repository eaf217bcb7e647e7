//! The output folder. Every file is replaced in one step, so a killed run leaves no half.

use anyhow::{Context, Result, bail, ensure};
use grader_core::result::Report;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

pub const FORMAT: u32 = 1;
const MANIFEST: &str = "class.json";
const STAGING: &str = ".staging";
/// The folders that hold a file for each student, and those files' extensions.
const PER_STUDENT: [(&str, &str); 4] =
    [("results", "json"), ("students", "html"), ("feedback", "html"), ("feedback", "txt")];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    pub id: String,
    /// Names the student's files; unique in the class.
    pub slug: String,
}

/// `class.json`: who is in the class, and how they are graded.
#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    pub seed: u64,
    pub language: String,
    /// A digest of all that decides a verdict, the submissions aside.
    pub settings: String,
    /// A digest of the rubric.
    pub rubric: String,
    /// The whole class, also in a shard.
    pub students: Vec<Student>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GradingState {
    Checked,
    Empty,
    /// The teacher's build command failed on it.
    Unbuilt,
    /// It holds nothing that can be checked as it is.
    Unusable,
    /// The grader failed, so the next run tries again.
    Error,
}

/// `results/SLUG.json`: the result of `grader check` where there is one, and the key `class`.
#[derive(Serialize, Deserialize)]
pub struct StoredGrade {
    pub class: Filing,
    #[serde(flatten)]
    pub report: Option<Report>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Filing {
    pub format: u32,
    pub student: Student,
    pub outcome: GradingState,
    /// The same digests as in `class.json`, at the time of grading.
    pub settings: String,
    pub rubric: String,
    /// A digest of the files that were graded.
    pub files: String,
    /// The most points that the rubric gives.
    pub max: f64,
    /// What was odd about the files, or why they were not checked.
    pub notes: Vec<String>,
    /// What the build or the failed grader printed.
    pub log: String,
    /// Whether it has had the longer check that follows one which ran out of time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub had_more_time: bool,
}

pub struct Store {
    pub root: PathBuf,
    next_name: AtomicUsize,
    _lock: File,
}

impl Store {
    /// Takes the folder for this run alone, and clears what a killed run left behind.
    pub fn open(folder: &Path) -> Result<Store> {
        let open = || {
            fs::create_dir_all(folder)?;
            let root = folder.canonicalize()?;
            let ours = ["grades.csv", "index.html", "results", "students", "feedback"];
            if !root.join(MANIFEST).exists()
                && let Some(name) = ours.iter().find(|name| root.join(name).exists())
            {
                bail!("it holds {name}, which the grader did not write; pick another folder");
            }
            let lock = File::create(root.join(".lock"))?;
            // Some network file systems have no locks, which is no reason to refuse.
            let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            ensure!(!is_taken, "another run is using it; give each shard a folder of its own");
            remove_tree(&root.join(STAGING));
            fs::create_dir_all(root.join(STAGING))?;
            Ok(Store { root, next_name: AtomicUsize::new(0), _lock: lock })
        };
        open().with_context(|| format!("cannot write to {}", folder.display()))
    }

    /// Records who is in the class, and removes the files of those who no longer are.
    pub fn begin(&self, manifest: &Manifest) -> Result<()> {
        let present: HashSet<&str> = manifest.students.iter().map(|it| it.slug.as_str()).collect();
        let earlier = match self.root.join(MANIFEST).exists() {
            true => read_manifest(&self.root)?.students,
            false => Vec::new(),
        };
        for gone in earlier.iter().filter(|student| !present.contains(student.slug.as_str())) {
            for (folder, extension) in PER_STUDENT {
                fs::remove_file(self.root.join(format!("{folder}/{}.{extension}", gone.slug))).ok();
            }
        }
        self.write(MANIFEST, serde_json::to_vec_pretty(manifest)?)?;
        for (folder, _) in PER_STUDENT {
            fs::create_dir_all(self.root.join(folder))?;
        }
        Ok(())
    }

    /// An unused path that is gone after the run.
    pub fn temporary(&self) -> PathBuf {
        // With the process id, a killed run's last check cannot write into this run's files.
        let number = self.next_name.fetch_add(1, Ordering::Relaxed);
        self.root.join(STAGING).join(format!("{}-{number}", std::process::id()))
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let (path, draft) = (self.root.join(name), self.temporary());
        let write = || {
            let mut file = File::create_new(&draft)?;
            file.write_all(content.as_ref())?;
            // The rest is made anew by every run, so only this must survive a power cut.
            if name == MANIFEST {
                file.sync_all()?;
            }
            fs::rename(&draft, &path)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn save(&self, record: &StoredGrade) -> Result<()> {
        let name = format!("results/{}.json", record.class.student.slug);
        self.write(&name, grader_core::report::json(record))
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        remove_tree(&self.root.join(STAGING));
    }
}

/// Also where a build has taken away the right to write to its folders.
pub fn remove_tree(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if fs::remove_dir_all(folder).is_ok() || !folder.symlink_metadata().is_ok_and(|it| it.is_dir())
    {
        return;
    }
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700)).ok();
    fs::read_dir(folder).into_iter().flatten().flatten().for_each(|it| remove_tree(&it.path()));
    fs::remove_dir_all(folder).ok();
}

pub fn read_manifest(folder: &Path) -> Result<Manifest> {
    let path = folder.join(MANIFEST);
    let read = || {
        let value: serde_json::Value = serde_json::from_slice(&fs::read(&path)?)?;
        ensure!(value["format"] == FORMAT, "its format is {}, not {FORMAT}", value["format"]);
        let manifest: Manifest = serde_json::from_value(value)?;
        let is_plain = |student: &Student| !student.slug.contains(['/', '\\', '.']);
        ensure!(manifest.students.iter().all(is_plain), "a student's slug is a path");
        Ok(manifest)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A missing or damaged result is none, so that it is made again.
pub fn read_record(folder: &Path, student: &Student) -> Option<StoredGrade> {
    let bytes = fs::read(folder.join(format!("results/{}.json", student.slug))).ok()?;
    let record: StoredGrade = serde_json::from_slice(&bytes).ok()?;
    let is_whole = (record.class.outcome == GradingState::Checked) == record.report.is_some();
    (is_whole && record.class.format == FORMAT && record.class.student == *student)
        .then_some(record)
}

pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_le_bytes());
        hash.update(part);
    }
    format!("{:x}", hash.finalize())
}
