//! Games in which both sides' moves are typed.

use crate::support::{course, piskvorky, printed, shipped};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::{Ending, Fixture};
use piskvorky::rules::{Game, Seats, Side};
use predicates::str::ends_with;

const TWO_HUMANS: &str = "rules.players = 'two-humans'";

#[test]
fn each_game_is_played_recorded_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    for (arguments, typed, outcome, last_line) in [
        ("connect4 4 4", "0 1 0 1 0 1 0", Ending::Human, "Vyhral hrac X!\n"),
        ("connect4 4 4", "0 9 1 0 1 0 1 2 1", Ending::Computer, "Vyhral hrac O!\n"),
        ("treblecross 7", "1 2 3", Ending::Human, "Vyhral hrac 1!\n"),
        ("treblecross 7", "1 1 7 2 3", Ending::Computer, "Vyhral hrac 2!\n"),
        ("tictactoe 3 3", "1 4 2 5 3", Ending::Human, "Player X wins!\n"),
        ("tictactoe 4 4", "1 x 5 2 6 16 7", Ending::Computer, "Player O wins!\n"),
        ("tictactoe 1 3", "1 2 3", Ending::Draw, "A draw!\n"),
        ("tictactoe 3 3", "5", Ending::Unfinished, "Turn of player O\nWhich cell (1 to 9)? \n"),
    ] {
        let mut game = piskvorky(&format!("{arguments} hh --echo --record"));
        let screen = printed(game.arg(&path).write_stdin(typed.replace(' ', "\n")));
        assert!(screen.ends_with(last_line), "{screen}");
        let fixture = Fixture::load(&path, None).unwrap();
        assert_eq!((fixture.seats(), fixture.outcome), (Seats::TWO_HUMANS, outcome));
        assert_eq!(fixture.transcript, screen);
        piskvorky("replay").arg(&path).assert().success().stdout(ends_with("\n1 ok\n"));
    }
}

#[test]
fn an_assignment_for_two_humans_needs_no_starter() {
    let play = |arguments| printed(piskvorky(arguments).write_stdin("1\n4\n2\n5\n3\n"));
    let by_file = play("tictactoe --assignment fixtures/assignments/tictactoe-two-humans.toml");
    assert_eq!(by_file, play("tictactoe 3 3 hh"));
}

#[test]
fn what_only_a_computer_needs_is_dropped() {
    for &game in Game::ALL {
        let (usual, two) = (Assignment::built_in(game), course(game, TWO_HUMANS));
        assert_eq!((two.seats(), two.starters()), (Seats::TWO_HUMANS, &[Side::Human][..]));
        assert_eq!(
            two.python.game.parameters,
            usual.python.game.parameters.split_last().unwrap().1
        );
        assert!(!two.rules.random_starter && !two.source.demand_strategy_comment);
        assert_eq!((two.rubric.max, two.rubric.bonus), (usual.rubric.base, 0.0));
    }
}

#[test]
fn the_most_points_are_the_base_unless_both_are_stated() {
    for (stated, points) in
        [("base = 10", (10.0, 10.0)), ("max = 12", (12.0, 12.0)), ("base = 5\nmax = 6", (5.0, 6.0))]
    {
        let rubric = course(Game::Treblecross, &format!("{TWO_HUMANS}\n[rubric]\n{stated}")).rubric;
        assert_eq!((rubric.base, rubric.max), points);
    }
}

#[test]
fn a_prompt_can_name_the_player() {
    let assignment = course(Game::Tictactoe, "texts.prompt = 'Player {player} ({mark}): '");
    let fixture = Fixture::load(shipped("fixtures/games/tictactoe/two-humans-draw.toml"), None);
    let screen = fixture.unwrap().under(&assignment).unwrap().transcript;
    let count = |prompt| screen.matches(prompt).count();
    assert_eq!((count("Player 1 (X): "), count("Player 2 (O): ")), (5, 4));
}
