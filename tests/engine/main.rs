//! The engine and the `piskvorky` program, from outside.

mod assignment;
mod corpus;
mod game;
mod replay;
mod rules;
mod saved_files;
mod seeds;
mod solvers;
mod support;
