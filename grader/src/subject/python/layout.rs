//! How a submission's game shows a position to its strategy, and numbers the answer.

use super::learn::{self, Sighting};
use super::protocol::{Call, Script};
use super::watch::Watched;
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Cell, Position, Side};
use serde_json::Value;

/// Where each cell lies in the state.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// One list, or one string, perhaps with unused items at its ends.
    Row {
        before: Vec<Value>,
        after: Vec<Value>,
        as_text: bool,
    },
    Grid {
        top_first: bool,
        by_columns: bool,
    },
}

/// What an empty cell holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Blank {
    Same(Value),
    /// Its column's number.
    Numbered(Numbering),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbering {
    pub first: i64,
    pub as_text: bool,
}

/// Where the board is to be found when the strategy is called.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// In that argument, at that JSON pointer.
    Argument(usize, String),
    /// In that variable of the game.
    Nearby(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    pub blank: Blank,
    /// By starter, then by side.
    pub marks: [[Value; 2]; 2],
    pub place: Place,
    pub answers: Numbering,
    /// What the human types for the leftmost column.
    pub first_typed: i64,
}

impl Numbering {
    pub fn value(self, col: i64) -> Value {
        let number = col.saturating_add(self.first);
        if self.as_text { number.to_string().into() } else { number.into() }
    }

    /// A script that needs to know nothing of how the game holds its board.
    pub fn script(self, board: Board, columns: &[i64], first_typed: i64) -> Script {
        Script {
            answers: columns.iter().map(|&col| self.value(col)).collect(),
            columns: (0..board.cols).map(|col| self.value(col as i64)).collect(),
            top_cells: None,
            rows: board.rows,
            first_answer: self.first,
            first_typed,
            questions: 0,
        }
    }
}

impl Place {
    pub fn find<'a>(&self, call: &'a Call) -> Option<&'a Value> {
        match self {
            Place::Argument(index, pointer) => call.arguments.get(*index)?.pointer(pointer),
            Place::Nearby(name) => call.nearby.get(name),
        }
    }
}

impl Blank {
    pub fn at(&self, col: usize) -> Value {
        match self {
            Blank::Same(value) => value.clone(),
            Blank::Numbered(numbering) => numbering.value(col as i64),
        }
    }
}

impl Shape {
    pub fn path(&self, board: Board, cell: Cell) -> Vec<usize> {
        match *self {
            Shape::Row { ref before, .. } => vec![before.len() + cell.col],
            Shape::Grid { top_first, by_columns } => {
                let row = if top_first { board.rows - 1 - cell.row } else { cell.row };
                if by_columns { vec![cell.col, row] } else { vec![row, cell.col] }
            }
        }
    }

    pub fn read(&self, state: &Value, board: Board, cell: Cell) -> Option<Value> {
        let path = self.path(board, cell);
        match state.as_str() {
            Some(text) => text.chars().nth(path[0]).map(|mark| mark.to_string().into()),
            None => path.iter().try_fold(state, |list, &index| list.get(index)).cloned(),
        }
    }

    fn build(&self, board: Board, content: impl Fn(Cell) -> Value) -> Value {
        match *self {
            Shape::Row { ref before, ref after, as_text } => {
                let cells = (0..board.cols).map(|col| content(Cell { col, row: 0 }));
                let items = before.iter().cloned().chain(cells).chain(after.iter().cloned());
                let text = |item: Value| item.as_str().unwrap_or_default().to_owned();
                if as_text { items.map(text).collect::<String>().into() } else { items.collect() }
            }
            Shape::Grid { top_first, by_columns } => {
                let at = |col, index| {
                    content(Cell {
                        col,
                        row: if top_first { board.rows - 1 - index } else { index },
                    })
                };
                let row = |index| (0..board.cols).map(|col| at(col, index)).collect::<Value>();
                let column = |col| (0..board.rows).map(|index| at(col, index)).collect::<Value>();
                match by_columns {
                    true => (0..board.cols).map(column).collect(),
                    false => (0..board.rows).map(row).collect(),
                }
            }
        }
    }
}

impl Layout {
    /// The state as an assignment that demands the functions describes it.
    pub fn specified(assignment: &Assignment) -> Layout {
        let (drawing, first) = (&assignment.drawing, assignment.rules.first_number);
        let marks = [drawing.human, drawing.computer].map(|mark| Value::from(mark.to_string()));
        Layout {
            shape: match assignment.game.has_one_row() {
                true => Shape::Row { before: Vec::new(), after: Vec::new(), as_text: false },
                false => Shape::Grid { top_first: true, by_columns: false },
            },
            blank: Blank::Same(drawing.empty.to_string().into()),
            marks: [marks.clone(), marks],
            place: Place::Argument(0, String::new()),
            answers: Numbering { first, as_text: false },
            first_typed: first,
        }
    }

    pub fn state(&self, position: &Position) -> Value {
        self.state_with(position, &self.marks[position.starter() as usize])
    }

    fn state_with(&self, position: &Position, marks: &[Value; 2]) -> Value {
        self.shape.build(position.board(), |cell| match position.owner(cell) {
            Some(side) => marks[side as usize].clone(),
            None => self.blank.at(cell.col),
        })
    }

    /// The marks of the human's seat and the computer's, with the side to move in the latter.
    pub fn seats(&self, position: &Position) -> &[Value; 2] {
        let started = position.starter() == position.to_move();
        &self.marks[if started { Side::Computer } else { Side::Human } as usize]
    }

    /// The state with the side to move in the computer's seat.
    pub fn state_for_mover(&self, position: &Position) -> Value {
        let mut marks = self.seats(position).clone();
        if position.to_move() == Side::Human {
            marks.reverse();
        }
        self.state_with(position, &marks)
    }

    /// Whether the game held that position when it made the call.
    pub fn fits(&self, position: &Position, call: &Call) -> bool {
        self.place.find(call) == Some(&self.state(position))
    }

    /// The calls of a game, for as long as it holds the positions that its moves lead to.
    pub fn sightings<'a>(&self, game: &'a Watched) -> impl Iterator<Item = Sighting<'a>> {
        let seen = learn::sightings(game, self.first_typed, self.answers.first);
        seen.into_iter().take_while(|(position, call)| self.fits(position, call))
    }

    pub fn script(&self, board: Board, columns: &[i64]) -> Script {
        let top_cell =
            |col| (self.shape.path(board, Cell { col, row: board.rows - 1 }), self.blank.at(col));
        // The host can compare a cell only with a plain value.
        let top_cells = match &self.place {
            Place::Argument(index, pointer)
                if pointer.is_empty() && !self.blank.at(0).is_object() =>
            {
                Some((*index, (0..board.cols).map(top_cell).collect()))
            }
            _ => None,
        };
        Script { top_cells, ..self.answers.script(board, columns, self.first_typed) }
    }
}
