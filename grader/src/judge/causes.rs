//! One cause, one failure: looks across all games for faults that share a cause,
//! and for faults that prove nothing.

use super::fault::{Fault, Judged};
use crate::observe::{ComputerFault, Ending, Invalid, Typed};
use crate::subject::{Limit, Stop};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Outcome, Side};
use std::collections::BTreeSet;

/// So many sound games make a habit.
const HABIT: usize = 10;

pub fn trace(games: &mut [Judged], assignment: &Assignment) {
    blame_untrue_boards_on_invalid_moves(games);
    doubt_untrue_boards(games);
    super::timeouts::doubt(games, assignment);
    pool_crashes(games);
    blame_the_drawing(games);
    merge_false_endings(games);
    merge_shared_validation(games);
    blame_invalid_moves(games);
    excuse_nonsense(games);
}

fn any(games: &[Judged], wanted: impl Fn(Fault) -> bool) -> bool {
    games.iter().any(|game| game.fault.is_some_and(&wanted))
}

pub fn reassign(games: &mut [Judged], to: Fault, test: impl Fn(&Judged, Fault) -> bool) {
    for game in games {
        if game.fault.is_some_and(|fault| test(game, fault)) {
            game.fault = Some(to);
        }
    }
}

/// A board that is untrue only after a refusal shows that the refused move left a trace.
fn blame_untrue_boards_on_invalid_moves(games: &mut [Judged]) {
    let follows_one = |game: &Judged| {
        let before = &game.game.course.turns[..game.untrue.unwrap_or(0)];
        before.iter().any(|turn| matches!(turn.typed, Typed::Invalid(_)))
    };
    let mut untrue = games.iter().filter(|game| game.untrue.is_some());
    if untrue.clone().count() >= 2 && untrue.all(follows_one) {
        for game in games {
            if let Some(turn) = game.untrue.take() {
                (game.fault, game.turn) = (Some(Fault::AfterInvalid), turn);
            }
        }
    }
}

/// After an untrue board the program may be playing another game than the engine.
/// Its endings still count if such games mostly end as the engine's do.
fn doubt_untrue_boards(games: &mut [Judged]) {
    let untrue = || games.iter().filter(|game| game.untrue.is_some());
    let sound =
        untrue().filter(|game| game.fault.is_none() && game.position().outcome().is_some()).count();
    let is_only_drawn_wrong =
        sound >= HABIT && sound >= untrue().filter(|game| game.fault.is_some()).count();
    reassign(games, Fault::Excused, |game, fault| {
        let needs_no_board = matches!(
            fault,
            Fault::MissedWin
                | Fault::WrongWinner
                | Fault::FalseWin
                | Fault::MissedDraw
                | Fault::DrawCalledWin
                | Fault::EarlyDraw
        );
        let is_crash = matches!(fault, Fault::Broke | Fault::StrategyBroke);
        game.untrue.is_some() && !is_crash && !(needs_no_board && is_only_drawn_wrong)
    });
}

fn crash_cause<'a>(game: &Judged<'a>) -> Option<&'a str> {
    match game.fault.map(|_| game.stop())? {
        Stop::Crashed(crash) => Some(&crash.cause),
        _ => None,
    }
}

/// A crash belongs to a rule only if it strikes nowhere else.
fn pool_crashes(games: &mut [Judged]) {
    let causes = |games: &[Judged], test: &dyn Fn(&Judged) -> bool| -> BTreeSet<String> {
        games.iter().filter(|game| test(game)).filter_map(crash_cause).map(str::to_owned).collect()
    };
    let is_among = |game: &Judged, causes: &BTreeSet<String>| {
        crash_cause(game).is_some_and(|cause| causes.contains(cause))
    };
    if games.iter().any(Judged::is_scripted) {
        let without_strategy =
            causes(games, &|game| game.fault == Some(Fault::Broke) && game.is_scripted());
        reassign(games, Fault::StrategyBroke, |game, fault| {
            let is_computers_turn =
                game.position().to_move() == Side::Computer && game.position().outcome().is_none();
            fault == Fault::Broke
                && !game.is_scripted()
                && is_computers_turn
                && !is_among(game, &without_strategy)
        });
    }
    let at_wins = causes(games, &|game| {
        game.fault == Some(Fault::MissedWin) && game.position().open_columns().next().is_some()
    });
    let at_draws = causes(games, &|game| game.position().outcome() == Some(Outcome::Draw));
    let mut general = causes(games, &|game| game.fault == Some(Fault::Broke));
    general.extend(at_wins.intersection(&at_draws).cloned());
    reassign(games, Fault::Broke, |game, fault| {
        !matches!(fault, Fault::Nonsense | Fault::EndOfInput) && is_among(game, &general)
    });
    let in_strategy = causes(games, &|game| game.fault == Some(Fault::StrategyBroke));
    reassign(games, Fault::Excused, |game, fault| {
        matches!(fault, Fault::MissedWin | Fault::MissedDraw) && is_among(game, &in_strategy)
    });
}

