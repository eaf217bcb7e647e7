//! The rules of blame. Each explains some faults, and leaves the others to the rules after it.

use super::Blame::{self, CausedBy, Unproven};
use super::Scene;
use super::symptom::{Breakdown, Moment, Ruler, Symptom};
use crate::judge::fault::Fault::{self, *};
use crate::judge::fault::Mishandling;
use crate::record;
use crate::record::python::OLD_PYTHON;
use crate::record::{ComputerFault, Ending, Limit};
use crate::timing::Delay;
use piskvorky::rules::Outcome;

/// This many games must end rightly despite an untrue board, to show that only the drawing is wrong.
const SOUND_UNTRUE_GAMES: usize = 10;

type Rule = fn(&Scene, &Symptom, Fault) -> Option<Blame>;

macro_rules! named {
    ($($rule:ident,)*) => { &[$((stringify!($rule), $rule)),*] };
}

/// First comes what the grader cannot be sure of, then what the board's drawing explains,
/// then what one fault in the rules explains of another.
pub const IN_ORDER: &[(&str, Rule)] = named![
    unreadable_screen,
    missing_package,
    timeout_that_is_no_hang,
    board_of_another_width,
    assumed_height,
    turn_lost_between_humans,
    untrue_board_after_a_refusal,
    game_with_an_untrue_board,
    marks_that_are_not_drawn,
    false_ending,
    win_called_a_draw,
    one_test_for_both_sides,
    breakdown_only_while_choosing,
    trace_of_a_refused_move,
    crash_that_strikes_elsewhere_too,
    strategy_crash_after_the_end,
    late_fault_after_nonsense,
];

/// What was typed may have been no move at all, so only a breakdown before any input counts.
fn unreadable_screen(scene: &Scene, it: &Symptom, _: Fault) -> Option<Blame> {
    let counts = it.is_before_input && it.breakdown.is_some();
    (scene.doubts.is_unreadable && !counts).then_some(Unproven)
}

/// The course may allow a package that the grader's machine lacks.
fn missing_package(scene: &Scene, it: &Symptom, _: Fault) -> Option<Blame> {
    let is_import =
        matches!(it.breakdown, Some(Breakdown::Crash(cause)) if is_failed_import(cause));
    (scene.doubts.lacks_package && is_import).then_some(Unproven)
}

pub fn is_failed_import(cause: &str) -> bool {
    cause.starts_with("ModuleNotFoundError") || cause.starts_with(OLD_PYTHON)
}

fn timeout_that_is_no_hang(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    if it.breakdown != Some(Breakdown::Over(Limit::Time)) || fault.is_undemanded() {
        return None;
    }
    // A program that hangs in the middle of its games is not called slow as well.
    let hangs = || scene.with(Broke).any(|other| other.delay == Some(Delay::Hang));
    match it.delay {
        Some(Delay::Hang) => None,
        Some(Delay::StartUp | Delay::Thought) if !hangs() => Some(CausedBy(Slow)),
        _ => Some(Unproven),
    }
}

/// A wrong ruler alone is a fault of the drawing. One that the program obeys shows its real board.
fn board_of_another_width(scene: &Scene, it: &Symptom, _: Fault) -> Option<Blame> {
    let is_obeyed = || scene.symptoms.iter().any(|other| other.ruler == Ruler::DiffersAndIsObeyed);
    (it.ruler != Ruler::Agrees && is_obeyed()).then_some(CausedBy(Resized))
}

fn assumed_height(scene: &Scene, _: &Symptom, fault: Fault) -> Option<Blame> {
    let full = record::Invalid::Full;
    let depends_on_height = match fault {
        Invalid(kind, _) | Unchecked(kind) => kind == full,
        _ => matches!(fault, Refused | Illegal | MissedDraw | EarlyDraw | DrawCalledWin | Quit),
    };
    (scene.doubts.is_height_assumed && depends_on_height).then_some(Unproven)
}

/// Once an invalid move has been seen to pass the turn on, no game after one can be trusted.
fn turn_lost_between_humans(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    let mut faults = scene.standing.iter().map(|&(_, fault)| fault);
    let cause = faults.find(|fault| matches!(fault, Invalid(_, Mishandling::TurnLost)))?;
    (it.has_two_humans && it.follows_invalid_move && !matches!(fault, Invalid(..)))
        .then_some(CausedBy(cause))
}

