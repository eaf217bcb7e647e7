//! Says what was found out, or why nothing was.

use super::questions::prompt;
use super::{Asked, Lost, Manner, Starts};
use crate::messages::t;
use crate::observe::Style;
use crate::record::{Played, Stop};
use piskvorky::notation::Named;
use piskvorky::rules::Side;
use std::collections::BTreeSet;

/// A program's own words are quoted up to this many characters.
const LONGEST_QUOTE: usize = 80;

fn quoted(text: &str) -> String {
    text.trim().chars().take(LONGEST_QUOTE).collect()
}

impl Manner {
    /// A few sentences. `games` were played since, in that style.
    pub fn summary(&self, style: &Style, games: &[Played]) -> Vec<String> {
        let board = self.reading.board;
        // A program that seeds from the clock tosses the same way for a whole second.
        let followed = games.iter().filter(|game| game.trace.replies() > 1);
        let starters: BTreeSet<_> = followed.map(|game| game.trace.position.starter()).collect();
        let players = match self.starts {
            _ if !style.seats.has_computer() => t!("understood.two_humans"),
            Starts::Always(_) if starters.len() > 1 => t!("understood.by_lot"),
            Starts::Always(Side::Human) => t!("understood.human_starts"),
            Starts::Always(Side::Computer) => t!("understood.computer_starts"),
            Starts::ByLot => t!("understood.by_lot"),
            Starts::AsTold => t!("understood.as_told"),
        };
        let [first, second] = style.characters();
        let size = t!("understood.board", rows = board.rows, cols = board.cols, line = board.line);
        let marks = match first == second {
            true if style.marks[0] == style.marks[1] => t!("understood.one_mark", mark = first),
            true => t!("understood.coloured_marks", mark = first),
            false => t!("understood.marks", first = first, second = second),
        };
        let turned = style.upside_down.then(|| t!("understood.upside_down"));
        let own_marks = (board.game != self.asked.game).then(|| t!("understood.own_marks"));
        let name = |mv: usize| style.notation.name(board, Named::from(mv));
        let key =
            if board.moves() == board.cols { "understood.columns" } else { "understood.cells" };
        let moves = t!(key, first = name(0), next = name(1), last = name(board.moves() - 1));
        let two_prompts = (style.notation.form.lines() > 1).then(|| t!("understood.two_prompts"));
        let sentences = [
            vec![Some(players)],
            vec![Some(size), Some(marks), turned, own_marks],
            vec![Some(moves), two_prompts],
        ];
        let answers = self.questions.iter().map(|it| {
            let question = quoted(prompt(&it.screen));
            match (it.asked, &style.starter_words) {
                (Asked::Starter, Some([human, computer])) => {
                    t!(
                        "understood.starter",
                        question = question,
                        human = human,
                        computer = computer
                    )
                }
                _ if it.answer.is_empty() => t!("understood.enter", question = question),
                _ => {
                    let [rows, cols] = [self.asked.rows, self.asked.cols].map(|it| it.to_string());
                    let answer = it.answer.replace("{rows}", &rows).replace("{cols}", &cols);
                    t!(
                        "understood.answer",
                        question = question,
                        answer = answer.replace("{size}", &cols)
                    )
                }
            }
        });
        let joined =
            |line: Vec<Option<String>>| line.into_iter().flatten().collect::<Vec<_>>().join(" ");
        sentences.map(joined).into_iter().chain(answers).collect()
    }
}

impl Lost {
    pub fn reason(&self) -> Option<String> {
        match self {
            Lost::AtPrompt(prompt) if prompt.is_empty() => Some(t!("lost.no_prompt")),
            Lost::AtPrompt(prompt) => Some(t!("lost.at_prompt", prompt = quoted(prompt))),
            Lost::BoardNotUnderstood => Some(t!("lost.board")),
            Lost::UnknownHeight => Some(t!("lost.height")),
            Lost::CannotRun => Some(t!("lost.cannot_run")),
            Lost::NeverAsks(Stop::Crashed(crash)) => {
                Some(t!("lost.crashes", cause = quoted(&crash.cause)))
            }
            Lost::NeverAsks(Stop::Over(_)) => Some(t!("lost.over_limit")),
            Lost::NeverAsks(_) => Some(t!("lost.never_asks")),
            Lost::OutOfTime => None,
        }
    }
}
