//! How well a submission's computer plays, measured against the solvers.
//! Everything here is a pure function of positions and the moves made in them.

mod exam;
mod example;
mod probes;
mod question;
mod record;
mod sparring;
#[cfg(test)]
pub mod tests;

pub use probes::probes;
pub use sparring::{Sparring, sparring_boards};

use crate::result::{PlayLevel, Rating, Tally};
use exam::Exam;
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Position};
use piskvorky::strategy::Solver;
use question::{Reach, Skill};
use record::{Record, SKILL_LUCK};

/// A level is given only if guessing would reach it less often than this.
const LEVEL_LUCK: f64 = 1e-6;
/// With fewer answers on wins and losses, nothing is said.
const FEWEST_ANSWERS: usize = 6;
/// So much skill in the nearest positions shows a search, however it does in the others.
const MASTERY: f64 = 0.9;
/// The share of the strength that only flawless play earns.
const FLAWLESS_SHARE: f64 = 0.05;

/// A strategy that can be called is rated on this many positions, however quick it is, so that
/// its speed changes no grade. At 2 s each, a class's longest check has time for them.
pub const RATED_PROBES: usize = 280;

/// What the submission's computer chose in a position. `None` or a full column is illegal.
#[derive(Clone, Debug)]
pub struct Decision {
    pub position: Position,
    pub choice: Option<usize>,
}

impl Decision {
    pub fn legal_choice(&self) -> Option<usize> {
        self.choice.filter(|&col| self.position.has_room(col))
    }
}

/// Whether the solvers serve this assignment's rules and sizes.
pub fn is_measurable(assignment: &Assignment) -> bool {
    Solver::supports(main_board(assignment))
}

/// `None` if the solvers do not serve the assignment, or too little was seen.
pub fn rate(assignment: &Assignment, decisions: &[Decision], reduced: bool) -> Option<Rating> {
    if !is_measurable(assignment) {
        return None;
    }
    let mut exam = Exam::of(main_board(assignment), decisions);
    let (level, strength) = judge(&mut exam, assignment.game.shares_marks());
    let legal = decisions.iter().filter(|decision| decision.legal_choice().is_some()).count();
    Some(Rating {
        level: if legal < decisions.len() { PlayLevel::Illegal } else { level? },
        strength: (strength * 1000.0).round() / 1000.0,
        legal_moves: Tally { right: legal, of: decisions.len() },
        wins_taken: exam.tally(|skill| skill == Skill::Win),
        losses_avoided: exam.tally(|skill| matches!(skill, Skill::Block | Skill::Caution)),
        positions_kept: exam.tally(|skill| matches!(skill, Skill::Keep(_))),
        reduced,
        example: example::of_a_miss(assignment, decisions, exam.answers()),
    })
}

/// The level of the legal moves, if they show it, and their strength.
fn judge(exam: &mut Exam, shared_marks: bool) -> (Option<PlayLevel>, f64) {
    let (looks_ahead, foresight) = foresight(exam, if shared_marks { 0.3 } else { 0.45 });
    let [wins, blocks, caution] =
        [Skill::Win, Skill::Block, Skill::Caution].map(|skill| exam.record(skill));
    // With shared marks there is nothing to block, and the scale demands both skills in full.
    let (defence, demanded) = if shared_marks { (caution, 0.95) } else { (blocks, 0.8) };
    let falls_short = |record: Record| record.skill().is_some_and(|skill| skill < demanded);
    let luck = wins.luck() * defence.luck();
    let level = if wins.answers + defence.answers < FEWEST_ANSWERS {
        None
    } else if falls_short(wins) || falls_short(defence) {
        Some(PlayLevel::Random)
    } else if wins.answers == 0 || defence.answers == 0 || luck >= LEVEL_LUCK {
        None
    } else if !looks_ahead {
        Some(PlayLevel::Tactical)
    } else if exam.proves_flawless() {
        Some(PlayLevel::Perfect)
    } else {
        Some(PlayLevel::Strong)
    };
    // What the level has shown needs no second proof.
    let shown = |record: Record, by: PlayLevel| match level >= Some(by) {
        true => record.skill().unwrap_or(1.0).max(0.0),
        false => record.proven_skill(),
    };
    let [wins, defence] = [wins, defence].map(|record| shown(record, PlayLevel::Tactical));
    let caution = if shared_marks { defence } else { shown(caution, PlayLevel::Strong) };
    let flawless = if level == Some(PlayLevel::Perfect) { FLAWLESS_SHARE } else { 0.0 };
    let tactics = 0.2 * wins + 0.2 * defence + 0.1 * caution;
    (level, tactics + (0.5 - FLAWLESS_SHARE) * foresight + flawless)
}

/// Whether the player is seen to look past the next move, and how well, from 0 to 1.
/// `habit` is the skill that a rule of thumb, such as favouring the centre, stays under.
fn foresight(exam: &Exam, habit: f64) -> (bool, f64) {
    let (skill, luck) = (exam.keeping_skill(), exam.kept().luck());
    let near = exam.record(Skill::Keep(Reach::Near));
    let masters_near = near.skill() >= Some(MASTERY) && near.luck() < LEVEL_LUCK;
    if masters_near || (skill >= habit && luck < LEVEL_LUCK) {
        (true, skill)
    } else if luck < SKILL_LUCK {
        // It rises to meet the other case, so that a borderline player's points stay steady.
        (false, (2.0 * skill - habit).clamp(0.0, skill))
    } else {
        (false, 0.0)
    }
}

/// The board on which play is measured best.
fn main_board(assignment: &Assignment) -> Board {
    let cols = if assignment.game.has_one_row() { 26 } else { 7 };
    nearest_board(assignment, 6, cols)
}

fn nearest_board(assignment: &Assignment, rows: usize, cols: usize) -> Board {
    let rules = &assignment.rules;
    let allowed = |size: usize| size.min(rules.max_graded_size).max(rules.min_size);
    assignment.board(allowed(rows), allowed(cols))
}
