//! The ways of typing a move: in the library, in the program and in fixtures.

use crate::support::{course, course_text, piskvorky, printed, write};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::{Ending, Fixture, corpus};
use piskvorky::notation::Named;
use piskvorky::rules::{Game, Side};
use predicates::str::ends_with;

/// One game on 3 × 3 in each notation: the `[rules]`, the human's moves, and the computer's.
const GAMES: [(&str, &str, &str); 10] = [
    ("moves = 'number'", "1;2;3", "4,8"),
    ("first_number = 0", "0;1;2", "3,7"),
    ("moves = 'row col'", "1 1;1 2;1 3", "2 1,3 2"),
    ("moves = 'row col'\nfirst_number = 0\nfirst_row = 'bottom'", "2 0;2 1;2 2", "1,0,0,1"),
    ("moves = 'row,col'", "1,1;1,2;1,3", "2,1,3,2"),
    ("moves = 'b2'", "a1;b1;c1", "a2,b3"),
    ("moves = 'b2'\nfirst_row = 'bottom'", "a3;b3;c3", "a2,b1"),
    ("moves = 'keypad'", "7;8;9", "4,2"),
    ("moves = 'two-prompts'", "1;1;1;2;1;3", "2,1,3,2"),
    ("moves = 'two-prompts'\nfirst_number = 0", "0;0;0;1;0;2", "1 0,2 1"),
];

fn tictactoe(rules: &str) -> Assignment {
    course(Game::Tictactoe, &format!("[rules]\n{rules}"))
}

fn lines(typed: &str) -> Vec<String> {
    typed.split(';').map(str::to_owned).collect()
}

#[test]
fn every_notation_reads_back_what_it_writes() {
    let mut courses = vec![
        (Game::Tictactoe, "keypad", "[3, 3]"),
        (Game::Tictactoe, "letter", "[1, 26]"),
        (Game::Treblecross, "letter", "[26]"),
        (Game::Connect4, "letter", "[6, 7]"),
        (Game::Connect4, "number", "[6, 7]"),
    ];
    for form in ["number", "row col", "row,col", "b2", "two-prompts"] {
        let sizes = ["[3, 3]", "[1, 20]", "[4, 1]", "[12, 26]"];
        courses.extend(sizes.map(|size| (Game::Tictactoe, form, size)));
    }
    for (game, form, size) in courses {
        for (first, row) in [(0, "top"), (1, "top"), (0, "bottom"), (1, "bottom")] {
            let rules = format!(
                "[rules]\nmoves = '{form}'\nsize = {size}\nfirst_number = {first}\nfirst_row = '{row}'"
            );
            let assignment = course(game, &rules);
            let (notation, board) = (assignment.notation(), assignment.default_board());
            let beside = [-1, board.cols as i64].map(|col| Named::Beside { row: 0, col });
            for named in (-30..board.moves() as i64 + 30).map(Named::Move).chain(beside) {
                match notation.write(board, named) {
                    Some(text) => assert_eq!(notation.read(board, &text), Some(named), "{rules}"),
                    None => assert_eq!(named.on(board), None, "{rules}"),
                }
            }
        }
    }
}

#[test]
fn spaces_and_case_are_forgiven_and_nothing_else() {
    let (most, least) = (i64::MAX, i64::MIN);
    for (form, centres, others) in [
        ("number", " 5 ;\u{feff}5", format!(";0;10;5 5;5.0;{least}")),
        ("keypad", " 5", format!("0;10;{least};{most}")),
        ("row col", " 2   2 ;2\t2", format!("5;2,2;2 2 2;1 5;3 -1;{most} 2;{least} {least}")),
        ("row,col", "2, 2; 2 ,2", "2 2;2,;,2;2,2,2;1,5".to_owned()),
        ("b2", "B2; b2 ", ";b;2b;bb2;d1;b4;b0;č2".to_owned()),
        ("two-prompts", " 2\n2 ", "2;2 2;2 2\n2;\n2;1\n5".to_owned()),
    ] {
        let assignment = tictactoe(&format!("moves = '{form}'"));
        let board = assignment.default_board();
        let read = |text: &str| assignment.notation().read(board, text)?.on(board);
        centres.split(';').for_each(|text| assert_eq!(read(text), Some(4), "{form}: {text:?}"));
        others.split(';').for_each(|text| assert_eq!(read(text), None, "{form}: {text:?}"));
    }
}

