//! What a goal asks for: how to tell that a game held it, and what to aim at.

use super::mischief::{Burst, Fumble};
use super::near_miss::NearMiss;
use super::target::{Finish, Target};
use super::win::{Trait, Win};
use crate::observe::{Ending, Played, Typed};
use piskvorky::rules::{Board, Cell, Outcome, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Situation {
    /// A win by one line alone, which has all these traits.
    Win(Vec<Trait>),
    NearMiss(NearMiss),
    /// A draw in which that side moves last.
    Draw(Side),
    DrawOn(Board),
    /// A draw in which that column is the last to fill, by that side.
    FillsLast(Board, usize, Side),
    FillsFirst(Board, usize),
    /// The human plays that cell.
    Played(Board, Cell),
    /// Invalid moves are made. Only the game planned for it can tell that they were.
    Mischief(Burst),
}

impl Situation {
    /// Whether the game got there, whatever the program made of it.
    pub fn arose_in(&self, game: &Played) -> bool {
        let position = &game.course.position;
        let board = position.board();
        let was_answered =
            matches!(game.course.ending, Ending::Ended { .. } | Ending::Continued | Ending::Broke);
        let drew = was_answered && position.outcome() == Some(Outcome::Draw);
        match self {
            Situation::Win(traits) => {
                was_answered
                    && Win::sole(position).is_some_and(|win| traits.iter().all(|&t| win.has(t)))
            }
            Situation::NearMiss(near_miss) => {
                // The program is known to have gone on only from the position before the last.
                let is_settled = game.course.ending == Ending::Early;
                let moves = position.moves().len().saturating_sub(usize::from(!is_settled));
                moves + 1 >= board.line && near_miss.stands_in(&game.course.after(moves))
            }
            Situation::Draw(side) => drew && position.to_move() != *side,
            Situation::DrawOn(wanted) => drew && board == *wanted,
            Situation::FillsLast(wanted, col, side) => {
                let last = (position.moves().last(), position.to_move().other());
                drew && board == *wanted && last == (Some(col), *side)
            }
            Situation::FillsFirst(wanted, col) => {
                let mut heights = vec![0; board.cols];
                let first = position.moves().iter().position(|&played| {
                    heights[played] += 1;
                    heights[played] == board.rows
                });
                let went_on = |at: usize| {
                    at + 1 < position.moves().len() || game.course.ending == Ending::Early
                };
                board == *wanted
                    && first.is_some_and(|at| position.moves()[at] == *col && went_on(at))
            }
            Situation::Played(wanted, cell) => {
                let plays_it = |turn: &crate::observe::Turn| {
                    let below =
                        position.moves()[..turn.from].iter().filter(|&&col| col == cell.col);
                    turn.typed == Typed::Move(cell.col) && below.count() == cell.row
                };
                board == *wanted && game.course.turns.iter().any(plays_it)
            }
            Situation::Mischief(_) => false,
        }
    }

    /// The ways to bring it about on a board; none if it cannot arise there.
    pub fn targets(&self, board: Board) -> Vec<Target> {
        let top = |col| Cell { col, row: board.rows - 1 };
        let fill = |col, finish| Target {
            cells: vec![top(col)],
            side: None,
            last: Some(top(col)),
            finish,
        };
        match self {
            Situation::Win(traits) => {
                Win::matching(board, traits).into_iter().map(Target::of_win).collect()
            }
            Situation::NearMiss(near_miss) => {
                let shapes = near_miss.shapes(board).into_iter().flat_map(|shape| {
                    let lasts = match shape.lasts.len() < shape.cells.len() {
                        true => shape.lasts.iter().copied().map(Some).collect(),
                        false => vec![None],
                    };
                    let cells = shape.cells;
                    let side = Some(Side::Human);
                    lasts.into_iter().map(move |last| Target {
                        cells: cells.clone(),
                        side,
                        last,
                        finish: Finish::GoesOn,
                    })
                });
                shapes.collect()
            }
            Situation::Draw(_) => vec![Target::draw()],
            Situation::DrawOn(wanted) if board == *wanted => vec![Target::draw()],
            Situation::FillsLast(wanted, col, _) if board == *wanted => {
                vec![fill(*col, Finish::Draw)]
            }
            Situation::FillsFirst(wanted, col) if board == *wanted => {
                vec![fill(*col, Finish::FirstFull)]
            }
            Situation::Played(wanted, cell) if board == *wanted => {
                vec![Target {
                    cells: vec![*cell],
                    side: Some(Side::Human),
                    last: None,
                    finish: Finish::GoesOn,
                }]
            }
            Situation::Mischief(burst) => match burst.fumbles.first() {
                Some(Fumble::FirstColumnFull) => vec![fill(0, Finish::GoesOn)],
                Some(Fumble::LastColumnFull) => vec![fill(board.cols - 1, Finish::GoesOn)],
                _ => vec![Target::draw()],
            },
            _ => Vec::new(),
        }
    }

    /// The side that has to start, where the number of moves decides.
    pub fn starter(&self, board: Board) -> Option<Side> {
        let last_mover = match self {
            Situation::Draw(side) | Situation::FillsLast(.., side) => Some(*side),
            Situation::Win(traits) if traits.contains(&Trait::FillsBoard) => {
                Side::BOTH.into_iter().find(|&side| traits.contains(&Trait::Side(side)))
            }
            _ => None,
        };
        last_mover.map(|side| if board.area() % 2 == 1 { side } else { side.other() })
    }
}
