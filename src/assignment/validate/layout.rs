//! Mistakes in [drawing] and [order].

use super::{Checked, one_line};
use crate::assignment::{Assignment, Order, Step};
use crate::document::Document;

/// The most spaces in a cell or a gap.
const WIDEST: usize = 8;

/// The most steps in one list of [order].
const MOST_STEPS: usize = 20;

pub fn drawing(assignment: &Assignment, file: &Document) -> Checked {
    let drawing = &assignment.drawing;
    let human = ("drawing.human", drawing.human);
    let computer = ("drawing.computer", drawing.computer);
    let empty = ("drawing.empty", drawing.empty);
    for (key, mark) in [human, computer, empty] {
        let is_blank = mark.is_whitespace() && (key, mark) != (empty.0, ' ');
        if is_blank || mark.is_control() || mark.is_ascii_digit() {
            return Err(file
                .error(key, format!("`{key}` must be a visible character that is no digit"))
                .help("only `empty` may be a space"));
        }
    }
    let mut pairs = vec![(human, empty), (computer, empty)];
    pairs.extend((!assignment.game.shares_marks()).then_some((human, computer)));
    if let Some(((a, _), (b, _))) = pairs.into_iter().find(|(a, b)| a.1 == b.1) {
        return Err(file
            .error(file.stated(&[b, a]), format!("`{a}` and `{b}` cannot be told apart"))
            .help("give each a character of its own"));
    }

    file.within("drawing.cell_width", drawing.cell_width, 1..=WIDEST)?;
    file.within("drawing.gap", drawing.gap, 0..=WIDEST)?;
    one_line(file, "drawing.underline", &drawing.underline)?;
    if drawing.underline.chars().count() > drawing.cell_width {
        return Err(file
            .error("drawing.underline", "the underline is wider than a cell")
            .help("it is drawn once for each column; shorten it, or raise `cell_width`"));
    }
    if drawing.underline.contains([drawing.human, drawing.computer]) {
        let key = file.stated(&["drawing.underline", human.0, computer.0]);
        return Err(file
            .error(key, "the underline cannot be told apart from a row of marks")
            .help("draw it with another character"));
    }
    Ok(())
}

pub fn order(order: &Order, file: &Document) -> Checked {
    use Step::{Blank, Board, Move, Result, Turn};
    let in_turn = &[Board, Blank, Turn, Move][..];
    let turns =
        [("order.human_turn", &order.human_turn), ("order.computer_turn", &order.computer_turn)];
    for (key, steps) in turns {
        list(file, key, steps, in_turn, Some(Move))?;
    }
    list(file, "order.between_turns", &order.between_turns, &[Board, Blank], None)?;
    list(file, "order.ending", &order.ending, &[Board, Blank, Result], Some(Result))?;

    // A grader reads each move off the board that follows it.
    for [(key, own), (next_key, next)] in [turns, [turns[1], turns[0]]] {
        if own.iter().skip_while(|&&step| step != Move).any(|&step| step == Board) {
            continue;
        }
        let opening = next.iter().take_while(|&&step| step != Move);
        let goes_unseen = !order.between_turns.iter().chain(opening).any(|&step| step == Board);
        let (other, when) = match (goes_unseen, order.ending.contains(&Board)) {
            (true, _) => (next_key, "before the next move"),
            (false, false) => ("order.ending", "when it ends the game"),
            (false, true) => continue,
        };
        return Err(file
            .error(file.stated(&[key, other]), format!("the move of `{key}` is not shown {when}"))
            .help(format!("add \"board\" after its \"move\", or at the start of `{other}`")));
    }
    Ok(())
}

fn list(
    file: &Document,
    key: &str,
    steps: &[Step],
    allowed: &[Step],
    once: Option<Step>,
) -> Checked {
    let name = |step: &Step| format!("\"{step:?}\"").to_lowercase();
    if steps.len() > MOST_STEPS {
        return Err(file.error(key, format!("`{key}` may have at most {MOST_STEPS} steps")));
    }
    if let Some(step) = steps.iter().find(|step| !allowed.contains(step)) {
        let allowed: Vec<_> = allowed.iter().map(name).collect();
        return Err(file
            .error(key, format!("{} has no place in `{key}`", name(step)))
            .help(format!("use only {}", allowed.join(", "))));
    }
    match once.filter(|once| steps.iter().filter(|&step| step == once).count() != 1) {
        Some(step) => Err(file.error(key, format!("`{key}` must hold {} once", name(&step)))),
        None => Ok(()),
    }
}
