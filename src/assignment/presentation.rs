//! The parts of an assignment that say what the game prints.

use super::Template;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How the board is drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Drawing {
    /// The human's mark.
    pub human: char,
    /// The computer's mark.
    pub computer: char,
    /// What a free cell shows.
    pub empty: char,
    /// The least width of a cell. Cells grow to hold the last column's number.
    pub cell_width: usize,
    /// The spaces between two cells.
    pub gap: usize,
    /// What is drawn under each column, above its number; empty for no such line.
    pub underline: String,
    /// Whether the columns and rows that a move names are labelled.
    pub labels: bool,
    /// Whether the bottom row is drawn first.
    #[serde(default)]
    pub upside_down: bool,
    /// Whether the reference game's marks swap when the computer starts.
    #[serde(default)]
    pub marks_swap: bool,
    /// Whether a free cell shows its move, in place of `empty`.
    #[serde(default)]
    pub numbered_cells: bool,
    /// The board's lines, in place of `gap`, `underline` and `labels`.
    pub template: Option<Template>,
}

/// One of the things the game says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Say {
    /// Opens the human's turn.
    HumanTurn,
    /// Opens the computer's turn.
    ComputerTurn,
    /// Asks for a move.
    Prompt,
    /// Announces the computer's move.
    ComputerMove,
    /// Refuses a move.
    InvalidMove,
    /// The human has won.
    HumanWins,
    /// The computer has won.
    ComputerWins,
    /// Nobody has won.
    Draw,
    /// Opens a turn in a game of two computers.
    NumberedTurn,
    /// Names the winner of a game of two computers.
    NumberedWins,
    /// Opens a turn in a game of two humans.
    PlayerTurn,
    /// Names the winner of a game of two humans.
    PlayerWins,
    /// Asks for the column, after [`Say::Prompt`] has asked for the row.
    ColumnPrompt,
}

impl Say {
    /// Its key in an assignment file.
    pub fn key(self) -> &'static str {
        match self {
            Say::HumanTurn => "human_turn",
            Say::ComputerTurn => "computer_turn",
            Say::Prompt => "prompt",
            Say::ComputerMove => "computer_move",
            Say::InvalidMove => "invalid_move",
            Say::HumanWins => "human_wins",
            Say::ComputerWins => "computer_wins",
            Say::Draw => "draw",
            Say::NumberedTurn => "numbered_turn",
            Say::NumberedWins => "numbered_wins",
            Say::PlayerTurn => "player_turn",
            Say::PlayerWins => "player_wins",
            Say::ColumnPrompt => "column_prompt",
        }
    }
}

/// The wording of everything the game says. A validated assignment has every text that its
/// game has a use for.
pub type Texts = BTreeMap<Say, String>;

/// One thing printed in a turn or at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Step {
    /// The board as it stands.
    Board,
    /// An empty line.
    Blank,
    /// The line that says whose turn it is.
    Turn,
    /// The prompt, or the computer's move.
    Move,
    /// The closing text.
    Result,
}

/// The order in which the game prints things.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Order {
    /// Before the first turn.
    #[serde(default)]
    pub opening: Vec<Step>,
    /// A turn of the human; holds [`Step::Move`] once.
    pub human_turn: Vec<Step>,
    /// A turn of the computer; holds [`Step::Move`] once.
    pub computer_turn: Vec<Step>,
    /// Between two turns.
    pub between_turns: Vec<Step>,
    /// After a human's move is refused, before the prompt comes again.
    #[serde(default)]
    pub after_refusal: Vec<Step>,
    /// After the last turn.
    pub ending: Vec<Step>,
}

impl Order {
    /// Whether a board is drawn between the move of one turn and the move of the next.
    pub(super) fn draws_between(&self, turn: &[Step], next: &[Step]) -> bool {
        let rest = turn.iter().skip_while(|&&step| step != Step::Move);
        let opening = next.iter().take_while(|&&step| step != Step::Move);
        rest.chain(&self.between_turns).chain(opening).any(|&step| step == Step::Board)
    }
}

/// Where a submission may space its cells otherwise than the reference does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FreeSpacing {
    /// Nowhere.
    Never,
    /// On boards whose numbers outgrow the cell width.
    LongNumbers,
    /// Everywhere, if cells are no narrower and each stands over its number.
    Wider,
}

/// What else a submission may print.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Accept {
    /// Other wordings of a text.
    pub also: BTreeMap<Say, Vec<String>>,
    /// Texts that may be worded in any way that claims no other result.
    pub any_wording: Vec<Say>,
    /// Whether an invalid move may be refused without a message.
    pub silent_refusal: bool,
    /// Whether the marks may swap when the computer starts.
    pub starter_takes_first_mark: bool,
    /// Where cells may be spaced otherwise.
    pub free_spacing: FreeSpacing,
}
