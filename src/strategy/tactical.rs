//! Looking one move ahead for each side.

use crate::rules::Position;

/// The moves a tactical player picks from, ascending: those that win at once;
/// failing that, those that leave the opponent no winning reply; failing that,
/// those that block one threat; failing that, all.
pub fn tactical_moves(position: &Position) -> Vec<usize> {
    let side = position.to_move();
    let mut trial = position.clone();
    let threats: Vec<_> =
        position.open_columns().filter(|&col| position.would_win(col, side.other())).collect();
    let reach = position.board().line - 1;
    let mut is_safe = |col: usize| {
        trial.play(col).is_ok() && {
            // A move opens new wins only within a line's length of itself.
            let mut replies =
                threats.iter().copied().chain(col.saturating_sub(reach)..=col + reach);
            let loses = replies.any(|reply| trial.would_win(reply, side.other()));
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
