//! The reader takes any bytes, and tells a true board from an untrue one.

use super::*;
use crate::record::{Exchange, Input, Record, Relation, Screen, Start, Starter, Stop, Trace};
use piskvorky::assignment::Assignment;
use piskvorky::dialogue::draw;
use piskvorky::rules::{Game, Outcome, Position, Side};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::time::Duration;

/// What output is made of, so that random output looks enough like a game to be read as one.
const PIECES: &[&str] = &[
    "X",
    "O",
    "X ",
    "  ",
    " ",
    "\n",
    "\n",
    "\r",
    "\t",
    "\u{8}",
    "\0",
    "|",
    "- - - - -\n",
    "0 1 2 3 4\n",
    "1",
    "-1",
    "99999999999999999999",
    "Pocitac hraje do sloupce cislo ",
    "Zahral poziciu: ",
    "Vyhral jsi!",
    "tah? ",
    "ž",
    "🔴",
    "\u{301}",
    "\x1b[31m",
    "\x1b[0m",
    "\x1b[2J",
    "\x1b[65535C",
    "\x1b[3;9H",
    "\x1b[",
];

fn outputs() -> impl Strategy<Value = Vec<u8>> {
    let pieces = vec(proptest::sample::select(PIECES), 0..60);
    prop_oneof![4 => pieces.prop_map(|pieces| pieces.concat().into()), 1 => vec(any::<u8>(), 0..200)]
}

fn style_on(assignment: &Assignment, position: &Position) -> Style {
    let mut style = Style::of_assignment(assignment);
    style.cells.insert(position.board(), Cells::of_assignment(assignment, position.board()));
    style
}

/// Learns a style from these outputs, and follows them in it.
fn read_everything(game: Game, outputs: &[Vec<u8>]) -> Trace {
    let assignment = Assignment::built_in(game);
    let board = assignment.board(4, 5);
    let exchange = |(index, output): (usize, &Vec<u8>)| Exchange {
        pauses: Vec::new(),
        input: (index > 0).then(|| Input::Line(index.to_string())),
        column_prompt: None,
        screen: Screen::decode(output),
        stop: Stop::Waiting,
        cpu: Duration::ZERO,
        took: Duration::ZERO,
        allowed: Duration::ZERO,
    };
    let mut record = Record {
        start: Start { board, starter: Starter::Side(Side::Human), seed: 0, script: None },
        questions: String::new(),
        exchanges: outputs.iter().enumerate().map(exchange).collect(),
        hidden: false,
    };
    let prompt = late_prompt(&[&record]).unwrap_or_default();
    record.exchanges.iter_mut().for_each(|exchange| exchange.screen.take_late_prompt(&prompt));
    let base = style_on(&assignment, &Position::new(board, Side::Human));
    let style = fit_program(&[&record], &assignment, &base, board);
    shown_widths(&[&record], &style);
    for exchange in &record.exchanges {
        claim(&style.unusual(&exchange.screen), &assignment, ['X', 'O'], None);
    }
    follow(&record, &assignment, &style)
}

