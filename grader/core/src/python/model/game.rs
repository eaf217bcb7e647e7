//! The function that plays the model's game, with or without the board's size as parameters.

use crate::python::runner::{Entry, Extras, Runner};
use crate::python::watch::other_board;
use crate::python::{PythonFile, entry};
use crate::record::python::Signature;
use crate::record::{Input, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::assignment::{Function, WhoStarts};
use piskvorky::notation::Named;
use piskvorky::rules::Side;
use std::collections::BTreeMap;

/// Enough to end a game on any ordinary board, and to see what follows it.
const MOST_MOVES: usize = 400;

/// Each reply's output, and whether the program then waited.
type Transcript = Vec<(Vec<u8>, bool)>;

/// It must do all that the model does as a program, or else the assignment would lose that.
pub fn find(
    file: &mut PythonFile,
    defined: &BTreeMap<String, Signature>,
) -> Result<Option<Function>> {
    let (assignment, start) = (file.runner.assignment.clone(), file.runner.usual_start());
    let sizes = assignment.default_board().size().len();
    let is_told = assignment.seats().has_computer() && assignment.rules.starter == WhoStarts::Asked;
    // A main program that cannot be told a size only shows off the function that can.
    let is_a_demonstration = other_board(&assignment) != start.board
        && assignment.program.answers.is_empty()
        && !file.facts.imports.iter().any(|module| module == "argparse")
        && !file.facts.statements.iter().any(|statement| statement.mentions("argv"));
    let whole = (file.has_main_program() && !is_a_demonstration)
        .then(|| transcript(&file.runner, &Entry::MainProgram, &start, MOST_MOVES))
        .transpose()?;
    for (count, sizes) in [(sizes + usize::from(is_told), sizes), (0, 0)] {
        for name in entry::candidates(&file.facts, defined, count, sizes) {
            let game = &mut file.runner.assignment.python.game;
            (game.name, game.parameters) = (name.to_owned(), defined[name].written(count));
            let runner = &file.runner;
            let Some(entry) = entry::find(runner, &file.facts, defined)? else { continue };
            let is_the_game = match &whole {
                Some(whole) => transcript(runner, &entry, &start, MOST_MOVES)? == *whole,
                None => transcript(runner, &entry, &start, 1)?.iter().all(|(_, waits)| *waits),
            };
            if is_the_game && heeds_its_start(runner, &entry)? {
                return Ok(Some(runner.assignment.python.game.clone()));
            }
        }
    }
    Ok(None)
}

/// Whether it plays on another board and lets the computer begin, where it can be asked to.
fn heeds_its_start(runner: &Runner, entry: &Entry) -> Result<bool> {
    let (assignment, usual) = (&runner.assignment, runner.usual_start());
    let resized = Start { board: other_board(assignment), ..usual.clone() };
    let computer = Start { starter: Starter::allowed(assignment, Side::Computer), ..usual.clone() };
    let is_asked = assignment.rules.starter == WhoStarts::Asked;
    let first = transcript(runner, entry, &usual, 1)?;
    for other in [Some(resized), is_asked.then_some(computer)].into_iter().flatten() {
        if other != usual && transcript(runner, entry, &other, 1)? == first {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Types the answers to the set-up questions, and then every move in turn.
fn transcript(runner: &Runner, entry: &Entry, start: &Start, moves: usize) -> Result<Transcript> {
    let (notation, board) = (runner.assignment.notation(), start.board);
    let moves = (0..board.moves() as i64).cycle().take(moves);
    let moves = moves.filter_map(|mv| notation.write(board, Named::Move(mv)));
    let mut lines = runner.filled(&runner.assignment.program.answers, start);
    lines.extend(moves.flat_map(|text| text.split('\n').map(String::from).collect::<Vec<_>>()));
    let mut session = runner.game(entry, start, Extras::default())?;
    let mut replies = Transcript::new();
    for input in [None].into_iter().chain(lines.into_iter().map(|line| Some(Input::Line(line)))) {
        let reply = runner.exchange(&mut session, input.as_ref(), runner.patience())?;
        replies.push((reply.output, reply.stop == Stop::Waiting));
        if reply.stop != Stop::Waiting {
            break;
        }
    }
    Ok(replies)
}
