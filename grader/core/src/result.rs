//! The one result of a check, from which every report is made. Its JSON form
//! is a stored format: fields may be added, never changed or removed.

use piskvorky::notation::{Form, Notation};
use piskvorky::rules::{Cell, Position, Seats, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const SCHEMA: u32 = 1;

/// The result of checking one submission.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// The version of this format.
    pub schema: u32,
    pub game: String,
    /// The file or command, as it was given.
    pub submission: String,
    pub verdict: Verdict,
    pub seed: u64,
    /// How the program talks, in a few sentences, where the grader had to find that out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub understood: Vec<String>,
    /// The games played against the submission.
    pub games: usize,
    /// Those of them that were followed for at least one move.
    pub games_followed: usize,
    /// Those that the program ended where the rules do. Absent from older results.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub games_finished: Option<usize>,
    /// Those of `validation`, `win` and `draw` that were not seen at all, because the grader
    /// ran out of time or could not follow the program.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unseen: Vec<Category>,
    /// Whether the check's time ran out while there was more to learn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_time: bool,
    /// What the games left open, and more time or a teacher could settle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsettled: Vec<String>,
    pub checks: Vec<Check>,
    /// Null where it could not be measured.
    pub strategy: Option<Rating>,
    /// The source's comment on the strategy, quoted.
    pub strategy_comment: Option<String>,
    /// Whether that comment is surely on the strategy, and not just the likeliest one.
    pub strategy_comment_is_sure: bool,
    /// Whether the source was read; an executable's cannot be.
    pub source_read: bool,
    /// Whether a game of two computers was seen to work.
    pub two_computers: bool,
    pub score: Score,
    /// The winning lines tried, for each board.
    pub coverage: Vec<Coverage>,
    /// What needs a teacher's eye.
    pub review: Vec<String>,
    /// Remarks on the run itself, such as a missing sandbox layer.
    pub notes: Vec<String>,
    /// How long the check took.
    pub seconds: f64,
    /// Whether what is meant for a teacher has been taken out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_for_student: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    #[default]
    Fail,
    /// Nothing failed, but wins, draws or validation were not seen at all.
    Incomplete,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Incomplete => "incomplete",
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    Interface,
    Output,
    Validation,
    Win,
    Draw,
    Strategy,
    Source,
    Runtime,
}

