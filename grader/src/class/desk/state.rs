//! The class as the desk holds it in memory, kept in step with the folder.

use crate::class::decisions::{self, Journal};
use crate::class::gradebook::row::Row;
use crate::class::gradebook::tables::{FROM_SHARDS, OVERRIDES, TABLES};
use crate::class::gradebook::{Gradebook, Tables, compare_with_class};
use crate::class::manifest::{Manifest, Shard};
use crate::class::store::{self, StoredGrade};
use crate::machine::{self, ThisMachine};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use grader_core::messages::Language;
use grader_core::play::map_in_parallel;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime};

/// The size and the date of some files, which tell when somebody else has changed one.
pub type Stamp = Vec<(PathBuf, u64, Option<SystemTime>)>;

pub struct Desk {
    pub folder: PathBuf,
    pub who: String,
    /// The students whom this person's lists hold.
    pub part: Shard,
    pub journal: Journal,
    /// Shared with the thread that writes the pages.
    pub book: Arc<Gradebook>,
    /// For each member, without the evidence. None for one who handed in nothing.
    pub records: Vec<Option<StoredGrade>>,
    pub rows: Vec<Row>,
    /// The members whose pages are out of date.
    pub unpublished: BTreeSet<usize>,
    pub last_change: Instant,
    /// Of the run that the records are from.
    pub run_stamp: Stamp,
    /// Of the overrides, and of other people's decisions.
    people_stamp: Stamp,
}

pub fn lock(desk: &Mutex<Desk>) -> MutexGuard<'_, Desk> {
    desk.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Desk {
    pub fn open(folder: &Path, who: String, part: Shard, sitting: &str) -> Result<Desk> {
        let journal = Journal::new(folder, &who, sitting);
        let (run_stamp, people_stamp) = (run_stamp(folder), people_stamp(folder, &journal));
        let book = read_book(folder)?;
        let mut desk = Desk {
            folder: folder.to_owned(),
            records: read_records(folder, &book)?,
            book: Arc::new(book),
            rows: Vec::new(),
            unpublished: BTreeSet::new(),
            last_change: Instant::now(),
            who,
            part,
            journal,
            run_stamp,
            people_stamp,
        };
        desk.grade_everyone()?;
        Ok(desk)
    }

    /// Takes in a new run of `grader class`, changed overrides and other people's decisions.
    pub fn refresh(&mut self) -> Result<()> {
        let (run, people) = (run_stamp(&self.folder), people_stamp(&self.folder, &self.journal));
        if run == self.run_stamp && people == self.people_stamp {
            return Ok(());
        }
        let book = read_book(&self.folder)?;
        if run != self.run_stamp {
            self.records = read_records(&self.folder, &book)?;
        }
        (self.book, self.run_stamp, self.people_stamp) = (Arc::new(book), run, people);
        self.grade_everyone()
    }

    fn grade_everyone(&mut self) -> Result<()> {
        let everyone: Vec<usize> = (0..self.records.len()).collect();
        self.rows = self.rows_under(&self.book, &everyone)?;
        compare_with_class(&mut self.rows);
        (self.unpublished, self.last_change) = (everyone.into_iter().collect(), Instant::now());
        Ok(())
    }

    /// What these members get from `book`, which may hold a decision that is only tried out.
    pub fn rows_under(&self, book: &Gradebook, places: &[usize]) -> Result<Vec<Row>> {
        in_parallel(places, |&place| {
            Ok(match &self.records[place] {
                Some(record) => book.grade(&book.members[place], record).row,
                None => book.missing(&book.members[place]),
            })
        })
    }

    pub fn place_of(&self, slug: &str) -> Result<usize> {
        let place = self.rows.iter().position(|row| row.slug() == Some(slug));
        place.context("that student is no longer in the class; load the page again")
    }

    /// Those in this person's part who have a result.
    pub fn own_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows
            .iter()
            .filter(|row| row.member.student.as_ref().is_some_and(|it| self.part.holds(it)))
    }
}

fn read_book(folder: &Path) -> Result<Gradebook> {
    let manifest = Manifest::read(folder)?;
    let is_finished = manifest.run.as_ref().is_none_or(|run| run.is_finished);
    ensure!(is_finished, "the run of `grader class` in {} is not finished", folder.display());
    crate::console::speak(Language::from_str(&manifest.language, true).ok());
    let mut book = Gradebook::prepare(&manifest, Tables::of_last_run(folder)?, folder)?;
    // Version 0.1.0 did not record its shard, so only the results tell whom it graded.
    if manifest.run.is_none() {
        book.members.retain(|it| {
            it.student.as_ref().is_none_or(|it| store::read_record(folder, it).is_some())
        });
    }
    Ok(book)
}

fn read_records(folder: &Path, book: &Gradebook) -> Result<Vec<Option<StoredGrade>>> {
    in_parallel(&book.members, |member| {
        let Some(student) = &member.student else { return Ok(None) };
        let gone = || format!("the result of {} is gone; run `grader class` again", student.slug);
        let mut record = store::read_record(folder, student).with_context(gone)?;
        record.class.before_severity = None;
        if let Some(report) = &mut record.report {
            report.coverage.clear();
            report.strategy.iter_mut().for_each(|rating| rating.example = None);
            report.checks.iter_mut().for_each(|check| (check.evidence, check.hint) = (None, None));
        }
        Ok(Some(record))
    })
}

pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let threads = machine::cores().min(items.len()).max(1);
    map_in_parallel(&ThisMachine::new(None), items, &|| threads, work)
}

pub fn run_stamp(folder: &Path) -> Stamp {
    stamp([store::MANIFEST, TABLES].map(|name| folder.join(name)))
}

fn people_stamp(folder: &Path, own: &Journal) -> Stamp {
    let inside = |name| fs::read_dir(folder.join(name)).into_iter().flatten().flatten();
    let files = [decisions::FOLDER, FROM_SHARDS].into_iter().flat_map(inside).map(|it| it.path());
    stamp(files.filter(|path| *path != own.path).chain([folder.join(OVERRIDES)]))
}

fn stamp(paths: impl IntoIterator<Item = PathBuf>) -> Stamp {
    let facts =
        |path: PathBuf| fs::metadata(&path).ok().map(|it| (path, it.len(), it.modified().ok()));
    let mut stamp: Stamp = paths.into_iter().filter_map(facts).collect();
    stamp.sort();
    stamp
}
