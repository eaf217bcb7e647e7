//! Synthetic strategies of known strength.

use crate::rating::question::{Glance, after};
use piskvorky::chance::{Chance, Seeded, pick};
use piskvorky::rules::Position;
use piskvorky::strategy::{Level, Solver, Strategy, Value, tactical_moves};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Reference(Level),
    Central,
    TakesWins,
    TakesAndBlocks,
    /// Never hands over a win, nor looks for its own.
    OnlyCareful,
    /// Takes wins, and keeps away from the cells next to a mark, but not the next but one.
    HalfCareful,
    TacticalLeftmost,
    TacticalCentral,
    /// Minimax without an evaluation, to which a late win is as good as an early one.
    FourPlies,
    /// Exact once at most this many safe cells are left, and tactical before.
    Endgame(usize),
    /// Exact, but plays anywhere once it is lost.
    GivesUp,
}

impl Player {
    pub fn seeded(self, seed: u64) -> impl FnMut(&Position) -> usize {
        let mut chance = Seeded::stream(seed, 77);
        let mut solver = Solver::new();
        let mut reference = match self {
            Player::Reference(level) => Some(Strategy::new(level)),
            _ => None,
        };
        move |position| match &mut reference {
            Some(strategy) => strategy.choose(position, &mut chance).unwrap(),
            None => self.choose(position, &mut solver, &mut chance),
        }
    }

    fn choose(self, position: &Position, solver: &mut Solver, chance: &mut dyn Chance) -> usize {
        let side = position.to_move();
        let open = |wanted: &dyn Fn(usize) -> bool| -> Vec<_> {
            position.open_moves().filter(|&col| wanted(col)).collect()
        };
        let central = |mut moves: Vec<usize>| {
            moves.sort_by_key(|col| (2 * col + 1).abs_diff(position.board().cols));
            vec![moves[0]]
        };
        let is_marked = |col: usize| col < position.board().cols && !position.has_room(col);
        let wins = open(&|col| position.would_win(col, side));
        let mut exact = || solver.analyse(position, &mut 0).unwrap();
        let preferences = match self {
            Player::Reference(_) => vec![],
            Player::Central => vec![central(open(&|_| true))],
            Player::TakesWins => vec![wins],
            Player::TakesAndBlocks => {
                vec![wins, open(&|col| position.would_win(col, side.other()))]
            }
            Player::OnlyCareful => vec![Glance::at(position).safe],
            Player::HalfCareful => {
                vec![wins, open(&|col| !is_marked(col + 1) && !is_marked(col.wrapping_sub(1)))]
            }
            Player::TacticalLeftmost => vec![tactical_moves(position)[..1].to_vec()],
            Player::TacticalCentral => vec![central(tactical_moves(position))],
            Player::FourPlies => {
                let value = |col| -minimax(&mut after(position, col), 3);
                let best = position.open_moves().map(value).max();
                vec![open(&|col| Some(value(col)) == best)]
            }
            Player::Endgame(cells) => match (exact(), tactical_moves(position)) {
                (exact, safe) if exact.value == Value::Win && safe.len() <= cells => {
                    vec![exact.best]
                }
                (_, safe) => vec![safe],
            },
            Player::GivesUp => vec![exact().best],
        };
        let moves = preferences.into_iter().find(|moves| !moves.is_empty());
        pick(chance, &moves.unwrap_or_else(|| open(&|_| true))).unwrap()
    }
}

fn minimax(position: &mut Position, plies: usize) -> i32 {
    if position.outcome().is_some() || plies == 0 {
        return -i32::from(!position.winning_lines().is_empty());
    }
    let mut best = -1;
    for col in 0..position.board().cols {
        if best < 1 && position.play(col).is_ok() {
            best = best.max(-minimax(position, plies - 1));
            position.undo();
        }
    }
    best
}
