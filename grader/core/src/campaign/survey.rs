//! Short games typed blind, from which a program's style and sizes are learnt.

use super::Campaign;
use crate::discover::ASSUMED_HEIGHT;
use crate::observe::{
    Cells, Extent, Sizing, Style, fit_board, fit_program, follow, late_prompt, score, shown_widths,
};
use crate::play::{Pilot, Plan};
use crate::record::{Input, Played, Record, Starter};
use anyhow::Result;
use piskvorky::notation::{FirstRow, Named, Notation};
use piskvorky::rules::{Board, Side};
use std::collections::BTreeSet;

const MOST_FITS: usize = 3;

pub(super) fn blind(
    notation: Notation,
    board: Board,
    moves: impl IntoIterator<Item = impl Into<Named>>,
) -> Pilot {
    Pilot::Blind(
        moves
            .into_iter()
            .filter_map(|it| notation.write(board, it.into()))
            .map(Input::Line)
            .collect(),
    )
}

/// The moves of the first games, as typed from 0. Those of the first two games exist whether
/// the program counts from 0 or from 1. The others open with the two that tell which it is.
fn survey_moves(notation: Notation, board: Board) -> [Vec<Named>; 4] {
    let (rows, cols, moves) = (board.rows as i64, board.cols as i64, board.moves() as i64);
    let [zero, one, middle, last, beyond] = match notation.form.has_two_parts() {
        true => {
            // A single row has no number that exists either way.
            let [top, bottom] = if rows > 1 { [1, rows - 1] } else { [notation.first_number; 2] };
            [(0, 0), (top, 1), (bottom, cols / 2), (top, cols - 1), (rows, cols)]
                .map(|(row, col)| Named::cell(board, row, col))
        }
        false => [0, 1, moves / 2, moves - 1, moves].map(Named::Move),
    };
    let again = if board.depth() > 1 { one } else { middle };
    [
        vec![one, again, last, middle],
        vec![one, last, again, middle],
        vec![beyond, one, middle],
        vec![zero, middle, last],
    ]
}

pub(super) fn records(games: &[Played]) -> Vec<&Record> {
    games.iter().map(|game| &game.record).collect()
}

