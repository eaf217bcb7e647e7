//! Mistakes in [python].

use super::{Checked, first_twins, one_line};
use crate::assignment::{
    Assignment, CellValue, Does, FIRST_NUMBERS, Function, Helper, Takes, WhoStarts,
};
use crate::document::Document;
use crate::rules::Side;

pub fn python(assignment: &Assignment, file: &Document) -> Checked {
    let python = &assignment.python;
    one_line(file, "python.file", &python.file)?;
    if !python.file.is_empty()
        && (!python.file.ends_with(".py") || python.file.contains(['/', '\\']))
    {
        return Err(file
            .error("python.file", "the name must end in .py, and name no folder")
            .help("an empty name allows any"));
    }
    let mut usual = Assignment::built_in(assignment.game).python;
    if python.game.parameters.is_empty() {
        usual.game.parameters.clear();
    } else if !assignment.seats().has_computer() || assignment.rules.starter != WhoStarts::Asked {
        // The last parameter is the starter.
        usual.game.parameters.pop();
    }
    let mut functions = vec![("python.game", &python.game, &usual.game)];
    let optional = [
        ("python.strategy", &python.strategy, &usual.strategy),
        ("python.show", &python.show, &usual.show),
    ];
    functions.extend(optional.into_iter().filter(|(_, own, _)| !own.name.is_empty()));
    let mut names = Vec::new();
    for (key, own, usual) in functions {
        signature(file, key, own, usual)?;
        names.extend((!python.whole_program).then(|| (key.to_owned(), &own.name)));
    }
    for (index, own) in python.helpers.iter().enumerate() {
        let key = format!("python.helpers.{index}");
        helper(assignment, file, &key, own)?;
        if python.helpers[..index].iter().any(|earlier| earlier.does == own.does) {
            return Err(file
                .error(&format!("{key}.does"), "an earlier helper does the same")
                .help("each job has one check, so list one function for it"));
        }
        names.push((key, &own.name));
    }
    if let Some((a, b)) = first_twins(&names) {
        return Err(file
            .error(file.stated(&[b, a]), format!("`{a}` and `{b}` have the same name"))
            .help("give each function a name of its own"));
    }
    cells(assignment, file)
}

fn signature(file: &Document, key: &str, own: &Function, usual: &Function) -> Checked {
    if own.parameters.len() != usual.parameters.len() {
        let (count, meanings) = (usual.parameters.len(), usual.parameters.join(", "));
        let or_none = if key == "python.game" { ", or 0" } else { "" };
        let cause = format!("the number of parameters of `{key}` must be {count}{or_none}");
        return Err(file
            .error(&format!("{key}.parameters"), cause)
            .help(format!("they may be renamed, and keep the meaning and order of ({meanings})")));
    }
    names(file, key, &own.name, &own.parameters)
}

fn names(file: &Document, key: &str, name: &str, parameters: &[String]) -> Checked {
    let list = format!("{key}.parameters");
    let mut names = vec![(format!("{key}.name"), name)];
    for parameter in parameters {
        one_line(file, &list, parameter)?;
        let name = parameter.split_once('=').map_or(&parameter[..], |(name, _)| name.trim_end());
        names.push((list.clone(), name));
    }
    if let Some((key, name)) = names.iter().find(|(_, name)| !is_identifier(name)) {
        return Err(file
            .error(key, format!("{name:?} is no Python name"))
            .help("use letters, digits and _, and begin with no digit"));
    }
    match first_twins(&names[1..]) {
        Some(_) => Err(file.error(&list, "two parameters have the same name")),
        None => Ok(()),
    }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_alphanumeric() || c == '_')
}

fn helper(assignment: &Assignment, file: &Document, key: &str, helper: &Helper) -> Checked {
    names(file, key, &helper.name, &helper.parameters)?;
    if let Some(first) = helper.first_number {
        file.within(&format!("{key}.first_number"), first, FIRST_NUMBERS)?;
    }
    let key = format!("{key}.takes");
    if helper.takes.len() != helper.parameters.len() {
        return Err(file
            .error(&key, "`takes` must give the meaning of each parameter, in their order")
            .help("use \"board\", \"mark\", \"move\", \"row\" and \"col\""));
    }
    let count = |wanted| helper.takes.iter().filter(|&&takes| takes == wanted).count();
    let board = assignment.graded_board(usize::MAX, usize::MAX);
    let is_a_column = board.moves() == board.cols;
    let place = [Takes::Move, Takes::Row, Takes::Col].map(count);
    let has_move = matches!(place, [1, 0, 0] | [0, 1, 1]) || (place == [0, 0, 1] && is_a_column);
    let (has_none, marks) = (place == [0; 3], count(Takes::Mark));
    let (fits, takes) = match helper.does {
        Does::HasWon => (has_move || has_none, "the board, and may take a mark and the last move"),
        Does::IsFull => (has_none && marks == 0, "only the board"),
        Does::IsValid => (has_move, "the board and a move, and may take a mark"),
        Does::MakeMove => (
            has_move && (marks == 1 || board.counts_for(Side::Human, Side::Computer)),
            "the board, a move and a mark",
        ),
    };
    match fits && count(Takes::Board) == 1 && marks <= 1 {
        true => Ok(()),
        false => Err(file
            .error(&key, format!("this helper must take {takes}"))
            .help("list each once; a move is \"move\", or \"row\" and \"col\"")),
    }
}

fn cells(assignment: &Assignment, file: &Document) -> Checked {
    let board = &assignment.python.board;
    let keys = ["python.board.empty", "python.board.human", "python.board.computer"];
    for (key, value) in keys.into_iter().zip([&board.empty, &board.human, &board.computer]) {
        if let Some(CellValue::Text(text)) = value {
            one_line(file, key, text)?;
        }
    }
    let values =
        [None, Some(Side::Human), Some(Side::Computer)].map(|it| assignment.cell_value(it));
    let may_be_alike = assignment.default_board().counts_for(Side::Human, Side::Computer);
    let mut pairs = [(0, 1), (0, 2)].into_iter().chain((!may_be_alike).then_some((1, 2)));
    match pairs.find(|&(a, b)| values[a] == values[b]).map(|(a, b)| (keys[a], keys[b])) {
        Some((a, b)) => Err(file
            .error(file.stated(&[b, a]), format!("`{a}` and `{b}` cannot be told apart"))
            .help("give each a value of its own; one that is left out is the drawn mark")),
        None => Ok(()),
    }
}
