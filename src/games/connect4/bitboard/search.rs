//! Null-window negamax. A win made with `free` cells left, its own included,
//! scores `(free + 1) / 2`.

use super::follow_up;
use super::shape::{MAX_COLS, Shape};
use super::table::{Bound, Table};
use super::word::Word;

/// Up to this many stones, a position shares its table entry with its mirror image.
const MIRRORED_STONES: i32 = 12;

/// A position in which the side to move cannot win at once.
#[derive(Clone, Copy)]
struct Node<W> {
    /// The stones of the side to move.
    own: W,
    taken: W,
    /// The free cells that would complete a line of the opponent's.
    threats: W,
}

pub struct Search<S: Shape> {
    shape: S,
    table: Table<S::Word>,
    /// For each cell, how many lines run through it.
    centrality: [u8; 128],
    nodes_left: u64,
}

impl<S: Shape> Search<S> {
    pub fn new(shape: S) -> Self {
        let mut centrality = [0; 128];
        for step in [1, shape.stride() - 1, shape.stride(), shape.stride() + 1] {
            let mut starts = super::shape::lines(shape.cells(), step);
            while starts.any() {
                (0..4).for_each(|nth| centrality[(starts.first() + nth * step) as usize] += 1);
                starts = starts.without_first();
            }
        }
        Search { shape, table: Table::new(), centrality, nodes_left: 0 }
    }

    pub fn clamped_score(
        &mut self,
        moves: &[usize],
        least: i32,
        most: i32,
        budget: &mut u64,
    ) -> Option<i32> {
        let shape = self.shape;
        let (mut own, mut taken) = (S::Word::ZERO, S::Word::ZERO);
        for &col in moves {
            own = own ^ taken;
            taken = taken | (shape.playable(taken) & shape.column(col as u32));
        }
        let free = (shape.rows() * shape.cols()) as i32 - moves.len() as i32;
        if (shape.threats(own, taken) & shape.playable(taken)).any() {
            return Some(((free + 1) / 2).clamp(least, most));
        }
        let root = Node { own, taken, threats: shape.threats(own ^ taken, taken) };
        self.nodes_left = *budget;
        let score = self.narrow_down(root, free, least.max(-free / 2), most.min((free - 1) / 2));
        *budget = self.nodes_left;
        Some(score?.clamp(least, most))
    }

    fn narrow_down(
        &mut self,
        root: Node<S::Word>,
        free: i32,
        mut least: i32,
        mut most: i32,
    ) -> Option<i32> {
        while least < most {
            // Far from 0 a test is a shallow search, so those come first.
            let mut middle = least + (most - least) / 2;
            if middle <= 0 {
                middle = middle.min(least / 2);
            } else {
                middle = middle.max(most / 2);
            }
            let bound = self.test(root, free, middle + 1)?;
            if bound > middle { least = bound } else { most = bound }
        }
        Some(least)
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    fn safe_moves(&self, node: Node<S::Word>) -> S::Word {
        let playable = self.shape.playable(node.taken);
        let forced = playable & node.threats;
        let wanted = if forced.any() { forced } else { playable };
        if forced.without_first().any() { S::Word::ZERO } else { wanted & !(node.threats >> 1) }
    }

    #[inline(always)]
    fn after(&self, node: Node<S::Word>, cell: S::Word) -> Node<S::Word> {
        let taken = node.taken | cell;
        Node {
            own: node.own ^ node.taken,
            taken,
            threats: self.shape.threats(node.own | cell, taken),
        }
    }

    #[inline(always)]
    fn hash(&self, own: S::Word, taken: S::Word, free: i32) -> S::Word {
        let key = own + taken;
        let stones = (self.shape.rows() * self.shape.cols()) as i32 - free;
        if stones <= MIRRORED_STONES { key.min(self.shape.mirror(key)) } else { key }.scramble()
    }

    /// A lower bound of at least `target` on the score, or an upper bound below it.
    fn test(&mut self, node: Node<S::Word>, free: i32, target: i32) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let moves = self.safe_moves(node);
        if free <= 1 {
            return Some(0);
        } else if !moves.any() {
            return Some(-free / 2);
        }
        let (least, most) = (-(free - 2) / 2, (free - 1) / 2);
        if least >= target {
            return Some(least);
        } else if most < target {
            return Some(most);
        } else if !moves.without_first().any() {
            return Some(-self.test(self.after(node, moves), free - 1, 1 - target)?);
        }
        if let Some(most) = follow_up::ceiling(self.shape, node.own, node.taken, node.threats, free)
            && most < target
        {
            return Some(most);
        }
        let hash = self.hash(node.own, node.taken, free);
        if let Some(known) = self.table.get(hash)
            && known.is_lower == (known.score >= target)
        {
            return Some(known.score);
        }
        let nodes_before = self.nodes_left;
        let score = self.test_moves(node, moves, free, target)?;
        let bound = Bound { score, is_lower: score >= target };
        self.table.put(hash, bound, nodes_before - self.nodes_left);
        Some(score)
    }

    #[inline(always)]
    fn test_moves(
        &mut self,
        node: Node<S::Word>,
        mut moves: S::Word,
        free: i32,
        target: i32,
    ) -> Option<i32> {
        let mut ranks = [0u32; MAX_COLS];
        let mut count = 0;
        while moves.any() {
            let index = moves.first();
            moves = moves.without_first();
            let child = self.after(node, S::Word::ONE << index);
            if !self.safe_moves(child).any() {
                return Some((free - 1) / 2);
            }
            self.table.prefetch(self.hash(child.own, child.taken, free - 1));
            let rank = child.threats.count() * 32 + u32::from(self.centrality[index as usize]);
            ranks[count] = (rank << 8) | index;
            count += 1;
        }
        let most = (free - 3).max(0) / 2;
        if most < target {
            return Some(most);
        }
        let ranks = &mut ranks[..count];
        ranks.sort_unstable();
        let mut best = i32::MIN;
        for rank in ranks.iter().rev() {
            let child = self.after(node, S::Word::ONE << (rank & 0xff));
            best = best.max(-self.test(child, free - 1, 1 - target)?);
            if best >= target {
                break;
            }
        }
        Some(best)
    }
}
