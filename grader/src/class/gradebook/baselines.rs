//! `overrides-seen.json`: the submission and the result that each override was written for.

use super::roster::Member;
use crate::class::decisions::Seen;
use crate::class::digest::digest;
use crate::class::store::{self, FORMAT, Store};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

const NAME: &str = "overrides-seen.json";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Baselines {
    format: u32,
    /// By a digest of the student and of the override. A line that is changed starts afresh.
    seen: BTreeMap<String, Seen>,
}

impl Baselines {
    pub fn read(folder: &Path) -> Baselines {
        let bytes = std::fs::read(folder.join(NAME)).unwrap_or_default();
        let stored =
            serde_json::from_slice(&bytes).ok().filter(|it: &Baselines| it.format == FORMAT);
        stored.unwrap_or(Baselines { format: FORMAT, seen: BTreeMap::new() })
    }

    /// Takes those that another folder has and this one has not.
    pub fn adopt(&mut self, folder: &Path) {
        for (key, seen) in Baselines::read(folder).seen {
            self.seen.entry(key).or_insert(seen);
        }
    }

    pub fn of(&self, member: &Member) -> Option<&Seen> {
        self.seen.get(&key(member)?)
    }

    /// A new override is taken to be written for the result that is in the folder now.
    pub fn note_new(&mut self, members: &[Member], folder: &Path) {
        let mut seen = BTreeMap::new();
        for member in members {
            let (Some(key), Some(student)) = (key(member), &member.student) else { continue };
            let now = || store::read_record(folder, student).as_ref().map(Seen::of);
            seen.extend(self.seen.remove(&key).or_else(now).map(|it| (key, it)));
        }
        self.seen = seen;
    }

    pub fn save(&self, store: &Store) -> Result<()> {
        match self.seen.is_empty() && !store.root.join(NAME).exists() {
            true => Ok(()),
            false => store.write(NAME, serde_json::to_vec_pretty(self)?),
        }
    }
}

fn key(member: &Member) -> Option<String> {
    let given = &member.given;
    let said = (given.points, given.adjust, &given.remark);
    let student = member.student.as_ref().filter(|_| said != (None, None, &None))?;
    Some(digest([student.key(), serde_json::to_string(&said).ok()?]))
}
