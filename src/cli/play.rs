//! `piskvorky GAME`: the reference game.
//!
//! Ctrl-C keeps its default action. That needs no thread, and loses nothing,
//! since a recording is saved as the game goes.

use super::recorder::Recorder;
use super::{Result, built_in_of_any_size};
use crate::assignment::{Assignment, QuestionKind, Step};
use crate::chance::{Seeded, fresh_seed};
use crate::console::{Console, Terminal};
use crate::rules::{Board, Game, Position};
use crate::session::Computer;
use crate::sitting::{Sitting, Start};
use crate::strategy::{Level, Strategy};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, FromArgMatches, value_parser};
use std::path::PathBuf;
use std::process::ExitCode;

/// The starter is drawn apart from the moves, so a seed plays alike however it was chosen.
const STARTER_STREAM: u64 = 1;

const LEVELS: [&str; 4] = ["random", "tactical", "strong", "perfect"];

#[derive(Args)]
struct Options {
    /// How well the computer plays
    ///
    /// `tactical` wins if it can, and avoids handing over a win. `strong` searches ahead.
    /// `perfect` is exact in treblecross with lines of three, and in tictactoe of up to 16 cells.
    /// In connect4 it is exact where lines are of four, (rows + 1) × columns is at most 128, at
    /// most 36 cells are free and 8 million nodes solve the position. Elsewhere it searches ten
    /// times as much as `strong`.
    #[arg(long, default_value = "tactical", value_parser = level_parser())]
    level: Level,
    /// Fixes every random choice [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The computer's moves, as the game numbers them; after them it plays at its level
    #[arg(long, value_name = "MOVES", value_delimiter = ',', allow_hyphen_values = true)]
    script: Vec<String>,
    /// Print each line read, as a terminal would
    #[arg(long)]
    echo: bool,
    /// Keep the game as a fixture, finished or not; a rematch gets a number after the name
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play by a course's own assignment file
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// Play in this language, and see the board first [default: the assignment's words]
    #[arg(long, conflicts_with = "assignment")]
    lang: Option<Language>,
    /// Draw the empty board before the first move
    #[arg(long)]
    board_first: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    /// English
    En,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(LEVELS).try_map(|name| toml::Value::String(name).try_into::<Level>())
}

pub fn command(game: Game) -> clap::Command {
    let (built_in, sides) = (Assignment::built_in(game), game.rules().sides());
    let sizes = sides.iter().zip(built_in.default_board().size()).map(|(side, usual)| {
        let help = format!("The number of {} [default: {usual}]", side.unit);
        let others = sides.iter().map(|other| other.name).filter(|&name| name != side.name);
        Arg::new(side.name).value_parser(value_parser!(usize)).requires_all(others).help(help)
    });
    let either = if built_in.rules.random_starter { ", 0 (either)" } else { "" };
    let starter = Arg::new("STARTER").help(format!(
        "Who starts: h (you), c (the computer){either}, cc for two computers, or hh for two \
         humans [default: h]"
    ));
    let size: Vec<_> = built_in.default_board().size().iter().map(usize::to_string).collect();
    let examples = format!(
        "Examples:\n  piskvorky {game} --lang en\n  piskvorky {game} {0} c\n  printf '1\\n3\\n' | piskvorky {game} {0} h --script 2 --echo",
        size.join(" ")
    );
    let command = clap::Command::new(game.name()).args(sizes).arg(starter);
    Options::augment_args(command).about(game.rules().about()).after_help(examples)
}

pub fn run(game: Game, arguments: &ArgMatches) -> Result<ExitCode> {
    let options = Options::from_arg_matches(arguments)?;
    let stated = assignment_of(game, options.assignment)?;
    let assignment = as_shown(stated.clone(), options.lang, options.board_first)?;
    let seed = options.seed.or_else(seed_from_grader).unwrap_or_else(fresh_seed);
    let sides = game.rules().sides().iter();
    let size: Vec<usize> = sides.filter_map(|side| arguments.get_one(side.name)).copied().collect();
    let starter = arguments.get_one::<String>("STARTER");
    let mut sitting = told(&assignment, &size, starter.map(String::as_str), seed)?;
    // A recording is in the assignment's own words, since `replay` compares it with those.
    let mut recorder = options.record.map(|path| Recorder::new(path, &stated)).transpose()?;
    let mut terminal = Terminal::new(options.echo);
    if !sitting.open(&mut terminal)? {
        return Ok(ExitCode::SUCCESS);
    }
    // Which cell a row and a column name is known only once the size has been asked for.
    let computer = Computer::scripted(script_of(&assignment, sitting.board(), &options.script)?)
        .then(Strategy::new(options.level), Seeded::new(seed));
    sitting.play(computer, &mut terminal, |session, console| match &mut recorder {
        Some(recorder) => recorder.run(session, console),
        None => Ok(session.run(console)?),
    })?;
    Ok(ExitCode::SUCCESS)
}

