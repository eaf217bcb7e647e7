use super::*;
use crate::result::{Check, Tally};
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

#[test]
fn a_program_that_never_plays_earns_nothing() {
    let report = Report { games_followed: 0, ..played(PlayLevel::Perfect, 1.0) };
    assert_eq!(points(Game::Connect4, report), 0.0);
}
