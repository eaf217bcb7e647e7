//! Whether another game is offered, and both answers are obeyed.

use super::{misbehaved, quit};
use crate::games::homework;
use crate::judge::Case;
use crate::judge::blockers::reported_under;
use crate::judge::catalogue::about;
use crate::judge::evidence::{smallest, stop_phrase};
use crate::judge::fault::{Fault, Judged};
use crate::messages::t;
use crate::record::{Limit, Played, Purpose, Starter, Stop, Visit};
use crate::result::{Check, Status};
use piskvorky::rules::{Outcome, Side};

const ID: &str = "interface.rematch";
const OUTCOMES: [Outcome; 3] =
    [Outcome::Win(Side::Human), Outcome::Win(Side::Computer), Outcome::Draw];

pub fn check(case: &Case) -> Check {
    let is_led_rightly = !case.refuses_a_valid_answer();
    let accepted = || case.visits().filter(|visit| is_led_rightly && visit.games.len() > 1);
    let failure = not_offered(case)
        .or_else(|| accepted().find_map(|visit| second_game(case, visit)))
        .or_else(|| not_ended(case));
    if let Some(failure) = failure {
        return failure;
    }
    let seconds = || accepted().map(|visit| Judged::new(&visit.games[1].1, &case.closings));
    let was_played = seconds().any(|it| it.sound_turns() > 1);
    if let Some(fault) = seconds().find_map(|it| fault_of(&it)).filter(|_| !was_played) {
        return case.blocked(ID, reported_under(fault));
    } else if !was_played || !case.exits_when_declined() {
        return case.passed_if_seen(ID, false);
    }
    let met = OUTCOMES.into_iter().filter(|&it| ended(case, true, it).is_some()).count();
    let of = OUTCOMES.len() - usize::from(!homework(case.assignment.game).has_draws());
    Check::new(ID, Status::Pass, t!("reach.passed", about = about(ID), met = met.min(of), of = of))
}

/// The plainest game with that outcome, after which the program waited or did not.
fn ended<'c>(case: &'c Case, waited: bool, outcome: Outcome) -> Option<&'c Judged<'c>> {
    smallest(case.ended(waited).filter(|it| it.position().outcome() == Some(outcome)))
}

fn not_offered(case: &Case) -> Option<Check> {
    case.assignment.dialogue.rematch.as_ref()?;
    if let Some(example) = smallest(OUTCOMES.into_iter().filter_map(|it| ended(case, false, it))) {
        let message = match OUTCOMES.into_iter().any(|it| ended(case, true, it).is_some()) {
            true => t!("dialogue.not_always_offered"),
            false => t!("dialogue.not_offered"),
        };
        let mut exhibit = case.exhibit(example);
        exhibit.expected += &format!("\n{}", case.offer().trim_end());
        return Some(case.finding(ID, Status::Fail, message, exhibit));
    }
    let mut quits = case.steps(Purpose::Quit).filter(|_| quit::is_offer_due(case));
    let (visit, index, _) = quits.find(|it| matches!(it.2.stop, Stop::Exited(_)))?;
    Some(misbehaved(ID, t!("dialogue.not_offered_after_quit"), case.offer(), visit, index))
}

fn not_ended(case: &Case) -> Option<Check> {
    let was_offered = |visit: &Visit, index: usize| {
        let before = &visit.steps[index - 1];
        before.purpose != Purpose::Quit || quit::has_quit(case, before)
    };
    let mut declined = case.steps(Purpose::No).filter(|it| was_offered(it.0, it.1));
    let (visit, index, step) = declined.find(|it| !matches!(it.2.stop, Stop::Exited(_)))?;
    let message = match &step.stop {
        Stop::Waiting => t!("dialogue.no_ignored", line = step.typed),
        stop => t!("dialogue.after", line = step.typed, stop = stop_phrase(stop, case.assignment)),
    };
    Some(misbehaved(ID, message, t!("dialogue.due.exit"), visit, index))
}

fn fault_of(game: &Judged) -> Option<Fault> {
    game.untrue.map(|_| Fault::UntrueBoard).or(game.observed)
}

/// What goes wrong in a rematch is the rematch's fault only if no first game has it too.
fn second_game(case: &Case, visit: &Visit) -> Option<Check> {
    let [(_, first), (opened, second)] = &visit.games[..] else { return None };
    let fail = |message, due, step| Some(misbehaved(ID, message, due, visit, step));
    let yes = &visit.steps[visit.step_of(Purpose::Yes)?].typed;
    let opening = &visit.steps[*opened];
    if matches!(opening.stop, Stop::Exited(_) | Stop::Crashed(_)) && second.trace.replies() == 0 {
        let stop = stop_phrase(&opening.stop, case.assignment);
        return fail(
            t!("dialogue.after", line = yes, stop = stop),
            t!("dialogue.due.game"),
            *opened,
        );
    } else if let Some(prompt) = not_asked_again(case, visit) {
        return fail(t!("dialogue.not_asked_again", prompt = prompt.trim()), prompt, *opened);
    }
    let (judged, last) = (Judged::new(second, &case.closings), last_step(visit));
    let Some(fault) = fault_of(&judged) else {
        if has_other_starter(second) && !case.seen.games.iter().any(has_other_starter) {
            return fail(t!("dialogue.other_starter"), t!("dialogue.due.game"), *opened);
        }
        let has_left = judged.is_finished() && *judged.stop() != Stop::Waiting;
        return fail(t!("dialogue.offered_once"), case.offer(), last).filter(|_| has_left);
    };
    let mut firsts = case.games.iter().chain(&case.untrue_boards);
    // Two humans may take turns at starting, and then have changed seats.
    let has_swapped = !first.record.start.seats().has_computer()
        && fault == Fault::WrongWinner
        && first.trace.marks != second.trace.marks;
    let is_excused = has_swapped
        || *judged.stop() == Stop::Over(Limit::Time)
        || firsts.any(|it| it.observed == Some(fault));
    let is_at_once = judged.sound_turns() < 2;
    let message = if is_at_once { t!("dialogue.not_afresh") } else { t!("dialogue.goes_wrong") };
    let shown = if is_at_once { last.min(opened + 2) } else { last };
    fail(message, t!("dialogue.due.game"), shown).filter(|_| !is_excused)
}

fn last_step(visit: &Visit) -> usize {
    visit.step_of(Purpose::No).unwrap_or(visit.steps.len()) - 1
}

fn has_other_starter(game: &Played) -> bool {
    matches!(game.record.start.starter, Starter::Side(side) if side != game.trace.position.starter())
        && game.trace.replies() > 0
}

/// The prompt of a question that is due before each game, and was asked only before the first.
fn not_asked_again(case: &Case, visit: &Visit) -> Option<String> {
    let mut questions = case.assignment.dialogue.questions.iter().enumerate();
    let (_, question) = questions.find(|(index, question)| {
        let own = case.place_of(*index);
        question.each_game
            && own.is_some_and(|it| visit.step_of(Purpose::AnswerAgain(it)).is_none())
    })?;
    Some(case.worded(&question.prompt, 1))
}
