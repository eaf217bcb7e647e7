//! Learns a program's style: of all the ways it might draw its board and number
//! its moves, the one under which its games make the most sense.

use super::follow::follow;
use super::layout::{Cells, has_counted_rows};
use super::style::{Announcement, Style, reads_announcements};
use super::text::{is_wordy, labelled_columns, numbers, ruler, wording};
use crate::record::{Colour, Glyph, Input, Line, Mark, Record, Screen, Starter, Typed};
use piskvorky::assignment::Assignment;
use piskvorky::dialogue::draw;
use piskvorky::notation::Form;
use piskvorky::rules::{Board, Position, Side};
use std::collections::{BTreeMap, BTreeSet};

// These bound the search, whatever a program prints.
const MOST_MARKS: usize = 10;
const MOST_PLACES: usize = 4;
const WIDEST_CELL: usize = 8;
const MOST_ANNOUNCEMENTS: usize = 4;
/// Games with a heavier screen than this are not learnt from.
const HEAVIEST_SCREEN: usize = 64 * 1024;

/// How much of these games a style explains.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    /// Moves that were seen on a true board.
    pub seen: usize,
    /// Those of them that the second seat made.
    pub replies_seen: usize,
    /// The different typed moves that were seen, a bit for each.
    columns: u64,
    pub refusals: usize,
    /// Turns that make no sense.
    pub faults: usize,
    /// Those of them that show an untrue board.
    pub untrue: usize,
}

impl Fit {
    pub fn rank(self) -> (usize, isize) {
        (self.seen + self.refusals.min(self.seen), -(self.faults as isize))
    }
}

pub fn score(records: &[&Record], assignment: &Assignment, style: &Style) -> Fit {
    let mut score = Fit::default();
    for trace in records.iter().map(|record| follow(record, assignment, style)) {
        let is_sound = trace.ending.is_sound();
        score.faults += usize::from(!is_sound);
        for (index, turn) in trace.turns.iter().enumerate() {
            score.faults += usize::from(turn.sight.wrong.is_some());
            score.untrue += usize::from(turn.sight.wrong.is_some());
            if turn.to > turn.from {
                let replied = usize::from(turn.sight.reply().is_some());
                let moved = turn.typed != Typed::Nothing && turn.sight.shows_last_move();
                score.seen += usize::from(moved) + replied;
                let is_second_human = !style.seats.has_computer() && turn.from % 2 == 1;
                score.replies_seen += replied + usize::from(moved && is_second_human);
                if let Typed::Move(col) = turn.typed {
                    score.columns |= u64::from(moved) << (col % 64);
                }
            } else if matches!(turn.typed, Typed::Invalid(_)) {
                score.refusals += usize::from(is_sound || index + 1 < trace.turns.len());
            }
        }
    }
    score
}

/// Keeps the best style tried; of equals, the first.
struct Contest<'a> {
    records: Vec<&'a Record>,
    assignment: &'a Assignment,
    best: Style,
    score: Fit,
    /// The marks with which an upturned board was last tried.
    turned: Option<[Mark; 2]>,
}

impl<'a> Contest<'a> {
    fn new(records: &[&'a Record], assignment: &'a Assignment, first: Style) -> Contest<'a> {
        let is_light =
            |record: &&Record| record.exchanges.iter().all(|e| e.screen.weight() < HEAVIEST_SCREEN);
        let records: Vec<_> = records.iter().copied().filter(is_light).collect();
        Contest {
            score: score(&records, assignment, &first),
            records,
            assignment,
            best: first,
            turned: None,
        }
    }

    fn enter(&mut self, style: &Style) {
        let score = score(&self.records, self.assignment, style);
        if score.rank() > self.score.rank() {
            (self.best, self.score) = (style.clone(), score);
        }
    }

    fn is_settled(&self) -> bool {
        self.score.faults == 0 && self.score.replies_seen > 0
    }

    /// Whether both marks were seen again and again, so that any fault left is not theirs.
    fn knows_the_marks(&self) -> bool {
        self.is_settled() || self.score.replies_seen > self.records.len()
    }

