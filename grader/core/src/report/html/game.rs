//! A game to step through, on a drawn board beside its transcript. Without a script, the
//! page shows its end.

use crate::messages::t;
use crate::report::evidence::{LARGEST_SIDE, column_label, name_move, row_label, setting, stone};
use crate::report::visible;
use crate::result::{Place, ShownGame};
use maud::{Markup, html};

/// The most columns side by side. A wider board is drawn in parts.
const COLUMNS: usize = 26;
/// Of a long output, the characters kept at each end.
const KEPT: usize = 2000;

pub fn stepper(game: &ShownGame) -> Markup {
    // A step is one line typed, with all that the program did in reply.
    let steps: Vec<usize> = (game.moves.iter())
        .scan(0, |step, shown| {
            *step += usize::from(shown.by_human || game.two_humans);
            Some(*step)
        })
        .collect();
    let last = steps.last().copied().unwrap_or(0);
    let moves = || game.moves.iter().zip(&steps);
    let has_transcript = !game.opening.is_empty() || moves().any(|it| !it.0.output.is_empty());
    html! {
        .game {
            p { (setting(game)) @if !game.marked.is_empty() { " " (t!("report.page.marked")) } }
            @if last > 0 {
                p.controls hidden {
                    button data-by="-1" { "← " (t!("report.page.back")) }
                    input type="range" min="0" max=(last) value=(last) aria-label=(t!("report.page.step"));
                    button data-by="1" { (t!("report.page.forward")) " →" }
                    output {}
                }
            }
            .columns {
                .scrolls { (board(game, &steps)) }
                @if has_transcript {
                    pre.transcript tabindex="0" aria-label=(t!("report.page.transcript")) {
                        span data-step="0" { (excerpt(&game.opening)) }
                        @for (shown, step) in moves().filter(|it| it.0.by_human || game.two_humans) {
                            span data-step=(step) { kbd { (excerpt(&shown.text)) } "\n" (excerpt(&shown.output)) }
                        }
                    }
                }
            }
            ol.moves { @for (shown, step) in moves() { li data-step=(step) { (name_move(game, shown)) } } }
        }
    }
}

fn board(game: &ShownGame, steps: &[usize]) -> Markup {
    let cols: Vec<usize> = (0..game.cols.min(LARGEST_SIDE)).collect();
    html! {
        @for part in cols.chunks(COLUMNS) {
            table.board style={ "--columns:" (part.len() + 1) } {
                @for row in (0..game.rows.min(LARGEST_SIDE)).rev() {
                    tr {
                        @if let Some(label) = row_label(game, row) { th scope="row" { (label) } }
                        @for place in part.iter().map(|&col| Place { col, row }) {
                            td.marked[game.marked.contains(&place)] {
                                @if let Some((number, mark)) = stone(game, place) {
                                    @let by_human = game.moves[number - 1].by_human;
                                    b.human[by_human] data-step=(steps[number - 1]) { (mark) }
                                }
                            }
                        }
                    }
                }
                @if !column_label(game, 0).is_empty() {
                    tr {
                        @if row_label(game, 0).is_some() { th {} }
                        @for &col in part { th scope="col" { (column_label(game, col)) } }
                    }
                }
            }
        }
    }
}

fn excerpt(output: &str) -> String {
    let characters: Vec<char> = output.chars().collect();
    if characters.len() <= 2 * KEPT {
        return visible::lines(output);
    }
    let (head, tail) = (&characters[..KEPT], &characters[characters.len() - KEPT..]);
    visible::lines(&format!("{}\n…\n{}", String::from_iter(head), String::from_iter(tail)))
}
