//! The grader's side of each game. Nothing outside this folder asks which game it is.

mod connect4;
mod tictactoe;
mod treblecross;

use crate::rating::RatingScale;
use crate::steer::{Boards, GoalList};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Game};
use regex_lite::Regex;

/// The game that is assumed where nothing tells which one a submission plays.
pub const USUAL_GAME: Game = Game::Connect4;

/// The keys of the messages that state a game's rules in a handout.
pub struct RuleTexts {
    pub turn: &'static str,
    pub line: &'static str,
    /// What a Python strategy returns.
    pub strategy: &'static str,
}

pub trait Homework: Sync {
    /// Everything that a check tries to bring about.
    fn add_goals(&self, list: &mut GoalList);

    /// Two small boards that differ in size, on which the first games are typed blind.
    /// They are small so that a slow strategy is quick on them.
    fn survey_boards(&self, boards: Boards) -> [Board; 2];

    fn has_draws(&self) -> bool {
        true
    }

    /// `None` if its strength cannot be measured.
    fn rating(&self, assignment: &Assignment) -> Option<RatingScale>;

    /// A check's hint, where the usual one does not fit this game.
    fn hint(&self, _check: &str) -> Option<String> {
        None
    }

    fn texts(&self) -> RuleTexts;

    /// How many signs of this game a Python source in lower case shows.
    fn source_clues(&self, source: &str) -> usize;
}

/// # Panics
/// For a game of the engine's that has no homework here, so that none is graded as another.
pub fn homework(game: Game) -> &'static dyn Homework {
    match game {
        Game::Connect4 => &connect4::Connect4,
        Game::Treblecross => &treblecross::Treblecross,
        Game::Tictactoe | Game::TictactoeExact => &tictactoe::Tictactoe,
        other => panic!("the grader has no homework for {other}"),
    }
}

/// For a game whose sides share their marks, the one that is played when only one's own count.
pub fn with_own_marks(game: Game) -> Option<Game> {
    (game == Game::Treblecross).then_some(Game::Tictactoe)
}

/// The scale for an assignment that has a computer to rate.
pub fn rating_scale(assignment: &Assignment) -> Option<RatingScale> {
    homework(assignment.game).rating(assignment).filter(|_| assignment.seats().has_computer())
}

fn count_in(source: &str, words: &[&str]) -> usize {
    words.iter().filter(|word| source.contains(**word)).count()
}

/// Only a board with rows is indexed twice.
fn indexes_twice(source: &str) -> bool {
    matches(source, r"\w\[[^\]:]+\]\[[^\]:]+\]")
}

fn matches(source: &str, pattern: &str) -> bool {
    Regex::new(pattern).is_ok_and(|pattern| pattern.is_match(source))
}
