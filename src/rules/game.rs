//! What a game has to say about itself. Everything else is shared by all games.

use super::{Board, Game, Outcome, Position, Side};
use crate::notation::Form;
use crate::strategy::{self, ExactSearch, Level, Solver};
use std::ops::Range;

/// How marks are placed and lines are counted. A position keeps a copy, so that its inner
/// loops call nothing through the trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mechanics {
    /// A move names a column, and its mark falls. Otherwise it names a cell.
    pub marks_fall: bool,
    /// A line may hold both sides' marks.
    pub lines_mix_marks: bool,
    /// A line that is longer than needed counts too.
    pub long_lines_count: bool,
}

impl Mechanics {
    #[inline(always)]
    pub fn is_line(self, length: usize, line: usize) -> bool {
        length >= line && (self.long_lines_count || length == line)
    }
}

/// One of the numbers that give a board's size.
pub(crate) struct Dimension {
    /// On the command line.
    pub name: &'static str,
    /// What it counts.
    pub unit: &'static str,
    pub most: usize,
}

pub(crate) const ROWS_AND_COLUMNS: &[Dimension] = &[
    Dimension { name: "ROWS", unit: "rows", most: 50 },
    Dimension { name: "COLS", unit: "columns", most: 50 },
];

pub(crate) trait Rules: Sync {
    fn name(&self) -> &'static str;

    /// For `--help`.
    fn about(&self) -> &'static str;

    /// The text of its built-in assignment file.
    fn assignment(&self) -> &'static str;

    /// The same with English texts, if those of the built-in file are not.
    fn english_assignment(&self) -> &'static str {
        self.assignment()
    }

    fn mechanics(&self) -> Mechanics;

    /// The numbers that give a size. The last counts the columns; a board with no other has one row.
    fn sides(&self) -> &'static [Dimension] {
        ROWS_AND_COLUMNS
    }

    /// The ways in which an assignment may have moves typed.
    fn notations(&self) -> &'static [Form] {
        &[Form::Number, Form::Letter]
    }

    /// The smallest size for lines of that length, where a course that changes the line
    /// should not keep the built-in one.
    fn least_size(&self, _line: usize) -> Option<usize> {
        None
    }

    /// The same game with only lines of exactly the stated length counting, if it has one.
    fn with_exact_line(&self) -> Option<Game> {
        None
    }

    /// How the game ends when `maker` completes a line.
    fn outcome_of_line(&self, maker: Side) -> Outcome {
        Outcome::Win(maker)
    }

    /// The moves by which the opponent may complete a line only once `played` has been made.
    fn opened_by(&self, board: Board, played: usize) -> Range<usize>;

    /// Whether [`Rules::exact_search`] serves this board.
    fn is_solvable(&self, board: Board) -> bool;

    fn exact_search(&self, board: Board) -> Box<dyn ExactSearch>;

    /// The moves among which a computer of that level picks at random.
    fn candidates(&self, level: Level, position: &Position, solver: &mut Solver) -> Vec<usize> {
        strategy::usual_candidates(level, position, solver)
    }
}
