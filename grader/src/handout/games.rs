//! Short games that show each situation, under any rules. A situation that the
//! rules or sizes do not allow has none.

use piskvorky::assignment::Assignment;
use piskvorky::chance::{Seeded, pick};
use piskvorky::rules::{Board, Outcome, Position, Side};

/// Random games tried in search of a draw.
const TRIES_FOR_A_DRAW: u64 = 2000;

/// Wide enough for numbers of two digits.
const WIDE: usize = 12;

/// Each side's tries at a move, as columns from 0; some may be invalid.
pub struct Plan {
    pub board: Board,
    pub starter: Side,
    pub human: Vec<i64>,
    pub computer: Vec<i64>,
}

impl Plan {
    fn of(position: &Position) -> Plan {
        let starter = position.starter();
        let moves_of = |side| {
            let own = position.moves().iter().skip(usize::from(side != starter)).step_by(2);
            own.map(|&col| col as i64).collect()
        };
        let [human, computer] = Side::BOTH.map(moves_of);
        Plan { board: position.board(), starter, human, computer }
    }
}

/// The allowed board that is nearest to this size.
fn board(assignment: &Assignment, rows: usize, cols: usize) -> Board {
    let rules = &assignment.rules;
    let allowed = |size: usize| size.clamp(rules.min_size, rules.max_graded_size);
    assignment.board(allowed(rows), allowed(cols))
}

/// Plays those of `moves` that are legal, and stops where the game ends.
fn play(board: Board, starter: Side, moves: impl IntoIterator<Item = usize>) -> Position {
    let mut position = Position::new(board, starter);
    for col in moves {
        let _ = position.play(col);
    }
    position
}

/// A few marks on a small board.
pub fn opening(assignment: &Assignment) -> Position {
    play(board(assignment, 3, 4), Side::Human, [1, 1, 3])
}

/// The human wins along the floor, the computer in a column.
pub fn win(assignment: &Assignment, winner: Side) -> Plan {
    let line = assignment.rules.line;
    let (board, moves): (_, Vec<_>) = match winner {
        _ if assignment.game.shares_marks() => {
            (board(assignment, 1, line + 3), (0..line).collect())
        }
        Side::Human => (board(assignment, 3, line + 1), (0..2 * line).map(|ply| ply / 2).collect()),
        Side::Computer => (board(assignment, line, 4), (0..2 * line).map(|ply| ply % 2).collect()),
    };
    let position = play(board, Side::Human, moves.clone());
    match position.outcome() == Some(Outcome::Win(winner)) {
        true => Plan::of(&position),
        false => Plan::of(&play(board, Side::Computer, moves)),
    }
}

/// On the smallest board, both sides avoid every line.
pub fn draw(assignment: &Assignment) -> Option<Plan> {
    (0..TRIES_FOR_A_DRAW).find_map(|seed| {
        let mut position = Position::new(board(assignment, 0, 0), Side::Human);
        let mut chance = Seeded::new(seed);
        while position.outcome().is_none() {
            let is_quiet = |&col: &usize| !position.would_win(col, position.to_move());
            let quiet: Vec<_> = position.open_columns().filter(is_quiet).collect();
            position.play(pick(&mut chance, &quiet)?).ok()?;
        }
        Some(Plan::of(&position))
    })
}

/// The first column fills up. Then each side that is checked tries it and both outsides.
pub fn invalid(assignment: &Assignment) -> Option<Plan> {
    let board = board(assignment, 3, 5);
    let starter = if board.rows.is_multiple_of(2) { Side::Human } else { Side::Computer };
    let filled = play(board, starter, vec![0; board.rows]);
    let mut plan = Plan::of(&filled);
    let last = board.cols as i64 - 1;
    plan.human.extend([0, -1, last + 1, last]);
    if assignment.rules.checks_computer {
        plan.computer.extend([0, last + 1]);
    }
    plan.computer.push(last - 1);
    (board.cols >= 3).then_some(plan)
}

pub fn wide(assignment: &Assignment) -> Option<Plan> {
    let board = board(assignment, 3, WIDE);
    let has_two_digits = assignment.number_of(board.cols - 1) >= 10;
    has_two_digits.then(|| Plan::of(&play(board, Side::Human, [board.cols - 1, 2])))
}

#[cfg(test)]
mod tests {
    use super::*;
    use piskvorky::fixture::{Ending, Fixture};
    use piskvorky::rules::Game;

    fn replayed(assignment: &Assignment, plan: Plan) -> Fixture {
        let number = |col: &i64| col + assignment.rules.first_number;
        let typed = plan.human.iter().map(|col| number(col).to_string()).collect();
        let script = plan.computer.iter().map(number).collect();
        Fixture::record(assignment, plan.board, plan.starter, typed, script, "").unwrap()
    }

    #[test]
    fn each_game_shows_its_situation_under_any_rules() {
        let sizes = [(1, 2), (1, 9), (3, 24), (4, 4), (6, 7), (9, 9)];
        let rules = (2..=9).flat_map(|line| sizes.map(|(min, max)| (line, min, max)));
        for (line, min, max) in rules.filter(|&(line, _, max)| line <= max) {
            for game in Game::ALL {
                let text = format!(
                    "format = 1\ngame = '{game}'\n\
                     rules = {{ line = {line}, min_size = {min}, max_size = {max} }}"
                );
                let course = Assignment::parse(&text, "course.toml").unwrap();
                let ending = |plan| replayed(&course, plan).outcome;
                assert_eq!(ending(win(&course, Side::Human)), Ending::Human, "{text}");
                assert_eq!(ending(win(&course, Side::Computer)), Ending::Computer, "{text}");
                match draw(&course) {
                    Some(plan) => assert_eq!(ending(plan), Ending::Draw, "{text}"),
                    None => assert!(min >= line && (game.shares_marks() || line < 4), "{text}"),
                }
                if let Some(plan) = invalid(&course) {
                    let attempts = replayed(&course, plan).attempts();
                    let refused = attempts.iter().filter(|attempt| attempt.column.is_none());
                    assert!(refused.count() >= 3, "{text}");
                }
            }
        }
    }
}
