//! The rules against a naive implementation, and against published position counts.

use crate::support::published;
use piskvorky::assignment::Assignment;
use piskvorky::fixture::Fixture;
use piskvorky::rules::{Board, Cell, Game, Outcome, Position, Side};
use piskvorky::strategy::tactical_moves;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashSet;

/// Draws the board as text, and looks for a line in every string of it.
#[derive(Clone)]
struct Naive {
    board: Board,
    /// In reading order.
    cells: Vec<char>,
    to_move: Side,
}

impl Naive {
    fn new(board: Board, starter: Side) -> Naive {
        Naive { board, cells: vec!['.'; board.rows * board.cols], to_move: starter }
    }

    fn mark(&self, side: Side) -> char {
        if side == Side::Human || self.board.game == Game::Treblecross { 'X' } else { 'O' }
    }

    fn index(&self, col: usize, row: usize) -> usize {
        (self.board.rows - 1 - row) * self.board.cols + col
    }

    fn at(&self, col: usize, row: usize) -> char {
        self.cells[self.index(col, row)]
    }

    fn outcome(&self) -> Option<Outcome> {
        let Board { game, rows, cols, line } = self.board;
        let mut strings = vec![vec![String::new(); rows + cols]; 4];
        for col in 0..cols {
            for row in 0..rows {
                for (kind, index) in [row, col, col + row, col + rows - row].iter().enumerate() {
                    strings[kind][*index].push(self.at(col, row));
                }
            }
        }
        let last = self.to_move.other();
        let mut runs = strings.iter().flatten().flat_map(|it| it.split(|c| c != self.mark(last)));
        if runs.any(|run| run.len() == line || (run.len() > line && game != Game::TictactoeExact)) {
            return Some(Outcome::Win(last));
        }
        (!self.cells.contains(&'.')).then_some(Outcome::Draw)
    }

    fn after(&self, played: usize) -> Option<Naive> {
        let reached: Vec<_> = match self.board.game {
            Game::Connect4 if played >= self.board.cols => return None,
            Game::Connect4 => (0..self.board.rows).map(|row| self.index(played, row)).collect(),
            _ => vec![played],
        };
        let free = reached.into_iter().find(|&at| self.cells.get(at) == Some(&'.'))?;
        let mut next = Naive { to_move: self.to_move.other(), ..self.clone() };
        next.cells[free] = self.mark(self.to_move);
        self.outcome().is_none().then_some(next)
    }

    fn wins_with(&self, played: usize) -> bool {
        self.after(played).is_some_and(|next| next.outcome() == Some(Outcome::Win(self.to_move)))
    }
}

