//! Short games typed blind, from which a program's style and sizes are learnt.

use super::Campaign;
use super::height::ASSUMED_HEIGHT;
use crate::observe::{
    Extent, Played, Record, Sizing, Style, fit_board, fit_program, follow, late_prompt, score,
    shown_widths,
};
use crate::play::{Pilot, Plan};
use crate::subject::{Input, Limit, Starter, Stop};
use anyhow::Result;
use piskvorky::rules::{Board, Side};

const MOST_FITS: usize = 3;

fn blind(numbers: &[i64]) -> Pilot {
    Pilot::Blind(numbers.iter().map(|number| Input::Line(number.to_string())).collect())
}

pub(super) fn records(games: &[Played]) -> Vec<&Record> {
    games.iter().map(|game| &game.record).collect()
}

impl Campaign<'_> {
    /// Two small boards that differ in both sizes, so that a slow strategy is quick on them.
    pub(super) fn survey_boards(&self) -> [Board; 2] {
        let (boards, n) = (self.boards(), self.table.assignment.rules.line);
        if self.table.assignment.game.has_one_row() {
            return [boards.near(1, n + 8), boards.near(1, n + 13)];
        }
        let least = n.max(self.table.assignment.rules.min_size + 1);
        [boards.near(least, least + 1), boards.near(least - 1, least + 4)]
    }

    /// The first two games name columns that exist whether they count from 0 or from 1;
    /// the others name the two that tell which it is.
    pub(super) fn survey_games(
        &mut self,
        style: &Style,
        board: Board,
        count: usize,
    ) -> Result<Vec<Played>> {
        let first = self.table.assignment.rules.first_number;
        let zero = first - first.clamp(0, 1);
        let (last, middle) = (zero + board.cols as i64 - 1, zero + board.cols as i64 / 2);
        let again = if board.rows > 1 { zero + 1 } else { middle };
        let games = [
            (Side::Human, vec![zero + 1, again, last, middle]),
            (Side::Computer, vec![zero + 1, last, again, middle]),
            (Side::Human, vec![last + 1, zero + 1, middle]),
            (Side::Human, vec![zero, middle, last]),
        ];
        let plans = games.iter().take(count).map(|(side, numbers)| {
            Plan::new(self.quick_start(board, Starter::Side(*side)), blind(numbers))
        });
        let plans = plans.collect();
        self.play(style, plans)
    }

    pub(super) fn survey(&mut self) -> Result<()> {
        let games = self.find_answers()?;
        games.iter().for_each(|game| self.seen.style.learn_usual_lines(game));
        games.into_iter().for_each(|game| self.keep(game));
        self.read_again();
        self.try_trivial_board(false)
    }

    /// A program that ran out of time over a move, in a game or `elsewhere`, is
    /// tried where there is nothing to think about. [`crate::timing`] draws the conclusion.
    pub fn try_trivial_board(&mut self, elsewhere: bool) -> Result<()> {
        let board = self.boards().near(1, 1);
        let own = self.seen.games.iter().filter(|game| game.record.start.script.is_none());
        let was_tried = own.clone().any(|game| game.course.position.board() == board);
        let mut exchanges = own.flat_map(|game| &game.record.exchanges);
        let is_late = exchanges.any(|it| it.input.is_some() && it.stop == Stop::Over(Limit::Time));
        if (is_late || elsewhere) && !was_tried && self.seen.unreadable.is_none() {
            let numbers = [1, 1, 0, 2, 0, 2, 1, 0, 2].map(|col| self.seen.style.number_of(col));
            let plans =
                Side::BOTH.map(|side| (self.start(board, Starter::Side(side)), blind(&numbers)));
            self.play_and_keep(plans.into())?;
            self.read_again();
        }
        Ok(())
    }

    /// Plays the surveys, sets the style from them, and returns them read in that style.
    pub(super) fn survey_as(&mut self, mut base: Style) -> Result<Vec<Played>> {
        let assignment = self.table.assignment;
        let [narrow, wide] = self.survey_boards();
        let mut games = self.survey_games(&base, narrow, 4)?;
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
        let [narrow_widths, wide_widths] =
            [of_narrow, of_wide].map(|games| shown_widths(games, &style));
        let widths = narrow_widths
            .iter()
            .filter(|&&cols| cols < 1000)
            .flat_map(|&one| wide_widths.iter().map(move |&other| [(narrow, one), (wide, other)]));
        let others = widths.filter_map(Extent::explaining).filter_map(|cols| match cols {
            Extent::Cols(0) => None,
            _ if narrow.rows == 1 => Some(Sizing { cols, ..Sizing::default() }),
            // A board of another width may be of any height, until a column is seen to fill up.
            _ => {
                Some(Sizing { cols, rows: Extent::Fixed(ASSUMED_HEIGHT), is_height_assumed: true })
            }
        });
        for other in others.map(fit) {
            if score(&all, assignment, &other).rank() > score(&all, assignment, &style).rank() {
                style = other;
            }
        }
        self.seen.style = style;
        if narrow.rows > 1 && !self.seen.style.cells.is_empty() {
            self.learn_height([narrow, wide])?;
        }
        for game in &mut games {
            game.course = follow(&game.record, assignment, &self.seen.style);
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
                let cols = if board.rows > 1 {
                    vec![1, board.cols - 1, 1]
                } else {
                    vec![0, board.cols - 1, board.cols / 2]
                };
                let pilot =
                    blind(&cols.into_iter().map(|col| style.number_of(col)).collect::<Vec<_>>());
                plans.push(Plan::new(self.quick_start(board, Starter::Side(Side::Human)), pilot));
            }
        }
        for mut game in self.play(&self.seen.style, plans)? {
            fit_board(
                &[&game.record],
                self.table.assignment,
                &mut self.seen.style,
                game.course.position.board(),
            );
            game.course = follow(&game.record, self.table.assignment, &self.seen.style);
            self.keep(game);
        }
        Ok(())
    }

    /// Tries other spacings on a board that this game showed to be untrue, in case it was misread.
    pub(super) fn refit(&mut self, game: &mut Played) {
        let board = game.course.position.board();
        let fits = self.fits.entry(board).or_default();
        if *fits < MOST_FITS && game.course.turns.iter().any(|turn| turn.sight.wrong.is_some()) {
            *fits += 1;
            let earlier =
                self.seen.games.iter().filter(|other| other.course.position.board() == board);
            let records: Vec<_> =
                earlier.take(4).chain([&*game]).map(|game| &game.record).collect();
            fit_board(&records, self.table.assignment, &mut self.seen.style, board);
            game.course = follow(&game.record, self.table.assignment, &self.seen.style);
        }
    }
}
