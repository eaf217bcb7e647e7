//! A bound on the score that needs no search.
//!
//! The side that has just moved, the follower, can answer each move in the
//! same column. That splits the free cells into pairs, of which it gets the
//! upper one. A column with an odd number of free cells has its lowest left
//! over; those are answered with each other, and are all counted as the
//! mover's. If the mover has no line even so, it cannot win.

use super::shape::{Shape, lines};
use super::word::Word;

/// The most that the side to move can score, if following up holds it to a
/// draw or less. `threats` are the follower's, and none of them is playable.
#[inline(always)]
pub fn ceiling<S: Shape>(
    shape: S,
    own: S::Word,
    taken: S::Word,
    threats: S::Word,
    free: i32,
) -> Option<i32> {
    let mut upper = shape.top_parity();
    if free % 2 == 1 {
        // The cells pair up only if a threat cuts an odd number of them off its column.
        let odd_threats = threats & !upper;
        if !odd_threats.any() {
            return None;
        }
        upper = upper ^ shape.column(odd_threats.first() / shape.stride());
    }
    // The game ends at a threat that the follower is sure to get.
    let reachable = shape.up_to(threats & upper);
    let open = reachable & !taken;
    let claimed = open & upper & !shape.playable(taken);
    let mover = own | (open ^ claimed);
    let follower = (own ^ taken) | claimed;

    let mut mover_lines = lines(mover, 1);
    let mut follower_lines = S::Word::ZERO;
    for step in [shape.stride() - 1, shape.stride(), shape.stride() + 1] {
        let followers = lines(follower, step);
        // A line right above one of the follower's comes too late.
        mover_lines = mover_lines | (lines(mover, step) & !(followers << 1));
        follower_lines = follower_lines | followers;
    }
    if mover_lines.any() {
        None
    } else if follower_lines.any() {
        Some(-1 - (shape.cells() ^ reachable).count() as i32 / 2)
    } else {
        Some(0)
    }
}