/// A board, a starter, and tries at moves of which some are outside the board.
fn games(longest: usize) -> impl Strategy<Value = (Board, Side, Vec<usize>)> {
    let side = || prop_oneof![3 => 3..=7_usize, 1 => 3..=longest];
    let connect4 = (side(), side(), prop_oneof![4 => Just(4), 1 => 2..=6_usize])
        .prop_map(|(rows, cols, line)| Board { game: Game::Connect4, rows, cols, line });
    let treblecross = (3..=4 * longest, prop_oneof![4 => Just(3), 1 => 2..=5_usize])
        .prop_map(|(cols, line)| Board { game: Game::Treblecross, rows: 1, cols, line });
    let variant = proptest::sample::select(&[Game::Tictactoe, Game::TictactoeExact][..]);
    let tictactoe = (variant, 1..=5_usize, 1..=longest, 2..=4_usize)
        .prop_map(|(game, rows, cols, line)| Board { game, rows, cols, line });
    prop_oneof![2 => connect4, 1 => treblecross, 2 => tictactoe].prop_flat_map(|board| {
        let starter = proptest::sample::select(&Side::BOTH[..]);
        (Just(board), starter, vec(0..=board.moves(), 0..=(3 * board.area()).min(150)))
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 1200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_move_agrees_with_the_naive_rules((board, starter, tries) in games(24)) {
        let (mut position, mut naive) = (Position::new(board, starter), Naive::new(board, starter));
        for col in tries {
            let (before, expected) = (position.clone(), naive.after(col));
            prop_assert_eq!(position.play(col).is_ok(), expected.is_some());
            let mut undone = position.clone();
            if let Some(next) = expected {
                naive = next;
                prop_assert_eq!(undone.undo(), Some(col));
            }
            prop_assert_eq!(undone, before);
            prop_assert_eq!(position.outcome(), naive.outcome());
            prop_assert_eq!(position.to_move(), naive.to_move);
        }
        for cell in board.cells() {
            let mark = position.owner(cell).map_or('.', |side| naive.mark(side));
            prop_assert_eq!(mark, naive.at(cell.col, cell.row));
        }
        let is_won = matches!(naive.outcome(), Some(Outcome::Win(_)));
        prop_assert_eq!(!position.winning_lines().is_empty(), is_won);
    }

    #[test]
    fn tactical_play_wins_if_it_can_and_hands_over_no_win((board, starter, tries) in games(7)) {
        let (mut position, mut naive) = (Position::new(board, starter), Naive::new(board, starter));
        for col in tries {
            if let Some(next) = naive.after(col).filter(|next| next.outcome().is_none()) {
                position.play(col).unwrap();
                naive = next;
            }
        }
        let moves = || 0..board.moves();
        let those = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<usize> {
            moves().filter(|&played| is_wanted(played)).collect()
        };
        let is_safe = |next: Naive| !moves().any(|reply| next.wins_with(reply));
        let passed = Naive { to_move: naive.to_move.other(), ..naive.clone() };
        let preferences = [
            those(&|played| naive.wins_with(played)),
            those(&|played| naive.after(played).is_some_and(is_safe)),
            those(&|played| passed.wins_with(played)),
            those(&|played| naive.after(played).is_some()),
        ];
        let expected = preferences.into_iter().find(|moves| !moves.is_empty());
        prop_assert_eq!(Some(tactical_moves(&position)), expected);
    }

    #[test]
    fn a_recorded_game_is_read_back_unchanged(
        (board, starter, tries) in games(7),
        noise in "[^\n]{0,6}",
    ) {
        let mut assignment = Assignment::built_in(board.game);
        assignment.rules.line = board.line;
        assignment.rules.exact_line = board.game == Game::TictactoeExact;
        assignment.rules.size = None;
        let script: Vec<_> = tries.iter().rev().map(|&col| assignment.number_of(col)).collect();
        let typed = [noise].into_iter().chain(tries.iter().map(usize::to_string)).collect();
        let fixture = Fixture::record(&assignment, board, starter, typed, script, "any").unwrap();
        prop_assert_eq!(Fixture::parse(&fixture.to_toml(), "any.toml", None), Ok(fixture));
    }
}

/// The number of distinct positions after each ply, up to `plies`.
fn counts(rows: usize, cols: usize, plies: usize) -> Vec<usize> {
    fn visit(position: &mut Position, seen: &mut [HashSet<u128>]) {
        let digit = |cell: Cell| position.owner(cell).map_or(0, |side| side as u128 + 1);
        let key = position.board().cells().fold(0, |key, cell| key * 3 + digit(cell));
        if seen[0].insert(key) && seen.len() > 1 {
            for col in 0..position.board().cols {
                if position.play(col).is_ok() {
                    visit(position, &mut seen[1..]);
                    position.undo();
                }
            }
        }
    }
    let board = Assignment::built_in(Game::Connect4).board(rows, cols);
    let mut seen = vec![HashSet::new(); plies + 1];
    visit(&mut Position::new(board, Side::Human), &mut seen);
    seen.iter().map(HashSet::len).collect()
}

#[test]
fn two_well_known_counts_come_out() {
    // OEIS A212693, and John Tromp's table of positions.
    assert_eq!(counts(6, 7, 8)[8], 184_275);
    assert_eq!(counts(4, 4, 16).iter().sum::<usize>(), 161_029);
}

#[test]
fn each_ply_of_the_usual_board_has_the_published_count() {
    let Some(table) = published("A212693.txt") else { return };
    let count = |line: &str| line.split_whitespace().nth(1).unwrap().parse().unwrap();
    let expected: Vec<usize> = table.lines().take(10).map(count).collect();
    assert_eq!(counts(6, 7, 9), expected);
}

#[test]
fn each_small_board_has_the_published_count() {
    let Some(table) = published("tromp_position_counts.csv") else { return };
    let mut boards = 0;
    for line in table.lines().skip(1) {
        let fields: Vec<usize> = line.split(',').map(|field| field.parse().unwrap()).collect();
        let [cols, rows, expected] = fields[..] else { panic!("three fields in {line}") };
        if expected < 250_000 {
            assert_eq!(counts(rows, cols, rows * cols).iter().sum::<usize>(), expected, "{line}");
            boards += 1;
        }
    }
    assert!(boards > 30, "only {boards} boards were counted");
}
