//! What is said and asked around the games, and the orders that a course may choose.

use crate::support::{course, course_text, piskvorky, printed, shipped, write};
use piskvorky::chance::Scripted;
use piskvorky::console::Memory;
use piskvorky::fixture::Fixture;
use piskvorky::rules::{Game, Side};
use piskvorky::session::Computer;
use piskvorky::sitting::Sitting;
use predicates::str::contains;

/// A row of four cells in few words, so that a whole run fits on a line.
const TERSE: &str = "
    drawing = { gap = 0, labels = false }
    order.between_turns = []
    order.human_turn = ['move', 'board']
    order.computer_turn = ['move', 'board']
    order.ending = ['result']
    texts.prompt = '>'
    texts.computer_move = 'c{move}'
    texts.invalid_move = 'no'";
const SHORT: &str = "rules = { size = [1, 4], line = 2 }";

fn lines(typed: &str) -> Vec<String> {
    typed.split(',').map(str::to_owned).collect()
}

/// The screen of a run, with `|` for each line end. Lots go to the computer, then the human.
fn run(changes: &str, typed: &str, script: &[i64]) -> String {
    let assignment = course(Game::Tictactoe, changes);
    let mut console = Memory::new(lines(typed));
    let mut sitting = Sitting::new(&assignment).drawing(Scripted::new(vec![1, 0]));
    sitting.run(Computer::scripted(script.to_vec()), &mut console).unwrap();
    console.screen().replace('\n', "|")
}

#[test]
fn each_kind_of_question_is_asked_until_its_answer_is_valid() {
    let file = format!(
        "{TERSE}
        rules = {{ min_size = 1, max_size = 4, line = 2 }}
        texts.computer_wins = 'Sorry, {{name}}'
        [dialogue]
        greeting = ['Hello', '']
        farewell = ['Bye, {{name}}']
        questions = [
          {{ prompt = 'Name:', kind = 'name', invalid = 'Empty' }},
          {{ prompt = 'Pick:', kind = 'choice', choices = ['a', 'b'], intro = ['Hi, {{name}}'] }},
          {{ prompt = 'Cols:', kind = 'cols', invalid = 'Bad' }},
          {{ prompt = 'Rows:', kind = 'rows', invalid = '' }},
          {{ prompt = 'Who:', kind = 'starter', invalid = 'h or c' }},
          {{ prompt = 'Ready', kind = 'enter' }},
        ]"
    );
    assert_eq!(
        run(&file, ",{name},c,b,5,-1,x, 4 ,0,1,hh,c,zz,4", &[1, 2]),
        "Hello||Name:|Empty|Name:{name}|Hi, {name}|Pick:c|Pick:b|Cols:5|Bad|Cols:-1|Bad|Cols:x|Bad|\
         Cols: 4 |Rows:0|Rows:1|Who:hh|h or c|Who:c|Readyzz|\
         c1|O...|>4|O..X|c2|OO.X|Sorry, {name}|Bye, {name}|"
    );
    assert_eq!(run(&file, "Ada", &[]), "Hello||Name:Ada|Hi, Ada|Pick:|");
}

#[test]
fn a_rematch_repeats_only_its_own_questions_on_an_empty_board() {
    let file = format!(
        "{TERSE}
        rules = {{ min_size = 2, max_size = 4, line = 2 }}
        [dialogue]
        questions = [
          {{ prompt = 'Name:', kind = 'name' }},
          {{ prompt = 'Size:', kind = 'size', each_game = true }},
        ]
        quit = 'q'
        rematch = {{ prompt = 'Again, {{name}}?', yes = 'y', no = 'n' }}
        farewell = ['Bye']"
    );
    let first = "Name:A|Size:2|>1|X.|..|c4|X.|.O|>2|XX|.O|You win!|Again, A?";
    assert_eq!(run(&file, "A,2,1,2,n", &[4]), format!("{first}n|Bye|"));
    assert_eq!(run(&file, "A,2,1,2", &[4]), format!("{first}|"));
    let second = "Y|Size:3|>1|X..|...|...|c9|X..|...|..O|>q|Bye|";
    assert_eq!(run(&file, "A,2,1,2,Y,3,1,q", &[4, 9]), format!("{first}{second}"));
}

