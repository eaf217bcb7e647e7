//! A deterministic engine for two console games: falling noughts and crosses
//! (Connect Four on any board) and one-dimensional noughts and crosses
//! (Treblecross).

pub mod assignment;
pub mod chance;
mod cli;
pub mod console;
pub mod dialogue;
mod document;
pub mod fixture;
pub mod rules;
pub mod session;
pub mod strategy;

#[doc(hidden)]
pub use cli::run_command_line;
pub use document::FileError;
