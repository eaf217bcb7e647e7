//! The engine and the `piskvorky` program, from outside.

mod assignment;
mod corpus;
mod dialogue;
mod drawing;
mod game;
mod layering;
mod levels;
mod mistakes;
mod notations;
mod older_files;
mod replay;
mod rules;
mod saved_files;
mod seeds;
mod showing;
mod solvers;
mod support;
mod tictactoe;
mod two_humans;
