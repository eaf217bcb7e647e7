//! One student on one screen. A button or a form names its topic in `data-topic`, and the
//! page's script turns that into a decision.

use super::pages::topic_json;
use super::state::Desk;
use crate::class::decisions::{Choice, Topic, in_force};
use crate::class::gradebook::row::Kind;
use crate::class::gradebook::{Grade, source};
use crate::class::store::{self, SourceFile, StoredGrade};
use grader_core::messages::number;
use grader_core::report::{html, visible, wording};
use grader_core::result::{Report, Status};
use maud::{Markup, html};
use piskvorky::assignment::Mark;

/// So many remarks have a key, from 1 to 9.
const KEYS: usize = 9;
/// So many earlier remarks are offered again.
const OFFERED: usize = 30;

struct Screen<'a> {
    desk: &'a Desk,
    record: &'a StoredGrade,
    grade: Grade,
}

pub fn render(desk: &Desk, place: usize, record: &StoredGrade) -> Markup {
    let grade = Grade {
        row: desk.rows[place].clone(),
        ..desk.book.grade(&desk.book.members[place], record)
    };
    let (screen, files) =
        (Screen { desk, record, grade }, store::read_sources(&desk.folder, &record.class.student));
    let Grade { row, report, score, line_remarks, .. } = &screen.grade;
    html! {
        section #work tabindex="0" aria-label="Points and decisions" {
            h1 { (visible::line(&row.member.title())) }
            @match score {
                Some(score) => (html::points(score)),
                None => p.grade { "No points yet" },
            }
            @for question in &row.questions {
                p.question { b { (question.kind.title()) ". " } (visible::lines(&question.text)) }
            }
            @let is_asked = |note: &&String| row.questions.iter().any(|it| it.text == **note);
            (html::list(&row.notes.iter().filter(|note| !is_asked(note)).chain(&row.error).collect::<Vec<_>>()))
            @if !record.class.log.is_empty() { pre tabindex="0" { (visible::lines(&record.class.log)) } }
            (screen.marking())
            (screen.adjustments())
            @if let Some(report) = report { (screen.findings(report)) }
        }
        section #code tabindex="0" aria-label="Source" {
            @if files.is_empty() {
                p { "No source is kept for this student." }
            } @else {
                (screen.line_form(&files))
                (source::render(&files, report.as_ref(), desk.book.assignment_of(record), line_remarks))
            }
        }
    }
}

