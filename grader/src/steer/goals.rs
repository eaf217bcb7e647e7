//! Everything a check tries to bring about.

use super::mischief::{Burst, Fumble};
use super::near_miss::{NearMiss, Seam};
use super::situation::Situation;
use super::win::{Edge, LastMark, Trait};
use crate::observe::Sizing;
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Cell, Direction, Side};

/// How much a goal matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Its check passes only once this has been seen.
    Required,
    /// Tried as hard, but a computer that never varies may rule it out.
    Sought,
    /// A finer case, which catches rarer faults.
    Wanted,
    /// One of a board's many lines.
    Line,
}

#[derive(Clone, Debug)]
pub struct Goal {
    pub check: String,
    pub situation: Situation,
    pub need: Need,
    /// Whether it shows one of the commonest faults, which a short check must not miss.
    pub is_basic: bool,
    /// The boards to try it on, in turn.
    pub boards: Vec<Board>,
}

/// The boards that a program can be made to play on.
#[derive(Clone, Copy)]
pub struct Boards<'a> {
    pub assignment: &'a Assignment,
    pub sizing: Sizing,
}

impl Boards<'_> {
    /// The nearest to that size.
    pub fn near(self, rows: usize, cols: usize) -> Board {
        self.sizing.actual(self.ask(self.assignment.board(rows, cols)))
    }

    /// What to ask for in order to play on `wanted`.
    pub fn ask(self, wanted: Board) -> Board {
        let rules = &self.assignment.rules;
        let asked = self.sizing.ask(wanted);
        let allowed = |size: usize| size.clamp(rules.min_size, rules.max_graded_size);
        self.assignment.board(allowed(asked.rows), allowed(asked.cols))
    }

    pub fn usual(self) -> Board {
        let board = self.assignment.default_board();
        self.near(board.rows, board.cols)
    }

    fn all(self, sizes: &[(usize, usize)]) -> Vec<Board> {
        sizes.iter().map(|&(rows, cols)| self.near(rows, cols)).collect()
    }
}

struct List<'a> {
    boards: Boards<'a>,
    /// Whether the grader plays both sides, so that every goal costs one short game.
    scripted: bool,
    goals: Vec<Goal>,
}

/// Larger than any board.
const MOST: usize = 10_000;

pub fn goals(boards: Boards, scripted: bool) -> Vec<Goal> {
    let mut list = List { boards, scripted, goals: Vec::new() };
    list.moves();
    if boards.assignment.game.has_one_row() {
        list.wins_in_one_row();
    } else {
        list.wins_on_a_grid();
        list.draws();
    }
    list.near_misses();
    list.goals
}

