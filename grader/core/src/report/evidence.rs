//! Evidence as lines of text: the moves, the board, and expected beside actual.

use super::comparison::{Line, compare};
use super::{visible, wording};
use crate::messages::t;
use crate::result::{Evidence, Place, ShownGame, ShownMove};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

const MARKED: Style = AnsiColor::Yellow.on_default().bold();
const HEADING: Style = Style::new().bold();
const BETWEEN: &str = " │ ";
/// No assignment has more rows or columns; a stored result that claims to is not drawn.
pub const LARGEST_SIDE: usize = 1000;

/// Harmless, coloured lines of at most `width` columns, unless the output itself is wider.
pub fn lines(evidence: &Evidence, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(game) = &evidence.game {
        lines.extend(visible::wrap(&setting(game), width));
        if !game.moves.is_empty() {
            // A no-break space holds each move together while the list is wrapped.
            let moves =
                game.moves.iter().map(|shown| name_move(game, shown).replace(' ', "\u{a0}"));
            let list = t!("report.game.moves", moves = moves.collect::<Vec<_>>().join(", "));
            lines.extend(visible::wrap(&list, width).iter().map(|l| l.replace('\u{a0}', " ")));
        }
        if game.moves.iter().any(|shown| shown.place.is_some()) || !game.marked.is_empty() {
            lines.push(String::new());
            lines.extend(board(game, width));
        }
    }
    if !evidence.expected.is_empty() || !evidence.actual.is_empty() {
        lines.extend(evidence.game.is_some().then(String::new));
        lines.extend(comparison(evidence, width));
    }
    lines
}

/// The size, the starter and the marks.
pub fn setting(game: &ShownGame) -> String {
    let size = wording::size(game.rows, game.cols);
    let mut setting = match game.human_starts {
        _ if game.two_humans => t!("report.game.two_humans", size = size),
        true => t!("report.game.human_starts", size = size),
        false => t!("report.game.computer_starts", size = size),
    };
    if game.human_mark != game.computer_mark {
        let (human, computer) = (game.human_mark, game.computer_mark);
        setting += " ";
        let key = if game.two_humans { "report.game.marks_of_two" } else { "report.game.marks" };
        setting += &t!(key, human = human, computer = computer);
    }
    visible::line(&setting)
}

pub fn name_move(game: &ShownGame, shown: &ShownMove) -> String {
    let text = visible::line(&shown.text);
    let is_a_move = shown.place.is_some() || text.parse::<i64>().is_ok();
    let text = if is_a_move { text } else { format!("\"{text}\"") };
    let names = if game.two_humans { ["second", "first"] } else { ["computer", "human"] };
    let invalid = if shown.place.is_some() { "" } else { "_invalid" };
    t!(&format!("report.game.{}{invalid}", names[usize::from(shown.by_human)]), text = text)
}

/// The number of the move, from 1, that first filled the cell, and its mark.
pub fn stone(game: &ShownGame, place: Place) -> Option<(usize, char)> {
    let index = game.moves.iter().position(|shown| shown.place == Some(place))?;
    let mark = if game.moves[index].by_human { game.human_mark } else { game.computer_mark };
    Some((index + 1, if visible::is_invisible(mark) { '?' } else { mark }))
}

/// What stands under a column; empty where no move names it.
pub fn column_label(game: &ShownGame, col: usize) -> String {
    match &game.labels {
        Some(labels) => labels.columns.get(col).map(|it| visible::line(it)).unwrap_or_default(),
        None => game.first_number.saturating_add(col as i64).to_string(),
    }
}

/// What stands before a row, which counts from the floor.
pub fn row_label(game: &ShownGame, row: usize) -> Option<String> {
    game.labels.as_ref()?.rows.get(game.rows.checked_sub(row + 1)?).map(|it| visible::line(it))
}

fn board(game: &ShownGame, width: usize) -> Vec<String> {
    let numbers: Vec<(usize, String)> =
        (0..game.cols.min(LARGEST_SIDE)).map(|col| (col, column_label(game, col))).collect();
    let digits = numbers.iter().map(|(_, number)| number.len()).max().unwrap_or(0).max(2);
    let cell = |place: Place| {
        let mark = stone(game, place).map_or('.', |(_, mark)| mark);
        let padding = " ".repeat(digits - 2);
        match game.marked.contains(&place) {
            true => format!("{padding}{MARKED}[{mark}]{MARKED:#}"),
            false => format!("{padding} {mark} "),
        }
    };
    let rows = || (0..game.rows.min(LARGEST_SIDE)).rev();
    let margin =
        rows().filter_map(|row| row_label(game, row)).map(|it| it.len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for part in numbers.chunks((width.saturating_sub(margin) / (digits + 1)).max(1)) {
        for row in rows() {
            let cells: String = part.iter().map(|&(col, _)| cell(Place { col, row })).collect();
            lines.push(format!("{:>margin$}{cells}", row_label(game, row).unwrap_or_default()));
        }
        let labels: String = part.iter().map(|(_, label)| format!("{label:>digits$} ")).collect();
        lines.extend((!labels.trim().is_empty()).then(|| format!("{:margin$}{labels}", "")));
    }
    lines.extend((!game.marked.is_empty()).then(|| t!("report.game.marked")));
    lines
}

/// Coloured text with its width on the screen.
type Cell = (String, usize);

fn comparison(evidence: &Evidence, width: usize) -> Vec<String> {
    let comparison = compare(evidence);
    let expected = column(t!("report.expected"), &comparison.expected, AnsiColor::Green);
    let actual = column(t!("report.actual"), &comparison.actual, AnsiColor::Red);
    let widest = |cells: &[Cell]| cells.iter().map(|cell| cell.1).max().unwrap_or(0);
    let left = widest(&expected);
    let mut lines = Vec::new();
    if evidence.expected.is_empty() && evidence.actual.lines().count() > 1 {
        lines.extend(stacked(actual));
    } else if left + BETWEEN.width() + widest(&actual) <= width {
        for index in 0..expected.len().max(actual.len()) {
            let (wanted, used) = expected.get(index).cloned().unwrap_or_default();
            let seen = actual.get(index).map_or("", |cell| &cell.0);
            lines.push(format!("{wanted}{}{BETWEEN}{seen}", " ".repeat(left - used)));
        }
    } else {
        lines.extend(stacked(expected).chain(stacked(actual)));
    }
    lines.extend(visible::wrap(&comparison.remarks.join(" "), width));
    lines
}

fn stacked(cells: Vec<Cell>) -> impl Iterator<Item = String> {
    let bar = |index| if index == 0 { "" } else { BETWEEN.trim_start() };
    cells.into_iter().enumerate().map(move |(index, (text, _))| format!("{}{text}", bar(index)))
}

fn column(heading: String, lines: &[Line], colour: AnsiColor) -> Vec<Cell> {
    let style = colour.on_default().bold();
    let mut cells = vec![(format!("{HEADING}{heading}{HEADING:#}"), heading.width())];
    for Line { same, different } in lines {
        let indent = same.width();
        match different {
            None => cells.push((same.clone(), indent)),
            Some(rest) => {
                cells.push((format!("{same}{style}{rest}{style:#}"), indent + rest.width()));
                cells.push((format!("{}^", " ".repeat(indent)), indent + 1));
            }
        }
    }
    cells
}
