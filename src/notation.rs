//! How moves are typed and announced.
//!
//! Inside the engine a move is a number from 0: a column from the left, or, where marks stay
//! where they are put, a cell in reading order.

use crate::console;
use crate::rules::Board;
use crate::session::number_in;
use serde::{Deserialize, Serialize};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// The way a move is typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// The number of a column, or of a cell in reading order.
    #[default]
    Number,
    /// The letter of a column.
    Letter,
    /// The row and the column, with a space between them.
    #[serde(rename = "row col")]
    RowCol,
    /// The same with a comma.
    #[serde(rename = "row,col")]
    RowCommaCol,
    /// The letter of the column, then the number of the row.
    #[serde(rename = "b2")]
    LetterAndRow,
    /// A digit as it lies on a keypad, with 1 at the bottom left.
    Keypad,
    /// The row at one prompt, and the column at the next.
    TwoPrompts,
}

impl Form {
    pub(crate) const ALL: &[Form] = &[
        Form::Number,
        Form::Letter,
        Form::RowCol,
        Form::RowCommaCol,
        Form::LetterAndRow,
        Form::Keypad,
        Form::TwoPrompts,
    ];

    /// Whether it names a row and a column apart.
    pub fn has_two_parts(self) -> bool {
        !matches!(self, Form::Number | Form::Letter | Form::Keypad)
    }

    /// Whether it names columns by letters.
    pub fn has_letters(self) -> bool {
        matches!(self, Form::Letter | Form::LetterAndRow)
    }

    /// The lines that one move takes to type.
    pub fn lines(self) -> usize {
        if self == Form::TwoPrompts { 2 } else { 1 }
    }
}

/// Where the rows are numbered from, in a form that names them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstRow {
    /// As text is read.
    #[default]
    Top,
    /// As in chess.
    Bottom,
}

/// What a player named, whether or not it is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    /// The move of that number. Past either end it stands for a column beside the board, or
    /// for a cell in a row above or below it.
    Move(i64),
    /// A cell left or right of the board, which no number in reading order stands for.
    Beside {
        /// From the top, from 0.
        row: i64,
        /// From the left, from 0.
        col: i64,
    },
}

impl Named {
    /// The move, if it is on the board.
    pub fn on(self, board: Board) -> Option<usize> {
        match self {
            Named::Move(number) => usize::try_from(number).ok().filter(|&it| it < board.moves()),
            Named::Beside { .. } => None,
        }
    }

    /// The cell in that row from the top and that column from the left.
    pub fn cell(board: Board, row: i64, col: i64) -> Named {
        let cols = board.cols as i64;
        match (0..cols).contains(&col) {
            true => Named::Move(row.saturating_mul(cols).saturating_add(col)),
            false => Named::Beside { row, col },
        }
    }

    /// Its row from the top and its column, where a move is a cell.
    pub fn row_and_col(self, board: Board) -> (i64, i64) {
        match self {
            Named::Move(at) => (at.div_euclid(board.cols as i64), at.rem_euclid(board.cols as i64)),
            Named::Beside { row, col } => (row, col),
        }
    }
}

impl From<usize> for Named {
    fn from(played: usize) -> Named {
        Named::Move(played as i64)
    }
}

/// A form, with the numbers that it counts from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// The way a move is typed.
    pub form: Form,
    /// The number of the first column, row or cell.
    pub first_number: i64,
    /// Where the rows are numbered from.
    pub first_row: FirstRow,
    /// Whether a move of two parts names its column first. In `b2` the letter then names the row.
    pub column_first: bool,
    /// Whether letters are written as capitals. Either case is read.
    pub capitals: bool,
}

impl Notation {
    /// The same form, counted from another number.
    pub fn counted_from(self, first_number: i64) -> Notation {
        Notation { first_number, ..self }
    }

    /// What a text names; `None` if it is not in this form. The answers to two prompts are
    /// the two lines of one text.
    pub fn read(self, board: Board, text: &str) -> Option<Named> {
        let number = |text: &str| number_in(text)?.checked_sub(self.first_number);
        let letter = |text: &str| {
            LETTERS.find(&text.to_ascii_lowercase()).filter(|_| text.len() == 1).map(|at| at as i64)
        };
        let cell = |row, col| {
            let (row, col) = self.swapped(row, col);
            Some(Named::cell(board, self.turned(board, row), col))
        };
        let pair = |(row, col)| cell(number(row)?, number(col)?);
        let plain = console::plain(text);
        match self.form {
            Form::Number => number(text).map(Named::Move),
            Form::Letter => letter(plain).map(Named::Move),
            Form::Keypad => Some(Named::Move(flip_keypad(number_in(text)?.checked_sub(1)?))),
            Form::RowCol => pair(plain.split_once(char::is_whitespace)?),
            Form::RowCommaCol => pair(plain.split_once(',')?),
            Form::TwoPrompts => pair(text.split_once('\n')?),
            Form::LetterAndRow => {
                plain.split_at_checked(1).and_then(|(col, row)| cell(number(row)?, letter(col)?))
            }
        }
    }

