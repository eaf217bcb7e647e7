//! The points above the base, which the computer's play earns.

use super::{item, sum};
use crate::games::rating_scale;
use crate::messages::t;
use crate::result::{PlayLevel, Rating, Report, Score};
use piskvorky::assignment::{Assignment, Rubric, Tier};
use piskvorky::strategy::Level;

/// Gives nothing for the play of a program that has not shown a whole game.
pub fn withhold(score: &mut Score, rubric: &Rubric) {
    score.ignores_strength = true;
    leave_unearned(score, rubric, t!("score.unearned.no_game"));
}

/// Adds the best tier and the bonus to a score that holds the base, and accounts for the rest.
pub fn award(score: &mut Score, report: &Report, assignment: &Assignment, is_comment_read: bool) {
    let rubric = &assignment.rubric;
    let has_reward = rubric.bonus > 0.0 || rubric.tiers.iter().any(|it| it.points > rubric.base);
    score.ignores_strength =
        !has_reward || rubric.max <= rubric.base || !assignment.seats().has_computer();
    let mut comment_counts = assignment.source.demand_strategy_comment;
    let reason = match &report.strategy {
        _ if score.ignores_strength => t!("score.unearned.teacher"),
        None => {
            score.provisional = true;
            score.review.push(match rating_scale(assignment).is_some() {
                true => t!("score.review.too_little"),
                false => t!("score.review.unsolvable"),
            });
            t!("score.unearned.unmeasured")
        }
        Some(rating) if rating.level == PlayLevel::Illegal => {
            score.ignores_strength = true;
            score
                .review
                .push(t!("score.review.illegal", strength = format!("{:.2}", rating.strength)));
            t!("score.unearned.illegal")
        }
        Some(rating) => {
            let offers = Offers::of(report);
            add_tier_and_bonus(score, rating, offers, rubric);
            let with = |offers| best_tier(rubric, rating, offers).map_or(rubric.base, |t| t.points);
            let earned = with(offers);
            comment_counts |= earned > with(Offers { comment: false, ..offers });
            let with_comment = with(Offers { comment: true, ..offers });
            let with_two = with(Offers { two_computers: true, ..offers });
            let may_be_stronger = rating.tactics_only
                && rating.level == PlayLevel::Tactical
                && sum(score) < rubric.max;
            let open = [
                (with_comment > earned && !is_comment_read).then(|| match report.source_read {
                    true => t!("score.review.no_comment", points = with_comment),
                    false => t!("score.review.unread_comment", points = with_comment),
                }),
                (with_two > earned).then(|| t!("score.review.two_computers", points = with_two)),
                rating.reduced.then(|| t!("score.review.reduced")),
                may_be_stronger.then(|| t!("score.review.tactics_only")),
            ];
            score.provisional = open.iter().any(Option::is_some);
            score.review.extend(open.into_iter().flatten());
            match with_comment.max(with_two) > earned {
                true => t!("score.unearned.extras"),
                false if may_be_stronger => t!("score.unearned.teacher"),
                false => t!("score.unearned.stronger"),
            }
        }
    };
    leave_unearned(score, rubric, reason);
    comment_counts &= !is_comment_read;
    if comment_counts && report.strategy_comment_is_sure {
        score.review.push(t!("score.review.comment"));
    } else if comment_counts && !report.source_read {
        score.review.push(t!("score.review.source"));
    }
}

fn add_tier_and_bonus(score: &mut Score, rating: &Rating, offers: Offers, rubric: &Rubric) {
    let mut room = rubric.max - rubric.base;
    let tier = best_tier(rubric, rating, offers).map(|tier| {
        let points = (tier.points - rubric.base).min(room);
        room -= points;
        item(tier_reason(tier), points)
    });
    // Half points are as fine as the measurement is.
    let bonus = ((rubric.bonus * rating.strength * 2.0).round() / 2.0).min(rubric.bonus).min(room);
    let bonus = item(t!("score.bonus", strength = format!("{:.2}", rating.strength)), bonus);
    score.items.extend(tier.into_iter().chain([bonus]).filter(|item| item.points > 0.0));
}

fn leave_unearned(score: &mut Score, rubric: &Rubric, reason: String) {
    let rest = item(reason, rubric.max - sum(score));
    score.unearned.extend(Some(rest).filter(|rest| rest.points > 0.0));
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
