//! One check from start to end: play, judge, rate, score.

mod calls;

use crate::campaign::{Budget, Campaign, Retraced};
use crate::discover::{Discovery, Lost};
use crate::games::rating_scale;
use crate::judge::{Case, Demands, severity};
use crate::messages::t;
use crate::observations::{Observations, Spent, Unreadable};
use crate::play::{GameRunner, Machine, Subject};
use crate::rating::{self, Decision};
use crate::record::python::{Answer, HelperCall, PythonFindings, ShowCall, StrategyCall};
use crate::record::{Limit, Reply};
use crate::result::{Rating, Report, SCHEMA, Tally};
use crate::score;
use anyhow::Result;
use calls::Calls;
use piskvorky::assignment::Assignment;
use piskvorky::fixture::{Fixture, corpus};
use piskvorky::rules::{Position, Side};
use serde_json::Value;
use std::collections::BTreeMap;
use std::time::Duration;

/// Games against the program's own computer, where its strategy has been rated by calls.
const SPARRING_GAMES_AFTER_CALLS: usize = 4;
const FULL_BOARD_GAMES: usize = 6;
const FULL_BOARD_GAMES_IF_SLOW: usize = 2;
const TRIES_A_FIXTURE: usize = 8;

/// The terms of one check.
pub struct Examination<'a> {
    pub assignment: &'a Assignment,
    pub demands: Demands,
    /// Set where only the rules are judged. The assignment is then made from it.
    pub discovery: Option<&'a Discovery>,
    pub budget: Budget,
    pub seed: u64,
    /// The teacher's own.
    pub fixtures: &'a [Fixture],
    pub machine: &'a dyn Machine,
    /// On the machine's clock. Nothing new is begun after it.
    pub deadline: Duration,
}

/// What a Python file offers besides its games. No call starts once `time_left` is over.
pub trait PythonSubject: Sync {
    /// Some of it shows only in games, so the last word comes after them.
    fn findings(&self) -> PythonFindings<'_>;

    fn can_call_strategy(&self) -> bool;

    /// Asks the strategy for the move of the side to move in each position, under that seed.
    /// The answers end early where the time runs out or a limit is broken.
    fn strategy_calls(
        &self,
        positions: &[(u64, &Position)],
        time_left: Duration,
    ) -> Result<Vec<StrategyCall>>;

    /// Calls a helper function on each list of arguments. The calls end early where the time
    /// runs out or a limit is broken.
    fn helper_calls(
        &self,
        function: &str,
        calls: Vec<Vec<Value>>,
        time_left: Duration,
    ) -> Result<Vec<HelperCall>>;

    /// What the function that shows the board prints for each position; empty where it
    /// cannot be called.
    fn show_calls(&self, positions: &[Position], time_left: Duration) -> Result<Vec<Reply>>;
}

/// What came of running a submission.
struct Findings {
    seen: Observations,
    games: usize,
    calls: Calls,
    shown: Vec<ShowCall>,
    notes: Vec<String>,
}

/// `subject` is `None` if there is no game to play. The report lacks what only the host knows:
/// the submission's name, and notes on how it was run.
pub fn examine(
    setup: &Examination,
    subject: Option<&dyn Subject>,
    file: Option<&dyn PythonSubject>,
) -> Result<Report> {
    let assignment = setup.assignment;
    let mut found = Findings::none(assignment);
    // Slow games may use up all the time, which must not spare the helpers their checks.
    let helpers = file.map(|file| calls::of_helpers(setup, file)).transpose()?.unwrap_or_default();
    let lost = setup.discovery.and_then(|discovery| discovery.as_ref().err());
    match (lost, subject) {
        (Some(Lost::OutOfTime), _) => found.seen.unreadable = Some(Unreadable::NoTime),
        (Some(_), _) => found.seen.unreadable = Some(Unreadable::Lost),
        (None, Some(subject)) => play(setup, subject, file, &mut found)?,
        (None, None) => {}
    }
    let python = file.map(PythonSubject::findings);
    let python = python.as_ref();
    let was_study_cut = python.is_some_and(|file| file.study_was_cut_short);
    if subject.is_none() && was_study_cut {
        found.seen.unreadable = Some(Unreadable::NoTime);
    }
    found.seen.lacks_package = python.is_some_and(|file| file.missing_package().is_some());
    // A course's severities are applied last, as they are to a stored result.
    let mut plain = assignment.clone();
    plain.severity.retain(|_, _| setup.demands.rules_only);
    let case = Case::new(&plain, &found.seen, &found.calls.all, setup.demands);
    let checks = case.checks(python.map(|file| (file, &found.shown[..], &helpers[..])));
    let unseen = case.unseen(&checks);
    let out_of_time = was_study_cut
        || lost == Some(&Lost::OutOfTime)
        || found.seen.spent == Some(Spent::Time)
        || found.calls.is_out_of_time;
    let mut unsettled = case.unsettled(&checks, out_of_time);
    unsettled.extend(lost.and_then(Lost::reason));
    let comment = python.and_then(|file| file.comment);
    let mut report = Report {
        schema: SCHEMA,
        game: assignment.game.name().to_owned(),
        seed: setup.seed,
        understood: found.seen.understood.clone(),
        games: found.games,
        games_followed: case.games_followed(),
        games_finished: Some(case.games_finished()),
        strategy: rate(setup, &found, &case.decisions()),
        strategy_comment: comment.map(|comment| comment.text.clone()),
        strategy_comment_is_sure: comment.is_some_and(|comment| comment.is_sure),
        source_read: python.is_some(),
        two_computers: found.seen.two_computers,
        coverage: case.coverage(),
        notes: found.notes.clone(),
        review: [unsettled.clone(), case.for_the_teacher(&checks)].concat(),
        checks,
        unseen,
        out_of_time,
        unsettled,
        ..Report::default()
    };
    severity::apply(&mut report, assignment);
    score::apply(&mut report, assignment);
    report.seconds = (setup.machine.now().as_secs_f64() * 1000.0).round() / 1000.0;
    Ok(report)
}

