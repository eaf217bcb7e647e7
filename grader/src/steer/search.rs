//! Finds moves that lead to a target, by playing many games out in the mind.

use super::opponent::Temper;
use super::target::{IDLE, Progress, Target};
use piskvorky::chance::{Chance, Seeded, pick};
use piskvorky::rules::{Position, Side};
use piskvorky::strategy::tactical_moves;

/// The columns weighed for one move, in all its playouts, at an effort of 1.
const WORK: usize = 4000;
const TARGETS_AT_ONCE: usize = 6;
/// The columns weighed in composing one game before it is given up, at an effort of 1:
/// so many times the square of the board's area, up to a limit.
const COMPOSING_WORK: usize = 120;
const MOST_COMPOSING_WORK: usize = 3_000_000;

/// The human's side of a game against a computer that plays as it likes.
pub struct Steering {
    /// Each is a set of targets of which any will do; the first set still possible is pursued.
    aims: Vec<Vec<Target>>,
    temper: Temper,
    effort: usize,
}

impl Steering {
    pub fn new(aims: Vec<Vec<Target>>, temper: Temper, effort: usize) -> Steering {
        Steering { aims, temper, effort }
    }

    /// The move to play; `None` once there is nothing left to aim at.
    pub fn choose(&mut self, position: &Position, chance: &mut Seeded) -> Option<usize> {
        self.aims.retain_mut(|targets| {
            let is_reached =
                targets.iter().any(|target| target.progress(position) == Progress::Reached);
            targets.retain(|target| target.progress(position) != Progress::Lost);
            !is_reached && !targets.is_empty()
        });
        let targets = nearest(self.aims.first()?, position, chance);
        let mut trial = position.clone();
        let mut player = Player::new(Some(self.temper));
        let mut rewards = vec![(0.0, 0.0); position.board().cols];
        let mut successes = vec![1; targets.len()];
        let mut fallback = None;
        while player.work < WORK * self.effort {
            let index = weighted(&successes, chance).unwrap_or(0);
            // Half the playouts open with any move, so that the weights cannot hide a good one.
            let any = chance.below(rewards.len());
            let first = match chance.below(2) == 0 && trial.has_room(any) {
                true => any,
                false => *fallback.insert(player.favoured(targets[index], &trial, chance)),
            };
            trial.play(first).expect("the column has room");
            if player.play_out(targets[index], &mut trial, chance) {
                let moves = trial.moves().len() - position.moves().len();
                rewards[first].0 += 0.98_f64.powi(moves as i32);
                successes[index] += 2;
            }
            rewards[first].1 += 1.0;
            player.work += rewards.len();
            while trial.moves().len() > position.moves().len() {
                trial.undo();
            }
        }
        let worth = |col: &usize| rewards[*col].0 / (rewards[*col].1 + 2.0);
        let best = (0..rewards.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        best.filter(|col| worth(col) > 0.0).or(fallback).or(position.open_columns().next())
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
    let mut player = Player::new(None);
    // Wasting no move keeps a game short.
    player.focus = if short { 30 } else { 1 };
    let mut found = Vec::new();
    let work = (COMPOSING_WORK * effort * start.board().area().pow(2)).min(MOST_COMPOSING_WORK);
    // Once there is a game, a shorter one is worth only a little more looking.
    let goes_on =
        |found: usize, done| done < if found == 0 { work } else { work / 10 } && found < 3;
    while !open.is_empty() && goes_on(found.len(), player.work) {
        for target in nearest(&open, start, chance) {
            let mut game = start.clone();
            player.work += start.board().area();
            if player.play_out(target, &mut game, chance) {
                found.push(game);
            }
        }
    }
    found.sort_by_key(|game| game.moves().len());
    if short { found.into_iter().next() } else { found.pop() }
}

/// The tallest column that can be played without ending the game soon.
pub fn stack(position: &Position) -> Option<usize> {
    let quiet = |col: &usize| !position.would_win(*col, Side::Human);
    let threat =
        position.open_columns().filter(quiet).find(|&col| position.would_win(col, Side::Computer));
    let tallest = position.open_columns().filter(quiet).max_by_key(|&col| position.height(col));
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
struct Player {
    /// Without one, the computer helps.
    opponent: Option<Temper>,
    /// How much more than usual it favours helpful moves.
    focus: u32,
    weights: Vec<u32>,
    work: usize,
}

impl Player {
    fn new(opponent: Option<Temper>) -> Player {
        Player { opponent, focus: 1, weights: Vec::new(), work: 0 }
    }

    fn play_out(&mut self, target: &Target, position: &mut Position, chance: &mut Seeded) -> bool {
        loop {
            let progress = target.progress(position);
            let col = match (progress, self.opponent) {
                (Progress::Reached | Progress::Lost, _) => return progress == Progress::Reached,
                (_, Some(temper)) if position.to_move() == Side::Computer => {
                    temper.play(position, chance)
                }
                _ => self.favoured(target, position, chance),
            };
            position.play(col).expect("the column has room");
        }
    }

    fn favoured(&mut self, target: &Target, position: &Position, chance: &mut Seeded) -> usize {
        let free = target.cells.iter().filter(|&&cell| position.owner(cell).is_none()).count();
        let block = self.opponent.map_or(0, |temper| 20 + 10 * temper.wins as u32);
        let focus = self.focus;
        self.weights.clear();
        self.weights.extend((0..position.board().cols).map(|col| {
            let weight =
                if position.has_room(col) { target.weight(position, col, free, block) } else { 0 };
            if weight > 4 * IDLE { weight * focus } else { weight }
        }));
        self.work += self.weights.len();
        weighted(&self.weights, chance).unwrap_or_else(|| {
            let open: Vec<_> = position.open_columns().collect();
            pick(chance, &open).expect("a pending game has room")
        })
    }
}
