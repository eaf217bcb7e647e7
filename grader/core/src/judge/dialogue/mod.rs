//! The checks on what a program says and does around its games.

mod answers;
mod parting;
mod quit;
mod rematch;
mod set_up;

use super::evidence::{quote, without_blank_lines};
use super::fault::Judged;
use super::{Case, catalogue};
use crate::messages::t;
use crate::observe::{last_wording, lines_of, offers_rematch};
use crate::record::{Ending, Errand, Purpose, Screen, Step, Stop, Visit};
use crate::result::{Check, Evidence, Obstacle, Status};
use piskvorky::dialogue::Dialogue;

/// A transcript is shown from this many lines before its fault.
const CONTEXT: usize = 24;

const QUESTIONS: &str = "output.questions";
const EXTRA: &str = "output.extra";
const WHITESPACE: &str = "output.whitespace";

/// Adds them to the checks on the games, where a finding may replace a pass.
pub fn add_checks(case: &Case, checks: &mut Vec<Check>) {
    let mut made = vec![quit::check(case), rematch::check(case), answers::check(case)];
    made.extend(set_up::findings(case));
    made.extend(answers::findings(case));
    made.extend(parting::findings(case));
    made.extend(set_up::passes(case));
    made.push(parting::pass(case));
    for check in made.into_iter().filter(|it| catalogue::is_listed(&it.id, case.assignment)) {
        match checks.iter_mut().find(|known| known.id == check.id) {
            Some(known) if known.status != Status::Fail && check.status == Status::Fail => {
                *known = check;
            }
            Some(_) => {}
            None => checks.push(check),
        }
    }
}

impl<'a> Case<'a> {
    fn visits(&self) -> impl Iterator<Item = &'a Visit> + Clone {
        self.seen.visits.iter().filter(|_| self.seen.unreadable.is_none())
    }

    /// The visit in which every question got a valid answer, and the game opened.
    fn plain_visit(&self) -> Option<&'a Visit> {
        let steps = self.seen.style.answers.len() + 1;
        self.visits().find(|it| it.errand == Errand::Open && it.steps.len() == steps)
    }

    /// Every step that was taken for this purpose, with its visit and its index.
    fn steps(&self, purpose: Purpose) -> impl Iterator<Item = (&'a Visit, usize, &'a Step)> {
        self.visits().flat_map(move |visit| {
            let steps = visit.steps.iter().enumerate().filter(move |it| it.1.purpose == purpose);
            steps.map(move |(index, step)| (visit, index, step))
        })
    }

    /// The games that ended where the rules do, with the program waiting for a line or gone.
    fn ended(&self, waits: bool) -> impl Iterator<Item = &Judged<'a>> {
        self.read_games().filter(move |game| {
            matches!(game.game.trace.ending, Ending::Ended { .. })
                && game.at_fault().0.to == game.position().moves().len()
                && (*game.stop() == Stop::Waiting) == waits
        })
    }

    /// Whether the program was seen to end when another game was declined.
    pub(super) fn exits_when_declined(&self) -> bool {
        self.steps(Purpose::No).any(|(.., step)| matches!(step.stop, Stop::Exited(_)))
    }

    /// One of the dialogue's texts, with the name of that player.
    fn worded(&self, text: &str, player: i64) -> String {
        let assignment = self.assignment;
        let dialogue = Dialogue::new(assignment, assignment.default_board());
        dialogue.seated(assignment.seats()).word(text, player)
    }

    /// Exactly what is printed for these lines.
    pub(super) fn printed<'t>(&self, lines: impl IntoIterator<Item = &'t String>) -> String {
        lines.into_iter().map(|line| self.worded(line, 1) + "\n").collect()
    }

    /// The offer of another game; empty where none is due.
    pub(super) fn offer(&self) -> String {
        let offer = self.assignment.dialogue.rematch.as_ref();
        offer.map(|it| self.worded(&it.prompt, 1)).unwrap_or_default()
    }

    /// Whether it waits as it does after a game, in whatever words.
    fn is_offer(&self, step: &Step) -> bool {
        let said = last_wording(&step.screen);
        let mut waits = self.ended(true);
        let is_own =
            !said.is_empty() && waits.any(|it| last_wording(&it.at_fault().1.screen) == said);
        step.stop == Stop::Waiting && (is_own || offers_rematch(&step.screen))
    }

    /// As [`Case::passed_if`], for what no computer's play can keep from being seen.
    fn passed_if_seen(&self, id: &str, was_seen: bool) -> Check {
        match self.passed_if(id, was_seen) {
            check if check.obstacle != Some(Obstacle::StrongPlay) => check,
            _ => Check::unreached(id, Obstacle::Unclear, t!("unreached.unclear")),
        }
    }
}

fn lines_on(screen: &Screen) -> Vec<&str> {
    screen.lines.iter().map(|line| line.text.as_str()).collect()
}

fn context(visit: &Visit, step: usize) -> String {
    let before = visit.before(step);
    let lines = lines_of(&before);
    lines[lines.len().saturating_sub(CONTEXT)..].iter().map(|line| format!("{line}\n")).collect()
}

fn failed(id: &str, message: String, expected: &str, actual: &str, is_described: bool) -> Check {
    let [expected, actual] = [expected, actual].map(|text| match id {
        WHITESPACE => quote(text.to_owned()),
        _ => quote(without_blank_lines(text)),
    });
    let evidence = Evidence { expected, actual, game: None, differs_otherwise: is_described };
    Check { evidence: Some(evidence), ..Check::new(id, Status::Fail, message) }
}

/// A failure of behaviour: the transcript up to that step, beside a description of what is due.
fn misbehaved(id: &str, message: String, due: String, visit: &Visit, step: usize) -> Check {
    let Step { screen, stop, .. } = &visit.steps[step];
    let mut transcript = context(visit, step) + &screen.plain();
    if let Stop::Crashed(crash) = stop {
        transcript += &format!("\n{}", crash.detail);
    }
    failed(id, message, &due, &transcript, true)
}

/// A failure of wording: the transcript before that step, followed by either text.
fn misworded(
    id: &str,
    message: String,
    [due, own]: [&str; 2],
    visit: &Visit,
    step: usize,
) -> Check {
    let context = context(visit, step);
    failed(id, message, &(context.clone() + due), &(context + own), false)
}

/// How all that a step printed departs from `due`. Lines before or after it are only extra.
fn departure(
    case: &Case,
    id: &str,
    message: String,
    due: &str,
    visit: &Visit,
    step: usize,
) -> Option<Check> {
    let screen = &visit.steps[step].screen;
    let (wanted, lines, own) = (lines_of(due), lines_on(screen), screen.plain());
    let is_echo = lines.first().is_some_and(|line| line.trim() == visit.steps[step].typed);
    let lines = &lines[usize::from(is_echo)..];
    let (id, message) = if wanted == lines {
        (case.demands.strict && !is_echo && own != due)
            .then(|| (WHITESPACE, t!("output.whitespace")))?
    } else if holds(lines, &wanted) {
        (EXTRA, t!("output.extra"))
    } else {
        (id, message)
    };
    Some(misworded(id, message, [due, &own], visit, step))
}

/// Whether the wanted lines stand among the others, one after another.
fn holds(lines: &[&str], wanted: &[&str]) -> bool {
    wanted.is_empty() || lines.windows(wanted.len()).any(|window| window == wanted)
}