#[test]
fn each_of_two_humans_is_spoken_to_by_name() {
    let file = format!(
        "{TERSE}
        rules = {{ size = [1, 4], line = 2, players = 'two-humans' }}
        [dialogue]
        questions = [{{ prompt = '1:', kind = 'name' }}, {{ prompt = '2:', kind = 'name' }}]
        pause = 'Enter, {{name}}:'
        quit = 'q'
        quit_text = '{{name}} gives up'"
    )
    .replace("'no'", "'no, {name}'");
    assert_eq!(
        run(&file, "A,B,1,1,q,q", &[]),
        "1:A|2:B|>1|X...|>1|no, B|Enter, B:q|>q|B gives up|"
    );
}

#[test]
fn the_quit_word_is_taken_at_either_of_two_prompts() {
    let file = "rules = { moves = 'two-prompts', column_first = true }
        dialogue = { quit = 'q', quit_text = 'Left' }";
    assert!(run(file, "q", &[]).ends_with("|Which column? q|Left|"));
    assert!(run(file, "1,q", &[]).ends_with("|Which column? 1|Which row? q|Left|"));
}

#[test]
fn a_starter_that_is_never_told_is_the_computer_or_drawn_for_each_game() {
    let file = |starter| {
        format!(
            "{TERSE}
            rules = {{ size = [1, 4], line = 2, starter = '{starter}' }}
            dialogue.quit = 'q'
            dialogue.rematch = {{ prompt = '?', yes = 'y', no = 'n', after_quit = true }}"
        )
    };
    assert_eq!(run(&file("computer"), "q,y,q,n", &[1, 2]), "c1|O...|>q|?y|c2|.O..|>q|?n|");
    assert_eq!(run(&file("chance"), "q,y,q,n", &[1, 2]), "c1|O...|>q|?y|>q|?n|");
}

#[test]
fn one_board_a_round_ends_on_one_board_whoever_wins() {
    let terse = TERSE.replace("human_turn = ['move', 'board']", "human_turn = ['move']");
    let terse = terse.replace("['result']", "['board', 'result']");
    let file = format!("{terse}\n{SHORT}\norder.opening = ['board']");
    assert_eq!(run(&file, "1,2", &[4]), "....|>1|c4|X..O|>2|XX.O|You win!|");
    let file = file.replace("[1, 4]", "[1, 5]");
    assert_eq!(run(&file, "1,3", &[5, 4]), ".....|>1|c5|X...O|>3|c4|X.XOO|You lose!|");
}

#[test]
fn a_fixture_holds_only_moves_whatever_is_asked_around_them() {
    let dialogue = "dialogue = { pause = 'Enter', quit = 'q', quit_text = 'Left' }";
    let assignment = course(Game::Tictactoe, &format!("{TERSE}\n{SHORT}\n{dialogue}"));
    let plain = course(Game::Tictactoe, &format!("{TERSE}\n{SHORT}"));
    let board = plain.default_board();
    let record = |under| Fixture::record(under, board, Side::Human, lines("9,1,q,2"), vec![4], "");

    let quitting = record(&assignment).unwrap();
    assert_eq!(quitting.transcript.replace('\n', "|"), ">9|no|Enter|>1|X...|c4|X..O|>q|Left|");
    assert_eq!((&quitting.typed, quitting.quits), (&lines("9,1"), true));
    assert_eq!(Fixture::parse(&quitting.to_toml(), "game.toml", None).as_ref(), Ok(&quitting));
    assert_eq!(quitting.under(&assignment).as_ref(), Ok(&quitting));
    assert!(quitting.under(&plain).unwrap().transcript.ends_with("X..O\n>\n"));

    let won = record(&plain).unwrap();
    let moved = won.under(&assignment).unwrap();
    assert_eq!((moved.typed, moved.outcome), (lines("9,1,2"), won.outcome));
    let error = Fixture::parse(&(won.to_toml() + "quits = true"), "game.toml", None).unwrap_err();
    assert!(error.to_string().contains("nobody is asked for a move"), "{error}");
}

