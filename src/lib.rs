//! A deterministic engine for two console games: falling noughts and crosses
//! (Connect Four on any board) and one-dimensional noughts and crosses
//! (Treblecross).

pub mod assignment;
pub mod chance;
pub mod dialogue;
pub mod rules;
pub mod strategy;
