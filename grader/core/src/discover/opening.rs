//! Finds out how a submission is started, where no assignment says so.

use super::{Discovery, Lost};
use anyhow::Result;
use piskvorky::assignment::Assignment;

/// Tries it as a whole program without arguments, as most are, unless it `has_arguments` from
/// the teacher. One that then asks for nothing is tried with the arguments and functions of
/// `usual`. `attempt` opens it under an assignment, and sees how it talks. Returns the
/// assignment made for it too.
pub fn open_unknown<T>(
    usual: &Assignment,
    has_arguments: bool,
    attempt: impl Fn(&Assignment) -> Result<(T, Discovery)>,
) -> Result<(T, Assignment, Discovery)> {
    let attempt = |assignment: &Assignment| {
        let (submission, discovery) = attempt(assignment)?;
        let own =
            discovery.as_ref().map_or_else(|_| assignment.clone(), |it| it.rules_of(assignment));
        anyhow::Ok((submission, own, discovery))
    };
    let mut bare = usual.clone();
    bare.python.whole_program = true;
    if !has_arguments {
        bare.program.arguments.clear();
    }
    let first = attempt(&bare)?;
    if !matches!(first.2, Err(Lost::CannotRun | Lost::NeverAsks(_))) {
        return Ok(first);
    }
    let second = attempt(usual)?;
    Ok(match &second.2 {
        Err(Lost::CannotRun | Lost::NeverAsks(_)) => first,
        // It would be asked for the board that it was seen to play on, and take yet another.
        Ok(manner) if manner.reading.board.size() != manner.asked.size() => {
            (second.0, usual.clone(), Err(Lost::BoardNotUnderstood))
        }
        _ => second,
    })
}
