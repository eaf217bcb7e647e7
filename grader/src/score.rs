//! Points, from a report and the rubric alone, so that a changed rubric needs no new games.

#[cfg(test)]
mod tests;

use crate::messages::t;
use crate::rating;
use crate::result::{PlayLevel, Rating, Report, Score, ScoreItem, Status};
use piskvorky::assignment::{Assignment, Rubric, Tier};
use piskvorky::strategy::Level;
use std::collections::BTreeMap;

/// Replaces `report.score`.
pub fn apply(report: &mut Report, assignment: &Assignment) {
    let rubric = &assignment.rubric;
    let mut score = Score { max: rubric.max, ..Score::default() };
    if report.games_followed == 0 {
        score.items.push(item(t!("score.never_played"), 0.0));
        score.review.push(t!("score.review.never_played"));
    } else {
        score.items.push(item(t!("score.base"), rubric.base));
        score.items.extend(for_play(report, rubric));
        score.items.extend(deductions(report, rubric));
        score.review = review(report, assignment);
        let sum: f64 = score.items.iter().map(|item| item.points).sum();
        score.points = hundredths(sum.min(rubric.max).max(0.0));
    }
    report.score = score;
}

fn item(reason: String, points: f64) -> ScoreItem {
    ScoreItem { check: None, reason, points: hundredths(points) }
}

fn hundredths(points: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (points * 100.0).round() / 100.0 + 0.0
}

/// What the computer's play earns above the base: its best tier, and the bonus.
fn for_play(report: &Report, rubric: &Rubric) -> Vec<ScoreItem> {
    let Some(rating) = report.strategy.as_ref().filter(|it| it.level != PlayLevel::Illegal) else {
        return Vec::new();
    };
    let mut items = Vec::new();
    let mut room = rubric.max - rubric.base;
    if let Some(tier) = best_tier(rubric, rating, Offers::of(report)) {
        let points = (tier.points - rubric.base).min(room);
        room -= points;
        items.push(item(tier_reason(tier), points));
    }
    // Half points are as fine as the measurement is.
    let bonus = ((rubric.bonus * rating.strength * 2.0).round() / 2.0).min(rubric.bonus).min(room);
    items.push(item(t!("score.bonus", strength = format!("{:.2}", rating.strength)), bonus));
    items.retain(|item| item.points > 0.0);
    items
}

/// What a tier may demand besides good play.
#[derive(Clone, Copy)]
struct Offers {
    comment: bool,
    two_computers: bool,
}

impl Offers {
    fn of(report: &Report) -> Offers {
        Offers { comment: report.strategy_comment_is_sure, two_computers: report.two_computers }
    }
}

/// Of equal tiers, the first.
fn best_tier<'a>(rubric: &'a Rubric, rating: &Rating, offers: Offers) -> Option<&'a Tier> {
    let is_met = |tier: &&Tier| {
        rating.level >= play_level(tier.level)
            && rating.strength >= tier.strength
            && (offers.comment || !tier.comment)
            && (offers.two_computers || !tier.two_computers)
    };
    rubric.tiers.iter().rev().filter(is_met).max_by(|a, b| a.points.total_cmp(&b.points))
}

fn play_level(level: Level) -> PlayLevel {
    match level {
        Level::Random => PlayLevel::Random,
        Level::Tactical => PlayLevel::Tactical,
        Level::Strong => PlayLevel::Strong,
        _ => PlayLevel::Perfect,
    }
}

fn tier_reason(tier: &Tier) -> String {
    let play = match play_level(tier.level) {
        PlayLevel::Illegal | PlayLevel::Random => t!("score.tier.random"),
        PlayLevel::Tactical => t!("score.tier.tactical"),
        PlayLevel::Strong => t!("score.tier.strong"),
        PlayLevel::Perfect => t!("score.tier.perfect"),
    };
    let comment = tier.comment.then(|| t!("score.tier.comment"));
    let two_computers = tier.two_computers.then(|| t!("score.tier.two_computers"));
    [Some(play), comment, two_computers].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// One item for each failed check, until its category's cap is reached.
fn deductions(report: &Report, rubric: &Rubric) -> Vec<ScoreItem> {
    let mut room = BTreeMap::new();
    let failed = report.checks.iter().filter(|check| check.status == Status::Fail);
    let deduct = failed.map(|check| {
        let category = check.category.name();
        let cap = rubric.cap.get(category).copied().unwrap_or(f64::INFINITY);
        let room = room.entry(category).or_insert(cap);
        let due = rubric.deduction(&check.id);
        let taken = due.min(*room);
        *room -= taken;
        let reason = match taken < due {
            true => t!("score.capped", check = check.id, category = category, cap = cap),
            false => t!("score.failed", check = check.id),
        };
        ScoreItem { check: Some(check.id.clone()), ..item(reason, -taken) }
    });
    deduct.collect()
}

fn review(report: &Report, assignment: &Assignment) -> Vec<String> {
    let (rubric, offers) = (&assignment.rubric, Offers::of(report));
    let mut review = Vec::new();
    let mut comment_counts = assignment.source.demand_strategy_comment;
    match &report.strategy {
        None if rating::is_measurable(assignment) => review.push(t!("score.review.too_little")),
        None => review.push(t!("score.review.unsolvable")),
        Some(rating) if rating.level == PlayLevel::Illegal => {
            review.push(t!("score.review.illegal", strength = format!("{:.2}", rating.strength)));
        }
        Some(rating) => {
            let with = |offers| best_tier(rubric, rating, offers).map_or(rubric.base, |t| t.points);
            let (earned, points) = (with(offers), with(Offers { comment: true, ..offers }));
            comment_counts |= earned > with(Offers { comment: false, ..offers });
            if points > earned && report.source_read {
                review.push(t!("score.review.no_comment", points = points));
            } else if points > earned {
                review.push(t!("score.review.unread_comment", points = points));
            }
            let points = with(Offers { two_computers: true, ..offers });
            if points > earned {
                review.push(t!("score.review.two_computers", points = points));
            }
            if rating.reduced {
                review.push(t!("score.review.reduced"));
            }
        }
    }
    if comment_counts && offers.comment {
        review.push(t!("score.review.comment"));
    } else if comment_counts && !report.source_read {
        review.push(t!("score.review.source"));
    }
    review
}
