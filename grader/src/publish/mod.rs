//! `grader publish`: a static site for one assignment, which checks a file in the browser.

mod pages;
mod runtime;

use crate::check::{Options, demands, load_assignment, load_fixtures, with_options};
use crate::console::{language_of_locale, print};
use crate::handout;
use anyhow::{Context, Result, ensure};
use grader_core::campaign::Budget;
use grader_core::discover::rules_alone;
use grader_core::report::html;
use grader_core::site::Site;
use piskvorky::assignment::Assignment;
use piskvorky::decoding::decode;
use piskvorky::fixture::Fixture;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const EXAMPLES: &str = "Examples:
  grader publish --game connect4 --lang cs --out site
  grader publish --assignment course.toml --fixtures games/ --out site";

/// The same as in a class, so that a student sees the games that the teacher will.
const DEFAULT_SEED: u64 = 1;
const TERMS: &str = "site.json";
/// What students get of a course's assignment file.
const COURSE: &str = "course.toml";
/// The options of `grader check` that mean nothing in a browser.
const OF_THIS_MACHINE: [&str; 8] = [
    "python",
    "jobs",
    "require_sandbox",
    "no_sandbox",
    "own_folder",
    "allow_read",
    "allow_write",
    "processes",
];

macro_rules! scripts {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("site/", $name)))),*] };
}
const SCRIPTS: [(&str, &str); 6] =
    scripts!("page.js" "check.js" "play.js" "worker.js" "engine.js" "python.js");

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("game", |game| game.help("connect4, treblecross or tictactoe, as built in").required_unless_present("assignment")))]
#[command(mut_arg("seed", |seed| seed.help("The seed of every check [default: 1]")))]
#[command(mut_arg("lang", |lang| lang.help("The language of the site [default: the locale's, or English]")))]
#[command(mut_args(|it| { let is_idle = OF_THIS_MACHINE.contains(&it.get_id().as_str()); it.hide(is_idle) }))]
pub struct Args {
    /// Where the site goes: a new folder, or one that an earlier run wrote
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// What `.ci/site` has built [default: $PISKVORKY_SITE, or the files that pip installed]
    #[arg(long, value_name = "FOLDER")]
    site_files: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Checking")]
    options: Options,
}

pub fn run(Args { out, site_files, options }: Args) -> Result<ExitCode> {
    let language = options.lang.unwrap_or_else(language_of_locale);
    grader_core::messages::speak(language);
    let mut stated = match (&options.assignment, options.game) {
        (Some(path), _) => load_assignment(path)?,
        (None, game) => Assignment::built_in(game.context("name a --game or an --assignment")?),
    };
    let game = stated.game;
    ensure!(
        options.game.is_none_or(|it| it == game),
        "the assignment is for {game}, not for that --game"
    );
    if options.rules_only {
        stated = rules_alone(game, options.line)?;
    }
    // They name students.
    stated.late.iter_mut().for_each(|late| late.extensions.clear());
    let mut fixtures = load_fixtures(&options.fixtures, &stated)?;
    fixtures.retain(|fixture| !fixture.hidden);
    let site = Site {
        language,
        demands: demands(&stated, &options),
        assignment: with_options(stated, &options)?,
        budget: Budget {
            thorough: options.thorough,
            most_games: options.max_games.map(|it| it as usize),
        },
        seed: options.seed.unwrap_or(DEFAULT_SEED),
        has_arguments: options.args.is_some(),
        fixtures: fixtures.iter().map(Fixture::to_toml).collect(),
    };
    let runtime = runtime::find(site_files)?;
    // All that is in the folder goes to the web, a model solution too.
    let is_unused =
        fs::read_dir(&out).map_or(true, |mut items| items.all(|it| it.is_ok_and(is_hidden)));
    ensure!(
        is_unused || out.join(TERMS).exists(),
        "{} holds other files; pick a new folder",
        out.display()
    );

    let course = options.assignment.as_deref().map(for_students).transpose()?;
    let name = course.is_some().then_some(COURSE);
    let text = handout::render(&site.assignment, name, &fixtures, options.strict);
    let starter = handout::skeleton(&site.assignment)?;
    let starter_path = format!("starter/{}", handout::file_name(&site.assignment));
    let mut files = vec![
        (TERMS, serde_json::to_string(&site)?),
        ("index.html", pages::index(&site, &text, (&starter_path, &starter), name)),
        ("play.html", pages::play(&site)),
        ("check.html", pages::check(&site)),
        ("site.css", [html::STYLE, include_str!("site/site.css")].concat()),
        ("games.js", html::SCRIPT.to_owned()),
        (&starter_path, starter.clone()),
    ];
    files.extend(SCRIPTS.map(|(name, text)| (name, text.to_owned())));
    files.extend(name.zip(course));
    let write = || {
        fs::create_dir_all(out.join("starter"))?;
        files.iter().try_for_each(|(name, text)| fs::write(out.join(name), text))?;
        runtime::copy(&runtime, &out.join("runtime"))
    };
    write().with_context(|| format!("cannot write to {}", out.display()))?;
    let out = out.display();
    print(&format!(
        "The site is in {out}. Copy that folder to any web space.\n\
         To try it here: python3 -m http.server --bind 127.0.0.1 --directory {}\n",
        shlex::try_quote(&out.to_string()).unwrap_or_default()
    ))
}

fn is_hidden(item: fs::DirEntry) -> bool {
    item.file_name().as_encoded_bytes().starts_with(b".")
}

/// The assignment file without the teacher's comments, and without the students' extensions.
fn for_students(path: &Path) -> Result<String> {
    let text = decode(&fs::read(path)?, None).text.replace("\r\n", "\n").replace('\r', "\n");
    let mut table: toml::Table = text.trim_start_matches('\u{feff}').parse()?;
    if let Some(toml::Value::Table(late)) = table.get_mut("late") {
        late.remove("extensions");
    }
    Ok(table.to_string())
}
