//! What can safely be done with a submission's strategy: replace it, or call it alone.
//! A wrong yes would blame the student for the grader's meddling, so doubt means no.
//!
//! Nearly all of it is learnt from games against a stand-in. The real strategy is called
//! twice, with few cells left to search, and more often only if it shows something unusual.
//! How long it takes never decides how often it is called.

use super::arguments::{self, Argument};
use super::layout::StateLayout;
use super::learn;
use super::numbering::{AnswerForm, Numbering};
use super::protocol::{Call, Returned};
use super::runner::{Entry, Runner};
use super::sighting::Sighting;
use super::trials;
use super::watch::{Watched, Watcher, other_board, small_boards};
use crate::record::Stop;
use crate::record::python::{Exception, Facts};
use anyhow::Result;
use piskvorky::assignment::WhoStarts;
use piskvorky::notation::Form;
use piskvorky::rules::{Board, Side};

/// Names through which a strategy does more than return a move.
const EFFECTS: &[&str] = &["print", "input", "stdin", "stdout", "stderr", "exit", "quit"];
/// The moves typed in each game that tests whether a strategy's memory changes its answers.
const MOVES_TO_REMEMBER: usize = 3;

#[derive(Debug, Default)]
pub struct Habits {
    pub calls_strategy: bool,
    pub calls_show: bool,
    /// Whether a game ended within its first moves, by a crash, a broken limit or an exit.
    pub broke_off: bool,
    /// Whether the game passes `show` just the state, as the layout builds it.
    pub shows_state: bool,
    /// What the strategy returned, if that was never a number.
    pub returns_no_move: Option<String>,
    /// What the strategy raised outside the game, on arguments that it took within it.
    pub crashes_alone: Option<Exception>,
    /// What ended a game for lack of a global.
    pub name_error: Option<Exception>,
    pub layout: Option<StateLayout>,
    pub takes_scripts: bool,
    /// What to pass to the strategy, if it can be called outside the game.
    pub arguments_alone: Option<Vec<Argument>>,
}

/// Fills in `habits` as it goes, so that they keep what was found if the time runs out.
pub fn study(runner: &Runner, facts: &Facts, entry: &Entry, habits: &mut Habits) -> Result<()> {
    let Entry::Function { name: game, .. } = entry else { return Ok(()) };
    let strategy = &runner.assignment.python.strategy.name;
    let mut watcher = Watcher::new(runner, facts, entry);
    if !runner.assignment.seats().has_computer() || strategy.is_empty() {
        note(&watcher.own_games([smallest_board(runner)], 1, runner.patience())?, habits);
        return Ok(());
    }
    let mut own = own_games(&watcher, habits)?;
    // A script is written for one starter.
    if runner.assignment.rules.starter == WhoStarts::Chance {
        return Ok(());
    }
    let Some(first) = own.iter().find(|game| game.shows_a_move()) else { return Ok(()) };
    let forms = first.strategy_calls().filter_map(|call| AnswerForm::of(call.answer.as_ref()?));
    let (form, first_board) = (forms.max().unwrap_or(AnswerForm::Number), first.board);
    // A game without the strategy's thinking is no slower than the one with it.
    let slowest = first.turns.iter().map(|turn| turn.cpu).max().unwrap_or_default();
    watcher.patience = runner.patience().min(runner.patience() / 20 + slowest * 3);

    let Some((layout, mut scripted)) = find_layout(&mut watcher, form)? else { return Ok(()) };
    habits.calls_show |= scripted.iter().any(|game| game.show_calls().next().is_some());
    habits.shows_state = shows_state(&layout, &scripted);
    let layout = &*habits.layout.insert(layout);
    for &starter in runner.assignment.starters() {
        let Some(game) = trials::obeyed_script(&watcher, layout, starter)? else { return Ok(()) };
        scripted.push(game);
    }

    let replays_alike = |games: &[Watched]| trials::all_replay_alike(&watcher, layout, games);
    // A stand-in that is not given the board counts the moves, and can read only numbers.
    let finds_open_moves = runner.assignment.rules.moves == Form::Number
        && form != AnswerForm::Pair
        || layout.script(first_board, &[]).top_cells.is_some();
    habits.takes_scripts =
        finds_open_moves && !has_effects(facts, game, strategy) && replays_alike(&own)?;
    let sets_globals = facts.strategy_alone(game, strategy).iter().any(|it| !it.assigns.is_empty());
    let may_remember =
        |games: &[Watched]| sets_globals || calls_in(games).any(|it| it.changed_memory);
    // A strategy that remembers may be lost in a game that a script has begun.
    if !may_remember(&own) {
        let late = [trials::late_own_move(&watcher, layout)?];
        // Until this game has been replayed, it leaves the stand-in in doubt.
        habits.takes_scripts = std::mem::take(&mut habits.takes_scripts) && replays_alike(&late)?;
        own.extend(late);
    }
    let remembers = may_remember(&own);
    if remembers {
        let boards = match first_board == smallest_board(runner) {
            true => small_boards(&runner.assignment),
            false => usual_boards(runner),
        };
        own = watcher.own_games(boards, MOVES_TO_REMEMBER, runner.patience())?;
        habits.takes_scripts = std::mem::take(&mut habits.takes_scripts) && replays_alike(&own)?;
    }

    // Half of the positions that it would be called on alone come from the other starter.
    if runner.assignment.starters().len() < 2 {
        return Ok(());
    }
    let all = || scripted.iter().chain(&own);
    let seen: Vec<Sighting> = all().flat_map(|game| learn::sightings_in(layout, game)).collect();
    let Some(arguments) = arguments::learn(layout, &seen) else { return Ok(()) };
    if all().flat_map(Watched::strategy_calls).any(|call| call.game_changed_globals) {
        if runner.assignment.python.demanded {
            let first = own.iter().find(|game| game.shows_a_move());
            let call = first.and_then(|game| game.strategy_calls().next());
            habits.crashes_alone = runner.repeat(call)?.1;
        }
    } else if !remembers || repeats_backwards(runner, &own)? {
        habits.arguments_alone = Some(arguments);
    }
    Ok(())
}

