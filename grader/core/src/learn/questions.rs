//! The greeting and the set-up questions.

use super::draft::{Draft, key};
use super::page::lines_of;
use super::parts::{Cut, Part};
use super::tape::{Prober, Tape};
use super::wording::with_name;
use crate::discover::Question;
use crate::observe::last_wording;
use crate::record::Screen;
use anyhow::Result;
use piskvorky::assignment::{NAMES, QuestionKind};
use toml::Table;

/// An answer that no question but one for a name takes.
pub const NONSENSE: &str = "zzz";

/// What every game opens with before its first turn is the greeting, or after questions the
/// welcome. It is taken off the cuts.
pub fn greet(draft: &mut Draft, cuts: &mut [Cut]) {
    let mut openings: Vec<_> = cuts.iter_mut().filter(|cut| cut.page.is_opening()).collect();
    let Some(first) = openings.first() else { return };
    let is_shared = |(at, part): &(usize, &Part)| {
        (part.is_unknown() || **part == Part::Blank)
            && openings.iter().all(|cut| cut.parts.get(*at) == Some(part))
    };
    let shared = first.parts.iter().enumerate().take_while(is_shared);
    let mut lines: Vec<_> =
        shared.map(|(_, it)| it.text().unwrap_or_default().to_owned()).collect();
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    let named: Vec<_> =
        lines.iter().map(|it| with_name(it).replace(NAMES[1], "{second_name}")).collect();
    let has_questions = !draft.assignment().program.answers.is_empty();
    if draft
        .offer([key(if has_questions { "dialogue.welcome" } else { "dialogue.greeting" }, named)])
    {
        openings.iter_mut().for_each(|cut| drop(cut.parts.drain(..lines.len())));
    }
}

/// The lines before the prompt, and the prompt, which is empty where the answer gets its own line.
fn split(screen: &Screen) -> (Vec<String>, String) {
    let mut lines = lines_of(screen);
    let prompt = lines.pop_if(|_| screen.ends_open).unwrap_or_default();
    (lines, prompt)
}

/// `again` has the screen on which each question came before a rematch, if it did.
pub fn learn(
    draft: &mut Draft,
    prober: &Prober,
    questions: &[Question],
    again: &[Option<Screen>],
) -> Result<()> {
    let start = prober.start(prober.assignment.default_board());
    let usual = prober.type_in(&start, &prober.answers(&start))?;
    let (mut greeting, mut tables) = (Vec::new(), Vec::new());
    for (index, question) in questions.iter().enumerate() {
        let Some(screen) = usual.screens.get(index) else { return Ok(()) };
        let (mut intro, prompt) = split(screen);
        let again = again.get(index).and_then(Option::as_ref);
        if index == 0 {
            let own = own_lines(&intro, &prompt, question, again);
            greeting = intro.drain(..intro.len() - own).collect();
        }
        let kind = kind_of(&prober.assignment.program.answers[index]);
        let intro: Vec<_> = intro.iter().map(|line| with_name(line)).collect();
        let mut fields = vec![key("kind", kind), key("prompt", with_name(&prompt))];
        fields.extend((!intro.is_empty()).then(|| key("intro", intro)));
        fields.extend(again.map(|_| key("each_game", true)));
        if kind == QuestionKind::Choice {
            fields.push(key("choices", choices(prober, &usual, index, &question.options)?));
        }
        fields.extend(refusal(prober, &usual, index, kind)?.map(|line| key("invalid", line)));
        tables.push(Table::from_iter(fields));
    }
    if draft.offer([key("dialogue.questions", tables)]) {
        draft.offer([key("dialogue.greeting", greeting)]);
    }
    Ok(())
}

fn kind_of(answer: &str) -> QuestionKind {
    match answer {
        "" => QuestionKind::Enter,
        "{rows}" => QuestionKind::Rows,
        "{cols}" => QuestionKind::Cols,
        "{size}" => QuestionKind::Size,
        "{starter}" => QuestionKind::Starter,
        _ if NAMES.contains(&answer) => QuestionKind::Name,
        _ => QuestionKind::Choice,
    }
}

/// How many of the lines before the first prompt belong to its question, and not to the greeting.
fn own_lines(lines: &[String], prompt: &str, question: &Question, again: Option<&Screen>) -> usize {
    if let Some((repeated, _)) = again.map(split) {
        return lines.iter().rev().zip(repeated.iter().rev()).take_while(|(a, b)| a == b).count();
    }
    let is_entry = |line: &&String| {
        let first = line.split(|it: char| !it.is_alphanumeric()).find(|word| !word.is_empty());
        question.options.iter().any(|option| Some(option.as_str()) == first)
    };
    let menu = lines.iter().rev().take_while(is_entry).count();
    menu.max(usize::from(!prompt.contains(char::is_alphabetic))).min(lines.len())
}

/// The run in which one answer is another.
fn answered(prober: &Prober, usual: &Tape, index: usize, answer: &str, rest: bool) -> Result<Tape> {
    let mut lines = usual.typed[..if rest { usual.typed.len() } else { index + 1 }].to_vec();
    lines[index] = answer.to_owned();
    prober.type_in(&usual.start, &lines)
}

/// The grader's answer, and the other options that lead through the same prompts to a game.
fn choices(prober: &Prober, usual: &Tape, index: usize, options: &[String]) -> Result<Vec<String>> {
    let prompts = |tape: &Tape| tape.screens.iter().map(last_wording).collect::<Vec<_>>();
    let mut choices: Vec<_> = usual.typed.get(index).cloned().into_iter().collect();
    for option in options.iter().filter(|_| index < usual.typed.len()) {
        if !choices.contains(option)
            && prompts(&answered(prober, usual, index, option, true)?) == prompts(usual)
        {
            choices.push(option.clone());
        }
    }
    Ok(choices)
}

/// The one line that the model says to every invalid answer before it asks again.
fn refusal(
    prober: &Prober,
    usual: &Tape,
    index: usize,
    kind: QuestionKind,
) -> Result<Option<String>> {
    let rules = &prober.assignment.rules;
    let answers = match kind {
        _ if index >= usual.typed.len() => return Ok(None),
        QuestionKind::Enter => return Ok(None),
        QuestionKind::Name => vec![String::new()],
        QuestionKind::Choice | QuestionKind::Starter => vec![NONSENSE.to_owned(), "99".to_owned()],
        _ => vec![
            (rules.min_size - 1).to_string(),
            (rules.max_size + 1).to_string(),
            NONSENSE.to_owned(),
        ],
    };
    let (asking, mut said) = (&usual.screens[index], Vec::new());
    for answer in answers {
        let tape = answered(prober, usual, index, &answer, false)?;
        let (mut lines, prompt) = split(&tape.last());
        lines.retain(|line| !line.is_empty() && !lines_of(asking).contains(line));
        if !tape.asks_as(asking) || prompt != split(asking).1 || lines.len() != 1 {
            return Ok(None);
        }
        said.extend(lines);
    }
    said.dedup();
    Ok(said.pop().filter(|_| said.is_empty()).map(|line| with_name(&line)))
}
