//! One student's grade: the grader's result, and what the course and its people add to it.

use super::Gradebook;
use super::decided::Decided;
use super::roster::Member;
use super::row::{Findings, Kind, Row, Standing, quote};
use crate::class::decisions::{Choice, Topic};
use crate::class::store::{GradingState, StoredGrade};
use grader_core::messages::{number, t};
use grader_core::report::wording;
use grader_core::result::{Report, Score};
use grader_core::score::{self, Rulings, add_line, add_marks};
use piskvorky::assignment::Assignment;

pub struct Grade {
    pub row: Row,
    /// With the final score.
    pub report: Option<Report>,
    /// The same score, also where nothing was played.
    pub score: Option<Score>,
    /// What the student is told about the files.
    pub notes: Vec<String>,
    /// The file, the line and the text of each.
    pub line_remarks: Vec<(String, u32, String)>,
}

impl Gradebook {
    /// For one who handed in nothing.
    pub fn missing(&self, member: &Member) -> Row {
        let max = self.manifest.assignments.iter().map(|it| it.rubric.max_with_marks());
        let mut row = Row::new(member, Standing::Missing, max.fold(0.0, f64::max));
        row.notes = member.notes.iter().cloned().chain(["Nothing was handed in.".into()]).collect();
        member.notes.iter().for_each(|note| row.ask(Kind::Who, note, row.max));
        (row.points, row.has_total) = (member.given.points, member.given.points.is_some());
        row.remark = member.given.remark.clone().unwrap_or_default();
        row
    }

    pub fn grade(&self, member: &Member, record: &StoredGrade) -> Grade {
        let (class, decided) = (&record.class, Decided::new(&self.decisions, record));
        let assignment = self.assignment_of(record);
        let mut row = Row::new(member, Standing::Error, class.max);
        let mut report =
            record.report.as_ref().map(|it| rescore(it, assignment, &decided, &mut row));
        row.standing = Standing::of(report.as_ref(), class.outcome);
        row.findings = report.as_ref().map(Findings::of);
        let mut notes = class.notes.clone();
        if class.handed_in.is_marked_late == Some(true) && self.late.is_none() {
            notes.insert(0, t!("class.late"));
        }
        let has_new_files = class.outdated.as_ref().is_some_and(|it| it.has_new_files);
        notes.extend(has_new_files.then(|| t!("class.outdated")));
        row.notes = [notes.as_slice(), &member.notes].concat();

        let is_zero = matches!(class.outcome, GradingState::Unbuilt | GradingState::Empty);
        let mut score = report
            .as_ref()
            .map(|it| it.score.clone())
            .or(is_zero.then(|| zero(assignment, class.max)));
        self.ask_about_submission(record, score.as_ref(), &mut row);
        if let Some(score) = &mut score {
            if let Some(assignment) = assignment.filter(|_| class.outcome != GradingState::Empty) {
                let given = decided.marks();
                let open = assignment.rubric.marks.keys().filter(|name| !given.contains_key(*name));
                row.to_mark.extend(open.map(|name| Topic::Mark { name: name.clone() }));
                add_marks(score, &assignment.rubric, &given);
            }
            score.max = class.max;
            self.charge_for_lateness(record, &decided, score, &mut row);
        }
        let score = adjust(score, member, &decided, &mut row);
        row.points = score.as_ref().map(|score| score.points);
        if row.points.is_some_and(|points| points > class.max) {
            row.ask(Kind::AboveMaximum, "The override is above the maximum.", 0.0);
        }
        self.ask_about_decisions(record, &decided, &mut row);
        settle(record, &decided, assignment.is_some(), &mut row);
        // The student is told nothing of a regrade that failed, unless their files are new.
        let is_only_old = class.outdated.is_some() && !has_new_files;
        let score = score.map(|it| Score { provisional: row.is_provisional, ..it });
        row.is_provisional |= is_only_old && !row.has_total;
        if let (Some(report), Some(score)) = (&mut report, &score) {
            report.score = score.clone();
        }
        Grade { row, report, score, notes, line_remarks: decided.line_remarks() }
    }

    /// The one that the record was scored by, if the folder has it.
    pub fn assignment_of(&self, record: &StoredGrade) -> Option<&Assignment> {
        let game = record.report.as_ref().map(|report| report.game.as_str());
        let mut all = self.manifest.assignments.iter();
        all.find(|it| game.is_none_or(|game| it.game.name() == game))
            .filter(|_| record.class.rubric == self.manifest.rubric)
    }

