//! Short games that show each situation, under any rules. A situation that the
//! rules or sizes do not allow has none.

use grader_core::steer::{Script, Situation, Target, Trait, compose};
use piskvorky::assignment::Assignment;
use piskvorky::chance::Seeded;
use piskvorky::notation::Named;
use piskvorky::rules::{Board, Outcome, Position, Side};

/// Games tried in search of a short one.
const TRIES: u64 = 10;
/// Wide enough for numbers of two digits.
const WIDE: usize = 12;

pub struct SampleMoves {
    pub board: Board,
    pub script: Script,
}

impl SampleMoves {
    fn of(position: &Position) -> SampleMoves {
        SampleMoves { board: position.board(), script: Script::of_game(position, None) }
    }
}

/// Plays those of `moves` that are legal, and stops where the game ends.
fn play(board: Board, starter: Side, moves: impl IntoIterator<Item = usize>) -> Position {
    let mut position = Position::new(board, starter);
    for mv in moves {
        let _ = position.play(mv);
    }
    position
}

/// A few marks on a small board.
pub fn opening(assignment: &Assignment) -> Position {
    play(assignment.graded_board(3, 4), Side::Human, [1, 1, 3])
}

/// The shortest game found that reaches one of the targets with that outcome.
fn shortest(
    assignment: &Assignment,
    board: Board,
    targets: &[Target],
    outcome: Outcome,
) -> Option<SampleMoves> {
    let tries = (0..TRIES).zip(assignment.starters().iter().cycle());
    let games = tries.filter_map(|(seed, &starter)| {
        compose(targets, &Position::new(board, starter), true, 1, &mut Seeded::new(seed))
    });
    let fitting = games.filter(|game| game.outcome() == Some(outcome));
    fitting.min_by_key(|game| game.moves().len()).as_ref().map(SampleMoves::of)
}

pub fn win(assignment: &Assignment, winner: Side) -> Option<SampleMoves> {
    let line = assignment.rules.line;
    let board = assignment.graded_board(line, line + 2);
    // The line is usually the winner's, but that is for the game to say.
    [winner, winner.other()].into_iter().find_map(|maker| {
        let targets = Situation::Win(vec![Trait::Side(maker)]).targets(board);
        shortest(assignment, board, &targets, Outcome::Win(winner))
    })
}

pub fn draw(assignment: &Assignment) -> Option<SampleMoves> {
    shortest(assignment, assignment.graded_board(0, 0), &[Target::draw()], Outcome::Draw)
}

/// The first column or cell fills up. Then each side that is checked tries it and both outsides.
pub fn invalid(assignment: &Assignment) -> Option<SampleMoves> {
    let board = assignment.graded_board(3, 5);
    let last = board.moves().checked_sub(1).filter(|&last| last >= 3)? as i64;
    // One more move gives the turn back to the first seat.
    let filling =
        std::iter::repeat_n(0, board.depth()).chain((board.depth() % 2 == 1).then_some(2));
    let filled = play(board, Side::Human, filling);
    let mut sample = SampleMoves::of(&filled);
    sample.script.of_side(Side::Human).extend([0, -1, last + 1, last].map(Named::Move));
    let checked = [0, last + 1].into_iter().filter(|_| assignment.rules.checks_computer);
    sample.script.of_side(Side::Computer).extend(checked.chain([1]).map(Named::Move));
    filled.outcome().is_none().then_some(sample)
}

pub fn wide(assignment: &Assignment) -> Option<SampleMoves> {
    let board = assignment.graded_board(3, WIDE);
    let has_two_digits =
        assignment.number_of(board.cols - 1) >= 10 && assignment.rules.size.is_none();
    has_two_digits.then(|| SampleMoves::of(&play(board, Side::Human, [board.cols - 1, 2])))
}

#[cfg(test)]
mod tests {
    use super::*;
    use piskvorky::fixture::Ending;
    use piskvorky::rules::Game;

    #[test]
    fn each_game_shows_its_situation_under_any_rules() {
        let sizes = [(1, 9), (3, 24), (4, 4), (6, 7), (9, 9)];
        let rules = (3..=7).flat_map(|line| sizes.map(|(min, max)| (line, min, max)));
        for (line, min, max) in rules.filter(|&(line, _, max)| line <= max) {
            for game in Game::ALL {
                let text = format!(
                    "format = 1\ngame = '{game}'\n\
                     rules = {{ line = {line}, min_size = {min}, max_size = {max} }}"
                );
                let course = Assignment::parse(&text, "course.toml").unwrap();
                let replayed =
                    |it: SampleMoves| it.script.to_fixture(&course, it.board, None, "").unwrap();
                let ending = |sample: Option<_>| sample.map(|it| replayed(it).outcome);
                assert_eq!(ending(win(&course, Side::Human)), Some(Ending::Human), "{text}");
                assert_eq!(ending(win(&course, Side::Computer)), Some(Ending::Computer), "{text}");
                match ending(draw(&course)) {
                    Some(ending) => assert_eq!(ending, Ending::Draw, "{text}"),
                    None => assert!(
                        min >= line && (!super::super::can_draw(&course) || line < 4),
                        "{text}"
                    ),
                }
                let attempts = replayed(invalid(&course).unwrap()).attempts();
                assert!(attempts.iter().filter(|it| it.column.is_none()).count() >= 3, "{text}");
            }
        }
    }
}
