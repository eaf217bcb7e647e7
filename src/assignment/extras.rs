//! What a program says and asks around its games: the table `[dialogue]`.

use super::Assignment;
use crate::console::plain;
use serde::{Deserialize, Serialize};

/// The names that a grader gives the first and the second player.
pub const NAMES: [&str; 2] = ["Alpha", "Omega"];

/// What is said and asked besides the moves. An empty text or list stands for none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Extras {
    /// The lines before the questions.
    pub greeting: Vec<String>,
    /// The lines after the questions, before the first game.
    pub welcome: Vec<String>,
    /// What `{side}` calls the first and the second of two humans.
    pub sides: Vec<String>,
    /// The lines before the program exits.
    pub farewell: Vec<String>,
    /// A word typed in place of a move, which ends the game.
    pub quit: String,
    /// What is said to that word.
    pub quit_text: String,
    /// Refuses a taken cell or a full column, in place of `texts.invalid_move`.
    pub no_room_text: String,
    /// Refuses what names no move at all, in place of `texts.invalid_move`.
    pub not_a_move_text: String,
    /// A prompt after a refusal, which waits for Enter.
    pub pause: String,
    /// The offer of another game.
    pub rematch: Option<Rematch>,
    /// What is asked before the first game, in order.
    pub questions: Vec<Question>,
}

/// The offer of another game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rematch {
    /// The question.
    pub prompt: String,
    /// The answer that starts another game.
    pub yes: String,
    /// The answer that ends the program.
    pub no: String,
    /// Whether it is also made after the quit word.
    #[serde(default)]
    pub after_quit: bool,
}

/// One set-up question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Question {
    /// What is printed before the answer is read.
    pub prompt: String,
    /// What it asks for.
    pub kind: QuestionKind,
    /// The lines before the prompt, such as a menu.
    #[serde(default)]
    pub intro: Vec<String>,
    /// The valid answers to a [`QuestionKind::Choice`]. A grader gives the first.
    #[serde(default)]
    pub choices: Vec<String>,
    /// What is said to an invalid answer before the prompt is repeated. Without it nothing is
    /// demanded of invalid answers.
    pub invalid: Option<String>,
    /// Whether it is asked again before a rematch.
    #[serde(default)]
    pub each_game: bool,
}

/// What a question asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum QuestionKind {
    /// The first player's name; a second such question asks for the second player's.
    Name,
    /// The number of rows.
    Rows,
    /// The number of columns.
    Cols,
    /// One number: the length of a strip, or the side of a square.
    Size,
    /// Who starts, in the words of `[program]`.
    Starter,
    /// One of the question's `choices`, none of which changes the game.
    Choice,
    /// Only Enter.
    Enter,
}

impl Assignment {
    /// The names that a grader types for the first and the second player.
    pub(crate) fn names(&self) -> [&str; 2] {
        let answered = self.dialogue.questions.iter().zip(&self.program.answers);
        let mut given = answered.filter(|(question, _)| question.kind == QuestionKind::Name);
        NAMES.map(|usual| given.next().map_or(usual, |(_, answer)| answer))
    }

    /// Whether every human is asked for a name.
    pub(super) fn has_names(&self) -> bool {
        self.dialogue.count(QuestionKind::Name) >= if self.seats().has_computer() { 1 } else { 2 }
    }
}

impl Extras {
    /// How many questions are of that kind.
    pub(crate) fn count(&self, kind: QuestionKind) -> usize {
        self.questions.iter().filter(|question| question.kind == kind).count()
    }

    /// Whether a typed line is the quit word.
    pub(crate) fn is_quit(&self, line: &str) -> bool {
        !self.quit.is_empty() && plain(line) == self.quit
    }

    /// What a grader types to each question, as `program.answers` has it.
    pub(super) fn answers(&self) -> Vec<String> {
        let mut names = NAMES.iter().cycle();
        let answer = |question: &Question| match question.kind {
            QuestionKind::Name => names.next().copied().unwrap_or_default().to_owned(),
            QuestionKind::Rows => "{rows}".to_owned(),
            QuestionKind::Cols => "{cols}".to_owned(),
            QuestionKind::Size => "{size}".to_owned(),
            QuestionKind::Starter => "{starter}".to_owned(),
            QuestionKind::Choice => question.choices.first().cloned().unwrap_or_default(),
            QuestionKind::Enter => String::new(),
        };
        self.questions.iter().map(answer).collect()
    }
}