/// Where both sides' marks go missing, or the computer's always do, the board is drawn wrong.
fn blame_the_drawing(games: &mut [Judged]) {
    let skipped = |game: &Judged| {
        game.fault == Some(Fault::Illegal)
            && game.game.course.ending == Ending::Computer(ComputerFault::Skipped)
    };
    let vanished = |game: &Judged| {
        game.fault == Some(Fault::Refused) && game.game.course.ending == Ending::TurnLost
    };
    let hides_computers_mark = |game: &Judged| {
        let turn = game.untrue.map(|at| &game.game.course.turns[at]);
        skipped(game)
            || turn.is_some_and(|turn| {
                turn.sight.wrong.as_ref().is_some_and(|wrong| !wrong.missing.is_empty())
            })
    };
    let is_never_shown = !games
        .iter()
        .flat_map(|game| &game.game.course.turns)
        .any(|turn| turn.sight.reply().is_some());
    if is_never_shown || (games.iter().any(vanished) && games.iter().any(hides_computers_mark)) {
        reassign(games, Fault::Unshown, |_, fault| {
            matches!(fault, Fault::Illegal | Fault::Refused)
        });
    }
}

/// A program that ends games falsely also does so where it looks like something else.
fn merge_false_endings(games: &mut [Judged]) {
    let ended_unseen = |game: &Judged, fault| {
        fault == Fault::Unshown && game.game.course.ending == Ending::EndedUnseen
    };
    if any(games, |fault| fault == Fault::FalseWin) {
        reassign(games, Fault::Excused, |_, fault| {
            matches!(fault, Fault::DrawCalledWin | Fault::WrongWinner)
        });
    }
    if any(games, |fault| matches!(fault, Fault::FalseWin | Fault::EarlyDraw | Fault::Quit)) {
        reassign(games, Fault::Excused, ended_unseen);
    }
    if any(games, |fault| fault == Fault::WrongWinner) {
        // A win that it always calls a draw is called so on a full board too.
        reassign(games, Fault::Excused, |game, fault| {
            fault == Fault::MissedWin && matches!(game.game.course.ending, Ending::Ended { .. })
        });
    }
    if any(games, |fault| fault == Fault::EarlyDraw) {
        // A win that falls on the move at which the program sees its draw.
        reassign(games, Fault::Excused, |_, fault| fault == Fault::WrongWinner);
    }
}

/// One function usually checks both sides' moves.
fn merge_shared_validation(games: &mut [Judged]) {
    let mishandled: BTreeSet<Invalid> = games
        .iter()
        .filter_map(|game| match game.fault? {
            Fault::Invalid(kind, _) => Some(kind),
            _ => None,
        })
        .collect();
    let refuses_valid = any(games, |fault| fault == Fault::Refused);
    reassign(games, Fault::Excused, |game, fault| {
        let position = game.position();
        let faces_full_column = position.open_columns().count() < position.board().cols;
        let stalls = matches!(fault, Fault::Broke | Fault::StrategyBroke)
            && matches!(game.stop(), Stop::Over(Limit::Time | Limit::Output));
        match fault {
            Fault::Unchecked(kind) => mishandled.contains(&kind) || refuses_valid,
            Fault::Illegal if game.is_scripted() && refuses_valid => true,
            Fault::Illegal => faces_full_column && mishandled.contains(&Invalid::Full),
            // The computer finds no move that the game would take.
            _ => {
                stalls
                    && faces_full_column
                    && (refuses_valid || mishandled.contains(&Invalid::Full))
            }
        }
    });
}

/// What goes wrong some turns after nonsense was typed may be what goes wrong in other games.
fn excuse_nonsense(games: &mut [Judged]) {
    let is_own = |fault| matches!(fault, Fault::Nonsense | Fault::EndOfInput);
    if any(games, |fault| !is_own(fault)) {
        reassign(games, Fault::Excused, |game, fault| {
            fault == Fault::Nonsense && game.turn + 1 < game.game.course.turns.len()
        });
    }
}

/// A refused move may leave a trace, such as a counter that is one too high.
fn blame_invalid_moves(games: &mut [Judged]) {
    use Fault::*;
    // A strategy may have named a full column unseen; scripted games show whether that matters.
    let has_scripts = games.iter().any(Judged::is_scripted);
    let is_clean = |game: &Judged| {
        let position = game.position();
        let has_full_column = position.open_columns().count() < position.board().cols;
        let may_have_retried = has_scripts && !game.is_scripted() && has_full_column;
        !game.follows_invalid_move() && !may_have_retried
    };
    let is_traced = |fault: Fault| {
        let mut struck = games.iter().filter(|game| game.fault == Some(fault));
        struck.clone().filter(|game| game.follows_invalid_move()).count() >= 2
            && !struck.any(is_clean)
    };
    let suspects = [
        MissedWin,
        WrongWinner,
        FalseWin,
        MissedDraw,
        DrawCalledWin,
        EarlyDraw,
        Refused,
        Illegal,
        Broke,
        Quit,
        Unshown,
    ];
    let traced: Vec<_> = suspects.into_iter().filter(|&fault| is_traced(fault)).collect();
    if traced.is_empty() && !any(games, |fault| fault == AfterInvalid) {
        return;
    }
    let elsewhere: BTreeSet<_> = games
        .iter()
        .filter(|game| game.fault.is_some() && is_clean(game))
        .map(|game| game.fault)
        .collect();
    reassign(games, AfterInvalid, |game, fault| {
        let was_valid = matches!(game.at_fault().0.typed, Typed::Move(_));
        suspects.contains(&fault) && was_valid && !elsewhere.contains(&Some(fault))
    });
}
