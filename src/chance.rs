//! Randomness, which enters the engine only through [`Chance`].

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// A source of random choices.
pub trait Chance {
    /// A number from 0 to `bound - 1`. `bound` is at least 1.
    fn below(&mut self, bound: usize) -> usize;
}

/// One of `items`, each as likely as the next; `None` if there are none.
pub fn pick<T: Copy>(chance: &mut dyn Chance, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| items[chance.below(items.len())])
}

/// Choices that a seed fixes, on every machine and in every release.
#[derive(Debug)]
pub struct Seeded(ChaCha8Rng);

impl Seeded {
    /// The choices of `seed`.
    pub fn new(seed: u64) -> Seeded {
        Seeded::stream(seed, 0)
    }

    /// One of the many independent sequences that a seed holds.
    pub fn stream(seed: u64, stream: u64) -> Seeded {
        // The key is built here because rand may change how it expands a number.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Seeded(ChaCha8Rng::from_seed(key))
    }
}

impl Chance for Seeded {
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        // rand's range sampling differs between its versions. The bias is under bound / 2^64.
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}

/// Choices given in advance, each taken modulo the bound; 0 once they run out.
#[derive(Clone, Debug)]
pub struct Scripted(std::vec::IntoIter<usize>);

impl Scripted {
    /// Makes these choices, in order.
    pub fn new(choices: Vec<usize>) -> Scripted {
        Scripted(choices.into_iter())
    }
}

impl Chance for Scripted {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next().unwrap_or(0) % bound
    }
}

/// A seed that differs from run to run, and is short enough to type again.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(std::process::id()) % 1_000_000_000
}
