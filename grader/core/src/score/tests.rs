use super::*;
use crate::judge::catalogue;
use crate::result::{PlayLevel, Rating, Share, Tally};
use piskvorky::rules::Game;

fn played(level: PlayLevel, strength: f64) -> Report {
    let tally = Tally::default();
    let rating = Rating {
        level,
        strength,
        legal_moves: tally,
        wins_taken: tally,
        losses_avoided: tally,
        positions_kept: tally,
        reduced: false,
        tactics_only: false,
        example: None,
    };
    Report { games_followed: 1, strategy: Some(rating), ..Report::default() }
}

fn points(game: Game, mut report: Report) -> f64 {
    apply(&mut report, &Assignment::built_in(game));
    report.score.points
}

#[test]
fn treblecross_follows_its_scale() {
    use PlayLevel::*;
    for (level, strength, comment, two_computers, expected) in [
        (Random, 0.2, true, true, 20.0),
        (Tactical, 0.5, true, false, 25.0),
        (Tactical, 0.5, false, true, 27.0),
        (Strong, 0.7, true, false, 26.0),
        (Strong, 0.9, true, false, 27.0),
        (Perfect, 1.0, true, false, 28.0),
        (Perfect, 1.0, false, false, 25.0),
        (Illegal, 1.0, true, true, 20.0),
    ] {
        let report =
            Report { strategy_comment_is_sure: comment, two_computers, ..played(level, strength) };
        assert_eq!(points(Game::Treblecross, report), expected, "{level:?} {strength}");
    }
}

#[test]
fn the_connect4_bonus_rises_with_strength() {
    let earned =
        [0.0, 0.2, 0.5, 1.0].map(|it| points(Game::Connect4, played(PlayLevel::Random, it)));
    assert_eq!(earned, [20.0, 21.5, 24.0, 28.0]);
}

#[test]
fn only_failures_cost_and_only_up_to_the_cap() {
    let with = |ids: &[&str], status| {
        let checks = ids.iter().map(|id| Check::new(id, status, String::new())).collect();
        points(Game::Connect4, Report { checks, ..played(PlayLevel::Random, 0.0) })
    };
    let ids = ["win.edges", "output.prompt", "output.layout", "output.ruler", "output.extra"];
    assert_eq!([with(&ids[..2], Status::Fail), with(&ids, Status::Fail)], [15.0, 13.0]);
    assert_eq!([with(&ids, Status::Warn), with(&ids, Status::Unreached)], [20.0, 20.0]);
}

/// A connect4 report with a random computer, in which all checks but these pass.
fn report_with(changed: Vec<Check>) -> Report {
    let check = |id: String| {
        let own = changed.iter().find(|check| check.id == id).cloned();
        own.unwrap_or_else(|| Check::new(&id, Status::Pass, String::new()))
    };
    let checks =
        catalogue::ids(&Assignment::built_in(Game::Connect4)).into_iter().map(check).collect();
    Report { checks, games_finished: Some(1), ..played(PlayLevel::Random, 0.0) }
}

fn failed(id: &str) -> Check {
    Check::new(id, Status::Fail, String::new())
}

fn unreached(id: &str, obstacle: Obstacle, by: &str) -> Check {
    let blocked_by = (obstacle == Obstacle::Fault).then(|| by.to_owned());
    Check { blocked_by, ..Check::unreached(id, obstacle, String::new()) }
}

fn scored(mut report: Report, rubric: &str) -> Report {
    let text = format!("format = 1\ngame = 'connect4'\n{rubric}");
    apply(&mut report, &Assignment::parse(&text, "course.toml").unwrap());
    report
}

#[test]
fn only_the_programs_own_fault_makes_an_unreached_check_cost() {
    for (obstacle, points, is_provisional) in [
        (Obstacle::Fault, 15.7, false),
        (Obstacle::StrongPlay, 17.0, false),
        (Obstacle::Time, 17.0, true),
        (Obstacle::Unclear, 17.0, true),
    ] {
        let checks =
            vec![failed("runtime.crash"), unreached("draw.early", obstacle, "runtime.crash")];
        let Report { score, checks, .. } = scored(report_with(checks), "");
        assert_eq!((score.points, score.provisional), (points, is_provisional), "{obstacle:?}");
        let costs: Vec<_> = checks.iter().filter_map(|check| check.cost).collect();
        assert_eq!(costs, [hundredths(20.0 - points)]);
    }
}

#[test]
fn a_failure_costs_from_its_deduction_up_to_the_cap() {
    let points = [0, 6, 20].map(|lost| {
        let missed = Check { breaks: Some(Share { lost, of: 20 }), ..failed("win.edges") };
        let touched = unreached("win.lines", Obstacle::Fault, "win.edges");
        scored(report_with(vec![missed, touched]), "").score.points
    });
    assert_eq!(points, [16.0, 14.2, 10.0]);
}

#[test]
fn a_forgiven_fault_costs_nothing_for_what_it_blocks() {
    let blocked = unreached("draw.early", Obstacle::Fault, "runtime.crash");
    let warned = Check { status: Status::Warn, ..failed("runtime.crash") };
    for (fault, rubric) in [(warned, ""), (failed("runtime.crash"), "rubric.deduct.runtime = 0")] {
        assert_eq!(scored(report_with(vec![fault, blocked.clone()]), rubric).score.points, 20.0);
    }
}

#[test]
fn a_very_high_cap_makes_a_blocked_check_cost_no_more_than_a_failed_one() {
    let checks =
        vec![failed("runtime.crash"), unreached("draw.early", Obstacle::Fault, "runtime.crash")];
    assert_eq!(scored(report_with(checks), "rubric.cap.draw = 1000").score.points, 14.0);
}

#[test]
fn deductions_follow_a_course_that_sets_only_its_base_and_maximum() {
    let report = || report_with(vec![failed("win.edges"), failed("output.prompt")]);
    for (rubric, points) in [
        ("rubric = { base = 100, max = 100 }", 75.0),
        ("rubric = { base = 10, max = 10 }", 7.5),
        ("rubric = { base = 10, max = 10, deduct = { win = 1 } }", 8.5),
        ("rubric = { base = 10, max = 10, deduct = { win.long = 1 } }", 7.5),
    ] {
        assert_eq!(scored(report(), rubric).score.points, points, "{rubric}");
    }
}

#[test]
fn what_was_not_seen_at_all_is_held_back() {
    let unseen = |games_finished| Report {
        games_finished: Some(games_finished),
        unseen: vec![Category::Draw],
        ..report_with(vec![unreached("draw.full-board", Obstacle::Time, "")])
    };
    let scores = [1, 0].map(|finished| scored(unseen(finished), "").score);
    assert_eq!(scores.map(|score| (score.points, score.provisional)), [(16.0, true), (0.0, true)]);
}

#[test]
fn a_program_that_never_plays_earns_nothing() {
    let report = Report { games_followed: 0, ..played(PlayLevel::Perfect, 1.0) };
    assert_eq!(points(Game::Connect4, report), 0.0);
}
