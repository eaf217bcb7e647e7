//! The assignment file: the whole specification of one piece of homework.

mod extras;
mod frame;
mod grading;
mod helpers;
mod late;
mod load;
mod presentation;
mod template;
mod validate;

pub use extras::{Extras, NAMES, Question, QuestionKind, Rematch};
pub use frame::{Columns, Line, Template};
pub use grading::{
    Endings, Function, Limits, Mark, Program, Python, Remark, Rubric, Severity, Source, Tier,
};
pub use helpers::{CellValue, Does, Helper, PythonBoard, Shape, Takes};
pub use late::{Deadline, Late};
pub use presentation::{Accept, Drawing, FreeSpacing, Order, Say, Step, Texts};
pub use template::fill;
pub(crate) use validate::unfit_notation;

use crate::notation::{FirstRow, Form, Notation};
use crate::rules::{Board, Game, Seats, Side};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// The lengths of a winning line that a file may state.
pub(crate) const LINES: RangeInclusive<usize> = 2..=50;

/// The numbers that a file may give the leftmost column.
pub(crate) const FIRST_NUMBERS: RangeInclusive<i64> = 0..=1;

/// The numbers of rows or columns that a file may state.
pub(crate) fn sizes(game: Game) -> RangeInclusive<usize> {
    1..=game.rules().sides()[0].most
}

/// How a file writes a size.
pub(crate) fn size_form(game: Game) -> String {
    let names: Vec<_> = game.rules().sides().iter().map(|side| side.name).collect();
    format!("[{}]", names.join(", "))
}

/// The game that a board of `game` carries.
pub(crate) fn variant(game: Game, exact_line: bool) -> Game {
    game.rules().with_exact_line().filter(|_| exact_line).unwrap_or(game)
}

/// A validated assignment. The built-in files describe each key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Assignment {
    /// The version of the file format.
    pub format: u32,
    /// The game.
    pub game: Game,
    /// The name students know it by.
    pub title: String,
    /// Sizes, numbering and the winning line.
    pub rules: Rules,
    /// How the board is drawn.
    pub drawing: Drawing,
    /// What the game says.
    pub texts: Texts,
    /// The order in which it prints things.
    pub order: Order,
    /// What it says and asks besides the moves.
    #[serde(default)]
    pub dialogue: Extras,
    /// What else a submission may print.
    pub accept: Accept,
    /// The words that tell who a closing text says has won.
    pub endings: Endings,
    /// How an executable is started.
    pub program: Program,
    /// What a Python file defines.
    pub python: Python,
    /// What the source must and must not hold.
    pub source: Source,
    /// What a submission may use up.
    pub limits: Limits,
    /// What a fault counts as, by check id, id prefix or category.
    pub severity: BTreeMap<String, Severity>,
    /// The points.
    pub rubric: Rubric,
    /// What handing in late costs, if anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late: Option<Late>,
}

/// Sizes, numbering and the winning line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// How many adjacent marks win.
    pub line: usize,
    /// Whether a longer line does not win.
    pub exact_line: bool,
    /// Who plays.
    pub players: Players,
    /// The way a move is typed.
    pub moves: Form,
    /// The number of the first column, row or cell.
    pub first_number: i64,
    /// Where the rows are numbered from.
    pub first_row: FirstRow,
    /// Whether a move of two parts names its column first. In `b2` the letter then names the row.
    #[serde(default)]
    pub column_first: bool,
    /// Whether letters are shown and typed as capitals.
    #[serde(default)]
    pub capitals: bool,
    /// The board's one size, if it has no other. The limits on sizes then do not apply.
    pub size: Option<Vec<usize>>,
    /// The fewest rows or columns.
    pub min_size: usize,
    /// The most rows or columns.
    pub max_size: usize,
    /// The most rows or columns that the grader asks for.
    pub max_graded_size: usize,
    /// Rows and columns, or the one size, where none is given.
    pub default_size: Vec<usize>,
    /// How it is settled who starts against the computer.
    #[serde(default)]
    pub starter: WhoStarts,
    /// Whether the computer may be asked to start.
    pub computer_may_start: bool,
    /// Whether the starter may be left to chance.
    pub random_starter: bool,
    /// Whether the game must ask again after an invalid move of its own computer.
    pub checks_computer: bool,
}

/// Who plays in the homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Players {
    /// The program has a strategy.
    HumanAndComputer,
    /// Both sides' moves are typed.
    TwoHumans,
}

/// How it is settled who starts a game against the computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum WhoStarts {
    /// The program is told.
    #[default]
    Asked,
    /// The program is never told, and its computer starts.
    Computer,
    /// The program is never told, and draws lots.
    Chance,
}

