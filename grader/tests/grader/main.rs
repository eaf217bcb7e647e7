//! The `grader` program, from outside.

mod course;
