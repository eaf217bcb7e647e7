//! Marks each decision, solving as many positions as a budget of nodes allows.

use super::Decision;
use super::question::{Glance, Question, after, keeping, spending};
use super::scale::{RatingScale, Reach, Skill, Solving};
use super::skill_record::SkillRecord;
use crate::result::Tally;
use piskvorky::chance::{Chance, Seeded};
use piskvorky::rules::{Board, Position};
use piskvorky::strategy::{Solver, Value, foresee};
use std::collections::HashSet;

/// Positions with up to this many free cells are mostly quick to solve.
pub const QUICK_FREE_CELLS: usize = 24;
const QUICK: Effort = Effort { free_cells: QUICK_FREE_CELLS, each: 20_000, in_all: 900_000 };
/// Earlier positions cost far more. They are solved for a good player whose games ended early,
const CLOSER: Effort = Effort { free_cells: 30, each: 100_000, in_all: 3_000_000 };
/// and for one without a miss.
pub const DEEP: Effort = Effort { free_cells: 33, each: 1_000_000, in_all: 15_000_000 };
const ENOUGH_ANSWERS: usize = 40;
/// Perfect play must be seen in this many telling positions, and some of them far-reaching.
const FLAWLESS_ANSWERS: usize = 20;
const FLAWLESS_FAR_ANSWERS: usize = 3;
/// Near, middle or far positions get their full weight once a guesser would have missed this many.
const FULL_WEIGHT: f64 = 6.0;
const EXCUSE_NODES: u64 = 8_000;
const ALL_EXCUSE_NODES: u64 = 500_000;

/// Which positions are solved, and with how many nodes.
pub struct Effort {
    pub free_cells: usize,
    each: u64,
    in_all: u64,
}

pub struct MarkedMove<'a> {
    pub position: &'a Position,
    pub choice: usize,
    pub question: Question,
    /// A miss that did not change who wins.
    pub is_excused: bool,
}

impl MarkedMove<'_> {
    pub fn is_right(&self) -> bool {
        self.question.right.contains(&self.choice)
    }
}

struct Unsolved<'a> {
    position: &'a Position,
    choice: usize,
    safe: Vec<usize>,
}

pub struct Exam<'a> {
    answers: Vec<MarkedMove<'a>>,
    unsolved: Vec<Unsolved<'a>>,
    solver: Solver,
    solving: Solving,
}