    /// What to type; `None` where the form has no way to say it, as for a letter before `a`.
    pub fn write(self, board: Board, named: Named) -> Option<String> {
        let number = |from_zero: i64| from_zero.saturating_add(self.first_number);
        let (row, col) = named.row_and_col(board);
        let (row, col) = self.swapped(self.turned(board, row), col);
        let row = number(row);
        match (self.form, named) {
            (Form::Number, Named::Move(at)) => Some(number(at).to_string()),
            (Form::Letter, Named::Move(at)) => self.letter(at),
            (Form::Keypad, Named::Move(at)) => Some(flip_keypad(at).saturating_add(1).to_string()),
            (Form::Number | Form::Letter | Form::Keypad, Named::Beside { .. }) => None,
            (Form::RowCol, _) => Some(format!("{row} {}", number(col))),
            (Form::RowCommaCol, _) => Some(format!("{row},{}", number(col))),
            (Form::TwoPrompts, _) => Some(format!("{row}\n{}", number(col))),
            (Form::LetterAndRow, _) => Some(format!("{}{row}", self.letter(col)?)),
        }
    }

    /// A move on one line, as it is announced. One that cannot be typed goes by its number.
    pub fn name(self, board: Board, named: impl Into<Named>) -> String {
        let named = named.into();
        match (self.write(board, named), named) {
            (Some(text), _) => text.replace('\n', " "),
            (None, Named::Move(at) | Named::Beside { col: at, .. }) => {
                at.saturating_add(self.first_number).to_string()
            }
        }
    }

    /// The number that a script gives the move which [`Notation::name`] calls `name`.
    pub(crate) fn script_number(self, board: Board, name: &str) -> Option<i64> {
        let on_one_line = Notation { form: Form::RowCol, ..self };
        match self
            .read(board, name)
            .or_else(|| on_one_line.read(board, name).filter(|_| self.form.has_two_parts()))
        {
            Some(Named::Move(at)) => Some(at.saturating_add(self.first_number)),
            Some(Named::Beside { .. }) => None,
            None => number_in(name).filter(|_| !self.form.has_two_parts()),
        }
    }

    /// What stands under each column; nothing where no part of a move names a column.
    pub fn column_labels(self, board: Board) -> Vec<String> {
        let is_named = self.form.has_two_parts() || board.moves() == board.cols;
        (0..board.cols).filter(|_| is_named).map(|col| self.column_label(col)).collect()
    }

    /// What stands before each row, from the top; nothing where no part of a move names a row.
    pub fn row_labels(self, board: Board) -> Vec<String> {
        let rows = (0..board.rows).filter(|_| self.form.has_two_parts());
        rows.map(|row| self.row_label(board, row)).collect()
    }

    /// The letter or number of a column, whether or not a move names it.
    pub(crate) fn column_label(self, col: usize) -> String {
        self.label(col as i64, self.form.has_letters() && !self.has_lettered_rows())
    }

    /// The same for a row, counted from the top.
    pub(crate) fn row_label(self, board: Board, row: usize) -> String {
        self.label(self.turned(board, row as i64), self.has_lettered_rows())
    }

    pub(crate) fn has_lettered_rows(self) -> bool {
        self.form == Form::LetterAndRow && self.column_first
    }

    fn label(self, at: i64, is_lettered: bool) -> String {
        let letter = self.letter(at).filter(|_| is_lettered);
        letter.unwrap_or_else(|| (at + self.first_number).to_string())
    }

    fn letter(self, at: i64) -> Option<String> {
        let letter = LETTERS.chars().nth(at.try_into().ok()?)?;
        Some(if self.capitals { letter.to_ascii_uppercase() } else { letter }.into())
    }

    /// With `column_first`, the row and the column each take the other's place in a move.
    fn swapped(self, row: i64, col: i64) -> (i64, i64) {
        if self.column_first { (col, row) } else { (row, col) }
    }

    /// From a row counted from the top to one counted as it is typed, and back.
    fn turned(self, board: Board, row: i64) -> i64 {
        match self.first_row {
            FirstRow::Top => row,
            FirstRow::Bottom => (board.rows as i64 - 1).saturating_sub(row),
        }
    }
}

/// From reading order to a keypad's, and back. What is off the keypad stays as it is.
fn flip_keypad(at: i64) -> i64 {
    if (0..9).contains(&at) { (2 - at / 3) * 3 + at % 3 } else { at }
}
