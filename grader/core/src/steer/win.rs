//! What sets one win apart from another. Goals ask for these traits, and a
//! report names the ones that the missed wins share.

use piskvorky::rules::{Board, Cell, Direction, Line, Outcome, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub board: Board,
    pub side: Side,
    pub line: Line,
    pub last: Cell,
    pub fills_board: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Left,
    Right,
    Floor,
    Top,
}

impl Edge {
    pub const ALL: [Edge; 4] = [Edge::Left, Edge::Right, Edge::Floor, Edge::Top];

    fn holds(self, board: Board, cell: Cell) -> bool {
        match self {
            Edge::Left => cell.col == 0,
            Edge::Right => cell.col + 1 == board.cols,
            Edge::Floor => cell.row == 0,
            Edge::Top => cell.row + 1 == board.rows,
        }
    }
}

/// Where in the line the last mark falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LastMark {
    Start,
    Inside,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    Side(Side),
    Direction(Direction),
    /// Either diagonal.
    Diagonal,
    Touches(Edge),
    /// It touches the edge, and the last mark is elsewhere: a scan has to walk there.
    WalksTo(Edge),
    Corner(Edge, Edge),
    OffFloor,
    Last(LastMark),
    /// The last mark is not at that end.
    LastNot(LastMark),
    /// The last mark is this many cells from the start.
    LastAt(usize),
    /// Longer than needed by this many marks.
    Extra(usize),
    Long,
    /// It reaches further right than the board is tall.
    Wide,
    /// It reaches higher than the board is wide.
    Tall,
    /// It reaches a column from the eleventh on.
    PastNine,
    FillsBoard,
    On(Board),
    Is(Line),
}

impl Win {
    /// Every line that ended this game. Its `side` is the one that made it.
    pub fn all_of(position: &Position) -> Vec<Win> {
        let (Some(Outcome::Win(_)), Some(last)) = (position.outcome(), position.last_cell()) else {
            return Vec::new();
        };
        let (board, side) = (position.board(), position.to_move().other());
        let fills_board = position.moves().len() == board.area();
        let lines = position.winning_lines().into_iter();
        lines.map(|line| Win { board, side, line, last, fills_board }).collect()
    }

    /// The win, if one line alone made it.
    pub fn sole(position: &Position) -> Option<Win> {
        match Win::all_of(position)[..] {
            [win] => Some(win),
            _ => None,
        }
    }

    pub fn has(&self, wanted: Trait) -> bool {
        let Win { board, line, .. } = *self;
        let any = |test: &dyn Fn(Cell) -> bool| line.cells().any(test);
        let index = || line.cells().position(|cell| cell == self.last).unwrap_or(0);
        match wanted {
            Trait::Side(side) => self.side == side,
            Trait::Direction(direction) => line.direction == direction,
            Trait::Diagonal => {
                matches!(line.direction, Direction::DiagonalUp | Direction::DiagonalDown)
            }
            Trait::Touches(edge) => any(&|cell| edge.holds(board, cell)),
            Trait::WalksTo(edge) => self.has(Trait::Touches(edge)) && !edge.holds(board, self.last),
            Trait::Corner(one, other) => {
                any(&|cell| one.holds(board, cell) && other.holds(board, cell))
            }
            Trait::OffFloor => !self.has(Trait::Touches(Edge::Floor)),
            Trait::Last(LastMark::Start) => index() == 0,
            Trait::Last(LastMark::End) => index() + 1 == line.length,
            Trait::Last(LastMark::Inside) => (1..line.length - 1).contains(&index()),
            Trait::LastNot(place) => !self.has(Trait::Last(place)),
            Trait::LastAt(at) => index() == at,
            Trait::Extra(marks) => line.length == board.line + marks,
            Trait::Long => line.length > board.line,
            Trait::Wide => board.rows > 1 && any(&|cell| cell.col >= board.rows),
            Trait::Tall => any(&|cell| cell.row >= board.cols),
            Trait::PastNine => any(&|cell| cell.col > 9),
            Trait::FillsBoard => self.fills_board,
            Trait::On(wanted) => board == wanted,
            Trait::Is(wanted) => line == wanted,
        }
    }

    /// Every win on a board that has all these traits.
    pub fn matching(board: Board, traits: &[Trait]) -> Vec<Win> {
        let extra = traits.iter().find_map(|wanted| match wanted {
            Trait::Extra(marks) => Some(*marks),
            _ => None,
        });
        let fills_board = traits.contains(&Trait::FillsBoard);
        let is_allowed =
            |line: &Line| traits.iter().all(|t| !matches!(t, Trait::Is(only) if only != line));
        let mut wins = Vec::new();
        for line in board.lines(board.line + extra.unwrap_or(0)).filter(is_allowed) {
            for (index, last) in line.cells().enumerate() {
                let after = line.length - 1 - index;
                let is_under_others = (line.direction == Direction::Column && after > 0)
                    || (fills_board && !Edge::Top.holds(board, last));
                let is_possible = index.max(after) < board.line
                    && board.is_line(line.length)
                    && !(is_under_others && board.depth() > 1);
                let both = Side::BOTH.map(|side| Win { board, side, line, last, fills_board });
                wins.extend(
                    both.iter().filter(|win| is_possible && traits.iter().all(|&t| win.has(t))),
                );
            }
        }
        wins
    }
}
