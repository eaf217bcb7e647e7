//! Grades Connect Four and Treblecross homework by playing it.

mod messages;
mod result;
mod subject;

fn main() {}
