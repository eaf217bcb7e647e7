//! The `grader` program, from outside.

mod adjustments;
mod architecture;
mod check;
mod class;
mod course;
mod desk;
mod dialogue;
mod discovery;
mod docs;
mod examples;
mod formats;
mod games;
mod gradebook;
mod handout;
mod helpers;
mod intake;
mod learn;
mod platforms;
mod publish;
mod python;
mod replay;
mod reports;
mod runs;
#[cfg(target_os = "linux")]
mod sandbox;
mod shuffled_runs;
mod support;
#[cfg(target_os = "linux")]
mod systems;
mod time;
mod variants;
mod whole_program;