    fn ask_about_submission(&self, record: &StoredGrade, score: Option<&Score>, row: &mut Row) {
        let (class, rest) = (&record.class, record.class.max - score.map_or(0.0, |it| it.points));
        if let Some(outdated) = &class.outdated {
            row.error = Some(quote(&outdated.error));
            row.ask(
                Kind::Ungraded,
                "This result is old: the grader failed in the latest run.",
                rest,
            );
        } else if row.standing == Standing::Error {
            row.error = Some(quote(&class.log));
        }
        if record.report.is_none() && class.outcome != GradingState::Empty {
            row.ask(Kind::Ungraded, class.notes.last().map_or("", String::as_str), rest);
        }
        // No run tries again for one who is not in its download.
        row.error = row.error.take().filter(|_| !row.member.is_absent);
        if class.is_guess {
            row.ask(Kind::WhichFile, "No program has the demanded name, so one was guessed.", rest);
        }
        if row.member.is_absent {
            let is_old = class.settings != self.manifest.settings;
            let how = if is_old { ", and was checked under other settings" } else { "" };
            row.notes.push(format!(
                "Not in the latest download; this result is from an earlier one{how}."
            ));
        }
        row.member.notes.clone().iter().for_each(|note| row.ask(Kind::Who, note, 0.0));
    }

    fn charge_for_lateness(
        &self,
        record: &StoredGrade,
        decided: &Decided,
        score: &mut Score,
        row: &mut Row,
    ) {
        let (Some(policy), student) = (&self.late, &record.class.student) else { return };
        let moodle = self.worksheet.as_ref().and_then(|worksheet| worksheet.submitted(student));
        let mut lateness = policy.lateness(&student.slug, record.class.handed_in, moodle);
        let for_all = decided.for_all(&Topic::DaysLate).filter(|_| lateness.doubt.is_some());
        if let Some(choice) = decided.own(&Topic::DaysLate).or(for_all) {
            (lateness.days, lateness.doubt) = (choice.number as u64, None);
        }
        if let Some((text, days)) = lateness.doubt.filter(|_| score.points > 0.0) {
            row.ask(Kind::Late, text, (days as f64 * policy.cost_per_day).min(score.points));
        }
        if lateness.days > 0 {
            let line =
                t!("class.days_late", days = lateness.days, cost = number(policy.cost_per_day));
            row.notes.push(line.clone());
            add_line(score, line, -(lateness.days as f64) * policy.cost_per_day);
        }
    }

    fn ask_about_decisions(&self, record: &StoredGrade, decided: &Decided, row: &mut Row) {
        decided.ask_about_conflicts(record, row);
        decided.ask_about_changes(row);
        let given = &row.member.given;
        let counts_points = given.points.is_some() || given.remark.is_some();
        let seen = self.baselines.of(&row.member);
        if let Some(what) = seen.and_then(|seen| decided.change_since(seen, counts_points)) {
            let now = record
                .report
                .as_ref()
                .map(|it| format!(" The grader now gives {}.", number(it.score.points)));
            let text = format!(
                "The {what} has changed since the override was written.{}",
                now.unwrap_or_default()
            );
            row.ask(Kind::Changed, text, row.max);
        }
    }
}

/// The report under the teacher's rulings. What the grader leaves open goes to `row`.
fn rescore(
    stored: &Report,
    assignment: Option<&Assignment>,
    decided: &Decided,
    row: &mut Row,
) -> Report {
    let rulings = decided.rulings();
    let under = |comment| {
        let mut report = stored.clone();
        if let Some(assignment) = assignment {
            score::apply_rulings(&mut report, assignment, &Rulings { comment, ..rulings.clone() });
        }
        report
    };
    let report = under(rulings.comment);
    let (with, without) = (under(Some(true)), under(Some(false)));
    let at_stake = with.score.points - without.score.points;
    if rulings.comment.is_none() && at_stake > 0.0 {
        row.to_mark.push(Topic::Comment);
    }
    // Reading the comment is routine, unless the points are provisional for it.
    let as_read = if report.strategy_comment_is_sure { &with } else { &without };
    let routine = [t!("score.review.comment"), t!("score.review.source")];
    let lost: f64 = report.checks.iter().filter_map(|check| check.cost).sum();
    let stake =
        report.score.max - report.score.points - if report.games_followed > 0 { lost } else { 0.0 };
    for text in
        wording::review(&report).into_iter().filter(|it| !routine.iter().any(|own| own == it))
    {
        match wording::review(as_read).contains(&text) {
            true => row.ask(Kind::Unsure, text, stake),
            false => row.ask(Kind::Comment, text, at_stake),
        }
    }
    if report.score.provisional && row.questions.is_empty() {
        row.ask(Kind::Unsure, wording::unreached(&report).join(" "), stake);
    }
    (row.is_provisional, row.is_held_back) = (report.score.provisional, !report.unseen.is_empty());
    report
}

