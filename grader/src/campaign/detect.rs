//! Tells which game a program plays, by trying each on it.

use super::{Budget, Campaign};
use crate::observe::{Extent, Style, fit_program, follow, score, shown_widths, wording};
use crate::play::Table;
use anyhow::Result;

/// How much a program behaves like a game; the greatest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    /// Marks were seen on top of each other, as only one game allows.
    stacks: bool,
    /// It uses the assignment's words.
    texts: usize,
    moves_seen: usize,
    /// It at least waited for a move.
    waits: bool,
}

impl Likeness {
    /// Whether the other games need not be tried.
    pub fn is_sure(self) -> bool {
        self.stacks || self.texts > 2
    }
}

pub fn evidence_of(table: &Table, seed: u64) -> Result<Likeness> {
    let assignment = table.assignment;
    let mut campaign = Campaign::blank(table, seed, Budget { thorough: false, most_games: None });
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
    let stacks = records.iter().any(|record| {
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
    Ok(Likeness {
        stacks,
        texts: assignment.texts.values().filter(is_said).count(),
        moves_seen: score(&records, assignment, &style).seen,
        waits: exchanges().any(|exchange| exchange.input.is_some()),
    })
}
