//! The `grader` program, from outside.

mod check;
mod class;
mod course;
mod docs;
mod formats;
mod gradebook;
mod python;
mod replay;
#[cfg(target_os = "linux")]
mod sandbox;
mod support;
mod variants;
mod zoo;
