//! Turns what was observed into checks. Nothing here starts a process.

mod blame;
mod blockers;
pub mod catalogue;
mod compare;
mod computer_validation;
mod dialogue;
mod draw;
mod endings;
mod evidence;
mod fault;
pub mod functions;
pub mod helpers;
mod hints;
mod interface;
mod likeness;
mod output;
mod reach;
mod runtime;
pub mod severity;
mod show;
pub mod source;
mod source_style;
mod speed;
mod strategy;
mod unsettled;
mod validation;
mod win;

use crate::messages::t;
use crate::observations::Observations;
use crate::observe::ruler_widths;
use crate::rating::Decision;
use crate::record::python::{PythonFindings, ShowCall, StrategyCall};
use crate::record::{Exchange, Played, Turn, Typed};
use crate::result::{Category, Check, Coverage, Status};
use crate::timing::Speed;
use blame::Doubts;
use compare::Reference;
use endings::Closings;
use fault::{Fault, Judged};
use output::Deviations;
use piskvorky::assignment::Assignment;

/// What the command line adds to the assignment.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Demands {
    /// Blank lines and trailing spaces count.
    pub strict: bool,
    /// The assignment itself has set-up questions, so they are no deviation.
    pub expects_questions: bool,
    /// There is no assignment, and how the program talks has been found out.
    pub rules_only: bool,
}

/// All games of one submission, each with its fault traced to a cause.
pub struct Case<'a> {
    assignment: &'a Assignment,
    demands: Demands,
    seen: &'a Observations,
    /// What a Python file's strategy answered when it was called alone.
    calls: &'a [StrategyCall],
    /// One for each game that was seen, in the same order.
    games: Vec<Judged<'a>>,
    /// A second entry for each game that showed an untrue board.
    untrue_boards: Vec<Judged<'a>>,
    speed: Speed<'a>,
    closings: Closings<'a>,
    reference: Reference,
    deviations: Deviations<'a>,
}

