//! The built-in fixtures: their transcripts, and what they cover.

use crate::support::{course, piskvorky, printed, shipped};
use piskvorky::assignment::Assignment;
use piskvorky::fixture::{self, Ending, Fixture, corpus};
use piskvorky::rules::{Cell, Direction, Game, Line, Outcome, Side};
use piskvorky::session::number_in;

#[test]
fn every_file_is_embedded() {
    assert_eq!(corpus().len(), fixture::files(shipped("fixtures/games")).unwrap().len());
}

#[test]
fn every_transcript_matches_its_snapshot_and_its_file() {
    for (name, fixture) in corpus() {
        let played = fixture.under(&Assignment::built_in(fixture.game)).unwrap().transcript;
        // insta overlooks whitespace at the end, so the bytes are compared too.
        assert_eq!(played, fixture.transcript, "{name}");
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name.replace('/', "-"), played);
        });
    }
}

#[test]
fn the_program_prints_every_transcript_byte_for_byte() {
    for (name, fixture) in corpus() {
        let mut arguments = match fixture.game.has_one_row() {
            true => format!("{} {} --echo", fixture.game, fixture.cols),
            false => format!("{} {} {} --echo", fixture.game, fixture.rows, fixture.cols),
        };
        arguments += match fixture.starter {
            _ if fixture.two_computers => " cc",
            _ if fixture.two_humans => " hh",
            Side::Human => " h",
            Side::Computer => " c",
        };
        for number in &fixture.script {
            arguments += &format!(" --script={number}");
        }
        if let Some((seed, level)) = fixture.seeded {
            arguments += &format!(" --seed {seed} --level {level:?}").to_lowercase();
        }
        let typed: String = fixture.typed.iter().map(|line| format!("{line}\n")).collect();
        let screen = printed(piskvorky(&arguments).write_stdin(typed));
        // Where a fixture's script ends, the program's computer plays on.
        let waits = fixture.seats().is_typed(fixture.position().to_move());
        match fixture.outcome == Ending::Unfinished && !waits {
            true => assert!(screen.starts_with(&fixture.transcript), "{name}"),
            false => assert_eq!(screen, fixture.transcript, "{name}"),
        }
    }
}

fn games_of(game: Game) -> Vec<Fixture> {
    corpus().into_iter().map(|(_, fixture)| fixture).filter(|it| it.game == game).collect()
}

fn only_line(fixture: &Fixture) -> Option<Line> {
    <[Line; 1]>::try_from(fixture.position().winning_lines()).ok().map(|[line]| line)
}

#[test]
fn connect4_ends_in_every_way() {
    let games = games_of(Game::Connect4);
    let wins: Vec<_> = games.iter().filter_map(|game| Some((game, only_line(game)?))).collect();
    let is_full = |game: &Fixture| game.position().moves().len() == game.board().area();
    for winner in [Ending::Human, Ending::Computer] {
        let won = || wins.iter().filter(|(game, _)| game.outcome == winner);
        for direction in Direction::ALL {
            assert!(won().any(|(_, line)| line.direction == direction), "{winner} {direction:?}");
        }
        assert!(won().any(|(_, line)| line.length == 5), "{winner} with five");
        assert!(won().any(|(game, _)| is_full(game)), "{winner} with the last cell");
    }
    for (right, top) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let through_corner = wins.iter().filter(|(game, line)| {
            let corner = Cell { col: right * (game.cols - 1), row: top * (game.rows - 1) };
            line.cells().any(|cell| cell == corner)
        });
        let directions: std::collections::HashSet<_> =
            through_corner.map(|(_, line)| line.direction).collect();
        assert_eq!(directions.len(), 3, "corner {right} {top}");
    }
    for parity in [0, 1] {
        let draws = games.iter().filter(|game| game.outcome == Ending::Draw);
        assert!(draws.filter(|game| game.board().area() % 2 == parity).count() >= 2);
    }
}

