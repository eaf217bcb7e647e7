//! Alpha-beta search, deepened until its nodes run out, for any board.

use super::Value;
use super::windows::Windows;
use crate::rules::{Board, Position};
use std::cmp::Reverse;

/// A win scores this plus the cells it leaves free; no evaluation comes near it.
const WIN: i32 = 1 << 28;
const BEYOND: i32 = 2 * WIN;
/// A node scans every move, so it counts as one more node for every this many moves.
const MOVES_PER_NODE: usize = 12;

/// Who wins, if a search of `nodes` nodes proves it. It serves every board and line length,
/// but sees only a win at once where a line must have exactly that length.
pub fn foresee(position: &Position, nodes: u64) -> Option<Value> {
    if let Some(outcome) = position.outcome() {
        return Some(Value::of_finished(outcome));
    } else if wins_at_once(position) {
        return Some(Value::Win);
    } else if !position.board().is_line(position.board().line + 1) {
        return None;
    }
    let mut search = Search::new(position, nodes);
    for depth in 1.. {
        search.guessed = false;
        match search.score(depth, -WIN, WIN)? {
            WIN.. => return Some(Value::Win),
            score if score <= -WIN => return Some(Value::Loss),
            _ if !search.guessed => break,
            _ => {}
        }
    }
    Some(Value::Draw)
}

/// Those legal `moves` that a search of `nodes` nodes likes best, ascending.
pub fn best_of(position: &Position, mut moves: Vec<usize>, nodes: u64) -> Vec<usize> {
    let wins = |col: &usize| position.would_win(*col, position.to_move());
    let can_win = moves.iter().any(wins);
    moves.retain(|col| position.has_room(*col) && wins(col) == can_win);
    moves.sort_unstable();
    if moves.len() < 2 || position.outcome().is_some() || can_win {
        return moves;
    }
    let mut search = Search::new(position, nodes);
    let mut best = moves.clone();
    moves.sort_by_key(|&col| off_centre(position.board(), col));
    for depth in 0.. {
        search.guessed = false;
        let Some(mut scored) = search.score_each(&moves, depth) else { break };
        scored.sort_by_key(|&(_, score)| Reverse(score));
        let top = scored[0].1;
        best = scored.iter().filter(|(_, score)| *score == top).map(|(col, _)| *col).collect();
        moves = scored.iter().filter(|(_, score)| *score > -WIN).map(|(col, _)| *col).collect();
        if top >= WIN || moves.len() < 2 || !search.guessed {
            break;
        }
    }
    best.sort_unstable();
    best
}

/// The nodes that it takes to evaluate each move once. With fewer, [`best_of`] learns nothing.
pub(super) fn nodes_for_a_glance(board: Board) -> u64 {
    board.moves() as u64 * node_cost(board)
}

fn node_cost(board: Board) -> u64 {
    1 + (board.moves() / MOVES_PER_NODE) as u64
}

fn wins_at_once(position: &Position) -> bool {
    position.open_columns().any(|col| position.would_win(col, position.to_move()))
}

fn off_centre(board: Board, played: usize) -> usize {
    let cell = board.last_cell_of(played);
    (2 * cell.col + 1).abs_diff(board.cols) + (2 * cell.row + 1).abs_diff(board.rows)
}

struct Search {
    board: Windows,
    centre_first: Vec<usize>,
    /// For each cell and side, how much search a mark there has cut off.
    history: Vec<[u64; 2]>,
    /// The moves of every node on the current path.
    stack: Vec<usize>,
    nodes_left: u64,
    node_cost: u64,
    /// Whether some line of play ended in an evaluation.
    guessed: bool,
}

impl Search {
    fn new(position: &Position, nodes: u64) -> Search {
        let moves = position.board().moves();
        let mut centre_first: Vec<_> = (0..moves).collect();
        centre_first.sort_by_key(|&played| off_centre(position.board(), played));
        Search {
            board: Windows::of(position),
            centre_first,
            history: vec![[0; 2]; position.board().area()],
            stack: Vec::new(),
            nodes_left: nodes,
            node_cost: node_cost(position.board()),
            guessed: false,
        }
    }

    /// Exact scores for the best moves, and lower ones for the rest.
    fn score_each(&mut self, moves: &[usize], depth: u32) -> Option<Vec<(usize, i32)>> {
        let mut top = -BEYOND;
        let mut scored = Vec::new();
        for &col in moves {
            self.board.play(col);
            let side = self.board.side();
            let loses = self.centre_first.iter().any(|&reply| self.board.wins_at(reply, 0, side));
            let score = if loses { -BEYOND } else { -self.score(depth, -BEYOND, 1 - top)? };
            self.board.undo(col);
            top = top.max(score);
            scored.push((col, score));
        }
        Some(scored)
    }

    /// The score for the side to move, which cannot win at once. After `None`
    /// the nodes are used up and the board is left as it stood.
    fn score(&mut self, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(self.node_cost)?;
        if self.board.free() == 0 {
            return Some(0);
        }
        let first = self.stack.len();
        self.push_safe_moves();
        let count = self.stack.len() - first;
        // A forced move costs no depth, so threats are followed to their end.
        let Some(depth_left) = depth.checked_sub(u32::from(count > 1)) else {
            self.stack.truncate(first);
            self.guessed = true;
            return Some(self.board.evaluation());
        };
        let side = self.board.side();
        self.stack[first..]
            .sort_by_key(|&col| Reverse(self.history[self.board.landing(col)][side]));
        let mut best = -WIN - self.board.free() as i32;
        for index in first..first + count {
            let col = self.stack[index];
            self.board.play(col);
            best = best.max(-self.score(depth_left, -beta, -alpha)?);
            self.board.undo(col);
            alpha = alpha.max(best);
            if alpha >= beta {
                self.history[self.board.landing(col)][side] += u64::from(depth * depth);
                break;
            }
        }
        self.stack.truncate(first);
        Some(best)
    }

    /// Pushes the moves after which the opponent cannot win at once.
    fn push_safe_moves(&mut self) {
        let board = &self.board;
        let columns = self.centre_first.iter().copied();
        let mut threatened = columns.clone().filter(|&col| board.wins_at(col, 0, 1 - board.side()));
        let is_safe = |&col: &usize| board.has_room(col) && !board.hands_over(col);
        match threatened.next() {
            None => self.stack.extend(columns.filter(is_safe)),
            Some(col) if threatened.next().is_none() && is_safe(&col) => self.stack.push(col),
            Some(_) => {}
        }
    }
}
