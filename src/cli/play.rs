//! `piskvorky connect4` and `piskvorky treblecross`: the reference game.
//!
//! Ctrl-C keeps its default action. That needs no thread, and loses nothing,
//! since a recording is saved as the game goes.

use super::Result;
use super::recorder::Recorder;
use crate::assignment::Assignment;
use crate::chance::{Chance, Seeded, fresh_seed};
use crate::console::Terminal;
use crate::fixture::Fixture;
use crate::rules::{Board, Game, Side};
use crate::session::{Computer, Session};
use crate::strategy::{Level, Strategy};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;
use std::process::ExitCode;

/// The starter is drawn apart from the moves, so a seed plays alike however it was chosen.
const STARTER_STREAM: u64 = 1;

const LEVELS: [&str; 4] = ["random", "tactical", "strong", "perfect"];

#[derive(clap::Args)]
#[command(after_help = "Examples:
  piskvorky connect4 6 7 c
  printf '5\\n6\\n4\\n3\\n' | piskvorky connect4 4 10 h --script 9,5,7 --echo")]
pub struct Connect4 {
    /// The number of rows [default: 6]
    #[arg(requires = "cols")]
    rows: Option<usize>,
    /// The number of columns [default: 7]
    cols: Option<usize>,
    /// Who starts: h (you), c (the computer), or cc for two computers [default: h]
    starter: Option<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  piskvorky treblecross 15 0
  printf '1\\n6\\n' | piskvorky treblecross 26 h --script 4,5 --echo")]
pub struct Treblecross {
    /// The number of cells [default: 26]
    size: Option<usize>,
    /// Who starts: h (you), c (the computer), 0 (either), or cc for two computers [default: h]
    starter: Option<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
struct Options {
    /// How well the computer plays
    ///
    /// `tactical` wins if it can, and avoids handing over a win. `strong` searches ahead.
    /// `perfect` is exact in treblecross with lines of three. In connect4 it is exact where
    /// lines are of four, (rows + 1) × columns is at most 128, at most 36 cells are free and
    /// 8 million nodes solve the position; elsewhere it searches ten times as much as `strong`.
    #[arg(long, default_value = "tactical", value_parser = level_parser())]
    level: Level,
    /// Fixes every random choice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The computer's moves, as the game numbers them; after them it plays at its level
    #[arg(long, value_name = "MOVES", value_delimiter = ',', allow_hyphen_values = true)]
    script: Vec<i64>,
    /// Print each line read, as a terminal would
    #[arg(long)]
    echo: bool,
    /// Keep the game as a fixture, finished or not
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play by a course's own assignment file
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(LEVELS).try_map(|name| toml::Value::String(name).try_into::<Level>())
}

#[derive(Clone, Copy, PartialEq)]
enum Start {
    By(Side),
    Random,
    TwoComputers,
}

impl Connect4 {
    pub fn run(self) -> Result<ExitCode> {
        play(Game::Connect4, self.rows.zip(self.cols), self.starter, self.options)
    }
}

impl Treblecross {
    pub fn run(self) -> Result<ExitCode> {
        play(Game::Treblecross, self.size.map(|cells| (1, cells)), self.starter, self.options)
    }
}

fn play(
    game: Game,
    size: Option<(usize, usize)>,
    starter: Option<String>,
    options: Options,
) -> Result<ExitCode> {
    let assignment = assignment_of(game, options.assignment)?;
    let board: Board =
        size.map_or(assignment.default_board(), |(rows, cols)| assignment.board(rows, cols));
    assignment.check_size(board)?;
    let start = starter.map_or(Ok(Start::By(Side::Human)), |word| start_of(&assignment, &word))?;
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let starter = match start {
        Start::By(side) => side,
        Start::Random => Side::BOTH[Seeded::stream(seed, STARTER_STREAM).below(2)],
        Start::TwoComputers => Side::Human,
    };

    let computer =
        Computer::scripted(options.script).then(Strategy::new(options.level), Seeded::new(seed));
    let mut session = Session::new(&assignment, board, starter, computer);
    let mut blank = Fixture::blank(&assignment, board, starter);
    if start == Start::TwoComputers {
        session = session.of_two_computers();
        blank.two_computers = true;
    }
    let mut terminal = Terminal::new(options.echo);
    match options.record {
        Some(path) => Recorder::new(path, &assignment, blank)?.run(&mut session, &mut terminal)?,
        None => session.run(&mut terminal)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn assignment_of(game: Game, path: Option<PathBuf>) -> Result<Assignment> {
    let Some(path) = path else { return Ok(Assignment::built_in(game)) };
    match Assignment::load(&path)? {
        assignment if assignment.game == game => Ok(assignment),
        other => Err(format!("{} is for {}, not {game}", path.display(), other.game).into()),
    }
}

/// Takes the assignment's words for the starter, and the usual ones too.
fn start_of(assignment: &Assignment, word: &str) -> Result<Start> {
    let built_in = Assignment::built_in(assignment.game);
    let words = [&assignment.program, &built_in.program].map(|program| {
        let mut words = vec![
            (program.human_starts.as_str(), Start::By(Side::Human)),
            (&program.computer_starts, Start::By(Side::Computer)),
            (&program.random_starts, Start::Random),
            (&program.two_computers, Start::TwoComputers),
        ];
        words.retain(|&(_, start)| start != Start::Random || assignment.rules.random_starter);
        words
    });
    let found = words.iter().flatten().find(|(known, _)| *known == word);
    found.map(|&(_, start)| start).ok_or_else(|| {
        let known: Vec<_> = words[0].iter().map(|&(known, _)| known).collect();
        format!("the starter must be one of {}, not `{word}`", known.join(", ")).into()
    })
}
