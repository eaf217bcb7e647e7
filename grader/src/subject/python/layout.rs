//! How a submission's game shows a position to its strategy, and numbers the answer.

use super::protocol::Script;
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

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    State,
    /// The computer's mark.
    Symbol,
    Constant(Value),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    pub blank: Blank,
    /// By starter, then by side.
    pub marks: [[Value; 2]; 2],
    pub arguments: Vec<Argument>,
    pub answers: Numbering,
    /// What the human types for the leftmost column.
    pub first_typed: i64,
}

impl Numbering {
    pub fn value(self, col: i64) -> Value {
        let number = col.saturating_add(self.first);
        if self.as_text { number.to_string().into() } else { number.into() }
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
            arguments: vec![Argument::State, Argument::Symbol],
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

    /// The strategy's arguments, with the side to move in the computer's seat.
    pub fn arguments(&self, position: &Position) -> Vec<Value> {
        let mover = position.to_move();
        let starter = if position.starter() == mover { Side::Computer } else { Side::Human };
        let mut marks = self.marks[starter as usize].clone();
        if mover == Side::Human {
            marks.reverse();
        }
        let value = |argument: &Argument| match argument {
            Argument::State => self.state_with(position, &marks),
            Argument::Symbol => marks[mover as usize].clone(),
            Argument::Constant(value) => value.clone(),
        };
        self.arguments.iter().map(value).collect()
    }

    pub fn script(&self, board: Board, columns: &[i64]) -> Script {
        let top_cell = |col| {
            let path = self.shape.path(board, Cell { col, row: board.rows - 1 });
            (path, self.blank.at(col), self.answers.value(col as i64))
        };
        Script {
            answers: columns.iter().map(|&col| self.answers.value(col)).collect(),
            state_argument: self.arguments.iter().take_while(|a| **a != Argument::State).count(),
            top_cells: (0..board.cols).map(top_cell).collect(),
        }
    }
}