/// The game that those arguments and options give, on any console. `watch` sees the position
/// before each move and after the last.
pub fn play_watched(
    assignment: &Assignment,
    (size, starter): (&[usize], Option<&str>),
    (level, seed): (Level, u64),
    console: &mut dyn Console,
    watch: &mut dyn FnMut(&Position),
) -> Result<()> {
    let mut sitting = told(assignment, size, starter, seed)?;
    let computer = Computer::scripted(Vec::new()).then(Strategy::new(level), Seeded::new(seed));
    if !sitting.open(console)? {
        return Ok(());
    }
    sitting.play(computer, console, |session, console| {
        watch(session.position());
        while session.step(console)? {
            watch(session.position());
        }
        watch(session.position());
        Ok(())
    })
}

/// What the arguments give is not asked for, unless the assignment's program gets it both ways.
fn told<'a>(
    assignment: &'a Assignment,
    size: &[usize],
    starter: Option<&str>,
    seed: u64,
) -> Result<Sitting<'a>> {
    use QuestionKind::{Cols, Rows, Size, Starter};
    let has = |name: &str| assignment.program.arguments.iter().any(|it| it.contains(name));
    let unasked = |kinds: &[(QuestionKind, &str)]| -> Vec<_> {
        kinds.iter().filter(|(_, placeholder)| !has(placeholder)).map(|&(kind, _)| kind).collect()
    };
    let mut sitting = Sitting::new(assignment).drawing(Seeded::stream(seed, STARTER_STREAM));
    if let Some((&rows, &cols)) = size.first().zip(size.last()) {
        let board = assignment.board(rows, cols);
        assignment.check_size(board)?;
        let kinds = unasked(&[(Rows, "{rows}"), (Cols, "{cols}"), (Size, "{size}")]);
        sitting = sitting.on(board).not_asking(&kinds);
    }
    if let Some(word) = starter {
        let kinds = unasked(&[(Starter, "{starter}")]);
        sitting = sitting.starting(start_of(assignment, word)?).not_asking(&kinds);
    }
    Ok(sitting)
}

/// The grader offers each game a seed, so that its check of this program can be repeated.
fn seed_from_grader() -> Option<u64> {
    std::env::var("GRADER_SEED").ok()?.parse().ok()
}

/// A row and a column may stand between commas of their own, as in `1,1,2,3`.
fn script_of(assignment: &Assignment, board: Board, items: &[String]) -> Result<Vec<i64>> {
    let notation = assignment.notation();
    let parts: Vec<_> = items.iter().flat_map(|item| item.trim().split(' ')).collect();
    let has_two_numbers = notation.form.has_two_parts() && !notation.form.has_letters();
    let names = parts.chunks(1 + usize::from(has_two_numbers)).map(|parts| parts.join(" "));
    let number = |name: String| {
        notation.script_number(board, &name).ok_or_else(|| {
            format!("invalid value `{name}` in --script: it names no move of this game").into()
        })
    };
    names.map(number).collect()
}

fn assignment_of(game: Game, path: Option<PathBuf>) -> Result<Assignment> {
    let Some(path) = path else { return Ok(built_in_of_any_size(game)) };
    match Assignment::load(&path)? {
        assignment if assignment.game == game => Ok(assignment),
        other => Err(format!("{} is for {}, not {game}", path.display(), other.game).into()),
    }
}

/// Only options change what is shown. A terminal must not, since a grader gives the game one.
fn as_shown(
    mut assignment: Assignment,
    language: Option<Language>,
    board_first: bool,
) -> Result<Assignment> {
    if let Some(Language::En) = language {
        let english = assignment.game.rules().english_assignment();
        assignment.texts = Assignment::parse(english, "the built-in file")?.texts;
    }
    let order = &mut assignment.order;
    let opening = order.human_turn.iter().take_while(|&&step| step != Step::Move);
    let is_drawn = order.opening.iter().chain(opening).any(|&step| step == Step::Board);
    if (board_first || language.is_some()) && !is_drawn {
        order.opening.extend([Step::Board, Step::Blank]);
    }
    Ok(assignment)
}

/// Takes the assignment's words for the starter, and the usual ones too.
fn start_of(assignment: &Assignment, word: &str) -> Result<Start> {
    let mut usual = Assignment::built_in(assignment.game);
    usual.rules.random_starter = assignment.rules.random_starter;
    let words = [assignment, &usual].map(Start::words);
    let found = words.iter().flatten().find(|(known, _)| *known == word);
    found.map(|&(_, start)| start).ok_or_else(|| {
        let mut known: Vec<_> = words[0].iter().map(|&(known, _)| known).collect();
        // The word for two humans comes last, and a course may have given it to another starter.
        if known.split_last().is_some_and(|(last, others)| others.contains(last)) {
            known.pop();
        }
        format!("the starter must be one of {}, not `{word}`", known.join(", ")).into()
    })
}
