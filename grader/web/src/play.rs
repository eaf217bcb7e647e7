//! `play.html`: the reference game, with its position for a board to click.

use crate::page::{self, Told};
use anyhow::{Result, anyhow};
use piskvorky::assignment::Assignment;
use piskvorky::console::Console;
use piskvorky::notation::Named;
use piskvorky::rules::{Cell, Position, Side};
use piskvorky::strategy::Level;
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::io;

#[derive(Deserialize)]
pub struct Settings {
    /// Empty where the game settles it, or asks for it.
    size: Vec<usize>,
    starter: Option<String>,
    level: Level,
    /// As text, since JavaScript's numbers do not reach the largest seeds.
    seed: String,
}

struct Screen<'a> {
    printed: String,
    board: &'a RefCell<Value>,
}

impl Screen<'_> {
    /// What is new since the last time.
    fn take(&mut self) -> Value {
        json!({ "printed": std::mem::take(&mut self.printed), "board": *self.board.borrow() })
    }
}

impl Console for Screen<'_> {
    fn print(&mut self, text: &str) -> io::Result<()> {
        self.printed += text;
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        page::tell(Told::Screen, self.take().to_string().as_bytes());
        let line = String::from_utf8_lossy(&page::wait()).into_owned();
        self.printed += &format!("{line}\n");
        Ok(Some(line))
    }
}

pub fn run(assignment: &Assignment, settings: Settings) -> Result<Value> {
    let board = RefCell::new(Value::Null);
    let mut screen = Screen { printed: String::new(), board: &board };
    let start = (&settings.size[..], settings.starter.as_deref());
    let mut watch = |position: &Position| drop(board.replace(describe(assignment, position)));
    piskvorky::play_watched(
        assignment,
        start,
        (settings.level, settings.seed.parse()?),
        &mut screen,
        &mut watch,
    )
    .map_err(|error| anyhow!("{error}"))?;
    Ok(screen.take())
}

/// The rows from the top. An empty cell that can be played has the lines that play it.
fn describe(assignment: &Assignment, position: &Position) -> Value {
    let (board, notation, drawing) = (position.board(), assignment.notation(), &assignment.drawing);
    let winning: Vec<Cell> =
        position.winning_lines().into_iter().flat_map(|it| it.cells()).collect();
    let cell = |cell: Cell| {
        let (owner, played) = (position.owner(cell), board.move_to(cell));
        let is_open = owner.is_none() && position.outcome().is_none();
        let has_first_mark =
            |side| side == if drawing.marks_swap { position.starter() } else { Side::Human };
        json!({
            "mark": owner.map(|side| if has_first_mark(side) { drawing.human } else { drawing.computer }),
            "isHuman": owner == Some(Side::Human),
            "isLast": position.last_cell() == Some(cell),
            "isWinning": winning.contains(&cell),
            "name": notation.name(board, played),
            "typed": notation.write(board, Named::from(played)).filter(|_| is_open),
        })
    };
    let row = |row| (0..board.cols).map(|col| cell(Cell { col, row })).collect();
    Value::Array((0..board.rows).rev().map(|it| Value::Array(row(it))).collect())
}
