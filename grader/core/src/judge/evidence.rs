//! Turns a game into evidence that a student can read and replay.

use super::fault::Blame;
use super::fault::Judged;
use super::{Case, compare, hints};
use crate::messages::t;
use crate::observe::Style;
use crate::record::{Input, Limit, Played, Stop, Typed};
use crate::result::{Check, Evidence, Location, Place, ShownGame, ShownMove, Status};
use crate::steer::Script;
use piskvorky::assignment::Assignment;
use piskvorky::notation::Named;
use piskvorky::rules::{Board, Cell, Position, Side};

/// The most that is quoted of one exchange, in bytes.
const LONGEST_QUOTE: usize = 8000;

pub fn size(board: Board) -> String {
    match board.rows == 1 {
        true => t!("size.one_row", cols = board.cols),
        false => t!("size.grid", rows = board.rows, cols = board.cols),
    }
}

pub fn quote(mut text: String) -> String {
    if text.len() > LONGEST_QUOTE {
        text.truncate(text.floor_char_boundary(LONGEST_QUOTE));
        text.push('…');
    }
    text
}

/// The game that shows a fault best: the plainest case on the smallest board, and one that
/// students may see if there is one.
pub fn smallest<'j, 'a>(games: impl IntoIterator<Item = &'j Judged<'a>>) -> Option<&'j Judged<'a>> {
    games.into_iter().min_by_key(|judged| {
        let exchange = judged.at_fault().1;
        let waited = (exchange.stop == Stop::Over(Limit::Time)).then_some(exchange.allowed);
        (
            judged.game.record.hidden,
            judged.blame != Blame::Own,
            // The report quotes the limit, so a timeout must be one that was given all of it.
            waited.map(std::cmp::Reverse),
            judged.untrue.is_some(),
            judged.position().board().area(),
            judged.turn,
        )
    })
}

/// What the program did instead of waiting, as the end of a sentence.
pub fn stop_phrase(stop: &Stop, assignment: &Assignment) -> String {
    let limits = &assignment.limits;
    match stop {
        Stop::Waiting => t!("stop.waits"),
        Stop::Exited(_) => t!("stop.exits"),
        Stop::Crashed(crash) => t!("stop.crashes", cause = crash.cause),
        Stop::Over(Limit::Time) => t!("stop.time", seconds = limits.move_seconds),
        Stop::Over(Limit::Output) => t!("stop.output", kb = limits.output_kb),
        Stop::Over(Limit::Memory) => t!("stop.memory", mb = limits.memory_mb),
        Stop::Over(Limit::Processes) => t!("stop.processes", count = limits.processes),
        Stop::Over(Limit::FileSize) => t!("stop.file", mb = limits.file_mb),
    }
}

/// A position as a game without any output.
pub fn shown_position(position: &Position, style: &Style) -> ShownGame {
    let empty = Position::new(position.board(), position.starter());
    ShownGame::of_moves(empty, position.moves(), style.notation, style.seats, style.characters())
}

/// One turn of one game, and what to say about it.
pub struct Exhibit<'a> {
    pub game: &'a Played,
    pub turn: usize,
    pub expected: String,
    pub actual: String,
    /// See [`Evidence::differs_otherwise`].
    pub differs_otherwise: bool,
    pub marked: Vec<Cell>,
}

