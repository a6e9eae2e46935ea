//! Sorting resting places by spin: [`SpinRule`]'s tests, on every position at once.

use super::plane::{Plane, unrolled};
use super::reach::Reach;
use super::shape::SHAPES;
use crate::modern::front_corners;
use crate::{PieceKind, Position, SpinRule};

/// The places on the ground where a piece of one outline would be a spin, if a turn took it there.
#[derive(Clone, Copy)]
pub(super) struct Slots<P> {
    full: P,
    mini: P,
    /// A mini, but full by a long kick.
    upgradable: P,
}

impl<P: Plane> Slots<P> {
    #[inline(always)]
    fn any(&self) -> P {
        self.full.or(self.mini).or(self.upgradable)
    }
}

impl<P: Plane> Reach<P> {
    /// The slots of each outline, or `None` if there are none at all.
    #[inline(always)]
    pub(super) fn slots(&self, rule: Option<SpinRule>) -> Option<[Slots<P>; 4]> {
        let rule = rule?;
        let is_t = self.kind == PieceKind::T;
        if rule == SpinRule::TOnly && !is_t {
            return None;
        }
        let nowhere = self.filled.nowhere();
        let mut all = [Slots { full: nowhere, mini: nowhere, upgradable: nowhere }; 4];
        let mut any = nowhere;
        unrolled!(outline in [0, 1, 2, 3] {
            let slots = &mut all[outline];
            if is_t {
                *slots = self.slots_by_corners(outline);
            }
            match rule {
                SpinRule::TOnly => {}
                SpinRule::AllFull if !is_t => slots.full = self.immobile(outline),
                SpinRule::AllMini | SpinRule::AllFull => slots.mini = self.immobile(outline).without(slots.any()),
            }
            any = any.or(slots.any());
        });
        if any.is_empty() { None } else { Some(all) }
    }

    #[inline(always)]
    fn immobile(&self, turns: usize) -> P {
        let fits = self.fits[turns];
        self.grounded(turns).without(fits.slid(-1).or(fits.slid(1)).or(fits.lowered(1)))
    }

    #[inline(always)]
    fn slots_by_corners(&self, turns: usize) -> Slots<P> {
        let t = SHAPES[PieceKind::T as usize][turns].piece;
        let [(ax, ay), (bx, by)] = front_corners(t.orientation);
        let front = [self.free_at(t.pivot.moved(ax, ay)), self.free_at(t.pivot.moved(bx, by))];
        let back = [self.free_at(t.pivot.moved(-ax, -ay)), self.free_at(t.pivot.moved(-bx, -by))];
        let grounded = self.grounded(turns);
        let full = grounded.without(front[0].or(front[1])).without(back[0].and(back[1]));
        let upgradable = grounded.without(back[0].or(back[1])).without(front[0].and(front[1])).without(full);
        Slots { full, mini: full.nowhere(), upgradable }
    }

    /// The positions from which the cell at this offset is inside the board and empty.
    #[inline(always)]
    fn free_at(&self, offset: Position) -> P {
        // The top of a plane is no ceiling, so it is never lowered.
        let inside = self.filled.everywhere().moved(-offset.x, (-offset.y).max(0));
        inside.without(self.filled.moved(-offset.x, -offset.y))
    }

    /// After a complete flood, the resting places of an outline that are no spin, a mini and a full spin. A place
    /// with more than one way in may be in more than one of them.
    #[inline(always)]
    pub(super) fn by_spin(&self, outline: usize, slots: &Slots<P>) -> [P; 3] {
        let turned = self.with_outline(&self.landed.otherwise, outline);
        let long_kicked = self.with_outline(&self.landed.long_kicked, outline);
        let stepped = self.with_outline(&self.reached, outline).stepped();
        let unturned = stepped.or(self.with_outline(&self.start, outline));
        [
            self.resting(outline).without(slots.any().without(unturned)),
            slots.mini.and(turned.or(long_kicked)).or(slots.upgradable.and(turned)),
            slots.full.and(turned.or(long_kicked)).or(slots.upgradable.and(long_kicked)),
        ]
    }
}
