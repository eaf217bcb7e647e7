//! How many of the assignment's set-up questions a game's function asks. The answers are
//! written for a whole program, whose function may get the same facts as parameters.

use super::runner::{Entry, Extras, Runner};
use crate::record::{Input, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::rules::Side;

/// Lets the computer start, and answers until it has moved or no answer is left.
pub fn count(runner: &Runner, entry: &Entry) -> Result<usize> {
    let start = Start {
        starter: Starter::allowed(&runner.assignment, Side::Computer),
        ..runner.usual_start()
    };
    let answers = runner.filled(&runner.assignment.program.answers, &start);
    if answers.is_empty() {
        return Ok(0);
    }
    let mut session = runner.game(entry, &start, Extras::any_moves(runner, start.board))?;
    let mut reply = runner.exchange(&mut session, None, runner.patience())?;
    let mut prompts = Vec::new();
    let mut has_moved = !session.take_events().is_empty();
    for answer in &answers {
        if has_moved || reply.stop != Stop::Waiting {
            break;
        }
        prompts.push(last_line(&reply.output));
        let answer = Input::Line(answer.clone());
        reply = runner.exchange(&mut session, Some(&answer), runner.patience())?;
        has_moved = !session.take_events().is_empty();
    }
    if has_moved && prompts.len() == answers.len() {
        return Ok(answers.len());
    }
    // A game that lets the human start regardless, or has no strategy to watch, has taken
    // some answers for moves. It now asks for a move as it did then.
    let for_a_move = last_line(&reply.output);
    let is_for_a_move = |prompt: &String| reply.stop == Stop::Waiting && *prompt == for_a_move;
    Ok(prompts.iter().position(is_for_a_move).unwrap_or(prompts.len()))
}

fn last_line(output: &[u8]) -> String {
    String::from_utf8_lossy(output).trim_end().lines().last().unwrap_or_default().to_owned()
}
