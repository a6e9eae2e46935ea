//! Making every move from every position that has been reached, until there is nothing more to find.

use super::Placer;
use super::plane::{Plane, unrolled};
use super::reach::Reach;
use super::turns::Landed;

/// When a flood ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    /// As soon as every place on the ground is reached, which is often before the first move.
    GroundCovered,
    /// Only when every move has been tried from everywhere, so that all the ways into each place are known.
    Exhausted,
}

impl<P: Plane> Reach<P> {
    #[inline(always)]
    pub(super) fn flood(&mut self, placer: &Placer, until: Until) {
        let may_stop = until == Until::GroundCovered;
        while !(may_stop && self.covers_the_ground()) {
            while self.step() {}
            if may_stop && self.covers_the_ground() || !self.turn(placer) {
                break;
            }
        }
    }

    /// Shifts and drops by one cell, and returns whether that reached anything new.
    #[inline(always)]
    fn step(&mut self) -> bool {
        let mut new = self.filled.nowhere();
        unrolled!(turns in [0, 1, 2, 3] {
            let stepped = self.reached[turns].stepped().and(self.fits[turns]);
            new = new.or(stepped.without(self.reached[turns]));
            self.reached[turns] = self.reached[turns].or(stepped);
        });
        !new.is_empty()
    }

    /// Makes every turn, and returns whether that reached anything new.
    #[inline(always)]
    fn turn(&mut self, placer: &Placer) -> bool {
        self.landed = Landed::after_turns(placer, self.kind, self.reached, self.fits);
        let mut new = self.filled.nowhere();
        unrolled!(turns in [0, 1, 2, 3] {
            let landed = self.landed.long_kicked[turns].or(self.landed.otherwise[turns]);
            new = new.or(landed.without(self.reached[turns]));
            self.reached[turns] = self.reached[turns].or(landed);
        });
        !new.is_empty()
    }

    #[inline(always)]
    fn covers_the_ground(&self) -> bool {
        let mut missing = self.filled.nowhere();
        unrolled!(turns in [0, 1, 2, 3] {
            missing = missing.or(self.grounded(turns).without(self.resting(turns)));
        });
        missing.is_empty()
    }
}
