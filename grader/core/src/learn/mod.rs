//! Learns an assignment file from a model solution.
//!
//! The host opens the model anew for each step, under the file as it then stands: [`outline`],
//! [`learn_output`], a check that [`excuse`] answers, and [`verify`].

mod account;
mod closing;
mod draft;
mod drawing;
mod excuse;
mod frame;
mod order;
mod outline;
mod page;
mod parts;
mod print;
mod questions;
mod refusals;
mod results;
mod rows;
mod sizes;
mod tape;
mod texts;
mod verify;
mod wording;

pub use account::account;
pub use draft::{Draft, key};
pub use excuse::excuse;
pub use outline::outline;

use crate::campaign::{Budget, Campaign};
use crate::discover::Manner;
use crate::messages::t;
use crate::observations::Observations;
use crate::play::GameRunner;
use anyhow::Result;
use parts::Cut;
use std::time::Duration;
use tape::{Prober, Taped};

const GAMES_TO_LEARN_FROM: usize = 110;
const GAMES_TO_COMPARE: usize = 40;

/// The drawing, the texts, their order and the dialogue. `runner` has the draft's assignment.
pub fn learn_output(
    draft: &mut Draft,
    runner: &GameRunner,
    manner: &Manner,
    seed: u64,
) -> Result<()> {
    let budget = budget(GAMES_TO_LEARN_FROM);
    let seen = play(match runner.assignment.rules.size {
        Some(_) => {
            // A question that only waits for Enter is to be answered as one, and not as a pause.
            let mut reading = manner.reading.clone();
            reading.style.answers = runner.assignment.program.answers.clone();
            Campaign::begin_with(
                runner,
                seed,
                budget,
                &Manner { reading, questions: Vec::new(), ..*manner },
            )?
        }
        None => Campaign::begin(runner, seed, budget)?,
    })?;
    let pages = page::pages(&seen.games);
    let is_drawn = drawing::learn(draft, &pages, &seen.style);
    let prober = Prober { runner, assignment: runner.assignment };
    // A text can hold a name only once the question for it is stated.
    if !manner.questions.is_empty() {
        questions::learn(draft, &prober, &manner.questions, &[])?;
    }
    let mut cuts = Cut::all(&pages, draft.assignment(), is_drawn);
    texts::learn(draft, &mut cuts);
    let closing = results::learn(draft, &mut cuts);
    refusals::learn(draft, &cuts);
    questions::greet(draft, &mut cuts);
    order::learn(draft, &cuts);
    let again = closing::learn(draft, &prober, &closing)?;
    if again.iter().any(Option::is_some) {
        questions::learn(draft, &prober, &manner.questions, &again)?;
    }
    let others = cuts.iter().filter(|cut| !cut.page.is_refusal()).flat_map(Cut::unknown);
    if let Some(line) = others.max_by_key(|line| line.contains(char::is_alphabetic)) {
        draft.turn_off("output.extra", t!("learn.why.prints", line = print::quoted(line)));
    }
    Ok(())
}

/// Says how far the reference game prints what the model prints, in games played for that alone.
pub fn verify(runner: &GameRunner, seed: u64, deadline: Duration) -> Result<Vec<String>> {
    let taped = Taped::new(runner.subject);
    let own = GameRunner::new(&taped, runner.assignment, runner.machine, deadline);
    let seen = play(Campaign::begin(&own, seed, budget(GAMES_TO_COMPARE))?)?;
    Ok(verify::compare(runner.assignment, &seen.games, &taped.into_tapes()))
}

/// Games of every ending and with every kind of invalid move, on boards of several sizes.
fn play(mut campaign: Campaign) -> Result<Observations> {
    campaign.aim_at_standard_goals();
    campaign.try_non_numeric_input()?;
    campaign.pursue_basic_goals()?;
    campaign.pursue()?;
    Ok(campaign.finish())
}

fn budget(games: usize) -> Budget {
    Budget { thorough: false, most_games: Some(games) }
}
