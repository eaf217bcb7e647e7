//! The `grader` program, from outside.

mod course;
mod support;
mod zoo;
