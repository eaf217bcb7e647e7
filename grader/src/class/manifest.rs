//! `class.json`: who is in the class, and how they are graded.

use super::store::{self, FORMAT, MANIFEST, Store};
use super::student::Student;
use anyhow::{Context, Result, bail, ensure};
use piskvorky::assignment::Assignment;
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::Path;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    pub seed: u64,
    pub language: String,
    /// A digest of all that decides what is played and seen, the submissions aside.
    pub settings: String,
    /// A digest of the rubric and the severities.
    pub rubric: String,
    /// All who are in the download, also in a shard.
    pub students: Vec<Student>,
    /// Those who were in an earlier download only. Their results are kept.
    #[serde(default)]
    pub absent: Vec<Student>,
    /// None in a folder of version 0.1.0.
    #[serde(default)]
    pub run: Option<Run>,
    /// The course's own, or the built-in one of each game that may be played.
    #[serde(default)]
    pub assignments: Vec<Assignment>,
}

/// The latest run in the folder.
#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub shard: Shard,
    /// A digest of the whole download, which shards must agree on. Empty for a whole class.
    pub download: String,
    /// Whether every student of the shard has a result from this run.
    pub is_finished: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    /// From 1.
    pub number: usize,
    pub count: usize,
}

impl Shard {
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };

    pub fn holds(self, student: &Student) -> bool {
        self.count == 1 || student.part(self.count) == self.number
    }
}

impl std::str::FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        match text.split_once('/').map(|(number, count)| (number.parse(), count.parse())) {
            Some((Ok(number), Ok(count))) if (1..=count).contains(&number) => {
                Ok(Shard { number, count })
            }
            _ => Err("write it as I/N, where I runs from 1 to N"),
        }
    }
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Manifest> {
        let path = folder.join(MANIFEST);
        let read = || {
            let value: serde_json::Value = serde_json::from_slice(&fs::read(&path)?)?;
            ensure!(value["format"] == FORMAT, "its format is {}, not {FORMAT}", value["format"]);
            let manifest: Manifest = serde_json::from_value(value)?;
            let is_plain = |student: &Student| !student.slug.contains(['/', '\\', '.']);
            ensure!(manifest.everyone().all(is_plain), "a student's slug is a path");
            let shard = manifest.shard();
            ensure!((1..=shard.count).contains(&shard.number), "it names no real shard");
            Ok(manifest)
        };
        read().with_context(|| {
            format!("cannot read {}, which `grader class` writes anew", path.display())
        })
    }

    /// What an earlier run left in `folder`. Where the file is lost or damaged, the results say
    /// who was graded.
    pub fn read_or_rebuild(folder: &Path) -> Result<Manifest> {
        let error = match Manifest::read(folder) {
            Ok(manifest) => return Ok(manifest),
            Err(error) => error,
        };
        let value: serde_json::Value =
            serde_json::from_slice(&fs::read(folder.join(MANIFEST)).unwrap_or_default())
                .unwrap_or_default();
        if let Some(format) = value["format"].as_u64().filter(|&it| it > u64::from(FORMAT)) {
            bail!("{} is of format {format}, from a newer grader", folder.join(MANIFEST).display());
        }
        let students = store::students_with_results(folder);
        if !students.is_empty() {
            let cause = error.root_cause();
            super::say(&format!("Note: {MANIFEST} cannot be read ({cause}), and is made again."));
        }
        Ok(Manifest { students, ..Manifest::default() })
    }

    pub fn write(&self, store: &Store) -> Result<()> {
        store.write(MANIFEST, serde_json::to_vec_pretty(self)?)
    }

    pub fn shard(&self) -> Shard {
        self.run.as_ref().map_or(Shard::WHOLE, |run| run.shard)
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Student> {
        self.students.iter().chain(&self.absent)
    }
}

/// The assignment of the game that a submission plays, or else the first.
pub fn assignment_for<'a>(all: &'a [Assignment], game: Option<&str>) -> Option<&'a Assignment> {
    all.iter().find(|it| Some(it.game.name()) == game).or(all.first())
}
