//! Whether a reading takes in the whole board. One that misses some rows explains every move
//! in the others, and would then blame the program for allowing the rest.

use super::Explorer;
use super::reading::Reading;
use crate::play::Pilot;
use crate::record::{Exchange, Input};
use anyhow::Result;
use piskvorky::notation::Named;
use piskvorky::rules::{Board, Side};

const MOVES_BEYOND_A_BORDER: usize = 3;

/// The marks in one exchange's output.
struct Count {
    drawings: usize,
    /// Of the last drawing.
    in_cells: usize,
    on_screen: usize,
}

impl Explorer<'_> {
    /// Plays beyond each border. A faulty program may take such a move, but its mark then lands
    /// on the board or nowhere. Marks that pile up elsewhere on the screen lie on more board.
    pub(super) fn misses_part_of_the_board(&mut self, reading: &Reading) -> Result<bool> {
        let (style, board) = (&reading.style, reading.board);
        let Some(grid) = style.grid else { return Ok(false) };
        let count = |exchange: &Exchange| {
            let drawings = grid.read(&exchange.screen, style.marks, board);
            let cells = drawings.last()?.iter().flat_map(|(_, row)| row);
            let glyphs = exchange.screen.lines.iter().flat_map(|line| line.glyphs());
            Some(Count {
                drawings: drawings.len(),
                in_cells: cells.filter(|(col, _)| *col < board.cols).count(),
                on_screen: glyphs.filter(|&it| style.marks.iter().any(|mark| mark.is(it))).count(),
            })
        };
        let gains_elsewhere = |pair: &[Exchange]| {
            count(&pair[0]).zip(count(&pair[1])).is_some_and(|(before, now)| {
                let read = now.in_cells.saturating_sub(before.in_cells);
                // The computer's reply may land in the part that is read.
                read <= usize::from(style.seats.has_computer())
                    && now.on_screen > before.on_screen + read * now.drawings
            })
        };
        let pilot = |moves: Vec<Named>| {
            let typed = moves.into_iter().filter_map(|it| style.notation.write(board, it));
            Pilot::Blind(typed.map(Input::Line).collect())
        };
        let tries = beyond_borders(board);
        let games = self.play(style, Side::Human, tries.iter().cloned().map(pilot).collect())?;
        Ok(games.iter().zip(&tries).any(|(game, moves)| {
            let beyond = game.record.exchanges.windows(2).skip(moves.len() - MOVES_BEYOND_A_BORDER);
            let gains: Vec<_> = beyond.map(gains_elsewhere).collect();
            // A single gain may come from the words of a refusal, which can name a mark.
            gains.windows(2).any(|pair| pair == [true, true])
        }))
    }
}

/// The moves of some games. The last few of each lie beyond one border.
fn beyond_borders(board: Board) -> Vec<Vec<Named>> {
    let (rows, cols) = (board.rows as i64, board.cols as i64);
    let along =
        |named: &dyn Fn(i64) -> Named| (0..MOVES_BEYOND_A_BORDER as i64).map(named).collect();
    if board.moves() == board.cols {
        let stack = vec![Named::Move(0); board.rows + MOVES_BEYOND_A_BORDER];
        let step = i64::from(board.rows == 1);
        return vec![
            stack,
            along(&|at| Named::Move(cols + step * at)),
            along(&|_| Named::Move(-1)),
        ];
    }
    vec![
        along(&|col| Named::cell(board, rows, col)),
        along(&|col| Named::cell(board, -1, col)),
        along(&|row| Named::cell(board, row, cols)),
        along(&|row| Named::cell(board, row, -1)),
    ]
}