impl Category {
    pub const ALL: [Category; 8] = [
        Category::Interface,
        Category::Output,
        Category::Validation,
        Category::Win,
        Category::Draw,
        Category::Strategy,
        Category::Source,
        Category::Runtime,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Category::Interface => "interface",
            Category::Output => "output",
            Category::Validation => "validation",
            Category::Win => "win",
            Category::Draw => "draw",
            Category::Strategy => "strategy",
            Category::Source => "source",
            Category::Runtime => "runtime",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The situation was reached, and handled rightly.
    Pass,
    /// It was reached, and handled wrongly. Each failed check is one cause.
    Fail,
    /// Worth telling the student, but not demanded.
    Warn,
    /// It could not be brought about, or another failure stood in the way.
    Unreached,
    /// It does not apply to this submission.
    Skip,
}

/// Why a check was not reached. Only `fault` costs points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// A fault of the program's own stood in the way.
    Fault,
    /// The program's computer played so that the situation never came about.
    StrongPlay,
    /// The grader ran out of time, or of the games that it was allowed.
    Time,
    /// The grader cannot tell, so a teacher has to.
    Unclear,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Check {
    /// Starts with the category; unique within a report.
    pub id: String,
    pub category: Category,
    pub status: Status,
    pub message: String,
    /// Why it is unreached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<Obstacle>,
    /// The check whose fault kept this one from being reached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blocked_by: Option<String>,
    /// How much of its category this fault breaks, where the judge can measure that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub breaks: Option<Share>,
    /// The points that this failure costs, with all that it kept from being seen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// What to look at in order to mend it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
    /// Whether the teacher keeps its evidence out of students' feedback.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Check {
    /// # Panics
    /// If `id` starts with no category.
    pub fn new(id: &str, status: Status, message: String) -> Check {
        let named = |category: &Category| id.split('.').next() == Some(category.name());
        let category = Category::ALL.into_iter().find(named).expect("ids start with a category");
        let id = id.to_owned();
        Check {
            id,
            category,
            status,
            message,
            obstacle: None,
            blocked_by: None,
            breaks: None,
            cost: None,
            hint: None,
            location: None,
            evidence: None,
            hidden: false,
        }
    }

    pub fn unreached(id: &str, obstacle: Obstacle, message: String) -> Check {
        Check { obstacle: Some(obstacle), ..Check::new(id, Status::Unreached, message) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Share {
    pub lost: usize,
    pub of: usize,
}

/// A place in the submitted source, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Location {
    pub line: u32,
    pub column: Option<u32>,
}

/// What shows a fault. Its texts come from the submission, and may hold any character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Evidence {
    pub expected: String,
    pub actual: String,
    /// The shortest game found that shows it; null for a fault outside any game.
    pub game: Option<ShownGame>,
    /// Whether the two texts may also differ in ways that are not this fault, so that their
    /// first difference must not be pointed at.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub differs_otherwise: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ShownGame {
    pub rows: usize,
    pub cols: usize,
    /// The number that the program gives its leftmost column.
    pub first_number: i64,
    /// What stands beside the board, where a move is not a column's number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub labels: Option<Labels>,
    /// Whether both sides' moves were typed. `human` then means the first of them, and
    /// `computer` the second.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub two_humans: bool,
    pub human_starts: bool,
    pub human_mark: char,
    pub computer_mark: char,
    /// What was printed before the first move.
    pub opening: String,
    pub moves: Vec<ShownMove>,
    /// The cells that matter, such as the missed line.
    pub marked: Vec<Place>,
    /// The game as a fixture file, for `grader replay`.
    pub fixture: Option<String>,
}

impl ShownGame {
    /// Moves from the `empty` position, without any output. One that is illegal has no place.
    pub fn of_moves(
        mut empty: Position,
        moves: &[usize],
        notation: Notation,
        seats: Seats,
        [human_mark, computer_mark]: [char; 2],
    ) -> ShownGame {
        let (board, human_starts) = (empty.board(), empty.starter() == Side::Human);
        let shown = |&mv: &usize| {
            let by_human = empty.to_move() == Side::Human;
            let place = empty.play(mv).ok().and(empty.last_cell()).map(Place::from);
            ShownMove { by_human, text: notation.name(board, mv), place, output: String::new() }
        };
        let is_numbered = notation.form == Form::Number && board.moves() == board.cols;
        let labels =
            || Labels { columns: notation.column_labels(board), rows: notation.row_labels(board) };
        ShownGame {
            rows: board.rows,
            cols: board.cols,
            first_number: notation.first_number,
            labels: (!is_numbered).then(labels),
            two_humans: !seats.has_computer(),
            human_starts,
            human_mark,
            computer_mark,
            moves: moves.iter().map(shown).collect(),
            ..ShownGame::default()
        }
    }
}

/// Either list is empty where no part of a move names a column, or a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Labels {
    /// From the left.
    pub columns: Vec<String>,
    /// From the top.
    pub rows: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ShownMove {
    pub by_human: bool,
    /// The line typed, or the computer's move, as the program numbers it.
    pub text: String,
    /// Where the mark belongs; null for an invalid move.
    pub place: Option<Place>,
    /// What was printed from this input to the next; empty for the computer's moves.
    pub output: String,
}

/// A cell: the column from the left and the row from the floor, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Place {
    pub col: usize,
    pub row: usize,
}

impl From<Cell> for Place {
    fn from(Cell { col, row }: Cell) -> Place {
        Place { col, row }
    }
}

/// The winning lines of one board that were the only winning line of some game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Coverage {
    pub rows: usize,
    pub cols: usize,
    /// How many winning lines the board has.
    pub lines: usize,
    /// The two ends of each line that ended its game every time.
    pub won: Vec<[Place; 2]>,
    /// The two ends of each line that failed to.
    pub missed: Vec<[Place; 2]>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum PlayLevel {
    Illegal,
    Random,
    Tactical,
    Strong,
    Perfect,
}

/// How well the computer plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Rating {
    pub level: PlayLevel,
    /// From 0 to 1.
    pub strength: f64,
    pub legal_moves: Tally,
    pub wins_taken: Tally,
    pub losses_avoided: Tally,
    /// Won or drawn positions kept, by the solver's judgement.
    pub positions_kept: Tally,
    /// Whether it was rated on fewer positions than usual.
    pub reduced: bool,
    /// Whether no solver serves the board, so that only wins taken and losses avoided were
    /// measured. The strength is then at most 0.5.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tactics_only: bool,
    /// One move it missed.
    pub example: Option<Evidence>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
    pub right: usize,
    pub of: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Score {
    pub points: f64,
    pub max: f64,
    /// Whether more time, or a teacher's word, could change the points.
    #[serde(default)]
    pub provisional: bool,
    /// What was earned and what was taken off. They add up to `points`.
    pub items: Vec<ScoreItem>,
    /// The points above the base that were not earned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unearned: Vec<ScoreItem>,
    /// Whether the computer's strength cannot earn anything here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ignores_strength: bool,
    /// What the rubric leaves to a teacher's eye.
    pub review: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ScoreItem {
    /// The failed check that it is taken off for.
    pub check: Option<String>,
    pub reason: String,
    pub points: f64,
}
