//! Finds out how a program talks, knowing only its game: the questions that it asks, who
//! plays, how a move is typed, and how the board is drawn.
//!
//! Each prompt is tried as the one for a move. If no game can be read from there, it is taken
//! for a question, and the search goes on behind each likely answer. Nothing is kept that
//! fresh games do not bear out.

mod borders;
mod height;
mod moves;
mod opening;
mod pauses;
mod questions;
mod reading;
mod rules_only;
mod starter;
mod summary;

pub use height::{ASSUMED_HEIGHT, feel_top};
pub use opening::open_unknown;
pub use pauses::{plays_on_after_a_refusal, swallowing_prompt};
pub use questions::{Asked, Question};
pub use reading::Reading;
pub use rules_only::rules_alone;
pub use starter::Starts;

use crate::games::with_own_marks;
use crate::observe::{Style, is_pause, last_wording, wording};
use crate::play::{GameRunner, Pilot, Plan};
use crate::record::{Ending, Played, Screen, Start, Starter, Stop};
use anyhow::Result;
use piskvorky::chance::{Chance, Seeded};
use piskvorky::rules::{Board, Position, Side};

const MOST_QUESTIONS: usize = 8;
/// The search gives up after this many runs of the program, most of them a line or two long.
const MOST_RUNS: usize = 300;
/// It also gives up after this many long tries at reading a board.
const MOST_READINGS: usize = 6;
/// The last question is followed by a board, so it looks like a move and may use those tries up.
/// A prompt that lies behind more questions than any before it therefore gets at least this many.
const READINGS_FURTHER_ON: usize = 3;
const GAMES_TO_TELL_THE_RULE: usize = 12;
/// Apart from the streams that the games of a check draw from.
const STREAM: u64 = 7;

/// How a program talks.
pub struct Manner {
    pub reading: Reading,
    /// Those that the answers given beforehand did not cover.
    pub questions: Vec<Question>,
    pub starts: Starts,
    /// The board whose size was given, wherever the program takes one.
    pub asked: Board,
}

pub type Discovery = Result<Manner, Lost>;

/// How far the search got with a program that it could not follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lost {
    /// There is nothing to run.
    CannotRun,
    /// It stopped in this way before it asked for anything.
    NeverAsks(Stop),
    /// Nothing that was typed at this prompt put a mark on a board.
    AtPrompt(String),
    /// Marks appeared, but under no reading did they follow the moves.
    BoardNotUnderstood,
    /// Its free rows do not show, and no column was seen to fill up.
    UnknownHeight,
    OutOfTime,
}

struct Explorer<'a> {
    runner: &'a GameRunner<'a>,
    chance: Seeded,
    lost: Lost,
    /// The count of the runner's games at which the search gives up.
    last_run: usize,
    readings_left: usize,
    most_questions_passed: usize,
}

/// The assignment's answers are tried first. Where a menu offers a choice of players, the
/// assignment's are preferred.
pub fn discover(runner: &GameRunner, seed: u64) -> Result<Discovery> {
    let mut explorer = Explorer::new(runner, seed);
    let mut base = Style::of_assignment(runner.assignment);
    (base.announcement, base.grid) = (None, None);
    let mut found = explorer.search(&base, &[])?;
    if found.is_none() && !base.answers.is_empty() {
        base.answers.clear();
        found = explorer.search(&base, &[])?;
    }
    let Some((mut reading, mut questions)) = found else {
        return Ok(Err(if runner.spent().is_some() { Lost::OutOfTime } else { explorer.lost }));
    };
    // What is left to find out takes few runs, however many the search took.
    explorer.last_run = usize::MAX;
    explorer.drop_needless_answers(&base, &mut reading, &mut questions)?;
    let asked = questions.iter().filter(|it| !is_pause(&it.screen));
    let prompts = asked.map(|it| last_wording(&it.screen)).filter(|it| !it.is_empty());
    reading.style.set_up_prompts = prompts.collect();
    let starts = explorer.find_starter(&mut reading, &mut questions)?;
    explorer.find_pause(&mut reading)?;
    Ok(Ok(Manner { reading, questions, starts, asked: runner.assignment.default_board() }))
}

/// A plain pause needs no answer of its own, and may come in some games only.
fn with_answers(base: &Style, questions: &[Question]) -> Style {
    let mut style = base.clone();
    let asked = questions.iter().filter(|it| !is_pause(&it.screen));
    style.answers.extend(asked.map(|it| it.answer.clone()));
    style
}

