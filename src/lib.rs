//! A deterministic engine for console games of lines: Connect Four on any board,
//! Treblecross, and tic-tac-toe up to gomoku.

pub mod assignment;
pub mod chance;
mod cli;
pub mod console;
#[doc(hidden)]
pub mod decoding;
pub mod dialogue;
mod document;
pub mod fixture;
mod games;
pub mod notation;
pub mod rules;
pub mod session;
pub mod sitting;
pub mod strategy;

#[doc(hidden)]
pub use cli::{play_watched, run_command_line};
pub use document::FileError;
