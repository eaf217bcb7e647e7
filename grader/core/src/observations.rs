//! What a campaign hands to the judge.

use crate::observe::Style;
use crate::record::{Played, Visit};
use crate::steer::Goal;
use piskvorky::assignment::Assignment;

/// What ran out before the goals were met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spent {
    Time,
    Games,
    Memory,
    /// It hangs in most games.
    Patience,
}

/// Why a program's games cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It opens with something that is no prompt for a move, and that no known answer gets past.
    Questions,
    /// It talks in its own words, and no board can be made out.
    NoBoard,
    /// The time ran out before the first games made sense.
    NoTime,
    /// It has a computer where the assignment has two humans, or the reverse.
    OtherPlayers,
    /// How it talks could not be found out, for a reason that is told apart.
    Lost,
}

/// A goal, and how far it got.
#[derive(Clone, Debug)]
pub struct Pursuit {
    pub goal: Goal,
    pub tries: usize,
    pub is_met: bool,
    /// The games that were played for it, by index.
    pub games: Vec<usize>,
}

/// All that was seen of a submission.
pub struct Observations {
    pub style: Style,
    pub games: Vec<Played>,
    pub pursuits: Vec<Pursuit>,
    /// The runs that were made for the assignment's dialogue. Their games are not among `games`.
    pub visits: Vec<Visit>,
    /// What ran out while there were still games that a verdict needs.
    pub spent: Option<Spent>,
    /// Why its games cannot be trusted to mean what they seem to.
    pub unreadable: Option<Unreadable>,
    /// How it talks, in a few sentences, where that had to be found out.
    pub understood: Vec<String>,
    /// Whether the random starter was tried often enough for one-sidedness to be no accident.
    pub starter_was_tested: bool,
    /// Whether the program has no way of being asked for a random starter.
    pub lacks_random_starter: bool,
    pub two_computers: bool,
    /// Whether it imports a package that is not installed here.
    pub lacks_package: bool,
}

impl Observations {
    pub fn none(assignment: &Assignment) -> Observations {
        Observations {
            style: Style::of_assignment(assignment),
            games: Vec::new(),
            pursuits: Vec::new(),
            visits: Vec::new(),
            spent: None,
            unreadable: None,
            understood: Vec::new(),
            starter_was_tested: false,
            lacks_random_starter: false,
            two_computers: false,
            lacks_package: false,
        }
    }
}
