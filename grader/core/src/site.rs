//! `site.json`: what `grader publish` tells the grader in the browser. Both are of one version.

use crate::campaign::Budget;
use crate::judge::Demands;
use crate::messages::Language;
use piskvorky::assignment::Assignment;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Site {
    pub language: Language,
    pub assignment: Assignment,
    pub demands: Demands,
    pub budget: Budget,
    pub seed: u64,
    /// Whether the teacher has said what arguments a program gets.
    pub has_arguments: bool,
    /// The teacher's own that are not hidden, as files.
    pub fixtures: Vec<String>,
}
