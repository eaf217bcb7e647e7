//! The solvers against brute force and published results, and the levels that use them.

use crate::support::{piskvorky, printed, published};
use piskvorky::chance::{Chance, Seeded, pick};
use piskvorky::rules::{Board, Game, Outcome, Position, Side};
use piskvorky::strategy::{Level, Solver, Strategy, Value, tactical_moves};
use predicates::prelude::*;
use predicates::str::contains;
use std::collections::HashMap;

fn row(cols: usize) -> Position {
    Position::new(Board { game: Game::Treblecross, rows: 1, cols, line: 3 }, Side::Human)
}

fn grid(rows: usize, cols: usize) -> Position {
    Position::new(Board { game: Game::Connect4, rows, cols, line: 4 }, Side::Human)
}

fn after(position: &Position, col: usize) -> Position {
    let mut next = position.clone();
    next.play(col).unwrap();
    next
}

type Known = HashMap<Vec<bool>, (Position, Vec<i32>)>;

/// The score of the position; `known` gains that of each move in every position reached.
fn brute_force(position: &Position, known: &mut Known) -> i32 {
    let (board, side) = (position.board(), position.to_move());
    match position.outcome() {
        Some(Outcome::Draw) => return 0,
        Some(Outcome::Win(_)) => return -((board.area() - position.moves().len()) as i32 + 2) / 2,
        None => {}
    }
    let marks = |cell| [side, side.other()].map(|side| position.counts_for(cell, side));
    let key: Vec<_> = board.cells().flat_map(marks).collect();
    if !known.contains_key(&key) {
        let scores = position.open_columns().map(|col| -brute_force(&after(position, col), known));
        let entry = (position.clone(), scores.collect());
        known.insert(key.clone(), entry);
    }
    *known[&key].1.iter().max().unwrap()
}

fn agrees_with_brute_force(start: &Position, solver: &mut Solver) {
    let mut known = Known::new();
    brute_force(start, &mut known);
    for (position, scores) in known.values() {
        let best = *scores.iter().max().unwrap();
        let keeping =
            position.open_columns().zip(scores).filter(|it| it.1.signum() == best.signum());
        let value = [Value::Loss, Value::Draw, Value::Win][(best.signum() + 1) as usize];
        let analysis = solver.analyse(position, &mut { u64::MAX }).unwrap();
        let expected = (value, keeping.map(|(col, _)| col).collect());
        assert_eq!((analysis.value, analysis.best), expected, "{position:?}");
        let score = (position.board().game == Game::Connect4).then_some(best);
        assert_eq!(solver.score(position, &mut { u64::MAX }), score, "{position:?}");
    }
}

#[test]
fn treblecross_agrees_with_brute_force_in_every_position() {
    (3..=16).for_each(|cols| agrees_with_brute_force(&row(cols), &mut Solver::new()));
}

#[test]
fn connect4_agrees_with_brute_force_in_both_word_sizes() {
    agrees_with_brute_force(&grid(3, 4), &mut Solver::new());
    let mut chance = Seeded::new(1);
    for (rows, cols) in [(4, 4), (5, 4), (5, 6), (6, 7), (7, 8), (7, 9), (3, 24), (20, 3)] {
        let (mut solver, mut endings) = (Solver::new(), 0);
        while endings < 12 {
            let mut position = grid(rows, cols);
            while position.outcome().is_none() && position.moves().len() + 11 < rows * cols {
                let side = position.to_move();
                let quiet = position.open_columns().filter(|&col| !position.would_win(col, side));
                let quiet = pick(&mut chance, &quiet.collect::<Vec<_>>());
                let col = quiet.or(position.open_columns().next());
                position.play(col.unwrap()).unwrap();
            }
            if position.outcome().is_none() {
                agrees_with_brute_force(&position, &mut solver);
                endings += 1;
            }
        }
    }
}

#[test]
fn the_quick_sets_of_pascal_pons_get_their_scores() {
    for name in ["L3_R1", "L2_R1", "L1_R1"] {
        let Some(lines) = published(&format!("pons/Test_{name}")) else { return };
        let solved = printed(piskvorky("solve connect4").write_stdin(lines.clone()));
        assert!(solved.lines().eq(lines.lines()), "{name}");
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_are_answered() {
    let lines = "\u{feff}112233\r\n18\n1111111\nabc\n1,1,2,2,3,3 note\n";
    let errors = contains("line 2").and(contains("line 3")).and(contains("line 4"));
    let answered = piskvorky("solve connect4").write_stdin(lines).assert();
    answered.code(1).stdout("112233 18\n1,1,2,2,3,3 18\n").stderr(errors);
    piskvorky("solve connect4 --rows 24 --cols 24").assert().code(2).stderr(contains("128"));
}

#[test]
fn treblecross_first_moves_are_printed() {
    assert_eq!(printed(&mut piskvorky("solve treblecross 26")), "2 7 10 13 14 17 20 25\n");
    assert_eq!(printed(&mut piskvorky("solve treblecross 22")), "\n");
}

#[test]
fn perfect_never_loses_a_won_treblecross_position() {
    let (mut solver, mut chance) = (Solver::new(), Seeded::new(1));
    let mut perfect = Strategy::new(Level::Perfect);
    for (cols, game) in (3..=99).flat_map(|cols| (0..20).map(move |game| (cols, game))) {
        let (mut position, mut has_won) = (row(cols), false);
        let side = Side::BOTH[game % 2];
        while position.outcome().is_none() {
            let col = if position.to_move() == side {
                has_won |= solver.value(&position, &mut 0) == Some(Value::Win);
                perfect.choose(&position, &mut chance)
            } else if chance.below(4) == 0 {
                pick(&mut chance, &tactical_moves(&position))
            } else {
                perfect.choose(&position, &mut chance)
            };
            position.play(col.unwrap()).unwrap();
        }
        assert!(!has_won || position.outcome() == Some(Outcome::Win(side)), "{position:?}");
    }
}

#[test]
fn strong_beats_tactical_and_perfect_holds_a_drawn_board() {
    let wins = |level, against, start: Position, games| {
        let won = |&seed: &u64| {
            let (mut players, mut chance) =
                ([level, against].map(Strategy::new), Seeded::new(seed));
            let (mut position, side) = (start.clone(), Side::BOTH[seed as usize % 2]);
            while position.outcome().is_none() {
                let player = &mut players[usize::from(position.to_move() != side)];
                position.play(player.choose(&position, &mut chance).unwrap()).unwrap();
            }
            position.outcome() == Some(Outcome::Win(side))
        };
        (0..games).filter(won).count()
    };
    assert!(wins(Level::Strong, Level::Tactical, grid(6, 7), 10) >= 9);
    assert_eq!(wins(Level::Strong, Level::Perfect, grid(4, 5), 6), 0);
}

#[test]
fn a_seed_fixes_the_searching_levels_on_the_largest_boards() {
    for level in ["strong", "perfect"] {
        for game in ["connect4 24 24 c", "treblecross 999 c"] {
            let line = format!("{game} --level {level} --seed 5");
            let play = || printed(piskvorky(&line).write_stdin("3\n9\n"));
            assert_eq!(play(), play());
        }
    }
}
