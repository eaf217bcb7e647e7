//! Treblecross, solved by Sprague-Grundy values.
//!
//! A mark within two cells of another hands over the win, so the game is
//! played on the runs of other, safe cells, and whoever has none left loses.
//! The runs do not affect each other: a position is lost exactly when the XOR
//! of their values is 0.

use crate::rules::Position;
use crate::strategy::{Analysis, Value};
use std::ops::Range;

/// How far a mark makes cells unsafe, on each side.
const SHADOW: usize = 2;

/// The values of runs by their length, as far as they were needed.
#[derive(Default)]
pub struct Grundy(Vec<usize>);

impl Grundy {
    /// Solves a game that is not over.
    pub fn solve(&mut self, position: &Position) -> Analysis {
        let open = || position.open_columns();
        if position.board().cols < position.board().line {
            return Analysis { value: Value::Draw, best: open().collect() };
        }
        let mut best: Vec<_> =
            open().filter(|&col| position.would_win(col, position.to_move())).collect();
        if best.is_empty() {
            best = self.moves_to_zero(&safe_runs(position));
        }
        if best.is_empty() {
            return Analysis { value: Value::Loss, best: open().collect() };
        }
        Analysis { value: Value::Win, best }
    }

    fn moves_to_zero(&mut self, runs: &[Range<usize>]) -> Vec<usize> {
        let total = runs.iter().fold(0, |total, run| total ^ self.value(run.len()));
        let leaves_zero = |run: &Range<usize>, col: usize| {
            self.after_mark(run.len(), col - run.start) == total ^ self.0[run.len()]
        };
        runs.iter().flat_map(|run| run.clone().filter(|&col| leaves_zero(run, col))).collect()
    }

    /// The least value that no move in a run of that length reaches.
    fn value(&mut self, length: usize) -> usize {
        for next in self.0.len()..=length {
            let mut reached = vec![false; next + 1];
            for offset in 0..next.div_ceil(2) {
                if let Some(seen) = reached.get_mut(self.after_mark(next, offset)) {
                    *seen = true;
                }
            }
            self.0.push(reached.iter().take_while(|&&seen| seen).count());
        }
        self.0[length]
    }

    fn after_mark(&self, length: usize, offset: usize) -> usize {
        self.0[offset.saturating_sub(SHADOW)] ^ self.0[(length - 1 - offset).saturating_sub(SHADOW)]
    }
}

fn safe_runs(position: &Position) -> Vec<Range<usize>> {
    let cols = position.board().cols;
    let mut runs = Vec::new();
    let mut start = 0;
    for mark in (0..cols).filter(|&col| !position.has_room(col)) {
        runs.push(start..mark.saturating_sub(SHADOW));
        start = mark + SHADOW + 1;
    }
    runs.push(start..cols);
    runs.retain(|run| !run.is_empty());
    runs
}

#[cfg(test)]
mod tests {
    use super::Grundy;

    #[test]
    fn values_match_oeis_a071426() {
        let folder = std::env::var("PISKVORKY_DATA").unwrap_or_else(|_| "../shared/data".into());
        let Ok(published) = std::fs::read_to_string(format!("{folder}/A071426.txt")) else {
            return eprintln!("skipped: no A071426.txt in {folder}; set PISKVORKY_DATA");
        };
        let numbers: Vec<usize> =
            published.split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert!(numbers.len() >= 200);
        let mut grundy = Grundy::default();
        for pair in numbers.chunks(2) {
            assert_eq!(grundy.value(pair[0]), pair[1], "length {}", pair[0]);
        }
    }
}
