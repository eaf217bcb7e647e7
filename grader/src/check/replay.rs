//! `grader replay`: one saved game, against a program that may have been mended since.

use super::setup::{Setup, load_fixture};
use super::submission::SubmissionArgs;
use super::{Options, exit_code};
use crate::console::print;
use anyhow::{Context, Result, bail, ensure};
use grader_core::campaign::{Campaign, Retraced};
use grader_core::judge::Case;
use grader_core::messages::t;
use grader_core::play::GameRunner;
use grader_core::report::findings;
use grader_core::result::{Status, Verdict};
use piskvorky::fixture::Fixture;
use std::path::PathBuf;
use std::process::ExitCode;

const TRIES: usize = 200;

const EXAMPLES: &str = "Example:
  grader check --save failed ./game
  grader replay failed/win.edges.toml ./game

Exit status: 0 if the game now goes right, 1 if it does not, 2 if it could not be played.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A fixture, as `grader check --save` writes it
    fixture: PathBuf,
    #[command(flatten)]
    target: SubmissionArgs,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: Args) -> Result<ExitCode> {
    crate::console::speak(args.options.lang);
    let setup =
        Setup::new(&args.target, &args.options, Some(Fixture::load(&args.fixture, None)?.game))?;
    let fixture = load_fixture(&args.fixture, &setup.assignment)?;
    let subject = setup.submission.subject().with_context(|| t!("replay.no_game"))?;
    let runner = GameRunner::new(subject, &setup.assignment, &setup.machine, setup.deadline);
    let mut campaign = match &setup.discovery {
        Some(Ok(manner)) => Campaign::begin_with(&runner, setup.seed, setup.budget, manner)?,
        Some(Err(lost)) => bail!(lost.reason().unwrap_or_else(|| t!("replay.no_game"))),
        None => Campaign::begin(&runner, setup.seed, setup.budget)?,
    };
    ensure!(campaign.can_follow(), t!("replay.no_game"));
    ensure!(campaign.suits(&fixture), t!("replay.unsuited"));
    let moves = fixture.position().moves().len();
    let (index, mut text) = match campaign.retrace(&fixture, TRIES)? {
        Retraced::Exactly(index) => (index, t!("replay.exactly")),
        Retraced::Alike(index) => (index, t!("replay.alike")),
        Retraced::Strayed(kept) => bail!(t!("replay.strayed", kept = kept, of = moves)),
    };
    let seen = campaign.finish();
    setup.machine.clear_progress();
    let mut case = Case::new(&setup.assignment, &seen, &[], setup.demands);
    case.narrow_to(index);
    let checks = case.checks(None);
    let has_failed = checks.iter().any(|check| check.status == Status::Fail);
    ensure!(has_failed || case.is_spotless(), t!("replay.unclear"));
    text += &format!(" {}\n", if has_failed { t!("replay.fails") } else { t!("replay.passes") });
    print(&(text + &findings(&checks)))?;
    Ok(exit_code(if has_failed { Verdict::Fail } else { Verdict::Pass }))
}
