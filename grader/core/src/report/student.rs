//! What a student may see of a result.

use crate::messages::t;
use crate::result::{Category, Report};

impl Report {
    /// The report without what is meant for a teacher, and without what its hidden checks
    /// would reveal. Their ids, statuses and points stay, so the grade still adds up.
    pub fn for_student(&self) -> Report {
        let mut report = Report { is_for_student: true, ..self.clone() };
        for for_the_teacher in [&mut report.review, &mut report.score.review, &mut report.notes] {
            for_the_teacher.clear();
        }
        for check in report.checks.iter_mut().filter(|check| check.hidden) {
            check.message = t!("report.hidden");
            (check.hint, check.location, check.evidence) = (None, None, None);
            for item in &mut report.score.items {
                if item.check.as_ref() == Some(&check.id) {
                    item.reason = format!("{}: {}", check.id, check.message);
                }
            }
            match (check.category, &mut report.strategy) {
                (Category::Strategy, Some(rating)) => rating.example = None,
                // The picture of the lines tried would show the failing case.
                (Category::Win, _) => report.coverage.clear(),
                _ => {}
            }
        }
        report
    }
}
