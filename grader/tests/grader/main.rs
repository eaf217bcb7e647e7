//! The `grader` program, from outside.

mod architecture;
mod check;
mod class;
mod course;
mod dialogue;
mod discovery;
mod docs;
mod formats;
mod games;
mod gradebook;
mod handout;
mod helpers;
mod learn;
mod python;
mod replay;
mod reports;
#[cfg(target_os = "linux")]
mod sandbox;
mod support;
mod time;
mod variants;
mod whole_program;
