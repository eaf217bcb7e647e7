//! `grader handout`: the students' specification, written from the assignment file.

mod games;
mod interface;
mod markdown;
mod points;
mod rules;
mod samples;

use crate::check::{load_assignment, load_fixtures};
use crate::messages::{self, Language, t};
use crate::report::print;
use anyhow::{Context, Result, bail};
use markdown::{Page, plain};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::Fixture;
use piskvorky::rules::Game;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader handout --game connect4 > handout.md
  grader handout --assignment course.toml --fixtures games/ --lang cs")]
pub struct Args {
    /// connect4 or treblecross, as built in
    #[arg(long, required_unless_present = "assignment")]
    game: Option<Game>,
    /// A course's own assignment file
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// A fixture file of your own, or a folder of them, to show as well; hidden ones are left out
    #[arg(long, value_name = "PATH")]
    fixtures: Vec<PathBuf>,
    /// For a course that checks with --strict, which judges blank lines and trailing spaces
    #[arg(long)]
    strict: bool,
    /// The language of the handout [default: the locale's, or English]
    #[arg(long)]
    lang: Option<Language>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    messages::speak(args.lang);
    let assignment = match &args.assignment {
        Some(path) => load_assignment(path)?,
        None => Assignment::built_in(args.game.context("name a --game or an --assignment")?),
    };
    if let Some(game) = args.game.filter(|&game| game != assignment.game) {
        bail!("the assignment is for {}, not {game}", assignment.game);
    }
    let mut shown = load_fixtures(&args.fixtures, &assignment)?;
    shown.retain(|fixture| !fixture.hidden);
    print(&render(&assignment, &shown, args.strict))
}

fn render(assignment: &Assignment, own_games: &[Fixture], strict: bool) -> String {
    let mut page = Page::default();
    page.heading(1, &plain(&assignment.title));
    page.paragraph(&t!("handout.intro"));
    rules::rules(&mut page, assignment);
    rules::output(&mut page, assignment);
    interface::python(&mut page, assignment);
    interface::program(&mut page, assignment);
    interface::source(&mut page, assignment);
    rules::left_open(&mut page, assignment, strict);
    interface::limits(&mut page, assignment);
    points::points(&mut page, assignment);
    samples::samples(&mut page, assignment, own_games);
    page.finish()
}

fn offers_two_computers(assignment: &Assignment) -> bool {
    assignment.rubric.tiers.iter().any(|tier| tier.two_computers)
}

fn can_draw(assignment: &Assignment) -> bool {
    !assignment.game.shares_marks() || assignment.rules.min_size < assignment.rules.line
}
