//! The goals on valid and invalid moves, which the games share.

use super::{GoalList, Need};
use crate::steer::invalid_moves::{InvalidMove, InvalidMoves, Sequel, When};
use crate::steer::situation::Situation;
use piskvorky::rules::{Board, Cell, Side};

impl GoalList<'_> {
    /// `small` are three boards that are quick to fill, and `late` says when a game is well on.
    pub fn invalid_moves(&mut self, small: [Board; 3], late: When, sequel: Sequel) {
        use InvalidMove::{
            Above, Below, ExtraDigit, FirstFull, Full, LastFull, LeftOfBoard, Overflows,
            RightOfBoard, ToppedBy, WrapsToFirst,
        };
        let (n, assignment, [a, b, c]) = (self.line(), self.boards.assignment, small);
        let (usual, wide) = (self.boards.usual(), self.boards.near(n, 12));
        let (outside, full, repeated) =
            ("validation.outside", "validation.full", "validation.repeated");
        // Only `repeated` has several in a row, and only such as are also tried alone.
        // Otherwise a fault of one move could not be told from a fault of repeating.
        let mut tries = vec![
            (outside, vec![Below(1)], false, [a, b]),
            (outside, vec![Above(1)], false, [b, a]),
            (outside, vec![Above(1)], true, [a, c]),
            (outside, vec![Below(1)], true, [c, a]),
            (outside, vec![Above(1)], false, [wide, a]),
            (outside, vec![Above(2)], false, [usual, b]),
            (outside, vec![Below(2)], false, [usual, b]),
            (outside, vec![WrapsToFirst], false, [b, c]),
            (outside, vec![ExtraDigit], false, [c, a]),
            (outside, vec![Below(1000)], false, [a, b]),
            (outside, vec![Above(1000)], false, [a, b]),
            (outside, vec![Overflows(256)], false, [a, b]),
            (outside, vec![Overflows(65_536)], false, [a, b]),
            (full, vec![Full], false, [a, b]),
            (full, vec![Full], true, [b, c]),
            (full, vec![FirstFull], false, [a, c]),
            (full, vec![LastFull], false, [a, c]),
            (full, vec![ToppedBy(Side::Human)], false, [c, a]),
            (full, vec![ToppedBy(Side::Computer)], false, [b, a]),
            (repeated, vec![Above(1), Above(1), Below(1), Below(1), Above(1)], false, [a, b]),
            (repeated, vec![Full, Full, Full], false, [b, a]),
            (repeated, vec![Full, Above(1), Full], false, [a, c]),
            (repeated, vec![Full, Below(1), Full], true, [c, a]),
            (repeated, vec![Above(1), Full, Below(1)], false, [b, c]),
            (repeated, vec![Below(1), Full], true, [a, b]),
            (repeated, vec![Above(1); 12], false, [c, a]),
        ];
        if assignment.rules.moves.has_two_parts() {
            for beside in [LeftOfBoard, RightOfBoard] {
                tries.push((outside, vec![beside], false, [a, b]));
                tries.push((outside, vec![beside], true, [b, a]));
            }
            tries.push((repeated, vec![RightOfBoard, LeftOfBoard, RightOfBoard], false, [a, b]));
        }
        let typists = Side::BOTH.into_iter().filter(|&side| assignment.seats().is_typed(side));
        for by in typists {
            // The second human usually runs through the same code, so it gets the plainest only.
            let is_plain = |moves: &[InvalidMove]| {
                matches!(moves, [Below(1) | Above(1) | Full | RightOfBoard])
            };
            for (check, moves, is_late, boards) in
                tries.iter().filter(|it| by == Side::Human || (is_plain(&it.1) && !it.2))
            {
                let when = if *is_late { late } else { When::AtOnce };
                let invalid = InvalidMoves { by, moves: moves.clone(), when, sequel };
                self.add(check, Need::Required, Situation::InvalidMoves(invalid), boards);
            }
        }
        // Where the game need not check its computer, these only tell whether it does.
        if self.scripted && assignment.seats().has_computer() {
            for moves in
                [vec![Below(1)], vec![Above(1)], vec![Full], vec![Full, Above(1), Below(1), Full]]
            {
                let invalid =
                    InvalidMoves { by: Side::Computer, moves, when: When::AtOnce, sequel };
                self.add(
                    "validation.computer",
                    Need::Required,
                    Situation::InvalidMoves(invalid),
                    &small,
                );
            }
        }
    }

    /// Every column, at the floor of the usual board and at the top of a small one.
    pub fn valid_columns(&mut self, [a, b, _]: [Board; 3]) {
        let n = self.line();
        let (usual, wide) = (self.boards.usual(), self.boards.near(n, 12));
        let around_ten = self.boards.all(&[(n - 1, 9), (n - 1, 10), (n - 1, 11)]);
        let mut played = |board: Board, col, row, need| {
            self.add(
                "validation.valid",
                need,
                Situation::Played(board, Cell { col, row }),
                &[board],
            );
        };
        (0..usual.cols).for_each(|col| played(usual, col, 0, Need::Required));
        (0..a.cols).for_each(|col| played(a, col, a.rows - 1, Need::Required));
        played(b, b.cols - 1, b.rows - 1, Need::Wanted);
        played(wide, wide.cols - 1, 0, Need::Wanted);
        // Around the first number of two digits, drawings change their spacing.
        for board in around_ten {
            played(board, board.cols - 1, 0, Need::Sought);
        }
    }
}