impl<'a> Explorer<'a> {
    fn new(runner: &'a GameRunner<'a>, seed: u64) -> Explorer<'a> {
        let (chance, last_run) = (Seeded::stream(seed, STREAM), runner.games_started() + MOST_RUNS);
        let (readings_left, lost) = (MOST_READINGS, Lost::CannotRun);
        Explorer { runner, chance, lost, last_run, readings_left, most_questions_passed: 0 }
    }

    /// `base` holds the answers that were given beforehand. The `earlier` questions follow them.
    fn search(
        &mut self,
        base: &Style,
        earlier: &[Question],
    ) -> Result<Option<(Reading, Vec<Question>)>> {
        let Some(screen) = self.opening(base, earlier)? else { return Ok(None) };
        let prompt = questions::prompt(&screen);
        // A question that comes again has refused its answer. Only names are asked for twice alike.
        let was_asked = |question: &Question| {
            let asked = questions::prompt(&question.screen);
            asked == prompt && question.asked != Asked::Name && !wording(asked).is_empty()
        };
        let comes_thrice =
            earlier.iter().filter(|it| questions::prompt(&it.screen) == prompt).count() > 1;
        if earlier.iter().any(was_asked) || (comes_thrice && !prompt.is_empty()) {
            return Ok(None);
        }
        if self.lost == Lost::CannotRun || self.is_first_guess(earlier) {
            self.lost = Lost::AtPrompt(prompt.to_owned());
        }
        if earlier.len() > self.most_questions_passed {
            self.most_questions_passed = earlier.len();
            self.readings_left = self.readings_left.max(READINGS_FURTHER_ON);
        }
        let (guesses, is_question) = questions::guesses(&screen, earlier, self.runner.assignment);
        let answered = with_answers(base, earlier);
        if !is_question && let Some(reading) = self.try_moves(&answered)? {
            return Ok(Some((reading, earlier.to_vec())));
        }
        for guess in guesses.into_iter().filter(|_| earlier.len() < MOST_QUESTIONS) {
            if let Some(found) = self.search(base, &[earlier, &[guess]].concat())? {
                return Ok(Some(found));
            }
        }
        Ok(if is_question { self.try_moves(&answered)? } else { None }
            .map(|it| (it, earlier.to_vec())))
    }

    /// Whether the search is still on its first way down, which is the one worth reporting.
    fn is_first_guess(&self, earlier: &[Question]) -> bool {
        let last = earlier.last().map(|it| questions::prompt(&it.screen).to_owned());
        earlier.iter().all(|it| it.asked != Asked::Choice || !it.options.is_empty())
            && last.is_some_and(|prompt| self.lost == Lost::AtPrompt(prompt))
    }

    /// What the program prints after the answers, if it then waits.
    fn opening(&mut self, base: &Style, earlier: &[Question]) -> Result<Option<Screen>> {
        let mut style = base.clone();
        style.answers.extend(earlier.iter().map(|it| it.answer.clone()));
        style.passes_pauses = false;
        let game = self.play(&style, Side::Human, vec![Pilot::Blind([].into())])?.pop();
        let Some(opening) = game.and_then(|game| game.record.exchanges.into_iter().next()) else {
            return Ok(None);
        };
        if opening.stop != Stop::Waiting && self.lost == Lost::CannotRun {
            self.lost = Lost::NeverAsks(opening.stop.clone());
        }
        Ok((opening.stop == Stop::Waiting).then_some(opening.screen))
    }

    /// Plays nothing once the search has used up its runs.
    fn play(&mut self, style: &Style, starter: Side, pilots: Vec<Pilot>) -> Result<Vec<Played>> {
        let assignment = self.runner.assignment;
        let starter = match (style.seats.has_computer(), starter) {
            (true, Side::Computer) => Starter::Side(starter),
            _ if assignment.seats().has_computer() => Starter::Side(Side::Human),
            _ => Starter::TwoHumans,
        };
        let plan = |pilot| {
            let seed = self.chance.below(1 << 31) as u64;
            Plan::new(
                Start { board: assignment.default_board(), starter, seed, script: None },
                pilot,
            )
        };
        let may_play = self.runner.games_started() < self.last_run;
        self.runner.play_each(style, pilots.into_iter().filter(|_| may_play).map(plan).collect())
    }
}

/// The same where the game is known by its name alone. A program whose sides have marks of their
/// own is not held to a rule that counts both alike, unless it is seen to end a game by that rule.
pub fn discover_any(runner: &GameRunner, seed: u64) -> Result<Discovery> {
    let mut discovery = discover(runner, seed)?;
    if let Ok(manner) = &mut discovery
        && let Some(other) = with_own_marks(runner.assignment.game)
        && manner.reading.style.marks[0] != manner.reading.style.marks[1]
    {
        let mut explorer = Explorer::new(runner, seed);
        let pilots = (0..GAMES_TO_TELL_THE_RULE).map(|_| Pilot::Random(usize::MAX)).collect();
        let games = explorer.play(&manner.reading.style, Side::Human, pilots)?;
        let board = Board { game: other, ..manner.reading.board };
        let ends_on_mixed_line = |game: &Played| {
            let mut own = Position::new(board, game.trace.position.starter());
            matches!(game.trace.ending, Ending::Ended { .. })
                && game.trace.position.moves().iter().all(|&mv| own.play(mv).is_ok())
                && own.outcome().is_none()
        };
        if !games.iter().any(ends_on_mixed_line) {
            manner.reading = manner.reading.on(board);
        }
    }
    Ok(discovery)
}