impl Campaign<'_> {
    pub(super) fn survey_boards(&self) -> [Board; 2] {
        self.homework().survey_boards(self.boards())
    }

    pub(super) fn survey_games(
        &mut self,
        style: &Style,
        board: Board,
        count: usize,
    ) -> Result<Vec<Played>> {
        let games = survey_moves(style.notation, board);
        let mut from_zero = style.notation.counted_from(0);
        from_zero.first_row = FirstRow::Top;
        let starters = [Side::Human, Side::Computer, Side::Human, Side::Human];
        let plans = games.into_iter().zip(starters).take(count).map(|(moves, side)| {
            Plan::new(self.quick_start(board, Starter::Side(side)), blind(from_zero, board, moves))
        });
        let plans = plans.collect();
        self.play(style, plans)
    }

    pub(super) fn survey(&mut self) -> Result<()> {
        let games = self.find_answers()?;
        games.iter().for_each(|game| self.seen.style.learn_usual_lines(game));
        games.into_iter().for_each(|game| self.keep(game));
        self.read_again();
        self.try_trivial_board(false)?;
        self.wait_after_choice()
    }

    /// Plays the surveys, sets the style from them, and returns them read in that style.
    pub(super) fn survey_as(&mut self, mut base: Style) -> Result<Vec<Played>> {
        let assignment = self.runner.assignment;
        let [narrow, wide] = self.survey_boards();
        let mut games = self.survey_games(&base, narrow, 4)?;
        if base.passes_pauses && games.iter().any(|game| game.record.has_false_pause()) {
            base.passes_pauses = false;
            return self.survey_as(base);
        }
        let on_narrow = games.len();
        games.extend(self.survey_games(&base, wide, 3)?);
        if let Some(prompt) = late_prompt(&records(&games)) {
            let exchanges = games.iter_mut().flat_map(|game| &mut game.record.exchanges);
            exchanges.for_each(|exchange| exchange.screen.take_late_prompt(&prompt));
            base.late_prompt = prompt;
        }
        let all = records(&games);
        let (of_narrow, of_wide) = all.split_at(on_narrow);
        let fit = |sizing: Sizing| {
            let mut style = base.clone();
            style.sizing = sizing;
            let (first, second) = (sizing.actual(narrow), sizing.actual(wide));
            if first == second {
                return fit_program(&all, assignment, &style, first);
            }
            style = fit_program(of_narrow, assignment, &style, first);
            fit_board(of_wide, assignment, &mut style, second);
            style
        };
        let mut style = fit(Sizing::default());
        let found = Some(base.sizing).filter(|sizing| !sizing.is_as_asked());
        let [narrow_widths, wide_widths] =
            [of_narrow, of_wide].map(|games| shown_widths(games, &style));
        let widths = narrow_widths
            .iter()
            .filter(|&&cols| cols < 1000)
            .flat_map(|&one| wide_widths.iter().map(move |&other| [(narrow, one), (wide, other)]));
        let widths: Vec<_> = widths.filter_map(Extent::explaining).collect();
        let guessed = other_sizings(&widths, narrow, assignment.default_board());
        let mut others: Vec<_> = found.into_iter().chain(guessed).collect();
        // Sizings that give the same boards explain these games equally well.
        let boards_of = |sizing: Sizing| [narrow, wide].map(|board| sizing.actual(board));
        let mut tried = BTreeSet::from([boards_of(Sizing::default())]);
        others.retain(|&sizing| tried.insert(boards_of(sizing)));
        for other in others.into_iter().map(fit) {
            if score(&all, assignment, &other).rank() > score(&all, assignment, &style).rank() {
                style = other;
            }
        }
        self.seen.style = style;
        // A grid is read only with all its rows, so it has shown its height already.
        let hides_rows = |cells: &Cells| !matches!(cells, Cells::Grid(_));
        if narrow.depth() > 1 && self.seen.style.cells.values().any(hides_rows) {
            self.learn_height([narrow, wide])?;
        }
        for game in &mut games {
            game.trace = follow(&game.record, assignment, &self.seen.style);
        }
        Ok(games)
    }

    /// Learns the spacing of each board that is about to be played for the first time.
    pub(super) fn survey_new(&mut self, boards: impl IntoIterator<Item = Board>) -> Result<()> {
        let mut plans = Vec::new();
        for board in boards {
            let style = &self.seen.style;
            if !style.cells.is_empty()
                && !style.cells.contains_key(&board)
                && self.fits.insert(board, 1).is_none()
            {
                let last = board.moves() - 1;
                let moves =
                    if board.depth() > 1 { [1, last, 1] } else { [0, last, board.moves() / 2] };
                let pilot = blind(style.notation, board, moves);
                plans.push(Plan::new(self.quick_start(board, Starter::Side(Side::Human)), pilot));
            }
        }
        for mut game in self.play(&self.seen.style, plans)? {
            fit_board(
                &[&game.record],
                self.runner.assignment,
                &mut self.seen.style,
                game.trace.position.board(),
            );
            game.trace = follow(&game.record, self.runner.assignment, &self.seen.style);
            self.keep(game);
        }
        Ok(())
    }

    /// Tries other spacings on a board that this game showed to be untrue, in case it was misread.
    pub(super) fn refit(&mut self, game: &mut Played) {
        let board = game.trace.position.board();
        let fits = self.fits.entry(board).or_default();
        if *fits < MOST_FITS && game.trace.turns.iter().any(|turn| turn.sight.wrong.is_some()) {
            *fits += 1;
            let earlier =
                self.seen.games.iter().filter(|other| other.trace.position.board() == board);
            let records: Vec<_> =
                earlier.take(4).chain([&*game]).map(|game| &game.record).collect();
            fit_board(&records, self.runner.assignment, &mut self.seen.style, board);
            game.trace = follow(&game.record, self.runner.assignment, &self.seen.style);
        }
    }
}

/// The sizes that a program with these widths may play on, besides those that it is asked for.
fn other_sizings(widths: &[Extent], asked: Board, usual: Board) -> Vec<Sizing> {
    let sizing = |rows, cols| Sizing { rows, cols, is_height_assumed: false };
    let other_widths = widths.iter().copied().filter(|&cols| cols != Extent::Cols(0));
    if asked.rows == 1 {
        other_widths.map(|cols| sizing(Extent::Rows(0), cols)).collect()
    } else if asked.depth() > 1 {
        // A board of another width may be of any height, until a column is seen to fill up.
        let rows = Extent::Fixed(ASSUMED_HEIGHT);
        other_widths.map(|cols| Sizing { rows, cols, is_height_assumed: true }).collect()
    } else {
        // Every row is drawn, so each guess can be held against the boards at once.
        let usual = sizing(Extent::Fixed(usual.rows), Extent::Fixed(usual.cols));
        let squares = [Extent::Rows(0), Extent::Cols(0)].into_iter().chain(other_widths);
        let swapped = sizing(Extent::Cols(0), Extent::Rows(0));
        [usual, swapped].into_iter().chain(squares.map(|side| sizing(side, side))).collect()
    }
}