    /// The lines that first show each side's mark, with what was typed before them.
    fn first_answers(&self) -> impl Iterator<Item = (&'a str, &'a [Line])> + use<'a> {
        let typed_moves = if self.best.seats.has_computer() { 1 } else { 2 };
        let exchanges = self
            .records
            .clone()
            .into_iter()
            .flat_map(move |it| it.exchanges.iter().skip(1).take(typed_moves));
        exchanges.filter_map(|exchange| match exchange.input.as_ref()? {
            Input::Line(typed) => Some((typed.as_str(), &exchange.screen.lines[..])),
            Input::End => None,
        })
    }

    /// Those of them that may be rows of a board.
    fn pictured(&self) -> impl Iterator<Item = (&'a str, &'a Line)> + use<'a> {
        let has_few_letters =
            |line: &&Line| wording(&line.text).chars().collect::<BTreeSet<_>>().len() <= 3;
        self.first_answers().flat_map(move |(typed, lines)| {
            let rows = lines
                .iter()
                .filter(has_few_letters)
                .filter(|line| labelled_columns(&line.text).is_none());
            rows.map(move |line| (typed, line))
        })
    }

    /// Digits that stand in the same place on the empty board label a row or a cell.
    fn digits_before_any_move(&self) -> BTreeSet<(usize, char)> {
        let rows = empty_openings(&self.records).flat_map(|screen| &screen.lines).filter(|line| {
            !is_wordy(&line.text, [' '; 2]) && labelled_columns(&line.text).is_none()
        });
        let digits = rows.flat_map(Line::glyphs).filter(|glyph| glyph.character.is_ascii_digit());
        digits.map(|glyph| (glyph.x, glyph.character)).collect()
    }

    /// Glyphs that are rare in their line, as marks are after one move; letters first.
    fn possible_marks(&self) -> Vec<Mark> {
        let mut rare = BTreeSet::new();
        let labels = self.digits_before_any_move();
        let mut colours: BTreeMap<char, BTreeSet<Colour>> = BTreeMap::new();
        for (_, line) in self.pictured() {
            let mut counts: BTreeMap<(char, Colour), usize> = BTreeMap::new();
            let may_be_mark = |glyph: &Glyph| !labels.contains(&(glyph.x, glyph.character));
            for Glyph { character, colour, .. } in line.glyphs().filter(may_be_mark) {
                *counts.entry((character, colour)).or_default() += 1;
                colours.entry(character).or_default().insert(colour);
            }
            rare.extend(
                counts.into_iter().filter(|&(_, count)| count <= 3).map(|(glyph, _)| glyph),
            );
        }
        let mut marks = BTreeSet::new();
        for (character, colour) in rare {
            marks.insert(Mark::plain(character));
            if colours[&character].len() > 1 {
                marks.insert(Mark { character, colour: Some(colour) });
            }
        }
        let mut marks: Vec<_> = marks.into_iter().collect();
        marks.sort_by_key(|&Mark { character, colour }| {
            let is_frame =
                "|[]()+,'\"".contains(character) || ('\u{2500}'..='\u{257f}').contains(&character);
            (
                is_frame,
                character.is_ascii_digit() && character > '2',
                !character.is_alphabetic(),
                colour.is_some(),
            )
        });
        marks.truncate(MOST_MARKS);
        marks
    }

    /// The spacings that would put one of the style's marks in the column first typed.
    fn possible_cells(&self, style: &Style, board: Board) -> Vec<Cells> {
        // Free cells that are drawn as demanded can be counted, whatever the marks look like.
        // Any other spacing could only explain a misplaced mark away.
        let demanded = style.expected_cells(self.assignment, board);
        if matches!(demanded, Cells::Counted { .. } | Cells::Grid(_))
            && opens_as_demanded(&self.records, self.assignment, board)
        {
            return vec![demanded];
        }
        let mut places = Vec::new();
        let mut fillers = BTreeSet::new();
        for (typed, line) in self.pictured() {
            let Some(mv) = style.notation.read(board, typed).and_then(|named| named.on(board))
            else {
                continue;
            };
            let col = board.last_cell_of(mv).col;
            let is_mark = |glyph: &Glyph| style.marks.iter().any(|mark| mark.is(*glyph));
            let (marks, others): (Vec<_>, Vec<_>) = line.glyphs().partition(is_mark);
            for place in marks.iter().map(|glyph| (col, glyph.x)) {
                if places.len() < 2 * MOST_PLACES && !places.contains(&place) {
                    places.push(place);
                }
            }
            let mut counts: BTreeMap<char, usize> = BTreeMap::new();
            others.iter().for_each(|glyph| *counts.entry(glyph.character).or_default() += 1);
            let fills = |count: usize| !marks.is_empty() && count + marks.len() == board.cols;
            fillers.extend(
                counts.into_iter().filter(|&(_, count)| fills(count)).map(|(free, _)| free),
            );
        }
        let two_digits = style.move_of(10).filter(|col| (1..board.cols).contains(col));
        let widenings = [None, two_digits, two_digits.map(|col| col + 1)];
        let counted = fillers.into_iter().take(MOST_PLACES).map(|free| Cells::Counted { free });
        let mut cells: Vec<_> = style.grid.map(Cells::Grid).into_iter().chain(counted).collect();
        for wider_from in &widenings[..if two_digits.is_some() { 3 } else { 1 }] {
            for stride in 1..=WIDEST_CELL {
                let firsts: BTreeSet<_> =
                    places.iter().filter_map(|(col, x)| x.checked_sub(col * stride)).collect();
                cells.extend(firsts.into_iter().map(|first| Cells::Spaced {
                    first,
                    stride,
                    wider_from: *wider_from,
                }));
            }
        }
        cells.push(Cells::Numbered);
        cells
    }

    fn try_cells(&mut self, mut style: Style, board: Board) {
        for cells in self.possible_cells(&style, board) {
            style.cells.insert(board, cells);
            self.enter(&style);
        }
    }

    fn try_marks(&mut self, base: &Style, board: Board, first_numbers: &[i64]) {
        let marks = self.possible_marks();
        let pairs =
            marks.iter().flat_map(|&human| marks.iter().map(move |&computer| [human, computer]));
        let pairs = pairs.filter(|[human, computer]| {
            human != computer || board.counts_for(Side::Human, Side::Computer)
        });
        for marks in std::iter::once(base.marks).chain(pairs) {
            for &first_number in first_numbers {
                let mut style = Style::clone(base).with(marks, first_number);
                self.try_cells(style.clone(), board);
                // Where rows are counted, an upturned board differs from its first mark on.
                if has_counted_rows(board) && !self.is_settled() {
                    style.upside_down = true;
                    self.try_cells(style, board);
                }
            }
            self.try_turning(board, first_numbers);
            if self.knows_the_marks() {
                break;
            }
        }
    }

    /// An upturned board shows only later in a game, so it is tried on the leader alone.
    fn try_turning(&mut self, board: Board, first_numbers: &[i64]) {
        if self.is_settled() || self.score.seen == 0 || Some(self.best.marks) == self.turned {
            return;
        }
        self.turned = Some(self.best.marks);
        let leader = self.best.clone();
        for &first_number in first_numbers {
            let mut style = leader.clone().with(leader.marks, first_number);
            style.upside_down = true;
            self.try_cells(style, board);
        }
    }

    fn possible_announcements(&self) -> Vec<Announcement> {
        let lines = self.first_answers().flat_map(|(_, lines)| lines);
        let wordy =
            lines.filter(|line| is_wordy(&line.text, [' '; 2]) && numbers(&line.text).len() == 1);
        let found: BTreeSet<_> =
            wordy.map(|line| Announcement { wording: wording(&line.text), index: 0 }).collect();
        found.into_iter().take(MOST_ANNOUNCEMENTS).collect()
    }
}