#[test]
fn tictactoe_ends_in_every_way() {
    let games = games_of(Game::Tictactoe);
    for side in Side::BOTH {
        let winner = Ending::from(Some(Outcome::Win(side)));
        let won = || games.iter().filter(|game| game.outcome == winner);
        for line in games[0].board().lines(3) {
            assert!(won().any(|game| only_line(game) == Some(line)), "{winner} {line:?}");
        }
        assert!(won().any(|game| game.position().free_cells() == 0), "{winner} with the last cell");
        assert!(won().any(|game| game.position().winning_lines().len() == 2), "{winner} twice");
        assert!(won().any(|game| game.two_humans), "{winner} of two humans");
        assert!(games.iter().any(|game| (game.outcome, game.starter) == (Ending::Draw, side)));
    }
}

#[test]
fn each_courses_fixtures_replay_under_its_assignment() {
    for course in ["gomoku", "strip"] {
        let folder = shipped(&format!("fixtures/courses/{course}"));
        let path = shipped(&format!("fixtures/assignments/{course}.toml"));
        let (assignment, files) =
            (Assignment::load(&path).unwrap(), fixture::files(&folder).unwrap());
        let report = printed(piskvorky("replay --assignment").arg(path).arg(folder));
        assert!(report.ends_with(&format!("\n{} ok\n", files.len())), "{report}");
        for file in files {
            let fixture = Fixture::load(&file, None).unwrap();
            assert_eq!(fixture.under(&assignment).as_ref(), Ok(&fixture), "{file:?}");
        }
    }
}

#[test]
fn a_game_won_by_a_long_line_is_unfit_where_lines_are_exact() {
    let exact = course(Game::Tictactoe, "[rules]\nline = 5\nexact_line = true\nsize = [15, 15]");
    let under = |name: &str| {
        let path = shipped(&format!("fixtures/courses/gomoku/{name}.toml"));
        Fixture::load(path, None).unwrap().under(&exact).map(|fixture| fixture.outcome)
    };
    assert_eq!(under("win-human-row"), Ok(Ending::Human));
    assert_eq!(under("six-row").unwrap_err().to_string(), "it needs `exact_line = false`");
}

#[test]
fn each_game_has_every_invalid_move_and_its_extreme_sizes() {
    for &game in Game::ALL {
        let (games, rules) = (games_of(game), Assignment::built_in(game).rules);
        let mut seen = Vec::new();
        for fixture in &games {
            for attempt in fixture.attempts().iter().filter(|attempt| attempt.column.is_none()) {
                let kind = match number_in(&attempt.text).map(|n| n - fixture.first_number) {
                    None => "text",
                    Some(..0) => "left",
                    Some(col) if col >= fixture.board().moves() as i64 => "right",
                    Some(_) => "full",
                };
                seen.push((attempt.side, kind));
            }
        }
        assert!(seen.contains(&(Side::Human, "text")), "{game}");
        for wanted in
            Side::BOTH.iter().flat_map(|&side| ["left", "right", "full"].map(|k| (side, k)))
        {
            assert!(seen.contains(&wanted), "{game} {wanted:?}");
        }
        assert!(games.iter().any(|fixture| fixture.two_computers), "{game}");
        assert!(games.iter().any(|fixture| fixture.two_humans), "{game}");
        let limits = [rules.min_size, 11, rules.max_size];
        for size in limits.into_iter().filter(|_| rules.size.is_none()) {
            assert!(games.iter().any(|fixture| fixture.cols == size), "{game} {size}");
        }
    }
}

#[test]
fn a_fixture_follows_another_assignments_words_and_numbers() {
    let course = "format = 1\ngame = 'connect4'\nrules.first_number = 1\ntexts.human_wins = 'Yes!'";
    let course = Assignment::parse(course, "course.toml").unwrap();
    let sample = Fixture::load(shipped("fixtures/games/connect4/sample.toml"), None).unwrap();
    let moved = sample.under(&course).unwrap();
    assert_eq!((moved.typed.join(","), &moved.script[..]), ("6,7,5,4".into(), &[10, 6, 8][..]));
    assert_eq!(moved.position(), sample.position());
    assert!(moved.transcript.ends_with(" 8  9 10\nYes!\n"), "{}", moved.transcript);

    let five = Assignment::load(shipped("fixtures/assignments/connect5.toml")).unwrap();
    assert_eq!(sample.under(&five).unwrap_err().to_string(), "it needs a winning line of 4, not 5");
}
