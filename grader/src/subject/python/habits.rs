//! What can safely be done with a submission's strategy: replace it, or call it alone.
//! A wrong yes would blame the student for the grader's meddling, so doubt means no.

use super::calls;
use super::facts::Facts;
use super::layout::Layout;
use super::learn;
use super::protocol::{Call, Exception, Returned};
use super::runner::{Entry, Runner};
use super::watch::{Turn, Watched, Watcher};
use crate::subject::Stop;
use anyhow::Result;
use piskvorky::chance::{Seeded, pick};
use piskvorky::rules::{Board, Position, Side};

/// Names through which a strategy does more than return a move.
const EFFECTS: &[&str] = &["print", "input", "stdin", "stdout", "stderr", "exit", "quit"];
const TRIAL_MOVES: usize = 36;

#[derive(Debug, Default)]
pub struct Habits {
    pub calls_strategy: bool,
    pub calls_show: bool,
    /// Whether the game passes `show` just the state, as it passes it to the strategy.
    pub shows_state: bool,
    /// What the strategy returned, if that was never a number.
    pub returns_no_move: Option<String>,
    /// What the strategy raised outside the game, on arguments that it took within it.
    pub crashes_alone: Option<Exception>,
    /// What ended a game for lack of a global.
    pub name_error: Option<Exception>,
    pub layout: Option<Layout>,
    pub takes_scripts: bool,
    pub stands_alone: bool,
}

pub fn study(runner: &Runner, facts: &Facts, entry: &Entry) -> Result<Habits> {
    let Entry::Function { name: game, .. } = entry else { return Ok(Habits::default()) };
    let strategy = &runner.assignment.python.strategy.name;
    let strategy_reads = facts.reach(strategy, None).into_iter().map(String::from).collect();
    let mut watcher = Watcher { runner, entry, strategy_reads, patience: runner.patience() };
    let games = watcher.own_games()?;
    let turns = || games.iter().flat_map(|game| &game.turns);
    let made: Vec<&Call> = games.iter().flat_map(Watched::strategy_calls).collect();
    let answers = || made.iter().filter_map(|call| call.answer.as_ref());
    let mut exceptions = games.iter().filter_map(|game| game.exception.as_ref());
    let mut habits = Habits {
        calls_strategy: !made.is_empty(),
        calls_show: turns().any(|turn| !turn.show_calls.is_empty()),
        name_error: exceptions.find(|each| each.missing_global().is_some()).cloned(),
        layout: learn::layout(&games, runner.assignment.rules.first_number),
        ..Habits::default()
    };
    if let Some(Returned::Other(shown)) = answers().next()
        && answers().all(|answer| answer.number().is_none())
    {
        habits.returns_no_move = Some(shown.clone());
    }
    let Some(layout) = &habits.layout else { return Ok(habits) };
    habits.shows_state = turns().flat_map(|turn| &turn.show_calls).any(|shown| {
        made.iter()
            .any(|call| shown.arguments.len() == 1 && call.arguments.contains(&shown.arguments[0]))
    });
    let mut obeys = true;
    for starter in Side::BOTH {
        obeys = obeys && obeys_script(&watcher, layout, starter)?;
    }
    let mut replaceable = obeys && !has_effects(facts, game, strategy);
    for game in &games {
        replaceable = replaceable && replays_alike(&watcher, layout, game)?;
    }
    habits.takes_scripts = replaceable;
    let (repeats, crash) = answers_alone(runner, &games)?;
    let reads_game = made.iter().any(|call| call.game_changed_globals);
    let remembers = made.iter().any(|call| call.changed_globals) && !repeats;
    habits.stands_alone = obeys && crash.is_none() && !reads_game && !remembers;
    habits.crashes_alone = crash.filter(|_| reads_game);
    Ok(habits)
}

/// Whether the strategy's own code can print, read, exit, or set a global for the game.
fn has_effects(facts: &Facts, game: &str, strategy: &str) -> bool {
    let game_reads = facts.reach(game, Some(strategy));
    facts.strategy_alone(game, strategy).iter().any(|function| {
        function.uses.iter().any(|name| EFFECTS.contains(&name.as_str()))
            || function.assigns.iter().any(|name| game_reads.contains(name.as_str()))
    })
}

