//! The bottom 16 rows, in one vector register.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u64x4};

use super::{COLUMNS, FURTHEST, Plane};

const LANES: usize = 16;

/// Lane x is column x. The lanes beyond the board are always zero.
#[derive(Clone, Copy)]
pub(in crate::placement) struct Low<S: Simd>(u16x16<S>);

/// For each distance from `-FURTHEST` up, the byte that each byte of a slid plane comes from. What would come from
/// beyond a wall, or end up there, comes from the last lane instead.
const SLIDES: [[u8; 2 * LANES]; 2 * FURTHEST as usize + 1] = {
    let mut slides = [[2 * LANES as u8 - 1; _]; _];
    let mut index = 0;
    while index < slides.len() {
        let mut byte = 0;
        while byte < 2 * COLUMNS {
            let source = byte as i8 - 2 * (index as i8 - FURTHEST);
            if 0 <= source && source < 2 * COLUMNS as i8 {
                slides[index][byte] = source as u8;
            }
            byte += 1;
        }
        index += 1;
    }
    slides
};

impl<S: Simd> Low<S> {
    #[inline(always)]
    pub(in crate::placement) fn new(simd: S, columns: &[u64; COLUMNS]) -> Self {
        let mut lanes = [0; LANES];
        for x in 0..COLUMNS {
            lanes[x] = columns[x] as u16;
        }
        Self(u16x16::simd_from(simd, lanes))
    }
}

impl<S: Simd> Plane for Low<S> {
    const IS_ONE_VECTOR: bool = true;

    #[inline(always)]
    fn everywhere(self) -> Self {
        Self(u16x16::simd_from(self.0.simd, [!0, !0, !0, !0, !0, !0, !0, !0, !0, !0, 0, 0, 0, 0, 0, 0]))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The compiler decides whether to inline this: it is one instruction on some processors, and 100 on the oldest.
    #[inline]
    fn slid(self, columns: i8) -> Self {
        let (simd, sources) = (self.0.simd, &SLIDES[(columns + FURTHEST) as usize]);
        Self(simd.vectorize(
            #[inline(always)]
            || self.0.swizzle_dyn(u8x32::simd_from(simd, *sources)),
        ))
    }

    #[inline(always)]
    fn raised(self, rows: u32) -> Self {
        Self(self.0 << rows)
    }

    #[inline(always)]
    fn lowered(self, rows: u32) -> Self {
        Self(self.0 >> rows)
    }

    #[inline(always)]
    fn with_shadow(mut self) -> Self {
        for rows in [1, 2, 4, 8] {
            self = self.or(self.lowered(rows));
        }
        self
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.count_ones().reduce_sum().into()
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(i8, i8)) {
        // Four columns to a word: fewer loops, and so fewer ends of loops for the processor to guess.
        let words: u64x4<S> = self.0.bitcast();
        for index in 0..COLUMNS.div_ceil(4) {
            let mut word = words[index];
            while word != 0 {
                let bit = word.trailing_zeros() as i8;
                visit(4 * index as i8 + bit / 16, bit % 16);
                word &= word - 1;
            }
        }
    }
}
