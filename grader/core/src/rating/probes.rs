//! Positions to put to a strategy directly, cut from games of careful random moves.

use super::exam::{DEEP, QUICK_FREE_CELLS, picture};
use super::question::{Glance, Question, after, keeping, spending};
use super::scale::{RatingScale, Reach, Skill, Solving};
use piskvorky::assignment::Assignment;
use piskvorky::chance::{Chance, Seeded, pick};
use piskvorky::rules::{Board, Position, Side};
use piskvorky::strategy::Solver;
use std::collections::{BTreeMap, HashSet, VecDeque};

/// The positions of each skill that a rating needs. More are cut without solving.
const QUOTA: usize = 36;
const MOST_GAMES: usize = 400;
const ALL_NODES: u64 = 900_000;
/// The nodes for one position. The exam has more, so it can solve whatever is solved here.
const NODES_EACH: u64 = 6_000;
/// A position with fewer free cells is too plain to be worth solving.
const FEWEST_FREE_CELLS: usize = 14;
/// The games that are played on each of the scale's groups of boards but the last.
const GAMES_PER_GROUP: usize = 30;
/// The sizes, as rows and columns, on which a strategy is asked only to see that it answers.
const ODD_SIZES: [(usize, usize); 8] =
    [(1, 1), (4, 5), (5, 4), (1, 6), (6, 7), (7, 1), (4, 12), (9, 9)];
/// One position on such a board follows each run of this many ordinary ones.
const ODD_EVERY: usize = 6;

/// Up to `count` different positions with the computer to move. The skills
/// take turns, so that any prefix tests them all.
pub fn probes(
    assignment: &Assignment,
    scale: &RatingScale,
    seed: u64,
    count: usize,
) -> Vec<Position> {
    let mut miner = Miner {
        solving: scale.solving,
        chance: Seeded::stream(seed, u64::from_le_bytes(*b"  probes")),
        solver: Solver::new(),
        budget: if Solver::supports(scale.main_board) { ALL_NODES } else { 0 },
        quota: QUOTA.min(count.div_ceil(6)),
        seen: HashSet::new(),
        by_skill: BTreeMap::new(),
        spare: Vec::new(),
    };
    let odd = miner.odd_positions(assignment, count / 2);
    for game in 0..MOST_GAMES.max(count) {
        let has_enough = miner.seen.len() >= count;
        if has_enough && (game >= MOST_GAMES || miner.has_every_skill(scale)) {
            break;
        }
        let boards =
            &scale.probe_boards[(game / GAMES_PER_GROUP).min(scale.probe_boards.len() - 1)];
        let board = match boards[..] {
            [only] => only,
            _ => boards[miner.chance.below(boards.len())],
        };
        miner.mine(board);
    }
    let mut probes = Vec::new();
    let mut spare = miner.spare.into_iter();
    for _ in 0..miner.quota {
        probes.extend(miner.by_skill.values_mut().filter_map(VecDeque::pop_front));
        probes.extend(spare.next());
    }
    probes.extend(spare);
    // The first answers show how long a strategy usually takes.
    let (mut mixed, mut odd) = (Vec::new(), odd.into_iter());
    for (index, batch) in probes.chunks(ODD_EVERY).enumerate() {
        mixed.extend_from_slice(batch);
        mixed.extend(odd.by_ref().take(usize::from(index > 1)));
    }
    mixed.extend(odd);
    mixed.truncate(count);
    mixed
}

struct Miner {
    solving: Solving,
    chance: Seeded,
    solver: Solver,
    budget: u64,
    quota: usize,
    seen: HashSet<(Board, Vec<Option<bool>>)>,
    by_skill: BTreeMap<Skill, VecDeque<Position>>,
    /// Positions left unsolved, for the closer look at a flawless player.
    spare: Vec<Position>,
}

impl Miner {
    fn lacks(&self, skill: Skill) -> bool {
        self.by_skill.get(&skill).map_or(0, VecDeque::len) < self.quota
    }

    fn has_every_skill(&self, scale: &RatingScale) -> bool {
        let can_solve = self.budget > 0;
        !(self.lacks(Skill::Win)
            || scale.defences.iter().any(|&skill| self.lacks(skill))
            || (can_solve && Reach::ALL.iter().any(|&reach| self.lacks(Skill::Keep(reach)))))
    }

