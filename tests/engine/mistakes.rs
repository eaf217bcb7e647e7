//! Mistakes in templates, the dialogue and helper functions.

use crate::support::course_text;
use piskvorky::assignment::Assignment;
use piskvorky::rules::Game::{self, Connect4, Tictactoe, Treblecross};

/// The error for each mistake, which stands on the first of its lines.
fn errors(mistakes: impl IntoIterator<Item = (Game, String)>) -> String {
    let error = |(game, mistake): (Game, String)| {
        let parsed = Assignment::parse(&course_text(game, &mistake), "course.toml");
        let error = parsed.map(drop).expect_err(&mistake);
        assert_eq!(error.line(), Some(3), "{error}");
        error.to_string()
    };
    mistakes.into_iter().map(error).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn in_drawings_starters_and_orders() {
    let row = "row = { each = '{cell}' }";
    let template = |keys: &str| (Connect4, format!("drawing.template = {{ {keys} }}"));
    let templates = [
        "above = ['x']".to_owned(),
        "row = { each = '|' }".to_owned(),
        "row = { each = '{cell}{column}' }".to_owned(),
        "row = { each = '{cell}', start = '{cell}' }".to_owned(),
        "row = { each = '{cell}', between = 'X' }".to_owned(),
        format!("row = {{ each = '{{cell}}', between = '{}' }}", "-".repeat(25)),
        format!("{row}, last_row = {{ end = ']' }}"),
        format!("{row}, above = [{{ eech = '-' }}]"),
        format!("{row}, above = [1]"),
        format!("{row}, below = ['{{column}}']"),
        format!("{row}, below = [{}]", "'',".repeat(9)),
    ];
    let others = [
        (Tictactoe, "drawing = { empty = ' ', template.row = { each = '{cell}' } }"),
        (Connect4, "drawing.numbered_cells = true"),
        (Tictactoe, "drawing.numbered_cells = true\nrules.moves = 'row col'"),
        (Tictactoe, "drawing = { numbered_cells = true, human = '1' }"),
        (Connect4, "rules.column_first = true"),
        (Connect4, "rules.capitals = true"),
        (Tictactoe, "rules = { moves = 'b2', column_first = true, size = [27, 3] }"),
        (Connect4, "rules.starter = 'human'"),
        (Connect4, "rules = { starter = 'chance', players = 'two-humans' }"),
        (Connect4, "rules = { starter = 'computer', computer_may_start = false }"),
        (Connect4, "rules.starter = 'chance'\nprogram.arguments = ['{starter}']"),
        (Connect4, "order.opening = ['turn']"),
        (Connect4, "order.computer_turn = ['move']"),
    ];
    let others = others.map(|(game, mistake)| (game, mistake.to_owned()));
    insta::assert_snapshot!(errors(templates.iter().map(|keys| template(keys)).chain(others)));
}

#[test]
fn in_the_dialogue() {
    let asks = |game, kinds: &str, rest: &str| {
        let question = |keys| format!("{{ prompt = '?', kind = {keys} }}");
        let questions: Vec<_> = kinds.split("; ").map(question).collect();
        (game, format!("dialogue.questions = [{}]\n{rest}", questions.join(", ")))
    };
    let questions = [
        asks(Connect4, "'colour'", ""),
        asks(Connect4, &["'enter'"; 9].join("; "), ""),
        asks(Connect4, "'name'; 'name'; 'name'", ""),
        asks(Connect4, "'starter'; 'starter'", ""),
        asks(Tictactoe, "'size'", ""),
        asks(Treblecross, "'rows'", ""),
        asks(Connect4, "'rows'; 'size'", ""),
        asks(Connect4, "'cols'", ""),
        asks(Connect4, "'starter'", "rules.players = 'two-humans'"),
        asks(Connect4, "'starter'", "rules.starter = 'chance'"),
        asks(Connect4, "'enter', invalid = 'No'", ""),
        asks(Connect4, "'choice'", ""),
        asks(Connect4, "'starter', choices = ['h']", ""),
        asks(Connect4, "'choice', choices = ['a', 'a']", ""),
        asks(Connect4, "'choice', choices = ['{a}']", ""),
        asks(Connect4, "'name', intro = ['Hi, {name}']", ""),
    ];
    let long = format!("dialogue.greeting = [{}]", "'',".repeat(41));
    let others = [
        &long,
        "dialogue.greeting = 'Hello'",
        "dialogue.farewell = ['Bye, {name}']",
        "dialogue.pause = 'Press {enter}'",
        "texts.draw = 'A draw, {name}'",
        "dialogue.quit = ' q'",
        "dialogue.quit = '0'",
        "dialogue.quit = 'Q'\nrules.moves = 'letter'",
        "dialogue.quit_text = 'Bye'",
        "dialogue.rematch = { prompt = '?', yes = 'y' }",
        "dialogue.rematch = { prompt = ' ', yes = 'y', no = 'n' }",
        "dialogue.rematch = { prompt = '?', yes = 'y', no = 'Y' }",
        "dialogue.rematch = { prompt = '?', yes = 'y', no = 'n', after_quit = true }",
        "program.answers = []\ndialogue.questions = [{ prompt = '?', kind = 'name' }]",
        "rules.default_size = [6, 7]\ndialogue.questions = [{ prompt = '?', kind = 'size' }]",
    ];
    let others = others.map(|mistake| (Connect4, mistake.to_owned()));
    insta::assert_snapshot!(errors(questions.into_iter().chain(others)));
}

#[test]
fn in_helper_functions() {
    let helper = |does: &str, name: &str, takes: &[&str], rest: &str| {
        format!(
            "{{ does = '{does}', name = '{name}', parameters = {takes:?}, takes = {takes:?}{rest} }}"
        )
    };
    let full = helper("is-full", "f", &["board"], "");
    let helpers = [
        helper("wins", "f", &["board"], ""),
        helper("is-full", "is full", &["board"], ""),
        helper("is-full", "strategy", &["board"], ""),
        helper("is-full", "f", &["board", "mark"], ""),
        helper("has-won", "f", &["mark"], ""),
        helper("is-valid", "f", &["board", "row"], ""),
        helper("make-move", "f", &["board", "move"], ""),
        helper("is-valid", "f", &["board", "move"], ", first_number = 2"),
        full.replace("takes = [\"board\"]", "takes = []"),
        format!("{full}, {full}"),
    ];
    let others = [
        "python.board.human = 'O'",
        "python.board = { empty = 0, computer = 0 }",
        "python.board.empty = 0.5",
        "python.board.shape = 'grid'",
        "python.game.parameters = ['rows']",
    ];
    let mistakes = helpers.map(|helpers| format!("python.helpers = [{helpers}]"));
    let mistakes = mistakes.into_iter().chain(others.map(str::to_owned));
    insta::assert_snapshot!(errors(mistakes.map(|mistake| (Connect4, mistake))));
}
