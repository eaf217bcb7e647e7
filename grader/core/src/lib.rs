//! The grader from plan to report. It knows no process, thread, clock or file: a host gives it
//! a [`play::Subject`] to run and a [`play::Machine`] to run it on.
//!
//! This is no public API. It changes with every release of `piskvorky-grader`.

pub mod campaign;
pub mod discover;
pub mod examine;
pub mod games;
pub mod judge;
pub mod learn;
pub mod letters;
pub mod messages;
pub mod observations;
pub mod observe;
pub mod play;
pub mod python;
pub mod rating;
pub mod record;
pub mod report;
pub mod result;
pub mod score;
pub mod site;
pub mod steer;
pub mod timing;
