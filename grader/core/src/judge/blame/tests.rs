//! Each rule of blame, where it applies and where it must not.

use super::Blame::*;
use super::symptom::{Breakdown, Moment, Ruler};
use super::*;
use crate::judge::fault::Fault::*;
use crate::judge::fault::Mishandling;
use crate::record::Invalid::{Above, Full};
use crate::record::{Ending, Limit};
use crate::timing::Delay;
use piskvorky::rules::{Outcome, Side};

/// A game with that fault at a valid move, and with these facts.
macro_rules! game {
    ($fault:expr $(, $fact:ident: $value:expr)*) => {
        Symptom { $($fact: $value,)* ..plain($fault) }
    };
}

fn plain(fault: impl Into<Option<Fault>>) -> Symptom<'static> {
    let fault = fault.into();
    Symptom { fault, is_at_valid_move: true, shows_computers_move: true, ..Symptom::default() }
}

const CRASH: Option<Breakdown> = Some(Breakdown::Crash("IndexError in line 7"));
const OTHER_CRASH: Option<Breakdown> = Some(Breakdown::Crash("IndexError in line 9"));
const TIMEOUT: Option<Breakdown> = Some(Breakdown::Over(Limit::Time));

/// A rule, the games, and the blame of the first game. `Own` says that no rule explains it.
type Row = (&'static str, Vec<Symptom<'static>>, Blame);

fn table() -> Vec<Row> {
    let takes_full = Invalid(Full, Mishandling::Accepted);
    let takes_above = Invalid(Above, Mishandling::Accepted);
    let loses_turn = Invalid(Full, Mishandling::TurnLost);
    let ended = Ending::Ended { waited: false };
    let choosing = || game!(Broke, breakdown: CRASH, moment: Moment::ComputerChooses);
    let thought = || game!(Broke, breakdown: TIMEOUT, delay: Some(Delay::Thought));
    let hang = || game!(Broke, breakdown: TIMEOUT, delay: Some(Delay::Hang));
    let after = |fault| game!(fault, follows_invalid_move: true);
    let misdrawn =
        |fault| game!(fault, has_untrue_board: true, outcome: Some(Outcome::Win(Side::Human)));
    let drawn = game!(MissedDraw, breakdown: CRASH, outcome: Some(Outcome::Draw));
    vec![
        ("timeout_that_is_no_hang", vec![thought()], CausedBy(Slow)),
        ("timeout_that_is_no_hang", vec![thought(), hang()], Unproven),
        ("timeout_that_is_no_hang", vec![game!(MissedWin, breakdown: TIMEOUT)], Unproven),
        ("timeout_that_is_no_hang", vec![hang()], Own),
        (
            "board_of_another_width",
            vec![
                game!(EarlyDraw, ruler: Ruler::Differs),
                game!(Refused, ruler: Ruler::DiffersAndIsObeyed),
            ],
            CausedBy(Resized),
        ),
        ("board_of_another_width", vec![game!(MissedWin, ruler: Ruler::Differs)], Own),
        (
            "turn_lost_between_humans",
            vec![
                game!(FalseWin, follows_invalid_move: true, has_two_humans: true),
                plain(loses_turn),
            ],
            CausedBy(loses_turn),
        ),
        (
            "turn_lost_between_humans",
            vec![game!(FalseWin, has_two_humans: true), plain(loses_turn)],
            Own,
        ),
        ("untrue_board_after_a_refusal", vec![after(UntrueBoard); 2], CausedBy(AfterInvalid)),
        ("untrue_board_after_a_refusal", vec![after(UntrueBoard), plain(UntrueBoard)], Own),
        ("game_with_an_untrue_board", vec![misdrawn(Some(MissedWin))], CausedBy(UntrueBoard)),
        (
            "game_with_an_untrue_board",
            [vec![misdrawn(Some(MissedWin))], vec![misdrawn(None); 10]].concat(),
            Own,
        ),
        (
            "marks_that_are_not_drawn",
            vec![game!(Illegal, shows_computers_move: false)],
            CausedBy(Unshown),
        ),
        (
            "marks_that_are_not_drawn",
            vec![
                game!(Refused, ending: Ending::TurnLost),
                game!(UntrueBoard, untrue_board_lacks_marks: true),
            ],
            CausedBy(Unshown),
        ),
        ("marks_that_are_not_drawn", vec![game!(Refused, ending: Ending::TurnLost)], Own),
        ("false_ending", vec![plain(DrawCalledWin), plain(FalseWin)], CausedBy(FalseWin)),
        ("false_ending", vec![plain(WrongWinner), plain(EarlyDraw)], CausedBy(EarlyDraw)),
        (
            "false_ending",
            vec![game!(Unshown, ending: Ending::EndedUnseen), plain(Quit)],
            CausedBy(Quit),
        ),
        ("false_ending", vec![plain(DrawCalledWin), plain(EarlyDraw)], Own),
        (
            "win_called_a_draw",
            vec![game!(MissedWin, ending: ended), plain(WrongWinner)],
            CausedBy(WrongWinner),
        ),
        ("win_called_a_draw", vec![plain(MissedWin), plain(WrongWinner)], Own),
        (
            "one_test_for_both_sides",
            vec![game!(Unchecked(Full), computer_named: vec![Full]), plain(takes_full)],
            CausedBy(takes_full),
        ),
        (
            "one_test_for_both_sides",
            vec![Symptom { has_full_column: true, ..hang() }, plain(Refused)],
            CausedBy(Refused),
        ),
        (
            "one_test_for_both_sides",
            vec![game!(Unchecked(Full), computer_named: vec![Full]), plain(takes_above)],
            Own,
        ),
        ("breakdown_only_while_choosing", vec![choosing()], CausedBy(StrategyBroke)),
        (
            "breakdown_only_while_choosing",
            vec![choosing(), game!(Broke, breakdown: OTHER_CRASH)],
            CausedBy(StrategyBroke),
        ),
        ("breakdown_only_while_choosing", vec![choosing(), game!(Broke, breakdown: CRASH)], Own),
        (
            "breakdown_only_while_choosing",
            vec![game!(Broke, breakdown: CRASH, moment: Moment::BetweenMoves)],
            Own,
        ),
        ("trace_of_a_refused_move", vec![after(EarlyDraw); 2], CausedBy(AfterInvalid)),
        (
            "trace_of_a_refused_move",
            vec![Symptom { has_sound_twin: true, ..after(MissedWin) }],
            CausedBy(AfterInvalid),
        ),
        ("trace_of_a_refused_move", vec![after(MissedWin)], Own),
        (
            "trace_of_a_refused_move",
            vec![after(EarlyDraw), after(EarlyDraw), plain(EarlyDraw)],
            Own,
        ),
        (
            "crash_that_strikes_elsewhere_too",
            vec![game!(MissedWin, breakdown: CRASH), game!(Broke, breakdown: CRASH)],
            CausedBy(Broke),
        ),
        (
            "crash_that_strikes_elsewhere_too",
            vec![game!(MissedWin, breakdown: CRASH), drawn],
            CausedBy(Broke),
        ),
        (
            "crash_that_strikes_elsewhere_too",
            vec![game!(MissedWin, breakdown: CRASH), game!(Broke, breakdown: OTHER_CRASH)],
            Own,
        ),
        (
            "strategy_crash_after_the_end",
            vec![game!(MissedDraw, breakdown: CRASH), choosing()],
            CausedBy(StrategyBroke),
        ),
        (
            "strategy_crash_after_the_end",
            vec![game!(MissedDraw, breakdown: OTHER_CRASH), choosing()],
            Own,
        ),
        ("late_fault_after_nonsense", vec![plain(Nonsense), plain(Quit)], Unproven),
        (
            "late_fault_after_nonsense",
            vec![game!(Nonsense, is_in_last_turn: true), plain(Quit)],
            Own,
        ),
    ]
}

