//! Assignment files: what is inherited, and what is refused.

use crate::support::{course, course_text as text, shipped, write};
use piskvorky::assignment::{Assignment, Say, Severity};
use piskvorky::rules::{Game, Side};

#[test]
fn the_built_in_file_and_an_empty_one_both_give_the_built_in_assignment() {
    for &game in Game::ALL {
        let whole = Assignment::parse(Assignment::built_in_text(game), "course.toml");
        assert_eq!(whole, Ok(Assignment::built_in(game)));
        assert_eq!(course(game, ""), Assignment::built_in(game));
    }
}

#[test]
fn the_english_variants_differ_in_their_texts_alone() {
    // Tic-tac-toe is in English as it is.
    for game in [Game::Connect4, Game::Treblecross] {
        let english = Assignment::load(shipped(&format!("fixtures/assignments/{game}-en.toml")));
        let (english, mut expected) = (english.unwrap(), Assignment::built_in(game));
        assert!(english.texts.iter().all(|(say, text)| *text != expected.texts[say]));
        expected.title = english.title.clone();
        expected.texts = english.texts.clone();
        expected.accept.also.clear();
        assert_eq!(english, expected);
    }
}

#[test]
fn inherited_values_follow_the_changed_ones() {
    let rules = course(Game::Connect4, "[rules]\nmin_size = 7\nmax_size = 30").rules;
    assert_eq!((rules.max_graded_size, rules.default_size), (30, vec![7, 7]));
    let rules = course(Game::Treblecross, "[rules]\nline = 4\nmax_size = 20").rules;
    assert_eq!((rules.min_size, rules.max_graded_size, rules.default_size), (4, 20, vec![20]));

    let accepts_more =
        |changes| course(Game::Connect4, changes).accept.also.contains_key(&Say::Prompt);
    assert!(accepts_more("texts.draw = 'Plichta!'"));
    assert!(!accepts_more("texts.prompt = '> '") && !accepts_more("accept.also = {}"));

    let python = course(Game::Connect4, "python.show.name = 'vypis'").python;
    assert_eq!((&python.show.name[..], &python.show.parameters[0][..]), ("vypis", "state"));
}

#[test]
fn every_shipped_file_loads_and_plays() {
    for path in piskvorky::fixture::files(shipped("fixtures/assignments")).unwrap() {
        let assignment = Assignment::load(&path).unwrap_or_else(|error| panic!("{error}"));
        let written = toml::to_string(&assignment).unwrap();
        assert_eq!(Assignment::parse(&written, &path).as_ref(), Ok(&assignment));
        let size = assignment.default_board().size().into_iter().map(|side| side.to_string());
        let mut game = crate::support::piskvorky(assignment.game.name());
        game.args(size).args(["cc", "--seed", "1", "--assignment"]).arg(&path);
        let screen = crate::support::printed(game.write_stdin("Ada\n"));
        assert!(screen.contains(&assignment.texts[&Say::NumberedTurn].replace("{player}", "2")));
    }
}

#[test]
fn a_size_is_fixed_until_a_course_states_limits() {
    let fixed = course(Game::Connect4, "rules.size = [5, 30]");
    assert_eq!(fixed.graded_board(6, 7), fixed.board(5, 30));
    assert_eq!(fixed.check_size(fixed.default_board()), Ok(()));
    assert!(fixed.check_size(fixed.board(6, 7)).is_err());

    let free = course(Game::Tictactoe, "rules.max_size = 9");
    assert_eq!((&free.rules.size, free.graded_board(4, 12)), (&None, free.board(4, 9)));
}

#[test]
fn a_computer_that_may_not_start_is_not_left_to_chance_either() {
    let assignment = course(Game::Treblecross, "rules.computer_may_start = false");
    assert_eq!(assignment.starters(), [Side::Human]);
    assert!(!assignment.rules.random_starter);
}

#[test]
fn each_mistake_in_boards_moves_and_players_is_refused_with_its_line_and_cause() {
    use Game::{Connect4, Tictactoe, Treblecross};
    let mistakes = [
        (Connect4, "rules.exact_line = true"),
        (Treblecross, "rules.exact_line = true"),
        (Tictactoe, "rules.size = [3]"),
        (Tictactoe, "rules.size = []"),
        (Tictactoe, "rules.size = [3, 51]"),
        (Tictactoe, "rules.size = [2, 2]"),
        (Tictactoe, "rules.line = 5"),
        (Treblecross, "rules.size = [1, 20]"),
        (Tictactoe, "rules.moves = 'row-col'"),
        (Connect4, "rules.moves = 'row col'"),
        (Tictactoe, "rules.moves = 'letter'"),
        (Treblecross, "rules.moves = 'letter'"),
        (Tictactoe, "rules = { moves = 'b2', size = [3, 27] }"),
        (Tictactoe, "rules = { moves = 'keypad', size = [4, 4] }"),
        (Tictactoe, "rules = { moves = 'keypad', max_size = 3 }"),
        (Tictactoe, "rules.first_row = 'left'"),
        (Tictactoe, "rules.players = 'two-human'"),
        (Tictactoe, "drawing.computer = 'X'"),
        (Tictactoe, "drawing.empty = ' '"),
        (Tictactoe, "drawing.underline = '.'"),
        (Tictactoe, "texts.computer_move = ' '"),
        (Tictactoe, "texts.player_wins = 'Well done!'"),
        (Treblecross, "texts.player_turn = 'Turn of {mark}'"),
        (Tictactoe, "texts.draw = 'Sorry, {mark}'"),
        (Tictactoe, "texts.column_prompt = 'You win'\nrules.moves = 'two-prompts'"),
        (Tictactoe, "texts.player_turn = 'Player {mark} wins'\nrules.players = 'two-humans'"),
        (Connect4, "order.human_turn = ['move']\nrules.players = 'two-humans'"),
        (Tictactoe, "program.two_humans = 'cc'"),
        (Tictactoe, "program.human_starts = 'hh'\nrules.players = 'two-humans'"),
        (Tictactoe, "python.game.parameters = ['rows']\nrules.players = 'two-humans'"),
    ];
    let errors = mistakes.map(|(game, mistake)| {
        let error = Assignment::parse(&text(game, mistake), "course.toml").expect_err(mistake);
        assert_eq!(error.line(), Some(3), "{error}");
        error.to_string()
    });
    insta::assert_snapshot!(errors.join("\n\n"));
}

