//! The games that show whether a stand-in can take the strategy's place.

use super::layout::StateLayout;
use super::protocol::StandIn;
use super::watch::{Watched, WatchedTurn, Watcher};
use crate::record::Stop;
use anyhow::Result;
use piskvorky::chance::{Seeded, pick};
use piskvorky::notation::Named;
use piskvorky::rules::{Board, Position, Side};

const TRIAL_MOVES: usize = 36;

/// Whether a script of the strategy's own answers gives the same games, byte for byte.
pub fn all_replay_alike(
    watcher: &Watcher,
    layout: &StateLayout,
    games: &[Watched],
) -> Result<bool> {
    // A replay is shorter than its game, whose time would be lost without it.
    let watcher = watcher.unhurried();
    for game in games {
        if !replays_alike(&watcher, layout, game)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn replays_alike(watcher: &Watcher, layout: &StateLayout, game: &Watched) -> Result<bool> {
    let turns: Vec<&WatchedTurn> =
        game.turns.iter().take_while(|turn| turn.has_only_moves()).collect();
    let calls = turns.iter().flat_map(|turn| &turn.strategy_calls);
    let columns: Vec<i64> =
        calls.filter_map(|call| layout.answers.read(game.board, call.answer.as_ref()?)).collect();
    let script = Some(layout.script(game.board, &columns));
    let next = |so_far: &[WatchedTurn]| turns.get(so_far.len())?.typed.clone();
    let again = watcher.play(game.board, game.starter, script, watcher.patience, next)?;
    let alike = |(own, scripted): (&&WatchedTurn, &WatchedTurn)| {
        own.output == scripted.output && own.stop == scripted.stop
    };
    Ok(turns.iter().zip(&again.turns).all(alike))
}

/// A long scripted game, if the file asks once for each move in it and plays the answer,
/// however foolish.
pub fn obeyed_script(
    watcher: &Watcher,
    layout: &StateLayout,
    starter: Side,
) -> Result<Option<Watched>> {
    let board = watcher.runner.assignment.default_board();
    let moves = foolish_game(board, starter);
    let script = layout.script(board, &moves_of(Side::Computer, &moves, starter));
    let typed = moves_of(Side::Human, &moves, starter);
    let next = |turns: &[WatchedTurn]| {
        layout.typed.write(board, Named::Move(*typed.get(turns.len() - 1)?))
    };
    let game = watcher.play(board, starter, Some(script), watcher.patience, next)?;
    Ok(obeys(layout, &game, &moves).then_some(game))
}

fn obeys(layout: &StateLayout, game: &Watched, moves: &[usize]) -> bool {
    let mut position = Position::new(game.board, game.starter);
    let mut planned = moves.iter();
    for turn in &game.turns {
        if turn.typed.is_some() {
            planned.next().map(|&mv| position.play(mv));
        }
        if position.to_move() == Side::Human {
            if !turn.strategy_calls.is_empty() {
                return false;
            }
            continue;
        }
        let Some(&mv) = planned.next() else { break };
        let asked_once = matches!(&turn.strategy_calls[..], [call] if layout.fits(&position, call));
        if turn.stop != Stop::Waiting {
            // A fault in the rules may end the game early. So may a win taken unasked.
            let ended = matches!(turn.stop, Stop::Exited(_));
            return !(computer_can_win(&position) && ended) && position.moves().len() > 2;
        }
        if !asked_once || position.play(mv).is_err() {
            return false;
        }
    }
    true
}

/// A scripted game in which the real strategy makes the last move, and can win with it.
/// Many strategies find a win by other code than their first move.
pub fn late_own_move(watcher: &Watcher, layout: &StateLayout) -> Result<Watched> {
    let (board, starter) =
        (watcher.runner.assignment.default_board(), watcher.runner.starter(Side::Computer));
    let mut moves = foolish_game(board, starter);
    let mut position = Position::new(board, starter);
    let mut best = (false, 0);
    for (count, &mv) in moves.iter().enumerate() {
        if position.to_move() == Side::Computer {
            best = best.max((computer_can_win(&position), count));
        }
        position.play(mv).expect("these moves were played");
    }
    moves.truncate(best.1);
    let scripted = layout.script(board, &moves_of(Side::Computer, &moves, starter));
    let script = StandIn { columns: Vec::new(), ..scripted };
    let typed = moves_of(Side::Human, &moves, starter);
    let next = |turns: &[WatchedTurn]| {
        layout.typed.write(board, Named::Move(*typed.get(turns.len() - 1)?))
    };
    watcher.play(board, starter, Some(script), watcher.runner.patience(), next)
}

fn computer_can_win(position: &Position) -> bool {
    position.open_moves().any(|mv| position.would_win(mv, Side::Computer))
}

fn moves_of(side: Side, moves: &[usize], starter: Side) -> Vec<i64> {
    moves.iter().skip(usize::from(side != starter)).step_by(2).map(|&mv| mv as i64).collect()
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
                position.open_moves().partition(|&mv| position.would_win(mv, mover));
            passed_over[mover as usize] += usize::from(!winning.is_empty());
            if pick(&mut chance, &quiet).is_none_or(|mv| position.play(mv).is_err()) {
                break;
            }
        }
        (passed_over[0].min(passed_over[1]), position.moves().to_vec())
    };
    (0..8).map(attempt).max().unwrap_or_default().1
}
