//! A model of the submission's computer, learnt from its moves.

use piskvorky::chance::Chance;
use piskvorky::rules::{Position, Side};

/// How often something was done when it could be.
#[derive(Clone, Copy, Debug, Default)]
struct Rate {
    done: usize,
    chances: usize,
    /// How often a random player would have done it.
    by_luck: f64,
}

impl Rate {
    fn count(&mut self, done: bool, ways: usize, of: usize) {
        if 0 < ways && ways < of {
            self.done += usize::from(done);
            self.chances += 1;
            self.by_luck += ways as f64 / of as f64;
        }
    }

    /// In how many cases out of 100 it is done on purpose.
    fn percent(self) -> usize {
        let share = (self.done as f64 - self.by_luck) / (self.chances as f64 - self.by_luck + 0.5);
        if share < 0.2 { 0 } else { (share * 100.0) as usize }
    }
}

/// A way to choose among quiet moves.
type Habit = fn(&Position) -> Option<usize>;

const HABITS: [Habit; 4] = [
    |position| position.open_moves().next(),
    |position| position.open_moves().last(),
    |position| position.moves().last().copied().filter(|&mv| position.has_room(mv)),
    |position| position.open_moves().min_by_key(|mv| mv.abs_diff(position.board().moves() / 2)),
];

#[derive(Clone, Debug, Default)]
pub struct Opponent {
    wins: Rate,
    blocks: Rate,
    avoids: Rate,
    habits: [Rate; HABITS.len()],
}

/// The model's figures, ready for many simulated moves.
#[derive(Clone, Copy)]
pub struct Tendencies {
    pub wins: usize,
    pub blocks: usize,
    avoids: usize,
    habit: (Habit, usize),
}

impl Opponent {
    pub fn learn(&mut self, game: &Position) {
        let mut position = Position::new(game.board(), game.starter());
        for &mv in game.moves() {
            if position.to_move() == Side::Computer {
                self.learn_move(&mut position, mv);
            }
            position.play(mv).expect("these moves were played");
        }
    }

    fn learn_move(&mut self, position: &mut Position, mv: usize) {
        let open: Vec<_> = position.open_moves().collect();
        for (rate, side) in [(&mut self.wins, Side::Computer), (&mut self.blocks, Side::Human)] {
            let urgent = open.iter().filter(|&&other| position.would_win(other, side)).count();
            if urgent > 0 {
                return rate.count(position.would_win(mv, side), urgent, open.len());
            }
        }
        let safe = open.iter().filter(|&&other| !position.would_offer_line(other)).count();
        self.avoids.count(!position.would_offer_line(mv), safe, open.len());
        for (rate, habit) in self.habits.iter_mut().zip(HABITS) {
            let usual = habit(position);
            rate.count(usual == Some(mv), usual.iter().len(), open.len());
        }
    }

    pub fn tendencies(&self) -> Tendencies {
        let habits = HABITS.into_iter().zip(self.habits.map(Rate::percent));
        Tendencies {
            wins: self.wins.percent(),
            blocks: self.blocks.percent(),
            avoids: self.avoids.percent(),
            habit: habits.max_by_key(|(_, percent)| *percent).expect("there are habits"),
        }
    }
}

impl Tendencies {
    /// A move that the computer might make; the board must have room.
    pub fn play(&self, position: &mut Position, chance: &mut impl Chance) -> usize {
        let mut happens = |percent: usize| percent > 0 && chance.below(100) < percent;
        for (percent, side) in [(self.wins, Side::Computer), (self.blocks, Side::Human)] {
            if happens(percent)
                && let Some(mv) = position.open_moves().find(|&mv| position.would_win(mv, side))
            {
                return mv;
            }
        }
        let is_careful = happens(self.avoids);
        let mut mv = if happens(self.habit.1) { self.habit.0(position) } else { None };
        let moves = position.board().moves();
        let mut second_thoughts = if is_careful { 2 * moves } else { 0 };
        loop {
            let choice = mv.take().unwrap_or_else(|| chance.below(moves));
            if position.has_room(choice) {
                if second_thoughts == 0 || !position.would_offer_line(choice) {
                    return choice;
                }
                second_thoughts -= 1;
            }
        }
    }
}
