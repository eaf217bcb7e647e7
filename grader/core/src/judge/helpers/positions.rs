//! Positions to put to a helper function: the ends of the games that a check would script.
//! Each can arise in a game of the assignment, so a function may rely on that.

use crate::games::homework;
use crate::observe::Sizing;
use crate::steer::{Boards, GoalList, Situation, compose};
use piskvorky::assignment::Assignment;
use piskvorky::chance::{Seeded, pick};
use piskvorky::rules::{Board, Position, Side};
use std::collections::HashSet;

/// Wins along every line, shapes that are no win, and full boards. The plainest come first.
pub fn positions(assignment: &Assignment, seed: u64) -> Vec<Position> {
    let boards = Boards { assignment, sizing: Sizing::default(), notation: assignment.notation() };
    let mut list = GoalList::new(boards, true);
    homework(assignment.game).add_goals(&mut list);
    list.goals.sort_by_key(|goal| goal.need);
    let mut chance = Seeded::stream(seed, u64::from_le_bytes(*b" helpers"));
    let mut found = Vec::new();
    for goal in &list.goals {
        let mut reach =
            |board, side| reaching(assignment, &goal.situation, board, side, &mut chance);
        match goal.situation {
            Situation::InvalidMoves(_) | Situation::Played(..) => {}
            // Goals name only the human's near misses, as a computer cannot be made to play one.
            Situation::NearMiss(_) => {
                found.extend(Side::BOTH.into_iter().filter_map(|side| {
                    goal.boards.iter().find_map(|&board| reach(board, Some(side)))
                }))
            }
            _ => found.extend(goal.boards.iter().find_map(|&board| reach(board, None))),
        }
    }
    let mut seen = HashSet::new();
    found.retain(|position| seen.insert(position.clone()));
    found
}

fn reaching(
    assignment: &Assignment,
    situation: &Situation,
    board: Board,
    side: Option<Side>,
    chance: &mut Seeded,
) -> Option<Position> {
    let mut targets = situation.targets(board);
    targets.iter_mut().for_each(|target| target.side = side.or(target.side));
    let starters = assignment.starters();
    let first = situation.starter(board).or_else(|| pick(chance, starters))?;
    let mut starters = [first, first.other()].into_iter().filter(|it| starters.contains(it));
    starters.find_map(|starter| compose(&targets, &Position::new(board, starter), true, 1, chance))
}
