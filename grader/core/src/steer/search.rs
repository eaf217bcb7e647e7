//! Finds moves that lead to a target, by playing many games out in the mind.

use super::opponent::Tendencies;
use super::target::{IDLE, Progress, Target, is_vast};
use piskvorky::chance::{Chance, Seeded, pick};
use piskvorky::rules::{Position, Side};
use piskvorky::strategy::tactical_moves;

/// The moves weighed for one move, in all its playouts, at an effort of 1.
const WORK: usize = 4000;
const TARGETS_AT_ONCE: usize = 6;
/// The moves weighed in composing one game before it is given up, at an effort of 1:
/// this many times the square of the board's area, up to a limit.
const COMPOSING_WORK: usize = 120;
const MOST_COMPOSING_WORK: usize = 3_000_000;

/// The human's side of a game against a computer that plays as it likes.
pub struct Steering {
    /// Each is a set of targets of which any will do; the first set still possible is pursued.
    aims: Vec<Vec<Target>>,
    tendencies: Tendencies,
    effort: usize,
}

impl Steering {
    pub fn new(aims: Vec<Vec<Target>>, tendencies: Tendencies, effort: usize) -> Steering {
        Steering { aims, tendencies, effort }
    }

    /// The move to play; `None` once there is nothing left to aim at.
    pub fn choose(&mut self, position: &Position, chance: &mut Seeded) -> Option<usize> {
        self.aims.retain_mut(|targets| {
            let is_reached =
                targets.iter().any(|target| target.progress(position) == Progress::Reached);
            targets.retain(|target| target.progress(position) != Progress::Lost);
            !is_reached && !targets.is_empty()
        });
        if is_vast(position.board()) {
            return self.choose_greedily(position, chance);
        }
        let targets = nearest(self.aims.first()?, position, chance);
        let mut trial = position.clone();
        let mut simulator = Simulator::new(Some(self.tendencies));
        let mut rewards = vec![(0.0, 0.0); position.board().moves()];
        let mut successes = vec![1; targets.len()];
        let mut fallback = None;
        while simulator.work < WORK * self.effort {
            let index = weighted(&successes, chance).unwrap_or(0);
            // Half the playouts open with any move, so that the weights cannot hide a good one.
            let any = chance.below(rewards.len());
            let first = match chance.below(2) == 0 && trial.has_room(any) {
                true => any,
                false => *fallback.insert(simulator.favoured(targets[index], &trial, chance)),
            };
            trial.play(first).expect("the move has room");
            if simulator.play_out(targets[index], &mut trial, chance) {
                let moves = trial.moves().len() - position.moves().len();
                rewards[first].0 += 0.98_f64.powi(moves as i32);
                successes[index] += 2;
            }
            rewards[first].1 += 1.0;
            simulator.work += rewards.len();
            while trial.moves().len() > position.moves().len() {
                trial.undo();
            }
        }
        let worth = |mv: &usize| rewards[*mv].0 / (rewards[*mv].1 + 2.0);
        let best = (0..rewards.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        best.filter(|mv| worth(mv) > 0.0).or(fallback).or(position.open_moves().next())
    }

    /// On a vast board, too few games could be played out to tell its many moves apart.
    fn choose_greedily(&self, position: &Position, chance: &mut Seeded) -> Option<usize> {
        // A line that lacks an end threatens at both, which one move cannot block.
        let is_blockable = |target: &Target| {
            target.last.is_some_and(|last| {
                self.tendencies.blocks > 0
                    && ![target.cells.first(), target.cells.last()].contains(&Some(&last))
            })
        };
        let rank = |target: &&Target| {
            (target.distance(position), is_blockable(target), chance.below(1 << 16))
        };
        let target = self.aims.first()?.iter().min_by_key(rank)?;
        let mut simulator = Simulator::new(Some(self.tendencies));
        simulator.weigh(target, position);
        let most = simulator.weights.iter().max()?;
        let best: Vec<_> =
            position.open_moves().filter(|&mv| simulator.weights[mv] == *most).collect();
        pick(chance, &best)
    }
}

/// A game from `start` in which both sides work towards one of the targets.
pub fn compose(
    targets: &[Target],
    start: &Position,
    short: bool,
    effort: usize,
    chance: &mut Seeded,
) -> Option<Position> {
    let open: Vec<_> =
        targets.iter().filter(|t| t.progress(start) != Progress::Lost).cloned().collect();
    let mut simulator = Simulator::new(None);
    // Wasting no move keeps a game short.
    simulator.focus = if short { 30 } else { 1 };
    let mut found = Vec::new();
    let work = (COMPOSING_WORK * effort * start.board().area().pow(2)).min(MOST_COMPOSING_WORK);
    // Once there is a game, a shorter one is worth only a little more looking.
    let enough = if is_vast(start.board()) { 1 } else { 3 };
    let goes_on =
        |found: usize, done| done < if found == 0 { work } else { work / 10 } && found < enough;
    while !open.is_empty() && goes_on(found.len(), simulator.work) {
        for target in nearest(&open, start, chance) {
            let mut game = start.clone();
            simulator.work += start.board().area();
            if simulator.play_out(target, &mut game, chance) {
                found.push(game);
                if enough == 1 {
                    break;
                }
            }
        }
    }
    found.sort_by_key(|game| game.moves().len());
    if short { found.into_iter().next() } else { found.pop() }
}

/// The tallest column, or any cell, that can be played without ending the game soon.
pub fn stack(position: &Position) -> Option<usize> {
    let quiet = |mv: &usize| !position.would_win(*mv, Side::Human);
    let threat =
        position.open_moves().filter(quiet).find(|&mv| position.would_win(mv, Side::Computer));
    let tallest = position.open_moves().filter(quiet).max_by_key(|&mv| position.height(mv));
    threat.or(tallest).or(tactical_moves(position).first().copied())
}

/// The few targets that need the fewest marks, with a little luck mixed in.
fn nearest<'a>(targets: &'a [Target], position: &Position, chance: &mut Seeded) -> Vec<&'a Target> {
    let mut ranked: Vec<_> =
        targets.iter().map(|t| (t.distance(position) + chance.below(4), t)).collect();
    ranked.sort_by_key(|(distance, _)| *distance);
    ranked.into_iter().take(TARGETS_AT_ONCE).map(|(_, target)| target).collect()
}