impl Style {
    fn with(mut self, marks: [Mark; 2], first_number: i64) -> Style {
        (self.marks, self.notation.first_number) = (marks, first_number);
        self
    }
}

/// What was printed before the first move, in the games that the human starts.
fn empty_openings<'a>(records: &[&'a Record]) -> impl Iterator<Item = &'a Screen> {
    let started = records.iter().filter(|it| it.start.starter == Starter::Side(Side::Human));
    started.filter_map(|record| Some(&record.exchanges.first()?.screen))
}

/// Whether the empty board is drawn as in the assignment, character for character.
fn opens_as_demanded(records: &[&Record], assignment: &Assignment, board: Board) -> bool {
    let drawing = draw(assignment, &Position::new(board, Side::Human));
    !drawing.trim().is_empty() && empty_openings(records).any(|it| it.plain().contains(&drawing))
}

/// The marks, numbering and spacing that best explain games on one board.
pub fn fit_program(
    records: &[&Record],
    assignment: &Assignment,
    base: &Style,
    board: Board,
) -> Style {
    let mut expected = base.clone();
    expected.cells.insert(board, base.expected_cells(assignment, board));
    // Where the moves cannot tell, the ruler decides.
    let lines = records.iter().flat_map(|record| &record.exchanges).flat_map(|e| &e.screen.lines);
    let mut rulers = lines.filter_map(|line| ruler(&line.text)).filter(|_| base.grid.is_none());
    let on_ruler = rulers.next().map(|(first, _)| first);
    let mut first_numbers = Vec::new();
    for number in
        on_ruler.filter(|first| *first <= 1).into_iter().chain([base.notation.first_number, 0, 1])
    {
        if !first_numbers.contains(&number) {
            first_numbers.push(number);
        }
    }
    if matches!(base.notation.form, Form::Letter | Form::Keypad) {
        // No move could show another numbering.
        first_numbers = vec![base.notation.first_number];
    }
    expected.notation.first_number = first_numbers[0];

    let mut contest = Contest::new(records, assignment, expected.clone());
    let shows_expected_marks = contest.score.seen > 0;
    if !contest.is_settled() {
        contest.try_marks(base, board, &first_numbers);
    }
    if contest.score.replies_seen == 0
        && contest.score.faults > 0
        && reads_announcements(assignment)
    {
        // Boards may come only after the human's moves, the computer's being announced.
        for announcement in contest.possible_announcements() {
            let mut announcing = base.clone();
            announcing.announcement = Some(announcement);
            contest.try_marks(&announcing, board, &first_numbers);
        }
    }
    let mut style = contest.best;
    // Output that never varies looks like a board with the first move on it.
    let is_constant = records.len() > 2 && contest.score.columns.count_ones() < 2;
    if contest.score.seen <= contest.score.faults / 2 || is_constant {
        // A program may draw its board rightly, and still refuse or misplace most moves.
        let is_drawn_rightly =
            shows_expected_marks && opens_as_demanded(records, assignment, board);
        style = if is_drawn_rightly { expected } else { base.clone() };
    }
    // Either order of the marks explains the games, so the one of the first game counts as usual.
    if let Some(first) = contest.records.first() {
        style.marks = follow(first, assignment, &style).marks;
    }
    if reads_announcements(assignment) {
        learn_announcement(&contest.records, assignment, &mut style);
    }
    style
}

