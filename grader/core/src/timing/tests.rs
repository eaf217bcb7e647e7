use super::Delay::*;
use super::*;
use piskvorky::rules::{Game, Side};

const LIMIT: Duration = Duration::from_secs(10);

fn busy(task: Task) -> Timed {
    Timed { task, cpu: LIMIT, allowed: LIMIT, had_chosen: false }
}

fn idle(task: Task) -> Timed {
    Timed { cpu: Duration::ZERO, ..busy(task) }
}

fn hurried(task: Task) -> Timed {
    Timed { task, cpu: LIMIT / 50, allowed: LIMIT / 50, had_chosen: false }
}

fn moved(timed: Timed) -> Timed {
    Timed { had_chosen: true, ..timed }
}

#[test]
fn a_timeout_is_a_hang_only_where_nothing_else_explains_it() {
    let assignment = Assignment::built_in(Game::Treblecross);
    let board = |cols| assignment.board(1, cols);
    let at = |cols, moves: &[usize]| Position::after(board(cols), Side::Human, moves).unwrap();
    let (trivial, usual, large) = (at(3, &[0]), at(26, &[0]), at(60, &[0]));
    let cornered = at(10, &[2, 7]);
    let [trivial, usual, large, cornered] = [&trivial, &usual, &large, &cornered].map(Task::Choose);
    let moves = |cols, millis| {
        vec![
            Finished::Choice { board: board(cols), marks: 0, cpu: Duration::from_millis(millis) };
            10
        ]
    };
    let (start, routine) = (|cols| Task::Start(board(cols)), Task::Routine);
    // The first timeout of each row is the one that is explained.
    let table = [
        ("a slow program", moves(26, 900), vec![busy(usual)], Some(Thought)),
        ("no move seen yet", vec![], vec![busy(usual)], Some(Thought)),
        ("quick on small boards only", moves(12, 1), vec![busy(usual)], Some(Thought)),
        ("quick on this very board", moves(26, 1), vec![busy(usual)], Some(Hang)),
        ("quick openings on a large board", moves(60, 1), vec![busy(large)], Some(Thought)),
        ("quick, and every move loses", moves(12, 1), vec![busy(cornered)], Some(Hang)),
        ("quick, and now asleep", moves(12, 1), vec![idle(usual)], Some(Hang)),
        ("asleep from the first move", vec![], vec![idle(usual)], Some(Hang)),
        ("as slow on three cells", moves(26, 900), vec![busy(usual), hurried(trivial)], Some(Hang)),
        ("moves as the time ends", vec![], vec![moved(busy(usual)), hurried(usual)], Some(Thought)),
        ("pauses after a move", vec![], vec![busy(usual), moved(hurried(usual))], Some(Thought)),
        ("stuck after a move", vec![], vec![moved(busy(usual)), moved(hurried(usual))], Some(Hang)),
        ("nothing to search", moves(26, 900), vec![busy(routine)], Some(Hang)),
        ("never starts", vec![], vec![busy(start(26))], Some(Hang)),
        ("starts on smaller boards", moves(26, 1), vec![busy(start(60))], Some(StartUp)),
        ("starts on this board too", moves(26, 1), vec![busy(start(26))], Some(Hang)),
        ("a short wait alone", moves(26, 1), vec![hurried(routine)], None),
        (
            "a short wait after a full one",
            vec![],
            vec![hurried(routine), busy(routine)],
            Some(Hang),
        ),
        ("a short wait after a hang", moves(26, 1), vec![hurried(large), busy(usual)], None),
    ];
    for (name, finished, timeouts, expected) in table {
        let first = timeouts[0];
        assert_eq!(Speed::new(&assignment, finished, timeouts).explain(&first), expected, "{name}");
    }
}
