//! The transposition table: bounds on the scores of positions already searched.
//!
//! An entry is one word. Its low 16 bits hold the bound; the rest hold the
//! scrambled key without its top 16 bits, which the entry's place gives. So a
//! hit is never a different position, and the table can grow without losing any.

use super::word::Word;
use std::marker::PhantomData;

const DATA_BITS: u32 = 16;
const MAX_BYTES: usize = 128 << 20;
/// A bucket's first entry keeps the dearest search, and its second the latest.
type Bucket<W> = [W; 2];

#[cfg(not(target_family = "wasm"))]
type Memory = memmap2::MmapMut;
/// A browser maps no memory. These words are aligned for an entry of any width.
#[cfg(target_family = "wasm")]
type Memory = Vec<u128>;

#[cfg(not(target_family = "wasm"))]
fn zeroed(bytes: usize) -> Option<Memory> {
    const HUGE_PAGE: usize = 2 << 20;
    let mut options = memmap2::MmapOptions::new();
    if bytes < HUGE_PAGE {
        // One call is cheaper than two faults for each page.
        options.populate();
    }
    let memory = options.len(bytes).map_anon().ok()?;
    // Probes land anywhere, so small pages would miss the TLB on most of them.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Some(memory)
}

#[cfg(target_family = "wasm")]
fn zeroed(bytes: usize) -> Option<Memory> {
    bytemuck::allocation::try_zeroed_vec(bytes / size_of::<u128>()).ok()
}

/// What a search found out.
#[derive(Clone, Copy)]
pub struct Bound {
    pub score: i32,
    /// Whether the true score is at least `score`, not at most.
    pub is_lower: bool,
}

pub struct Table<W> {
    memory: Memory,
    index_bits: u32,
    stores_until_growth: usize,
    entries: PhantomData<W>,
}

impl<W: Word> Table<W> {
    pub fn new() -> Self {
        Self::with_index_bits(DATA_BITS).expect("there is memory for the smallest table")
    }

    fn with_index_bits(index_bits: u32) -> Option<Self> {
        let bytes = size_of::<Bucket<W>>() << index_bits;
        let memory = zeroed(bytes)?;
        let stores_until_growth = if bytes < MAX_BYTES { 2 << index_bits } else { usize::MAX };
        Some(Table { memory, index_bits, stores_until_growth, entries: PhantomData })
    }

    #[inline(always)]
    fn buckets(&self) -> &[Bucket<W>] {
        bytemuck::cast_slice(&self.memory)
    }

    #[inline(always)]
    fn index(&self, hash: W) -> usize {
        (hash >> (W::BITS - self.index_bits)).low_bits() as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: W) {
        prefetch_index::prefetch_index(self.buckets(), self.index(hash));
    }

    #[inline(always)]
    pub fn get(&self, hash: W) -> Option<Bound> {
        let [dearest, latest] = self.buckets()[self.index(hash)];
        let entry = if holds(dearest, hash) { dearest } else { latest };
        let data = entry.low_bits();
        (holds(entry, hash) && work(entry) > 0)
            .then_some(Bound { score: i32::from(data as i8), is_lower: data & 0x100 != 0 })
    }

    /// Remembers a bound that took `nodes` nodes to find.
    #[inline(always)]
    pub fn put(&mut self, hash: W, bound: Bound, nodes: u64) {
        let work = u64::from((nodes | 1).ilog2()) + 1;
        let data = (work << 9) | (u64::from(bound.is_lower) << 8) | u64::from(bound.score as u8);
        self.insert(hash, (hash << DATA_BITS) | W::from(data));
        self.stores_until_growth -= 1;
        if self.stores_until_growth == 0 {
            self.grow();
        }
    }

    #[inline(always)]
    fn insert(&mut self, hash: W, entry: W) {
        let index = self.index(hash);
        let bucket = &mut bytemuck::cast_slice_mut::<_, Bucket<W>>(&mut self.memory)[index];
        if holds(bucket[0], hash) {
            bucket[0] = entry;
        } else if work(entry) >= work(bucket[0]) {
            *bucket = [entry, bucket[0]];
        } else {
            bucket[1] = entry;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let Some(mut larger) = Self::with_index_bits(self.index_bits + 1) else {
            self.stores_until_growth = usize::MAX;
            return;
        };
        for (index, bucket) in self.buckets().iter().enumerate() {
            let top = W::from(index as u64 >> (self.index_bits - DATA_BITS));
            for &entry in bucket.iter().filter(|&&entry| work(entry) > 0) {
                larger.insert((top << (W::BITS - DATA_BITS)) | (entry >> DATA_BITS), entry);
            }
        }
        *self = larger;
    }
}

#[inline(always)]
fn holds<W: Word>(entry: W, hash: W) -> bool {
    entry ^ (hash << DATA_BITS) < W::ONE << DATA_BITS
}

/// The size of the search behind an entry, as a logarithm; 0 in an unused one.
#[inline(always)]
fn work<W: Word>(entry: W) -> u64 {
    (entry.low_bits() & 0xffff) >> 9
}