fn positions() -> impl Strategy<Value = Position> {
    (3..8usize, 3..13usize, vec(0..13usize, 2..40)).prop_map(|(rows, cols, moves)| {
        let board = Assignment::built_in(Game::Connect4).board(rows, cols);
        let mut position = Position::new(board, Side::BOTH[moves.len() % 2]);
        moves.into_iter().for_each(|col| position.play(col % cols).unwrap_or_default());
        position
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_output_is_read_without_a_panic(outputs in vec(outputs(), 1..5), game in proptest::sample::select(Game::ALL)) {
        let turns = read_everything(game, &outputs).turns.len();
        prop_assert!((1..=outputs.len()).contains(&turns));
    }

    /// Every later step goes over the screen a bounded number of times.
    #[test]
    fn the_screen_grows_no_faster_than_the_output(piece in outputs(), times in 1..300usize) {
        let output = piece.repeat(times);
        let screen = Screen::decode(&output);
        prop_assert!(screen.weight() <= 150 * output.len() + (1 << 16) + 1000);
    }

    #[test]
    fn two_true_boards_are_told_apart_whatever_parts_them(after in positions(), is_parted: bool) {
        let assignment = Assignment::built_in(Game::Connect4);
        let mut before = after.clone();
        let col = before.undo().unwrap();
        prop_assume!(before.to_move() == Side::Computer);
        let drawn = [&before, &after].map(|position| draw(&assignment, position)).concat();
        let kept = drawn.lines().filter(|line| is_parted || line.contains(['X', 'O']));
        let screen = Screen::decode(kept.collect::<Vec<_>>().join("\n").as_bytes());
        let style = style_on(&assignment, &before);
        let sight = look(&screen, &style, style.marks, &before);
        let relations: Vec<_> = sight.boards.iter().map(|board| board.relation).collect();
        prop_assert_eq!((relations, sight.wrong), (vec![Relation::Same, Relation::Reply(col)], None));
    }

    #[test]
    fn marks_that_stay_put_are_read_in_their_own_rows(moves in vec(0..20usize, 2..12), swap in 0..3usize) {
        let assignment = Assignment::built_in(Game::Tictactoe);
        let mut after = Position::new(assignment.board(4, 5), Side::BOTH[moves.len() % 2]);
        moves.into_iter().for_each(|mv| after.play(mv).unwrap_or_default());
        let mut before = after.clone();
        let mv = before.undo().unwrap();
        prop_assume!(before.to_move() == Side::Computer && !before.moves().is_empty());
        let style = style_on(&assignment, &before);
        let seen = |text: &str| look(&Screen::decode(text.as_bytes()), &style, style.marks, &before);
        let both = seen(&[&before, &after].map(|position| draw(&assignment, position)).concat());
        let relations: Vec<_> = both.boards.iter().map(|board| board.relation).collect();
        prop_assert_eq!((relations, both.wrong), (vec![Relation::Same, Relation::Reply(mv)], None));
        let drawn = draw(&assignment, &before);
        let mut rows: Vec<_> = drawn.lines().collect();
        prop_assume!(rows[swap] != rows[swap + 1]);
        rows.swap(swap, swap + 1);
        prop_assert!(seen(&rows.join("\n")).wrong.is_some());
    }

    #[test]
    fn a_board_with_a_wrong_mark_is_untrue(position in positions()) {
        let assignment = Assignment::built_in(Game::Connect4);
        let drawn = draw(&assignment, &position).replacen('X', "O", 1);
        let screen = Screen::decode(drawn.as_bytes());
        let style = style_on(&assignment, &position);
        prop_assert!(look(&screen, &style, style.marks, &position).wrong.is_some());
    }
}

#[test]
fn a_colour_does_not_depend_on_the_codes_before_it() {
    let screen =
        Screen::decode(b"\x1b[31ma\x1b[37m \x1b[33mb\x1b[37m \x1b[31mc\x1b[44md\x1b[49me\x1b[mf");
    let [a, b, c, d, e, f] = screen.lines[0].glyphs().map(|it| it.colour).collect::<Vec<_>>()[..]
    else {
        panic!("six letters were printed")
    };
    assert!(a == c && c == e && a != b && c != d && f.is_plain());
}

#[test]
fn closing_texts_name_a_result_only_beyond_doubt() {
    let [human, computer] = Side::BOTH.map(|side| Some(Outcome::Win(side)));
    for (text, outcome) in [
        ("Vyhrál jsi, gratuluji!", human),
        ("Prehral si", computer),
        ("Vyhral hrac O", computer),
        ("Konec hry, vítězem je počítač.", computer),
        ("The computer loses.", human),
        ("Nikdo nevyhral, remiza", Some(Outcome::Draw)),
        ("Nevyhral jsi.", None),
        ("Player 2 wins!", None),
        ("Game over", None),
    ] {
        let claimed = claim(&[text], &Assignment::built_in(Game::Connect4), ['X', 'O'], None);
        assert_eq!(claimed.map(|claim| claim.outcome), outcome, "{text}");
    }
}

#[test]
fn two_humans_are_named_by_mark_or_by_the_numbers_that_the_program_uses() {
    let text = "format = 1\ngame = 'tictactoe'\nrules.players = 'two-humans'";
    let assignment = Assignment::parse(text, "course.toml").unwrap();
    let [first, second] = Side::BOTH.map(|side| Some(Outcome::Win(side)));
    for (text, numbers, outcome) in [
        ("Player O wins!", None, second),
        ("X has won in 3 moves.", None, first),
        ("Player 1 wins", Some([1, 2]), first),
        ("Player 1 wins", Some([0, 1]), second),
        ("Player 1 wins", None, None),
        ("You win!", None, None),
    ] {
        let claimed = claim(&[text], &assignment, ['X', 'O'], numbers);
        assert_eq!(claimed.map(|claim| claim.outcome), outcome, "{text} {numbers:?}");
    }
}