    /// Positions in which strategies crash or hang: those where every move loses, those with
    /// one move left, empty boards, and careless play, on boards of all shapes.
    fn odd_positions(&mut self, assignment: &Assignment, count: usize) -> Vec<Position> {
        let mut found = Vec::new();
        for (game, &(rows, cols)) in ODD_SIZES.iter().cycle().enumerate().take(count / 2) {
            let mut position = Position::new(assignment.graded_board(rows, cols), Side::Human);
            let is_careful = (game / ODD_SIZES.len()).is_multiple_of(2);
            let mut positions = Vec::new();
            while position.outcome().is_none() {
                let moves = match is_careful {
                    true => Glance::at(&position).safe,
                    false => position.open_moves().collect(),
                };
                positions.push(position.clone());
                let Some(mv) = pick(&mut self.chance, &moves) else { break };
                position = after(&position, mv);
            }
            let some = if game < ODD_SIZES.len() { 0 } else { self.chance.below(positions.len()) };
            let kept = positions.iter().rev().take(2).chain([&positions[some]]);
            found.extend(kept.filter(|it| self.seen.insert(picture(it))).map(for_the_computer));
        }
        found.truncate(count);
        found
    }

    /// Plays one game, and keeps at most one of its positions for each skill.
    fn mine(&mut self, board: Board) {
        let mut game = Vec::new();
        let mut position = Position::new(board, Side::Human);
        while position.outcome().is_none() {
            let glance = Glance::at(&position);
            let Some(mv) = pick(&mut self.chance, &glance.safe) else { break };
            let next = after(&position, mv);
            game.push((std::mem::replace(&mut position, next), glance));
        }
        game.sort_by_cached_key(|_| self.chance.below(1 << 30));
        let mut found = BTreeMap::new();
        let mut offer = |position: &Position, question: Option<&Question>| {
            if let Some(question) = question.filter(|question| question.is_telling()) {
                found.entry(question.skill).or_insert_with(|| position.clone());
            }
        };
        let mut solves_left = if self.solving == Solving::Formula { game.len() } else { 2 };
        for (position, glance) in &game {
            offer(position, glance.question.as_ref());
            if solves_left > 0 && self.is_worth_solving(position, &glance.safe) {
                solves_left -= 1;
                let question = spending(&mut self.budget, NODES_EACH, |nodes| {
                    keeping(position, &glance.safe, self.solving, &mut self.solver, nodes)
                });
                offer(position, question.as_ref());
            }
        }
        if self.lacks(Skill::Win)
            && let Some(won) = game.iter().find_map(|(at, glance)| self.blunder(at, &glance.safe))
        {
            offer(&won, Glance::at(&won).question.as_ref());
        }
        for (skill, position) in found {
            if self.lacks(skill) && self.seen.insert(picture(&position)) {
                self.by_skill.entry(skill).or_default().push_back(for_the_computer(&position));
            }
        }
        let is_deep = |position: &Position| {
            self.solving == Solving::Formula
                || (QUICK_FREE_CELLS + 1..=DEEP.free_cells).contains(&position.free_cells())
        };
        let deep =
            game.iter().find(|(position, glance)| is_deep(position) && glance.safe.len() > 2);
        if let Some((position, _)) = deep.or(game.first())
            && self.seen.insert(picture(position))
        {
            self.spare.push(for_the_computer(position));
        }
    }

    fn is_worth_solving(&self, position: &Position, safe: &[usize]) -> bool {
        if self.solving == Solving::Formula {
            return self.lacks(Skill::Keep(Reach::of_safe_cells(safe.len())));
        }
        let fewest = FEWEST_FREE_CELLS.min(position.board().area() / 2);
        self.budget > 0
            && safe.len() > 2
            && (fewest..=QUICK_FREE_CELLS).contains(&position.free_cells())
            && Reach::ALL.iter().any(|&reach| self.lacks(Skill::Keep(reach)))
    }

    /// The position after a move that hands over the win.
    fn blunder(&mut self, position: &Position, safe: &[usize]) -> Option<Position> {
        let careless: Vec<_> = position.open_moves().filter(|mv| !safe.contains(mv)).collect();
        pick(&mut self.chance, &careless).map(|mv| after(position, mv))
    }
}

/// The same moves, started by whoever leaves the computer to move.
fn for_the_computer(position: &Position) -> Position {
    let starter = if position.moves().len() % 2 == 1 { Side::Human } else { Side::Computer };
    Position::after(position.board(), starter, position.moves()).expect("the moves were legal")
}
