//! `grader merge`: one gradebook from the folders of several shards.

use super::gradebook::{self, Gradebook};
use super::store::{self, GradingState, Manifest, Store, StoredGrade, Student};
use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use grader_core::messages::Language;
use std::path::PathBuf;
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
    #[command(flatten)]
    gradebook: gradebook::Options,
}

pub fn merge(args: MergeArgs) -> Result<ExitCode> {
    let manifest = common_manifest(&args.shards)?;
    crate::console::speak(Language::from_str(&manifest.language, true).ok());
    let find = |student: &Student| -> Option<StoredGrade> {
        let records = args.shards.iter().filter_map(|shard| store::read_record(shard, student));
        let current = records.filter(|StoredGrade { class, .. }| {
            class.settings == manifest.settings && class.rubric == manifest.rubric
        });
        current.min_by_key(|record| record.class.outcome == GradingState::Error)
    };
    let lacking: Vec<&Student> = manifest.students.iter().filter(|it| find(it).is_none()).collect();
    if let Some(first) = lacking.first() {
        let (count, all, slug) = (lacking.len(), manifest.students.len(), &first.slug);
        bail!(
            "{count} of {all} students have no result, such as {slug}: a shard is missing or unfinished"
        );
    }
    let gradebook = Gradebook::prepare(&manifest, &args.gradebook, &args.out)?;
    let store = Store::open(&args.out)?;
    store.begin(&manifest)?;
    for student in &manifest.students {
        store.save(&find(student).context("a shard changed during the merge")?)?;
    }
    gradebook.publish(&store)
}

fn common_manifest(shards: &[PathBuf]) -> Result<Manifest> {
    let first = store::read_manifest(&shards[0])?;
    for shard in &shards[1..] {
        let other = store::read_manifest(shard)?;
        let both = format!("{} and {}", shards[0].display(), shard.display());
        ensure!(other.students == first.students, "{both} come from different downloads");
        ensure!(other.seed == first.seed, "{both} were graded with different seeds");
        ensure!(other.language == first.language, "{both} differ in language; pass one --lang");
        ensure!(other.rubric == first.rubric, "{both} were scored by different rubrics");
        ensure!(
            other.settings == first.settings,
            "{both} were graded with different options, assignments or versions of the grader"
        );
    }
    Ok(first)
}
