//! Turns what was observed into checks. Nothing here starts a process.

pub mod catalogue;
mod causes;
mod draw;
mod endings;
mod evidence;
mod fault;
pub mod functions;
mod interface;
mod likeness;
mod output;
mod reach;
mod runtime;
mod show;
pub mod source;
mod source_style;
mod strategy;
mod timeouts;
mod validation;
mod win;

pub use show::Shown;

use crate::campaign::Observations;
use crate::observe::{Exchange, Played, Turn, Typed};
use crate::rating::Decision;
use crate::result::{Check, Coverage};
use crate::subject::python::StrategyCall;
use endings::Closings;
use fault::{Fault, Judged};
use output::Reference;
use piskvorky::assignment::Assignment;

/// What the command line adds to the assignment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demands {
    /// Blank lines and trailing spaces count.
    pub strict: bool,
    /// The assignment itself has set-up questions, so they are no deviation.
    pub expects_questions: bool,
}

/// All games of one submission, each with its fault traced to a cause.
pub struct Case<'a> {
    assignment: &'a Assignment,
    demands: Demands,
    seen: &'a Observations,
    games: Vec<Judged<'a>>,
    closings: Closings<'a>,
    reference: Reference,
}

impl<'a> Case<'a> {
    pub fn new(assignment: &'a Assignment, seen: &'a Observations, demands: Demands) -> Case<'a> {
        let closings = Closings::new(assignment, seen);
        let mut games: Vec<_> =
            seen.games.iter().map(|game| Judged::new(game, &closings)).collect();
        causes::trace(&mut games, assignment);
        Case {
            assignment,
            demands,
            seen,
            games,
            closings,
            reference: Reference::new(assignment, &seen.style),
        }
    }

    /// Leaves only one game to be judged, in the light of all the others.
    pub fn narrow_to(&mut self, index: usize) {
        self.games = vec![self.games.swap_remove(index)];
    }

    /// `calls` and `shown` are what a Python file's functions did when called alone.
    pub fn checks(&self, calls: &[StrategyCall], shown: &[Shown]) -> Vec<Check> {
        let output = output::checks(self);
        let show_state = show::check(self, shown, &output);
        let others =
            [interface::checks, validation::checks, win::checks, draw::checks, runtime::checks];
        let others = others.into_iter().flat_map(|checks| checks(self));
        others.chain(output).chain(show_state).chain([strategy::check(self, calls)]).collect()
    }

    /// The moves by which the computer is rated.
    pub fn decisions(&self, calls: &[StrategyCall]) -> Vec<Decision> {
        strategy::decisions(self, calls)
    }

    /// Quotes the closing texts, if it cannot be told whom they name as the winner.
    pub fn unclear_endings(&self) -> Option<String> {
        win::unclear_endings(self)
    }

    pub fn coverage(&self) -> Vec<Coverage> {
        win::coverage(self)
    }

    pub fn games_followed(&self) -> usize {
        self.games
            .iter()
            .filter(|game| {
                game.game
                    .course
                    .turns
                    .iter()
                    .any(|turn| turn.to > turn.from && !turn.sight.is_empty())
            })
            .count()
    }

    /// Whether games were left unfinished while the computer thought.
    pub fn was_slow(&self) -> bool {
        self.any(Fault::Slow)
    }

    /// Whether nothing at all went wrong.
    pub fn is_spotless(&self) -> bool {
        self.games.iter().all(|game| game.fault.is_none())
    }

    fn with(&self, fault: Fault) -> impl Iterator<Item = &Judged<'a>> {
        self.games.iter().filter(move |game| game.fault == Some(fault))
    }

    fn any(&self, fault: Fault) -> bool {
        self.with(fault).next().is_some()
    }

    fn was_typed(&self, typed: Typed) -> bool {
        self.games.iter().flat_map(|game| &game.game.course.turns).any(|turn| turn.typed == typed)
    }

    /// Every turn before anything went wrong or undemanded in its game.
    fn sound_turns(&self) -> impl Iterator<Item = (&'a Played, usize, &'a Turn, &'a Exchange)> {
        self.games.iter().flat_map(|judged| {
            let game = judged.game;
            let turns = game.turns().enumerate().take(judged.sound_turns());
            let demanded = turns
                .take_while(|(_, (turn, _))| !matches!(turn.typed, Typed::Nonsense | Typed::End));
            demanded.map(move |(index, (turn, exchange))| (game, index, turn, exchange))
        })
    }
}
