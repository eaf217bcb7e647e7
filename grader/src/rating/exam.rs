//! Marks each decision, solving as many positions as a budget of nodes allows.

use super::Decision;
use super::question::{Glance, Question, Reach, Skill, after, free_cells, keeping, spending};
use super::record::{Record, SKILL_LUCK};
use crate::result::Tally;
use piskvorky::chance::{Chance, Seeded};
use piskvorky::rules::{Board, Position};
use piskvorky::strategy::{Solver, Value, foresee};
use std::collections::HashSet;

/// Positions with up to so many free cells are mostly quick to solve.
pub const QUICK_FREE_CELLS: usize = 24;
pub const QUICK_NODES: u64 = 12_000;
const ALL_QUICK_NODES: u64 = 900_000;
/// Only a player without a miss is examined on earlier positions, which cost far more.
pub const DEEP_FREE_CELLS: usize = 33;
const DEEP_NODES: u64 = 1_000_000;
const ALL_DEEP_NODES: u64 = 15_000_000;
/// Perfect play must be seen in so many telling positions, and some of them far-reaching.
const FLAWLESS_ANSWERS: usize = 20;
const FLAWLESS_FAR_ANSWERS: usize = 3;
/// A reach counts in full once a guesser would have missed so many of its positions.
const FULL_WEIGHT: f64 = 6.0;
const EXCUSE_NODES: u64 = 20_000;
const ALL_EXCUSE_NODES: u64 = 2_000_000;

pub struct Answer<'a> {
    pub position: &'a Position,
    pub choice: usize,
    pub question: Question,
    /// A miss that did not change who wins.
    pub is_excused: bool,
}

impl Answer<'_> {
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
    answers: Vec<Answer<'a>>,
    unsolved: Vec<Unsolved<'a>>,
    solver: Solver,
}

impl<'a> Exam<'a> {
    pub fn of(main_board: Board, decisions: &'a [Decision]) -> Exam<'a> {
        let mut exam = Exam { answers: Vec::new(), unsolved: Vec::new(), solver: Solver::new() };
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
        exam.solve(QUICK_FREE_CELLS, QUICK_NODES, ALL_QUICK_NODES, false);
        exam
    }

    fn answer(&mut self, position: &'a Position, choice: usize, question: Option<Question>) {
        let answer = |question| Answer { position, choice, question, is_excused: false };
        self.answers.extend(question.map(answer));
    }

    fn solve(&mut self, free: usize, each: u64, mut budget: u64, until_a_miss: bool) {
        for waiting in std::mem::take(&mut self.unsolved) {
            let Unsolved { position, choice, ref safe } = waiting;
            let by_formula = position.board().game.shares_marks();
            if !by_formula && (budget == 0 || free_cells(position) > free) {
                self.unsolved.push(waiting);
                continue;
            }
            let (question, ran_out) = spending(&mut budget, each, |nodes| {
                (keeping(position, safe, &mut self.solver, nodes), *nodes == 0)
            });
            match &question {
                None if ran_out && !by_formula => self.unsolved.push(waiting),
                Some(question) if until_a_miss && !question.right.contains(&choice) => budget = 0,
                _ => {}
            }
            self.answer(position, choice, question);
        }
    }

    /// A search that sees the end coming may stop defending, or take its time over a sure win.
    pub fn excuse_harmless_misses(&mut self) {
        let mut budget = ALL_EXCUSE_NODES;
        let is_tactical_miss =
            |answer: &&mut Answer| answer.question.skill <= Skill::Caution && !answer.is_right();
        let mut misses: Vec<_> = self.answers.iter_mut().filter(is_tactical_miss).collect();
        misses.sort_by_key(|answer| answer.position.board());
        for answer in misses {
            let must_be_lost = match answer.question.skill {
                Skill::Win => &after(answer.position, answer.choice),
                _ => answer.position,
            };
            let value = spending(&mut budget, EXCUSE_NODES, |nodes| {
                match Solver::supports(must_be_lost.board()) {
                    true => self.solver.value(must_be_lost, &mut (*nodes / 2)),
                    false => None,
                }
                .or_else(|| foresee(must_be_lost, std::mem::take(nodes) / 2))
            });
            answer.is_excused = value == Some(Value::Loss);
        }
    }

    /// Whether enough was seen without a miss, also after a look at the harder positions.
    pub fn proves_flawless(&mut self) -> bool {
        let is_clean =
            |exam: &Exam| exam.answers.iter().all(|answer| answer.is_right() || answer.is_excused);
        if is_clean(self) {
            self.solve(DEEP_FREE_CELLS, DEEP_NODES, ALL_DEEP_NODES, true);
        }
        is_clean(self)
            && self.kept().answers >= FLAWLESS_ANSWERS
            && self.record(Skill::Keep(Reach::Far)).answers >= FLAWLESS_FAR_ANSWERS
    }

    /// The skill at keeping positions, from 0 to 1. Each reach counts alike,
    /// so that it does not depend on which positions happened to come up.
    pub fn foresight(&self) -> f64 {
        if self.kept().luck() >= SKILL_LUCK {
            return 0.0;
        }
        let (mut sum, mut weights) = (0.0, 0.0);
        for record in Reach::ALL.map(|reach| self.record(Skill::Keep(reach))) {
            let weight = record.guessers_misses.min(FULL_WEIGHT);
            sum += weight * record.skill().unwrap_or(0.0);
            weights += weight;
        }
        (sum / weights).max(0.0)
    }

    pub fn answers(&self) -> &[Answer<'a>] {
        &self.answers
    }

    pub fn tally(&self, wanted: impl Fn(Skill) -> bool) -> Tally {
        let answers = self.answers.iter().filter(|answer| wanted(answer.question.skill));
        Tally { of: answers.clone().count(), right: answers.filter(|one| one.is_right()).count() }
    }

    pub fn record(&self, skill: Skill) -> Record {
        self.record_of(|asked| asked == skill)
    }

    pub fn kept(&self) -> Record {
        self.record_of(|skill| matches!(skill, Skill::Keep(_)))
    }

    fn record_of(&self, wanted: impl Fn(Skill) -> bool) -> Record {
        let counts = |Answer { question, is_excused, .. }: &&Answer| {
            let tells = question.skill <= Skill::Caution || question.is_telling();
            wanted(question.skill) && tells && !is_excused
        };
        let add = |record: Record, one: &Answer| record.with(one.question.guess, one.is_right());
        self.answers.iter().filter(counts).fold(Record::default(), add)
    }
}

/// All that a strategy sees of a position: the same however it came about.
pub fn picture(position: &Position) -> (Board, Vec<Option<bool>>) {
    let (board, side) = (position.board(), position.to_move());
    let mark = |cell| position.owner(cell).map(|_| position.counts_for(cell, side));
    (board, board.cells().map(mark).collect())
}
