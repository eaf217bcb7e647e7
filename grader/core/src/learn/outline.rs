//! What it takes to start the model's games: the players, the sizes, the arguments and the answers.

use super::draft::{Draft, Key, key};
use super::sizes::{self, Told};
use super::tape::Prober;
use crate::discover::{Asked, Manner, Starts};
use crate::messages::t;
use crate::observe::last_wording;
use crate::play::GameRunner;
use crate::record::fill_start;
use anyhow::Result;
use piskvorky::assignment::{Assignment, NAMES, WhoStarts};
use piskvorky::rules::Side;

/// `runner` is the one that found `manner`.
pub fn outline(runner: &GameRunner, manner: &Manner) -> Result<Draft> {
    let (style, board) = (&manner.reading.style, manner.reading.board);
    let mut probing = manner.rules_of(runner.assignment);
    probing.program.answers = manner.questions.iter().map(|it| it.answer.clone()).collect();
    [probing.drawing.human, probing.drawing.computer] = style.characters();
    probing.program.answers = with_names(&Prober { runner, assignment: &probing }, manner)?;
    let prober = Prober { runner, assignment: &probing };

    let asks = |asked| manner.questions.iter().any(|question| question.asked == asked);
    let told = match (asks(Asked::Size), asks(Asked::Rows) || asks(Asked::Cols)) {
        (true, _) => Told::OneNumber,
        (_, true) => Told::RowsAndColumns,
        _ => Told::ByArguments,
    };
    let sizes = if board.size() == manner.asked.size() {
        sizes::learn(&prober, board, told)?
    } else {
        None
    };
    let takes_size = sizes.is_some() && told == Told::ByArguments;
    let takes_starter = manner.starts == Starts::AsTold && !asks(Asked::Starter);
    let mut arguments = runner.assignment.program.arguments.clone();
    // The starter comes last, so a model that takes it takes the size too, if only to ignore it.
    arguments.retain(|it| takes_starter || (takes_size && it != "{starter}"));
    let mut answers = probing.program.answers.clone();
    if sizes.is_none() || told == Told::ByArguments {
        let start = prober.start(manner.asked);
        for answer in answers.iter_mut().filter(|it| *it != "{starter}") {
            *answer = fill_start(answer, &probing, &start);
        }
    }

    let mut draft = Draft::new(probing.game);
    let mut keys = vec![key("title", t!(&format!("learn.title.{}", probing.game)))];
    keys.extend(rules(&probing));
    keys.extend(sizes.unwrap_or_else(|| vec![key("rules.size", board.size())]));
    keys.extend(starter(&probing, manner.starts, takes_starter));
    keys.extend([key("program.arguments", arguments), key("program.answers", answers)]);
    // No game shows whether a course demands these.
    let unseen =
        ["rules.checks_computer", "source.forbid_diacritics", "source.demand_strategy_comment"];
    keys.extend(unseen.map(|name| key(name, false)));
    keys.extend([key("accept.also", toml::Table::new()), key("accept.any_wording", [""; 0])]);
    draft.set(keys)?;
    // Marks that the format has no room for stay as they are built in.
    let [human, computer] = style.characters();
    draft.set([key("drawing.human", human), key("drawing.computer", computer)]).ok();
    Ok(draft)
}

/// A question that takes a name as its answer, and later prints it, asks for one in any words.
fn with_names(prober: &Prober, manner: &Manner) -> Result<Vec<String>> {
    let start = prober.start(manner.asked);
    let (mut answers, mut lines) =
        (prober.assignment.program.answers.clone(), prober.answers(&start));
    lines.extend(prober.a_move(manner.reading.board, 0));
    let usual = prober.type_in(&start, &lines)?;
    for (index, question) in manner.questions.iter().enumerate() {
        let unused = NAMES.into_iter().find(|name| answers.iter().all(|answer| answer != name));
        let Some(name) = unused.filter(|_| question.asked == Asked::Choice) else { continue };
        let mut named = lines.clone();
        named[index] = name.to_owned();
        let tape = prober.type_in(&start, &named)?;
        let is_refused =
            tape.screens.get(index + 1).map(last_wording) == Some(last_wording(&question.screen));
        let mut later = tape.screens.iter().skip(index + 1);
        if !is_refused
            && tape.screens.len() == usual.screens.len()
            && later.any(|it| it.plain().contains(name))
        {
            (answers[index], lines) = (name.to_owned(), named);
        }
    }
    Ok(answers)
}

fn rules(assignment: &Assignment) -> Vec<Key> {
    let rules = &assignment.rules;
    vec![
        key("rules.line", rules.line),
        key("rules.players", rules.players),
        key("rules.moves", rules.moves),
        key("rules.first_number", rules.first_number),
        key("rules.first_row", rules.first_row),
        key("rules.column_first", rules.column_first),
        key("rules.capitals", rules.capitals),
    ]
}

fn starter(assignment: &Assignment, starts: Starts, is_argument: bool) -> Vec<Key> {
    let program = &assignment.program;
    let mut keys = match starts {
        _ if !assignment.seats().has_computer() => return Vec::new(),
        Starts::Always(Side::Human) => vec![key("rules.computer_may_start", false)],
        Starts::Always(Side::Computer) => vec![key("rules.starter", WhoStarts::Computer)],
        Starts::ByLot => vec![key("rules.starter", WhoStarts::Chance)],
        Starts::AsTold => vec![
            key("program.human_starts", &program.human_starts),
            key("program.computer_starts", &program.computer_starts),
        ],
    };
    keys.extend((!is_argument).then(|| key("rules.random_starter", false)));
    if [&program.human_starts, &program.computer_starts].contains(&&program.random_starts) {
        keys.push(key("program.random_starts", "random"));
    }
    keys
}