/// The spacing that best explains games on a further board.
pub fn fit_board(records: &[&Record], assignment: &Assignment, style: &mut Style, board: Board) {
    let of_assignment = |board| Cells::of_assignment(assignment, board);
    let nearest = style.cells.iter().min_by_key(|(known, _)| known.cols.abs_diff(board.cols));
    let Some((&known, &cells)) = nearest else { return };
    let mut expected = style.clone();
    let like_reference = cells == of_assignment(known);
    expected.cells.insert(board, if like_reference { of_assignment(board) } else { cells });
    let mut contest = Contest::new(records, assignment, expected.clone());
    // Any other fault is the program's, and a far-fetched spacing might explain it away.
    if contest.score.untrue > 0 || contest.score.seen == 0 {
        expected.cells.insert(board, cells);
        contest.enter(&expected);
        contest.try_cells(expected, board);
    }
    *style = contest.best;
}

/// Keeps an announcement only if it agrees with the boards, and finds one in other words.
pub fn learn_announcement(records: &[&Record], assignment: &Assignment, style: &mut Style) {
    let mut agreed: BTreeMap<Announcement, Vec<usize>> = BTreeMap::new();
    let (mut replies, mut disagreed) = (0, 0);
    for record in records {
        for (turn, exchange) in
            follow(record, assignment, style).turns.iter().zip(&record.exchanges)
        {
            let Some(col) = turn.sight.reply() else { continue };
            let number = style.number_of(col);
            replies += 1;
            disagreed +=
                usize::from(turn.sight.announced.last().is_some_and(|&said| said != number));
            for line in exchange.screen.lines.iter().filter(|line| style.is_wordy(line)) {
                if let Some(index) = numbers(&line.text).iter().position(|&said| said == number) {
                    agreed
                        .entry(Announcement { wording: wording(&line.text), index })
                        .or_default()
                        .push(col);
                }
            }
        }
    }
    let is_reliable =
        |cols: &Vec<usize>| cols.len() >= replies.max(4) && BTreeSet::from_iter(cols).len() > 2;
    match agreed.into_iter().find(|(_, cols)| is_reliable(cols)) {
        Some((announcement, _)) => style.announcement = Some(announcement),
        None if disagreed > 0 => style.announcement = None,
        None => {}
    }
}
