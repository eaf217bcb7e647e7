//! One row in which both sides' marks count together: Treblecross.

mod grundy;

use crate::rules::{Board, Dimension, Mechanics, Position, Rules};
use crate::strategy::{Analysis, ExactSearch, Level, Solver, tactical_moves, usual_candidates};
use grundy::Grundy;
use std::ops::Range;

pub struct Treblecross;

impl Rules for Treblecross {
    fn name(&self) -> &'static str {
        "treblecross"
    }

    fn about(&self) -> &'static str {
        "Play one-dimensional noughts and crosses"
    }

    fn assignment(&self) -> &'static str {
        include_str!("../../../fixtures/assignments/treblecross.toml")
    }

    fn english_assignment(&self) -> &'static str {
        include_str!("../../../fixtures/assignments/treblecross-en.toml")
    }

    /// Each cell is a column that holds one mark.
    fn mechanics(&self) -> Mechanics {
        Mechanics { marks_fall: true, lines_mix_marks: true, long_lines_count: true }
    }

    fn sides(&self) -> &'static [Dimension] {
        &[Dimension { name: "SIZE", unit: "cells", most: 999 }]
    }

    /// The game then has no draw, unless a course asks for a board too short to win on.
    fn least_size(&self, line: usize) -> Option<usize> {
        Some(line)
    }

    fn opened_by(&self, board: Board, played: usize) -> Range<usize> {
        played.saturating_sub(board.line - 1)..(played + board.line).min(board.cols)
    }

    fn is_solvable(&self, board: Board) -> bool {
        board.line == 3 && board.rows == 1
    }

    fn exact_search(&self, _: Board) -> Box<dyn ExactSearch> {
        Box::new(Grundy::default())
    }

    /// The formula solves a row of any length at once, so perfect play needs no search.
    fn candidates(&self, level: Level, position: &Position, solver: &mut Solver) -> Vec<usize> {
        if level == Level::Perfect
            && position.outcome().is_none()
            && let Some(analysis) = solver.analyse(position, &mut 0)
        {
            let mut moves = tactical_moves(position);
            moves.retain(|col| analysis.best.contains(col));
            return moves;
        }
        usual_candidates(level, position, solver)
    }
}

impl ExactSearch for Grundy {
    fn analyse(&mut self, position: &Position, _: &mut u64) -> Option<Analysis> {
        Some(self.solve(position))
    }
}
