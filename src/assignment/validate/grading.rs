//! Mistakes in the tables that only a grader reads.

use super::{Checked, first_twins, one_line, placeholders};
use crate::assignment::{Assignment, Late, Rubric};
use crate::document::{Document, suggest};

/// What every check's id begins with.
const CATEGORIES: [&str; 8] =
    ["interface", "output", "validation", "win", "draw", "strategy", "source", "runtime"];

const MOST_POINTS: f64 = 1e6;

pub fn program(assignment: &Assignment, file: &Document) -> Checked {
    let program = &assignment.program;
    for (name, templates) in [("arguments", &program.arguments), ("answers", &program.answers)] {
        for (index, template) in templates.iter().enumerate() {
            let key = format!("program.{name}.{index}");
            one_line(file, &key, template)?;
            placeholders(file, &key, template, &["rows", "cols", "size", "starter"])?;
        }
    }
    let mut starters = vec![
        ("program.human_starts", &program.human_starts),
        ("program.computer_starts", &program.computer_starts),
        ("program.random_starts", &program.random_starts),
        ("program.two_computers", &program.two_computers),
    ];
    // A file that has no use for two humans may have given their usual word to another starter.
    if !assignment.seats().has_computer() || file.value("program.two_humans").is_some() {
        starters.push(("program.two_humans", &program.two_humans));
    }
    starters.iter().try_for_each(|(key, word)| one_line(file, key, word))?;
    match first_twins(&starters) {
        Some((a, b)) => Err(file
            .error(file.stated(&[b, a]), format!("`{a}` and `{b}` cannot be told apart"))
            .help("give each starter a word of its own, even one that the course does not use")),
        None => Ok(()),
    }
}

pub fn limits(assignment: &Assignment, file: &Document) -> Checked {
    let limits = &assignment.limits;
    file.within("source.long_function", assignment.source.long_function, 1..=100_000)?;
    file.within("limits.move_seconds", limits.move_seconds, 0.01..=3600.0)?;
    file.within("limits.check_seconds", limits.check_seconds, 0.1..=86_400.0)?;
    file.within("limits.memory_mb", limits.memory_mb, 16..=1_048_576)?;
    file.within("limits.output_kb", limits.output_kb, 1..=16_384)?;
    file.within("limits.processes", limits.processes, 1..=4096)?;
    file.within("limits.file_mb", limits.file_mb, 0..=65_536)
}

/// Without `checks`, only a name's category can be known.
pub fn check_names(assignment: &Assignment, file: &Document, checks: Option<&[&str]>) -> Checked {
    let mut known = CATEGORIES.to_vec();
    for id in checks.into_iter().flatten() {
        known.extend(id.match_indices('.').map(|(end, _)| &id[..end]).chain([*id]));
    }
    known.sort_unstable();
    known.dedup();
    let severities = assignment.severity.keys().map(|name| ("severity", name));
    let deductions = assignment.rubric.deduct.keys().map(|name| ("rubric.deduct", name));
    for (table, name) in severities.chain(deductions) {
        let category = name.split('.').next().unwrap_or_default();
        let (unknown, what, choices) = if !CATEGORIES.contains(&category) {
            (category, "category", CATEGORIES.to_vec())
        } else if checks.is_some() && !known.contains(&name.as_str()) {
            let alike = known.iter().copied().filter(|id| id.starts_with(category));
            (name.as_str(), "check", alike.collect())
        } else {
            continue;
        };
        return Err(file
            .error(
                &format!("{table}.{name}"),
                format!("unknown {what} `{}`", unknown.escape_debug()),
            )
            .help(suggest(unknown, &choices)));
    }
    Ok(())
}

pub fn late(late: &Late, file: &Document) -> Checked {
    file.within("late.cost_per_day", late.cost_per_day, 0.0..=MOST_POINTS)
}

pub fn rubric(rubric: &Rubric, file: &Document) -> Checked {
    file.within("rubric.base", rubric.base, 0.0..=MOST_POINTS)?;
    file.within("rubric.max", rubric.max, 0.0..=MOST_POINTS)?;
    if rubric.base > rubric.max {
        let cause = format!("the base of {} is above the most, {}", rubric.base, rubric.max);
        return Err(file
            .error(file.stated(&["rubric.base", "rubric.max"]), cause)
            .help("set both `base` and `max`"));
    }
    rubric.deduct.iter().try_for_each(|(name, &points)| {
        file.within(&format!("rubric.deduct.{name}"), points, 0.0..=MOST_POINTS)
    })?;
    for (name, &points) in &rubric.cap {
        let key = format!("rubric.cap.{name}");
        if !CATEGORIES.contains(&name.as_str()) {
            let cause = format!("unknown category `{}`", name.escape_debug());
            return Err(file.error(&key, cause).help(suggest(name, &CATEGORIES)));
        }
        file.within(&key, points, 0.0..=MOST_POINTS)?;
    }
    file.within("rubric.bonus", rubric.bonus, 0.0..=MOST_POINTS)?;
    for (name, mark) in &rubric.marks {
        let key = format!("rubric.marks.{name}");
        one_line(file, &key, name)?;
        file.within(&format!("{key}.points"), mark.points, 0.01..=MOST_POINTS)?;
        for (index, remark) in mark.remarks.iter().enumerate() {
            let key = format!("{key}.remarks.{index}.points");
            file.within(&key, remark.points, 0.0..=mark.points)?;
        }
    }
    rubric.tiers.iter().enumerate().try_for_each(|(index, tier)| {
        let key = |name| format!("rubric.tiers.{index}.{name}");
        file.within(&key("points"), tier.points, rubric.base..=rubric.max)?;
        file.within(&key("strength"), tier.strength, 0.0..=1.0)
    })
}
