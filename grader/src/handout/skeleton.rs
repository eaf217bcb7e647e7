//! `grader handout --starter`: the Python file that a student starts from.
//!
//! Nothing in it may pass for the comment on the strategy, which is the student's to write. So its
//! docstrings are short, and the strategy has none where that comment is demanded.

use super::helpers::job;
use super::python::strategy_and_show;
use super::python_text::{call, literal, name_of};
use anyhow::{Result, ensure};
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, Function};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return try while with yield";

pub fn skeleton(assignment: &Assignment) -> Result<String> {
    let python = &assignment.python;
    let text = |key: &str| -> String {
        let text = t!(&format!("handout.starter.{key}"));
        match assignment.source.forbid_diacritics {
            true => text.nfd().filter(|&c| !is_combining_mark(c)).collect(),
            false => text,
        }
    };
    let body = |key: &str| format!("\"\"\"{}\"\"\"\n    raise NotImplementedError", text(key));
    let mut parts = Vec::new();
    for helper in &python.helpers {
        parts.push(definition(&helper.name, &helper.parameters, &body(job(helper)))?);
    }
    let [strategy, show] = strategy_and_show(assignment);
    if let Some(Function { name, parameters, .. }) = show {
        parts.push(definition(name, parameters, &body("show"))?);
    }
    if let Some(Function { name, parameters, .. }) = strategy {
        let body = match assignment.source.demand_strategy_comment {
            true => format!("raise NotImplementedError(\"{}\")", text("strategy_and_comment")),
            false => body("strategy"),
        };
        parts.push(definition(name, parameters, &body)?);
    }
    let (name, parameters) = match python.whole_program {
        true if python.helpers.iter().any(|it| it.name == "main") => ("main_program", &[][..]),
        true => ("main", &[][..]),
        false => (&python.game.name[..], &python.game.parameters[..]),
    };
    let key = if parameters.is_empty() { "main" } else { "game" };
    parts.push(definition(name, parameters, &body(key))?);
    let start = call(name, &arguments(assignment)[..parameters.len()]);
    parts.push(format!("if __name__ == \"__main__\":\n    {start}\n"));
    Ok(parts.join("\n\n"))
}

fn definition(name: &str, parameters: &[String], body: &str) -> Result<String> {
    for word in parameters.iter().map(|it| name_of(it)).chain([name]) {
        let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == word);
        ensure!(!is_keyword, "`{word}` in [python] is a keyword of Python; choose another name");
    }
    ensure!(
        parameters.is_sorted_by_key(|parameter| parameter.contains('=')),
        "in [python], the parameters of `{name}` that have a default value must come last"
    );
    Ok(format!("def {}:\n    {body}\n", call(name, parameters)))
}

/// The usual size, and that the human starts.
fn arguments(assignment: &Assignment) -> Vec<String> {
    let size = assignment.default_board().size();
    let starter = match size.len() {
        1 => literal(&assignment.program.human_starts),
        _ => "True".to_owned(),
    };
    size.iter().map(usize::to_string).chain([starter]).collect()
}