fn table_with_doubts() -> Vec<(Doubts, Row)> {
    let unreadable = Doubts { is_unreadable: true, ..Doubts::default() };
    let assumed = Doubts { is_height_assumed: true, ..Doubts::default() };
    let at_start = game!(Broke, breakdown: CRASH, is_before_input: true);
    let lacking = Doubts { lacks_package: true, ..Doubts::default() };
    let import = Some(Breakdown::Crash("ModuleNotFoundError in line 3"));
    let doubted = [
        (lacking, ("missing_package", vec![game!(Broke, breakdown: import)], Unproven)),
        (lacking, ("missing_package", vec![game!(Broke, breakdown: CRASH)], Own)),
        (unreadable, ("unreadable_screen", vec![game!(Broke, breakdown: CRASH)], Unproven)),
        (unreadable, ("unreadable_screen", vec![at_start], Own)),
        (assumed, ("assumed_height", vec![plain(Refused)], Unproven)),
        (assumed, ("assumed_height", vec![plain(MissedWin)], Own)),
    ];
    doubted.into_iter().chain(table().into_iter().map(|row| (Doubts::default(), row))).collect()
}

#[test]
fn each_row_gets_its_blame_from_its_rule() {
    for (doubts, (rule, games, blame)) in table_with_doubts() {
        let expected = (blame != Own).then_some((rule, blame));
        assert_eq!(with_rule_names(&games, doubts)[0], expected, "{rule}: {games:#?}");
    }
}

#[test]
fn each_rule_has_a_row_where_it_applies_and_one_where_it_does_not() {
    let rows = table_with_doubts();
    for (rule, _) in rules::IN_ORDER {
        let own = rows.iter().filter(|(_, row)| row.0 == *rule).map(|(_, row)| row.2 == Own);
        assert_eq!(own.collect::<std::collections::BTreeSet<_>>().len(), 2, "{rule}");
    }
}
