//! Tic-tac-toe and gomoku as homework.

use super::{Homework, RuleTexts};
use crate::messages::t;
use crate::rating::{RatingScale, Skill, Solving};
use crate::steer::{
    Boards, GoalList, InvalidMove, InvalidMoves, NearMiss, Need, Sequel, Situation, When, is_vast,
};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Direction, Side};

/// On a board of at most this many cells, each cell is tried as the last one of a draw.
const FEW_CELLS: usize = 16;

pub struct Tictactoe;

impl Homework for Tictactoe {
    fn add_goals(&self, list: &mut GoalList) {
        let n = list.line();
        let small =
            [(n, n + 1), (n + 1, n), (n, n)].map(|(rows, cols)| list.boards.near(rows, cols));
        let sequel = if small[2].area() > FEW_CELLS { Sequel::Win } else { Sequel::Draw };
        list.invalid_moves(small, When::AfterThreeMoves, sequel);
        if sequel == Sequel::Win {
            // Only a full board shows a refused move that counts towards the draw.
            let moves = vec![InvalidMove::Full, InvalidMove::Full];
            let invalid =
                InvalidMoves { by: Side::Human, moves, when: When::AtOnce, sequel: Sequel::Draw };
            list.add(
                "validation.repeated",
                Need::Sought,
                Situation::InvalidMoves(invalid),
                &small[2..],
            );
        }
        valid_cells(list, small);
        list.wins_on_a_grid();
        draws(list, small);
        let roomy = list.boards.all(&[(n + 1, n + 1), (n + 1, n + 2), (n + 2, n + 1)]);
        list.near_misses(&roomy);
        for direction in Direction::ALL.into_iter().filter(|_| !roomy[0].is_line(n + 1)) {
            let too_long = Situation::NearMiss(NearMiss::TooLong(direction));
            list.add("win.near-miss", Need::Required, too_long, &roomy);
        }
    }

    fn survey_boards(&self, boards: Boards) -> [Board; 2] {
        let rules = &boards.assignment.rules;
        let least = rules.min_size.max(3);
        [boards.near(least, least + 1), boards.near(least + 1, least + 2)]
    }

    fn rating(&self, assignment: &Assignment) -> Option<RatingScale> {
        let usual = assignment.default_board();
        let main_board = assignment.graded_board(usual.rows, usual.cols);
        Some(RatingScale {
            main_board,
            probe_boards: vec![vec![main_board]],
            sparring_boards: vec![main_board],
            // A game on a small board holds only three or four of the computer's moves.
            sparring_games: if is_vast(main_board) { 8 } else { 96 },
            // A mark never opens a line for the opponent, so there is no caution to measure.
            defences: &[Skill::Block],
            demanded: 0.8,
            habit: 0.45,
            solving: Solving::Search { near: 2, middle: 2 },
        })
    }

    fn hint(&self, check: &str) -> Option<String> {
        let has_own = ["draw.full-board", "draw.early", "validation.valid"].contains(&check);
        has_own.then(|| t!(&format!("hint.cells.{check}")))
    }

    fn texts(&self) -> RuleTexts {
        RuleTexts {
            turn: "handout.rules.mark",
            line: "handout.rules.own_line",
            strategy: "handout.python.strategy_cell",
        }
    }

    /// The name `tictactoe` is no sign, as the other two assignments demand it.
    fn source_clues(&self, source: &str) -> usize {
        2 * super::count_in(source, &["tic-tac-toe", "tic tac toe", "gomoku", "range(9)", "* 9"])
    }
}

/// On a large board, the top row, the left column and the last cell stand for all.
fn valid_cells(list: &mut GoalList, small: [Board; 3]) {
    let mut boards = vec![list.boards.usual(), small[0]];
    boards.dedup();
    for board in boards {
        for mv in 0..board.moves() {
            let is_outer = mv < board.cols || mv % board.cols == 0 || mv + 1 == board.moves();
            if is_outer || !is_vast(board) {
                let played = Situation::Played(board, board.last_cell_of(mv));
                list.add("validation.valid", Need::Required, played, &[board]);
            }
        }
    }
}

fn draws(list: &mut GoalList, [wide, tall, square]: [Board; 3]) {
    for side in Side::BOTH {
        list.add("draw.full-board", Need::Required, Situation::Draw(side), &[square, wide]);
    }
    for board in [wide, tall, list.boards.usual()] {
        list.add("draw.full-board", Need::Wanted, Situation::DrawOn(board), &[board]);
    }
    list.add("draw.early", Need::Sought, Situation::DrawOn(square), &[square]);
    for mv in (0..square.moves()).filter(|_| square.area() <= FEW_CELLS) {
        // A computer that cannot name some cell hangs when only that one is left.
        for (side, need) in [(Side::Computer, Need::Sought), (Side::Human, Need::Wanted)] {
            list.add("draw.full-board", need, Situation::FillsLast(square, mv, side), &[square]);
        }
    }
}