fn zero(assignment: Option<&Assignment>, max: f64) -> Score {
    let mut score = Score { max: assignment.map_or(max, |it| it.rubric.max), ..Score::default() };
    add_line(&mut score, t!("class.nothing_played"), 0.0);
    score
}

/// Adds the teacher's adjustments, and a line that leads to their total.
fn adjust(
    mut score: Option<Score>,
    member: &Member,
    decided: &Decided,
    row: &mut Row,
) -> Option<Score> {
    let given = &member.given;
    let remarks = [given.remark.as_ref(), decided.own(&Topic::Remark).map(|it| &it.text)];
    row.remark = remarks.into_iter().flatten().cloned().collect::<Vec<_>>().join("\n");
    let in_file = given.adjust.map(|number| Choice { number, ..Choice::default() });
    for Choice { number, text } in in_file.iter().chain(decided.own(&Topic::Adjust)) {
        let reason = format!("{} {text}", t!("class.adjusted")).trim_end().to_owned();
        match &mut score {
            Some(score) => add_line(score, reason, *number),
            None => {
                row.notes.push("The adjustment has no points to be added to; give a total.".into())
            }
        }
    }
    let at_desk = decided.own(&Topic::Total).map(|choice| choice.number);
    if let Some((in_file, at_desk)) = given.points.zip(at_desk).filter(|(one, other)| one != other)
    {
        let text =
            format!("Conflict over the total (the overrides: {in_file}; the desk: {at_desk}).");
        row.ask(Kind::Conflict, text, (in_file - at_desk).abs());
    } else if let Some(total) = given.points.or(at_desk) {
        let score = score.get_or_insert_with(|| Score { max: row.max, ..Score::default() });
        add_line(score, t!("class.total", points = number(total)), total - score.points);
        score.unearned.clear();
        row.has_total = true;
    }
    score
}

/// Drops the questions that a total or an agreement has answered, and sees what is left open.
fn settle(record: &StoredGrade, decided: &Decided, can_rescore: bool, row: &mut Row) {
    let rulings = decided.rulings();
    let has_rulings =
        rulings.comment.is_some() || !rulings.costs.is_empty() || !decided.marks().is_empty();
    if has_rulings && !can_rescore && record.report.is_some() {
        let text = "The desk's decisions need a new run of `grader class` before they count.";
        row.ask(Kind::Conflict, text, row.max);
    }
    let is_agreed = decided.is_agreed() && row.points.is_some();
    row.is_settled = row.has_total || is_agreed;
    if row.is_settled {
        (row.is_provisional, row.is_held_back) = (false, false);
        let stays = |kind| {
            matches!(kind, Kind::Conflict | Kind::Changed)
                || kind == Kind::AboveMaximum && !is_agreed
        };
        row.questions.retain(|question| stays(question.kind));
        row.to_mark.retain(|topic| !row.has_total && *topic != Topic::Comment);
    }
    let asks = |kind| row.questions.iter().any(|question| question.kind == kind);
    let has_open_marks = row.to_mark.iter().any(|topic| *topic != Topic::Comment);
    let has_new_files = record.class.outdated.as_ref().is_some_and(|it| it.has_new_files);
    let is_wrong_for_now =
        has_open_marks || asks(Kind::Conflict) || has_new_files && !row.has_total;
    let may_change = is_wrong_for_now || asks(Kind::Changed) || asks(Kind::Late);
    row.is_held_back |= is_wrong_for_now;
    row.is_provisional |= may_change;
}
