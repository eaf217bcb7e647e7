//! The integers that hold a board.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

pub trait Word:
    bytemuck::Pod
    + Eq
    + Ord
    + From<u64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const BITS: u32;
    const ZERO: Self;
    const ONE: Self;

    fn count(self) -> u32;
    /// The index of the lowest set bit.
    fn first(self) -> u32;
    fn without_first(self) -> Self;
    fn low_bits(self) -> u64;
    /// A one-to-one mixing, after which the high bits depend on all the others.
    fn scramble(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }
}

macro_rules! word {
    ($type:ty, $odd:expr) => {
        impl Word for $type {
            const BITS: u32 = <$type>::BITS;
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn low_bits(self) -> u64 {
                self as u64
            }

            #[inline(always)]
            fn scramble(self) -> Self {
                self.wrapping_mul($odd)
            }
        }
    };
}

word!(u64, 0x9e37_79b9_7f4a_7c15);
word!(u128, 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
