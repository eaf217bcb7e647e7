//! Tells which game a program plays, by trying each on it.

use super::{Budget, Campaign};
use crate::observe::{Extent, Style, fit_program, follow, score, shown_widths, wording};
use crate::play::GameRunner;
use anyhow::Result;

/// How much a program behaves like a game; the greatest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    /// Nothing at all went wrong, and some boards had several rows, which no other game explains.
    has_true_grids: bool,
    /// It uses more of the assignment's words than chance would.
    has_texts: bool,
    moves_seen: usize,
    has_only_true_boards: bool,
    texts: usize,
    /// It at least waited for a move.
    waits: bool,
}

impl Likeness {
    /// Whether nothing that was seen speaks against the game.
    pub fn is_plausible(self) -> bool {
        self.has_only_true_boards
    }

    /// Whether the other games need not be tried.
    pub fn is_sure(self) -> bool {
        self.has_true_grids || self.has_texts
    }
}

pub fn evidence_of(runner: &GameRunner, seed: u64) -> Result<Likeness> {
    let assignment = runner.assignment;
    let mut campaign = Campaign::blank(runner, seed, Budget { thorough: false, most_games: None });
    let (base, [board, _]) = (Style::of_assignment(assignment), campaign.survey_boards());
    let games = campaign.survey_games(&base, board, 2)?;
    let records: Vec<_> = games.iter().map(|game| &game.record).collect();

    // The program may ignore the size that it is given.
    let widths = shown_widths(&records, &base).into_iter().filter(|&cols| cols < 1000);
    let styles = [Extent::Cols(0)].into_iter().chain(widths.map(Extent::Fixed)).map(|cols| {
        let mut style = base.clone();
        style.sizing.cols = cols;
        fit_program(&records, assignment, &style, style.sizing.actual(board))
    });
    let style =
        styles.max_by_key(|style| score(&records, assignment, style).seen).unwrap_or(base.clone());
    let has_grids = records.iter().any(|record| {
        let course = follow(record, assignment, &style);
        course
            .turns
            .iter()
            .flat_map(|turn| &turn.sight.boards)
            .any(|shown| shown.lines.start() != shown.lines.end())
    });
    let exchanges = || records.iter().flat_map(|record| &record.exchanges);
    let said: Vec<_> =
        exchanges().flat_map(|e| &e.screen.lines).map(|line| wording(&line.text)).collect();
    let is_said = |text: &&String| {
        said.contains(&wording(&piskvorky::assignment::fill(text, |_| Some(String::new()))))
    };
    let (fit, texts) =
        (score(&records, assignment, &style), assignment.texts.values().filter(is_said).count());
    Ok(Likeness {
        has_true_grids: has_grids && fit.faults == 0,
        has_texts: texts > 2,
        moves_seen: fit.seen,
        has_only_true_boards: fit.seen > 0 && fit.untrue == 0,
        texts,
        waits: exchanges().any(|exchange| exchange.input.is_some()),
    })
}
