//! Which pieces a queue has on offer at each turn, for 64 queues at once.
//!
//! Hold needs no state of its own: an order can be played exactly if, for every n, its first n pieces are among the
//! first n + 1 of the queue.

use arrayvec::ArrayVec;
use downstack_core::PieceKind;

use super::MOST_PIECES;

const KINDS: usize = PieceKind::ALL.len();

/// Any held piece, and then the rest as they come. There is one more than a clear can use, to leave in hold.
pub(super) type Queue = ArrayVec<PieceKind, { MOST_PIECES + 1 }>;

/// How many there are of each kind, in a byte each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Stock(u64);

impl Stock {
    /// The most of each kind that any of `queues` has.
    pub fn covering(queues: &[Queue]) -> Self {
        let each = queues.iter().map(|queue| queue.iter().copied().fold(Self::default(), Self::with));
        each.fold(Self::default(), |most, stock| {
            let (most, stock) = (most.0.to_le_bytes(), stock.0.to_le_bytes());
            Self(u64::from_le_bytes(std::array::from_fn(|kind| most[kind].max(stock[kind]))))
        })
    }

    pub fn count(self, kind: PieceKind) -> usize {
        usize::from((self.0 >> (8 * kind as u32)) as u8)
    }

    pub fn with(self, kind: PieceKind) -> Self {
        Self(self.0 + (1 << (8 * kind as u32)))
    }

    pub fn without(self, kind: PieceKind) -> Option<Self> {
        (self.count(kind) > 0).then(|| Self(self.0 - (1 << (8 * kind as u32))))
    }
}

/// Up to 64 queues, a bit for each.
pub(super) struct Lanes {
    /// By how many of a kind are placed already, turn and kind: the queues that have another to give.
    offers: Vec<[[u64; KINDS]; MOST_PIECES]>,
}

impl Lanes {
    pub const WIDTH: usize = u64::BITS as usize;

    pub fn new(queues: &[Queue], has_hold: bool) -> Self {
        let mut offers = Vec::new();
        for (lane, queue) in queues.iter().enumerate() {
            let mut seen = Stock::default();
            for (index, &kind) in queue.iter().enumerate() {
                let earlier = seen.count(kind);
                if offers.len() <= earlier {
                    offers.push([[0; KINDS]; MOST_PIECES]);
                }
                for turn in &mut offers[earlier][index.saturating_sub(has_hold.into())..] {
                    turn[kind as usize] |= 1 << lane;
                }
                seen = seen.with(kind);
            }
        }
        Self { offers }
    }

    /// Allows only `kind` on the first turn, as when hold has just been used.
    pub fn begin_with(&mut self, kind: PieceKind) {
        for offers in &mut self.offers {
            offers[0] = PieceKind::ALL.map(|other| if other == kind { offers[0][other as usize] } else { 0 });
        }
    }

    /// The queues that can give a `kind` on this turn, from 0, having given those `placed`.
    pub fn offering(&self, turn: usize, kind: PieceKind, placed: Stock) -> u64 {
        self.offers.get(placed.count(kind)).map_or(0, |offers| offers[turn][kind as usize])
    }
}