fn untrue_board_after_a_refusal(scene: &Scene, _: &Symptom, fault: Fault) -> Option<Blame> {
    let mut untrue = scene.with(UntrueBoard);
    (fault == UntrueBoard
        && untrue.clone().count() >= 2
        && untrue.all(|it| it.follows_invalid_move))
    .then_some(CausedBy(AfterInvalid))
}

/// After an untrue board the program may be playing another game than the engine.
/// Its endings still count if such games mostly end as the engine's do.
fn game_with_an_untrue_board(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    if !it.has_untrue_board || matches!(fault, UntrueBoard | Broke | StrategyBroke) {
        return None;
    }
    let games = scene.symptoms.iter().filter(|it| it.has_untrue_board);
    let sound = games.clone().filter(|it| it.fault.is_none() && it.outcome.is_some()).count();
    let faulty = games.filter(|it| it.fault.is_some_and(|fault| fault != UntrueBoard)).count();
    let is_only_drawn_wrong = sound >= SOUND_UNTRUE_GAMES.max(faulty);
    let needs_no_board = matches!(
        fault,
        MissedWin | WrongWinner | FalseWin | MissedDraw | DrawCalledWin | EarlyDraw
    );
    (!(needs_no_board && is_only_drawn_wrong)).then_some(CausedBy(UntrueBoard))
}

/// Where both sides' marks go missing, or the computer's always do, the board is drawn wrong.
fn marks_that_are_not_drawn(scene: &Scene, _: &Symptom, fault: Fault) -> Option<Blame> {
    if !matches!(fault, Illegal | Refused) {
        return None;
    }
    let never_shows_computer = !scene.symptoms.iter().any(|it| it.shows_computers_move);
    // After a refusal, a move that leaves no mark is more likely that refusal's doing.
    let hides_humans =
        scene.with(Refused).any(|it| it.ending == Ending::TurnLost && !it.follows_invalid_move);
    let hides_computers = scene.with(UntrueBoard).any(|it| it.untrue_board_lacks_marks)
        || scene.with(Illegal).any(|it| it.ending == Ending::Computer(ComputerFault::Skipped));
    (never_shows_computer || (hides_humans && hides_computers)).then_some(CausedBy(Unshown))
}

/// A program that ends games falsely also does so where it looks like something else: at a
/// real ending of another kind, or where the computer could have ended the game.
fn false_ending(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    let causes: &[Fault] = match fault {
        DrawCalledWin => &[FalseWin],
        WrongWinner => &[FalseWin, EarlyDraw],
        Unshown if it.ending == Ending::EndedUnseen => &[FalseWin, EarlyDraw, Quit],
        _ => &[],
    };
    causes.iter().copied().find(|&cause| scene.has(cause)).map(CausedBy)
}

/// A program that misnames its wins does so on a full board too, where it looks like a missed one.
fn win_called_a_draw(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    (fault == MissedWin && matches!(it.ending, Ending::Ended { .. }) && scene.has(WrongWinner))
        .then_some(CausedBy(WrongWinner))
}

/// One function usually checks both sides' moves, so its fault shows in the computer's as well.
fn one_test_for_both_sides(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    let mishandled = |kind| {
        let mut faults = scene.standing.iter().map(|&(_, fault)| fault);
        faults.find(|fault| matches!(fault, Invalid(own, _) if *own == kind))
    };
    let refused = || scene.has(Refused).then_some(Refused);
    let full = || mishandled(record::Invalid::Full).filter(|_| it.has_full_column);
    let stalls = matches!(it.breakdown, Some(Breakdown::Over(Limit::Time | Limit::Output)));
    let cause = match fault {
        Unchecked(_) => {
            it.computer_named.iter().find_map(|&kind| mishandled(kind)).or_else(refused)
        }
        Illegal => refused().filter(|_| it.is_scripted).or_else(full),
        // The computer finds no move that the game would take.
        Broke | StrategyBroke if stalls && it.has_full_column => refused().or_else(full),
        _ => None,
    };
    cause.map(CausedBy)
}

