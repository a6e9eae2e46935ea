//! How many rows of garbage a clear earns.

use arrayvec::ArrayVec;

use super::SpinRule;
use crate::{Lock, Spin};

/// A style of versus play: how clears become garbage, and the rules that go with that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttackRule {
    /// Combos add rows from a table, and only T pieces spin.
    #[default]
    Standard,
    /// Combos multiply, every piece spins, a broken back-to-back chain is sent as a surge, and topping out is
    /// more forgiving.
    League,
}

/// The packets of one attack, in the order they are sent: at most three of surge, the clear and a bonus.
pub(super) type Packets = ArrayVec<u32, 5>;

/// What an attack depends on, beyond the [`Lock`] itself.
#[derive(Clone, Copy)]
pub(super) struct Circumstances {
    pub(super) cleared_garbage: bool,
    /// The length of the back-to-back chain that this clear ended, if it ended one.
    pub(super) broken_chain: u32,
}

const STANDARD_COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const STANDARD_PERFECT_CLEAR: u32 = 10;
const LEAGUE_PERFECT_CLEAR: u32 = 5;
const SHORTEST_SURGE: u32 = 4;

impl AttackRule {
    pub(super) fn spin_rule(self) -> SpinRule {
        match self {
            Self::Standard => SpinRule::TOnly,
            Self::League => SpinRule::AllMini,
        }
    }

    /// Whether locking a piece above the visible rows ends the game.
    pub(super) fn locks_out(self) -> bool {
        self == Self::Standard
    }

    /// Whether a piece that has no room just after a clear appears higher up instead of ending the game.
    pub(super) fn lifts_blocked_spawns(self) -> bool {
        self == Self::League
    }

    /// Whether a clear extends the back-to-back chain rather than ending it.
    pub(super) fn is_difficult(self, lock: &Lock) -> bool {
        lock.lines == 4 || lock.spin != Spin::None || (self == Self::League && lock.perfect_clear)
    }

    /// The attack of a lock that cleared rows. Packets may be empty.
    pub(super) fn packets(self, lock: &Lock, circumstances: Circumstances) -> Packets {
        match self {
            Self::Standard => Packets::from_iter([standard(lock)]),
            Self::League => league(lock, circumstances),
        }
    }
}

fn base(lock: &Lock) -> u32 {
    let by_lines = match lock.spin {
        Spin::None | Spin::Mini => [0, 0, 1, 2, 4],
        Spin::Full => [0, 2, 4, 6, 10],
    };
    by_lines[usize::from(lock.lines)] + u32::from(lock.back_to_back > 0)
}

fn standard(lock: &Lock) -> u32 {
    if lock.perfect_clear {
        return STANDARD_PERFECT_CLEAR;
    }
    base(lock) + STANDARD_COMBO[(lock.combo as usize).min(STANDARD_COMBO.len() - 1)]
}

fn league(lock: &Lock, Circumstances { cleared_garbage, broken_chain }: Circumstances) -> Packets {
    let mut packets = Packets::new();
    if broken_chain >= SHORTEST_SURGE {
        let nearest_third = broken_chain.saturating_add(1) / 3;
        packets.extend([nearest_third, nearest_third, broken_chain - 2 * nearest_third]);
    }

    let multiplied = base(lock).saturating_mul(lock.combo.saturating_add(4)) / 4;
    // Singles have no base to multiply, yet a long combo of them should still count for something.
    let least = match lock.combo {
        0..=1 => 0,
        2..=5 => 1,
        6..=15 => 2,
        16..=42 => 3,
        _ => 4,
    };
    let garbage_bonus = cleared_garbage && (lock.lines == 4 || lock.spin != Spin::None);
    packets.push(multiplied.max(least) + u32::from(garbage_bonus));

    if lock.perfect_clear {
        packets.push(LEAGUE_PERFECT_CLEAR);
    }
    packets
}
