//! Turns what was observed into checks. Nothing here starts a process.

pub mod functions;
pub mod source;
mod source_style;
