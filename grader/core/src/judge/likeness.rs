//! What the missed wins have in common, and the noticed ones lack.

use super::catalogue::directions;
use super::evidence::size;
use crate::messages::t;
use crate::result::Share;
use crate::steer::seat_name;
use crate::steer::{Edge, LastMark, Trait, Win};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Direction, Seats, Side};

const MOST_TRAITS: usize = 3;

/// The traits of every missed win that rule out the most noticed ones, the most telling first.
pub fn shared_traits(missed: &[Win], won: &[Win]) -> Vec<Trait> {
    let Some(first) = missed.first() else { return Vec::new() };
    let mut shared = candidates(first);
    shared.retain(|&shared| missed.iter().all(|win| win.has(shared)));
    let mut alike: Vec<_> = won.iter().collect();
    let mut chosen = Vec::new();
    // A single example has many traits by chance.
    while chosen.len() < MOST_TRAITS.min(missed.len() + 1) {
        let left = |candidate: &Trait| alike.iter().filter(|win| win.has(*candidate)).count();
        // One game's own board and line rule out nearly everything, and explain nothing.
        let (particular, general): (Vec<_>, Vec<_>) =
            shared.iter().partition(|t| matches!(t, Trait::On(_) | Trait::Is(_)));
        let best = [general, particular].into_iter().find_map(|traits: Vec<Trait>| {
            traits.into_iter().filter(|candidate| left(candidate) < alike.len()).min_by_key(left)
        });
        let Some(best) = best else { break };
        alike.retain(|win| win.has(best));
        chosen.push(best);
    }
    chosen
}

/// How many kinds of win never work. A kind is a side, a direction, and the place of the last
/// mark in the line. It is lost if its side, its direction, both together or its place was
/// missed and never seen to work. A single line that is missed by chance thus changes nothing.
pub fn lost_kinds(assignment: &Assignment, missed: &[Win], won: &[Win]) -> Share {
    let never_works = |traits: &[Trait]| {
        // A full board ends any game, and a long line holds several kinds at once.
        let is_plain = |win: &Win| !win.has(Trait::FillsBoard) && !win.has(Trait::Long);
        let fits = |win: &Win| is_plain(win) && traits.iter().all(|&wanted| win.has(wanted));
        missed.iter().any(fits) && !won.iter().any(fits)
    };
    let mut share = Share { lost: 0, of: 0 };
    let directions = directions(assignment);
    let marks_fall = assignment.graded_board(usize::MAX, usize::MAX).depth() > 1;
    for (side, &direction) in Side::BOTH
        .into_iter()
        .flat_map(|side| directions.iter().map(move |direction| (side, direction)))
    {
        let places: &[_] = match direction {
            Direction::Column if marks_fall => &[LastMark::End],
            _ => &[LastMark::Start, LastMark::Inside, LastMark::End],
        };
        let (side, direction) = (Trait::Side(side), Trait::Direction(direction));
        for &place in places {
            let groups: [&[Trait]; 4] =
                [&[side], &[direction], &[side, direction], &[Trait::Last(place)]];
            share.lost += usize::from(groups.into_iter().any(never_works));
            share.of += 1;
        }
    }
    share
}

/// The plainest first, as the first of equals is chosen.
fn candidates(win: &Win) -> Vec<Trait> {
    let mut traits =
        vec![Trait::Direction(win.line.direction), Trait::Diagonal, Trait::Side(win.side)];
    traits.extend([Trait::Long, Trait::FillsBoard]);
    traits.extend(Edge::ALL.map(Trait::Touches));
    traits.extend(Edge::ALL.map(Trait::WalksTo));
    let places = [LastMark::Start, LastMark::Inside, LastMark::End];
    traits.extend(places.map(Trait::Last).into_iter().chain(places.map(Trait::LastNot)));
    traits.extend([
        Trait::OffFloor,
        Trait::PastNine,
        Trait::Wide,
        Trait::Tall,
        Trait::On(win.board),
        Trait::Is(win.line),
    ]);
    traits
}

pub fn describe(traits: &[Trait], seats: Seats) -> String {
    let edge = |edge| match edge {
        Edge::Left => t!("trait.edge.left"),
        Edge::Right => t!("trait.edge.right"),
        Edge::Floor => t!("trait.edge.floor"),
        Edge::Top => t!("trait.edge.top"),
    };
    let place = |place| match place {
        LastMark::Start => t!("trait.place.start"),
        LastMark::Inside => t!("trait.place.inside"),
        LastMark::End => t!("trait.place.end"),
    };
    let clauses = traits.iter().filter_map(|&shared| {
        Some(match shared {
            Trait::Side(side) => t!(&format!("trait.{}", seat_name(seats, side))),
            Trait::Direction(Direction::Row) => t!("trait.row"),
            Trait::Direction(Direction::Column) => t!("trait.column"),
            Trait::Direction(Direction::DiagonalUp) => t!("trait.rising"),
            Trait::Direction(Direction::DiagonalDown) => t!("trait.falling"),
            Trait::Diagonal => t!("trait.diagonal"),
            Trait::Touches(at) => t!("trait.touches", edge = edge(at)),
            Trait::WalksTo(at) => t!("trait.walks_to", edge = edge(at)),
            Trait::OffFloor => t!("trait.off_floor"),
            Trait::Last(at) => t!("trait.last", place = place(at)),
            Trait::LastNot(at) => t!("trait.last_not", place = place(at)),
            Trait::Long => t!("trait.long"),
            Trait::Wide => t!("trait.wide"),
            Trait::Tall => t!("trait.tall"),
            Trait::PastNine => t!("trait.past_nine"),
            Trait::FillsBoard => t!("trait.fills_board"),
            Trait::On(board) => t!("trait.on", size = size(board)),
            Trait::Is(_) => t!("trait.same_line"),
            Trait::Corner(..) | Trait::LastAt(_) | Trait::Extra(_) => return None,
        })
    });
    clauses.collect::<Vec<_>>().join("; ")
}
