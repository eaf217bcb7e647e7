//! The sentences that every format shares.

use crate::messages::{number, t};
use crate::result::{
    Category, Check, Coverage, Location, PlayLevel, Rating, Report, Score, Status, Verdict,
};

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
    match report.verdict {
        Verdict::Pass => status(Status::Pass),
        Verdict::Fail => status(Status::Fail),
        Verdict::Incomplete => t!("report.status.incomplete"),
    }
}

/// The failures, the dearest first, and then the warnings.
pub fn findings(checks: &[Check]) -> Vec<&Check> {
    // Of equal costs, what breaks the game comes before what is merely named or worded wrongly.
    const GRAVEST_FIRST: [Category; 8] = {
        use Category::*;
        [Runtime, Win, Draw, Validation, Strategy, Interface, Output, Source]
    };
    let is_finding = |check: &&Check| matches!(check.status, Status::Fail | Status::Warn);
    let mut findings: Vec<_> = checks.iter().filter(is_finding).collect();
    findings.sort_by_key(|check| {
        let hundredths = (check.cost.unwrap_or(0.0) * 100.0) as i64;
        let gravity = GRAVEST_FIRST.iter().position(|it| *it == check.category);
        (
            check.status == Status::Warn,
            -hundredths,
            gravity.filter(|_| check.status == Status::Fail),
        )
    });
    findings
}

pub fn cost(check: &Check) -> Option<String> {
    check.cost.map(|cost| t!("report.cost", points = number(cost)))
}

/// Each reason for which checks were not reached, with the categories and the count of those.
pub fn unreached(report: &Report) -> Vec<String> {
    let mut reasons: Vec<(String, Vec<&str>)> = Vec::new();
    for check in report.checks.iter().filter(|check| check.status == Status::Unreached) {
        let reason = match &check.blocked_by {
            Some(id) => t!("report.blocked_by", check = id),
            None => check.message.clone(),
        };
        match reasons.iter_mut().find(|(known, _)| *known == reason) {
            Some((_, categories)) => categories.push(check.category.name()),
            None => reasons.push((reason, vec![check.category.name()])),
        }
    }
    let worded = reasons.into_iter().map(|(reason, mut categories)| {
        let count = categories.len();
        categories.dedup();
        t!(
            "report.unreached_in",
            reason = reason,
            count = count,
            categories = categories.join(", ")
        )
    });
    worded.collect()
}

/// The lines of the table of points: the number, and what it is for. With the points that were
/// not earned, which stand in brackets, they account for the maximum.
pub fn score_lines(score: &Score) -> Vec<(String, &str)> {
    let counted = score.items.iter().map(|item| (signed(item.points), item));
    let unearned = score.unearned.iter().map(|item| (format!("({})", number(item.points)), item));
    counted.chain(unearned).map(|(points, item)| (points, item.reason.as_str())).collect()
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

pub fn points(score: &Score) -> String {
    let (points, max) = (number(score.points), number(score.max));
    match score.provisional {
        true => t!("report.provisional_points", points = points, max = max),
        false => t!("report.points", points = points, max = max),
    }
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

/// The same without the reasons for provisional points, which a report gives with the points.
pub fn further_review(report: &Report) -> Vec<&str> {
    review(report)
        .into_iter()
        .filter(|item| !report.unsettled.iter().any(|it| it == item))
        .collect()
}

/// All that needs a teacher's eye, each thing once.
pub fn review(report: &Report) -> Vec<&str> {
    let further = report.score.review.iter().filter(|item| !report.review.contains(item));
    report.review.iter().chain(further).map(String::as_str).collect()
}
