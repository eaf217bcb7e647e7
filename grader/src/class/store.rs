//! The output folder. Every file is replaced in one step, so a killed run leaves no half.

use super::student::Student;
use anyhow::{Context, Result, bail, ensure};
use grader_core::result::Report;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

pub const FORMAT: u32 = 1;
pub const MANIFEST: &str = "class.json";
const STAGING: &str = ".staging";
const LOCK: &str = ".lock";
/// How long a run waits for a folder. The desk holds it for a moment after each decision.
const PATIENCE: Duration = Duration::from_secs(3);
/// The folders that hold a file for each student, and those files' extensions.
const RECORDS: [(&str, &str); 2] = [("results", "json"), ("sources", "json")];
const PAGES: [(&str, &str); 3] = [("students", "html"), ("feedback", "html"), ("feedback", "txt")];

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
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredGrade {
    pub class: Filing,
    #[serde(flatten)]
    pub report: Option<Report>,
}

#[derive(Clone, Serialize, Deserialize)]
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
    /// The result before the assignment's `[severity]` was applied, if that changed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub before_severity: Option<Box<Report>>,
    /// Why the latest run could not replace this result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outdated: Option<Outdated>,
    /// Whether the program is one of several, none of which has the demanded name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guess: bool,
    #[serde(default)]
    pub handed_in: HandedIn,
    /// When a run last found these files in its download. Of two results, the later one counts.
    #[serde(default)]
    pub last_seen: Option<Timestamp>,
}

/// What the download says of the time.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct HandedIn {
    /// By the platform's clock.
    pub at: Option<Timestamp>,
    /// None where the platform marks nobody as late.
    pub is_marked_late: Option<bool>,
    /// Of the newest file. Copying or cloning may have set it.
    pub file_date: Option<Timestamp>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Outdated {
    /// What the failed grader printed.
    pub error: String,
    /// Whether the student's files have changed too, and not just the way they are checked.
    pub has_new_files: bool,
}

/// `sources/SLUG.json`: the code that was graded, for the teacher to read.
#[derive(Serialize, Deserialize)]
struct Sources {
    format: u32,
    /// The program comes first.
    files: Vec<SourceFile>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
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
            let is_ours = [MANIFEST, LOCK].iter().any(|name| root.join(name).exists());
            if !is_ours
                && students_with_results(&root).is_empty()
                && let Some(name) = ours.iter().find(|name| root.join(name).exists())
            {
                bail!("it holds {name}, which the grader did not write; pick another folder");
            }
            let lock = File::create(root.join(LOCK))?;
            // Some network file systems have no locks, which is no reason to refuse.
            let began = Instant::now();
            while matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                let may_wait = began.elapsed() < PATIENCE;
                ensure!(may_wait, "another run is using it; give each shard a folder of its own");
                std::thread::sleep(Duration::from_millis(20));
            }
            remove_tree(&root.join(STAGING));
            for folder in RECORDS.iter().chain(&PAGES).map(|it| it.0).chain([STAGING]) {
                fs::create_dir_all(root.join(folder))?;
            }
            Ok(Store { root, next_name: AtomicUsize::new(0), _lock: lock })
        };
        open().with_context(|| format!("cannot write to {}", folder.display()))
    }

    pub fn remove(&self, student: &Student) {
        self.remove_from(&RECORDS, student);
        self.remove_pages(student);
    }

    pub fn remove_pages(&self, student: &Student) {
        self.remove_from(&PAGES, student);
    }

    fn remove_from(&self, folders: &[(&str, &str)], student: &Student) {
        for (folder, extension) in folders {
            fs::remove_file(self.root.join(format!("{folder}/{}.{extension}", student.slug))).ok();
        }
    }

    /// Takes the result and the source that `folder` has for `old`, as those of `new`.
    pub fn copy_from(&self, folder: &Path, old: &Student, new: &Student) -> Result<bool> {
        let Some(mut record) = read_record(folder, old) else { return Ok(false) };
        record.class.student = new.clone();
        self.save_sources(new, &read_sources(folder, old))?;
        self.save(&record).map(|()| true)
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

    pub fn save_sources(&self, student: &Student, files: &[SourceFile]) -> Result<()> {
        let sources = Sources { format: FORMAT, files: files.to_vec() };
        self.write(&format!("sources/{}.json", student.slug), serde_json::to_vec(&sources)?)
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

/// None, where they were not kept.
pub fn read_sources(folder: &Path, student: &Student) -> Vec<SourceFile> {
    let bytes = fs::read(folder.join(format!("sources/{}.json", student.slug)));
    let stored = serde_json::from_slice::<Sources>(&bytes.unwrap_or_default());
    stored.ok().filter(|it| it.format == FORMAT).map(|it| it.files).unwrap_or_default()
}

pub fn students_with_results(folder: &Path) -> Vec<Student> {
    let student = |file: fs::DirEntry| {
        let record: StoredGrade = serde_json::from_slice(&fs::read(file.path()).ok()?).ok()?;
        let student = record.class.student;
        let is_plain = !student.slug.contains('.');
        (is_plain && file.file_name() == *format!("{}.json", student.slug)).then_some(student)
    };
    let files = fs::read_dir(folder.join("results")).into_iter().flatten().flatten();
    let mut students: Vec<Student> = files.filter_map(student).collect();
    students.sort_by(|one, other| one.slug.cmp(&other.slug));
    students
}

/// A missing or damaged result is none, so that it is made again.
pub fn read_record(folder: &Path, student: &Student) -> Option<StoredGrade> {
    let bytes = fs::read(folder.join(format!("results/{}.json", student.slug))).ok()?;
    let record: StoredGrade = serde_json::from_slice(&bytes).ok()?;
    let is_whole = (record.class.outcome == GradingState::Checked) == record.report.is_some();
    (is_whole && record.class.format == FORMAT && record.class.student == *student)
        .then_some(record)
}