impl List<'_> {
    fn line(&self) -> usize {
        self.boards.assignment.rules.line
    }

    /// Adds a goal, on those of the boards where it can arise.
    fn add(&mut self, check: &str, need: Need, situation: Situation, boards: &[Board]) {
        let mut boards = boards.to_vec();
        boards.dedup();
        boards.retain(|&board| need == Need::Line || !situation.targets(board).is_empty());
        if !boards.is_empty() || need == Need::Required {
            let is_basic = need == Need::Required && is_basic(&situation);
            self.goals.push(Goal { check: check.to_owned(), situation, need, is_basic, boards });
        }
    }

    fn win(&mut self, check: &str, need: Need, traits: &[Trait], boards: &[Board]) {
        self.add(check, need, Situation::Win(traits.to_vec()), boards);
    }

    /// A required kind of win, and the same again with each of the finer traits.
    fn wins(&mut self, check: &str, wanted: Trait, finer: &[Vec<Trait>], boards: &[Board]) {
        self.win(check, Need::Required, &[wanted], boards);
        for traits in finer {
            self.win(check, Need::Wanted, &[&[wanted], &traits[..]].concat(), boards);
        }
    }

    fn every_line(&mut self, board: Board, each_side: bool) {
        for line in board.lines(board.line) {
            let traits = [Trait::On(board), Trait::Is(line)];
            if each_side {
                for side in Side::BOTH {
                    self.win(
                        "win.lines",
                        Need::Line,
                        &[traits[0], traits[1], Trait::Side(side)],
                        &[board],
                    );
                }
            } else {
                self.win("win.lines", Need::Line, &traits, &[board]);
            }
        }
    }

    fn wins_on_a_grid(&mut self) {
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
                    &win_check(side, direction),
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
        let (largest, widest) = (self.boards.near(MOST, MOST), self.boards.near(n, MOST));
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
            let tallest = self.boards.near(MOST, n);
            for direction in &directions {
                let traits = [Trait::On(tallest), Trait::Touches(Edge::Top), direction[0]];
                self.win("win.sizes", Need::Wanted, &traits, &[tallest]);
            }
            self.every_line(small[0], true);
            self.every_line(tall, true);
        }
        self.every_line(usual, self.scripted);
    }

    fn wins_in_one_row(&mut self) {
        let n = self.line();
        let small = self.boards.all(&[(1, n + 4), (1, n + 2), (1, n + 6), (1, n + 3), (1, n + 5)]);
        let sides = Side::BOTH.map(|side| vec![Trait::Side(side)]);
        let places = [LastMark::Start, LastMark::Inside, LastMark::End].map(Trait::Last);
        let crossed: Vec<_> =
            sides.iter().flat_map(|s| places.map(|place| vec![s[0], place])).collect();
        for side in Side::BOTH {
            self.win(
                &win_check(side, Direction::Row),
                Need::Required,
                &[Trait::Side(side)],
                &small,
            );
        }
        for edge in [Edge::Left, Edge::Right] {
            self.wins("win.edges", Trait::Touches(edge), &crossed, &small);
        }
        for place in places {
            self.wins("win.last-mark", place, &sides, &small);
        }
        for extra in 1..n {
            let tight = self.boards.all(&[(1, n + extra), (1, n + extra), (1, n + extra + 1)]);
            self.wins("win.long", Trait::Extra(extra), &sides, &tight);
        }
        let smallest = self.boards.near(1, n);
        self.wins("win.last-cell", Trait::FillsBoard, &[], &[smallest]);
        for traits in &crossed {
            let traits = [Trait::FillsBoard, traits[0], traits[1]];
            self.win("win.last-cell", Need::Sought, &traits, &[smallest]);
        }
        self.wins("win.sizes", Trait::PastNine, &sides, &self.boards.all(&[(1, 12), (1, 14)]));
        let largest = self.boards.near(1, MOST);
        for edge in [Edge::Left, Edge::Right] {
            self.win(
                "win.sizes",
                Need::Wanted,
                &[Trait::On(largest), Trait::Touches(edge)],
                &[largest],
            );
        }
        let mut boards =
            [&small[..], &self.boards.all(&[(1, n + 1), (1, 12), (1, 14)])[..]].concat();
        boards.sort();
        boards.dedup();
        let usual = self.boards.usual();
        boards
            .into_iter()
            .filter(|&board| board != usual)
            .for_each(|board| self.every_line(board, true));
        self.every_line(usual, self.scripted);
    }

    fn draws(&mut self) {
        let n = self.line();
        let (flat, square) = (self.boards.near(n - 1, n + 1), self.boards.near(n, n));
        for side in Side::BOTH {
            self.add("draw.full-board", Need::Required, Situation::Draw(side), &[flat, square]);
        }
        let sizes = [
            (0, 0),
            (n, n),
            (n - 1, n + 1),
            (n + 1, n - 1),
            (n + 1, n + 1),
            (n, n + 2),
            (n - 1, 12),
            (12, n - 1),
        ];
        for board in [self.boards.all(&sizes), vec![self.boards.usual()]].concat() {
            self.add("draw.full-board", Need::Wanted, Situation::DrawOn(board), &[board]);
        }
        for col in 0..flat.cols {
            // A computer that cannot name some column hangs when only that one is left.
            for (side, need) in [(Side::Computer, Need::Sought), (Side::Human, Need::Wanted)] {
                self.add("draw.full-board", need, Situation::FillsLast(flat, col, side), &[flat]);
            }
            self.add("draw.early", Need::Sought, Situation::FillsFirst(flat, col), &[flat]);
        }
    }

    fn near_misses(&mut self) {
        let n = self.line();
        let one_row = self.boards.assignment.game.has_one_row();
        let boards = match one_row {
            true => self.boards.all(&[(1, n + 4), (1, n + 6), (1, n + 3)]),
            false => self.boards.all(&[(n + 1, n + 1), (n + 1, n + 2), (n + 2, n + 1)]),
        };
        let mut add = |near_miss, is_required: bool| {
            let need = if is_required { Need::Required } else { Need::Wanted };
            self.add("win.near-miss", need, Situation::NearMiss(near_miss), &boards);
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

    fn moves(&mut self) {
        use Fumble::{
            Above, Below, ExtraDigit, FirstColumnFull, Full, LastColumnFull, Overflows, ToppedBy,
            WrapsToFirst,
        };
        let n = self.line();
        let one_row = self.boards.assignment.game.has_one_row();
        let boards = match one_row {
            true => self.boards.all(&[(1, 14), (1, 12), (1, n + 6)]),
            false => self.boards.all(&[(n - 1, n + 1), (n + 1, n - 1), (n, n)]),
        };
        let [a, b, c] = [boards[0], boards[1], boards[2]];
        let (usual, wide) = (self.boards.usual(), self.boards.near(n, 12));
        let (outside, full, repeated) =
            ("validation.outside", "validation.full", "validation.repeated");
        // Only `repeated` has several in a row, and only such as are also tried alone.
        // Otherwise a fault of one move could not be told from a fault of repeating.
        let bursts = [
            (outside, vec![Below(1)], false, [a, b]),
            (outside, vec![Above(1)], false, [b, a]),
            (outside, vec![Above(1)], true, [a, c]),
            (outside, vec![Below(1)], true, [c, a]),
            (outside, vec![Above(1)], false, [wide, a]),
            (outside, vec![Above(2)], false, [usual, b]),
            (outside, vec![Below(2)], false, [usual, b]),
            (outside, vec![WrapsToFirst], false, [b, c]),
            (outside, vec![ExtraDigit], false, [c, a]),
            (outside, vec![Below(1000)], false, [a, b]),
            (outside, vec![Above(1000)], false, [a, b]),
            (outside, vec![Overflows(256)], false, [a, b]),
            (outside, vec![Overflows(65_536)], false, [a, b]),
            (full, vec![Full], false, [a, b]),
            (full, vec![Full], true, [b, c]),
            (full, vec![FirstColumnFull], false, [a, c]),
            (full, vec![LastColumnFull], false, [a, c]),
            (full, vec![ToppedBy(Side::Human)], false, [c, a]),
            (full, vec![ToppedBy(Side::Computer)], false, [b, a]),
            (repeated, vec![Above(1), Above(1), Below(1), Below(1), Above(1)], false, [a, b]),
            (repeated, vec![Full, Full, Full], false, [b, a]),
            (repeated, vec![Full, Above(1), Full], false, [a, c]),
            (repeated, vec![Full, Below(1), Full], true, [c, a]),
            (repeated, vec![Above(1), Full, Below(1)], false, [b, c]),
            (repeated, vec![Below(1), Full], true, [a, b]),
            (repeated, vec![Above(1); 12], false, [c, a]),
        ];
        for (check, fumbles, late, boards) in bursts {
            self.add(
                check,
                Need::Required,
                Situation::Mischief(Burst { by: Side::Human, fumbles, late }),
                &boards,
            );
        }
        // Where the game need not check its computer, these only tell whether it does.
        if self.scripted {
            for fumbles in
                [vec![Below(1)], vec![Above(1)], vec![Full], vec![Full, Above(1), Below(1), Full]]
            {
                let burst = Burst { by: Side::Computer, fumbles, late: false };
                self.add(
                    "validation.computer",
                    Need::Required,
                    Situation::Mischief(burst),
                    &boards,
                );
            }
        }
        let around_ten = self.boards.all(&[(n - 1, 9), (n - 1, 10), (n - 1, 11)]);
        let mut played = |board: Board, col, row, need| {
            self.add(
                "validation.valid",
                need,
                Situation::Played(board, Cell { col, row }),
                &[board],
            );
        };
        (0..usual.cols).for_each(|col| played(usual, col, 0, Need::Required));
        (0..a.cols).for_each(|col| played(a, col, a.rows - 1, Need::Required));
        played(b, b.cols - 1, b.rows - 1, Need::Wanted);
        played(wide, wide.cols - 1, 0, Need::Wanted);
        // Around the first number of two digits, drawings change their spacing.
        for board in around_ten {
            played(board, board.cols - 1, 0, Need::Sought);
        }
    }
}

/// The plainest invalid moves, a win of each side in each direction, and a draw.
fn is_basic(situation: &Situation) -> bool {
    match situation {
        Situation::Mischief(Burst { fumbles, late, .. }) => {
            !late && matches!(fumbles[..], [Fumble::Below(1) | Fumble::Above(1) | Fumble::Full])
        }
        Situation::Win(traits) => matches!(traits[..], [Trait::Side(_), ..]),
        Situation::Draw(_) => true,
        _ => false,
    }
}

/// The id of the check on one side's wins in one direction.
pub fn win_check(side: Side, direction: Direction) -> String {
    let side = match side {
        Side::Human => "human",
        Side::Computer => "computer",
    };
    let direction = match direction {
        Direction::Row => "row",
        Direction::Column => "column",
        Direction::DiagonalUp => "diagonal-up",
        Direction::DiagonalDown => "diagonal-down",
    };
    format!("win.{side}.{direction}")
}
