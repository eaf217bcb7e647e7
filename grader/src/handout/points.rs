//! The rubric, as the grader will apply it.

use super::by_players;
use super::markdown::{Page, code};
use grader_core::games::rating_scale;
use grader_core::messages::{number, t};
use grader_core::result::Category;
use grader_core::score::UNFINISHED_SHARE;
use piskvorky::assignment::{Assignment, Rubric, Severity, Tier};
use piskvorky::strategy::{Level, Solver};

pub fn points(page: &mut Page, assignment: &Assignment) {
    let rubric = &assignment.rubric;
    page.heading(2, &t!("handout.points.title"));
    page.paragraph(&t!(
        by_players(assignment, "handout.points.base", "handout.points.base_two_humans"),
        base = number(rubric.base),
        max = number(rubric.max)
    ));
    if let Some(scale) = rating_scale(assignment) {
        for_play(page, rubric);
        if rubric.bonus > 0.0 && !Solver::supports(scale.main_board) {
            page.paragraph(&t!("handout.points.tactics_only"));
        }
    } else if rubric.max > rubric.base {
        page.paragraph(&t!("handout.points.unmeasured"));
    }
    for (name, mark) in &rubric.marks {
        page.paragraph(&t!(
            "handout.points.marks",
            points = number(mark.points),
            name = code(name)
        ));
    }
    if let Some(late) = &assignment.late {
        let (deadline, cost) =
            (late.deadline.as_str().replace('T', " "), number(late.cost_per_day));
        let grace = (late.grace_minutes > 0)
            .then(|| format!(" {}", t!("handout.points.grace", minutes = late.grace_minutes)));
        let rule = t!("handout.points.late", deadline = deadline, cost = cost);
        page.paragraph(&(rule + &grace.unwrap_or_default()));
    }
    page.paragraph(&t!("handout.points.deductions", most = number(rubric.base * UNFINISHED_SHARE)));
    let rows = Category::ALL
        .into_iter()
        .filter(|&it| it != Category::Strategy || assignment.seats().has_computer())
        .flat_map(|category| deductions(rubric, category.name()));
    page.table(&t!("handout.points.header"), rows);
    page.list(assignment.severity.iter().map(|(check, severity)| match severity {
        Severity::Warn => t!("handout.points.warn", check = code(check)),
        Severity::Off => t!("handout.points.off", check = code(check)),
        _ => t!("handout.points.fail", check = code(check)),
    }));
}

fn for_play(page: &mut Page, rubric: &Rubric) {
    if !rubric.tiers.is_empty() {
        page.paragraph(&t!("handout.points.tiers"));
        let mut tiers: Vec<_> = rubric.tiers.iter().collect();
        tiers.sort_by(|one, other| one.points.total_cmp(&other.points));
        let rows = tiers.into_iter().map(|tier| [demands(tier), number(tier.points)]);
        page.table(&t!("handout.points.tier_header"), rows);
    }
    if rubric.bonus > 0.0 {
        page.paragraph(&t!("handout.points.bonus", bonus = number(rubric.bonus)));
    }
}

fn demands(tier: &Tier) -> String {
    let play = match tier.level {
        Level::Random => t!("handout.tier.random"),
        Level::Tactical => t!("handout.tier.tactical"),
        Level::Strong => t!("handout.tier.strong"),
        _ => t!("handout.tier.perfect"),
    };
    let demands = [
        Some(play),
        (tier.strength > 0.0).then(|| t!("handout.points.strength", strength = tier.strength)),
        tier.comment.then(|| t!("score.tier.comment")),
        tier.two_computers.then(|| t!("score.tier.two_computers")),
    ];
    demands.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A category's row, and one for each of its checks that has a price of its own.
fn deductions(rubric: &Rubric, category: &str) -> Vec<[String; 3]> {
    let name = format!("{}: {}", code(category), t!(&format!("handout.category.{category}")));
    let cap = rubric.cap.get(category).copied().map(number).unwrap_or_default();
    let mut rows = vec![[name, number(rubric.deduction(category)), cap]];
    let own = rubric.deduct.iter().filter(|(id, _)| id.starts_with(&format!("{category}.")));
    rows.extend(own.map(|(id, &points)| [code(id), number(points), String::new()]));
    rows
}