impl<'a> Exam<'a> {
    pub fn of(scale: &RatingScale, decisions: &'a [Decision]) -> Exam<'a> {
        let RatingScale { main_board, solving, .. } = *scale;
        let mut exam =
            Exam { answers: Vec::new(), unsolved: Vec::new(), solver: Solver::new(), solving };
        let mut seen = HashSet::new();
        for decision in decisions.iter().filter(|decision| decision.position.outcome().is_none()) {
            let position = &decision.position;
            if let Some(choice) = decision.legal_choice()
                && seen.insert(picture(position))
            {
                let Glance { question, safe } = Glance::at(position);
                exam.answer(position, choice, question);
                if safe.len() > 1 && Solver::supports(position.board()) {
                    exam.unsolved.push(Unsolved { position, choice, safe });
                }
            }
        }
        // The budget should buy a sample of all games. The solver serves one board at a time.
        let mut chance = Seeded::new(0);
        exam.unsolved.sort_by_cached_key(|Unsolved { position, .. }| {
            let board = position.board();
            (board.area().abs_diff(main_board.area()), board, chance.below(1 << 30))
        });
        exam.excuse_harmless_misses();
        exam.solve(QUICK, false);
        let plays_well = exam.record(Skill::Block).skill().is_none_or(|skill| skill > 0.5);
        if plays_well && exam.kept().answers < ENOUGH_ANSWERS {
            exam.solve(CLOSER, false);
        }
        exam
    }

    fn answer(&mut self, position: &'a Position, choice: usize, question: Option<Question>) {
        let answer = |question| MarkedMove { position, choice, question, is_excused: false };
        self.answers.extend(question.map(answer));
    }

    fn solve(&mut self, effort: Effort, until_a_miss: bool) {
        let mut budget = effort.in_all;
        for waiting in std::mem::take(&mut self.unsolved) {
            let Unsolved { position, choice, ref safe } = waiting;
            let by_formula = self.solving == Solving::Formula;
            if !by_formula && (budget == 0 || position.free_cells() > effort.free_cells) {
                self.unsolved.push(waiting);
                continue;
            }
            let (question, ran_out) = spending(&mut budget, effort.each, |nodes| {
                (keeping(position, safe, self.solving, &mut self.solver, nodes), *nodes == 0)
            });
            match &question {
                None if ran_out && !by_formula => self.unsolved.push(waiting),
                Some(question) if until_a_miss && !question.right.contains(&choice) => budget = 0,
                _ => {}
            }
            self.answer(position, choice, question);
        }
    }

    /// A search that sees the end coming may stop defending, or take its time over a sure
    /// win. Such misses are excused if nearly all are of that kind, as a guesser's are not.
    fn excuse_harmless_misses(&mut self) {
        let mut misses: Vec<_> = self.answers.iter_mut().filter(|one| !one.is_right()).collect();
        misses.sort_by_key(|answer| answer.position.board());
        let (mut budget, mut harmless) = (ALL_EXCUSE_NODES, Vec::new());
        let mut harmful_allowed = misses.len() / 5;
        for (nth, answer) in misses.into_iter().enumerate() {
            let must_be_lost = match answer.question.skill {
                Skill::Win => &after(answer.position, answer.choice),
                _ => answer.position,
            };
            let value =
                spending(&mut budget, EXCUSE_NODES, |nodes| self.solver.value(must_be_lost, nodes));
            if value.or_else(|| foresee(must_be_lost, EXCUSE_NODES / 4)) == Some(Value::Loss) {
                harmless.push(answer);
            } else if harmful_allowed == 0 || nth > 2 * harmless.len() + 8 {
                return;
            } else {
                harmful_allowed -= 1;
            }
        }
        harmless.into_iter().for_each(|answer| answer.is_excused = true);
    }

    /// Whether enough was seen without a miss, also after a look at the harder positions.
    pub fn proves_flawless(&mut self) -> bool {
        let is_clean =
            |exam: &Exam| exam.answers.iter().all(|answer| answer.is_right() || answer.is_excused);
        if is_clean(self) {
            self.solve(DEEP, true);
        }
        is_clean(self)
            && self.kept().answers >= FLAWLESS_ANSWERS
            && self.record(Skill::Keep(Reach::Far)).answers >= FLAWLESS_FAR_ANSWERS
    }

    /// The skill at keeping positions, from 0 to 1. Each reach counts alike,
    /// so that it does not depend on which positions happened to come up.
    pub fn keeping_skill(&self) -> f64 {
        let (mut sum, mut weights) = (0.0, 0.0);
        for record in Reach::ALL.map(|reach| self.record(Skill::Keep(reach))) {
            let weight = record.guessers_misses.min(FULL_WEIGHT);
            sum += weight * record.skill().unwrap_or(0.0);
            weights += weight;
        }
        if weights > 0.0 { (sum / weights).max(0.0) } else { 0.0 }
    }

    pub fn answers(&self) -> &[MarkedMove<'a>] {
        &self.answers
    }

    pub fn tally(&self, wanted: impl Fn(Skill) -> bool) -> Tally {
        let answers = self.answers.iter().filter(|answer| wanted(answer.question.skill));
        Tally { of: answers.clone().count(), right: answers.filter(|one| one.is_right()).count() }
    }

    pub fn record(&self, skill: Skill) -> SkillRecord {
        self.record_of(|asked| asked == skill)
    }

    pub fn kept(&self) -> SkillRecord {
        self.record_of(|skill| matches!(skill, Skill::Keep(_)))
    }

    fn record_of(&self, wanted: impl Fn(Skill) -> bool) -> SkillRecord {
        let counts = |MarkedMove { question, is_excused, .. }: &&MarkedMove| {
            let tells = question.skill <= Skill::Caution || question.is_telling();
            wanted(question.skill) && tells && !is_excused
        };
        let add =
            |record: SkillRecord, one: &MarkedMove| record.with(one.question.guess, one.is_right());
        self.answers.iter().filter(counts).fold(SkillRecord::default(), add)
    }
}

/// All that a strategy sees of a position: the same however it came about.
pub fn picture(position: &Position) -> (Board, Vec<Option<bool>>) {
    let (board, side) = (position.board(), position.to_move());
    let mark = |cell| position.owner(cell).map(|_| position.counts_for(cell, side));
    (board, board.cells().map(mark).collect())
}