impl<'a> Case<'a> {
    pub fn new(
        assignment: &'a Assignment,
        seen: &'a Observations,
        calls: &'a [StrategyCall],
        demands: Demands,
    ) -> Case<'a> {
        let closings = Closings::new(assignment, seen);
        let mut games: Vec<_> =
            seen.games.iter().map(|game| Judged::new(game, &closings)).collect();
        // A game that is refused its first move shows no ruler, but others on its board do.
        let rulers = ruler_widths(seen.games.iter().map(|game| &game.record));
        for judged in &mut games {
            let numbered = rulers.get(&judged.game.record.start.board).copied();
            judged.other_width = numbered.filter(|&cols| cols != judged.position().board().cols);
        }
        let speed = speed::speed(assignment, &games, calls);
        games.extend(games.iter().filter_map(Judged::untrue_board).collect::<Vec<_>>());
        let doubts = Doubts {
            is_unreadable: seen.unreadable.is_some(),
            lacks_package: seen.lacks_package,
            is_height_assumed: seen.style.sizing.is_height_assumed,
        };
        let blames = blame::assign(&blame::symptoms(&games, &seen.style, &speed), doubts);
        games.iter_mut().zip(blames).for_each(|(game, blame)| game.blame = blame);
        let mut case = Case {
            assignment,
            demands,
            seen,
            calls,
            untrue_boards: games.split_off(seen.games.len()),
            games,
            speed,
            closings,
            reference: Reference::new(assignment, &seen.style),
            deviations: Deviations::default(),
        };
        if !demands.rules_only {
            case.deviations = Deviations::of(&case);
        }
        case
    }

    /// Leaves only one game to be judged, in the light of all the others.
    pub fn narrow_to(&mut self, index: usize) {
        let kept = self.games.swap_remove(index);
        self.untrue_boards.retain(|other| std::ptr::eq(other.game, kept.game));
        self.games = vec![kept];
        if !self.demands.rules_only {
            self.deviations = Deviations::of(self);
        }
    }

    /// Every check, in order. `python` is the file that was played, if it is one, with what
    /// its function for the board printed when it was called alone, and the checks on its helpers.
    pub fn checks(&self, python: Option<(&PythonFindings, &[ShowCall], &[Check])>) -> Vec<Check> {
        let mut checks = output::checks(self);
        let of_games =
            [interface::checks, validation::checks, win::checks, draw::checks, runtime::checks];
        checks.extend(of_games.into_iter().flat_map(|checks| checks(self)));
        dialogue::add_checks(self, &mut checks);
        checks.extend(self.assignment.seats().has_computer().then(|| strategy::check(self)));
        if let Some((file, shown, helpers)) = python {
            checks.extend_from_slice(helpers);
            checks.extend(show::check(self, shown, &checks));
            checks.extend(source::checks(file, self.assignment));
            checks.push(source_style::check(file, self.assignment));
            checks.extend(functions::checks(file, self.assignment));
        }
        checks.push(computer_validation::check(self, python.map(|(file, ..)| file), &checks));
        blockers::name(&mut checks);
        let mut checks = catalogue::complete(checks, self.assignment);
        // Besides the rules, only what tells why a program could not be followed is reported.
        let is_aside = |check: &&mut Check| {
            self.demands.rules_only
                && matches!(check.category, Category::Output | Category::Source)
                && check.status != Status::Warn
        };
        for check in checks.iter_mut().filter(is_aside) {
            *check = Check::new(&check.id, Status::Skip, t!("skip.off"));
        }
        checks
    }

    /// All the computer's moves that were seen, in games and in calls.
    pub fn decisions(&self) -> Vec<Decision> {
        strategy::decisions(self)
    }

    pub fn coverage(&self) -> Vec<Coverage> {
        win::coverage(self)
    }

    pub fn games_followed(&self) -> usize {
        let shows_a_move = |turn: &Turn| turn.to > turn.from && !turn.sight.is_empty();
        self.read_games().filter(|it| it.game.trace.turns.iter().any(shows_a_move)).count()
    }

    pub fn games_finished(&self) -> usize {
        self.read_games().filter(|game| game.is_finished()).count()
    }

    /// Whether nothing at all went wrong.
    pub fn is_spotless(&self) -> bool {
        self.games.iter().all(|game| game.observed.is_none())
    }

    /// The games in which what was read can be trusted.
    fn read_games(&self) -> impl Iterator<Item = &Judged<'a>> + Clone {
        self.games.iter().filter(|_| self.seen.unreadable.is_none())
    }

    /// The games in which this fault was observed, and is nothing else's doing.
    fn with(&self, fault: Fault) -> impl Iterator<Item = &Judged<'a>> {
        self.caused_by(fault).filter(move |game| game.own_fault() == Some(fault))
    }

    /// The same, and those in which it looked like another fault.
    fn caused_by(&self, fault: Fault) -> impl Iterator<Item = &Judged<'a>> {
        self.games.iter().chain(&self.untrue_boards).filter(move |game| game.cause() == Some(fault))
    }

    fn any(&self, fault: Fault) -> bool {
        self.with(fault).next().is_some()
    }

    fn was_typed(&self, typed: Typed) -> bool {
        self.read_games().flat_map(|game| &game.game.trace.turns).any(|turn| turn.typed == typed)
    }

    /// Every turn before anything went wrong or undemanded in its game.
    fn sound_turns(&self) -> impl Iterator<Item = (&'a Played, usize, &'a Turn, &'a Exchange)> {
        let is_resized = self.caused_by(Fault::Resized).next().is_some();
        let is_read_rightly = move |it: &&Judged| !is_resized || it.other_width.is_none();
        self.read_games().filter(is_read_rightly).flat_map(|judged| {
            let game = judged.game;
            let turns = game.turns().enumerate().take(judged.sound_turns());
            let demanded = turns
                .take_while(|(_, (turn, _))| !matches!(turn.typed, Typed::Nonsense | Typed::End));
            demanded.map(move |(index, (turn, exchange))| (game, index, turn, exchange))
        })
    }
}
