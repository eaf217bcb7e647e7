//! Tic-tac-toe's well-known counts, and its solver against plain minimax.

use piskvorky::chance::{Seeded, pick};
use piskvorky::rules::{Board, Game, Outcome, Position, Side};
use piskvorky::strategy::{Solver, Value, foresee};
use std::collections::{HashMap, HashSet};

fn empty(game: Game, rows: usize, cols: usize, line: usize) -> Position {
    Position::new(Board { game, rows, cols, line }, Side::Human)
}

fn key(position: &Position) -> u64 {
    let digit = |cell| position.owner(cell).map_or(0, |side| side as u64 + 1);
    position.board().cells().fold(0, |key, cell| key * 3 + digit(cell))
}

#[test]
fn the_usual_board_has_the_well_known_counts() {
    fn visit(position: &mut Position, seen: &mut HashSet<u64>, ends: &mut HashMap<Outcome, u32>) {
        seen.insert(key(position));
        if let Some(outcome) = position.outcome() {
            *ends.entry(outcome).or_default() += 1;
        }
        for played in 0..9 {
            if position.play(played).is_ok() {
                visit(position, seen, ends);
                position.undo();
            }
        }
    }
    let (mut seen, mut ends) = Default::default();
    visit(&mut empty(Game::Tictactoe, 3, 3, 3), &mut seen, &mut ends);
    assert_eq!((seen.len(), ends.values().sum::<u32>()), (5_478, 255_168));
    let outcomes = [Outcome::Win(Side::Human), Outcome::Win(Side::Computer), Outcome::Draw];
    assert_eq!(outcomes.map(|outcome| ends[&outcome]), [131_184, 77_904, 46_080]);
}

/// Each unfinished position that was reached, with the score of each of its moves.
type Known = HashMap<u64, (Position, Vec<i32>)>;

/// For the side to move: 0 for a draw, and for a win one more than the cells it leaves free.
fn minimax(position: &mut Position, known: &mut Known) -> i32 {
    match position.outcome() {
        Some(Outcome::Draw) => return 0,
        Some(Outcome::Win(_)) => return -(position.free_cells() as i32 + 1),
        None => {}
    }
    let key = key(position);
    if !known.contains_key(&key) {
        let mut scores = Vec::new();
        for played in position.open_moves().collect::<Vec<_>>() {
            position.play(played).unwrap();
            scores.push(-minimax(position, known));
            position.undo();
        }
        known.insert(key, (position.clone(), scores));
    }
    *known[&key].1.iter().max().unwrap()
}

fn agrees_with_minimax(mut start: Position, solver: &mut Solver) {
    let mut known = Known::new();
    minimax(&mut start, &mut known);
    let mut budget = u64::MAX;
    for (key, (position, scores)) in &known {
        let best = *scores.iter().max().unwrap();
        let value = [Value::Loss, Value::Draw, Value::Win][(best.signum() + 1) as usize];
        let keeping = position.open_moves().zip(scores).filter(|it| it.1.signum() == best.signum());
        let expected = (value, keeping.map(|(played, _)| played).collect());
        let analysis = solver.analyse(position, &mut budget).unwrap();
        assert_eq!((analysis.value, analysis.best), expected, "{position:?}");
        assert_eq!(solver.value(position, &mut budget), Some(value), "{position:?}");

        let needed = (best > 0).then(|| (position.free_cells() + 1 - best as usize).div_ceil(2));
        for moves in [0, 1, 2, 3, 4, 256] {
            let expected = needed.is_some_and(|needed| needed <= moves);
            let found = solver.wins_within(position, moves, &mut budget);
            assert_eq!(found, Some(expected), "{moves} moves in {position:?}");
        }
        // The general search is slow to set up, so it gets a sample.
        if key % 23 == 0 {
            assert!(foresee(position, 2_000).is_none_or(|seen| seen == value), "{position:?}");
        }
    }
}

#[test]
fn the_solver_agrees_with_minimax_in_every_position_of_small_boards() {
    let mut solver = Solver::new();
    for game in [Game::Tictactoe, Game::TictactoeExact] {
        for (rows, cols, line) in [(3, 3, 3), (3, 3, 2), (3, 4, 3), (1, 9, 3), (1, 8, 2), (8, 1, 3)]
        {
            agrees_with_minimax(empty(game, rows, cols, line), &mut solver);
        }
    }
}

#[test]
fn the_solver_agrees_with_minimax_in_endings_of_the_largest_boards() {
    let (mut solver, mut chance) = (Solver::new(), Seeded::new(1));
    for game in [Game::Tictactoe, Game::TictactoeExact] {
        for (rows, cols, line) in [(4, 4, 3), (4, 4, 4), (1, 16, 3), (2, 8, 3)] {
            for _ in 0..6 {
                let mut position = empty(game, rows, cols, line);
                while position.free_cells() > 9 {
                    let side = position.to_move();
                    let quiet = position.open_moves().filter(|&it| !position.would_win(it, side));
                    position.play(pick(&mut chance, &quiet.collect::<Vec<_>>()).unwrap()).unwrap();
                }
                agrees_with_minimax(position, &mut solver);
            }
        }
    }
}

#[test]
fn the_hardest_boards_take_about_a_million_nodes() {
    for (rows, cols, line) in [(2, 8, 3), (8, 2, 3), (1, 16, 3), (4, 4, 4)] {
        let position = empty(Game::TictactoeExact, rows, cols, line);
        let value = Solver::new().value(&position, &mut 1_200_000);
        assert_eq!(value, Some(Value::Draw), "{rows} × {cols}");
    }
    assert!(!Solver::supports(empty(Game::Tictactoe, 1, 17, 3).board()));
}

#[test]
fn a_search_that_ran_out_of_nodes_spoils_no_later_answer() {
    let (mut solver, position) = (Solver::new(), empty(Game::Tictactoe, 3, 4, 3));
    assert_eq!(solver.analyse(&position, &mut 100), None);
    let fresh = Solver::new().analyse(&position, &mut 100_000).unwrap();
    assert_eq!(solver.analyse(&position, &mut 100_000), Some(fresh));
}

#[test]
fn the_exact_variant_is_written_by_its_games_name() {
    assert_eq!(toml::Value::try_from(Game::TictactoeExact).unwrap().as_str(), Some("tictactoe"));
}
