//! The computer's levels where marks stay where they are put.

use piskvorky::chance::{Chance, Seeded};
use piskvorky::rules::{Board, Game, Outcome, Position, Side};
use piskvorky::strategy::{Level, Strategy};

/// Takes the choice that it is told to, and remembers how many there were.
struct Nth {
    index: usize,
    choices: usize,
}

impl Chance for Nth {
    fn below(&mut self, bound: usize) -> usize {
        self.choices = bound;
        self.index
    }
}

/// Every move that the player might make.
fn choices(player: &mut Strategy, position: &Position) -> Vec<usize> {
    let (mut moves, mut chance) = (Vec::new(), Nth { index: 0, choices: 1 });
    while chance.index < chance.choices {
        moves.push(player.choose(position, &mut chance).unwrap());
        chance.index += 1;
    }
    moves
}

#[test]
fn perfect_never_loses_on_three_by_three() {
    fn visit(position: &mut Position, perfect: &mut Strategy) {
        assert_ne!(position.outcome(), Some(Outcome::Win(Side::Human)), "{position:?}");
        let moves = match position.to_move() {
            _ if position.outcome().is_some() => return,
            Side::Human => position.open_moves().collect(),
            Side::Computer => choices(perfect, position),
        };
        for played in moves {
            position.play(played).unwrap();
            visit(position, perfect);
            position.undo();
        }
    }
    let board = Board { game: Game::Tictactoe, rows: 3, cols: 3, line: 3 };
    for starter in Side::BOTH {
        visit(&mut Position::new(board, starter), &mut Strategy::new(Level::Perfect));
    }
}

/// The end of a game in which the first level starts. Every move must be legal.
fn play(board: Board, levels: [Level; 2], seed: u64) -> Position {
    let (mut players, mut chance) = (levels.map(Strategy::new), Seeded::new(seed));
    let mut position = Position::new(board, Side::Human);
    while position.outcome().is_none() {
        let player = &mut players[position.moves().len() % 2];
        position.play(player.choose(&position, &mut chance).unwrap()).unwrap();
    }
    position
}

#[test]
fn every_level_plays_whole_games_of_legal_moves() {
    for game in [Game::Tictactoe, Game::TictactoeExact] {
        for (rows, cols, line) in
            [(15, 15, 5), (1, 20, 3), (4, 4, 3), (5, 6, 3), (6, 6, 2), (1, 1, 3)]
        {
            for level in [Level::Random, Level::Tactical, Level::Strong, Level::Perfect] {
                let board = Board { game, rows, cols, line };
                play(board, [level, level], 1);
                play(board, [Level::Random, level], 2);
            }
        }
    }
}

#[test]
fn strong_soon_beats_tactical_at_gomoku_on_any_size() {
    for game in [Game::Tictactoe, Game::TictactoeExact] {
        for (size, seed) in [15, 15, 15, 24, 50].into_iter().zip(1..) {
            let board = Board { game, rows: size, cols: size, line: 5 };
            let end = play(board, [Level::Tactical, Level::Strong], seed);
            assert_eq!(end.outcome(), Some(Outcome::Win(Side::Computer)), "{board:?}");
            assert!(end.moves().len() <= 30, "{} moves on {board:?}", end.moves().len());
        }
    }
}
