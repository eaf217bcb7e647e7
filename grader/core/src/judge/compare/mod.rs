//! Compares a program's turns with what the reference prints in them.

mod align;
mod drawing;
mod margins;
mod pictures;
mod reference;
mod turn;

pub use drawing::compare as compare_drawing;
pub use reference::Reference;

pub use turn::{Found, Reading};

use super::Case;
use crate::messages::t;
use crate::record::Played;
use piskvorky::assignment::Say;
use piskvorky::rules::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deviation {
    Worded(Say),
    Missing(Say),
    /// A result that may be put in any words is not put at all.
    SilentEnd(Say),
    LatePrompt,
    /// The wait for Enter after a refusal is missing, or in other words.
    Pause,
    NoBoard,
    Layout,
    Ruler,
    /// The columns' labels in a template, which need not stand under the board.
    Labels,
    Order,
    Extra,
    Whitespace,
}

impl Deviation {
    pub fn check(self) -> &'static str {
        match self {
            Deviation::Worded(say) | Deviation::Missing(say) | Deviation::SilentEnd(say) => {
                match say {
                    Say::HumanTurn | Say::ComputerTurn | Say::PlayerTurn => "output.turn-line",
                    Say::Prompt | Say::ColumnPrompt => "output.prompt",
                    Say::ComputerMove => "output.computer-move",
                    Say::InvalidMove => "output.invalid-move",
                    _ => "output.result",
                }
            }
            Deviation::LatePrompt => "output.prompt",
            Deviation::Pause => "output.invalid-move",
            Deviation::NoBoard => "output.board",
            Deviation::Layout => "output.layout",
            Deviation::Ruler | Deviation::Labels => "output.ruler",
            Deviation::Order => "output.order",
            Deviation::Extra => "output.extra",
            Deviation::Whitespace => "output.whitespace",
        }
    }

    pub fn is_warning(self) -> bool {
        matches!(self, Deviation::SilentEnd(_) | Deviation::LatePrompt)
    }

    pub fn message(self) -> String {
        let what = |say| match say {
            Say::HumanTurn | Say::ComputerTurn | Say::PlayerTurn => t!("output.what.turn_line"),
            Say::Prompt | Say::ColumnPrompt => t!("output.what.prompt"),
            Say::ComputerMove => t!("output.what.computer_move"),
            Say::InvalidMove => t!("output.what.invalid_move"),
            _ => t!("output.what.result"),
        };
        match self {
            Deviation::Worded(say) => t!("output.worded", what = what(say)),
            Deviation::Missing(say) | Deviation::SilentEnd(say) => {
                t!("output.missing", what = what(say))
            }
            Deviation::LatePrompt => t!("output.late_prompt"),
            Deviation::Pause => t!("output.pause"),
            Deviation::NoBoard => t!("output.no_board"),
            Deviation::Layout => t!("output.layout"),
            Deviation::Ruler => t!("output.ruler"),
            Deviation::Labels => t!("output.labels"),
            Deviation::Order => t!("output.order"),
            Deviation::Extra => t!("output.extra"),
            Deviation::Whitespace => t!("output.whitespace"),
        }
    }
}

/// See [`Reading::expected`].
pub fn expected(case: &Case, game: &Played, turn: usize) -> (String, bool) {
    Reading::new(case, game, turn).expected()
}

/// Whether the program spaces this board in a way of its own, which the assignment allows.
pub fn has_own_spacing(case: &Case, board: Board) -> bool {
    let usual = case.seen.style.expected_cells(case.assignment, board);
    drawing::is_spacing_free(case.assignment, board)
        && case.seen.style.cells.get(&board) != Some(&usual)
}
