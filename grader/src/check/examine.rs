//! The course of one check: play, judge, rate, score.

use super::calls::{self, Calls};
use super::setup::Setup;
use crate::campaign::{Campaign, Observations, Retraced, Unreadable};
use crate::judge::{Case, Shown};
use crate::messages::t;
use crate::play::Spent;
use crate::rating::{self, Decision};
use crate::result::{Rating, Report, SCHEMA, Status, Tally, Verdict};
use crate::score;
use crate::subject::python::{Answer, PythonFile};
use crate::subject::{Limit, Subject};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use piskvorky::fixture::corpus;
use piskvorky::rules::{Position, Side};
use std::collections::BTreeMap;
use std::time::Duration;

/// Games against the program's own computer, where it cannot be called and where it can.
const SPARRING_GAMES: usize = 24;
const SPARRING_GAMES_AFTER_CALLS: usize = 4;
const FULL_BOARD_GAMES: usize = 6;
const FULL_BOARD_GAMES_IF_SLOW: usize = 2;
const TRIES_A_FIXTURE: usize = 8;
/// A shorter check shows no progress.
const PROGRESS_AFTER: Duration = Duration::from_secs(2);

/// What came of running a submission.
struct Findings {
    seen: Observations,
    games: usize,
    calls: Calls,
    shown: Vec<Shown>,
    notes: Vec<String>,
}

pub fn examine(setup: &Setup) -> Result<Report> {
    let (assignment, python) = (&setup.assignment, setup.submission.python());
    let was_study_cut = python.is_some_and(PythonFile::study_was_cut_short);
    let mut found = Findings::none(setup);
    match setup.submission.subject() {
        Some(subject) => play(setup, subject, &mut found)?,
        None => found.seen.unreadable = was_study_cut.then_some(Unreadable::NoTime),
    }
    found.seen.lacks_package = python.is_some_and(|file| file.missing_package().is_some());
    let case = Case::new(assignment, &found.seen, &found.calls.all, setup.demands);
    let checks = case.checks(python.map(|file| (file, &found.shown[..])));
    let unseen = case.unseen(&checks);
    let out_of_time =
        was_study_cut || found.seen.spent == Some(Spent::Time) || found.calls.is_out_of_time;
    let unsettled = case.unsettled(&checks, out_of_time);
    let comment = python.and_then(|file| file.comment.as_ref());
    let mut report = Report {
        schema: SCHEMA,
        game: assignment.game.name().to_owned(),
        submission: setup.name.clone(),
        verdict: match checks.iter().any(|check| check.status == Status::Fail) {
            true => Verdict::Fail,
            false if unseen.is_empty() => Verdict::Pass,
            false => Verdict::Incomplete,
        },
        seed: setup.seed,
        games: found.games,
        games_followed: case.games_followed(),
        games_finished: Some(case.games_finished()),
        strategy: rate(setup, &found, &case.decisions()),
        strategy_comment: comment.map(|comment| comment.text.clone()),
        strategy_comment_is_sure: comment.is_some_and(|comment| comment.is_sure),
        source_read: python.is_some(),
        two_computers: found.seen.two_computers,
        coverage: case.coverage(),
        notes: [setup.notes.clone(), found.notes.clone(), setup.submission.notes()].concat(),
        review: [unsettled.clone(), case.for_the_teacher(&checks)].concat(),
        checks,
        unseen,
        out_of_time,
        unsettled,
        ..Report::default()
    };
    score::apply(&mut report, assignment);
    report.seconds = (setup.began.elapsed().as_secs_f64() * 1000.0).round() / 1000.0;
    Ok(report)
}

/// Every move that was seen must be legal. Strength goes by the calls alone where they were
/// all answered, since those are the same positions for every submission.
fn rate(setup: &Setup, found: &Findings, decisions: &[Decision]) -> Option<Rating> {
    let calls = &found.calls;
    let reduced = calls.is_reduced || (calls.all.is_empty() && found.seen.spent.is_some());
    match &calls.rating {
        Some(rating) if decisions.iter().all(|it| it.legal_choice().is_some()) => {
            let legal_moves = Tally { right: decisions.len(), of: decisions.len() };
            Some(Rating { legal_moves, reduced, ..rating.clone() })
        }
        _ => rating::rate(&setup.assignment, decisions, reduced),
    }
}

impl Findings {
    fn none(setup: &Setup) -> Findings {
        let (games, calls, shown, notes) = Default::default();
        Findings { seen: Observations::none(&setup.assignment), games, calls, shown, notes }
    }
}

fn play(setup: &Setup, subject: &dyn Subject, found: &mut Findings) -> Result<()> {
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
    let mut campaign = Campaign::begin(&table, setup.seed, setup.budget)?;
    found.notes.extend(play_for_the_rules(setup, subject, &mut campaign)?);

    let python = setup.submission.python();
    if let Some(file) = python {
        // The strategy may use up all the time that is left, so this comes first.
        let positions = positions_to_show(campaign.seen());
        let shown = file.show_calls(&positions, setup.deadline)?.into_iter().zip(positions);
        found.shown = shown.map(|(reply, position)| Shown { position, reply }).collect();
    }
    match python.filter(|file| file.can_call_strategy()) {
        Some(file) => {
            campaign.end_needed_games();
            found.calls = calls::make(setup, file)?;
            let is_slow = found.calls.is_slow;
            campaign.fill_boards(if is_slow {
                FULL_BOARD_GAMES_IF_SLOW
            } else {
                FULL_BOARD_GAMES
            })?;
            campaign.spar(if is_slow { 0 } else { SPARRING_GAMES_AFTER_CALLS })?;
        }
        None => {
            campaign.fill_boards(FULL_BOARD_GAMES)?;
            campaign.spar(SPARRING_GAMES)?;
            campaign.end_needed_games();
        }
    }
    let is_late = found.calls.all.iter().any(|call| call.answer == Answer::Over(Limit::Time));
    campaign.try_trivial_board(is_late)?;
    found.seen = campaign.finish();
    found.games = table.games_started();
    progress.finish_and_clear();
    Ok(())
}

/// The commonest faults come first, in case the time or the games run out. Returns a note
/// on the teacher's fixtures that could not be kept to.
fn play_for_the_rules(
    setup: &Setup,
    subject: &dyn Subject,
    campaign: &mut Campaign,
) -> Result<Option<String>> {
    campaign.aim_at_standard_goals();
    campaign.pursue_basic_goals()?;
    let mut strayed = 0;
    for fixture in &setup.fixtures {
        let retraced = campaign.retrace(fixture, TRIES_A_FIXTURE)?;
        strayed += usize::from(!matches!(retraced, Retraced::Exactly(_)));
    }
    campaign.try_oddities()?;
    campaign.try_two_computers()?;
    if subject.takes_scripts() {
        let corpus = corpus();
        let fitting = corpus.iter().filter_map(|(_, it)| it.under(&setup.assignment).ok());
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
    for position in seen.games.iter().map(|game| &game.course.position) {
        let known = fullest.entry((position.board().area(), position.board())).or_insert(position);
        if position.moves().len() > known.moves().len() {
            *known = position;
        }
    }
    let empty = fullest.keys().map(|(_, board)| Position::new(*board, Side::Human));
    fullest.values().map(|&position| position.clone()).chain(empty).collect()
}