impl Case<'_> {
    /// The turn of a game's fault: what the reference prints there, beside what came.
    pub fn exhibit<'g>(&self, judged: &Judged<'g>) -> Exhibit<'g> {
        self.exhibit_turn(judged.game, judged.turn)
    }

    pub fn exhibit_turn<'g>(&self, game: &'g Played, turn: usize) -> Exhibit<'g> {
        let exchange = &game.record.exchanges[turn];
        let mut actual = quote(exchange.screen.plain());
        if let Stop::Crashed(crash) = &exchange.stop {
            actual = format!("{}\n{}", actual.trim_end(), quote(crash.detail.clone()));
        }
        let (expected, differs_otherwise) = match self.demands.rules_only {
            true => (String::new(), true),
            false => compare::expected(self, game, turn),
        };
        Exhibit {
            game,
            turn,
            expected: without_blank_lines(&expected),
            actual: without_blank_lines(&actual),
            differs_otherwise: differs_otherwise
                || self.deviations.count() > 0
                || matches!(exchange.stop, Stop::Crashed(_) | Stop::Over(_)),
            marked: Vec::new(),
        }
    }

    pub fn finding(&self, id: &str, status: Status, message: String, exhibit: Exhibit) -> Check {
        let Exhibit { game, turn, expected, actual, differs_otherwise, marked } = exhibit;
        let mut shown = self.shown_game(game, turn, &message);
        shown.marked = marked.into_iter().map(Place::from).collect();
        let crash = match &game.record.exchanges[turn].stop {
            Stop::Crashed(crash) => Some(crash),
            _ => None,
        };
        Check {
            evidence: Some(Evidence { expected, actual, game: Some(shown), differs_otherwise }),
            location: crash
                .and_then(|crash| crash.line)
                .map(|line| Location { line, column: None }),
            hint: crash.and_then(|crash| hints::for_crash(id, crash)),
            hidden: game.record.hidden,
            ..Check::new(id, status, message)
        }
    }

    /// A failure shown by the turn of the game's fault.
    pub fn failure(&self, id: &str, message: String, judged: &Judged) -> Check {
        self.finding(id, Status::Fail, message, self.exhibit(judged))
    }

    fn shown_game(&self, game: &Played, last_turn: usize, about: &str) -> ShownGame {
        let style = &self.seen.style;
        let mut shown = shown_position(&game.trace.position, style);
        // Marks that differ only in colour would look the same in a report.
        let drawing = &self.assignment.drawing;
        [shown.human_mark, shown.computer_mark] = match game.trace.characters() {
            [human, computer] if human == computer => [drawing.human, drawing.computer],
            own => own,
        };
        let played = std::mem::take(&mut shown.moves);
        let mut nonsense = None;
        for (turn, exchange) in game.turns().take(last_turn + 1) {
            let output = quote(exchange.screen.plain());
            let by_human = game.typist(turn) == Side::Human;
            let place = played[turn.from..turn.after_typed()].first().and_then(|shown| shown.place);
            match &exchange.input {
                None => shown.opening = quote(game.record.questions.clone()) + &output,
                Some(Input::End) => shown.moves.push(ShownMove {
                    by_human,
                    text: "Ctrl-D".to_owned(),
                    place,
                    output,
                }),
                Some(Input::Line(text)) => {
                    // A valid move that the program did not take still has its cell.
                    let place = place.or(match turn.typed {
                        Typed::Move(mv) => Some(game.trace.after(turn.from).landing(mv).into()),
                        _ => None,
                    });
                    nonsense = (turn.typed == Typed::Nonsense).then_some(text.as_str());
                    shown.moves.push(ShownMove {
                        by_human,
                        text: text.replace('\n', " "),
                        place,
                        output,
                    });
                }
            }
            shown.moves.extend(turn.scripted_invalid.iter().map(|&mv| ShownMove {
                by_human: false,
                text: style.notation.name(game.trace.position.board(), Named::Move(mv)),
                place: None,
                output: String::new(),
            }));
            shown.moves.extend_from_slice(&played[turn.after_typed()..turn.to]);
        }
        let script = Script::of_played(game, style, last_turn + 1);
        let fixture =
            script.to_fixture(self.assignment, game.trace.position.board(), nonsense, about);
        shown.fixture = fixture.map(|fixture| fixture.to_toml());
        shown
    }
}

/// Blank lines are left open, and would only hide the difference that matters.
pub fn without_blank_lines(text: &str) -> String {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