fn weighted(weights: &[u32], chance: &mut Seeded) -> Option<usize> {
    let total: u32 = weights.iter().sum();
    let mut left = chance.below(total.max(1) as usize) as u32;
    weights.iter().position(|&weight| {
        let is_hit = left < weight;
        left = left.wrapping_sub(weight);
        is_hit
    })
}

/// Plays games out quickly.
struct Simulator {
    /// Without one, the computer helps.
    opponent: Option<Tendencies>,
    /// How much more than usual it favours helpful moves.
    focus: u32,
    weights: Vec<u32>,
    work: usize,
}

impl Simulator {
    fn new(opponent: Option<Tendencies>) -> Simulator {
        Simulator { opponent, focus: 1, weights: Vec::new(), work: 0 }
    }

    fn play_out(&mut self, target: &Target, position: &mut Position, chance: &mut Seeded) -> bool {
        loop {
            let progress = target.progress(position);
            let mv = match (progress, self.opponent) {
                (Progress::Reached | Progress::Lost, _) => return progress == Progress::Reached,
                (_, Some(tendencies)) if position.to_move() == Side::Computer => {
                    tendencies.play(position, chance)
                }
                _ => self.favoured(target, position, chance),
            };
            position.play(mv).expect("the move has room");
        }
    }

    fn weigh(&mut self, target: &Target, position: &Position) {
        let free = target.cells.iter().filter(|&&cell| position.owner(cell).is_none()).count();
        let block = self.opponent.map_or(0, |tendencies| 20 + 10 * tendencies.wins as u32);
        let focus = self.focus;
        self.weights.clear();
        self.weights.extend((0..position.board().moves()).map(|mv| {
            let weight =
                if position.has_room(mv) { target.weight(position, mv, free, block) } else { 0 };
            if weight > 4 * IDLE { weight * focus } else { weight }
        }));
        self.work += self.weights.len();
    }

    fn favoured(&mut self, target: &Target, position: &Position, chance: &mut Seeded) -> usize {
        self.weigh(target, position);
        weighted(&self.weights, chance).unwrap_or_else(|| {
            let open: Vec<_> = position.open_moves().collect();
            pick(chance, &open).expect("a pending game has room")
        })
    }
}
