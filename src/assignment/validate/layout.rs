//! Mistakes in [drawing] and [order].

use super::{Checked, frame, largest_board, one_line};
use crate::assignment::{Assignment, Step};
use crate::document::Document;
use crate::rules::Side;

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
        if is_blank || mark.is_control() {
            return Err(file
                .error(key, format!("`{key}` must be a visible character"))
                .help("only `empty` may be a space"));
        }
    }
    let mut pairs = vec![(human, empty), (computer, empty)];
    let board = assignment.graded_board(usize::MAX, usize::MAX);
    pairs.extend((!board.counts_for(Side::Human, Side::Computer)).then_some((human, computer)));
    if let Some(((a, _), (b, _))) = pairs.into_iter().find(|(a, b)| a.1 == b.1) {
        return Err(file
            .error(file.stated(&[b, a]), format!("`{a}` and `{b}` cannot be told apart"))
            .help("give each a character of its own"));
    }

    if drawing.marks_swap && !assignment.accept.starter_takes_first_mark {
        return Err(file
            .error("drawing.marks_swap", "a program that swaps its marks would not be accepted")
            .help("set `starter_takes_first_mark = true` in [accept]"));
    }
    file.within("drawing.cell_width", drawing.cell_width, 1..=WIDEST)?;
    file.within("drawing.gap", drawing.gap, 0..=WIDEST)?;
    if drawing.numbered_cells {
        numbered_cells(assignment, file)?;
    }
    // Where marks do not fall, the rows without any must be there to count.
    let rows_are_counted = board.depth() < board.rows;
    let shows_every_row = match &drawing.template {
        Some(template) => frame::shows_every_row(template),
        None => drawing.labels && assignment.rules.moves.has_two_parts(),
    };
    if rows_are_counted && drawing.empty == ' ' && !drawing.numbered_cells && !shows_every_row {
        return Err(file
            .error(empty.0, "a row without marks would not be seen")
            .help("show free cells as \".\", or let moves name their row"));
    }
    if let Some(template) = &drawing.template {
        return frame::template(template, drawing, file);
    }
    one_line(file, "drawing.underline", &drawing.underline)?;
    if drawing.underline.chars().count() > drawing.cell_width + drawing.gap {
        return Err(file
            .error("drawing.underline", "the underline is wider than a cell and its gap")
            .help("it is drawn once for each column; shorten it, or raise `cell_width`"));
    }
    if drawing.underline.contains([drawing.human, drawing.computer])
        || (rows_are_counted && drawing.underline.contains(drawing.empty))
    {
        let key = file.stated(&["drawing.underline", human.0, computer.0]);
        return Err(file
            .error(key, "the underline cannot be told apart from a row of marks")
            .help("draw it with another character"));
    }
    Ok(())
}

fn numbered_cells(assignment: &Assignment, file: &Document) -> Checked {
    let (drawing, board) = (&assignment.drawing, largest_board(assignment));
    let marks = [drawing.human, drawing.computer].map(String::from);
    let mut names = (0..board.moves()).map(|played| assignment.notation().name(board, played));
    let cause = if board.depth() > 1 {
        "a move of this game names a column, not a cell"
    } else if names.clone().any(|name| name.contains(' ')) {
        "a move with a space in it would look like two cells"
    } else if names.any(|name| marks.contains(&name)) {
        "a free cell would look like a player's mark"
    } else {
        return Ok(());
    };
    Err(file.error("drawing.numbered_cells", cause).help("let free cells show `empty`"))
}

pub fn order(assignment: &Assignment, file: &Document) -> Checked {
    use Step::{Blank, Board, Move, Result, Turn};
    let order = &assignment.order;
    let in_turn = &[Board, Blank, Turn, Move][..];
    let turns =
        [("order.human_turn", &order.human_turn), ("order.computer_turn", &order.computer_turn)];
    for (key, steps) in turns {
        list(file, key, steps, in_turn, Some(Move))?;
    }
    list(file, "order.opening", &order.opening, &[Board, Blank], None)?;
    list(file, "order.between_turns", &order.between_turns, &[Board, Blank], None)?;
    list(file, "order.after_refusal", &order.after_refusal, &[Board, Blank, Turn], None)?;
    list(file, "order.ending", &order.ending, &[Board, Blank, Result], Some(Result))?;

    // A grader reads each move off the board that follows it. Only the human's may wait for the
    // computer's reply, since the grader has typed it.
    let successions = match assignment.seats().has_computer() {
        true => vec![turns, [turns[1], turns[0]]],
        false => vec![[turns[0]; 2]],
    };
    for [(key, own), (next_key, next)] in successions {
        if own.iter().skip_while(|&&step| step != Move).any(|&step| step == Board) {
            continue;
        }
        let may_wait = next_key == turns[1].0;
        let goes_unseen = !may_wait && !order.draws_between(own, next);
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
