//! `grader handout`: the students' specification, written from the assignment file.

mod board;
mod dialogue;
mod games;
mod helpers;
mod interface;
mod markdown;
mod output;
mod points;
mod python;
mod python_text;
mod rules;
mod samples;
mod skeleton;
mod whole_run;

pub use interface::file_name;
pub use skeleton::skeleton;

use crate::check::{load_assignment, load_fixtures};
use crate::console::print;
use anyhow::{Context, Result, bail};
use grader_core::games::homework;
use grader_core::messages::{Language, t};
use markdown::{Page, plain};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::Fixture;
use piskvorky::rules::Game;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  grader handout --game connect4 > handout.md
  grader handout --assignment course.toml --fixtures games/ --lang cs
  grader handout --game connect4 --starter > uloha04.py")]
pub struct Args {
    /// connect4, treblecross or tictactoe, as built in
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
    /// Write the Python file that students start from, in place of the handout
    #[arg(long, conflicts_with_all = ["fixtures", "strict"])]
    starter: bool,
    /// The language of the handout [default: the locale's, or English]
    #[arg(long)]
    lang: Option<Language>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    crate::console::speak(args.lang);
    let assignment = match &args.assignment {
        Some(path) => load_assignment(path)?,
        None => Assignment::built_in(args.game.context("name a --game or an --assignment")?),
    };
    if let Some(game) = args.game.filter(|&game| game != assignment.game) {
        bail!("the assignment is for {}, not {game}", assignment.game);
    }
    if args.starter {
        return print(&skeleton(&assignment)?);
    }
    let mut shown = load_fixtures(&args.fixtures, &assignment)?;
    shown.retain(|fixture| !fixture.hidden);
    // Students get the file, and not the teacher's folders.
    let course = args.assignment.as_ref().and_then(|it| it.file_name()).map(OsStr::to_string_lossy);
    print(&render(&assignment, course.as_deref(), &shown, args.strict))
}

pub fn render(
    assignment: &Assignment,
    course: Option<&str>,
    own_games: &[Fixture],
    strict: bool,
) -> String {
    let mut page = Page::default();
    page.heading(1, &plain(&assignment.title));
    page.paragraph(&t!(by_players(assignment, "handout.intro", "handout.intro_two_humans")));
    rules::rules(&mut page, assignment);
    output::output(&mut page, assignment);
    board::board(&mut page, assignment);
    dialogue::dialogue(&mut page, assignment);
    python::python(&mut page, assignment);
    interface::program(&mut page, assignment);
    interface::source(&mut page, assignment);
    output::left_open(&mut page, assignment, strict);
    interface::limits(&mut page, assignment);
    points::points(&mut page, assignment);
    interface::checking(&mut page, assignment, course, strict);
    samples::samples(&mut page, assignment, own_games);
    page.finish()
}

/// One of two messages' keys: the first if the game has a computer.
fn by_players(
    assignment: &Assignment,
    usual: &'static str,
    for_two_humans: &'static str,
) -> &'static str {
    if assignment.seats().has_computer() { usual } else { for_two_humans }
}

fn offers_two_computers(assignment: &Assignment) -> bool {
    assignment.seats().has_computer()
        && assignment.rubric.tiers.iter().any(|tier| tier.two_computers)
}

fn can_draw(assignment: &Assignment) -> bool {
    homework(assignment.game).has_draws()
        || assignment.graded_board(0, 0).cols < assignment.rules.line
}
