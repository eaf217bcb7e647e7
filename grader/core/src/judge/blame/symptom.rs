//! The plain facts about one game from which its blame is decided.

use crate::judge::fault::{Fault, Judged, Mishandling};
use crate::judge::speed::timeout_of;
use crate::observe::Style;
use crate::record::{Ending, Input, Invalid, Limit, Relation, Stop, Turn, Typed};
use crate::steer::Win;
use crate::timing::{Delay, Speed};
use piskvorky::notation::Named;
use piskvorky::rules::{Outcome, Side};

/// Equal breakdowns are taken to have one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakdown<'a> {
    Crash(&'a str),
    Over(Limit),
}

/// What the program was doing when it went wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moment {
    /// Its own computer was to move, and everything before that was seen to be done.
    ComputerChooses,
    /// It may have been at the human's move still, or at the computer's already.
    BetweenMoves,
    #[default]
    Other,
}

/// How the column numbers under a board compare with the width that the game was read with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ruler {
    #[default]
    Agrees,
    Differs,
    /// It differs, and the program took or refused a move just as its own ruler says.
    DiffersAndIsObeyed,
}

#[derive(Clone, Debug, Default)]
pub struct Symptom<'a> {
    pub fault: Option<Fault>,
    pub ending: Ending,
    /// By the rules.
    pub outcome: Option<Outcome>,
    pub breakdown: Option<Breakdown<'a>>,
    /// Why it ran out of time, if it did and if that can be told.
    pub delay: Option<Delay>,
    pub moment: Moment,
    pub ruler: Ruler,
    /// The kinds of invalid move that a scripted computer named in that turn.
    pub computer_named: Vec<Invalid>,
    pub is_scripted: bool,
    pub has_two_humans: bool,
    pub is_before_input: bool,
    pub is_at_valid_move: bool,
    pub is_in_last_turn: bool,
    pub follows_invalid_move: bool,
    /// The same moves, or the same win, went right in a game with no invalid move.
    pub has_sound_twin: bool,
    pub has_full_column: bool,
    pub is_board_full: bool,
    pub has_untrue_board: bool,
    pub untrue_board_lacks_marks: bool,
    pub shows_computers_move: bool,
}

pub fn symptoms<'a>(games: &[Judged<'a>], style: &Style, speed: &Speed) -> Vec<Symptom<'a>> {
    let rounds = games.iter().flat_map(|it| &it.game.trace.turns).filter(|it| is_round(it));
    let shows_both = |turn: &Turn| turn.sight.boards.iter().any(|it| it.relation == Relation::Same);
    let draws_once_a_round = rounds.clone().count() > 0 && !rounds.clone().any(shows_both);
    let symptom = |judged: &Judged<'a>| {
        let (trace, position) = (&judged.game.trace, judged.position());
        let (turn, exchange) = judged.at_fault();
        let open_moves = position.open_moves().count();
        let untrue = judged.untrue.and_then(|at| trace.turns[at].sight.wrong.as_ref());
        let follows_invalid_move = judged.follows_invalid_move();
        let is_suspect = follows_invalid_move && judged.observed.is_some();
        Symptom {
            fault: judged.observed,
            ending: trace.ending,
            outcome: position.outcome(),
            breakdown: match &exchange.stop {
                _ if judged.observed == Some(Fault::UntrueBoard) => None,
                Stop::Crashed(crash) => Some(Breakdown::Crash(&crash.cause)),
                Stop::Over(limit) => Some(Breakdown::Over(*limit)),
                Stop::Waiting | Stop::Exited(_) => None,
            },
            delay: timeout_of(judged).and_then(|timeout| speed.explain(&timeout)),
            moment: moment(judged, draws_once_a_round, rounds.clone().next().is_some()),
            ruler: ruler(judged, style),
            computer_named: (turn.scripted_invalid.iter())
                .filter_map(|&col| Invalid::of_number(col, &trace.after(turn.after_typed())))
                .collect(),
            is_scripted: judged.is_scripted(),
            has_two_humans: !style.seats.has_computer(),
            is_before_input: exchange.input.is_none(),
            is_at_valid_move: matches!(turn.typed, Typed::Move(_)),
            is_in_last_turn: judged.turn + 1 == trace.turns.len(),
            follows_invalid_move,
            has_sound_twin: is_suspect && games.iter().any(|other| is_sound_twin(other, judged)),
            has_full_column: open_moves < position.board().moves(),
            is_board_full: open_moves == 0,
            has_untrue_board: untrue.is_some(),
            untrue_board_lacks_marks: untrue.is_some_and(|wrong| !wrong.missing.is_empty()),
            shows_computers_move: !style.seats.has_computer()
                || trace.turns.iter().any(|turn| turn.sight.reply().is_some()),
        }
    };
    games.iter().map(symptom).collect()
}

/// Whether both sides moved in it.
fn is_round(turn: &Turn) -> bool {
    turn.to == turn.from + 2
}

fn moment(judged: &Judged, draws_once_a_round: bool, has_played_a_round: bool) -> Moment {
    let (position, turn) = (judged.position(), judged.at_fault().0);
    if judged.is_scripted() || position.outcome().is_some() || position.to_move() == Side::Human {
        Moment::Other
    } else if turn.typed == Typed::Nothing || turn.sight.shows_last_move() || draws_once_a_round {
        Moment::ComputerChooses
    } else if has_played_a_round {
        // It would have drawn the human's move first.
        Moment::Other
    } else {
        Moment::BetweenMoves
    }
}

fn ruler(judged: &Judged, style: &Style) -> Ruler {
    let Some(width) = judged.other_width else { return Ruler::Agrees };
    let board = judged.position().board();
    let col = match &judged.at_fault().1.input {
        Some(Input::Line(text)) => match style.notation.read(board, text) {
            Some(Named::Move(col)) if board.moves() == board.cols => usize::try_from(col).ok(),
            _ => None,
        },
        _ => None,
    };
    match (judged.observed, col) {
        (Some(Fault::Refused), Some(col)) if col >= width => Ruler::DiffersAndIsObeyed,
        (Some(Fault::Invalid(Invalid::Above, Mishandling::Accepted)), Some(col)) if col < width => {
            Ruler::DiffersAndIsObeyed
        }
        _ => Ruler::Differs,
    }
}

fn is_sound_twin(other: &Judged, judged: &Judged) -> bool {
    let (its, own) = (other.position(), judged.position());
    let is_sound =
        other.observed.is_none() && other.untrue.is_none() && !other.follows_invalid_move();
    let has_same_moves = (its.board(), its.starter()) == (own.board(), own.starter())
        && its.moves().starts_with(own.moves())
        && (other.is_finished() || its.moves().len() > own.moves().len());
    let has_same_win =
        || other.is_finished() && Win::sole(own).is_some_and(|win| Win::sole(its) == Some(win));
    is_sound && (has_same_moves || has_same_win())
}
