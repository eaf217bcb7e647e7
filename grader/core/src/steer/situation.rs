//! What a goal asks for: how to tell that a game held it, and what to aim at.

use super::invalid_moves::{InvalidMove, InvalidMoves, Sequel};
use super::near_miss::NearMiss;
use super::target::{Finish, Target, is_vast};
use super::win::{Trait, Win};
use crate::record::Turn;
use crate::record::{Ending, Played, Typed};
use piskvorky::rules::{Board, Cell, Outcome, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Situation {
    /// A win by one line alone, which has all these traits.
    Win(Vec<Trait>),
    NearMiss(NearMiss),
    /// A draw in which that side moves last.
    Draw(Side),
    DrawOn(Board),
    /// A draw in which that column or cell is the last to fill, by that side.
    FillsLast(Board, usize, Side),
    FillsFirst(Board, usize),
    /// The human plays that cell.
    Played(Board, Cell),
    /// Invalid moves are made. Only the game planned for it can tell that they were.
    InvalidMoves(InvalidMoves),
}

impl Situation {
    /// Whether the game got there, whatever the program made of it.
    pub fn arose_in(&self, game: &Played) -> bool {
        let position = &game.trace.position;
        let board = position.board();
        let was_answered =
            matches!(game.trace.ending, Ending::Ended { .. } | Ending::Continued | Ending::Broke);
        let drew = was_answered && position.outcome() == Some(Outcome::Draw);
        match self {
            Situation::Win(traits) => {
                was_answered
                    && Win::sole(position).is_some_and(|win| traits.iter().all(|&t| win.has(t)))
            }
            Situation::NearMiss(near_miss) => {
                // The program is known to have gone on only from the position before the last.
                let is_settled = game.trace.ending == Ending::Early;
                let moves = position.moves().len().saturating_sub(usize::from(!is_settled));
                moves + 1 >= board.line && near_miss.stands_in(&game.trace.after(moves))
            }
            Situation::Draw(side) => drew && position.to_move() != *side,
            Situation::DrawOn(wanted) => drew && board == *wanted,
            Situation::FillsLast(wanted, mv, side) => {
                let last = (position.moves().last(), position.to_move().other());
                drew && board == *wanted && last == (Some(mv), *side)
            }
            Situation::FillsFirst(wanted, mv) => {
                let mut heights = vec![0; board.moves()];
                let first = position.moves().iter().position(|&played| {
                    heights[played] += 1;
                    heights[played] == board.depth()
                });
                let went_on = |at: usize| {
                    at + 1 < position.moves().len() || game.trace.ending == Ending::Early
                };
                board == *wanted
                    && first.is_some_and(|at| position.moves()[at] == *mv && went_on(at))
            }
            Situation::Played(wanted, cell) => {
                let mv = wanted.move_to(*cell);
                let plays_it = |turn: &Turn| {
                    let earlier =
                        position.moves()[..turn.from].iter().filter(|&&other| other == mv);
                    turn.typed == Typed::Move(mv) && earlier.count() == board.marks_under(*cell)
                };
                board == *wanted && game.trace.turns.iter().any(plays_it)
            }
            Situation::InvalidMoves(_) => false,
        }
    }

    /// What a game aims at once its invalid moves have been made.
    pub fn after(invalid: &InvalidMoves) -> Situation {
        match invalid.sequel {
            Sequel::Draw => Situation::Draw(Side::Human),
            Sequel::Win => Situation::Win(vec![Trait::Side(Side::Human)]),
        }
    }

    /// The ways to bring it about on a board; none if it cannot arise there.
    pub fn targets(&self, board: Board) -> Vec<Target> {
        let top = |mv| board.last_cell_of(mv);
        let fill =
            |mv, finish| Target { cells: vec![top(mv)], side: None, last: Some(top(mv)), finish };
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
            Situation::FillsLast(wanted, mv, _) if board == *wanted => {
                vec![fill(*mv, Finish::Draw)]
            }
            Situation::FillsFirst(wanted, mv) if board == *wanted => {
                vec![fill(*mv, Finish::FirstFull)]
            }
            Situation::Played(wanted, cell) if board == *wanted => {
                vec![Target {
                    cells: vec![*cell],
                    side: Some(Side::Human),
                    last: None,
                    finish: Finish::GoesOn,
                }]
            }
            Situation::InvalidMoves(invalid) => match invalid.moves.first() {
                Some(InvalidMove::FirstFull) => vec![fill(0, Finish::GoesOn)],
                Some(InvalidMove::LastFull) => vec![fill(board.moves() - 1, Finish::GoesOn)],
                _ if is_vast(board) => Situation::after(invalid).targets(board),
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
