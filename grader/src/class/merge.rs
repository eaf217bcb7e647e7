//! `grader merge`: one gradebook from the folders of several shards.

use super::gradebook::{self, Gradebook, Tables};
use super::manifest::{Manifest, Run, Shard};
use super::store::{self, GradingState, Store, StoredGrade};
use super::student::Student;
use super::{carry_over, decisions, scoring};
use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use grader_core::messages::Language;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  grader merge shard-1 shard-2 shard-3 --out graded")]
pub struct MergeArgs {
    /// The --out folders of `grader class --shard`
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    /// Where the whole class's grades go
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Delete the results of those who are not in the shards' download [default: keep and name them]
    #[arg(long)]
    drop_absent: bool,
    #[command(flatten)]
    gradebook: gradebook::Options,
}

/// One of the folders that are merged.
struct Part<'a> {
    folder: &'a Path,
    manifest: Manifest,
    /// The slugs of those whom its latest run graded.
    graded: HashSet<String>,
}

pub fn merge(args: MergeArgs) -> Result<ExitCode> {
    let parts: Vec<Part> = args.shards.iter().map(|it| Part::read(it)).collect::<Result<_>>()?;
    let mut manifest = common_manifest(&parts)?;
    crate::console::speak(Language::from_str(&manifest.language, true).ok());
    let owners = owners(&parts, &manifest)?;
    let mut tables = Tables::read(&args.gradebook, &args.out)?;
    tables.inherit_overrides(&args.shards)?;

    let store = Store::open(&args.out)?;
    let plan = carry_over::plan(&store.root, &mut manifest, args.drop_absent)?;
    let absent =
        if args.drop_absent { Vec::new() } else { add_absent(&parts, &store.root, &mut manifest) };
    let mut gradebook = Gradebook::prepare(&manifest, tables, &store.root)?;
    plan.carry_out(&store, &manifest)?;
    for shard in &args.shards {
        decisions::copy_all(shard, &store)?;
        gradebook.adopt_baselines(shard);
    }
    gradebook.remember(&store)?;
    let present = manifest.students.iter().zip(owners).map(|(it, folder)| (folder, it, it));
    for (folder, old, new) in present.chain(absent.iter().map(|(from, old, new)| (*from, old, new)))
    {
        ensure!(store.copy_from(folder, old, new)?, "a shard changed during the merge");
    }
    scoring::rescore_absent(&manifest, &store)?;
    manifest.run.iter_mut().for_each(|run| run.is_finished = true);
    manifest.write(&store)?;
    gradebook.publish(&store)
}

impl Part<'_> {
    fn read(folder: &Path) -> Result<Part<'_>> {
        let manifest = Manifest::read(folder)?;
        let unfinished = || format!("the run in {} is unfinished; run it again", folder.display());
        let graded = match &manifest.run {
            Some(run) => {
                ensure!(run.is_finished, unfinished());
                let own = manifest.students.iter().filter(|student| run.shard.holds(student));
                own.map(|student| student.slug.clone()).collect()
            }
            // Version 0.1.0 did not record its shard, but its sheet lists whom it graded.
            None => gradebook::slugs_in_sheet(folder).with_context(unfinished)?,
        };
        Ok(Part { folder, manifest, graded })
    }
}

fn common_manifest(parts: &[Part]) -> Result<Manifest> {
    let first = &parts[0].manifest;
    let download =
        |it: &Manifest| Some(it.run.as_ref()?.download.clone()).filter(|it| !it.is_empty());
    for Part { folder, manifest: other, .. } in &parts[1..] {
        let both = format!("{} and {}", parts[0].folder.display(), folder.display());
        let has_same_files = download(first).zip(download(other)).is_none_or(|(a, b)| a == b);
        let is_same = other.students == first.students && has_same_files;
        ensure!(is_same, "{both} come from different downloads");
        ensure!(other.seed == first.seed, "{both} were graded with different seeds");
        ensure!(other.language == first.language, "{both} differ in language; pass one --lang");
        let late = |it: &Manifest| it.assignments.first().and_then(|it| it.late.clone());
        ensure!(late(other) == late(first), "{both} have different late policies");
        ensure!(other.rubric == first.rubric, "{both} were scored by different rubrics");
        ensure!(
            other.settings == first.settings,
            "{both} were graded with different options, assignments or versions of the grader"
        );
    }
    let runs = || parts.iter().filter_map(|part| part.manifest.run.as_ref());
    let lacking =
        |count| (1..=count).find(|&number| runs().all(|run| run.shard != Shard { number, count }));
    if runs().all(|run| lacking(run.shard.count).is_some())
        && let Some(count) = runs().map(|run| run.shard.count).next()
    {
        bail!("shard {}/{count} is missing", lacking(count).unwrap_or_default());
    }
    let run = Run { shard: Shard::WHOLE, download: String::new(), is_finished: false };
    Ok(Manifest { run: Some(run), absent: Vec::new(), ..first.clone() })
}

/// For each student, the folder whose latest run graded them.
fn owners<'a>(parts: &[Part<'a>], manifest: &Manifest) -> Result<Vec<&'a Path>> {
    let mut owners = Vec::new();
    for student in &manifest.students {
        let own = parts.iter().filter(|part| part.graded.contains(&student.slug));
        let records =
            own.filter_map(|it| Some((it.folder, store::read_record(it.folder, student)?)));
        let mut records: Vec<(&Path, StoredGrade)> = records.collect();
        records.retain(|(_, StoredGrade { class, .. })| {
            class.outdated.is_some()
                || class.settings == manifest.settings && class.rubric == manifest.rubric
        });
        records.sort_by_key(|(_, it)| {
            (it.class.outcome == GradingState::Error, it.class.outdated.is_some())
        });
        let Some((folder, best)) = records.first() else {
            bail!("{} has no result: a shard is missing or unfinished", student.slug);
        };
        let is_rival = |other: &StoredGrade| {
            other.class.outdated.is_none() && other.class.files != best.class.files
        };
        if let Some((other, _)) = records.iter().find(|(_, other)| is_rival(other)) {
            let both = format!("{} and {}", folder.display(), other.display());
            bail!(
                "{both} come from different downloads: they graded other files of {}",
                student.slug
            );
        }
        owners.push(*folder);
    }
    Ok(owners)
}

/// Adds those whom only a shard remembers, or remembers from a later download. Returns where
/// each one's result is, and who they are there and here.
fn add_absent<'a>(
    parts: &[Part<'a>],
    out: &Path,
    manifest: &mut Manifest,
) -> Vec<(&'a Path, Student, Student)> {
    let seen_in = |folder: &Path, student: &Student| {
        Some(store::read_record(folder, student)?.class.last_seen)
    };
    let mut latest: Vec<_> = manifest.absent.iter().map(|it| seen_in(out, it)).collect();
    let mut copies = Vec::new();
    for part in parts {
        for student in &part.manifest.absent {
            let Some(seen) = seen_in(part.folder, student) else { continue };
            let place =
                manifest.absent.iter().position(|known| known.is(student)).unwrap_or_else(|| {
                    let mut new = student.clone();
                    if manifest.everyone().any(|other| other.slug == new.slug) {
                        new.make_slug_unique(false);
                    }
                    manifest.absent.push(new);
                    latest.push(None);
                    latest.len() - 1
                });
            if Some(seen) > latest[place] {
                latest[place] = Some(seen);
                copies.push((part.folder, student.clone(), manifest.absent[place].clone()));
            }
        }
    }
    copies
}
