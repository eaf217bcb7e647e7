//! What a Python file holds.

use super::interface::{command, file_name, shell_word, starters};
use super::markdown::{Page, code};
use super::python_text::{call, literal, name_of};
use super::{games, helpers};
use grader_core::games::homework;
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, Function};
use piskvorky::dialogue::draw;
use piskvorky::rules::{Cell, Side};

pub fn python(page: &mut Page, assignment: &Assignment) {
    let python = &assignment.python;
    let mut opening = vec![match python.file.as_str() {
        "" => t!("handout.python.unnamed"),
        name => t!("handout.python.named", file = code(name)),
    }];
    opening.extend(python.only.then(|| t!("handout.python.only")));
    if !python.whole_program {
        opening.push(t!("handout.python.no_main"));
        opening.push(match python.demanded {
            true => t!("handout.python.demanded"),
            false if python.only => t!("handout.python.recommended_only"),
            false => t!("handout.python.recommended"),
        });
    }
    page.heading(2, &t!("handout.python.title"));
    page.paragraph(&opening.join(" "));
    match python.whole_program {
        true => command(page, assignment, &script(assignment)),
        false => functions(page, assignment),
    }
    // Such a file is told what a program is, and no section on other languages says what that is.
    let has_arguments =
        python.game.parameters.is_empty() && !assignment.program.arguments.is_empty();
    if !python.whole_program && python.only && (!python.demanded || has_arguments) {
        command(page, assignment, &script(assignment));
    }
    helpers::helpers(page, assignment);
}

fn script(assignment: &Assignment) -> String {
    format!("python3 {}", shell_word(file_name(assignment)))
}

/// The strategy and the function that prints the board, where the assignment has them.
pub fn strategy_and_show(assignment: &Assignment) -> [Option<&Function>; 2] {
    let python = &assignment.python;
    [assignment.seats().has_computer().then_some(&python.strategy), Some(&python.show)]
        .map(|function| function.filter(|it| !it.name.is_empty() && !python.whole_program))
}

fn functions(page: &mut Page, assignment: &Assignment) {
    let [strategy, show] = strategy_and_show(assignment);
    let returns = strategy.map(|strategy| {
        t!(
            homework(assignment.game).texts().strategy,
            signature = signature(strategy),
            symbol = parameter(strategy, strategy.parameters.len() - 1)
        )
    });
    let prints = show.map(|show| t!("handout.python.show", signature = signature(show)));
    page.list([Some(game(assignment)), returns, prints]);
    let Some(state) = show.or(strategy).map(|function| parameter(function, 0)) else { return };
    if assignment.default_board().size().len() > 1 {
        state_example(page, assignment, &state, show);
    } else if let Some(strategy) = strategy {
        let strategy = code(&strategy.name);
        page.paragraph(&t!("handout.python.state_row", state = state, strategy = strategy));
    }
}

fn game(assignment: &Assignment) -> String {
    let game = &assignment.python.game;
    let (call, sides) = (signature(game), assignment.default_board().size().len());
    let mut sentences = vec![match sides {
        _ if game.parameters.is_empty() => t!("handout.python.main", signature = call),
        1 => t!("handout.python.game_row", signature = call, size = parameter(game, 0)),
        _ => {
            let [rows, cols] = [0, 1].map(|index| parameter(game, index));
            t!("handout.python.game_grid", signature = call, rows = rows, cols = cols)
        }
    }];
    sentences.extend((game.parameters.len() > sides).then(|| {
        let (starter, choices) = (parameter(game, sides), starters(assignment, literal));
        match sides {
            1 => t!("handout.python.starter_word", starter = starter, choices = choices),
            _ => t!("handout.python.starter_flag", starter = starter),
        }
    }));
    let called = strategy_and_show(assignment).into_iter().flatten().map(|it| code(&it.name));
    let called = called.collect::<Vec<_>>().join(", ");
    sentences.extend((!called.is_empty()).then(|| t!("handout.python.calls", functions = called)));
    sentences.join(" ")
}

fn state_example(page: &mut Page, assignment: &Assignment, state: &str, show: Option<&Function>) {
    let drawing = &assignment.drawing;
    let item = |owner| {
        literal(&String::from(match owner {
            Some(Side::Human) => drawing.human,
            Some(Side::Computer) => drawing.computer,
            None => drawing.empty,
        }))
    };
    let [human, computer, empty] =
        [Some(Side::Human), Some(Side::Computer), None].map(|owner| code(&item(owner)));
    let form = t!(
        "handout.python.state_grid",
        state = state,
        human = human,
        computer = computer,
        empty = empty
    );
    let Some(show) = show else { return page.paragraph(&form) };
    page.paragraph(&format!("{form} {}", t!("handout.python.state_call")));

    let position = games::opening(assignment);
    let board = position.board();
    let rows = (0..board.rows).rev().map(|row| {
        let cells: Vec<_> =
            (0..board.cols).map(|col| item(position.owner(Cell { col, row }))).collect();
        format!("    [{}],\n", cells.join(", "))
    });
    page.listing("python", &format!("{}([\n{}])", show.name, rows.collect::<String>()));
    page.listing("text", &draw(assignment, &position));
}

fn signature(function: &Function) -> String {
    code(&call(&function.name, &function.parameters))
}

fn parameter(function: &Function, index: usize) -> String {
    code(name_of(&function.parameters[index]))
}
