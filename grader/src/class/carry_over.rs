//! Carries the results of an earlier run over to a new list of students.

use super::manifest::Manifest;
use super::say;
use super::store::{self, Store};
use super::student::Student;
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// What is to change in the folder. Nothing is written until the teacher's tables are checked.
pub struct Plan {
    /// Those whose name or slug is another now, as they were and as they are.
    renamed: Vec<(Student, Student)>,
    dropped: Vec<Student>,
}

/// Adds to `manifest.absent` those who have a result in `folder` and are not in the download.
pub fn plan(folder: &Path, manifest: &mut Manifest, drop_absent: bool) -> Result<Plan> {
    let mut plan = Plan { renamed: Vec::new(), dropped: Vec::new() };
    let present = by_key(manifest.students.iter());
    let mut slugs: HashSet<String> = manifest.students.iter().map(|it| it.slug.clone()).collect();
    let mut absent = Vec::new();
    for old in Manifest::read_or_rebuild(folder)?.everyone().cloned() {
        let new = match find(&old, &present) {
            Some(new) => new.clone(),
            None if store::read_record(folder, &old).is_none() => continue,
            None if drop_absent => {
                plan.dropped.push(old);
                continue;
            }
            None => {
                let mut new = old.clone();
                if !slugs.insert(new.slug.clone()) {
                    new.make_slug_unique(false);
                }
                absent.push(new.clone());
                new
            }
        };
        if new != old {
            plan.renamed.push((old, new));
        }
    }
    manifest.absent = absent;
    Ok(plan)
}

impl Plan {
    /// Copies before it deletes, so that a run killed in between loses nothing.
    pub fn carry_out(self, store: &Store, manifest: &Manifest) -> Result<()> {
        for (old, new) in &self.renamed {
            if store::read_record(&store.root, new).is_none() {
                store.copy_from(&store.root, old, new)?;
            }
        }
        manifest.write(store)?;
        let in_use: HashSet<&String> = manifest.everyone().map(|student| &student.slug).collect();
        let gone = self.renamed.iter().map(|(old, _)| old).chain(&self.dropped);
        gone.filter(|old| !in_use.contains(&old.slug)).for_each(|old| store.remove(old));
        if !self.dropped.is_empty() {
            let titles: Vec<String> = self.dropped.iter().map(Student::title).collect();
            say(&format!("Not in this download, and deleted: {}.", titles.join(", ")));
        }
        Ok(())
    }
}

pub fn by_key<'a>(
    students: impl Iterator<Item = &'a Student>,
) -> HashMap<String, Vec<&'a Student>> {
    let mut found: HashMap<String, Vec<&Student>> = HashMap::new();
    students.for_each(|student| found.entry(student.key()).or_default().push(student));
    found
}

/// The same person among others, if there is no doubt which one that is.
pub fn find<'a>(
    student: &Student,
    others: &HashMap<String, Vec<&'a Student>>,
) -> Option<&'a Student> {
    let alike = others.get(&student.key())?;
    let exact = alike.iter().find(|other| other.name == student.name);
    exact.or(alike.first().filter(|only| alike.len() == 1 && only.is(student))).copied()
}
