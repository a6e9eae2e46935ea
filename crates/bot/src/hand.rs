//! Which piece a search can place next, with or without a hold.

use downstack_core::PieceKind;

use crate::Situation;

/// How far a position has come through the queue, and what it holds.
#[derive(Clone, Copy)]
pub(crate) struct Hand {
    pub held: Option<PieceKind>,
    can_hold: bool,
    /// How many pieces of the queue have been used.
    pub used: u8,
}

/// One way to come by the next piece.
pub(crate) struct Draw {
    pub kind: PieceKind,
    /// Whether it takes a hold.
    pub hold: bool,
    /// What is left once the piece is placed.
    pub hand: Hand,
}

impl Hand {
    pub(crate) fn of(situation: &Situation) -> Self {
        Self { held: situation.held, can_hold: situation.can_hold, used: 0 }
    }

    /// The active piece, and then the one that a hold would bring.
    #[inline]
    pub(crate) fn draws(self, situation: &Situation) -> impl Iterator<Item = Draw> {
        let coming = |ahead: usize| situation.queue.get(usize::from(self.used) + ahead).copied();
        let draw = |kind: PieceKind, hold: bool, held: Option<PieceKind>, taken: u8| {
            let hand = Self { held, can_hold: situation.rules.hold, used: self.used + taken };
            Draw { kind, hold, hand }
        };
        let active = coming(0);
        let plain = active.map(|kind| draw(kind, false, self.held, 1));
        let swapped = match self.held {
            _ if !self.can_hold => None,
            Some(held) if active == Some(held) => None,
            // With the queue used up, this swaps with a piece that is not yet known.
            Some(held) => Some(draw(held, true, active, 1)),
            None => coming(1).map(|kind| draw(kind, true, active, 2)),
        };
        [plain, swapped].into_iter().flatten()
    }
}