/// Whether a breakdown comes both at wins and at draws, which makes it a fault of neither.
fn strikes_at_any_ending(scene: &Scene, breakdown: Option<Breakdown>) -> bool {
    let alike =
        || scene.symptoms.iter().filter(|it| it.fault.is_some() && it.breakdown == breakdown);
    matches!(breakdown, Some(Breakdown::Crash(_)))
        && alike().any(|it| it.fault == Some(MissedWin) && !it.is_board_full)
        && alike().any(|it| it.outcome == Some(Outcome::Draw))
}

/// A crash or hang that comes only while the computer chooses is the strategy's.
fn breakdown_only_while_choosing(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    if fault != Broke || it.moment == Moment::Other {
        return None;
    }
    let is_alike = |other: &&Symptom| {
        matches!(other.fault, Some(Broke | StrategyBroke)) && other.breakdown == it.breakdown
    };
    let mut alike = scene.symptoms.iter().filter(is_alike);
    let is_strategys = alike.clone().all(|other| other.moment != Moment::Other)
        && alike.any(|other| other.moment == Moment::ComputerChooses)
        && !strikes_at_any_ending(scene, it.breakdown);
    is_strategys.then_some(CausedBy(StrategyBroke))
}

/// A refused move may leave a trace, such as a counter that is one too high. What goes wrong
/// only in games with an invalid move behind them is put down to that.
fn trace_of_a_refused_move(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    const SUSPECTS: [Fault; 11] = [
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
    // Scripted games show whether a refused move of the computer's matters. In the others,
    // the strategy may have named a full column unseen.
    let has_scripts = scene.has_scripts();
    let is_clean = |game: &Symptom| {
        !(game.follows_invalid_move || (has_scripts && !game.is_scripted && game.has_full_column))
    };
    let is_only_after = |fault| !scene.with(fault).any(is_clean);
    if !SUSPECTS.contains(&fault) || !it.is_at_valid_move || !is_only_after(fault) {
        return None;
    }
    // One game could be chance, unless the same game went right without the invalid move.
    let is_proven = |fault| {
        let mut after = scene.with(fault).filter(|game| game.follows_invalid_move);
        is_only_after(fault) && (after.clone().count() >= 2 || after.any(|it| it.has_sound_twin))
    };
    let mut untrue = scene.symptoms.iter().filter(|it| it.fault == Some(UntrueBoard));
    let spoils_board = untrue.clone().count() >= 2 && untrue.all(|it| it.follows_invalid_move);
    (spoils_board || SUSPECTS.into_iter().any(is_proven)).then_some(CausedBy(AfterInvalid))
}

/// A crash belongs to a rule only if it strikes nowhere else.
fn crash_that_strikes_elsewhere_too(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    let is_crash = matches!(it.breakdown, Some(Breakdown::Crash(_)));
    let is_general = || {
        scene.with(Broke).any(|other| other.breakdown == it.breakdown)
            || strikes_at_any_ending(scene, it.breakdown)
    };
    (is_crash && fault != Broke && !fault.is_undemanded() && is_general())
        .then_some(CausedBy(Broke))
}

/// The crash may be in code that the strategy shares with the test for the game's end.
fn strategy_crash_after_the_end(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    let is_in_strategy = |other: &Symptom| {
        let was_choosing = other.fault == Some(Broke) && other.moment == Moment::ComputerChooses;
        (other.fault == Some(StrategyBroke) || was_choosing) && other.breakdown == it.breakdown
    };
    let is_crash = matches!(it.breakdown, Some(Breakdown::Crash(_)));
    (matches!(fault, MissedWin | MissedDraw)
        && is_crash
        && scene.symptoms.iter().any(is_in_strategy))
    .then_some(CausedBy(StrategyBroke))
}

/// What goes wrong some turns after nonsense was typed may be what goes wrong in other games.
fn late_fault_after_nonsense(scene: &Scene, it: &Symptom, fault: Fault) -> Option<Blame> {
    let mut faults = scene.symptoms.iter().filter_map(|other| other.fault);
    (fault == Nonsense && !it.is_in_last_turn && faults.any(|fault| !fault.is_undemanded()))
        .then_some(Unproven)
}
