//! Tries a prompt as the one for a move, and learns to read the games that follow it.

use super::height::{ASSUMED_HEIGHT, feel_top};
use super::reading::{self, Reading};
use super::{Explorer, Lost, Question, with_answers};
use crate::observe::{Sketch, Style, follow, is_pause, late_prompt, score, sketches};
use crate::play::Pilot;
use crate::record::{Input, Played, Record, Typed};
use anyhow::Result;
use piskvorky::assignment::Assignment;
use piskvorky::chance::Chance;
use piskvorky::notation::{Form, Named, Notation};
use piskvorky::rules::{Board, Side};

const MOVES_IN_A_TRY: usize = 5;
/// How often more games are played because the board turned out to be of another size.
const MOST_ROUNDS: usize = 4;
const GAMES_IN_A_ROUND: usize = 4;
/// A reading is borne out by at least this many moves in fresh games.
const LEAST_MOVES_SEEN: usize = 6;
/// A faulty program shows untrue boards too, but at most one for this many true ones.
const TRUE_BOARDS_TO_AN_UNTRUE: usize = 2;
const MOVES_IN_A_FOLLOWED_GAME: usize = 12;

type Reader = fn(&[&Record], &Assignment, &Style) -> Option<Reading>;

fn records(games: &[Played]) -> Vec<&Record> {
    games.iter().map(|game| &game.record).collect()
}

impl Explorer<'_> {
    /// `base` holds the answers that lead to the prompt.
    pub(super) fn try_moves(&mut self, base: &Style) -> Result<Option<Reading>> {
        let mut forms = forms(self.runner.assignment.board(2, 2));
        // A program that takes several forms must not be blamed for taking another.
        forms.sort_by_key(|it| it.form != base.notation.form);
        for notation in forms {
            let mut style = base.clone();
            style.notation = notation;
            if let Some(reading) = self.try_form(style)? {
                return Ok(Some(reading));
            }
        }
        Ok(None)
    }

    fn try_form(&mut self, mut base: Style) -> Result<Option<Reading>> {
        let assignment = self.runner.assignment;
        let board = assignment.default_board();
        let mut games = self.blind_games(&base, board, 2, false)?;
        if base.passes_pauses && games.iter().any(|game| game.record.has_false_pause()) {
            base.passes_pauses = false;
            return self.try_form(base);
        }
        if let Some(prompt) = late_prompt(&records(&games)) {
            let exchanges = games.iter_mut().flat_map(|game| &mut game.record.exchanges);
            exchanges.for_each(|exchange| exchange.screen.take_late_prompt(&prompt));
            base.late_prompt = prompt;
        }
        // A program that reads two numbers from one line takes them from two as well.
        let mut between =
            games.iter().flat_map(|it| &it.record.exchanges).flat_map(|it| &it.column_prompt);
        if base.notation.form == Form::TwoPrompts
            && between.all(|it| it.lines.is_empty())
            && base.late_prompt.is_empty()
        {
            return Ok(None);
        }
        let drawn = sketches(&records(&games));
        if first_input_adds_a_mark(&drawn, &records(&games), board)
            && let Some(reading) = self.learn_to_read(&base, &mut games.clone(), reading::best)?
        {
            return Ok(Some(reading));
        }
        // The reader of bare marks is slow, and of no use where free cells show.
        let is_bare = !base.notation.form.has_two_parts()
            && drawn.iter().all(|sketch| sketch.cols < board.line)
            && reading::of_bare_marks(&records(&games), assignment, &base).is_some();
        if is_bare {
            self.learn_to_read(&base, &mut games, reading::of_bare_marks)
        } else {
            Ok(None)
        }
    }

    /// Adds to `games` until a reading explains them and fresh ones too.
    fn learn_to_read(
        &mut self,
        base: &Style,
        games: &mut Vec<Played>,
        read: Reader,
    ) -> Result<Option<Reading>> {
        let assignment = self.runner.assignment;
        let Some(left) = self.readings_left.checked_sub(1) else { return Ok(None) };
        (self.lost, self.readings_left) = (Lost::BoardNotUnderstood, left);
        let (mut board, mut found) = (assignment.default_board(), None);
        for round in 0..MOST_ROUNDS {
            games.extend(self.blind_games(base, board, GAMES_IN_A_ROUND, true)?);
            found = read(&records(games), assignment, base);
            match &found {
                Some(reading) if reading.board != board => board = reading.board,
                None if round == 0 => {}
                _ => break,
            }
        }
        let Some(guess) = found else { return Ok(None) };
        // These fill whole columns and boards, which may show more of the drawing.
        games.extend(self.followed_games(&guess)?);
        let Some(mut reading) = read(&records(games), assignment, base) else { return Ok(None) };
        // Either order of the marks explains the games, so the one of the first counts as usual.
        reading.style.marks = follow(&games[0].record, assignment, &reading.style).marks;
        for record in records(games) {
            let trace = follow(record, assignment, &reading.style);
            reading.style.learn_usual_lines(&Played { record: record.clone(), trace });
        }
        if reading.style.grid.is_none() && reading.board.rows == ASSUMED_HEIGHT {
            let stack = |style: &Style, _| self.play(style, Side::Human, vec![Pilot::Stack]);
            let Some(rows) = feel_top(reading.style.clone(), board, stack)? else {
                self.lost = Lost::UnknownHeight;
                return Ok(None);
            };
            reading = reading.on(Board { rows, ..reading.board });
        }
        let fresh = self.followed_games(&reading)?;
        let holds =
            self.is_borne_out(&reading, &fresh) && !self.misses_part_of_the_board(&reading)?;
        Ok(holds.then_some(reading))
    }

    /// Moves that exist on that board whether it counts from 0 or from 1. With `edges`, each game
    /// then goes on to the numbers that tell the two apart, and to one beyond, any of which may
    /// end a faulty program.
    fn blind_games(
        &mut self,
        base: &Style,
        board: Board,
        count: usize,
        edges: bool,
    ) -> Result<Vec<Played>> {
        let notation = base.notation.counted_from(0);
        // Letters always start at `a`, and run out at `z`.
        let least = usize::from(notation.form != Form::Letter);
        let pilot = |game: usize| {
            let mut number = |size: usize, step: usize| {
                let is_edge = edges && step >= 2 && self.chance.below(2) == 0;
                // The board may be smaller than it is thought to be.
                let size = if edges { size } else { size.min(3 + 2 * step) };
                match is_edge {
                    true if step + 1 == MOVES_IN_A_TRY + game % 2 => [0, size + 1][game / 2 % 2],
                    true => [0, size][game % 2],
                    false if step == 0 && !edges => 1 + game,
                    false => least + self.chance.below(size.saturating_sub(least).max(1)),
                }
            };
            let mut typed = Vec::new();
            for step in 0..MOVES_IN_A_TRY + 2 * usize::from(edges) {
                // A board this wide lets the notation write any pair of numbers.
                let wide = Board { cols: board.cols + 2, ..board };
                let text = match notation.form.has_two_parts() {
                    true => {
                        let (row, col) = (number(board.rows, step), number(board.cols, step));
                        notation.write(wide, Named::cell(wide, row as i64, col as i64))
                    }
                    false => notation.write(wide, number(board.moves(), step).into()),
                };
                let is_new = |text: &String| board.depth() > 1 || !typed.contains(text);
                typed.extend(text.filter(is_new));
            }
            Pilot::Blind(typed.into_iter().map(Input::Line).collect())
        };
        let pilots = (0..count).map(pilot).collect();
        self.play(base, Side::Human, pilots)
    }

    /// Long games of valid moves only.
    fn followed_games(&mut self, reading: &Reading) -> Result<Vec<Played>> {
        let pilot = |game: usize| match reading.board.depth() > 1 && game % 2 == 1 {
            true => Pilot::Stack,
            false => Pilot::Random(MOVES_IN_A_FOLLOWED_GAME),
        };
        self.play(&reading.style, Side::Human, (0..GAMES_IN_A_ROUND).map(pilot).collect())
    }

    /// Leaves out each answer that the game does as well without, as it had only been refused.
    pub(super) fn drop_needless_answers(
        &mut self,
        base: &Style,
        reading: &mut Reading,
        questions: &mut Vec<Question>,
    ) -> Result<()> {
        for index in (0..questions.len()).rev() {
            let (mut fewer, mut shorter) = (questions.clone(), reading.clone());
            if is_pause(&fewer.remove(index).screen) {
                continue;
            }
            shorter.style.answers = with_answers(base, &fewer).answers;
            let first = self.play(&shorter.style, Side::Human, vec![Pilot::Random(1)])?;
            if first.iter().all(|game| opens_truly(&game)) {
                let games = self.followed_games(&shorter)?;
                if games.iter().all(|game| opens_truly(&game))
                    && self.is_borne_out(&shorter, &games)
                {
                    (*reading, *questions) = (shorter, fewer);
                }
            }
        }
        Ok(())
    }

    fn is_borne_out(&self, reading: &Reading, games: &[Played]) -> bool {
        let fit = score(&records(games), self.runner.assignment, &reading.style);
        let goes_on_truly = |game: &Played| {
            let mut turns = game.trace.turns.iter().take_while(|turn| turn.sight.wrong.is_none());
            turns.any(|turn| turn.to > 2 && turn.sight.shows_last_move())
        };
        fit.seen >= LEAST_MOVES_SEEN.max(TRUE_BOARDS_TO_AN_UNTRUE * fit.untrue)
            && games.iter().any(goes_on_truly)
            && 2 * games.iter().filter(opens_truly).count() > games.len()
    }
}