fn calls_in(games: &[Watched]) -> impl DoubleEndedIterator<Item = &Call> {
    games.iter().flat_map(Watched::strategy_calls)
}

fn smallest_board(runner: &Runner) -> Board {
    runner.assignment.graded_board(0, 0)
}

fn usual_boards(runner: &Runner) -> [Board; 2] {
    [runner.assignment.default_board(), other_board(&runner.assignment)]
}

/// One move of the file's own computer on the smallest board, where any search is short.
/// Where that shows no move, as with a strategy written for one size, the usual boards follow.
fn own_games(watcher: &Watcher, habits: &mut Habits) -> Result<Vec<Watched>> {
    let runner = watcher.runner;
    let mut games = watcher.own_games([smallest_board(runner)], 1, runner.patience())?;
    note(&games, habits);
    if !games.iter().any(Watched::shows_a_move) && runner.raised.missing_package().is_none() {
        // What hung once is not waited for in full again.
        let hung = games.iter().any(Watched::broke_a_limit);
        let patience = runner.patience() / if hung { 20 } else { 1 };
        games.extend(watcher.own_games(usual_boards(runner), 1, patience)?);
        note(&games, habits);
    }
    let answers = || calls_in(&games).filter_map(|call| call.answer.as_ref());
    if let Some(Returned::Other(shown)) = answers().next()
        && answers().all(|answer| !answer.may_be_a_move())
    {
        habits.returns_no_move = Some(shown.clone());
    }
    // A crash or a hang on the smallest board says nothing about a stand-in.
    games.retain(Watched::shows_a_move);
    Ok(games)
}

fn note(games: &[Watched], habits: &mut Habits) {
    let mut exceptions = games.iter().filter_map(|game| game.exception.as_ref());
    habits.calls_strategy = calls_in(games).next().is_some();
    habits.calls_show = games.iter().any(|game| game.show_calls().next().is_some());
    habits.broke_off = games.iter().flat_map(|game| &game.turns).any(|it| it.stop != Stop::Waiting);
    habits.name_error = exceptions.find(|each| each.missing_global().is_some()).cloned();
}

/// Looks for the board among the strategy's arguments, and then among the game's variables.
/// Returns the games that showed it too.
fn find_layout(
    watcher: &mut Watcher,
    form: AnswerForm,
) -> Result<Option<(StateLayout, Vec<Watched>)>> {
    let first = watcher.runner.assignment.rules.first_number;
    let assumed = Numbering { first, form };
    for looks_around in [false, true] {
        watcher.looks_around = looks_around;
        let starts = usual_boards(watcher.runner).into_iter().zip(Side::BOTH);
        let games = starts.map(|(board, starter)| watcher.sample_game(board, starter, assumed));
        let games = games.collect::<Result<Vec<_>>>()?;
        if let Some(layout) = learn::layout(&games, assumed, watcher.runner.assignment.notation()) {
            return Ok(Some((layout, games)));
        }
    }
    Ok(None)
}

fn shows_state(layout: &StateLayout, games: &[Watched]) -> bool {
    let states = || calls_in(games).filter_map(|call| layout.place.find(call));
    games.iter().flat_map(Watched::show_calls).any(|shown| {
        matches!(&shown.arguments[..], [only]
            if arguments::can_be_sent(only) && states().any(|state| state == only))
    })
}

/// Whether the strategy's own code can print, read, exit, or set a global for the game.
fn has_effects(facts: &Facts, game: &str, strategy: &str) -> bool {
    let game_reads = facts.reach(game, Some(strategy));
    facts.strategy_alone(game, strategy).iter().any(|function| {
        function.uses.iter().any(|name| EFFECTS.contains(&name.as_str()))
            || function.assigns.iter().any(|name| game_reads.contains(name.as_str()))
    })
}

/// Whether the games' calls get the same answers outside them, last first. If so, what the
/// strategy remembers is only a cache or a count.
fn repeats_backwards(runner: &Runner, games: &[Watched]) -> Result<bool> {
    let has_answers = games.iter().any(Watched::shows_a_move);
    Ok(has_answers && runner.repeat(calls_in(games).rev())?.0)
}
