//! `grader init --from`: the file that is learnt from a model solution.

use crate::support::*;
use predicates::str::contains;

const PASSES: &str = "The model passes under this file.";

/// The file, which is also kept as `course.toml`, and what is said beside it.
fn learn(folder: &Folder, arguments: &str) -> (String, String) {
    let run = folder.grader(&format!("init --max-games 60 {arguments}")).assert().success();
    let [file, said] = [&run.get_output().stdout, &run.get_output().stderr];
    folder.write("course.toml", file);
    (String::from_utf8_lossy(file).into(), String::from_utf8_lossy(said).into())
}

/// The model passes with nothing left open, and the reference game prints the same in every game.
fn assert_learnt_whole(folder: &Folder, arguments: &str) -> String {
    let (file, said) = learn(folder, arguments);
    let counts = regex_lite::Regex::new(r"model prints in (\d\d+) of (\d+) fresh").unwrap();
    let is_alike = counts.captures(&said).is_some_and(|it| it[1] == it[2]);
    let is_open = file.contains("[severity]") || file.contains("any_wording = [\"");
    assert!(is_alike && !is_open && said.contains(PASSES), "{said}\n{file}");
    file
}

macro_rules! forms {
    ($($name:ident: $game:literal, $stated:literal;)*) => {$(
        #[test]
        fn $name() {
            let folder = form(stringify!($name), &[]);
            let file = assert_learnt_whole(&folder, concat!("--from game.py --game ", $game));
            assert!(file.contains($stated), "{file}");
        }
    )*};
}

forms! {
    boxed_blank_cells: "connect4", "between = \" | \"";
    coin_toss_starter: "connect4", "starter = \"chance\"";
    control: "connect4", "computer_move = \"The machine drops into {move}\"";
    digits_in_boxes: "connect4", "empty = \"0\"";
    fixed_six_by_seven: "connect4", "size = [6, 7]";
    float_matrix: "connect4", "each = \"{cell}.\"";
    hangs_from_ceiling: "connect4", "upside_down = true";
    letter_columns: "connect4", "moves = \"letter\"";
    offers_rematch: "connect4", "farewell = [\"Another round? \"]";
    one_board_a_round: "connect4", "computer_may_start = false";
    own_marks_in_a_strip: "tictactoe", "size = [1, 20]";
    pause_after_refusal: "connect4", "pause = \"Hit return to go on. \"";
    two_humans: "connect4", "player_wins = \"Side {mark} has won.\"";
}

#[test]
fn a_courses_file_fails_each_departure_under_its_own_check() {
    let folder = form("a_courses_model", &[]);
    assert_learnt_whole(&folder, "--from game.py --game connect4");
    let model = |edits: &[[&str; 2]]| form_text("a_courses_model", edits);
    let right_name =
        ["def check_win(", "def check_win(board, symbol):\n    return False\n\n\ndef won("];
    let wrong_helper =
        model(&[]).replace("if check_win(", "if won(").replace(right_name[0], right_name[1]);
    let departures = [
        ("output.layout", model(&[["\"|\" + \"|\".join(row) + \"|\"", "\" \" + \" \".join(row)"]])),
        ("interface.quit", model(&[["text == \"q\"", "False"]])),
        ("interface.rematch", model(&[["input(\"Play again? (y/n) \") != \"y\"", "True"]])),
        ("interface.has-won", wrong_helper),
    ];
    for (id, text) in departures {
        folder.write("game.py", text);
        let report = check(&folder, "--max-games 40 --assignment course.toml game.py");
        assert_eq!(report.ids("fail"), [id]);
    }
}

#[test]
fn the_samples_keep_their_arguments_and_functions() {
    let file = assert_learnt_whole(&solution(&[]), "--from uloha04.py --game connect4");
    for inherited in ["\narguments", "\nsize", "\ngame = {", "[drawing", "[order]"] {
        assert!(!file.contains(inherited), "{file}");
    }
    if has(&["cc"]) {
        let folder = Folder::of(&[("game.c", &source("samples/treblecross.c"))]);
        folder.run("cc -o game game.c");
        let file = assert_learnt_whole(&folder, "--game treblecross --from -- ./game");
        assert!(!file.contains("\narguments"), "{file}");
    }
}

