//! `piskvorky replay`: playing fixtures, and comparing or rewriting their transcripts.

use super::recorder::replace;
use super::{COULD_NOT_RUN, Result, is_closed_pipe};
use crate::assignment::Assignment;
use crate::document;
use crate::fixture::{self, Fixture};
use similar::TextDiff;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

/// After this long, a diff settles for being right without being the shortest.
const DIFF_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
#[command(after_help = "Examples:
  piskvorky replay                      the built-in fixtures
  piskvorky replay games/ --update      write each transcript from its moves
  piskvorky replay game.toml --show --assignment course.toml

Exit status: 0 if all is well, 1 if a transcript differs, 2 if a fixture is refused or none fits.")]
pub struct Args {
    /// Fixture files, or folders of them [default: the built-in fixtures]
    paths: Vec<PathBuf>,
    /// Rewrite the transcripts that differ or are missing
    #[arg(long, requires = "paths")]
    update: bool,
    /// Print each game
    #[arg(long)]
    show: bool,
    /// Play by a course's own assignment file
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Ok,
    Updated,
    Skipped,
    Differs,
    Refused,
}

/// Each status, with its word in a fixture's line and in the summary.
const WORDS: [(Status, &str); 5] = [
    (Status::Ok, "ok"),
    (Status::Updated, "updated"),
    (Status::Skipped, "skipped"),
    (Status::Differs, "different"),
    (Status::Refused, "refused"),
];

pub fn run(args: Args) -> Result<ExitCode> {
    let course = args.assignment.as_ref().map(Assignment::load).transpose()?;
    let mut fixtures: Vec<(PathBuf, Result<Fixture>)> = Vec::new();
    for path in &args.paths {
        for file in fixture::files(path)? {
            let loaded = Fixture::load(&file, course.as_ref());
            fixtures.push((file, loaded.map_err(Into::into)));
        }
    }
    if args.paths.is_empty() {
        let corpus = fixture::corpus().into_iter();
        let wanted = corpus.filter(|(_, it)| course.as_ref().is_none_or(|own| own.game == it.game));
        fixtures.extend(wanted.map(|(name, fixture)| (name.into(), Ok(fixture))));
    }

    let mut statuses = Vec::new();
    for (path, loaded) in fixtures {
        let replayed = loaded.and_then(|fixture| replay(&args, &path, &fixture, course.as_ref()));
        let (status, text) =
            replayed.unwrap_or_else(|error| (Status::Refused, format!("{error}\n")));
        let word = WORDS.iter().find(|(known, _)| *known == status).map_or("", |(_, word)| word);
        print(&format!("{word:9} {text}"))?;
        statuses.push(status);
    }
    let count = |status| statuses.iter().filter(|&&found| found == status).count();
    let seen = WORDS.iter().filter(|(status, _)| count(*status) > 0);
    let counts: Vec<_> = seen.map(|(status, word)| format!("{} {word}", count(*status))).collect();
    print(&format!("\n{}\n", counts.join(", ")))?;

    if count(Status::Differs) > 0 {
        print("If the new transcripts are right, run this again with --update.\n")?;
    }
    if count(Status::Refused) > 0 || count(Status::Skipped) == statuses.len() {
        return Ok(ExitCode::from(COULD_NOT_RUN));
    }
    Ok(ExitCode::from(u8::from(count(Status::Differs) > 0)))
}

fn replay(
    args: &Args,
    path: &Path,
    fixture: &Fixture,
    course: Option<&Assignment>,
) -> Result<(Status, String)> {
    let name = path.display();
    let built_in = super::built_in_of_any_size(fixture.game);
    let played = match fixture.under(course.unwrap_or(&built_in)) {
        Ok(played) => played.transcript,
        Err(unfit) => return Ok((Status::Skipped, format!("{name}: {unfit}\n"))),
    };
    let shown = if args.show { played.as_str() } else { "" };
    let stored = &fixture.transcript;
    if same_lines(stored, &played) {
        return Ok((Status::Ok, format!("{name}\n{shown}")));
    }
    if args.update {
        replace(path, &fixture::with_transcript(&document::read(path)?, path, &played)?)?;
        return Ok((Status::Updated, format!("{name}\n{shown}")));
    }
    if stored.is_empty() {
        return Ok((Status::Ok, format!("{name} (no transcript to compare)\n{shown}")));
    }
    if fixture.under(&built_in).is_ok_and(|usual| same_lines(stored, &usual.transcript)) {
        return Ok((Status::Ok, format!("{name} (stored in the built-in words)\n{shown}")));
    }
    let (stored, played) = (trimmed(stored), trimmed(&played));
    let diff = TextDiff::configure().timeout(DIFF_TIME).diff_lines(&stored, &played);
    let diff = diff.unified_diff().header("stored", "played").to_string();
    Ok((Status::Differs, format!("{name}\n{diff}{shown}")))
}

fn same_lines(a: &str, b: &str) -> bool {
    trimmed(a) == trimmed(b)
}

/// Editors add and strip spaces at the ends of lines, so those do not count.
fn trimmed(transcript: &str) -> String {
    transcript.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// A reader that leaves early must not change the exit status, or stop an update halfway.
fn print(text: &str) -> io::Result<()> {
    let visible = text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
    match io::stdout().write_all(visible.as_bytes()) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(()),
    }
}
