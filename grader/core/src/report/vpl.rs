//! What Moodle's VPL reads from its evaluation script.

use super::text;
use crate::messages::number;
use crate::result::{Report, Verdict};

/// Every line is a comment, so nothing that the program printed can start one of VPL's own.
/// An incomplete check gives no grade, since VPL cannot mark one as provisional.
pub fn render(report: &Report) -> String {
    let shown = text::uncoloured(&report.for_student());
    // `>` has VPL keep a line's spaces.
    let comments = shown.lines().map(|line| format!("Comment :=>>>{line}\n"));
    let grade = format!("Grade :=>>{}\n", number(report.score.points));
    comments.chain((report.verdict != Verdict::Incomplete).then_some(grade)).collect()
}
