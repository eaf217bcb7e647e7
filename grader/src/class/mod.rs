//! `grader class`, `merge` and `review`: from a download to the gradebook.

mod attempt;
mod build;
mod carry_over;
mod child;
mod decisions;
mod desk;
mod digest;
mod gradebook;
mod grading;
mod intake;
mod manifest;
mod merge;
mod names;
mod scoring;
mod settings;
mod store;
mod student;

pub use child::end_with_parent;
pub use desk::{ReviewArgs, review};
pub use merge::{MergeArgs, merge};

use crate::check;
use crate::machine::{self, ThisMachine};
use anyhow::{Context, Result, ensure};
use gradebook::{Gradebook, Tables};
use grader_core::messages::number;
use grader_core::play::map_in_parallel;
use grader_core::report::visible;
use grading::Work;
use indicatif::{ProgressBar, ProgressStyle};
use intake::{Download, Pattern, Submission};
use manifest::{Run, Shard};
use piskvorky::decoding::CodePage;
use settings::Settings;
use std::path::PathBuf;
use std::process::ExitCode;
use store::Store;

const EXAMPLES: &str = "Examples:
  grader class download.zip --out graded
  grader class download.zip --out graded --roster roster.csv --czech-excel
  grader class repositories --out graded --build 'cc -o game *.c'
  grader class download.zip --out shard-1 --shard 1/3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("seed", |seed| seed.help("The seed that everyone gets [default: 1]")))]
#[command(mut_arg("own_folder", |folder| folder.hide(true)))]
pub struct Args {
    /// The folder or zip from IS MU, Moodle, Canvas, Gradescope or GitHub Classroom
    download: PathBuf,
    /// Where the grades go; a later run there grades only what has changed
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// How its paths are made, from {name}, {id}, {attempt}, {file} and * [default: found out]
    #[arg(long)]
    pattern: Option<Pattern>,
    /// A shell command that compiles each submission, in the sandbox
    #[arg(long, value_name = "COMMAND")]
    build: Option<String>,
    /// The command to check; . and ./NAME lie in the submission's folder [default: what was built]
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
    /// Grade only the Ith of N parts; `grader merge` joins them
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Play everyone again, changed or not
    #[arg(long)]
    regrade: bool,
    /// Delete the results of those who are not in this download [default: keep and name them]
    #[arg(long)]
    drop_absent: bool,
    #[command(flatten, next_help_heading = "Gradebook")]
    gradebook: gradebook::Options,
    #[command(flatten, next_help_heading = "Checking")]
    options: check::Options,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let settings = Settings::new(&args.options, args.build.clone(), args.run.as_deref())?;
    let is_same =
        args.out.exists() && args.out.canonicalize().ok() == args.download.canonicalize().ok();
    ensure!(!is_same, "--out must be another folder than the download");
    let unreadable = || format!("cannot read the download {}", args.download.display());
    let teachers = args.options.assignment.iter().chain(&args.options.fixtures);
    let own = teachers.chain([&args.out]).chain(args.gradebook.files());
    let own: Vec<_> = own.map(PathBuf::as_path).collect();
    let code_page = args.gradebook.encoding.unwrap_or(CodePage::Cp852);
    let download = Download::open(&args.download, code_page, &own).with_context(unreadable)?;
    let mut submissions = intake::submissions(&download, args.pattern.as_ref(), &settings.wanted)
        .with_context(unreadable)?;
    let tables = Tables::read(&args.gradebook, &args.out)?;

    let shard = args.shard.unwrap_or(Shard::WHOLE);
    let whole = if shard.count > 1 { intake::digest_of_all(&submissions) } else { String::new() };
    let run = Run { shard, download: whole, is_finished: false };
    let students = submissions.iter().map(|it| it.student.clone()).collect();
    let mut manifest = settings.manifest(students, run.clone());
    let store = Store::open(&args.out)?;
    let plan = carry_over::plan(&store.root, &mut manifest, args.drop_absent)?;
    // A mistake in the teacher's tables shows now, not after the games.
    let mut gradebook = Gradebook::prepare(&manifest, tables, &store.root)?;
    for submission in &mut submissions {
        submission.pick = gradebook.pick(&submission.student);
        intake::check_pick(submission, &settings.wanted).with_context(|| {
            format!(
                "cannot grade the file that the overrides pick for {}",
                submission.student.title()
            )
        })?;
    }
    plan.carry_out(&store, &manifest)?;
    gradebook.remember(&store)?;

    let (share, others): (Vec<&Submission>, Vec<_>) =
        submissions.iter().partition(|submission| shard.holds(&submission.student));
    others.iter().for_each(|other| grading::forget_what_is_stale(other, &settings, &store));
    let cores = args.options.jobs.map_or_else(machine::cores, usize::from);
    let work = in_parallel(&share, cores, |submission| {
        grading::bring_up_to_date(submission, &settings, &store, args.regrade)
    })?;
    let tally = |kind| work.iter().filter(|work| **work == kind).count();
    let (graded, rescored, kept) = (tally(Work::Graded), tally(Work::Rescored), tally(Work::Kept));
    say(&format!("Graded now: {graded}. Scored again: {rescored}. Unchanged: {kept}."));
    give_more_time(&share, cores, &settings, &store)?;
    scoring::rescore_absent(&manifest, &store)?;
    manifest.run = Some(Run { is_finished: true, ..run });
    manifest.write(&store)?;
    gradebook.publish(&store)
}

/// Plays those again whose time ran out, now that the machine is free of the others.
fn give_more_time(
    share: &[&Submission],
    cores: usize,
    settings: &Settings,
    store: &Store,
) -> Result<()> {
    let late: Vec<_> = share.iter().filter(|it| grading::needs_more_time(it, store)).collect();
    if late.is_empty() {
        return Ok(());
    }
    let seconds = number(settings.check_seconds() * grading::MORE_TIME);
    say(&format!(
        "Out of time: {}. They are played again, for up to {seconds} s each.",
        late.len()
    ));
    // A slow strategy needs two cores to be rated in that time.
    let at_once = (cores / 2).clamp(1, late.len());
    in_parallel(&late, at_once, |submission| {
        grading::give_more_time(submission, settings, store, cores / at_once)
    })?;
    Ok(())
}

/// Stops at the first error, and shows its progress on a terminal.
fn in_parallel<T: Sync>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<Work> + Sync,
) -> Result<Vec<Work>> {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} graded, {eta} left")?;
    let progress = ProgressBar::new(items.len() as u64).with_style(style);
    progress.tick();
    let done = map_in_parallel(&ThisMachine::new(None), items, &|| threads, |item| {
        work(item).inspect(|_| progress.inc(1))
    });
    progress.finish_and_clear();
    done
}

/// Tells the teacher a line that may hold students' text. A closed pipe stops no grading.
fn say(line: &str) {
    use std::io::Write;
    let line = grader_core::report::defuse(&visible::line(line));
    writeln!(std::io::stdout(), "{line}").ok();
}