#[test]
fn a_checks_id_needs_no_quotes() {
    let quoted = "[severity]\n'output.extra' = 'warn'\n[rubric.deduct]\n'win.human.row' = 1";
    let assignment = course(Game::Connect4, quoted);
    assert_eq!(assignment.severity["output.extra"], Severity::Warn);
    assert_eq!(
        course(Game::Connect4, &quoted.replace("\n'", "\n").replace("' =", " =")),
        assignment
    );
}

#[test]
fn a_grader_can_have_its_check_ids_validated() {
    let folder = tempfile::tempdir().unwrap();
    let load = |key: &str| {
        let changes = format!("[severity]\n\"{key}\" = \"off\"");
        let path = write(&folder, "course.toml", text(Game::Connect4, &changes));
        Assignment::load_for_checks(path, &["win.human.row", "win.human.column"])
    };
    assert!(["draw", "win.human", "win.human.row"].iter().all(|key| load(key).is_ok()));
    let error = load("win.human.colum").unwrap_err();
    assert_eq!(error.line(), Some(4));
    assert!(error.to_string().ends_with("did you mean `win.human.column`?"), "{error}");
}

#[test]
fn each_mistake_is_refused_with_its_line_and_cause() {
    let mistakes = [
        "[text]",
        "texts.promt = '> '",
        "rules.lines = 5",
        "rules.line = 'five'",
        "rules.line = 1",
        "rules.line = 25",
        "rules.first_number = 2",
        "rules.min_size = 30",
        "rules.max_size = 2",
        "rules.max_size = 1000",
        "rules.max_graded_size = 25",
        "rules.default_size = []",
        "rules.default_size = [6, 70]",
        "drawing.human = 'XX'",
        "drawing.human = 'O'",
        "drawing.computer = ' '",
        "drawing.empty = 'X'",
        "drawing.cell_width = 0",
        "drawing.gap = 100",
        "drawing.underline = '---'",
        "drawing.human = '-'",
        "texts.prompt = 'From {frist}: '",
        "texts.prompt = 'From {first: '",
        "texts.prompt = 'Not {move}: '",
        "texts.computer_move = 'I have moved'",
        "texts.draw = ''",
        "texts.draw = \"Two\\nlines\"",
        "texts.human_wins = 'PROHRAL JSI.'",
        "texts.draw = “Draw”",
        "accept.also.draw = ['Vyhral jsi!']",
        "accept.also.prompt = ['{0}']",
        "order.human_turn = ['turn', 'board']",
        "order.human_turn = ['turn', 'move']",
        "order.computer_turn = ['move', 'board', 'result']",
        "order.ending = []",
        "order = { human_turn = ['board', 'move'], computer_turn = ['board', 'move'] }",
        "endings.win = ['well done']",
        "endings.win = ['lost']",
        "program.arguments = ['{row}']",
        "program.human_starts = 'c'",
        "python.file = 'uloha04'",
        "python.show.name = 'show state'",
        "python.show.name = 'strategy'",
        "python.strategy.parameters = ['state']",
        "python.strategy.parameters = ['a', 'a']",
        "limits.move_seconds = nan",
        "limits.memory_mb = 0",
        "severity.outptu = 'warn'",
        "severity.output = 'warning'",
        "rubric.deduct.'wins.human' = 1",
        "rubric.deduct.win = -1",
        "rubric.max = 10",
        "rubric.bonus = -1",
        "rubric.cap.wins = 5",
        "rubric.tiers = [{ points = 30, level = 'strong' }]",
        "rubric.tiers = [{ points = 25, level = 'strong', strength = 80 }]",
    ];
    let errors = mistakes.map(|mistake| {
        let error =
            Assignment::parse(&text(Game::Connect4, mistake), "course.toml").expect_err(mistake);
        assert_eq!(error.line(), Some(3), "{error}");
        error.to_string()
    });
    insta::assert_snapshot!(errors.join("\n\n"));
}
