//! Looking one move ahead for each side.

use crate::rules::Position;

/// The moves a tactical player picks from, ascending: those that win at once;
/// failing that, those that leave the opponent no winning reply; failing that,
/// those that block one threat; failing that, all.
pub fn tactical_moves(position: &Position) -> Vec<usize> {
    let side = position.to_move();
    let mut trial = position.clone();
    let mut is_safe = |col: usize| {
        trial.play(col).is_ok() && {
            let loses = trial.open_columns().any(|reply| trial.would_win(reply, side.other()));
            trial.undo();
            !loses
        }
    };
    let preferences: [&mut dyn FnMut(usize) -> bool; 3] =
        [&mut |col| position.would_win(col, side), &mut is_safe, &mut |col| {
            position.would_win(col, side.other())
        }];
    preferences
        .into_iter()
        .map(|wanted| position.open_columns().filter(|&col| wanted(col)).collect::<Vec<_>>())
        .find(|moves| !moves.is_empty())
        .unwrap_or_else(|| position.open_columns().collect())
}
