//! What a position asks of the side to move.

use super::scale::{Reach, Skill, Solving};
use piskvorky::rules::Position;
use piskvorky::strategy::{Solver, Value, tactical_moves};

/// A question tells levels apart if a guess is right at most this often.
const TELLING_GUESS: f64 = 0.5;

impl Reach {
    pub const ALL: [Reach; 3] = [Reach::Near, Reach::Middle, Reach::Far];

    /// Where a formula solves the game, its length follows from the safe cells.
    pub fn of_safe_cells(count: usize) -> Reach {
        match count {
            ..=10 => Reach::Near,
            11..=20 => Reach::Middle,
            _ => Reach::Far,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Question {
    pub skill: Skill,
    pub right: Vec<usize>,
    /// How often a player without the skill is right.
    pub guess: f64,
}

impl Question {
    /// `None` unless some of the `options` are right and some wrong.
    fn new(skill: Skill, right: Vec<usize>, options: usize) -> Option<Question> {
        let guess = right.len() as f64 / options as f64;
        (1..options).contains(&right.len()).then_some(Question { skill, right, guess })
    }

    pub fn is_telling(&self) -> bool {
        self.guess <= TELLING_GUESS
    }
}

/// A position, seen one move ahead for each side.
pub struct Glance {
    pub question: Option<Question>,
    /// The moves that leave the opponent no win; none if the side to move can win itself.
    pub safe: Vec<usize>,
}

impl Glance {
    pub fn at(position: &Position) -> Glance {
        let (side, open) = (position.to_move(), position.open_moves().count());
        let mut moves = tactical_moves(position);
        if moves.first().is_some_and(|&mv| position.would_win(mv, side)) {
            return Glance { question: Question::new(Skill::Win, moves, open), safe: Vec::new() };
        } else if moves.first().is_some_and(|&mv| can_win(&after(position, mv))) {
            moves.clear();
        }
        let blocks = moves.first().is_some_and(|&mv| position.would_win(mv, side.other()));
        let skill = if blocks { Skill::Block } else { Skill::Caution };
        Glance { question: Question::new(skill, moves.clone(), open), safe: moves }
    }
}

/// Which of the `safe` moves keep the position. `None` if all or none do, or the budget runs out.
pub fn keeping(
    position: &Position,
    safe: &[usize],
    solving: Solving,
    solver: &mut Solver,
    budget: &mut u64,
) -> Option<Question> {
    if safe.len() < 2 {
        return None;
    }
    let analysis = solver.analyse(position, budget)?;
    if analysis.value == Value::Loss || analysis.best.len() == safe.len() {
        return None;
    }
    let wrong = safe.iter().filter(|mv| !analysis.best.contains(mv));
    let mut is_settled_within = |moves| {
        let mut wins = |position: &Position| solver.wins_within(position, moves, budget);
        let mut settled = wins(position)?;
        if !settled {
            settled = wrong
                .clone()
                .try_fold(true, |all, &mv| Some(all && wins(&after(position, mv))?))?;
        }
        Some(settled)
    };
    let reach = match solving {
        Solving::Formula => Reach::of_safe_cells(safe.len()),
        Solving::Search { near, .. } if is_settled_within(near)? => Reach::Near,
        Solving::Search { middle, .. } if is_settled_within(middle)? => Reach::Middle,
        Solving::Search { .. } => Reach::Far,
    };
    Question::new(Skill::Keep(reach), analysis.best, safe.len())
}

/// Runs `search` with at most `most` of the nodes in `budget`.
pub fn spending<T>(budget: &mut u64, most: u64, search: impl FnOnce(&mut u64) -> T) -> T {
    let mut share = most.min(*budget);
    *budget -= share;
    let found = search(&mut share);
    *budget += share;
    found
}

/// The position after a legal move.
pub fn after(position: &Position, mv: usize) -> Position {
    let mut next = position.clone();
    next.play(mv).expect("the move is legal");
    next
}

fn can_win(position: &Position) -> bool {
    position.open_moves().any(|mv| position.would_win(mv, position.to_move()))
}
