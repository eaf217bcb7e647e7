//! Treblecross as homework.

use super::{Homework, RuleTexts};
use crate::rating::{RatingScale, Skill, Solving};
use crate::steer::{Boards, Edge, GoalList, LARGEST, LastMark, Need, Sequel, Trait, When};
use piskvorky::assignment::Assignment;
use piskvorky::rules::{Board, Direction, Side};

pub struct Treblecross;

impl Homework for Treblecross {
    fn add_goals(&self, list: &mut GoalList) {
        let n = list.line();
        let rows = [14, 12, n + 6].map(|cols| list.boards.near(1, cols));
        list.invalid_moves(rows, When::AfterThreeMoves, Sequel::Win);
        list.valid_columns(rows);
        wins(list);
        list.near_misses(&list.boards.all(&[(1, n + 4), (1, n + 6), (1, n + 3)]));
    }

    fn survey_boards(&self, boards: Boards) -> [Board; 2] {
        [8, 13].map(|more| boards.near(1, boards.assignment.rules.line + more))
    }

    /// A full board holds a line.
    fn has_draws(&self) -> bool {
        false
    }

    fn rating(&self, assignment: &Assignment) -> Option<RatingScale> {
        let row = |cols| assignment.graded_board(1, cols);
        let mut sparring_boards = [19, 26, 37, 48].map(row).to_vec();
        sparring_boards.dedup();
        Some(RatingScale {
            main_board: row(26),
            probe_boards: [11..21, 18..31, 28..65].map(|lengths| lengths.map(row).collect()).into(),
            sparring_boards,
            sparring_games: 24,
            // There is nothing to block, and the assignment demands both skills in full.
            defences: &[Skill::Caution],
            demanded: 0.95,
            habit: 0.3,
            solving: Solving::Formula,
        })
    }

    fn texts(&self) -> RuleTexts {
        RuleTexts {
            turn: "handout.rules.mark",
            line: "handout.rules.shared_line",
            strategy: "handout.python.strategy_row",
        }
    }

    fn source_clues(&self, source: &str) -> usize {
        let words = [
            "who_starts",
            "pozic",
            "zadaj tah",
            "na tahu:",
            "xxx\"",
            "xxx'",
            "jednorozm",
            "treblecross",
        ];
        let is_flat = source.contains("input") && !super::indexes_twice(source);
        let has_starter = source.contains("'h'") || source.contains("\"h\"");
        super::count_in(source, &words) + usize::from(is_flat) + 2 * usize::from(has_starter)
    }
}

fn wins(list: &mut GoalList) {
    let n = list.line();
    let small = list.boards.all(&[(1, n + 4), (1, n + 2), (1, n + 6), (1, n + 3), (1, n + 5)]);
    let sides = Side::BOTH.map(|side| vec![Trait::Side(side)]);
    let places = [LastMark::Start, LastMark::Inside, LastMark::End].map(Trait::Last);
    let crossed: Vec<_> =
        sides.iter().flat_map(|s| places.map(|place| vec![s[0], place])).collect();
    for side in Side::BOTH {
        list.win(
            &list.win_check(side, Direction::Row),
            Need::Required,
            &[Trait::Side(side)],
            &small,
        );
    }
    for edge in [Edge::Left, Edge::Right] {
        list.wins("win.edges", Trait::Touches(edge), &crossed, &small);
    }
    for place in places {
        list.wins("win.last-mark", place, &sides, &small);
    }
    for extra in 1..n {
        let tight = list.boards.all(&[(1, n + extra), (1, n + extra), (1, n + extra + 1)]);
        list.wins("win.long", Trait::Extra(extra), &sides, &tight);
    }
    let smallest = list.boards.near(1, n);
    list.wins("win.last-cell", Trait::FillsBoard, &[], &[smallest]);
    for traits in &crossed {
        let traits = [Trait::FillsBoard, traits[0], traits[1]];
        list.win("win.last-cell", Need::Sought, &traits, &[smallest]);
    }
    list.wins("win.sizes", Trait::PastNine, &sides, &list.boards.all(&[(1, 12), (1, 14)]));
    let largest = list.boards.near(1, LARGEST);
    for edge in [Edge::Left, Edge::Right] {
        list.win(
            "win.sizes",
            Need::Wanted,
            &[Trait::On(largest), Trait::Touches(edge)],
            &[largest],
        );
    }
    let mut boards = [&small[..], &list.boards.all(&[(1, n + 1), (1, 12), (1, 14)])[..]].concat();
    boards.sort();
    boards.dedup();
    let usual = list.boards.usual();
    boards
        .into_iter()
        .filter(|&board| board != usual)
        .for_each(|board| list.every_line(board, true));
    list.every_line(usual, list.scripted);
}