/// A first move that is taken for an answer, or the reverse, would spoil every game.
fn opens_truly(game: &&Played) -> bool {
    let mut turns = game.trace.turns.iter().take(2);
    turns.clone().all(|turn| turn.sight.wrong.is_none())
        && turns.any(|it| {
            matches!(it.typed, Typed::Move(_)) && it.to > it.from && it.sight.shows_last_move()
        })
}

/// The ways in which a move of this game may look, the commonest first.
fn forms(board: Board) -> Vec<Notation> {
    let forms: &[Form] = match board.depth() < board.rows {
        true => {
            &[Form::Number, Form::TwoPrompts, Form::RowCol, Form::RowCommaCol, Form::LetterAndRow]
        }
        false => &[Form::Number, Form::Letter],
    };
    let cases = |&form: &Form| {
        [false, true].into_iter().take(1 + usize::from(form.has_letters())).map(move |capitals| {
            let mut notation = Notation::default();
            (notation.form, notation.capitals) = (form, capitals);
            notation
        })
    };
    forms.iter().flat_map(cases).collect()
}

/// An answer to a question, or half a move, leaves the board as it is.
fn first_input_adds_a_mark(sketches: &[Sketch], records: &[&Record], like: Board) -> bool {
    sketches.iter().any(|sketch| {
        let board = Board { rows: sketch.rows, cols: sketch.cols, ..like };
        let marks_in = |record: &Record, exchange: usize| {
            let screen = &record.exchanges.get(exchange)?.screen;
            let drawings = sketch.grid.read(screen, sketch.marks, board);
            Some(drawings.last()?.iter().map(|(_, row)| row.len()).sum::<usize>())
        };
        records.iter().any(|it| marks_in(it, 1).unwrap_or(0) > marks_in(it, 0).unwrap_or(0))
    })
}