impl Assignment {
    /// The commented text of a game's built-in assignment file.
    pub fn built_in_text(game: Game) -> &'static str {
        game.rules().assignment()
    }

    /// A game's built-in assignment.
    pub fn built_in(game: Game) -> Assignment {
        static PARSED: [OnceLock<Assignment>; Game::ALL.len()] = [const { OnceLock::new() }; _];
        let index = Game::ALL.iter().position(|named| named.name() == game.name());
        let parse =
            || toml::from_str(Self::built_in_text(game)).expect("the built-in files are valid");
        PARSED[index.expect("every game has a name")].get_or_init(parse).clone()
    }

    /// The board of that size under this assignment's rules. The size is not checked.
    pub fn board(&self, rows: usize, cols: usize) -> Board {
        let rows = if self.game.rules().sides().len() == 1 { 1 } else { rows };
        Board { game: variant(self.game, self.rules.exact_line), rows, cols, line: self.rules.line }
    }

    /// The board nearest to that size among those that a grader may ask for.
    pub fn graded_board(&self, rows: usize, cols: usize) -> Board {
        let allowed = |size: usize| size.min(self.rules.max_graded_size).max(self.rules.min_size);
        match self.rules.size {
            Some(_) => self.default_board(),
            None if self.is_square() => {
                self.board(allowed(rows.max(cols)), allowed(rows.max(cols)))
            }
            None => self.board(allowed(rows), allowed(cols)),
        }
    }

    /// Whether one answer gives both the rows and the columns.
    fn is_square(&self) -> bool {
        self.game.rules().sides().len() == 2 && self.dialogue.count(QuestionKind::Size) > 0
    }

    /// Says what is wrong with the board's size, if this assignment does not allow it.
    pub fn check_size(&self, board: Board) -> Result<(), String> {
        let Rules { min_size: least, max_size: most, .. } = self.rules;
        for (index, (count, side)) in
            board.size().into_iter().zip(self.game.rules().sides()).enumerate()
        {
            let unit = side.unit;
            match self.rules.size.as_ref().map(|size| size[index]) {
                Some(only) if count != only => {
                    return Err(format!("the board must have {only} {unit}, not {count}"));
                }
                None if !(least..=most).contains(&count) => {
                    return Err(format!(
                        "the board must have {least} to {most} {unit}, not {count}"
                    ));
                }
                _ => {}
            }
        }
        match self.is_square() && board.rows != board.cols {
            true => Err("the board must have as many rows as columns".to_owned()),
            false => Ok(()),
        }
    }

    /// Who plays in the homework.
    pub fn seats(&self) -> Seats {
        match self.rules.players {
            Players::HumanAndComputer => Seats::HUMAN_AND_COMPUTER,
            Players::TwoHumans => Seats::TWO_HUMANS,
        }
    }

    /// The sides that a submission may be asked to let start, or lets start unasked.
    pub fn starters(&self) -> &'static [Side] {
        match self.rules.starter {
            _ if !self.seats().has_computer() => &[Side::Human],
            WhoStarts::Asked if !self.rules.computer_may_start => &[Side::Human],
            WhoStarts::Asked | WhoStarts::Chance => &Side::BOTH,
            WhoStarts::Computer => &[Side::Computer],
        }
    }

    /// Whether the human's move is first seen on the board that follows the computer's reply.
    pub fn has_one_board_a_round(&self) -> bool {
        let order = &self.order;
        self.seats().has_computer() && !order.draws_between(&order.human_turn, &order.computer_turn)
    }

    /// How moves are typed and announced.
    pub fn notation(&self) -> Notation {
        let Rules { moves: form, first_number, first_row, column_first, capitals, .. } = self.rules;
        Notation { form, first_number, first_row, column_first, capitals }
    }

    /// The texts that ask for one move, in order.
    pub fn prompts(&self) -> &'static [Say] {
        match (self.rules.moves, self.rules.column_first) {
            (Form::TwoPrompts, false) => &[Say::Prompt, Say::ColumnPrompt],
            (Form::TwoPrompts, true) => &[Say::ColumnPrompt, Say::Prompt],
            _ => &[Say::Prompt],
        }
    }

    /// Whether a game of these players has any use for that text.
    pub fn says(&self, say: Say, seats: Seats) -> bool {
        match say {
            Say::HumanTurn | Say::ComputerTurn | Say::HumanWins | Say::ComputerWins => {
                seats == Seats::HUMAN_AND_COMPUTER
            }
            Say::NumberedTurn | Say::NumberedWins => seats == Seats::TWO_COMPUTERS,
            Say::PlayerTurn | Say::PlayerWins => seats == Seats::TWO_HUMANS,
            Say::ComputerMove => seats.has_computer() && !self.texts[&say].is_empty(),
            Say::ColumnPrompt => self.rules.moves == Form::TwoPrompts,
            Say::Prompt | Say::InvalidMove | Say::Draw => true,
        }
    }

    /// The board used where no size is given.
    pub fn default_board(&self) -> Board {
        let size = self.rules.size.as_ref().unwrap_or(&self.rules.default_size);
        self.board(size[0], size[size.len() - 1])
    }

    /// The number of a move: of its column, or of its cell in reading order.
    pub fn number_of(&self, col: usize) -> i64 {
        col as i64 + self.rules.first_number
    }

    /// The move that a number names; `None` if it lies before the first.
    pub fn column_of(&self, number: i64) -> Option<usize> {
        usize::try_from(number.checked_sub(self.rules.first_number)?).ok()
    }
}
