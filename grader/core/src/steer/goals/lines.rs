//! The goals on lines that the games share: wins on a grid, and shapes that are no win.

use super::{GoalList, LARGEST, Need};
use crate::steer::near_miss::{NearMiss, Seam};
use crate::steer::situation::Situation;
use crate::steer::target::is_vast;
use crate::steer::win::{Edge, LastMark, Trait};
use piskvorky::rules::{Board, Direction, Side};

impl GoalList<'_> {
    pub fn wins_on_a_grid(&mut self) {
        let n = self.line();
        let usual = self.boards.usual();
        let small = self.boards.all(&[(n + 1, n + 1), (n, n + 2), (n + 2, n + 1)]);
        let mixed = [&small[..], &[usual]].concat();
        let sides = Side::BOTH.map(|side| vec![Trait::Side(side)]);
        let directions = Direction::ALL.map(|direction| vec![Trait::Direction(direction)]);
        let crossed: Vec<_> =
            sides.iter().flat_map(|s| directions.iter().map(|d| vec![s[0], d[0]])).collect();

        for side in Side::BOTH {
            for direction in Direction::ALL {
                let traits = [Trait::Side(side), Trait::Direction(direction)];
                self.win(
                    &self.win_check(side, direction),
                    Need::Required,
                    &traits,
                    &[usual, small[0], usual, small[2]],
                );
            }
        }
        for edge in Edge::ALL {
            self.wins("win.edges", Trait::Touches(edge), &crossed, &mixed);
            for direction in &directions {
                self.win("win.edges", Need::Wanted, &[Trait::WalksTo(edge), direction[0]], &mixed);
            }
        }
        for across in [Edge::Left, Edge::Right] {
            for up in [Edge::Floor, Edge::Top] {
                let corner = Trait::Corner(across, up);
                self.wins("win.edges", corner, &directions, &small);
                // On a board one line tall, a wrong bound may still let a corner's diagonal through.
                // A script gets every line of the usual board anyway.
                if !self.scripted {
                    let traits = [corner, Trait::Diagonal, Trait::Extra(0), Trait::On(usual)];
                    self.win("win.edges", Need::Sought, &traits, &[usual]);
                }
            }
        }
        self.wins("win.edges", Trait::OffFloor, &directions, &[usual, small[2]]);
        for place in [LastMark::Start, LastMark::Inside, LastMark::End] {
            self.wins("win.last-mark", Trait::Last(place), &crossed, &mixed);
        }
        for (at, direction) in (1..n - 1).flat_map(|at| directions.iter().map(move |d| (at, d[0])))
        {
            self.win("win.last-mark", Need::Wanted, &[Trait::LastAt(at), direction], &mixed);
        }
        self.wins(
            "win.long",
            Trait::Extra(1),
            &[&directions[..], &sides[..]].concat(),
            &[small[0], usual],
        );
        self.win("win.long", Need::Wanted, &[Trait::Extra(2)], &[usual]);
        let tiny = self.boards.all(&[(n, n), (n - 1, n + 1), (n + 1, n - 1)]);
        self.wins("win.last-cell", Trait::FillsBoard, &sides, &tiny);

        let (tall, long) = (self.boards.near(n + 3, n), self.boards.near(n, 12));
        self.wins("win.sizes", Trait::Wide, &directions, &[small[1], long]);
        self.wins("win.sizes", Trait::Tall, &directions, &[tall, small[2]]);
        self.wins("win.sizes", Trait::PastNine, &directions, &[long]);
        // Too flat or too narrow for a diagonal, and just large enough for one.
        for board in tiny {
            self.win("win.sizes", Need::Wanted, &[Trait::On(board)], &[board]);
        }
        let (largest, widest) = (self.boards.near(LARGEST, LARGEST), self.boards.near(n, LARGEST));
        let right = Trait::Touches(Edge::Right);
        self.win("win.sizes", Need::Wanted, &[Trait::On(largest), right], &[largest]);
        for direction in &directions {
            self.win(
                "win.sizes",
                Need::Wanted,
                &[Trait::On(widest), right, direction[0]],
                &[widest],
            );
        }
        if self.scripted {
            let corner = |across| [Trait::On(largest), Trait::Corner(across, Edge::Top)];
            self.win("win.sizes", Need::Wanted, &corner(Edge::Left), &[largest]);
            self.win("win.sizes", Need::Wanted, &corner(Edge::Right), &[largest]);
            let tallest = self.boards.near(LARGEST, n);
            for direction in &directions {
                let traits = [Trait::On(tallest), Trait::Touches(Edge::Top), direction[0]];
                self.win("win.sizes", Need::Wanted, &traits, &[tallest]);
            }
            for board in [small[0], tall].into_iter().filter(|&board| board != usual) {
                self.every_line(board, true);
            }
        }
        // Against a computer, each of a vast board's hundreds of lines is made by one side only.
        let is_shared_out = is_vast(usual) && self.boards.assignment.seats().has_computer();
        self.every_line(usual, self.scripted && !is_shared_out);
    }

    pub fn near_misses(&mut self, boards: &[Board]) {
        let n = self.line();
        let mut add = |near_miss, is_required: bool| {
            let need = if is_required { Need::Required } else { Need::Wanted };
            self.add("win.near-miss", need, Situation::NearMiss(near_miss), boards);
        };
        for direction in Direction::ALL {
            let is_row = direction == Direction::Row;
            add(NearMiss::Short(direction), is_row);
            for (length, hole) in
                [n, n + 1].into_iter().flat_map(|length| (1..length - 1).map(move |h| (length, h)))
            {
                add(NearMiss::Gap { direction, length, hole }, is_row && (length, hole) == (n, 1));
            }
            let seams: &[Seam] = match direction {
                Direction::Row => &[Seam::Sides, Seam::NextRow(1), Seam::NextRow(-1)],
                Direction::Column => &[Seam::Ends],
                _ => &[Seam::Sides, Seam::Ends],
            };
            for (&seam, head) in seams.iter().flat_map(|seam| [(seam, 1), (seam, n - 1)]) {
                for ends_in_head in [false, true] {
                    let is_plainest = is_row && seam == Seam::Sides && head == 1 && !ends_in_head;
                    add(NearMiss::Wrap { direction, seam, head, ends_in_head }, is_plainest);
                }
            }
        }
    }
}
