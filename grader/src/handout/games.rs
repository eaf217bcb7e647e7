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
    /// The lines that are typed.
    pub fn lines(&self, assignment: &Assignment) -> Vec<String> {
        let typed = self.script.typed(self.board, assignment.seats()).into_iter();
        let texts: Vec<_> =
            typed.filter_map(|it| assignment.notation().write(self.board, it)).collect();
        texts.iter().flat_map(|text| text.split('\n')).map(str::to_owned).collect()
    }

    /// The numbers that the computer names.
    pub fn numbers(&self, assignment: &Assignment) -> Vec<i64> {
        let moves = self.script.computers_moves().into_iter();
        moves.map(|mv| mv + assignment.rules.first_number).collect()
    }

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
    let starter = assignment.starters()[0];
    // One more move gives the turn to the first seat.
    let needs_one_more = (board.depth() % 2 == 1) == (starter == Side::Human);
    let filling = std::iter::repeat_n(0, board.depth()).chain(needs_one_more.then_some(2));
    let filled = play(board, starter, filling);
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
    let starter = assignment.starters()[0];
    let moves = [board.cols - 1, 2].into_iter().chain((starter == Side::Computer).then_some(0));
    has_two_digits.then(|| SampleMoves::of(&play(board, starter, moves)))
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
