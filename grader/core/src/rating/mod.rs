//! How well a submission's computer plays, measured against the solvers.
//! Everything here is a pure function of positions and the moves made in them.

mod exam;
mod example;
mod probes;
mod question;
mod scale;
mod skill_record;
mod sparring;
#[cfg(test)]
pub mod tests;

pub use probes::probes;
pub use scale::{RatingScale, Skill, Solving};
pub use sparring::Sparring;

use crate::result::{PlayLevel, Rating, Tally};
use exam::Exam;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Position;
use piskvorky::strategy::Solver;
use scale::Reach;
use skill_record::{SKILL_LUCK, SkillRecord};

/// A level is given only if guessing would reach it less often than this.
const LEVEL_LUCK: f64 = 1e-6;
/// No level is given on fewer chances than this to win or to avoid a loss.
const FEWEST_ANSWERS: usize = 6;
/// A player with this much skill in the nearest positions searches, however it does in the others.
const MASTERY: f64 = 0.9;
/// The share of the strength that only flawless play earns.
const FLAWLESS_SHARE: f64 = 0.05;

/// A strategy that can be called is rated on this many positions, however quick it is, so that
/// its speed changes no grade. At 2 s each, a class's longest check has time for them.
pub const RATED_PROBES: usize = 280;

/// What the submission's computer chose in a position. `None` or a move with no room is illegal.
#[derive(Clone, Debug)]
pub struct Decision {
    pub position: Position,
    pub choice: Option<usize>,
}

impl Decision {
    pub fn legal_choice(&self) -> Option<usize> {
        self.choice.filter(|&mv| self.position.has_room(mv))
    }
}

/// `None` if too little was seen.
pub fn rate(
    assignment: &Assignment,
    scale: &RatingScale,
    decisions: &[Decision],
    reduced: bool,
) -> Option<Rating> {
    let mut exam = Exam::of(scale, decisions);
    let (level, strength) = judge(&mut exam, scale);
    let legal = decisions.iter().filter(|decision| decision.legal_choice().is_some()).count();
    Some(Rating {
        level: if legal < decisions.len() { PlayLevel::Illegal } else { level? },
        strength: (strength * 1000.0).round() / 1000.0,
        legal_moves: Tally { right: legal, of: decisions.len() },
        wins_taken: exam.tally(|skill| skill == Skill::Win),
        losses_avoided: exam.tally(|skill| matches!(skill, Skill::Block | Skill::Caution)),
        positions_kept: exam.tally(|skill| matches!(skill, Skill::Keep(_))),
        reduced,
        tactics_only: !Solver::supports(scale.main_board),
        example: example::of_a_miss(assignment, decisions, exam.answers()),
    })
}

/// The level of the legal moves, if they show it, and their strength.
fn judge(exam: &mut Exam, scale: &RatingScale) -> (Option<PlayLevel>, f64) {
    let (looks_ahead, foresight) = foresight(exam, scale.habit);
    let [wins, defence] = [Skill::Win, scale.defences[0]].map(|skill| exam.record(skill));
    let second_defence = scale.defences.get(1).map(|&skill| exam.record(skill));
    let falls_short =
        |record: SkillRecord| record.skill().is_some_and(|skill| skill < scale.demanded);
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
    let shown = |record: SkillRecord, by: PlayLevel| match level >= Some(by) {
        true => record.skill().unwrap_or(1.0).max(0.0),
        false => record.proven_skill(),
    };
    let [wins, defence] = [wins, defence].map(|record| shown(record, PlayLevel::Tactical));
    let caution = second_defence.map_or(defence, |record| shown(record, PlayLevel::Strong));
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
