//! How a run ends: the offer of a rematch, the farewell and the quit word.

use super::draft::{Draft, key};
use super::page::lines_of;
use super::print::quoted;
use super::questions::NONSENSE;
use super::results::Closing;
use super::tape::{Prober, Tape};
use super::wording::with_name;
use crate::letters::fold;
use crate::messages::t;
use crate::observe::{last_wording, wording};
use crate::record::{Screen, Stop};
use anyhow::Result;
use regex_lite::Regex;
use toml::Table;

const USUAL_YES: [&str; 7] = ["y", "yes", "a", "ano", "j", "ja", "1"];
const USUAL_NO: [&str; 6] = ["n", "no", "ne", "nie", "nein", "0"];
const USUAL_QUITS: [&str; 3] = ["q", "quit", "exit"];
/// The most answers that are taken from the model's own words.
const MOST_NAMED: usize = 8;

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is a pattern")
}

/// The words that these lines may offer as answers, and then the `usual` ones.
fn offered(lines: &[&String], usual: &[&str]) -> Vec<String> {
    let set_apart = regex(
        r#"['"(\[](\w+)['")\]]|(\w+)\s*/\s*(\w+)|(?:^|[\s(,])(-?\d|\w)\b|(\w+) (?:to|for|pro|pre|=) "#,
    );
    let found = lines.iter().flat_map(|line| set_apart.captures_iter(line));
    let named: Vec<_> =
        found.flat_map(|it| it.iter().skip(1).flatten().collect::<Vec<_>>()).collect();
    let mut words: Vec<String> = Vec::new();
    for word in named.iter().map(|it| it.as_str()).take(MOST_NAMED).chain(usual.iter().copied()) {
        words.extend((!words.iter().any(|it| it == word)).then(|| word.to_owned()));
    }
    words
}

fn with_names(lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| with_name(line)).collect()
}

/// Returns the screen on which each set-up question came again before a rematch, if it did.
pub fn learn(draft: &mut Draft, prober: &Prober, closing: &Closing) -> Result<Vec<Option<Screen>>> {
    let start = prober.start(prober.assignment.default_board());
    let usual = prober.type_in(&start, &prober.answers(&start))?;
    let prompt = closing.lines.last().filter(|_| closing.waits);
    let offer = prompt.map(|_| rematch(prober, &usual, &closing.lines)).transpose()?.flatten();
    let farewell = offer.as_ref().map_or(&closing.lines, |offer| &offer.farewell);
    draft.offer([key("dialogue.farewell", with_names(farewell))]);
    let after_quit = quit(draft, prober, &usual, prompt, farewell)?;
    let Some((prompt, offer)) = prompt.zip(offer) else {
        if let Some(prompt) = prompt {
            draft.note(t!("learn.no_rematch", line = quoted(prompt)));
        }
        return Ok(Vec::new());
    };
    let mut fields =
        vec![key("prompt", with_name(prompt)), key("yes", offer.yes), key("no", offer.no)];
    fields.extend(after_quit.then(|| key("after_quit", true)));
    let is_stated = draft.offer([key("dialogue.rematch", Table::from_iter(fields))]);
    Ok(if is_stated { offer.again } else { Vec::new() })
}

struct Offer {
    yes: String,
    no: String,
    farewell: Vec<String>,
    again: Vec<Option<Screen>>,
}

/// `usual` is a run up to the first move, and `lines` end in the prompt that follows a game.
fn rematch(prober: &Prober, usual: &Tape, lines: &[String]) -> Result<Option<Offer>> {
    let closing = lines.last().map(|line| wording(line)).unwrap_or_default();
    let lines: Vec<_> = lines.iter().rev().collect();
    let answered = |answer: &str| -> Result<_> {
        let (mut again, mut next) = (vec![None; usual.typed.len()], 0);
        let tape = prober.after_a_game(&closing, |tape, typed| {
            if typed == 0 {
                return Some(answer.to_owned());
            }
            let asked = (next..again.len()).find(|&at| tape.asks_as(&usual.screens[at]))?;
            (again[asked], next) = (Some(tape.last()), asked + 1);
            Some(usual.typed[asked].clone())
        })?;
        Ok(tape.map(|tape| (tape, again)))
    };
    // Many models take any answer but one for the other, so the likeliest words come first.
    let likeliest_first = |likely: &[&str]| {
        let (mut words, named) = (offered(&lines, likely), offered(&lines, &[]));
        words.sort_by_key(|word| {
            let is_likely = likely.contains(&word.to_lowercase().as_str());
            let is_named = named.contains(word) && (is_likely || word.parse::<u8>().is_ok());
            (!is_named, !is_likely)
        });
        words
    };
    // The other player may start the rematch, so the prompts of the first two moves both count.
    let asks_for_a_move = |tape: &Tape| {
        let lines_of_a_move = prober.assignment.rules.moves.lines();
        let first = tape.screens.iter().skip(usual.typed.len()).step_by(lines_of_a_move);
        first.take(2).any(|screen| tape.asks_as(screen))
    };
    let mut found = None;
    for yes in likeliest_first(&USUAL_YES) {
        if let Some((_, again)) = answered(&yes)?.filter(|(tape, _)| asks_for_a_move(tape)) {
            found = Some((yes, again));
            break;
        }
    }
    let Some((yes, again)) = found else { return Ok(None) };
    for no in likeliest_first(&USUAL_NO) {
        if let Some((tape, _)) = answered(&no)?.filter(|(tape, _)| tape.has_exited()) {
            return Ok(Some(Offer { yes, no, farewell: lines_of(&tape.last()), again }));
        }
    }
    Ok(None)
}

/// Tells whether the quit word leads to `offer`, the prompt that follows a game.
fn quit(
    draft: &mut Draft,
    prober: &Prober,
    usual: &Tape,
    offer: Option<&String>,
    farewell: &[String],
) -> Result<bool> {
    let leaves = regex(
        r"quit|exit|leave|stop|give up|resign|\bend\b|konec|koniec|ukonc|vzda|beenden|aufgeben",
    );
    let lines: Vec<_> = usual.screens.iter().rev().flat_map(lines_of).collect();
    let hints: Vec<_> = lines.iter().filter(|line| leaves.is_match(&fold(line))).collect();
    let ending = |word: &str| -> Result<Option<Tape>> {
        let tape =
            prober.type_in(&usual.start, &[&usual.typed[..], &[word.to_owned()]].concat())?;
        let is_offered = tape.stop == Stop::Waiting
            && offer.is_some_and(|it| wording(it) == last_wording(&tape.last()));
        Ok((tape.has_exited() || is_offered).then_some(tape))
    };
    // A model that gives up at any word has no quit word, unless it names one.
    let quits_at_any_word = ending(NONSENSE)?.is_some();
    for word in offered(&hints, if quits_at_any_word { &[] } else { &USUAL_QUITS }) {
        let Some(tape) = ending(&word)? else { continue };
        if draft.set([key("dialogue.quit", &word)]).is_err() {
            continue;
        }
        let mut said = lines_of(&tape.last());
        if !tape.has_exited() {
            said.pop();
        } else if said.ends_with(farewell) {
            said.truncate(said.len() - farewell.len());
        }
        let text = said.iter().find(|line| !line.is_empty());
        draft.offer(text.map(|line| key("dialogue.quit_text", with_name(line))));
        return Ok(!tape.has_exited());
    }
    Ok(false)
}