/// The reference game under a file is a model whose every habit the format can say.
#[test]
fn what_the_reference_game_plays_is_learnt_back() {
    let two_humans = r#"
        rules = { players = "two-humans", moves = "row col" }
        texts.player_turn = "{side} ({name}) to play"
        texts.player_wins = "{side} wins."
        texts.prompt = "Row and column: "
        order.after_refusal = ["board", "turn"]
        [dialogue]
        greeting = ["Hello \"both\" # of you"]
        questions = [{ kind = "name", prompt = "Who is red? " }, { kind = "name", prompt = "And blue? " }]
        welcome = ["{name} meets {second_name}."]
        sides = ["Red", "Blue"]
        no_room_text = "Taken."
        not_a_move_text = "Two numbers, please."
        farewell = ["Bye."]"#;
    let computer = r#"
        rules = { moves = "row,col", starter = "chance" }
        drawing.marks_swap = true
        texts.computer_move = "I take row {row} and column {col}"
        texts.prompt = "Your cell, {mark}: "
        texts.invalid_move = "No. Press Enter."
        dialogue.pause = "No. Press Enter.""#;
    let cases = [
        (
            two_humans,
            &[
                "sides = [\"Red\", \"Blue\"]",
                "{name} meets {second_name}.",
                "no_room_text",
                "after_refusal",
            ][..],
        ),
        (computer, &["marks_swap = true", "row {row} and column {col}", "Your cell, {mark}: "]),
    ];
    for (course, stated) in cases {
        let folder =
            Folder::of(&[("own.toml", &format!("format = 1\ngame = 'tictactoe'\n{course}"))]);
        let reference = "reference tictactoe --level random --assignment own.toml";
        let command = format!("{} {reference}", env!("CARGO_BIN_EXE_grader"));
        let file = assert_learnt_whole(&folder, &format!("--game tictactoe --from -- {command}"));
        assert!(stated.iter().all(|line| file.contains(line)), "{file}");
    }
}

#[test]
fn a_prompt_may_be_a_built_in_text_and_a_score_is_no_result() {
    let edits = [
        ["Square for your cross: ", "Your move: "],
        ["\"You have won.\"", "\"Splendid!\\nWon 1, lost 0\""],
        ["\"The machine has won.\"", "\"Pity.\\nWon 0, lost 1\""],
    ];
    let folder = form("own_marks_in_a_strip", &edits);
    let (file, said) = learn(&folder, "--from game.py --game tictactoe");
    for stated in
        ["prompt = \"Your move: \"", "computer_wins = \"Pity.\"", "\"output.extra\" = \"off\""]
    {
        assert!(file.contains(stated) && said.contains(PASSES), "{said}\n{file}");
    }
}

#[test]
fn a_fault_of_the_rules_is_reported_and_never_excused() {
    let (file, said) = learn(&solution(&[NO_RISING_DIAGONAL]), "--from uloha04.py --game connect4");
    assert!(said.contains("The model FAILS") && said.contains("diagonal-up"), "{said}");
    assert!(!file.contains("[severity]"), "{file}");
}

#[test]
fn what_the_file_cannot_say_is_left_open_and_told() {
    let folder = form("own_marks_in_a_strip", &[["That square will not do.", "No {room} there."]]);
    let (file, said) = learn(&folder, "--from game.py --game tictactoe");
    assert!(file.contains("any_wording = [\"invalid_move\"]"), "{file}");
    assert!(
        said.contains("The model prints `No {room} there.` where") && said.contains(PASSES),
        "{said}"
    );
}

#[test]
fn lines_after_the_questions_are_checked_with_the_greeting() {
    let asks = ["strip = [", "name = input('Name: ')\nprint('Hello,', name)\nstrip = ["];
    let folder = form("own_marks_in_a_strip", &[asks]);
    let file = assert_learnt_whole(&folder, "--from game.py --game tictactoe");
    assert!(file.contains("welcome = [\"Hello, {name}\"]"), "{file}");
    folder.write("course.toml", file.replace("Hello,", "Hi,"));
    let report = check(&folder, "--max-games 40 --assignment course.toml game.py");
    assert_eq!(report.ids("fail"), ["output.greeting"]);
}

#[test]
fn a_model_that_plays_no_game_gives_no_file() {
    let folder = Folder::of(&[("game.py", "print('Hello')")]);
    let refused = |arguments| folder.grader(arguments).assert().code(2).stdout("");
    refused("init --from game.py --game connect4")
        .stderr(contains("no file can be learnt from game.py"));
    refused("init --from game.py").stderr(contains("--game"));
    refused("init --game connect4 --from").stderr(contains("name the model once"));
}
