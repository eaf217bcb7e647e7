//! `piskvorky solve`: the solvers, for scripts.

use crate::assignment::Assignment;
use crate::cli::Result;
use crate::rules::{Board, Game, Outcome, Position, Side};
use crate::strategy::{Solver, Value};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::process::ExitCode;

/// The longest line that is read, in bytes.
const LONGEST_LINE: usize = 4096;
/// How much of a bad line its error quotes.
const QUOTED: usize = 60;
/// The answers so far are sent off before a search of more nodes.
const QUICK_NODES: u64 = 100_000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Read a position from each line of the input, and print "MOVES SCORE"
    #[command(after_help = "\
A position is its moves as columns from 1: digits, or numbers between commas.
What follows a space is ignored, and an empty line is the empty board.

The score is for the side to move: 0 is a draw, 1 a win with its last stone,
2 with the one before, and so on. A loss is the opponent's score, negated.
A bad line is named on stderr, and makes the exit status 1.

Examples:
  echo 44455554221 | piskvorky solve connect4
  echo | piskvorky solve connect4 --rows 4 --cols 6 --weak")]
    Connect4 {
        /// The number of rows; (rows + 1) × columns may be at most 128
        #[arg(long, default_value_t = 6)]
        rows: usize,
        /// The number of columns
        #[arg(long, default_value_t = 7)]
        cols: usize,
        /// Only tell who wins, as 1, 0 or -1, which is quicker
        #[arg(long)]
        weak: bool,
    },
    /// Print the winning first moves; an empty line if the second player wins
    #[command(after_help = "Example:\n  piskvorky solve treblecross 26")]
    Treblecross {
        /// The number of cells
        size: usize,
    },
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Command::Connect4 { rows, cols, weak } => connect4(rows, cols, weak),
            Command::Treblecross { size } => treblecross(size),
        }
    }
}

fn treblecross(size: usize) -> Result<ExitCode> {
    let assignment = Assignment::built_in(Game::Treblecross);
    let board = assignment.board(1, size);
    assignment.check_size(board)?;
    let analysis = Solver::new().analyse(&Position::new(board, Side::Human), &mut { u64::MAX });
    let winning = analysis.filter(|it| it.value == Value::Win).into_iter().flat_map(|it| it.best);
    let numbers: Vec<_> = winning.map(|col| assignment.number_of(col).to_string()).collect();
    writeln!(io::stdout(), "{}", numbers.join(" "))?;
    Ok(ExitCode::SUCCESS)
}

fn connect4(rows: usize, cols: usize, weak: bool) -> Result<ExitCode> {
    let assignment = Assignment::built_in(Game::Connect4);
    let board = assignment.board(rows, cols);
    assignment.check_size(board)?;
    if !Solver::supports(board) {
        let limit = "(rows + 1) × columns may be at most 128";
        return Err(format!("{rows} × {cols} is too large for the solver: {limit}").into());
    }
    let mut solver = Solver::new();
    let mut solve = |position: &Position, mut nodes: u64| match weak {
        true => solver.value(position, &mut nodes).map(|value| value as i32 - Value::Draw as i32),
        false => solver.score(position, &mut nodes),
    };
    let mut input = BufReader::new(io::stdin().lock());
    let mut output = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for number in 1u64.. {
        if !input.buffer().contains(&b'\n') {
            output.flush()?;
        }
        let Some(line) = read_line(&mut input)? else { break };
        let text = String::from_utf8_lossy(&line);
        let moves = text.trim_start_matches('\u{feff}').split_whitespace().next().unwrap_or("");
        let position = match line.len() > LONGEST_LINE {
            true => Err(format!("it is longer than {LONGEST_LINE} bytes")),
            false => parse(board, moves),
        };
        match position {
            Ok(position) => {
                let mut score = solve(&position, QUICK_NODES);
                if score.is_none() {
                    output.flush()?;
                    score = solve(&position, u64::MAX);
                }
                writeln!(output, "{moves} {}", score.ok_or("the search ran out of nodes")?)?;
            }
            Err(cause) => {
                output.flush()?;
                let quoted: String = moves.chars().take(QUOTED).collect();
                writeln!(io::stderr(), "piskvorky: line {number}, {quoted:?}: {cause}")?;
                status = ExitCode::FAILURE;
            }
        }
    }
    output.flush()?;
    Ok(status)
}

/// The next line, cut off just past the longest allowed.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::with_capacity(64);
    if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|byte| *byte == b'\n').is_none() && line.len() > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

fn parse(board: Board, moves: &str) -> std::result::Result<Position, String> {
    let words: Vec<_> = match moves.contains(',') {
        true => moves.split_terminator(',').collect(),
        false => moves.split_inclusive(|_| true).collect(),
    };
    let mut position = Position::new(board, Side::Human);
    for (nth, word) in (1..).zip(words) {
        let col = word.parse::<usize>().ok().filter(|number| (1..=board.cols).contains(number));
        let col = col.ok_or_else(|| format!("move {nth} is no column from 1 to {}", board.cols))?;
        position.play(col - 1).map_err(|why| format!("move {nth} is illegal, as {why}"))?;
    }
    match position.outcome() {
        Some(Outcome::Win(_)) => Err("the last move has already won".into()),
        _ => Ok(position),
    }
}
