//! Connect Four as homework.

use super::{Homework, RuleTexts};
use crate::rating::{RatingScale, Skill, Solving};
use crate::steer::{Boards, GoalList, Need, Sequel, Situation, When};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Side};

pub struct Connect4;

impl Homework for Connect4 {
    fn add_goals(&self, list: &mut GoalList) {
        let n = list.line();
        let small = [(n - 1, n + 1), (n + 1, n - 1), (n, n)]
            .map(|(rows, cols)| list.boards.near(rows, cols));
        list.invalid_moves(small, When::WithThreeCellsLeft, Sequel::Draw);
        list.valid_columns(small);
        list.wins_on_a_grid();
        draws(list);
        list.near_misses(&list.boards.all(&[(n + 1, n + 1), (n + 1, n + 2), (n + 2, n + 1)]));
    }

    fn survey_boards(&self, boards: Boards) -> [Board; 2] {
        let rules = &boards.assignment.rules;
        let least = rules.line.max(rules.min_size + 1);
        [boards.near(least, least + 1), boards.near(least - 1, least + 4)]
    }

    fn rating(&self, assignment: &Assignment) -> Option<RatingScale> {
        let line = assignment.rules.line.max(4);
        let main_board = assignment.graded_board(line + 2, line + 3);
        Some(RatingScale {
            main_board,
            probe_boards: vec![vec![main_board]],
            // On the smaller board, even a strong player's games last until they can be solved.
            sparring_boards: vec![assignment.graded_board(line + 1, line + 2), main_board],
            sparring_games: 24,
            defences: &[Skill::Block, Skill::Caution],
            demanded: 0.8,
            habit: 0.45,
            solving: Solving::Search { near: 2, middle: 4 },
        })
    }

    fn texts(&self) -> RuleTexts {
        RuleTexts {
            turn: "handout.rules.drop",
            line: "handout.rules.own_line",
            strategy: "handout.python.strategy_grid",
        }
    }

    fn source_clues(&self, source: &str) -> usize {
        let words = [
            "human_starts",
            "sloup",
            "stlp",
            "column",
            "cols",
            "rows",
            "radk",
            "riadk",
            "diagon",
            "symbol",
        ];
        let takes_three = super::matches(source, r"def\s+tictactoe\s*\([^,)]+,[^,)]+,[^,)]+\)");
        super::count_in(source, &words)
            + 2 * usize::from(super::indexes_twice(source))
            + 2 * usize::from(takes_three)
    }
}

fn draws(list: &mut GoalList) {
    let n = list.line();
    let (flat, square) = (list.boards.near(n - 1, n + 1), list.boards.near(n, n));
    for side in Side::BOTH {
        list.add("draw.full-board", Need::Required, Situation::Draw(side), &[flat, square]);
    }
    let sizes = [
        (0, 0),
        (n, n),
        (n - 1, n + 1),
        (n + 1, n - 1),
        (n + 1, n + 1),
        (n, n + 2),
        (n - 1, 12),
        (12, n - 1),
    ];
    for board in [list.boards.all(&sizes), vec![list.boards.usual()]].concat() {
        list.add("draw.full-board", Need::Wanted, Situation::DrawOn(board), &[board]);
    }
    for col in 0..flat.cols {
        // A computer that cannot name some column hangs when only that one is left.
        for (side, need) in [(Side::Computer, Need::Sought), (Side::Human, Need::Wanted)] {
            list.add("draw.full-board", need, Situation::FillsLast(flat, col, side), &[flat]);
        }
        list.add("draw.early", Need::Sought, Situation::FillsFirst(flat, col), &[flat]);
    }
}