/// Every move that was seen must be legal. Strength goes by the calls alone where they were
/// all answered, since those are the same positions for every submission.
fn rate(setup: &Examination, found: &Findings, decisions: &[Decision]) -> Option<Rating> {
    let calls = &found.calls;
    let reduced = calls.is_reduced || (calls.all.is_empty() && found.seen.spent.is_some());
    match &calls.rating {
        Some(rating) if decisions.iter().all(|it| it.legal_choice().is_some()) => {
            let legal_moves = Tally { right: decisions.len(), of: decisions.len() };
            Some(Rating { legal_moves, reduced, ..rating.clone() })
        }
        _ => rating::rate(setup.assignment, &rating_scale(setup.assignment)?, decisions, reduced),
    }
}

impl Findings {
    fn none(assignment: &Assignment) -> Findings {
        let (games, calls, shown, notes) = Default::default();
        Findings { seen: Observations::none(assignment), games, calls, shown, notes }
    }
}

fn play(
    setup: &Examination,
    subject: &dyn Subject,
    python: Option<&dyn PythonSubject>,
    found: &mut Findings,
) -> Result<()> {
    let runner = GameRunner::new(subject, setup.assignment, setup.machine, setup.deadline);
    let manner = setup.discovery.and_then(|discovery| discovery.as_ref().ok());
    let mut campaign = match manner {
        Some(manner) => Campaign::begin_with(&runner, setup.seed, setup.budget, manner)?,
        None => Campaign::begin(&runner, setup.seed, setup.budget)?,
    };
    found.notes.extend(play_for_the_rules(setup, &runner, &mut campaign)?);
    if let Some(file) = python {
        // The strategy may use up all the time that is left, so this comes first.
        let positions = positions_to_show(campaign.seen());
        let time_left = setup.deadline.saturating_sub(setup.machine.now());
        let shown = file.show_calls(&positions, time_left)?.into_iter().zip(positions);
        found.shown = shown.map(|(reply, position)| ShowCall { position, reply }).collect();
    }
    match (rating_scale(setup.assignment), python.filter(|file| file.can_call_strategy())) {
        (Some(scale), Some(file)) => {
            campaign.end_needed_games();
            found.calls = calls::make(setup, &scale, file)?;
            let is_slow = found.calls.is_slow;
            campaign.fill_boards(if is_slow {
                FULL_BOARD_GAMES_IF_SLOW
            } else {
                FULL_BOARD_GAMES
            })?;
            campaign.spar(&scale, if is_slow { 0 } else { SPARRING_GAMES_AFTER_CALLS })?;
        }
        (scale, _) => {
            campaign.fill_boards(FULL_BOARD_GAMES)?;
            if let Some(scale) = scale {
                campaign.spar(&scale, scale.sparring_games)?;
            }
            campaign.end_needed_games();
        }
    }
    let is_late = found.calls.all.iter().any(|call| call.answer == Answer::Over(Limit::Time));
    // Where a stand-in played the other games, this may be the only one that the strategy loses.
    let was_never_called = subject.takes_scripts() && found.calls.all.is_empty();
    campaign.try_trivial_board(is_late || was_never_called)?;
    found.seen = campaign.finish();
    found.games = runner.games_started();
    if let Some(manner) = manner {
        found.seen.understood = manner.summary(&found.seen.style, &found.seen.games);
    }
    Ok(())
}

/// The commonest faults come first, in case the time or the games run out. Returns a note
/// on the teacher's fixtures that could not be kept to.
fn play_for_the_rules(
    setup: &Examination,
    runner: &GameRunner,
    campaign: &mut Campaign,
) -> Result<Option<String>> {
    campaign.aim_at_standard_goals();
    campaign.pursue_basic_goals()?;
    let mut strayed = 0;
    for fixture in setup.fixtures {
        let retraced = campaign.retrace(fixture, TRIES_A_FIXTURE)?;
        strayed += usize::from(!matches!(retraced, Retraced::Exactly(_)));
    }
    campaign.try_non_numeric_input()?;
    campaign.visit()?;
    campaign.try_two_computers()?;
    if runner.plays_both_sides() {
        let corpus = corpus();
        let fitting = corpus.iter().filter_map(|(_, it)| it.under(setup.assignment).ok());
        campaign.play_fixtures(&fitting.collect::<Vec<_>>())?;
    }
    campaign.pursue()?;
    campaign.play_controls()?;
    campaign.shrink()?;
    campaign.try_random_starter()?;
    let note = || t!("note.fixtures_strayed", count = strayed, of = setup.fixtures.len());
    Ok((strayed > 0).then(note))
}

/// On each board played, the empty position and the fullest; the smallest boards first.
fn positions_to_show(seen: &Observations) -> Vec<Position> {
    let mut fullest = BTreeMap::new();
    for position in seen.games.iter().map(|game| &game.trace.position) {
        let known = fullest.entry((position.board().area(), position.board())).or_insert(position);
        if position.moves().len() > known.moves().len() {
            *known = position;
        }
    }
    let empty = fullest.keys().map(|(_, board)| Position::new(*board, Side::Human));
    fullest.values().map(|&position| position.clone()).chain(empty).collect()
}