#[test]
fn each_game_of_a_run_is_recorded_and_replays() {
    let folder = tempfile::tempdir().unwrap();
    let dialogue = "[dialogue]
        questions = [{ prompt = 'Name:', kind = 'name' }, { prompt = 'Size:', kind = 'size' }]
        pause = 'Enter, {name}'
        quit = 'q'
        rematch = { prompt = '?', yes = 'y', no = 'n' }";
    let changes = format!("rules = {{ max_size = 5, moves = 'b2' }}\n{dialogue}");
    write(&folder, "course.toml", course_text(Game::Tictactoe, &changes));
    let mut game = piskvorky("tictactoe --assignment course.toml --record g.toml --script a2,b2");
    game.current_dir(&folder).write_stdin("Ada\n4\nz9\n\na1\nb1\nc1\ny\nq\n").assert().success();
    let first = Fixture::load(folder.path().join("g.toml"), None).unwrap();
    assert_eq!((first.cols, first.typed, first.script), (4, lines("z9,a1,b1,c1"), vec![5, 6]));
    let mut replay = piskvorky("replay g.toml g-2.toml --assignment course.toml");
    replay.current_dir(&folder).assert().success().stdout(contains("2 ok"));
}

#[test]
fn arguments_answer_their_own_questions() {
    let asked = |arguments: &str, typed: &str| {
        let mut game = piskvorky(&format!("connect4 {arguments} --assignment"));
        let file = shipped("fixtures/assignments/connect4-framed.toml");
        printed(game.arg(file).write_stdin(typed))
    };
    let turn = "Your turn\nColumn (1-5, q to quit): \n";
    assert_eq!(asked("4 5", "A\nh\n"), format!("Your name: Who starts (h/c)? {turn}"));
    assert_eq!(asked("4 5 h", "A\n"), format!("Your name: {turn}"));
}

#[test]
fn the_framed_file_prints_what_its_model_solution_prints() {
    // A win, a loss, a draw, and a game that is left.
    let typed = "Ada,4,5,h,0,x,6,1,1,1,1,y,5,4,c,2,2,3,y,4,4,h,1,1,2,2,4,3,4,3,y,6,9,c,q,n";
    let script = "2,2,2,1,1,1,1,1,1,2,2,3,4,3,4,9";
    let input = typed.replace(',', "\n") + "\n";
    let driver = format!(
        "import random, runpy, sys\nmoves = iter([{script}])\n\
         random.choice = lambda _: next(moves)\nrunpy.run_path(sys.argv[1], run_name='__main__')"
    );
    let mut model = assert_cmd::Command::new("python3");
    model.args(["-c", &driver]).arg(shipped("samples/framed/connect4.py"));
    let mut game = piskvorky(&format!("connect4 --script {script} --assignment"));
    game.arg(shipped("fixtures/assignments/connect4-framed.toml"));
    let expected = printed(model.write_stdin(&input[..]));
    for text in ["Invalid move.", "You win!", "Computer wins!", "It's a draw!", "(1-9, q"] {
        assert!(expected.contains(text), "{text} in {expected}");
    }
    assert_eq!(printed(game.write_stdin(input)), expected);
}

#[test]
fn words_that_nothing_would_fill_in_are_refused() {
    let cases = [
        ("dialogue.welcome = ['Hello']", "there are none"),
        (
            "dialogue = { welcome = ['{second_name}'], questions = [{ kind = 'name', prompt = '?' }] }",
            "`{second_name}` is no placeholder",
        ),
        ("dialogue.sides = ['Red']", "two different words"),
        ("texts.prompt = '{side}: '", "the sides have no words"),
        ("dialogue.no_room_text = '{move} is taken'", "`{move}` is no placeholder"),
        ("order.after_refusal = ['move']", "has no place"),
        (
            "drawing.marks_swap = true\naccept.starter_takes_first_mark = false",
            "would not be accepted",
        ),
    ];
    for (changes, cause) in cases {
        let text = course_text(Game::Tictactoe, changes);
        let error = piskvorky::assignment::Assignment::parse(&text, "course.toml").unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
