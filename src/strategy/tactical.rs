//! Looking one move ahead for each side.

use crate::rules::Position;

/// The moves a tactical player picks from, ascending: those that win at once;
/// failing that, those that leave the opponent no winning reply; failing that,
/// those that block one threat; failing that, all.
pub fn tactical_moves(position: &Position) -> Vec<usize> {
    let side = position.to_move();
    let lines_of = |side| position.open_moves().filter(move |&it| position.would_win(it, side));
    let wins: Vec<_> = lines_of(side).collect();
    if !wins.is_empty() {
        return wins;
    }
    let threats: Vec<_> = lines_of(side.other()).collect();
    let mut trial = position.clone();
    let is_safe = |&played: &usize| {
        position.outcome().is_none()
            && threats.iter().all(|&threat| threat == played)
            && !trial.would_offer_line(played)
    };
    let safe: Vec<_> = position.open_moves().filter(is_safe).collect();
    [safe, threats]
        .into_iter()
        .find(|moves| !moves.is_empty())
        .unwrap_or_else(|| position.open_moves().collect())
}