/// Plays and records a game that the human wins by `moves`, replays it, and returns the screen.
fn play(game: Game, rules: &str, typed: &str, script: &str, moves: &[usize]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = write(&folder, "course.toml", course_text(game, &format!("[rules]\n{rules}")));
    let record = folder.path().join("game.toml");
    let mut program = piskvorky(&format!("{game} --echo --assignment"));
    program.arg(&file).args(["--script", script, "--record"]).arg(&record);
    // Two lines of nonsense are refused whether a move takes one line or two.
    let screen = printed(program.write_stdin(format!("?\n?\n{}\n", typed.replace(';', "\n"))));

    let fixture = Fixture::load(&record, None).unwrap();
    assert_eq!((fixture.position().moves(), fixture.outcome), (moves, Ending::Human), "{rules}");
    assert_eq!(fixture.transcript, screen, "{rules}");
    let mut replay = piskvorky("replay --assignment");
    replay.arg(file).arg(record).assert().success().stdout(ends_with("game.toml\n\n1 ok\n"));
    screen
}

#[test]
fn the_program_plays_records_and_replays_every_notation() {
    let last_turns = GAMES.map(|(rules, typed, script)| {
        let screen = play(Game::Tictactoe, rules, typed, script, &[0, 3, 1, 7, 2]);
        format!("# {rules:?}\n{}", &screen[screen.rfind("The computer takes").unwrap()..])
    });
    insta::assert_snapshot!(last_turns.join("\n"));
}

#[test]
fn letters_name_columns_in_every_game() {
    for (game, size, typed, script, moves) in [
        (Game::Connect4, "[6, 7]", "a;A;a;a", "g,g,b", &[0, 6, 0, 6, 0, 1, 0][..]),
        (Game::Treblecross, "[7]", "a;c", "b", &[0, 1, 2]),
        (Game::Tictactoe, "[1, 7]", "a;b;c", "g,f", &[0, 6, 1, 5, 2]),
    ] {
        let screen = play(game, &format!("moves = 'letter'\nsize = {size}"), typed, script, moves);
        assert!(screen.replace(' ', "").contains("\nabcdefg\n"), "{screen}");
    }
}

#[test]
fn a_fixture_is_retyped_between_any_two_notations() {
    let fixtures = GAMES.map(|(rules, typed, _)| {
        let assignment = tictactoe(rules);
        let (board, script) =
            (assignment.default_board(), [3, 7].map(|it| assignment.number_of(it)));
        let fixture =
            Fixture::record(&assignment, board, Side::Human, lines(typed), script.into(), "");
        (fixture.unwrap(), assignment)
    });
    for (from, _) in &fixtures {
        for (expected, assignment) in &fixtures {
            assert_eq!(from.under(assignment).as_ref(), Ok(expected));
        }
    }
}

#[test]
fn every_built_in_game_goes_alike_in_every_notation() {
    let mut courses = GAMES.map(|(rules, ..)| tictactoe(rules)).to_vec();
    courses.push(course(Game::Connect4, "rules.moves = 'letter'"));
    for (name, fixture) in corpus() {
        for assignment in courses.iter().filter(|assignment| assignment.game == fixture.game) {
            let moved = fixture.under(assignment).unwrap_or_else(|unfit| panic!("{name}: {unfit}"));
            assert_eq!(moved.position(), fixture.position(), "{name}");
            assert_eq!(Fixture::parse(&moved.to_toml(), &name, None), Ok(moved));
        }
    }
}

#[test]
fn what_was_no_move_becomes_none_in_another_notation() {
    for (rules, typed) in [("", "1 2;b2;2,2"), ("moves = 'two-prompts'", ";2;2")] {
        let own = tictactoe(rules);
        let fixture =
            Fixture::record(&own, own.default_board(), Side::Human, lines(typed), vec![], "");
        let fixture = fixture.unwrap();
        for (other, ..) in GAMES {
            let moved = fixture.under(&tictactoe(other)).unwrap();
            assert_eq!(moved.position().free_cells(), 9, "{rules} as {other}");
        }
    }
}
