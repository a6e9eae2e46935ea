//! Sorting resting places by spin: [`SpinRule`]'s tests, on every position at once.

use super::Placer;
use super::plane::Plane;
use super::reach::Reach;
use super::shape::{SHAPES, outlines};
use crate::modern::front_corners;
use crate::{PieceKind, SpinRule};

/// The places on the ground where a piece of one outline would be a spin, if a turn took it there.
#[derive(Clone, Copy)]
pub(super) struct Slots<P> {
    full: P,
    mini: P,
    /// A mini, but full by the last kick of a quarter turn.
    upgradable: P,
}

/// The resting places of one outline. A place is in more than one plane if there is more than one way in.
pub(super) struct BySpin<P> {
    pub(super) none: P,
    pub(super) mini: P,
    pub(super) full: P,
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
        for (outline, slots) in all.iter_mut().enumerate().take(outlines(self.kind)) {
            if is_t {
                *slots = self.slots_by_corners(outline);
            }
            let fits = self.fits[outline];
            let can_move = fits.slid(-1).or(fits.slid(1)).or(fits.lowered(1));
            let immobile = self.grounded(outline).without(can_move).without(slots.any());
            match rule {
                SpinRule::TOnly => {}
                SpinRule::AllFull if !is_t => slots.full = immobile,
                SpinRule::AllMini | SpinRule::AllFull => slots.mini = immobile,
            }
            any = any.or(slots.any());
        }
        if any.is_empty() { None } else { Some(all) }
    }

    #[inline(always)]
    fn slots_by_corners(&self, turns: usize) -> Slots<P> {
        let t = SHAPES[PieceKind::T as usize][turns].piece;
        let [(ax, ay), (bx, by)] = front_corners(t.orientation);
        let mut free = [self.filled; 4];
        for (free, (dx, dy)) in free.iter_mut().zip([(ax, ay), (bx, by), (-ax, -ay), (-bx, -by)]) {
            let cell = t.pivot.moved(dx, dy);
            // The walls and the floor count as filled. The top of a plane is no ceiling, so it stays where it is.
            let inside = self.filled.everywhere().moved(-cell.x, (-cell.y).max(0));
            *free = inside.without(self.filled.moved(-cell.x, -cell.y));
        }
        let [front_a, front_b, back_a, back_b] = free;
        let grounded = self.grounded(turns);
        let full = grounded.without(front_a.or(front_b)).without(back_a.and(back_b));
        let upgradable = grounded.without(back_a.or(back_b)).without(front_a.and(front_b)).without(full);
        Slots { full, mini: full.nowhere(), upgradable }
    }

    /// Sorts the resting places of an outline by the moves that lead into them. The flood must be complete.
    #[inline(always)]
    pub(super) fn by_spin(&self, placer: Placer, outline: usize, slots: &Slots<P>) -> BySpin<P> {
        let resting = self.resting(outline);
        let (mut turned, mut upgraded) = (resting.nowhere(), resting.nowhere());
        if !resting.and(slots.any()).is_empty() {
            for from in 0..4 {
                for turning in placer.turnings(self.kind, from) {
                    if turning.to % outlines(self.kind) == outline {
                        let landed = turning.apply(self.reached[from], self.fits[outline]);
                        turned = turned.or(landed.before_last_try);
                        let by_last_try = if turning.is_half { &mut turned } else { &mut upgraded };
                        *by_last_try = by_last_try.or(landed.by_last_try);
                    }
                }
            }
        }
        let stepped = self.with_outline(&self.reached, outline).stepped();
        let unturned = stepped.or(self.with_outline(&self.start, outline));
        BySpin {
            none: resting.without(slots.any().without(unturned)),
            mini: slots.mini.and(turned.or(upgraded)).or(slots.upgradable.and(turned)),
            full: slots.full.and(turned.or(upgraded)).or(slots.upgradable.and(upgraded)),
        }
    }
}
