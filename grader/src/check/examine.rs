//! The course of one check: play, judge, rate, score.

use super::setup::Setup;
use crate::campaign::{Campaign, Observations, Retraced};
use crate::judge::{Case, Shown, catalogue, functions, source};
use crate::messages::t;
use crate::result::{Report, SCHEMA, Status, Verdict};
use crate::subject::python::{Answer, StrategyCall};
use crate::subject::{Limit, Subject};
use crate::{rating, score};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use piskvorky::fixture::corpus;
use piskvorky::rules::{Position, Side};
use std::collections::BTreeMap;
use std::time::Duration;

/// Enough to meet a crash that strikes in one game of a hundred.
const STRATEGY_CALLS: usize = 3000;
/// Games against the program's own computer, where it cannot be called and where it can.
const SPARRING_GAMES: usize = 24;
const SPARRING_GAMES_AFTER_CALLS: usize = 4;
const FULL_BOARD_GAMES: usize = 6;
const TRIES_A_FIXTURE: usize = 8;
/// A shorter check shows no progress.
const PROGRESS_AFTER: Duration = Duration::from_secs(2);

/// What came of running a submission.
struct Findings {
    seen: Observations,
    games: usize,
    calls: Vec<StrategyCall>,
    shown: Vec<Shown>,
    is_reduced: bool,
    notes: Vec<String>,
}

pub fn examine(setup: &Setup) -> Result<Report> {
    let (assignment, python) = (&setup.assignment, setup.submission.python());
    let found = match setup.submission.subject() {
        Some(subject) => play(setup, subject)?,
        None => Findings::none(setup),
    };
    let case = Case::new(assignment, &found.seen, setup.demands);
    let mut checks = case.checks(&found.calls, &found.shown);
    if let Some(file) = python {
        checks.extend(source::checks(file, assignment));
        checks.extend(functions::checks(file, assignment));
    }
    let checks = catalogue::complete(checks, assignment);
    let has = |status| checks.iter().any(|check| check.status == status);
    let mut review = Vec::from_iter(case.unclear_endings());
    let was_cut_short = found.seen.spent.is_some() || case.was_slow();
    review.extend((was_cut_short && has(Status::Unreached)).then(|| t!("note.unfinished")));
    let comment = python.and_then(|file| file.comment.as_ref());
    let mut report = Report {
        schema: SCHEMA,
        game: assignment.game.name().to_owned(),
        submission: setup.name.clone(),
        verdict: if has(Status::Fail) { Verdict::Fail } else { Verdict::Pass },
        seed: setup.seed,
        games: found.games,
        games_followed: case.games_followed(),
        strategy: rating::rate(assignment, &case.decisions(&found.calls), found.is_reduced),
        strategy_comment: comment.map(|comment| comment.text.clone()),
        strategy_comment_is_sure: comment.is_some_and(|comment| comment.is_sure),
        source_read: python.is_some(),
        two_computers: found.seen.two_computers,
        coverage: case.coverage(),
        notes: [setup.notes.clone(), found.notes.clone(), setup.submission.notes()].concat(),
        checks,
        review,
        ..Report::default()
    };
    score::apply(&mut report, assignment);
    report.seconds = (setup.began.elapsed().as_secs_f64() * 1000.0).round() / 1000.0;
    Ok(report)
}

impl Findings {
    fn none(setup: &Setup) -> Findings {
        let (calls, shown, notes) = Default::default();
        Findings {
            seen: Observations::none(&setup.assignment),
            games: 0,
            calls,
            shown,
            is_reduced: false,
            notes,
        }
    }
}

fn play(setup: &Setup, subject: &dyn Subject) -> Result<Findings> {
    let progress = ProgressBar::new_spinner().with_message(t!("note.progress"));
    progress.set_style(ProgressStyle::with_template("{msg} {pos}  {elapsed}")?);
    let played = std::sync::atomic::AtomicU64::new(0);
    let on_game = || {
        let count = played.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + 1;
        if progress.elapsed() > PROGRESS_AFTER {
            progress.set_position(count);
        }
    };
    let table = setup.table(subject, &on_game);
    let mut found = Findings::none(setup);
    let mut campaign = Campaign::begin(&table, setup.seed, setup.budget)?;
    campaign.try_oddities()?;
    campaign.try_two_computers()?;
    if subject.takes_scripts() {
        let fitting: Vec<_> = corpus()
            .iter()
            .filter_map(|(_, fixture)| fixture.under(&setup.assignment).ok())
            .collect();
        campaign.play_fixtures(&fitting)?;
    }
    let mut strayed = 0;
    for fixture in &setup.fixtures {
        strayed += usize::from(!matches!(
            campaign.retrace(fixture, TRIES_A_FIXTURE)?,
            Retraced::Exactly(_)
        ));
    }
    found.notes.extend(
        (strayed > 0)
            .then(|| t!("note.fixtures_strayed", count = strayed, of = setup.fixtures.len())),
    );
    campaign.pursue(campaign.standard_goals())?;
    campaign.shrink()?;
    campaign.try_random_starter()?;

    let mut sparring_games = SPARRING_GAMES;
    if let Some(file) = setup.submission.python() {
        let wanted =
            setup.budget.most_games.map_or(STRATEGY_CALLS, |games| STRATEGY_CALLS.min(10 * games));
        let probes = rating::probes(&setup.assignment, setup.seed, wanted);
        found.calls = file.strategy_calls(&probes, setup.seed, setup.time() / 4)?;
        if !found.calls.is_empty() {
            found.is_reduced = found.calls.len() < probes.len();
            sparring_games = if found.is_reduced { 0 } else { SPARRING_GAMES_AFTER_CALLS };
        }
    }
    if subject.takes_scripts() {
        campaign.fill_boards(if found.is_reduced { 2 } else { FULL_BOARD_GAMES })?;
    }
    campaign.spar(sparring_games)?;
    let is_late = found.calls.last().is_some_and(|call| call.answer == Answer::Over(Limit::Time));
    campaign.tell_thought_from_a_hang(is_late)?;
    found.seen = campaign.finish();
    found.games = table.games_started();
    found.is_reduced |= found.calls.is_empty() && found.seen.spent.is_some();
    if let Some(file) = setup.submission.python() {
        let positions = positions_to_show(&found.seen);
        let replies = file.show_calls(&positions, setup.began + setup.time())?;
        found.shown = positions
            .into_iter()
            .zip(replies)
            .map(|(position, reply)| Shown { position, reply })
            .collect();
    }
    progress.finish_and_clear();
    Ok(found)
}

/// On each board played, the empty position and the fullest; the smallest boards first.
fn positions_to_show(seen: &Observations) -> Vec<Position> {
    let mut fullest = BTreeMap::new();
    for position in seen.games.iter().map(|game| &game.course.position) {
        let known = fullest.entry((position.board().area(), position.board())).or_insert(position);
        if position.moves().len() > known.moves().len() {
            *known = position;
        }
    }
    let empty = fullest.keys().map(|(_, board)| Position::new(*board, Side::Human));
    fullest.values().map(|&position| position.clone()).chain(empty).collect()
}