impl Screen<'_> {
    fn choice(&self, topic: &Topic) -> Option<&Choice> {
        let standing = self.desk.book.decisions.about(Some(&self.record.class.student));
        let (_, choice) = in_force(standing.get(topic)?)?;
        Some(choice).filter(|_| !self.grade.row.to_mark.contains(topic))
    }

    /// With a `key`, it moves on once nothing is left to do for this student.
    fn button(&self, topic: &Topic, choice: &Choice, key: Option<String>, label: &str) -> Markup {
        html! {
            button type="button" data-topic=(topic_json(topic)) data-number=(choice.number) data-text=(choice.text)
                data-key=[&key] aria-pressed=(self.choice(topic) == Some(choice) && (*topic != Topic::Agreed || self.grade.row.is_settled)) {
                @if let Some(key) = &key { kbd { (key) } " " }
                (visible::line(label))
            }
        }
    }

    /// An empty form takes the decision back.
    fn form(&self, topic: &Topic, number_label: Option<&str>, text_label: Option<&str>) -> Markup {
        let now = self.choice(topic);
        html! {
            form.controls data-topic=(topic_json(topic)) {
                @if let Some(label) = number_label {
                    label { (label) " " input name="number" inputmode="decimal" size="4" autocomplete="off" value=[now.map(|it| it.number)]; }
                }
                @if let Some(label) = text_label {
                    label.wide { (label) " " input name="text" list="remarks" autocomplete="off" value=[now.map(|it| &it.text)]; }
                }
                button { "Save" }
            }
        }
    }

    fn marking(&self) -> Markup {
        let (row, report) = (&self.grade.row, self.grade.report.as_ref());
        let number_of = |number| Choice { number, ..Choice::default() };
        let standing = self.desk.book.decisions.about(Some(&self.record.class.student));
        let marks = self.desk.book.assignment_of(self.record).map(|it| &it.rubric.marks);
        let marks: Vec<_> = marks
            .into_iter()
            .flatten()
            .map(|(name, mark)| (Topic::Mark { name: name.clone() }, name, mark))
            .collect();
        let keyed = marks.iter().position(|(topic, ..)| row.to_mark.contains(topic)).unwrap_or(0);
        html! {
            @if row.points.is_some() {
                p { (self.button(&Topic::Agreed, &number_of(1.0), Some("a".into()), "Agree with these points")) }
            }
            @if row.to_mark.contains(&Topic::Comment) || standing.contains_key(&Topic::Comment) {
                fieldset #comment {
                    legend { "Does a comment explain the strategy?" }
                    @match report.and_then(|it| it.strategy_comment.as_ref()) {
                        Some(comment) => blockquote { (visible::lines(comment)) },
                        None => p { "The grader found none." },
                    }
                    p { (wording::strategy(report.and_then(|it| it.strategy.as_ref()))) }
                    (self.button(&Topic::Comment, &number_of(1.0), Some("y".into()), "Yes")) " "
                    (self.button(&Topic::Comment, &number_of(0.0), Some("n".into()), "No"))
                }
            }
            @for (index, (topic, name, mark)) in marks.iter().enumerate() {
                fieldset.mark {
                    legend { (visible::line(name)) ", up to " (number(mark.points)) }
                    @for (place, choice) in self.offers(topic, mark).iter().enumerate() {
                        @let key = (index == keyed && place < KEYS).then(|| (place + 1).to_string());
                        (self.button(topic, choice, key, format!("{} (+{})", choice.text, number(choice.number)).trim_start())) " "
                    }
                    (self.form(topic, Some("Points"), Some("Remark")))
                }
            }
        }
    }

    /// The rubric's remarks, or all, half and none of the points; then those that people have added.
    fn offers(&self, topic: &Topic, mark: &Mark) -> Vec<Choice> {
        let mut offers: Vec<Choice> = mark
            .remarks
            .iter()
            .map(|it| Choice { number: it.points, text: it.text.clone() })
            .collect();
        if offers.is_empty() {
            offers.extend(
                [1.0, 0.5, 0.0]
                    .map(|share| Choice { number: share * mark.points, text: String::new() }),
            );
        }
        let earlier = self.desk.book.decisions.all.iter().filter(|it| it.topic == *topic);
        for choice in earlier.filter_map(|it| it.choice.as_ref()) {
            if offers.len() < OFFERED && choice.number <= mark.points && !offers.contains(choice) {
                offers.push(choice.clone());
            }
        }
        offers
    }

    fn adjustments(&self) -> Markup {
        let row = &self.grade.row;
        let standing = self.desk.book.decisions.about(Some(&self.record.class.student));
        let is_in_use = [Topic::Adjust, Topic::Total, Topic::Remark, Topic::DaysLate]
            .iter()
            .any(|it| standing.contains_key(it));
        let is_needed = row.questions.iter().any(|it| !matches!(it.kind, Kind::Comment));
        let mut remarks: Vec<&str> = Vec::new();
        for choice in self.desk.book.decisions.all.iter().rev().filter_map(|it| it.choice.as_ref())
        {
            if remarks.len() < OFFERED
                && !choice.text.is_empty()
                && !remarks.contains(&&*choice.text)
            {
                remarks.push(&choice.text);
            }
        }
        html! {
            details #adjust open[is_in_use || is_needed] {
                summary { kbd { "r" } " Remark, adjustment or total" }
                (self.form(&Topic::Remark, None, Some("Remark for the student")))
                (self.form(&Topic::Adjust, Some("Add or take off"), Some("For")))
                (self.form(&Topic::Total, Some("Total"), None))
                @if self.desk.book.has_late_policy() { (self.form(&Topic::DaysLate, Some("Days late"), None)) }
            }
            datalist #remarks { @for remark in remarks { option value=(remark) {} } }
        }
    }

    fn findings(&self, report: &Report) -> Markup {
        let has_failed = |id: &str| {
            let mut stored =
                self.record.report.iter().flat_map(|it| &it.checks).chain(&report.checks);
            stored.any(|check| check.id == id && check.status == Status::Fail)
        };
        let can_price = self.desk.book.assignment_of(self.record).is_some();
        html! {
            @for check in wording::findings(&report.checks) {
                div data-check=(check.id) {
                    (html::finding(check))
                    @if can_price && has_failed(&check.id) {
                        @let topic = Topic::Cost { check: check.id.clone() };
                        .price {
                            (self.button(&topic, &Choice::default(), None, "Forgive for this student"))
                            (self.form(&topic, Some("Cost for this student"), None))
                        }
                    }
                }
            }
            (html::list(&wording::unreached(report)))
            p { (wording::totals(report)) " " (wording::strategy(report.strategy.as_ref())) }
        }
    }

    fn line_form(&self, files: &[SourceFile]) -> Markup {
        html! {
            form #line-remark .controls {
                select name="file" aria-label="File" hidden[files.len() == 1] {
                    @for file in files { option value=(file.name) { (visible::line(&file.name)) } }
                }
                label { kbd { "l" } " Line " input name="line" type="number" min="1" required; }
                label.wide { "Remark " input name="text" list="remarks" autocomplete="off"; }
                button { "Save" }
            }
        }
    }
}