/// Whether a script of the strategy's own answers gives the same game, byte for byte.
fn replays_alike(watcher: &Watcher, layout: &Layout, game: &Watched) -> Result<bool> {
    let answered = |turn: &&Turn| turn.strategy_calls.iter().all(|call| call.answer.is_some());
    let turns: Vec<&Turn> = game.turns.iter().take_while(answered).collect();
    let calls = turns.iter().flat_map(|turn| &turn.strategy_calls);
    let numbers = calls.filter_map(|call| call.answer.as_ref()?.number());
    let columns: Vec<i64> = numbers.map(|number| number - layout.answers.first).collect();
    let script = Some(layout.script(game.board, &columns));
    let again = watcher.play(game.board, game.starter, script, |s| turns.get(s.len())?.typed)?;
    let alike = |(own, scripted): (&&Turn, &Turn)| {
        matches!(own.stop, Stop::Over(_))
            || (own.output == scripted.output && own.stop == scripted.stop)
    };
    Ok(turns.iter().zip(&again.turns).all(alike))
}

/// Whether the game asks once for each move and plays the answer, however foolish.
fn obeys_script(watcher: &Watcher, layout: &Layout, starter: Side) -> Result<bool> {
    let board = watcher.runner.assignment.default_board();
    let moves = foolish_game(board, starter);
    let of = |side| -> Vec<i64> {
        moves.iter().skip(usize::from(side != starter)).step_by(2).map(|&col| col as i64).collect()
    };
    let (typed, script) = (of(Side::Human), layout.script(board, &of(Side::Computer)));
    let next = |turns: &[Turn]| Some(typed.get(turns.len() - 1)? + layout.first_typed);
    let game = watcher.play(board, starter, Some(script), next)?;
    let mut position = Position::new(board, starter);
    let mut planned = moves.iter();
    for turn in &game.turns {
        if turn.typed.is_some() {
            planned.next().map(|&col| position.play(col));
        }
        if position.to_move() == Side::Human {
            if !turn.strategy_calls.is_empty() {
                return Ok(false);
            }
            continue;
        }
        let Some(&col) = planned.next() else { break };
        let asked = |call| learn::explains(layout, &(position.clone(), call));
        let asked_once = matches!(&turn.strategy_calls[..], [call] if asked(call));
        if turn.stop != Stop::Waiting {
            // A fault in the rules may end the game early. So may a win taken unasked.
            let could_win = position.open_columns().any(|c| position.would_win(c, Side::Computer));
            let ended = matches!(turn.stop, Stop::Exited(_));
            return Ok(!(could_win && ended) && position.moves().len() > 2);
        }
        if !asked_once || position.play(col).is_err() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A long game without a winner, in which both sides pass over as many wins as can be found.
fn foolish_game(board: Board, starter: Side) -> Vec<usize> {
    let attempt = |seed| {
        let mut chance = Seeded::new(seed);
        let mut position = Position::new(board, starter);
        let mut passed_over = [0; 2];
        while position.moves().len() < TRIAL_MOVES.min(board.area() - 2) {
            let mover = position.to_move();
            let (winning, quiet): (Vec<_>, Vec<_>) =
                position.open_columns().partition(|&col| position.would_win(col, mover));
            passed_over[mover as usize] += usize::from(!winning.is_empty());
            if pick(&mut chance, &quiet).is_none_or(|col| position.play(col).is_err()) {
                break;
            }
        }
        (passed_over[0].min(passed_over[1]), position.moves().to_vec())
    };
    (0..8).map(attempt).max().unwrap_or_default().1
}

/// Repeats the game's calls outside it, last first. Tells whether the answers were the
/// same, and what was raised.
fn answers_alone(runner: &Runner, games: &[Watched]) -> Result<(bool, Option<Exception>)> {
    let made = games.iter().flat_map(|game| game.strategy_calls().rev());
    let made: Vec<&Call> = made.filter(|call| call.answer.is_some()).collect();
    let again = made.iter().map(|call| (call.seed, call.arguments.clone())).collect();
    let (outcomes, _) = calls::ask(runner, again, runner.patience() / 10)?;
    let same = |((outcome, _), call): (&calls::Outcome, &&Call)| {
        outcome.as_ref().ok() == call.answer.as_ref()
    };
    let repeats = outcomes.iter().zip(&made).all(same);
    Ok((repeats, outcomes.into_iter().find_map(|(outcome, _)| outcome.err())))
}
