//! The sentences that every format shares.

use crate::messages::t;
use crate::result::{Coverage, Location, PlayLevel, Rating, Report, Status, Verdict};

/// Points, to at most two decimal places.
pub fn number(value: f64) -> String {
    // Adding zero turns a negative zero into a plain one.
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}

pub fn signed(value: f64) -> String {
    if value > 0.0 { format!("+{}", number(value)) } else { number(value) }
}

pub fn count(report: &Report, status: Status) -> usize {
    report.checks.iter().filter(|check| check.status == status).count()
}

pub fn status(status: Status) -> String {
    match status {
        Status::Pass => t!("report.status.pass"),
        Status::Fail => t!("report.status.fail"),
        Status::Warn => t!("report.status.warn"),
        Status::Unreached => t!("report.status.unreached"),
        Status::Skip => t!("report.status.skip"),
    }
}

pub fn verdict(report: &Report) -> String {
    status(if report.verdict == Verdict::Pass { Status::Pass } else { Status::Fail })
}

pub fn totals(report: &Report) -> String {
    t!(
        "report.totals",
        passed = count(report, Status::Pass),
        failed = count(report, Status::Fail),
        warned = count(report, Status::Warn),
        unreached = count(report, Status::Unreached),
    )
}

pub fn run(report: &Report) -> String {
    t!("report.run", game = report.game, games = report.games, seed = report.seed)
}

pub fn points(report: &Report) -> String {
    t!("report.points", points = number(report.score.points), max = number(report.score.max))
}

pub fn location(location: Location) -> String {
    match location.column {
        Some(column) => t!("report.line_and_column", line = location.line, column = column),
        None => t!("report.line", line = location.line),
    }
}

pub fn size(rows: usize, cols: usize) -> String {
    format!("{rows} × {cols}")
}

pub fn coverage(board: &Coverage) -> String {
    t!(
        "report.coverage.board",
        size = size(board.rows, board.cols),
        lines = board.lines,
        won = board.won.len(),
        missed = board.missed.len(),
    )
}

pub fn coverage_in_all(boards: &[&Coverage]) -> String {
    let won: usize = boards.iter().map(|board| board.won.len()).sum();
    let missed: usize = boards.iter().map(|board| board.missed.len()).sum();
    t!("report.coverage.all", boards = boards.len(), won = won, missed = missed)
}

pub fn level(level: PlayLevel) -> String {
    match level {
        PlayLevel::Illegal => t!("report.level.illegal"),
        PlayLevel::Random => t!("report.level.random"),
        PlayLevel::Tactical => t!("report.level.tactical"),
        PlayLevel::Strong => t!("report.level.strong"),
        PlayLevel::Perfect => t!("report.level.perfect"),
    }
}

pub fn strategy(rating: Option<&Rating>) -> String {
    let Some(rating) = rating else { return t!("report.strategy.unmeasured") };
    let strength = format!("{:.2}", rating.strength);
    t!("report.strategy.rated", level = level(rating.level), strength = strength)
}

/// What a rating rests on.
pub fn tallies(rating: &Rating) -> Vec<String> {
    let tallies = [
        (t!("report.strategy.legal_moves"), rating.legal_moves),
        (t!("report.strategy.wins_taken"), rating.wins_taken),
        (t!("report.strategy.losses_avoided"), rating.losses_avoided),
        (t!("report.strategy.positions_kept"), rating.positions_kept),
    ];
    let measured = tallies.into_iter().filter(|(_, tally)| tally.of > 0);
    let worded = measured.map(|(what, tally)| format!("{what}: {}/{}.", tally.right, tally.of));
    worded.chain(rating.reduced.then(|| t!("report.strategy.reduced"))).collect()
}

/// All that needs a teacher's eye, each thing once.
pub fn review(report: &Report) -> Vec<&str> {
    let further = report.score.review.iter().filter(|item| !report.review.contains(item));
    report.review.iter().chain(further).map(String::as_str).collect()
}
